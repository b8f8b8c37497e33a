from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from games import seating
from games.features.chat import actions
from games.features.chat.models import Line
from games.features.chat.queries import said_so_far
from games.features.moderation.actions import close
from games.features.moderation.models import PlayerReport, QuotedLine
from games.models import Match
from games.player_data import adopt_guest
from games.rules import Refused
from tests.clubs.people import Person, download
from tests.friends.circle import block
from tests.tables import casual, guests, load, play_to_the_end, practice, ranked, room


def say(code, player, text="Hi"):
    actions.say(code=code, player_id=player and player.pk, text=text)


def reason_against(*arguments):
    with pytest.raises(Refused) as refused:
        say(*arguments)
    return refused.value.reason


def repeated_to(code, player):
    return [(line["seat"], line["text"]) for line in said_so_far(load(code).public, player and player.pk)]


def chatted(socket):
    """Gives the lines that come before the answer to a ping."""
    socket.send(type="ping")
    return list(iter(socket.receive, {"type": "pong", "version": socket.view["version"]}))


def test_the_seats_hear_it_and_no_spectator_nor_anybody_who_would_rather_not(signed_in, visitor, four):
    ana, _, cai, dee = four
    block(cai, ana)
    User.objects.filter(pk=dee.pk).update(mute_phrases=True)
    code, line = casual(*four), {"type": "chatted", "seat": 0, "text": "<b>Hi</b> 😀 %(x)s"}
    sockets = [each.socket(code) for each in (*map(signed_in, four), visitor)]
    sockets[0].send(type="chat", text=f" {line['text']}\n")
    assert sockets[0].receive() == sockets[1].receive() == line
    assert list(map(chatted, sockets[2:])) == [[]] * 3
    again = [each.socket(code) for each in (*map(signed_in, four), visitor)]
    assert list(map(chatted, again)) == [[line], [line], [], [], []]
    sockets[4].send(type="chat", text="Me too")
    assert sockets[4].receive()["code"] == "illegal"
    for socket in sockets + again:
        socket.connection.close()


def test_only_a_seat_at_an_unlisted_casual_table_may_chat(four):
    ana, ben, cai, _ = four
    seating.leave(code=(code := casual(ana, ben)), player=ben.pk)
    elsewhere = [practice(ana), ranked(*four), casual(ana, ben, listed=True), room(ana, listed=True)]
    tries = [(code, None), (code, ben), (code, cai), *((each, ana) for each in elsewhere)]
    assert {reason_against(*each) for each in tries} == {"illegal"}
    say(code, ana), say(room(ana), ana)
    assert (Line.objects.count(), repeated_to(code, ben)) == (2, [])


@pytest.mark.parametrize("text", ["", " \n", "x" * 201, None, 7, ["Hi"], "\0"])
def test_a_line_must_be_some_text_and_not_too_much(ana, text):
    assert reason_against(room(ana), ana, text) == "malformed"


def test_any_text_can_be_stored(ana):
    code = room(ana)
    say(code, ana, "😀" * 200), say(code, ana, "a\0b\ud800c\r\nd  e")
    assert repeated_to(code, ana) == [(0, "😀" * 200), (0, "a b c d  e")]


def test_it_is_limited_in_rate(ana):
    code = room(ana)
    for _ in range(actions.LINES.limit):
        say(code, ana)
    assert reason_against(code, ana) == "too_many"


def test_the_latest_fifty_are_repeated_from_the_seats_that_their_speakers_have_now(four):
    ana, ben, cai, dee = four
    match = Match.objects.get(code=(code := room(*four)))
    Line.objects.bulk_create(Line(match=match, speaker=dee, text=number) for number in range(60))
    say(code, ben)
    seating.leave(code=code, player=ben.pk)
    seating.start(code=code, player=ana.pk, with_bots=False)
    assert repeated_to(code, cai) == [(2, str(number)) for number in range(10, 60)]


def test_strangers_are_not_shown_what_was_said_before_a_table_was_listed(browsers, four):
    say(code := room(*four[:2]), four[0])
    browsers[0].post(f"/tables/{code}/rules/", listed="yes")
    assert repeated_to(code, four[1]) == []


def test_it_is_deleted_a_week_after_the_match(ana, ben):
    old, recent, unfinished = (casual(ana, ben) for _ in range(3))
    for code, days in ((old, 8), (recent, 6), (unfinished, 0)):
        say(code, ana)
        if days:
            play_to_the_end(code)
            Match.objects.filter(code=code).update(ended_at=timezone.now() - timedelta(days=days))
    Line.objects.update(said_at=timezone.now() - timedelta(days=30))
    actions.delete_old_lines()
    assert set(Line.objects.values_list("match__code", flat=True)) == {recent, unfinished}
    assert reason_against(old, ana) == "illegal"


def test_a_report_carries_the_lines_until_it_is_closed(browsers, four):
    ana, ben, *_ = four
    say(code := casual(ana, ben), ben, "<i>Rude</i>")
    for reporter in (browsers[2], browsers[0], browsers[0]):
        reporter.post(f"/tables/{code}/nuisance/", player=ben.pk, about="abuse")
    Line.objects.all().delete()
    assert [report.lines.count() for report in PlayerReport.objects.order_by("pk")] == [0, 1]
    staff, report = User.objects.create_superuser("Boss"), PlayerReport.objects.latest("pk")
    assert "&lt;i&gt;Rude" in Person(staff).get(f"/admin/moderation/playerreport/{report.pk}/change/").text
    assert [line["text"] for line in download(browsers[1])["quoted_in_reports"]] == ["<i>Rude</i>"]
    close(reports=PlayerReport.objects.filter(closed_at=None), by=staff)
    assert not QuotedLine.objects.exists()


def test_lines_follow_a_guest_are_in_the_download_and_go_with_the_account(browsers, four):
    ana, ben, *_ = four
    [guest] = guests(code := room(ana), "Bo")
    say(code, guest, "Mine"), say(code, ana, "Hers")
    browsers[0].post(f"/tables/{code}/nuisance/", player=guest.pk, about="abuse")
    adopt_guest(guest=guest, account=ben)
    assert [(line["table"], line["text"]) for line in download(browsers[1])["chat"]] == [(code, "Mine")]
    assert QuotedLine.objects.count() == 2
    ben.delete()
    assert [list(model.objects.values_list("text", flat=True)) for model in (Line, QuotedLine)] == [["Hers"]] * 2
