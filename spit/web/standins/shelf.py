"""One console's place in the browser's storage, for the length of one transaction."""

import json
from binascii import hexlify, unhexlify

from firmware.hosted.records import Records


class Shelf:
    """Call `open` with what is stored, use `records`, and store what `close` returns."""

    def __init__(self) -> None:
        self.records = Records(lambda: self.stored, self._write, self._keep)
        self.open("")

    def open(self, nvm: str) -> None:
        self.stored = unhexlify(nvm)
        self._is_written = False
        self._aside: list[str] = []
        self._was_newer = self.records.is_newer

    def close(self) -> str:
        """JSON. spit/web/page/types.d.ts has its shape, as Writes."""
        nvm = hexlify(self.stored).decode() if self._is_written else ""
        found_newer = self.records.is_newer and not self._was_newer
        return json.dumps({"nvm": nvm, "aside": self._aside, "foundNewer": found_newer})

    def _write(self, data: bytes) -> bool:
        self.stored, self._is_written = data, True
        return True

    def _keep(self, data: bytes) -> bool:
        self._aside.append(hexlify(data).decode())
        return True
