import pytest

from games import seating
from games.features.friends import actions
from games.features.friends.models import Invitation
from games.models import Match
from tests.calls import calls_of, kinds_of
from tests.clubs.people import Person, code_of, founded
from tests.friends.circle import befriend, block
from tests.tables import casual, load, play_to_the_end, ranked, room


def invite(person, code, name="ben"):
    return person.post(f"/tables/{code}/invite/", name=name)


def test_a_challenge_opens_the_game_and_calls_the_friend_until_they_sit_down(browsers, four):
    ana, ben, *_ = browsers
    befriend(*four[:2])
    table = ana.post("/players/ben/challenge/", game="fan_tan", clock="86400", listed="yes").url
    opened = load(code_of(table))
    assert (opened.game, opened.clock, opened.listed) == ("fan_tan", 86400, False)
    assert calls_of(ben) == [{"kind": "invitation", "from": "ana", "url": table}]
    assert "ana invites you to play. Each turn may take a day." in ben.get("/").text
    assert "Invited" in ana.get(table).text
    ben.post(f"{table}join/")
    assert (calls_of(ben), kinds_of(ana)) == ([], ["joined"])
    ben.post(f"{table}leave/")
    assert calls_of(ben) == calls_of(ana) == []


def test_a_second_challenge_takes_the_place_of_the_first(browsers, four):
    befriend(*four[:2])
    _, second = (browsers[0].post("/players/ben/challenge/").url for _ in range(2))
    assert ([call["url"] for call in calls_of(browsers[1])], Match.objects.count()) == ([second], 1)


def test_a_stranger_cannot_be_invited_or_challenged(browsers, four):
    ana, ben, *_ = browsers
    play_to_the_end(ranked(*four))
    seating.leave(code=(left := casual(*four[:2])), player=four[1].pk)
    play_to_the_end(left)
    ana.post("/players/ben/friend/")
    matches = Match.objects.count()
    assert (ana.post("/players/ben/challenge/").status_code, Match.objects.count()) == (403, matches)
    code = room(four[0])
    assert [invite(ana, code, name).status_code for name in ("ben", "nobody", "", "\0")] == [403] * 4
    assert kinds_of(ben) == ["friend"]


@pytest.mark.parametrize("known", ["friend", "club", "tablemate"])
def test_whoever_is_seated_may_invite_somebody_whom_they_know(browsers, four, known):
    ana, ben, _, dee = browsers
    match known:
        case "friend":
            befriend(*four[:2])
        case "club":
            ben.post(f"{founded(ana)}join/")
        case "tablemate":
            play_to_the_end(casual(*four[:2]))
    code = room(four[2], four[0])
    assert ('value="ben"' in ana.get(f"/tables/{code}/").text) == (known != "club")
    assert invite(dee, code).status_code == invite(Person(), code).status_code == 403
    invite(ana, code, " BEN "), invite(ana, code)
    assert calls_of(ben) == [{"kind": "invitation", "from": "ana", "url": f"/tables/{code}/"}]


def test_a_guest_invites_a_tablemate_under_their_name_and_the_invitation_outlasts_signing_up(browsers, four):
    (guest := Person()).post(f"/tables/{(earlier := room(four[1]))}/join/", name="Bo")
    seating.start(code=earlier, player=four[1].pk)
    play_to_the_end(earlier)
    guest.post("/players/ben/challenge/")
    assert [call["from"] for call in calls_of(browsers[1])] == ["Bo (guest)"]
    guest.post("/accounts/signup/", username="Bob", password1="seven of diamonds", password2="seven of diamonds")
    assert [call["from"] for call in calls_of(browsers[1])] == ["Bob"]


@pytest.mark.parametrize("ending", ["start", "leave", "unfriend", "block", "delete", "dismiss"])
def test_an_invitation_goes_once_it_is_no_longer_true(browsers, four, ending):
    ana, ben, *_ = browsers
    befriend(*four[:2])
    invite(ana, code := room(four[2], four[0]))
    assert kinds_of(ben) == ["invitation"]
    {
        "start": lambda: seating.start(code=code, player=four[2].pk),
        "leave": lambda: seating.leave(code=code, player=four[0].pk),
        "unfriend": lambda: ben.post("/players/ana/unfriend/"),
        "block": lambda: block(four[1], four[0]),
        "delete": four[0].delete,
        "dismiss": lambda: ben.post("/me/calls/dismiss/", key=f"invitation:{code}") and invite(ana, code),
    }[ending]()
    assert (calls_of(ben), Invitation.objects.exists()) == ([], ending == "dismiss")


def test_to_the_blocked_inviting_looks_as_if_it_worked(browsers, four):
    ana, ben, *_ = browsers
    befriend(*four[:2])
    play_to_the_end(casual(*four[:2]))
    block(four[1], four[0])
    table = ana.post("/players/ben/challenge/").url
    assert "Invited" in ana.get(table).text
    assert "Unblock them first" in ben.is_told("/players/ana/challenge/")
    four[1].blocks.all().delete()
    assert calls_of(ben) == []


def test_invitations_are_limited_and_a_refused_challenge_opens_no_table(browsers, four):
    befriend(*four[:2])
    for _ in range(actions.INVITATIONS_TO_ONE.limit):
        browsers[0].post(f"{browsers[0].post('/players/ben/challenge/').url}leave/")
    refused = browsers[0].post("/players/ben/challenge/")
    assert (refused.status_code, "10 to any one person" in refused.text, Match.objects.count()) == (429, True, 0)
