"""Builds the kits, and holds the model answers to damier's engines on seeded cases."""

import itertools
import json
import os
import random
import re
import shutil
import subprocess
import tarfile
from collections import Counter

import pytest
from support import (CLASSROOM, BoumEngine, altered, checker, damier, mistakes, run_checker,
                     verdicts)

# GCC 12's sanitizer fails at random in a program that the kernel may place anywhere.
SANITIZED = "CC=gcc -no-pie -Werror -fsanitize=address,undefined -fno-sanitize-recover=all"


def built(kit, folder, *arguments):
    shutil.copytree(CLASSROOM / kit, folder, dirs_exist_ok=True)
    subprocess.run(["make", "-s", "-B", "-C", folder, *arguments], check=True)
    return folder


def output_of(*command, text=""):
    return subprocess.run(list(map(str, command)), input=text, stdout=subprocess.PIPE, text=True,
                          check=True).stdout


@pytest.fixture(scope="module")
def boum(tmp_path_factory):
    return built("boum/answer", tmp_path_factory.mktemp("boum"), SANITIZED)


@pytest.fixture(scope="module")
def life(tmp_path_factory):
    return built("grids/answer", tmp_path_factory.mktemp("life"), SANITIZED, "MODE=TEXTE") / "life"


@pytest.mark.parametrize("game, kit, flags", [
    ("boum", "boum/answer", "--merge once"), ("boum", "boum/answer", "--merge cascade"),
    ("life", "grids/answer", "--non-viable"), ("life", "grids/answer", "--edges dead --ageing"),
    ("life", "cells/answer/life.py", ""),
])
def test_the_answers_pass_the_checker(game, kit, flags):
    assert list(mistakes(game, CLASSROOM / kit, *flags.split()).values()) == [None]


@pytest.mark.parametrize("game, kit, mistake", [
    ("boum", "boum", "slide"), ("life", "grids", "crash"), ("life", "cells", "interface")])
def test_the_skeletons_build_cleanly_and_leave_the_work_to_do(game, kit, mistake, tmp_path):
    if kit != "cells":
        built(f"{kit}/skeleton", tmp_path, "CC=gcc -Werror")
    assert verdicts(game, CLASSROOM / kit / "skeleton")["skeleton"]["mistake"] == mistake


def test_the_skeleton_and_the_answer_have_one_check_c():
    skeleton, answer = (CLASSROOM / "grids" / part / "check.c" for part in ("skeleton", "answer"))
    assert skeleton.read_text() == answer.read_text()


def before_stage_5(folder):
    """The answer with the skeleton's check.c, and no reading of non-viable cells."""
    shutil.copytree(CLASSROOM / "grids/answer", folder, dirs_exist_ok=True)
    shutil.copy(CLASSROOM / "grids/skeleton/check.c", folder)
    rewrite(folder / "grid.c", "read_cells(file, &loaded, set_non_viable)", "NULL")
    return folder


def rewrite(path, *changes):
    path.write_text(altered(path.read_text("utf-8"), *changes), "utf-8")


@pytest.mark.parametrize("flags, mistake", [
    ("", None), ("--edges dead", None), ("--ageing", None), ("--non-viable", "non-viable")])
def test_each_stage_passes_without_the_later_ones(flags, mistake, tmp_path):
    assert list(mistakes("life", before_stage_5(tmp_path), *flags.split()).values()) == [mistake]


def test_ages_that_are_read_one_number_early_are_named(tmp_path):
    rewrite(before_stage_5(tmp_path) / "check.c", "if (age > 0) return age", "return age + !age")
    assert "the age of the one before" in run_checker("life", tmp_path, "--ageing").stdout


def test_boum_has_every_contract_and_every_loops_reason():
    for path in (CLASSROOM / "boum/answer").glob("*.c"):
        source = path.read_text()
        contracts = re.findall(r"(?m)^/\* @requires [^@]+@assigns [^@]+@ensures [^@]+?\*/\n"
                               r"\w[^;{]*\n{$", source)
        assert len(contracts) == source.count("\n{\n") > 0, path
        reasons = re.findall(r"/\* Ends because [^*]+\*/\s+while \(", source)
        assert len(reasons) == len(re.findall(r"\bwhile \(", source)), path


def board_in(text, height):
    """The last board that a text shows."""
    lines = [line for line in text.splitlines() if line[3:4] == "|"][-3 * height:]
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    return tuple(tuple(checker.tile(sign + fuse) for sign, fuse in zip(signs, fuses))
                 for signs, fuses in zip(rows[1::3], rows[2::3]))


def boards_after_a_spawn(engine, state, settings):
    for row, column, cell in checker.cells_of(state["board"]):
        for tile in state["odds"] if not cell else ():
            after = engine.ask(state["board"], f"spawn {column} {len(state['board']) - 1 - row} "
                               + tile, max=state["max"], **settings)
            if after["status"] == "spawn":
                yield from boards_after_a_spawn(engine, after, settings)
            else:
                yield after


@pytest.mark.parametrize("flags, target, side, ending", [
    ("", 128, 4, "won"), ("--cascade", 2048, 5, "playing"), ("--no-bombs", 2048, 4, "lost")])
