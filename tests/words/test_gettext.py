"""No word reaches a player but through gettext. `browser/test_every_page.py` checks the pages as they are drawn."""

import html
import re

import pytest
from django.template.base import Lexer, TokenType
from django.template.loader import render_to_string
from django.utils import translation

from accounts import names
from accounts.models import User
from games.bots import BOT_NAMES
from games.rules import DECK, PASS, Deck, Reason, Refused, Why
from games.rules.remarks import Effect, Remark
from games.words.cards import card_in_words
from games.words.language import ENGLISH, listed
from games.words.refusals import sentence_for
from games.words.remarks import explain
from harness.site import ROOT
from harness.visitor import PASSWORD
from tests import made_up_language
from tests.made_up_language import MARK, unmarked_words
from tests.positions import cards
from tests.tables import play_round, practice, view


@pytest.fixture
def made_up(settings, made_up_catalogues):
    for name, value in made_up_language.settings_for(made_up_catalogues).items():
        setattr(settings, name, value)
    with translation.override(made_up_language.CODE):
        yield
    names.in_every_language.cache_clear()  # It may have been filled without the real languages.


def text_of(markup):
    spoken = re.findall(r' (?:aria-label|title|alt|placeholder)="([^"]*)"', markup)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *spoken]))


def test_a_word_that_bypasses_gettext_shows(made_up):
    assert unmarked_words(translation.gettext("Play now") + " or never, ana") == ["or", "never"]


# The admin is in English, like the commands and the log.
PLAYERS_TEMPLATES = sorted(
    each
    for each in (ROOT / "templates").glob("**/*.[ht]*")
    if "admin" not in (each.parent.name, each.name.partition(".")[0])
)


@pytest.mark.parametrize("template", PLAYERS_TEMPLATES, ids=lambda file: file.name)
def test_a_template_has_no_words_of_its_own(template):
    literal, translating = "", False
    source = re.sub(r"(?s){% block \w+_class %}.*?{% endblock", "{% endblock", template.read_text())
    for token in Lexer(source).tokenize():
        if token.token_type is TokenType.BLOCK and "blocktranslate" in (tag := token.contents.split()[0]):
            translating = not tag.startswith("end")
        literal += token.contents if token.token_type is TokenType.TEXT and not translating else " "
    assert unmarked_words(text_of(literal)) == []


@pytest.mark.parametrize("why", Why)
def test_every_refusal_has_a_whole_sentence(made_up, why):
    called = {"code": "numbered_guest", "name": "", "number": 2}
    parameters = dict.fromkeys(["bytes", "field", "choices", "card", "needed", "count", "least", "most"], 7)
    refused = Refused(Reason.ILLEGAL, why, called=called, told="7.", **parameters)
    assert unmarked_words(sentence := sentence_for(refused, translation)) == []
    assert sentence.replace(MARK, "") == sentence_for(refused, ENGLISH)
    assert sentence.endswith(".")


@pytest.mark.parametrize("effect", Effect)
def test_every_remark_has_a_whole_sentence_for_its_player_and_for_others(made_up, effect):
    card, other, *named = cards("9♥ 6♠ J♥ K♥")
    for move, remark in [
        (card, Remark(effect, other, 2, tuple(named), 1, seat=1, count=1)),
        (card, Remark(effect, PASS, 4, (), 3, seat=0, count=2, is_close=True)),
        (PASS, Remark(effect, other, 1, (card,), 3, seat=2)),
    ]:
        for is_yours in (True, False):
            assert unmarked_words(explain(move, remark, translation, is_yours=is_yours)) == []


def test_pages_translate_a_bots_name_and_programs_get_the_english(made_up, client, ana):
    play_round(code := practice(ana))
    client.force_login(ana)
    client.cookies["django_language"] = made_up_language.CODE
    for path in (f"/tables/{code}/", f"/tables/{code}/rounds/1/", "/drills/next/"):
        page = re.sub(r"<script.*?</script>", "", client.get(path, follow=True).text, flags=re.DOTALL)
        assert set(re.findall(rf"\b(?:{'|'.join(BOT_NAMES)})\b({MARK}?)", text_of(page))) == {MARK}, path
    assert [seat["name"] for seat in view(code, ana)["seats"]] == ["ana", "Ivy", "Moss", "Fern"]


def test_cards_and_lists(made_up):
    assert unmarked_words(listed([card_in_words(card, Deck.FRENCH, translation) for card in DECK], translation)) == []
    assert [listed("abc"[:count], ENGLISH) for count in range(4)] == ["", "a", "a and b", "a, b and c"]


@pytest.mark.parametrize("page", ["400", "403", "403_csrf", "404", "429", "500", "503"])
def test_error_pages(made_up, page):
    assert set(unmarked_words(text_of(render_to_string(f"{page}.html")))) <= {"SEVENS", "URL"}


def test_mail(made_up, client, db, mailoutbox):
    headers = {"accept-language": made_up_language.CODE}
    fields = {"username": "ana", "email": "ana@example.org", "password1": PASSWORD, "password2": PASSWORD}
    client.post("/accounts/signup/", fields, headers=headers)
    User.objects.get().emailaddress_set.update(verified=True)
    client.post("/accounts/password/reset/", {"email": User.objects.get().email}, headers=headers)
    assert len(mailoutbox) == 2
    for mail in mailoutbox:
        assert unmarked_words(f"{mail.subject} {mail.body}".replace("testserver", "")) == []
