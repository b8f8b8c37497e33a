from django import forms

from infra.forms import YesOrNo


class JoinQueueForm(forms.Form):
    wait_for_people = YesOrNo(required=False)
