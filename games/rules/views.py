"""What may be known of a round. Neither view has a field for a hidden hand or a seed, so neither can give one away."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Any, Self

from games.rules.cards import Card, FaceDown, Hand, Move, PublicMove, SeenMove, Suit, parse_seen_move
from games.rules.game import Opening, Rules
from games.rules.game_cards import deck_for
from games.rules.turns import Turns


@dataclass(frozen=True, kw_only=True)
class PublicView(Turns):
    """What a spectator knows."""

    rules: Rules
    hand_sizes: tuple[int, ...]
    leader: int
    sevens_from: tuple[int, ...]
    moves: tuple[PublicMove, ...]
    # These two are shown once the round is over: the moves with their face-down cards, and the cards left in hand.
    revealed: tuple[Move, ...]
    remaining: tuple[Hand, ...] | None

    @property
    def known_moves(self) -> tuple[SeenMove, ...]:
        return self.revealed or self.moves


@dataclass(frozen=True, kw_only=True)
class SeatView(Turns):
    """What one seat knows. It does not say who is a person, so a bot cannot gang up on one."""

    seat: int
    hand: Hand
    leader: int
    moves: tuple[SeenMove, ...]  # A face-down move has its card only if this seat saw it.
    totals: tuple[int, ...]
    rules: Rules
    hand_sizes: tuple[int, ...]
    sevens_from: tuple[int, ...]
    number: int  # The round's, in its match.

    @classmethod
    def from_json(cls, view: Mapping[str, Any]) -> Self:
        """Reads a seated player's `view` message."""
        rules, number = Rules.from_json(view["rules"]), view["round"]
        return cls(
            seat=view["you"],
            hand=frozenset(map(Card.parse, view["hand"])),
            leader=view["leader"],
            moves=tuple(map(parse_seen_move, view["moves"])),
            totals=tuple(seat["total"] for seat in view["seats"]),
            rules=rules,
            hand_sizes=rules.hand_sizes(number),
            sevens_from=tuple(view["movers"][: len(Suit)]) if rules.opening is Opening.ALL else (),
            number=number,
        ).with_game_cards()

    def with_game_cards(self) -> Self:
        """Returns an equal view, whose cards' `points`, `needs` and `beyond` follow its rules."""
        deck = deck_for(self.rules)

        def in_game(move: SeenMove) -> SeenMove:
            if isinstance(move, FaceDown):
                return FaceDown(move.way, deck[move.card])
            return deck[move] if isinstance(move, Card) else move

        return replace(self, hand=frozenset(deck[card] for card in self.hand), moves=tuple(map(in_game, self.moves)))

    @property
    def playable(self) -> tuple[Card, ...]:
        """Returns the cards in hand that fit the grid, in the grid's order. A seat that must give has none to play."""
        return () if self.is_giving and self.turn == self.seat else self.grid.playable(self.hand)

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.legal_with(self.hand) if self.turn == self.seat else ()

    @property
    def last_choice(self) -> int | None:
        """Returns the index of the seat's last card, face up or down, or of a later pass made while a card fitted."""
        for index in reversed(self.turns_of(self.seat)):
            if isinstance(self.moves[index], Card | FaceDown) or self.before(index).playable:
                return index
        return None

    @cached_property
    def forced_turns(self) -> list[int]:
        """Returns the indices of the seat's moves since it last had more than one to choose from."""
        latest_first = reversed(self.turns_of(self.seat))
        return sorted(takewhile(lambda index: len(self.before(index).legal) == 1, latest_first))

    @property
    def last_real_choice(self) -> int | None:
        """Returns the index of the seat's last move that was not forced."""
        return max(set(self.turns_of(self.seat)) - set(self.forced_turns), default=None)

    def before(self, index: int) -> Self:
        """Returns what the seat knew when the move with this index was due."""
        hand, moves = set(self.hand), self.moves_seen_by(self.seat)
        for later in reversed(range(index, len(self.moves))):
            move, mover = moves[later], self.movers[later]
            if isinstance(move, FaceDown):
                hand ^= {move.card}
            elif isinstance(move, Card) and mover == self.seat:
                hand.add(move)
        return replace(self, moves=moves[:index], hand=frozenset(hand))
