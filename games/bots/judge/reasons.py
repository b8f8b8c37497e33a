"""What a card does, in words that anyone can check against the grid and the hand."""

from games.rules import Card, Hand, SeatView

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
MOST_NAMED = 3


def in_favour(card: Card, view: SeatView, rival: Card | None = None) -> str:
    """Given the card that was played in its place, it says only what sets the two apart."""
    if len(view.playable) == 1:
        return "is your last card" if len(view.hand) == 1 else "is the only card that you can play"
    if mine := card.beyond & view.hand:
        return f"opens the way to {yours(mine)}"
    blocker = rival or max(view.playable, key=lambda other: len(other.beyond - view.hand))
    if len(held_up := blocker.beyond - view.hand) > len(card.beyond):
        return f"lets you keep the {blocker.label}, and so block {counted(held_up)}"
    if not card.beyond:
        return "opens nothing for anyone"
    if rival:
        return "came out better over many guesses at the hidden hands"
    return f"sheds {card.points} points, though it frees {counted(card.beyond)} for the others"


def against(card: Card, best: Card, view: SeatView) -> str:
    mine, theirs = card.beyond & view.hand, card.beyond - view.hand
    if theirs and not mine and best.beyond.isdisjoint(view.hand) and len(best.beyond) >= len(theirs):
        return f"frees no more than the {best.label} does, but is the better one to keep"
    if theirs and not mine:
        return f"frees {counted(theirs)} for the others and none for you"
    if theirs:
        return f"opens the way to {yours(mine)}, but also to {counted(theirs)} for the others"
    if waiting := best.beyond & view.hand:
        return f"leaves {yours(waiting)} waiting behind the {best.label}"
    return "uses up a spare turn: it holds up nobody, and could be played later"


def counted(cards: Hand) -> str:
    return f"{NUMBERS[len(cards) - 1]} card{'s' if len(cards) > 1 else ''}"


def yours(cards: Hand) -> str:
    *first, last = sorted(cards)
    if len(cards) > MOST_NAMED:
        return f"{NUMBERS[len(cards) - 1]} of your {last.suit.name.lower()}"
    return f"your {', '.join(card.label for card in first)} and {last.label}" if first else f"your {last.label}"
