/** @file
    How a grid changes from one generation to the next. */
#ifndef RULES_H
#define RULES_H

#include "grid.h"

#define OLDEST 8              /**< With ageing, a cell of this age dies. */
#define LONGEST_SEARCH 100000 /**< The most generations that the oscillation test looks at. */

/** Counts a cell's live neighbours, where opposite edges meet. */
int count_cyclic(int row, int column, const struct grid *grid);
/** Counts a cell's live neighbours, where all outside the grid is dead. */
int count_bounded(int row, int column, const struct grid *grid);

/** Points to the count that is in use, which is the cyclic one at first. */
extern int (*compte_voisins_vivants)(int row, int column, const struct grid *grid);
/** Whether cells age. They do not at first. */
extern int ageing;

/** Takes a grid to its next generation. */
void evolve(struct grid *grid);

/** Finds the first generation that comes back, and how long it takes to. The grid does not change.
    Returns 0 if no generation was seen to come back within LONGEST_SEARCH. */
int tester_oscillations(const struct grid *grid, int *delay, int *period);

#endif
