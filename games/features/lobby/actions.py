"""Opening tables, and coming and going."""

from contextlib import suppress
from datetime import date
from functools import partial

from django.db import transaction

from accounts import names
from accounts.models import Sanction, User
from games import store
from games.features.lobby.queries import latest_rematch_of, match_before, unfinished_seats, was_removed_from_club
from games.match.change import Step
from games.match.formats import CASUAL, Format
from games.match.public import PublicTable, Summary
from games.match.steps import choosing, rematches, seating
from games.match.terms import Level, Phase
from games.models import Match
from games.rules import CLASSIC, Game, Reason, Refused, Round, Rules, Why

MAX_UNFINISHED = 50
MAX_OPEN_TABLES = 10


@transaction.atomic
def start_alone(
    format_: Format,
    *,
    player: User,
    level: Level,
    game: Game = Game.CLASSIC,
    rules: Rules = CLASSIC,
    position: int = 0,
    set_cards: Round | None = None,
    taken_from: int | None = None,
    day: date | None = None,
) -> str:
    lock(player)
    _require_room_for_another(player)
    step = partial(seating.deal_in, people={position: store.person_of(player)}, set_cards=set_cards)
    rules = set_cards.rules if set_cards else rules
    return store.create(format_, step, level=level, game=game, rules=rules, taken_from=taken_from, day=day)


@transaction.atomic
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
) -> str:
    lock(player)
    _require_room_for_another(player)
    if listed:
        require_unbarred(player)
    if player.seats.filter(is_host=True, match__phase=Phase.WAITING).count() >= MAX_OPEN_TABLES:
        raise Refused(Reason.TOO_MANY, Why.MANY_TABLES, count=MAX_OPEN_TABLES)
    withdraw_from_rematches(player.pk)
    step = _joining(player, guest_name)
    return store.create(format_, step, level=level, game=game, rules=rules, clock=clock, listed=listed)


@transaction.atomic
def join(
    *, code: str, player: User, guest_name: str = "", may_add_seat: bool = False, is_new_name: bool = True
) -> None:
    lock(player)
    _require_room_for_another(player, besides=code)
    _require_welcome(room := store.summary_of(code, player.pk), player)
    earlier = match_before(room) if room.phase is Phase.WAITING else None
    if earlier and earlier.seat_of(player.pk) and room.free_seats:
        store.change(code, _accepting(earlier.code, player, may_add_seat, guest_name)[1])
    else:
        kept = len(room.still_invited(earlier)) if earlier else 0
        store.change(code, _joining(player, guest_name, is_new_name, adds_seat_at=kept if may_add_seat else None))
    withdraw_from_rematches(player.pk, besides=code)


@transaction.atomic
def join_as_program(*, code: str, player: User, guest_name: str = "") -> None:
    """It takes a free seat, but never adds one."""
    lock(player)
    _require_room_for_another(player, besides=code)
    _require_welcome(store.summary_of(code, player.pk), player)
    store.change(code, partial(seating.join_as_program, player=player.pk, join=_joining(player, guest_name)))


def choose_game(
    *,
    code: str,
    player: int | None,
    game: Game,
    rules: Rules,
    keep_seats: bool = False,
    clock: int | None = None,
    level: Level | None = None,
) -> PublicTable:
    """Makes the host's changes to a waiting room, and returns the table as it then is."""
    step = partial(
        choosing.choose_game, player=player, game=game, rules=rules, keep_seats=keep_seats, clock=clock, level=level
    )
    return store.change(code, step).table.public


def remember_game(*, player: int, game: Game, rules: Rules) -> None:
    User.objects.filter(pk=player).update(last_game={"game": game, "rules": rules.as_json()})


def start(*, code: str, player: int | None, with_bots: bool = True) -> None:
    store.change(code, partial(seating.start, player=player, with_bots=with_bots))


def remove(*, code: str, player: int | None, position: int, version: int) -> None:
    store.change(code, partial(seating.remove, player=player, position=position, version=version))


def leave(*, code: str, player: int | None) -> PublicTable | None:
    """Returns the table as they left it, unless they had no seat to give up."""
    change = store.change(code, partial(seating.leave, player=player))
    return None if change.is_empty else change.table.public


def keep_seat(*, code: str, player: int) -> None:
    """The player still has the waiting room open."""
    if store.note_seen(code, player):
        store.change(code, partial(seating.step_in, player=player))


