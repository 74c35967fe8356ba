import os
import subprocess
import sys

import pytest
from programs import LIFE_CLASS, LIFE_FUNCTION, LIFE_IN_C
from support import altered, checker, defined, hand_in, judged, mistakes, run_checker, verdicts

WRAPPING = "grille[(i + di) % h][(j + dj) % w] > 0"
BOUNDED = "0 <= i + di < h and 0 <= j + dj < w and grille[i + di][j + dj] > 0"
TWO_SIDES = "i + di < h and j + dj < w and grille[i + di][j + dj] > 0"
IN_PLACE = ("[[0] * w for _ in range(h)]", "grille[:]")
AGEING = ("= 1 if n == 3 or (n == 2 and old)",
          "= old + 1 if old < 8 and (n == 3 or n == 2 and old)")


@pytest.mark.parametrize("mistake, changes", [
    ("", ()),
    ("", ("return new", "grille[:] = new")),
    ("", ("= 1 if", "= True if", "else 0", "else False")),
    ("in-place", IN_PLACE),
    ("in-place", IN_PLACE + (WRAPPING, BOUNDED)),
    ("in-place", IN_PLACE + ("for i in range(h):\n        for j in range(w)",
                             "for j in range(w):\n        for i in range(h)")),
    ("counts-itself", ("(di or dj) and ", "")),
    ("counts-itself", ("(di or dj) and ", "", WRAPPING, BOUNDED)),
    ("no-wrap", (WRAPPING, BOUNDED)),
    ("no-wrap", ("grille[(i + di) % h]", "0 <= i + di < h and grille[i + di]")),
    ("no-wrap", ("i in range(h)", "i in range(1, h - 1)", "j in range(w)", "j in range(1, w - 1)")),
    ("negative-index", (WRAPPING, TWO_SIDES)),
    ("swapped-axes", ("% h][(j + dj) % w]", "% w][(j + dj) % h]")),
    ("swapped-axes", ("len(grille[0])", "len(grille)")),
    ("swapped-axes", ("return new", "return list(zip(*new))")),
    ("thresholds", ("n == 3 or", "n >= 3 or")),
    ("thresholds", ("n == 3 or (n == 2 and old)", "n in (2, 3)")),
    ("thresholds", ("n == 3 or", "n in (3, 6) or")),
    ("thresholds", ("n == 2 and", "n in (2, 8) and")),
    ("thresholds", ("n == 3 or", "n == 3 or n == 0 and not old or")),
    ("neighbours", ("(di or dj)", "(di and dj)")),
    ("neighbours", ("in (-1, 0, 1)", "in range(-1, 1)")),
    ("shared-rows", ("[[0] * w for _ in range(h)]", "[[0] * w] * h")),
    ("unchanged", ("return new", "return")),
    ("unchanged", ("new[i][j] =", "new[i][j] ==")),
    ("unreadable", ("return new", "return 3")),
    ("crash", (WRAPPING, "grille[i + di][j + dj]")),
    ("timeout", ("return new", "while h: pass")),
    ("flood", ("return new", "while h: print('O' * 999)")),
])
def test_each_mistake_is_named(mistake, changes):
    step = defined(altered(LIFE_FUNCTION, *changes), "etape")
    assert judged(checker.Life(), step).mistake == mistake


@pytest.mark.parametrize("mistake, neighbour", [
    ("", BOUNDED), ("edges", WRAPPING), ("negative-index", TWO_SIDES),
    ("edges", BOUNDED.replace("<=", "<"))])
def test_dead_edges(mistake, neighbour):
    step = defined(altered(LIFE_FUNCTION, WRAPPING, neighbour), "etape")
    assert judged(checker.Life(wraps=False), step).mistake == mistake


