"""The house rules. A row here gives a rule its place on the ready screen, the link and the hash.

Each has a key, and its values with the printed rule first. A console remembers rules by their
position, so add new ones at the end. screens/lobby/house_rules.txt has their words.
"""

HOUSE_RULES = (
    ("players", (2, 3, 4, 5, 6, 7, 8)),
    ("all_play", (0, 1)),
    ("match", (1, 3, 5, 7)),
    ("play_out", (0, 1)),
    ("fumbles", (1, 0)),
    ("equal", (0, 1)),
    ("wrap", (1, 0)),
    ("deck", (60, 80, 100, 40)),
)


def printed_rules() -> "dict[str, int]":
    return {key: values[0] for key, values in HOUSE_RULES}
