#include "rules.h"

int (*compte_voisins_vivants)(int row, int column, const struct grid *grid) = count_cyclic;
int ageing = 0;

/* TODO, in stage 2: Count the live neighbours, where opposite edges meet.
   À FAIRE, à l'étape 2 : compter les voisines vivantes, quand les bords opposés se rejoignent. */
int count_cyclic(int row, int column, const struct grid *grid)
{
    (void)row, (void)column, (void)grid;
    return 0;
}

/* TODO, in stage 3: Count them, where all outside the grid is dead.
   À FAIRE, à l'étape 3 : les compter, quand tout est mort hors de la grille. */
int count_bounded(int row, int column, const struct grid *grid)
{
    (void)row, (void)column, (void)grid;
    return 0;
}

/* TODO, in stages 2, 4 and 5: Take the grid to its next generation.
   À FAIRE, aux étapes 2, 4 et 5 : faire passer la grille à la génération suivante. */
void evolve(struct grid *grid)
{
    (void)grid;
}

/* TODO / À FAIRE : tester_oscillations (7). */
