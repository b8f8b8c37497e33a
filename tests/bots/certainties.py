"""Positions in which the right card is beyond doubt."""

from tests.positions import cards, diagram

DRAWN = {
    "open your long suit and sit on a lone seven": ("7♣", """
        ♦  . . . . . . 7 . . . . . .
        hand  A♣ 2♣ 7♣ Q♣ K♣ 5♥ 6♥ 8♥ 9♥ 4♦ 5♦ 9♦ 7♠
    """),
    "play a king before a queen that holds somebody up": ("K♣", """
        ♣  A 2 3 4 5 6 7 8 9 10 J Q .
        ♥  A 2 3 4 5 6 7 8 9 10 J . .
        ♦  . . . 4 5 6 7 8 9 10 J Q K
        ♠  . . 3 4 5 6 7 8 9 10 J Q K
        hand  K♣ Q♥
    """),
    "head for your king and keep your last card on a side": ("J♥", """
        ♣  . . . . . 6 7 8 9 10 J Q K
        ♥  A 2 3 4 5 6 7 8 9 10 . . .
        ♦  . . 3 4 5 6 7 8 9 10 J . .
        ♠  . 2 3 4 5 6 7 8 9 10 . . .
        hand  J♥ K♥ J♠ 4♣
    """),
}  # fmt: skip

CERTAINTIES = {name: (diagram(drawing), *cards(card)) for name, (card, drawing) in DRAWN.items()}
