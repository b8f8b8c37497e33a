"""Asks a question through one of Django's signals, and collects the receivers' answers."""

from typing import Any

from django.dispatch import Signal


def answers(signal: Signal, **arguments: object) -> list[Any]:
    """Lists what the receivers return, leaving out anything empty or false."""
    return [answer for answer in replies(signal, **arguments) if answer]


def gathered(signal: Signal, **arguments: object) -> list[Any]:
    """Joins the collections that the receivers return into one list."""
    return [item for answer in answers(signal, **arguments) for item in answer]


def replies(signal: Signal, **arguments: object) -> list[Any]:
    """Lists all that the receivers return without looking at it, which would run a queryset."""
    return [reply for _, reply in signal.send(None, **arguments)]
