/* The rules. Give each function a contract like the first one's.
   Les règles. Donnez à chaque fonction un contrat comme celui de la première. */
#include "boum.h"

#include <stdlib.h>

/* @requires width > 0 && height > 0
   @assigns game->width, game->height, game->tiles
   @ensures Returns 1 with an empty board, or 0 if memory runs out.
            Renvoie 1 avec un plateau vide, ou 0 si la mémoire manque. */
int create_board(struct game *game, int width, int height)
{
    game->width = width;
    game->height = height;
    game->tiles = calloc((size_t)(width * height), sizeof(struct tile));
    return game->tiles != NULL;
}

void free_board(struct game *game)
{
    free(game->tiles);
}

/* (0, 0) is at the bottom left. / (0, 0) est en bas à gauche. */
struct tile *tile_at(const struct game *game, int x, int y)
{
    return &game->tiles[y * game->width + x];
}

int is_bomb(const struct tile *tile)
{
    return tile->kind >= PLUS;
}

/* TODO: Return 0 if the move would change nothing, and 1 otherwise.
   À FAIRE : renvoyer 0 si le coup ne changerait rien, et 1 sinon. */
int is_legal(const struct game *game, const struct move *move)
{
    (void)game;
    (void)move;
    return 1;
}

/* TODO: Slide and merge. In stage 2, also set off a bomb, and burn the fuses.
   À FAIRE : glisser et fusionner. À l'étape 2, faire aussi exploser une bombe, et brûler les
   mèches. */
void play_move(struct game *game, const struct move *move)
{
    (void)game;
    (void)move;
}

/* TODO, in stage 2: Explode the stars that have merged, and return how many pairs there were.
   À FAIRE, à l'étape 2 : faire exploser les étoiles qui ont fusionné, et renvoyer le nombre de
   paires. */
int explode_primed(struct game *game)
{
    (void)game;
    return 0;
}