def test_each_round_of_boum_is_one_that_damier_allows(boum, flags, target, side, ending):
    settings = {"target": target, "bombs": flags != "--no-bombs",
                "merge": "cascade" if flags == "--cascade" else "once"}
    dice = random.Random(1)
    keys = {"i": "up", "j": "left", "k": "down", "l": "right"}
    typed = [dice.choice("jkjkjkil") if dice.random() < 0.7 else
             f"{dice.randrange(side + 1)} {dice.randrange(side)}"
             for _ in range(1000 if ending == "playing" else 4000)]
    # A refused move takes no confirmation, so each y that follows one is refused in its turn.
    shown = output_of(boum / "boum", "--seed", 1, *flags.split(),
                      text=f"x 0 {target} {side + 1} {side} " + " y ".join(typed) + " y")
    opening, *replies = shown.split("Move:")
    replies, seen = iter(replies), set()
    state = {"board": board_in(opening, side), "max": 1, "status": "playing"}
    with BoumEngine() as engine:
        for move in typed:
            if state["status"] != "playing":
                break
            reply = next(replies)
            after = engine.ask(state["board"], keys.get(move, "bomb " + move), max=state["max"],
                               **settings)
            assert after["legal"] == ("Play?" in reply)
            if not after["legal"]:
                next(replies)
                continue
            board = board_in(reply, side)
            allowed = [after] if after["status"] == "won" else (
                boards_after_a_spawn(engine, after, settings))
            state = next(other for other in allowed if other["board"] == board)
            seen |= {checker.kind_of(cell) for _, _, cell in checker.cells_of(board)}
    assert state["status"] == ending and ("+" in seen) == settings["bombs"]
    assert ("You win" in shown, "Game over" in shown) == (ending == "won", ending == "lost")


def test_boum_spawns_with_damiers_odds(boum):
    (boum / "odds.c").write_text(r"""#include "boum.h"
        #include <stdio.h>
        int main(void) {
            struct game game;
            while (scanf("%ld %d", &game.largest, &game.has_bombs) == 2) {
                create_board(&game, 1, 1), spawn(&game);
                putchar(game.tiles->kind == NUMBER ? '0' + game.tiles->value
                                                   : "  +X"[game.tiles->kind]);
                free_board(&game);
            }
        }""")
    subprocess.run("gcc odds.c rules.c -o odds && rm odds.c", shell=True, cwd=boum, check=True)
    with BoumEngine() as engine:
        for largest, bombs in itertools.product((32, 64, 256, 512), (0, 1)):
            drawn = Counter(output_of(boum / "odds", text=f"{largest} {bombs} " * 20000))
            odds = engine.ask(((0, 1),), "left", max=largest, bombs=bool(bombs))["odds"]
            assert {tile: count / 20000 for tile, count in drawn.items()} == pytest.approx(
                odds, abs=0.02)


def test_one_command_packs_the_report_with_code_that_builds(boum, tmp_path):
    made = subprocess.run(["make", "-s", "-C", boum, "dist"], capture_output=True, check=True)
    assert made.stderr == b""
    with tarfile.open(boum / "boum.tgz") as archive:
        archive.extractall(tmp_path)
    assert (tmp_path / "boum/rapport.pdf").read_bytes().startswith(b"%PDF")
    assert (tmp_path / "boum/MANUEL.md").exists()
    subprocess.run(["make", "-s", "-C", tmp_path / "boum"], check=True)


@pytest.mark.parametrize("seed", range(12))
def test_the_grid_program_agrees_with_damier(life, seed, tmp_path):
    dice = random.Random(seed)
    for name in ("first", "second"):
        grid = checker.scattered(dice.randrange(999), (dice.randint(1, 9), dice.randint(3, 9)),
                                 0.45, [1] * 9 + [-1])
        (tmp_path / name).write_text(checker.Life().input_for(checker.Case(grid)))
    modes = "c\n" * (seed % 2) + "v\n" * (seed // 2 % 2)
    keys = modes + "\n" * 10 + "v\n\nv\nn\n" + f"{tmp_path / 'second'}\n\n\n"

    def last_boards(text):
        boards = re.findall(r"Generation \d+ .*\n(?:\|.*\n)+", text)
        return list(dict.fromkeys(boards))

    assert last_boards(output_of(life, tmp_path / "first", text=keys)) == last_boards(
        damier("life", "play", tmp_path / "first", "--plain", text=keys))
    fate = json.loads(damier("life", "analyze", tmp_path / "first", "--json", "--edges",
                             "dead" if "c" in modes else "wrap", *["--ageing"] * ("v" in modes)))
    finding = "Dies" if fate["kind"] == "dies" else f"Period {fate['period']}"
    assert f"{finding}, after a delay of {fate['delay']}." in output_of(
        life, tmp_path / "first", text=modes + "o\n")


def test_the_grid_program_keeps_its_grid_after_a_bad_file(life, tmp_path):
    (tmp_path / "outside").write_text("3 3 1 3 0")
    (tmp_path / "short").write_text("3 3 2 1 1")
    shown = output_of(life, CLASSROOM.parent / "grids/blinker.txt", text="".join(
        f"n\n{tmp_path / name}\n" for name in ("outside", "short", "absent")) + "o\n")
    assert re.search("(?s)outside the grid.*fewer cells.*No such file.*Period 2,", shown)


def test_the_grid_programs_window_obeys_its_keys(tmp_path):
    built("grids/answer", tmp_path, "CC=gcc -Werror")
    shutil.copy(CLASSROOM.parent / "grids/glider.txt", tmp_path / "g")
    script = """./life g & until xdotool search --name '^Generation 0'; do sleep 0.1; done
        xdotool mousemove 100 100 click 1 key n g Return Return v Return c
        until xdotool search --name '^Generation 2   Cyclic: off   Ageing: on'; do sleep 0.1; done
        xdotool key q; wait $!"""
    subprocess.run(["xvfb-run", "-a", "-s", "-noreset", "timeout", "120", "sh", "-c", script],
                   cwd=tmp_path, check=True, env={**os.environ, "LC_ALL": "C"})
