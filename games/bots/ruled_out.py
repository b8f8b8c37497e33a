"""Which cards each seat cannot be holding, as another seat can prove from what it has seen."""

from collections.abc import Iterator

from games.rules import DROP, PASS, FaceDown, Grid, Hand, Passing, SeatView
from games.rules.cards import in_public


def stuck_turns(view: SeatView) -> Iterator[tuple[int, Hand]]:
    """Yields the index of each move that showed a hand with nothing that fitted, and the cards that then fitted."""
    if view.rules.passing is Passing.THREE:
        return  # Any pass may be a bluff.
    for index, move in enumerate(view.moves):
        if in_public(move) in (PASS, DROP) and index not in view.tally.extra_turns:
            yield index, frozenset(Grid.after(view.moves[:index], view.rules).playable(view.rules.deck.cards))


def ruled_out(view: SeatView) -> list[Hand]:
    """Returns, by seat, the cards that it is sure to lack now. An unseen gift may be any card that its giver had."""
    stuck = dict(stuck_turns(view))
    lacks: list[Hand] = [frozenset() for _ in view.rules.seats]
    for index in sorted({*stuck, *view.tally.face_down}):
        move, mover, receiver = view.moves[index], view.movers[index], view.receiver(index)
        if receiver is None:
            lacks[mover] |= stuck[index]
        elif isinstance(move, FaceDown):
            lacks = [cards | {move.card} for cards in lacks]
            lacks[receiver] -= {move.card}
        else:
            lacks[receiver] &= lacks[mover]
    return lacks
