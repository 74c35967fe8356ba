"""Right programs, written as students write them. The tests put the mistakes in."""

LIFE_FUNCTION = """
def etape(grille):
    h, w = len(grille), len(grille[0])
    new = [[0] * w for _ in range(h)]
    for i in range(h):
        for j in range(w):
            n = 0
            for di in (-1, 0, 1):
                for dj in (-1, 0, 1):
                    if (di or dj) and grille[(i + di) % h][(j + dj) % w] > 0:
                        n += 1
            old = grille[i][j]
            new[i][j] = 1 if n == 3 or (n == 2 and old) else 0
    return new
"""

LIFE_IN_C = r"""
#include <stdio.h>
#include <stdlib.h>
int old[40][40], next[40][40], wall[40][40];
int main(void) {
    int h, w, count, i, j, di, dj;
    scanf("%d %d %d", &h, &w, &count);
    while (count--) { scanf("%d %d", &i, &j); old[i + 1][j] = 1; }
    scanf("%d", &count);
    while (count--) { scanf("%d %d", &i, &j); wall[i][j] = 1; }
    for (i = 0; i < h; i++) {
        for (j = 0; j < w; j++) {
            int n = 0;
            for (di = -1; di <= 1; di++)
                for (dj = -1; dj <= 1; dj++)
                    if (di || dj) n += old[1 + (i + di + h) % h][(j + dj + w) % w];
            next[i][j] = !wall[i][j] && (n == 3 || (n == 2 && old[i + 1][j]));
            printf("%c ", next[i][j] ? 'O' : wall[i][j] ? 'X' : '.');
        }
        puts("");
    }
}
"""

LIFE_CLASS = """
import random
import pygame
from pygame.locals import *
N = 12
class Cellule:
    def __init__(self):
        self.__futur = False
        self.__actuel = random.random() < 0.5
    def est_vivante(self): return self.__actuel
    def prevoir(self, etat): self.__futur = etat
    def basculer(self): self.__actuel = self.__futur
class Jeu:
    def __init__(self, largeur, hauteur):
        self.w, self.h = largeur, hauteur
        self.grille = [[Cellule() for _ in range(self.w)] for _ in range(self.h)]
    def actualisation(self):
        for y, ligne in enumerate(self.grille):
            for x, cellule in enumerate(ligne):
                n = sum(self.grille[(y + b) % len(self.grille)][(x + a) % len(ligne)].est_vivante()
                        for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)
                cellule.prevoir(n == 3 or (n == 2 and cellule.est_vivante()))
        for ligne in self.grille:
            for cellule in ligne:
                cellule.basculer()
                pygame.draw.rect(ecran, (0, 0, 0), (ecran.get_width() // N, 0, 1, 1))
pygame.init()
ecran = pygame.display.set_mode((400, 400))
jeu = Jeu(N, N)
while True:
    jeu.actualisation()
    pygame.display.flip()
"""

BOUM_FUNCTION = """
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
def kind(tile): return tile[0] if isinstance(tile, str) else tile
def blast(b, x, y, sign, w, h):
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            if sign != ("+" if dx and dy else "X") or dx == dy == 0:
                b.pop((x + dx, y + dy), None)
def slide(b, dx, dy, w, h):
    made = set()
    for x, y in sorted(b, key=lambda p: -(p[0] * dx + p[1] * dy)):
        tile = b.pop((x, y))
        while 0 <= x + dx < w and 0 <= y + dy < h and (x + dx, y + dy) not in b:
            x, y = x + dx, y + dy
        ahead = (x + dx, y + dy)
        if kind(b.get(ahead)) == kind(tile) != "!" and ahead not in made:
            b[ahead] = {"+": "X8", "X": "*8", "*": "!8"}.get(kind(tile), tile * 2)
            made.add(ahead)
        else:
            b[x, y] = tile
    return made
def coup(rows, move):
    h, w = len(rows), len(rows[0])
    b = {(x, y): rows[h - 1 - y][x] for x in range(w) for y in range(h) if rows[h - 1 - y][x]}
    before = dict(b)
    if move in STEPS:
        slide(b, *STEPS[move], w, h)
        for x, y in [p for p in b if kind(b[p]) == "!"]:
            blast(b, x, y, "*", w, h)
    else:
        x, y = map(int, move.split()[1:])
        if isinstance(b.get((x, y)), str):
            blast(b, x, y, b[x, y][0], w, h)
    if b != before:
        b = {p: t[0] + str(int(t[1]) - 1) if isinstance(t, str) else t for p, t in b.items()}
    return [[b.get((x, h - 1 - row), 0) for x in range(w)] for row in range(h)]
"""
