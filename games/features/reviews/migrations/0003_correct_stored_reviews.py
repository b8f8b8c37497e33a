"""Leaves every stored review in one shape, and with no reason that may be false.

Each keeps its figures, so that the reports and drills made from it still agree with it. A doubtful reason becomes a
plainer one that is sure.
"""

from typing import Any

from django.db import migrations

Json = dict[str, Any]

# The first two counted cards as freed that still waited on another of the seat's own. The judge gives the rest no more.
DOUBTFUL_EFFECTS = {"frees_costlier", "blocks_costlier", "opens_nothing", "sheds_points", "better_kept"}
NO_DETAILS: Json = {"own": 0, "named": [], "theirs": 0, "seat": None, "count": 0, "points": 0, "other_points": 0}


def correct_reviews(apps: Any, editor: Any) -> None:
    reviews = apps.get_model("reviews", "Review").objects
    moves = apps.get_model("games", "MoveRow").objects
    for pk in list(reviews.values_list("pk", flat=True)):
        review = reviews.select_related("seat__match").get(pk=pk)
        match = review.seat.match
        played = dict(moves.filter(round__match=match, round__number=review.round).values_list("index", "code"))
        earners = cards_that_earn_a_turn(match.rules)
        grades = {index: corrected(options, played[int(index)], earners) for index, options in review.grades.items()}
        if grades != review.grades:
            reviews.filter(pk=pk).update(grades=grades)


def completed(option: Json) -> Json:
    """Adds what a grade from 0.1.0 lacks, with the figures that 0.2.0 supposed for it. All those are classic."""
    figures = {"chance": 0.01 * option["cost"], "own_points": min(option["cost"], 25)}
    return figures | option | {"remark": NO_DETAILS | {"is_close": False} | option["remark"]}


def cards_that_earn_a_turn(rules: Json) -> set[str]:
    if not rules.get("play_again"):
        return set()
    ranks = ("2", "A") if rules.get("ace_high") else ("A", "K")
    return {rank + suit for rank in ranks for suit in "CHDS"}


def corrected(options: list[Json], played: str, earners: set[str]) -> list[Json]:
    """Corrects the reasons at one turn. The best move is compared with its rival, and each other with the best."""
    best, *others = map(completed, options)
    rival = others[0]["card"] if played == best["card"] else played
    return [
        best | {"remark": sure_merit(best["remark"], best["card"], rival, earners)},
        *(each | {"remark": sure_fault(each["remark"], each["card"], best["card"], earners)} for each in others),
    ]


def sure_merit(stored: Json, best: str, rival: str, earners: set[str]) -> Json:
    is_close = stored["is_close"]
    could_play_both = may_play_both(best, rival, earners)
    if could_play_both and rival not in earners:
        return remark("earns_turn", rival, is_close=is_close)
    if could_play_both or stored["effect"] in DOUBTFUL_EFFECTS:
        return remark("toss_up" if is_close else "came_out_better", rival)
    if stored["effect"] == "frees_fewer":
        return stored | {"effect": "keeps_blocker"}  # The cards that it blocks were counted rightly.
    return stored


def sure_fault(stored: Json, move: str, best: str, earners: set[str]) -> Json:
    could_play_both = may_play_both(move, best, earners)
    if could_play_both and move not in earners:
        return remark("ends_turn", best)
    if could_play_both or stored["effect"] in DOUBTFUL_EFFECTS:
        return remark("came_out_worse", best)
    return stored


def may_play_both(move: str, other: str, earners: set[str]) -> bool:
    """Tells whether one card earns a turn in which the other can be played, which the stored reasons forgot."""
    return "pass" not in (move, other) and (move in earners or other in earners)


def remark(effect: str, other: str, *, is_close: bool = False) -> Json:
    return {"effect": effect, "other": other, **NO_DETAILS, "is_close": is_close}


class Migration(migrations.Migration):
    dependencies = [("reviews", "0002_weigh_stored_mistakes")]
    run_before = [("games", "0029_fold_stored_moves")]  # This reads moves as rows.

    operations = [migrations.RunPython(correct_reviews, migrations.RunPython.noop)]
