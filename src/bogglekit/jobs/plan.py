"""What the runner needs to know of some work, and how one job of it ends."""

from typing import Any, NamedTuple, Protocol, TypeVar

from bogglekit.errors import TimeLimitError
from bogglekit.support.deadline import Deadline

Result = TypeVar("Result")


class Plan(Protocol[Result]):
    """All that a worker needs. It is pickled, and sent to a cluster once."""

    def work(self, job: int, deadline: Deadline) -> Result:
        """Past the deadline it raises `TimeLimitError`, or `UnfinishedError` with what it has."""

    def nothing(self) -> Result: ...
    def merge(self, first: Result, second: Result) -> Result: ...
    def to_json(self, result: Result) -> Any: ...
    def from_json(self, saved: Any) -> Result: ...


class UnfinishedError(Exception):
    """Its argument is the result so far, which counts in the answer but is not saved."""


class Outcome(NamedTuple):
    job: int
    result: Any  # None if it has nothing to show
    finished: bool


def do_job(plan: Plan[Any], job: int, deadline: Deadline) -> Outcome:
    try:
        return Outcome(job, plan.work(job, deadline), True)
    except UnfinishedError as unfinished:
        return Outcome(job, unfinished.args[0], False)
    except TimeLimitError:
        return Outcome(job, None, False)
