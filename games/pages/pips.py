"""Where the pips go on a card, in a drawing that is 84 by 90."""

LEFT, MIDDLE, RIGHT = 17, 42, 67
SUIT_SIZE = 20  # As drawn in templates/cards/suits.html.


def _pairs(*heights: int) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (LEFT, RIGHT)]


# By rank: each pip's size, and their centres.
LAYOUTS = {
    1: (62, [(MIDDLE, 45)]),
    2: (32, [(MIDDLE, 22), (MIDDLE, 68)]),
    3: (27, [(MIDDLE, 15), (MIDDLE, 45), (MIDDLE, 75)]),
    4: (28, _pairs(20, 70)),
    5: (26, [*_pairs(17, 73), (MIDDLE, 45)]),
    6: (26, _pairs(15, 45, 75)),
    7: (24, [*_pairs(15, 45, 75), (MIDDLE, 30)]),
    8: (24, [*_pairs(15, 45, 75), (MIDDLE, 30), (MIDDLE, 60)]),
    9: (21, [*_pairs(11, 34, 56, 79), (MIDDLE, 45)]),
    10: (21, [*_pairs(11, 34, 56, 79), (MIDDLE, 22), (MIDDLE, 68)]),
}


def transforms(rank: int) -> list[str]:
    """Gives the SVG transform of each of a rank's pips. Those below the middle are upside down, as on any deck."""
    size, centres = LAYOUTS.get(rank, (0, []))
    return [
        f"translate({x} {y}) scale({size / SUIT_SIZE * (-1 if y > 45 else 1):g}) translate(-10 -10)" for x, y in centres
    ]
