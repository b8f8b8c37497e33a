"""The ways to run the site on PostgreSQL."""

from harness.services import eventually, load_into_postgresql
from harness.visitor import Visitor


def test_a_round_on_postgresql_and_redis_with_a_separate_worker(site_on_postgresql, redis_url):
    site = site_on_postgresql
    site.variables["REDIS_URL"] = redis_url
    server = site.serve()
    visitor = Visitor(server.url).sign_up("Bill")
    code = visitor.play_now()
    worker = site.worker()
    with visitor.socket(code) as table:
        scored = table.play_round()
    assert visitor.record(code)["rounds"][0]["moves"] == scored["moves"]
    eventually(lambda: "cards were worth" in visitor.get(f"/tables/{code}/rounds/1/").text, pause=0.5)
    assert not (site.folder / "data" / "sevens.sqlite3").exists()
    assert (worker.stop(), server.stop()) == (0, 0)
    assert "Traceback" not in server.output + worker.output


def test_one_process_also_runs_on_postgresql_from_an_empty_database(site, postgres_url):
    site.variables["DATABASE_URL"] = load_into_postgresql(postgres_url, "empty")
    server = site.serve()
    visitor = Visitor(server.url)
    with visitor.socket(visitor.play_now()) as table:
        assert table.play_round()["phase"] == "scored"
    assert server.output.count("\n") == 1
