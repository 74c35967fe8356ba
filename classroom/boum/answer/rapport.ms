.\" Le rapport, écrit pour groff et ses macros ms. `make dist` le compose.
.nr PO 2.5c
.nr LL 16c
.nr LT 16c
.nr PS 11
.nr VS 14
.nr PD 0.5v
.ds CH
.ds CF %
.TL
Boum\~: un 2048 avec des bombes
.AU
Rapport de projet
.NH
Le sujet
.LP
Le joueur fait glisser des objets sur un plateau dont il choisit la taille. Les objets égaux
fusionnent, et il gagne en formant un nombre au moins égal à son objectif. Des bombes apparaissent
en cours de partie\~: elles encombrent le plateau, mais permettent aussi d’y faire de la place.
.LP
Le programme est écrit en C\~ANSI, et se compile sans avertissement avec
.CW "\-Wall \-Wextra \-ansi" .
Il couvre les deux étapes du sujet\~: l’option
.CW \-\-no\-bombs
donne le jeu sans bombes. Le fichier
.CW MANUEL.md
explique comment jouer.
.NH
Les choix
.NH 2
Le découpage
.TS
center box tab(@);
lB lB
lfCR lfR.
Fichier@Rôle
_
rules.c@Applique les règles, sans rien lire ni afficher
display.c@Dessine le plateau, l’invite et les bannières
input.c@Lit les nombres et les touches
main.c@Enchaîne les étapes d’un tour
check.c@Joue un seul coup, pour le correcteur automatique
.TE
.LP
Comme les règles ne font aucune entrée-sortie, le jeu et le programme de vérification partagent
exactement le même code. Ce qui est vérifié est donc bien ce qui est joué.
.NH 2
Les données
.LP
Une case est une structure à trois champs\~: une sorte, une valeur et une mèche. Coder les bombes par
des entiers négatifs aurait été plus court, mais il aurait fallu un second tableau pour les mèches,
à déplacer en même temps que le premier. Ici, une affectation déplace tout.
.LP
Le plateau est un seul tableau, alloué en une fois, si bien qu’il n’y a qu’un échec à prévoir et un
bloc à libérer. La fonction
.CW tile_at
renvoie
.CW NULL
pour une case hors du plateau\~: le test des bords n’est écrit qu’une fois.
.NH 2
Les fusions
.LP
Le sujet admet deux lectures. Par défaut, un objet ne fusionne qu’une fois par coup, comme dans
2048\~: la ligne 1\~1\~2 donne 2\~2. Avec
.CW \-\-cascade ,
le glissement se répète tant qu’il produit une fusion, et la même ligne donne\~4.
.ne 8
.NH
Les problèmes techniques et leurs solutions
.NH 2
Quatre directions, un seul glissement
.LP
Écrire quatre fois le glissement, c’est quatre occasions de se tromper d’indice. La fonction
.CW tile_along
désigne une case par sa ligne ou sa colonne et par sa distance au bord visé. Le glissement ne connaît
que cette distance, et prend donc toujours les objets dans le bon ordre.
.NH 2
Les explosions simultanées
.LP
Quand deux mèches s’éteignent ensemble, la première bombe traitée risque d’effacer la seconde avant
que celle-ci n’explose. Le résultat dépendrait alors de l’ordre du parcours. Une explosion épargne
donc les bombes qui attendent leur tour\~; chacune disparaît ensuite dans sa propre explosion. On
obtient la réunion des zones touchées, sans copier le plateau.
.NH 2
La fusion de deux étoiles
.LP
Deux étoiles n’explosent qu’à la fin du glissement, et ne doivent plus fusionner d’ici là. Elles
deviennent un objet d’une sorte à part,
.CW PRIMED ,
qui ne vit que le temps d’un coup.
.NH 2
La mèche d’une bombe neuve
.LP
Toutes les mèches raccourcissent à chaque tour, sauf celle d’une bombe qui vient de naître d’une
fusion. Plutôt que de marquer ces bombes, le programme raccourcit les mèches avant le glissement, et
la fusion remet ensuite la mèche à\~7.
.NH 2
Les saisies erronées
.LP
Avec
.CW "scanf(""%d"")" ,
une lettre reste dans l’entrée, et la question se répète sans fin. Le programme lit donc un mot, le
convertit avec
.CW strtol ,
et vérifie que tout le mot a servi. Les touches sont lues avec
.CW %1s ,
qui saute les blancs. La fin de l’entrée vaut un abandon\~: c’est elle qui garantit que chaque boucle
de saisie se termine.
.NH
Les limites
.IP \(bu 2
Un côté mesure au plus 64\~cases, et l’objectif vaut au plus un milliard, pour que tout nombre
tienne dans un
.CW long
de 32\~bits.
.IP \(bu 2
Le tirage repose sur
.CW "rand() % n" ,
qui avantage très légèrement les petites valeurs, et dont la suite change d’un système à l’autre.
.IP \(bu 2
Un plateau plus large que le terminal devient illisible.
.IP \(bu 2
On ne peut ni enregistrer une partie, ni revenir sur un coup.
