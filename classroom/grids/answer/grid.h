/** @file
    Grids of cells: their memory, their cells and their files. */
#ifndef GRID_H
#define GRID_H

#include <stdio.h>

#define DEAD 0            /**< A dead cell. A live one holds its age, from 1. */
#define NON_VIABLE (-1)   /**< A cell that can never live. */
#define LONGEST_SIDE 1000 /**< The most rows or columns that a file may have. */

/** A rectangle of cells. Rows and columns count from 0 at the top left. */
struct grid {
    int rows;    /**< The number of rows. */
    int columns; /**< The number of columns. */
    int **cells; /**< Each row's cells. */
};

/** Makes a grid of dead cells. It ends the program if there is no memory for one. */
void alloue_grille(int rows, int columns, struct grid *grid);
/** Gives a grid's memory back. A grid whose fields are all zero has none, and is accepted. */
void libere_grille(struct grid *grid);
/** Makes a new grid with the same cells. The caller must free it. */
struct grid copy_of(const struct grid *grid);
/** Returns whether two grids have the same size and the same cells, with the same ages. */
int grilles_sont_egales(const struct grid *first, const struct grid *second);

/** Returns whether a cell is alive. */
int is_alive(int row, int column, const struct grid *grid);
/** Makes a cell non-viable, which kills it. */
void set_non_viable(int row, int column, struct grid *grid);
/** Returns whether a cell is non-viable. */
int est_non_viable(int row, int column, const struct grid *grid);

/** Replaces a grid with a file's, and returns NULL. If the file is bad, returns what is wrong with
    it, and leaves the grid as it was. */
const char *read_grid(FILE *file, struct grid *grid);

#endif
