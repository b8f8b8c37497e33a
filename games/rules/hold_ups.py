"""Who sat on, or discarded, the cards that a player was waiting for."""

from collections import defaultdict
from typing import NamedTuple

from games.rules.cards import Card, FaceDown, Hand
from games.rules.round import Round


class HoldUp(NamedTuple):
    """A card that one seat kept back while another had cards behind it."""

    seat: int
    card: Card
    turns: int  # On which they could have played it, and chose another card or a pass.
    behind: tuple[Card, ...]
    to_the_end: bool


class CutOff(NamedTuple):
    """A card that one seat discarded while another had cards behind it, which were then never played."""

    seat: int
    card: Card
    behind: tuple[Card, ...]


def hold_ups(round_: Round, seat: int) -> list[HoldUp]:
    """Lists the cards that others kept back while this seat waited on them, worst first.

    The worst are the longest waits for the costliest cards, or for the most cards where cards cost nothing.
    """
    rules, tally = round_.rules, round_.tally
    waits: defaultdict[tuple[int, Card], list[Hand]] = defaultdict(list)
    for index, (holder, move) in enumerate(zip(round_.movers, round_.moves, strict=True)):
        # Nobody waits any longer for an extra turn, so a run of them counts once.
        if holder == seat or index in tally.laid or index + 1 in tally.extra_turns:
            continue
        before = round_.before(index)
        for card in before.view(holder).playable:
            if card != move and (behind := before.grid.rows.beyond[card] & before.hand(seat)):
                waits[holder, card].append(behind)
    found = [
        HoldUp(holder, card, len(turns), tuple(sorted(set().union(*turns))), card not in round_.moves_of(holder))
        for (holder, card), turns in waits.items()
    ]
    return sorted(found, key=lambda hold_up: -hold_up.turns * sum(rules.points(card) or 1 for card in hold_up.behind))


def cut_offs(round_: Round, seat: int) -> list[CutOff]:
    """Lists the others' discards that this seat's own lay behind, in the order of play.

    A card counts against the first discard in its way, and against nobody if that was the seat's own.
    """
    lost, found = round_.dropped_by(seat), []
    for index in round_.tally.face_down:
        move, mover = round_.moves[index], round_.movers[index]
        if isinstance(move, FaceDown):
            behind = round_.grid.rows.beyond[move.card] & lost
            lost -= behind | {move.card}
            if behind and mover != seat:
                found.append(CutOff(mover, move.card, tuple(sorted(behind))))
    return found