@transaction.atomic
def ask_for_rematch(*, code: str, player: User | None, may_add_seat: bool = False) -> str:
    """The first to ask opens a casual table, and the rest join it. It starts when all of them have."""
    if not player:
        raise Refused(Reason.NOT_SEATED, Why.NO_SEAT)
    lock(player)
    earlier = Match.objects.select_for_update().get(code=code)  # So that two who ask at once meet at one table.
    if was_removed_from_club(earlier.pk, player):
        raise Refused(Reason.ILLEGAL, Why.NOT_WELCOME)
    if own := earlier.rematches.filter(pk__in=unfinished_seats(player).values("match")).first():
        return own.code
    room = earlier.rematches.select_for_update().filter(phase=Phase.WAITING).first()
    if room and player.pk not in room.removed and _is_blocked_at(room.pk, player):
        return store.change(room.code, partial(seating.send_away, player=player.pk)).table.code
    if room and player.pk in room.removed:
        return room.code  # Where they are told so, and may watch.
    if not room:
        store.change(code, rematches.close)
    old, step = _accepting(code, player, may_add_seat)
    _require_room_for_another(player)
    if room:
        rematch = store.change(room.code, step).table.code
    else:
        rematch = store.create(
            CASUAL, step, level=old.level, game=old.game, rules=old.agreed_rules, clock=old.clock, rematch_of=old.id
        )
        for blocked in player.blocks.filter(blocked__seats__match=old.id).values_list("blocked", flat=True):
            store.change(rematch, partial(seating.send_away, player=blocked))  # Or it would wait for them.
    withdraw_from_rematches(player.pk, besides=rematch)
    return rematch


def ask_to_be_dealt_in(*, code: str, viewer: int | None) -> str:
    """A spectator would like to play in the next rematch. Gives the match that they should watch meanwhile."""
    if store.summary_of(code, viewer).format.takes_newcomers:
        while (later := latest_rematch_of(code)) and later.phase != Phase.WAITING:
            code = later.code
    store.change(code, rematches.expect_newcomer)
    return code


def _accepting(code: str, player: User, may_add_seat: bool, guest_name: str = "") -> tuple[PublicTable, Step]:
    """Notes at a finished match that the player wants a rematch. Gives that match, and the step that seats them."""
    asked = store.change(code, partial(rematches.want, player=player.pk, wants=True))
    old, own = asked.table.public, asked.own_seat(player.pk)
    is_new_name = guest_name not in ("", own.guest_name)
    joining = _joining(player, guest_name or own.guest_name, is_new_name, adds_seat_at=0 if may_add_seat else None)
    if own.is_program:
        joining = partial(seating.join_as_program, player=player.pk, join=joining)
    return old, partial(rematches.accept, join=joining, of=old, may_wait=may_add_seat)


def stop_waiting_for(player: User) -> None:
    """They are being deleted, and may be the last whom a rematch waits for."""
    rooms = store.summaries(Match.objects.filter(phase=Phase.WAITING, rematch_of__seats__player=player))

    def start_if_complete() -> None:
        for room in rooms:
            if earlier := match_before(room):
                with suppress(Match.DoesNotExist):
                    store.change(room.code, partial(rematches.start_if_complete, of=earlier))

    transaction.on_commit(start_if_complete, robust=True)


def withdraw_from_rematches(*players: int | None, besides: str = "") -> None:
    """Whoever has gone to play elsewhere must not be dealt into a rematch that they once asked for."""

    def withdraw() -> None:
        rooms = Match.objects.filter(seats__player__in=players, phase=Phase.WAITING, rematch_of__isnull=False)
        for code, player in rooms.exclude(code=besides).values_list("code", "seats__player"):
            with suppress(Match.DoesNotExist):
                store.change(code, partial(seating.leave_room, player=player))

    # After the commit, so that no two unrelated matches are ever locked together.
    transaction.on_commit(withdraw, robust=True)


def lock(player: User) -> None:
    """So that a burst of one player's requests take turns. It must be taken before any match's lock."""
    User.objects.select_for_update(no_key=True).filter(pk=player.pk).first()


def require_unbarred(player: User) -> None:
    if bar := player.sanction(Sanction.Kind.BAR):
        raise Refused(Reason.NOT_SEATED, Why.BARRED, told=bar.as_told)


def _require_welcome(room: Summary, player: User) -> None:
    if room.phase is Phase.WAITING and not room.seat_of(player.pk):
        if room.listed:
            require_unbarred(player)
        if _is_blocked_at(room.id, player) or was_removed_from_club(room.id, player):
            raise Refused(Reason.ILLEGAL, Why.NOT_WELCOME)


def _is_blocked_at(match: int, player: User) -> bool:
    return player.blocked_by.filter(blocker__seats__match=match, blocker__seats__is_host=True).exists()


def _joining(player: User, guest_name: str, is_new_name: bool = True, adds_seat_at: int | None = None) -> Step:
    person, guest_name = store.person_of(player), player.guest_name_for(guest_name)
    is_chosen = is_new_name and not player.guest_name_for("")  # A guest who has been renamed can choose no other.
    could_pass_for = names.could_pass_for if is_chosen else lambda name, other: False
    return partial(
        seating.join, person=person, guest_name=guest_name, could_pass_for=could_pass_for, adds_seat_at=adds_seat_at
    )


def _require_room_for_another(player: User, besides: str = "") -> None:
    if unfinished_seats(player).exclude(match__code=besides).count() >= MAX_UNFINISHED:
        raise Refused(Reason.TOO_MANY, Why.MANY_MATCHES, count=MAX_UNFINISHED)
