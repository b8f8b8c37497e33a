"""Who sits with whom. It knows nothing of the database."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

from games.rules.game import PLAYERS

MAX_SWAPS = 400  # A tenth of a second for 120 players, when some pairs cannot help meeting again.


def table_sizes(people: int, aim: int) -> list[int]:
    """They differ by one at most, and their average is the nearest to the aim. Too few for a table share one."""
    counts = [count for count in range(people, 0, -1) if PLAYERS[0] * count <= people <= PLAYERS[-1] * count]
    count = min(counts, key=lambda count: abs(people / count - aim), default=1)
    return [people // count + (table < people % count) for table in range(count)]


def arrange(people: Sequence[int], aim: int, earlier: Iterable[Sequence[int]], rng: Random) -> list[list[int]]:
    """Starts at random. Then it keeps swapping somebody who would meet a tablemate again, for the best gain."""
    met: dict[int, Counter[int]] = defaultdict(Counter)
    for table in earlier:
        for one, other in permutations(table, 2):
            met[one][other] += 1
    order = iter(rng.sample(people, len(people)))
    tables = [[next(order) for _ in range(size)] for size in table_sizes(len(people), aim)]
    table_of = {person: table for table in tables for person in table}

    def repeats(person: int, table: list[int], besides: int | None = None) -> int:
        """Squared, so that a third meeting is worse than two second ones."""
        return sum(met[person].get(other, 0) ** 2 for other in table if other != besides)

    now = {person: repeats(person, table_of[person]) for person in people}
    for _ in range(MAX_SWAPS):
        if len(tables) == 1 or not (unlucky := [person for person in people if now[person]]):
            break
        here = table_of[one := rng.choice(unlucky)]
        gains = {
            other: now[one] + now[other] - repeats(one, there, other) - repeats(other, here, one)
            for other, there in table_of.items()
            if there is not here
        }
        # A swap that gains nothing is made too, since it may open the way to one that does.
        if (best := max(gains.values())) >= 0:
            there = table_of[other := rng.choice([each for each in gains if gains[each] == best])]
            here[here.index(one)], there[there.index(other)] = other, one
            table_of[one], table_of[other] = there, here
            now |= {person: repeats(person, table_of[person]) for person in (*here, *there)}
    return tables
