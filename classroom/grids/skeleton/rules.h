#ifndef RULES_H
#define RULES_H

#include "grid.h"

int count_cyclic(int row, int column, const struct grid *grid);
int count_bounded(int row, int column, const struct grid *grid);

/* Points to one of those two. / Pointe sur l'une de ces deux fonctions. */
extern int (*compte_voisins_vivants)(int row, int column, const struct grid *grid);
/* 1 if cells age, and otherwise 0. / 1 si les cellules vieillissent, et 0 sinon. */
extern int ageing;

void evolve(struct grid *grid);
int tester_oscillations(const struct grid *grid, int *delay, int *period);

#endif
