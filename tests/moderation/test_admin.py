from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from games.models import Match
from games.models.hidden import RoundRow, SecretRow
from tests.tables import practice


def test_an_operator_finds_users_and_matches(admin_client, ana):
    code, other = practice(User.objects.create_user("Мария")), practice(ana)
    assertContains(admin_client.get("/admin/accounts/user/", {"q": "МАРИЯ"}), "Мария</a>")
    for search in ("мария", f"{code[:5].lower()} {code[5:]}"):
        page = admin_client.get("/admin/games/match/", {"q": search})
        assertContains(page, f"{code}</a>")
        assertNotContains(page, other)


def test_the_admin_shows_no_secret_and_changes_no_match(admin_client, ana):
    match = Match.objects.get(code=practice(ana))
    url = f"/admin/games/match/{match.pk}/change/"
    page = admin_client.get(url)
    assertContains(page, match.fingerprint)
    for secret in (SecretRow.objects.get(match=match).secret, RoundRow.objects.get(match=match).seed, "&quot;7D&quot;"):
        assertNotContains(page, secret)
    assert admin_client.post(url, {"phase": "finished"}).status_code == 403


def test_the_admin_holds_names_to_the_same_rules(admin_client, ana, ben):
    page = admin_client.post(f"/admin/accounts/user/{ben.pk}/change/", {"username": "ANA"})
    assertContains(page, "That name is taken")
    assertContains(admin_client.get("/admin/accounts/user/add/"), "password1")


def test_the_admins_sign_in_is_the_sites_own_limited_one(client, db):
    assert client.post("/admin/login/", {"username": "x", "password": "y"}).url.startswith("/accounts/login/")
