"""Everything that rule code may not know, and the one place that deals with not knowing.

Rule code asks `Facts` and always gets a plain answer. Where the position has none, `Facts` supposes one and
notes the others; `explore` then runs the same code again for each of those. So no rule is written twice.
"""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar, cast

from uno_referee.engine.cards import UNSEEN, Card
from uno_referee.engine.errors import Contradiction
from uno_referee.engine.position import Hand, Position, without
from uno_referee.engine.rules import Rules
from uno_referee.engine.rulings import When

T = TypeVar("T")
Value = TypeVar("Value", bool, str)
Fact = Literal[
    "color", "penalty_pending", "holds_color", "holds_playable", "one_card", "two_cards", "drew_by_choice",
    "drawn_playable", "drawn_restricted", "is_drawn_card", "bluff", "catchable", "matches_top", "same_as_top",
    "top_is_wild", "sheds_all",
]  # fmt: skip


class Facts:
    __slots__ = ("position", "rules", "untried", "when")

    def __init__(self, rules: Rules, position: Position, when: When, untried: list[When]) -> None:
        self.rules = rules
        self.position = position
        self.when = when
        self.untried = untried

    def ask(self, fact: Fact) -> bool:
        return self._suppose(fact, (False, True))

    def _suppose(self, fact: Fact, values: Sequence[Value]) -> Value:
        if fact not in self.when:
            self.untried.extend({**self.when, fact: value} for value in reversed(values[1:]))
            self.when = {**self.when, fact: values[0]}
        return cast(Value, self.when[fact])

    def color(self) -> str:
        return self.position.color or self._suppose("color", self.rules.deck.sides[self.position.side].colors)

    def penalty_card(self) -> Card | None:
        """The last draw card played, if the seat on turn still owes for it."""
        position = self.position
        if not position.may_owe or (position.pending_draw is None and not self.ask("penalty_pending")):
            return None
        return self.rules.draw_card_under(position.top)

    def owed(self) -> int | None:
        """How many cards are pending; None where a stack of unknown height may be."""
        card = self.penalty_card()
        if card is None or card.action.draw_until_color:
            return 0
        if self.position.pending_draw is not None:
            return self.position.pending_draw
        stackable = any(self.rules.stacks(card, other) for other in self.rules.deck.faces.values())
        return None if stackable else card.action.draw

    def holds_exactly(self, seat: int, size: Literal[1, 2]) -> bool:
        position = self.position
        hand = position.hands[seat]
        if hand is not None:
            return len(hand) == size
        if seat in (position.catchable or ()):
            return size == 1
        if size == 2:
            return self.ask("two_cards")
        return not (position.drawn and seat == position.turn) and self.ask("one_card")

    def holds_color(self, seat: int, others: Hand) -> bool:
        """Whether the seat's cards, other than the one being played, include the color in force."""
        if others is not None:
            colors = {card.color for card in others if card.color}
            if colors and self.color() in colors:
                return True
            if UNSEEN not in others:
                return False
        elif self.when.get("one_card") or seat in (self.position.catchable or ()):  # the card played was all of it
            return False
        # Someone who had to draw held none of the color, unless it was a card that they could not go out on.
        drew = self.position.drawn and seat == self.position.turn
        if drew and (self.rules.last_card != "number-only" or len(others or ()) > 1) and not self.drew_by_choice():
            return False
        return self.ask("holds_color")

    def matches(self, card: Card) -> bool:
        top = self.position.top
        if card.wild or card.symbol == top.symbol:
            return True
        if top is UNSEEN:
            return card.color == self.position.color or self.ask("matches_top")
        return card.color == self.color()

    def same_as_top(self, card: Card) -> bool:
        top = self.position.top
        return self.ask("same_as_top") if top is UNSEEN else card.face is top.face

    def holds_playable(self, hand: Hand, fact: Fact = "holds_playable") -> bool:
        """Whether the hand has a legal play, with nothing pending.

        A bluff needs no test here: a hand that makes a wild a bluff has a card of the color to play instead.
        """
        if hand is None:
            return self.ask(fact)
        seen = [card for card in hand if card is not UNSEEN and (len(hand) > 1 or self.rules.may_go_out_on(card))]
        if any(card.wild or card.symbol == self.position.top.symbol for card in seen):
            return True
        if self.position.top is UNSEEN:
            return any(card.color == self.position.color for card in seen) or self.ask(fact)
        return any(card.color == self.color() for card in seen) or (UNSEEN in hand and self.ask(fact))

    def hand_before_draw(self) -> Hand:
        position = self.position
        hand = position.hands[position.turn]
        taken = without(hand, position.drawn) if hand and position.drawn else None
        return taken[1] if taken else hand

    def drew_by_choice(self) -> bool:
        if self.position.drew_by_choice is not None:
            return self.position.drew_by_choice
        if self.rules.voluntary_draw == "forbidden":
            return False
        return self.holds_playable(self.hand_before_draw(), "drew_by_choice")

    def drawn_is_playable(self, drawn: Card) -> bool:
        if drawn is UNSEEN:
            return self.ask("drawn_playable")
        if drawn.action.restricted and self.rules.wild_draw_restriction == "refuse":
            return not self.holds_color(self.position.turn, self.hand_before_draw())
        return self.matches(drawn)

    def drawn_is_bluff(self, drawn: Card) -> bool:
        faces = self.rules.deck.sides[self.position.side].copies if drawn is UNSEEN else [drawn]
        return (
            self.rules.wild_draw_restriction == "challenge"
            and any(card.action.restricted for card in faces)
            and self.holds_color(self.position.turn, self.hand_before_draw())
            and (drawn is not UNSEEN or self.ask("drawn_restricted"))
        )


def explore(rules: Rules, position: Position, run: Callable[[Facts], T], given: When) -> list[tuple[When, T]]:
    """Run the code once for each way that the facts it asks for could fall.

    A way that the move itself contradicts is dropped; if all are, the move is at fault.
    """
    untried = [given]
    results: list[tuple[When, T]] = []
    contradictions = []
    while untried:
        facts = Facts(rules, position, untried.pop(), untried)
        try:
            result = run(facts)
        except Contradiction as error:
            contradictions.append(error)
        else:
            results.append((facts.when, result))
    if not results:
        raise contradictions[-1]
    return results


def settled(rules: Rules, position: Position, question: Callable[[Facts], T]) -> T | None:
    """The answer if it is the same however the unknowns fall, else None."""
    answers = {answer for _, answer in explore(rules, position, question, {})}
    return answers.pop() if len(answers) == 1 else None
