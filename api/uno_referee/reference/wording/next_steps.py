"""What happens now: after an allowed move, or instead of a refused one."""

from uno_referee.catalog.card_texts import counted, listed
from uno_referee.engine.cards import UNSEEN, Card
from uno_referee.engine.drawing import what_follows
from uno_referee.engine.facts import explore
from uno_referee.engine.position import CLOCKWISE, UNNAMED, Position
from uno_referee.engine.rulings import Effect, Reason, When
from uno_referee.reference.wording.scene import Scene, a, how_many, joined


def consequences(s: Scene) -> str:
    clauses = [clause for effect in s.ruling.effects if (clause := _clause(s, effect))]
    if "color" in s.ruling.needs and s.move.type == "play":
        clauses.insert(0, f"{s.player} names a color")
    if s.position.known_seats is not None and s.move.card and s.card.action.reverse and not s.effect("owe"):
        again = f" (with only two players, {s.player} goes again)" if s.rules.two_player_reverse == "skip" else ""
        return joined(clauses) + again
    return joined(list(dict.fromkeys(clauses)))


def obligation(s: Scene) -> str | None:
    """What the seat on turn has to do, with the refused move undone."""
    position, facts, who = s.position, s.facts, s.on_turn
    if s.move.type in ("uno", "catch") and position.winner is None:
        return "there is no penalty for the mistake"
    if position.round_over or s.ruling.reason is Reason.CANNOT_START:
        return None
    if position.color == UNNAMED:
        return f"{who} must name a color"
    if position.pending_draw is None and "penalty_pending" not in s.ruling.when:
        return f"it is {who}'s turn" if s.seat != position.turn else None
    if last := facts.penalty_card():
        amount = how_many(None, s.color or "named-color") if last.action.draw_until_color else how_many(facts.owed())
        if position.winner is not None:
            return f"{who} must still draw {amount}"
        return f"{who} draws {amount} and loses the turn{_unless(s, last, position.played_by is None)}"
    if position.winner is not None:
        return None
    if position.drawn:
        return _after_draw(s, position, s.ruling.when)
    if s.seat != position.turn:
        return f"it is {who}'s turn"
    if s.ruling.reason is Reason.LAST_CARD_NOT_ALLOWED:
        return f"{who} must draw instead"
    top = position.top
    kinds = [a(s.of_color), *([] if top.wild or top is UNSEEN else [a(s.kind(top))]), "a wild"]
    must_play = s.ruling.reason in (Reason.MUST_PLAY, Reason.HOLDS_COLOR) and s.rules.voluntary_draw == "forbidden"
    if s.ruling.reason is Reason.HOLDS_COLOR:
        return f"{who} must play another card{'' if must_play else ', or draw'}"
    return f"{who} must play {listed(kinds, 'or')}{'' if must_play else ', or draw'}"


def _unless(s: Scene, last: Card, challengeable: bool) -> str:
    rules, faces = s.rules, s.rules.deck.faces.values()
    ways = [
        way
        for way, open_to_them in [
            ("stack", any(rules.stacks(card, last) for card in faces)),
            ("deflect", any(rules.deflects(card, last) for card in faces)),
            ("challenge", challengeable and last.action.restricted and rules.wild_draw_restriction == "challenge"),
        ]
        if open_to_them
    ]
    return f", unless they {listed(ways, 'or')}" if ways else ""


def _after_draw(s: Scene, position: Position, given: When) -> str:
    drawn, who = position.drawn, s.who(position.turn)
    assert drawn
    card = "the card drawn" if drawn is UNSEEN else drawn.name
    follows = {
        next_step for _, next_step in explore(s.rules, position, lambda facts: what_follows(facts, drawn), given)
    }
    if follows == {"turn-ends"}:
        return f"{who} keeps {card}, and the turn ends"
    if "may-play" not in follows:
        return f"{who} must draw again" + ("" if len(follows) == 1 else " if they still have nothing to play")
    forced = s.rules.drawn_card == "must-play" and not (drawn.action.restricted and position.drew_by_choice)
    if follows == {"may-play"}:
        return f"{who} must now play {card}" if forced else f"{who} may play {card} now, or pass"
    conditions = ["it matches"] if drawn is UNSEEN or not position.color else []
    if s.rules.voluntary_draw == "ends-turn" and position.drew_by_choice is None:
        conditions.append("they had nothing else to play")
    otherwise = "draws again" if "draw-again" in follows else "passes"
    condition = listed(conditions or ["it is playable"])
    return f"{who} {'must' if forced else 'may'} play {card} if {condition}, and otherwise {otherwise}"


