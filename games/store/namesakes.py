"""Numbers the people in one list whose names look alike, however they came by them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from accounts import names
from games.match.seat import Seat
from games.words.cast import cast_names
from games.words.language import ENGLISH
from games.words.names import Called

HAS_OWN_NAME = ("name", "named_guest", "named_program")

# A table asks again at each move.
_look_of = lru_cache(maxsize=10_000)(names.look_of)


def number_namesakes(people: Sequence[Called]) -> list[int]:
    """Gives each person's `namesake`, as `Called` explains it, or 0 for somebody whose name is like no other."""
    alike: dict[str | None, list[int]] = defaultdict(list)
    for index, person in enumerate(people):
        if person["code"] == "deleted":
            alike[None].append(index)
        elif person["code"] in HAS_OWN_NAME:
            alike[_look_of(person["name"])].append(index)

    numbers = [0] * len(people)
    for group in alike.values():
        for index in group:
            person = people[index]
            twins = [
                other
                for other in group
                if other != index and names.could_pass_for(person["name"], people[other]["name"])
            ]
            if twins:
                taken = [numbers[other] for other in twins if people[other]["code"] == person["code"]]
                numbers[index] = max(taken, default=0) + 1
    return numbers


def told_apart(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    if all(seat.is_solo for seat in seats):
        numbers = [_number_among_cast(seat, seats) if seat.character else 0 for seat in seats]
    else:
        numbers = number_namesakes([seat.called_alone for seat in seats])
    return tuple(
        seat if seat.namesake == number else replace(seat, namesake=number)
        for seat, number in zip(seats, numbers, strict=True)
    )


def _number_among_cast(seat: Seat, seats: Sequence[Seat]) -> int:
    """Counts a player who has the character's name first, so that it is never the person who gets a number."""
    people = sum(_is_called(it.called_alone["name"], seat.character) for it in seats if it.person)
    same = [it.position for it in seats if it.character == seat.character]
    return people + same.index(seat.position) + 1 if people + len(same) > 1 else 0


@lru_cache(maxsize=10_000)
def _is_called(name: str, character: str) -> bool:
    written = names.in_every_language((cast_names(ENGLISH)[character],))
    return any(names.could_pass_for(name, each) for each in written)
