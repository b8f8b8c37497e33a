from games.rules import CLASSIC, Round, deal_from, fingerprint_of, places_of, seed_of


def played(secret="7a" * 32):
    """The record of a whole match in which everyone plays their first legal card."""
    rounds = []
    while not CLASSIC.ends_match(totals := CLASSIC.totals([entry["penalties"] for entry in rounds]), len(rounds)):
        seed = seed_of(secret, len(rounds) + 1)
        round_ = Round(deal_from(seed))
        while not round_.is_over:
            round_ = round_.play(round_.turn, round_.view(round_.turn).legal[0])
        hands = [[str(card) for card in sorted(hand)] for hand in round_.deal]
        moves = list(map(str, round_.moves))
        rounds.append({"seed": seed, "hands": hands, "moves": moves, "penalties": list(round_.penalties)})
    return {
        "format": "sevens-match/1",
        "rules": "classic",
        "fingerprint": fingerprint_of(secret),
        "seats": [{"name": name, "bot": None} for name in ("Zoë", "Jürgen", "José", "Åsa")],
        "rounds": rounds,
        "totals": list(totals),
        "places": list(places_of(totals)),
    }
