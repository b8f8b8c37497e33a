import pytest

from accounts.models import User
from tests.clubs.people import Person


@pytest.fixture
def operator(db):
    return Person(User.objects.create_superuser("Boss"))


@pytest.fixture
def impose(operator):
    def post(player, kind, **fields):
        response = operator.post(
            "/admin/moderation/sanction/add/", player=player.pk, kind=kind, reason="<Rude>", **fields
        )
        assert response.status_code == 302, response.context["adminform"].form.errors

    return post


@pytest.fixture
def troll(db):
    """A guest with four listed tables."""
    guest = Person()
    guest.tables = [guest.post("/tables/new/", name="Ägir is an idiot", listed="on").url for _ in range(4)]
    return guest
