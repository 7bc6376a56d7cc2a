"""What the bundled lists hold."""

import pytest

from bogglekit import BoggleError, Lexicon, define, family_safe, roll, solve


@pytest.fixture(scope="module")
def family():
    return Lexicon.load("family")


@pytest.mark.parametrize(
    ("name", "sha256"),
    [
        ("common", "c3761ba7c6808251"),
        ("english", "6b8e005d181e3fc0"),
        ("huge", "65cb26d426292a24"),
        ("family", "2525d6542b9bfb7e"),
        pytest.param("french", "79b6d8f40b98fa92", marks=pytest.mark.slow),
        pytest.param("spanish", "d1bbb70f983e0f70", marks=pytest.mark.slow),
    ],
)
def test_a_list_keeps_its_words_since_checkpoints_name_it_by_a_hash(name, sha256):
    assert Lexicon.load(name).sha256.startswith(sha256)


@pytest.mark.parametrize(
    "words",
    [
        "axe ax grey gray theatre theater colour color realise realize tyre kerb plough",
        "cafe naive fiance cliche jalapeno tahini sushi",
        "app apps tech blog emoji selfie podcast hashtag vape texted smartphone",
        "the his whom mice went",
        "spade cracker frog niece",  # innocent, whatever else they may mean
    ],
)
def test_family_has_everyday_words(family, words):
    assert [word for word in words.split() if word not in family] == []


@pytest.mark.parametrize(
    "words",
    [
        "ert sri mpg kph etc xiv cs",
        "paris john english monday",
        "informations intravenouses yessed anythings",
        "mong wog wogs spic chinks retards fuck shitty twats",
    ],
)
def test_family_has_no_abbreviation_name_invented_form_or_slur(family, words):
    assert [word for word in words.split() if word in family] == []


@pytest.mark.slow
def test_family_is_large_and_plain_and_every_harmless_word_has_a_clean_meaning(family):
    assert len(family) >= 70_000
    assert [w for w in family if not (w.isascii() and define(w, family_safe=False))] == []
    assert [w for w in family_safe(family) if define(w) != define(w, family_safe=False)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "code", "words", "others", "dice_size"),
    [
        ("french", "fr", "été cœur mangeaient chevaux", "l'été km etc anglo rouen", 4),
        ("spanish", "es", "niño canción hablábamos árboles", "nino etc srta madrid", 5),
    ],
)
def test_a_list_brings_its_language_and_dice(boggle, name, code, words, others, dice_size):
    lexicon = Lexicon.load(name)
    assert lexicon.language.code == code
    assert all(word in lexicon.spellings(word) for word in words.split())
    assert [word for word in others.split() if word in lexicon] == []
    board = roll(seed=1, language=code)
    assert board.shape == (dice_size, dice_size)
    assert boggle("score", board.line(), "-d", name).out == f"{solve(board, lexicon).score}\n"
    assert f'"dice": "{code}"' in boggle("survey", "-n", 1, "-d", name, "--json").out


@pytest.mark.parametrize("name", ["family", "french", "english"])
def test_a_built_in_name_wins_over_a_file_which_a_path_reaches(write, name):
    assert len(Lexicon.load(write(name, "côté\n"))) > 80_000
    lexicon = Lexicon.load(f"./{name}")
    assert (list(lexicon), lexicon.language.code) == (["côté"], None)


def test_a_language_alone_chooses_the_list():
    assert Lexicon.load().lines == Lexicon.load(language="en").lines == Lexicon.load("family").lines
    assert Lexicon.load(language="fr").lines == Lexicon.load("french").lines
    with pytest.raises(BoggleError, match="no list of Polish words"):
        Lexicon.load(language="pl")
