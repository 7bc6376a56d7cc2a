"""Reads a word list that the user has opened, into the form in which the page keeps it."""

import os
import re
from typing import Annotated

from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source, is_dawg
from bogglekit.formats.text import TextReader
from bogglekit.formats.word_lists import affix_file, read_words
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.support.json_types import About, JsonObject
from bogglekit.support.messages import quoted
from bogglekit.support.notes import notes_to
from bogglekit.vocabulary.list_language import language_code_of
from bogglekit.web.options import ListOption, list_option


class OpenedFiles(JsonObject):
    paths: Annotated[list[str], About("One file, or a Hunspell .dic file and its .aff file")]
    language: str | None


class OwnList(JsonObject):
    name: str
    words: Annotated[str, About("One on each line, as the list spells them")]
    language: str | None
    found_language: Annotated[str | None, About("That of its meanings and offensive words")]
    word_count: int
    option: Annotated[ListOption, About("What the page offers before Python has started")]


class ReadList(JsonObject):
    own: OwnList
    notes: list[str]
    is_the_courses: Annotated[bool, About("Whether it is in the binary form that the course uses")]


def read_list(opened: OpenedFiles) -> ReadList:
    source, language = _list_among(opened["paths"]), Language.of(opened["language"])
    name = os.path.basename(source.path or "")
    notes: list[str] = []
    try:
        with notes_to(notes.append):
            words = read_words(source, TextReader(None, language.code_page))
    except BoggleError as error:
        raise BoggleError(_for_the_page(str(error), source)) from None
    if not (lexicon := Lexicon(words.split("\n"), language)):
        raise BoggleError(f"{source.name} has no words")
    with source.open(may_be_workbook=True) as file:
        is_the_courses = is_dawg(file.peek())
    own = OwnList(
        name=name,
        words=words,
        language=opened["language"],
        found_language=language_code_of(lexicon),
        word_count=len(lexicon),
        option=list_option(name, None, language_code_of(lexicon), language),
    )
    notes = [_for_the_page(each, source) for each in notes]
    return {"own": own, "notes": notes, "is_the_courses": is_the_courses}


def _list_among(paths: list[str]) -> Source:
    for source in (Source(path, quoted(os.path.basename(path))) for path in paths):
        if len(paths) == (2 if affix_file(source) else 1):
            return source
    raise BoggleError("choose one file, or a Hunspell .dic file together with its .aff file")


def _for_the_page(message: str, source: Source) -> str:
    """Return a message without the worker's folder, and without its advice about flags."""
    message = message.replace(os.path.dirname(source.path or "") + "/", "")
    return re.sub(r"(;|, or)[^;]* --[a-z][^;]*", "", message)
