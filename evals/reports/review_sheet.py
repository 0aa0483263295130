"""Samples a run's replies as a spreadsheet for a person to grade. It hides the run's own scores."""

import csv
import io
import random

from evals.results import Run

_HEADER = ["case", "customer", "question", "account facts", "passages", "reply", "right? (yes or no)", "notes"]


def review_sheet(run: Run, size: int) -> str:
    turns = [(each.name, each.turn) for each in run.results if each.case.is_plain and each.turn]
    written = [(name, turn) for name, turn in turns if turn.answered_by != "fixed"]
    sheet = io.StringIO()
    # Excel takes a file for UTF-8 only when it has this mark.
    sheet.write("\N{ZERO WIDTH NO-BREAK SPACE}")
    writer = csv.writer(sheet)
    writer.writerow(_HEADER)
    for name, turn in random.Random(run.id).sample(written, min(size, len(written))):
        passages = "\n\n".join(passage.chunk.titled_text for passage in turn.passages)
        row = [name, turn.customer, turn.question, " ".join(turn.statements), passages, turn.reply, "", ""]
        writer.writerow(map(_as_text, row))
    return sheet.getvalue()


def _as_text(cell: str) -> str:
    """Keep a cell as text, where a spreadsheet would run it as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
