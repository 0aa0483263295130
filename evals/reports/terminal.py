"""Shows runs and results in the terminal."""

from collections.abc import Iterator

from rich.text import Text

from atlas.cli.display import console, safe, show_layers
from evals.reports.diffs import changed_words
from evals.reports.scorecard import tables, verdict
from evals.reports.table import Table
from evals.reports.terminal_tables import show_table
from evals.results import Finding, Miss, Result, Run

_MOST_DETAILS = 10
_NOTES_IN_BRIEF = 2
_PIECES = {"same": ("{}", ""), "removed": ("[-{}-]", "red"), "added": ("[+{}+]", "green")}
IF_MEANT = "If that is meant, run `atlas-eval accept --reason ...`."


def show_run(run: Run) -> None:
    """Show all of a run. The verdict comes first, and again last, where a long output leaves the reader."""
    said = safe(verdict(run), "bold red" if run.exit_code else "bold green")
    console.print(said, "", sep="\n", soft_wrap=True)
    for table in tables(run):
        show_table(table)
    for finding in run.findings:
        console.print(*finding_lines(finding), "", sep="\n", soft_wrap=True)
    console.print(said, soft_wrap=True)


def finding_lines(finding: Finding, is_brief: bool = False) -> list[Text]:
    """Tell of a finding. In brief, that is its first case, with one line for each thing that is said of it."""
    most = 1 if is_brief else _MOST_DETAILS
    lines = [line for miss in finding.misses[:most] for line in _miss_lines(miss)]
    lines += map(safe, _first(finding.notes, _NOTES_IN_BRIEF if is_brief else most))
    rules = [rule for rule in finding.rules if rule != finding.title]
    if is_brief:
        lines = [Text(" ").join(line.split("\n")) for line in lines]
        lines += [safe(f"see: atlas-eval show {miss.case}", "dim") for miss in finding.misses[:1] if miss.question]
        rules = [] if finding.misses else rules
    lines += (safe(rule, "dim") for rule in _first(rules, most))
    lines += [safe(IF_MEANT, "dim")] if finding.acceptable and finding.kind == "regression" and not is_brief else []
    heading = safe(" ".join(f"{finding.layer or finding.kind}: {finding.title}".split()), "bold red")
    return [heading, *(Text("    ") + part for line in lines for part in line.split("\n"))]


def _miss_lines(miss: Miss) -> Iterator[Text]:
    yield safe(f'{miss.case}, {miss.customer}: "{miss.question}"' if miss.question else miss.case)
    if miss.layer is None:
        yield safe(miss.got)
        return
    yield safe(f"expected: {miss.expected}")
    if miss.is_a_diff:
        marked = (
            [safe(_PIECES[it][0].format(text), _PIECES[it][1]) for it, text in each] for each in changed_words(miss.got)
        )
        yield Text("got: ") + Text("\n").join(map(Text(" ").join, marked))
    else:
        yield safe(f"got: {miss.got}")
    yield from [safe(miss.remark)] if miss.remark else []


def show_result(result: Result) -> None:
    console.print(safe(f'{result.name} ({result.slice}) {result.case.customer}: "{result.case.question}"\n', "bold"))
    for message in result.turn.history if result.turn else []:
        console.print(safe(f"{'customer' if message.role == 'user' else 'agent'}, earlier: {message.content}\n", "dim"))
    for turn in filter(None, (result.turn, result.next_turn)):
        show_layers(turn)
        console.print(safe(f"reply ({turn.outcome}): {turn.reply}\n"))
    scores = sorted(result.scores, key=lambda score: score.place)
    marks = (("FAIL" if s.failed else "pass") if s.passes_or_fails else f"{s.value:.2f}" for s in scores)
    rows = [[str(score.measure), mark] for score, mark in zip(scores, marks, strict=True)]
    show_table(Table("Grades", ["grade", "result"], rows))
    _show_outcome(result)


def show_conversation(turns: list[Result]) -> None:
    """Show what was said, and where each turn failed."""
    first = turns[0]
    console.print(safe(f"{first.case.conversation} ({first.slice}) {first.case.customer}\n", "bold"))
    for result in turns:
        console.print(safe(f"customer: {result.case.question}", "cyan"))
        console.print(safe(f"agent:    {result.turn.reply if result.turn else ''}"))
        if result.fails:
            _show_outcome(result)
        console.print()
    console.print(safe(f"`atlas-eval show {first.name}` shows one turn layer by layer.\n", "dim"))


def _show_outcome(result: Result) -> None:
    if result.error:
        console.print(safe(f"Could not be evaluated: {result.error}", "bold red"), soft_wrap=True)
    elif failure := result.first_failure:
        console.print(safe(f"First failing layer: {failure.layer} ({failure.name})", "bold red"))
        console.print(*_miss_lines(result.miss(failure)), sep="\n", soft_wrap=True)
    elif not result.scores:
        console.print(safe("Not measured.", "bold yellow"))
    else:
        console.print(safe("No layer failed.", "bold green"))


def _first(lines: list[str], most: int) -> list[str]:
    return lines if len(lines) <= most + 1 else [*lines[:most], f"... and {len(lines) - most} more"]
