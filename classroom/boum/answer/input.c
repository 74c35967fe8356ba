/* Reads what the player types. scanf("%d") would stall on a letter, so words go to strtol(). */
#include "boum.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

/* @requires smallest <= largest <= LARGEST_TARGET.
   @assigns The standard input, and *number.
   @ensures One word is read. It is UNDERSTOOD only if it is a whole number within those bounds. */
static enum answer read_number(long *number, long smallest, long largest)
{
    char word[32];
    char *end;
    if (scanf("%31s%*[^ \t\r\n]", word) < 1) return QUIT;
    if (word[0] == 'q' && word[1] == '\0') return QUIT;
    *number = strtol(word, &end, 10);
    return *end == '\0' && *number >= smallest && *number <= largest ? UNDERSTOOD : MISTYPED;
}

/* @requires 1 <= largest <= LARGEST_TARGET.
   @assigns The standard input and output.
   @ensures Returns a number from 1 to `largest`, or 0 if the player quits. */
long ask_number(const char *question, long largest)
{
    enum answer answer = MISTYPED;
    long number = 0;
    /* Ends because each pass takes a word from the input, whose end counts as quitting. */
    while (answer == MISTYPED) {
        printf("%s (1 to %ld): ", question, largest);
        fflush(stdout);
        answer = read_number(&number, 1, largest);
    }
    return answer == QUIT ? 0 : number;
}

/* @requires Nothing.
   @assigns The standard input.
   @ensures Returns the next character that is not a space, or `q` at the end of the input. */
int read_character(void)
{
    char text[2];
    return scanf("%1s", text) == 1 ? (unsigned char)text[0] : 'q';
}

/* @requires move points to a move.
   @assigns The standard input, and *move.
   @ensures If the answer is UNDERSTOOD, *move is the slide or the square that was typed. */
enum answer read_move(struct move *move)
{
    const int key = read_character();
    enum answer answer;
    long x = 0, y = 0;
    move->is_bomb = isdigit(key) != 0;
    switch (key) {
    case 'i': move->direction = UP; return UNDERSTOOD;
    case 'j': move->direction = LEFT; return UNDERSTOOD;
    case 'k': move->direction = DOWN; return UNDERSTOOD;
    case 'l': move->direction = RIGHT; return UNDERSTOOD;
    case 'q': return QUIT;
    }
    if (!move->is_bomb) return MISTYPED;
    /* The digit is the start of x, so it goes back to be read with the rest. */
    ungetc(key, stdin);
    answer = read_number(&x, 0, LARGEST_TARGET);
    if (answer == UNDERSTOOD) answer = read_number(&y, 0, LARGEST_TARGET);
    if (answer != UNDERSTOOD) return answer;
    move->x = (int)x;
    move->y = (int)y;
    return UNDERSTOOD;
}
