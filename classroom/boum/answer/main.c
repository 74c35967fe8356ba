/* The course of a game. MANUEL.md describes the options and the keys. */
#include "boum.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* @requires The game is valid.
   @assigns The standard input and output, and *move.
   @ensures Returns 1 with a legal move that the player has confirmed, or 0 if the player quits. */
static int choose_move(const struct game *game, struct move *move)
{
    int confirmation = 'n';
    /* Ends because each pass takes a character from the input, whose end counts as quitting. */
    while (confirmation != 'y' && confirmation != 'q') {
        enum answer answer;
        draw_prompt(game, "Move:");
        answer = read_move(move);
        if (answer == QUIT) return 0;
        if (answer == MISTYPED) {
            puts("Type i, j, k or l to slide, the x and y of a bomb, or q to quit.");
        } else if (!is_legal(game, move)) {
            puts(move->is_bomb ? "There is no bomb there." : "That would change nothing.");
        } else {
            draw_board(game, move);
            draw_prompt(game, "Play? (y/n)");
            confirmation = read_character();
        }
    }
    return confirmation == 'y';
}

/* @requires The game is valid, and a square is empty.
   @assigns The tiles, and the standard output.
   @ensures An object has appeared, the burnt-out bombs have exploded, and the board is not empty. */
static void finish_round(struct game *game)
{
    spawn(game);
    draw_board(game, NULL);
    if (explode_burnt_out(game) == 0) return;
    if (is_board_empty(game)) spawn(game);
    draw_board(game, NULL);
}

/* @requires The game is valid, and its board is empty.
   @assigns The game, and the standard input and output.
   @ensures The game has been won, lost or left. */
static void play(struct game *game, long target)
{
    struct move move;
    finish_round(game);
    /* Ends because each round takes a move from the input, whose end counts as quitting. Bombs can
       make room for ever, so nothing else bounds the number of rounds. */
    while (game->largest < target && has_legal_move(game)) {
        if (!choose_move(game, &move)) return;
        play_move(game, &move);
        draw_board(game, NULL);
        if (explode_primed(game) > 0) draw_board(game, NULL);
        if (game->largest < target) finish_round(game);
    }
    draw_banner(game->largest >= target ? "You win" : "Game over");
}

/* @requires argv holds argc strings.
   @assigns The standard input and output.
   @ensures One game is played. Returns 0, unless an option is unknown or memory runs out. */
int main(int argc, char **argv)
{
    struct game game = {0, 0, NULL, 1, 1, 0};
    long seed = (long)time(NULL);
    long target, width, height;
    int i;
    for (i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--no-bombs") == 0) {
            game.has_bombs = 0;
        } else if (strcmp(argv[i], "--cascade") == 0) {
            game.cascades = 1;
        } else if (strcmp(argv[i], "--seed") == 0 && i + 1 < argc) {
            seed = strtol(argv[++i], NULL, 10);
        } else {
            fputs("Usage: boum [--no-bombs] [--cascade] [--seed N]\n", stderr);
            return EXIT_FAILURE;
        }
    }
    srand((unsigned)seed);
    target = ask_number("Target", LARGEST_TARGET);
    width = target == 0 ? 0 : ask_number("Width", LONGEST_SIDE);
    height = width == 0 ? 0 : ask_number("Height", LONGEST_SIDE);
    if (height == 0) return EXIT_SUCCESS;
    if (!create_board(&game, (int)width, (int)height)) {
        fputs("There is not enough memory.\n", stderr);
        return EXIT_FAILURE;
    }
    play(&game, target);
    free_board(&game);
    return EXIT_SUCCESS;
}
