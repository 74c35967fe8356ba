/* Keep these names and types, since check.c uses them.
   Gardez ces noms et ces types, dont check.c se sert. */
#ifndef GRID_H
#define GRID_H

#include <stdio.h>

/* cells[row][column] is 0 (dead), an age from 1 (alive), or -1 (non-viable).
   cells[ligne][colonne] vaut 0 (morte), un âge à partir de 1 (vivante) ou -1 (non viable). */
struct grid {
    int rows;
    int columns;
    int **cells;
};

void alloue_grille(int rows, int columns, struct grid *grid);
void libere_grille(struct grid *grid);
const char *read_grid(FILE *file, struct grid *grid);

void set_non_viable(int row, int column, struct grid *grid);
int est_non_viable(int row, int column, const struct grid *grid);
int grilles_sont_egales(const struct grid *first, const struct grid *second);

#endif
