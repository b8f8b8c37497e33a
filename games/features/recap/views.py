from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.players import player_id_of
from games import store
from games.features.recap import actions
from infra.forms import YesOrNo, bad_fields


class SeenForm(forms.Form):
    number = forms.IntegerField(min_value=1, max_value=1000)
    moves = forms.IntegerField(min_value=0, max_value=1000)
    has_ended = YesOrNo(required=False)


@require_http_methods(["GET", "POST"])
@never_cache
def recap(request: HttpRequest, code: str) -> HttpResponse:
    """Serves what the visitor has missed, or notes how much they have now seen."""
    player_id = player_id_of(request)
    if request.method == "GET":
        table, view = store.look_at(code, player_id)
        return render(request, "recap/missed.html", {"table": table, "view": view, "code": code})
    form = SeenForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    actions.note_seen(code=code, player_id=player_id, **form.cleaned_data)
    return HttpResponse(status=204)
