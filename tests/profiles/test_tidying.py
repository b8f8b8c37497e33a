from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from games.models import Match
from games.player_data import tidy_up
from tests.tables import play_turn, practice, session_of


def test_old_sessions_and_guests_who_never_played_are_cleared(ana, ben):
    long_ago = timezone.now() - timedelta(days=8)
    _, looked, played, just_sat = (User.objects.create_guest() for _ in range(4))
    practice(looked)
    play_turn(practice(played))
    session_of(ana)
    User.objects.update(date_joined=long_ago)
    Match.objects.update(changed_at=long_ago)
    Session.objects.update(expire_date=long_ago)
    practice(just_sat)
    new, live = User.objects.create_guest(), session_of(ben)

    tidy_up()
    assert set(User.objects.all()) == {ana, ben, played, just_sat, new}
    assert Match.objects.count() == 2
    assert Session.objects.get().session_key == live
