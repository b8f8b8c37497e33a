from collections.abc import Iterator
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import hooks as account_hooks
from accounts.models import User
from games import hooks
from games.calls import Call
from games.features.ranked import actions, rating
from games.features.ranked.models import Ticket
from games.features.ranked.queries import waits_for_people
from games.match.events import Forfeited, MatchEnded
from games.match.public import PublicTable
from games.match.terms import Phase

# Nothing is published on these. The queue's own page follows the first, and any other page the second while practising.
TICKET_TOPIC, PRACTISING_TOPIC = "ticket", "practising"


@receiver(hooks.match_event, sender=Forfeited)
def rate_a_forfeit(event: Forfeited, table: PublicTable, **kwargs: Any) -> None:
    rating.rate_forfeit(table, event.position)


@receiver(hooks.match_event, sender=MatchEnded)
def rate_a_result(table: PublicTable, **kwargs: Any) -> None:
    if table.format.is_rated and table.phase is Phase.FINISHED:
        rating.rate_result(table)


@receiver(hooks.page_open)
def keep_the_place(player: User, topics: frozenset[str], **kwargs: Any) -> bool:
    """Keeps a ticket alive. One that has gone may now be a seat with its clock running, so the calls cannot wait."""
    if topics.isdisjoint({TICKET_TOPIC, PRACTISING_TOPIC}):
        return False
    return not actions.keep_alive(player=player, only_if_practising=TICKET_TOPIC not in topics)


@receiver(hooks.calls)
def say_where_they_stand(player_id: int, **kwargs: Any) -> Iterator[Call]:
    """Tells a player who is practising that they are still in the queue, or no longer are."""
    page = reverse("ranked")
    if ticket := Ticket.objects.filter(player=player_id, is_practising=True).first():
        key, text = f"queue:{ticket.joined_at.isoformat()}", _("You are in the ranked queue.")
        yield Call(kind="queue", key=key, text=text, label=_("See it"), url=page, known_on=(page,))
    elif joined_at := actions.LAPSES.get(player_id):
        yield Call(
            kind="queue",
            key=f"lapsed:{joined_at}",
            text=_("You are no longer in the queue."),
            label=_("Queue again"),
            url=page,
            action=reverse("ranked_again"),
            known_on=(page,),
        )


@receiver(hooks.barred)
def turn_out_the_barred(player: User, **kwargs: Any) -> None:
    actions.turn_out(player=player)


@receiver(post_save, sender=User)
def turn_out_the_locked_out(instance: User, **kwargs: Any) -> None:
    if not instance.is_active:
        actions.turn_out(player=instance)


@receiver(account_hooks.downloading)
def add_the_choice(player: User, account: dict[str, object], **kwargs: Any) -> None:
    account["waits_for_people"] = waits_for_people(player)
