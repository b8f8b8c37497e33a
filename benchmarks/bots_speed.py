"""Measures what Hard costs a process: its first choice, its memory, and the time of each choice after that."""

import time
from random import Random
from statistics import fmean, quantiles

import psutil

from games.bots import bot_for
from games.bots.arena.matches import play_match
from games.rules import Move, SeatView

MATCHES = 50


class TimedHard:
    def __init__(self) -> None:
        self.milliseconds: list[float] = []

    def choose(self, view: SeatView, rng: Random) -> Move:
        start = time.process_time()
        move = bot_for("hard").choose(view, rng)
        self.milliseconds.append(1000 * (time.process_time() - start))
        return move


def main() -> None:
    process, hard = psutil.Process(), TimedHard()
    before = process.memory_info().rss
    for match in range(MATCHES):
        list(play_match([hard, *[bot_for("medium")] * 3], str(match)))
    first, *later = hard.milliseconds
    print(f"The first choice, which loads NumPy and the weights, takes {first:.0f} ms")
    print(f"The next {len(later):,} take {fmean(later):.2f} ms on average, {quantiles(later, n=100)[-1]:.2f} at p99")
    print(f"Memory grows by {(process.memory_info().rss - before) / 1e6:.0f} MB; threads: {process.num_threads()}")


if __name__ == "__main__":
    main()
