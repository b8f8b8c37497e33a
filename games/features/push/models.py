from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone


class SiteKey(models.Model):
    """The one key that signs the site's pushes. Subscriptions are made for it, so it is kept where backups find it."""

    private = models.TextField()

    def __str__(self) -> str:
        return "The site's key"


class Subscription(models.Model):
    """A browser that has asked to be told. It goes with the session, and so when they sign out."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    session = models.ForeignKey(Session, models.CASCADE, related_name="+")
    endpoint = models.TextField(unique=True)
    p256dh = models.TextField()
    auth = models.TextField()
    language = models.CharField(max_length=10, help_text="For a player who has not chosen one.")
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Subscription {self.pk}"


class NoticedCall(models.Model):
    """A call that has been true for a subscriber. Whoever first settles it sends it, so it is sent at most once."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=100)
    noticed_at = models.DateTimeField(default=timezone.now)
    is_settled = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_notice_a_call", fields=["player", "key"])]

    def __str__(self) -> str:
        return self.key
