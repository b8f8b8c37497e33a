"""Reads a stored review's grades, with a true reason in place of any false one from an earlier release."""

from typing import Any

from games.bots.reasons import against, in_favour
from games.bots.reasons.outlook import may_play_both
from games.features.reviews.models import Review
from games.rules import parse_move
from games.rules.remarks import Effect, Remark
from games.store import ScoredRound

Options = list[dict[str, Any]]  # Every move that was legal, best first, as `games.bots.thinking.grade` gives them.

# These once counted cards as freed that still waited on another of the seat's own.
OF_FREED_CARDS = {Effect.FREES_FEWER, Effect.FREES_COSTLIER, Effect.BLOCKS_COSTLIER}


def grades_of(review: Review, round_: ScoredRound) -> dict[int, Options]:
    """Gives the options at each graded move, by its index and in the order of play."""
    return {index: _corrected(review.grades[str(index)], round_, index) for index in sorted(map(int, review.grades))}


def _corrected(options: Options, round_: ScoredRound, index: int) -> Options:
    play, played = round_.play, round_.play.moves[index]
    best, *others = (parse_move(option["card"]) for option in options)
    rival = others[0] if played == best else played

    def with_true_reason(option: dict[str, Any]) -> dict[str, Any]:
        move, stored = parse_move(option["card"]), Remark.from_json(option["remark"])
        other = rival if move == best else best
        if stored.effect not in OF_FREED_CARDS and not may_play_both(move, other, play.rules):
            return option
        view = play.before(index).view(play.movers[index], round_.totals_before)
        remark = in_favour(move, other, view, is_close=stored.is_close) if move == best else against(move, other, view)
        return option | {"remark": remark.as_json()}

    return [with_true_reason(option) for option in options]
