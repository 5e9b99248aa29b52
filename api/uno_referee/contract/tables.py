"""From a request's fields to the engine's position and move: seats by name, defaults, and what is unknown."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from uno_referee.contract.fields import Seat, find_seat
from uno_referee.engine.cards import LIGHT, UNSEEN, Card
from uno_referee.engine.challenges import bluff_shown
from uno_referee.engine.errors import BadInput, Impossible
from uno_referee.engine.moves import Move
from uno_referee.engine.playing import take_from_hand
from uno_referee.engine.position import CLOCKWISE, COUNTERCLOCKWISE, UNNAMED, Cards, Hand, Position
from uno_referee.engine.possible import check_players, check_position, with_drawn
from uno_referee.engine.rules import Rules

Fields = Mapping[str, Any]

_ONE_SEAT = ("turn", "winner", "played_by")
_SEAT_LISTS = ("uno_called", "catchable", "maybe_catchable", "out", "left")
_AS_GIVEN = (
    "pending_color",
    "drew_by_choice",
    "previous_color",
    "seed",
    "shuffles",
    "set_aside",
    "draw_pile",
    "discards",
)
_SPARE_SEATS = 5  # in a stand-in table: enough that no effect comes round to a seat that was spoken of
_MOVE_FIELDS = {
    "play": {"card", "color", "target", "also", "uno"},
    "draw": {"drew"},
    "challenge": {"drew", "guilty"},
    "catch": {"target", "drew"},
    "name-color": {"color"},
}


class Seating:
    """Who is at the table, and which seats the request has spoken of."""

    __slots__ = ("count", "names", "spoken_of")

    def __init__(self, rules: Rules, players: int | tuple[str, ...] | None, hands: int | None = None) -> None:
        self.names = players if isinstance(players, tuple) else None
        self.count = len(players) if isinstance(players, tuple) else hands if players is None else players
        self.spoken_of: set[int] = set()
        if self.count is not None:
            check_players(rules, self.count, "hands" if players is None else "players")
            if hands not in (None, self.count):
                raise Impossible(f"There are {self.count} players but {hands} hands. Give one hand per seat.", "hands")

    def find(self, seat: Seat, *path: str | int) -> int:
        index = find_seat(seat, self.count, self.names, *path)
        self.spoken_of.add(index)
        return index

    def find_all(self, seats: Iterable[Seat], field: str) -> frozenset[int]:
        return frozenset(self.find(seat, field, index) for index, seat in enumerate(seats))


def seat_players(rules: Rules, position: Fields) -> Seating:
    try:
        return Seating(rules, position.get("players"), len(position["hands"]) if "hands" in position else None)
    except BadInput as error:
        raise error.under("position") from None


def build_move(fields: Fields, seating: Seating, *path: str | int) -> Move:
    kind = fields.get("type", "play")
    try:
        for name in fields:
            if (
                name not in ("type", "player")
                and name not in _MOVE_FIELDS.get(kind, ())
                and fields[name] not in (False, ())
            ):
                raise BadInput(f"A `{kind}` move takes no `{name}`. Leave it out.", name)
        card, color = fields.get("card", (None, None))
        color = fields.get("color", color)
        if kind == "play" and card in (None, UNSEEN):
            raise BadInput("A play needs the `card` that is played.", "card")
        if card and color and not (card.wild or card.back) and color != card.color:
            raise BadInput(f"Only a wild names a color, and {card.name} is {card.color}. Leave it out.", "color")
        player = seating.find(fields["player"], "player") if "player" in fields else None
        target = seating.find(fields["target"], "target") if "target" in fields else None
    except BadInput as error:
        raise error.under(*path) from None
    return Move(
        kind,
        player,
        card,
        color,
        target,
        fields.get("also", ()),
        fields.get("uno", False),
        fields.get("drew"),
        fields.get("guilty"),
    )


def build_position(rules: Rules, fields: Fields, seating: Seating, move: Move | None) -> Position:
    """`move` is the one to be judged: `hand` is its player's, and so by default is the turn."""
    try:
        position = _assemble(rules, fields, seating, move or Move("pass"))
        check_position(rules, position)
    except BadInput as error:
        raise error.under("position") from None
    if position.top.action.restricted and position.winner is None:
        owing = position.pending_draw != 0 or position.pending_color
        bluff = fields["bluff"] if "bluff" in fields else bluff_shown(rules, position) if owing else None
        return position._replace(bluff=bluff)
    return position


def side_up(cards: Iterable[Card], given: str | None) -> str:
    """The side that is up: as given, else the one that the first telling card is on."""
    return given or next((card.side for card in cards if card.side and not card.back), LIGHT)


def facing(cards: Cards, side: str) -> Cards:
    return tuple(card.facing(side) for card in cards)


