import pytest

from bogglekit import Claim, Estimate, Lexicon, Proof, Rules
from bogglekit.analysis.proof.reports import report_estimate, report_proof

CLAIM = Claim(9, "score", (2, 2), Lexicon(["east"]), Rules.load("course"), "any", tuple("aest"))


def first_line(report):
    return str(next(iter(report)))


@pytest.mark.parametrize(
    ("hours", "error", "expected"),
    [
        (1234.4, 99.7, "About 1,234 ± 100 core-hours to"),
        (2.345, 0.456, "About 2.3 ± 0.46 core-hours to"),
        (0.5, 0.00004, "About 0.5 ± 0.00004 core-hours (30 minutes) to"),
        (0.017, 0.01, "About 0.017 ± 0.01 core-hours (1 minute) to"),
    ],
)
def test_an_estimate_is_in_plain_figures(hours, error, expected):
    estimate = Estimate(hours, error, samples=40, cut_short=0, seed=1, jobs=64, claim=CLAIM)
    assert first_line(report_estimate(estimate, "list")).startswith(expected)


def test_a_stopped_proof_with_no_boards_does_not_rule_any_out():
    line = first_line(report_proof(Proof((), jobs_done=1, jobs=2, claim=CLAIM), "list"))
    assert line.endswith("no board with 9 points or more so far, but there may be some.")
