"""Arranges a puzzle for its template. It has one seat's view, so no other hand can be shown."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from games.bots.puzzles import Puzzle
from games.bots.reasons import against, in_favour
from games.pages.word_tags import move_label
from games.protocol.views import codes
from games.rules import CLASSIC, DROP, GAMES, PASS, Card, Chosen, FaceDown, Move, Rules
from games.rules.cards import Declaration, card_in, in_public
from games.words.names import bot_names
from games.words.remarks import explain


class Opponent(NamedTuple):
    name: str
    cards: int
    total: int
    passes: int
    discards: int


@dataclass
class Position:
    puzzle: Puzzle
    answer: Move | None

    @property
    def game(self) -> Chosen | None:
        """Finds the named game nearest to the puzzle's rules. A first round of the classic game needs no saying."""
        view, own = self.puzzle.view, self.puzzle.view.rules.as_json().items()
        # What a game is known for counts first, so that no round without discards is called Pai Qi.
        alike = [game for game, rules in GAMES.items() if _hallmarks(rules) == _hallmarks(view.rules)]
        nearest = max(alike or GAMES, key=lambda game: len(GAMES[game].as_json().items() & own))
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
        discards = [list(map(in_public, view.moves_of(seat))).count(DROP) for seat in view.rules.seats]
        columns = self.names, view.counts, view.totals, view.tally.passes, discards
        players = list(map(Opponent._make, zip(*columns, strict=True)))
        return players[view.seat + 1 :] + players[: view.seat + 1]

    @property
    def turns(self) -> list[tuple[str, str]]:
        """Lists who made each move, and what the player saw of it."""
        names = self.names
        return [(names[seat], self._in_words(index)) for index, seat in enumerate(self.puzzle.view.movers)]

    def _in_words(self, index: int) -> str:
        view = self.puzzle.view
        move, receiver = view.moves[index], view.receiver(index)
        if isinstance(move, Card | Declaration):
            return move_label(move, view.rules.deck)
        card = move_label(move.card, view.rules.deck) if isinstance(move, FaceDown) else _("a card")
        if receiver is None:
            return _("%(card)s, discarded") % {"card": card}
        said = _("%(card)s, given to you") if receiver == view.seat else _("%(card)s, given to %(name)s")
        return said % {"card": card, "name": self.names[receiver]}

    @property
    def receiver(self) -> str:
        """Names the player who waits for a card, if one is to be given."""
        owed = self.puzzle.view.tally.owed
        return "" if owed is None else self.names[owed]

    @property
    def is_face_down(self) -> bool:
        return isinstance(self.puzzle.best, FaceDown)

    @property
    def moves(self) -> list[str]:
        return codes(self.puzzle.view.moves)

    @property
    def legal(self) -> list[str]:
        return codes(self.puzzle.view.legal)

    @property
    def hand(self) -> list[tuple[Card, Move | None]]:
        """Lists the cards in hand, each with the move that it would make, if it can make one."""
        view = self.puzzle.view
        moves = {card_in(move): move for move in view.legal}
        return [(card, moves.get(card)) for card in view.rules.rows.cards if card in view.hand]

    @property
    def discards(self) -> list[Card]:
        view = self.puzzle.view
        return sorted(view.dropped_by(view.seat), key=view.rules.rows.cards.index)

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


def _hallmarks(rules: Rules) -> tuple[object, ...]:
    return rules.deck, rules.has_face_down_moves and rules.passing
