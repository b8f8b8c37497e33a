"""Who sits with whom. It knows nothing of the database."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

from games.rules.game import PLAYERS

MAX_SWAPS = 400  # A tenth of a second for 120 players, when some pairs cannot help meeting again.
MOST_UNLESS_ASKED = 6  # Hands are short at a larger table, so there is one only if the aim is larger too.


def table_sizes(people: int, aim: int) -> list[int]:
    """Splits people into tables that differ by one at most, and whose average size is the nearest to the aim."""
    most = PLAYERS[-1] if aim > MOST_UNLESS_ASKED else MOST_UNLESS_ASKED
    counts = [count for count in range(people, 0, -1) if PLAYERS[0] * count <= people <= most * count]
    count = min(counts, key=lambda count: abs(people / count - aim), default=1)
    return [people // count + (table < people % count) for table in range(count)]


def arrange(people: Sequence[int], aim: int, earlier: Iterable[Sequence[int]], rng: Random) -> list[list[int]]:
    """Seats people so that few meet an earlier tablemate again.

    It starts at random, and then keeps swapping somebody who would, for the best gain.
    """
    met: dict[int, Counter[int]] = defaultdict(Counter)
    for table in earlier:
        for one, other in permutations(table, 2):
            met[one][other] += 1
    order = iter(rng.sample(people, len(people)))
    tables = [[next(order) for _ in range(size)] for size in table_sizes(len(people), aim)]
    table_of = {person: table for table in tables for person in table}

    def repeats(person: int, table: list[int], besides: int | None = None) -> int:
        """Scores the person's earlier meetings with a table. A third meeting is worse than two second ones."""
        return sum(met[person].get(other, 0) ** 2 for other in table if other != besides)

    now = {person: repeats(person, table_of[person]) for person in people}
    for _ in range(MAX_SWAPS):
        unlucky = [person for person in people if now[person]]
        if len(tables) == 1 or not unlucky:
            break
        one = rng.choice(unlucky)
        here = table_of[one]
        gains = {
            other: now[one] + now[other] - repeats(one, there, other) - repeats(other, here, one)
            for other, there in table_of.items()
            if there is not here
        }
        best = max(gains.values())
        # A swap that gains nothing is made too, since it may open the way to one that does.
        if best >= 0:
            other = rng.choice([each for each in gains if gains[each] == best])
            there = table_of[other]
            here[here.index(one)], there[there.index(other)] = other, one
            table_of[one], table_of[other] = there, here
            now |= {person: repeats(person, table_of[person]) for person in (*here, *there)}
    return tables
