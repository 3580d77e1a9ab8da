import threading
from contextlib import ExitStack
from unittest import mock

import pytest

from spit.errors import SpitError
from spit.web import build
from tests.conftest import give_up
from tests.spit.web.network import Network

# Nine cards each, which nearly always fit
SHORT_DEAL = """
_begin = Session.__init__
def _begin_with_short_packs(self, *given):
    from firmware.game.rules import Table
    _begin(self, *given)
    self._dealer = lambda rules, random: Table(bytearray((4, 5) * 9), 9, 0)
Session.__init__ = _begin_with_short_packs
"""
CARDS_AFTER_THE_SPIT = 16


@pytest.fixture(scope="session")
def page_file(runtime, tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "spit.html"
    path.write_bytes(build.page())
    return path


@pytest.fixture(scope="session")
def short_game_file(runtime, tmp_path_factory):
    """The page with a stacked deck, for tests that are not about the game itself."""
    path, files = tmp_path_factory.mktemp("page") / "spit.html", build.python_files()
    files["firmware/game/session.py"] += SHORT_DEAL.encode()
    with mock.patch.object(build, "python_files", return_value=files):
        path.write_bytes(build.page())
    return path


@pytest.fixture(scope="module")  # Playwright keeps an event loop running, which others would meet
def browser():
    from tools.browser import chromium

    with ExitStack() as stack:
        try:
            browser = stack.enter_context(chromium())
        except SpitError as error:
            give_up(str(error))
        yield browser


@pytest.fixture
def new_tab(browser, tmp_path):
    """Each tab leaves a last screenshot in the test's folder, and must have had no errors."""
    from tools.browser import Tab

    tabs = []

    def make(*arguments, **options):
        tabs.append(Tab(browser, *arguments, **options))
        return tabs[-1]

    yield make
    for number, tab in enumerate(tabs):
        if not tab.page.is_closed():
            tab.page.screenshot(path=tmp_path / f"tab-{number}.png")
    for tab in tabs:
        tab.close()
    assert not [line for tab in tabs for line in tab.logged("page error")]


@pytest.fixture
def start(new_tab, page_file):
    """Opens the page from its file, on the virtual clock."""
    from tools.browser import DESKTOP

    def start(device=DESKTOP, nvm="", script="", beside=None, file=page_file):
        tab = new_tab(device | {"offline": True}, nvm, beside=beside)
        tab.page.add_init_script(script)
        tab.open(file.as_uri())
        tab.wait(600)
        return tab

    return start


@pytest.fixture
def network(short_game_file):
    made, page = [], short_game_file.read_bytes()
    starter = threading.Thread(target=lambda: made.append(Network(page)))
    starter.start()  # Playwright has this thread's event loop
    starter.join()
    yield made[0]
    made[0].close()
