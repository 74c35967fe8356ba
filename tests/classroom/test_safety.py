import csv
import os
import socket
import subprocess
import sys

import pytest
from programs import LIFE_FUNCTION, LIFE_IN_C
from support import DAMIER, OBSTACLE, checker, confined, hand_in, mistakes, run_checker


def test_a_runaway_fails_alone(tmp_path):
    def in_c(body):
        return "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { " + body + " }"

    files = hand_in(tmp_path, {
        "loops.c": in_c("for (;;);"),
        "floods.c": in_c('for (;;) puts("0 0 0");'),
        "aborts.c": in_c("abort();"),
        "eats.py": "def step(grid):\n    while grid: grid.append(bytes(1 << 24))",
        "floods.py": "def step(grid):\n    while grid: print('0' * 999)",
        "recurses.py": "def step(grid): return step(grid)",
        "leaves.py": "def step(grid): raise SystemExit",
        "right.c": LIFE_IN_C,
    })
    assert mistakes("life", *files, "--seconds", 1) == {
        "loops.c": "timeout", "floods.c": "flood", "aborts.c": "crash", "eats.py": "memory",
        "floods.py": "flood", "recurses.py": "crash", "leaves.py": "unreadable", "right.c": None}


@confined
def test_a_submission_reaches_nothing_of_the_teachers(tmp_path, monkeypatch):
    secret, = hand_in(tmp_path, {"secret.txt": "marks"})
    monkeypatch.setenv("SECRET", "marks")
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = {
            "reads": f"open({str(secret)!r}).read()",
            "writes": f"open({str(tmp_path / 'new.txt')!r}, 'w')",
            "asks": "os.environ['SECRET']",
            "connects": f"socket.create_connection({server.getsockname()}).close()",
        }
        files = hand_in(tmp_path, {
            f"{name}.py": "import os, socket\n" + LIFE_FUNCTION.replace(
                "    return", f"    {attempt}\n    return") for name, attempt in attempts.items()})
        assert set(mistakes("life", *files).values()) == {"crash"}
        assert not (tmp_path / "new.txt").exists()
        assert set(mistakes("life", *files, "--trust").values()) == {None}


@confined
def test_a_submission_cannot_fill_the_machine(tmp_path):
    files = hand_in(tmp_path, {
        "forks.c": "#include <unistd.h>\n"
                   "int main(void) { int i = 0; while (i++ < 50 && fork()); pause(); }",
        "fills.py": "try:\n    for n in range(999): open(str(n), 'wb').write(bytes(500000))\n"
                    "except OSError: raise MemoryError",
    })
    assert set(mistakes("life", *files, "--seconds", 20).values()) == {"memory"}


def test_nothing_runs_unconfined_without_trust(tmp_path):
    marker = tmp_path / "ran"
    path, = hand_in(tmp_path, {"a.py": f"open({str(marker)!r}, 'w')\n" + LIFE_FUNCTION})

    def check(*flags):
        return subprocess.run([sys.executable, checker.__file__, "life", path, *flags], text=True,
                              capture_output=True, env={"PATH": str(tmp_path)})

    assert check().returncode == 2 and "not installed" in check().stderr
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho no namespaces >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    assert "no namespaces" in check().stderr and "--trust" in check().stderr
    assert not marker.exists()
    assert check("--trust").returncode == 0 and marker.exists()


def test_the_marks_open_in_a_french_spreadsheet(tmp_path):
    names = ["=1+1.py", "@sum.py", "007/a.py", "mars-1/a.py", 'Zoé; "Z".py']
    files = hand_in(tmp_path, {**dict.fromkeys(names, LIFE_FUNCTION), "vide.py": "?"})
    marks = tmp_path / "notes.csv"
    run_checker("life", *files, "-o", marks, "--lang", "fr")
    assert marks.read_bytes().startswith(b'\xef\xbb\xbf"Rendu";"Note sur 20";')
    rows = csv.reader(marks.read_text("utf-8-sig").splitlines()[1:], delimiter=";")
    assert {row[0]: row[1] for row in rows} == {
        "'=1+1.py": "20", "'@sum.py": "20", "'007": "20", "'mars-1": "20", 'Zoé; "Z".py': "20",
        "vide.py": "0"}


@pytest.mark.parametrize("arguments, complaint", [
    ("", "name a game"), ("life", "name a game"), ("life absent.c", "absent.c: no such file"),
    ("life . --edges open", "--edges is wrap or dead"), ("life . --edges", "--edges lacks a value"),
    ("life . --no-bombs", "for the other game"), ("boum . --fast", "unexpected --fast"),
    ("life . -o alice.c", "does not end in .csv"), ("life . -o absent/a.csv", "cannot write"),
    ("life . --seconds 0", "from 1 to 999"),
])
def test_bad_usage_is_explained(arguments, complaint):
    outcome = run_checker(*arguments.split())
    assert outcome.returncode == 2 and complaint in outcome.stderr


def test_damier_hands_over_to_the_checker(tmp_path):
    def check(*arguments):
        return subprocess.run([DAMIER, "check", *arguments], capture_output=True, text=True,
                              env={**os.environ, "LC_ALL": "C"})

    path, = hand_in(tmp_path, {"a.py": LIFE_FUNCTION})
    assert check("--help").stdout.startswith("Usage: damier-check life")
    outcome = check("--edges", "dead", "life", path, *["--trust"] * bool(OBSTACLE))
    assert outcome.returncode == 1 and "(edges)" in outcome.stdout
