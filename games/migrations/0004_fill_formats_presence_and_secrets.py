import re
from typing import Any

from django.core.management.color import no_style
from django.db import migrations
from django.db.models import Case, F, OuterRef, Q, Subquery, Value, When

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
LETTERS = str.maketrans("♣♥♦♠", "CHDS")
OTHER, OWN, THEIRS = r"the (?P<other>\w+.)", r"(?P<own>[^,]+|your .+)", r"(?P<theirs>\w+) cards?"
# Every reason that the judge could give in English.
EFFECTS = {
    "is your last card": "last_card",
    "is the only card that you can play": "only_card",
    f"opens the way to {OWN}, but also to {THEIRS} for the others": "opens_both",
    f"opens the way to {OWN}": "opens_own",
    f"lets you keep {OTHER}, and so block {THEIRS}": "keeps_blocker",
    "opens nothing for anyone": "opens_nothing",
    "came out better over many guesses at the hidden hands": "came_out_better",
    rf"sheds \d+ points, though it frees {THEIRS} for the others": "sheds_points",
    f"frees no more than {OTHER} does, but is the better one to keep": "better_kept",
    f"frees {THEIRS} for the others and none for you": "frees_others",
    f"leaves {OWN} waiting behind {OTHER}": "leaves_own",
    "uses up a spare turn: it holds up nobody, and could be played later": "spare_turn",
}


def move_secrets(apps: Any, editor: Any) -> None:
    editor.execute("INSERT INTO games_secret (id, secret, salt) SELECT id, secret, salt FROM games_match")
    for statement in editor.connection.ops.sequence_reset_sql(no_style(), [apps.get_model("games", "SecretRow")]):
        editor.execute(statement)
    apps.get_model("games", "Match").objects.update(secrets=F("id"))


def name_formats(apps: Any, editor: Any) -> None:
    single_rounds = apps.get_model("games", "Match").objects.filter(single_round=True)
    single_rounds.update(format=Case(When(guided=True, then=Value("guided")), default=Value("single_round")))


def name_presences(apps: Any, editor: Any) -> None:
    matches, seats = apps.get_model("games", "Match").objects, apps.get_model("games", "SeatRow").objects
    unstarted, ranked = matches.filter(started_at=None), matches.filter(format="ranked")
    first_that_fits = {
        "bot": Q(is_bot=True),
        "empty": Q(player=None, match__in=unstarted),
        "forfeited": Q(left=True, match__in=ranked),
        "left": Q(left=True),
        "stepped_out": Q(away=True, match__in=unstarted),
        "away": Q(away=True),
    }
    cases = [When(test, then=Value(presence)) for presence, test in first_that_fits.items()]
    seats.update(presence=Case(*cases, default=Value("present")))
    # No earlier level was stored.
    seats.filter(is_bot=True).update(weakest_bot=Subquery(matches.filter(pk=OuterRef("match")).values("level")))


def reasons_to_codes(apps: Any, editor: Any) -> None:
    for review in apps.get_model("games", "Review").objects.iterator():
        options = [option for options in review.grades.values() for option in options]
        for option in options:
            option["remark"] = remark_from(option.pop("reason"))
        if all(option["remark"] for option in options):
            review.save(update_fields=["grades"])
        else:
            review.delete()  # From before the first release. It is graded again when it is next opened.


def remark_from(reason: str) -> dict[str, Any] | None:
    for pattern, effect in EFFECTS.items():
        if found := re.fullmatch(pattern, reason):
            parts = found.groupdict()
            own, other, theirs = parts.get("own", ""), parts.get("other"), parts.get("theirs")
            named = [card.translate(LETTERS) for card in re.findall(r"\w+[♣♥♦♠]", own)]
            return {
                "effect": effect,
                "other": other and other.translate(LETTERS),
                "own": NUMBERS.index(own.split()[0]) + 1 if own and not named else len(named),
                "named": named,
                "theirs": NUMBERS.index(theirs) + 1 if theirs else 0,
            }
    return None


class Migration(migrations.Migration):
    dependencies = [("games", "0003_formats_presence_and_secrets")]

    operations = [migrations.RunPython(fill) for fill in (move_secrets, name_formats, name_presences, reasons_to_codes)]
