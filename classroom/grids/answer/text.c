/* The program in a terminal, where each key is followed by Enter. */
#include "session.h"

#include <stdlib.h>
#include <string.h>

static void print_rule(int columns)
{
    for (int column = 0; column < columns; column++) printf("|---");
    puts("|");
}

static void print_session(const struct session *session)
{
    const struct grid *grid = &session->grid;
    puts(status_of(session));
    print_rule(grid->columns);
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++)
            printf("| %c ", symbol_of(row, column, grid));
        puts("|");
        print_rule(grid->columns);
    }
    puts(session->message);
}

/* Reads a line without its ending. Returns 0 at the end of the input. */
static int read_line(char line[LONGEST_LINE])
{
    fflush(stdout);
    if (fgets(line, LONGEST_LINE, stdin) == NULL) return 0;
    line[strcspn(line, "\r\n")] = '\0';
    return 1;
}

int show(struct session *session)
{
    char line[LONGEST_LINE];
    print_session(session);
    while (read_line(line) && line[0] != 'q') {
        if (line[0] == 'n') {
            printf("File to load: ");
            if (read_line(line)) load(session, line);
        } else {
            press(session, line[0] == '\0' ? '\n' : line[0]);
        }
        print_session(session);
    }
    return EXIT_SUCCESS;
}
