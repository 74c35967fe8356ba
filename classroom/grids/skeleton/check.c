/* Reads a grid file and prints its next generation, for the teacher's checker.
   Lit un fichier de grille et affiche sa génération suivante, pour le correcteur. */
#include "rules.h"

#include <stdlib.h>
#include <string.h>

static int is_set_to(const char *variable, const char *wanted)
{
    const char *value = getenv(variable);
    return value != NULL && strcmp(value, wanted) == 0;
}

int main(void)
{
    struct grid grid = {0};
    const char *fault = read_grid(stdin, &grid);
    if (fault != NULL) {
        fprintf(stderr, "read_grid: %s\n", fault);
        return EXIT_FAILURE;
    }
    /* The ages may follow. / Les âges peuvent suivre. */
    for (int row = 0, age; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++) {
            if (grid.cells[row][column] > 0 && scanf("%d", &age) == 1 && age > 0)
                grid.cells[row][column] = age;
        }
    }
    compte_voisins_vivants = is_set_to("CHECK_EDGES", "dead") ? count_bounded : count_cyclic;
    ageing = is_set_to("CHECK_AGEING", "on");
    evolve(&grid);
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++)
            printf("%d ", grid.cells[row][column]);
        putchar('\n');
    }
    libere_grille(&grid);
    return EXIT_SUCCESS;
}
