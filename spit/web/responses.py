"""What the relay answers over plain HTTP."""

import gzip
import hashlib
import re
from http import HTTPStatus

from websockets import Headers, Request, Response

# The policy is a header and no part of the page, so a saved or embedded copy is not bound by it.
# The page is one file: its modules are data: URLs, and its WebAssembly is fetched from a blob.
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; "
    "style-src 'unsafe-inline'; img-src data: blob:; media-src data: blob:; "
    "connect-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-cache",
    "Connection": "close",
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


def respond(status: HTTPStatus, kind: str, body: bytes, **more: str) -> Response:
    content = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
    return Response(status, status.phrase, Headers(_HEADERS | content | more), body)


def text(status: HTTPStatus, sentence: str, **more: str) -> Response:
    return respond(status, "text/plain", f"{sentence}\n".encode(), **more)


class Page:
    def __init__(self, html: bytes) -> None:
        self._plain = html
        self._packed = gzip.compress(html, mtime=0)
        self._tag = f'"{hashlib.sha256(html).hexdigest()[:32]}"'

    def answer(self, request: Request) -> Response:
        # The tag is weak, as it stands for both encodings.
        headers = {"ETag": f"W/{self._tag}", "Vary": "Accept-Encoding"}
        if self._tag in ",".join(request.headers.get_all("If-None-Match")):
            return Response(HTTPStatus.NOT_MODIFIED, "Not Modified", Headers(_HEADERS | headers))
        if _TAKES_GZIP.search(",".join(request.headers.get_all("Accept-Encoding"))):
            headers["Content-Encoding"] = "gzip"
            return respond(HTTPStatus.OK, "text/html", self._packed, **headers)
        return respond(HTTPStatus.OK, "text/html", self._plain, **headers)
