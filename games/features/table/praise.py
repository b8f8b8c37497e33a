"""One true thing that a player did well in a match. It looks only at matches before that one, so it never changes."""

from collections.abc import Iterator
from itertools import accumulate, takewhile

from django.db.models import Min, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games.match.public import PublicTable, Seated
from games.match.seat import Seat
from games.match.terms import Level, Presence
from games.models import SeatRow
from games.queries import counted, past_seats, without_cast
from games.rules import Card, Rules

SHORTEST_STREAK, LONGEST_STREAK = 3, 100  # The runs of wins that are told of.


def praise(table: PublicTable, seat: Seat, player: User) -> str:
    """Gives the rarest good thing that can be said, or nothing to somebody who did not play to the end."""
    if table.format.is_single_round or seat.has_left or not Seated(table, seat).has_finished:
        return ""
    return next(_bests(table, seat, player), "") or next(_feats(table, seat))


def _bests(table: PublicTable, seat: Seat, player: User) -> Iterator[str]:
    earlier = past_seats(player, player).filter(ended_at__lt=seat.ended_at)
    if seat.place == 1:
        wins = earlier.filter(place=1)
        levels = {other.weakest_bot for other in table.seats if other is not seat}
        if not wins.exists():
            yield _("That is your first win.")
        if levels == {Level.HARD} and not without_cast(wins).filter(match__seats__weakest_bot=Level.HARD).exists():
            yield _("That is your first win against the Hard bots.")
        if SHORTEST_STREAK <= (streak := 1 + _latest_wins(earlier)) <= LONGEST_STREAK:
            sentence = ngettext("That is %(count)s win in a row.", "That is %(count)s wins in a row.", streak)
            yield sentence % {"count": streak}
    finished = counted(earlier).exclude(presence=Presence.FORFEITED)
    lowest = finished.order_by().values_list("match__rules").annotate(Min("total"))
    best = min((total for rules, total in lowest if Rules.from_json(rules) == table.rules), default=None)
    if best is not None and seat.total < best and Seated(table, seat).in_statistics:
        figures = {"total": seat.total, "best": best}
        yield _("%(total)s is a new best for you under these rules. It was %(best)s.") % figures


def _latest_wins(seats: QuerySet[SeatRow]) -> int:
    """Counts back to the last match in the history that the player did not stay and win."""
    results = seats.values_list("place", "presence")[:LONGEST_STREAK]
    return len(list(takewhile(lambda each: each[0] == 1 and each[1] != Presence.LEFT, results)))


def _feats(table: PublicTable, seat: Seat) -> Iterator[str]:
    at, rounds = seat.position, len(table.scores)
    totals = list(accumulate(table.scores, lambda before, more: tuple(map(sum, zip(before, more, strict=True)))))
    last_after = [number for number, each in enumerate(totals[:-1], 1) if each[at] == max(each) > sorted(each)[-2]]
    beaten = sum(total > seat.total for total in table.totals)
    if last_after and 2 * beaten >= len(table.seats):
        yield _("You came back from last place after round %(number)s.") % {"number": last_after[-1]}
    if seat.rounds_won > 1 or (seat.rounds_won and seat.place != 1):
        sentence = ngettext(
            "You won %(count)s round of %(rounds)s.", "You won %(count)s rounds of %(rounds)s.", seat.rounds_won
        )
        yield sentence % {"count": seat.rounds_won, "rounds": rounds}
    if rounds > 1:
        points, number = min((each[at], number) for number, each in enumerate(table.scores, 1))
        sentence = ngettext(
            "Your best round was round %(number)s, at %(count)s point.",
            "Your best round was round %(number)s, at %(count)s points.",
            points,
        )
        yield sentence % {"number": number, "count": points}
    seen = table.round
    played = sum(isinstance(seen.moves[index], Card) for index in seen.turns_of(at)) if seen else 0
    yield ngettext("You got %(count)s card down.", "You got %(count)s cards down.", played) % {"count": played}
