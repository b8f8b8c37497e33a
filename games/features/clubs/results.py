"""Results are written in the transaction that ends their match. That holds the match's lock, so takes no club's."""

from games import live, store
from games.features.clubs import news
from games.features.clubs.models import ClubTable, Entry, Night, Result
from games.features.clubs.points import share_of
from games.features.clubs.queries import members_of
from games.match.public import PublicTable
from games.match.terms import Phase
from games.models import SeatRow
from games.rules import places_of


def note_results(row: ClubTable, table: PublicTable) -> None:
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
    """Scores a night's table as it stood. Whoever is not there at the end sits out until they say otherwise."""
    missing = row.results.exclude(position__in=[seat.position for seat in table.present])
    if table.rounds_scored:
        _score(row, table)
        played = SeatRow.objects.filter(store.has_moved(), match=table.id).values("position")
        missing.exclude(position__in=played).update(place=None, share=None)  # They were never there.
    Entry.objects.filter(night=night, member__in=missing.values("member")).update(is_in=False)
    news.tell_pages(night)
    live.tell_players(*(seat.player for seat in table.seats))


def _score(row: ClubTable, table: PublicTable) -> None:
    places = places_of(table.totals)
    for position, place in enumerate(places):
        Result.objects.filter(table=row, position=position).update(place=place, share=share_of(place, places))
