import json
import re
from random import Random
from unittest import mock

import pytest

from games.models import Match, Round
from games.queries import reading
from games.queries.reading import read_table
from games.tasks import attend
from tests.positions import has_a_choice, with_hidden_cards_swapped
from tests.tables import deal_next, play_round, play_turn, practice, take_one_turn, view


def steady(page):
    """Without what differs from one request to the next."""
    return re.sub(r'middlewaretoken" value="\w+"|<time.*</time>', "", page)


def swap_hidden_cards(code, seat, seed):
    swapped = with_hidden_cards_swapped(read_table(code).play, seat, Random(seed))
    hands = [[str(card) for card in sorted(hand)] for hand in swapped.deal]
    Round.objects.filter(match__code=code, penalties__isnull=True).update(hands=hands, seed=f"{seed:064x}")


@pytest.mark.parametrize("seated", [True, False], ids=["player", "spectator"])
def test_nothing_that_a_browser_gets_changes_when_hidden_cards_do(client, ana, seated):
    def everything():
        pages = [client.get(path).text for path in ("/", f"/tables/{code}/", f"/tables/{code}/record.json")]
        return [json.dumps(view(code, ana if seated else None)), *map(steady, pages)]

    code = practice(ana)
    if seated:
        client.force_login(ana)
    play_round(code)
    deal_next(code)
    for turn in range(6):
        play_turn(code)
        before = everything()
        swap_hidden_cards(code, seat=0, seed=turn)
        Match.objects.update(secret=f"{turn:064x}", salt=f"{turn:064x}")
        assert everything() == before


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_stored_bots_choice_does_not_change_when_hidden_cards_do(ana, level):
    def first_choice(swaps):
        code = practice(ana, level)
        while not ((table := read_table(code)).to_move.bot and has_a_choice(table.play)):
            take_one_turn(code)
        for seed in range(swaps):
            swap_hidden_cards(code, seat=table.play.turn, seed=seed)
        attend(code)
        return tuple(view(code)["moves"])

    assert len({first_choice(swaps) for swaps in range(6)}) == 1


def test_a_read_that_a_deal_cuts_across_is_made_again(ana):
    code = practice(ana)
    play_round(code)
    stale = Match.objects.get()
    deal_next(code)
    with mock.patch.object(reading, "MATCH", side_effect=[[[stale]], [[Match.objects.get()]]]):
        table = read_table(code)
    assert (table.match.phase, len(table.rounds)) == ("playing", 2)
