"""Tables that cannot exist."""

from math import gcd

from uno_referee.engine.cards import UNSEEN, Card, other_side
from uno_referee.engine.errors import Impossible
from uno_referee.engine.position import UNNAMED, Cards, Hand, Position
from uno_referee.engine.rules import Rules

MIN_PLAYERS = 2
PARTNERS_PLAYERS = 4


def check_players(rules: Rules, players: int, field: str = "players") -> None:
    if not MIN_PLAYERS <= players <= rules.max_players:
        raise Impossible(f"These rules seat {MIN_PLAYERS} to {rules.max_players} players, not {players}.", field)
    if rules.partners and players != PARTNERS_PLAYERS:
        raise Impossible(f"A partners game takes exactly {PARTNERS_PLAYERS} players, not {players}.", field)


def check_position(rules: Rules, position: Position) -> None:
    _check_top(rules, position)
    if position.pending_draw or position.pending_color:
        _check_penalty(rules, position)
    if position.out or position.left or () in position.hands or position.winner is not None:
        _check_seats(position)
    if position.catchable or position.maybe_catchable:
        _check_calls(position)
    if position.drawn and (position.winner is not None or position.color == UNNAMED):
        raise Impossible("Nobody draws on a turn while a color is unnamed, or once the round is won.", "drawn")
    if position.set_aside > len(position.discards or ()):
        raise Impossible("More cards are set aside than `discards` lists.", "set_aside")
    if excess := too_many(rules, position):
        raise Impossible(f"This table has {excess}.")


def excess_after(rules: Rules, position: Position, seat: int, cards: Cards, rest: Hand) -> str | None:
    """What the next position would show too much of, if these cards came out of an unseen hand."""
    shown = [*cards, *(rest or ()), *(position.draw_pile or ())]
    shown += (card for other, hand in enumerate(position.hands) if hand and other != seat for card in hand)
    if position.discards is not None:
        shown += (position.top, *position.discards)
    return too_many_in(rules, shown, position.side)


def too_many(rules: Rules, position: Position) -> str | None:
    cards = [position.top]
    for pile in (*position.hands, position.draw_pile, position.discards):
        if pile:
            cards += pile
    return too_many_in(rules, cards, position.side)


def too_many_in(rules: Rules, cards: list[Card], side: str) -> str | None:
    """What these cards have too much of for the decks in use, in words."""
    deck = rules.deck
    if len(cards) > rules.deck_size:
        return f"{len(cards)} cards, but there are only {rules.deck_size}"
    if not deck.two_sided:
        return _too_many_faces(rules, cards, side)
    if stray := next((card for card in cards if card.side not in (None, side)), None):
        return f"{stray.name} showing while the {side} side is up"
    backs = [card.back.face for card in cards if card.back]
    faces = [card.face for card in cards]
    return _too_many_faces(rules, faces, side) or _too_many_faces(rules, backs, other_side(side))


def _too_many_faces(rules: Rules, faces: list[Card], side: str) -> str | None:
    if not rules.deck.counts_confirmed or len(set(faces)) == len(faces):
        return None
    copies, counts = rules.deck.sides[side].copies, dict.fromkeys(faces, 0)
    for face in faces:
        counts[face] += 1
    for face, count in counts.items():
        if count > 1 and face is not UNSEEN and count > (most := copies[face] * rules.decks):
            return f"{count} of {face.name}, but the deck has only {most}"
    return None


def _check_top(rules: Rules, position: Position) -> None:
    top, color = position.top, position.color
    if top is UNSEEN and not rules.deck.two_sided:
        raise Impossible("The top card is face up, so it cannot be unseen.", "top")
    if top.color and color != top.color:
        raise Impossible(f"With {top.name} on top the color is {top.color}, not {color}.", "color")
    if rules.deck.two_sided:
        colors = (None, UNNAMED, *rules.deck.sides[position.side].colors)
        for field, value in ("color", color), ("previous_color", position.previous_color):
            if value not in colors:
                raise Impossible(f"The {position.side} side is up, and it has no {value}.", field)
    if position.after_naming == "draw" and not top.action.draw_until_color:
        raise Impossible(f"{top.name} makes nobody draw until a color shows.", "after_naming")


def _check_penalty(rules: Rules, position: Position) -> None:
    top, pending = position.top, position.pending_draw
    field = "pending_draw" if pending else "pending_color"
    last = rules.draw_card_under(top)
    if not last or not (last.action.draw if pending else last.action.draw_until_color):
        raise Impossible(f"No such penalty can be pending with {top.name} on top.", field)
    if position.pending_color and (pending or position.pending_color != position.color):
        raise Impossible("The pending color is the one in force, and no count is pending beside it.", field)
    step = gcd(*(card.action.draw for card in rules.deck.faces.values()))
    if pending and (pending < last.action.draw or pending % step or pending > 10 * rules.deck_size):
        raise Impossible(f"No run of draw cards that ends in {top.name} adds up to {pending}.", field)
    if position.drawn or position.color == UNNAMED:
        raise Impossible("A penalty cannot be pending after a draw, or while the color is unnamed.", field)
    if position.winner is not None and not rules.last_card_draw:
        raise Impossible("Under these rules nothing stays pending once a player has gone out.", field)


def _check_seats(position: Position) -> None:
    seats, winner = position.seats, position.winner
    if not seats:
        raise Impossible("Every seat is out, but the last one left would have won.", "out")
    if any(position.hands[seat] for seat in position.out):
        raise Impossible("A seat that is out holds no cards.", "out")
    if not position.left <= position.out:
        raise Impossible("Every seat in `left` must be in `out` too.", "left")
    if position.turn in position.out:
        raise Impossible("The seat on turn is out of the round.", "turn")
    empty = [seat for seat in seats if position.hands[seat] == ()]
    if len(empty) > 1:
        raise Impossible("Two hands are empty, but the round ends with the first.", "hands")
    if winner is not None and winner not in (empty or (seats if len(seats) == 1 else ())):
        raise Impossible("The winner must have an empty hand, or be the last seat left.", "winner")
    if winner == position.turn and not position.round_over:
        raise Impossible("The seat that went out cannot be the one that owes cards.", "turn")


def _check_calls(position: Position) -> None:
    for seat in (position.catchable or frozenset()) | position.maybe_catchable:
        hand = position.hands[seat]
        if hand is not None and len(hand) != 1:
            raise Impossible(f"Seat {seat} holds {len(hand)} cards; only a seat with one can be caught.", "catchable")
        if seat in position.uno_called:
            raise Impossible(f"Seat {seat} cannot both have called UNO and be catchable.", "catchable")
