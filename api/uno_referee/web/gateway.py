"""From a request that gunicorn has parsed to the app, and from the app's answer to bytes.

gunicorn's own gateway also streams, upgrades and sends files, and costs more than a ruling does.
Every answer here is whole before it is sent.
"""

import sys
from email.utils import formatdate
from functools import lru_cache
from time import time
from typing import Any
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

Headers = list[tuple[str, str]]

_UNPREFIXED = {"CONTENT-TYPE": "CONTENT_TYPE", "CONTENT-LENGTH": "CONTENT_LENGTH"}


def connection_environ(server: Any, client: Any) -> WSGIEnvironment:
    """What all the requests on one connection share. A Unix socket's addresses are not pairs."""
    host, port = server[:2] if isinstance(server, tuple) else ("localhost", 80)
    return {
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
        "wsgi.input_terminated": True,
        "SCRIPT_NAME": "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": client[0] if isinstance(client, tuple) else "",
    }


def request_environ(shared: WSGIEnvironment, request: Any) -> WSGIEnvironment:
    environ = shared.copy()
    environ["wsgi.input"] = request.body
    environ["REQUEST_METHOD"] = request.method
    environ["PATH_INFO"] = unquote(request.path, "latin-1")
    environ["QUERY_STRING"] = request.query
    environ["SERVER_PROTOCOL"] = "HTTP/1.1" if request.version >= (1, 1) else "HTTP/1.0"
    for name, value in request.headers:  # the parser has dropped any name with an underscore
        key = _UNPREFIXED.get(name) or "HTTP_" + name.replace("-", "_")
        environ[key] = f"{environ[key]},{value}" if key in environ else value
    return environ


def call(app: WSGIApplication, environ: WSGIEnvironment) -> tuple[str, Headers, bytes]:
    started: list[Any] = []
    chunks: list[bytes] = []

    def start_response(status: str, headers: Headers, _: Any = None) -> Any:
        started[:] = status, headers
        return chunks.append

    body = app(environ, start_response)
    try:
        chunks += body
    finally:
        if hasattr(body, "close"):
            body.close()
    return started[0], started[1], b"".join(chunks)


def response(status: str, headers: Headers, body: bytes, keep_alive: bool) -> bytes:
    """werkzeug has given the headers a Content-Length, and refused any line break in them."""
    fields = "\r\n".join(map(": ".join, headers))
    connection = "keep-alive" if keep_alive else "close"
    head = f"HTTP/1.1 {status}\r\nDate: {_date(int(time()))}\r\nConnection: {connection}\r\n{fields}\r\n\r\n"
    return head.encode("latin-1") + body


@lru_cache(maxsize=1)
def _date(second: int) -> str:
    return formatdate(second, usegmt=True)
