"""Results are written in the transaction that ends their match. That holds the match's lock, so takes no club's."""

from games import store
from games.features.clubs import news
from games.features.clubs.points import share_of
from games.features.clubs.queries import members_of
from games.match.events import Event, GotUp, MatchEnded, MatchStarted, SatDown
from games.match.public import PublicTable
from games.match.terms import MadeBy, Phase
from games.models import ClubTable, Entry, MoveRow, Night, Result
from games.rules import places_of


@store.on(SatDown)
def count_a_rematch_in(event: SatDown, table: PublicTable) -> None:
    if table.rematch_of and (earlier := _row(table.rematch_of)):
        ClubTable.objects.get_or_create(match_id=table.id, defaults={"club": earlier.club})


def tell_who_is_waiting(event: Event, table: PublicTable) -> None:
    if (table.format.is_drop_in or table.rematch_of) and (row := _row(table.id)):
        news.tell_members(row.club)


for kind in (SatDown, GotUp, MatchStarted):
    store.on(kind)(tell_who_is_waiting)


@store.on(MatchEnded)
def note_the_results(event: MatchEnded, table: PublicTable) -> None:
    if table.format.is_solo or not (row := _row(table.id)):
        return
    ClubTable.objects.filter(pk=row.pk).update(ended_at=table.ended_at)
    if row.night:
        _end_a_nights_table(row, row.night, table)
    elif table.phase is Phase.FINISHED:
        positions = {seat.player: seat.position for seat in table.people}
        for member in members_of(row.club).filter(player__in=positions):
            row.results.create(member=member, position=positions[member.player_id or 0])
        _score(row, table)
    news.tell_pages(row.club)


def _end_a_nights_table(row: ClubTable, night: Night, table: PublicTable) -> None:
    """One that everybody left counts as it stood. Whoever is not there at the end sits out until they say otherwise."""
    missing = row.results.exclude(position__in=[seat.position for seat in table.present])
    if table.rounds_scored:
        _score(row, table)
        played = MoveRow.objects.filter(round__match=table.id, made_by=MadeBy.PLAYER).values("seat")
        missing.exclude(position__in=played).update(place=None, share=None)  # They were never there.
    Entry.objects.filter(night=night, member__in=missing.values("member")).update(is_in=False)
    news.tell_pages(night)
    for seat in table.seats:
        news.tell_player(seat.player)


def _score(row: ClubTable, table: PublicTable) -> None:
    places = places_of(table.totals)
    for position, place in enumerate(places):
        Result.objects.filter(table=row, position=position).update(place=place, share=share_of(place, places))


def _row(match_id: int) -> ClubTable | None:
    return ClubTable.objects.select_related("club", "night").filter(match=match_id).first()
