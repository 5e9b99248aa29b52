"""A second model of the classic-deck rules, for the tests to compare the engine with.

It shares no code or data with the engine, and must stay that way: a mistake made in both would go unseen. It sees
every card, and works on positions and moves in the API's JSON shape, with canonical cards and seats as indexes.

Three private keys hold what that shape cannot, and may be left out:

- `_offender`: the seat whose Wild Draw Four can be challenged. By default, the seat before the one on turn.
- `_caught`: seats that were caught and drew nothing, for which a call now comes too late.
- `_knocked_out`: the seats in `out` that `mercy` put there.
"""

from collections import Counter

from tests.model.books import BOOKS, DEFAULTS
from tests.model.candidates import candidates
from tests.model.cards import COLORS, WILDS, color_of, deck, face, is_number
from tests.model.scoring import score_match, score_round
from tests.model.table import (
    clear_penalty,
    close_window,
    give_turn,
    move_hands,
    neighbor,
    put_out,
    seated,
    set_call,
    take,
)

__all__ = ["BOOKS", "DEFAULTS", "candidates", "deck", "judge", "opening", "score_match", "score_round"]

LEGAL, ILLEGAL, CHALLENGEABLE = "legal", "illegal", "challengeable"
TWO, FOUR = "draw-two", "wild-draw-four"
AMOUNTS = {TWO: 2, FOUR: 4}

# The (answer, last draw card) pairs that each value of `stacking` allows.
STACKS = {
    "none": set(),
    "draw-two": {(TWO, TWO)},
    "same-type": {(TWO, TWO), (FOUR, FOUR)},
    "equal-or-higher": {(TWO, TWO), (FOUR, FOUR), (FOUR, TWO)},
    "any": {(TWO, TWO), (FOUR, FOUR), (FOUR, TWO), (TWO, FOUR)},
}


def opening(rules, players, dealer, first_card):
    """Return how a round starts on `first_card`, or None if another card must be turned."""
    if first_card == FOUR or (rules["first-card"] == "number-only" and not is_number(first_card)):
        return None
    symbol = face(first_card)
    offset = {"skip": 2, "reverse": 0 if rules["first-reverse"] == "dealer" else -1}.get(symbol, 1)
    return {
        "turn": (dealer + offset) % players,
        "direction": "counterclockwise" if symbol == "reverse" else "clockwise",
        "color": color_of(first_card) or "unnamed",
        "pending_draw": AMOUNTS.get(symbol, 0),
    }


def judge(rules, position, move, shuffle=list):
    """Return the verdict and the next position, which is None after an illegal move.

    Cards come from `draw_pile`. When one is needed and it is empty, `shuffle(discards)` gives the new pile.
    """
    table, seat, kind = working_copy(position), move["player"], move["type"]
    if table["round_over"] or seat in table["out"]:
        return ILLEGAL, None
    if table["winner"] is not None and not (kind == "draw" and table["pending_draw"]):
        return ILLEGAL, None
    if kind in ("draw", "pass", "challenge", "name-color") and seat != table["turn"]:
        return ILLEGAL, None
    if kind in ("play", "draw", "pass", "challenge") and table["color"] == "unnamed" and table["winner"] is None:
        return ILLEGAL, None

    verdict = MOVES[kind](rules, table, seat, move, shuffle)
    if verdict == ILLEGAL:
        return ILLEGAL, None
    if table["winner"] is not None:
        table.update(catchable=[], round_over=not table["pending_draw"])
    return verdict, table


def working_copy(position):
    table = {"_caught": [], "_knocked_out": [], **position}
    table = {key: list(value) if isinstance(value, list) else value for key, value in table.items()}
    table["hands"] = [list(hand) for hand in table["hands"]]
    if "_offender" not in table:
        live = table["top"] == FOUR and table["pending_draw"]
        table["_offender"] = neighbor(table, table["turn"], -1) if live else None
    return table


def matches(table, card):
    return card in WILDS or color_of(card) == table["color"] or face(card) == face(table["top"])


