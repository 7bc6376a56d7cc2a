"""The marks of one student, and of a class."""

from collections import Counter
from dataclasses import dataclass

from bogglekit.grading.assignments import Assignment
from bogglekit.grading.running import has_right_answer
from bogglekit.grading.slips import Cause
from bogglekit.grading.trials import Trial


@dataclass(frozen=True)
class StudentGrade:
    """One student's mark, and what went wrong. It is true if every case passed."""

    name: str
    assignment: Assignment
    trials: tuple[Trial, ...] = ()  # one for each of the assignment's cases, if it was built
    causes: tuple[Cause, ...] = ()
    failures: tuple[Trial, ...] = ()  # the smallest of each different kind that is not hidden
    build_output: str = ""  # if it did not build
    id: str | None = None  # the course system's
    reviews: tuple[str, ...] = ()  # each reason why a person should look at the work
    warnings: tuple[str, ...] = ()  # the compiler's, about the student's own lines
    has_mark: bool = True  # if not, the fault is ours, and `causes` has it
    quoted_line: int | None = None  # the index of the line of `build_output` that its cause quotes

    @property
    def review(self) -> str | None:
        """Why a person should look at the work, if one should."""
        return "; ".join(self.reviews) or None

    @property
    def case_marks(self) -> list[float]:
        """The mark for each of the assignment's cases.

        The right words in a wrong format earn a share. To give no word where there is none shows
        nothing, so that earns it only beside some words that are right.
        """
        cases, trials, right = self.assignment.cases, self.trials, self.assignment.task.right
        has_found_words = any(has_right_answer(t) and right(t.case) for t in trials)

        def share(trial: Trial) -> float:
            if trial.outcome == "passed":
                return 1
            is_right = has_right_answer(trial)
            return self.assignment.format_credit if is_right and has_found_words else 0

        shares = list(map(share, trials)) or [0] * len(cases)
        return [round(each.weight * part, 6) for each, part in zip(cases, shares, strict=True)]

    @property
    def mark(self) -> float | None:
        """The total, or None if the work could not be graded here."""
        return round(sum(self.case_marks), 6) if self.has_mark else None

    @property
    def out_of(self) -> float:
        return self.assignment.out_of

    @property
    def passed(self) -> bool:
        return bool(self.trials) and all(trial.outcome == "passed" for trial in self.trials)

    def __bool__(self) -> bool:
        return self.passed


@dataclass(frozen=True)
class ClassGrade:
    """The grades of a class, in the order of the students' names."""

    students: tuple[StudentGrade, ...]
    system: str | None = None  # that the download is from, such as Canvas

    @property
    def commonest_slips(self) -> list[tuple[str, int]]:
        """Each kind of cause, with the number of students who have it and were graded."""
        graded = (each for each in self.students if each.has_mark)
        return Counter(cause.kind for each in graded for cause in each.causes).most_common()
