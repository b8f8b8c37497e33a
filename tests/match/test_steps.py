import pytest

from games.features.ranked.formats import RANKED
from games.match import events
from games.match.formats import CASUAL, PRACTICE
from games.match.secrecy import may_see_round
from games.match.steps import progress, sitting, turns
from games.match.terms import Level, Phase, Presence
from games.rules import Card, Opening, Rules
from tests.match.tables import again, dealt, message, one_turn, played_out


def kinds(change):
    return [type(event) for event in change.events]


def test_a_step_leaves_its_table_as_it_was_and_says_what_happened():
    start = dealt()
    change = turns.make_move(start, player=1, move=Card.parse("7D"), version=1)
    assert (start.table.round.moves, start.events) == ((), ())
    assert change.events == (events.MoveMade(1, 0, 0, Card.parse("7D"), "player"),)
    assert (change.table.version, change.concluded().table.version) == (1, 2)


def test_a_round_ends_with_its_score_and_a_match_with_its_end():
    change = played_out(dealt())
    assert kinds(change)[-2:] == [events.MoveMade, events.RoundScored]
    while not change.table.has_ended:
        change = played_out(progress.deal(again(change)))
    assert kinds(change)[-2:] == [events.RoundScored, events.MatchEnded]


@pytest.mark.parametrize(("format_", "presence"), [(CASUAL, Presence.LEFT), (RANKED, Presence.FORFEITED)])
def test_what_leaving_means_is_up_to_the_format(format_, presence):
    change = sitting.leave(dealt(format_), player=2)
    assert change.table.seats[1].presence is presence
    assert (events.Forfeited in kinds(change)) == format_.is_rated


def test_a_seat_remembers_the_weakest_bot_that_played_it():
    change = dealt(PRACTICE, people=1, level=Level.MEDIUM)
    for level in (Level.EASY, Level.HARD):
        change = turns.set_level(change, player=1, level=level)
        for _ in range(4):
            change = one_turn(change)
    assert [seat.weakest_bot for seat in change.table.seats] == [None, *[Level.EASY] * 3]


def test_the_rules_of_a_table_decide_its_seats_its_lead_and_its_end():
    change = one_turn(dealt(rules=Rules(players=3, opening=Opening.SPADES, target=10)))
    view = message(change.whole, 0)
    assert (len(view["seats"]), view["moves"], view["movers"]) == (3, ["7S"], [view["leader"]])
    assert sum(seat["cards"] for seat in view["seats"]) == 51
    assert played_out(change).table.phase is Phase.FINISHED


def test_a_round_is_seen_once_it_is_scored():
    table = progress.deal(played_out(dealt())).table
    assert [may_see_round(table, number) for number in (1, 2)] == [True, False]


def test_no_secret_is_in_a_tables_public_part_or_its_repr():
    table = dealt().whole
    assert not {"hands", "moves", "secret", "secrets", "salt", "play"} & set(dir(table.public))
    assert table.secrets.secret not in repr(table)
    assert "frozenset" not in repr(table)
