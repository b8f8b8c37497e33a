"""Each bot's share of the wins, and how sure it is."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

Z_95 = 1.96


class Performance(NamedTuple):
    """A bot's average for one seat, over the matches of one rotation."""

    wins: float
    penalty: float


class WinRate(NamedTuple):
    """A bot's share of the wins with its 95% interval, and its penalty a round."""

    wins: float
    low: float
    high: float
    penalty: float


def win_rate(results: Sequence[Performance], seats: int = 1) -> WinRate:
    """Averages a bot's results, and gives its share of the wins a Wilson interval.

    Matches on the same deals are not independent, so the interval counts them for what they are worth.
    """
    wins = [result.wins for result in results]
    share = fmean(wins)
    spread = variance(wins) if len(wins) > 1 else 0
    trials = len(wins) * (share * (1 - share) / spread if spread else 1)
    doubt = Z_95**2 / trials
    middle = (share + doubt / 2) / (1 + doubt)
    reach = sqrt(doubt * share * (1 - share) + doubt**2 / 4) / (1 + doubt)
    penalty = fmean(result.penalty for result in results)
    return WinRate(share, low=max(middle - reach, 0), high=min(middle + reach, 1 / seats), penalty=penalty)


def table(standings: Mapping[str, WinRate], line_up: Sequence[str]) -> str:
    width = max(map(len, line_up))
    lines = [f"{'bot':<{width}}  seats    wins      95% interval  penalty a round"]
    for name, (wins, low, high, penalty) in standings.items():
        interval = f"{low:.1%} to {high:.1%}"
        lines.append(f"{name:<{width}}  {line_up.count(name):>5}  {wins:>6.1%}  {interval:>16}  {penalty:>15.1f}")
    return "\n".join(lines)
