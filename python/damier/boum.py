"""2048 with bombs, and its solver. An action is "left", "right", "up", "down" or "bomb X Y"."""

from ._core.boum import Game, Tile

__all__ = ["Game", "Tile"]
