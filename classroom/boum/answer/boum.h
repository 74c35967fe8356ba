/* Boum: 2048 with bombs. Each function's contract stands above its definition. */
#ifndef BOUM_H
#define BOUM_H

#define LONGEST_SIDE 64
#define LARGEST_TARGET 1000000000L
#define FRESH_FUSE 7

/* The bombs are in the order of their promotion. PRIMED is what two stars become, from their merge
   until the end of the slide. */
enum kind { EMPTY, NUMBER, PLUS, CROSS, STAR, PRIMED };
enum direction { LEFT, RIGHT, UP, DOWN };

struct tile {
    enum kind kind;
    long value; /* It is 0 unless the tile is a number. */
    int fuse;   /* It is 0 unless the tile is a bomb. */
};

struct game {
    int width;
    int height;
    struct tile *tiles; /* The rows, from the bottom one up. */
    long largest;       /* The largest number ever made, even if a blast has destroyed it. */
    int has_bombs;
    int cascades; /* Whether a merged object can merge again in the same move. */
};

/* A slide, or the bomb on the square (x, y). */
struct move {
    int is_bomb;
    enum direction direction;
    int x;
    int y;
};

/* rules.c */
int create_board(struct game *game, int width, int height);
void free_board(struct game *game);
struct tile *tile_at(const struct game *game, int x, int y);
int is_bomb(const struct tile *tile);
int is_legal(const struct game *game, const struct move *move);
int has_legal_move(const struct game *game);
int is_board_empty(const struct game *game);
void play_move(struct game *game, const struct move *move);
int explode_primed(struct game *game);
int explode_burnt_out(struct game *game);
void spawn(struct game *game);

/* display.c */
void draw_board(const struct game *game, const struct move *selected);
void draw_prompt(const struct game *game, const char *prompt);
void draw_banner(const char *text);

/* input.c */
enum answer { QUIT, UNDERSTOOD, MISTYPED };
long ask_number(const char *question, long largest);
enum answer read_move(struct move *move);
int read_character(void);

#endif
