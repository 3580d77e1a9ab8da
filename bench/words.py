"""All that the benchmark knows of the screens' wording and keys, beyond sim/scripted/tour.py."""

import re

FRIEND = "Play your friend"
CABLE_OUT = "CABLE OUT"
CABLE_FOOTER = "Start: leave"
LINK_ENDED = "LINK ENDED"
RESULT_FOOTER = "A: "  # once it takes presses
FIRST_ROUND = "ROUND 1"
GIVE_UP = "GIVE UP?"
MATCH_WON = "That wins the match!"
CHAMPION = "CHAMPION!"
ENDINGS = ("ALL OUT!", "NO MOVES")
SPIT = "SPIT!"
FUMBLE = "WRONG CARD"
GAME_SECONDS = re.compile(r"([\d.]+) seconds")  # on the result screen
GAME_BYTES = re.compile(r"Game \d+ms (-?\d+)B")  # on the check-up screen

READY = "READY?"
SECOND_ROW = "Who plays"  # of the ready screen
NEXT_LEVEL = ("right",)  # on the ready screen
WAYS_OUT = {  # the keys that lead back to the menu
    "lesson": ("start",),
    "ladder": ("b",),
    "players": ("b",),
    "settings": ("b",),
    "records": ("b",),
    "rulebook": ("b",),
    "checkup": ("b", "b"),
}
DEEPEST_WAYS = WAYS_OUT | {
    "lesson": ("b",),  # from its end
    "players": ("right", "a", "start", "b", "b"),  # by way of the profile, and naming
}
AFTER_A_ROUND = ("STANDINGS", "ROUND 2")
AFTER_THE_LAST_ROUND = (CHAMPION, "STANDINGS", FIRST_ROUND)
GRADUATION = "WELL DONE!"
