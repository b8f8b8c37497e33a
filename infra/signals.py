"""Asks a question through one of Django's signals, and collects the receivers' answers."""

from typing import Any

from django.dispatch import Signal


def answers(signal: Signal, **arguments: object) -> list[Any]:
    """Lists what the receivers return, leaving out anything empty or false."""
    return [answer for _, answer in signal.send(None, **arguments) if answer]


def gathered(signal: Signal, **arguments: object) -> list[Any]:
    """Joins the collections that the receivers return into one list."""
    return [item for answer in answers(signal, **arguments) for item in answer]
