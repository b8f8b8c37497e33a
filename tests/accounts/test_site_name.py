import html
import re

import pytest
from django.core.exceptions import ImproperlyConfigured, ValidationError

from accounts.staff_names import require_allowed
from harness.visitor import PASSWORD, Visitor
from sevens_site import environment

NAME = '<b>"Åsa\'s" & 七 \\ %(x)s {{ y }} 🂧'


@pytest.mark.parametrize(("typed", "name"), [(" ", ""), (" Our\r\n\tcards\u2028club ", "Our cards club"), (NAME, NAME)])
def test_the_name_is_one_line(monkeypatch, typed, name):
    monkeypatch.setenv("SEVENS_NAME", typed)
    assert environment.site_name() == name


@pytest.mark.parametrize("typed", ["七" * 41, "a\x1bb", "caf\udce9"])
def test_a_name_that_cannot_be_shown_is_refused_with_the_limit(monkeypatch, typed):
    monkeypatch.setenv("SEVENS_NAME", typed)
    with pytest.raises(ImproperlyConfigured, match="at most 40 characters"):
        environment.site_name()


def test_the_name_is_text_on_pages_and_a_home_screen_and_the_game_is_still_sevens(client, db, settings):
    settings.SEVENS_NAME = NAME
    page = client.get("/").text
    places = (
        "<title>.* · (.*)</title>",
        '</i><span dir="auto">([^<]*)',
        'site_name" content="([^"]*)',
        'n-name" content="([^"]*)',
    )
    assert [html.unescape(re.search(place, page)[1]) for place in places] == [NAME] * 4
    assert f'og:title" content="{html.escape(NAME)} · Sevens, the card game' in page
    assert NAME not in page
    assert "New to Sevens?" in page
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["name"], manifest["short_name"]) == (NAME, NAME)


def test_mail_has_the_name_as_it_was_typed(client, db, settings, mailoutbox):
    settings.SEVENS_NAME = NAME
    form = {"username": "ana", "email": "ana@example.org", "password1": PASSWORD, "password2": PASSWORD}
    client.post("/accounts/signup/", form)
    [mail] = mailoutbox
    assert mail.subject == f"{NAME}: confirm your email address"
    assert mail.body.endswith(f"\n\n{NAME}, at http://testserver/")
    assert mail.message().as_bytes()


def test_no_player_may_take_the_sites_name(db, settings):
    require_allowed("kallio cards")
    settings.SEVENS_NAME = "Kallio Cards"
    with pytest.raises(ValidationError):
        require_allowed("kallio cards")


def test_the_variable_names_a_real_site_and_its_admin(site):
    site.variables["SEVENS_NAME"] = NAME
    visitor = Visitor(site.serve().url).sign_up("boss")
    site.seed("User.objects.update(is_staff=True)")
    assert f">{html.escape(NAME)} admin</a>" in visitor.get("/admin/").text
    assert f"· {html.escape(NAME)}</title>" in visitor.get("/nowhere/").text
