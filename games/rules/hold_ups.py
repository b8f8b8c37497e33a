"""Who sat on the cards that a player was waiting for."""

from collections import Counter
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.round import Round


class HoldUp(NamedTuple):
    """A card that one seat kept back while another had cards behind it."""

    seat: int
    card: Card
    turns: int  # On which they could have played it, and chose another card or a pass.
    behind: tuple[Card, ...]
    to_the_end: bool


def hold_ups(round_: Round, seat: int) -> list[HoldUp]:
    """Lists the cards that others kept back while this seat waited on them, worst first.

    The worst are the longest waits for the costliest cards, or for the most cards where cards cost nothing.
    """
    rules, tally = round_.rules, round_.tally
    kept: Counter[tuple[int, Card]] = Counter()
    for index, (holder, move) in enumerate(zip(round_.movers, round_.moves, strict=True)):
        # Nobody waits any longer for an extra turn, so a run of them counts once.
        if holder == seat or index in tally.laid or index + 1 in tally.extra_turns:
            continue
        before = round_.before(index)
        if before.hand(seat):
            kept.update((holder, card) for card in before.view(holder).playable if card != move)
    found = []
    for (holder, card), turns in kept.items():
        behind = rules.rows.beyond[card] & round_.deal[seat]
        if behind:
            found.append(HoldUp(holder, card, turns, tuple(sorted(behind)), to_the_end=card not in round_.grid.down))
    return sorted(found, key=lambda hold_up: -hold_up.turns * sum(rules.points(card) or 1 for card in hold_up.behind))
