"""Reads word lists in JSON."""

import json

from bogglekit.errors import BoggleError
from bogglekit.support import limits
from bogglekit.support.messages import quoted

_LIST_KEYS = ("words", "wordlist", "word_list", "dictionary", "data")


def json_words(text: str, name: str, warnings: list[str]) -> list[str]:
    """Return the words of a JSON array or object. Anything guessed is added to `warnings`."""
    if text.count(",") >= 2 * limits.LIST_WORDS:
        limits.check_words(text.count(","), name)
    try:
        value = json.loads(text)
    except RecursionError:
        raise BoggleError(f"{name} is JSON that is nested too deeply to be a word list") from None
    except json.JSONDecodeError as error:
        raise BoggleError(f"{name} is not valid JSON: {error.msg} at line {error.lineno}") from None
    except ValueError:
        raise BoggleError(f"{name} is JSON with a number that is too long to read") from None
    if isinstance(value, dict):
        value = _entries_of_object(value, warnings)
    return [_word_of_item(item, number, name) for number, item in enumerate(value, 1)]


def _entries_of_object(table: dict[str, object], warnings: list[str]) -> list[object]:
    """Return the object's keys, or the lists that it wraps, as in `{"words": [...]}`."""
    lists = {key: value for key, value in table.items() if isinstance(value, list | dict)}
    if len(lists) == 1 and (key := next(iter(lists))).lower() in _LIST_KEYS:
        warnings.append(f"took the words under {quoted(key)}")
        return list(lists[key])
    if table and len(lists) == len(table) and all(len(key) == 1 or key.isdigit() for key in table):
        warnings.append("took the words under each key")
        return [word for group in lists.values() for word in group]
    return list(table)


def _word_of_item(item: object, number: int, name: str) -> str:
    """Return the word in an item, which is a string or a record that holds one."""
    if isinstance(item, dict):
        item = item.get("word", list(item.values()))
    if isinstance(item, list):
        item = next((field for field in item if isinstance(field, str)), None)
    if not isinstance(item, str):
        raise BoggleError(f"{name} is JSON, but item {number:,} of it is not a word")
    return item.replace("\n", " ")
