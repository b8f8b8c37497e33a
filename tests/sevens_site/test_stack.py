import os
import subprocess
import sys
from pathlib import Path

from harness.services import eventually
from harness.site import Site
from harness.visitor import Visitor


def test_a_round_on_postgresql_and_redis_with_a_separate_worker(tmp_path, postgres_url, redis_url):
    with Site(tmp_path, DATABASE_URL=postgres_url, REDIS_URL=redis_url) as site:
        site.run("migrate").check_returncode()
        server = site.serve()
        visitor = Visitor(server.url).sign_up("Bill")
        code = visitor.play_now()
        worker = site.worker()
        with visitor.socket(code) as table:
            scored = table.play_round()
        assert visitor.record(code)["rounds"][0]["moves"] == scored["moves"]
        eventually(lambda: "cards were worth" in visitor.get(f"/tables/{code}/rounds/1/").text)
        assert not (tmp_path / "data" / "sevens.sqlite3").exists()
        assert (worker.stop(), server.stop()) == (0, 0)
        assert "Traceback" not in server.output + worker.output


ACTIONS = [
    *("accounts/test_guests", "accounts/test_pages"),
    *("store/test_writer", "store/test_loading", "lobby/test_seating", "table/test_turns", "table/test_scheduler"),
    *("ranked/test_queue", "ranked/test_results", "reviews/test_grading", "profiles/test_tidying"),
    *("lobby/test_rematches", "lobby/test_choosing", "daily/test_daily", "drills/test_drills"),
    *("clubs/test_clubs", "clubs/test_nights", "moderation/test_operator"),
]


def test_one_process_also_runs_on_postgresql(tmp_path, postgres_url):
    with Site(tmp_path, DATABASE_URL=postgres_url) as site:
        server = site.serve()
        visitor = Visitor(server.url)
        with visitor.socket(visitor.play_now()) as table:
            assert table.play_round()["phase"] == "scored"
        assert server.output.count("\n") == 1


def test_the_actions_and_their_races_also_hold_on_postgresql(postgres_url):
    """SQLite has no row locks, so it cannot show that they are taken."""
    actions = [f"tests/{each}.py" for each in ACTIONS]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *actions]
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")} | {
        "TEST_DATABASE_URL": f"{postgres_url}?options=-c%20synchronous_commit%3Doff"  # No crash is tried here.
    }
    result = subprocess.run(command, cwd=Path(__file__).parents[2], env=variables, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
