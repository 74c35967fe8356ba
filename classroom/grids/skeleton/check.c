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

/* Before stage 5, read_grid leaves unread the number of non-viable cells, which is 0 here.
   Avant l'étape 5, read_grid ne lit pas le nombre de cellules non viables, qui vaut 0 ici. */
static int next_age(void)
{
    int age;
    while (scanf("%d", &age) == 1) {
        if (age > 0) return age;
    }
    return 1;
}

int main(void)
{
    struct grid grid = {0};
    const char *fault = read_grid(stdin, &grid);
    if (fault != NULL) {
        fprintf(stderr, "read_grid: %s\n", fault);
        return EXIT_FAILURE;
    }
    ageing = is_set_to("CHECK_AGEING", "on");
    /* The ages may follow. / Les âges peuvent suivre. */
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++) {
            if (ageing && grid.cells[row][column] > 0) grid.cells[row][column] = next_age();
        }
    }
    compte_voisins_vivants = is_set_to("CHECK_EDGES", "dead") ? count_bounded : count_cyclic;
    evolve(&grid);
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++)
            printf("%d ", grid.cells[row][column]);
        putchar('\n');
    }
    libere_grille(&grid);
    return EXIT_SUCCESS;
}
