"""gunicorn's gevent worker, with deadlines, a prompt stop, and problem documents for what is not HTTP."""

from contextlib import AbstractContextManager, nullcontext
from time import monotonic
from typing import Any

import orjson
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from uno_referee.contract.problems import problem
from uno_referee.web import headers, logs
from uno_referee.web.connection import Connection

HEADER_SECONDS = 10
BODY_SECONDS = 10

_REFUSALS = {
    errors.LimitRequestLine: (414, "uri-too-long", "The address is too long. Send the request as a POST."),
    errors.LimitRequestHeaders: (431, "headers-too-large", "The headers are too long or too many."),
    errors.ExpectationFailed: (417, "expectation-failed", "The only `Expect` known here is `100-continue`."),
}
_MALFORMED = (400, "bad-request", "This is not valid HTTP. In an address, percent-encode spaces and non-ASCII text.")
_FAILED = (500, "internal-server-error", "The server failed. Its log has the cause.")
_UNTIMED = nullcontext()


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        self.connections: set[Connection] = set()
        # gunicorn finds each setting by a slow fallback, some twenty times in a request.
        vars(self.cfg).update({name: getattr(self.cfg, name) for name in self.cfg.settings})
        super().run()

    def notify(self) -> None:
        """gunicorn calls this every second, which is fine enough for deadlines and spares each request a timer."""
        super().notify()
        now = monotonic()
        for connection in self.connections:
            if connection.deadline < now or (connection.idle and not self.alive):
                connection.expire()

    def timeout_ctx(self) -> AbstractContextManager[None]:
        return _UNTIMED

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        connection = Connection(client, HEADER_SECONDS)
        self.connections.add(connection)
        try:
            super().handle(listener, connection, addr)
        finally:
            self.connections.remove(connection)

    def handle_request(self, listener_name: Any, req: Any, sock: Connection, addr: Any) -> None:
        sock.idle, sock.deadline = False, monotonic() + BODY_SECONDS
        super().handle_request(listener_name, req, sock, addr)
        sock.flush()
        sock.idle, sock.deadline = True, monotonic() + self.cfg.keepalive

    def handle_error(self, req: Any, client: Connection, addr: Any, exc: BaseException) -> None:
        """gunicorn's own answers in HTML, and logs the address with its query."""
        if not isinstance(exc, Exception):
            return  # the worker is being stopped
        status, code, detail = _FAILED
        if isinstance(exc, errors.ParseException):
            status, code, detail = _REFUSALS.get(type(exc), _MALFORMED)
        else:
            self.log.exception("Unexpected error")
        request_id = logs.request_id()
        logs.write("warning", "unreadable request", request_id=request_id, status=status)
        document = problem(status, code, detail)
        body = orjson.dumps(document)
        fields = [
            ("Connection", "close"),
            ("Content-Type", "application/problem+json"),
            ("Content-Length", len(body)),
            *headers.ALWAYS,
            ("X-Request-Id", request_id),
        ]
        lines = [f"HTTP/1.1 {status} {document['title']}", *(f"{name}: {value}" for name, value in fields), "", ""]
        client.sendall("\r\n".join(lines).encode() + body)
