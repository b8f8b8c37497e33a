"""Opens tables, seats people and lets them go. Each function takes the locks that it needs."""

from collections.abc import Mapping, Sequence
from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from accounts import names
from accounts.locks import locked
from accounts.models import User
from games import hooks, store
from games.bots.cast import CAST
from games.circles import people_avoiding
from games.match.change import Step
from games.match.formats import CASUAL, Format
from games.match.public import PublicTable, Summary
from games.match.seat import Seat
from games.match.secrecy import Secrets
from games.match.steps import choosing, sitting
from games.match.terms import Level, Phase
from games.models import SeatRow
from games.queries import reserved_seats, unfinished_seats
from games.rules import CLASSIC, Game, Reason, Refused, Round, Rules, Why

MAX_UNFINISHED = 50
MAX_OPEN_TABLES = 10


def start_alone(
    format_: Format,
    *,
    player: User,
    level: Level = Level.MEDIUM,
    cast: Sequence[str] = (),
    game: Game = Game.CLASSIC,
    rules: Rules = CLASSIC,
    position: int = 0,
    set_cards: Round | None = None,
    taken_from: tuple[int, int] | None = None,
    secrets: Secrets | None = None,
) -> str:
    """Starts a match of one player against bots, and returns its code.

    The cast sit in order of play after the player. A bot of the level takes each seat that is left over, or named "".
    """
    rules = set_cards.rules if set_cards else rules
    if len(cast) >= rules.players or not set(cast) <= {*CAST, ""}:
        raise ValueError(f"{cast} cannot sit with one player at a table for {rules.players}")
    characters = {at % rules.players: name for at, name in enumerate(cast, position + 1)}
    with locked(player):
        _require_room_for_another(player)
        people = {position: store.person_of(player)}
        step = partial(sitting.deal_in, people=people, characters=characters, set_cards=set_cards)
        return store.create(format_, step, level=level, game=game, rules=rules, taken_from=taken_from, secrets=secrets)


def start_together(
    format_: Format,
    *,
    players: Mapping[int, User],
    level: Level,
    guest_names: Mapping[int, str] | None = None,
    game: Game = Game.CLASSIC,
    rules: Rules = CLASSIC,
    clock: int = 0,
    listed: bool = False,
) -> str:
    """Starts a match with these players at these positions, and returns its code. Bots take the other seats."""
    people = {position: store.person_from(player) for position, player in players.items()}
    step = partial(sitting.deal_in, people=people, guest_names=guest_names)
    return store.create(format_, step, level=level, game=game, rules=rules, clock=clock, listed=listed)


def open_table(
    format_: Format = CASUAL,
    *,
    player: User,
    level: Level,
    clock: int = 0,
    listed: bool = False,
    guest_name: str = "",
    game: Game = Game.CLASSIC,
    rules: Rules = CLASSIC,
    previous: Summary | None = None,
) -> str:
    """Opens a waiting room with the player as its host, and returns its code."""
    with locked(player):
        _require_room_for_another(player)
        if listed:
            hooks.seeking_strangers.send(None, player=player)
        if not previous and player.seats.filter(is_host=True, match__phase=Phase.WAITING).count() >= MAX_OPEN_TABLES:
            raise Refused(Reason.TOO_MANY, Why.MANY_TABLES, count=MAX_OPEN_TABLES)
        former_seat = previous.seat_of(player.pk) if previous else None
        code = store.create(
            format_,
            _joining(player, guest_name, former_seat=former_seat),
            level=level,
            game=game,
            rules=rules,
            clock=clock,
            listed=listed,
            previous=previous.id if previous else None,
        )
        hooks.seated.send(None, player=player, code=code)
        return code


def join(
    *,
    code: str,
    player: User,
    guest_name: str = "",
    may_add_seat: bool = False,
    is_new_name: bool = True,
    former_seat: Seat | None = None,
) -> None:
    """Seats the player in a waiting room, or gives them back the seat that they left.

    Someone who comes from a `former_seat`, or for whom a place is reserved, keeps the name that they had there.
    """
    with locked(player):
        room = _admitting(code, player)
        reserved = reserved_seats(room)
        former_seat = former_seat or next((seat for seat in reserved if seat.player == player.pk), None)
        kept_for_others = 0 if former_seat else len(reserved)
        step = _joining(
            player,
            guest_name,
            is_new_name=is_new_name,
            former_seat=former_seat,
            adds_seat_at=kept_for_others if may_add_seat else None,
        )
        store.change(code, step)
        hooks.seated.send(None, player=player, code=code)


