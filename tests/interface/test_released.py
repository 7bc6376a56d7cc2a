"""A program that follows the docs of one release keeps working in the next."""

from collections import Counter, defaultdict

import pytest
from interface import facts

from bogglekit.cli import flags
from bogglekit.cli.boggle import COMMANDS, parser_for


@pytest.mark.parametrize("part", facts.PARTS)
def test_every_name_that_the_docs_have_shown_is_pinned_and_still_there(part):
    pytest.importorskip(
        {"json": "bogglekit.engine._core", "routes": "fastapi"}.get(part, "bogglekit")
    )
    now, released = set(facts.PARTS[part]()), facts.released(part)
    assert sorted(released - now) == [], "these were released, and must stay"
    assert sorted(now - released) == [], "the docs show these, so run tests/interface/facts.py"


def test_a_json_key_holds_the_same_kind_of_value_in_every_command():
    pytest.importorskip("bogglekit.engine._core")
    kinds = defaultdict(set)
    for _, fact in facts.json_keys():
        key, kind = fact.split(":")
        kinds[key].add(kind)
    assert {key: each for key, each in kinds.items() if len(each) > 1} == {}


def test_a_flag_that_two_commands_have_is_defined_once():
    users = Counter(
        max(argument.option_strings, key=len).replace("--no-family", "--family")
        for command in COMMANDS
        for argument in parser_for(command).arguments
        if argument.option_strings
    )
    repeated = {flag for flag, count in users.items() if count > 1}
    assert repeated - flags.SHARED.keys() == {"--help", "-n"}  # whose default is each command's own
