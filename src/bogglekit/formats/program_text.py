"""Takes the tiles out of a board that is written as a value in a program, in any language.

The tiles are the items of the innermost brackets. Several such lists are the rows.
"""

import re
from itertools import pairwise

from bogglekit.errors import BoggleError
from bogglekit.formats.board_checks import several_boards_error
from bogglekit.formats.whitespace import normalize
from bogglekit.support.messages import quoted
from bogglekit.support.notes import note
from bogglekit.tiles import HOLE, HOLES, has_letter

_STRING = r'"[^"\n]*"' + r"|'[^'\n]*'"
_BARE_TILE = r"[^\W\d_]++|[-*._#?]"
# The closing bracket is optional, so that no text is scanned twice.
_LIST_OF_STRINGS = rf"[\[({{]\s*+((?:(?:{_STRING})[\s,]*+)++)([\])}}]|\Z)?"
_LIST_OF_BARE_TILES = rf"[\[({{]\s*+((?:(?:{_BARE_TILE})[\s,]++)++(?:{_BARE_TILE})?)([\])}}])?"
_START_OF_LIST = r"""[\[({][^][(){}\s,"']*+[\s,"']"""  # and not of a tile such as [qu]
_NAMED_STRING = r"""\s*+[^\n="']{1,80}=\s*+("{3}|'{3}|["'`])([^"'`]*+)\1\s*+;?\s*+"""
_BOARD_KEYS = "board", "grid", "rows", "tiles", "letters"


def without_program_syntax(text: str, name: str) -> str:
    """Return the tiles of a value, and the lines round it that are not code. Leave other text."""
    if "=" in text and (named := re.fullmatch(_NAMED_STRING, text)):
        return named[2].replace("\\n", "\n")
    if not any(bracket in text for bracket in "[({") or not re.search(_START_OF_LIST, text):
        return text
    if re.match(r'\s*\{\s*"[^"]*"\s*:', text):
        text = normalize(_board_of_json_object(text, name), name)  # for what was escaped
    code = re.sub(rf"({_STRING})|(?:#|//).*|(\b(?:null|NULL|None|nil)\b)", _without_comment, text)
    if not (lists := _lists_of_strings(code, name)):
        code, lists = text, _lists_of_bare_tiles(text)
        if len(lists) > 1 and all(len(_items(each[1])) == 1 for each in lists):  # `[ R ][ B ]`
            return re.sub(r"[][(){}]", " ", text)
    if not lists:
        return text
    gaps = [re.sub(r"\[\d*]", "", code[a.end() : b.start()]) for a, b in pairwise(lists)]
    if more := sum(re.search(r"[\])}=]", gap) is not None for gap in gaps):
        raise several_boards_error(name, 1 + more)
    if len(lists) == 1:
        rows = [_flat_list(lists[0][1])]
    else:
        rows = [",".join(_items(each[1])) + "/" for each in lists]
    above, below = _lines_round(code, lists)
    return "\n".join([*above, *rows, *below])


def _without_comment(match: re.Match[str]) -> str:
    """Keep a string, drop a comment, and make an empty string of a null."""
    return match[1] or ('""' if match[2] else "")


def _lines_round(code: str, lists: list[re.Match[str]]) -> tuple[list[str], list[str]]:
    """Return the lines above the lists and those below, with the lines of code made blank."""
    above = code[: lists[0].start()].split("\n")[:-1]
    below = code[lists[-1].end() :].split("\n")[1:]
    return list(map(_unless_code, above)), list(map(_unless_code, below))


def _lists_of_strings(code: str, name: str) -> list[re.Match[str]]:
    lists = [match for match in re.finditer(_LIST_OF_STRINGS, code) if match[2] is not None]
    # One string in brackets, on one line of several, is part of a title.
    if not lists or (len(lists) == len(_items(lists[0][1])) == 1 and "\n" in code.strip()):
        return []
    ends = [0, *(at for each in lists for at in each.span()), len(code)]
    rest = "()".join(code[start:end] for start, end in zip(ends[::2], ends[1::2], strict=True))
    if stray := re.search(rf"[\[({{,]\s*+({_STRING})(?!\s*+:)", rest):
        item = quoted(stray[1][1:-1])
        raise BoggleError(f"{name} has {item} in a list with an item that is not a tile")
    return lists


def _lists_of_bare_tiles(code: str) -> list[re.Match[str]]:
    """Return lists such as `[r, b, o]`, unless they are remarks beside a board."""
    lists = [match for match in re.finditer(_LIST_OF_BARE_TILES, code) if match[2]]
    start = code.rfind("\n", 0, lists[0].start()) + 1 if len(lists) > 1 else 0  # below any title
    rest = re.sub(_LIST_OF_BARE_TILES, lambda match: "" if match[2] else "x", code[start:])
    return [] if has_letter(re.sub(r"(?m)^.*=|```.*", "", rest)) else lists


def _items(inside: str) -> list[str]:
    if inside[0] not in "\"'":
        return inside.replace(",", " ").split()
    return list(map(_unquoted, re.findall(_STRING, inside)))


def _unquoted(string: str) -> str:
    content = string[1:-1].strip()
    return HOLE if not content or content in HOLES else content


def _flat_list(inside: str) -> str:
    """Return the items of the only list, which are tiles or whole rows."""
    strings = [string[1:-1] for string in re.findall(_STRING, inside)]
    are_rows = len(strings) > 1 and len(set(map(len, strings))) == 1 and len(strings[0]) > 1
    are_spaced = all(re.fullmatch(r"\S+( \S+)+", each) for each in strings)
    if are_rows and not are_spaced and " " in "".join(strings):  # so each space stands for a cell
        return "/".join(strings).replace(" ", HOLE)

    def item(string: re.Match[str]) -> str:
        content = _unquoted(string[0]).replace("\\n", "\n")
        return f"\n{content}\n" if " " in content else f" {content} "

    return re.sub(_STRING, item, inside)


def _unless_code(line: str) -> str:
    """Return the line, or nothing if it only opens or closes the value."""
    line = line.strip()
    return "" if line.endswith(tuple("[({=")) or line.startswith(tuple("])}")) else line


def _board_of_json_object(text: str, name: str) -> str:
    """Return as JSON the value of an object's key such as `board`, or else the whole text."""
    import json

    try:
        table = json.loads(text)
    except (ValueError, RecursionError):
        return text
    for key, value in table.items():
        if key.lower() in _BOARD_KEYS and isinstance(value, str | list):
            if len(table) > 1:
                note(f"{name}: took only what is under {quoted(key)}")
            return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text
