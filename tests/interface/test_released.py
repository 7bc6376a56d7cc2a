"""A program written against one release keeps working in the next."""

from collections import defaultdict

import pytest
from interface import facts

from bogglekit.cli import flags
from bogglekit.cli.registry import COMMANDS, parser_for


@pytest.mark.parametrize("part", facts.PARTS)
def test_all_that_was_released_still_holds_and_all_that_is_new_is_pinned(part):
    pytest.importorskip(
        {"json": "bogglekit.engine._core", "routes": "fastapi"}.get(part, "bogglekit")
    )
    now, released = set(facts.PARTS[part]()), facts.released(part)
    assert sorted(released - now) == [], "these were released, and must stay"
    new = [fact for fact in now - released if not fact[0].startswith("built-in")]
    assert sorted(new) == [], "if these are meant to last, run tests/interface/facts.py"


def test_a_json_key_holds_the_same_kind_of_value_in_every_command():
    kinds = defaultdict(set)
    for place, fact in facts.released("json"):
        if "rule_settings" not in place:  # those are the keys of a rules file
            key, kind = fact.split(":")
            kinds[key].add(kind)
    assert {key: each for key, each in kinds.items() if len(each) > 1} == {}


def test_a_flag_that_two_commands_have_is_defined_once():
    users = defaultdict(list)
    for command in COMMANDS:
        for argument in parser_for(command).arguments:
            for flag in argument.option_strings[-1:]:
                users[flag].append(command)
    repeated = {flag for flag, commands in users.items() if len(commands) > 1}
    assert repeated - flags.SHARED.keys() == {"--help", "-n"}  # whose default is each command's own
