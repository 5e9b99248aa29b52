"""Request fields that speak of the game. Their scope is the chosen rulebook's deck."""

import unicodedata
from typing import Any

from uno_referee.catalog.decks import Box
from uno_referee.contract import limits
from uno_referee.engine.cards import UNSEEN
from uno_referee.engine.errors import BadInput
from uno_referee.engine.position import UNNAMED, Cards, Hand
from uno_referee.engine.spelling import Spelled
from uno_referee.forms import Described, Form, Many, Text, each, load, one_of, show, whole

Seat = int | str  # a name, until the players are known

_CARD = {
    "anyOf": [
        {"type": "string"},
        {
            "type": "object",
            "properties": {"color": {"type": ["string", "null"]}, "value": {"type": ["string", "integer"]}},
        },
    ]
}
_CARDS = [{"type": "array", "items": _CARD, "maxItems": limits.CARDS}, {"type": "string"}]


class CardObject(Form):
    color = Text(30)
    value = Described(required=True)


_CARD_OBJECT = CardObject()
_NAME = Text(limits.NAME)


def read_card(value: object, box: Box) -> Spelled:
    if isinstance(value, str):
        return box.spellings.read(value)
    if isinstance(value, dict):
        parts = _CARD_OBJECT.read(value)
        if type(parts["value"]) in (str, int):
            return box.spellings.read(f"{parts.get('color', '')} {parts['value']}".strip())
    raise BadInput(f"Expected a card with its color, such as red-5; got {show(value)}.")


def read_cards(value: object, box: Box) -> Cards:
    if isinstance(value, str):
        value = [card for card in value.split(",", limits.CARDS) if card.strip()]
    elif type(value) is list and len(value) <= limits.CARDS:
        try:
            exact = box.spellings.cards
            return tuple([exact[card] for card in value])
        except (KeyError, TypeError):
            pass  # another spelling, or not a card at all
    return tuple(each(value, lambda card: read_card(card, box).card, limits.CARDS))


class CardField(Described):
    shape = _CARD

    def read(self, value: Any, scope: Box) -> Spelled:
        return read_card(value, scope)


class CardsField(Described):
    shape = {"anyOf": _CARDS}

    def read(self, value: Any, scope: Box) -> Cards:
        return read_cards(value, scope)


class SeenCards(CardsField):
    def read(self, value: Any, scope: Box) -> Cards:
        cards = read_cards(value, scope)
        if UNSEEN in cards:
            raise BadInput("This card has to be known. Name it in place of `?`.", cards.index(UNSEEN))
        return cards


class HandField(Described):
    shape = {"anyOf": [*_CARDS, {"type": "integer", "minimum": 0, "maximum": limits.CARDS}, {"type": "null"}]}

    def read(self, value: Any, scope: Box) -> Hand:
        if value is None:
            return None
        if isinstance(value, int | float) or (isinstance(value, str) and value.strip().isdigit()):
            return (UNSEEN,) * whole(value, 0, limits.CARDS)
        return read_cards(value, scope)


class ColorField(Described):
    shape = {"type": "string"}
    also: tuple[str, ...] = ()

    def read(self, value: Any, scope: Box) -> str:
        return value if value in scope.deck.colors else one_of(value, (*scope.deck.colors, *self.also))


class ColorInForce(ColorField):
    also = (UNNAMED,)


class SeatField(Described):
    shape = {"anyOf": [{"type": "integer", "minimum": 0, "maximum": limits.SEATS - 1}, {"type": "string"}]}

    def read(self, value: Any, scope: Any) -> Seat:
        return value if isinstance(value, str) else whole(value, 0, limits.SEATS - 1)


class Seats(Many):
    def __init__(self, description: str) -> None:
        super().__init__(SeatField(), limits.SEATS, description)

    def read(self, value: Any, scope: Any) -> list[Any]:
        return super().read(_split(value), scope)


class Players(Described):
    shape = {
        "anyOf": [
            {"type": "integer", "minimum": 2, "maximum": limits.SEATS},
            {"type": "array", "items": {"type": "string", "minLength": 1, "maxLength": limits.NAME}},
        ]
    }

    def read(self, value: Any, scope: Any) -> int | tuple[str, ...]:
        if not isinstance(value, list | tuple) and not (isinstance(value, str) and "," in value):
            return whole(value, 0, 1000)  # the rulebook has the real bounds
        names = tuple(each(_split(value), _read_name, 1000))
        for seat, name in enumerate(names):
            if name in names[:seat]:
                raise BadInput(f"Two players are called {show(name)}. Give each a name of their own.", seat)
        return names


class Seed(Described):
    shape = {"type": "string", "minLength": 1, "maxLength": limits.SEED}
    _text = Text(limits.SEED)

    def read(self, value: Any, scope: Any) -> str:
        return str(load(self._text, str(value) if type(value) is int else value, scope))


def find_seat(seat: Seat, players: int | None, names: tuple[str, ...] | None, *path: str | int) -> int:
    """A seat's index. `players` is None where their number is unknown."""
    if isinstance(seat, str):
        if names and _plain(seat) in names:
            return names.index(_plain(seat))
        if not (seat.isascii() and seat.isdigit() and len(seat) <= 2):
            listed = f"The players are {', '.join(names)}." if names else "List names in `players`, or use an index."
            raise BadInput(f"Nobody at the table is called {show(seat)}. {listed}", *path)
        seat = int(seat)
    if seat >= (most := players or limits.SEATS):
        raise BadInput(f"There is no seat {seat}: seats count from 0 to {most - 1}.", *path)
    return seat


def _read_name(value: object) -> str:
    name = _plain(load(_NAME, value, None))
    if not name:
        raise BadInput("A name cannot be blank.")
    return name


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name[:1000]).split())


def _split(value: object) -> object:
    return [part.strip() for part in value.split(",", 1000) if part.strip()] if isinstance(value, str) else value
