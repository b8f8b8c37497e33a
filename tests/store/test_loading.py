from random import Random
from unittest import mock

import pytest

from games.models.hidden import RoundRow
from games.store import cache, loading
from games.tasks import run_due
from tests.positions import has_a_choice, with_hidden_cards_swapped
from tests.tables import deal_next, load, play_round, practice, take_one_turn, view


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_stored_bots_choice_does_not_change_when_hidden_cards_do(ana, level):
    def first_choice(swaps):
        code = practice(ana, level)
        while not ((table := load(code)).to_move.is_bot and has_a_choice(table.play)):
            take_one_turn(code)
        for seed in range(swaps):
            swapped = with_hidden_cards_swapped(load(code).play, table.play.turn, Random(seed))
            hands = [[str(card) for card in sorted(hand)] for hand in swapped.deal]
            RoundRow.objects.filter(match__code=code).update(hands=hands, seed=f"{seed:064x}")
        cache.clear()
        run_due(code)
        return view(code)["moves"][len(table.play.moves)]

    assert len({first_choice(swaps) for swaps in range(6)}) == 1


def test_a_read_that_a_deal_cuts_across_is_made_again(ana):
    code = practice(ana)
    play_round(code)
    stale = list(loading.MATCH(code))
    deal_next(code)
    with mock.patch.object(loading, "MATCH", side_effect=[stale, list(loading.MATCH(code))]):
        table = load(code)
    assert (table.phase, table.round_number) == ("playing", 2)
