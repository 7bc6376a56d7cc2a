"""Expands a Hunspell dictionary into words: each stem with the affixes that it may take.

spylls reads the files. Compounds are left out, because there are infinitely many.
"""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from bogglekit import extras
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.support import limits
from bogglekit.support.messages import printable

_SAMPLE_STEMS = 500


class _Form(NamedTuple):
    text: str
    affixes: tuple[Any, ...]  # spylls's Prefix and Suffix values


def expand(dic: Source, aff: Source) -> str:
    """Return the words of a .dic file and its .aff file, one on each line."""
    extras.require("hunspell", f"expanding {dic.name} by {aff.name}")
    rules, stems = read_rules_and_stems(dic, aff)
    _check_size(stems, rules, dic.name)
    expanded = f"{dic.name}, once expanded,"
    words: dict[str, None] = {}
    forbidden: set[str] = set()
    for stem in stems:
        if rules.FORBIDDENWORD in stem.flags:
            forbidden.update(word_forms(stem.stem, stem.flags, rules))
        elif rules.ONLYINCOMPOUND not in stem.flags:
            words.update(dict.fromkeys(word_forms(stem.stem, stem.flags, rules)))
            limits.check_words(len(words), expanded)
    text = "\n".join(word for word in words if word not in forbidden)
    for old, new in rules.OCONV.pairs if rules.OCONV else ():
        if new.isalpha():
            # Each conversion works on what the others made, so a few can outgrow any memory.
            if len(text) + text.count(old) * (len(new) - len(old)) > limits.LIST_BYTES:
                raise limits.too_large(expanded, limits.LIST_BYTES, "a word list")
            text = text.replace(old, new)
    return text


def read_rules_and_stems(dic: Source, aff: Source) -> tuple[Any, Sequence[Any]]:
    """Return the affix rules and the stems."""
    from spylls.hunspell import readers

    class BytesReader(readers.FileReader):  # type: ignore[misc]
        """Takes a file's bytes for its path, so that we check and unpack it as any other."""

        def _open(self, data: bytes, encoding: str) -> io.TextIOWrapper:
            return io.TextIOWrapper(io.BytesIO(data), encoding, "surrogateescape")

    dic_data, aff_data = (each.read(limits.LIST_BYTES, "a word list") for each in (dic, aff))
    try:
        rules, context = readers.read_aff(BytesReader(aff_data))
        file = BytesReader(dic_data, encoding=context.encoding)
        return rules, readers.read_dic(file, aff=rules, context=context).words
    except Exception as error:  # spylls has no error of its own, and bad files raise any kind
        cause = printable(f"{type(error).__name__}: {error}")
        raise BoggleError(f"{dic.name} and {aff.name} are not valid Hunspell ({cause})") from None


def _check_size(stems: Sequence[Any], rules: Any, name: str) -> None:
    """Raise `BoggleError` if a sample of the stems shows that they make far too many words."""
    step = len(stems) // _SAMPLE_STEMS + 1
    estimate = 0
    for stem in stems[::step]:
        estimate += step * len(set(word_forms(stem.stem, stem.flags, rules)))
        if estimate > 1.5 * limits.LIST_WORDS:
            raise BoggleError(
                f"the affixes of {name} make more than the limit of "
                f"{limits.LIST_WORDS // 10**6} million words: use a plain list for its language"
            )


def word_forms(stem: str, flags: set[str], rules: Any) -> Iterator[str]:
    """Return the words made from a stem with up to two suffixes and a prefix.

    An affix may carry flags that allow another affix.
    """
    bare = _Form(stem, ())
    one_suffix = list(_suffixed(bare, flags, rules))
    two_suffixes = [
        form for first in one_suffix for form in _suffixed(first, first.affixes[0].flags, rules)
    ]
    forms = [bare, *one_suffix, *two_suffixes]
    for form in forms.copy():
        allowed = flags.union(*(suffix.flags for suffix in form.affixes))
        forms += _prefixed(form, _affixes(rules.PFX, allowed))
    for prefix in _affixes(rules.PFX, flags):
        for form in _suffixed(bare, prefix.flags, rules):
            forms += _prefixed(form, [prefix])
    return (form.text for form in forms if _is_complete_word(form, flags, rules))


def _affixes(table: dict[str, list[Any]], flags: Iterable[str]) -> list[Any]:
    return [affix for flag in sorted(flags) for affix in table.get(flag, ())]


def _suffixed(form: _Form, flags: Iterable[str], rules: Any) -> Iterator[_Form]:
    for suffix in _affixes(rules.SFX, flags):
        kept = form.text.removesuffix(suffix.strip)
        fits = form.text.endswith(suffix.strip) and suffix.cond_regexp.search(form.text)
        if fits and (kept or rules.FULLSTRIP):
            yield _Form(kept + suffix.add, (*form.affixes, suffix))


def _prefixed(form: _Form, prefixes: Iterable[Any]) -> Iterator[_Form]:
    for prefix in prefixes:
        affixes = (*form.affixes, prefix)
        if form.affixes and not all(affix.crossproduct for affix in affixes):
            continue
        if form.text.startswith(prefix.strip) and prefix.cond_regexp.search(form.text):
            yield _Form(prefix.add + form.text.removeprefix(prefix.strip), affixes)


def _is_complete_word(form: _Form, stem_flags: set[str], rules: Any) -> bool:
    """Return whether the form is a word by itself, needing no further affix or compound."""
    if not form.affixes:
        return rules.NEEDAFFIX not in stem_flags
    return (
        not all(rules.NEEDAFFIX in affix.flags for affix in form.affixes)
        and not any(rules.ONLYINCOMPOUND in affix.flags for affix in form.affixes)
        and sum(rules.CIRCUMFIX in affix.flags for affix in form.affixes) != 1
    )
