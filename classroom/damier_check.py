#!/usr/bin/env python3
"""Checks students' programs for Life and Boum, and says what is probably wrong with them.

In a terminal, run it with --help. In a notebook:

    from damier_check import check        from damier_check import verifier
    check(step)                           verifier(etape)

This is one file, for Python 3.9 or later and nothing else, because a school's notebook takes a
module only in that form. Its parts, in order:

    Words       what it says, in English and French
    Layouts     finds a grid in whatever a program printed
    Life, Boum  each game's rules, cases and diagnosis
    Judging     runs the cases, and shrinks a failure
    Calling     calls a pupil's function or class
    Serving     builds and runs a submission, inside the sandbox
    Confining   starts the sandbox, and talks to it
    Reports     text, JSON and the table of marks
    Entrances   the notebook's functions and the command line

Answers are judged outside the sandbox, so a submission cannot give itself a mark.
"""

from __future__ import annotations

import argparse
import ast
import contextlib
import csv
import glob
import inspect
import io
import itertools
import json
import locale
import os
import random
import re
import runpy
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn, Optional, Union

# In Life a cell is 0, an age or NON_VIABLE. In Boum it is 0, a number, or a bomb such as "+3".
Grid = tuple[tuple[Any, ...], ...]
Place = tuple[int, int]
NON_VIABLE = -1
OLDEST = 8
FRESH_FUSE = 7


@dataclass(frozen=True)
class Case:
    grid: Grid
    move: str = ""
    #: The mistake that this case is aimed at, where the diagnosis needs to know it.
    aim: str = ""


@dataclass(frozen=True)
class Run:
    """What came of giving a case to a submission."""

    output: str = ""
    errors: str = ""
    #: A key of MISTAKES, if the run did not end normally.
    trouble: str = ""
    status: int = 0


@dataclass(frozen=True)
class Trial:
    case: Case
    run: Run
    expected: Grid
    #: None if no grid of the right size was found.
    got: Grid | None

    @property
    def is_right(self) -> bool:
        return self.got is not None and not self.run.trouble and not self.wrong_places

    @property
    def wrong_places(self) -> list[Place]:
        """A program may show a non-viable cell as such, or as a dead one."""
        return [(row, column) for row, column, cell in cells_of(self.got or ())
                if (self.expected[row][column], cell) not in ((cell, cell), (NON_VIABLE, 0))]

    @property
    def trouble(self) -> str:
        """Why there is no answer to judge. An exit status alone is no fault: C89 makes one up."""
        if self.run.trouble or self.is_right:
            return self.run.trouble
        # A program that waits for a last Enter meets the end of its input, after its answer.
        has_failed = self.run.errors and "EOFError" not in self.run.errors
        if self.run.status != 0 and (has_failed or self.got is None):
            return "memory" if re.search("MemoryError|bad_alloc", self.run.errors) else "crash"
        return "unreadable" if self.got is None else ""


@dataclass(frozen=True)
class Diagnosis:
    #: A key of MISTAKES. What follows a slash only chooses the sentence.
    mistake: str
    #: The failures that show this mistake, rather than another.
    shows_it: Callable[[Trial], bool]
    values: tuple[str, ...] = ()


@dataclass
class Verdict:
    passed: int = 0
    total: int = 0
    mistake: str = ""
    explanation: str = ""
    example: Trial | None = None
    #: What the compiler or the interpreter said.
    detail: str = ""
    #: How the submission was found to merge, in Boum.
    merge: str | None = None
    ignores_non_viable: bool = False


class Refusal(Exception):
    """A submission cannot be run at all. The arguments are a key of MISTAKES and the details."""


def cells_of(grid: Grid) -> Iterator[tuple[int, int, Any]]:
    return ((row, column, cell) for row, line in enumerate(grid)
            for column, cell in enumerate(line))


def shape_of(grid: Sequence[Sequence[Any]]) -> Place:
    return len(grid), len(grid[0]) if len(grid) else 0


def grid_from(shape: Place, cell_at: Callable[[int, int], Any]) -> Grid:
    return tuple(tuple(cell_at(row, column) for column in range(shape[1]))
                 for row in range(shape[0]))


def mapped(grid: Grid, change: Callable[[Any], Any]) -> Grid:
    return tuple(tuple(map(change, line)) for line in grid)


def transposed(grid: Grid) -> Grid:
    return tuple(zip(*grid))


def with_cell(grid: Grid, place: Place, cell: Any) -> Grid:
    return grid_from(shape_of(grid), lambda row, column:
                     cell if (row, column) == place else grid[row][column])


def is_square(grid: Grid) -> bool:
    return len(grid) == len(grid[0])


def without_a_line(grid: Grid, shortest_side: int) -> Iterator[Grid]:
    for turn in (lambda same: same, transposed):
        lines = turn(grid)
        if len(lines) > shortest_side:
            yield from (turn(lines[:index] + lines[index + 1:]) for index in range(len(lines)))


def without_a_cell(grid: Grid) -> Iterator[Grid]:
    return (with_cell(grid, (row, column), 0) for row, column, cell in cells_of(grid) if cell)


# ---- Words --------------------------------------------------------------------------------------

language = "en"


def say(english: str, french: str, *values: object) -> str:
    if language != "fr":
        return english.format(*values)
    return re.sub(" (?=[:;?»])|(?<=«) ", "\u00a0", french).format(*values)


