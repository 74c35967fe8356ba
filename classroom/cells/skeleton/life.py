"""Conway's Game of Life. / Le jeu de la vie de Conway."""

import pygame

ROWS = 60
COLUMNS = 80
CELL_PIXELS = 10


class Cellule:
    def __init__(self, alive: bool) -> None:
        self._alive = alive

    # TODO: Write a getter and a setter for each attribute.
    # À FAIRE : écrire un accesseur et un mutateur pour chaque attribut.


class Jeu:
    def __init__(self, screen: pygame.Surface, rows: int, columns: int) -> None:
        self.screen = screen
        # TODO: Fill the grid with rows of cells, each alive or dead at random.
        # À FAIRE : remplir la grille de lignes de cellules, vivantes ou mortes au hasard.
        self.grille: list[list[Cellule]] = []

    def actualisation(self) -> None:
        # TODO: Go to the next generation, and draw it on self.screen.
        # À FAIRE : passer à la génération suivante, et la dessiner sur self.screen.
        pass


if __name__ == "__main__":
    pygame.init()
    game = Jeu(pygame.display.set_mode((COLUMNS * CELL_PIXELS, ROWS * CELL_PIXELS)), ROWS, COLUMNS)
    # TODO: Until the window is closed, handle events, update, flip, and wait 100 ms.
    # À FAIRE : tant que la fenêtre est ouverte, traiter les événements, actualiser le jeu,
    # rafraîchir l'écran et attendre 100 ms.
    pygame.quit()
