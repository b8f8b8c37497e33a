from django import forms


class RemoveForm(forms.Form):
    seat = forms.IntegerField()
    version = forms.IntegerField()
