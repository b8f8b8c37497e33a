import pytest

from games import seating
from games.match.terms import Level
from games.models import Match
from games.models.hidden import MoveRow
from games.protocol.commands import GetReady, MakeMove, SetLevel, Undo
from games.rules import PASS, Card, Refused, places_of
from tests.tables import deal_next, phase, play_round, play_turn, practice, send, set_totals, view

SEVEN = Card.parse("7D")


def refusal(code, player, command):
    before = view(code), MoveRow.objects.count()
    with pytest.raises(Refused) as raised:
        send(code, player, command)
    assert (view(code), MoveRow.objects.count()) == before
    return raised.value.reason


def test_every_move_gets_a_row(ana):
    code = practice(ana)
    play_round(code)
    rows = MoveRow.objects.values_list("index", "seat", "code", "made_by")
    moves = enumerate(view(code)["moves"])
    assert list(rows) == [(index, index % 4, move, "bot" if index % 4 else "player") for index, move in moves]


def test_a_move_is_refused_for_the_first_reason_that_fits(ana, ben):
    code = practice(ana)
    assert refusal(code, ben, MakeMove(PASS, 0)) == "not_seated"
    assert refusal(code, None, MakeMove(SEVEN, 1)) == "not_seated"
    assert refusal(code, ana, MakeMove(PASS, 0)) == "stale"
    assert refusal(code, ana, MakeMove(SEVEN, 2)) == "stale"
    assert refusal(code, ana, MakeMove(PASS, 1)) == "illegal"
    send(code, ana, MakeMove(SEVEN, 1))
    assert refusal(code, ana, MakeMove(SEVEN, 1)) == "stale"
    assert refusal(code, ana, MakeMove(SEVEN, 2)) == "not_your_turn"


def test_a_change_that_is_no_move_does_not_make_a_move_stale(ana):
    code = practice(ana)
    send(code, ana, SetLevel(Level.HARD))
    assert [(seat["bot"], seat["rating"]) for seat in view(code)["seats"]] == [(None, 1500), *[("hard", 1600)] * 3]
    send(code, ana, MakeMove(SEVEN, 1))
    assert view(code)["version"] == 3


def test_undo_goes_back_to_the_start_of_the_round_and_marks_the_match(ana):
    code = practice(ana)
    start = view(code, ana)
    play_turn(code)
    play_turn(code)
    assert refusal(code, ana, Undo(1)) == "stale"
    assert not Match.objects.get().assisted
    for _ in range(2):
        send(code, ana, Undo(view(code)["version"]))
    assert view(code, ana) == start | {"version": 7}
    assert Match.objects.get().assisted
    assert refusal(code, ana, Undo(1)) == "no_undo"


def test_undo_never_rerolls(ana):
    code = practice(ana, "easy")
    for _ in range(8):
        play_turn(code)
    first = view(code)["moves"]
    while view(code, ana)["can_undo"]:
        send(code, ana, Undo(view(code)["version"]))
    for _ in range(8):
        play_turn(code)
    assert view(code)["moves"] == first


def test_a_scored_round_waits_for_the_player_and_cannot_be_undone(ana):
    code = practice(ana)
    assert refusal(code, ana, GetReady(1)) == "illegal"
    play_round(code)
    scored = view(code, ana)
    assert (scored["phase"], scored["turn"], scored["legal"]) == ("scored", None, [])
    assert scored["scores"] == [[seat["total"] for seat in scored["seats"]]]
    assert Match.objects.get().due_at is None
    assert refusal(code, ana, Undo(scored["version"])) == "no_undo"
    for _ in range(2):
        send(code, ana, GetReady(1))
    assert (view(code)["round"], view(code)["version"]) == (2, scored["version"] + 1)


def test_the_match_ends_after_the_round_that_reaches_100(ana):
    code = practice(ana)
    set_totals(code, 99, 99, 99, 99)
    play_round(code)
    deal_next(code)
    end = view(code)
    assert (end["phase"], end["round"]) == ("finished", 1)
    assert tuple(end["places"]) == places_of([seat["total"] for seat in end["seats"]])
    assert refusal(code, ana, MakeMove(PASS, end["version"])) == "not_your_turn"
    assert refusal(code, ana, SetLevel(Level.EASY)) == "illegal"


def test_leaving_ends_a_practice_match_and_reveals_nothing(ana, ben):
    code = practice(ana)
    seating.leave(code=code, player=ben.pk)
    assert phase(code) == "playing"
    seating.leave(code=code, player=ana.pk)
    assert (phase(code), view(code)["remaining"], view(code, ana)["legal"]) == ("abandoned", None, [])
    assert refusal(code, ana, MakeMove(SEVEN, 2)) == "not_seated"