def _clause(s: Scene, effect: Effect) -> str | None:
    who = s.who(effect.player)
    way = "clockwise" if effect.direction == CLOCKWISE else "counterclockwise"
    match effect.type:
        case "turn":
            return _turn(s, effect)
        case "owe":
            return _owe(s, effect)
        case "draw" if s.move.type != "draw":
            loses = " and loses the turn" if s.ruling.reason is Reason.CHALLENGE_FAILED else ""
            return f"{who} draws {how_many(effect.amount, effect.color)}{loses}"
        case "skip":
            return "everyone else is skipped" if s.move.card and s.card.action.skip_everyone else f"{who} is skipped"
        case "reverse":
            return f"play now runs {way}" if s.position.known_seats is None else "play changes direction"
        case "color":
            return f"the color is now {effect.color}"
        case "name-color":
            return f"{who} must name a color" + (" and draw until it shows" if _roulette(s) else "")
        case "swap-hands":
            return f"{who} swaps hands with {'a player of their choice' if effect.target is None else s.who(effect.target)}"
        case "pass-hands":
            return f"every hand moves one seat {way}"
        case "shuffle-hands":
            return f"all hands are shuffled and dealt out again from {who}"
        case "discard":
            amount = (
                f"every other {effect.color} card"
                if effect.amount is None
                else counted(effect.amount, f"more {effect.color} card")
            )
            return f"{who} sheds {amount}" if effect.amount != 0 else None
        case "flip":
            return f"every card turns to its {effect.side} side" + (
                f" with {effect.cards[0].name} on top" if effect.cards else ""
            )
        case "reshuffle":
            return "the discards are shuffled into a new draw pile"
        case "uno" if s.move.type == "play":
            return f"{who} has called UNO"
        case "catchable":
            return f"{who} can be caught for not calling UNO"
        case "go-out":
            return f"{who} goes out and wins the round"
        case "knock-out":
            return f"{who} is knocked out with {effect.amount} cards"
        case "win":
            return f"{who} wins as the last player left"
    return None


def _roulette(s: Scene) -> bool:
    return bool(s.move.card and s.card.action.next_names_color)


def _owe(s: Scene, effect: Effect) -> str:
    card = s.card if s.move.card else s.position.top
    amount = how_many(effect.amount, effect.color or ("named-color" if card.action.draw_until_color else None))
    if s.effect("go-out") or s.position.winner is not None:
        return f"{s.who(effect.player)} must still draw {amount}"
    unless = _unless(s, s.rules.draw_card_under(card) or card, True)
    return f"{s.who(effect.player)} draws {amount}{unless or ' and loses the turn'}"


def _turn(s: Scene, effect: Effect) -> str | None:
    who, reason = s.who(effect.player), s.ruling.reason
    if reason is Reason.DEALT:
        return None if s.effect("name-color") else f"{who} plays first"
    if s.move.type == "draw" and reason is not Reason.PENALTY_DRAW:
        return _turn_after_draw(s, effect)
    if effect.player != s.seat:
        return (
            "play moves on"
            if who == "the next player"
            else "the one after plays"
            if who == "the player after"
            else f"{who} is next"
        )
    return f"{who} goes again" if s.move.type == "play" else f"{who} takes a normal turn"


def _turn_after_draw(s: Scene, effect: Effect) -> str:
    draw, by_choice = s.effect("draw"), s.ruling.reason is Reason.DRAW_BY_CHOICE
    drawn = draw.cards[0] if draw and draw.cards else UNSEEN
    if effect.player == s.seat:
        hand = s.position.hands[s.seat]
        hands = tuple(
            (*hand, drawn) if hand and seat == s.seat else other for seat, other in enumerate(s.position.hands)
        )
        guess = s.position._replace(drawn=drawn, hands=hands, pending_draw=0, drew_by_choice=by_choice or None)
        return _after_draw(s, s.ruling.position or guess, {})
    next_up = "the turn ends" if s.who(effect.player) == "the next player" else f"{s.who(effect.player)} is next"
    if s.effect("knock-out") or (draw and draw.amount == 0):
        return next_up
    if by_choice and s.rules.voluntary_draw == "ends-turn":
        return f"a card drawn by choice cannot be played on that turn, so {next_up}"
    return (
        f"it stays in the hand, and {next_up}" if s.rules.drawn_card == "keep" else f"it cannot be played, so {next_up}"
    )
