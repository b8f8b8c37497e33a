"""What is secret about a match, and when it stops being so."""

from dataclasses import dataclass, field
from secrets import token_hex

from games.match.public import Summary


def new_secret() -> str:
    return token_hex(32)


@dataclass(frozen=True)
class Secrets:
    """What a match's luck follows from.

    Every deal follows from the secret and every bot's luck from the salt, so a bot's play says nothing of a deal.
    """

    secret: str = field(default_factory=new_secret, repr=False)
    salt: str = field(default_factory=new_secret, repr=False)


def may_see_round(table: Summary, number: int) -> bool:
    """Says whether somebody who may watch the table may also see that round's hands and seed."""
    return number <= table.rounds_scored
