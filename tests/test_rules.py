import pickle

import pytest

from bogglekit import BoggleError, Rules, data


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("course", [0, 0, 1, 2, 3, 4, 5, 6, 7]),
        ("classic", [0, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("big", [0, 0, 1, 2, 3, 5, 11, 11, 11]),
        ("super-big", [0, 0, 1, 2, 3, 5, 11, 18, 20]),
        ("word-hunt", [0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
    ],
)
def test_points_for_two_to_ten_letters(name, points):
    assert [Rules.load(name).points_for(length) for length in range(2, 11)] == points


def test_the_defaults_are_the_course_rules():
    assert Rules(name="course") == Rules.load("course")


def test_a_word_shorter_than_the_table_scores_as_its_first_length():
    assert Rules.load("classic").replace(min_length=2).points_for(2) == 1


def test_rules_are_a_frozen_value():
    rules = Rules.load("classic")
    assert eval(repr(rules)) == pickle.loads(pickle.dumps(rules)) == rules
    with pytest.raises(AttributeError, match="replace"):
        rules.min_length = 1


def test_house_rules_come_from_a_file(write):
    path = write("house.toml", 'min_length = 2\nq = "qu"\ndiagonals = false\npoints = { 2 = 5 }')
    assert Rules.load(path) == Rules(
        name="house", min_length=2, q="qu", diagonals=False, points={2: 5}
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("shortest = 3", 'unknown key "shortest"'),
        ("min_length = 0", "min_length .* not 0"),
        ("min_length = true", "min_length .* not True"),
        ("per_extra_letter = -1", "per_extra_letter .* not -1"),
        (f"points = {{ {'9' * 5000} = 1 }}", "a length in points"),
        pytest.param("min_length = 0x" + "f" * 5000, "a number is too long", id="long number"),
        pytest.param("name" + ".a" * 3000 + " = 1", "nested too deeply", id="deep key"),
        ('q = "k"', "q must be"),
        ("diagonals = 1", "diagonals must be"),
        ("points = [1, 2]", "points must be a table"),
        ("points = { three = 1 }", "a length in points"),
        ("points = { 3 = -1 }", "points for length 3"),
        ("letter_points = 3", "letter_points must be a table"),
        ("letter_points = { a1 = 3 }", "must be letters, not 'a1'"),
        ("letter_points = { a = -3 }", 'letter_points for "a"'),
        ("letter_points = { ab = 1, A = 2 }", 'gives "a" two values'),
        ("version = 2", "version 2"),
        ("min_length =", "not valid TOML"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_key_or_value_is_named(write, text, cause):
    with pytest.raises(BoggleError, match=f"house.toml.*{cause}"):
        Rules.load(write("house.toml", text))


@pytest.mark.parametrize("name", data.names("rules"))
def test_bundled_rules_are_those_of_their_file(name):
    assert Rules.load(name) == Rules.load(data.path("rules", name))
