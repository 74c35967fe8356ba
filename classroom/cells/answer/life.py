"""Conway's Game of Life, on a grid whose edges wrap. Close the window to stop."""

import random

import pygame

ROWS = 60
COLUMNS = 80
CELL_PIXELS = 10
DENSITY = 0.3  # The share of cells that are alive at the start.
PAUSE_MILLISECONDS = 100


class Cellule:
    """A cell. It holds its next state apart, since its neighbours still need the present one."""

    def __init__(self, alive: bool) -> None:
        self._alive = alive
        self._next_alive = alive

    def is_alive(self) -> bool:
        return self._alive

    def set_alive(self, alive: bool) -> None:
        self._alive = alive

    def is_next_alive(self) -> bool:
        return self._next_alive

    def set_next_alive(self, alive: bool) -> None:
        self._next_alive = alive


class Jeu:
    """A grid of cells, which starts at random, and the screen that shows it."""

    def __init__(self, screen: pygame.Surface, rows: int, columns: int) -> None:
        self.screen = screen
        self.rows = rows
        self.columns = columns
        self.grille = [[Cellule(random.random() < DENSITY) for _ in range(columns)]
                       for _ in range(rows)]

    def live_neighbours(self, row: int, column: int) -> int:
        count = 0
        for down in (-1, 0, 1):
            for across in (-1, 0, 1):
                # The remainder takes an index that leaves the grid back in on the other side.
                other = self.grille[(row + down) % self.rows][(column + across) % self.columns]
                if (down, across) != (0, 0) and other.is_alive():
                    count += 1
        return count

    def actualisation(self) -> None:
        """Goes to the next generation, and draws it."""
        for row, cells in enumerate(self.grille):
            for column, cell in enumerate(cells):
                count = self.live_neighbours(row, column)
                cell.set_next_alive(count == 3 or (count == 2 and cell.is_alive()))
        # Cells change only now that all of them have counted their neighbours.
        for cells in self.grille:
            for cell in cells:
                cell.set_alive(cell.is_next_alive())
        self.draw()

    def draw(self) -> None:
        self.screen.fill("white")
        for row, cells in enumerate(self.grille):
            for column, cell in enumerate(cells):
                if cell.is_alive():
                    corner = (column * CELL_PIXELS, row * CELL_PIXELS)
                    self.screen.fill("black", (corner, (CELL_PIXELS - 1, CELL_PIXELS - 1)))


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Jeu de la vie")
    screen = pygame.display.set_mode((COLUMNS * CELL_PIXELS, ROWS * CELL_PIXELS))
    game = Jeu(screen, ROWS, COLUMNS)
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        game.actualisation()
        pygame.display.flip()
        pygame.time.wait(PAUSE_MILLISECONDS)
    pygame.quit()


if __name__ == "__main__":
    main()