def _assemble(rules: Rules, fields: Fields, seating: Seating, move: Move) -> Position:
    state: dict[str, Any] = {}
    for name, value in fields.items():
        if name in _AS_GIVEN:
            state[name] = value
        elif name in _ONE_SEAT:
            state[name] = seating.find(value, name)
        elif name in _SEAT_LISTS:
            state[name] = seating.find_all(value, name)
    top, named = fields["top"]
    color = fields.get("color") or named or state.get("pending_color")
    if "drawn" in fields:
        state["drawn"] = fields["drawn"].card
    hands = _seats(rules, fields, seating, state, move)
    if rules.deck.two_sided:
        top = _turn_up(rules, fields, state, top, color, hands, move)
    elif fields.get("side", LIGHT) != LIGHT:
        raise Impossible("This rulebook's deck has only one side.", "side")
    if state.get("drawn") and (hand := hands[state["turn"]]):
        hands[state["turn"]] = with_drawn(hand, state["drawn"])

    settled = (
        "drawn" in state
        or color == UNNAMED
        or fields.get("round_over")
        or ("winner" in state and not rules.last_card_draw)
    )
    if top.action.draw_until_color:
        unknown = "pending_color" not in fields and not fields.get("pending_draw")
    else:
        unknown = "pending_draw" not in fields and rules.draw_card_under(top) is not None
    roulette = color == UNNAMED and top.action.next_names_color
    position = Position(
        top,
        tuple(hands),
        color or top.color,
        direction=COUNTERCLOCKWISE if fields.get("direction") == "counterclockwise" else CLOCKWISE,
        pending_draw=None if unknown and not settled else fields.get("pending_draw", 0),
        after_naming=fields.get("after_naming", "draw" if roulette else "play") if color == UNNAMED else "play",
        names=seating.names,
        **state,
    )
    if fields.get("round_over") and not position.round_over:
        raise Impossible(
            "The round is over only when a seat has won and nothing is pending. Give `winner`.", "round_over"
        )
    return position


def _seats(rules: Rules, fields: Fields, seating: Seating, state: dict[str, Any], move: Move) -> list[Hand]:
    """The hands, with `turn` and `winner` settled in `state`."""
    if seating.count is None:
        last = max(seating.spoken_of, default=0)
        if last >= rules.max_players:
            raise Impossible(f"These rules seat {rules.max_players} players at most, so there is no seat {last}.")
        state["known_seats"] = frozenset(seating.spoken_of)
        if fields.get("round_over"):
            state.setdefault("winner", last + 2)
    hands: list[Hand] = list(fields["hands"]) if "hands" in fields else [None] * (seating.count or last + _SPARE_SEATS)
    out = state.get("out", ())
    for seat in (*out, state["winner"]) if "winner" in state and len(hands) - len(out) > 1 else out:
        hands[seat] = hands[seat] or ()
    if "turn" not in state:
        turn = move.player or 0
        if hands[turn] == ():  # a seat without cards cannot be on turn
            step = COUNTERCLOCKWISE if fields.get("direction") == "counterclockwise" else CLOCKWISE
            order = [(turn + step * ahead) % len(hands) for ahead in range(len(hands))]
            turn = next((seat for seat in order if hands[seat] != ()), turn)
        state["turn"] = turn
    if "hand" in fields:
        if move.type in ("challenge", "catch"):
            raise BadInput(f"With a {move.type}, `hand` could be either seat's. Use `hands`.", "hand")
        seat = state["turn"] if move.player is None else move.player
        hands[seat] = _filled_in(hands[seat], fields["hand"])
    if "winner" not in state and (out or () in hands):
        playing = [seat for seat in range(len(hands)) if seat not in out]
        if winners := playing if len(playing) == 1 else [seat for seat in playing if hands[seat] == ()]:
            state["winner"] = winners[0]
            if "turn" not in fields and state["turn"] == winners[0]:
                state["turn"] = playing[(playing.index(winners[0]) + 1) % len(playing)]
    return hands


def _filled_in(listed: Hand, hand: Cards) -> Cards:
    if listed is None:
        return hand
    if len(listed) == len(hand):
        for full, part in (hand, listed), (listed, hand):
            seen = tuple(card for card in part if card is not UNSEEN)
            if taken := take_from_hand(full, seen):
                return full if UNSEEN not in full else (*taken[0], *(taken[1] or ()))
    raise Impossible("`hand` and that seat's entry in `hands` disagree. Give only one of them.", "hand")


def _turn_up(
    rules: Rules, fields: Fields, state: dict[str, Any], top: Card, color: str | None, hands: list[Hand], move: Move
) -> Card:
    """Find the side that is up and turn every two-sided card to it. Returns the top card."""
    piles = [state.get(pile) or () for pile in ("draw_pile", "discards")]
    loose = [card for card in (state.get("drawn"), move.card) if card]
    colors = (color, state.get("previous_color"))
    by_color = next((name for name, side in rules.deck.sides.items() if set(colors) & set(side.colors)), None)
    by_move = next((name for name, side in rules.deck.sides.items() if move.color in side.colors), LIGHT)
    cards = [card for card in chain([top], *filter(None, hands), *piles, loose) if card.side and not card.back]
    told = top.side if top.side and not top.back else by_color
    side = state["side"] = side_up(cards, fields.get("side") or told or (None if cards else by_move))
    hands[:] = [hand and facing(hand, side) for hand in hands]
    for pile in "draw_pile", "discards":
        if pile in state:
            state[pile] = facing(state[pile], side)
    if "drawn" in state:
        state["drawn"] = state["drawn"].facing(side)
    return top.facing(side)
