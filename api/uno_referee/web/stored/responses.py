"""The headers that answers about stored things carry."""

from flask import Response, request

from uno_referee.web.exchange import answer
from uno_referee.web.stored import shapes


def created(thing: shapes.NewDispute | shapes.NewScorecard) -> Response:
    response = answer(thing, 201)
    response.headers["Location"] = thing["url"]
    response.headers["Cache-Control"] = "no-store"  # it holds the token
    return response


def revalidated(response: Response) -> Response:
    """A stored thing can change or go at any time, so a client asks again, and gets a 304 if it has not."""
    response.add_etag()
    response.headers["Cache-Control"] = "private, no-cache"
    response.make_conditional(request)
    return response


def deleted() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response
