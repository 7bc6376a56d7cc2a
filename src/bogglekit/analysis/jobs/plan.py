"""The interface between the runner and the work that it runs."""

from typing import Any, NamedTuple, Protocol, TypeVar

from bogglekit.errors import TimeLimitError
from bogglekit.support.deadline import Deadline

Result = TypeVar("Result")


class Plan(Protocol[Result]):
    """Work that splits into numbered jobs, whose results can be merged and saved.

    It holds all that a worker needs. It is pickled, and sent to a cluster once.
    """

    def run_job(self, job: int, deadline: Deadline) -> Result:
        """Return the result of one job.

        Past the deadline, raise `TimeLimitError`, or `UnfinishedError` with a partial result.
        """

    def empty_result(self) -> Result: ...
    def merge(self, first: Result, second: Result) -> Result: ...
    def to_json(self, result: Result) -> Any: ...
    def from_json(self, saved: Any) -> Result: ...


class UnfinishedError(Exception):
    """Raised by a job that ran out of time, with its partial result as the argument.

    That result counts in the answer, but is not saved in the checkpoint.
    """


class Outcome(NamedTuple):
    """How one job ended."""

    job: int
    result: Any  # None if the job ran out of time with no partial result
    finished: bool


def attempt_job(plan: Plan[Any], job: int, deadline: Deadline) -> Outcome:
    """Run one job and return its outcome. Running out of time is an outcome, not an error."""
    try:
        return Outcome(job, plan.run_job(job, deadline), True)
    except UnfinishedError as unfinished:
        return Outcome(job, unfinished.args[0], False)
    except TimeLimitError:
        return Outcome(job, None, False)
