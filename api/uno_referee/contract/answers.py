"""The shape of every answer. mypy checks the code against these, and the API reference is generated from them."""

from typing import Annotated, Literal, NotRequired, TypedDict

from uno_referee.catalog.definitions import Authority, Value
from uno_referee.engine.moves import MoveType
from uno_referee.engine.rulings import Verdict

Direction = Literal["clockwise", "counterclockwise"]
When = Annotated[dict[str, bool | str], "Facts, and the value that each has in this case."]
ReasonCode = Annotated[str, "A stable code; the API description lists them. More may be added."]
Allowed = Annotated[bool | None, "Whether the move stands. For `depends`, what all cases agree on, else null."]


class FieldError(TypedDict):
    pointer: Annotated[str, "A JSON Pointer into the body, or `/name` for a query or path parameter."]
    detail: str


class Problem(TypedDict):
    """An RFC 9457 problem document."""

    type: str
    title: str
    status: int
    code: Annotated[str, "Stable, such as `unknown-card` or `impossible-position`."]
    detail: Annotated[str, "The cause and the fix."]
    errors: list[FieldError]


class RulebookUsed(TypedDict):
    """The rules that an answer was given under."""

    id: str
    version: str
    digest: Annotated[str, "SHA-256 over the deck and the values in force that differ from their defaults."]
    house_rules: dict[str, Value]


class Rule(TypedDict):
    """One rule as a rulebook has it."""

    id: str
    title: str
    text: str
    value: Annotated[Value, "Null for a rule that has no switch."]
    note: str | None
    authority: Authority
    source: str
    source_id: str | None
    url: str


class Position(TypedDict):
    """All that is known of the table. Send it back as it is. `PositionInput` describes the fields."""

    top: str
    color: str | None
    players: int | list[str]
    turn: int
    direction: Direction
    hands: list[list[str] | int | None]
    pending_draw: int | None
    drawn: str | None
    drew_by_choice: bool | None
    previous_color: str | None
    bluff: bool | None
    uno_called: list[int]
    catchable: list[int]
    winner: int | None
    round_over: bool
    out: list[int]
    maybe_catchable: NotRequired[list[int]]
    left: NotRequired[list[int]]
    played_by: NotRequired[int]
    draw_pile: NotRequired[list[str]]
    discards: NotRequired[list[str]]
    set_aside: NotRequired[int]
    seed: NotRequired[str]
    shuffles: NotRequired[int]
    side: NotRequired[str]
    pending_color: NotRequired[str | None]
    after_naming: NotRequired[str]


class Effect(TypedDict):
    """Something that the move makes happen. The API description lists the types, and more may be added."""

    type: str
    player: NotRequired[Annotated[int | None, "Null where seats are unknown."]]
    count: NotRequired[Annotated[int | None, "Null where it is unknown."]]
    cards: NotRequired[list[str]]
    color: NotRequired[str]
    direction: NotRequired[Direction]
    target: NotRequired[int | None]
    side: NotRequired[str]
    guilty: NotRequired[bool]


class Question(TypedDict):
    """What to ask the table."""

    field: Annotated[str, "The position field that takes the answer."]
    fact: Annotated[str, "The key of `when` that the answer settles."]
    text: str


class Case(TypedDict):
    """The ruling for one way that the unknown facts could fall."""

    when: When
    verdict: Verdict
    reason: ReasonCode
    explanation: str
    rules: list[Rule]


class CardPoints(TypedDict):
    card: str
    points: int


class HandScore(TypedDict):
    points: int
    cards: list[CardPoints]
    explanation: str
    rules: list[Rule]
    rulebook: RulebookUsed


class ScoredHand(TypedDict):
    player: int
    points: Annotated[int, "What the hand counts for in this round."]
    cards: list[CardPoints]


class RoundScore(TypedDict):
    winner: int
    points: Annotated[int, "What the losers held."]
    awarded: Annotated[list[int], "What each seat adds to its total."]
    hands: list[ScoredHand]
    explanation: str
    rules: list[Rule]
    rulebook: RulebookUsed


class RoundResult(TypedDict):
    winner: int
    points: int
    awarded: list[int]


