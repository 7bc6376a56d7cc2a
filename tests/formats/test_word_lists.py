import gzip
import re
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given, strategies as st

from bogglekit import BoggleError, Lexicon, solve
from bogglekit.support import limits

THREE = ["boot", "riot", "root"]


@pytest.mark.parametrize(
    "text",
    [
        "boot\nriot\nroot",
        '```json\n["boot", "riot", "root"]\n```',
        "  boot \n\n\triot\t\nroot\n\x1a",
        "bo\u00adot\nriot\u200b\nroot\u00a0\n",
        '"boot"\n"riot"\n"root"\n',
        "boot,\nriot,\nroot;;\n;;\n",
        '["boot", "riot", "root"]',
        '[{"rank": 1, "word": "boot"}, {"word": "riot"}, ["root", 3]]',
        '{"boot": ["a shoe"], "riot": ["a brawl"], "root": []}',
    ],
)
def test_an_unambiguous_list_is_read_without_a_note(write, notes, text):
    assert list(Lexicon.load(write("words.txt", text))) == THREE
    assert notes == []


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("boot riot root\n", "one line"),
        ('"boot", "riot", "root"', "one line"),
        ("# cat\nboot # a shoe\n  #dog\nriot\nroot", "2 comments.*1 comment after"),
        ('// cat\n["boot", "riot", "root"]', "1 comment"),
        ("boot,n/a\nriot,4\nroot,3\nroot,2", "column 1 as the words$"),
        ("; cat\nboot\nriot\nroot", "1 comment"),
        ("boot:12\nriot:3\nroot:1", "column 1"),
        ("cat nap,5\nboot,3\ndog days,4\nfox hole,2\nriot,2\nroot,1", "3 lines"),
        ("English,French\nboot,botte\nriot,émeute\nroot,racine", "header"),
        ("sep=;\npos;word\nnoun;boot\nverb;riot\nverb;root", "column 2.*header"),
        ("WORDS = ['boot', \"riot\",\n 'root']", "in quotes"),
        ("boot, riot,\nroot, boot,\nroot", "every word"),
        ("3\nboot\nriot\nroot", 'count "3"'),
        ("boot*\nriot$\nroot\n", "mark beside 2 words"),
        ("boot!\n*riot\nroot^~\n", "mark beside 3 words"),
        ("boot†\nriot\nroot°\n", "mark beside 2 words"),
        ("boot\n\triot, root\n", "under 1 headword"),
        ("boot -> [root]\n    riot -> [boot],\n    root, boot\n", "under 1 headword"),
        ("boot\n    a shoe, of a kind\nriot\nroot", '1 line .*"a shoe'),
        ("boot\n  riot root\n", "under 1 headword"),
        ("boot\n\triot\troot\nroot\n\tboot; riot\n", "under 2 headwords"),
        ("boot\n  tall shoe\nriot\n  a brawl\nroot\nboot\nriot", '2 lines .*"tall shoe"'),
        ("  boot\n  ice cream\n  riot\n  root", '"ice cream"'),
        ("BOOT bóot\nRIOT\nROOT", 'first word of 1 line .*"BOOT bóot"'),
        ("boot\nriot\triöt\nroot", "first word of 1 line"),
        ("boot\nriot (ri-ot)\nroot", "first word of 1 line"),
        ("BOOT\nRIOT,ríot,riót\nROOT", "first word of 1 line"),
        ("BOOT\nRIOT a brawl\nROOT", "first word of 1 line"),
        ("BOOT\nICE CREAM\nRIOT\nROOT", '"ICE CREAM"'),
        ("SOWPODS word list\nBOOT\nRIOT\nROOT", "skipped 1 line"),
        ("boot\nbye bye\nriot\nDNA test\nroot", "skipped 2 lines"),
        ("boot 5\nobit page 4\nriot 3\nroot 1", '"obit page"'),
        ("root 912\nice cream 12\nboot 5\nriot 4\nnew york city 3", "2 lines"),
        ("1 root\n2 boot n\n3 riot", "column 2 as the words$"),
        ("1. boot\n2. obit page\n3. riot\n4. root", '"obit page"'),
        ("boot\nice cream\nriot\nroot\n-----\n", r'2 lines .*"ice cream"'),
        ("boot\t5\nriot\t4\nice cream\t9\nroot\t3", r'column 1.*"ice cream"'),
        ("1. boot\n2. riot\n3. root", "column 2"),
        ("boot: a shoe\nriot: a brawl, of a kind\nroot: to dig", "column 1"),
        ("rank;Mot;n\n1;boot;0,5\n2;riot;0,4\n3;root;0,1", "column 2.*header"),
        ('word,definition\nboot,"a shoe, tall"\nriot,a brawl\nroot,dig', "header"),
        ("Top words of the year\nword count\nboot 5\nriot 4\nroot 3\nroot 1", "2 lines of header"),
        ("Cat lovers' glossary\n\nboot a shoe\nriot a brawl\nroot to dig", "header"),
        ("boot 5\nriot\nroot 3\n", "column 1"),
        ('{"version": 2, "words": ["boot", "riot", "root"]}', '"words"'),
        ('{"b": ["boot"], "r": ["riot", "root"]}', "each key"),
        ("boot/SM\nriot/S\nroot/M\tpo:noun", "Hunspell flags"),
    ],
)
def test_skipped_lines_and_guesses_give_one_note(write, notes, text, note):
    assert list(Lexicon.load(write("words.txt", text))) == THREE
    assert len(notes) == 1
    assert re.search(note, notes[0])


