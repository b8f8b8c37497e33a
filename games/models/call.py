from django.conf import settings
from django.db import models


class DismissedCall(models.Model):
    """A `games.calls.Call` that a player has hidden. It is dropped once the call is no longer true."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="dismissed_calls", db_index=False)
    key = models.CharField(max_length=100)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_dismissal_a_call", fields=["player", "key"])]

    def __str__(self) -> str:
        return self.key
