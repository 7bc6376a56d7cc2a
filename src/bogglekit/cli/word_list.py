"""Loads the word list that -d names, as --add, --exclude and --no-names change it."""

import argparse
import os
import re
from collections.abc import Callable
from functools import partial

from bogglekit import data
from bogglekit.cli import flags
from bogglekit.cli.file_arguments import as_word_file, warn_if_also_a_file
from bogglekit.cli.input_warnings import warn_about_accents
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.formats.settings import bundled, locate
from bogglekit.formats.tiles import has_letter
from bogglekit.formats.word_lists import read_words
from bogglekit.language import Language
from bogglekit.lexicon import DEFAULT, FOR_PLAYERS, Lexicon
from bogglekit.support.messages import quoted
from bogglekit.support.notes import note


def load_lexicon(args: argparse.Namespace) -> Lexicon:
    source = locate("words", args.dictionary)
    loaded = Lexicon.load(source, args.language, encoding=args.encoding, no_names=args.no_names)
    warn_about_accents(loaded)
    if not is_chosen(args) and loaded.language.code not in (None, "en"):
        _warn_that_it_is_english(loaded.language)
    return editor(args)(loaded)


def editor(args: argparse.Namespace) -> Callable[[Lexicon], Lexicon]:
    """Return a function that applies --add and then --exclude to a list. It reads their files."""
    return partial(_edited, _words_of(args, "add"), _words_of(args, "exclude"))


def _edited(added: list[str], excluded: list[str], lexicon: Lexicon) -> Lexicon:
    lexicon = lexicon.plus(added) if added else lexicon
    return lexicon.minus(excluded) if excluded else lexicon


def is_chosen(args: argparse.Namespace) -> bool:
    """Return whether a flag or the environment names the list."""
    return "dictionary" in args.given or "dictionary" in args.implied


def players_default(args: argparse.Namespace) -> Source | None:
    """Return the list that a person plays with in place of the default one, if there is one."""
    is_english = Language.of(args.language).code in (None, "en")
    return bundled("words", FOR_PLAYERS) if is_english and not is_chosen(args) else None


def name_of(args: argparse.Namespace) -> str:
    """Return the list's name as people are shown it, which for a file has no folder."""
    return os.path.basename(locate("words", args.dictionary).name)


def _warn_that_it_is_english(language: Language) -> None:
    names = [name for name, code in data.LIST_LANGUAGES.items() if code == language.code]
    advice = f"-d {names[0]} is the" if names else "-d FILE names a"
    note(f"the default list, {DEFAULT}, has English words; {advice} list of {language.name} ones")


def _words_of(args: argparse.Namespace, flag: str) -> list[str]:
    words = []
    for argument in getattr(args, flag) or ():
        if file := as_word_file(argument):
            words += read_words(file, flags.text_reader(args)).split()
            continue
        warn_if_also_a_file(argument)
        for word in filter(None, re.split(r"[\s,;]+", argument)):
            if not has_letter(word):
                raise BoggleError(f"--{flag} takes words or a file, and {quoted(word)} is neither")
            words.append(word)
    return words
