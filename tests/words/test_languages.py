"""Which language each person gets."""

import json
import re
from datetime import UTC

import pytest
from django.conf import settings
from django.core.exceptions import ValidationError
from django.test import Client
from django.utils import translation
from pytest_django.asserts import assertContains, assertNotContains

from accounts import names
from accounts.models import User
from games.bots import BOT_NAMES
from games.features.profiles.exports import everything_json, history_csv
from games.rules import PASS, Reason, Refused, Why
from games.rules.remarks import Effect, Remark
from games.words.language import ENGLISH, ordinal
from games.words.refusals import sentence_for
from games.words.remarks import explain
from harness.visitor import PASSWORD
from tests.positions import cards
from tests.tables import casual, play_to_the_end, room

OTHERS = [code for code, _ in settings.LANGUAGES[1:]]


def said(language, message):
    with translation.override(language):
        translated = translation.gettext(message)
    assert translated != message
    return translated


def language_of(page):
    return page.text.partition('<html lang="')[2][:2]


def browser_in(language):
    return Client(headers={"accept-language": language})


@pytest.mark.parametrize(
    ("asked", "given"),
    [("fi-FI,en;q=0.5", "fi"), ("es-MX", "es"), ("de,ja;q=0.8", "ja"), ("hi-IN", "hi"), ("de", "en")],
)
def test_the_browsers_language_is_the_default(db, asked, given):
    assert language_of(browser_in(asked).get("/")) == given


def test_the_menu_outranks_the_browser_and_leads_back_to_the_page(db):
    stranger = browser_in("fi")
    assertContains(stranger.get("/leaderboard/?page=1"), 'action="/language/?next=%2Fleaderboard%2F%3Fpage%3D1"')
    assert re.search(r">\s*English\s*</button>", stranger.get("/").text)
    assert stranger.post("/language/?next=/lobby/", {"language": " JA "}).url == "/lobby/"
    assertContains(stranger.get("/lobby/"), said("ja", "Open tables"))
    assertContains(stranger.get("/nowhere/"), said("ja", "There is no such page"), status_code=404)
    assert stranger.post("/language/?next=//example.org/", {"language": "en"}).url == "/"
    assertContains(stranger.post("/language/", {"language": "de"}), "language", status_code=400)
    assert (language_of(stranger.get("/")), User.objects.count()) == ("en", 0)


def test_an_accounts_choice_follows_it_to_other_devices_and_is_in_its_download(ana):
    phone, laptop = browser_in("en"), browser_in("en")
    for device in (phone, laptop):
        device.force_login(ana)
    for language in ("hi", "fi"):
        phone.post("/language/", {"language": language})
        assert [language_of(device.get("/lobby/")) for device in (phone, laptop)] == [language] * 2
        # Everyone shares the listing, and each language has its own.
        assertContains(laptop.get("/lobby/listing/"), said(language, "Open tables"))
        assertContains(Client().get("/lobby/listing/"), "Open tables")
    assert json.loads(b"".join(everything_json(User.objects.get(), UTC)))["account"]["language"] == "fi"


def test_a_language_that_is_no_longer_offered_gives_way_to_the_browsers(ana):
    User.objects.update(language="de")
    (client := browser_in("es")).force_login(ana)
    assert language_of(client.get("/")) == "es"


def test_mail_is_in_the_language_of_whoever_gets_it(db, mailoutbox):
    (client := browser_in("en")).post("/language/", {"language": "fi"})
    fields = {"username": "ana", "email": "ana@example.org", "password1": PASSWORD, "password2": PASSWORD}
    client.post("/accounts/signup/", fields)
    User.objects.get().emailaddress_set.update(verified=True)
    browser_in("ja").post("/accounts/password/reset/", {"email": "ana@example.org"})
    subjects = [said("fi", "confirm your email address"), said("fi", "a new password for %(name)s") % {"name": "ana"}]
    assert [subject in mail.subject for subject, mail in zip(subjects, mailoutbox, strict=True)] == [True, True]


def test_the_admin_stays_in_english_and_leaves_the_choice_alone(ana):
    User.objects.update(is_staff=True, language="fi")
    (client := browser_in("fi")).force_login(ana)
    assert [language_of(client.get(path)) for path in ("/admin/", "/")] == ["en", "fi"]
    assert settings.LANGUAGE_COOKIE_NAME not in client.cookies


