"""Tells open pages, after the commit, that something has changed. They hear it on their personal socket."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from django.db import transaction

from accounts.sign_ins import player_group
from games import hooks
from games.store.publishing import table_group
from infra.realtime.broadcast import broadcast

EVERYONE = "everyone"


def topic_group(topic: str) -> str:
    return f"topic.{topic}"


def publish(topic: str) -> None:
    """Tells the pages that follow a topic to fetch their parts again.

    Anyone may follow any topic, so the news holds nothing else. A topic is up to 80 letters, digits, dots and dashes.
    """
    _send(topic_group(topic), {"type": "topic_changed", "topic": topic})


def refresh_calls(*player_ids: int | None) -> None:
    """Has these players' pages work out their calls again."""
    _send_to_players(player_ids, {"type": "calls_changed"})


def tell_players(*player_ids: int | None) -> None:
    """Does what `refresh_calls` does, and also tells their pages that follow the topic `me` to fetch their parts."""
    _send_to_players(player_ids, {"type": "player_changed"})


def tell_at_table(code: str, player_ids: Iterable[int], message: Mapping[str, object]) -> None:
    """Sends a message, just as it is, to these players' sockets at one table."""
    _send(table_group(code), {"type": "message", "text": json.dumps(message), "to": list(player_ids)})


def tell_everyone(message: Mapping[str, object]) -> None:
    """Sends a message, just as it is, to every socket of either kind."""
    _send(EVERYONE, {"type": "message", "text": json.dumps(message)})


def _send_to_players(player_ids: Iterable[int | None], news: dict[str, Any]) -> None:
    players = [each for each in player_ids if each]
    for player_id in players:
        _send(player_group(player_id), news)
    if players:
        transaction.on_commit(lambda: hooks.calls_changed.send(None, player_ids=players), robust=True)


def _send(group: str, news: dict[str, Any]) -> None:
    # Robust, because what has been saved must not look refused when only the telling failed.
    transaction.on_commit(lambda: broadcast(group, news), robust=True)
