"""Defines `atlas-eval import`, `promote`, `questions` and `sample`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from atlas.cli.common import DomainOption, JsonOption, open_components, open_domain, print_json
from atlas.errors import AtlasError
from evals.cli.common import Holdout, RunOption


def import_(
    file: Annotated[Path, typer.Argument(help="CSV, Excel or JSON, with a row for each case.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite an earlier import of this sheet.")] = False,
    domain: DomainOption = None,
) -> None:
    """Add cases from a spreadsheet. One bad row imports nothing."""
    from evals.datasets.importing import import_cases

    path, cases = import_cases(open_domain(domain), file, replace)
    typer.echo(f"Wrote {len(cases)} cases to {path}.")


def promote(
    turn: Annotated[
        str | None,
        typer.Argument(help="A turn's id, or a .json file from `atlas ask --json`. With none, it lists flagged turns."),
    ] = None,
    outcome: Annotated[str | None, typer.Option(help="What it should have been. [default: answered]")] = None,
    must_say: Annotated[list[str] | None, typer.Option(metavar="WORDS", help="May be repeated.")] = None,
    must_not_say: Annotated[list[str] | None, typer.Option(metavar="WORDS", help="May be repeated.")] = None,
    reason: Annotated[str | None, typer.Option(help="Why it matters.")] = None,
    dismiss: Annotated[bool, typer.Option("--dismiss", help="Take the turn off that list, and make no case.")] = False,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many flags to list, newest first.")] = 50,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Turn a logged turn into a must-pass case, with personal details replaced, for a person to review."""
    from evals.datasets import promotion

    given = {"outcome": outcome, "must_say": must_say, "must_not_say": must_not_say, "reason": reason}
    components, expectations = open_components(domain), {key: value for key, value in given.items() if value}
    result: object
    if turn is None:
        if dismiss or expectations:
            raise AtlasError("Give the turn. Run `atlas-eval promote` alone to list the flagged ones.")
        result = rows = promotion.flagged(components, limit)
        told = "\n\n".join(map(_described, rows)) or "No turn is flagged."
    elif dismiss:
        promotion.dismiss(components, turn)
        result, told = {"dismissed": turn}, f"Took {turn} off the list."
    else:
        path = promotion.promote(components, turn, expectations)
        result, told = {"wrote": str(path)}, f"Wrote {path}. Review it, then move it up into cases/."
    if as_json:
        print_json(result)
    else:
        typer.echo(told)


def _described(row: dict[str, Any]) -> str:
    texts = [("asked", row["question"]), *(("held", text) for text in row["held"]), (row["outcome"], row["reply"])]
    heading = f"{row['turn']}  {row['flagged_at']}  {', '.join(row['reasons'])}"
    return "\n".join([heading, *(f"  {label}: {' '.join(text.split())}" for label, text in texts)])


def questions(holdout: Holdout = False, domain: DomainOption = None) -> None:
    """Print the questions to put to another system, as JSON Lines."""
    from evals.datasets.cases import load_golden_set
    from evals.datasets.outputs import QUESTION_FIELDS

    for case in load_golden_set(open_domain(domain), holdout).cases:
        if case.is_plain:
            print_json(case.model_dump(include=QUESTION_FIELDS, exclude_defaults=True))


def sample(
    file: Annotated[Path, typer.Argument(help="The CSV file to write.")],
    size: Annotated[int, typer.Option(min=1, help="How many replies.")] = 30,
    run_id: RunOption = None,
    domain: DomainOption = None,
) -> None:
    """Draw replies of a saved run at random, for a person to grade."""
    from atlas.serialization import save
    from evals.reports.review_sheet import review_sheet
    from evals.runs import find_run

    if file.exists():
        raise AtlasError(f"{file} exists already, and may hold someone's grades. Choose another name.")
    save(file, review_sheet(find_run(open_domain(domain).declared.name, run_id), size))
    typer.echo(f"Wrote {file}.")
