/* Keep what is here, since check.c uses it, and add what you need.
   Gardez ce qui suit, dont check.c se sert, et ajoutez ce dont vous avez besoin. */
#ifndef BOUM_H
#define BOUM_H

/* PRIMED: two stars that have just merged. / Deux étoiles qui viennent de fusionner. */
enum kind { EMPTY, NUMBER, PLUS, CROSS, STAR, PRIMED };
enum direction { LEFT, RIGHT, UP, DOWN };

struct tile {
    enum kind kind;
    long value; /* 0, except in a number. / 0, sauf pour un nombre. */
    int fuse;   /* A bomb's fuse. / La mèche d'une bombe. */
};

struct game {
    int width;
    int height;
    struct tile *tiles;
    long largest; /* The largest number ever made. / Le plus grand nombre formé jusqu'ici. */
    int has_bombs;
    int cascades;
};

/* A slide, or the bomb at (x, y). / Un glissement, ou la bombe en (x, y). */
struct move {
    int is_bomb;
    enum direction direction;
    int x;
    int y;
};

int create_board(struct game *game, int width, int height);
void free_board(struct game *game);
struct tile *tile_at(const struct game *game, int x, int y);
int is_bomb(const struct tile *tile);
int is_legal(const struct game *game, const struct move *move);
void play_move(struct game *game, const struct move *move);
int explode_primed(struct game *game);

#endif
