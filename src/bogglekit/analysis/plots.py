"""Plots the scores of a survey, with matplotlib."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, BinaryIO

from bogglekit import extras
from bogglekit.analysis.reports import dice_phrase
from bogglekit.errors import BoggleError
from bogglekit.rules import Rules
from bogglekit.support.messages import counted, printable

if TYPE_CHECKING:
    from bogglekit.analysis.surveys import Survey

# For each format. The date is left out, so that the same survey gives the same file.
_METADATA = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}


def plot_format(path: str) -> str:
    """Return "png", "svg" or "pdf". Raise BoggleError if the plot cannot be made.

    Call this before the survey, so that no work is wasted.
    """
    extras.require("plot", "a plot")
    file_format = os.path.splitext(path)[1][1:].lower()
    if file_format not in _METADATA:
        raise BoggleError(f"the plot {printable(path)} must end in .png, .svg or .pdf")
    return file_format


def plot_survey(survey: Survey, rules: Rules, file: BinaryIO, file_format: str) -> None:
    """Write a histogram of the scores, with their mean and median marked."""
    import matplotlib as mpl
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    bins = survey.scores.bins(80)
    width = bins[2][0] - bins[1][0] if len(bins) > 2 else max(1, bins[-1][0] - bins[0][0])
    starts = [bins[-1][0] - width * index for index in reversed(range(len(bins)))]
    settings = {"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "bogglekit"}
    with mpl.rc_context(settings):  # type: ignore[arg-type]
        figure = Figure(figsize=(7.5, 3.8), layout="constrained")
        axes = figure.subplots()
        shares = [count / survey.rolls for _, _, count in bins]
        axes.bar(starts, shares, 0.9 * width, align="edge", color="#2b8cbe")
        axes.axvline(survey.mean, color="#d9730d", label=f"mean {survey.mean:,.1f}")
        median = survey.scores.percentile(50)
        axes.axvline(median, color="#333333", linestyle="--", label=f"median {median:,}")
        rolls = f"{counted(survey.rolls, 'roll')} of {dice_phrase(survey.dice)}"
        axes.set_title(f"{rolls}, {printable(rules.name)} rules")
        axes.set_xlabel(f"Score (the last bar takes all up to {survey.best.score:,})")
        axes.set_ylabel("Share of rolls")
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False)
        figure.savefig(file, format=file_format, dpi=130, metadata=_METADATA[file_format])
