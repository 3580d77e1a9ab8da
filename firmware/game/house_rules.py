"""The house rules. A row here gives a rule its place on the ready screen, the link and the hash.

Each has a key, its values with the printed rule first, and words: a name, and then for each value
what it is called and what it means. The last words serve for all later values. A console
remembers rules by their position, so add new ones at the end.
"""

HOUSE_RULES = (
    (
        "players",
        (2, 3, 4, 5, 6, 7, 8),
        "Championship|Off:For three to eight players|{} play:One champ out of {}",
    ),
    (
        "all_play",
        (0, 1),
        "Who meets|Winner stays:The winner meets the next|All play all:Everyone meets everyone",
    ),
    (
        "match",
        (1, 3, 5, 7),
        "Match|Single games:Each game stands alone|Best of {}:Win most of {} games",
    ),
    (
        "play_out",
        (0, 1),
        "Ending|Fewest cards:If all are stuck, fewest wins|Play it out:Spit until someone is out",
    ),
    (
        "fumbles",
        (1, 0),
        "Wrong card|Locks you:A wrong card makes you wait|Is free:Mash away: it costs nothing",
    ),
    ("equal", (0, 1), "Equal cards|Do not fit:A 5 cannot go on a 5|Fit:A 5 can go on a 5"),
    (
        "wrap",
        (1, 0),
        "9 and 0|Neighbours:9 goes on 0, and 0 on 9|Apart:9 and 0 do not fit each other",
    ),
    ("deck", (60, 80, 100, 40), "Deck|{} cards:More cards, a longer game"),
)


def printed_rules() -> "dict[str, int]":
    return {rule[0]: rule[1][0] for rule in HOUSE_RULES}
