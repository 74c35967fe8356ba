/* The rules. Nothing here reads or prints. A game is "valid" once create_board() has succeeded. */
#include "boum.h"

#include <stdlib.h>

static const struct tile nothing = {EMPTY, 0, 0};

/* @requires width and height are from 1 to LONGEST_SIDE.
   @assigns The size and the tiles of *game.
   @ensures Returns 1 with an empty board, or 0 if there is no memory for it. */
int create_board(struct game *game, int width, int height)
{
    game->width = width;
    game->height = height;
    game->tiles = calloc((size_t)(width * height), sizeof(struct tile));
    return game->tiles != NULL;
}

/* @requires The game is valid.
   @assigns game->tiles.
   @ensures The board's memory is given back, and the game is no longer valid. */
void free_board(struct game *game)
{
    free(game->tiles);
    game->tiles = NULL;
}

/* @requires The game is valid.
   @assigns Nothing.
   @ensures Returns the tile on the square (x, y), or NULL if that is off the board. */
struct tile *tile_at(const struct game *game, int x, int y)
{
    if (x < 0 || x >= game->width || y < 0 || y >= game->height) return NULL;
    return &game->tiles[y * game->width + x];
}

/* @requires tile is NULL, or points to a tile.
   @assigns Nothing.
   @ensures Returns whether there is a bomb there. */
int is_bomb(const struct tile *tile)
{
    return tile != NULL && tile->kind >= PLUS;
}

/* @requires The game is valid.
   @assigns Nothing.
   @ensures Returns the tile of that row or column which is `distance` squares from the edge that
   objects move toward, or NULL if there is none. One slide then serves all four directions. */
static struct tile *tile_along(const struct game *game, enum direction direction, int line,
                               int distance)
{
    if (direction == LEFT) return tile_at(game, distance, line);
    if (direction == RIGHT) return tile_at(game, game->width - 1 - distance, line);
    if (direction == DOWN) return tile_at(game, line, distance);
    return tile_at(game, line, game->height - 1 - distance);
}

/* @requires Both point to tiles, and *arriving is not empty.
   @assigns Nothing.
   @ensures Returns whether they can merge. Fuses play no part. */
static int can_merge(const struct tile *ahead, const struct tile *arriving)
{
    return ahead->kind == arriving->kind && ahead->value == arriving->value &&
           ahead->kind != PRIMED && ahead->value < LARGEST_TARGET;
}

/* @requires The game is valid.
   @assigns Nothing.
   @ensures Returns whether the move would change the board. */
int is_legal(const struct game *game, const struct move *move)
{
    int line, distance;
    if (move->is_bomb) return is_bomb(tile_at(game, move->x, move->y));
    for (line = 0; tile_along(game, move->direction, line, 0) != NULL; line++) {
        for (distance = 1; tile_along(game, move->direction, line, distance) != NULL; distance++) {
            const struct tile *ahead = tile_along(game, move->direction, line, distance - 1);
            const struct tile *tile = tile_along(game, move->direction, line, distance);
            if (tile->kind != EMPTY && (ahead->kind == EMPTY || can_merge(ahead, tile))) return 1;
        }
    }
    return 0;
}

/* @requires The game is valid.
   @assigns Nothing.
   @ensures Returns whether there is a bomb, or a slide that changes the board. */
int has_legal_move(const struct game *game)
{
    struct move slide = {0, LEFT, 0, 0};
    int i;
    for (i = 0; i < game->width * game->height; i++) {
        if (is_bomb(&game->tiles[i])) return 1;
    }
    for (i = LEFT; i <= DOWN; i++) {
        slide.direction = (enum direction)i;
        if (is_legal(game, &slide)) return 1;
    }
    return 0;
}

/* @requires *tile is a number below LARGEST_TARGET, or a bomb that is not primed.
   @assigns *tile and game->largest.
   @ensures A number has doubled, or a bomb is of the next kind, with a fresh fuse. */
static void promote(struct game *game, struct tile *tile)
{
    if (tile->kind == NUMBER) {
        tile->value *= 2;
        if (tile->value > game->largest) game->largest = tile->value;
    } else {
        tile->kind = (enum kind)(tile->kind + 1);
        tile->fuse = FRESH_FUSE;
    }
}

/* @requires The game is valid, and has that row or column.
   @assigns The tiles of that line, and game->largest.
   @ensures Each object, from the nearest to the edge, has gone as far as it could. Returns whether
   any merged. */
static int slide_line(struct game *game, enum direction direction, int line)
{
    struct tile *ahead = NULL; /* The last object to stop, if it may still merge. */
    int settled = 0;           /* How many objects have stopped. */
    int merged = 0;
    int distance;
    for (distance = 0; tile_along(game, direction, line, distance) != NULL; distance++) {
        struct tile *start = tile_along(game, direction, line, distance);
        const struct tile moving = *start;
        if (moving.kind == EMPTY) continue;
        *start = nothing;
        if (ahead != NULL && can_merge(ahead, &moving)) {
            promote(game, ahead);
            merged = 1;
            if (!game->cascades) ahead = NULL;
        } else {
            ahead = tile_along(game, direction, line, settled++);
            *ahead = moving;
        }
    }
    return merged;
}