@pytest.mark.parametrize("words, changes", [
    ("", ()),
    ("perhaps by one", ("old < 8", "old < 7")),
    ("perhaps by one", ("old < 8", "old < 9")),
    ("perhaps by one", ("old + 1 if", "(old or 1) + 1 if")),
    ("perhaps by one", ("old + 1 if old < 8 and", "old % 8 + 1 if")),
    ("add up the ages", ("n += 1", "n += grille[(i + di) % h][(j + dj) % w]")),
    ("add up the ages", ("] > 0", "] == 1")),
    ("Read the ages", ("old = grille[i][j]", "old = min(1, grille[i][j])")),
])
def test_ageing(words, changes):
    step = defined(altered(LIFE_FUNCTION, *AGEING, *changes), "etape")
    verdict = judged(checker.Life(ageing=True), step)
    assert verdict.mistake == ("ageing" if words else "") and words in verdict.explanation


def test_a_failure_is_shrunk_and_shown(capsys):
    assert not checker.check(defined(altered(LIFE_FUNCTION, "n == 3 or", "n == 4 or"), "etape"))
    assert capsys.readouterr().out.partition("\n")[2] == """\
  A cell should be born with exactly 3 live neighbours, and survive with 2 or
  3. In this program the counts are {4} for a birth, and {2, 4} for survival.

  The smallest failure found:
      Given       Expected    Got
      0  1  2     0  1  2     0  1  2
   0  O  O  .     O  O  O     O  O [.]
   1  O  .  .     O  O  O     O [.][.]
   2  .  .  .     O  O  O    [.][.][.]

  Row 0, column 2 (live neighbours: 3): expected alive, got dead
  Row 1, column 1 (live neighbours: 3): expected alive, got dead
  Row 1, column 2 (live neighbours: 3): expected alive, got dead

"""


def test_the_example_shows_the_mistake_that_is_named_rather_than_another():
    counting_itself = altered(LIFE_FUNCTION, "(di or dj) and ", "")
    verdict = judged(checker.Life(), defined(altered(counting_itself, *IN_PLACE), "etape"))
    if_mended = defined(counting_itself, "etape")(verdict.example.case.grid)
    assert verdict.mistake == "in-place" and list(map(list, verdict.example.got)) != if_mended


def drawn(grid, live="1", dead="0", between="", start="", end=""):
    return "".join(start + between.join(live if cell > 0 else dead for cell in line) + end + "\n"
                   for line in grid)


def ruled(grid):
    rule = "|---" * len(grid[0]) + "|\n"
    return rule + drawn(grid, " O ", "   ", "|", "|", "|\n" + rule[:-1])


def listed(grid):
    cells = [f"{row} {column}\n" for row, column, cell in checker.cells_of(grid) if cell > 0]
    return f"{len(grid)} {len(grid[0])}\n{len(cells)}\n{''.join(cells)}"


def plain(grid):
    return [[max(cell, 0) for cell in line] for line in grid]


LAYOUTS = {
    "digits": drawn,
    "spaces": lambda grid: drawn(grid, between=" ", end=" \r"),
    "commas": lambda grid: drawn(grid, between=","),
    "dots": lambda grid: drawn(grid, "#", "."),
    "zeros and dots": lambda grid: drawn(grid, "0", "."),
    "crosses and dashes": lambda grid: drawn(grid, "X", "-") + "-" * 20,
    "letters": lambda grid: drawn(grid, "V", "M", " "),
    "squares": lambda grid: drawn(grid, "⬛", "⬜"),
    "colours": lambda grid: "\x1b[2J" + drawn(grid, "\x1b[32mO\x1b[0m", "·", " "),
    "blanks": lambda grid: "Generation 1\n" + drawn(grid, "*", " "),
    "wide blanks": lambda grid: drawn(grid, "██", "  ") + "\n",
    "framed blanks": lambda grid: "+-----+\n" + drawn(grid, "o", " ", "", "|", "|") + "+-----+\n",
    "boxes": lambda grid: drawn(grid, "[x]", "[ ]"),
    "board": lambda grid: "Generation 1   Cyclic: on\n" + ruled(grid),
    "size first": lambda grid: f"{len(grid)} {len(grid[0])}\n" + drawn(grid, between=" "),
    "prompt": lambda grid: "Taille ? Cellules : " + drawn(grid, between=" ") + "Fin du jeu\n",
    "numbered": lambda grid: "  " + " ".join(map(str, range(len(grid[0])))) + "\n" + "".join(
        f"{row} {line}\n" for row, line in enumerate(drawn(grid, "O", ".", " ").splitlines())),
    "list": lambda grid: str(plain(grid)),
    "lists": lambda grid: "\n".join(map(str, plain(grid))),
    "truths": lambda grid: str([[cell > 0 for cell in line] for line in grid]),
    "one line": lambda grid: drawn(grid, between=" ").replace("\n", " "),
    "grid file": lambda grid: listed(grid) + "0\n",
    "short grid file": lambda grid: "Generation 1\n" + listed(grid),
}


