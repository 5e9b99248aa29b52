"""What happens to a table, whichever move causes it. These change the position that they are given."""


def seated(table):
    return [seat for seat in range(len(table["hands"])) if seat not in table["out"]]


def neighbor(table, seat, steps=1):
    """Return the seat `steps` on in the direction of play (back, if negative), passing over those that are out."""
    way = 1 if (table["direction"] == "clockwise") == (steps > 0) else -1
    for _ in range(abs(steps)):
        seat = (seat + way) % len(table["hands"])
        while seat in table["out"]:
            seat = (seat + way) % len(table["hands"])
    return seat


def give_turn(table, seat):
    table.update(turn=seat, drawn=None, drew_by_choice=None)


def clear_penalty(table):
    table.update(pending_draw=0, bluff=None, _offender=None)


def close_window(rules, table, seat):
    """End the catches that expire because `seat` begins a turn."""
    if rules["uno-window"] == "next-player":
        table["catchable"] = []
    else:
        table["catchable"] = [other for other in table["catchable"] if other != seat]


def set_call(table, seat, state):
    """Put `seat` on one of the three lists, or with None on none of them."""
    for key in ("uno_called", "catchable", "_caught"):
        others = [other for other in table[key] if other != seat]
        table[key] = sorted([*others, seat]) if key == state else others


def take(rules, table, seat, count, shuffle):
    """Draw up to `count` cards for `seat`, and return them. The mercy rule may put it out."""
    cards = []
    for _ in range(count):
        if not table["draw_pile"] and table["discards"]:
            table["draw_pile"], table["discards"] = list(shuffle(table["discards"])), []
        if table["draw_pile"]:
            cards.append(table["draw_pile"].pop(0))
    if cards:
        table["hands"][seat] += cards
        set_call(table, seat, None)
        if rules["mercy"] and len(table["hands"][seat]) >= rules["mercy"]:
            table["_knocked_out"] = sorted([*table["_knocked_out"], seat])
            put_out(table, seat)
    return cards


def put_out(table, seat):
    table["discards"] = table["hands"][seat] + table["discards"]
    table["hands"][seat] = []
    table["out"] = sorted([*table["out"], seat])
    set_call(table, seat, None)
    if table["_offender"] == seat:
        table.update(bluff=None, _offender=None)
    if table["turn"] == seat:
        clear_penalty(table)
        give_turn(table, neighbor(table, seat))
    if len(seated(table)) == 1:
        (table["winner"],) = seated(table)
        clear_penalty(table)
        give_turn(table, table["winner"])


def move_hands(table, sources):
    """Give each seat in `sources` the hand of the seat that it maps to."""
    before = list(table["hands"])
    for seat, source in sources.items():
        table["hands"][seat] = before[source]
        set_call(table, seat, "catchable" if len(before[source]) == 1 else None)