/* @requires The square (x, y) holds a bomb.
   @assigns The bomb, and the squares around it.
   @ensures The bomb and what its blast reaches are gone, except for the bombs that `is_waiting`
   accepts. Those are to explode at the same moment, so they must stay until their own turn. */
static void explode(struct game *game, int x, int y, int (*is_waiting)(const struct tile *))
{
    const enum kind kind = tile_at(game, x, y)->kind;
    int dx, dy;
    for (dx = -1; dx <= 1; dx++) {
        for (dy = -1; dy <= 1; dy++) {
            struct tile *hit = tile_at(game, x + dx, y + dy);
            const int is_diagonal = dx != 0 && dy != 0;
            if (hit == NULL || kind == (is_diagonal ? PLUS : CROSS)) continue;
            if (is_waiting == NULL || !is_waiting(hit)) *hit = nothing;
        }
    }
    *tile_at(game, x, y) = nothing;
}

/* @requires The game is valid, and `is_due` accepts only bombs.
   @assigns The tiles.
   @ensures All the bombs that `is_due` accepts have exploded together. Returns how many. */
static int explode_all(struct game *game, int (*is_due)(const struct tile *))
{
    int count = 0;
    int i;
    for (i = 0; i < game->width * game->height; i++) {
        if (!is_due(&game->tiles[i])) continue;
        explode(game, i % game->width, i / game->width, is_due);
        count++;
    }
    return count;
}

/* @requires tile points to a tile.
   @assigns Nothing.
   @ensures Returns whether two stars have just merged there. */
static int is_primed(const struct tile *tile)
{
    return tile->kind == PRIMED;
}

/* @requires tile points to a tile.
   @assigns Nothing.
   @ensures Returns whether it is a bomb whose fuse is 0. */
static int is_burnt_out(const struct tile *tile)
{
    return is_bomb(tile) && tile->fuse == 0;
}

/* @requires The game is valid.
   @assigns The tiles.
   @ensures The stars that merged have exploded. Returns how many pairs there were. */
int explode_primed(struct game *game)
{
    return explode_all(game, is_primed);
}

/* @requires The game is valid.
   @assigns The tiles.
   @ensures The bombs whose fuse is 0 have exploded. Returns how many there were. */
int explode_burnt_out(struct game *game)
{
    return explode_all(game, is_burnt_out);
}

/* @requires The move is legal, and no fuse is 0.
   @assigns The tiles and game->largest.
   @ensures The move is made and the fuses have burnt. Merged stars are left for explode_primed().
   The fuses burn first, so that a bomb which the slide makes keeps its fresh one. */
void play_move(struct game *game, const struct move *move)
{
    int i, line;
    for (i = 0; i < game->width * game->height; i++) {
        if (is_bomb(&game->tiles[i])) game->tiles[i].fuse--;
    }
    if (move->is_bomb) {
        explode(game, move->x, move->y, NULL);
        return;
    }
    for (line = 0; tile_along(game, move->direction, line, 0) != NULL; line++) {
        int merged = slide_line(game, move->direction, line);
        /* Ends because each pass that merges leaves fewer objects on the line. */
        while (merged && game->cascades) merged = slide_line(game, move->direction, line);
    }
}

/* @requires The game is valid.
   @assigns Nothing.
   @ensures Returns how many squares are empty. */
static int count_empty(const struct game *game)
{
    int count = 0;
    int i;
    for (i = 0; i < game->width * game->height; i++) count += game->tiles[i].kind == EMPTY;
    return count;
}

/* @requires The game is valid.
   @assigns Nothing.
   @ensures Returns whether no object is left. */
int is_board_empty(const struct game *game)
{
    return count_empty(game) == game->width * game->height;
}

/* @requires The game is valid.
   @assigns The state of rand().
   @ensures Returns an object, drawn with the odds that the largest number gives. */
static struct tile random_object(const struct game *game)
{
    static const struct tile one = {NUMBER, 1, 0}, two = {NUMBER, 2, 0};
    static const struct tile plus = {PLUS, 0, FRESH_FUSE}, cross = {CROSS, 0, FRESH_FUSE};
    const int percent = rand() % 100;
    const int is_late = game->largest > 256;
    if (game->largest < 64) return one;
    if (percent < 10) return game->has_bombs ? plus : one;
    if (percent < 15) return game->has_bombs && is_late ? cross : one;
    return percent < (is_late ? 40 : 35) ? two : one;
}

/* @requires The game is valid, and a square is empty.
   @assigns One tile, and the state of rand().
   @ensures An object has appeared. Every empty square had the same chance of getting it. */
void spawn(struct game *game)
{
    int to_skip = rand() % count_empty(game);
    int i;
    for (i = 0; i < game->width * game->height; i++) {
        if (game->tiles[i].kind == EMPTY && to_skip-- == 0) game->tiles[i] = random_object(game);
    }
}
