"""Gifts and discards are saved whole, although their events have no card."""

from functools import partial

import pytest

from games import hooks, store
from games.match.events import MoveMade
from games.match.steps import progress, turns
from games.match.terms import MadeBy
from games.models.hidden import MoveRow
from games.rules import FaceDown
from games.store import cache
from tests.match.tables import legal, must_part_with_a_card
from tests.tables import game, load, practice


@pytest.fixture(params=["ristiseiska_given", "pai_qi"])
def code(request, ana):
    return practice(ana, **game(request.param, target=None, rounds=20))


def play_until(test, change):
    """Parts with a ten whenever it can, since those moves have the longest codes."""
    while not test(change.whole):
        if seat := change.table.to_move:
            move = max(legal(change.whole), key=lambda move: len(str(move)))
            change = progress.take_turn(change, seat.position, move, MadeBy.PLAYER)
        else:
            change = progress.deal(change)
    return change


def stored_codes(number):
    return list(MoveRow.objects.filter(round__number=number).order_by("index").values_list("code", flat=True))


def test_one_change_of_several_rounds_is_saved_whole_and_features_hear_no_face_down_card(code):
    def note(event, **kwargs):
        heard.append(str(event.move))

    def is_far_enough(table):
        rounds[table.public.round_number] = table.play
        return table.public.round_number == 3 and len(table.play.tally.face_down) > 1

    heard, rounds = [], {}
    hooks.match_event.connect(note, sender=MoveMade)
    try:
        table = store.change(code, partial(play_until, is_far_enough)).table
    finally:
        hooks.match_event.disconnect(note, sender=MoveMade)
    stored = [each for number in rounds for each in stored_codes(number)]
    assert stored == [str(move) for play in rounds.values() for move in play.moves]
    assert max(map(len, stored)) == len("give:10H") == MoveRow._meta.get_field("code").max_length
    assert heard == [each.partition(":")[0] for each in stored]
    cache.clear()
    assert (load(code).public, load(code).play) == (table, rounds[3])
    assert [each.play for each in store.scored_rounds([table], None)[table.id]] == [rounds[1], rounds[2]]


def test_after_undo_another_card_takes_the_first_ones_place(code, ana):
    def make(move):
        store.change(code, partial(turns.make_move, player=ana.pk, move=move, version=store.version_of(code)))
        cache.clear()

    store.change(code, partial(play_until, lambda table: must_part_with_a_card(table) and table.play.turn == 0))
    start = load(code).play
    first, second, *_ = start.view(0).legal
    make(first)
    store.change(code, partial(turns.undo, player=ana.pk, version=store.version_of(code)))
    make(second)
    assert isinstance(second, FaceDown)
    assert load(code).play == start.play(0, second)
    assert load(code).play.hand(0) == start.hand(0) - {second.card}