MISTAKES = {
    "in-place": (
        "The grid is changed while it is still being read, so later cells see neighbours from the "
        "next generation. Write the results into a second grid, with rows of its own.",
        "La grille est modifiée pendant qu’elle est encore lue : les cellules suivantes voient des "
        "voisines de la nouvelle génération. Écrivez les résultats dans une seconde grille, qui a "
        "ses propres lignes."),
    "counts-itself": (
        "A live cell is counted among its own neighbours. Leave out the case where both offsets "
        "are 0.",
        "Une cellule vivante est comptée parmi ses propres voisines. Sautez le cas où les deux "
        "décalages sont nuls."),
    "thresholds": (
        "A cell should be born with exactly 3 live neighbours, and survive with 2 or 3. In this "
        "program the counts are {} for a birth, and {} for survival.",
        "Une cellule doit naître avec exactement 3 voisines vivantes, et survivre avec 2 ou 3. "
        "Dans ce programme, ces nombres sont {} pour naître, et {} pour survivre."),
    "neighbours": (
        "Some neighbours are not counted. A cell has eight, diagonals included: each offset goes "
        "from -1 to 1, with both ends.",
        "Certaines voisines ne sont pas comptées. Une cellule en a huit, diagonales comprises : "
        "chaque décalage va de -1 à 1 inclus."),
    "unchanged": (
        "The grid comes back as it was given. Work out the next generation, and check that it "
        "takes the place of the old one.",
        "La grille revient telle qu’elle a été donnée. Calculez la génération suivante, et "
        "vérifiez qu’elle prend la place de l’ancienne."),
    "unchanged/function": (
        "The grid comes back as it was given. Work out the next generation, and return that one.",
        "La grille revient telle qu’elle a été donnée. Calculez la génération suivante, et "
        "renvoyez celle-ci."),
    "unchanged/class": (
        "The cells are the same after the update as before it. Check that each is given its next "
        "state, and that the setter writes the very attribute that the getter reads.",
        "Les cellules sont les mêmes après l’actualisation qu’avant. Vérifiez que chacune reçoit "
        "son nouvel état, et que le mutateur écrit bien l’attribut que lit l’accesseur."),
    "unchanged/empty": (
        "Every grid comes back empty. Check that each cell's next state is worked out, and then "
        "stored.",
        "Toutes les grilles reviennent vides. Vérifiez que le nouvel état de chaque cellule est "
        "calculé, puis enregistré."),
    "shared-rows": (
        "The rows, or the cells of a row, are one and the same object: [x] * n repeats x without "
        "copying it. Make each anew, as in [[0] * columns for _ in range(rows)].",
        "Les lignes, ou les cellules d’une ligne, sont un seul et même objet : [x] * n répète x "
        "sans le copier. Créez chacune à part, comme dans [[0] * colonnes for _ in "
        "range(lignes)]."),
    "skipped-line": (
        "The middle is right, but these cells are never updated: {}. Check the bounds of the "
        "loops: an index goes from 0 to n - 1, with both ends, as in range(n) or i < n.",
        "Le centre est juste, mais ces cellules ne sont jamais mises à jour : {}. Vérifiez les "
        "bornes des boucles : un indice va de 0 à n - 1 inclus, comme avec range(n) ou i < n."),
    "no-wrap/border": (
        "The cells on the border are never updated. Go through every cell, and let the edges "
        "wrap: use (i + di + rows) % rows.",
        "Les cellules du bord ne sont jamais mises à jour. Parcourez toutes les cellules, et "
        "faites se rejoindre les bords : utilisez (i + di + lignes) % lignes."),
    "no-wrap": (
        "The middle is right, but the edges do not wrap. The first and last rows are neighbours, "
        "as are the first and last columns: use (i + di + rows) % rows.",
        "Le centre est juste, mais les bords ne se rejoignent pas. La première et la dernière "
        "ligne sont voisines, de même pour les colonnes : utilisez (i + di + lignes) % lignes."),
    "negative-index": (
        "The top row or the left column goes wrong, where an index becomes -1. In C, (i - 1) % n "
        "is -1 when i is 0, so write (i - 1 + n) % n.",
        "Sur la ligne du haut ou la colonne de gauche, l’indice d’une voisine tombe à -1. En C, "
        "(i - 1) % n vaut -1 quand i vaut 0 ; écrivez (i - 1 + n) % n."),
    "negative-index/two-sides": (
        "The edges wrap at the top and the left only. Python's index -1 is the last one, but "
        "nothing takes n back to 0: use (i + di) % n on both sides.",
        "Les bords ne se rejoignent qu’en haut et à gauche. En Python, l’indice -1 désigne le "
        "dernier élément, mais rien ne ramène n à 0 : utilisez (i + di) % n des deux côtés."),
    "negative-index/dead": (
        "The top row and the left column read the index -1, which in Python is the far side of "
        "the grid. Check that 0 <= i before reading a neighbour.",
        "La ligne du haut et la colonne de gauche lisent l’indice -1, qui désigne en Python "
        "l’autre bout de la grille. Vérifiez que 0 <= i avant de lire une voisine."),
    "edges": (
        "The middle is right, but not the edges. Here all that lies outside is dead: count a "
        "neighbour only if 0 <= i < rows and 0 <= j < columns, and update the edge cells too.",
        "Le centre est juste, mais pas les bords. Ici, tout est mort hors de la grille : ne "
        "comptez une voisine que si 0 <= i < lignes et 0 <= j < colonnes, et faites aussi "
        "évoluer les cellules du bord."),
    "edges/bounds": (
        "The middle is right, but neighbours near the edges are miscounted. Check the bounds: an "
        "index goes from 0 to n - 1, with both ends.",
        "Le centre est juste, mais les voisines proches des bords sont mal comptées. Vérifiez les "
        "bornes : un indice va de 0 à n - 1 inclus."),
    "swapped-axes": (
        "Rows and columns are swapped somewhere, which a square grid can hide. Check that each "
        "index is bounded by its own size, and that the row comes first.",
        "Les lignes et les colonnes sont inversées quelque part, ce qu’une grille carrée peut "
        "cacher. Vérifiez que chaque indice est borné par sa propre dimension, et que la ligne "
        "vient en premier."),
    "ageing": (
        "The ages are wrong, perhaps by one. A newborn cell has age 1, a survivor gains 1, and a "
        "cell of age 8 dies whatever its neighbours, without being reborn in that step.",
        "Les âges sont faux, peut-être d’une unité. Une cellule naît à l’âge 1, gagne 1 quand "
        "elle survit, et, arrivée à l’âge 8, meurt quelles que soient ses voisines, sans renaître "
        "aussitôt."),
    "ageing/unread": (
        "Every cell is taken to have age 1. Read the ages: in a grid file they follow the "
        "non-viable cells, one for each live cell, in the same order.",
        "Toutes les cellules sont prises à l’âge 1. Lisez les âges : dans un fichier de grille, "
        "ils suivent les cellules non viables, un par cellule vivante, dans le même ordre."),
    "ageing/shifted": (
        "Each cell is given the age of the one before it. The number of non-viable cells comes "
        "before the ages, even when it is 0: read it first.",
        "Chaque cellule reçoit l’âge de la précédente. Le nombre de cellules non viables vient "
        "avant les âges, même quand il vaut 0 : lisez-le d’abord."),
    "ageing/neighbours": (
        "Older cells are miscounted as neighbours. A live cell counts for 1, whatever its age: "
        "test age > 0, and do not add up the ages.",
        "Les cellules âgées sont mal comptées parmi les voisines. Une cellule vivante compte pour "
        "1, quel que soit son âge : testez age > 0, sans additionner les âges."),
    "non-viable": (
        "A cell is born where it is non-viable. Such a cell stays dead, whatever its neighbours.",
        "Une cellule naît sur une case non viable. Une telle case reste morte, quelles que soient "
        "ses voisines."),
    "non-viable/neighbours": (
        "Non-viable cells change their neighbours' counts. Count them as dead.",
        "Les cellules non viables faussent le compte de leurs voisines. Comptez-les comme mortes."),
    "slide": (
        "A lone object does not reach the edge that the move names. Rows are given from the top, "
        "and an empty square is 0.",
        "Un objet seul n’atteint pas le bord demandé. Les lignes sont données de haut en bas, et "
        "une case vide s’écrit 0."),
    "one-square": (
        "Objects move by one square only. Each must go on until the edge or another object stops "
        "it.",
        "Les objets n’avancent que d’une case. Chacun doit continuer jusqu’à ce que le bord ou un "
        "autre objet l’arrête."),
    "wrong-edge": (
        "Objects are taken from the wrong edge. Start with the one nearest the edge that they "
        "move toward: it makes room for the others, and is the first to merge.",
        "Les objets sont pris à partir du mauvais bord. Commencez par le plus proche du bord visé "
        ": il fait de la place aux autres, et c’est le premier à fusionner."),
    "merge": (
        "Two equal numbers that meet must leave one number, their sum, against the edge.",
        "Deux nombres égaux qui se rencontrent doivent laisser un seul nombre, leur somme, contre "
        "le bord."),
    "no-gap-merge": (
        "Equal objects do not merge across a gap. Slide an object first, and then compare it with "
        "the one that stops it.",
        "Les objets égaux ne fusionnent pas quand un vide les sépare. Faites d’abord glisser un "
        "objet, puis comparez-le à celui qui l’arrête."),
    "merges-twice": (
        "An object that has just been made merges again. Remember which squares have merged in "
        "this move.",
        "Un objet qui vient d’être créé fusionne de nouveau. Retenez quelles cases ont déjà "
        "fusionné pendant ce coup."),
    "merges-twice/either": (
        "An object that has just been made sometimes merges again. Either let each merge once a "
        "move, or repeat the whole slide until nothing changes.",
        "Un objet qui vient d’être créé fusionne parfois de nouveau. Choisissez : une seule "
        "fusion par objet et par coup, ou le glissement entier répété jusqu’à ce que rien ne "
        "change."),
    "no-cascade": (
        "Merges stop too soon. In a cascade a new object can merge again, and the slide repeats "
        "until nothing changes.",
        "Les fusions s’arrêtent trop tôt. En cascade, un nouvel objet peut fusionner à son tour, "
        "et le glissement se répète jusqu’à ce que rien ne change."),
    "origin-top": (
        "The board is upside down. The square (0, 0) is at the bottom left and y grows upward, so "
        "the first row given has y = height - 1.",
        "Le plateau est à l’envers. La case (0, 0) est en bas à gauche, et l’ordonnée y augmente "
        "vers le haut : la première ligne donnée est donc y = hauteur - 1."),
    "swapped-axes/boum": (
        "x and y are swapped somewhere. x is the column, below the width, and comes first; y is "
        "the row, below the height.",
        "x et y sont inversés quelque part. x est la colonne, inférieure à la largeur, et vient "
        "en premier ; y est la ligne, inférieure à la hauteur."),
    "fuse": (
        "A fuse is wrong. Each move takes 1 from every fuse, but a bomb that a merge has just "
        "made has 7. A bomb at 0 does not explode until later in the round.",
        "Une mèche est fausse. Chaque coup retire 1 à toutes les mèches, mais une bombe qui vient "
        "de naître d’une fusion a une mèche de 7. Une bombe à 0 n’explose que plus tard dans le "
        "tour."),
    "idle-move": (
        "A move that would change nothing is refused: the board stays as it is, and no fuse burns.",
        "Un coup qui ne changerait rien est refusé : le plateau reste tel quel, et aucune mèche "
        "ne brûle."),
    "refused-move": (
        "The board comes back unchanged when a move only merges. Look at the test of whether a "
        "move is legal: two equal objects side by side allow it, even with no empty square.",
        "Le plateau revient inchangé quand un coup ne fait que fusionner. Revoyez le test qui "
        "décide si un coup est permis : deux objets égaux côte à côte suffisent, même sans case "
        "vide."),
    "no-blast": (
        "The chosen bomb is never set off. Check that this move counts as legal, and that playing "
        "it clears the bomb and the squares that its blast reaches.",
        "La bombe choisie n’explose pas. Vérifiez que ce coup est permis, et que le jouer vide la "
        "case de la bombe et celles que son explosion atteint."),
    "bomb-merge": (
        "Bombs of one kind merge, whatever their fuses: two + make X, and two X make *.",
        "Les bombes de même sorte fusionnent, quelles que soient leurs mèches : deux + font X, et "
        "deux X font *."),
    "star-merge": (
        "Two * that meet merge with nothing more, and explode as one * once all sliding is over. "
        "Nothing slides afterwards.",
        "Deux * qui se rencontrent ne fusionnent plus avec rien, et explosent comme une seule * "
        "une fois le glissement terminé. Rien ne glisse ensuite."),
    "star-merge/together": (
        "Pairs of * that merge in one slide explode together, so one blast does not cancel "
        "another. Find all their squares first, and only then clear around each.",
        "Les paires de * fusionnées pendant un même glissement explosent ensemble : une explosion "
        "n’en annule pas une autre. Repérez d’abord toutes leurs cases, puis videz les alentours "
        "de chacune."),
    "blast-shape": (
        "The blast has the wrong shape. The bomb vanishes with the four squares beside it for +, "
        "the four diagonal ones for X, and all eight for *.",
        "L’explosion n’a pas la bonne forme. La bombe disparaît avec les quatre cases adjacentes "
        "pour +, les quatre cases en diagonale pour X, et les huit pour *."),
    "blast-wraps": (
        "A blast at the edge goes wrong. It does not come back on the other side: clear a square "
        "only if 0 <= x < width and 0 <= y < height.",
        "Une explosion au bord se passe mal. Elle ne ressort pas de l’autre côté : ne videz une "
        "case que si 0 <= x < largeur et 0 <= y < hauteur."),
    "chain-reaction": (
        "A bomb that is caught in a blast vanishes without exploding.",
        "Une bombe prise dans une explosion disparaît sans exploser."),
    "wrong": (
        "This is none of the usual mistakes. Follow your program by hand on the example.",
        "Ce n’est aucune des erreurs habituelles. Déroulez votre programme à la main sur "
        "l’exemple."),
    "unreadable": (
        "No grid of the right size was found in the answer. Print each row on a line of its own, "
        "with all its cells.",
        "Aucune grille de la bonne taille n’a été trouvée dans la réponse. Affichez chaque rangée "
        "de la grille sur sa propre ligne, avec toutes ses cases."),
    "unreadable/function": (
        "The function must return a list of rows, of the same size as the one that it was given.",
        "La fonction doit renvoyer une liste de lignes, de même taille que celle qu’elle a reçue."),
    "unreadable/class": (
        "After the update, the grid must have the same size, and each state must be True or False.",
        "Après l’actualisation, la grille doit avoir la même taille, et chaque état doit valoir "
        "True ou False."),
    "parentheses": (
        "Parentheses are missing after the name of a method or a function, so it is not called. "
        "cell.get is the method itself, and cell.get() is its result.",
        "Il manque des parenthèses après le nom d’une méthode ou d’une fonction, qui n’est donc "
        "pas appelée. cellule.get désigne la méthode elle-même, et cellule.get() son résultat."),
    "interface": (
        "The class could not be used. It needs an attribute grille or grid, with rows of cells "
        "whose state is True or False, and a method actualisation or update.",
        "La classe n’a pas pu être utilisée. Il lui faut un attribut grille, fait de lignes de "
        "cellules dont l’état vaut True ou False, et une méthode actualisation."),
    "build": (
        "The program could not be built. Start with the first error.",
        "Le programme n’a pas pu être compilé. Commencez par la première erreur."),
    "build/python": (
        "Python cannot read the program, because of a syntax error. Look at the line shown, and "
        "at the one before it.",
        "Python ne peut pas lire le programme, à cause d’une erreur de syntaxe. Regardez la ligne "
        "indiquée, et celle qui la précède."),
    "crash": (
        "The program stopped with an error.",
        "Le programme s’est arrêté sur une erreur."),
    "crash/index": (
        "The program stopped, probably on an index outside the grid. An index goes from 0 to "
        "n - 1: see what happens at the edges.",
        "Le programme s’est arrêté, sans doute sur un indice hors de la grille. Un indice va de 0 "
        "à n - 1 : regardez ce qui se passe aux bords."),
    "timeout": (
        "The program did not end in time. Check that each loop gets nearer to its end, and that "
        "the program stops after one answer.",
        "Le programme ne s’est pas terminé à temps. Vérifiez que chaque boucle se rapproche de sa "
        "fin, et que le programme s’arrête après une seule réponse."),
    "flood": (
        "The program prints without end. It should give one answer, and stop.",
        "Le programme écrit sans fin. Il doit donner une seule réponse, puis s’arrêter."),
    "memory": (
        "The program took too much memory, or started too many processes. Look for a loop that "
        "allocates without end.",
        "Le programme a pris trop de mémoire, ou lancé trop de processus. Cherchez une boucle qui "
        "alloue sans fin."),
}

USAGE = ("""\
Usage: damier-check life SUBMISSION... [--edges wrap|dead] [--ageing] [--non-viable]
       damier-check boum SUBMISSION... [--no-bombs] [--merge once|cascade]

Checks students' programs, and names their likely mistakes. A submission is a
.c, .cpp or .py file, a folder, or a program.

  --edges wrap|dead     Whether the edges wrap (wrap)
  --ageing              Cells have ages, and die after age 8
  --non-viable          Require non-viable cells, even of a program that ignores them
  --no-bombs            Numbers only
  --merge once|cascade  Accept only this way of merging (either)
  -o MARKS.csv          Write a table of marks
  --json                Print a line of JSON for each submission
  --seconds N           The processor time allowed for one case (2)
  --trust               Run the programs unconfined, with all your rights
  --lang en|fr          The language (the system's)
""", """\
Utilisation : damier-check life RENDU... [--edges wrap|dead] [--ageing] [--non-viable]
              damier-check boum RENDU... [--no-bombs] [--merge once|cascade]

Vérifie les programmes des élèves, et nomme leurs erreurs probables. Un rendu est
un fichier .c, .cpp ou .py, un dossier ou un exécutable.

  --edges wrap|dead     Des bords qui se rejoignent, ou des bords morts (wrap)
  --ageing              Les cellules ont un âge, et meurent après l’âge 8
  --non-viable          Exiger les cellules non viables, même d’un programme qui les ignore
  --no-bombs            Des nombres seulement, sans bombes
  --merge once|cascade  N’accepter que cette façon de fusionner (les deux)
  -o NOTES.csv          Écrire un tableau de notes
  --json                Afficher une ligne de JSON par rendu
  --seconds N           Le temps de calcul accordé pour un cas (2)
  --trust               Lancer les programmes sans les isoler, avec tous vos droits
  --lang en|fr          La langue (celle du système)
""")


# ---- Layouts ------------------------------------------------------------------------------------

#: Finds the symbols of a grid of a given shape in a program's output.
Layout = Callable[[str, Place], Optional[Grid]]

BARS = "|│║┃"
RULER = re.compile(r"(?=.*[-=_─━═])[-=+_|\s\u2500-\u257f]*")
SYMBOL = re.compile(r"(?i)-?\d+(\.0*)?|true|false|[+x*]\d|(\S)\2?|")


def tidied(output: str) -> str:
    """Drops colours, and the prompts and labels that come before a colon."""
    output = re.sub(r"\x1b(\[[0-9;?]*[A-Za-z]|c)|[\r\ufeff\ufe0f]", "", output)
    output = re.sub(r"(?<=[\])])(, *(?=[\[(])| *(?=\[[^\[\] ]+ [^\]]))", "\n", output)
    return re.sub(r"(?m)^.*[:?>] ?", "", output)


def words_in(line: str) -> list[str]:
    return re.findall(rf"[^\s,;\[\](){{}}'\"{BARS}]+", line)


def characters_in(line: str) -> list[str]:
    return list("".join(words_in(line)))


def between_bars(line: str) -> list[str]:
    return [cell.strip() for cell in re.split(f"[{BARS}]", line)[1:-1]]


def between_brackets(line: str) -> list[str]:
    return [cell.strip() for cell in re.findall(r"\[([^\[\]]*)\]", line)]


def last_rows(lines: Iterable[list[str]], shape: Place) -> Grid | None:
    """The last grid is the answer, since a program may first show what it was given."""
    rows = [tuple(line) for line in lines if len(line) == shape[1]
            and all(map(SYMBOL.fullmatch, line))
            and len({symbol for symbol in line if symbol.isalpha()}) <= 3]
    return tuple(rows[-shape[0]:]) if len(rows) >= shape[0] else None


def by_lines(split: Callable[[str], list[str]], labels: int, has_rulers: bool,
             output: str, shape: Place) -> Grid | None:
    lines = (line for line in output.split("\n") if not (has_rulers and RULER.fullmatch(line)))
    return last_rows((split(line)[labels:] for line in lines), shape)


