/** @file
    What the keys do, in text and in the window alike. */
#ifndef SESSION_H
#define SESSION_H

#include "grid.h"

#define LONGEST_LINE 512 /**< The room for a path or a message. */

/** All that is shown. */
struct session {
    struct grid grid;           /**< The present generation. */
    int generation;             /**< The number of steps since the grid was loaded. */
    char message[LONGEST_LINE]; /**< What the last key had to say, if anything. */
};

/** Loads a grid file, and returns 1. If it cannot, it says why in the message, keeps the present
    grid, and returns 0. */
int load(struct session *session, const char *path);
/** Does what Enter, `c`, `v` or `o` does. Any other key brings a reminder of the keys. */
void press(struct session *session, char key);
/** Returns the line with the counter and both modes. It lasts until the next call. */
const char *status_of(const struct session *session);
/** Returns the character that stands for a cell. */
char symbol_of(int row, int column, const struct grid *grid);

/** Shows a session until the user quits, and returns the program's exit status. The Makefile
    chooses between the one in text.c and the one in window.c. */
int show(struct session *session);

#endif
