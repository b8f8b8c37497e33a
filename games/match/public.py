"""What anyone who may watch a match may know of it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from games.match.formats import Format
from games.match.seat import Seat
from games.match.terms import SLOW_CLOCK, Level, Phase, Presence
from games.rules import Game, PublicView, Rules, SeatView
from games.rules.game import PLAYERS


@dataclass(frozen=True, kw_only=True)
class Summary:
    """A match without its rounds, which is enough for a list."""

    id: int
    code: str
    format: Format
    game: Game = Game.CLASSIC  # The one whose name it goes by. Any of its rules may have been changed.
    rules: Rules
    cut_from: Rules | None = None  # The rules before the host called the last round.
    level: Level
    clock: int = 0  # Seconds a turn, or none.
    listed: bool = False
    fingerprint: str = ""
    previous: int | None = None  # The id of the match that its players came from.
    taken_from: int | None = None  # The id of the match whose cards a single round has.
    taken_from_round: int = 0
    set_moves: int = 0  # How many moves a single round began with.

    phase: Phase = Phase.WAITING
    seats: tuple[Seat, ...]
    removed: tuple[int, ...] = ()  # The players whom the host has sent away.
    assisted: bool = False
    is_repeat: bool = False  # Its player had been dealt these cards before, as a guest or on their account.

    version: int = 0
    moved_in: int = 0  # The version of the last move, undo or deal.
    waiting_since: datetime  # What every clock counts from.
    stalled: bool = False  # With no clock, it has waited long enough.
    changed_at: datetime
    started_at: datetime | None = None
    ended_at: datetime | None = None

    @property
    def has_ended(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.ABANDONED)

    @property
    def is_slow(self) -> bool:
        """Says whether a turn may take a day, so that nobody is expected to keep the page open."""
        return self.clock == SLOW_CLOCK

    @property
    def is_deserted(self) -> bool:
        """Says whether this is a waiting room that everyone has left, which the store deletes."""
        return self.phase is Phase.WAITING and not self.people

    @property
    def agreed_rules(self) -> Rules:
        """Gives the rules as they were at the first deal."""
        return self.cut_from or self.rules

    @property
    def may_grow(self) -> bool:
        """Says whether a friend who finds no free seat may add one. Strangers may not change a listed table."""
        return not self.listed and self.rules.players < PLAYERS[-1]

    @property
    def may_be_listed(self) -> bool:
        """Says whether the host may list it. A table that follows a match is for that match's people."""
        return self.format.may_be_listed and not self.previous

    @property
    def has_company(self) -> bool:
        return len(self.people) > 1

    @property
    def has_cast(self) -> bool:
        return any(seat.character for seat in self.seats)

    @property
    def allows_help(self) -> bool:
        return self.format.allows_help and not self.has_ended

    def level_of(self, seat: Seat) -> Level | None:
        """Gives the level of the bot that plays a seat. One of the cast has none."""
        if seat.character or not seat.is_played_by_bot:
            return None
        return (self.has_ended and seat.weakest_bot) or self.level

    @property
    def rounds_scored(self) -> int:
        return self.seats[0].rounds

    @property
    def round_number(self) -> int:
        return self.rounds_scored + (self.phase is Phase.PLAYING)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(seat.total for seat in self.seats)

    @cached_property
    def people(self) -> list[Seat]:
        """The seats that people and programs hold, which leaves out anyone who has left."""
        return [seat for seat in self.seats if seat.person and not seat.has_left]

    @cached_property
    def present(self) -> list[Seat]:
        return [seat for seat in self.people if seat.presence is Presence.PRESENT]

    @property
    def players_with_pages(self) -> list[int | None]:
        """Gives each seat's player, or None for a seat that no browser plays."""
        return [None if seat.is_program else seat.player for seat in self.seats]

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_empty]

    def is_in_charge(self, seat: Seat) -> bool:
        """Tells whether the seat may act as host. Anyone may while the host is not present."""
        return seat.is_host or not any(other.is_host for other in self.present)

    def seat_of(self, player: int | None) -> Seat | None:
        """Finds the seat that a player holds. One that they have left is no longer theirs."""
        return next((seat for seat in self.people if seat.player == player), None)

    def seat_left_by(self, player: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.has_left and player and seat.player == player), None)

    def seat_played_by(self, player: int | None) -> Seat | None:
        """Finds a player's seat, whether they still hold it or have left it."""
        return self.seat_of(player) or self.seat_left_by(player)


@dataclass(frozen=True, kw_only=True)
class PublicTable(Summary):
    scores: tuple[tuple[int, ...], ...] = ()
    for_passes: tuple[tuple[int, ...], ...] = ()  # The part of each score that passing cost.
    round: PublicView | None = None  # The latest.

    @property
    def round_number(self) -> int:
        """Gives the latest round's number. Unlike a summary's, it counts a round that was abandoned."""
        return len(self.scores) + bool(self.round and not self.round.is_over)

    @property
    def to_move(self) -> Seat | None:
        turn = self.round.turn if self.round and self.phase is Phase.PLAYING else None
        return None if turn is None else self.seats[turn]

    @property
    def awaited(self) -> list[int]:
        """Lists the positions of the people present for whom the table is waiting."""
        if self.phase is Phase.SCORED:
            return [seat.position for seat in self.present if not seat.ready]
        return [seat.position for seat in self.present if seat is self.to_move]

    def can_undo(self, seen: SeatView) -> bool:
        if not self.allows_help or seen.is_over:
            return False
        last = seen.last_real_choice if self.seats[seen.seat].autoplay else seen.last_choice
        return last is not None and last >= self.set_moves


class Seated(NamedTuple):
    """A match from one seat, as a player's lists show it."""

    table: Summary
    seat: Seat

    @property
    def opponents(self) -> tuple[Seat, ...]:
        return self.table.seats[self.seat.position + 1 :] + self.table.seats[: self.seat.position]

    @property
    def place(self) -> int | None:
        """Gives the player's place, unless a bot won it for them."""
        return None if self.seat.bot_took_over and not self.seat.has_forfeited else self.seat.place

    @property
    def has_finished(self) -> bool:
        """Says whether the match reached its end and the place is one that the player played for."""
        return self.place is not None and not self.seat.has_forfeited

    @property
    def in_statistics(self) -> bool:
        """Says whether the player's statistics count it. `games.queries.counted` asks the same of the database."""
        return self.place is not None and not (self.table.assisted or self.table.is_repeat)

    @property
    def total(self) -> int:
        """Gives the player's own points, or the seat's whole total if that decided their place."""
        return self.seat.total - (self.seat.bots_points if self.seat.has_left and not self.has_finished else 0)

    @property
    def rounds(self) -> int:
        return self.seat.rounds - self.seat.bots_rounds

    @property
    def note(self) -> str:
        """Gives what a history says of the result, besides its place. Downloads hold these codes."""
        if self.table.phase is Phase.ABANDONED and not self.seat.has_forfeited:
            return "unfinished"
        if self.table.is_repeat:
            return "second try"
        return self.seat.departure or ("assisted" if self.table.assisted else "")
