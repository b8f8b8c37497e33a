from django.conf import settings
from django.db import models
from django.utils import timezone


class Ticket(models.Model):
    """A place in the ranked queue. It lasts only while a page keeps it alive."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    wait_for_people = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    page_closed = models.BooleanField(default=False, help_text="Not seated unless the page, or another, asks again.")
    is_practising = models.BooleanField(default=False, help_text="Every page asks after it, and not only the queue's.")

    class Meta:
        db_table = "games_ticket"

    def __str__(self) -> str:
        return f"Ticket of player {self.player_id}"


class Queue(models.Model):
    """One row, locked by whoever seats people, since a ticket that is yet to be written cannot be locked."""

    class Meta:
        db_table = "games_queue"

    def __str__(self) -> str:
        return "The ranked queue"


class PatientPlayer(models.Model):
    """A player who chose, when they last joined the queue, to wait for people however long it takes."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")

    class Meta:
        db_table = "games_patientplayer"

    def __str__(self) -> str:
        return f"Patient player {self.pk}"
