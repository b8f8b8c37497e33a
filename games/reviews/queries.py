"""Scored rounds, with every hand open."""

from dataclasses import dataclass
from typing import Any

from games import store
from games.match.public import Summary
from games.match.seat import Seat
from games.match.terms import MadeBy
from games.models import Review, RoundRow
from games.records.writing import Scored, record
from games.rules import Round, SeatView, deal_from, parse_move
from games.rules.deal import leads_to
from games.rules.remarks import Remark
from games.store import ScoredRound
from games.words.language import ENGLISH
from games.words.remarks import reason_for


@dataclass
class Replay:
    table: Summary
    round: ScoredRound

    @property
    def play(self) -> Round:
        return self.round.play

    def seen_at(self, index: int, position: int) -> SeatView:
        return self.play.before(index).view(position, self.round.totals_before)

    def choices_of(self, position: int) -> list[int]:
        """The moves at which a person chose: not forced, and not made for them."""
        return [index for index in self.open_turns(position) if self.round.made_by[index] is MadeBy.PLAYER]

    def open_turns(self, position: int) -> list[int]:
        return [index for index in self.play.turns_of(position) if len(self.seen_at(index, position).legal) > 1]

    def start_for(self, index: int, position: int) -> int:
        """The move from which a seat plays on, when this one is asked for."""
        while index in self.play.tally.laid:
            index += 1
        # From any later turn the round could be over before the player had a card to play.
        return min(index, self.play.turns_of(position)[-1])

    @property
    def deal_is_proven(self) -> bool:
        seed, play = self.round.seed, self.play
        is_promised = bool(seed) and leads_to(self.table.fingerprint, seed, self.round.number)
        return is_promised and deal_from(seed, play.hand_sizes) == play.deal


def replay_of(code: str, number: int, viewer: int | None) -> Replay:
    """Raises `RoundRow.DoesNotExist` unless the viewer may see the round."""
    table = store.summary_of(code, viewer)
    for round_ in store.scored_rounds([table], viewer, only=number)[table.id]:
        return Replay(table, round_)
    raise RoundRow.DoesNotExist


def record_of(table: Summary, rounds: list[ScoredRound]) -> dict[str, Any]:
    """The scored rounds, and all that is needed to check them."""
    seats = [None if seat.is_empty else _seat_in_record(table, seat) for seat in table.seats]
    scored = [Scored(each.play, each.penalties, each.seed) for each in rounds]
    return record(table.rules, seats, scored, table.fingerprint)


def exported(review: Review) -> dict[str, Any]:
    """For a player's download, with each reason in English as well as in codes."""

    def with_reason(option: dict[str, Any]) -> dict[str, Any]:
        return option | {"reason": reason_for(parse_move(option["card"]), Remark.from_json(option["remark"]), ENGLISH)}

    grades = {index: list(map(with_reason, options)) for index, options in review.grades.items()}
    return {"round": review.round.number, "par": review.par, "par_as_dealt": review.par_as_dealt, "grades": grades}


def _seat_in_record(table: Summary, seat: Seat) -> dict[str, Any]:
    who = {"name": seat.name, "bot": (seat.weakest_bot or table.level) if seat.is_bot else None}
    marks = {"program": seat.is_program, "forfeited": seat.has_forfeited}
    return who | {name: True for name, applies in marks.items() if applies}
