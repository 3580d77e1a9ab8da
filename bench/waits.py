"""From power-on through every screen, timing each. No game is played to its end."""

from bench import words
from bench.figures import Figure
from bench.rig import DEAL_MS, Edit, FirmwareError, Rig, Setup
from bench.stopwatch import (
    Stopwatch,
    changes_ms,
    drawn_ms,
    full_picture_ms,
    game_wait_budget_s,
    longest_gap_ms,
)
from sim.scripted import tour

SLOW_START = Edit(
    "code.py", "    from firmware.main", "    __import__('time').sleep(1)\n    from firmware.main"
)
SLOW_SCREENS = Edit(
    "firmware/stage.py",
    "        self.screen.close()\n",
    "        self.screen.close()\n        __import__('time').sleep(1)\n",
)
LATE_SPIT = Edit(
    "firmware/game/match.py", "_FIRST_COUNT_TICKS = const(", "_FIRST_COUNT_TICKS = const(50 + "
)
_OTHER_WAIT_MAX_S = 0.9
_FIRST_LOOK_MS = 1000  # at the menu after power-on
_READING_MS = 500  # on each screen; longer than the pause screen ignores presses
_COMPUTER_READY_MS = 3000  # for whatever is still to load behind the screen


def _start_up(rig: Rig, setup: Setup) -> list[Figure]:
    console = rig.consoles[0]
    menu_ms = rig.wait_for_menus()
    started_ms = console.logged("code.py output")[0][0]
    picture_ms = full_picture_ms(console, started_ms) or menu_ms
    figures = [
        Figure("First picture", (picture_ms - started_ms) / 1000, "s", most=0.5),
        Figure(
            "Usable menu", (menu_ms - started_ms) / 1000, "s", most=0.9 if setup.compiled else 2
        ),
    ]
    if rig.cable:
        menus_ms = rig.now_ms
        rig.wait_for(lambda: all(words.FRIEND in c.read().lines for c in rig.consoles))
        name = "Menus up to both showing the friend"
        figures.append(Figure(name, (rig.now_ms - menus_ms) / 1000, "s", most=1))
    return figures


def _shuffle(rig: Rig, watch: Stopwatch, name: str) -> float:
    """Press the last A, and wait for the table. Returns how long the shuffle was on the screen."""
    pressed_ms = watch.leave()
    rig.start(rig.consoles[0].flick("a"))
    rig.wait_for(lambda: all(full_picture_ms(console, pressed_ms) for console in rig.consoles))
    table_ms, length_ms = drawn_ms(rig, rig.consoles), 0.0
    for console in rig.consoles:
        cloth_ms = full_picture_ms(console, pressed_ms) or table_ms
        watch.note(name, cloth_ms - pressed_ms)
        still_ms = longest_gap_ms(changes_ms(console, cloth_ms), cloth_ms, table_ms)
        watch.note("shuffle, longest with no change", still_ms)
        length_ms = max(length_ms, table_ms - cloth_ms)
    return length_ms


def _first_spit_ms(rig: Rig) -> float:
    """From the log line to the cards, on the slower screen."""
    rig.wait_for(lambda: all((t := c.read().table) and None not in t.piles for c in rig.consoles))
    return rig.now_ms - min(console.logged("spit: deal")[-1][0] for console in rig.consoles)


def _pause(rig: Rig, watch: Stopwatch) -> None:
    watch.press("table to pause", "start", *rig.consoles)
    rig.advance(_READING_MS)
    watch.listen_from_now()  # at first, the pause ignores presses


def _say_yes(rig: Rig, watch: Stopwatch, name: str, everywhere: bool = False) -> None:
    rig.tap(rig.consoles[0], "down")
    watch.press(name, "a", *rig.consoles[: None if everywhere else 1])


def _quit(rig: Rig, watch: Stopwatch) -> None:
    _pause(rig, watch)
    rig.tap(rig.consoles[0], "down")
    watch.press("pause to question", "a")
    _say_yes(rig, watch, "quitting to result", everywhere=True)
    for console in rig.consoles:
        tour.wait_for_text(rig, console, words.RESULT_FOOTER)
    watch.listen_from_now()  # until its footer shows, the result ignores presses


