"""Loads the word list that -d names, as --add, --exclude and --no-names change it."""

import argparse
import os
import re
from collections.abc import Callable
from functools import partial

from bogglekit.cli import flags
from bogglekit.cli.file_arguments import as_word_file
from bogglekit.cli.input_warnings import warn_about_accents
from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source
from bogglekit.formats.settings import locate
from bogglekit.formats.word_lists import read_words
from bogglekit.lexicon import Lexicon, default_list
from bogglekit.support.messages import quoted
from bogglekit.tiles import has_letter


def load_lexicon(args: argparse.Namespace) -> Lexicon:
    """Return the list that -d names, or else the checkpoint's, or else the language's.

    A checkpoint's list and language are stored in `args`, as if they had been given.
    """
    edit = editor(args)
    if args.dictionary is None and getattr(args, "checkpoint", None) is not None:
        from bogglekit.analysis.jobs.checkpoint import saved_list

        if saved := saved_list(args.checkpoint, edit):
            args.dictionary, args.language = saved.name, args.language or saved.language
    loaded = Lexicon.load(
        args.dictionary, args.language, encoding=args.encoding, no_names=args.no_names
    )
    warn_about_accents(loaded)
    return edit(loaded)


def editor(args: argparse.Namespace) -> Callable[[Lexicon], Lexicon]:
    """Return a function that applies --add and then --exclude to a list. It reads their files."""
    return partial(_edited, _words_of(args, "add"), _words_of(args, "exclude"))


def _edited(added: list[str], excluded: list[str], lexicon: Lexicon) -> Lexicon:
    lexicon = lexicon.plus(added) if added else lexicon
    return lexicon.minus(excluded) if excluded else lexicon


def source_of(args: argparse.Namespace) -> Source:
    name = default_list(args.language) if args.dictionary is None else args.dictionary
    return locate("words", name)


def name_of(args: argparse.Namespace) -> str:
    """Return the list's name as people are shown it, which for a file has no folder."""
    return os.path.basename(source_of(args).name)


def _words_of(args: argparse.Namespace, flag: str) -> list[str]:
    words = []
    for argument in getattr(args, flag) or ():
        if file := as_word_file(argument):
            words += read_words(file, flags.text_reader(args)).split()
            continue
        for word in filter(None, re.split(r"[\s,;]+", argument)):
            if not has_letter(word):
                raise BoggleError(f"--{flag} takes words or a file, and {quoted(word)} is neither")
            words.append(word)
    return words
