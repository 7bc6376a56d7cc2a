"""Chooses the words of the `family` list."""

from word_lists import labels, meanings, offensive, scowl

_MAX_SCOWL_SIZE = 60  # which SCOWL advises for a spelling checker; rarer words must be labelled


def words() -> set[str]:
    """Return SCOWL's usual words and the added ones, but for any refused or without a meaning."""
    kinds = offensive.words_by_kind("en")
    refused = labels.words("refused.txt") | kinds["slurs"] | kinds["obscenities"]
    usual = {word for word, size in scowl.sizes().items() if size <= _MAX_SCOWL_SIZE}
    wanted = (usual | labels.words("added.txt")) - refused

    def is_explained(word: str) -> bool:
        senses = meanings.shown(word)
        is_of_a_word = any(not sense.is_form or sense.text not in refused for sense in senses)
        return is_of_a_word and any(map(meanings.defining_sense, senses))

    return {word for word in wanted if is_explained(word)}
