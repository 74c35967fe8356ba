#include "rules.h"

int (*compte_voisins_vivants)(int row, int column, const struct grid *grid) = count_cyclic;
int ageing = 0;

int count_cyclic(int row, int column, const struct grid *grid)
{
    int count = 0;
    for (int i = row - 1; i <= row + 1; i++) {
        for (int j = column - 1; j <= column + 1; j++) {
            /* In C, -1 % n is -1, so the size is added first. */
            if (i != row || j != column)
                count += is_alive((i + grid->rows) % grid->rows,
                                  (j + grid->columns) % grid->columns, grid);
        }
    }
    return count;
}

int count_bounded(int row, int column, const struct grid *grid)
{
    int count = 0;
    for (int i = row - 1; i <= row + 1; i++) {
        for (int j = column - 1; j <= column + 1; j++) {
            const int is_inside = i >= 0 && i < grid->rows && j >= 0 && j < grid->columns;
            if (is_inside && (i != row || j != column)) count += is_alive(i, j, grid);
        }
    }
    return count;
}

static int next_cell(int row, int column, const struct grid *grid)
{
    if (est_non_viable(row, column, grid)) return NON_VIABLE;
    const int age = grid->cells[row][column];
    const int neighbours = compte_voisins_vivants(row, column, grid);
    const int lives = neighbours == 3 || (neighbours == 2 && age > 0);
    if (!lives || age == OLDEST) return DEAD;
    return ageing ? age + 1 : 1;
}

void evolve(struct grid *grid)
{
    /* Every cell must see its neighbours as they were, so the answers go into a second grid. */
    struct grid next;
    alloue_grille(grid->rows, grid->columns, &next);
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++)
            next.cells[row][column] = next_cell(row, column, grid);
    }
    libere_grille(grid);
    *grid = next;
}

/* This is Brent's method, which needs only two grids. One is set aside at generations 1, 2, 4, 8
   and so on. Once that one is in the cycle and the wait is long enough, the other comes back to
   it. Returns 0 if that does not happen in time. */
static int find_period(const struct grid *grid)
{
    struct grid aside = copy_of(grid);
    struct grid moving = copy_of(grid);
    int period = 0;
    for (int now = 1, then = 0; period == 0 && now <= LONGEST_SEARCH; now++) {
        evolve(&moving);
        if (grilles_sont_egales(&aside, &moving)) {
            period = now - then;
        } else if (now >= 2 * then) {
            libere_grille(&aside);
            aside = copy_of(&moving);
            then = now;
        }
    }
    libere_grille(&aside);
    libere_grille(&moving);
    return period;
}

int tester_oscillations(const struct grid *grid, int *delay, int *period)
{
    *period = find_period(grid);
    if (*period == 0) return 0;
    /* Two grids that are a period apart first agree where the cycle starts. */
    struct grid behind = copy_of(grid);
    struct grid ahead = copy_of(grid);
    for (int i = 0; i < *period; i++) evolve(&ahead);
    for (*delay = 0; !grilles_sont_egales(&behind, &ahead); ++*delay) {
        evolve(&behind);
        evolve(&ahead);
    }
    libere_grille(&behind);
    libere_grille(&ahead);
    return 1;
}
