"""The page of options, away from any table."""

from pytest_django.asserts import assertContains

from accounts.models import User

FIELDS = {"pace": "fast", "hand_order": "rank", "deck": "four"}
LOOKS = {"hand_gaps": "keep", "felt": "wine", "card_back": "stars"}


def test_a_stranger_who_saves_becomes_a_guest_whose_every_page_has_the_look(client, db):
    assertContains(client.get("/"), 'href="/options/"')
    assert (client.get("/options/").status_code, User.objects.count()) == (200, 0)
    assertContains(client.post("/options/", FIELDS | LOOKS, follow=True), "Your options are saved.")
    assert User.objects.get().options.items() >= (FIELDS | LOOKS).items()
    assertContains(client.get("/lobby/"), 'data-felt="wine"')


def test_a_bad_choice_is_named_and_saves_nothing(client, db):
    assertContains(client.post("/options/", FIELDS | {"felt": "pink"}), "pink is not one of", status_code=400)
    assert not User.objects.exists()


def test_a_form_that_leaves_out_a_choice_saves_nothing(client, ana):
    client.force_login(ana)
    assert client.post("/accounts/options/", FIELDS).status_code == 400
    assert User.objects.get().options == User().options
