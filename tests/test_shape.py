"""The boundaries that docs/architecture.md promises."""

import ast

import pytest

from sim import ROOT

FIRMWARE = sorted((ROOT / "firmware").rglob("*.py"))
PURE = {"micropython", "array", "struct", "binascii", "firmware", "sys"}
DRAWING = {"displayio", "adafruit_display_text"}
ALSO = {"draw": DRAWING, "screens": DRAWING, "fingerprint.py": {"os"}}  # os, to list files
FOR_TYPES_ONLY = {"typing", "collections"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_only_the_hardware_package_touches_hardware():
    for path in FIRMWARE:
        if path.parent.name != "hardware":
            outside = {name.split(".")[0] for name in imports(path)} - PURE - FOR_TYPES_ONLY
            assert outside <= ALSO.get(path.parent.name, ALSO.get(path.name, set())), path


@pytest.mark.parametrize("package", ["game", "link"])
def test_the_rules_and_the_link_know_nothing_of_screens_or_hardware(package):
    allowed = ("firmware.game", f"firmware.{package}", "firmware.ticks", "micropython", "array")
    for path in (ROOT / "firmware" / package).glob("*.py"):
        outside = {name.split(".")[0] for name in imports(path) if not name.startswith(allowed)}
        assert outside <= FOR_TYPES_ONLY, path


def test_no_screen_imports_the_stage_or_the_loop_that_run_it():
    for path in (ROOT / "firmware" / "screens").glob("*.py"):
        assert not {"firmware.stage", "firmware.loop", "firmware.main"} & set(imports(path)), path


def test_no_three_things_are_assigned_at_once():
    """On CircuitPython that allocates a tuple. On MicroPython it does not, so wasm/ is blind."""
    for path in FIRMWARE:
        if b"def fill" in path.read_bytes() and path.parent.name == "screens":
            continue  # a page is never up in play
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple):
                is_run_once = node.col_offset == 0
                assert is_run_once or len(getattr(node.value, "elts", ())) < 3, (
                    f"{path}:{node.lineno}"
                )
