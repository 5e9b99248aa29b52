"""A client's socket, made to take turns with the others and to keep to a deadline."""

from contextlib import suppress
from socket import SHUT_RD, SHUT_WR
from ssl import SSLSocket
from time import monotonic
from typing import Any

from gevent import get_hub
from gevent.socket import socket
from gunicorn.http.errors import NoMoreData

SEND_SECONDS = 30
LINGER_SECONDS = 2
_READABLE = 1


class TooSlow(TimeoutError, NoMoreData):  # type: ignore[misc]
    """The app answers a timeout in a body with a 408. In the headers, gunicorn takes it as the client's leaving."""


class Connection:
    """Stands in for the socket wherever gunicorn uses one."""

    def __init__(self, client: socket, seconds: float) -> None:
        self._client = client
        self._hub = get_hub()
        self._readable = self._hub.loop.io(client.fileno(), _READABLE)
        self._tls = isinstance(client, SSLSocket)
        self._unsent = b""
        self._expired = False
        self.idle = True
        self.deadline = monotonic() + seconds

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def setblocking(self, _: bool) -> None:
        self._client.settimeout(SEND_SECONDS)  # for a client that never reads its answer

    def recv(self, size: int) -> bytes:
        # Waiting even when the bytes are there lets every other ready connection go first. Without it,
        # a client that always has its next request ready keeps the worker to itself.
        if not (self._tls and self._client.pending()):
            self._hub.wait(self._readable)
        if self._expired:
            raise TooSlow
        self.idle = False
        data: bytes = self._client.recv(size)
        return data

    def expire(self) -> None:
        """End the wait in `recv`. An answer can still be sent."""
        self._expired = True
        with suppress(OSError):
            socket.shutdown(self._client, SHUT_RD)  # below any TLS

    def sendall(self, data: bytes) -> None:
        """gunicorn writes the headers and then the body. Holding the first makes them one packet."""
        if self._unsent:
            self._unsent += data
            self.flush()
        else:
            self._unsent = data

    def flush(self) -> None:
        if self._unsent:
            data, self._unsent = self._unsent, b""
            self._client.sendall(data)

    def close(self) -> None:
        """Closing on unread bytes resets the connection, and the client would lose the refusal it was just sent."""
        self.deadline = monotonic() + LINGER_SECONDS
        with suppress(OSError):
            self.flush()
            self._client.shutdown(SHUT_WR)
            self._tls = False
            while self.recv(65536):
                pass
        self._readable.close()
        self._client.close()