def test_the_scripts_words_are_those_of_their_address_and_may_be_kept(db):
    assertContains(browser_in("fi").get("/"), 'src="/words/fi.js?v=')
    script = browser_in("ja").get("/words/fi.js")
    assertContains(script, json.dumps(said("fi", "Your turn.")))
    assert ("immutable" in script["Cache-Control"], script.cookies) == (True, {})
    assert Client().get("/words/de.js").status_code == 404


@pytest.mark.parametrize(
    ("asked", "game"),
    [
        ("en-IN,en;q=0.9", "badam_satti"),
        ("hi", "badam_satti"),
        ("ja", "shichi_narabe"),
        ("en-US,fi;q=0.5", "ristiseiska_given"),
        ("sv-FI", "ristiseiska_given"),
        ("es-ES,en-GB", "cinquillo"),
        ("en-US,es-419", "cinquillo"),
        ("ca", "cinquillo"),
        ("zh-CN", "pai_qi"),
        ("zh-Hant-TW", "pai_qi"),
        ("fr-FR,en-GB", None),
        ("-;,--", None),
    ],
)
def test_somebodys_own_game_is_offered_beside_the_classic(db, asked, game):
    page = (client := browser_in(asked)).get("/")
    assert (page.context["own_game"], page.context["form"].chosen.game) == (game, "classic")
    if game:
        assertContains(page, f'name="own_game" value="{game}"')
        assert re.findall(r'name="game"\s+value="(\w+)"', page.text)[0] == game
        assert client.post("/play/", {"game": game}, follow=True).context["table"].game == game
    assertNotContains(client.get("/"), 'name="own_game"')


@pytest.mark.parametrize("language", OTHERS)
def test_what_programs_read_is_the_same_in_every_language(ana, ben, language):
    play_to_the_end(code := casual(ana, ben))
    (english := Client()).force_login(ana)
    (other := browser_in(language)).force_login(ana)
    for path in (f"/tables/{code}/record.json", "/daily/board.json"):
        theirs, ours = other.get(path), english.get(path)
        assert (theirs.status_code, theirs.content) == (200, ours.content)
    downloads = []
    for each in (language, "en"):
        with translation.override(each):
            downloads.append([*everything_json(ana, UTC), *history_csv(ana, UTC, "")])
    assert downloads[0] == downloads[1]
    assertContains(other.get(f"/tables/{room(ana)}/"), said(language, "Waiting room"))


@pytest.mark.parametrize("language", OTHERS)
def test_every_refusal_and_reason_can_be_filled_in(language):
    card, other, *named = cards("9♥ 6♠ J♥ K♥")
    values = dict.fromkeys(["bytes", "field", "choices", "card", "needed", "count", "least", "most", "told", "name"], 7)
    with translation.override(language):
        for refused in (Refused(Reason.ILLEGAL, why, **values) for why in Why):
            assert sentence_for(refused, translation) != sentence_for(refused, ENGLISH)
        for remark in (Remark(effect, other, 2, tuple(named), 1, seat=1, count=2) for effect in Effect):
            assert (
                explain(PASS, remark, translation)
                != explain(card, remark, translation)
                != explain(card, remark, ENGLISH)
            )


@pytest.mark.parametrize("name", ["Sinä", "あなた", "आप", "visitante"])
def test_no_name_passes_for_a_label_in_any_language(name):
    with pytest.raises(ValidationError, match="a label that the site uses"):
        names.validate(name)


@pytest.mark.parametrize("language", ["hi", "ja"])
@pytest.mark.parametrize("bot", BOT_NAMES)
def test_a_bot_is_named_in_the_readers_script_and_nobody_may_take_that_name(language, bot):
    name = said(language, bot)
    assert not name.isascii()
    with pytest.raises(ValidationError, match="one of the bots"):
        names.validate(name)


def test_places():
    places = " ".join(ordinal(place, ENGLISH) for place in (1, 3, 6, 7, 11, 12, 21, 22, 103, 113))
    assert places == "1st 3rd 6th 7th 11th 12th 21st 22nd 103rd 113th"
    with translation.override("ja"):
        assert [ordinal(place, translation) for place in (1, 22)] == ["1位", "22位"]
