"""What a match is worth, in a club and at a night."""

from collections.abc import Sequence

from games.features.clubs.models import Result


def share_of(place: int, places: Sequence[int]) -> int:
    """Gives the share of the table's other seats that this place finished above, with half for a tie."""
    halves = 2 * sum(other > place for other in places) + places.count(place) - 1
    return Result.WHOLE * halves // (2 * (len(places) - 1))


def points_for(share: float) -> float:
    points = round(100 * share / Result.WHOLE, 1)
    return int(points) if points.is_integer() else points
