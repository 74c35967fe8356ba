#include "grid.h"

#include <stdlib.h>
#include <string.h>

static void *allocate(int count, size_t size)
{
    void *block = calloc((size_t)count, size);
    if (block == NULL) {
        fputs("There is not enough memory.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void alloue_grille(int rows, int columns, struct grid *grid)
{
    grid->rows = rows;
    grid->columns = columns;
    grid->cells = allocate(rows, sizeof(int *));
    for (int row = 0; row < rows; row++) grid->cells[row] = allocate(columns, sizeof(int));
}

void libere_grille(struct grid *grid)
{
    for (int row = 0; row < grid->rows; row++) free(grid->cells[row]);
    free(grid->cells);
    *grid = (struct grid){0};
}

struct grid copy_of(const struct grid *grid)
{
    struct grid copy;
    alloue_grille(grid->rows, grid->columns, &copy);
    for (int row = 0; row < grid->rows; row++)
        memcpy(copy.cells[row], grid->cells[row], (size_t)grid->columns * sizeof(int));
    return copy;
}

int grilles_sont_egales(const struct grid *first, const struct grid *second)
{
    if (first->rows != second->rows || first->columns != second->columns) return 0;
    for (int row = 0; row < first->rows; row++) {
        if (memcmp(first->cells[row], second->cells[row], (size_t)first->columns * sizeof(int)))
            return 0;
    }
    return 1;
}

int is_alive(int row, int column, const struct grid *grid)
{
    return grid->cells[row][column] > 0;
}

void set_non_viable(int row, int column, struct grid *grid)
{
    grid->cells[row][column] = NON_VIABLE;
}

int est_non_viable(int row, int column, const struct grid *grid)
{
    return grid->cells[row][column] == NON_VIABLE;
}

static void set_alive(int row, int column, struct grid *grid)
{
    grid->cells[row][column] = 1;
}

/* Reads a count and that many cells, and calls `set` on each. Returns what is wrong, or NULL. */
static const char *read_cells(FILE *file, struct grid *grid, void (*set)(int, int, struct grid *))
{
    int count, row, column;
    const int found = fscanf(file, "%9d", &count);
    if (found == EOF && set == set_non_viable) return NULL;
    if (found != 1 || count < 0) return "a number of cells is missing";
    for (int i = 0; i < count; i++) {
        if (fscanf(file, "%9d %9d", &row, &column) != 2) return "it lists fewer cells than it says";
        if (row < 0 || row >= grid->rows || column < 0 || column >= grid->columns)
            return "a cell is outside the grid";
        set(row, column, grid);
    }
    return NULL;
}

const char *read_grid(FILE *file, struct grid *grid)
{
    int rows, columns;
    if (fscanf(file, "%9d %9d", &rows, &columns) != 2 || rows < 1 || rows > LONGEST_SIDE ||
        columns < 1 || columns > LONGEST_SIDE)
        return "it does not start with its numbers of rows and columns, from 1 to 1000";
    struct grid loaded;
    alloue_grille(rows, columns, &loaded);
    const char *fault = read_cells(file, &loaded, set_alive);
    if (fault == NULL) fault = read_cells(file, &loaded, set_non_viable);
    libere_grille(fault == NULL ? grid : &loaded);
    if (fault == NULL) *grid = loaded;
    return fault;
}
