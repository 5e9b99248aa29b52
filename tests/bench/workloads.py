"""The requests that are timed. All are seeded."""

import random

COLORS = ["red", "yellow", "green", "blue"]
SYMBOLS = ["0", *[*"123456789", "skip", "reverse", "draw-two"] * 2]
DECK = [f"{color}-{symbol}" for color in COLORS for symbol in SYMBOLS] + ["wild", "wild-draw-four"] * 4


def checks(count, seed=0):
    """Different tables of four, each with a top card, a hand of seven, and one play. One play in 20 is not held."""
    dice = random.Random(seed)
    made = []
    while len(made) < count:
        top, spare, *hand = dice.sample(DECK, 9)
        if "draw" in top:  # the policy knows nothing of penalties
            continue
        color = dice.choice(COLORS) if top == "wild" else top.partition("-")[0]
        move = spare if dice.random() < 0.05 else dice.choice(hand)
        made.append({"position": {"top": top, "color": color, "players": 4, "hand": hand}, "move": move})
    return made


def batch(size, seed=0):
    return {"checks": checks(size, seed), "brief": True}


def new_house_rules(number):
    """No two numbers give the same rules."""
    return {"target-score": 1000 + number, "stacking": ("none", "same-type", "any")[number % 3]}


def long_story(length):
    """A valid replay of any length: two players draw and play in turn, and nobody goes out."""
    moves = []
    for turn in range(length // 2):
        card = f"red-{turn % 9 + 1}"
        moves += [{"type": "draw", "drew": [card]}, card]
    return {
        "position": {"top": "red-0", "hands": [["blue-skip", "blue-reverse"], ["green-skip", "green-reverse"]]},
        "moves": moves,
    }
