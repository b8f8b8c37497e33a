"""Who does see a given or discarded card, and that no bot, hint or pause depends on one that its seat did not see."""

from dataclasses import replace
from random import Random

import pytest

from games import store
from games.match.steps import clock, turns
from games.match.terms import Level
from games.rules import GAMES, Game
from tests import tables
from tests.match.tables import at_random, dealt, must_part_with_a_card, until
from tests.positions import face_down_from
from tests.secrecy.sockets import TABLE, socket
from tests.secrecy.swapping import lookalike, swap_hidden_cards
from tests.secrecy.world import empty_caches, play, play_to_a_choice

games = pytest.mark.parametrize("game", [Game.RISTISEISKA_GIVEN, Game.PAI_QI])


@games
def test_the_card_goes_to_those_who_held_it_and_to_everyone_once_the_round_is_scored(client, four, game):
    def move_seen_by(player):
        with socket(TABLE, player and tables.session_of(player), code) as table:
            return table.receive()["moves"][index]

    code = tables.casual(*four, **tables.game(game))
    play_to_a_choice(code)
    before = tables.load(code).play
    index, move = len(before.moves), before.view(before.turn).legal[0]
    tables.take_one_turn(code)
    knowing = {before.turn, before.tally.owed}
    assert list(map(move_seen_by, four)) == [str(move if seat in knowing else move.way) for seat in range(4)]
    assert move_seen_by(None) == str(move.way)
    assert client.get(f"/tables/{code}/record.json").json()["rounds"] == []

    play(code)
    assert set(map(move_seen_by, [*four, None])) == {str(move)}
    assert client.get(f"/tables/{code}/record.json").json()["rounds"][0]["moves"][index] == str(move)
    assert str(move) in client.get(f"/tables/{code}/rounds/1/").text


def with_a_lookalike(change, seat):
    other = lookalike(change.whole.play, seat)
    public = replace(change.table, round=other.public_view)
    return replace(change, whole=replace(change.whole, public=public, hands=other.deal, moves=other.moves))


@games
def test_a_bot_is_given_the_same_table_view_and_luck_when_hidden_cards_are_swapped(game):
    def given_to_the_bot(change):
        turn = clock.bots_move(change, seat, Level.HARD, choose=lambda turn: turn)
        return turn.table, turn.view, turn.luck.getstate()

    def is_there(table):
        return must_part_with_a_card(table) and face_down_from(table.play, table.play.turn)

    real = until(dealt(rules=GAMES[game].lasting(rounds=20)), is_there)
    swapped = with_a_lookalike(real, seat := real.whole.play.turn)
    assert swapped.whole.moves != real.whole.moves
    assert given_to_the_bot(swapped) == given_to_the_bot(real)


@games
def test_the_pause_before_a_forced_move_is_the_same_when_hidden_cards_are_swapped(game):
    change, rng = dealt(rules=GAMES[game], people=4), Random(0)
    for player in (1, 2, 3, 4):
        change = turns.set_autoplay(change, player=player, is_on=True)
    while not (change.whole.forced_move and face_down_from(change.whole.play, None)):
        change = at_random(change, rng)
    swapped = with_a_lookalike(change, None)
    assert swapped.whole.moves != change.whole.moves
    assert swapped.whole.deadline == change.whole.deadline


@games
def test_a_hint_is_made_from_the_same_view_and_luck_when_hidden_cards_are_swapped(ana, game):
    def given_to_the_judge():
        empty_caches()
        view, luck = store.choice_before(code, ana.pk, store.version_of(code))
        return view, luck.getstate()

    play_to_a_choice(code := tables.practice(ana, **tables.game(game)))
    real = given_to_the_judge()
    swap_hidden_cards(code, seat=0)
    assert given_to_the_judge() == real
