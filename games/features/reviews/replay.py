"""A scored round, with every hand open."""

from dataclasses import dataclass
from functools import cached_property

from games.match.public import Summary
from games.match.terms import MadeBy
from games.rules import Card, Round, SeatView, deal_from
from games.rules.deal import leads_to
from games.store import ScoredRound


@dataclass
class Replay:
    table: Summary
    round: ScoredRound

    @property
    def play(self) -> Round:
        return self.round.play

    def seen_at(self, index: int, position: int) -> SeatView:
        return self.play.before(index).view(position, self.round.totals_before)

    def choices_of(self, position: int) -> list[int]:
        """Lists the indices of the moves that a seat's person chose: not forced, and not made for them."""
        return self._open_turns(position, MadeBy.PLAYER)

    def choices_made_for(self, position: int) -> list[int]:
        return self._open_turns(position, MadeBy.BOT, MadeBy.CLOCK)

    def _open_turns(self, position: int, *made_by: MadeBy) -> list[int]:
        turns = [index for index in self.play.turns_of(position) if self.round.made_by[index] in made_by]
        return [index for index in turns if len(self.seen_at(index, position).legal) > 1]

    def start_for(self, index: int, position: int) -> int:
        """Gives the index of the move from which a seat plays on, when this one is asked for."""
        while index in self.play.tally.laid:
            index += 1
        # From any later turn the round could be over before the player had a card to play.
        return min(index, max(self.play.turns_of(position), default=len(self.play.sevens_from)))

    @cached_property
    def positions(self) -> list[Round]:
        """Lists the round as it stood when each move was due, and at its end."""
        return [self.play.before(index) for index in range(len(self.play.moves) + 1)]

    def ever_held(self, position: int) -> list[Card]:
        """Lists the cards that a seat was dealt or given, as the grid reads."""
        held = frozenset().union(*(now.hand(position) for now in self.positions), self.play.deal[position])
        return sorted(held, key=self.play.rules.rows.cards.index)

    @property
    def deal_is_proven(self) -> bool:
        seed, play = self.round.seed, self.play
        is_promised = bool(seed) and leads_to(self.table.fingerprint, seed, self.round.number)
        return is_promised and deal_from(seed, play.rules, play.number) == play.deal
