"""Forced moves, which the site makes for whoever asks."""

from datetime import timedelta

import pytest

from accounts.forms import OptionsForm
from accounts.models import User
from games.features.lesson.actions import start_lesson
from games.features.reviews.queries import replay_of
from games.features.table.actions import set_autoplay
from games.match.deadlines import CATCHING_UP, Job
from games.match.terms import MadeBy, Presence
from games.models.hidden import MoveRow
from games.protocol.commands import Undo
from games.rules import Game
from games.tasks import run_due
from tests.positions import refused
from tests.table.test_session import Connection
from tests.tables import (
    casual,
    column,
    deal_next,
    game,
    load,
    play_round,
    practice,
    ranked,
    send,
    set_seat,
    take_one_turn,
    view,
    wait,
)


def turn_on(code, player):
    set_autoplay(code=code, player=player.pk, is_on=True)


def play_choices(code, player):
    """Plays a round alone with the bots, and yields the view at each turn that is left to the player."""
    run_due(code)
    while (seen := view(code, player))["phase"] == "playing":
        yield seen
        take_one_turn(code)
        run_due(code)


def made_for(position):
    return MoveRow.objects.filter(seat=position, made_by=MadeBy.AUTOPLAY)


@pytest.mark.parametrize("name", Game)
def test_alone_with_the_bots_every_turn_that_is_left_is_a_choice_or_dropping_out(ana, name):
    code = practice(ana, **game(name))
    assert view(code, ana)["autoplay"] is False
    turn_on(code, ana)
    assert all(len(seen["legal"]) > 1 or seen["legal"] == ["out"] for seen in play_choices(code, ana))
    replay = replay_of(code, 1, ana.pk)
    automatic = list(made_for(0).values_list("index", flat=True))
    assert automatic or name is Game.SHICHI_NARABE
    assert all(len(replay.seen_at(index, 0).legal) == 1 for index in automatic)
    assert not {*automatic} & {*replay.choices_of(0), *replay.choices_made_for(0)}
    assert MadeBy.AUTOPLAY not in replay.round.made_by


def test_dropping_out_is_left_to_the_player(ana, ben):
    code = casual(ana, ben, **game("shichi_narabe"))
    turn_on(code, ana)
    while view(code, ana)["legal"] != ["out"]:
        table = load(code)
        if table.to_move.position == 0:
            move = view(code, ana)["legal"][-1]
            Connection(code, ana).answers_to(type="move", move=move, version=table.version)
        else:
            take_one_turn(code)
    wait(code, 10)
    assert view(code, ana)["legal"] == ["out"]


def test_undo_goes_back_to_the_last_real_choice(ana):
    # In this deal she leads, and later has two forced moves between choices.
    turn_on(code := practice(ana, secret="14" * 32), ana)
    turns = play_choices(code, ana)
    before = next(turns)
    assert (before["forced"], before["can_undo"]) == ([0], False)
    with refused("made no choice"):
        send(code, ana, Undo(before["version"]))
    for seen in turns:
        if seen["forced"]:
            break
        before = seen
    send(code, ana, Undo(seen["version"]))
    run_due(code)
    assert view(code, ana)["moves"] == before["moves"] != seen["moves"]


def test_with_other_people_each_pause_is_drawn_afresh_and_nobody_is_told(ana, ben):
    code, pauses = casual(ana, ben, clock=15), []
    others_saw = [view(code, viewer) | {"version": 0, "seconds_left": 0} for viewer in (ben, None)]
    turn_on(code, ana)
    assert [view(code, viewer) | {"version": 0, "seconds_left": 0} for viewer in (ben, None)] == others_saw
    assert (view(code, ana)["autoplay"], view(code)["seconds_left"] > 15) == (True, True)
    while (table := load(code)).to_move:
        if table.deadline.job is not Job.AUTOPLAY:
            take_one_turn(code)
            continue
        pauses.append((table.deadline.at - table.waiting_since).total_seconds())
        wait(code, 0.5)
        assert load(code).version == table.version
        wait(code, 2.5)
        assert len(load(code).round.moves) == len(table.round.moves) + 1
    assert len(set(pauses)) == len(pauses) == made_for(0).count() > 2
    assert 1 <= min(pauses) <= max(pauses) <= 3
    assert column(code, "timeouts") == [0] * 4


