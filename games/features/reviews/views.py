import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import player_id_of, player_or_new_guest
from games import store
from games.features.reviews.actions import open_review
from games.features.reviews.formats import SINGLE_ROUND
from games.features.reviews.outcome import RoundOutcome
from games.features.reviews.queries import NotScored, record_of, replay_of
from games.features.reviews.replay import Replay
from games.features.reviews.standings import ending, standings
from games.features.reviews.verdicts import Verdicts
from games.match.public import Seated
from games.match.seat import Seat
from games.protocol.views import codes, fitting_part
from games.rules.hold_ups import cut_offs, hold_ups
from games.seating import start_alone
from games.words.names import name_of
from infra.clients import address_of
from infra.origins import site_origin

MAX_HOLD_UPS = 4


def round_view(view: Callable[[HttpRequest, str, int], HttpResponse]) -> Callable[..., HttpResponse]:
    """Answers 404, with a page that says why, if the view's round has not been scored."""

    @wraps(view)
    def answer(request: HttpRequest, code: str, number: int) -> HttpResponse:
        try:
            return view(request, code, number)
        except NotScored:
            return render(request, "reviews/unscored.html", status=404)

    return answer


@require_safe
@never_cache
@round_view
def review(request: HttpRequest, code: str, number: int) -> HttpResponse:
    replay = replay_of(code, number, player_id_of(request))
    context = _graded(request, replay)
    table, play = replay.table, replay.play
    position, called = context["seat"].position, context["called"]
    you = position if context["is_you"] else None
    worst = context["verdicts"] and context["verdicts"].worst
    if worst and "turn" not in request.GET:
        turn = worst.number
    else:
        turn = _nearest(request.GET, "turn", 1, len(play.moves) + 1)
    now, indices = replay.positions[turn - 1], range(len(play.moves) + 1)
    most_cards = max(*play.hand_sizes, *(max(each.counts) for each in replay.positions))
    clockwise = table.seats[position:] + table.seats[:position]
    context |= {
        "is_still_playing": context["is_you"] and not (table.format.is_solo or table.has_ended),
        "numbers": range(1, table.rounds_scored + 1),
        "turn": turn,
        "moves": codes(now.moves),
        "hands": [
            (seat, called[seat.position], replay.ever_held(seat.position), now.hand(seat.position))
            for seat in clockwise
        ],
        "most_cards": most_cards,
        "passes_count": table.rules.counts_passes,
        "cut_offs": [(called[each.seat], each) for each in cut_offs(play, position)],
        "hold_ups": [(called[each.seat], each) for each in hold_ups(play, position)[:MAX_HOLD_UPS]],
        "script": {
            "seat": position,
            "you": you,
            "names": called,
            "bots": [seat.is_bot for seat in replay.table.seats],
            "movers": play.movers,
            "receivers": list(map(play.receiver, range(len(play.moves)))),
            **fitting_part(play.fitting),
            "hands": [codes(sorted(hand)) for hand in play.deal],
            "most_cards": most_cards,
            "moves": codes(play.moves),
            "made_by": replay.round.made_by,
            "extra_turns": [index + 1 for index in play.tally.extra_turns],
            "starts": [replay.start_for(index, position) + 1 for index in indices],
            "standings": list(map(standings, replay.positions)),
            "ending": ending(play, called, you),
            "turn": turn,
            "address": site_origin(request) + reverse("review", args=[code, number]),
        },
    }
    return render(request, "reviews/page.html", context)


@require_safe
@never_cache
@round_view
def grades(request: HttpRequest, code: str, number: int) -> HttpResponse:
    return render(request, "reviews/grades.html", _graded(request, replay_of(code, number, player_id_of(request))))


@require_safe
@never_cache
def record(request: HttpRequest, code: str) -> HttpResponse:
    viewer = player_id_of(request)
    table = store.summary_of(code, viewer)
    return JsonResponse(record_of(table, store.scored_rounds([table], viewer)[table.id]))


@require_POST
@round_view
def play_on(request: HttpRequest, code: str, number: int) -> HttpResponse:
    replay = replay_of(code, number, player_id_of(request))
    table, position = replay.table, _seat(request, request.POST, replay).position
    asked = _nearest(request.POST, "turn", 1, len(replay.play.moves) + 1) - 1
    index = replay.start_for(asked, position)
    single = start_alone(
        SINGLE_ROUND,
        player=player_or_new_guest(request),
        level=table.level,
        cast=[other.character for other in Seated(table, table.seats[position]).opponents],
        game=table.game,
        position=(position - table.rules.first_seat(number)) % table.rules.players,
        set_cards=replay.play.before(index).as_first(),
        taken_from=(table.id, number),
    )
    if index != asked:
        earlier = _("This starts from turn %(turn)s, the seat's last in that round.")
        later = _("This starts from turn %(turn)s, after the cards that the rules laid.")
        messages.info(request, (earlier if index < asked else later) % {"turn": index + 1})
    return redirect("table", single)


def _graded(request: HttpRequest, replay: Replay) -> dict[str, Any]:
    seat, player = _seat(request, request.GET, replay), player_id_of(request)
    is_you = player is not None and seat.player == player
    stored = seat.player and open_review(
        round_number=replay.round.number, seat_id=seat.id, address=address_of(request), asker=player
    )
    return {
        "code": replay.table.code,
        "number": replay.round.number,
        "replay": replay,
        "deck": replay.table.rules.deck,
        "seat": seat,
        "is_you": is_you,
        "called": [
            _("You") if is_you and other is seat else name_of(other.called, translation) for other in replay.table.seats
        ],
        "outcome": RoundOutcome(replay.play, seat.position),
        "verdicts": stored and Verdicts(replay, stored, seat.position, is_you),
    }


def _seat(request: HttpRequest, fields: QueryDict, replay: Replay) -> Seat:
    """Picks the seat that was asked for, or else the viewer's own, or else the first person's."""
    if "seat" in fields:
        return replay.table.seats[_nearest(fields, "seat", 0, len(replay.table.seats) - 1)]
    player = player_id_of(request)
    return min(replay.table.seats, key=lambda seat: (not player or seat.player != player, not seat.player))


def _nearest(fields: QueryDict, name: str, least: int, most: int) -> int:
    """Reads a number from a field, and brings it within these bounds. With no number, it gives the least."""
    # A pasted link may end with its sentence's punctuation.
    number = re.match(r"\s*[-+]?\d{1,50}", fields.get(name, ""))
    return min(max(int(number[0]), least), most) if number else least
