from django.db import models


class SecretModel(models.Model):
    """The base of every row that holds a hand, a seed, a salt, or a move that not everyone may see.

    No other row may have an attribute that leads to one, so that no template can reach it. Give each of its relations
    `related_name="+"`, and point no relation at it. tests/secrecy/ checks both.
    """

    class Meta:
        abstract = True
