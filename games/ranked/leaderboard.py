"""Players by rating, with the Hard bot where its own would put it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from django.db.models import Count, Q, QuerySet

from accounts.models import Sanction, User
from games.match.ratings import HARD_BOT
from games.models import Rating

PAGE_SIZE = 50
PAST_HARD = HARD_BOT.mu + 0.5  # What is shown as more.


@dataclass
class Row:
    rating: Rating
    rank: int

    @property
    def page(self) -> int:
        return (self.rank - 1) // PAGE_SIZE + 1


class Leaderboard:
    """It counts the players in each band of one point, and then reads only from a page's own band on."""

    @cached_property
    def left_out(self) -> list[int]:
        """The few who are locked out, or have been taken off."""
        unlisted = Sanction.objects.in_force().filter(kind=Sanction.Kind.UNLIST).values_list("player", flat=True)
        return list(User.objects.filter(is_active=False, is_guest=False).values_list("pk", flat=True).union(unlisted))

    @property
    def listed(self) -> QuerySet[Rating]:
        return Rating.objects.exclude(player__in=self.left_out)

    @cached_property
    def bands(self) -> Counter[int]:
        # Far quicker than testing every row for the few who are left out.
        return _bands(Rating.objects.all()) - _bands(Rating.objects.filter(player__in=self.left_out))

    @cached_property
    def above(self) -> dict[int, int]:
        """For each band, how many are in higher ones."""
        downwards = sorted(self.bands, reverse=True)
        return dict(zip(downwards, accumulate(map(self.bands.__getitem__, downwards), initial=0), strict=False))

    def rows_on(self, page: int) -> list[Row]:
        start = (page - 1) * PAGE_SIZE
        first_band = min((band for band, above in self.above.items() if above <= start), default=0)
        skipped = self.above.get(first_band, 0)
        in_order = self.listed.filter(band__lte=first_band).order_by("-band", "-mu", "player_id")
        keys = list(in_order.values_list("pk", flat=True)[start - skipped :][:PAGE_SIZE])
        ratings = in_order.filter(pk__in=keys).select_related("player")
        return [Row(rating, rank) for rank, rating in enumerate(ratings, start + 1)]

    def row_of(self, player: User) -> Row | None:
        if not (own := self.listed.select_related("player").filter(player=player).first()):
            return None
        ahead_in_band = self.listed.filter(Q(mu__gt=own.mu) | Q(mu=own.mu, pk__lt=own.pk), band=own.band).count()
        return Row(own, self.above.get(own.band, 0) + ahead_in_band + 1)

    @cached_property
    def past_hard(self) -> int:
        """How many are rated above the Hard bot. One database rounds to a band and the other truncates."""
        near = round(HARD_BOT.mu), round(HARD_BOT.mu) + 1
        far_above = sum(count for band, count in self.bands.items() if band > near[-1])
        return far_above + self.listed.filter(band__in=near, mu__gt=PAST_HARD).count()


def _bands(ratings: QuerySet[Rating]) -> Counter[int]:
    return Counter(dict(ratings.values_list("band").annotate(count=Count("*"))))
