"""Words each English word's senses for the bundled file, and checks that they suit children."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from bogglekit.vocabulary.senses import Sense
from word_lists import inflections, labels, meanings, offensive, scowl

_MAX_SENSES = 3  # of a word that has some for children
_MAX_WORDS_FOR_CHILDREN = 14  # in a definition
_MAX_SCOWL_SIZE_FOR_CHILDREN = 35  # of each of those


def lines() -> Iterator[str]:
    """Yield a line for each word that has a meaning. None has a slur or an obscenity in it."""
    kinds = offensive.words_by_kind("en")
    strongest = kinds["slurs"] | kinds["obscenities"]
    for word in sorted({*meanings.candidates(), *labels.table("children.tsv")} - strongest):
        if senses := [each for each in _senses(word) if strongest.isdisjoint(_words_in(each))]:
            fields = (f"{'*' * s.is_model_written}{s.label}: {s.definition}" for s in senses)
            yield "\t".join([word, *fields])


def faults(family: Iterable[str]) -> Iterator[str]:
    """Yield a sentence for each sense that the labels must reword."""
    for word in sorted(set(family) - _offensive()):
        for sense in _senses(word):
            if found := _offensive().intersection(_words_in(sense)):
                yield f"{word} is harmless, and its meaning has {min(found)!r}: {sense}"
    for word, rows in labels.table("children.tsv").items():
        for _, text in rows:
            plain = re.findall(r"(?<![\w'])[a-z]{2,}", text)  # which leaves names out
            sizes = (scowl.sizes().get(each, 99) for each in plain)
            if len(text.split()) > _MAX_WORDS_FOR_CHILDREN or (
                max(sizes) > _MAX_SCOWL_SIZE_FOR_CHILDREN
            ):
                yield f"the meaning of {word} is too hard for a child: {text}"


def _senses(word: str) -> list[Sense]:
    """Return the word's senses. Those for children replace others of their part of speech."""
    chosen = meanings.shown(word)
    plain = [Sense(part, text, True) for part, text in labels.table("children.tsv").get(word, [])]
    parts = {sense.label for sense in plain}
    others = list(filter(None, (_worded(word, each) for each in chosen if each.kind not in parts)))
    if not plain:
        return others
    # "saw" is first of all a form of "see".
    first = others[:1] if chosen and chosen[0].kind in inflections.KINDS else []
    said = {sense.definition for sense in [*first, *plain]}
    return [*first, *plain, *(each for each in others if each.definition not in said)][:_MAX_SENSES]


def _worded(word: str, sense: meanings.Sense) -> Sense | None:
    """Return a sense as it is shown. A form has its base's definition."""
    if (defining := meanings.defining_sense(sense)) is None:
        return None
    label, own_texts = sense.kind, [text for _, text in _rewordings(defining.key)]
    if sense.is_form:
        is_base_unfit = sense.text in _offensive() and word not in _offensive()  # as for "cocked"
        label = sense.kind if is_base_unfit else f"{sense.kind} of {sense.text}"
        for_children = labels.table("children.tsv").get(sense.text, [])
        own_texts[:0] = (text for part, text in for_children if part == defining.kind)
    return Sense(label, (own_texts or [defining.text])[0], bool(own_texts) or defining.is_ours)


def _rewordings(key: str) -> list[list[str]]:
    return labels.table("rewordings.tsv").get(key, [])


def _words_in(sense: Sense) -> list[str]:
    return re.findall("[a-z]+", f"{sense.label} {sense.definition}".lower())


@cache
def _offensive() -> set[str]:
    return set().union(*offensive.words_by_kind("en").values())
