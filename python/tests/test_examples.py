import doctest
import re
import runpy
from pathlib import Path

import pygame
import pytest

import damier

EXAMPLES = Path(__file__).parents[1] / "examples"
DOCS = Path(__file__).parents[2] / "docs"


def program_in(page):
    return re.search(r"```python\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)[1]


@pytest.mark.parametrize(
    "program",
    [(EXAMPLES / "life_pygame.py").read_text(), program_in("teachers.md"),
     program_in("teachers.fr.md"), (DOCS.parent / "classroom/cells/answer/life.py").read_text()],
    ids=["example", "English", "French", "model answer"],
)
def test_the_pygame_exercise_draws_each_generation(program, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    shown = []

    def look(milliseconds):
        assert milliseconds == 100
        pixels = pygame.surfarray.array_red(pygame.display.get_surface())
        shown.append(pixels[::10, ::10].T == 0)
        if len(shown) == 3:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.time, "wait", look)
    exec(program, {"__name__": "__main__"})
    game = damier.Game(shown[0])
    game.update(2)
    assert game.population > 0 and (game.to_numpy() == shown[2]).all()


def test_the_search_finds_the_known_two_glider_syntheses(capsys):
    runpy.run_path(str(EXAMPLES / "glider_collisions.py"), run_name="__main__")
    outcomes = set(capsys.readouterr().out.splitlines())
    assert {"nothing", "1 block", "1 blinker", "1 pond", "1 boat", "1 loaf", "1 beehive",
            "1 eater 1", "4 blinker"} <= outcomes


def test_a_synthesis_is_verified_and_rewound(capsys):
    example = runpy.run_path(str(EXAMPLES / "glider_synthesis.py"), run_name="__main__")
    now, before, text = capsys.readouterr().out.split("\n", 2)
    assert now == "3 gliders make a pulsar" and before.endswith("they make a pulsar")
    assert damier.Pattern(text).advance(100) == example["SYNTHESIS"]
    glider = example["GLIDER"]
    with pytest.raises(ValueError, match="not gliders"):
        example["product_of"](glider | damier.Pattern("2o$2o!").shift(9, 9))
    with pytest.raises(damier.Error, match="would have met"):
        example["product_of"](glider.shift(6, 6) | glider.shift(6, 6).turn(2))


def test_the_catalyst_search_finds_the_eater(capsys):
    runpy.run_path(str(EXAMPLES / "catalyst_search.py"), run_name="__main__")
    others, text = capsys.readouterr().out.split("eater: 2\n")
    assert others == "block: 0\nbeehive: 0\nboat: 0\nloaf: 0\n"
    start = damier.Pattern(text)
    assert sorted(part.apgcode for part in start.objects()) == ["xq4_153", "xs7_178c"]
    assert damier.analyze(start).apgcode == "xs7_178c"


def test_a_metafied_glider_moves(capsys):
    runpy.run_path(str(EXAMPLES / "metaglider.py"), run_name="__main__")
    assert capsys.readouterr().out.splitlines() == [
        f"generation {4 * step}: a glider at {(step, step)}" for step in range(3)]


def test_the_bots_play(capsys):
    runpy.run_path(str(EXAMPLES / "boum_bot.py"), run_name="__main__")
    assert re.fullmatch(r"roomiest won \d+ of 10\nsolver won 10 of 10\n", capsys.readouterr().out)


@pytest.mark.parametrize("name", ["python.md", "building.md"])
def test_the_manual_prints_what_it_shows(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (DOCS / name).read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(page, {}, name, None, 0)
    for failed, tried in (doctest.DocTestRunner().run(examples), doctest.testmod(damier)):
        assert failed == 0 < tried


def test_the_checker_takes_a_class_that_draws_with_the_real_pygame():
    classroom = DOCS.parent / "classroom"
    notebook = {"__name__": "notebook"}
    exec((classroom / "cells/answer/life.py").read_text().replace(
        'self.screen.fill("black",', 'pygame.draw.rect(self.screen, "black",'), notebook)
    checker = runpy.run_path(str(classroom / "damier_check.py"))
    assert checker["verifier"](notebook["Jeu"]) and notebook["pygame"] is pygame
