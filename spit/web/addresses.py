"""The names by which the relay may be reached, and the addresses that its clients come from."""

import ipaddress
import re
import socket
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from spit.errors import SpitError

_URL_CHARACTERS_MAX = 200  # so that the link's QR code stays easy to scan
_DEFAULT_PORTS = {"http": 80, "https": 443}
_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_PATH = re.compile(r"(/(?!\.\.?/)[A-Za-z0-9._~-]+)*/")
_IPV6_PREFIX_BITS = 56  # a home is commonly given this much, and may use any address in it
_UNUSED_GROUP = ("233.252.0.1", 9)  # a multicast address that is kept for examples: no host has it


@dataclass(frozen=True)
class PublicUrl:
    """Where players reach the page, spelt as a browser spells it."""

    origin: str
    hosts: tuple[str, str]  # with the port and without it, as some proxies drop it
    path: str  # with a slash at each end

    def __str__(self) -> str:
        return self.origin + self.path

    @classmethod
    def parse(cls, text: str) -> "PublicUrl":
        try:
            return cls._parse(text.strip())
        except ValueError as error:
            example = "https://cards.example/spit/"
            raise SpitError(f"--public-url: {error}. Give one like {example}") from error

    @classmethod
    def _parse(cls, text: str) -> "PublicUrl":
        if len(text) > _URL_CHARACTERS_MAX:
            raise ValueError(f"it is over {_URL_CHARACTERS_MAX} characters")
        url = urlsplit(text)
        name, path = url.hostname or "", url.path.removesuffix("/") + "/"
        if url.scheme not in _DEFAULT_PORTS:
            raise ValueError("it must start with https:// or http://")
        if url.username is not None or url.query or url.fragment:
            raise ValueError("it must have no user name, ? or #")
        if ":" in name:
            name = f"[{ipaddress.IPv6Address(name)}]"
        elif not _NAME.fullmatch(name):
            raise ValueError("it needs a host's name in ASCII (the xn-- form, if it has accents)")
        if name in ("0.0.0.0", "[::]") or url.port == 0:
            raise ValueError("nobody can connect to that address or port")
        if not _PATH.fullmatch(path):
            raise ValueError("its path must be folders named with letters, digits and - . _ ~")
        default_port = _DEFAULT_PORTS[url.scheme]
        with_port = f"{name}:{url.port or default_port}"
        host = name if url.port in (None, default_port) else with_port
        return cls(f"{url.scheme}://{host}", (with_port, name), path)


def local_name() -> str:
    """This computer's name under multicast DNS."""
    return socket.gethostname().lower().partition(".")[0] + ".local"


def is_this_machine(host: str) -> bool:
    """Another site can point its own name at this machine, but it cannot own these."""
    name = host.lower().partition(":")[0]
    own_name = socket.gethostname().lower().removesuffix(".local")
    with suppress(ValueError):
        return bool(ipaddress.IPv4Address(name))
    return name in ("localhost", own_name, f"{own_name}.local", local_name())


def lan_address() -> str:
    """Connecting a UDP socket sends nothing. It only makes the system choose its own address."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(_UNUSED_GROUP)
        address = ipaddress.ip_address(probe.getsockname()[0])
        if not address.is_loopback and not address.is_unspecified:
            return str(address)
    raise SpitError("--lan found no network: connect this computer to Wi-Fi, or leave out --lan")


def forwarded_address(headers: list[str]) -> str | None:
    """The last in X-Forwarded-For is the proxy's word. The client may have written the rest."""
    try:
        address = ipaddress.ip_address(",".join(headers).rpartition(",")[2].strip())
    except ValueError:
        return None
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    network = ipaddress.IPv6Network((int(address), _IPV6_PREFIX_BITS), strict=False)
    return str(address.ipv4_mapped or network)
