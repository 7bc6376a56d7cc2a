"""Keeps the finished jobs of a run and their merged result, so that the run can be resumed.

The file is one JSON object. `format` is "bogglekit checkpoint", and `version` is 1. `question` and
`seed` are all that the answer depends on, with the word list as a hash. `done` has the finished
jobs: all those `below` a number, and a few `others`. `result` is their results, merged, and
`sha256` is the checksum of the JSON of the other keys. The lock is on a hidden file beside it.
"""

import hashlib
import json
import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeVar

from bogglekit import data
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath, Source
from bogglekit.geometry import describe
from bogglekit.lexicon import DEFAULT, Lexicon, LexiconLike, as_lexicon
from bogglekit.rules import Rules
from bogglekit.support import limits
from bogglekit.support.limits import check_version
from bogglekit.support.messages import describe_os_error
from bogglekit.support.rng import seed_or_new
from bogglekit.support.writing import atomic_write
from bogglekit.tray import Tray

Question = dict[str, Callable[[], Any] | Any]
_Result = TypeVar("_Result")

FORMAT = "bogglekit checkpoint"
VERSION = 1


def describe_question(command: str, lexicon: Lexicon, rules: Rules, tray: Tray) -> Question:
    """Return all that the answer depends on, which a checkpoint must match to be resumed.

    The names of the list, rules and dice are left out. The list's hash is a function, so that it is
    computed only if there is a file.
    """
    return {
        "command": command,
        "word list": lambda: _hash_of(lexicon),
        "language": lexicon.language.code,
        "rules": [
            *(rules.min_length, rules.points, rules.per_extra_letter, rules.q, rules.diagonals),
            *rules.letter_points,
        ],
        "size": describe(tray.shape),
        "dice": [tray.pooled, *tray.faces],
    }


class SavedList(NamedTuple):
    name: str
    language: str | None


def saved_list(
    path: FilePath, edit: Callable[[Lexicon], Lexicon] = lambda lexicon: lexicon
) -> SavedList | None:
    """Return the bundled list that a checkpoint was made with, once edited, if there is one."""
    if (saved := CheckpointFile(path).read()) is None:
        return None
    wanted, language = saved["question"].get("word list"), saved["question"].get("language")
    for name in dict.fromkeys([DEFAULT, *data.names("words")]):
        is_possible = language is not None or name not in data.LIST_LANGUAGES
        if is_possible and _hash_of(edit(Lexicon.load(name, language))) == wanted:
            return SavedList(name, language)
    return None


def lexicon_to_resume(lexicon: LexiconLike, path: FilePath | None) -> Lexicon:
    """Return the lexicon that is given, or else the checkpoint's bundled list, or the default."""
    if lexicon is None and path is not None and (saved := saved_list(path)):
        return Lexicon.load(*saved)
    return as_lexicon(lexicon)


def _hash_of(lexicon: Lexicon) -> str:
    return sha256("\n".join(lexicon))


class JobSet:
    """A set of job numbers: all those below `below`, and some `others`.

    It stays small, because jobs finish nearly in order.
    """

    def __init__(self, below: int = 0, others: Iterable[int] = ()) -> None:
        self.below = below
        self.others = set(others)

    def with_job(self, job: int) -> "JobSet":
        """Return a new set that also has this job."""
        done = JobSet(self.below, {*self.others, job})
        while done.below in done.others:
            done.others.remove(done.below)
            done.below += 1
        return done

    def __contains__(self, job: int) -> bool:
        return job < self.below or job in self.others

    def __len__(self) -> int:
        return self.below + len(self.others)


