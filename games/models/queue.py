from django.conf import settings
from django.db import models
from django.utils import timezone


class Ticket(models.Model):
    """A place in the ranked queue. It lives only while its page keeps asking after it."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    wait_for_people = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    page_closed = models.BooleanField(default=False, help_text="Not seated unless the page, or another, asks again.")
    is_practising = models.BooleanField(default=False, help_text="Every page asks after it, and not only the queue's.")

    def __str__(self) -> str:
        return f"Ticket of player {self.player_id}"


class Queue(models.Model):
    """One row, locked by whoever seats people, since a ticket that is yet to be written cannot be locked."""

    def __str__(self) -> str:
        return "The ranked queue"
