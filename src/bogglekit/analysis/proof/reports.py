"""The results of `prove` and `prove --estimate`, as JSON and for the terminal.

Only a complete proof is called proved.
"""

from decimal import Decimal

from rich.text import Text

from bogglekit.analysis.proof.class_search import Claim
from bogglekit.analysis.proof.estimates import Estimate
from bogglekit.analysis.proof.proving import Proof
from bogglekit.analysis.reports import scored_board_line
from bogglekit.documents import Document, scored_board_document
from bogglekit.drawing.terminal import Report
from bogglekit.geometry import describe
from bogglekit.support.messages import counted, printable
from bogglekit.tray import ANY


def proof_document(proof: Proof, dictionary: str) -> Document:
    boards = [scored_board_document(*each) for each in proof.boards]
    progress = {"complete": proof.complete, "jobs_done": proof.jobs_done, "jobs": proof.jobs}
    return progress | _claim_document(proof.claim, dictionary) | {"boards": boards}


def report_proof(proof: Proof, dictionary: str) -> Report:
    yield from map(scored_board_line, proof.boards)
    if proof.boards:
        yield Text()
    count, goal = len(proof.boards), _goal(proof.claim)
    if proof.complete:
        subject = f"exactly {counted(count, 'board')}" if count else "no board"
        symmetry = ", counting rotations and reflections as one" if count else ""
        yield Text.assemble(
            ("Proved", "bold green"),
            f": {subject} {'have' if count > 1 else 'has'} {goal}{symmetry}.",
        )
    else:
        done = f"{proof.jobs_done:,} of {counted(proof.jobs, 'job')}"
        if count:
            found = f"{counted(count, 'board')} with {goal} so far, and there may be others"
        else:
            found = f"no board with {goal} so far, but there may be some"
        yield Text.assemble(
            ("Incomplete", "bold red"), f": stopped after {done}. It found {found}."
        )
    yield from _report_claim(proof.claim, dictionary)


def estimate_document(estimate: Estimate, dictionary: str) -> Document:
    names = "core_hours", "error_hours", "samples", "cut_short", "seed", "jobs"
    figures = {name: getattr(estimate, name) for name in names}
    return {"complete": False, **figures, **_claim_document(estimate.claim, dictionary)}


def report_estimate(estimate: Estimate, dictionary: str) -> Report:
    if estimate.core_hours + estimate.error_hours < 1 / 60 and not estimate.cut_short:
        task = f" of one core to find every board with {_goal(estimate.claim)}."
        yield Text.assemble(("Under a minute", "bold"), task)
    else:
        yield from _report_cost(estimate)
    yield from _report_claim(estimate.claim, dictionary)


def _report_cost(estimate: Estimate) -> Report:
    hours, error = _rounded(estimate.core_hours), _rounded(estimate.error_hours)
    minutes = round(60 * estimate.core_hours)
    in_minutes = f" ({counted(minutes, 'minute')})" if 0 < minutes < 60 else ""
    yield Text.assemble(
        (f"About {hours} ± {error} core-hours{in_minutes}", "bold"),
        f" to find every board with {_goal(estimate.claim)}.",
    )
    sample = f"{estimate.samples:,} samples (seed {estimate.seed})"
    jobs = counted(estimate.jobs, "job")
    yield Text(f"The ± is two standard errors, from {sample} of the {jobs}.")
    if estimate.cut_short:
        yield Text(
            f"The time limit cut {estimate.cut_short} of them short, so the figure is too low."
        )
    yield Text(
        "A few jobs take far longer than most, so more --samples often raise the figure.", "dim"
    )


def _rounded(hours: float) -> str:
    """Return the hours to two significant figures or in whole hours, with no exponent."""
    return f"{hours:,.0f}" if hours >= 10 else format(Decimal(f"{hours:.2g}"), "f")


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


def _report_claim(claim: Claim, dictionary: str) -> Report:
    """Yield the size, rules, word list and tiles for which the result holds."""
    rules, language = claim.rules, claim.lexicon.language
    rules_text = f"{rules.name}, with words of {counted(rules.min_length, 'letter')} or more"
    if not rules.diagonals:
        rules_text += ", and no diagonals"
    list_text = f"{dictionary}, {counted(len(claim.lexicon), 'word')}"
    if language.code:
        list_text += f", in {language.name}"
    dice = "in any cells" if claim.dice == ANY else f"as the {claim.dice} dice can show them"
    for label, text in (
        ("Size", describe(claim.size)),
        ("Rules", rules_text),
        ("List", list_text),
        ("SHA-256", claim.lexicon.sha256),
        ("Tiles", f"{' '.join(claim.tiles)}, {dice}"),
    ):
        yield Text.assemble((f"  {label:9}", "dim"), printable(text))


def _goal(claim: Claim) -> str:
    """Return what a board must reach, such as "500 points or more"."""
    return f"{counted(claim.at_least, 'word' if claim.objective == 'words' else 'point')} or more"
