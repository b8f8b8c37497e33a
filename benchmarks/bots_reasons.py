"""Counts the kinds of reason that hints give in matches between Mediums, with an example of each."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from games.bots import BOT_NAMES, bot_for
from games.bots.arena.matches import play_match
from games.bots.arguments import at_least
from games.bots.thinking import hint
from games.rules import GAMES, Game, Rules, SeatView
from games.words.language import ENGLISH
from games.words.remarks import explain

EVERY = 7  # One choice in so many, so that a run covers whole matches.


def choices(rules: Rules) -> Iterator[SeatView]:
    for match in count():
        scores: list[tuple[int, ...]] = []
        for round_ in play_match([bot_for("medium")] * rules.players, str(match), rules):
            for index, seat in enumerate(round_.movers):
                view = round_.before(index).view(seat, rules.totals(scores))
                if index not in round_.tally.laid and len(view.legal) > 1:
                    yield view
            scores.append(round_.penalties)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", type=Game, choices=Game, default=Game.CLASSIC)
    parser.add_argument("--hints", type=at_least(1), default=300)
    options = parser.parse_args()
    sentences: dict[str, list[str]] = defaultdict(list)
    close = 0
    for view in islice(choices(GAMES[options.game]), 0, EVERY * options.hints, EVERY):
        move, remark = hint(view, Random(0))
        sentences[remark.effect].append(explain(move, remark, ENGLISH, names=BOT_NAMES))
        close += remark.is_close
    for effect, given in sorted(sentences.items(), key=lambda kind: -len(kind[1])):
        print(f"{len(given) / options.hints:6.1%} {effect:20} {given[0]}")
    print(f"{close / options.hints:6.1%} are called close")


if __name__ == "__main__":
    main()