def is_bluff(rules, table, seat, card):
    restricted = card == FOUR and rules["wild-draw-restriction"] != "none"
    return restricted and any(color_of(held) == table["color"] for held in table["hands"][seat])


def is_barred(rules, table, seat, card):
    """Say whether the rest of the hand forbids `card`, whatever it is played on."""
    if len(table["hands"][seat]) == 1:
        return {"any": False, "no-wilds": card in WILDS, "number-only": not is_number(card)}[rules["last-card"]]
    return rules["wild-draw-restriction"] == "refuse" and is_bluff(rules, table, seat, card)


def is_playable(rules, table, seat, card):
    return matches(table, card) and not is_barred(rules, table, seat, card)


def stacks(rules, table, card):
    # A penalty under a Skip or Reverse was deflected, and only a Draw Two's can be.
    last = FOUR if table["top"] == FOUR else TWO
    if (face(card), last) not in STACKS[rules["stacking"]]:
        return False
    return (face(card), last) != (TWO, FOUR) or color_of(card) == table["color"]


def deflects(rules, table, card):
    return rules["deflect"] and table["top"] != FOUR and face(card) in ("skip", "reverse") and matches(table, card)


def may_play_drawn(rules, table):
    if rules["drawn-card"] == "keep" or (table["drew_by_choice"] and rules["voluntary-draw"] == "ends-turn"):
        return False
    return is_playable(rules, table, table["turn"], table["drawn"])


def must_draw_again(rules, table):
    stuck = not table["drew_by_choice"] and not is_playable(rules, table, table["turn"], table["drawn"])
    return rules["draw"] == "until-playable" and stuck


def may_put_down(rules, table, seat, cards):
    card, alone = cards[0], len(cards) == 1
    if Counter(cards) - Counter(table["hands"][seat]) or is_barred(rules, table, seat, card):
        return False
    jumps = rules["jump-in"] and card == table["top"]
    if seat != table["turn"]:
        return alone and jumps
    if table["drawn"]:
        return alone and card == table["drawn"] and may_play_drawn(rules, table)
    if table["pending_draw"]:
        return alone and (jumps or stacks(rules, table, card) or deflects(rules, table, card))
    one_number = is_number(card) and all(face(other) == face(card) for other in cards)
    return matches(table, card) and (alone or (rules["multiple-cards"] == "same-number" and one_number))


def play(rules, table, seat, move, shuffle):
    cards = [move["card"], *move.get("also", ())]
    if not may_put_down(rules, table, seat, cards):
        return ILLEGAL
    card, symbol = cards[-1], face(cards[-1])
    wins = len(cards) == len(table["hands"][seat])
    sources = {}
    if rules["seven-zero"] and not wins and symbol == "7":
        others = [other for other in seated(table) if other != seat]
        target = move.get("target", others[0]) if len(others) == 1 else move["target"]
        if target not in others:
            return ILLEGAL
        sources = {seat: target, target: seat}
    elif rules["seven-zero"] and not wins and symbol == "0":
        sources = {neighbor(table, other): other for other in seated(table)}

    # These look at the table as it was before the card landed.
    bluff = is_bluff(rules, table, seat, card)
    called = move.get("uno") or seat in table["uno_called"]
    owed = table["pending_draw"]
    if symbol in AMOUNTS:
        # A draw card that got here without stacking was jumped in, and replaces the total.
        owed = AMOUNTS[symbol] + (owed if stacks(rules, table, card) else 0)

    close_window(rules, table, seat)
    for each in cards:
        table["hands"][seat].remove(each)
        table["discards"].append(table["top"])
        table["top"] = each
    table["color"] = color_of(card) or (move.get("color", "unnamed") if wins else move["color"])

    clear_penalty(table)
    if not wins or rules["last-card-draw"]:
        table["pending_draw"] = owed
    if card == FOUR and not wins and rules["wild-draw-restriction"] == "challenge":
        table.update(bluff=bluff, _offender=seat)

    move_hands(table, sources)
    if len(table["hands"][seat]) == 1:
        set_call(table, seat, "uno_called" if called else "catchable")
    else:
        set_call(table, seat, None)
    if wins:
        table["winner"] = seat

    if symbol == "reverse":
        table["direction"] = "counterclockwise" if table["direction"] == "clockwise" else "clockwise"
    reverse_skips = len(seated(table)) == 2 and rules["two-player-reverse"] == "skip"
    skips = symbol == "skip" or (symbol == "reverse" and reverse_skips)
    # A deflection skips nobody: the next seat must be there to face the total.
    give_turn(table, neighbor(table, seat, 2 if skips and not owed else 1))
    return CHALLENGEABLE if bluff else LEGAL


