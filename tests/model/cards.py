"""The classic deck. A card is its canonical spelling."""

COLORS = ("red", "yellow", "green", "blue")
WILDS = ("wild", "wild-draw-four")
FACES = (*"0123456789", "skip", "reverse", "draw-two")


def deck(decks=1):
    colored = [f"{color}-{symbol}" for color in COLORS for symbol in FACES + FACES[1:]]  # One 0, two of the rest.
    return (colored + list(WILDS) * 4) * decks


def color_of(card):
    return None if card in WILDS else card.split("-", 1)[0]


def face(card):
    return card if card in WILDS else card.split("-", 1)[1]


def is_number(card):
    return face(card).isdigit()


def points(card):
    if is_number(card):
        return int(face(card))
    return 50 if card in WILDS else 20
