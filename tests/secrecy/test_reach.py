"""A template can follow any attribute of what it is given, so nothing that it is given may lead to a secret."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from functools import cached_property, partial
from random import Random

import pytest
from django.apps import apps
from django.db import models

from games import hooks, seating, store
from games.match import events
from games.match.change import Change
from games.match.secrecy import Secrets
from games.match.steps import turns
from games.match.table import Table
from games.models import Match, SeatRow, SecretModel
from games.rules import Card, FaceDown, Round, SeatView
from games.scheduling.bot_runner import ask_bot
from tests import tables
from tests.positions import face_down_from
from tests.secrecy.world import play, play_to_a_choice

SECRET_TYPES = (Table, Change, Secrets, Round, SeatView, SecretModel, Random)


def related_models(model):
    """Yields each attribute of a model's rows that gives other rows, with their model."""
    for field in model._meta.get_fields(include_hidden=True):
        if field.is_relation:
            name = field.get_accessor_name() if isinstance(field, models.ForeignObjectRel) else field.name
            if name and hasattr(model, name):
                yield name, field.related_model


def test_no_row_leads_to_a_secret_row():
    # Any longer path would have such a step in it.
    steps = {
        f"{model.__name__}.{name}": related
        for model in apps.get_models()
        if not issubclass(model, SecretModel)
        for name, related in related_models(model)
    }
    assert (steps["User.seats"], steps["SeatRow.match"]) == (SeatRow, Match)
    # A generic relation has no model of its own, and could lead to any.
    assert [step for step, related in steps.items() if not related or issubclass(related, SecretModel)] == []


def attributes(value):
    """Yields the names and values of an object's items, fields and properties."""
    if isinstance(value, Mapping):
        yield from value.items()
    elif isinstance(value, tuple | list | set | frozenset):
        yield from enumerate(value)
    if type(value).__module__.startswith(("games", "accounts")) and (is_dataclass(value) or hasattr(value, "_fields")):
        members = {name: getattr(type(value), name) for name in dir(type(value))}
        properties = [name for name, member in members.items() if isinstance(member, property | cached_property)]
        for name in [*getattr(value, "__dict__", ()), *properties]:
            with suppress(ValueError):  # A round in play has no winner, for one.
                yield name, getattr(value, name)


def reachable(start):
    """Gives all that can be reached from a value, by the path to it. The rules' own cards say nothing of a deal."""
    found, seen, waiting = {}, set(), [("it", start)]
    while waiting:
        path, value = waiting.pop(0)
        if id(value) not in seen and path.count(".") < 7:
            seen.add(id(value))
            found[path] = value
            if not isinstance(value, Card):
                waiting += [(f"{path}.{name}", part) for name, part in attributes(value)]
    return found


def secrets_in(value, whole, own=None):
    """Lists the paths from a value to a secret of this match, but for what the seat `own` has seen."""
    seats = [seat for seat in whole.public.rules.seats if whole.hands and seat != own and not whole.play.is_over]
    hands = [set(map(str, hand)) for seat in seats for hand in (whole.hands[seat], whole.play.hand(seat)) if hand]
    face_down = {str(whole.moves[index]) for index in face_down_from(whole.play, own)} if seats else set()

    def is_secret(part):
        if isinstance(part, tuple | list | set | frozenset) and all(isinstance(each, str | Card) for each in part):
            return set(map(str, part)) in hands
        if isinstance(part, FaceDown | str) and str(part) in face_down:
            return True
        return isinstance(part, SECRET_TYPES) or part in (whole.secrets.secret, whole.secrets.salt)

    return [path for path, part in reachable(value).items() if is_secret(part)]


@pytest.fixture(params=["classic", "ristiseiska_given", "pai_qi"])
def code(request, ana, ben):
    code = tables.casual(ana, ben, **tables.game(request.param, target=None, rounds=3))
    play(code)
    tables.deal_next(code)
    play_to_a_choice(code)
    return code


def test_the_search_finds_the_secrets_in_a_whole_table(code):
    whole = tables.load(code).whole
    assert {"it", "it.secrets", "it.secrets.salt", "it.hands.0", "it.play"} <= set(secrets_in(whole, whole))
    assert len(secrets_in(whole.moves, whole)) == len(face_down_from(whole.play, None))


def test_nothing_that_the_store_gives_leads_to_a_secret(code, ana):
    summary = store.summary_of(code, ana.pk)
    given = {
        "summary_of": summary,
        "summary_by_id": store.summary_by_id(summary.id),
        "summaries": store.summaries(Match.objects.all()),
        "seated": store.seated(SeatRow.objects.all()),
        "look_at": store.look_at(code, None),
        "change": store.change(code, partial(turns.call_last_round, player=ana.pk)),
        "an empty change": store.change(code, lambda change: change),
        "meet_deadline": store.meet_deadline(code, ask_bot),
    }
    whole = tables.load(code).whole
    assert secrets_in(given, whole) == []
    assert secrets_in(store.look_at(code, ana.pk), whole, own=0) == []
    assert [each.number for each in store.scored_rounds([summary], ana.pk)[summary.id]] == [1]


def test_nothing_that_a_receiver_is_given_leads_to_a_secret(ana, ben):
    def hear(sender, signal, **given):
        if sender not in heard:
            heard[sender] = secrets_in(given, tables.load(given["table"].code).whole)

    heard = {}
    hooks.match_event.connect(hear)
    try:
        room = tables.room(ana, ben)
        seating.remove(code=room, player=ana.pk, position=1, version=store.version_of(room))
        seating.leave(code=tables.ranked(ben), player=ben.pk)
        code = tables.practice(ana)
        tables.play_turn(code)
        tables.play_turn(code)
        store.change(code, partial(turns.undo, player=ana.pk, version=store.version_of(code)))
        tables.play_round(code)
    finally:
        hooks.match_event.disconnect(hear)
    assert heard == {event: [] for event in events.Event.__subclasses__()}
