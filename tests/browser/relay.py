"""Carries news for personal sockets from the tests' process to the server's, as Redis would between two servers.

A table's views are left out, because a page would then draw every move of each round that a test plays for it.
"""

import json
from unittest import mock

from django.http import HttpResponse

from harness.visitor import Visitor
from infra.realtime.broadcast import broadcast

PATH = "/relayed-news"


def sending_to(url):
    def send(group, news):
        Visitor(url).session.post(url + PATH, json=[group, news], timeout=60).raise_for_status()

    return mock.patch("games.live.broadcast", send)


def middleware(get_response):
    def respond(request):
        if request.path != PATH:
            return get_response(request)
        broadcast(*json.loads(request.body))
        return HttpResponse()

    return respond
