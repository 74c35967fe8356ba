"""A bot for Boum that looks one move ahead, beside damier's own solver."""

import copy
from collections.abc import Callable

from damier import boum


def roomiest(game: boum.Game) -> str:
    """The action that leaves the most empty squares."""

    def room_after(action: str) -> int:
        trial = copy.copy(game)
        trial.play(action)
        return sum(tile.kind == "empty" for row in trial.board for tile in row)

    return max(game.legal_actions, key=room_after)


def solver(game: boum.Game) -> str:
    return game.hint(depth=1) or ""


def play(bot: Callable[[boum.Game], str], seed: int) -> boum.Game:
    game = boum.Game(target=256, seed=seed)
    while game.status == "playing":
        game.play(bot(game))
    return game


if __name__ == "__main__":
    for bot in (roomiest, solver):
        wins = sum(play(bot, seed).status == "won" for seed in range(10))
        print(f"{bot.__name__} won {wins} of 10")
