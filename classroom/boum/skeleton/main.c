#include "boum.h"

/* TODO: Ask for the target and the size. Then draw the board, read a move and play the round,
   until the game ends.
   À FAIRE : demander l'objectif et la taille. Puis afficher le plateau, lire un coup et jouer le
   tour, jusqu'à la fin de la partie. */
int main(void)
{
    return 0;
}
