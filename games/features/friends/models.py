from django.conf import settings
from django.db import models

from games.models import Match


class Friendship(models.Model):
    """One account's wish to be another's friend. Two friends have an accepted row each."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="friendships", db_index=False)
    friend = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    is_accepted = models.BooleanField(default=False)
    is_delivered = models.BooleanField(default=True, help_text="Not if the asker was blocked, who must not learn that.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_friendship_each_way", fields=["player", "friend"])]

    def __str__(self) -> str:
        return f"Friendship {self.pk}"


class Invitation(models.Model):
    """An invitation to a waiting room. It goes once it has been taken up, or the match has started."""

    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitations_sent")
    invitee = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    is_delivered = models.BooleanField(
        default=True, help_text="Not if the sender was blocked, who must not learn that."
    )

    class Meta:
        constraints = [models.UniqueConstraint(name="one_invitation_a_pair", fields=["match", "sender", "invitee"])]

    def __str__(self) -> str:
        return f"Invitation {self.pk}"
