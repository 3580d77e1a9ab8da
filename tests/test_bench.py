"""The benchmark changes the firmware by its text, which must keep up with the firmware."""

import importlib
import pkgutil

import pytest

import bench

pytest.importorskip("unicorn", reason='the benchmark needs pip install -e ".[bench]"')

from bench import fairness, room
from bench.rig import Edit, edited_files
from firmware.navigation import SCREENS

NOT_FOR_IMPORT = ("__main__", "baseline_program")


def named_edits():
    for module in pkgutil.iter_modules(bench.__path__):
        if module.name not in NOT_FOR_IMPORT:
            for value in vars(importlib.import_module(f"bench.{module.name}")).values():
                group = value if type(value) is tuple else (value,)
                yield from (edit for edit in group if isinstance(edit, Edit))


def test_every_edit_still_applies_to_the_deployed_files():
    named = set(named_edits())
    assert {fairness.SKEW, *fairness.RIGGED} <= named
    untouched = edited_files((), 0)
    for edit in (*named, *fairness._claim_stays_with(0), *map(room.padding, SCREENS)):
        changed = edited_files([edit], edit.consoles[0])[edit.path]
        assert changed != untouched[edit.path], edit
        if edit.path.endswith(".py"):
            compile(changed, edit.path, "exec")


def test_an_edit_that_no_longer_applies_is_refused():
    with pytest.raises(ValueError, match="no longer has exactly one"):
        edited_files([Edit("code.py", "not in this file", "")], 0)