@pytest.mark.parametrize("wraps", [True, False])
@pytest.mark.parametrize("name", LAYOUTS)
def test_any_layout_passes_when_right_and_is_diagnosed_when_wrong(name, wraps):
    life = checker.Life(wraps)

    def verdict_on(step):
        def submit(case):
            read = checker.as_grid_file(False, life.input_for(case), checker.shape_of(case.grid))
            before = checker.alive(checker.mapped(read, int))
            echo = "Avant\n" + LAYOUTS[name](before) + "\nAprès\n" if wraps else ""
            return checker.Run(echo + LAYOUTS[name](step(before)))
        return checker.judge(life, submit, False)

    assert verdict_on(lambda grid: life.expected(checker.Case(grid))).mistake == ""
    mistake, *change = ("thresholds", "n == 3", "n >= 3") if wraps else (
        "counts-itself", "(di or dj) and ", "")
    assert verdict_on(defined(altered(LIFE_FUNCTION, *change), "etape")).mistake == mistake


@pytest.mark.parametrize("name", ["digits", "spaces", "dots", "board", "list", "grid file"])
def test_a_grid_that_is_printed_turned_is_not_forced_into_shape(name):
    life = checker.Life()

    def submit(case):
        return checker.Run(LAYOUTS[name](checker.transposed(life.expected(case))))

    assert checker.judge(life, submit, False).mistake == "swapped-axes"


