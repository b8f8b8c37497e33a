"""One site on which every feature has data, and every format a match in every state."""

import sqlite3
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from itertools import islice
from random import Random
from unittest import mock

from django.conf import settings
from django.contrib.auth.models import Group
from django.core.cache import caches
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.players import GUEST
from games import calls, live, rules, seating, store
from games.features.chat import actions as chat
from games.features.clubs import actions as clubs
from games.features.clubs import membership
from games.features.clubs.nights import actions as nights
from games.features.daily import actions as daily
from games.features.daily.formats import DAILY
from games.features.drills.actions import make_drills
from games.features.friends import actions as friends
from games.features.handover import actions as handover
from games.features.lesson.models import DeclinedLesson
from games.features.moderation import actions as moderation
from games.features.moderation.models import BannedWord, Sanction
from games.features.operating.models import Notice, StatusEvent
from games.features.push import actions as push
from games.features.push import keys
from games.features.ranked import actions as queue
from games.features.rematches import actions as rematches
from games.features.reviews.actions import work_on_report
from games.match.formats import CASUAL, FORMATS, PRACTICE
from games.match.steps import progress, sitting
from games.match.terms import SLOW_CLOCK, Level, MadeBy
from games.models import Heartbeat, Match, SeatRow
from games.rules.deal import digest
from games.store import cache as store_cache
from infra.days import A_DAY, today
from tests import tables
from tests.daily import tries
from tests.match.tables import must_part_with_a_card
from tests.positions import face_down_from, has_a_choice
from tests.tour import travels

NOW = "2030-01-10 12:00 +0000"
STATES = ("abandoned", "second round", "first round")
# The first four sit at most tables. Eve and Cai have finished today's deal, and Ana and Ben are in the middle of it.
ACCOUNTS = ("ana", "ben", "cai", "dee", "eve", "newcomer", "leaver", "neighbour", "member", "removed member")
WHISPER, ENDPOINT = "Only for this table", "http://127.0.0.1:1/only-for-the-site"
HANDOVER_KEY = "ab" * 12
HAVE_FINISHED_TODAY = ("cai", "eve")
GIVING, DISCARDING = tables.game("ristiseiska_given"), tables.game("pai_qi")
# The tables that have face-down cards. A format's other tables play the classic game.
FACE_DOWN = {
    "practice, first round": GIVING,
    "practice, second round": DISCARDING,
    "practice, abandoned": DISCARDING,
    "casual, first round": DISCARDING,
    "casual, second round": GIVING,
    "casual, abandoned": GIVING,
    "drop_in, first round": tables.game("cinquillo", players=8, passing="given", tunnel=True),
    "slow": GIVING,
    "slow, with discards": DISCARDING,
}


@dataclass
class World:
    people: dict = field(default_factory=dict)  # By name.
    sessions: dict = field(default_factory=dict)  # By the person's name.
    tables: dict = field(default_factory=dict)  # Codes, by description.
    todays: list = field(default_factory=list)  # The codes of the tables that have today's cards.
    topics: set = field(default_factory=set)  # Each that any feature has published.
    saved: sqlite3.Connection | None = None


def snapshot():
    connection.connection.backup(saved := sqlite3.connect(":memory:"))
    return saved


def return_to(saved):
    connection.ensure_connection()
    saved.backup(connection.connection)
    empty_caches()


def empty_caches():
    for cache in (*caches.all(), store_cache):
        cache.clear()


@contextmanager
def same_luck(seed):
    """Makes every code, key, token and secret that is drawn inside it the same on each run."""
    with mock.patch("random._urandom", Random(seed).randbytes):
        yield


def own_deals(name):
    """Keeps a table's cards and play the same, whatever else is added to the world."""
    return tables.known_deals(digest(name))


def think_here(job, *arguments):
    """Does the judge's job in this process, which saves starting others."""
    future = Future()
    future.set_result(job(*arguments))
    return future


def build():
    world = World()
    with same_luck("world"), mock.patch.object(live, "publish", world.topics.add):
        add_people(world)
        add_matches(world)
        add_rooms(world)
        add_todays_deal(world)
        add_tour(world)
        add_club(world)
        add_company(world)
        add_reviews(world)
        add_moderation(world)
        add_odds_and_ends(world)
        sign_in(world)
        add_pushes(world)
    world.saved = snapshot()
    return world


# Playing


def played_on(change, rng, until=lambda table: False):
    """Plays at random to the end of the round, or until the test is met."""
    while (seat := change.table.to_move) and not until(change.whole):
        move = rng.choice(change.whole.seat_view(seat.position).legal)
        made_by = MadeBy.BOT if seat.is_played_by_bot else MadeBy.PLAYER
        change = progress.take_turn(change, seat.position, move, made_by)
    return change


def play(code):
    store.change(code, lambda change: played_on(change, Random(change.whole.secrets.salt)))


