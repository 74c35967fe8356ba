#include "session.h"

#include "rules.h"

#include <errno.h>
#include <string.h>

int load(struct session *session, const char *path)
{
    FILE *file = fopen(path, "r");
    const char *fault = file == NULL ? strerror(errno) : read_grid(file, &session->grid);
    if (file != NULL) fclose(file);
    if (fault != NULL) {
        snprintf(session->message, LONGEST_LINE, "Cannot load %.300s: %s.", path, fault);
        return 0;
    }
    session->generation = 0;
    session->message[0] = '\0';
    return 1;
}

static void reset_ages(struct grid *grid)
{
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            if (is_alive(row, column, grid)) grid->cells[row][column] = 1;
        }
    }
}

static int is_dead_after(const struct grid *grid, int generations)
{
    struct grid later = copy_of(grid);
    for (int i = 0; i < generations; i++) evolve(&later);
    int population = 0;
    for (int row = 0; row < later.rows; row++) {
        for (int column = 0; column < later.columns; column++)
            population += is_alive(row, column, &later);
    }
    libere_grille(&later);
    return population == 0;
}

static void report_oscillation(struct session *session)
{
    int delay, period;
    if (!tester_oscillations(&session->grid, &delay, &period)) {
        snprintf(session->message, LONGEST_LINE, "No cycle was found in %d steps.", LONGEST_SEARCH);
    } else if (is_dead_after(&session->grid, delay)) {
        snprintf(session->message, LONGEST_LINE, "Dies, after a delay of %d.", delay);
    } else {
        snprintf(session->message, LONGEST_LINE, "Period %d, after a delay of %d.", period, delay);
    }
}

void press(struct session *session, char key)
{
    session->message[0] = '\0';
    switch (key) {
    case '\n':
        evolve(&session->grid);
        session->generation++;
        break;
    case 'c':
        compte_voisins_vivants =
            compte_voisins_vivants == count_cyclic ? count_bounded : count_cyclic;
        break;
    case 'v':
        ageing = !ageing;
        reset_ages(&session->grid);
        break;
    case 'o': report_oscillation(session); break;
    default:
        strcpy(session->message, "Enter: step  n: load  c: cyclic  v: ageing  o: cycle  q: quit");
    }
}

const char *status_of(const struct session *session)
{
    static char line[LONGEST_LINE];
    snprintf(line, sizeof line, "Generation %d   Cyclic: %s   Ageing: %s", session->generation,
             compte_voisins_vivants == count_cyclic ? "on" : "off", ageing ? "on" : "off");
    return line;
}

char symbol_of(int row, int column, const struct grid *grid)
{
    if (est_non_viable(row, column, grid)) return 'X';
    if (!is_alive(row, column, grid)) return ' ';
    return ageing ? (char)('0' + grid->cells[row][column]) : 'O';
}
