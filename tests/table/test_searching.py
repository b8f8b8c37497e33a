"""A bot that searches does so in another process, and holds no worker while it does."""

import time
from concurrent.futures import Future
from dataclasses import replace
from unittest import mock

import pytest

from games.bots import bot_for, thinking
from games.bots.cast import CAST
from games.scheduling import bot_runner
from games.tasks import run_due
from tests.tables import FULL_OF_CHOICES, load, practice, take_one_turn


@pytest.fixture
def code(ana):
    """A table at which Oak is to make a choice that he searches for."""
    code = practice(ana, "easy", FULL_OF_CHOICES, cast=("oak",) * 3)
    while True:
        table = load(code)
        seen = table.seat_view(table.to_move.position)
        if table.to_move.character and len(seen.legal) > 1 and CAST["oak"].searches(seen):
            return code
        take_one_turn(code)


def test_the_searches_are_made_elsewhere_and_their_moves_are_played(code):
    first, giving_up = len(load(code).moves), time.monotonic() + 60
    with mock.patch("games.bots.judge.search.searched", side_effect=AssertionError("It searched here.")) as here:
        while (seat := load(code).to_move) and seat.character and time.monotonic() < giving_up:
            run_due(code)
            time.sleep(0.02)
    whole = load(code).whole
    assert not here.called
    assert len(whole.moves) > first
    for index in range(first, len(whole.moves)):
        play = whole.play.before(index)
        luck = replace(whole, public=replace(whole.public, scores=(), round=play.public_view)).luck()
        assert whole.moves[index] == bot_for("oak").choose(play.view(play.turn), luck)


def test_the_worker_does_not_wait_or_ask_twice_and_is_woken_by_the_answer(code):
    before, search = load(code), Future()
    with (
        mock.patch.object(thinking, "think", return_value=search) as think,
        mock.patch.object(bot_runner, "wake") as wake,
    ):
        run_due(code)
        run_due(code)
        assert (think.call_count, wake.call_count, load(code).version) == (1, 0, before.version)
        search.set_result(answer := before.seat_view(before.to_move.position).legal[-1])
        wake.assert_called_once_with(code)
        for _ in range(3):  # The next seats' searches fail, since that is no move of theirs.
            run_due(code)
    assert load(code).moves[len(before.moves)] == answer


def test_a_search_that_fails_is_logged_and_the_table_goes_on(code, caplog):
    before, search = load(code), Future()
    search.set_exception(MemoryError("the 9H"))
    with mock.patch.object(thinking, "think", return_value=search):
        for _ in range(4):
            run_due(code)
    assert len(load(code).moves) > len(before.moves)
    assert "the oak bot failed with MemoryError" in caplog.text
    assert "9H" not in caplog.text


def test_the_turns_before_a_search_are_shown_meanwhile(ana):
    code = practice(ana, "easy", FULL_OF_CHOICES, cast=("pip", "oak", "oak"))
    with mock.patch.object(thinking, "think", return_value=Future()) as think:
        while not think.called:
            take_one_turn(code) if load(code).to_move.person else run_due(code)
    table = load(code)
    assert think.call_args.args[2] == table.bots_view(table.to_move.position)
