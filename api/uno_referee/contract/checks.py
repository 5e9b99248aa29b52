"""Is this move legal? One check, a batch of them, and one under many rulebooks."""

from uno_referee.catalog.shelf import Shelf
from uno_referee.contract import answers
from uno_referee.contract.citations import rulebook_used
from uno_referee.contract.moves import build_move
from uno_referee.contract.positions import build_position, seat_players
from uno_referee.contract.problems import problem_for
from uno_referee.contract.requests import MOVE_TYPES, BatchRequest, CheckQuery, CheckRequest, CompareRequest
from uno_referee.contract.writing import write_ruling
from uno_referee.engine.errors import BadInput
from uno_referee.engine.judge import judge
from uno_referee.forms import slug
from uno_referee.reference.wording.comparisons import deciding_rules, explain_comparison
from uno_referee.reference.wording.scene import Scene

_CHECK, _QUERY, _BATCH, _COMPARE = CheckRequest(), CheckQuery(), BatchRequest(), CompareRequest()
_MOVE_IN_QUERY = {"move_color": "color", "player": "player", "target": "target", "guilty": "guilty"}


def check(shelf: Shelf, request: object) -> answers.Ruling:
    return write_ruling(hear(shelf, request))


def hear(shelf: Shelf, request: object, verdict_only: bool = False) -> Scene:
    """Read a check request and judge it."""
    book, fields = _CHECK.open(shelf, request)
    rules = book.rules
    seating = seat_players(rules, fields["position"])
    move = build_move(fields["move"], seating, "move")
    position = build_position(rules, fields["position"], seating, move)
    try:
        return Scene(book, position, move, judge(rules, position, move, verdict_only))
    except BadInput as error:
        raise error.under("move") from None


def check_flat(shelf: Shelf, query: object) -> answers.Ruling:
    """A check whose fields all lie side by side, as in a query string or on a command line."""
    position = dict(_QUERY.tidy(query))
    request = {name: position.pop(name, None) for name in ("rulebook", "house_rules", "move")}
    details = {field: position.pop(name) for name, field in _MOVE_IN_QUERY.items() if name in position}
    if details and isinstance(move := request["move"], str):
        request["move"] = {"type" if slug(move) in MOVE_TYPES else "card": move, **details}
    try:
        return check(shelf, {**request, "position": position})
    except BadInput as error:
        parent, *path = error.path
        if parent == "position":
            error.path = tuple(path)
        elif parent == "move":
            error.path = (next((name for name, field in _MOVE_IN_QUERY.items() if [field] == path), "move"),)
        raise


def batch(shelf: Shelf, request: object) -> answers.Batch:
    book, fields = _BATCH.open(shelf, request)
    shared = {name: fields[name] for name in ("rulebook", "house_rules") if name in fields}
    brief = fields.get("brief", False)
    results: list[answers.Ruling | answers.BriefRuling | answers.Problem] = []
    for index, item in enumerate(fields["checks"]):
        try:
            scene = hear(shelf, shared | _CHECK.tidy(item) if shared else item, brief)
        except BadInput as error:
            results.append(problem_for(error.under("checks", index)))
            continue
        if brief:
            ruling = scene.ruling
            results.append({"verdict": ruling.verdict, "allowed": ruling.allowed, "reason": ruling.reason.value})
        else:
            results.append(write_ruling(scene))
    return {"results": results, "rulebook": rulebook_used(book)}


def compare(shelf: Shelf, request: object) -> answers.Comparison:
    book, fields = _COMPARE.open(shelf, request)
    refs = fields.pop("rulebooks", None)
    if refs is None:
        refs = [other.ref for other in shelf.newest() if other.box.id == "classic"]
        refs += [book.ref] if "rulebook" in fields and book.ref not in refs else []
    if not refs:
        raise BadInput("List at least one rulebook, or leave `rulebooks` out.", "rulebooks")
    results: list[answers.Ruling | answers.Problem] = []
    judged = []
    for index, ref in enumerate(refs):
        try:
            scene = hear(shelf, {**fields, "rulebook": ref})
        except BadInput as error:
            error.path = ("rulebooks", index) if error.path == ("rulebook",) else error.path
            results.append(problem_for(error))
            continue
        results.append(write_ruling(scene))
        judged.append((scene.book, scene.ruling))
    deciding = deciding_rules(judged)
    return {
        "agree": len({ruling.verdict for _, ruling in judged}) <= 1,
        "explanation": explain_comparison(judged, deciding, len(refs) - len(judged)),
        "deciding_rules": deciding,
        "rulebooks": refs,
        "results": results,
    }
