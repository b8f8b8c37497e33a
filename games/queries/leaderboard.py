"""Players by rating: first the established, numbered, then the provisional."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import Q, QuerySet

from accounts.models import User
from games.models import Rating

PAGE_SIZE = 50


@dataclass
class Row:
    rating: Rating
    line: int

    @property
    def rank(self) -> int | None:
        return None if self.rating.provisional else self.line

    @property
    def page(self) -> int:
        return (self.line - 1) // PAGE_SIZE + 1


def leaderboard_page(number: str | None) -> tuple[Page[int], list[Row]]:
    # The page's keys are found in the index alone, so a late page costs little more than the first.
    page = Paginator(_board().values_list("pk", flat=True), PAGE_SIZE).get_page(number)
    ratings = _board().filter(pk__in=list(page)).select_related("player")
    return page, [Row(rating, line) for line, rating in enumerate(ratings, page.start_index())]


def row_of(player: User) -> Row | None:
    if not (own := Rating.objects.select_related("player").filter(player=player).first()):
        return None
    better = Q(mu__gt=own.mu) | Q(mu=own.mu, pk__lt=own.pk)
    ahead = Q(provisional=False) | better if own.provisional else Q(provisional=False) & better
    return Row(own, _board().filter(ahead).count() + 1)


def _board() -> QuerySet[Rating]:
    locked_out = User.objects.filter(is_active=False)
    return Rating.objects.exclude(player__in=locked_out).order_by("provisional", "-mu", "player_id")
