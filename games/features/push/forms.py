import json

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _

from games.features.push.services import is_push_service

AUTH_BYTES, POINT_BYTES = 16, 65


class SubscriptionForm(forms.Form):
    subscription = forms.CharField(max_length=4096)

    def clean_subscription(self) -> dict[str, str]:
        try:
            sent = json.loads(self.cleaned_data["subscription"])
            endpoint, point, auth = sent["endpoint"], sent["keys"]["p256dh"], sent["keys"]["auth"]
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_base64_decode(point))
            sizes = len(urlsafe_base64_decode(auth)), len(urlsafe_base64_decode(point))
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            sizes = 0, 0
        if sizes != (AUTH_BYTES, POINT_BYTES):
            raise forms.ValidationError(_("That is not a browser's subscription, with an endpoint and its two keys."))
        if not (isinstance(endpoint, str) and is_push_service(endpoint)):
            raise forms.ValidationError(_("This site sends only to the push services of the browsers' makers."))
        keys = {"p256dh": point, "auth": auth}
        return {"endpoint": endpoint} | {
            name: urlsafe_base64_encode(urlsafe_base64_decode(it)) for name, it in keys.items()
        }
