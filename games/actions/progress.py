"""The steps by which a match moves on. Each takes a table that is being changed."""

from django.utils import timezone

from games import rules
from games.actions import results
from games.models import MadeBy, Move, Phase, Seat
from games.queries.table import Table
from games.rules import Reason, Refused


def start(table: Table, on_set_cards: rules.Round | None = None) -> None:
    for seat in table.seats:
        # Having stepped out of the waiting room is not being away from the match.
        seat.is_bot, seat.away = seat.is_empty, False
    table.match.started_at = timezone.now()
    if on_set_cards:
        _begin_round(table, on_set_cards, seed="")
    else:
        deal(table)


def deal(table: Table) -> None:
    seed = rules.seed_of(table.match.secret, len(table.rounds) + 1)
    _begin_round(table, rules.Round(rules.deal_from(seed)), seed)


def deal_if_all_are_ready(table: Table) -> None:
    if table.match.phase == Phase.SCORED and table.present and not table.awaited:
        deal(table)


def take_turn(table: Table, seat: Seat, move: rules.Move, made_by: MadeBy) -> None:
    if not table.rounds or table.match.has_ended:
        raise Refused(Reason.NOT_YOUR_TURN, "The match is over." if table.rounds else "The match has not started.")
    played = table.play.play(seat.position, move)
    where = {"round_id": table.rounds[-1].pk, "index": len(table.play.moves), "seat": seat.position}
    table.unsaved_moves.append(where | {"code": str(move), "made_by": made_by.value, "made_at": timezone.now()})
    _advance(table, played)
    if played.is_over:
        _score(table)


def take_back(table: Table, earlier: rules.Round) -> None:
    table.rounds[-1].moves.filter(index__gte=len(earlier.moves)).delete()
    table.match.assisted = True
    _advance(table, earlier)


def _begin_round(table: Table, play: rules.Round, seed: str) -> None:
    hands = [list(map(str, sorted(hand))) for hand in play.deal]
    round_ = table.match.rounds.create(number=len(table.rounds) + 1, seed=seed, hands=hands)
    Move.objects.bulk_create(
        Move(round=round_, index=index, seat=play.mover(index), code=str(move), made_by=MadeBy.SET)
        for index, move in enumerate(play.moves)
    )
    table.rounds.append(round_)
    table.match.phase = Phase.PLAYING
    for seat in table.seats:
        seat.ready = False
    _advance(table, play)


def _advance(table: Table, play: rules.Round) -> None:
    table.play = play
    table.match.moved_in = table.match.version + 1


def _score(table: Table) -> None:
    table.rounds[-1].penalties = list(table.play.penalties)
    for seat, penalty in zip(table.seats, table.play.penalties, strict=True):
        seat.total += penalty
        seat.rounds += 1
        seat.rounds_won += penalty == 0
    table.match.phase = Phase.SCORED
    if table.match.single_round or rules.CLASSIC.ends_match(table.totals):
        results.finish(table)
