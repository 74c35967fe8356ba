/** @file
    Loads the grid file that the command line names, and shows it. */
#include "session.h"

#include <stdlib.h>

/** Returns 0 once the user quits, or 1 if the grid or the window cannot be opened. */
int main(int argc, char **argv)
{
    struct session session = {.message = "Usage: life GRID_FILE"};
    if (argc != 2 || !load(&session, argv[1])) {
        fprintf(stderr, "%s\n", session.message);
        return EXIT_FAILURE;
    }
    press(&session, '?');
    const int status = show(&session);
    libere_grille(&session.grid);
    return status;
}
