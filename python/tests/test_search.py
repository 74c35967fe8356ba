import pickle

import pytest

import damier
from damier import search


def test_a_parent_becomes_the_pattern():
    pulsar = damier.load_pattern("pulsar")
    answer = search.parent(pulsar)
    assert (answer.result, answer.garden_of_eden) == ("found", False)
    assert answer.found[0].pattern.advance(1) == pulsar


def test_a_text_picture_may_have_unknown_cells():
    (find,) = search.still("OO??\nO.??\n????\n????", fewest=True).found
    assert (find.apgcode, find.population) == ("xs5_253", 5)
    assert damier.Pattern(find.rle) == find.pattern
    assert search.oscillator(2, drawing="O?O").found[0].apgcode == "xp2_7"
    assert search.parent("O?", rule="B/S").garden_of_eden


def test_ships_are_found_by_width_and_in_a_box():
    assert search.ship(speed="c/3", width=12, symmetry="even").found[0].population == 44
    assert search.ship(speed="c/3", width=10, symmetry="even").result == "none"
    answer = search.ship("c/4", box=(4, 4), diagonal=True, count=5)
    assert ([find.apgcode for find in answer.found], answer.complete) == (["xq4_153"], True)
    assert pickle.loads(pickle.dumps(answer)) == answer


def test_a_stopped_search_goes_on_from_its_checkpoint(tmp_path):
    checkpoint = tmp_path / "search.txt"
    stopped = search.oscillator(3, (5, 5), seconds=0, checkpoint=checkpoint)
    assert (stopped.result, stopped.stopped_by) == ("stopped", "seconds")
    assert checkpoint.read_text().startswith("damier-search 1")
    assert search.oscillator(3, (5, 5), checkpoint=checkpoint).result == "none"


@pytest.mark.parametrize("arguments, words", [
    ({"speed": "2c", "width": 5}, "faster than light"),
    ({"speed": "c/2"}, "either a width"),
    ({"speed": "c/2", "box": (5, 0)}, "either a width"),
    ({"speed": "c/2", "width": 5, "rule": "B2/S/3"}, "two-state"),
])
def test_an_impossible_request_is_refused(arguments, words):
    with pytest.raises(damier.Error, match=words):
        search.ship(**arguments)
