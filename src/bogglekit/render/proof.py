"""Proofs and their estimates, as JSON and for people. Only a complete one is called proved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from bogglekit.engine.tray import ANY
from bogglekit.render.analysis import scored_line
from bogglekit.render.solver import Document, scored_document
from bogglekit.render.terminal import Report
from bogglekit.support.messages import counted, printable
from bogglekit.support.shapes import describe

if TYPE_CHECKING:
    from bogglekit.analysis.proof.claims import Claim
    from bogglekit.analysis.proof.estimates import Estimate
    from bogglekit.analysis.proof.proving import Proof


def proof_document(proof: Proof, dictionary: str) -> Document:
    boards = [scored_document(*each) for each in proof.boards]
    progress = {"complete": proof.complete, "jobs_done": proof.jobs_done, "jobs": proof.jobs}
    return progress | _claim_document(proof.claim, dictionary) | {"boards": boards}


def estimate_document(estimate: Estimate, dictionary: str) -> Document:
    names = "core_hours", "error_hours", "samples", "cut_short", "seed", "jobs"
    figures = {name: getattr(estimate, name) for name in names}
    return {"complete": False, **figures, **_claim_document(estimate.claim, dictionary)}


def _claim_document(claim: Claim, dictionary: str) -> Document:
    return {
        "size": describe(claim.size),
        "at_least": claim.at_least,
        "objective": claim.objective,
        "rules": claim.rules.name,
        "rule_settings": claim.rules.settings(),
        "dictionary": dictionary,
        "dictionary_words": len(claim.lexicon),
        "dictionary_sha256": claim.lexicon.sha256,
        "language": claim.lexicon.language.code,
        "dice": claim.dice,
        "tiles": claim.tiles,
    }


def report_proof(proof: Proof, dictionary: str) -> Report:
    yield from map(scored_line, proof.boards)
    if proof.boards:
        yield Text()
    count, aim = len(proof.boards), _aim(proof.claim)
    if proof.complete:
        subject = f"exactly {counted(count, 'board')}" if count else "no board"
        alike = ", counting rotations and reflections as one" * bool(count)
        yield Text.assemble(
            ("Proved", "bold green"), f": {subject} {'have' if count > 1 else 'has'} {aim}{alike}."
        )
    else:
        done = f"{proof.jobs_done:,} of {counted(proof.jobs, 'job')}"
        found = f"{counted(count, 'board')} with {aim} so far, and there may be others"
        yield Text.assemble(
            ("Incomplete", "bold red"), f": stopped after {done}. It found {found}."
        )
    yield from _terms(proof.claim, dictionary)


def report_estimate(estimate: Estimate, dictionary: str) -> Report:
    if estimate.core_hours + estimate.error_hours < 1 / 60 and not estimate.cut_short:
        task = f" of one core to find every board with {_aim(estimate.claim)}."
        yield Text.assemble(("Under a minute", "bold"), task)
    else:
        yield from _cost(estimate)
    yield from _terms(estimate.claim, dictionary)


def _cost(estimate: Estimate) -> Report:
    hours, error = (
        f"{x:,.0f}" if x >= 100 else f"{x:.2g}" for x in (estimate.core_hours, estimate.error_hours)
    )
    minutes = f" ({60 * estimate.core_hours:.2g} minutes)" * (estimate.core_hours < 1)
    yield Text.assemble(
        (f"About {hours} ± {error} core-hours{minutes}", "bold"),
        f" to find every board with {_aim(estimate.claim)}.",
    )
    sample = f"{estimate.samples:,} samples (seed {estimate.seed})"
    jobs = counted(estimate.jobs, "job")
    yield Text(f"The bar is two standard errors, from {sample} of the {jobs}.")
    if estimate.cut_short:
        yield Text(
            f"The time limit cut {estimate.cut_short} of them short, so the figure is too low."
        )
    yield Text(
        "A few jobs take far longer than most, so more --samples often raise the figure.", "dim"
    )


def _aim(claim: Claim) -> str:
    return f"{counted(claim.at_least, 'word' if claim.objective == 'words' else 'point')} or more"


def _terms(claim: Claim, dictionary: str) -> Report:
    rules, language = claim.rules, claim.lexicon.language
    dice = "in any cells" if claim.dice == ANY else f"as the {claim.dice} dice can show them"
    for label, text in (
        ("Size", describe(claim.size)),
        (
            "Rules",
            f"{rules.name}, with words of {counted(rules.min_length, 'letter')} or more"
            + ", and no diagonals" * (not rules.diagonals),
        ),
        (
            "List",
            f"{dictionary}, {counted(len(claim.lexicon), 'word')}"
            + f", in {language.name}" * bool(language.code),
        ),
        ("SHA-256", claim.lexicon.sha256),
        ("Tiles", f"{' '.join(claim.tiles)}, {dice}"),
    ):
        yield Text.assemble((f"  {label:9}", "dim"), printable(text))
