"""What a program does about each view of its table. It knows nothing of sockets."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.connect.site import CannotPlay, SeatGone
from games.protocol.messages import View
from games.rules import Move, Refused, SeatView
from games.words.language import ENGLISH
from games.words.refusals import sentence_for


@dataclass
class ProgramPlayer:
    choose: Callable[[SeatView], Move]
    say: Callable[[str], None]
    has_finished: bool = False
    news: str = ""  # The last thing said.
    answered: tuple[int, int] | None = None  # The round and move last answered, which a later view may still show.

    def answer(self, view: View) -> dict[str, Any] | None:
        """Returns the command to send for this view, if any."""
        if view["phase"] in ("finished", "abandoned"):
            self.has_finished = True
            self._tell(_result(view))
            return None
        seat = None if view["you"] is None else view["seats"][view["you"]]
        if not seat:
            raise SeatGone("The host has removed this program." if view["removed"] else "Its seat has gone.")
        if view["phase"] == "waiting":
            if seat["host"]:
                raise CannotPlay("Everyone else has left the waiting room, so the match will not start.")
            self._tell(f"Seated as {seat['name']}. Waiting for the host to start.")
        elif view["phase"] == "scored":
            self._tell(f"After round {view['round']}: {_totals(view)}")
            return None if seat["ready"] else {"type": "next", "round": view["round"]}
        return {"type": "back"} if seat["away"] else self._move(view)

    def forget_answer(self) -> None:
        """Lets the last turn be answered again, since that answer may never have been carried out."""
        self.answered = None

    def _move(self, view: View) -> dict[str, Any] | None:
        turn = view["round"], len(view["moves"])
        if not view["legal"] or turn == self.answered:
            return None
        self.answered = turn
        try:
            seen = SeatView.from_json(view)
        except Refused as unknown:
            raise CannotPlay(f"Upgrade Sevens to play this game. {sentence_for(unknown, ENGLISH)}") from None
        return {"type": "move", "move": str(self.choose(seen)), "version": view["version"]}

    def _tell(self, news: str) -> None:
        if news != self.news:
            self.say(news)
        self.news = news


def _totals(view: View) -> str:
    return ", ".join(f"{seat['name']} {seat['total']}" for seat in view["seats"] if seat)


def _result(view: View) -> str:
    if not view["places"]:
        return "The match was abandoned."
    place = "" if view["you"] is None else f" Placed {view['places'][view['you']]} of {len(view['seats'])}."
    return f"The match has ended: {_totals(view)}.{place}"
