"""Named players finish a match or a championship on two emulated consoles."""

import random

from bench import words
from bench.figures import Figure
from bench.rig import Edit, Rig, Setup
from firmware.saves.player import LOSSES, WINS
from firmware.saves.store import Store
from sim.scripted import tour
from sim.scripted.bot import Bot

EVENINGS = {  # how often to press right on each row of the ready screen
    "Best of three": {"Match": 1},
    "Four players, winner stays on, through a pulled cable": {"Championship": 2},
    "Four players, all play all": {"Championship": 2, "Who meets": 1},
}
SHORT_DECK = Edit("firmware/game/deck.py", 'shuffled(rules["deck"],', "shuffled(20,")
_CARD_MS = (100, 250)
_GAMES_MAX = 20
_PULLS = 6


def _pull_cable(rig: Rig, rng: random.Random, after_ms: float) -> float:
    """Returns how long both screens took to hide the cards and say why."""
    assert rig.cable
    rig.advance(after_ms)
    pulled_ms, rig.cable.plugged = rig.now_ms, False
    rig.wait_for(
        lambda: all(words.CABLE_FOOTER in console.read().lines for console in rig.consoles)
    )
    noticed_ms = rig.now_ms - pulled_ms
    rig.advance(rng.uniform(0, 1000))
    rig.cable.plugged = True
    rig.wait_for(lambda: all(console.read().table for console in rig.consoles))
    return noticed_ms


def _agree(rig: Rig, choices: dict[str, int]) -> None:
    for row, presses in choices.items():
        tour.pick(rig, rig.consoles[0], row, *["right"] * presses)
    if "Championship" in choices:  # each console brings its second player
        for slot, console in enumerate(rig.consoles, 3):
            tour.pick(rig, console, "Who plays", "a")
            tour.wait_for_text(rig, console, "A: done")
            tour.pick(rig, console, str(slot), "right", "a")
            tour.wait_for_text(rig, console, words.FIRST_ROUND)


def measure(setup: Setup, choices: dict[str, int]) -> list[Figure]:
    rig, rng = Rig(setup.edited(SHORT_DECK)), random.Random(1)
    consoles, figures = rig.consoles, []
    tour.meet(rig, consoles)
    _agree(rig, choices)
    tour.deal(rig, consoles)
    if list(choices) == ["Championship"]:
        noticed_ms = max(_pull_cable(rig, rng, rng.uniform(1000, 1300)) for _ in range(_PULLS))
        figures.append(Figure(f"Cable out on both, worst of {_PULLS}", noticed_ms, "ms", most=500))
        noticed_ms = _pull_cable(rig, rng, 0)
        figures.append(Figure("Cable out as the table is laid", noticed_ms, "ms", most=500))
    bots = [Bot(console, console.pixels, rng, _CARD_MS) for console in consoles]
    ends: list[str] = []
    for _ in range(_GAMES_MAX):
        rig.finish(*(bot.play_game() for bot in bots))
        rig.wait_for(lambda: all("best run" in console.read().text for console in consoles))
        tour.wait_for_text(rig, consoles[1], words.RESULT_FOOTER)
        ends = [words.MATCH_WON for console in consoles if words.MATCH_WON in console.read().text]
        if "Championship" in choices:
            for console in consoles:
                rig.tap(console, "a")
            rig.advance(500)
            ends = [c.read().lines[0] for c in consoles if c.read().heading == words.CHAMPION]
        if ends:
            break
    overs = [line for _, line in consoles[0].logged("spit: over")]
    players = [Store(c.machine.nvm).player(number) for c in consoles for number in range(2)]
    entered = sum(player.get(WINS) + player.get(LOSSES) for player in players)
    wanted = 2 * sum("outcome=seat" in line for line in overs)
    return [
        *figures,
        Figure("Games", len(overs)),
        Figure("Screens that name the same end", ends.count(ends[0]) if ends else 0, least=2),
        Figure("Wins and losses in the records", entered, "", wanted, wanted),
    ]
