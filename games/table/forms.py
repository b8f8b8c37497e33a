from django import forms

from infra.forms import Choice


class RemoveForm(forms.Form):
    seat = forms.IntegerField()
    version = forms.IntegerField()


class StartForm(forms.Form):
    bots = Choice(choices={"yes": "yes", "no": "no"}, initial="yes")
