"""The library beside rlcard's UNO game, on one core."""

import random
import sys
from importlib.util import find_spec
from statistics import median
from time import perf_counter

from tests.bench import workloads
from uno_referee import Referee


def library(options):
    if not find_spec("rlcard"):
        sys.exit("rlcard is not installed. To get it: pip install rlcard")
    referee, requests = Referee(), workloads.checks(5000)
    pairs = [(_checks_per_second(referee, requests), _steps_per_second(len(requests))) for _ in range(options.runs)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    yield "`Referee.check`: calls/s", f"{ours:,.0f}", f"rlcard's `UnoGame.step`: {theirs:,.0f}", f"{ours / theirs:.2f}x"


def _checks_per_second(referee, requests):
    started = perf_counter()
    for request in requests:
        referee.check(request["position"], request["move"])
    return len(requests) / (perf_counter() - started)


def _steps_per_second(count):
    """A step applies a move without checking it, and lists the next player's. Dealing and choosing are not timed."""
    from rlcard.games.uno.game import UnoGame

    dice, game = random.Random(0), UnoGame(num_players=4)
    game.np_random.seed(0)
    state, _ = game.init_game()
    seconds = 0
    for _ in range(count):
        if game.is_over():
            state, _ = game.init_game()
        action = dice.choice(state["legal_actions"])
        started = perf_counter()
        state, _ = game.step(action)
        seconds += perf_counter() - started
    return count / seconds
