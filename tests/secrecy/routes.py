"""Every request that the site answers, found from its URL table, and a browser that makes them."""

import re
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple
from urllib.parse import urlencode

from asgiref.sync import async_to_sync
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.test import Client
from django.urls import get_resolver
from django.utils.regex_helper import normalize

from accounts.forms import OptionsForm
from accounts.models import User
from games.features.clubs.models import Club, Entry, Member, Night
from games.features.drills.models import Drill
from games.models import Match, SecretModel
from games.models.hidden import RoundRow
from infra.days import A_DAY, today
from tests.secrecy.world import HANDOVER_KEY, empty_caches, return_to, same_luck
from tests.tables import load

SECRET_MODELS = [model for model in apps.get_models() if issubclass(model, SecretModel)]
SECRET_TABLES = re.compile("|".join(rf"\b{model._meta.db_table}\b" for model in SECRET_MODELS))
WRITING = re.compile(r"\s*(INSERT|UPDATE|DELETE)", re.IGNORECASE)


class Route(NamedTuple):
    regex: str
    name: str | None
    view: object


class Request(NamedTuple):
    route: Route
    method: str
    path: str
    fields: dict

    def __str__(self):
        return f"{self.method} {self.path}"


class Answer(NamedTuple):
    status: int
    headers: bytes
    cookies: str
    body: bytes


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        regex = prefix + each.pattern.regex.pattern.removeprefix("^")
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, regex)
        else:
            yield Route(regex, each.name, each.callback)


def parameters(codes):
    """Gives the values to try for each parameter, which is known by its name and the word before it in the path."""

    def column(rows, name):
        return list(rows.order_by("pk").values_list(name, flat=True))

    return {
        "tables/code": codes,
        "rounds/number": [1, 2],
        "daily/day": [today(), today() - A_DAY],
        "tour/number": [1, 2, 3],
        "opponents/name": ["pip"],
        "drills/key": column(Drill.objects, "key"),
        "clubs/code": column(Club.objects, "code"),
        "members/number": column(Member.objects, "pk"),
        "nights/code": column(Night.objects, "code"),
        "places/code": column(Member.objects.exclude(key=""), "key"),
        "players/name": ["ana", "eve"],
        "carry-on/key": [HANDOVER_KEY],
        "nuisances/name": ["ana"],
        "how-to-play/game": ["fan_tan"],
        "words/language": ["en"],
        "confirm-email/key": ["wrong"],
        "key/uidb36": ["1"],
        "key/key": ["wrong"],
        "admin/app_label": ["games"],
        "user/id": column(User.objects, "pk")[:1],
        "admin/url": ["games/match"],
        "r/content_type_id": [0],
        "r/object_id": [0],
    }


def paths(route, known):
    """Fills in a route in every way. An admin's route is filled with its model's first row, or each match."""
    for form, names in normalize(route.regex):
        values = []
        for name in names:
            words = [part for part in form.partition(f"%({name})s")[0].split("/") if part and "%" not in part]
            key = "/".join([*words[-1:], name])
            if admin := getattr(route.view, "model_admin", None):
                shows_a_match = route.name == "games_match_change"
                rows = admin.model.objects.order_by("pk").values_list("pk", flat=True)
                values.append(rows.filter(code__in=known["tables/code"]) if shows_a_match else rows[:1])
            else:
                assert key in known, f"Give `parameters` the values of {key}, for {route.regex}"
                values.append(known[key])
        for chosen in product(*values):
            path = form % dict(zip(names, chosen, strict=True))
            assert re.match(route.regex, path), f"{path} does not fit {route.regex}"
            yield f"/{path}"


def requests(codes):
    """Lists a GET and a POST of every route, with the tables' routes filled in for these tables."""
    known, found = parameters(codes), []
    # By route, the queries that make it show something else.
    queries = {"table": ["?parts=yes"], "profile": ["?statistics"], "find_table": [f"?code={codes[0]}"]}
    queries["find_player"] = ["?name=ben"]
    with_two_rounds = RoundRow.objects.filter(number=2).values_list("match__code", flat=True)
    not_dealt = tuple(f"/tables/{code}/rounds/2/" for code in set(codes) - set(with_two_rounds))
    for route in routes():
        for path in (each for each in paths(route, known) if not each.startswith(not_dealt)):
            found += [Request(route, "GET", path + query, {}) for query in ["", *queries.get(route.name, [])]]
            found.append(Request(route, "POST", path, fields_for(path)))
    return found


def fields_for(path):
    """Gives fields that satisfy every form, so that a POST gets as far as its action."""
    fields = {"name": "Zed", "seat": 1, "turn": 1, "game": "fan_tan", "language": "fi", "answer": "no"}
    match path.split("/")[1:3]:
        case ["tables", code] if match := Match.objects.filter(code=code).first():
            return fields | {"version": match.version}
        case ["clubs", _]:
            return fields | {"organiser": "yes"}
        case ["nights", code]:
            entry = Entry.objects.filter(night__code=code).earliest("pk")
            to_move = load(entry.night.tables.latest("pk").match.code).to_move
            seat = {"number": 1, "position": to_move.position if to_move else 0}
            return fields | seat | {"entry": entry.pk, "games": entry.night.games + 1}
        case ["accounts", "options"]:
            return OptionsForm(instance=User(autoplay=False)).initial
    return fields


@dataclass
class Browser:
    """Makes each request of the same saved site, whatever the requests before it did."""

    session: str | None
    saved: object
    client: Client = field(default_factory=Client)
    has_written: bool = False  # In the latest request.
    has_read_a_secret: bool = False

    def ask(self, request):
        if self.has_written:
            return_to(self.saved)
        empty_caches()  # Or a page could know the cards with no query.
        self.has_written = self.has_read_a_secret = False
        self.client.cookies.clear()
        self.client.cookies.load({settings.SESSION_COOKIE_NAME: self.session} if self.session else {})
        with same_luck("request"), connection.execute_wrapper(self.note):
            if request.method == "GET":
                response = self.client.get(request.path)
            else:
                form = urlencode(request.fields)  # Some views read their fields from the query.
                response = self.client.post(f"{request.path}?{form}", form, "application/x-www-form-urlencoded")
            return Answer(response.status_code, response.serialize_headers(), response.cookies.output(), body(response))

    def ask_each(self, requests):
        """Yields each request with its answer. A method that a route refuses is tried only once."""
        return_to(self.saved)
        refused = set()
        for request in requests:
            if (request.route, request.method) not in refused:
                answer = self.ask(request)
                if answer.status == 405:
                    refused.add((request.route, request.method))
                yield request, answer

    def note(self, execute, sql, *rest):
        self.has_written |= bool(WRITING.match(sql))
        self.has_read_a_secret |= bool(SECRET_TABLES.search(sql))
        return execute(sql, *rest)


def body(response):
    async def download():
        return b"".join([piece async for piece in response])

    return async_to_sync(download)() if getattr(response, "is_async", False) else response.getvalue()
