"""Names that a release has promised. They are written out here, so that editing the docs cannot drop one."""

import json
import lzma
import subprocess
import sys

import pytest
from django.urls import resolve

from harness.release import STORED
from harness.site import ROOT
from sevens_site.celery import app

TABLE = "/tables/TVRC8BG2K4/"
ROUTES = [
    *("/", "/play/", "/lesson/", "/lobby/", "/tables/new/", "/leaderboard/", "/players/ana/"),
    *(f"/accounts/{rest}/" for rest in ("signup", "login", "logout")),
    *(TABLE + rest for rest in ("", "join/", "start/", "leave/", "rematch/", "record.json", "rounds/1/")),
    *(f"/ranked/{rest}" for rest in ("", "join/", "leave/", "start/")),
    *("/me/history.csv", "/me/everything.json"),
]

PROGRAM = """
import json, random, sys

from games.bots import bot_for
from games.bots.judge import REVIEW_EFFORT, judge, par
from games.rules import SeatView

message = json.load(sys.stdin)
view, rng = SeatView.from_json(message), random.Random(1)

def codes(cards):
    return sorted(map(str, cards))

for level in ("easy", "medium", "hard"):
    assert str(bot_for(level).choose(view, rng)) in message["legal"]

assert (view.seat, view.leader) == (message["you"], message["leader"])
assert codes(view.hand) == sorted(message["hand"])
assert codes(view.playable) == sorted(message["legal"])
assert list(map(str, view.moves)) == message["moves"]
assert list(map(str, view.moves_of(view.leader))) == message["moves"][::4]
assert codes(view.grid.down) == sorted(move for move in message["moves"] if move != "pass")
assert list(view.counts) == [seat["cards"] for seat in message["seats"]]
assert list(view.totals) == [seat["total"] for seat in message["seats"]]

card = next(card for card in view.playable if str(card) == "6H")
assert (card.rank, card.points, str(card.needs), card.needs.suit) == (6, 6, "7H", card.suit)
assert codes(card.beyond) == ["2H", "3H", "4H", "5H", "AH"]

judgement = judge(view, rng, REVIEW_EFFORT, played=card)
assert codes(option.card for option in judgement.options) == sorted(message["legal"])
assert judgement.options[0].cost == 0 and judgement.expected >= 0 and par(view, rng) >= 0
assert judgement.option(card).is_mistake in (True, False) and judgement.option(card).margin >= 0
assert all(isinstance(option.reason, str) for option in judgement.options)
assert "django" not in sys.modules
print(json.dumps(judgement.option(card).reason))
"""


@pytest.mark.parametrize("route", ROUTES)
def test_a_released_route_resolves(route):
    assert resolve(route)


def test_tasks_queued_before_an_upgrade_have_a_worker():
    app.loader.import_default_modules()
    assert {"games.tasks.run_due", "games.tasks.grade"} <= set(app.tasks)


def test_the_documented_python_works_with_no_settings(site):
    notes = json.loads(lzma.decompress((STORED / "9964bf4.sqlite.json.xz").read_bytes()))
    view = notes["shown"]["views"]["guided"]["unnamed guest"]
    ran = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        input=json.dumps(view),
        cwd=ROOT,
        env=site.variables,
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    assert json.loads(ran.stdout).startswith("opens the way to four of your hearts")
