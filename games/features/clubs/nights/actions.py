"""Running a night. Each action is one transaction and nothing is kept elsewhere, so a restart loses nothing."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from django.db.models import F

from accounts.models import User
from games import calls, live, seating, store
from games.circles import people_avoiding
from games.features.clubs import actions as clubs
from games.features.clubs import news, refusals
from games.features.clubs.formats import ORGANISED
from games.features.clubs.membership import get_up
from games.features.clubs.models import Club, ClubTable, Member, Night, Result
from games.features.clubs.nights.arranging import arrange
from games.features.clubs.nights.queries import being_played, earlier_tables, is_over, nights_of, players_of
from games.features.clubs.queries import members_of, place_of
from games.features.clubs.refusals import MAX_OPEN_NIGHTS, MAX_PLAYERS
from games.match.change import Step
from games.match.steps import progress, turns
from games.models import Match
from games.rules import Chosen, Reason, Refused
from games.rules.game import PLAYERS


def open_night(*, club: Club, player: User | None, chosen: Chosen, games: int, clock: int) -> Night:
    """Opens a night and calls the members to it, apart from its organiser and anybody who has blocked them."""
    with clubs.as_organiser(club, player):
        if nights_of(club).open.count() >= MAX_OPEN_NIGHTS:
            raise Refused(Reason.TOO_MANY, refusals.MANY_NIGHTS, most=MAX_OPEN_NIGHTS)
        news.tell_pages(club)
        night = club.nights.create(game=chosen.game, rules=chosen.rules.as_json(), games=games, clock=clock)
        members = {each for each in members_of(club).values_list("player", flat=True) if each}
        for spared in members & {player.pk, *people_avoiding(player.pk)} if player else ():
            calls.dismiss(player_id=spared, key=night.call_key)
        live.tell_players(*members)
        return night


def join(*, night: Night, player: User, guest_name: str = "") -> None:
    """Counts the player in. Somebody who comes back while their game is still on also gets their seat back."""
    with clubs.club_locked(night.club):
        require_open(night)
        member = clubs.join(club=night.club, player=player, guest_name=guest_name)
        for row in being_played(night).filter(results__member=member):
            _change(row, partial(turns.return_to_seat, player=player.pk))
        _let_in(night, member)


def leave(*, night: Night, player: User | None) -> None:
    with clubs.club_locked(night.club):
        if member := place_of(night.club, player):
            get_up(member, night.tables.all())
            _sit_out(night, member)


def set_in(*, night: Night, player: User | None, entry: int, is_in: bool) -> None:
    """Sets, for an organiser, whether somebody is to be seated in the next game."""
    with clubs.as_organiser(night.club, player):
        member = night.entries.get(pk=entry).member
        if not member.is_current:
            raise Refused(Reason.ILLEGAL, refusals.HAS_LEFT)
        if is_in:
            _let_in(night, member)
        else:
            _sit_out(night, member)


def start_next(*, night: Night, player: User | None) -> None:
    with clubs.as_organiser(night.club, player):
        require_open(night)
        if being_played(night).exists():
            raise Refused(Reason.ILLEGAL, refusals.STILL_PLAYING)
        members = Member.objects.filter(entries__in=players_of(night)).select_related("player__rating").in_bulk()
        if not members:
            raise Refused(Reason.ILLEGAL, refusals.NOBODY_IS_IN)
        night.started += 1
        night.save(update_fields=["started"])
        tables = arrange(list(members), night.chosen.rules.players, earlier_tables(night), Random())
        _deal(night, [[members[each] for each in table] for table in tables])
        news.tell_members(night.club)
        news.tell_pages(night)


def call_last_round(*, night: Night, player: User | None) -> None:
    with clubs.as_organiser(night.club, player):
        for row in being_played(night):
            _change(row, progress.wind_up)
        news.tell_pages(night)


def play_on(*, night: Night, player: User | None, number: int, position: int | None) -> None:
    """Makes a table stop waiting for that seat. With no seat, it ends the match if nobody is present."""
    step = progress.give_up if position is None else partial(progress.play_on_without, positions=[position])
    with clubs.as_organiser(night.club, player):
        for row in being_played(night).filter(number=number):
            _change(row, step)
        news.tell_pages(night)


def add_game(*, night: Night, player: User | None, games: int) -> None:
    """Adds a game. `games` is how many that will make, so that two who press at once add one."""
    with clubs.as_organiser(night.club, player):
        Night.objects.filter(pk=night.pk, games=games - 1).update(games=games)
        clubs.renew_night_codes(night.club)
        news.tell_pages(night, night.club)


def end(*, night: Night, player: User | None) -> None:
    """Ends the night early: no more games start, and any that is being played ends with this round."""
    with clubs.as_organiser(night.club, player):
        Night.objects.filter(pk=night.pk).update(games=F("started"))
        news.tell_members(night.club)
        call_last_round(night=night, player=player)


def require_open(night: Night) -> None:
    """Reads the night afresh by its code, which may have been replaced, and refuses if it is over."""
    night.refresh_from_db(fields=["games", "started"], from_queryset=Night.objects.filter(code=night.code))
    if is_over(night):
        raise Refused(Reason.ILLEGAL, refusals.NIGHT_IS_OVER)


def _deal(night: Night, tables: list[list[Member]]) -> None:
    game, aimed = night.chosen
    codes = []
    for members in tables:
        players = {at: member.player for at, member in enumerate(members) if member.player}
        names = {at: member.guest_name for at, member in enumerate(members)}
        rules = replace(aimed, players=len(members)) if len(members) in PLAYERS else aimed
        code = seating.start_together(
            ORGANISED, players=players, guest_names=names, level=clubs.BOTS, game=game, rules=rules, clock=night.clock
        )
        codes.append(code)
    matches = Match.objects.in_bulk(codes, field_name="code")
    rows = ClubTable.objects.bulk_create(
        ClubTable(match=matches[code], club=night.club, night=night, game=night.started, number=number)
        for number, code in enumerate(codes, 1)
    )
    Result.objects.bulk_create(
        Result(table=row, member=member, position=position)
        for row, members in zip(rows, tables, strict=True)
        for position, member in enumerate(members)
    )


def _let_in(night: Night, member: Member) -> None:
    if players_of(night).exclude(member=member).count() >= MAX_PLAYERS:
        raise Refused(Reason.TOO_MANY, refusals.MANY_PLAYERS, most=MAX_PLAYERS)
    night.entries.update_or_create(member=member, defaults={"is_in": True})
    news.tell_pages(night)
    live.tell_players(member.player_id)


def _sit_out(night: Night, member: Member) -> None:
    night.entries.filter(member=member).update(is_in=False)
    news.tell_pages(night)
    live.tell_players(member.player_id)


def _change(row: ClubTable, step: Step) -> None:
    """Takes a step at a table, unless its match has just ended."""
    with suppress(Match.DoesNotExist, Refused):
        store.change(row.match.code, step)
