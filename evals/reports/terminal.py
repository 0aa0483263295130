"""Shows runs, results and tables in the terminal."""

from collections.abc import Sequence
from textwrap import indent

from rich import box
from rich.table import Table as RichTable

from atlas.cli.display import console, safe, show_layers
from evals.reports.scorecard import tables, verdict
from evals.reports.table import Table
from evals.results import Result, Run

_MOST_FINDINGS = 15
_MOST_DETAILS = 5
_WIDTH_WHEN_PIPED = 150


def show_run(run: Run) -> None:
    for table in tables(run):
        show_table(table)
    for kind in ("incomplete", "regression"):
        findings = [finding for finding in run.findings if finding.kind == kind]
        for finding in findings[:_MOST_FINDINGS]:
            console.print(safe(f"{kind}: {finding.subject}", "bold red"), soft_wrap=True)
            console.print(safe(indent(_first(finding.details, _MOST_DETAILS), "    ")), soft_wrap=True)
        if len(findings) > _MOST_FINDINGS:
            console.print(f"... and {len(findings) - _MOST_FINDINGS} more, which --json and --markdown list.")
    console.print(safe(verdict(run), "bold red" if run.exit_code else "bold green"), soft_wrap=True)


def show_table(table: Table) -> None:
    drawn = RichTable(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for heading in table.header:
        drawn.add_column(safe(heading), overflow="fold")
    for row in table.rows:
        drawn.add_row(*map(safe, row), style="bold" if row[0] == "all" else "")
    if not console.is_terminal:
        console.width = max(console.width, _WIDTH_WHEN_PIPED)
    console.print(safe(table.title, "bold cyan"), drawn, sep="\n")
    console.print(safe(f"{table.note}\n" if table.note else "", "dim"))


def show_result(result: Result) -> None:
    console.print(safe(f'{result.name} ({result.slice}) {result.case.customer}: "{result.case.question}"\n', "bold"))
    for turn in filter(None, (result.turn, result.next_turn)):
        show_layers(turn)
        console.print(safe(f"reply ({turn.outcome}): {turn.reply}\n"))
    marks = (
        ("FAIL" if s.failed else "pass") if s.kind in ("check", "invariant") else f"{s.value:.2f}"
        for s in result.scores
    )
    rows = [[str(score.measure), mark] for score, mark in zip(result.scores, marks, strict=True)]
    show_table(Table("Grades", ["grade", "result"], rows))
    if result.error:
        console.print(safe(f"Could not be evaluated: {result.error}", "bold red"), soft_wrap=True)
    elif failure := result.first_failure:
        console.print(
            safe(f"First failing layer: {failure.layer}\n{result.describe(failure)}", "bold red"), soft_wrap=True
        )
    elif not result.scores:
        console.print(safe("Not measured.", "bold yellow"))
    else:
        console.print(safe("No layer failed.", "bold green"))


def _first(lines: Sequence[str], most: int) -> str:
    return "\n".join([*lines[:most], *([f"... and {len(lines) - most} more"] if len(lines) > most else [])])
