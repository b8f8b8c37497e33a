import unicodedata

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, strategies

from accounts import names
from accounts.models import User


def cyrillic(*letters):
    return "".join(unicodedata.lookup(f"CYRILLIC {letter}") for letter in letters)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Bill", " BILL "),
        ("Mary Ann", "mary \u00a0 ann\t"),
        ("José", "JOSE\u0301"),
        ("Straße", "STRASSE"),
        ("Мария", "мария"),
        ("Σοφος", "ΣΟΦΟΣ"),
        ("İpek", "ipek"),
        ("Bill", "\uff22\uff49\uff4c\uff4c"),
        ("Bill", "Bi\u200bll\u202c"),
        ("O'Neil", "o\u2019neil"),
    ],
)
def test_every_way_of_typing_a_name_reaches_one_account(db, name, typed):
    account = User.objects.create_user(name)
    assert User.objects.get_by_natural_key(typed) == account
    with pytest.raises(ValidationError, match="is taken"):
        User().available_name(typed)


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Bill", "BiII"),
        ("Bill", "B1ll"),
        ("Bill", "Bill."),
        ("Bill", cyrillic("CAPITAL LETTER VE") + "ILL"),
        ("Bob", "B0b"),
        ("Tom", "Torn"),
        ("Mary Ann", "Mary_Ann"),
        ("coco", cyrillic("SMALL LETTER ES", "SMALL LETTER O") * 2),
        ("Zoë", "Zo" + cyrillic("SMALL LETTER IO")),
        ("\u30ab\u30cb", "\u529b\u4e8c"),
    ],
)
def test_a_name_that_could_pass_for_a_players_is_refused(db, name, twin):
    User.objects.create_user(name)
    with pytest.raises(ValidationError, match=f"could pass for “{name}”"):
        User().available_name(twin)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("ivy", "one of the bots"),
        ("lvy", "one of the bots"),
        ("M0SS", "one of the bots"),
        ("hard_bot", "a label"),
        ("You", "a label"),
        ("<b>", "but not '<'"),
        ("a/b", "but not '/'"),
        ("..", "must start with"),
        ("\u3164", "must start with"),
        ("x" * 31, "at most 30"),
        ("x" + "\u0301" * 5, "four accents"),
    ],
)
def test_other_names_are_refused_with_the_reason(db, typed, reason):
    with pytest.raises(ValidationError, match=reason):
        User().available_name(typed)


def test_names_in_any_script_live_side_by_side(db):
    for name in (
        "李明",
        "李朋",
        "प्रिया",
        "محمد",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "דוד",
        "สมชาย",
        "민준",
        "José",
        "Jose",
        "a_11_1",
        "a_1_11",
    ):
        assert User.objects.create_user(User().available_name(name)).username == name


@given(strategies.text(max_size=20))
def test_tidying_a_name_twice_changes_nothing(typed):
    name = names.tidy(typed)
    assert names.tidy(name) == name
    assert names.key_of(unicodedata.normalize("NFD", typed)) == names.key_of(name)


@pytest.mark.parametrize(
    ("name", "other"),
    [("Ella", "Elia"), ("Ella", "ELIA"), ("ELLA", "ELIA"), ("Ian", "Lan"), ("Ali", "All"), ("Lila", "Lili a")],
)
def test_real_names_that_differ_by_an_i_and_an_l_are_both_welcome(db, name, other):
    assert not names.could_pass_for(name, other)
    assert not names.could_pass_for(other, name)
    for each in (name, other):
        User.objects.create_user(User().available_name(each))


@pytest.mark.parametrize(
    ("name", "twin"),
    [("Ella", "EIIa"), ("Al", "AI"), ("Ian", "lan"), ("Bill", "b1II"), ("MIKE", "MlKE"), ("JOHN III", "JOHN lll")],
)
def test_a_stroke_that_could_be_either_letter_still_passes_for_both(db, name, twin):
    User.objects.create_user(name)
    with pytest.raises(ValidationError, match=f"could pass for “{name}”"):
        User().available_name(twin)


@pytest.mark.parametrize(
    "name",
    [
        "ジョン・スミス",
        "ジャン\uff1dポール",
        "阿依·古丽",
        "Gal·la",
        "\u05d2\u05f3\u05d5\u05df",
        "\u05d1\u05df\u05be\u05d2\u05d5\u05e8\u05d9\u05d5\u05df",
        "བསྟན་འཛིན",
        "မျှော်",
        "Ka\u2018iulani",
        "Anne\u2011Marie",
        "Smith, Jr.",
    ],
)
def test_a_name_may_have_its_own_scripts_punctuation(db, name):
    account = User.objects.create_user(User().available_name(name))
    assert User.objects.get_by_natural_key(name) == account


def test_such_punctuation_does_not_make_a_new_name(db):
    User.objects.create_user("ジョン スミス")
    with pytest.raises(ValidationError, match="could pass for"):
        User().available_name("ジョン・スミス")


def test_a_name_that_the_rules_would_now_refuse_is_kept_by_whoever_has_it(db):
    account = User.objects.create_user("Moss!")
    account.full_clean()
    assert User.objects.get_by_natural_key("moss!") == account
