"""A relay for pages to meet through, on a slow network. Real sockets need the real clock."""

import asyncio
import threading
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

from spit.web.serve import Site
from tests.spit.web.playing import until

HERE = "Your friend is here."


class Network:
    """The relay in a thread, behind a proxy that delays everything and can fail."""

    def __init__(self, page):
        self.is_up = True
        self.delay_s = 0.015  # each way, between each page and the relay
        self._page, self._relay = page, AsyncExitStack()
        self._transports = []
        self._loop, self._stack = asyncio.new_event_loop(), AsyncExitStack()
        self._loop.run_until_complete(self._listen())
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()

    async def _start_relay(self):
        await self._relay.aclose()
        site = Site(self._page, "127.0.0.1")
        url = await self._relay.enter_async_context(site.listening("127.0.0.1", 0))
        self._relay_port = urlsplit(url).port

    async def _listen(self):
        await self._start_relay()
        self._stack.push_async_callback(self._relay.aclose)
        proxy = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self._stack.callback(proxy.close)
        self.url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/"

    async def _connect(self, from_page, to_page):
        if not self.is_up:
            to_page.close()
            return
        from_relay, to_relay = await asyncio.open_connection("127.0.0.1", self._relay_port)
        self._transports += [to_page.transport, to_relay.transport]
        await asyncio.gather(self._carry(from_page, to_relay), self._carry(from_relay, to_page))

    async def _carry(self, reader, writer):
        due = 0
        with suppress(OSError):
            while data := await reader.read(1 << 20):
                due = self._after(due, writer.write, data)
        self._after(due, writer.close)

    def _after(self, last_due, *call):
        """Nothing overtakes what went before, even when the delay has just been shortened."""
        due = max(self._loop.time() + self.delay_s, last_due + 1e-6)
        return self._loop.call_at(due, *call).when()

    def fail(self):
        self.is_up = False
        for transport in self._transports:
            self._loop.call_soon_threadsafe(transport.abort)

    def restart_relay(self):
        self.fail()
        asyncio.run_coroutine_threadsafe(self._start_relay(), self._loop).result()
        self.is_up = True

    def close(self):
        self.fail()
        asyncio.run_coroutine_threadsafe(self._stack.aclose(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()


def status(tab):
    return tab.page.inner_text("#status")


def wait_until_gone(tab):
    """A socket is closed once the relay has answered, so the relay then knows that it has gone."""
    until(tab, tab.sockets[-1].is_closed)


def invite(host, button="#invite"):
    """Returns the link, by way of the network's proxy."""
    host.page.click(button)
    host.page.wait_for_selector("#invitation[open]")
    link = host.page.input_value("#invitation input")
    assert urlsplit(link).fragment == urlsplit(host.page.url).fragment
    return host.page.url
