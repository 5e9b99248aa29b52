"""Headers that every response carries."""

from flask import Flask, Response, request

# No route uses cookies, so any site may call any route.
_CORS = [("Access-Control-Allow-Origin", "*"), ("Access-Control-Expose-Headers", "ETag, Location, Retry-After")]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE"),
    ("Access-Control-Allow-Headers", "*, Authorization"),
    ("Access-Control-Max-Age", "86400"),
]


def install(app: Flask) -> None:
    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(_CORS + _PREFLIGHT if request.method == "OPTIONS" else _CORS)
        return response
