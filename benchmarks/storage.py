"""What a graded classic match of one person and three bots takes in each database, by table, with its indexes."""

import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import psycopg

from harness.services import postgres
from harness.site import ROOT, Site

MATCHES, GRADED = 100, 10
IN_SQLITE = "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY tbl_name"
IN_POSTGRESQL = """
    SELECT relname,
        pg_relation_size(relid) + pg_indexes_size(relid) + coalesce(pg_total_relation_size(reltoastrelid), 0)
    FROM pg_stat_user_tables JOIN pg_class USING (relname)
"""


def sizes_in_sqlite(file: Path) -> Counter[str]:
    with closing(sqlite3.connect(file)) as database:
        return Counter(dict(database.execute(IN_SQLITE)))


def sizes_in_postgresql(url: str) -> Counter[str]:
    with psycopg.connect(url) as database:
        return Counter(dict(database.execute(IN_POSTGRESQL).fetchall()))


def report(database: str, growth: Counter[str]) -> None:
    of_matches = Counter({table: size for table, size in growth.items() if table.startswith("games_")})
    print(f"{database}: {of_matches.total() / MATCHES / 1000:.1f} kB a match")
    for table, size in of_matches.most_common():
        print(f"  {table:20} {size / MATCHES / 1000:5.1f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder), PYTHONPATH=str(ROOT)) as site:
        file = site.folder / "data" / "sevens.sqlite3"
        site.run("migrate").check_returncode()
        empty = sizes_in_sqlite(file)
        script = f"from benchmarks.graded_matches import fill; fill({MATCHES}, {GRADED})"
        (filled := site.run("shell", "--no-imports", "-c", script)).check_returncode()
        print(filled.stdout, end="")
        report("SQLite", sizes_in_sqlite(file) - empty)
        with postgres() as database:
            site.variables["DATABASE_URL"] = database.url
            site.run("migrate").check_returncode()
            empty = sizes_in_postgresql(database.url)
            site.run("import_sqlite", str(file)).check_returncode()
            report("PostgreSQL, moved from that", sizes_in_postgresql(database.url) - empty)


if __name__ == "__main__":
    main()
