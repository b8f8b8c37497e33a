"""Players by rating: first the established, numbered, then the provisional."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import Q, QuerySet
from django.utils.functional import cached_property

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


class Board(Paginator[int]):
    """Pages of players' keys, which are found in the index alone, so a late page costs little more than the first."""

    @cached_property
    def count(self) -> int:
        return _count(Rating.objects.all())


def leaderboard_page(number: str | None) -> tuple[Page[int], list[Row]]:
    in_order = Rating.objects.order_by("provisional", "-mu", "player_id")
    page = Board(in_order.exclude(player__in=_locked_out()).values_list("pk", flat=True), PAGE_SIZE).get_page(number)
    ratings = in_order.filter(pk__in=list(page)).select_related("player")
    return page, [Row(rating, line) for line, rating in enumerate(ratings, page.start_index())]


def row_of(player: User) -> Row | None:
    if not (own := Rating.objects.select_related("player").filter(player=player).first()):
        return None
    better = Q(mu__gt=own.mu) | Q(mu=own.mu, pk__lt=own.pk)
    ahead = Q(provisional=False) | better if own.provisional else Q(provisional=False) & better
    return Row(own, _count(Rating.objects.filter(ahead)) + 1)


def _count(ratings: QuerySet[Rating]) -> int:
    # Far quicker than testing every row for the few who are locked out.
    return ratings.count() - ratings.filter(player__in=_locked_out()).count()


def _locked_out() -> QuerySet[User]:
    return User.objects.filter(is_active=False)
