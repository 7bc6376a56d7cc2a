import pytest
from path_checks import assert_paths_spell_their_words

from bench.hostile_cases import cases
from bogglekit import Lexicon, score_board, solve

CASES = cases()


@pytest.mark.parametrize("name", CASES)
def test_hostile_boards_get_the_right_answer(native, name):
    case = CASES[name]
    lexicon = Lexicon(case.words)
    solution = solve(case.rows, lexicon)
    assert list(solution.words) == sorted(case.present)
    assert score_board(case.rows, lexicon, threads=2) == sum(len(word) - 3 for word in case.present)
    assert_paths_spell_their_words(solution, case.rows)