class CheckpointFile:
    """A JSON object with a version and a checksum. It is read again only if it has changed."""

    def __init__(self, path: FilePath) -> None:
        self._path = os.fsdecode(path)
        self._source = Source.file(path)
        self.name = self._source.name
        self._contents: dict[str, Any] | None = None
        self._stamp: tuple[int, ...] | None = None  # of the file that had those contents

    def read(self) -> dict[str, Any] | None:
        """Return the contents, or None if the file is missing or empty.

        Raise `BoggleError` if it is damaged, or is not a checkpoint.
        """
        if (stamp := self._current_stamp()) != self._stamp:
            data = b"" if stamp is None else self._source.read(limits.LIST_BYTES, "a checkpoint")
            self._contents, self._stamp = _parse(data, self.name) if data else None, stamp
        return self._contents

    def write(self, contents: dict[str, Any]) -> None:
        """Replace the file, whole or not at all."""
        body = {"format": FORMAT, "version": VERSION, **contents}
        with atomic_write(self._path) as file:
            file.write(json.dumps(body | {"sha256": sha256(json.dumps(body))}).encode() + b"\n")
        self._contents, self._stamp = body, self._current_stamp()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs from the file until the block ends, or raise if one is using it.

        The lock is the operating system's, which frees it when a process dies.
        """
        from filelock import FileLock, Timeout

        folder, name = os.path.split(os.path.realpath(self._path))
        lock = FileLock(os.path.join(folder, f".{name}.lock"))
        try:
            os.stat(folder)  # filelock would make a missing one
            lock.acquire(timeout=0)
        except Timeout:
            raise BoggleError(f"{self.name} is in use by another run") from None
        except OSError as error:
            cause = describe_os_error(error, self._path, "written")
            raise BoggleError(f"{self.name} {cause}") from None
        try:
            yield
        finally:
            with suppress(OSError):  # filelock starts again if it has locked a removed file
                os.remove(lock.lock_file)
            lock.release()

    def _current_stamp(self) -> tuple[int, ...] | None:
        """Return numbers that change whenever the file does, or None if there is no file."""
        try:
            status = os.stat(self._path)
        except (OSError, ValueError):  # the second is for a path with a null
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Checkpoint:
    """The finished jobs of a run, which are read from a file and saved to it.

    With no path, it only keeps count of the jobs. With no seed, it takes the file's, or else a new
    one. `earlier` has the values that an earlier release gave to some keys of the question. A file
    that has those keeps them, and `is_earlier` is then true.
    """

    def __init__(
        self,
        path: FilePath | None,
        question: Question,
        seed: int | None,
        *,
        earlier: Question | None = None,
    ) -> None:
        self.done = JobSet()
        self.result: Any = None
        self.is_earlier = False
        self._file = None if path is None else CheckpointFile(path)
        self._question = {} if path is None else _as_saved(question)
        self._next_save = 0.0
        if self._file is not None and (saved := self._file.read()):
            if earlier and (values := _as_saved(earlier)).items() <= saved["question"].items():
                self._question |= values
                self.is_earlier = True
            seed = saved["seed"] if seed is None else seed
            self._check_match(self._file, seed)
        self.seed = seed_or_new(seed)

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Take the file's finished jobs, and keep other runs from it until the block ends."""
        if self._file is None:
            yield
            return
        with self._file.locked():
            self._check_match(self._file, self.seed)  # another run may have written it meanwhile
            if saved := self._file.read():
                self.done, self.result = JobSet(**saved["done"]), saved["result"]
            yield

    def check_job_count(self, jobs: int | None) -> None:
        """Raise `BoggleError` if the file has jobs beyond the number that are asked for."""
        min_jobs = max(self.done.others, default=self.done.below - 1) + 1
        if self._file is not None and jobs is not None and min_jobs > jobs:
            raise BoggleError(
                f"{self._file.name} is of a longer search: ask for {min_jobs:,} runs or more"
            )

    def is_save_due(self) -> bool:
        return self._file is not None and time.monotonic() >= self._next_save

    def save(self, to_json: Callable[[_Result], Any], result: _Result) -> None:
        """Write the finished jobs and their result, unless something else has replaced the file."""
        if self._file is None:
            return
        start = time.monotonic()
        self._check_match(self._file, self.seed)
        self._file.write(
            {
                "question": self._question,
                "seed": self.seed,
                "done": {"below": self.done.below, "others": sorted(self.done.others)},
                "result": to_json(result),
            }
        )
        now = time.monotonic()
        # Wait 30 times as long as the save took, so that saving is a small part of the run.
        self._next_save = now + max(0.5, 30 * (now - start))

    def _check_match(self, file: CheckpointFile, seed: int) -> None:
        """Raise `BoggleError` if the file is damaged, or was made for another question or seed."""
        if (saved := file.read()) is None:
            return
        for key, value in self._question.items():
            if (saved_value := saved["question"].get(key)) != value:
                is_readable = isinstance(saved_value, int | str) and key != "word list"
                detail = f", which was {saved_value}" if is_readable else ""
                raise BoggleError(
                    f"{file.name} was made for another question: it differs in its {key}{detail}"
                )
        if seed != saved["seed"]:
            raise BoggleError(f"{file.name} was made for the seed {saved['seed']}, not {seed}")


def _as_saved(question: Question) -> dict[str, Any]:
    """Return the question as a file would give it back: with functions called, and no tuples."""
    values = {key: value() if callable(value) else value for key, value in question.items()}
    return dict(json.loads(json.dumps(values)))


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()


def _parse(data: bytes, name: str) -> dict[str, Any]:
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError):
        saved = None
    if not (isinstance(saved, dict) and saved.get("format") == FORMAT):
        if FORMAT.encode() in data[:100]:
            raise BoggleError(f"{name} is a damaged checkpoint")
        raise BoggleError(f"{name} is damaged, or is not a checkpoint")
    check_version(name, saved.get("version"), VERSION)
    if saved.pop("sha256", None) != sha256(json.dumps(saved)):
        raise BoggleError(f"{name} is a damaged checkpoint: it does not match its checksum")
    return saved
