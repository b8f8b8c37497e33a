"""The short form of `python -m harness.drill`."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.drill.faults import many_processes, one_process
from harness.drill.running import drill
from tests.conftest import installed

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("site_for", "faults", "first_outage"), [(many_processes, 5, 1.5), (one_process, 2, 18)])
def test_nothing_is_lost_and_nothing_secret_is_logged(site_for, faults, first_outage):
    """The long outage outlasts a table's clock."""
    # In a thread, because Playwright may have this one's event loop.
    with installed(site_for()) as target, ThreadPoolExecutor() as thread:
        outcome = thread.submit(
            asyncio.run, drill(target, tables=5, faults=faults, seed=1, outage=2, first_outage=first_outage)
        ).result()
        logs = "".join(process.output for process in target.site.processes)
        secrets = target.site.seed("all_secrets()")
    assert (outcome.problems, set(outcome.recoveries)) == ([], set(target.faults))
    assert outcome.fewest_playing == 5
    assert secrets
    assert not [secret for secret in secrets if secret in logs]
