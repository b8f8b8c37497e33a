"""Lets features act on what happens in a match, in the same transaction, without the store knowing of them."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from games.match.change import Change
from games.match.events import Event
from games.match.public import PublicTable

E = TypeVar("E", bound=Event)
Subscriber = Callable[[E, PublicTable], None]

_subscribers: dict[type[Event], list[Subscriber[Any]]] = defaultdict(list)


def on(kind: type[E]) -> Callable[[Subscriber[E]], Subscriber[E]]:
    """The function is given each such event, and the table after the whole change. If it raises, nothing is saved."""

    def subscribe(subscriber: Subscriber[E]) -> Subscriber[E]:
        _subscribers[kind].append(subscriber)
        return subscriber

    return subscribe


def tell(change: Change) -> bool:
    """Says whether anyone listened."""
    calls = [(subscriber, event) for event in change.events for subscriber in _subscribers[type(event)]]
    for subscriber, event in calls:
        subscriber(event, change.table.public)
    return bool(calls)
