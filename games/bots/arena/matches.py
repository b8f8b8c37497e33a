"""Whole matches between bots."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from games.bots.levels import Bot
from games.rules import CLASSIC, Round, Rules, deal_from
from games.rules.deal import digest


def play_match(bots: Sequence[Bot], seed: str, rules: Rules = CLASSIC) -> Iterator[Round]:
    """Plays a match, and yields each round as it ends. The same seed gives the same deals, whoever sits where."""
    # A source for each seat, so that one bot's appetite for random numbers does not change another's play.
    rngs = [Random(digest(f"{seed} seat {seat}")) for seat in rules.seats]
    scores: list[tuple[int, ...]] = []
    for number in count(1):
        totals = rules.totals(scores)
        if rules.ends_match(totals, len(scores)):
            return
        deal = deal_from(digest(f"{seed} round {number}"), rules, number)
        round_ = Round(deal, rules=rules, number=number)
        while (seat := round_.turn) is not None:
            legal = round_.legal_with(round_.hand(seat))
            move = bots[seat].choose(round_.view(seat, totals), rngs[seat]) if len(legal) > 1 else legal[0]
            round_ = round_.play(seat, move)
        scores.append(round_.penalties)
        yield round_
