"""The house rules. A row here gives a rule its place on the ready screen, the link and the hash.

Each has a key, a name, its values with the default first, and words for them. The last words
serve for all later values.
"""

HOUSE_RULES = (
    ("fumbles", "Mash mode", (1, 0), ("Off", "On")),
    ("deck", "Deck", (60, 80, 100, 40), ("{} cards",)),
    # Cards moved from seat 0's pack to seat 1's
    (
        "head_start",
        "Head start",
        (0, 1, 2, 3, 4, 5, 6, 7, 8, -8, -7, -6, -5, -4, -3, -2, -1),
        ("None",),
    ),
    ("players", "Championship", (2, 3, 4, 5, 6, 7, 8), ("Off", "{} play")),
)


def printed_rules() -> "dict[str, int]":
    return {rule[0]: rule[2][0] for rule in HOUSE_RULES}
