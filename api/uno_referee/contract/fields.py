"""Request fields that speak of the game. Their scope is the chosen rulebook's deck."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from uno_referee.catalog.decks import Box
from uno_referee.contract import limits
from uno_referee.engine.cards import UNSEEN
from uno_referee.engine.errors import BadInput
from uno_referee.engine.position import UNNAMED, Cards, Hand
from uno_referee.engine.spelling import Spelled
from uno_referee.forms import Described, Form, Many, Text, each, load, one_of, show, whole

Fields = Mapping[str, Any]  # as a form has read them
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
            return tuple(map(box.spellings.cards.__getitem__, value))
        except (KeyError, TypeError):
            pass  # another spelling, or not a card at all
    return tuple(each(value, lambda card: read_card(card, box).card, limits.CARDS))


class CardField(Described):
    shape = _CARD

    def read(self, value: Any, scope: Box) -> Spelled:
        return (type(value) is str and scope.spellings.exact.get(value)) or read_card(value, scope)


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
        if type(value) is not list and (
            isinstance(value, int | float) or (isinstance(value, str) and value.strip().isdigit())
        ):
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
        if type(value) is int or not (isinstance(value, list | tuple) or (isinstance(value, str) and "," in value)):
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


def _read_name(value: object) -> str:
    name = plain_name(load(_NAME, value, None))
    if not name:
        raise BadInput("A name cannot be blank.")
    return name


def plain_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name[:1000]).split())


def _split(value: object) -> object:
    return [part.strip() for part in value.split(",", 1000) if part.strip()] if isinstance(value, str) else value
