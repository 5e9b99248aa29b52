"""A client's socket, made to take turns with the others and to keep to a deadline."""

from contextlib import suppress
from fcntl import ioctl
from socket import SHUT_RD, SHUT_WR
from termios import FIONREAD
from time import monotonic

from gevent import get_hub
from gevent.socket import socket

HEADER_SECONDS = 10
SEND_SECONDS = 30
LINGER_SECONDS = 2
_READABLE = 1


class Connection:
    def __init__(self, client: socket) -> None:
        client.settimeout(SEND_SECONDS)  # for a client that never reads its answer
        self._client = client
        self._hub = get_hub()
        self._readable = self._hub.loop.io(client.fileno(), _READABLE)
        self._expired = False
        self.idle = True  # between requests
        self.deadline = monotonic() + HEADER_SECONDS

    def recv(self, size: int) -> bytes:
        # Waiting even when the bytes are there lets every other ready connection go first. Without it,
        # a client that always has its next request ready keeps the worker to itself.
        self._hub.wait(self._readable)
        if self._expired:
            raise TimeoutError
        if self.idle:
            self.idle, self.deadline = False, monotonic() + HEADER_SECONDS
        data: bytes = self._client.recv(size)
        return data

    def expire(self) -> None:
        """Make `recv` time out. An answer can still be sent."""
        if self.idle and any(ioctl(self._client.fileno(), FIONREAD, bytes(4))):
            return  # a request came while the worker was busy
        self._expired = True
        with suppress(OSError):
            self._client.shutdown(SHUT_RD)

    def send(self, data: bytes) -> None:
        sent = self._client.send(data)  # nearly always all of it, and cheaper than `sendall`
        if sent < len(data):
            self._client.sendall(memoryview(data)[sent:])

    def close(self) -> None:
        """Closing on unread bytes resets the connection, and the client would lose the refusal it was just sent."""
        self.idle, self.deadline = False, monotonic() + LINGER_SECONDS
        with suppress(OSError):
            self._client.shutdown(SHUT_WR)
            while self.recv(65536):
                pass
        self._readable.close()
        self._client.close()