def on_one_line(split: Callable[[str], list[str]], output: str, shape: Place) -> Grid | None:
    line = by_lines(split, 0, False, output, (1, shape[0] * shape[1]))
    if line is None:
        return None
    cells = line[0]
    return grid_from(shape, lambda row, column: cells[row * shape[1] + column])


def with_blanks(pitch: int, lines_after: int, has_ages: bool,
                output: str, shape: Place) -> Grid | None:
    """A picture whose dead cells are spaces, so that a cell is known only by its place."""
    lines = [line.strip(BARS) for line in output.splitlines() if not RULER.fullmatch(line)]
    lines = [line for line in lines if not re.search(r"([a-z])(?!\1)[a-z]", line)]
    grid = last_rows(([line[start:start + pitch].strip() for start in
                       range(0, max(pitch * shape[1], len(line.rstrip())), pitch)]
                      for line in lines[:len(lines) - lines_after]), shape)
    # Blanks could pad any text into a grid. A picture has few symbols, and no other dead one.
    symbols = {symbol for _, _, symbol in cells_of(grid or ())} - {""}
    is_picture = len(symbols) <= (1 + OLDEST if has_ages else 2) and not symbols & {".", "0"}
    return grid if is_picture else None


def as_grid_file(has_ages: bool, output: str, shape: Place) -> Grid | None:
    numbers = [int(word) for word in re.findall(r"-?\d{1,9}", output)]
    for start in range(len(numbers)):
        if tuple(numbers[start:start + 2]) == shape:
            with contextlib.suppress(ValueError):
                return sections_of(numbers[start + 2:], shape, has_ages)
    return None


def sections_of(numbers: list[int], shape: Place, has_ages: bool) -> Grid:
    """Raises ValueError unless the numbers are a grid file's sections, and little else."""
    sections: list[list[Place]] = [[], []]
    for section in sections:
        count, *numbers = numbers if numbers or section is sections[0] else [0]
        section += zip(numbers[0:2 * count:2], numbers[1:2 * count:2])
        numbers = numbers[2 * count:]
        if len(section) != count or not all(
                0 <= row < shape[0] and 0 <= column < shape[1] for row, column in section):
            raise ValueError
    live, non_viable = sections
    ages = numbers if has_ages and len(numbers) == len(live) else [1] * len(live)
    if ages is not numbers and len(numbers) > 1:
        raise ValueError
    cells = {**dict.fromkeys(non_viable, NON_VIABLE), **dict(zip(live, ages))}
    return grid_from(shape, lambda row, column: str(cells.get((row, column), 0)))


def layouts(has_ages: bool) -> list[Layout]:
    return [*(partial(by_lines, split, labels, has_rulers) for labels in (0, 1)
              for has_rulers in (False, True)
              for split in (words_in, characters_in, between_bars, between_brackets)),
            partial(as_grid_file, has_ages),
            *(partial(on_one_line, split) for split in (words_in, characters_in)),
            *(partial(with_blanks, pitch, after, has_ages)
              for pitch in (1, 2, 3) for after in (0, 1))]


# ---- Life ---------------------------------------------------------------------------------------

AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
#: The counts of neighbours for which a dead cell, and a live one, is alive next.
Thresholds = tuple[set[int], set[int]]


def picture(text: str) -> Grid:
    """Reads rows joined by /, of `.`, `O`, `X` and ages."""
    values = {".": 0, "O": 1, "X": NON_VIABLE}
    return tuple(tuple(values[c] if c in values else int(c) for c in row)
                 for row in text.split("/"))


def scattered(seed: int, shape: Place, density: float, values: Sequence[Any] = (1,)) -> Grid:
    """Uses only random(), whose numbers are the same in every version of Python."""
    draw = random.Random(seed).random
    return grid_from(shape, lambda row, column:
                     values[int(draw() * len(values))] if draw() < density else 0)


def four_turns(grid: Grid) -> Iterator[Grid]:
    for _ in range(4):
        yield grid
        grid = transposed(grid[::-1])


def alive(grid: Grid) -> Grid:
    return mapped(grid, lambda cell: int(cell > 0))


def ages_shifted(grid: Grid) -> Grid:
    ages = iter([1, *(age for _, _, age in cells_of(grid) if age > 0)])
    return mapped(grid, lambda cell: next(ages) if cell > 0 else cell)


def miscounted(trial: Trial) -> list[Place]:
    """The cells that live or die wrongly, whatever their ages."""
    return replace(trial, got=alive(trial.got or ()), expected=alive(trial.expected)).wrong_places


def is_inside(grid: Grid, place: Place, depth: int = 1) -> bool:
    return all(depth <= index < count - depth for index, count in zip(place, shape_of(grid)))


def is_wrong_inside(trial: Trial, depth: int = 1) -> bool:
    return any(is_inside(trial.case.grid, place, depth) for place in miscounted(trial))


def departs_from(thresholds: Thresholds, trial: Trial) -> bool:
    """Whether the answer is wrong even by the program's own thresholds."""
    given = alive(trial.case.grid)
    return is_wrong_inside(trial) and any(
        (sum(Life().neighbours(given, row, column)) in thresholds[given[row][column]]) != cell
        for row, column, cell in cells_of(alive(trial.got or ()))
        if is_inside(given, (row, column)))


def inferred_thresholds(trials: list[Trial], offsets: Sequence[Place] = AROUND,
                        updated: Sequence[Place] = ()) -> Thresholds | None:
    """The rule that explains every cell away from the edges, if there is one.

    The neighbours at the offsets in `updated` are read from the answer, as they are by a program
    that works in place.
    """
    seen: dict[Place, int] = {}
    for trial in trials:
        given, got = alive(trial.case.grid), alive(trial.got or ())
        for row, column, cell in cells_of(got):
            if is_inside(got, (row, column)):
                count = sum((got if (down, across) in updated else given)[row + down][
                    column + across] for down, across in offsets)
                if seen.setdefault((given[row][column], count), cell) != cell:
                    return None
    return ({count for (was, count), lives in seen.items() if lives and not was},
            {count for (was, count), lives in seen.items() if lives and was})


#: Each side is an axis, and the index of its line along that axis.
TOP, BOTTOM, LEFT, RIGHT = SIDES = ((0, 0), (0, -1), (1, 0), (1, -1))
SIDE_NAMES = {TOP: ("the first row", "la première ligne"),
              BOTTOM: ("the last row", "la dernière ligne"),
              LEFT: ("the first column", "la première colonne"),
              RIGHT: ("the last column", "la dernière colonne")}


def is_on(side: Place, grid: Grid, place: Place) -> bool:
    axis, index = side
    return place[axis] == index % shape_of(grid)[axis]


def is_wrong_on(sides: Sequence[Place], trial: Trial) -> bool:
    return any(is_on(side, trial.case.grid, place) for side in sides for place in miscounted(trial))


def is_skipped(side: Place, trials: list[Trial]) -> bool:
    """Whether a side's cells always stay as they were given, or always stay dead."""
    changes = {(trial.case.grid[row][column] > 0, cell > 0) for trial in trials
               for row, column, cell in cells_of(trial.got or ())
               if is_on(side, trial.case.grid, (row, column))}
    return all(was == now for was, now in changes) or not any(now for _, now in changes)


def stepped_with(beyond: dict[Place, str], grid: Grid) -> Grid:
    """The next generation, where what lies beyond each side is "wrap", "dead" or "repeat"."""
    for first, last in ((TOP, BOTTOM), (LEFT, RIGHT)):
        before, after = ({"wrap": grid[-1 - index], "dead": (0,) * len(grid[0]),
                          "repeat": grid[index]}[beyond[axis, index]]
                         for axis, index in (first, last))
        grid = transposed((before, *grid, after))
    return tuple(line[1:-1] for line in Life(wraps=False).expected(Case(grid))[1:-1])


def inferred_edges(trials: list[Trial]) -> dict[Place, str] | None:
    """What the program finds beyond each side, if that explains all of its answers."""
    failures_first = sorted(trials, key=lambda trial: not miscounted(trial))
    for choice in itertools.product(("wrap", "dead", "repeat"), repeat=len(SIDES)):
        beyond = dict(zip(SIDES, choice))
        if all(stepped_with(beyond, trial.case.grid) == alive(trial.got or ())
               for trial in failures_first):
            return beyond
    return None


def has_negative_modulo(source: str) -> bool:
    """Whether C code has a remainder such as (i - 1) % n, and nothing to make it positive."""
    remainders = re.findall(r"\(([^()]*(?:-\s*1|\+\s*[A-Za-z])[^()]*)\)\s*%\s*([\w.>-]+)(\s*\+)?",
                            source)
    return not re.search(r"(<\s*0|==\s*-\s*1)[\s){]*(\?|\w+\s*\+?=)", source) and any(
        not plus and not re.search(rf"(?<![\w.>]){re.escape(size)}\b", index)
        for index, size, plus in remainders)


#: Its non-viable cell is listed as live too, so all dies only in a program that reads that section.
#: It is never marked.
READING_PROBE = Case(picture("...../...../.OXO./...../....."), aim="non-viable")