@pytest.mark.parametrize(
    "text", ["word,9\nboot,5\nriot,1", "word a unit of speech\nboot a shoe\nriot a din"]
)
def test_the_word_word_is_not_a_header(write, text):
    assert list(Lexicon.load(write("words.txt", text))) == ["boot", "riot", "word"]


@pytest.mark.parametrize("line", ["coeur cœur", "muede müde", "strasse Straße", "cant can't"])
def test_a_word_may_be_followed_by_its_spelling(write, notes, line):
    lexicon = Lexicon.load(write("words.txt", f"boot\n{line}\nriot\n"))
    assert set(lexicon) == {"boot", line.split()[0], "riot"}


def test_a_list_of_words_with_digits_gives_a_note(write, notes):
    Lexicon.load(write("words.txt", "1.boot\n2.riot\n"))
    assert notes == ['words.txt: most words have digits or signs, such as "1.boot"']


def test_punctuation_inside_a_word_stays(write):
    words = ["'tis", "and/or", "don't", "x-ray", *THREE]
    assert set(Lexicon.load(write("words.txt", "\n".join(words)))) == set(words)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('["boot",\n"riot"', "not valid JSON.*line 2"),
        ("[1, 2]", "item 1 of it is not a word"),
        ("[" * 100_000, "nested too deeply"),
        ("boot\n" + "a" * 10_001, "10,000 letters"),
    ],
    ids=lambda value: value[:20],
)
def test_the_error_for_a_bad_list_names_the_cause(write, text, cause):
    with pytest.raises(BoggleError, match=cause):
        Lexicon.load(write("words.txt", text))


@pytest.mark.parametrize("gap", ["\n", "\n\n", " "])
def test_the_limit_on_words_is_exact(write, monkeypatch, gap):
    monkeypatch.setattr(limits, "LIST_WORDS", 1000)
    monkeypatch.setattr(limits, "MEGABYTE", 64)
    assert len(Lexicon.load(write("words.txt", f"boot{gap}" * 1000))) == 1
    with pytest.raises(BoggleError, match="more than the limit"):
        Lexicon.load(write("words.txt", f"boot{gap}" * 1001))


@given(
    words=st.lists(st.text("abéñœ'", min_size=1, max_size=6).map("a{}".format), max_size=8),
    line_end=st.sampled_from(["\n", "\r\n", "\r", " \n\n", ",\n"]),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    pack=st.sampled_from([bytes, gzip.compress]),
)
def test_line_ends_case_encoding_and_gzip_change_nothing(
    write, words, line_end, case, encoding, pack
):
    data = pack(line_end.join(map(case, words)).encode(encoding))
    assert set(Lexicon.load(write("words.txt", data))) == set(words)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "language", "min_words", "board", "spelling"),
    [
        ("dict/american-english", None, 100_000, "bo/to", "boot"),
        ("dict/french", "fr", 300_000, "fe/te", "fête"),
        ("dict/ngerman", "de", 340_000, "gro/*ss", "groß"),
        ("dict/spanish", "es", 80_000, "ni/oñ", "niño"),
        ("dict/italian", "it", 110_000, "cit/*at", "città"),
        ("dict/swedish", "sv", 110_000, "bå/ta/r*", "båtar"),
        ("dict/catalan", "ca", 400_000, "pal/*il", "pal·li"),
        ("dict/portuguese", "pt", 350_000, "ac/oa", "ação"),
        ("dict/dutch", "nl", 390_000, "w[ij]/n*", "wijn"),
        ("hunspell/en_US.dic", None, 150_000, "unl/kco/ed*", "unlocked"),
    ],
)
def test_debians_lists_load_whole(path, language, min_words, board, spelling):
    if not (path := Path("/usr/share", path)).exists():
        pytest.skip(f"needs Debian's {path}")
    lexicon = Lexicon.load(path, language)
    assert len(lexicon) > min_words
    assert spelling in solve(board, lexicon).spellings(spelling)


