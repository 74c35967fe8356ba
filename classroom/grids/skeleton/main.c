#include "rules.h"

/* TODO: Load the file that the command line names. Then show the grid and obey a key, until q.
   À FAIRE : charger le fichier donné en argument. Puis afficher la grille et obéir à une touche,
   jusqu'à q. */
int main(void)
{
    return 0;
}
