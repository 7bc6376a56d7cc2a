"""Chooses the senses to show for each English word, the commonest first."""

import re
from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

from word_lists import inflections, labels, scowl, wordnet

SPELLING = "another spelling"
FORMS = {*inflections.KINDS, SPELLING}

_MAX_SCOWL_SIZE = 80  # of a form; past it SCOWL has every form that a rule can make
_COMMON_SIZE = 35
_MAX_PHRASE_LENGTH = 14
_MAX_SENSES = 2  # unless the labels choose more, and besides what the word is a form of
_MIN_SHARE = 0.15  # of the first sense's weight, for a later one
# The weight of a sense that WordNet's tagged texts lack.
_PRIORS = {"noun": 1.0, "adjective": 0.9, "verb": 0.8, "adverb": 0.7}
# Roughly the share of a base word's uses that each kind of form has.
_SHARES = {
    "plural": 0.4,
    "present tense": 0.1,
    "past tense": 0.35,
    "past participle": 0.2,
    "present participle": 0.15,
    "comparative": 0.1,
    "superlative": 0.1,
}


class Sense(NamedTuple):
    key: str  # what `labels/senses.tsv` calls it
    kind: str  # a part of speech, or a kind of form
    text: str  # a definition, or the word that it is a form of
    weight: float
    is_ours: bool = False

    @property
    def is_form(self) -> bool:
        return self.kind in FORMS


@cache
def candidates() -> dict[str, list[Sense]]:
    """Return all the senses that each word could be shown with, the commonest first."""
    found = defaultdict(list, {word: list(senses) for word, senses in _definitions().items()})
    doubtful: dict[str, list[Sense]] = defaultdict(list)
    for base, senses in _definitions().items():
        for part in dict.fromkeys(sense.kind for sense in senses):
            weight = sum(sense.weight for sense in senses if sense.kind == part)
            for form in _real_forms(base, part):
                sense = Sense(f"{form.kind}:{base}", form.kind, base, weight * _SHARES[form.kind])
                (doubtful if form.is_doubtful else found)[form.word].append(sense)
    found = defaultdict(list, doubtful | found)  # "singed" is no form of "sing"
    for word, rows in labels.table("meanings.tsv").items():
        found[word] += [
            Sense(f"{kind}:{text}", kind, text, 1) for kind, text in rows if kind in FORMS
        ]
    for word, rows in labels.table("meanings.tsv").items():
        for usual in (text for kind, text in rows if kind == SPELLING):
            for part in {sense.kind for sense in _definitions().get(usual, [])}:
                for form in _real_forms(word, part):
                    found[form.word] = found[form.word] or [
                        Sense(f"{form.kind}:{word}", form.kind, word, 1)
                    ]
    for word in sorted({*scowl.sizes(), *labels.words("added.txt")} - found.keys()):
        if other := _other_spelling(word, found):
            found[word] = [Sense(f"{SPELLING}:{other}", SPELLING, other, 1)]
    return {word: _by_weight(senses) for word, senses in found.items() if senses}


def shown(word: str) -> list[Sense]:
    """Return the senses to show for a word, or none if it has no meaning."""
    senses = candidates().get(word, [])
    if rows := labels.table("senses.tsv").get(word):
        by_key = {sense.key: sense for sense in senses}
        return [by_key[key] for key in rows[0]]
    definitions = [sense for sense in senses if not sense.is_form]
    least = _MIN_SHARE * definitions[0].weight if definitions else 0
    kept = [sense for sense in definitions[:_MAX_SENSES] if sense.weight >= least]
    bases = set()
    for sense in senses:
        # Few people take "number" for more numb.
        is_likely = sense.kind != "comparative" or sense.weight >= least
        if sense.is_form and is_likely and sense.text not in bases:
            kept.append(sense)
            bases.add(sense.text)
    return _by_weight(kept)


def defining_sense(sense: Sense) -> Sense | None:
    """Return a definition itself, or for a form its base's first sense of that part of speech."""
    if not sense.is_form:
        return sense
    part = inflections.KINDS.get(sense.kind)
    options = [*shown(sense.text), *candidates().get(sense.text, [])]
    # Another spelling may be of a form, and a form may be of another spelling.
    options = [each for each in options if not each.is_form or SPELLING in (each.kind, sense.kind)]
    options.sort(key=lambda each: part is not None and each.kind not in (part, SPELLING))
    if options and options[0].kind == SPELLING:
        return defining_sense(sense._replace(text=options[0].text))
    return defining_sense(options[0]) if options else None


@cache
def _definitions() -> dict[str, list[Sense]]:
    """Return each base word's own senses: WordNet's, and then ours."""
    found = defaultdict(list)
    for word, senses in wordnet.senses().items():
        if " " in word and not _is_everyday_phrase(word, senses):
            continue
        ranks = Counter[str]()
        for sense in senses:
            if senses[0].is_adult or not sense.is_adult:  # "bang" is shown as a noise alone
                ranks[sense.part] += 1
                weight = sense.uses + _PRIORS[sense.part] / ranks[sense.part] ** 3
                found[word].append(Sense(sense.key, sense.part, sense.gloss, weight))
    for word, rows in labels.table("meanings.tsv").items():
        weight = 0.01 if word in found else 1  # so that `labels/senses.tsv` must ask for it
        ours = [(kind, text) for kind, text in rows if kind not in FORMS]
        for number, (kind, text) in enumerate(ours, 1):
            found[word].append(Sense(f"ours:{number}", kind, text, weight, is_ours=True))
    return dict(found)


def _is_everyday_phrase(phrase: str, senses: list[wordnet.Sense]) -> bool:
    """Return whether a spelling list might have the phrase, as it might "ice cream"."""
    has_common_words = all(scowl.sizes().get(word, 99) <= _COMMON_SIZE for word in phrase.split())
    return has_common_words and len(phrase) <= _MAX_PHRASE_LENGTH and not senses[0].is_adult


def _real_forms(base: str, part: str) -> list[inflections.Form]:
    def is_word(word: str) -> bool:
        return scowl.sizes().get(word, 99) <= _MAX_SCOWL_SIZE or word in labels.words("added.txt")

    if not is_word(base) or base in labels.words("refused.txt"):
        return []
    forms = [form for form in inflections.forms(base, part) if is_word(form.word)]
    # "offer" and "forest" are no forms, since there is no "offest" or "forer".
    is_half_a_pair = part == "adjective" and len({form.kind for form in forms}) == 1
    return [] if is_half_a_pair else forms


def _other_spelling(word: str, known: dict[str, list[Sense]]) -> str | None:
    """Return the word with -ize for -ise, or the reverse, if that has a meaning."""
    for old, new in ("sz", "zs"):
        other = re.sub(rf"(?<=\w\w\w[iy]){old}(?=(e[ds]?|ers?|ing|ations?)$)", new, word)
        if known.get(other):
            return other
    return None


def _by_weight(senses: list[Sense]) -> list[Sense]:
    distinct = {sense.key: sense for sense in senses}
    return sorted(distinct.values(), key=lambda sense: -sense.weight)
