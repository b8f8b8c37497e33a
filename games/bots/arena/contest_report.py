"""What the arena prints, for a person or for a program."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from games.bots.arena.contest import Contest, Rotation
from games.bots.arena.costliest import Mistake
from games.bots.arena.standings import WinRate, table, win_rate
from games.rules import CLASSIC, GAMES, Game


@dataclass(frozen=True)
class ContestReport:
    game: Game
    contest: Contest
    rotations: list[Rotation]
    choices_judged: int
    mistakes: list[Mistake]  # Costliest first.
    shown: int

    @property
    def matches(self) -> int:
        return len(self.rotations) * self.contest.rules.players

    @property
    def standings(self) -> dict[str, WinRate]:
        seats = Counter(self.contest.line_up)
        return {name: win_rate([each.results[name] for each in self.rotations], seats[name]) for name in seats}

    def as_text(self) -> str:
        par = f"{100 / self.contest.rules.players:.3g}%"
        heading = f"{self.matches:,} matches{self._of_game()}. Wins are for one seat, so par is {par}."
        parts = [f"{heading}\n{table(self.standings, self.contest.line_up)}"]
        if judged := self.contest.judged:
            found = f"Mistakes by {judged}: {len(self.mistakes)} in the {self.choices_judged} choices judged."
            parts.append(found + (" The costliest, with its own cards in brackets:" if self.mistakes else ""))
            parts += [mistake.as_text() for mistake in self.mistakes[: self.shown]]
        return "\n\n".join(parts)

    def as_json(self) -> dict[str, Any]:
        contest = self.contest
        bots = [
            {"name": name, "seats": contest.line_up.count(name), **figures._asdict()}
            for name, figures in self.standings.items()
        ]
        judged = contest.judged and {
            "bot": contest.judged,
            "choices": self.choices_judged,
            "mistakes": len(self.mistakes),
            "costliest": [mistake.as_json() for mistake in self.mistakes[: self.shown]],
        }
        return {
            "game": self.game,
            "rules": contest.rules.as_json(),
            "seed": contest.seed,
            "matches": self.matches,
            "par": 1 / contest.rules.players,
            "bots": bots,
            "judged": judged,
        }

    def _of_game(self) -> str:
        rules = self.contest.rules
        if rules == CLASSIC:
            return ""
        is_changed = rules != replace(GAMES[self.game], players=rules.players)
        return f" of {self.game} for {rules.players}" + (", with house rules" if is_changed else "")