@pytest.mark.parametrize(("name", "count"), [("words.dic", ""), ("words.txt", "3\n")])
def test_one_hunspell_flag_is_dropped_given_a_dic_suffix_or_a_count(write, name, count):
    assert list(Lexicon.load(write(name, count + "boot/S\nriot\nroot\n"))) == THREE


def test_half_the_lines_with_several_fields_do_not_make_a_table(write):
    text = "boot\nice cream\nriot\nhot dog\nroot\nfox hole"
    assert list(Lexicon.load(write("words.txt", text))) == THREE


def test_three_lines_in_five_with_several_fields_make_a_table(write):
    text = "boot 1\nriot\nroot 2\nboot\nroot 3"
    assert list(Lexicon.load(write("words.txt", text))) == THREE


def test_an_empty_number_does_not_make_a_header(write):
    assert list(Lexicon.load(write("words.txt", "boot,,x\nriot,4,x\nroot,3,x\nroot,2,x"))) == THREE


def test_the_word_column_is_found_in_a_table_long_enough_to_be_sampled(write):
    words = [
        f"{a}{b}{c}word"
        for a in "abcdefghijklmnopqrst"
        for b in ascii_lowercase
        for c in ascii_lowercase
    ]
    text = "".join(f"{number}\t{word}\tx\n" for number, word in enumerate(words))
    assert list(Lexicon.load(write("words.txt", text))) == words


def test_the_start_of_a_long_list_does_not_speak_for_all_of_it(write, notes):
    numbers = [f"{number}-jarig" for number in range(200)]
    words = [f"{a}{b}{c}" for a in ascii_lowercase for b in ascii_lowercase for c in "aeiou"]
    lexicon = Lexicon.load(write("words.txt", "\n".join(["06", *numbers, *words, "km/u"])))
    assert set(lexicon) == {*numbers, *words, "km/u"}
    assert notes == ['words.txt: skipped 1 line of other than one word ("06")']


@pytest.mark.parametrize(
    ("language", "encoding", "word", "board"),
    [
        ("ru", "cp1251", "ёлка", "ел/ак"),
        ("pl", "cp1250", "żółć", "ŻÓ/ĆŁ"),
        ("pt", "cp1252", "ação", "ac/oa"),
        ("sv", "cp1252", "idéå", "id/åe"),
        ("ca", "utf-8", "ceŀla", "ce/[l·l]a"),
    ],
)
def test_a_language_gives_its_code_page_and_its_folding(write, language, encoding, word, board):
    lexicon = Lexicon.load(write("words.txt", word, encoding), language)
    assert list(solve(board, lexicon).all_spellings()) == [(word,)]


@pytest.mark.parametrize(
    ("language", "word", "other"),
    [("ru", "мой", "мои"), ("pl", "łoś", "los"), ("sv", "här", "har"), ("ca", "caça", "caca")],
)
def test_a_language_keeps_its_own_letters_apart(language, word, other):
    assert other not in Lexicon([word], language)


def test_a_heading_or_markup_is_not_made_a_word(write):
    lexicon = Lexicon.load(write("words.txt", "Nouns:\n<pad>\n== Verbs ==\nboot\nriot\nroot\nrot"))
    assert not {"nouns", "pad", "verbs"} & set(lexicon)


def test_the_example_of_a_word_with_signs_has_one(write, notes):
    Lexicon.load(write("words.txt", '""\n' * 1100 + "boot\n" + "b00t\n" * 5000))
    assert notes == ['words.txt: most words have digits or signs, such as "b00t"']
