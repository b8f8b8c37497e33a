"""Players by rating, with the Hard bot where its own would put it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from django.db.models import Count, Q, QuerySet

from accounts.models import User
from games import hooks
from games.match.ratings import HARD_BOT
from games.models import Rating
from infra.signals import gathered

PAGE_SIZE = 50
MATCHES_FOR_A_RANK = 5
PAST_HARD = HARD_BOT.mu + 0.5  # What is shown as more.


@dataclass
class Row:
    rating: Rating
    line: int  # From 1, through all the pages.

    @property
    def matches_to_go(self) -> int:
        return max(0, MATCHES_FOR_A_RANK - self.rating.matches)

    @property
    def rank(self) -> int | None:
        return None if self.matches_to_go else self.line

    @property
    def page(self) -> int:
        return (self.line - 1) // PAGE_SIZE + 1


class Section:
    """Ratings in order. It counts those in each band of one point, and then reads only from a page's own band on."""

    def __init__(self, ratings: QuerySet[Rating], left_out: list[int]) -> None:
        self.listed = ratings.exclude(player__in=left_out)
        # Far quicker than testing every row for the few who are left out.
        self.bands = _bands(ratings) - _bands(ratings.filter(player__in=left_out))
        self.size = self.bands.total()

    @cached_property
    def above(self) -> dict[int, int]:
        """Counts, for each band, the ratings in higher ones."""
        downwards = sorted(self.bands, reverse=True)
        return dict(zip(downwards, accumulate(map(self.bands.__getitem__, downwards), initial=0), strict=False))

    def between(self, start: int, stop: int) -> list[Rating]:
        """Reads a slice of the ratings, as far as it lies within this section."""
        start, stop = max(start, 0), min(stop, self.size)
        if start >= stop:
            return []
        first_band = min(band for band, above in self.above.items() if above <= start)
        skipped = self.above[first_band]
        in_order = self.listed.filter(band__lte=first_band).order_by("-band", "-mu", "player_id")
        keys = list(in_order.values_list("pk", flat=True)[start - skipped : stop - skipped])
        return list(in_order.filter(pk__in=keys).select_related("player"))

    def count_ahead_of(self, own: Rating) -> int:
        ahead_in_band = self.listed.filter(Q(mu__gt=own.mu) | Q(mu=own.mu, pk__lt=own.pk), band=own.band)
        return self.above.get(own.band, 0) + ahead_in_band.count()


class Leaderboard:
    """Those who have a rank, and below them those who have played too few matches for one."""

    def __init__(self) -> None:
        self.left_out = _left_out()
        self.ranked = Section(Rating.objects.filter(matches__gte=MATCHES_FOR_A_RANK), self.left_out)
        self.unranked = Section(Rating.objects.filter(matches__lt=MATCHES_FOR_A_RANK), self.left_out)
        self.size = self.ranked.size + self.unranked.size

    def rows_on(self, page: int) -> list[Row]:
        start, stop = (page - 1) * PAGE_SIZE, page * PAGE_SIZE
        ratings = self.ranked.between(start, stop)
        ratings += self.unranked.between(start - self.ranked.size, stop - self.ranked.size)
        return [Row(rating, line) for line, rating in enumerate(ratings, start + 1)]

    def row_of(self, player: User) -> Row | None:
        own = Rating.objects.select_related("player").filter(player=player).first()
        if not own or player.pk in self.left_out:
            return None
        if own.matches >= MATCHES_FOR_A_RANK:
            return Row(own, self.ranked.count_ahead_of(own) + 1)
        return Row(own, self.ranked.size + self.unranked.count_ahead_of(own) + 1)

    @cached_property
    def past_hard(self) -> int:
        """Counts those ranked above the Hard bot. One database rounds to a band and the other truncates."""
        near = round(HARD_BOT.mu), round(HARD_BOT.mu) + 1
        far_above = sum(count for band, count in self.ranked.bands.items() if band > near[-1])
        return far_above + self.ranked.listed.filter(band__in=near, mu__gt=PAST_HARD).count()


def _left_out() -> list[int]:
    """Finds the few who are locked out, or have been taken off."""
    locked_out = User.objects.filter(is_active=False, is_guest=False).values_list("pk", flat=True)
    return [*locked_out, *gathered(hooks.unlisted_players)]


def _bands(ratings: QuerySet[Rating]) -> Counter[int]:
    return Counter(dict(ratings.values_list("band").annotate(count=Count("*"))))
