"""Flask, less the work that it does on every request for features that this app does not use."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, Response
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import Map, MapAdapter
from werkzeug.sansio.utils import get_host


class _NoSessions(SessionInterface):
    _none = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._none


class LeanFlask(Flask):
    """Hooks still run, once any is registered. Views cannot be async, and there are no sessions."""

    session_interface = _NoSessions()

    def ensure_sync(self, func: Any) -> Any:
        return func

    def create_url_adapter(self, request: Any) -> MapAdapter | None:
        if request is None or "HTTP_HOST" not in request.environ:
            return super().create_url_adapter(request)
        scheme, environ = request.scheme, request.environ
        host = _checked_host(scheme, environ["HTTP_HOST"])
        path, query = request.path, request.query_string.decode(errors="replace")
        return MapAdapter(self.url_map, host, request.root_path, "", scheme, path, request.method, query)

    def preprocess_request(self) -> Any:
        return super().preprocess_request() if self.before_request_funcs or self.url_value_preprocessors else None

    def process_response(self, response: Response) -> Response:
        return super().process_response(response) if self.after_request_funcs else response

    def do_teardown_request(self, *error: Any) -> None:
        if self.teardown_request_funcs:
            super().do_teardown_request(*error)


class Answer(Response):
    """A response whose body is in hand. A plain 200 needs none of werkzeug's corrections on its way out."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if self.status_code != 200 or environ["REQUEST_METHOD"] == "HEAD":
            return super().__call__(environ, start_response)
        start_response(self.status, list(self.headers))
        return self.response  # type: ignore[return-value]


@lru_cache(maxsize=64)
def _checked_host(scheme: str, header: str) -> str:
    return Map().bind(get_host(scheme, header)).server_name
