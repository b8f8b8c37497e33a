from django import forms
from django.http import HttpRequest

from infra.forms import Choice


def asks_to_add_seat(request: HttpRequest) -> bool:
    return request.POST.get("add_seat") == "yes"


class RemoveForm(forms.Form):
    seat = forms.IntegerField()
    version = forms.IntegerField()


class StartForm(forms.Form):
    bots = Choice(choices={"yes": "yes", "no": "no"}, initial="yes")
