"""The boundaries that docs/architecture.md promises.

Each check yields what breaks its rule, and has faults planted for it in new files.
"""

import ast
import graphlib
import subprocess
import sys

import pytest

from spit.paths import ROOT
from tests.shape import Source, within
from tests.spit.drive import make_drive

ON_THE_CONSOLE = ("boot", "code", "firmware")
SHIPPED = (*ON_THE_CONSOLE, "sim", "spit")
OURS = (*SHIPPED, "tools", "bench", "tests")
FOR_TYPES = ("typing", "collections.abc")
CHECKS, PLANTED = [], []


def check(*faults):
    """Each fault is the text of some files, by path."""

    def register(function):
        CHECKS.append(function)
        PLANTED.extend((function, fault) for fault in faults)
        return function

    return register


def for_types(statement):
    return f"if TYPE_CHECKING:\n    {statement}"


@check(
    {"firmware/a/b/planted.py": "import sim"},
    {"sim/a/planted.py": for_types("from spit.errors import SpitError")},
    {"sim/planted.py": "from spit.web import build"},
    {"spit/a/planted.py": "def late():\n    from tools import paint"},
    {"spit/planted.py": "import bench"},
    {"tools/planted.py": "import tests.helpers"},
)
def imports_run_one_way(source):
    allowed = {
        "boot": ["firmware"],
        "code": ["firmware"],
        "firmware": ["firmware"],
        "sim": ["firmware", "sim"],
        "spit": ["firmware", "sim", "spit"],
        "tools": ["firmware", "sim", "spit", "tools"],
        "bench": ["firmware", "sim", "spit", "tools", "bench"],
    }
    for each in source.imports:
        is_allowed = within(each.module, *allowed[each.importer.partition(".")[0]])
        if within(each.module, *OURS) and not is_allowed:
            yield each


@check(
    {
        "firmware/a/one.py": "from firmware.a import two",
        "firmware/a/two.py": "def late():\n    from .three import Three",
        "firmware/a/three.py": for_types("from firmware.a.one import One"),
    }
)
def imports_make_no_circle(source):
    graph = graphlib.TopologicalSorter()
    for each in source.imports:
        graph.add(each.importer, each.module)
    try:
        graph.prepare()
    except graphlib.CycleError as error:
        yield " imports ".join(reversed(error.args[1]))


@check(
    {"sim/a/planted.py": "", "tools/planted.py": "import sim.a.planted"},
    {"firmware/screens/a/planted.py": ""},
)
def all_that_ships_is_used_by_the_product(source):
    """Some modules are imported by name: the page's, each board's, and those of the routes."""
    routes = ast.walk(source.modules["firmware.routes"])
    texts = [str(node.value) for node in routes if isinstance(node, ast.Constant)]
    starts = ["boot", "code", "spit.__main__", "spit.web.standins.desk"]
    for module in source.modules:
        is_routed = within(module, "firmware.screens") and module.rpartition(".")[2] in texts
        if within(module, "firmware.hardware.boards") or is_routed:
            starts.append(module)
    used = source.reached_from(starts)
    for module in source.modules:
        if within(module, *SHIPPED) and not any(within(each, module) for each in used):
            yield module


@check(
    {"firmware/a/b/__init__.py": '"""Words."""\nSIZE = 1'},
    {"firmware/a/__init__.py": "print()"},
)
def the_firmwares_package_files_hold_only_a_docstring(source):
    """They are not deployed."""
    for path, tree in source.files.items():
        is_package = path.startswith("firmware/") and path.endswith("/__init__.py")
        if is_package and (len(tree.body) != 1 or not ast.get_docstring(tree)):
            yield path


@check({"firmware/screens/a/planted.py": "import board"}, {"firmware/planted.py": "import time"})
def only_the_hardware_package_touches_hardware(source):
    anywhere = ("firmware", "micropython", "array", "struct", "binascii", "sys", "gc", *FOR_TYPES)
    also = {
        "firmware.draw": ["displayio"],
        "firmware.screens": ["displayio"],
        "firmware.hosted": ["math"],
        "firmware.fingerprint": ["os"],  # to list files
    }
    for each in source.imports_by("firmware"):
        allowed = [name for where in also if within(each.importer, where) for name in also[where]]
        is_hardware = within(each.importer, "firmware.hardware")
        if not is_hardware and not within(each.module, *anywhere, *allowed):
            yield each


