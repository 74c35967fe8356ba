"""What the tests of the checker and of the kits share. DAMIER names the program under test."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CLASSROOM = Path(__file__).parents[2] / "classroom"
DAMIER = os.environ["DAMIER"]
sys.path.insert(0, str(CLASSROOM))
import damier_check as checker  # noqa: E402


def why_bubblewrap_fails():
    """Asks bubblewrap itself, so that a fault in the checker's own use of it is not skipped."""
    trial = subprocess.run("bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true",
                           shell=True, capture_output=True, text=True)
    return trial.stderr.strip() or "it failed" if trial.returncode else ""


OBSTACLE = why_bubblewrap_fails()
confined = pytest.mark.skipif(bool(OBSTACLE), reason=f"bubblewrap cannot confine: {OBSTACLE}")


def run_checker(*arguments, **environment):
    trust = ["--trust"] if OBSTACLE else []
    return subprocess.run([sys.executable, checker.__file__, *map(str, arguments), *trust],
                          capture_output=True, encoding="utf-8",
                          env={**os.environ, "LC_ALL": "C", **environment})


def verdicts(*arguments):
    """The JSON of each submission, by its file's name."""
    outcome = run_checker(*arguments, "--json")
    entries = [json.loads(line) for line in outcome.stdout.splitlines()]
    assert outcome.stderr == ""
    assert outcome.returncode == (not all(entry["passed"] for entry in entries))
    return {Path(entry["submission"]).name: entry for entry in entries}


def mistakes(*arguments):
    return {name: entry["mistake"] for name, entry in verdicts(*arguments).items()}


def hand_in(folder, sources):
    for name, source in sources.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")
    return sorted({folder / Path(name).parts[0] for name in sources})


def altered(source, *changes):
    """Replaces the first of each pair with the second, which must make a difference."""
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in source, old
        source = source.replace(old, new)
    return source


def defined(source, name):
    scope = {}
    exec(source, scope)
    return scope[name]


def judged(exercise, subject):
    checker.language = "en"
    try:
        return checker.judge(exercise, lambda case: checker.call_here(subject, case), True)
    except checker.Refusal as refusal:
        return checker.refused(refusal)


def damier(*arguments, text=""):
    return subprocess.run([DAMIER, *map(str, arguments)], input=text, capture_output=True,
                          encoding="utf-8", check=True, env={**os.environ, "LC_ALL": "C"}).stdout


class BoumEngine:
    """damier's rules of Boum, on the checker's boards."""

    def __enter__(self):
        self.process = subprocess.Popen([DAMIER, "boum", "engine"], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, text=True)
        return self

    def __exit__(self, *error):
        self.process.communicate()

    def ask(self, grid, action, **settings):
        rows = "/".join(" ".join(str(cell or ".") for cell in line) for line in grid)
        request = {"board": rows, "action": action, "max": 1, **settings}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        return {**answer, "board": checker.board(answer["board"]) if answer["legal"] else grid}
