#include "grid.h"

#include <stdlib.h>

/* TODO, in stage 1: Make a grid of dead cells.
   À FAIRE, à l'étape 1 : créer une grille de cellules mortes. */
void alloue_grille(int rows, int columns, struct grid *grid)
{
    (void)rows, (void)columns, (void)grid;
}

/* TODO, in stage 1: Give its memory back.
   À FAIRE, à l'étape 1 : libérer sa mémoire. */
void libere_grille(struct grid *grid)
{
    (void)grid;
}

/* TODO, in stage 2: Make the file's grid. Return NULL, or else what is wrong with the file.
   À FAIRE, à l'étape 2 : créer la grille du fichier. Renvoyer NULL, ou bien ce qui ne va pas dans
   le fichier. */
const char *read_grid(FILE *file, struct grid *grid)
{
    (void)file, (void)grid;
    return "TODO / À FAIRE";
}

/* TODO / À FAIRE : set_non_viable, est_non_viable (5), grilles_sont_egales (7). */
