import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from spit.web import micropython
from spit.web.build import python_files
from tests.conftest import give_up

HERE = Path(__file__).parent
LIKE_MICROPYTHON = """
import gc, sys, traceback
gc.mem_alloc = gc.mem_free = gc.collect = lambda: 0
sys.print_exception = lambda error, file: traceback.print_exception(error, file=file)
"""


class Drive:
    """A folder with the game, the stand-ins and our programs, on which either Python can run."""

    def __init__(self, folder, node):
        self.folder, self.node = folder, node
        for name, content in python_files().items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        for program in ("games.py", "weighing.py"):
            shutil.copy(HERE / program, folder)
        (folder / "code.py").rename(folder / "start.py")  # it would hide CPython's `code`

    def append(self, module, text):
        with (self.folder / (module.replace(".", "/") + ".py")).open("a") as file:
            file.write(text)

    def micropython(self, expression, before=("import games",)):
        """Each statement of `before` is a call of its own, after which garbage can be collected."""
        return self._run([*self.node, self.folder, *before, _printing(expression)])

    def cpython(self, expression):
        code = f"{LIKE_MICROPYTHON}import games; {_printing(expression)}"
        return self._run([sys.executable, "-B", "-c", code])

    def _run(self, command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(done.stderr)
        return json.loads(done.stdout)


def _printing(expression):
    return f"import json; print(json.dumps({expression}))"


@pytest.fixture(scope="module")
def node(tmp_path_factory, runtime):
    """The start of a command that runs MicroPython."""
    folder = tmp_path_factory.mktemp("micropython")
    for name, content in runtime.items():
        (folder / name).write_bytes(content)
    program = shutil.which("node") or give_up("Node.js is not installed")
    return [program, HERE / "run.mjs", folder / micropython.LOADER]


@pytest.fixture
def drive(tmp_path, node):
    return Drive(tmp_path, node)
