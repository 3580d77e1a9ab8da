"""The page in headless Chromium, for its tests and measurements. It is read by its pixels."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, WebSocket, sync_playwright

from firmware.draw.layout import HEIGHT, WIDTH
from firmware.game.house_rules import HOUSE_RULES
from firmware.game.roster import SCHEME
from firmware.saves.store import RULES, Store
from sim.scripted.reader import Reading, read_screen
from spit.errors import SpitError

DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 720}}
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 750}, "has_touch": True}
_CLOCK = Path(__file__).with_name("browser_clock.js")
_WAIT = "async ms => { await settle(); advance(ms); await settle() }"
# The page keeps this time itself and then draws, so a busy machine cannot leave it behind its test.
_REAL_WAIT = "ms => new Promise(done => setTimeout(() => requestAnimationFrame(done), ms))"
_READ_PIXELS = f"""number => {{
    const canvas = document.querySelectorAll(".screen canvas")[number];
    const rgba = canvas.getContext("2d").getImageData(0, 0, {WIDTH}, {HEIGHT}).data;
    let bytes = "";
    for (let at = 0; at < rgba.length; at += 4) {{
        const colour = rgba[at] >> 3 << 11 | rgba[at + 1] >> 2 << 5 | rgba[at + 2] >> 3;
        bytes += String.fromCharCode(colour >> 8, colour & 255);
    }}
    return bytes;
}}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    path = shutil.which("chromium") or shutil.which("google-chrome")
    if not path:
        raise SpitError("there is no chromium or google-chrome on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


def records(scheme: int = 0, **rules: int) -> str:
    """As the page stores them, for a console with these controls and house rules."""
    store = Store(b"")
    store.player().data[SCHEME] = scheme
    for at, (key, values) in enumerate(HOUSE_RULES):
        store.data[RULES + at] = values.index(rules.get(key, values[0]))
    return store.to_bytes().hex()


class Tab:
    """The page in a browser profile of its own, or in that of the tab that it is `beside`."""

    def __init__(
        self,
        browser: Browser,
        device: dict[str, Any],
        nvm: str = "",
        is_virtual: bool = True,
        beside: "Tab | None" = None,
    ) -> None:
        """`nvm` is put where the last release kept the first console's records."""
        context: BrowserContext = beside.page.context if beside else browser.new_context(**device)
        self.page: Page = context.new_page()
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.log: list[str] = []
        self.sockets: list[WebSocket] = []
        self._is_virtual = is_virtual
        self.page.on("websocket", lambda socket: self.sockets.append(socket))
        self.page.on("console", lambda message: self.log.append(message.text))
        self.page.on("pageerror", lambda error: self.log.append(f"page error: {error}"))
        if nvm:
            context.add_init_script(f"localStorage['spit.nvm.0'] = '{nvm}'")
        if is_virtual:
            self.page.add_init_script(path=_CLOCK)

    def open(self, url: str) -> None:
        self.page.goto(url)
        self.page.wait_for_selector(".screen, #failure:not([hidden])", state="attached")

    def wait(self, ms: int) -> None:
        self.page.evaluate(_WAIT if self._is_virtual else _REAL_WAIT, ms)

    def read(self, console: int = 0) -> Reading:
        return read_screen(self.page.evaluate(_READ_PIXELS, console).encode("latin-1"))

    def logged(self, start: str) -> list[str]:
        return [line for line in self.log if line.startswith(start)]

    def close(self) -> None:
        self.page.context.close()
