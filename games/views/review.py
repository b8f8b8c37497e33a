"""The review of a scored round."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import address_of, player_of, player_or_new_guest
from games.actions import reviews, tables
from games.models import Kind, Seat
from games.queries.replay import Replay, read_replay
from games.rules.hold_ups import hold_ups
from games.views.verdicts import Verdicts

MOST_HOLD_UPS = 4


@require_safe
@never_cache
def review(request: HttpRequest, code: str, number: int) -> HttpResponse:
    replay = read_replay(code, number)
    context = _graded(request, replay)
    play, position, called = replay.play, context["seat"].position, context["called"]
    turn = _nearest(request.GET, "turn", 1, len(play.moves) + 1)
    now, match = play.before(turn - 1), replay.round.match
    clockwise = replay.seats[position:] + replay.seats[:position]
    context |= {
        "is_still_playing": context["is_you"] and match.kind != Kind.PRACTICE and not match.has_ended,
        "turn": turn,
        "moves": [str(move) for move in now.moves],
        "down": now.grid.down,
        "hands": [(seat, called[seat.position], sorted(play.deal[seat.position])) for seat in clockwise],
        "hold_ups": [(called[each.seat], each) for each in hold_ups(play, position)[:MOST_HOLD_UPS]],
        "script": {
            "seat": position,
            "names": called,
            "bots": [seat.is_bot for seat in replay.seats],
            "leader": play.leader,
            "movers": play.movers,
            "fits_from": {str(card): count for card, count in play.fits_from.items()},
            "hands": replay.round.hands,
            "moves": [str(move) for move in play.moves],
            "made_by": replay.made_by,
            "turn": turn,
        },
    }
    return render(request, "reviews/page.html", context)


@require_safe
@never_cache
def grades(request: HttpRequest, code: str, number: int) -> HttpResponse:
    return render(request, "reviews/grades.html", _graded(request, read_replay(code, number)))


@require_POST
def play_on(request: HttpRequest, code: str, number: int) -> HttpResponse:
    replay = read_replay(code, number)
    position = _seat(request, request.POST, replay).position
    # From any later turn the round could be over before the player had a card to play.
    last_own = max(index for index in range(len(replay.play.moves)) if replay.play.mover(index) == position)
    start = replay.play.before(_nearest(request.POST, "turn", 1, last_own + 1) - 1)
    player, source = player_or_new_guest(request), replay.round
    single = tables.start_single_round(
        player=player, position=position, start=start, level=source.match.level, taken_from=source
    )
    return redirect("table", single)


def _graded(request: HttpRequest, replay: Replay) -> dict[str, Any]:
    seat, player = _seat(request, request.GET, replay), player_of(request)
    is_you = player is not None and seat.player == player
    stored = reviews.open_review(round_=replay.round, seat=seat, asker=address_of(request)) if seat.player else None
    return {
        "code": replay.round.match.code,
        "number": replay.round.number,
        "replay": replay,
        "seat": seat,
        "is_you": is_you,
        "called": ["You" if is_you and other == seat else other.name for other in replay.seats],
        "penalty": replay.play.penalties[seat.position],
        "verdicts": stored and Verdicts(replay, stored, is_you),
    }


def _seat(request: HttpRequest, fields: QueryDict, replay: Replay) -> Seat:
    """The one asked for, or else the viewer's own, or else the first person's."""
    if "seat" in fields:
        return replay.seats[_nearest(fields, "seat", 0, len(replay.seats) - 1)]
    player = player_of(request)
    return min(replay.seats, key=lambda seat: (not player or seat.player != player, not seat.player))


def _nearest(fields: QueryDict, name: str, least: int, most: int) -> int:
    try:
        return min(max(int(fields.get(name, "")), least), most)
    except ValueError:
        return least
