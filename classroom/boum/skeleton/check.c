/* Reads a board and a move, and prints the next board, for the teacher's checker.
   Lit un plateau et un coup, et affiche le plateau suivant, pour le correcteur. */
#include "boum.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char signs[] = "+X*";

/* @requires The input goes on with a word of the protocol.
   @assigns The standard input.
   @ensures Returns that word, which lasts until the next call. */
static const char *next_word(void)
{
    static char word[32];
    if (scanf("%31s", word) != 1) exit(EXIT_FAILURE);
    return word;
}

/* @requires word is 0, a number, or a bomb and its fuse.
   @assigns Nothing.
   @ensures Returns that tile. */
static struct tile tile_from(const char *word)
{
    struct tile tile = {EMPTY, 0, 0};
    const char *sign = strchr(signs, word[0]);
    if (sign != NULL) {
        tile.kind = (enum kind)(PLUS + (sign - signs));
        tile.fuse = (int)strtol(word + 1, NULL, 10);
    } else {
        tile.value = strtol(word, NULL, 10);
        tile.kind = tile.value == 0 ? EMPTY : NUMBER;
    }
    return tile;
}

/* @requires The input goes on with a move.
   @assigns The standard input.
   @ensures Returns that move. */
static struct move next_move(void)
{
    struct move move = {0, LEFT, 0, 0};
    const char initial = next_word()[0];
    move.direction = initial == 'l' ? LEFT : initial == 'r' ? RIGHT : initial == 'u' ? UP : DOWN;
    move.is_bomb = initial == 'b';
    if (move.is_bomb) move.x = (int)strtol(next_word(), NULL, 10);
    if (move.is_bomb) move.y = (int)strtol(next_word(), NULL, 10);
    return move;
}

/* @requires The input follows the protocol.
   @assigns The standard input and output.
   @ensures The board after the move is printed. */
int main(void)
{
    struct game game = {0, 0, NULL, 1, 1, 0};
    struct move move;
    const char *merge = getenv("CHECK_MERGE");
    const int width = (int)strtol(next_word(), NULL, 10);
    const int height = (int)strtol(next_word(), NULL, 10);
    int x, y;
    game.cascades = merge != NULL && strcmp(merge, "cascade") == 0;
    if (!create_board(&game, width, height)) return EXIT_FAILURE;
    for (y = height - 1; y >= 0; y--) {
        for (x = 0; x < width; x++) *tile_at(&game, x, y) = tile_from(next_word());
    }
    move = next_move();
    if (is_legal(&game, &move)) {
        play_move(&game, &move);
        explode_primed(&game);
    }
    for (y = height - 1; y >= 0; y--) {
        for (x = 0; x < width; x++) {
            const struct tile *tile = tile_at(&game, x, y);
            if (is_bomb(tile)) printf("%c%d ", "+X**"[tile->kind - PLUS], tile->fuse);
            else printf("%ld ", tile->value);
        }
        putchar('\n');
    }
    free_board(&game);
    return EXIT_SUCCESS;
}