def play_to_a_choice(code, *, by_bot=False):
    """If the rules allow, a person's choice is of a face-down card, and each seat has already been denied one."""

    def is_there(table):
        round_ = table.play
        if not (len(round_.moves) >= 6 and has_a_choice(round_) and table.public.to_move.is_played_by_bot == by_bot):
            return False
        if by_bot or not round_.rules.has_face_down_moves:
            return True
        return must_part_with_a_card(table) and all(face_down_from(round_, seat) for seat in round_.rules.seats)

    def step(change):
        rng = Random(change.whole.secrets.salt)
        tries = (played_on(change, rng, is_there) for _ in range(100))
        # The later in a round, the fewer cards can be swapped without making a pass or a discard illegal.
        found = islice(
            (each for each in tries if each.table.to_move), 5 if change.table.rules.has_face_down_moves else 1
        )
        return min(found, key=lambda each: len(each.whole.moves))

    store.change(code, step)


def bring_to(state, code, players):
    """By the second round one player has left. A match that has no second round is played to its end."""
    if state == "second round":
        play(code)
        if tables.phase(code) == "finished":
            return
        tables.deal_next(code)
    for player in {"first round": [], "second round": players[1:2], "abandoned": players[1:]}[state]:
        seating.leave(code=code, player=player.pk)
    play_to_a_choice(code)
    if state == "abandoned":
        seating.leave(code=code, player=players[0].pk)
    assert tables.phase(code) == ("abandoned" if state == "abandoned" else "playing")


def open_match(format_, players, **chosen):
    """Opens a match from its format alone, so that a new format needs nothing here."""
    people = dict(enumerate(map(store.person_of, players)))
    set_cards = rules.Round(rules.deal_from(tables.SECRET)) if format_.is_single_round else None
    step = partial(sitting.deal_in, people=people, set_cards=set_cards)
    return store.create(format_, step, level=Level.MEDIUM, clock=0 if format_.is_solo else 30, listed=True, **chosen)


# The features


def add_people(world):
    world.people = {name: User.objects.create_user(name) for name in ACCOUNTS}
    world.people |= {name: User.objects.create_guest() for name in ("guest", "club's guest")}
    world.people["staff"] = User.objects.create_superuser("staff")


def add_matches(world):
    ana, ben, cai, dee, leaver, neighbour = map(world.people.get, ("ana", "ben", "cai", "dee", "leaver", "neighbour"))
    # Nobody may be in two rated matches at once.
    rated = {"abandoned": [ana, ben, cai, dee], "second round": [ana, ben, cai], "first round": [ben, dee]}
    for format_ in FORMATS.values():
        for days_ago, state in enumerate(STATES, 1):
            players = [ana] if format_.is_solo else rated[state] if format_.is_rated else [ana, ben, cai, dee]
            name = f"{format_.name}, {state}"
            if format_ is DAILY:
                code = daily.start(player=ana, when=today() - days_ago * A_DAY)
            else:
                with own_deals(name):
                    code = open_match(format_, players, **FACE_DOWN.get(name, {}))
            bring_to(state, code, players)
            world.tables[name] = code

    for name, format_, players, house_rules in [
        ("shichi_narabe", CASUAL, [ana, ben, cai, dee, leaver], {"players": 5, "play_again": True, "ace_high": True}),
        ("ristiseiska", PRACTICE, [ana], {"players": 3, "opening": "any"}),
    ]:
        world.tables[name] = open_match(format_, players, **tables.game(name, **house_rules))
        bring_to("second round", world.tables[name], players)
    seating.leave(code=world.tables["shichi_narabe"], player=leaver.pk)
    for player in (neighbour, world.people["guest"]):
        open_match(PRACTICE, [player])


def add_rooms(world):
    ana, ben, eve = map(world.people.get, ("ana", "ben", "eve"))
    world.tables["room"] = seating.open_table(player=eve, level=Level.EASY, listed=True)
    seating.join(code=world.tables["room"], player=world.people["dee"])
    world.tables["finished"] = open_match(CASUAL, [ana, ben], rules=rules.CLASSIC.lasting(rounds=1))
    play(world.tables["finished"])


def add_todays_deal(world):
    def begin(name):
        world.tables[f"today, {name}"] = code = daily.start(player=world.people[name], when=today())
        world.todays.append(code)
        return code

    bring_to("first round", begin("ana"), [])
    bring_to("second round", begin("ben"), [])
    tries.play(begin("cai"), tries.as_hard)
    tries.play(begin("eve"), tries.most_generous)
    daily.find_par(when=today())
    client = Client()
    client.force_login(world.people["eve"])
    copy = client.post(f"/tables/{world.tables['today, eve']}/rounds/1/play-on/").url.split("/")[2]
    play_to_a_choice(copy)
    world.tables["today, played on from a review"] = copy
    world.todays.append(copy)


