"""The benchmark's ways through the screens, and all that it knows of their words and keys.

Rows are found by their words. A test takes the same ways on the simulator, which needs no ELF.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from sim.scripted.timeline import Script, Timeline
from tools import tour
from tools.tour import Handheld

FRIEND = "Play your friend"
CHECK_UP = "Check-up"
ENDINGS = ("ALL OUT!", "NO MOVES")
SPIT = "SPIT!"
FUMBLE = "WRONG CARD"
GAME_SECONDS = re.compile(r"([\d.]+) seconds")  # on the result screen
GAME_BYTES = re.compile(r"Game \d+ms (-?\d+)B")  # on the check-up screen

# The waits that are not named after the heading that they end with
SHUFFLE = "the whole shuffle"
LESSON = "the lesson"
TABLE = "the table, which was up before"
CABLE_NOTICED = "the notice that the cable is out"

_TAKES_PRESSES = "A: "  # in the footer of a screen that ignores them at first
_DEAF_MS = 500  # the pause, and the end of the lesson, ignore presses at first
_SETTLING_IN_MS = 600  # a link that has just resumed is given longer
_RULE_PAGES = 5
_LOOK_MS = 5
_SETTLED_MS = 100  # a screen that reads the same for this long is fully drawn
_PRESS_MS = 60
_GIVE_UP_MS = 20_000


def _which_screen(console: Handheld) -> str:
    """Its heading, or TABLE. A screen with neither, such as the shuffle, gives nothing."""
    reading = console.read()
    return TABLE if reading.table else reading.heading


class Walk:
    """Takes the first console through the screens, and times each as it opens.

    With a `cable`, there is a second console, which does only what it must.
    """

    def __init__(self, timeline: Timeline, consoles: Sequence[Handheld], cable: Any) -> None:
        self._timeline = timeline
        self._consoles = consoles
        self._first = consoles[0]
        self._cable = cable
        self.trail: list[str] = []  # the screens so far
        self.waits_ms: dict[str, float] = {}  # the worst for each
        self.at_the_table: Callable[[], None] = lambda: None  # called after each deal

    # Whole ways, each from the menu and back to it

    def every_screen(self) -> None:
        self.menus(finish_lesson=True)
        self.games_on_one_console()
        if self._cable:
            self.lose_the_friend()
            self.championship()

    def menus(self, finish_lesson: bool) -> None:
        first = self._first
        self.choose("Learn to play")
        self._open("a", name=LESSON)
        if finish_lesson:
            self._finish_lesson()
        self._open("b" if finish_lesson else "start")
        for row in ("Climb the ladder", "Players", "Records", "Settings", "The rules"):
            self.choose(row)
            if row == "Players":
                for key in ("right", "a", "start", "b"):  # the profile, the name, and back
                    self._open(key)
            elif row == "Settings":
                self._timeline.tap(first, "right", "left")
            elif row == "The rules":
                self._timeline.tap(first, *["right"] * (_RULE_PAGES - 1))
            self._open("b")
        self.choose(CHECK_UP)
        self._timeline.tap(first, "b")
        self._open("b")

    def games_on_one_console(self) -> None:
        alone = [self._first]
        self.choose("Climb the ladder")
        self._open("a")
        self.deal_and_quit(alone)
        self.back_to_the_menu(alone)
        self.choose("Two on one console")
        self.deal_and_quit(alone)
        self.back_to_the_menu(alone)

    def lose_the_friend(self) -> None:
        """The cable is pulled in a game and put back. Then it is pulled, and the friend leaves."""
        first, other = both = self._consoles
        self.meet()
        self.deal(both)
        self._wait_for_the_spit()
        self._cable.plugged = False
        self._time(both, CABLE_NOTICED)
        self._cable.plugged = True
        self._time(both)
        self._timeline.advance(_SETTLING_IN_MS)
        self._cable.plugged = False
        self._time(both, CABLE_NOTICED)
        self._open("start")
        self._pick_and_open("No")
        self._open("start", other)
        self._pick_and_open("Yes", other)
        self._cable.plugged = True
        self._time([first])
        self._wait_until_it_listens([first])
        self._open("a")

    def championship(self) -> None:
        """Of three players. The first console quits each game, so two rounds find a champ.

        That needs a friend on the cable, since on one console nobody wins a game that is quit.
        """
        self.meet()
        self._pick_and_open("Who plays")
        self._open("a")
        tour.pick(self._timeline, self._first, "Championship", "right")
        self.deal_and_quit(self._consoles)
        self._go_on(screens=2)  # the standings, and round 2
        self._open("b")  # it is under way, so leaving asks first
        self._pick_and_open("No")
        self.deal_and_quit(self._consoles)
        self._go_on(screens=3)  # the ceremony, the standings, and round 1
        tour.pick(self._timeline, self._first, "Championship", "left")
        self.back_to_the_menu(self._consoles)

    # Their parts

    def choose(self, row: str, console: Handheld | None = None) -> None:
        """From the menu."""
        console = console or self._first
        self._timeline.wait_for(lambda: console.read().chosen, _GIVE_UP_MS)
        tour.pick(self._timeline, console, row)
        self._open("a", console, name=f'"{row}"')

    def meet(self) -> None:
        """From the menu to the ready screen, against the friend if there is one."""
        for console in self._consoles:
            if self._cable:
                tour.wait_for_text(self._timeline, console, FRIEND, _GIVE_UP_MS)
        for console in self._consoles:
            self.choose("Play", console)

    def deal(self, players: Sequence[Handheld]) -> None:
        """From the ready or result screen to the table."""
        for console in players[1:]:
            self._timeline.tap(console, "a")
        self._timeline.start(self._press(players[0], "a"))
        self._time(players, SHUFFLE, until=TABLE)
        self.at_the_table()

    def deal_and_quit(self, players: Sequence[Handheld]) -> None:
        """From the ready or result screen to the result."""
        self.deal(players)
        self._open("start", watched=players)
        self._timeline.advance(_DEAF_MS)
        self._pick_and_open("Quit")
        tour.pick(self._timeline, self._first, "Yes")
        self._open("a", watched=players)
        self._wait_until_it_listens(players)

    def see_the_result(self) -> None:
        """From the end of a game that was played out."""
        self._wait_until_it_listens(self._consoles)
        self.trail.append(_which_screen(self._first))

    def back_to_the_menu(self, players: Sequence[Handheld]) -> None:
        """From the ready or result screen."""
        for console in players:
            self._open("b", console)

    def _finish_lesson(self) -> None:
        for _ in tour.take_lesson(self._timeline, self._first):
            pass
        self._timeline.advance(_DEAF_MS)
        self.trail.append(_which_screen(self._first))

    def _go_on(self, screens: int) -> None:
        for _ in range(screens):
            for console in self._consoles:
                self._open("a", console)
            self._wait_until_it_listens(self._consoles)

    def _wait_for_the_spit(self) -> None:
        self._timeline.wait_for(lambda: has_spat(self._consoles), _GIVE_UP_MS)

    def _wait_until_it_listens(self, consoles: Sequence[Handheld]) -> None:
        self._timeline.wait_for(
            lambda: all(_TAKES_PRESSES in console.read().text for console in consoles), _GIVE_UP_MS
        )

    def _pick_and_open(self, row: str, console: Handheld | None = None) -> None:
        tour.pick(self._timeline, console or self._first, row)
        self._open("a", console)

    def _open(
        self,
        key: str,
        console: Handheld | None = None,
        watched: Sequence[Handheld] = (),
        name: str = "",
    ) -> None:
        """Tap a key that brings up another screen, there or on those `watched`."""
        console = console or self._first
        self._timeline.start(self._press(console, key))
        self._time(watched or [console], name)

    def _press(self, console: Handheld, key: str) -> Script:
        console.press(key)
        yield _PRESS_MS
        console.release(key)

    def _time(self, watched: Sequence[Handheld], name: str = "", until: str = "") -> None:
        """From now until other screens than those that are up, or `until`, are fully drawn."""
        timeline, start_ms = self._timeline, self._timeline.now_ms

        def watch(console: Handheld, old: str) -> Script:
            while (new := _which_screen(console)) in (old, "") or until not in ("", new):
                yield _LOOK_MS
            reading, changed_ms = console.read(), timeline.now_ms
            while timeline.now_ms < changed_ms + _SETTLED_MS:
                yield _LOOK_MS
                if reading != console.read():
                    reading, changed_ms = console.read(), timeline.now_ms
            screen = name or _which_screen(console)
            self.waits_ms[screen] = max(changed_ms - start_ms, self.waits_ms.get(screen, 0))
            if console is self._first:
                self.trail.append(screen)

        scripts = [watch(console, _which_screen(console)) for console in watched]
        timeline.finish(*scripts, timeout_ms=_GIVE_UP_MS)


def has_spat(consoles: Sequence[Handheld]) -> bool:
    return all((table := each.read().table) and None not in table.piles for each in consoles)
