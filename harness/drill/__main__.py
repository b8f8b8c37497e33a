import argparse
import asyncio
import logging
import statistics
import sys

from harness import drill as package
from harness.drill.faults import behind_a_proxy, many_processes, one_process
from harness.drill.running import drill

RECOVERY_SECONDS = 10

parser = argparse.ArgumentParser(prog="python -m harness.drill", description=package.__doc__)
parser.add_argument("--tables", type=int, default=50)
parser.add_argument("--faults", type=int, default=100)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--outage", type=float, default=4, metavar="SECONDS", help="the longest, after the first")
parser.add_argument("--first-outage", type=float, default=20, metavar="SECONDS", help="of each kind; outlasts a clock")
parser.add_argument("--one-process", dest="target", action="store_const", const=one_process)
parser.add_argument("--proxy", dest="target", action="store_const", const=behind_a_proxy, help="kill and freeze Caddy")
parser.add_argument("--logs", action="store_true", help="print what the site logged")
parser.set_defaults(target=many_processes)
options = parser.parse_args()
logging.basicConfig(format="%(message)s")
logging.getLogger("harness").setLevel(logging.INFO)

with options.target() as target:
    try:
        outcome = asyncio.run(
            drill(target, options.tables, options.faults, options.seed, options.outage, options.first_outage)
        )
    finally:
        if options.logs:
            print(*(process.output for process in target.site.processes), sep="\n", file=sys.stderr)

for fault, seconds in outcome.recoveries.items():
    usual, worst = statistics.median(seconds), max(seconds)
    print(f"{fault}, {len(seconds)} times: every table moving after {usual:.1f} s, {worst:.1f} s at worst")
    if worst > RECOVERY_SECONDS:
        outcome.problems.append(f"A table took over {RECOVERY_SECONDS} s to move again after “{fault}”")
print(f"{outcome.fewest_playing} of {options.tables} tables were still playing at the last fault.")
print(f"{outcome.shown:,} moves shown in {outcome.matches} matches. Refusals: {', '.join(sorted(outcome.refusals))}.")
print("\n".join(outcome.problems) or "Nothing was lost, rated twice or timed out, and every record verifies.")
sys.exit(bool(outcome.problems))
