from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.players import player_or_new_guest
from games.features.lesson.actions import start_lesson
from games.features.lesson.models import DeclinedLesson


@require_http_methods(["GET", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return redirect("how_to_play")
    return redirect("table", start_lesson(player=player_or_new_guest(request)))


@require_POST
def decline(request: HttpRequest) -> HttpResponse:
    DeclinedLesson.objects.get_or_create(player=player_or_new_guest(request))
    messages.info(request, _("If you change your mind, the guided round is under “How to play”."))
    return redirect("home")
