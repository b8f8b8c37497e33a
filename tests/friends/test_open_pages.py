from harness.services import eventually
from tests.friends.circle import befriend
from tests.tables import casual


def test_any_page_or_table_counts_as_online_until_it_closes(signed_in, four):
    ana, ben, cai, _ = four
    befriend(ana, ben, cai)

    def online():
        return [each["online"] for each in signed_in(ana).get("/me/friends.json").json()["friends"]]

    assert online() == [False, False]
    with signed_in(ben).connect("/ws/me/") as page, signed_in(cai).socket(casual(cai)):
        page.recv()
        assert online() == [True, True]
    eventually(lambda: online() == [False, False], pause=0.5)


def test_an_invitation_reaches_an_open_page_at_once(signed_in, open_page, ana, ben):
    befriend(ana, ben)
    page = open_page(signed_in(ben), "/lobby/")
    signed_in(ana).post("/players/ben/challenge/")
    assert "ana invites you to play." in page.next("calls")["html"]