@check(
    {"firmware/screens/a/planted.py": "from firmware.hardware.device import Device"},
    {"firmware/planted.py": for_types("pass") + "\nelse:\n    import firmware.hardware.wire"},
)
def only_main_imports_the_hardware_package(source):
    """On a desktop, it can be imported only while a console's stand-ins are lent."""
    for each in source.imports_by("firmware"):
        is_allowed = within(each.importer, "firmware.hardware", "firmware.main")
        if within(each.module, "firmware.hardware") and not (is_allowed or each.is_for_types):
            yield each


@check(
    {"firmware/draw/planted.py": "import firmware.screens.a.planted"},
    {"firmware/planted.py": for_types("from firmware.screens.a.planted import Planted")},
)
def what_stays_loaded_imports_no_screen(source):
    """Or that screen could never be dropped. hosted/ is not on a handheld, so it may."""
    for each in source.imports_by(*ON_THE_CONSOLE):
        is_exempt = within(each.importer, "firmware.screens", "firmware.hosted")
        if within(each.module, "firmware.screens") and not is_exempt:
            yield each


@check({"firmware/screens/a/planted.py": for_types("from firmware.stage import Stage")})
def no_screen_imports_the_stage_or_the_loop_that_run_it(source):
    for each in source.imports_by("firmware.screens"):
        if within(each.module, "firmware.stage", "firmware.loop", "firmware.main"):
            yield each


@check(
    {"firmware/game/a/planted.py": "import firmware.link"},
    {"firmware/link/a/planted.py": for_types("import firmware.hardware.wire")},
)
def the_rules_and_the_link_know_nothing_of_screens_or_hardware(source):
    for package in ("firmware.game", "firmware.link"):
        allowed = (package, "firmware.game", "firmware.ticks", "micropython", "array", *FOR_TYPES)
        yield from (
            each for each in source.imports_by(package) if not within(each.module, *allowed)
        )


@check({"firmware/screens/table/a/planted.py": "def draw():\n    a, b, c = 1, 2, 3"})
def play_never_assigns_three_names_at_once(source):
    """On CircuitPython that allocates a tuple. On MicroPython it does not, so wasm/ is blind."""
    in_play = ("game", "link", "opponents", "input", "hardware", "sound")
    in_play += ("stage", "loop", "draw.art", "screens.table")
    for module, tree in source.modules.items():
        if within(module, *(f"firmware.{name}" for name in in_play)):
            for node in ast.walk(tree):
                if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple):
                    is_run_once = node.col_offset == 0
                    if not is_run_once and len(getattr(node.value, "elts", ())) >= 3:
                        yield f"{module}, line {node.lineno}"


@pytest.mark.parametrize("rule", CHECKS)
def test_the_source_keeps_the_rule(rule):
    assert list(rule(Source())) == []


@pytest.mark.parametrize(("rule", "fault"), PLANTED)
def test_a_planted_fault_is_caught(rule, fault):
    assert set(rule(Source(fault))) - set(rule(Source()))


def loaded_by_a_deploy(drive, first="pass"):
    """The simulator's and the page's modules, and every library."""
    program = f"""
import sys
before = set(sys.modules)
{first}
from spit import main
assert main(["deploy", sys.argv[1]]) == 0
print(*set(sys.modules) - before)
"""
    out = subprocess.check_output([sys.executable, "-c", program, drive], cwd=ROOT, text=True)
    return {
        module
        for module in out.splitlines()[-1].split()
        if within(module, "spit.web")
        or not within(module, "spit", "firmware", *sys.stdlib_module_names)
    } - {"sim", "sim.files", "micropython"}  # for writing a file, and for `const`


def test_deploying_loads_neither_the_simulator_nor_the_pages_libraries(tmp_path):
    drive = make_drive(tmp_path)
    assert loaded_by_a_deploy(drive) == set()
    assert {"sim.watcher", "websockets"} <= loaded_by_a_deploy(
        drive, "import sim.watcher, spit.web.serve"
    )
