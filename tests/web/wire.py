"""HTTP by hand, for requests that no client library would send."""

import json
import socket
from http.client import HTTPResponse

CHECK = json.dumps({"position": {"top": "red-5"}, "move": "blue-5"}).encode()
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"


def connect(server, first_bytes=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=40)
    connection.sendall(first_bytes)
    return connection


def head(length=None, path="/v1/check", extra=""):
    """Of a POST; chunked if it has no length."""
    framing = "Transfer-Encoding: chunked" if length is None else f"Content-Length: {length}"
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{framing}\r\n{extra}\r\n".encode()


def post(body=CHECK, path="/v1/check"):
    return head(len(body), path) + body


def chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


def read(connection):
    """The next response, with `text` and, where it is JSON, `json`."""
    response = HTTPResponse(connection)
    response.begin()
    response.text = response.read().decode()
    if "json" in response.headers.get("Content-Type", ""):
        response.json = json.loads(response.text)
    return response


def exchange(server, request):
    with connect(server, request) as connection:
        return read(connection)


def get(server, path):
    return exchange(server, f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())


def log_lines(server):
    return [json.loads(line) for line in server.log.read_text().splitlines()]
