import hashlib
import pickle
from collections.abc import Set

import pytest

from bogglekit import BoggleError, Lexicon, data


def test_it_is_a_set_without_regard_to_case():
    lexicon = Lexicon(["root", "Boot", "BOOT", " riot\n", ""])
    assert isinstance(lexicon, Set)
    assert list(lexicon) == ["boot", "riot", "root"]
    assert "bOOt" in lexicon
    assert all(other not in lexicon for other in ("boo", "", 7))
    assert lexicon == {"boot", "riot", "root"}
    assert lexicon - {"BOOT"} == lexicon ^ {"Boot"} == {"riot", "root"}
    assert hash(lexicon) == hash(frozenset(lexicon))


def test_ceiling_is_the_first_word_at_or_after():
    lexicon = Lexicon(["boot", "root"])
    assert [lexicon.ceiling(p) for p in ("", "BOOT", "boots", "s")] == [
        "boot",
        "boot",
        "root",
        None,
    ]
    assert [lexicon.contains_prefix(p) for p in ("RO", "root", "ra", "roots")] == [1, 1, 0, 0]


def test_a_language_folds_words_and_keeps_their_spellings():
    lexicon = pickle.loads(pickle.dumps(Lexicon(["côté", "Cote", "œuf", "eau"], "fr")))
    assert list(lexicon) == ["cote", "eau", "oeuf"]
    assert [lexicon.spellings(word) for word in lexicon] == [("cote", "côté"), ("eau",), ("œuf",)]
    assert "CÔTE" in lexicon
    assert "île" in lexicon | {"ile"}


def test_a_small_lexicon_reads_back_from_its_repr():
    assert eval(repr(Lexicon(["Maß"], "de"))).spellings("mass") == ("maß",)


def test_the_bundled_lists_nest():
    common, english, huge = map(Lexicon.load, ("common", "english", "huge"))
    assert [round(len(words), -3) for words in (common, english, huge)] == [39000, 112000, 243000]
    assert set(common) < set(english) < set(huge)
    assert set(huge.lines) == set("abcdefghijklmnopqrstuvwxyz\n")


def test_a_bundled_name_wins_over_a_file(write):
    write("common", "boot\n")
    assert len(Lexicon.load("common")) > len(Lexicon.load("./common")) == 1


def test_bad_words_and_languages_are_named():
    with pytest.raises(BoggleError, match="line break"):
        Lexicon(["a\nb"])
    with pytest.raises(BoggleError, match="10,000 letters"):
        Lexicon(["cat", "a" * 10_001])
    with pytest.raises(BoggleError, match=r'"xx" is not a language: .* fr,'):
        Lexicon([], "xx")
    with pytest.raises(TypeError, match="not bytes"):
        Lexicon([b"boot"])


def test_one_word_or_several_can_be_added():
    assert list(Lexicon(["boot"]).plus("Root").plus(["cat"])) == ["boot", "cat", "root"]


def test_its_hash_is_that_of_its_sorted_lines():
    assert Lexicon(["Root", "boot", "root"]).sha256 == hashlib.sha256(b"boot\nroot\n").hexdigest()


def test_a_word_that_folding_makes_too_long_is_refused():
    with pytest.raises(BoggleError, match="10,000 letters"):
        Lexicon(["ß" * 5001], "de")


@pytest.mark.parametrize("name", data.names("words"))
def test_a_bundled_list_is_what_its_file_gives_to_the_reader_of_any_list(name):
    read = Lexicon.load(data.path("words", name), data.LIST_LANGUAGES.get(name))
    bundled = Lexicon.load(name)
    is_same = bundled.lines == read.lines and bundled.__getstate__() == read.__getstate__()
    assert is_same