def test_it_is_no_sign_of_being_present(ana, ben):
    turn_on(code := casual(ana, ben, clock=15), ana)
    set_seat(code, 0, timeouts=1, timeouts_in_a_row=1)
    wait(code, 3)
    assert (made_for(0).count(), column(code, "timeouts_in_a_row")[0], load(code).seats[0].moves_missed) == (1, 1, 0)
    turn_on(other := casual(ana, ben, clock=15), ana)
    set_seat(other, 0, presence=Presence.AWAY)
    wait(other, 3)
    assert (column(other, "away")[0], load(other).seats[0].moves_missed) == (True, 1)


def test_a_clock_does_not_count_the_time_that_the_page_takes_to_show_them(ana):
    turn_on(code := ranked(ana), ana)
    run_due(code)
    table = load(code)
    assert table.waiting_since - table.changed_at == CATCHING_UP * made_for(0).count() > timedelta()


def test_it_is_kept_with_the_options_for_every_table_but_the_guided_round(ana):
    earlier = practice(ana)
    assert Connection(practice(ana), ana).answers_to(type="autoplay", on=True) == []
    ana.refresh_from_db()
    assert view(practice(ana), ana)["autoplay"] is ana.autoplay is True
    assert view(earlier, ana)["autoplay"] is False
    assert Connection(earlier, ana).sent[0]["autoplay"] is True
    assert Connection(start_lesson(player=ana), ana).sent[0]["autoplay"] is False


def test_it_is_offered_until_it_has_been_answered(client, ana):
    client.force_login(ana)
    list(play_choices(code := practice(ana), ana))
    assert "autoplay-offer" in client.get(f"/tables/{code}/").text
    client.post("/options/", OptionsForm(instance=ana).initial | {"autoplay": "", "felt": "blue"})
    assert User.objects.values_list("autoplay", "felt").get() == (None, "blue")
    deal_next(code)
    play_round(code)
    assert "autoplay-offer" not in client.get(f"/tables/{code}/").text


def test_somebody_who_plays_matches_of_one_round_is_offered_it_after_the_first(client, ana):
    client.force_login(ana)
    offered = []
    for _ in range(2):
        play_round(code := practice(ana, **game("classic", rounds=1, target=None)))
        offered.append("autoplay-offer" in client.get(f"/tables/{code}/").text)
    assert offered == [True, False]


def test_a_yes_from_another_table_outlasts_an_offer_here_and_a_choice_that_changes_nothing_is_answered(ana):
    play_round(code := practice(ana))
    turn_on(other := practice(ana), ana)
    deal_next(code)
    assert User.objects.get().autoplay is True
    assert [seen["autoplay"] for seen in Connection(other, ana).answers_to(type="autoplay", on=True)] == [True]


@pytest.mark.parametrize(
    ("on", "is_seated", "why"), [("yes", True, "malformed"), (1, True, "malformed"), (True, False, "not_seated")]
)
def test_what_is_refused(ana, ben, on, is_seated, why):
    refusal, _ = Connection(practice(ana), ana if is_seated else ben).answers_to(type="autoplay", on=on)
    assert (refusal["code"], User.objects.filter(autoplay=None).count()) == (why, 2)


def test_a_real_worker_makes_the_move_and_not_before_its_pause(server, signed_in, ana, ben):
    code = casual(ana, ben)
    with signed_in(ana).socket(code) as table:
        table.send(type="autoplay", on=True)
        table.until(lambda seen: seen["moves"] == ["7D"])
    assert made_for(0).get().made_at - load(code).started_at >= timedelta(seconds=1)