@dataclass(frozen=True)
class Life:
    wraps: bool = True
    ageing: bool = False
    requires_non_viable: bool = False

    def neighbours(self, grid: Grid, row: int, column: int) -> list[int]:
        rows, columns = shape_of(grid)
        return [grid[(row + down) % rows][(column + across) % columns] for down, across in AROUND
                if self.wraps or (0 <= row + down < rows and 0 <= column + across < columns)]

    def expected(self, case: Case) -> Grid:
        def next_cell(row: int, column: int) -> int:
            cell: int = case.grid[row][column]
            count = sum(other > 0 for other in self.neighbours(case.grid, row, column))
            if cell == NON_VIABLE:
                return cell
            if cell == OLDEST or count not in ((2, 3) if cell else (3,)):
                return 0
            return cell + 1 if self.ageing else 1
        return grid_from(shape_of(case.grid), next_cell)

    @property
    def shortest_side(self) -> int:
        """On a narrower torus, right programs disagree on whether a neighbour counts twice."""
        return 3 if self.wraps else 1

    def cases(self, is_called: bool) -> list[Case]:
        plain = [picture(text) for text in (
            "...../...../.OOO./...../.....", "..../.OO./.OO./....", ".../.../...", ".../.O./...",
            ".../OO./...", ".O./OO./...", "OO./OO./...", "OOO/O.O/OOO", "OOO/OOO/OOO",
            "....../..O.../...O../.OOO../....../......")]
        for aimed_at_an_edge in (".OOO./...../...../...../.....", "O...O/...../...../...../O....",
                                 "OO..../O...../....../.....O", ".O.../..O../OOO.."):
            plain += four_turns(picture(aimed_at_an_edge))
        shapes = [(5, 5), (6, 6), (8, 8), (9, 9), (10, 10), (3, 4), (4, 3), (5, 9), (10, 6)]
        shapes += [] if self.wraps else [(1, 5), (5, 1), (2, 2)]
        plain += [scattered(seed, shape, density) for seed, (shape, density) in
                  enumerate(itertools.product(shapes, (0.3, 0.6)))]
        plain += [scattered(99, (10, 10), 0.8)]
        cases = [Case(grid) for grid in plain]
        if self.ageing:
            aged = [picture(f"..../.{age}1./.11./....") for age in range(2, OLDEST + 1)]
            aged += [picture("...../...../.838./...../.....")]
            aged += [scattered(seed, (6, 7), 0.4, range(1, OLDEST + 1)) for seed in range(4)]
            cases += [Case(grid, aim="ageing") for grid in aged]
        if self.requires_non_viable or not is_called:
            walled = [picture("X..../..X../.OOO./...../....."), picture("..../.OX./.OO./....")]
            walled += [scattered(seed, (6, 7), 0.55, (1, 1, NON_VIABLE)) for seed in range(4)]
            cases += [Case(grid, aim="non-viable") for grid in walled]
        return cases if self.requires_non_viable or is_called else cases + [READING_PROBE]

    def input_for(self, case: Case) -> str:
        live = [(row, column, age) for row, column, age in cells_of(case.grid)
                if age > 0 or age and case is READING_PROBE]
        non_viable = [entry for entry in cells_of(case.grid) if entry[2] == NON_VIABLE]
        lines = ["{} {}".format(*shape_of(case.grid))]
        for section in (live, non_viable):
            lines += [str(len(section)), *(f"{row} {column}" for row, column, _ in section)]
        if any(age > 1 for _, _, age in live):
            lines.append(" ".join(str(age) for _, _, age in live))
        return "\n".join(lines) + "\n"

    @property
    def environment(self) -> dict[str, str]:
        return {"CHECK_EDGES": "wrap" if self.wraps else "dead",
                "CHECK_AGEING": "on" if self.ageing else "off"}

    def decoder(self, samples: list[tuple[Case, Grid]]) -> Callable[[Case, Grid], Grid]:
        """Learns which of a program's symbols is the dead cell, from all that it printed."""
        seen = Counter(symbol for case, symbols in samples if case.aim != "non-viable"
                       for _, _, symbol in cells_of(symbols))
        usual = [symbol for symbol in ("", ".", "_", "-", "·", "False", "false", "0", "0.", "0.0")
                 if symbol in seen]
        dead = (usual or [symbol for symbol, _ in seen.most_common(1)] or ["0"])[0]

        def decode(symbol: str, given: int) -> int:
            if symbol == dead:
                return 0
            if given == NON_VIABLE and symbol not in seen:
                return NON_VIABLE
            return int(symbol) if self.ageing and re.fullmatch("[0-9]{1,9}", symbol) else 1

        return lambda case, symbols: grid_from(shape_of(symbols), lambda row, column: decode(
            symbols[row][column], case.grid[row][column]))

    def settle(self, trials: list[Trial], verdict: Verdict) -> tuple[Life, list[Trial]]:
        """Leaves out the non-viable cells for a program that knows nothing of them."""
        if trials[-1].case is not READING_PROBE:
            return self, trials
        *trials, probe = trials
        walled = [trial for trial in trials if trial.case.aim == "non-viable"]
        if probe.is_right or walled[0].is_right or any(
                NON_VIABLE in line for trial in walled for line in trial.got or ()):
            return self, trials
        verdict.ignores_non_viable = True
        return self, [trial for trial in trials if trial not in walled]

    def smaller(self, case: Case) -> Iterator[Case]:
        grid = case.grid
        corners = (tuple(line[1:] for line in grid[1:]), tuple(line[:-1] for line in grid[:-1]))
        younger = (with_cell(grid, (row, column), 1)
                   for row, column, age in cells_of(grid) if age > 1)
        return (replace(case, grid=other) for other in itertools.chain(
            corners if min(shape_of(grid)) > self.shortest_side else (),
            without_a_line(grid, self.shortest_side), without_a_cell(grid), younger))

    def diagnose(self, trials: list[Trial], source: str | None) -> Diagnosis:
        """Takes one difficulty at a time, so that the most basic of several mistakes is named."""
        plain = [trial for trial in trials if not trial.case.aim]
        squares = [trial for trial in plain if is_square(trial.case.grid)] or plain
        if any(trial.trouble or miscounted(trial) for trial in squares):
            return self.diagnose_squares(squares, source)
        failed = [trial for trial in plain if trial.trouble or miscounted(trial)]
        if any(min(shape_of(trial.case.grid)) > 1 for trial in failed):
            return Diagnosis("swapped-axes", lambda trial: not is_square(trial.case.grid))
        if failed:
            return diagnose_trouble(failed) or Diagnosis("edges", has_answer)
        failed = [trial for trial in trials if not trial.is_right]
        if stopped := diagnose_trouble(failed):
            return stopped
        if any(trial.case.aim != "non-viable" for trial in failed):
            return Diagnosis(self.ageing_mistake(trials), has_answer)

        def shows_a_birth(trial: Trial) -> bool:
            return any(trial.case.grid[row][column] == NON_VIABLE
                       for row, column in trial.wrong_places)
        if any(map(shows_a_birth, failed)):
            return Diagnosis("non-viable", shows_a_birth)
        return Diagnosis("non-viable/neighbours", has_answer)

    def ageing_mistake(self, trials: list[Trial]) -> str:
        aged = [trial for trial in trials if trial.case.aim == "ageing"]
        if all(trial.got == self.expected(Case(alive(trial.case.grid))) for trial in aged):
            return "ageing/unread"
        if all(trial.got == self.expected(Case(ages_shifted(trial.case.grid))) for trial in aged):
            return "ageing/shifted"
        if any(trial.case.grid[row][column] <= 1 for trial in aged
               for row, column in miscounted(trial)):
            return "ageing/neighbours"
        return "ageing"

    def diagnose_squares(self, trials: list[Trial], source: str | None) -> Diagnosis:
        if stopped := diagnose_trouble(trials):
            is_index = stopped.mistake == "crash/index"
            if self.wraps and is_index and source and has_negative_modulo(source):
                return replace(stopped, mistake="negative-index")
            return stopped
        answers = [alive(trial.got or ()) for trial in trials]
        if answers == [alive(trial.case.grid) for trial in trials]:
            return Diagnosis("unchanged", has_answer)
        if not any(any(line) for answer in answers for line in answer):
            return Diagnosis("unchanged/empty", has_answer)
        if all(len(set(answer)) == 1 for answer in answers):
            return Diagnosis("shared-rows", has_answer)
        if answers == [alive(transposed(trial.expected)) for trial in trials]:
            return Diagnosis("swapped-axes", has_answer)
        if any(map(is_wrong_inside, trials)):
            return self.diagnose_counting(trials)
        return self.diagnose_edges(trials, source)

    @staticmethod
    def diagnose_counting(trials: list[Trial]) -> Diagnosis:
        thresholds = inferred_thresholds(trials)
        if thresholds == ({3}, {1, 2}):
            return Diagnosis("counts-itself", is_wrong_inside)
        if thresholds:
            return Diagnosis("thresholds", is_wrong_inside, tuple(
                "{" + ", ".join(map(str, sorted(counts))) + "}" for counts in thresholds))
        by_rows = AROUND[:4]
        for earlier in (by_rows, [(across, down) for down, across in by_rows], AROUND[4:]):
            if thresholds := inferred_thresholds(trials, updated=earlier):
                return Diagnosis("in-place", partial(departs_from, thresholds))
        if not any(is_wrong_inside(trial, depth=2) for trial in trials):
            return Diagnosis("edges/bounds", is_wrong_inside)
        subsets = [[offset for offset in AROUND if 0 in offset],
                   [offset for offset in AROUND if 0 not in offset],
                   [offset for offset in AROUND if 1 not in offset],
                   *([offset for offset in AROUND if offset[axis] != 1] for axis in (0, 1)),
                   *itertools.combinations(AROUND, 7)]
        is_partial = any(inferred_thresholds(trials, subset) for subset in subsets)
        return Diagnosis("neighbours" if is_partial else "wrong", is_wrong_inside)

    def diagnose_edges(self, trials: list[Trial], source: str | None) -> Diagnosis:
        # What C finds at the index -1 cannot be foreseen, so only its place can be checked.
        may_be_negative = self.wraps and source is not None and all(
            0 in place for trial in trials for place in miscounted(trial))
        if may_be_negative and has_negative_modulo(source or ""):
            return Diagnosis("negative-index", partial(is_wrong_on, SIDES))
        if skipped := [side for side in SIDES if is_skipped(side, trials)]:
            is_border = self.wraps and len(skipped) == len(SIDES)
            return Diagnosis("no-wrap/border" if is_border else "skipped-line",
                             partial(is_wrong_on, skipped),
                             (", ".join(say(*SIDE_NAMES[side]) for side in skipped),))
        return Diagnosis("negative-index" if may_be_negative else self.edge_mistake(trials),
                         partial(is_wrong_on, SIDES))

    def edge_mistake(self, trials: list[Trial]) -> str:
        beyond = inferred_edges(trials)
        if not beyond:
            return "edges/bounds" if self.wraps else "edges"
        wrapping, dead = ({side for side in SIDES if beyond[side] == way}
                          for way in ("wrap", "dead"))
        if (wrapping, dead) == ({TOP, LEFT}, {BOTTOM, RIGHT}):
            return "negative-index/two-sides" if self.wraps else "negative-index/dead"
        if not self.wraps:
            return "edges"
        return "negative-index" if wrapping >= {BOTTOM, RIGHT} and dead else "no-wrap"

    def symbol(self, cell: int) -> str:
        return "X" if cell == NON_VIABLE else "." if not cell else str(cell) if self.ageing else "O"

    def describe_cell(self, cell: int) -> str:
        if cell <= 0:
            return say("dead", "morte")
        return say("age {}", "âge {}", cell) if self.ageing else say("alive", "vivante")

    def row_number(self, grid: Grid, row: int) -> int:
        return row

    def describe_place(self, case: Case, row: int, column: int) -> str:
        count = sum(other > 0 for other in self.neighbours(case.grid, row, column))
        return say("Row {}, column {} (live neighbours: {})",
                   "Ligne {}, colonne {} (voisines vivantes : {})", row, column, count)


# ---- Boum ---------------------------------------------------------------------------------------

BLASTS = {"+": [offset for offset in AROUND if 0 in offset],
          "X": [offset for offset in AROUND if 0 not in offset], "*": AROUND}
#: What two * become until they explode.
PRIMED = "!"
#: For each slide, the turn that makes it a slide to the left, and the turn back.
TURNS: dict[str, tuple[Callable[[Grid], Grid], Callable[[Grid], Grid]]] = {
    "left": (lambda grid: grid, lambda grid: grid),
    "right": (lambda grid: tuple(line[::-1] for line in grid),) * 2,
    "up": (transposed, transposed),
    "down": (lambda grid: transposed(grid[::-1]), lambda grid: transposed(grid)[::-1]),
}


def board(text: str) -> Grid:
    return tuple(tuple(map(tile, row.split())) for row in text.split("/"))


def tile(symbol: str) -> int | str:
    if re.fullmatch(r"[._·-]*", symbol):
        return 0
    return int(symbol) if re.fullmatch("[0-9]{1,30}", symbol) else symbol.upper()


def kind_of(cell: int | str) -> int | str:
    """A number, or a bomb without its fuse."""
    return cell[0] if isinstance(cell, str) else cell


def promoted(cell: int | str) -> int | str:
    """A new bomb's fuse is one too long here, since every fuse burns at the end of the move."""
    if isinstance(cell, int):
        return 2 * cell
    return PRIMED if cell[0] == "*" else f"{'X' if cell[0] == '+' else '*'}{FRESH_FUSE + 1}"


def slid_left(line: Sequence[Any], cascades: bool) -> tuple[Any, ...]:
    settled: list[Any] = []
    may_merge = False
    for cell in (cell for cell in line if cell):
        if may_merge and cell != PRIMED and kind_of(cell) == kind_of(settled[-1]):
            settled[-1] = promoted(cell)
            may_merge = cascades
        else:
            settled.append(cell)
            may_merge = True
    result = tuple(settled + [0] * (len(line) - len(settled)))
    return slid_left(result, True) if cascades and result != tuple(line) else result


def blasted(grid: Grid, bombs: list[Place]) -> Grid:
    cleared = {(row + down, column + across) for row, column in bombs
               for down, across in [(0, 0), *BLASTS.get(grid[row][column][0], AROUND)]}
    return grid_from(shape_of(grid), lambda row, column:
                     0 if (row, column) in cleared else grid[row][column])


def blast_case(shape: Place, x: int, y: int, bomb: str, aim: str) -> Case:
    """A bomb on a board that is full of 1."""
    grid = with_cell(grid_from(shape, lambda row, column: 1), (shape[0] - 1 - y, x), bomb)
    return Case(grid, f"bomb {x} {y}", aim)


