"""What waits for a person, as a program is told it."""


def calls_of(person, *kinds):
    calls = person.get("/me/calls.json").json()["calls"]
    return [call for call in calls if not kinds or call["kind"] in kinds]


def kinds_of(person):
    return [call["kind"] for call in calls_of(person)]
