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


def test_one_process_also_runs_on_postgresql(tmp_path, postgres_url):
    with Site(tmp_path, DATABASE_URL=postgres_url) as site:
        server = site.serve()
        visitor = Visitor(server.url)
        with visitor.socket(visitor.play_now()) as table:
            assert table.play_round()["phase"] == "scored"
        assert server.output.count("\n") == 1
