"""Rounds a move's cost for a page."""

from decimal import Decimal
from math import ceil, floor, log10

from games.bots.grades import MISTAKE, Grade
from games.bots.usual import stakes
from games.rules import Rules


def shown_cost(grade: Grade, rules: Rules) -> Decimal:
    """Rounds the cost without blurring its grade: a slip always shows more than nothing, and less than any mistake."""
    step = _step(rules)
    steps = round(grade.loss / float(step))
    least_mistake = ceil(MISTAKE * stakes(rules) / float(step))
    if grade.is_mistake:
        return step * max(steps, least_mistake)
    if grade.is_worse:
        return step * min(max(steps, 1), least_mistake - 1)
    return step * 0


def shown_own_share(grade: Grade, rules: Rules) -> Decimal:
    """Rounds what the move added to the seat's own penalty. A move that is within the noise added nothing."""
    points = max(grade.own_points, 0) if grade.is_worse else 0
    return Decimal(points).quantize(_step(rules))


def _step(rules: Rules) -> Decimal:
    """Gives 1, 0.1 or 0.01: the largest that is fine enough to tell a slip from a mistake."""
    return Decimal(10) ** min(floor(log10(stakes(rules))), 0)