def test_a_class_hands_in_c_cpp_and_python(tmp_path):
    reading = ("import sys\nh, w, n, *at = map(int, sys.stdin.read().split())\n"
               "g = [[0] * w for _ in range(h)]\n"
               "for k in range(n): g[at[2 * k]][at[2 * k + 1]] = 1\n")
    program = altered(LIFE_FUNCTION, "etape", "suite") + reading + "print(suite(g))\n"
    negative = ("(i + di + h) % h", "(i + di) % h", "(j + dj + w) % w", "(j + dj) % w")
    by_pointers = ("int old[40][40],", "int **old,", "old[i + 1]", "old[i]", "[1 + (", "[(",
                   "    while (count--) { scanf(\"%d %d\", &i, &j); old",
                   "old = malloc(h * 8); for (i = 0; i < h; i++) old[i] = calloc(w, 4);\n"
                   "    while (count--) { scanf(\"%d %d\", &i, &j); old")
    expected = {
        "right.c": (None, LIFE_IN_C),
        "right.cpp": (None, LIFE_IN_C),
        "status.c": (None, altered(LIFE_IN_C, "    }\n}", "    }\nreturn 10; }")),
        "minus.c": ("negative-index", altered(LIFE_IN_C, *negative)),
        "minus-rows.c": ("negative-index", altered(LIFE_IN_C, *negative, *by_pointers)),
        "swapped.c": ("swapped-axes", altered(LIFE_IN_C, "&h, &w", "&w, &h")),
        "births.c": ("non-viable", altered(LIFE_IN_C, "!wall[i][j] && ", "")),
        "unseen.c": ("non-viable", altered(LIFE_IN_C, "!wall[i][j] && ", "", "wall[i][j] = 1",
                                           "old[i + 1][j] = 0")),
        "null.c": ("crash", altered(LIFE_IN_C, 'puts("");', "*(volatile int*)0 = 0;")),
        "typo.c": ("build", altered(LIFE_IN_C, "n = 0;", "n = 0")),
        "silent.c": ("unreadable", "int main(void) { return 0; }"),
        "Élise Martin.py": (None, "\ufeff" + LIFE_FUNCTION + "g = input()\nassert etape(g) == 3"),
        "program.py": (None, program + "input('Entrée pour finir')"),
        "typo.py": ("build", LIFE_FUNCTION + "  x"),
        "class.py": (None, LIFE_CLASS),
        "fixed.py": (None, altered(LIFE_CLASS, ", largeur, hauteur", "", "largeur, hauteur",
                                   "N + 3, N", "Jeu(N, N)", "Jeu()")),
        "columns.py": (None, altered(LIFE_CLASS, "w, self.h =", "h, self.w =")),
        "pixels.py": (None, altered(LIFE_CLASS, "= largeur, hauteur",
                                    "= largeur // 20, hauteur // 20", "N, N", "400, 400")),
        "hasty.py": ("in-place", altered(LIFE_CLASS, "__futur = etat",
                                         "__futur = self.__actuel = etat")),
        "one-cell.py": ("shared-rows", altered(LIFE_CLASS, "[Cellule() for _ in range(self.w)]",
                                               "[Cellule()] * self.w")),
        "notes.txt": ("build", "Je n'ai pas fini."),
        "made/life.c": (None, LIFE_IN_C),
        "made/Makefile": (None, "vie: life.c\n\tcc -w life.c -o vie\n"),
        "two/rule.py": (None, altered(LIFE_FUNCTION, "etape", "suite")),
        "two/main.py": (None, "from rule import suite\n" + reading + "print(suite(g))"),
    }
    files = hand_in(tmp_path, {name: source for name, (_, source) in expected.items()})
    found = verdicts("life", *files)
    assert {name: entry["mistake"] for name, entry in found.items()} == {
        name.split("/")[0]: mistake for name, (mistake, _) in expected.items()}
    assert found["right.c"]["failing"] is None and not found["right.c"]["ignores_non_viable"]
    assert found["program.py"]["ignores_non_viable"]
    assert checker.shape_of(found["minus.c"]["failing"]) == (3, 3)
    assert mistakes("life", tmp_path / "program.py", "--non-viable") == {"program.py": "non-viable"}


def test_the_report_is_the_same_on_every_run_and_follows_the_locale(tmp_path):
    files = hand_in(tmp_path, {"a.py": altered(LIFE_FUNCTION, *IN_PLACE),
                               "b.py": "def step(grid): raise ValueError('\\x1b[2J', object())",
                               "c.c": "int main(void) { return missing(); }"})
    first, second = (run_checker("life", *files, LC_ALL="fr_FR.UTF-8").stdout for _ in range(2))
    assert first == second and "\x1b" not in first
    assert "La grille est modifiée" in first and "b.py:1: " in first and "missing" in first


def test_a_system_without_fork_runs_python_too(tmp_path, monkeypatch):
    monkeypatch.delattr(checker.os, "fork")
    path, = hand_in(tmp_path, {"a.py": LIFE_FUNCTION})
    run = checker.execute([checker.RUN_PYTHON, str(path), "etape"],
                          '[[[1, 1, 1], [0, 0, 0], [0, 0, 0]], ""]', checker.Limits(20))
    assert run.output.endswith("[[1,1,1],[1,1,1],[1,1,1]]]\n")


@pytest.mark.parametrize("wraps", [True, False])
@pytest.mark.parametrize("start", ["[[0] * w for _ in range(h)]", "[list(r) for r in grille]"])
@pytest.mark.parametrize("lines, changes", [
    ("the first row", ("i in range(h)", "i in range(1, h)")),
    ("the last row", ("i in range(h)", "i in range(h - 1)")),
    ("the first column", ("j in range(w)", "j in range(1, w)")),
    ("the last column", ("j in range(w)", "j in range(w - 1)")),
    ("the last row, the last column",
     ("i in range(h)", "i in range(h - 1)", "j in range(w)", "j in range(w - 1)")),
])
def test_a_skipped_line_is_named(lines, changes, start, wraps):
    source = altered(LIFE_FUNCTION, *changes, "[[0] * w for _ in range(h)]", start,
                     WRAPPING, WRAPPING if wraps else BOUNDED)
    verdict = judged(checker.Life(wraps), defined(source, "etape"))
    assert verdict.mistake == "skipped-line" and f": {lines}." in verdict.explanation


