"""Moves to try on a position. Nothing here judges them."""

from itertools import permutations

from tests.model.cards import COLORS, WILDS, deck, face, is_number

CARDS = sorted(set(deck()))


def candidates(position, rules=None):
    """Return every complete move worth trying, for every seat, legal or not.

    A 7 on top of a play comes once for each `target`, unless `rules` is given and has no `seven-zero`.
    """
    seats = range(len(position["hands"]))
    swaps = rules is None or rules["seven-zero"]
    moves = []
    for seat, hand in enumerate(position["hands"]):
        own = [{"type": kind} for kind in ("draw", "pass", "challenge", "uno", "leave")]
        own += [{"type": "name-color", "color": color} for color in COLORS]
        own += [{"type": "catch", "target": target} for target in seats]
        for card, *also in groups(hand, position["top"]):
            play = {"type": "play", "card": card} | ({"also": also} if also else {})
            if card in WILDS:
                plays = [play | {"color": color} for color in COLORS]
            elif swaps and face(card) == "7":
                plays = [play | {"target": target} for target in seats]
            else:
                plays = [play]
            own += plays
            # A call can only matter near the end of a hand, or when hands move. Two left tries a premature one.
            if len(hand) - len(also) <= 3 or (swaps and face(card) in ("7", "0")):
                own += [each | {"uno": True} for each in plays]
        moves += [move | {"player": seat} for move in own]
    return moves


def groups(hand, top):
    """Return the runs of cards to put down: singles, pairs and whole sets of one face, and a few that must fail."""
    found = [(card,) for card in hand]
    for symbol in dict.fromkeys(map(face, hand)):
        same = [card for card in hand if face(card) == symbol]
        if not is_number(same[0]):
            found.append(tuple(same[:2]))
            continue
        for first, last in permutations(same, 2):
            middle = list(same)
            middle.remove(first)
            middle.remove(last)
            found += [(first, last), (first, *middle, last)]
    if hand:
        found.append((hand[0], hand[0]))  # Often one copy more than is held.
        found.append((hand[0], hand[-1]))  # Often two different faces.
    # A card that would match, were it held.
    found += [(card,) for card in CARDS if face(card) == face(top) and card not in hand][:1]
    return list(dict.fromkeys(found))
