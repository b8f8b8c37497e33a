"""Runs a drill, and audits the database afterwards."""

import asyncio
import json
import logging
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from harness.drill.faults import Target
from harness.drill.logbook import Played
from harness.drill.tables import Night, Table, Witness

STUCK_SECONDS = 60
# The fewer the people, the faster the bots use up a table's matches.
KINDS = (
    "ranked(4, spare={few})",
    "casual(2, spare={many})",
    "casual(4, clock=15, spare={few})",
    "night(games={games})",
    "daily(spare={many})",
    "ranked(1, spare={many})",
    "casual(3, clock=30, spare={few})",
)

logger = logging.getLogger(__name__)


@dataclass
class Outcome:
    recoveries: dict[str, list[float]]  # By fault: seconds from its end until every table had moved.
    fewest_playing: int
    shown: int
    refusals: set[str]
    matches: int
    problems: list[str]


async def drill(target: Target, tables: int, faults: int, seed: int, outage: float, first_outage: float) -> Outcome:
    """Each kind of fault lasts `first_outage` seconds the first time, and then up to `outage`."""
    rng = Random(seed)
    # Slow enough that the tables outlast the faults.
    witness = Witness(target.urls, Random(seed), thinking_seconds=min(3, 0.1 + faults / 20))
    seeding = ", ".join(islice(cycle(KINDS), tables)).format(few=faults // 60, many=faults // 30, games=2 + faults // 5)
    playing = [(Night if "night" in seats else Table)(witness, **seats) for seats in target.site.seed(f"[{seeding}]")]
    games = asyncio.gather(*(table.play() for table in playing))
    watching = asyncio.create_task(witness.logbook.watch(target.site))
    recoveries, fewest = defaultdict[str, list[float]](list), tables
    await _all_move(playing)
    order = [name for _ in range(faults) for name in rng.sample(list(target.faults), len(target.faults))]
    for number, name in enumerate(order[:faults], 1):
        fewest = sum(not table.is_done for table in playing)
        seconds = rng.uniform(0.5, outage) if name in recoveries else first_outage
        witness.logbook.note(f"FAULT {number} begins: {name}, for {seconds:.1f} s")
        await asyncio.to_thread(target.faults[name], seconds)
        witness.logbook.note(f"FAULT {number} has ended: {name}")
        recoveries[name].append(await _all_move(playing))
        logger.info("%d. %s: all %d tables moving after %.1f s", number, name, fewest, recoveries[name][-1])
    witness.thinking_seconds = 0
    while not games.done():
        await _all_move(playing)
    await games
    watching.cancel()
    matches, problems = _audit(target, witness)
    return Outcome(recoveries, fewest, len(witness.moves), witness.refusals, matches, problems)


async def _all_move(tables: list[Table]) -> float:
    """Two changes each, because the first may be only news from before. Until then nobody stops to think."""
    start = time.monotonic()
    for table in tables:
        table.hurry(changes=2)
    while stuck := [table for table in tables if table.is_hurrying]:
        if time.monotonic() - start > STUCK_SECONDS:
            raise TimeoutError(f"These tables have stopped: {[table.codes for table in stuck]}")
        await asyncio.sleep(0.05)
    await asyncio.sleep(0)
    return time.monotonic() - start


def _audit(target: Target, witness: Witness) -> tuple[int, list[str]]:
    site, found = target.site, target.site.seed("audit()")
    stored = Counter(map(tuple, found["moves"]))
    for code, record in found["records"].items():
        (site.folder / f"{code}.json").write_text(json.dumps(record))
    verdicts = site.run("verify", *(f"{code}.json" for code in found["records"])).stdout.splitlines()
    counts = {
        "moves were shown and are not stored exactly once": sum(stored[move] != 1 for move in witness.moves),
        "matches did not finish": found["unfinished"],
        "records do not verify": len(found["records"]) - sum(line.endswith(": ok") for line in verdicts),
        "ranked seats were not rated exactly once": found["ranked_seats"] - found["rated_once"],
        "daily tries do not have their match's total": found["unscored_tries"],
        "nights do not have each game's points exactly once": found["wrong_nights"],
        "turns timed out": found["timeouts"],
    }
    histories = [witness.logbook.history(code, [Played(*it) for it in moves]) for code, moves in found["late"].items()]
    return len(found["records"]), [*histories, *(f"{count} {what}" for what, count in counts.items() if count)]
