from django import template

from accounts.models import User
from games.features.ranked import queries
from games.features.ranked.models import Ticket
from games.match.public import Summary
from games.match.ratings import PROVISIONAL_MATCHES, Skill
from games.models import Rating
from infra.charts import Chart

register = template.Library()


register.simple_tag(Rating.of, name="rating_of")


@register.simple_tag
def is_queueing(player_id: int | None) -> bool:
    """Says whether the player is practising while they wait, so that every page of theirs must keep their place."""
    return bool(player_id) and Ticket.objects.filter(player=player_id, is_practising=True).exists()


@register.simple_tag
def rating_after_forfeit(table: Summary, position: int) -> int:
    return round(queries.skill_after_forfeit(table, position).mu)


@register.inclusion_tag("ranked/rating_panel.html")
def rating_panel(player: User, is_you: bool) -> dict[str, object]:
    rating = Rating.of(player)
    history = queries.rating_history(rating)
    return {
        "rating": rating,
        "is_you": is_you,
        "provisional_matches": PROVISIONAL_MATCHES,
        "rating_history": history,
        "chart": history and Chart([[round(Skill().mu), *(value for _, value in history)]]),
    }


@register.simple_tag
def queue_length() -> int:
    return Ticket.objects.count()
