"""What the arena prints, for a person or for a program."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from games.bots.arena.contest import Contest, Run
from games.bots.arena.costliest import Mistake
from games.bots.arena.standings import Standing, standing, table
from games.rules import CLASSIC, GAMES, Game


@dataclass(frozen=True)
class Outcome:
    game: Game
    contest: Contest
    runs: list[Run]
    mistakes: list[Mistake]  # Costliest first.
    shown: int

    @property
    def matches(self) -> int:
        return len(self.runs) * self.contest.rules.players

    @property
    def standings(self) -> dict[str, Standing]:
        seats = Counter(self.contest.line_up)
        return {name: standing([run.results[name] for run in self.runs], seats[name]) for name in seats}

    def as_text(self) -> str:
        par = f"{100 / self.contest.rules.players:.3g}%"
        heading = f"{self.matches:,} matches{self._of_game()}. Wins are for one seat, so par is {par}."
        parts = [f"{heading}\n{table(self.standings, self.contest.line_up)}"]
        if judged := self.contest.judged:
            found = f"Mistakes by {judged}: {len(self.mistakes)} in the {len(self.runs[0].choices)} choices judged."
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
            "choices": len(self.runs[0].choices),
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
