"""The firmware on a MicroPython that has 31-bit integers, as the handheld does."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from spit.deploy.bundle import game_files
from tests.wasm import games

HERE = Path(__file__).parent
PLAY = "import games, json; print(json.dumps(games.main()))"


@pytest.fixture(scope="module")
def micropython():
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        give_up("Node.js is not installed, so allocation on MicroPython was not checked")
    if not (HERE / "node_modules" / "@micropython").is_dir():
        command = [npm, "install", "--no-package-lock", "--ignore-scripts", "--no-audit"]
        command += ["--no-fund", "--fetch-retries=1", "--fetch-timeout=20000"]
        install = subprocess.run(command, cwd=HERE, capture_output=True, text=True)
        if install.returncode:
            give_up(f"npm could not install MicroPython: {install.stderr.strip()[:200]}")

    def run(main, path=None, old="", new=""):
        files = {name: data.decode() for name, data in game_files().items() if name[-3:] == ".py"}
        files["games.py"] = (HERE / "games.py").read_text()
        if path:
            assert files[path].count(old) == 1
            files[path] = files[path].replace(old, new)
        job = json.dumps({"files": files, "main": f"FILES = {list(files)}\n{main}"})
        done = subprocess.run([node, HERE / "run.mjs"], input=job, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(done.stderr)
        return json.loads(done.stdout)

    return run


def test_whole_games_allocate_nothing_and_match_cpython(micropython):
    report = micropython(PLAY)
    assert report == games.main()
    assert report["allocated"] == [0, 0, 0]
    assert all(clock > 500 for _, _, clock, _ in report["results"])


@pytest.mark.parametrize(
    "planted", ["(seat, move)", "(self.cards_left[seat] * 1103515245 + 12345) & 0xFFFF"]
)
def test_a_planted_tuple_or_overflow_is_caught(micropython, planted):
    line = "row = self.rows[seat]"
    main = "import games; print(games.on_one_console(False)[0])"
    assert micropython(main, "firmware/game/rules.py", line, f"{line}; _ = {planted}") > 0


def test_every_deployed_file_compiles(micropython):
    main = "print(len([compile(open('/lib/' + name).read(), name, 'exec') for name in FILES]))"
    assert micropython(main) > 50
    with pytest.raises(RuntimeError, match="SyntaxError"):
        micropython(main, "boot.py", "usb_hid.disable()", "[*range(2), 2]")
