"""A scored round, with every hand open."""

from dataclasses import dataclass
from functools import cached_property

from games import rules
from games.models import MadeBy, Round, Seat
from games.rules import SeatView
from games.rules.deal import leads_to


@dataclass
class Replay:
    """It is only ever made of a scored round, and holds nothing of any later one."""

    round: Round
    seats: list[Seat]
    play: rules.Round
    made_by: list[str]
    scores: list[list[int]]

    @cached_property
    def totals_before(self) -> tuple[int, ...]:
        return rules.CLASSIC.totals(self.scores[: self.round.number - 1])

    def seen_at(self, index: int, position: int) -> SeatView:
        return self.play.before(index).view(position, self.totals_before)

    def choices_of(self, position: int) -> list[int]:
        """The moves at which a person chose: not forced, and not made for them."""
        return [index for index in self.open_turns(position) if self.made_by[index] == MadeBy.PLAYER]

    def open_turns(self, position: int) -> list[int]:
        return [index for index in range(len(self.made_by)) if len(self.seen_at(index, position).legal) > 1]

    @property
    def deal_is_proven(self) -> bool:
        seed, fingerprint = self.round.seed, self.round.match.fingerprint
        return bool(seed) and leads_to(fingerprint, seed, self.round.number) and rules.deal_from(seed) == self.play.deal


def read_replay(code: str, number: int) -> Replay:
    """Raises `Round.DoesNotExist` until the round is scored."""
    scored = Round.objects.filter(match__code=code, penalties__isnull=False)
    round_ = scored.select_related("match").get(number=number)
    moves = list(round_.moves.all())
    return Replay(
        round=round_,
        seats=list(round_.match.seats.select_related("player")),
        play=rules.Round(round_.deal, tuple(rules.parse_move(move.code) for move in moves)),
        made_by=[move.made_by for move in moves],
        scores=[penalties for penalties in scored.values_list("penalties", flat=True) if penalties],
    )
