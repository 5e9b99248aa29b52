from flask import Response

from uno_referee.contract import answers, requests, scores
from uno_referee.web.exchange import answer, body, cacheable, query, shelf
from uno_referee.web.operations import Operation, Routes

routes = Routes(__name__, "Scores")


@routes.operation(
    Operation(
        "GET",
        "/v1/score/hand",
        "What are these cards worth?",
        answers.HandScore,
        query=requests.HandScoreQuery,
        example={"cards": "red-9,blue-skip,wild"},
        cached=True,
    )
)
def score_hand() -> Response:
    """The points of each card, and their sum."""
    return cacheable(answer(scores.score_hand(shelf(), query())))


@routes.operation(
    Operation(
        "POST",
        "/v1/score/round",
        "Score a round",
        answers.RoundScore,
        requests.RoundScoreRequest,
        example={"hands": [[], ["green-5", "wild"], ["blue-skip"]]},
    )
)
def score_round() -> Response:
    """Who won, and what each seat is awarded, from the hands as they lie at the end."""
    return answer(scores.score_round(shelf(), body()))


@routes.operation(
    Operation(
        "POST",
        "/v1/score/match",
        "Score a match",
        answers.MatchScore,
        requests.MatchScoreRequest,
        example={"players": ["Ana", "Ben"], "rounds": [{"winner": "Ana", "points": 120}, {"hands": [["wild"], []]}]},
    )
)
def score_match() -> Response:
    """Totals, who leads and who has won, under the rulebook's scoring method. A round after the end is a 422."""
    return answer(scores.score_match(shelf(), body()))
