"""The site's key pair, which is made when it is first needed."""

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode

from games.features.push.models import SiteKey


def private_key() -> ec.EllipticCurvePrivateKey:
    stored, _ = SiteKey.objects.get_or_create(pk=1, defaults={"private": _new_secret()})
    return ec.derive_private_key(int(stored.private, 16), ec.SECP256R1())


def public_key() -> str:
    """Gives the key in the form that a browser subscribes with."""
    return urlsafe_base64_encode(private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def _new_secret() -> str:
    return f"{ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value:x}"
