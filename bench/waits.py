"""How long power-on and each screen take."""

from bench import ways
from bench.emulator import MS, Rect
from bench.figures import Figure, aim
from bench.rig import Rig, Setup
from firmware.draw.layout import HEIGHT, WIDTH

_LAST_STRIP = Rect(0, HEIGHT - 8, WIDTH, 8)  # of a picture that fills the screen
_PICTURE_MAX_S = 0.5
_FRIEND_MAX_S = 1
_CABLE_MAX_S = 0.5
_FIRST_SPIT_MAX_S = 3.5
# From source, and compiled
_MENU_MAX_S = (4.5, 1.5)
_SCREEN_MAX_S = (0.7, 0.3)
_TABLE_MAX_S = (2, 1)
_GIVE_UP_MS = 20_000


def _start_up(rig: Rig, is_compiled: bool, plug_in_ms: float) -> list[Figure]:
    """The menu has answered when its cursor has moved, for a press made as soon as it showed."""
    console = rig.consoles[0]
    if rig.cable and plug_in_ms:
        rig.cable.plugged = False
    rig.wait_for_menus()
    menus_ms, first_row = max(c.logged("spit: menu")[0][0] for c in rig.consoles), console.read()
    console.press("down")
    rig.wait_for(lambda: console.read().chosen[:4] not in ("", first_row.chosen[:4]))
    console.release("down")
    started_ms = console.logged("code.py output")[0][0]
    strips_ms = (
        each.end / MS for each in console.machine.screen.writes if each.rect == _LAST_STRIP
    )
    picture_ms = next((ms for ms in strips_ms if ms > started_ms), menus_ms)
    figures = [
        aim("code.py to the first picture", (picture_ms - started_ms) / 1000, "s", _PICTURE_MAX_S),
        aim(
            "code.py to a menu that has answered",
            (rig.now_ms - started_ms) / 1000,
            "s",
            _MENU_MAX_S[is_compiled],
        ),
    ]
    if rig.cable:
        rig.advance(plug_in_ms)
        rig.cable.plugged = True
        rig.wait_for(lambda: all(ways.FRIEND in c.read().text for c in rig.consoles), _GIVE_UP_MS)
        shown_s = (rig.now_ms - menus_ms) / 1000
        figures.append(aim("Menu to the friend showing", shown_s, "s", _FRIEND_MAX_S))
    rig.advance(100)
    rig.tap(console, "up")
    return figures


def _first_game(rig: Rig, walk: ways.Walk) -> Figure:
    """From the menu and back to it."""
    spits_ms = []

    def time_the_spit() -> None:
        rig.wait_for(lambda: ways.has_spat(rig.consoles), _GIVE_UP_MS)
        spits_ms.append(rig.now_ms - min(c.logged("spit: deal")[-1][0] for c in rig.consoles))

    walk.meet()
    walk.at_the_table = time_the_spit
    walk.deal_and_quit(rig.consoles)
    walk.at_the_table = lambda: None
    walk.back_to_the_menu(rig.consoles)
    return Figure("The deal's line to the spit", spits_ms[0] / 1000, "s", most=_FIRST_SPIT_MAX_S)


def _opening(screen: str, wait_ms: float, is_compiled: bool) -> Figure:
    if screen in (ways.SHUFFLE, ways.LESSON):
        return aim(screen.capitalize(), wait_ms / 1000, "s", _TABLE_MAX_S[is_compiled])
    if screen == ways.CABLE_NOTICED:
        return aim(screen.capitalize(), wait_ms / 1000, "s", _CABLE_MAX_S)
    return aim(f"Opening {screen}", wait_ms / 1000, "s", _SCREEN_MAX_S[is_compiled])


def measure(setup: Setup, every_screen: bool = True, plug_in_ms: float = 0) -> list[Figure]:
    """`plug_in_ms` plants a fault: the cable goes in that long after the menus show."""
    rig, is_compiled = Rig(setup), bool(setup.compiled)
    walk = ways.Walk(rig, rig.consoles, rig.cable)
    figures = [*_start_up(rig, is_compiled, plug_in_ms), _first_game(rig, walk)]
    if every_screen:
        walk.menus(finish_lesson=False)
        if rig.cable:
            walk.lose_the_friend()
        walk.championship()
    return figures + [_opening(name, ms, is_compiled) for name, ms in walk.waits_ms.items()]
