"""Arranges a puzzle for its template. It has one seat's view, so no other hand can be shown."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from games.bots.puzzles import Puzzle
from games.bots.reasons import against, in_favour
from games.protocol.views import codes
from games.rules import CLASSIC, GAMES, PASS, Card, Chosen, Move, SeenMove
from games.words.names import bot_names
from games.words.remarks import explain


class Opponent(NamedTuple):
    name: str
    cards: int
    total: int
    passes: int


@dataclass
class Position:
    puzzle: Puzzle
    answer: Move | None

    @property
    def game(self) -> Chosen | None:
        """Finds the named game nearest to the puzzle's rules. A first round of the classic game needs no saying."""
        view, own = self.puzzle.view, self.puzzle.view.rules.as_json().items()
        nearest = max(GAMES, key=lambda game: len(GAMES[game].as_json().items() & own))
        return None if (view.rules, view.number) == (CLASSIC, 1) else Chosen(nearest, view.rules)

    @property
    def names(self) -> list[str]:
        """Gives each seat a bot's name. A drill keeps no real names, so it outlives its players."""
        view, bots = self.puzzle.view, bot_names(translation)
        return [_("You") if seat == view.seat else bots[seat] for seat in view.rules.seats]

    @property
    def players(self) -> list[Opponent]:
        """Lists the seats in the order of play, from the one after the player's."""
        view = self.puzzle.view
        players = list(map(Opponent._make, zip(self.names, view.counts, view.totals, view.tally.passes, strict=True)))
        return players[view.seat + 1 :] + players[: view.seat + 1]

    @property
    def turns(self) -> list[tuple[str, SeenMove]]:
        view, names = self.puzzle.view, self.names
        return [(names[seat], move) for seat, move in zip(view.movers, view.moves, strict=True)]

    @property
    def moves(self) -> list[str]:
        return codes(self.puzzle.view.moves)

    @property
    def legal(self) -> list[str]:
        return codes(self.puzzle.view.legal)

    @property
    def hand(self) -> list[Card]:
        return sorted(self.puzzle.view.hand, key=self.puzzle.view.rules.rows.cards.index)

    @property
    def may_pass(self) -> bool:
        return PASS in self.puzzle.view.legal

    @property
    def is_right(self) -> bool:
        return self.answer == self.puzzle.best

    @property
    def reasons(self) -> list[str]:
        """Explains the best move and the answer. A right answer is compared with the mistake that was made."""
        view, best = self.puzzle.view, self.puzzle.best
        rival = self.answer if self.answer and not self.is_right else self.puzzle.tempting
        remarks = {best: in_favour(best, rival, view), rival: against(rival, best, view)}
        return [explain(move, remark, translation, names=self.names) for move, remark in remarks.items()]
