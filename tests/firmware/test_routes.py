"""The table of routes agrees with the screens' files, and the game and the link overrule it."""

import ast
import importlib

import pytest

from firmware import routes
from firmware.game.events import LOBBY, PAUSED, RUNNING, SHUFFLING
from firmware.opponents.opponent import CUT_OFF, GONE
from firmware.screen import Screen
from sim import ROOT
from tests.helpers import screen, solo
from tools import tour

WAYS = {row[0]: row[2] for row in routes.ROUTES}
WITH_AN_OPPONENT = ("ready", "shuffle", "play")
STAYS = None


def path_of(name):
    return ROOT / (routes.module_of(name).replace(".", "/") + ".py")


def ways_in(source):
    """The words that can reach a call of `leave`: directly, by a variable or by a parameter."""
    nodes = list(ast.walk(ast.parse(source)))

    def arguments_of(method):
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        return [call.args for call in calls if getattr(call.func, "attr", "") == method]

    def words(value):
        if isinstance(value, ast.Constant):
            return {value.value}
        if isinstance(value, ast.IfExp):
            return words(value.body) | words(value.orelse)
        found = set()
        for node in nodes:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == ast.unparse(value):
                found |= words(node.value)
            if isinstance(node, ast.FunctionDef):
                for at, parameter in enumerate(node.args.args[1:]):
                    if parameter.arg == ast.unparse(value):
                        given = [arguments[at] for arguments in arguments_of(node.name)]
                        found.update(*(words(g) for g in given if not isinstance(g, ast.Name)))
        return found

    return {way for arguments in arguments_of("leave") for each in arguments for way in words(each)}


@pytest.mark.parametrize("name", WAYS)
def test_every_row_has_its_file_and_class_and_leads_to_other_rows(name):
    module = importlib.import_module(routes.module_of(name))
    assert issubclass(getattr(module, name.capitalize()), Screen)
    assert {routes.follow(name, way) for way in ("back", *WAYS[name])} <= set(WAYS)


def test_every_screen_file_has_one_row():
    screens = []
    for path in (ROOT / "firmware/screens").rglob("[!_]*.py"):
        module = importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        if Screen in getattr(vars(module).get(path.stem.capitalize()), "__mro__", ()):
            screens.append(path)
    cover = ROOT / "firmware/screens/table/pause.py"  # the table opens it
    assert sorted(screens) == sorted([cover, *(path_of(row[0]) for row in routes.ROUTES)])


@pytest.mark.parametrize("name", [name for name in WAYS if name != routes.FIRST])
def test_a_screen_leaves_by_just_the_ways_in_its_row(name):
    assert ways_in(path_of(name).read_text()) - {"back"} == set(WAYS[name]) - {"back"}


def test_the_menu_leaves_by_just_the_ways_in_its_row_and_its_entries():
    menu, taken = solo()[1].loop.stage.screen, []
    menu.leave = taken.append
    for row in menu.describe().rows:
        row.choose()
    entries = [row[0] for row in routes.ROUTES if row[3]]
    assert sorted(taken) == sorted([*WAYS[routes.FIRST], *entries])
    assert [routes.follow(routes.FIRST, entry) for entry in entries] == entries


def test_a_misspelt_way_is_seen_however_it_is_given():
    source = """
def go(self, how): self.leave(how)
def act(self):
    way = "onn" if self.won else "bak"
    self.leave(way), self.go("paly"), self.leave("edti"), self.say("other")
"""
    assert ways_in(source) == {"onn", "bak", "paly", "edti"}


@pytest.mark.parametrize(
    ("phase", "trouble", "with_an_opponent", "elsewhere"),
    [
        *((LOBBY, trouble, "ready", STAYS) for trouble in ("", CUT_OFF)),
        *((SHUFFLING, trouble, "shuffle", STAYS) for trouble in ("", CUT_OFF)),
        *((RUNNING, trouble, "play", "play") for trouble in ("", CUT_OFF)),
        *((PAUSED, trouble, "play", "play") for trouble in ("", CUT_OFF)),
        *((phase, GONE, "notice", STAYS) for phase in (LOBBY, SHUFFLING, RUNNING, PAUSED)),
    ],
)
def test_the_game_and_the_link_overrule_the_player(phase, trouble, with_an_opponent, elsewhere):
    for wanted in WAYS:
        expected = with_an_opponent if wanted in WITH_AN_OPPONENT else elsewhere or wanted
        if wanted == "play" and expected == "shuffle":
            expected = "play"  # the table opens before the deal
        assert routes.overrule(wanted, phase, trouble) == expected, wanted


def test_every_menu_entry_opens_and_leads_back():
    simulation, console = solo()
    tour.visit_every_menu(simulation, console)
    assert screen(console) == "menu"
    assert tour.ON_THE_MENU in console.read().text
    assert not console.failure