def _two_games(rig: Rig, watch: Stopwatch) -> list[Figure]:
    """From the menu and back to it."""
    first, *others = rig.consoles
    rig.advance(_FIRST_LOOK_MS)
    watch.press("menu to ready", "a")
    if not others:
        rig.tap(first, *words.NEXT_LEVEL)  # so that the result has something to save
        rig.advance(_COMPUTER_READY_MS)
    for other in others:
        tour.choose(rig, other, "play")
        rig.tap(other, "a")
    first_ms = _shuffle(rig, watch, "ready to shuffle")
    spit_ms = _first_spit_ms(rig)
    _pause(rig, watch)
    watch.press("pause to table", "start", *rig.consoles)
    watch.listen_from_now()  # a countdown comes first
    _quit(rig, watch)
    for other in others:
        rig.start(other.flick("a"))
        watch.time("result to ready", other)
        rig.advance(_READING_MS)
    second_ms = _shuffle(rig, watch, "result to shuffle")
    _quit(rig, watch)
    watch.press("result to menu", "b")
    return [
        Figure("Whole shuffle, first game", first_ms / 1000, "s"),
        Figure("Whole shuffle, second game", second_ms / 1000, "s"),
        Figure("First spit, after the deal line", spit_ms / 1000, "s", most=3.5),
    ]


def _menu_screens(rig: Rig, watch: Stopwatch) -> None:
    console = rig.consoles[0]
    for item, (*keys, last_key) in words.WAYS_OUT.items():
        rig.tap(console, *["down"] * tour.MENU.index(item))
        watch.press(f"menu to {item}", "a")
        rig.advance(_READING_MS)
        if item == "lesson":
            rig.advance(_FIRST_LOOK_MS)
            watch.press("primer to lesson", "a")
        elif item == "rulebook":
            watch.press("the next rule", "a")
        elif item == "checkup":
            watch.listen_from_now()  # it shows the stick as it is, and has nothing to choose
        elif item == "settings":
            rig.tap(console, "a")  # so that leaving has something to save
        rig.tap(console, *keys)
        watch.press("back to menu", last_key)


def _cable_screens(rig: Rig, watch: Stopwatch) -> None:
    assert rig.cable
    first, other = rig.consoles
    watch.leave()
    tour.choose(rig, first, "play")
    for console in rig.consoles:
        rig.tap(console, "a")
    rig.wait_for(lambda: all(console.read().table for console in rig.consoles), DEAL_MS)
    _first_spit_ms(rig)
    rig.cable.plugged = False
    watch.time("cable out", first, other)
    rig.advance(_READING_MS)
    watch.listen_from_now()  # the stick means nothing until the question
    watch.press("cable to question", "start")
    _say_yes(rig, watch, "cable to menu")
    rig.cable.plugged = True
    watch.time("link ended", other)


def with_no_look(setup: Setup) -> list[Figure]:
    """A is pressed the instant that the menu shows, before anything has loaded behind it."""
    rig = Rig(setup)
    rig.wait_for_menus()
    console, pressed_ms = rig.consoles[0], rig.now_ms
    rig.start(console.flick("a"))
    ready_ms = drawn_ms(rig, [console])
    still_ms = longest_gap_ms(changes_ms(console, pressed_ms), pressed_ms, ready_ms)
    budget_s = game_wait_budget_s(setup)
    return [
        Figure("A at once: longest with no change", still_ms / 1000, "s", most=budget_s),
        Figure(
            "A at once: to the ready screen", (ready_ms - pressed_ms) / 1000, "s", most=budget_s
        ),
    ]


def measure(setup: Setup) -> list[Figure]:
    rig = Rig(setup)
    figures, watch = _start_up(rig, setup), Stopwatch(rig)
    figures += _two_games(rig, watch)
    figures += watch.take_waits("Game wait", game_wait_budget_s(setup))
    try:
        (_cable_screens if rig.cable else _menu_screens)(rig, watch)
    except FirmwareError:
        figures.append(rig.stopped("in the menus after a game"))
    watch.leave()
    return [*figures, *watch.take_waits("Other wait", _OTHER_WAIT_MAX_S), *watch.stick_figures()]
