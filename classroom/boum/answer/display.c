/* Draws the game in text. */
#include "boum.h"

#include <stdio.h>
#include <string.h>

#define MARGIN 3        /* The room for the numbers of the rows. */
#define LONGEST_TEXT 32 /* The room for what a square shows. */

/* @requires Nothing.
   @assigns The standard output.
   @ensures The character is printed `count` times. */
static void repeat(char character, int count)
{
    for (; count > 0; count--) putchar(character);
}

/* @requires The text is at most `width` characters long.
   @assigns The standard output.
   @ensures The text is printed in the middle of `width` columns. */
static void print_centred(const char *text, int width)
{
    const int spare = width - (int)strlen(text);
    printf("%*s%s%*s", spare / 2, "", text, spare - spare / 2, "");
}

/* @requires The game is valid.
   @assigns Nothing.
   @ensures Returns a width in which every number fits, with a space on each side. */
static int cell_width(const struct game *game)
{
    char text[LONGEST_TEXT];
    const int digits = sprintf(text, "%ld", game->largest);
    return digits < 3 ? 5 : digits + 2;
}

/* @requires The game is valid.
   @assigns Nothing.
   @ensures Returns the number of columns that the board takes, without its margin. */
static int board_width(const struct game *game)
{
    return game->width * (cell_width(game) + 1) + 1;
}

/* @requires selected is NULL, or points to a move.
   @assigns Nothing.
   @ensures Returns `mark` if the slide toward that edge is selected, and `usual` if not. */
static char edge(const struct move *selected, enum direction direction, char mark, char usual)
{
    const int is_selected = selected != NULL && !selected->is_bomb;
    return is_selected && selected->direction == direction ? mark : usual;
}

/* @requires The game is valid.
   @assigns The standard output.
   @ensures A line of that character is printed, as wide as the board. */
static void draw_rule(const struct game *game, char character)
{
    repeat(' ', MARGIN);
    repeat(character, board_width(game));
    putchar('\n');
}

/* @requires `text` has room for LONGEST_TEXT characters, and line is 0, 1 or 2.
   @assigns text.
   @ensures It holds that line of the square: nothing, then the object, then a bomb's fuse. */
static void describe(char *text, const struct tile *tile, int line, int is_selected)
{
    static const char signs[] = "  +X**";
    text[0] = '\0';
    if (line == 1 && tile->kind == NUMBER) sprintf(text, "%ld", tile->value);
    if (line == 1 && is_bomb(tile)) sprintf(text, is_selected ? "{%c}" : "%c", signs[tile->kind]);
    if (line == 2 && is_bomb(tile)) sprintf(text, "%d", tile->fuse);
}

/* @requires The game is valid, and has the row y.
   @assigns The standard output.
   @ensures The row is printed, on three lines. */
static void draw_row(const struct game *game, int y, const struct move *selected)
{
    const int has_bomb = selected != NULL && selected->is_bomb && selected->y == y;
    char text[LONGEST_TEXT];
    int line, x;
    for (line = 0; line < 3; line++) {
        if (line == 1) printf("%*d ", MARGIN - 1, y);
        else repeat(' ', MARGIN);
        for (x = 0; x < game->width; x++) {
            putchar(x == 0 ? edge(selected, LEFT, '<', '|') : '|');
            describe(text, tile_at(game, x, y), line, has_bomb && selected->x == x);
            print_centred(text, cell_width(game));
        }
        printf("%c\n", edge(selected, RIGHT, '>', '|'));
    }
}

/* @requires The game is valid. selected is NULL, or points to a move.
   @assigns The standard output.
   @ensures The board is printed with its axes, and with the selected edge or bomb marked. */
void draw_board(const struct game *game, const struct move *selected)
{
    char text[LONGEST_TEXT];
    int x, y;
    putchar('\n');
    draw_rule(game, edge(selected, UP, '^', '-'));
    for (y = game->height - 1; y >= 0; y--) {
        draw_row(game, y, selected);
        draw_rule(game, y == 0 ? edge(selected, DOWN, 'v', '-') : '-');
    }
    repeat(' ', MARGIN);
    for (x = 0; x < game->width; x++) {
        sprintf(text, "%d", x);
        putchar(' ');
        print_centred(text, cell_width(game));
    }
    putchar('\n');
}

/* @requires The game is valid.
   @assigns The standard output.
   @ensures A line is printed, and under it the prompt, which ends at the board's right edge. */
void draw_prompt(const struct game *game, const char *prompt)
{
    draw_rule(game, '-');
    printf("%*s ", MARGIN + board_width(game), prompt);
    fflush(stdout);
}

/* @requires text is one line.
   @assigns The standard output.
   @ensures It is printed in a frame. */
void draw_banner(const char *text)
{
    const int width = (int)strlen(text) + 8;
    putchar('\n');
    repeat('#', width);
    printf("\n#   %s   #\n", text);
    repeat('#', width);
    putchar('\n');
}