@pytest.mark.parametrize("mistake, neighbour", [
    ("no-wrap", "grille[min(h - 1, max(0, i + di))][min(w - 1, max(0, j + dj))]"),
    ("no-wrap", "i + di < h and " + WRAPPING),
    ("negative-index", "i + di >= 0 and j + dj >= 0 and " + WRAPPING),
    ("edges", "grille[abs(i + di) % h][(j + dj) % w]"),
    ("edges", "grille[i + di if i + di < h else 1][(j + dj) % w]"),
])
def test_a_mistake_at_the_edges_is_named_only_if_it_explains_every_answer(mistake, neighbour):
    step = defined(altered(LIFE_FUNCTION, WRAPPING, neighbour), "etape")
    assert judged(checker.Life(), step).mistake == mistake


@pytest.mark.parametrize("name, source, words", [
    ("a.py", altered(LIFE_CLASS, "self.__actuel = self.__futur", "self.actuel = self.__futur"),
     "the setter"),
    ("a.py", altered(LIFE_FUNCTION, "return new", "return grille"), "return that one"),
    ("a.py", altered(LIFE_FUNCTION, "return new", "return new[1:]"), "must return"),
    ("a.c", "int main(void) { return 0; }", "Print each row"),
], ids=["class", "function", "short", "program"])
def test_the_advice_fits_the_form_of_the_submission(name, source, words, tmp_path):
    report = run_checker("life", *hand_in(tmp_path, {name: source})).stdout
    assert words in " ".join(report.split())


def test_missing_parentheses_are_named(tmp_path):
    files = hand_in(tmp_path, {
        "stored.py": altered(LIFE_CLASS, "cellule.est_vivante()", "cellule.est_vivante"),
        "added.py": altered(LIFE_CLASS, "].est_vivante()", "].est_vivante"),
        "returned.py": altered(LIFE_FUNCTION, "return new", "return new.copy")})
    report = run_checker("life", *files).stdout
    assert report.count("(parentheses).") == 3 and "bound method" not in report
    assert "Write est_vivante(), not est_vivante" in report and "Write copy()" in report


@pytest.mark.parametrize("flags, status", [("", 141), ("-o marks.csv", 0), ("--help", 0)])
def test_a_reader_that_leaves_causes_no_message_and_costs_no_marks(flags, status, tmp_path):
    files = hand_in(tmp_path, {"a.py": LIFE_FUNCTION, "b.py": LIFE_FUNCTION})
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing) as pipe:
        outcome = subprocess.run([sys.executable, checker.__file__, "life", *files, "--trust",
                                  *flags.split()], stdout=pipe, stderr=subprocess.PIPE,
                                 cwd=tmp_path)
    assert (outcome.returncode, outcome.stderr) == (status, b"")
    if "-o" in flags:
        assert (tmp_path / "marks.csv").read_text("utf-8").count(";20;") == 2


@pytest.mark.parametrize("advice, changes", [
    ("Write est_vivante()", ("n == 2 and cellule.est_vivante()", "cellule.est_vivante and n == 2")),
    ("Write basculer()", ("cellule.basculer()", "cellule.basculer")),
    ("", ("def est_vivante", "@property\n    def est_vivante", ".est_vivante()", ".est_vivante",
          "n == 3", "n == 4")),
])
def test_a_method_that_is_silently_not_called_is_pointed_out(advice, changes, tmp_path):
    outcome = run_checker("life", *hand_in(tmp_path, {"a.py": altered(LIFE_CLASS, *changes)}))
    assert outcome.returncode == 1 and advice in outcome.stdout
    assert ("Write " in outcome.stdout) == bool(advice)
