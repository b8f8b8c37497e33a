from django.conf import settings
from django.db import models


class DeclinedLesson(models.Model):
    """A player who has said no thanks to the guided round."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")

    class Meta:
        db_table = "games_declinedlesson"

    def __str__(self) -> str:
        return f"Lesson declined by {self.pk}"