def join_as_program(*, code: str, player: User, guest_name: str = "") -> None:
    """Seats somebody's own bot. It takes a free seat, but never adds one."""
    with locked(player):
        _admitting(code, player)
        store.change(code, partial(sitting.join_as_program, player=player.pk, join=_joining(player, guest_name)))


def choose_game(
    *,
    code: str,
    player: int | None,
    game: Game,
    rules: Rules,
    keep_seats: bool = False,
    clock: int | None = None,
    level: Level | None = None,
    listed: bool | None = None,
) -> PublicTable:
    """Makes the host's changes to a waiting room, and returns the table as it then is."""
    step = partial(choosing.choose_game, player=player, game=game, rules=rules, keep_seats=keep_seats)
    # Nobody can sit down between the change and the check, and a refusal takes the change back.
    with transaction.atomic():
        saved = store.change(code, partial(step, clock=clock, level=level, listed=listed))
        if listed and saved.has_changed:
            _require_all_may_meet_strangers(saved.table, host=player)
    return saved.table


def remember_game(*, player: int, game: Game, rules: Rules) -> None:
    """Stores the player's choice, to be offered first next time."""
    User.objects.filter(pk=player).update(last_game={"game": game, "rules": rules.as_json()})


def start(*, code: str, player: int | None, with_bots: bool = True) -> None:
    store.change(code, partial(sitting.start, player=player, with_bots=with_bots))


def remove(*, code: str, player: int | None, position: int, version: int) -> None:
    """Sends the person in that seat away, at the host's request."""
    store.change(code, partial(sitting.remove, player=player, position=position, version=version))


def leave(*, code: str, player: int | None) -> PublicTable | None:
    """Gives up the player's seat. Returns the table as they left it, unless they had none to give up."""
    saved = store.change(code, partial(sitting.leave, player=player))
    return saved.table if saved.has_changed else None


def keep_seat(*, code: str, player: int) -> None:
    """Notes that the player is still there, so that the waiting room does not count them as gone."""
    if store.note_seen(code, player):
        store.change(code, partial(sitting.step_in, player=player))


def change_matches_of(seats: QuerySet[SeatRow], step: Step) -> None:
    """Takes the step at each of these seats' matches, in the order of their locks."""
    store.change_each(seats.order_by("match").values_list("match__code", flat=True), step)


def is_avoided_by_host(room: Summary, player: User) -> bool:
    hosts = {seat.player for seat in room.people if seat.is_host}
    return not hosts.isdisjoint(people_avoiding(player.pk))


def _admitting(code: str, player: User) -> Summary:
    """Reads the table, and refuses a player who may not come to it."""
    _require_room_for_another(player, besides=code)
    room = store.summary_of(code, player.pk)
    if room.phase is Phase.WAITING and not room.seat_of(player.pk):
        if room.listed:
            hooks.seeking_strangers.send(None, player=player)
        if is_avoided_by_host(room, player):
            raise Refused(Reason.ILLEGAL, Why.NOT_WELCOME)
        hooks.may_sit.send(None, table=room, player=player)
    return room


def _require_all_may_meet_strangers(room: Summary, host: int | None) -> None:
    for player in User.objects.filter(seats__match=room.id):
        try:
            hooks.seeking_strangers.send(None, player=player)
        except Refused:
            if player.pk == host:
                raise
            # The reason is between that player and the operator.
            raise Refused(Reason.ILLEGAL, Why.SOMEBODY_IS_BARRED) from None


def _joining(
    player: User,
    guest_name: str,
    *,
    is_new_name: bool = True,
    former_seat: Seat | None = None,
    adds_seat_at: int | None = None,
) -> Step:
    """Makes the step that seats the player. Only a name that they have just chosen is checked against the others'."""
    if former_seat and guest_name in ("", former_seat.guest_name):
        guest_name, is_new_name = former_seat.guest_name, False
    has_no_choice = bool(player.guest_name_for(""))
    step = partial(
        sitting.join,
        person=store.person_of(player),
        guest_name=player.guest_name_for(guest_name),
        could_pass_for=names.could_pass_for if is_new_name and not has_no_choice else lambda name, other: False,
        adds_seat_at=adds_seat_at,
    )
    if former_seat and former_seat.is_program:
        return partial(sitting.join_as_program, player=player.pk, join=step)
    return step


def _require_room_for_another(player: User, besides: str = "") -> None:
    if unfinished_seats(player.pk).exclude(match__code=besides).count() >= MAX_UNFINISHED:
        raise Refused(Reason.TOO_MANY, Why.MANY_MATCHES, count=MAX_UNFINISHED)
