from collections.abc import Iterator
from typing import Any

from django.dispatch import receiver
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import hooks as account_hooks
from accounts.models import User
from games import hooks
from games.calls import Call
from games.features.recap.models import Bookmark
from games.features.recap.queries import unseen_results
from games.match.events import MatchStarted
from games.match.public import PublicTable
from games.words.language import listed
from games.words.names import name_of


@receiver(hooks.match_event, sender=MatchStarted)
def hand_out_bookmarks(table: PublicTable, **kwargs: Any) -> None:
    if table.is_slow:
        Bookmark.objects.bulk_create(Bookmark(seat_id=seat.id) for seat in table.people if not seat.is_program)


@receiver(hooks.calls)
def tell_of_results(player_id: int, **kwargs: Any) -> Iterator[Call]:
    for result in unseen_results(player_id):
        code, others = result.table.code, [seat for seat in result.opponents if not seat.is_bot] or result.opponents
        names = listed([name_of(seat.called, translation) for seat in others], translation)
        url = reverse("table", args=[code])
        yield Call(
            kind="result",
            key=f"result:{code}",
            text=_("Your match with %(names)s has ended.") % {"names": names},
            label=_("See the result"),
            url=url,
            is_sent_on=True,
            known_on=(url,),
        )


@receiver(account_hooks.downloading)
def add_the_bookmarks(player: User, **kwargs: Any) -> dict[str, object]:
    marks = (
        Bookmark.objects.filter(seat__player=player).order_by("pk").values_list("seat__match__code", "round", "moves")
    )
    return {"seen_so_far": [{"table": code, "round": number, "moves": moves} for code, number, moves in marks]}


@receiver(account_hooks.deleting)
def drop_the_bookmarks(player: User, **kwargs: Any) -> None:
    Bookmark.objects.filter(seat__player=player).delete()
