"""Whether a console that runs the source pairs with a compiled one, but not with other rules."""

import random

from bench import words
from bench.figures import Figure
from bench.rig import AT_THE_END, Edit, Rig, Setup
from sim.scripted import tour
from sim.scripted.bot import Bot

OTHER_RULES = Edit("firmware/game/match.py", AT_THE_END, "_LOCKOUT_TICKS = (1, 2)\n", consoles=(1,))
BLIND = Edit("firmware/fingerprint.py", "    return total\n", "    return 0\n")
FUSSY = Edit("firmware/fingerprint.py", "    if SOURCES in names:\n", "    if False:\n")
_SEARCH_MS = 4000
_CARD_MS = (120, 250)


def _count_paired(rig: Rig) -> int:
    rig.wait_for_menus()
    rig.advance(_SEARCH_MS)
    return sum(words.FRIEND in console.read().lines for console in rig.consoles)


def changed_rules(setup: Setup) -> list[Figure]:
    paired = _count_paired(Rig(setup.edited(OTHER_RULES)))
    return [Figure("Consoles that pair despite changed rules", paired, most=0)]


def same_rules(setup: Setup) -> list[Figure]:
    rig, rng = Rig(setup), random.Random(1)
    paired = Figure("Consoles that pair", _count_paired(rig), least=2)
    if not paired.is_met:
        return [paired]
    tour.meet(rig, rig.consoles)
    rig.finish(*(Bot(each, each.pixels, rng, _CARD_MS).play_game() for each in rig.consoles))
    endings = [line for console in rig.consoles for _, line in console.logged("spit: over")]
    alike = endings.count(endings[0]) if endings else 0
    return [paired, Figure("Consoles that log the same ending", alike, least=2)]
