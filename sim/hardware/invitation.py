"""Reads an invitation link, as people paste it."""

import re
from contextlib import suppress
from urllib.parse import quote, urlsplit

from sim import SimulatorError

_SCHEMES = {"http": "ws", "https": "wss"}
_CODE = re.compile(r"[A-Za-z0-9_-]{16}")  # whatever follows belongs to the sentence round the link
_OPENERS = "(<[\"'"


def room_url(link: str) -> str:
    """The address of the link's room. Raises SimulatorError if it is not an invitation."""
    with suppress(ValueError):
        parts = urlsplit(link.strip().lstrip(_OPENERS))
        if parts.scheme in _SCHEMES and parts.hostname and parts.port != 0:
            if code := _CODE.match(parts.fragment):
                path = quote(parts.path.rstrip("/"), safe="/%")
                return f"{_SCHEMES[parts.scheme]}://{parts.netloc}{path}/room/{code[0]}"
            fault = "has been cut short" if parts.fragment else "does not end in #CODE"
            raise SimulatorError(f"{link!r} {fault}: use the whole link from Invite a friend")
    raise SimulatorError(f"{link!r} is not an invitation, which looks like https://HOST/#CODE")