@dataclass(frozen=True)
class Boum:
    bombs: bool = True
    #: None accepts either way of merging.
    required_merge: str | None = None
    cascades: bool = False

    def expected(self, case: Case) -> Grid:
        grid = case.grid
        if case.move in TURNS:
            turn, turn_back = TURNS[case.move]
            after = turn_back(tuple(slid_left(line, self.cascades) for line in turn(grid)))
            bombs = [(row, column) for row, column, cell in cells_of(after) if cell == PRIMED]
        else:
            x, y = map(int, case.move.split()[1:])
            after, row = grid, len(grid) - 1 - y
            bombs = [(row, x)] if isinstance(grid[row][x], str) else []
        if after == grid and not bombs:
            return grid
        return mapped(blasted(after, bombs), lambda cell:
                      f"{cell[0]}{int(cell[1]) - 1}" if isinstance(cell, str) else cell)

    def cases(self, is_called: bool) -> list[Case]:
        """They are in order of difficulty, since the first that fails names the mistake."""
        def slides(aim: str, *boards: str) -> list[Case]:
            return [Case(turn_back(board(text)), move, aim)
                    for text in boards for move, (_, turn_back) in TURNS.items()]

        cases = [*slides("slide", "0 0 2/0 0 0/0 0 0"),
                 *slides("swapped-axes/boum", "0 0 0 0/0 0 0 2"),
                 *slides("wrong-edge", "0 1 2 4"), *slides("merge", "1 1", "0 0/64 64"),
                 *slides("no-gap-merge", "1 0 1", "0 2 2"), *slides("wrong-edge", "1 1 1"),
                 *slides("merges-twice", "1 1 2", "2 1 1", "1 1 1 1"),
                 *slides("idle-move", "1 2 0")]
        objects: list[int | str] = [1, 1, 1, 2, 2, 4]
        if self.bombs:
            cases += [*slides("fuse", "0 +3/X1 *7"), *slides("idle-move", "+3 0"),
                      *slides("bomb-merge", "+3 +5/X2 X6/+4 X4", "+3 0 +5/X2 0 X6")]
            cases += [blast_case((side, side), side // 2, side // 2, sign + "4", "blast-shape")
                      for side in (3, 5) for sign in BLASTS]
            cases += [blast_case((4, 4), x, y, "+4", "blast-shape") for x, y in ((1, 1), (1, 2))]
            cases += [blast_case((4, 5), x, y, sign + "4", "blast-wraps")
                      for x, y in ((0, 0), (4, 0), (0, 3), (4, 3)) for sign in "+X"]
            cases += [Case(board("1 1 1/+2 +5 1/1 1 1"), "bomb 1 1", "chain-reaction"),
                      Case(board("1 0 X3/0 +5 0/0 0 0"), "bomb 1 1", "fuse"),
                      Case(board("1 0 0/0 2 0/0 0 +3"), "bomb 1 1", "idle-move"),
                      *slides("star-merge", "2 4 8/*3 0 *5/16 32 1", "*3 *5 *2 4"),
                      *slides("star-merge/together", "2 0/*3 *3/*3 *3/4 0", "1 *3 *3 *3 *3 2")]
            objects += ["+2", "+6", "X1", "X5", "*4"]
        shapes = [(4, 4), (3, 6), (6, 3), (5, 7)]
        return cases + [Case(scattered(seed, shape, 0.75, objects), move, "wrong") for seed,
                        (shape, move) in enumerate(itertools.product(shapes, TURNS))]

    def input_for(self, case: Case) -> str:
        rows = (" ".join(map(str, line)) for line in case.grid)
        return "\n".join(["{1} {0}".format(*shape_of(case.grid)), *rows, case.move]) + "\n"

    @property
    def environment(self) -> dict[str, str]:
        return {"CHECK_MERGE": self.required_merge or "once"}

    def decoder(self, samples: list[tuple[Case, Grid]]) -> Callable[[Case, Grid], Grid]:
        return lambda case, symbols: mapped(symbols, tile)

    def settle(self, trials: list[Trial], verdict: Verdict) -> tuple[Boum, list[Trial]]:
        """Finds which way the program merges, and holds it to that unless one was required."""
        for merge in ("once", "cascade"):
            reading = replace(self, cascades=merge == "cascade")
            telling = [trial for trial in trials if trial.case.aim == "merges-twice"]
            if telling and all(trial.got == reading.expected(trial.case) for trial in telling):
                verdict.merge = merge
        settled = replace(self, cascades=(self.required_merge or verdict.merge) == "cascade")
        return settled, [replace(trial, expected=settled.expected(trial.case)) for trial in trials]

    def smaller(self, case: Case) -> Iterator[Case]:
        """A blast keeps its board's size, since its square is given by its coordinates."""
        narrower = without_a_line(case.grid, 1) if case.move in TURNS else ()
        others = (replace(case, grid=other)
                  for other in itertools.chain(narrower, without_a_cell(case.grid)))
        is_idle = case.aim == "idle-move"
        return (other for other in others if (self.expected(other) == other.grid) == is_idle)

    def diagnose(self, trials: list[Trial], source: str | None) -> Diagnosis:
        first = next(trial for trial in trials if not trial.is_right)
        if self.refuses_to_merge(first, trials):
            return Diagnosis("refused-move", lambda trial: trial.case.aim == first.case.aim
                             and trial.got == trial.case.grid)
        mistake = self.mistake_in(first)
        # A board that is not square shows swapped axes only if it stays so.
        return Diagnosis(mistake, lambda trial: trial.case.aim == first.case.aim
                         and self.mistake_in(trial) == mistake
                         and (mistake != "swapped-axes/boum" or trial.case.move not in TURNS
                              or shape_of(trial.case.grid) == shape_of(first.case.grid)))

    @staticmethod
    def refuses_to_merge(failure: Trial, trials: list[Trial]) -> bool:
        """Whether a merge does nothing, although it is right in a move that also slides."""
        with_a_gap = {"merge": "no-gap-merge", "bomb-merge": "bomb-merge",
                      "star-merge": "star-merge"}.get(failure.case.aim)
        return failure.got == failure.case.grid and has_answer(failure) and any(
            trial.is_right and (trial.case.aim, trial.case.move) == (with_a_gap, failure.case.move)
            for trial in trials)

    def mistake_in(self, trial: Trial) -> str:
        case, got = trial.case, trial.got or ()
        if trial.trouble:
            # These two mistakes take an index off the board.
            is_explained = case.aim in ("swapped-axes/boum", "blast-wraps")
            return case.aim if is_explained else trouble_in(trial)
        if case.aim == "idle-move":
            return case.aim
        if mapped(got, kind_of) == mapped(trial.expected, kind_of):
            return "fuse"
        if case.aim == "slide":
            return self.sliding_mistake(case, got)
        if case.aim == "blast-shape":
            x, y = map(int, case.move.split()[1:])
            top = len(case.grid) - 1
            if 2 * y == top and mapped(got, kind_of) == mapped(case.grid, kind_of):
                return "no-blast"
            # Told of a square with no bomb, a program may refuse, or clear around it.
            cleared = {(row, column) for row, column, cell in cells_of(got) if not cell}
            if 2 * y != top and (not cleared or (y, x) in cleared and (top - y, x) in cleared
                                 and (top - y, x - 1) not in cleared):
                return "origin-top" if x == y else "swapped-axes/boum"
        if case.aim == "merges-twice" and self.required_merge != "once":
            return "no-cascade" if self.required_merge else "merges-twice/either"
        return case.aim

    def sliding_mistake(self, case: Case, got: Grid) -> str:
        turn = TURNS[case.move][0]
        if turn(got) == tuple(line[1:] + (0,) for line in turn(case.grid)):
            return "one-square"
        if case.move in ("up", "down") and (got == case.grid or got == self.expected(
                replace(case, move="up" if case.move == "down" else "down"))):
            return "origin-top" if len(case.grid) > 2 else "slide"
        return "slide"

    def symbol(self, cell: int | str) -> str:
        return str(cell or ".")

    def describe_cell(self, cell: int | str) -> str:
        return str(cell or say("empty", "vide"))

    def row_number(self, grid: Grid, row: int) -> int:
        return len(grid) - 1 - row

    def describe_place(self, case: Case, row: int, column: int) -> str:
        return say("Column {}, row {}", "Colonne {}, ligne {}",
                   column, self.row_number(case.grid, row))


Exercise = Union[Life, Boum]


# ---- Judging ------------------------------------------------------------------------------------

#: A run that ends so is slow, and the next would be too.
SLOW_TROUBLES = ("timeout", "flood", "memory")
MOST_SHRINKING_RUNS = 400
#: How Python prints a function that was not called, and how it complains of one.
UNCALLED = re.compile(r"<(?:bound method|built-in method|built-in function|function) "
                      r"(?:\S+\.)?(\w+)[ >]")
UNCALLED_ERROR = re.compile(r"TypeError: .*'(method|function|builtin_function_or_method)'")


def has_answer(trial: Trial) -> bool:
    return not trial.trouble


def trouble_in(trial: Trial) -> str:
    if (trial.trouble == "unreadable" and UNCALLED.search(trial.run.output)
            or trial.trouble == "crash" and UNCALLED_ERROR.search(trial.run.errors)):
        return "parentheses"
    is_index = re.search("IndexError|SIGSEGV|out_of_range|invalid (pointer|size)|corrupt|smashing",
                         trial.run.errors)
    return "crash/index" if trial.trouble == "crash" and is_index else trial.trouble


def call_advice(name: str) -> str:
    return say("Write {0}(), not {0}", "Écrivez {0}(), et non {0}", name)


def detail_of(trial: Trial) -> str:
    if trial.trouble != "unreadable":
        return trial.run.errors if trial.trouble else ""
    if uncalled := UNCALLED.search(trial.run.output):
        return call_advice(uncalled[1])
    return trial.run.errors or trial.run.output


def diagnose_trouble(trials: list[Trial]) -> Diagnosis | None:
    mistake = next((trouble_in(trial) for trial in trials if trial.trouble), None)
    return Diagnosis(mistake, lambda trial: trouble_in(trial) == mistake) if mistake else None


def unpacked(case: Case, run: Run) -> tuple[Case, Grid | None]:
    """Reads the answer of call(). A class may have stretched the case to a size of its own."""
    try:
        given, got = (tuple(map(tuple, rows)) for rows in json.loads(run.output))
        if len({len(line) for line in given + got}) != 1 or len(got) != len(given):
            return case, None
        if shape_of(given) != shape_of(case.grid):
            case = replace(case, grid=stretched(case.grid, shape_of(given)))
        return case, mapped(got, str)
    except (ValueError, TypeError):
        return case, None


#: Finds the symbols of the answer in a run.
Reader = Callable[[Case, Run], tuple[Case, Optional[Grid]]]


def printed_in(layout: Layout, case: Case, run: Run) -> tuple[Case, Grid | None]:
    # An answer is at the end, and is far shorter than this.
    lines = (line[-1000:] for line in run.output[-20000:].split("\n"))
    return case, layout(tidied("\n".join(lines)), shape_of(case.grid))


def interpret(exercise: Exercise, runs: list[tuple[Case, Run]],
              readers: list[Reader]) -> Callable[[Case, Run], Trial]:
    """Chooses one way of reading all of a program's output.

    That is the way which finds most answers, then makes sense of them, then finds most right cells.
    """
    def make_trial(reader: Reader, decode: Callable[[Case, Grid], Grid],
                   case: Case, run: Run) -> Trial:
        case, symbols = reader(case, run)
        got = decode(case, symbols) if symbols else None
        return Trial(case, run, exercise.expected(case), got)

    best, best_score = None, (-1, False, 0)
    for reader in readers:
        samples = [(case, symbols) for case, symbols in itertools.starmap(reader, runs) if symbols]
        # A picture of blanks can be read into any output, even none.
        if not any(any(line) for _, symbols in samples for line in symbols):
            samples = []
        # Swapped axes leave only the square answers readable.
        found = sum(is_square(symbols) for _, symbols in samples)
        if found < best_score[0]:
            continue
        candidate = partial(make_trial, reader, exercise.decoder(samples))
        trials = [candidate(case, run) for case, run in runs]
        if all(trial.is_right for trial in trials if trial.case.aim != "non-viable"):
            return candidate
        agreement = sum(cell == trial.expected[row][column]
                        for trial in trials for row, column, cell in cells_of(trial.got or ()))
        score = (found, exercise.diagnose(trials, None).mistake != "wrong", agreement)
        if score > best_score:
            best, best_score = candidate, score
    assert best
    return best


def shrunk(exercise: Exercise, case: Case, attempt: Callable[[Case], Trial],
           shows_it: Callable[[Trial], bool], example: Trial) -> Trial:
    """Removes rows, columns and cells for as long as the same mistake shows."""
    tried = {case}
    while len(tried) < MOST_SHRINKING_RUNS:
        for candidate in exercise.smaller(case):
            if candidate in tried:
                continue
            tried.add(candidate)
            trial = attempt(candidate)
            if trial.trouble in SLOW_TROUBLES:
                return example
            if not trial.is_right and shows_it(trial):
                case, example = candidate, trial
                break
        else:
            break
    return example


def judge(exercise: Exercise, submit: Callable[[Case], Run], is_called: bool,
          source: str | None = None, is_class: bool = False) -> Verdict:
    """`source` is a compiled submission's C or C++, and None for Python. May raise Refusal."""
    cases = exercise.cases(is_called)
    runs = []
    for case in cases:
        runs.append((case, submit(case)))
        if Trial(case, runs[-1][1], (), None).trouble in SLOW_TROUBLES:
            break
    readers: list[Reader] = [unpacked] if is_called else [
        partial(printed_in, layout) for layout in layouts(getattr(exercise, "ageing", False))]
    make_trial = interpret(exercise, runs, readers)
    verdict = Verdict()
    settled, trials = exercise.settle([make_trial(case, run) for case, run in runs], verdict)
    verdict.passed = sum(trial.is_right for trial in trials)
    verdict.total = len(trials) + sum(case is not READING_PROBE for case in cases[len(runs):])
    if verdict.passed == verdict.total:
        return verdict

    def attempt(case: Case) -> Trial:
        trial = make_trial(case, submit(case))
        return replace(trial, expected=settled.expected(trial.case))

    if len(runs) < len(cases):
        example = make_trial(*runs[-1])
        diagnosis = Diagnosis(example.trouble, bool)
    else:
        diagnosis = settled.diagnose(trials, source)
        case, example = min(
            ((case, trial) for case, trial in zip(cases, trials)
             if not trial.is_right and diagnosis.shows_it(trial)),
            key=lambda pair: sum(100 + bool(cell) for _, _, cell in cells_of(pair[0].grid)))
        example = shrunk(settled, case, attempt, diagnosis.shows_it, example)
    verdict.mistake = diagnosis.mistake.partition("/")[0]
    form = "class" if is_class else "function" if is_called else "program"
    sentences = MISTAKES.get(f"{diagnosis.mistake}/{form}", MISTAKES[diagnosis.mistake])
    verdict.explanation = say(*sentences, *diagnosis.values)
    verdict.example = example
    verdict.detail = detail_of(example)
    return verdict


def refused(refusal: Refusal) -> Verdict:
    mistake, detail = refusal.args
    return Verdict(mistake=mistake.partition("/")[0], explanation=say(*MISTAKES[mistake]),
                   detail=detail)


# ---- Calling ------------------------------------------------------------------------------------

CLASS_NAMES = ("Jeu", "Game")
LIFE_NAMES = ("etape", "étape", "step", *CLASS_NAMES)
BOUM_NAMES = ("coup", "move")
STATE_NAME = re.compile("(?i)viv|alive|living|[eé]tat|state|actuel|current|val")


class Interrupted(BaseException):
    """Leaves a pupil's endless loop. It is no Exception, so that the pupil's code lets it pass."""


class Prop:
    """Stands in for pygame, tkinter and a screen. It accepts everything, and does nothing."""

    __all__ = ["Tk", "Canvas", "Button", "Frame", "Label", "Rect", "Color", "QUIT", "KEYDOWN"]
    __path__: list[str] = []
    #: While a file is being loaded, these calls are taken for the start of its main loop.
    stops: tuple[str, ...] = ()

    def __getattr__(self, name: str) -> Prop:
        if name.startswith("__"):
            raise AttributeError(name)
        if name in Prop.stops:
            raise Interrupted
        return self

    def __call__(self, *arguments: object, **named: object) -> Prop:
        return self

    def __iter__(self) -> Iterator[Prop]:
        return iter((self, self))

    def __index__(self) -> int:
        return 1

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (Prop,)

    def __init__(self, *arguments: object, **named: object) -> None:
        pass

    __getitem__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __call__
    __floordiv__ = __rfloordiv__ = __truediv__ = __rtruediv__ = __or__ = __call__


class Discarded(io.StringIO):
    """Takes what a called function prints, up to a point."""

    def write(self, text: str) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Interrupted("flood")
        return super().write(text)


def stretched(grid: Grid, shape: Place) -> Grid:
    """Adds or removes rows and columns in the middle, so that the edges stay as they are."""
    def resized(lines: Grid, count: int) -> Grid:
        first = min(len(lines), count) // 2
        last = min(len(lines), count) - first
        blank = (0,) * len(lines[0])
        return lines[:first] + (blank,) * (count - first - last) + lines[len(lines) - last:]
    return transposed(resized(transposed(resized(grid, shape[0])), shape[1]))


def required_parameters(function: Any) -> list[str]:
    return [name for name, parameter in inspect.signature(function).parameters.items()
            if parameter.default is parameter.empty
            and parameter.kind is parameter.POSITIONAL_OR_KEYWORD]


def constructed(game_class: Any, grid: Grid) -> Any:
    """Guesses from the names of the constructor's parameters how to ask for a grid's size."""
    rows, columns = shape_of(grid)
    guesses = {"^(gri(lle|d)|cells|cellules|matri.e?|tableau)$": [list(line) for line in grid],
               "[eé]cran|screen|fen[eê]tre|window|surface|canv|root": Prop(),
               "dens|prob|taux|rate": 0.5, "col|larg|width|^(nb?_?)?[wcx]$|^m$": columns,
               "lig|row|line|haut|height|^(nb?_?)?[hly]$": rows}
    required = required_parameters(game_class)
    arguments: dict[str, Any] = {}
    for name in inspect.signature(game_class).parameters:
        guess = [value for names, value in guesses.items() if re.search(names, name.lower())]
        if guess and (name in required or isinstance(guess[0], int)):
            arguments[name] = guess[0]
    # What is left is the side of the grid, or else that of a cell in pixels.
    sizes = [rows, columns][:max(0, 2 - sum(type(value) is int for value in arguments.values()))]
    for name in required:
        if name not in arguments:
            arguments[name] = sizes.pop(0) if sizes else 1
    game = game_class(**arguments)
    if min(shape_of(grid_in(game))) >= min(3, rows, columns):
        return game
    # The sizes were in pixels.
    return game_class(**{name: 20 * value if value in (rows, columns) else value
                         for name, value in arguments.items()})


def grid_in(game: Any) -> Any:
    for name in dir(game):
        if re.fullmatch(r"(_\w*_|_)?gri(lle|d)", name):
            return getattr(game, name)
    raise Refusal("interface", "")


def state_attributes(cells: list[Any]) -> list[str]:
    """The attribute that holds a cell's state, and then any that start as copies of it."""
    names = [name for name in getattr(cells[0], "__dict__", None) or dir(cells[0])
             if not name.endswith("__")
             and all(isinstance(getattr(cell, name), int) and getattr(cell, name) in (0, 1)
                     for cell in cells)]
    if not names:
        raise Refusal("interface", "")
    state = min(names, key=lambda name: (
        bool(re.search("(?i)futur|next|suiv|proch|nouv|new", name)), not STATE_NAME.search(name)))
    return [state] + [name for name in names
                      if all(getattr(cell, name) == getattr(cell, state) for cell in cells)]


def call_class(game_class: Any, grid: Grid) -> tuple[Grid, Any]:
    game = constructed(game_class, grid)
    cells = grid_in(game)
    update = next((getattr(game, name) for name in ("actualisation", "update", "etape", "step")
                   if hasattr(game, name)), None)
    if not update or not min(shape_of(cells)):
        raise Refusal("interface", "")
    # Life is the same under a transposition, so a grid that is stored by columns is right too.
    is_turned = shape_of(cells) != shape_of(grid) == shape_of(cells)[::-1]
    given = transposed(grid) if is_turned else stretched(grid, shape_of(cells))
    every_cell = [cell for line in cells for cell in line]
    is_plain = hasattr(every_cell[0], "__index__")
    parts = list(cells) if is_plain else every_cell
    if len(set(map(id, parts))) < len(parts):
        raise Refusal("shared-rows", "")
    names = [] if is_plain else state_attributes(every_cell)
    for row, column, state in cells_of(given):
        if is_plain:
            cells[row][column] = state
        for name in names:
            setattr(cells[row][column], name, type(getattr(cells[row][column], name))(state))
    update(*(Prop() for _ in required_parameters(update)))
    got = tuple(tuple(cell if is_plain else getattr(cell, names[0]) for cell in line)
                for line in grid_in(game))
    return (grid, transposed(got)) if is_turned else (given, got)


def call(subject: Any, case: Case) -> str:
    """Gives a case to a function or a class, and returns what unpacked() reads."""
    given = case.grid
    with contextlib.redirect_stdout(Discarded()):
        if inspect.isclass(subject):
            given, got = call_class(subject, given)
        else:
            grid = [list(line) for line in given]
            got = subject(grid, case.move) if case.move else subject(grid)
            # A function may change its argument, and return nothing or whether it did.
            got = grid if got is None or isinstance(got, bool) else got
    try:
        return json.dumps([given, [[cell if isinstance(cell, str) else int(cell or 0)
                                    for cell in line] for line in got]], separators=(",", ":"))
    except TypeError:
        uncalled = UNCALLED.search(repr(got))
        return uncalled[0] if uncalled else repr(got)[:500]


def describe_error(error: BaseException) -> str:
    """The last place in the pupil's own code, and the error."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if frame.filename != __file__ and not frame.filename.startswith("<frozen")]
    place = [f"{Path(frame.filename).name}:{frame.lineno}: {frame.line or frame.name}\n"
             for frame in frames[-1:]]
    text = "".join(place + traceback.format_exception_only(type(error), error))
    return re.sub(" at 0x[0-9a-fA-F]+", "", text)


def callable_in(tree: ast.Module, names: Sequence[str]) -> str | None:
    """A function that takes more than the grid and the move belongs to a whole program."""
    wanted = 2 if names == BOUM_NAMES else 1
    defined = {node.name for node in tree.body if isinstance(node, ast.ClassDef)
               or isinstance(node, ast.FunctionDef)
               and len(node.args.args) - len(node.args.defaults) <= wanted <= len(node.args.args)}
    return next((name for name in names if name in defined), None)


def uncalled_method(tree: ast.Module) -> str:
    """A method that is tested, or stands alone, without being called. Python allows both."""
    nodes = list(ast.walk(tree))
    methods = {method.name for node in nodes if isinstance(node, ast.ClassDef)
               for method in node.body
               if isinstance(method, ast.FunctionDef) and not method.decorator_list}
    methods -= {node.attr if isinstance(node, ast.Attribute) else node.id for node in nodes
                if isinstance(node, (ast.Attribute, ast.Name)) and isinstance(node.ctx, ast.Store)}
    tests = (ast.If, ast.IfExp, ast.While, ast.BoolOp, ast.UnaryOp, ast.Compare, ast.Expr)
    return next((part.attr for node in nodes if isinstance(node, tests)
                 for part in ast.iter_child_nodes(node)
                 if isinstance(part, ast.Attribute) and part.attr in methods), "")


def definitions_in(path: str) -> dict[str, Any]:
    """Runs a pupil's file for what it defines, and passes over its own trials and main loop."""
    sleep = time.sleep

    def hurried_sleep(secs: float) -> None:
        if Prop.stops:
            raise Interrupted
        sleep(secs if secs > 1 else 0)

    module = sys.modules["submission"] = type(sys)("submission")
    module.__file__ = path
    Prop.stops = ("flip", "update", "wait", "delay", "tick", "mainloop", "pause", "event")
    time.sleep = hurried_sleep
    for node in ast.parse(Path(path).read_bytes(), path).body:
        is_definition = isinstance(node, (ast.Import, ast.ImportFrom, ast.FunctionDef,
                                          ast.ClassDef))
        ignored = () if is_definition else (Exception, SystemExit, Interrupted)
        if not isinstance(node, ast.While):
            with contextlib.suppress(*ignored), contextlib.redirect_stdout(Discarded()):
                exec(compile(ast.Module([node], []), path, "exec", dont_inherit=True), vars(module))
    Prop.stops = ()
    return vars(module)


def run_python(path: str, name: str = "") -> int:
    """Runs a file as a program, or else calls its `name` on the case on standard input."""
    for package in ("pygame", "pygame.locals", "tkinter", "matplotlib", "matplotlib.pyplot"):
        sys.modules[package] = Prop()  # type: ignore[assignment]
    sys.argv = [path]
    sys.path.insert(0, str(Path(path).parent.resolve()))
    random.seed(0)
    try:
        if name:
            rows, move = json.loads(sys.stdin.read())
            print(call(definitions_in(path)[name], Case(tuple(map(tuple, rows)), move)))
        else:
            runpy.run_path(path, run_name="__main__")
        return 0
    except SystemExit as leaving:
        return int(bool(leaving.code))
    except (Refusal, Interrupted) as stop:
        print(*stop.args[:1], end="", file=sys.stderr)
        return REFUSED_STATUS
    except Exception as error:
        print(describe_error(error), file=sys.stderr)
        return 1


# ---- Serving ------------------------------------------------------------------------------------

MOST_OUTPUT = 1 << 20
MOST_PROCESSES = 32
REFUSED_STATUS = 113
#: A busy machine must not fail a right program, so the clock allows more than the processor does.
PATIENCE = 5
RUN_PYTHON = "--run-python"
SERVE = "--serve"


@dataclass(frozen=True)
class Limits:
    seconds: int
    memory: int = 512 << 20
    file_size: int = MOST_OUTPUT


BUILD_LIMITS = Limits(20, 2 << 30, 64 << 20)


def is_confined() -> bool:
    """The server is the first process of its sandbox, which no other there can signal."""
    return os.getpid() == 1 and "CHECK_CONFINED" in os.environ


class Forked:
    """Is like Popen, but has limits, and runs Python without starting it again, which is slow."""

    def __init__(self, command: list[str], streams: Sequence[Any], limits: Limits) -> None:
        self.is_confined = is_confined()
        self.pid = os.fork()
        if self.pid == 0:
            status = 1
            try:
                status = self.become(command, streams, limits)
            except OSError as error:
                print(f"{command[0]}: {error.strerror}", file=sys.stderr)
            finally:
                for stream in (sys.stdout, sys.stderr):
                    with contextlib.suppress(OSError, ValueError):
                        stream.flush()
                os._exit(status)

    def become(self, command: list[str], streams: Sequence[Any], limits: Limits) -> int:
        import resource
        os.setsid()
        for number, stream in enumerate(streams):
            os.dup2(stream.fileno(), number)
        bounds = {resource.RLIMIT_CPU: (limits.seconds, limits.seconds + 1),
                  resource.RLIMIT_FSIZE: (limits.file_size,) * 2, resource.RLIMIT_CORE: (0, 0)}
        if sys.platform == "linux":
            bounds[resource.RLIMIT_AS] = (limits.memory,) * 2
        if self.is_confined:
            bounds[resource.RLIMIT_NPROC] = (2 * MOST_PROCESSES,) * 2
        for kind, bound in bounds.items():
            resource.setrlimit(kind, bound)
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        if command[0] != RUN_PYTHON:
            os.execvp(command[0], command)
        sys.stdin = open(0, encoding="utf-8", closefd=False)
        return run_python(*command[1:])

    def poll(self) -> int | None:
        pid, status = os.waitpid(self.pid, os.WNOHANG)
        return os.waitstatus_to_exitcode(status) if pid else None

    def kill(self) -> None:
        """Ends whatever the program started, too."""
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.kill(-1 if self.is_confined else -self.pid, signal.SIGKILL)
        with contextlib.suppress(ChildProcessError):
            while True:
                os.wait()


def start(command: list[str], streams: Sequence[Any], limits: Limits) -> Any:
    if hasattr(os, "fork"):
        return Forked(command, streams, limits)
    python = [sys.executable, "-B", __file__] if command[0] == RUN_PYTHON else []
    return subprocess.Popen(python + command, stdin=streams[0], stdout=streams[1],
                            stderr=streams[2])


def execute(command: list[str], text: str, limits: Limits) -> Run:
    with contextlib.ExitStack() as stack:
        streams = [stack.enter_context(tempfile.TemporaryFile()) for _ in range(3)]
        streams[0].write(text.encode())
        streams[0].seek(0)

        def is_flooded() -> bool:
            return any(os.fstat(stream.fileno()).st_size >= MOST_OUTPUT for stream in streams)

        deadline = time.monotonic() + PATIENCE * limits.seconds
        child = start(command, streams, limits)
        trouble, pause = "", 0.0005
        while not trouble and (status := child.poll()) is None:
            time.sleep(pause)
            pause = min(1.3 * pause, 0.01)
            # The system's own limit on processes does not bind the superuser.
            if is_confined() and sum(map(str.isdigit, os.listdir("/proc"))) > MOST_PROCESSES:
                trouble = "memory"
            elif is_flooded() or time.monotonic() > deadline:
                trouble = "timeout"
        child.kill()
        if is_flooded():
            return Run(trouble="flood")
        if trouble:
            return Run(trouble=trouble)
        for stream in streams:
            stream.seek(0)
        output, errors = (stream.read().decode(errors="replace") for stream in streams[1:])
    return ended(output[-MOST_OUTPUT // 8:], errors[:2000], status)


def ended(output: str, errors: str, status: int) -> Run:
    windows_faults = 0xC0000000
    if 0 <= status < windows_faults:
        return Run(output, errors, status=status)
    names = {-int(number): number.name for number in signal.Signals}
    name = {**names, windows_faults + 5: "SIGSEGV"}.get(status, hex(status))
    troubles = {"SIGXCPU": "timeout", "SIGKILL": "timeout", "SIGXFSZ": "flood"}
    if name in troubles:
        return Run(trouble=troubles[name])
    return Run(output, errors + name, "memory" if "bad_alloc" in errors else "crash", status)


def compile_with(command: list[str]) -> None:
    if not shutil.which(command[0]):
        raise Refusal("build", say("{} is not installed.", "{} n’est pas installé.", command[0]))
    run = execute(command, "", BUILD_LIMITS)
    if run.trouble or run.status:
        errors = re.sub(r"\S*/cc\w{6}\.o\b", "", run.errors).splitlines()
        first = next((index for index, line in enumerate(errors) if "error" in line), 0)
        raise Refusal("build", "\n".join(errors[max(0, first - 2):]))


def programs_here() -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in sorted(Path().rglob("*"))
            if path.is_file() and path.suffix not in (".so", ".o")
            and (path.suffix == ".exe" if os.name == "nt" else os.access(path, os.X_OK))}


def made_by_make() -> Path:
    before = programs_here()
    compile_with(["make", "--always-make", "--silent", "MODE=TEXTE"])
    made = [path for path, date in programs_here().items() if before.get(path) != date]
    made = [path for path in made if re.search("check|verif", path.name)] or made
    if len(made) != 1:
        raise Refusal("build", say(
            "make must build one program, or one whose name has check in it.",
            "make doit produire un seul programme, ou un dont le nom contient check ou verif."))
    return made[0]


def python_command(files: list[Path], names: Sequence[str]) -> list[str]:
    try:
        trees = {path: ast.parse(path.read_bytes(), str(path)) for path in files}
    except (SyntaxError, ValueError) as error:
        raise Refusal("build/python", "".join(traceback.format_exception_only(type(error), error)))
    if any("numpy" in ast.dump(tree) for tree in trees.values()):
        # Importing it once here spares every run the time.
        with contextlib.suppress(ImportError):
            __import__("numpy")
    for path, tree in trees.items():
        if name := callable_in(tree, names):
            return [RUN_PYTHON, str(path), name]
    return [RUN_PYTHON, str(min(files, key=lambda path: path.name != "main.py"))]


def prepare(submission: Path, names: Sequence[str]) -> tuple[list[str], str | None]:
    """Copies a submission here and builds it. Returns its command, and its C or C++."""
    if submission.is_dir():
        shutil.copytree(submission, ".", symlinks=True, dirs_exist_ok=True,
                        copy_function=shutil.copy, ignore=shutil.ignore_patterns(".*"))
        for folder, _, _ in os.walk("."):
            os.chmod(folder, 0o700)
    else:
        shutil.copy(submission, ".")
    # An archive often unpacks into a folder of its own.
    while len(inside := list(Path().iterdir())) == 1 and inside[0].is_dir() \
            and not inside[0].is_symlink():
        os.chdir(inside[0])
    files = sorted(path for path in Path().rglob("*") if path.is_file())
    compiled = [path for path in files if path.suffix.lower() in (".c", ".cpp", ".cc")]
    python = [path for path in files if path.suffix.lower() == ".py"]
    source = "".join(path.read_text("utf-8", "replace") for path in compiled)[:100000]
    if any(str(path).lower() == "makefile" for path in files):
        program = made_by_make()
    elif compiled:
        is_c = all(path.suffix.lower() == ".c" for path in compiled)
        program = Path("submission.exe")
        compile_with([*(["gcc", "-x", "c"] if is_c else ["g++", "-std=gnu++20"]), "-w",
                      *(os.path.join(".", path) for path in compiled), "-o", str(program), "-lm"])
    elif python:
        return python_command(python, names), None
    elif programs := list(programs_here()):
        program = programs[0]
    else:
        raise Refusal("build", say(
            "There is no Makefile, no C, C++ or Python, and no program here.",
            "Il n’y a ici ni Makefile, ni C, ni C++, ni Python, ni exécutable."))
    return [os.path.join(".", program)], source


def serve() -> int:
    """Answers lines of JSON: first which submission to build, and then the input for each run."""
    global language
    request = json.loads(sys.stdin.readline())
    language = request["language"]
    sys.path.append(request["packages"])
    try:
        command, source = prepare(Path(request["submission"]), tuple(request["names"]))
    except (Refusal, OSError) as error:
        refusal = error.args if isinstance(error, Refusal) else ("build", str(error))
        print(json.dumps({"refusal": refusal}))
        return 0
    uncalled = uncalled_method(ast.parse(Path(command[1]).read_bytes())) if source is None else ""
    print(json.dumps({"is_called": len(command) == 3, "is_class": command[-1] in CLASS_NAMES,
                      "source": source, "uncalled": uncalled}), flush=True)
    for line in sys.stdin:
        run = execute(command, json.loads(line), Limits(request["seconds"]))
        print(json.dumps(vars(run)), flush=True)
    return 0


# ---- Confining ----------------------------------------------------------------------------------

#: How many cases' worth of time a whole submission may take.
CASES_OF_TIME = 30


def sandbox_command(shared: dict[Path, str]) -> list[str]:
    """Runs this file with the system's programs, the files in `shared`, and nothing else."""
    python = os.path.realpath(sys.executable)
    command = ["bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--as-pid-1",
               "--cap-drop", "ALL", "--setenv", "CHECK_CONFINED", "yes"]
    for writable in ("/tmp", "/work"):
        command += ["--size", str(128 << 20), "--tmpfs", writable]
    for path in ("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", python,
                 os.path.join(sys.base_prefix, "lib"), sysconfig.get_path("purelib")):
        command += ["--ro-bind-try", path, path]
    for answers in ("/usr/share/damier", "/usr/local/share/damier"):
        if os.path.isdir(answers):
            command += ["--tmpfs", answers, "--remount-ro", answers]
    for outside, inside in {Path(__file__): "/check/damier_check.py", **shared}.items():
        command += ["--ro-bind", str(outside.resolve()), inside]
    return command + ["--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev",
                      "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/work",
                      "--setenv", "PATH", "/usr/local/bin:/usr/bin:/bin",
                      python, "-s", "-B", "/check/damier_check.py"]


def obstacle_to_confinement() -> str:
    """Why bubblewrap cannot be used here, or nothing if it can."""
    if not shutil.which("bwrap"):
        return say("it is not installed", "il n’est pas installé")
    trial = subprocess.run(sandbox_command({}) + ["--help"], stdin=subprocess.DEVNULL,
                           capture_output=True, text=True, errors="replace")
    return (trial.stderr.strip() or f"bwrap: {trial.returncode}") if trial.returncode else ""


class Server:
    """A process that builds one submission and runs it."""

    def __init__(self, process: subprocess.Popen[str], seconds: int) -> None:
        self.process = process
        self.seconds = seconds
        self.time_left = float(CASES_OF_TIME * seconds)

    def ask(self, request: object, seconds: int) -> Any:
        """Raises Refusal if the submission has upset the server."""
        assert self.process.stdin and self.process.stdout
        watchdog = threading.Timer(2 * PATIENCE * seconds, self.process.kill)
        watchdog.start()
        try:
            print(json.dumps(request), file=self.process.stdin, flush=True)
            return dict(json.loads(self.process.stdout.readline(MOST_OUTPUT)))
        except (OSError, ValueError, TypeError):
            raise Refusal("crash", "") from None
        finally:
            watchdog.cancel()

    def run(self, text: str) -> Run:
        if self.time_left < 0:
            return Run(trouble="timeout")
        started = time.monotonic()
        answer = self.ask(text, self.seconds)
        self.time_left -= time.monotonic() - started
        output, errors, trouble = (str(answer.get(key)) for key in ("output", "errors", "trouble"))
        run = Run(output, errors, trouble, int(bool(answer.get("status"))))
        if answer.get("status") == REFUSED_STATUS and run.errors in MISTAKES:
            if run.errors in ("interface", "shared-rows"):
                raise Refusal(run.errors, "")
            return Run(trouble="flood")
        return run if run.trouble in ("", *SLOW_TROUBLES) else replace(run, trouble="crash")


def check_submission(exercise: Exercise, submission: Path, seconds: int, trusts: bool) -> Verdict:
    inside = str(submission.resolve()) if trusts else f"/submission/{submission.resolve().name}"
    command = [sys.executable, "-B", os.path.abspath(__file__)] if trusts else (
        sandbox_command({submission: inside}))
    inherited = os.environ if trusts else {"PATH": os.environ.get("PATH", os.defpath)}
    environment = {**inherited, **exercise.environment, "LC_ALL": "C", "PYTHONUTF8": "1",
                   "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(BrokenPipeError), \
            subprocess.Popen(command + [SERVE], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                             stderr=subprocess.DEVNULL, cwd=folder, env=environment,
                             encoding="utf-8", errors="replace") as process:
        server = Server(process, seconds)
        try:
            built = server.ask(
                {"submission": inside, "seconds": seconds, "language": language,
                 "names": LIFE_NAMES if isinstance(exercise, Life) else BOUM_NAMES,
                 "packages": sysconfig.get_path("purelib")}, BUILD_LIMITS.seconds)
            if "refusal" in built:
                is_syntax = built["refusal"][0] == "build/python"
                raise Refusal("build/python" if is_syntax else "build", str(built["refusal"][-1]))
            is_called, source = bool(built.get("is_called")), built.get("source")
            verdict = judge(exercise, lambda case: server.run(
                json.dumps([case.grid, case.move]) if is_called else exercise.input_for(case)),
                is_called, None if source is None else str(source), bool(built.get("is_class")))
            if verdict.mistake not in ("", "parentheses") and built.get("uncalled"):
                # The method may have no part in this failure, so the diagnosis stands.
                verdict.explanation += " " + say(*MISTAKES["parentheses"])
                verdict.detail = f"{call_advice(built['uncalled'])}\n{verdict.detail}"
        except Refusal as refusal:
            verdict = refused(refusal)
        finally:
            process.kill()
    return verdict


# ---- Reports ------------------------------------------------------------------------------------

def printable(text: str) -> str:
    """A student's text must not steer the teacher's terminal."""
    return "".join(c if c.isprintable() or c == "\u00a0" else " " for c in text)


def side_by_side(exercise: Exercise, trial: Trial) -> list[str]:
    """The three grids, with the wrong cells in brackets. A large one loses its empty lines."""
    grids = {say("Given", "Donné"): trial.case.grid, say("Expected", "Attendu"): trial.expected}
    if trial.got and not trial.trouble:
        grids[say("Got", "Obtenu")] = trial.got
    used = [(row, column) for grid in grids.values()
            for row, column, cell in cells_of(grid) if cell]
    rows, columns = (range(count) if count <= 12 else
                     sorted({0, count - 1, *(place[axis] for place in used)})[:12]
                     for axis, count in enumerate(shape_of(trial.case.grid)))
    wrong = trial.wrong_places
    width = 2 + max(len(str(columns[-1])), *(len(exercise.symbol(cell)) for grid in grids.values()
                                             for _, _, cell in cells_of(grid)))
    blocks = [["", "", *(f"{exercise.row_number(trial.case.grid, row):>2}" for row in rows)]]
    for index, (title, grid) in enumerate(grids.items()):
        blocks.append([" " + title, "".join(f"{column:^{width}}" for column in columns), *("".join(
            ("[{}]" if index == 2 and (row, column) in wrong else "{}").format(
                exercise.symbol(grid[row][column])).center(width) for column in columns)
            for row in rows)])
    widths = [max(map(len, block)) + (3 if index else 1) for index, block in enumerate(blocks)]
    return ["".join(map(str.ljust, parts, widths)).rstrip() for parts in zip(*blocks)]


def folded(text: str, width: int = 76) -> list[str]:
    """Breaks lines at spaces, but not beside an operator, so that a formula stays whole."""
    return re.findall(rf"(\S.{{0,{width - 1}}})(?:(?<![-+*%=<>]) (?![-+*%=<>])|$)", text)


def describe_move(move: str) -> str:
    if move in TURNS:
        french = {"left": "la gauche", "right": "la droite", "up": "le haut", "down": "le bas"}
        return say(", with the move {0}", ", en glissant vers {1}", move, french[move])
    return move and say(", with the move {0}", ", en demandant une explosion en ({2}, {3})",
                        move, *move.split())


def report(exercise: Exercise, name: str, verdict: Verdict) -> str:
    if not verdict.mistake:
        title = say("{}: passes all {} cases.", "{} : réussit les {} cas.", name, verdict.total)
    elif verdict.total:
        title = say("{}: passes {} of {} cases ({}).", "{} : réussit {} cas sur {} ({}).",
                    name, verdict.passed, verdict.total, verdict.mistake)
    else:
        title = say("{}: was not tried ({}).", "{} : n’a pas pu être essayé ({}).",
                    name, verdict.mistake)
    lines = [line for text in remarks(verdict) for line in folded(text)]
    lines += ["| " + line[:160] for line in verdict.detail.strip("\n").splitlines()[:8]]
    if trial := verdict.example:
        lines += ["", say("The smallest failure found{}:", "Le plus petit échec trouvé{} :",
                          describe_move(trial.case.move)), *side_by_side(exercise, trial), ""]
        if trial.got and not trial.trouble:
            lines += [say("{}: expected {}, got {}", "{} : on attend « {} », on obtient « {} »",
                          exercise.describe_place(trial.case, row, column),
                          *(exercise.describe_cell(grid[row][column])
                            for grid in (trial.expected, trial.got)))
                      for row, column in trial.wrong_places[:3]] + [""]
    return "\n".join(printable(line).rstrip() for line in [title, *("  " + line for line in lines)])


def remarks(verdict: Verdict) -> list[str]:
    merging = {"once": say("It follows the rule of one merge a move, which is accepted.",
                           "Il suit la règle de la fusion unique, qui est acceptée."),
               "cascade": say("It follows the rule of merging in cascade, which is accepted.",
                              "Il suit la règle de la fusion en cascade, qui est acceptée.")}
    if verdict.mistake:
        return [verdict.explanation]
    if verdict.ignores_non_viable:
        return [say("It ignores non-viable cells. To require them, add --non-viable.",
                    "Il ignore les cellules non viables. Pour les exiger, ajoutez --non-viable.")]
    return [merging[verdict.merge]] if verdict.merge else []


def as_json(exercise: Exercise, name: str, verdict: Verdict) -> str:
    entry: dict[str, Any] = {
        "submission": name, "passed": not verdict.mistake, "mistake": verdict.mistake or None,
        "failing": None, "cases": verdict.total, "cases_passed": verdict.passed}
    if trial := verdict.example:
        grid = trial.case.grid
        entry.update(failing=alive(grid) if isinstance(exercise, Life) else grid,
                     input=exercise.input_for(trial.case), expected=trial.expected,
                     got=None if trial.trouble else trial.got)
    if isinstance(exercise, Boum):
        entry["merge"] = verdict.merge
    else:
        entry["ignores_non_viable"] = verdict.ignores_non_viable
    return json.dumps(entry)


def as_spreadsheet_text(name: str) -> str:
    """An apostrophe keeps a name from being taken for a formula, a number, a date or a truth."""
    name = printable(name)
    is_safe = name[:1].isalpha() and not re.fullmatch(r"(?i)vrai|faux|true|false|\w+\W*\d+", name)
    return name if is_safe else "'" + name


def write_marks(path: Path, verdicts: list[tuple[Path, Verdict]]) -> None:
    """French spreadsheets expect semicolons, and take UTF-8 only after a byte order mark."""
    folder = os.path.commonpath([Path(os.path.abspath(name)).parent for name, _ in verdicts])
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8-sig", newline="") as file:
            table = csv.writer(file, delimiter=";", quoting=csv.QUOTE_NONNUMERIC)
            table.writerow(say("Submission;Mark out of 20;Cases passed;Cases;Mistake;Remarks",
                               "Rendu;Note sur 20;Cas réussis;Cas;Erreur;Remarques").split(";"))
            table.writerows(
                (as_spreadsheet_text(os.path.relpath(name, folder)),
                 20 * verdict.passed // max(1, verdict.total), verdict.passed, verdict.total,
                 verdict.mistake, " ".join(remarks(verdict))) for name, verdict in verdicts)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


# ---- Entrances ----------------------------------------------------------------------------------

#: A notebook cannot stop a function by the clock, so the lines that it runs are counted.
MOST_LINES = 3_000_000
#: A shell gives this status to a program whose reader has left.
BROKEN_PIPE_STATUS = 141


def call_here(subject: Any, case: Case) -> Run:
    lines = itertools.count()

    def count_line(frame: FrameType, event: str, argument: object) -> Any:
        if next(lines) > MOST_LINES:
            raise Interrupted("timeout")
        return count_line

    earlier = sys.gettrace()
    sys.settrace(count_line)
    try:
        return Run(call(subject, case))
    except Interrupted as stop:
        return Run(trouble=stop.args[0])
    except Refusal:
        raise
    except Exception as error:
        return Run(errors=describe_error(error), status=1)
    finally:
        sys.settrace(earlier)


def check_here(exercise: Exercise, subject: Any, wanted_language: str) -> bool:
    global language
    language = wanted_language
    if not callable(subject):
        raise TypeError(say("give the function itself, with no brackets after its name",
                            "donnez la fonction elle-même, sans parenthèses après son nom"))
    # The real pygame would refuse to draw on the stand-in for a screen.
    scope = getattr(subject.__init__, "__globals__", {})
    graphics = {name: scope[name] for name in ("pygame", "pg") if name in scope}
    scope.update(dict.fromkeys(graphics, Prop()))
    try:
        verdict = judge(exercise, partial(call_here, subject), is_called=True,
                        is_class=inspect.isclass(subject))
    except Refusal as refusal:
        verdict = refused(refusal)
    finally:
        scope.update(graphics)
    print(report(exercise, getattr(subject, "__name__", "?"), verdict))
    return not verdict.mistake


def check(step: Any, *, wrap: bool = True, ageing: bool = False) -> bool:
    """Checks a function that gives the next generation of a list of lists, or a class Game."""
    return check_here(Life(wrap, ageing), step, "en")


def verifier(etape: Any, *, cyclique: bool = True, vieillissement: bool = False) -> bool:
    """Vérifie une fonction qui rend la génération suivante d’une grille, ou une classe Jeu."""
    return check_here(Life(cyclique, vieillissement), etape, "fr")


def check_boum(move: Any, *, bombs: bool = True) -> bool:
    """Checks a function that takes a board and a move, and gives the next board."""
    return check_here(Boum(bombs), move, "en")


def verifier_boum(coup: Any, *, bombes: bool = True) -> bool:
    """Vérifie une fonction qui reçoit un plateau et un coup, et rend le plateau suivant."""
    return check_here(Boum(bombes), coup, "fr")


def language_of_system() -> str:
    """Follows gettext, for which LANGUAGE counts only outside the C locale."""
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    chosen = next(filter(None, names), locale.getlocale()[0] if os.name == "nt" else "C") or "C"
    if chosen not in ("C", "POSIX"):
        chosen = os.environ.get("LANGUAGE") or chosen
    return "fr" if chosen.lower().startswith("fr") else "en"


def show(text: str) -> bool:
    """Prints, and returns False if the reader has just left, as head does."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return False
    return True


def misuse(english: str, french: str, *values: object) -> NoReturn:
    print(printable(say("damier-check: ", "damier-check : ") + say(english, french, *values)),
          say("Run with --help for more information.", "Ajoutez --help pour en savoir plus."),
          sep="\n", file=sys.stderr)
    sys.exit(2)


class Grammar(argparse.ArgumentParser):
    """Leaves the checking to parse_arguments(), since argparse complains only in English."""

    def error(self, message: str) -> NoReturn:
        misuse("{} lacks a value, or takes none", "{} attend une valeur, ou n’en prend pas",
               message.split(":")[0].split()[-1])


def parse_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    global language
    language = language_of_system()
    choices = {"edges": ("wrap", "dead"), "merge": ("once", "cascade"), "lang": ("en", "fr")}
    grammar = Grammar(add_help=False, allow_abbrev=False)
    grammar.add_argument("words", nargs="*")
    for names in (*(f"--{name}" for name in choices), "--seconds", "-o --output"):
        grammar.add_argument(*names.split())
    for names in ("--ageing --aging", "--non-viable", "--no-bombs", "--json", "--trust",
                  "-h --help"):
        grammar.add_argument(*names.split(), action="store_true")
    options, unknown = grammar.parse_known_intermixed_args(arguments)
    for name, allowed in choices.items():
        if getattr(options, name) not in (None, *allowed):
            misuse("--{} is {} or {}", "--{} vaut {} ou {}", name, *allowed)
    language = options.lang or language
    if options.help:
        show(say(*USAGE).rstrip())
        sys.exit(0)
    if unknown:
        misuse("unexpected {}", "argument inconnu : {}", unknown[0])
    if len(options.words) < 2 or options.words[0] not in ("life", "boum"):
        misuse("name a game, life or boum, and then the submissions",
               "indiquez un jeu, life ou boum, puis les rendus")
    foreign = {"life": ("no_bombs", "merge"), "boum": ("edges", "ageing", "non_viable")}
    for name in foreign[options.words[0]]:
        if getattr(options, name):
            misuse("--{} is for the other game", "--{} concerne l’autre jeu",
                   name.replace("_", "-"))
    if not re.fullmatch("[1-9][0-9]{0,2}", options.seconds or "2"):
        misuse("--seconds is from 1 to 999", "--seconds va de 1 à 999")
    return options


def submissions_in(words: list[str]) -> list[str]:
    """Expands wildcards, since Windows' shell does not."""
    names = [name for word in words
             for name in ([word] if os.path.exists(word) else sorted(glob.glob(word)) or [word])]
    for name in names:
        if not os.path.exists(name):
            misuse("{}: no such file or folder", "{} : ce fichier ou ce dossier n’existe pas", name)
    return names


def check_marks_file(path: Path) -> None:
    """A forgotten name after -o must not cost a submission, nor a bad one the whole run."""
    if path.suffix.lower() != ".csv":
        misuse("{} does not end in .csv", "{} ne se termine pas par .csv", path)
    if path.is_dir() or not os.access(path.parent, os.W_OK):
        misuse("cannot write {}", "impossible d’écrire {}", path)


def main(arguments: Sequence[str]) -> int:
    options = parse_arguments(arguments)
    exercise: Exercise = Boum(not options.no_bombs, options.merge)
    if options.words[0] == "life":
        exercise = Life(options.edges != "dead", options.ageing, options.non_viable)
    names = submissions_in(options.words[1:])
    if options.output:
        check_marks_file(Path(options.output))
    if not options.trust and (obstacle := obstacle_to_confinement()):
        misuse("nothing was run, since bubblewrap cannot confine programs here ({}). If you trust "
               "them with all your files, add --trust.",
               "rien n’a été lancé, car bubblewrap ne peut pas isoler les programmes ici ({}). Si "
               "vous leur confiez tous vos fichiers, ajoutez --trust.", obstacle)
    verdicts = []
    with ThreadPoolExecutor(min(8, 2 * (os.cpu_count() or 1))) as pool:
        for name, verdict in zip(names, pool.map(lambda name: check_submission(
                exercise, Path(name), int(options.seconds or 2), options.trust), names)):
            is_read = show((as_json if options.json else report)(exercise, name, verdict))
            # The table of marks is still wanted when nobody reads the report.
            if not is_read and not options.output:
                pool.shutdown(cancel_futures=True)
                return BROKEN_PIPE_STATUS
            verdicts.append((Path(name), verdict))
    if options.output:
        write_marks(Path(options.output), verdicts)
    return int(any(verdict.mistake for _, verdict in verdicts))


if __name__ == "__main__":
    if sys.argv[1:] == [SERVE]:
        sys.exit(serve())
    if sys.argv[1:2] == [RUN_PYTHON]:
        sys.exit(run_python(*sys.argv[2:]))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as failure:
        sys.exit(printable(f"damier-check: {failure}"))