class Standings(TypedDict):
    players: Annotated[list[str], "The names, or Player 1, Player 2, ..."]
    totals: list[int]
    round_wins: list[int]
    over: bool
    winners: Annotated[list[int], "Empty until the match is over. A tie is shared."]
    leaders: list[int]
    points_to_go: Annotated[int | None, "From the highest total to the target; null where points decide nothing."]
    rounds_to_go: Annotated[int | None, "Null without a round limit."]
    running_totals: Annotated[list[list[int]], "The totals after each round."]
    explanation: str
    rules: list[Rule]
    rulebook: RulebookUsed


class MatchScore(Standings):
    rounds: list[RoundResult]


class BriefRuling(TypedDict):
    verdict: Verdict
    allowed: Allowed
    reason: ReasonCode


class Step(BriefRuling):
    """A ruling without its position."""

    explanation: str
    rules: Annotated[list[Rule], "The deciding rule, then those that shaped the effects."]
    effects: list[Effect]
    needs: Annotated[list[str], "Fields that the move left out: `color`, `target`."]
    questions: NotRequired[list[Question]]
    cases: NotRequired[Annotated[list[Case], "For `depends`: exclusive and exhaustive."]]


class Ruling(Step):
    """Apply the move when `allowed` is true and `needs` is empty. It shows hands and bluffs: keep it from opponents."""

    position: Annotated[Position | None, "The table after an allowed move, where exactly one can follow."]
    score: NotRequired[Annotated[RoundScore, "Once the round is over and all hands are known."]]
    rulebook: RulebookUsed


class Move(TypedDict):
    type: MoveType
    player: NotRequired[int]
    card: NotRequired[str]
    target: NotRequired[int]


class OpenMove(TypedDict):
    move: Move
    verdict: Verdict
    needs: list[str]


class Moves(TypedDict):
    moves: list[OpenMove]
    rulebook: RulebookUsed


class Assumption(TypedDict):
    step: int
    when: Annotated[dict[str, bool | str], "What was taken as true. Empty if the move stands in every case."]
    text: str


class Replay(TypedDict):
    valid: Annotated[bool | None, "Null if the story cannot be followed past `undecided_at`."]
    first_illegal: int | None
    undecided_at: int | None
    explanation: str
    steps: list[Step]
    assumptions: list[Assumption]
    position: Annotated[Position, "After the last move that was followed."]
    score: RoundScore | None
    rulebook: RulebookUsed


class Comparison(TypedDict):
    agree: Annotated[bool, "Whether the rulings' verdicts are all the same."]
    explanation: str
    deciding_rules: Annotated[list[str], "The ids of the rules that make the difference."]
    rulebooks: Annotated[list[str], "The rulebook of each result."]
    results: list[Ruling | Problem]


class Batch(TypedDict):
    results: list[Ruling | BriefRuling | Problem]
    rulebook: Annotated[RulebookUsed, "For the checks that name none."]


class RulebookSummary(TypedDict):
    id: str
    version: str
    versions: list[str]
    title: str
    description: str | None
    extends: str | None
    deck: str
    digest: str
    url: str


class Rulebooks(TypedDict):
    default: str
    rulebooks: list[RulebookSummary]


class ListedRule(Rule):
    section: str


class Rulebook(RulebookSummary):
    house_rules: dict[str, Value]
    rules: list[ListedRule]


class DeckCard(TypedDict):
    card: str
    name: str
    count: Annotated[int, "In all the decks that the rulebook plays with."]
    points: int
    color: str | None
    symbol: str
    side: Annotated[str | None, "Null in a one-sided deck."]
    draw: int
    effects: list[str]


class DeckCards(TypedDict):
    deck: str
    total: int
    colors: list[str]
    cards: list[DeckCard]
    rulebook: RulebookUsed


Change = TypedDict(
    "Change",
    {"rule": str, "title": str, "from": Value, "to": Value, "from_text": str, "to_text": str, "explanation": str},
)
Diff = TypedDict("Diff", {"changes": list[Change], "explanation": str, "from": RulebookUsed, "to": RulebookUsed})


class RuleValue(TypedDict):
    value: Value
    text: str


class RuleDefinition(TypedDict):
    id: str
    title: str
    section: str
    varies: bool
    default: Value
    text: Annotated[str, "Under the default value."]
    values: Annotated[list[RuleValue], "Beside any number from `minimum` to `maximum`."]
    minimum: int | None
    maximum: int | None


class RuleDefinitions(TypedDict):
    rules: list[RuleDefinition]
