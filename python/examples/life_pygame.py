"""A random grid, animated in a window."""

import pygame

import damier

SIZE = 10  # Of a cell, in pixels.

pygame.init()
screen = pygame.display.set_mode((80 * SIZE, 60 * SIZE))


def draw(game: damier.Game) -> None:
    grid = game.grid()
    screen.fill("white")
    for row in range(grid.height):
        for column in range(grid.width):
            if grid[row, column].alive:
                screen.fill("black", (column * SIZE, row * SIZE, SIZE - 1, SIZE - 1))


game = damier.Game(damier.Grid.random(80, 60, density=0.3))
game.observer = draw

while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    game.update()
    pygame.display.flip()
    pygame.time.wait(100)
pygame.quit()
