from importlib import import_module
from types import SimpleNamespace
from unittest import mock

import pytest
from django.apps import apps
from django.db import connection

from games import store
from games.match.terms import MadeBy
from games.models import SeatRow
from games.models.hidden import MoveRow, RoundRow
from games.rules import CLASSIC, GAMES
from games.store import saving
from games.store.moves import MAKERS, fold, stored_moves
from tests.reviews.games import played
from tests.tables import load

migration = import_module("games.migrations.0029_fold_stored_moves")


def all_that_is_known(code):
    table = store.summary_of(code, None)
    moves = stored_moves(RoundRow.objects.filter(match=table.id))
    return (
        [move._replace(made_at=move.made_at.isoformat(timespec="milliseconds")) for move in moves],
        [(each.moves, each.made_by) for each in store.scored_rounds([table], None)[table.id]],
        list(SeatRow.objects.filter(store.has_moved(), match=table.id).values_list("position", flat=True)),
        load(code).play,
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("by_migration", [False, True])
def test_folding_an_ended_match_loses_nothing_and_leaves_other_matches_alone(ana, ben, game, by_migration, monkeypatch):
    played(ben, "classic")
    others = list(MoveRow.objects.all())
    with mock.patch.object(saving, "fold"):
        code = played(ana, game, GAMES[game].lasting(rounds=2), rounds=2)
    before = all_that_is_known(code)
    if by_migration:
        monkeypatch.setattr(migration, "BATCH", 1)
        migration.fold_ended_matches(apps, SimpleNamespace(connection=connection))
    else:
        fold(load(code).id)
    assert (all_that_is_known(code), before[2]) == (before, [0])
    assert set(MoveRow.objects.all()) == set(others)


def test_a_match_is_folded_as_it_ends(ana):
    played(ana, "classic", CLASSIC.lasting(rounds=1))
    assert not MoveRow.objects.exists()
    assert RoundRow.objects.get().folded_moves.startswith("7D ")


def test_every_maker_has_an_initial_of_its_own():
    assert set(MAKERS.values()) == set(MadeBy)
