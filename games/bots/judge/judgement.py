"""Which move is best, and how much worse each of the others is."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from games.bots.grades import CLOSE, MISTAKE
from games.bots.judge.trial import NO_GAP, Gap, Trial, extend
from games.bots.network.glance import play_out_at_a_glance, suits_a_glance
from games.bots.reasons import against, in_favour
from games.bots.usual import stakes
from games.rules import OUT, PASS, Card, Move, SeatView
from games.rules.remarks import Remark
from games.words.language import ENGLISH
from games.words.remarks import reason_for

# Effort is the most cards to play out, so it takes much the same time early in a round and late.
HINT_EFFORT = 12_000
REVIEW_EFFORT = 90_000
FIRST_LOOK, FIRST_LOOK_AMONG_MANY = 30_000, 5_000
GLANCE, CLOSER_LOOK = 9_000, 14_000
SUSPECT = 1.0  # Classic points. It is well short of a mistake, since a glance can be that far out.

Case = tuple[Trial, Move | None]  # With the move that was played.


@dataclass(frozen=True, kw_only=True)
class Option:
    """A legal move, and how it compares with the best."""

    card: Move  # It may be a pass by choice, or a card to give or drop.
    cost: float  # Points worse than the best move.
    margin: float  # The true cost is within this of `cost` about 19 times in 20.
    remark: Remark
    stakes: float
    chance: float  # The cost again, as the chance of winning the match that it gives up.
    own_points: float  # What it adds to the seat's own penalty. The cost also counts what it spares the others.

    @property
    def reason(self) -> str:
        """Words the remark in English, reading on from the card's name: "opens the way to your J♥"."""
        return reason_for(self.card, self.remark, ENGLISH)

    @property
    def is_mistake(self) -> bool:
        return self.cost >= MISTAKE * self.stakes and self.cost > self.margin


@dataclass(frozen=True)
class Judgement:
    options: tuple[Option, ...]  # Best first.
    expected: float  # The penalty that good play averages from here.

    def option(self, card: Move) -> Option:
        return {option.card: option for option in self.options}[card]


def judge(view: SeatView, rng: Random, effort: int = HINT_EFFORT, *, played: Move | None = None) -> Judgement:
    """Ranks the legal moves of a seat that is on its turn and has a card to play, give or drop.

    It stops short of `effort` once every verdict is clear; or, given the move that was `played`, once that one's is.
    """
    return judge_together([(view, played)], rng, effort)[0]


def judge_together(choices: Sequence[tuple[SeatView, Move | None]], rng: Random, effort: int) -> list[Judgement]:
    """Judges several views under the same rules, each with the move played there, far quicker than one by one."""
    for view, played in choices:
        _require_a_choice(view, played)
    cases = [(Trial(view, np.random.default_rng(rng.getrandbits(128))), played) for view, played in choices]
    doubtful, spent, first_look = cases, 0, FIRST_LOOK if len(cases) == 1 else FIRST_LOOK_AMONG_MANY
    if len(cases) > 1 and suits_a_glance(choices[0][0].rules):
        doubtful, first_look = _not_cleared_at_a_glance(cases), CLOSER_LOOK
    effort = max(effort, 1)
    while doubtful and spent < effort:
        step = min(2 * spent or first_look, effort - spent)
        extend([trial for trial, _ in doubtful], step)
        spent += step
        for trial, played in doubtful:
            graded = [played] if played else trial.moves
            trial.moves = [] if played == trial.best else _in_doubt(graded, trial)
        doubtful = [(trial, played) for trial, played in doubtful if trial.moves]
    return [_judgement(trial, played) for trial, played in cases]


def _require_a_choice(view: SeatView, played: Move | None) -> None:
    if view.legal in ((), (PASS,), (OUT,)):
        raise ValueError("There is nothing to judge: this seat has no card to play now.")
    if played and played not in view.legal:
        what = f"The {played.label} cannot be played" if isinstance(played, Card) else f"'{played}' is not a legal move"
        raise ValueError(f"{what} here.")


def _not_cleared_at_a_glance(cases: list[Case]) -> list[Case]:
    """Most choices are plainly no mistake. Only the rest are worth trying with Hard itself in every seat."""
    extend([trial for trial, _ in cases], GLANCE, play_out_at_a_glance)
    suspect = [case for case in cases if _is_suspect(*case)]
    for trial, _ in suspect:
        trial.start_afresh()
    return suspect


def _is_suspect(trial: Trial, played: Move | None) -> bool:
    if not played or trial.best != trial.favourite:
        return True  # A glance alone never overrules Hard.
    return trial.gap(played, trial.best).most > SUSPECT * stakes(trial.view.rules)


def _in_doubt(graded: list[Move], trial: Trial) -> list[Move]:
    """Returns the moves to go on trying: graded ones that may or may not be mistakes, and all that may be best."""
    mistake = MISTAKE * stakes(trial.view.rules)
    contenders = [move for move in trial.moves if trial.gap(move, trial.best).least <= 0]
    doubtful = [
        move
        for move in graded
        if trial.gap(move, trial.best).least < mistake <= max(trial.gap(move, other).most for other in contenders)
    ]
    return [move for move in trial.moves if move in doubtful or move in contenders] if doubtful else []


def _judgement(trial: Trial, played: Move | None) -> Judgement:
    gaps = {move: trial.gap(move, trial.best) for move in trial.view.legal}
    return Judgement(options(trial.view, trial.best, gaps, played), trial.penalty(trial.best))


def options(view: SeatView, best: Move, gaps: dict[Move, Gap], played: Move | None) -> tuple[Option, ...]:
    """Ranks the moves, best first, and gives each a reason."""
    scale = stakes(view.rules)
    others = sorted((move for move in gaps if move != best), key=gaps.__getitem__)
    rival = played if played in others else next(iter(others), None)
    is_close = rival is not None and gaps[rival].points < CLOSE * scale

    def option(move: Move, gap: Gap, remark: Remark) -> Option:
        return Option(
            card=move,
            cost=max(gap.points, 0.0),
            margin=gap.margin,
            remark=remark,
            stakes=scale,
            chance=max(gap.chance, 0.0),
            own_points=gap.own_points,
        )

    favoured = option(best, NO_GAP, in_favour(best, rival, view, is_close=is_close))
    return favoured, *(option(move, gaps[move], against(move, best, view)) for move in others)