def add_tour(world):
    ana = world.people["ana"]
    world.tables["tour, won"] = travels.finish(travels.begin(ana), 100, 110, 120)
    world.tables["tour, against the cast"] = travels.begin(ana, 2)
    play_to_a_choice(world.tables["tour, against the cast"])


def add_club(world):
    ana, ben, guest = map(world.people.get, ("ana", "ben", "club's guest"))
    chosen = rules.Chosen(rules.Game.CLASSIC, rules.CLASSIC)
    club = clubs.found(player=ana, name="Thursday Sevens", chosen=chosen)
    for name in ("ben", "member", "removed member", "club's guest"):
        clubs.join(club=club, player=world.people[name])
    membership.remove(member=club.members.get(player=world.people["removed member"]), player=ana)

    def start_night(rounds):
        game = chosen._replace(rules=chosen.rules.lasting(rounds=rounds))
        night = nights.open_night(club=club, player=ana, chosen=game, games=3, clock=30)
        for player in (ana, ben, guest):
            nights.join(night=night, player=player)
        with mock.patch.object(nights, "Random", partial(Random, 0)):
            nights.start_next(night=night, player=ana)
        return night.tables.get().match.code

    play(start_night(rounds=1))  # This night is left between games.
    world.tables["night"] = start_night(rounds=2)
    play_to_a_choice(world.tables["night"])
    world.tables["club's room"] = clubs.play(club=club, player=ben)
    clubs.replace_link(club=club, player=ana)
    membership.make_key(member=club.members.get(player=guest), player=ana)
    # Last, because a player who sits down anywhere else leaves their rematch.
    world.tables["rematch"] = rematches.ask(code=world.tables["finished"], player=ana)


def add_company(world):
    ana, ben, eve, guest = map(world.people.get, ("ana", "ben", "eve", "guest"))
    for one, other in [(ana, ben), (ben, ana), (ana, eve), (eve, ana), (world.people["cai"], ana)]:
        friends.befriend(player=one, other=other)
    friends.invite(code=world.tables["room"], player=eve, invitee=ana)
    for name, state in [("slow", "second round"), ("slow, with discards", "first round")]:
        with own_deals(name):
            world.tables[name] = seating.start_together(
                CASUAL, players=dict(enumerate([ana, eve])), level=Level.MEDIUM, clock=SLOW_CLOCK, **FACE_DOWN[name]
            )
        bring_to(state, world.tables[name], [])
    chat.say(code=world.tables["slow"], player_id=eve.pk, text=WHISPER)
    match = Match.objects.get(code=world.tables["slow"])
    moderation.report(reporter=ana, accused=eve, name="eve", about="abuse", note="", match=match.pk)
    with mock.patch.object(handover.secrets, "token_hex", return_value=HANDOVER_KEY):
        handover.make_key(guest=guest)


def add_pushes(world):
    """The endpoint is one to which the site would refuse to send."""
    keys.public_key()
    browser = {"endpoint": ENDPOINT, "p256dh": "point", "auth": "secret", "language": "en"}
    push.subscribe(player=world.people["ana"], session_key=world.sessions["ana"], **browser)


def add_reviews(world):
    for table, name in [("finished", "ana"), ("today, eve", "eve")]:
        seat = SeatRow.objects.get(match__code=world.tables[table], player=world.people[name])
        for _ in range(seat.rounds + 1):
            work_on_report(seat_id=seat.pk)
        make_drills(seat_id=seat.pk)


def add_moderation(world):
    ana, cai, dee = map(world.people.get, ("ana", "cai", "dee"))
    match = Match.objects.get(code=world.tables["ranked, second round"])
    moderation.report(reporter=ana, accused=cai, name="cai", about="cheating", note="Too lucky", match=match.pk)
    moderation.block(blocker=cai, blocked=dee, name="dee")
    moderation.impose(Sanction(player=dee, kind=Sanction.Kind.UNLIST, reason="Rude", made_by=world.people["staff"]))
    BannedWord.objects.create(word="rude")


def add_odds_and_ends(world):
    ana, eve = world.people["ana"], world.people["eve"]
    queue.join(player=eve, wait_for_people=True)
    calls.dismiss(player_id=ana.pk, key=calls.calls_for(ana.pk)[-1].key)
    DeclinedLesson.objects.create(player=eve)
    Notice.objects.create(text="Back at one.", until=timezone.now() + timedelta(hours=1))
    Group.objects.create(name="Moderators")
    StatusEvent.objects.create(kind=StatusEvent.Kind.BACKUP)
    Heartbeat.objects.update_or_create(pk=1, defaults={"up_since": timezone.now() - A_DAY})


def sign_in(world):
    for name, person in world.people.items():
        client = Client()
        if person.is_guest:
            session = client.session
            session[GUEST] = person.pk
            session.save()
        else:
            client.force_login(person)
        client.get("/privacy/")  # A day's first visit renews the session.
        world.sessions[name] = client.cookies[settings.SESSION_COOKIE_NAME].value
