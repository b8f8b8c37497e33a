"""Tells whether a guess at the hidden cards could have come about, by taking back the round's moves one by one."""

import numpy as np

from games.bots.network.sides import Flags, Floats, Indices
from games.bots.ruled_out import stuck_turns
from games.rules import Card, FaceDown, Hand, SeatView

DOWN = -1


class History:
    """A card's place is `DOWN`, a seat for its hand, or the number of players more for that seat's discards."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.deck = view, view.rules.deck.cards
        self.stuck = {index: self._flags(cards) for index, cards in stuck_turns(view)}

    def allows(self, guesses: Indices) -> Flags:
        """Flags the tables at which some legal play has led to these [card of the deck, table] places."""
        view, places, tables = self.view, guesses.copy(), np.arange(guesses.shape[1])
        allowed = np.ones(len(tables), bool)
        # By seat, a card that it handed on though it fitted, and so cannot have just been given.
        handed_on = np.zeros((view.rules.players, *places.shape), bool)
        for index in reversed(range(min(self.stuck, default=len(view.moves)), len(view.moves))):
            move, mover, receiver = view.moves[index], view.movers[index], view.receiver(index)
            if isinstance(move, Card):
                places[self.deck.index(move)] = mover
            elif receiver is not None:
                card, is_there = self._take_back(index, (places == receiver) & ~handed_on[receiver])
                places[card, tables], handed_on[mover, card, tables] = mover, self.stuck[index - 1][card]
                allowed &= is_there
                continue
            elif index in view.tally.face_down:
                card, is_there = self._take_back(index, places == view.rules.players + mover)
                places[card, tables] = mover
                allowed &= is_there
            handed_on[mover] = False
            if index in self.stuck:
                allowed &= (places[self.stuck[index]] != mover).all(axis=0)
        return allowed

    def _take_back(self, index: int, candidates: Flags) -> tuple[Indices, Flags]:
        """Picks the card that went face down in this move, and tells whether it is among the [card, table] flagged."""
        move = self.view.moves[index]
        if isinstance(move, FaceDown):
            candidates = candidates & self._flags(frozenset([move.card]))[:, None]
        urgency = np.where(candidates, self._urgency(index)[:, None], -np.inf)
        return urgency.argmax(axis=0), np.isfinite(urgency.max(axis=0))

    def _urgency(self, index: int) -> Floats:
        """Ranks the cards that may have gone face down in this move, so that the rest of the round still adds up."""
        view = self.view
        if view.receiver(index) is None:
            return -self.stuck[index].astype(np.float32)  # A dropped card did not fit.
        # A card that was seen to be given must get back there in time, so the latest such card goes first.
        urgency = np.zeros(len(self.deck), np.float32)
        for earlier, move in enumerate(view.moves[:index]):
            if isinstance(move, FaceDown):
                urgency[self.deck.index(move.card)] = -1 if view.receiver(earlier) == view.receiver(index) else earlier
        urgency[self.stuck[index - 1]] = index  # The receiver had just passed, so had no such card before.
        return urgency

    def _flags(self, cards: Hand) -> Flags:
        return np.array([card in cards for card in self.deck])
