from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from games.bots import BOT_NAMES
from games.match.terms import Forfeit, Level, Presence
from games.words.language import ENGLISH
from games.words.names import Called, name_of, with_namesake


class Person(NamedTuple):
    """The player in a seat. A guest has neither a name nor a rating."""

    id: int
    name: str = ""
    rating: int | None = None
    has_profile: bool = False
    face: str = ""
    autoplay: bool = False  # Their option, with which a new seat of theirs starts.


class Rated(NamedTuple):
    """What a match did to a rating."""

    before: float
    after: float

    @property
    def points(self) -> int:
        return round(self.after) - round(self.before)


@dataclass(frozen=True, kw_only=True)
class Seat:
    id: int = 0  # Until it has been stored.
    position: int
    is_solo: bool = False  # At a table for one person, where a guest needs no number.
    presence: Presence = Presence.EMPTY
    person: Person | None = None  # Kept when they leave a match, but not when their account is deleted.
    guest_name: str = ""
    namesake: int = 0  # As in `Called`. The store works it out from the other seats, and does not save it.
    is_program: bool = False  # Its person is somebody's own bot, which plays through the socket.
    character: str = ""  # Which of the cast its bot is. Any other bot plays at the table's level.
    weakest_bot: Level | None = None  # Of the levels that have made a move here.
    bot_moved_last: bool = False  # Its person's latest turn was taken by the bot that stood in for them.
    is_host: bool = False
    ready: bool = False  # For the next round or, after the last, to play again.
    autoplay: bool = False  # The site makes its forced moves. Only its own person may know.
    seen_at: datetime  # When the waiting room last heard from them.

    timeouts: int = 0
    timeouts_in_a_row: int = 0
    moves_missed: int = 0  # Made for them while away or out of time.

    total: int = 0
    rounds: int = 0
    rounds_won: int = 0  # Not by a bot that stood in.
    bots_rounds: int = 0  # Finished by a bot after its person had left, and their points.
    bots_points: int = 0
    forfeit: Forfeit | None = None  # Not known for some that a release stored.
    place: int | None = None
    ended_at: datetime | None = None  # When the match ended, or they forfeited it.
    rated: Rated | None = None

    @property
    def player(self) -> int | None:
        """Its person's id."""
        return self.person.id if self.person else None

    @property
    def face(self) -> str:
        """Gives the name of its picture, in `static/pictures/faces.svg`."""
        if self.character:
            return f"cast-{self.character}"
        if self.is_bot:
            return f"bot-{self.position}"
        return self.person.face if self.person else "nobody"

    @property
    def is_empty(self) -> bool:
        return self.presence is Presence.EMPTY

    @property
    def is_bot(self) -> bool:
        """Whether one of the site's bots has had it from the start. Somebody's own bot `is_program` instead."""
        return self.presence is Presence.BOT

    @property
    def is_absent(self) -> bool:
        return self.presence in (Presence.STEPPED_OUT, Presence.AWAY)

    @property
    def has_left(self) -> bool:
        return self.presence in (Presence.LEFT, Presence.FORFEITED)

    @property
    def has_forfeited(self) -> bool:
        return self.presence is Presence.FORFEITED

    @property
    def is_played_by_bot(self) -> bool:
        return self.is_bot or self.has_left

    @property
    def bot_took_over(self) -> bool:
        """Says whether its person has left and a bot has moved for them. Until then, the result is still theirs."""
        return self.has_left and self.bot_moved_last

    @property
    def departure(self) -> str:
        """Says how its person left, as a code that downloads hold."""
        if self.has_forfeited:
            return "forfeited"
        return "left early" if self.has_left else ""

    def after_round(self, penalty: int, *, has_won: bool) -> "Seat":
        seat = replace(self, total=self.total + penalty, rounds=self.rounds + 1)
        if self.bot_took_over:
            return replace(seat, bots_rounds=self.bots_rounds + 1, bots_points=self.bots_points + penalty)
        return replace(seat, rounds_won=self.rounds_won + has_won)

    @property
    def called(self) -> Called:
        return with_namesake(self.called_alone, self.namesake)

    @property
    def called_alone(self) -> Called:
        """Gives what the seat would be called if nobody else at the table had a name like it."""
        number = self.position + 1
        if self.character:
            return Called(code="cast", name=self.character, number=number)
        if self.is_bot:
            return Called(code="bot", name=BOT_NAMES[self.position], number=number)
        if not self.person:
            return Called(code="empty" if self.is_empty else "deleted", name="", number=number)
        name = self.person.name or self.guest_name
        if self.is_program:
            return Called(code="named_program" if name else "numbered_program", name=name, number=number)
        if name:
            return Called(code="name" if self.person.name else "named_guest", name=name, number=number)
        return Called(code="guest" if self.is_solo else "numbered_guest", name="", number=number)

    @property
    def name(self) -> str:
        """Gives the seat's name in English, for programs and exports. A page translates `called` instead."""
        return name_of(self.called, ENGLISH)
