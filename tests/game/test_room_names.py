import pytest

from bogglekit import BoggleError
from bogglekit.game.rooms.players import check_suitable, look_of


@pytest.mark.parametrize(
    "name",
    [
        *("fuck", "Big SHIT", "Mr.Wanker", "xXx_slut_xXx", "BigDick", "cunt69", "nigger"),
        *("f u c k", "f.u.c.k", "fuuuuck", "sh1t", "a$$", "b!tch", "blow job", "Ass Hole"),
        *("fu\u200bck", "fu\u3164ck", "ｆｕｃｋ", "fück", "𝐟𝐮𝐜𝐤", "fu\u0441k", "my\u2800ass"),
    ],
)
def test_an_obscene_name_is_refused_through_its_disguises_and_not_repeated(name):
    with pytest.raises(BoggleError, match=r"^that name is not one to show to everybody"):
        check_suitable(name, "en", family_safe=True)


@pytest.mark.parametrize(
    "name",
    [
        *("Cassie", "Hancock", "Scunthorpe", "Dickens", "Titus", "Analise", "Essex", "McCocker"),
        *("Nancy", "Mick", "Randy", "Fanny", "Li Dong", "Ms Cummings", "Lynch", "Dragon Slayer"),
        *("Ana L.", "Sam Bo", "Wan K", "Room 455", "Anna", "Анна", "李明", "Viola", "Con"),
    ],
)
def test_a_name_that_only_holds_or_resembles_such_a_word_is_fine(name):
    assert check_suitable(name, "en", family_safe=True) is None


@pytest.mark.parametrize(("name", "code"), [("Enculé", "fr"), ("coño", "es"), ("shit", "es")])
def test_the_rooms_language_counts_besides_english(name, code):
    with pytest.raises(BoggleError):
        check_suitable(name, code, family_safe=True)


def test_a_server_for_adults_refuses_only_slurs():
    check_suitable("Badass", "de", family_safe=False)
    with pytest.raises(BoggleError):
        check_suitable("wog", "de", family_safe=False)


@pytest.mark.parametrize(
    "other",
    ["Ann\u3164", "\u2800Ann", "A\u115fnn", "Ann\uffa0", "A\U000e0020nn", "An\u17b4n", "\u0410nn"],
)
def test_names_that_look_alike_have_one_look(other):
    assert look_of(other) == look_of("Ann") != look_of("Änn")