def pay(rules, table, seat, count, shuffle):
    """Make the seat on turn draw a penalty and lose the turn."""
    clear_penalty(table)
    give_turn(table, neighbor(table, seat))
    take(rules, table, seat, count, shuffle)


def draw(rules, table, seat, move, shuffle):
    close_window(rules, table, seat)
    if table["pending_draw"]:
        pay(rules, table, seat, table["pending_draw"], shuffle)
        return LEGAL
    if table["drawn"]:
        if not must_draw_again(rules, table):
            return ILLEGAL
        by_choice = False  # Settled by the first draw, though a barred last card is no longer the last.
    else:
        by_choice = any(is_playable(rules, table, seat, card) for card in table["hands"][seat])
    if by_choice and rules["voluntary-draw"] == "forbidden":
        return ILLEGAL

    cards = take(rules, table, seat, 1, shuffle)
    if seat in table["out"]:
        return LEGAL
    if cards:
        table.update(drawn=cards[0], drew_by_choice=by_choice)
    if not cards or not (may_play_drawn(rules, table) or must_draw_again(rules, table)):
        give_turn(table, neighbor(table, seat))
    return LEGAL


def pass_turn(rules, table, seat, move, shuffle):
    if not table["drawn"] or must_draw_again(rules, table):
        return ILLEGAL
    forced = rules["drawn-card"] == "must-play" and may_play_drawn(rules, table)
    if forced and not is_bluff(rules, table, seat, table["drawn"]):
        return ILLEGAL
    give_turn(table, neighbor(table, seat))
    return LEGAL


def challenge(rules, table, seat, move, shuffle):
    offender, owed = table["_offender"], table["pending_draw"]
    if rules["wild-draw-restriction"] != "challenge" or offender is None:
        return ILLEGAL
    close_window(rules, table, seat)
    if table["bluff"]:
        clear_penalty(table)
        take(rules, table, offender, owed, shuffle)
    else:
        pay(rules, table, seat, owed + 2, shuffle)
    return LEGAL


def call_uno(rules, table, seat, move, shuffle):
    held = len(table["hands"][seat])
    after_play = held == 1 and seat not in table["_caught"]
    before_play = held == 2 and seat == table["turn"]
    if not (after_play or before_play):
        return ILLEGAL
    set_call(table, seat, "uno_called")
    return LEGAL


def catch(rules, table, seat, move, shuffle):
    target = move["target"]
    if target == seat or target not in table["catchable"]:
        return ILLEGAL
    set_call(table, target, "_caught")
    take(rules, table, target, rules["uno-penalty"], shuffle)
    return LEGAL


def name_color(rules, table, seat, move, shuffle):
    if table["color"] != "unnamed" or move["color"] not in COLORS:
        return ILLEGAL
    table["color"] = move["color"]
    return LEGAL


def leave(rules, table, seat, move, shuffle):
    put_out(table, seat)
    return LEGAL


# Each of these changes the working copy and returns the verdict; `judge` drops the copy after an illegal move.
MOVES = {
    "play": play,
    "draw": draw,
    "pass": pass_turn,
    "challenge": challenge,
    "uno": call_uno,
    "catch": catch,
    "name-color": name_color,
    "leave": leave,
}
