import pytest
from programs import BOUM_FUNCTION
from support import altered, checker, defined, hand_in, judged, run_checker, verdicts

TWICE = (" and ahead not in made", "")
CASCADE = TWICE + ("        slide(b, *STEPS[move], w, h)",
                   "        while slide(b, *STEPS[move], w, h): pass")


@pytest.mark.parametrize("mistake, changes", [
    ("", ()),
    ("wrong-edge", ("-(p[0]", "(p[0]")),
    ("merges-twice", TWICE),
    ("no-gap-merge", ("tile = b.pop((x, y))", "tile = b.pop((x, y)); start = x, y",
                      "and ahead not in made", "and ahead not in made and start == (x, y)")),
    ("one-square", ("while 0 <=", "if 0 <=")),
    ("origin-top", ("rows[h - 1 - y]", "rows[y]", "h - 1 - row", "row")),
    ("origin-top", ("split()[1:])", "split()[1:]); y = h - 1 - y")),
    ("origin-top", ("        if isinstance(b.get((x, y)), str):\n", "        if True:\n",
                    "blast(b, x, y, b[x, y][0]", "blast(b, x, h - 1 - y, str(b.get((x, y)))[0]")),
    ("swapped-axes", ("x, y = map", "y, x = map")),
    ("swapped-axes", ("x + dx < w and 0 <= y + dy < h", "x + dx < h and 0 <= y + dy < w")),
    ("merge", ("tile * 2", "tile")),
    ("merge", ("and ahead not in made", "and False")),
    ("refused-move", ("    before =", "    if all(map(all, rows)) and move in STEPS: return rows\n"
                      "    before =")),
    ("refused-move", ("    before =", "    if all(type(t) is str for r in rows for t in r):\n"
                      "        return rows\n    before =")),
    ("no-blast", ("blast(b, x, y, b[x, y][0], w, h)", "pass")),
    ("no-blast", ("blast(b, x, y, b[x, y][0], w, h)", "before = None")),
    ("blast-wraps", ("b.pop((x + dx, y + dy),", "b.pop(((x + dx) % w, (y + dy) % h),")),
    ("blast-wraps", ("b.pop((x + dx, y + dy),", "b.pop((range(w)[x + dx], y + dy),")),
    ("blast-shape", ('"+" if dx and dy else "X"', '"X" if dx and dy else "+"')),
    ("blast-shape", (" or dx == dy == 0", "")),
    ("blast-shape", ("for dx in (-1, 0, 1)", "for dx in (-2, -1, 0, 1, 2)")),
    ("fuse", ("X8", "X7")),
    ("fuse", ("- 1) if isinstance", "- 0) if isinstance")),
    ("idle-move", ("if b != before", "if True")),
    ("bomb-merge", ("kind(b.get(ahead)) == kind(tile)", "b.get(ahead) == tile")),
    ("star-merge", ('"!8"', '"*8"')),
    ("star-merge", ('blast(b, x, y, "*", w, h)', '(x, y) in b and blast(b, x, y, "*", w, h)')),
    ("chain-reaction", ("b.pop((x + dx, y + dy), None)",
                        "hit = b.pop((x + dx, y + dy), 0)\n                "
                        "if (dx or dy) and kind(hit) == '+': blast(b, x + dx, y + dy, '+', w, h)")),
])
def test_each_mistake_is_named(mistake, changes):
    move = defined(altered(BOUM_FUNCTION, *changes), "coup")
    assert judged(checker.Boum(), move).mistake == mistake


@pytest.mark.parametrize("changes, required, mistake, seen", [
    ((), None, "", "once"), (CASCADE, None, "", "cascade"),
    ((), "cascade", "no-cascade", "once"), (CASCADE, "once", "merges-twice", "cascade"),
    (CASCADE, "cascade", "", "cascade"),
])
def test_either_way_of_merging_passes_unless_one_is_required(changes, required, mistake, seen):
    move = defined(altered(BOUM_FUNCTION, *changes), "coup")
    verdict = judged(checker.Boum(required_merge=required), move)
    assert (verdict.mistake, verdict.merge) == (mistake, seen)


def test_programs_speak_the_protocol(tmp_path):
    program = altered(BOUM_FUNCTION, "coup", "play") + """
width, height = map(int, input().split())
rows = [[int(w) if w.isdigit() else w for w in input().split()] for _ in range(height)]
after = play(rows, input("Your move? "))
"""
    matrix = "for row in after: print(*row)"
    files = hand_in(tmp_path, {
        "matrix.py": program + matrix,
        "dots.py": program + "for row in after: print(*(tile or '.' for tile in row), sep='\\t')",
        "bars.py": program + "print()\nfor row in after:\n"
        "    print('|' + ''.join(f'{tile or str():^5}|' for tile in row), '-' * 9, sep='\\n')",
        "called.py": BOUM_FUNCTION,
        "twice.py": altered(program, *TWICE) + matrix,
        "numbers.py": altered(program, "int(w) if w.isdigit() else w", "int(w)") + matrix,
    })
    found = verdicts("boum", *files)
    assert {name: entry["mistake"] for name, entry in found.items() if not entry["passed"]} == {
        "twice.py": "merges-twice", "numbers.py": "crash"}
    assert found["twice.py"]["input"] == "3 1\n1 1 2\nleft\n"
    assert verdicts("boum", tmp_path / "numbers.py", "--no-bombs")["numbers.py"]["merge"] == "once"


def test_a_french_report_is_french_throughout(tmp_path):
    files = hand_in(tmp_path, {
        "a.py": BOUM_FUNCTION, "b.py": altered(BOUM_FUNCTION, *TWICE), "c.py": "def coup(:",
        "d.py": altered(BOUM_FUNCTION, " or dx == dy == 0", "")})
    report = run_checker("boum", *files, "--lang", "fr").stdout
    for words in ("qui est acceptée", "en glissant vers la gauche", "erreur de syntaxe",
                  "une explosion en (1, 1)"):
        assert words in report
    assert "left" not in report and "compilé" not in report
