"""Clubs and nights for the tests, made through the public routes."""

import json

from asgiref.sync import async_to_sync
from django.test import Client

from accounts.models import User
from accounts.players import GUEST
from games.features.clubs.models import Club, Member, Night
from tests.tables import finish_on, play_round


class Person:
    """An account's browser, or a stranger's."""

    def __init__(self, account=None):
        self.client, self.account = Client(), account
        if account:
            self.client.force_login(account)

    @property
    def player(self):
        return self.account or User.objects.get(pk=self.client.session[GUEST])

    def get(self, path):
        return self.client.get(path)

    def post(self, path, **fields):
        return self.client.post(path, fields)

    def is_told(self, path, **fields):
        """The messages on the page that the form leads to."""
        return " ".join(map(str, self.client.post(path, fields, follow=True).context["messages"]))

    def place_in(self, club):
        return Member.objects.get(club__code=code_of(club), player=self.player)

    def page_in(self, club):
        return f"{club}members/{self.place_in(club).pk}/"


def code_of(path):
    return path.split("/")[2]


def founded(founder, name="Thursday Sevens"):
    return founder.post("/clubs/new/", name=name).url


def joined(path, *names):
    """Guests who have joined that club or night."""
    people = [Person() for _ in names]
    for person, name in zip(people, names, strict=True):
        assert person.post(f"{path}join/", name=name).url == path
    return people


def opened(organiser, club, **fields):
    return organiser.post(f"{club}nights/new/", **{"games": 2, "rounds": 1, "clock": 30} | fields).url


def club_at(path):
    return Club.objects.get(code=code_of(path))


def tables_at(night):
    """The codes of those in the latest game."""
    row = Night.objects.get(code=code_of(night))
    return list(row.tables.filter(game=row.started).order_by("number").values_list("match__code", flat=True))


def play_game(organiser, night):
    organiser.post(f"{night}next/")
    for code in tables_at(night):
        play_round(code)


def standings(night):
    return {each["name"]: each for each in Person().get(f"{night}standings.json").json()["standings"]}


def download(person):
    async def gather():
        return b"".join([piece async for piece in response])

    response = person.get("/me/everything.json")
    return json.loads(async_to_sync(gather)())


def sit(club, *people):
    [table] = {person.post(f"{club}play/").url for person in people}
    return table


def play_match(club, people, totals):
    """The totals are for their seats, and then the bots'."""
    table = sit(club, *people)
    people[0].post(f"{table}start/")
    finish_on(code_of(table), *totals)
    return table


def link_for(person, club, organiser):
    page = organiser.client.post(f"{person.page_in(club)}link/", follow=True)
    return page.context["invitation"].path
