"""`spit web` behind a real nginx, both set up as docs/relay.md says, at the end of a slow network.

Everything listens on loopback. Only ports and the certificate's paths differ from the manual.
"""

import asyncio
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from spit.paths import ROOT
from tests.conftest import give_up

NAME = "cards.example"
LOOPBACK = "127.0.0.1"
LEG_S = 0.04  # between one player and nginx, so twice this from player to player
HANG_S = 20  # only so that a fault fails, and does not hang
NOBODY = 65534

# What a system's own nginx.conf has round a site, but with every file in one folder
NGINX_CONF = """
daemon off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path temp;
    fastcgi_temp_path temp;
    proxy_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    include site.conf;
}
"""
# The real command, with a page that has been built already
SPIT = """
import pathlib, sys, spit, spit.web.build
spit.web.build.page = pathlib.Path(sys.argv[1]).read_bytes
sys.exit(spit.main(sys.argv[2:]))
"""


class SlowNetwork:
    """Passes connections on to a port, and delays their bytes by LEG_S each way."""

    def __init__(self, far_port):
        self._far_port = far_port
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port = self._listener.getsockname()[1]
        self._open = []  # each connection's two ends, oldest first
        self._loop = asyncio.new_event_loop()
        self._is_closing = asyncio.Event()
        self._thread = threading.Thread(target=lambda: self._loop.run_until_complete(self._run()))
        self._thread.start()

    def drop_newest(self):
        """Cut the connection that was made last, with no goodbye."""
        for end in self._open[-1]:
            self._loop.call_soon_threadsafe(end.transport.abort)

    def close(self):
        self._loop.call_soon_threadsafe(self._is_closing.set)
        self._thread.join()
        self._loop.close()

    async def _run(self):
        server = await asyncio.start_server(self._connect, sock=self._listener)
        await self._is_closing.wait()
        server.close()
        for ends in self._open:
            for end in ends:
                end.transport.abort()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _connect(self, from_near, to_near):
        from_far, to_far = await asyncio.open_connection(LOOPBACK, self._far_port)
        self._open.append((to_near, to_far))
        await asyncio.gather(self._carry(from_near, to_far), self._carry(from_far, to_near))
        self._open.remove((to_near, to_far))

    async def _carry(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(1 << 20):
                self._loop.call_later(LEG_S, writer.write, data)
        await asyncio.sleep(LEG_S)
        writer.close()


@dataclass
class PublicSite:
    url: str
    certificate: Path
    network: SlowNetwork


@contextmanager
def public_site(page_file):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx or not shutil.which("openssl"):
        give_up("nginx and openssl are needed")
    manual = (ROOT / "docs/relay.md").read_text("utf-8")
    (site,) = re.findall(r"^```nginx\n(.*?)^```", manual, re.MULTILINE | re.DOTALL)
    (command,) = re.findall(r"^spit (web --public-url .*)", manual, re.MULTILINE)
    relay_port, nginx_port = _free_ports(2)
    site = _swap(site, "listen 443", f"listen {LOOPBACK}:{nginx_port}")
    site = _swap(_swap(site, ":7748", f":{relay_port}"), "/etc/ssl/", "")

    with ExitStack() as stack:
        # Not pytest's own folder, which another user cannot enter
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "nginx.conf").write_text(NGINX_CONF)
        (folder / "site.conf").write_text(site)
        user = {}
        if os.getuid() == 0:
            os.chown(folder, NOBODY, NOBODY)
            user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        certificate = _make_certificate(folder, user)
        arguments = [nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        stack.enter_context(_serving(arguments, nginx_port, **user))

        network = SlowNetwork(nginx_port)
        stack.callback(network.close)
        command = shlex.split(_swap(command, NAME, f"{NAME}:{network.port}"), comments=True)
        arguments = [sys.executable, "-c", SPIT, page_file, *command, "--listen", str(relay_port)]
        stack.enter_context(_serving(arguments, relay_port, cwd=ROOT))
        yield PublicSite(command[2], certificate, network)


def _swap(text, old, new):
    assert old in text, f"the manual no longer has {old}"
    return text.replace(old, new)


def _free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server((LOOPBACK, 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in held]


def _make_certificate(folder, user):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
        f"-subj /CN={NAME} -addext subjectAltName=DNS:{NAME} -keyout {NAME}.key -out {NAME}.crt"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True, **user)
    return folder / f"{NAME}.crt"


@contextmanager
def _serving(arguments, port, **options):
    """Runs a server, which must start to listen, and in the end stop cleanly on SIGTERM."""
    with subprocess.Popen(arguments, **options) as server:
        try:
            deadline = time.monotonic() + HANG_S
            while not _is_listening(port):
                assert server.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.05)
            yield
        finally:
            server.terminate()
    assert server.returncode == 0


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0
