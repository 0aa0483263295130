"""Shows a run on one screen: the verdict, the grid, what changed, and where the report is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.table import Table as RichTable
from rich.text import Text

from atlas.cli.display import console, safe
from evals.gate.grid import Cell, Row, rows
from evals.measures import LAYERS, Layer
from evals.reports.scorecard import verdict
from evals.reports.terminal import finding_lines
from evals.reports.terminal_tables import widen_if_piped
from evals.results import Run

_SLICES_SHOWN = 10
_SLICES_BESIDE_FINDINGS = 6
_FINDINGS_NAMED = 4
_CHANGES_NAMED = 3
_LONGEST_LINE = 160
_STYLES = {"weak": "bold red", "middling": "yellow", "strong": "", "perfect": "green"}


def show_summary(run: Run, report: Path) -> None:
    widen_if_piped()
    console.print(safe(verdict(run), "bold red" if run.exit_code else "bold green"), "", sep="\n")
    _show_grid(rows(run), _SLICES_BESIDE_FINDINGS if run.findings else _SLICES_SHOWN)
    console.print()
    for line in _what_changed(run):
        line.truncate(_LONGEST_LINE, overflow="ellipsis")
        console.print(line, soft_wrap=True)
    console.print(safe(f"\nThe report is {report}", "bold"), soft_wrap=True)
    console.print(safe("`atlas-eval show` or --verbose prints every table and finding.", "dim"))


def _show_grid(every: list[Row], most: int) -> None:
    """Show the slices that lost a case, and then the weakest. The others are summed in one row."""
    chosen = sorted(every, key=lambda row: not any(cell.lost for cell in row.layers.values()))[:most]
    shown, others = [row for row in every if row in chosen], [row for row in every if row not in chosen]
    shown += [_summed(others)] if len(others) > 1 else others
    tested = [layer for layer in LAYERS if any(layer in row.layers for row in shown)]
    failing = [layer for layer in tested if any(layer in _failing(row) for row in shown)]
    room = console.options.update_width(10 * console.width)
    fitting = (
        it
        for it in (_grid(shown, tested), _grid(shown, failing))
        if console.measure(it, options=room).maximum <= console.width
    )
    console.print(next(fitting, None) or _failing_cells(shown))


def _grid(shown: Sequence[Row], layers: Sequence[Layer]) -> RichTable:
    table = RichTable(
        "weakest slices", "pass", *layers, box=None, pad_edge=False, padding=(0, 1), collapse_padding=True
    )
    for row in shown:
        table.add_row(safe(row.slice), _cell(row.whole), *(_cell(row.layers.get(layer)) for layer in layers))
    return table


def _failing_cells(shown: Sequence[Row]) -> RichTable:
    """Draw the grid for a narrow terminal, with only the cells in which a case fails."""
    table = RichTable("weakest slices", "pass", "layers that some case fails", box=None, pad_edge=False)
    for row in shown:
        cells = (Text(f"{layer} ") + _cell(row.layers[layer]) for layer in _failing(row))
        table.add_row(safe(row.slice), _cell(row.whole), Text(", ").join(cells))
    return table


def _failing(row: Row) -> list[Layer]:
    return [layer for layer, cell in row.layers.items() if cell.passed < cell.cases]


def _cell(cell: Cell | None) -> Text:
    if cell is None:
        return Text()
    text = Text().append(str(cell), _STYLES[cell.strength])
    return text.append(f" ▼{cell.lost}" * bool(cell.lost), "bold red").append(f" ▲{cell.won}" * bool(cell.won), "green")


def _summed(others: Sequence[Row]) -> Row:
    layers = {it: cells for it in LAYERS if (cells := [row.layers[it] for row in others if it in row.layers])}
    whole = Cell.total([row.whole for row in others])
    return Row(f"{len(others)} other slices", whole, {layer: Cell.total(cells) for layer, cells in layers.items()})


def _what_changed(run: Run) -> Iterator[Text]:
    """Tell of the first finding, which is the one to fix, and name the others."""
    for number, finding in enumerate(run.findings[:_FINDINGS_NAMED]):
        yield from finding_lines(finding, is_brief=True)[: 1 if number else None]
    if more := run.findings[_FINDINGS_NAMED:]:
        yield Text(f"... and {len(more)} more")
    for passes, told in ((False, "Newly failing"), (True, "Newly passing")):
        changes = [each for each in run.changes if each.passes == passes]
        if names := list(dict.fromkeys(each.case for each in changes)):
            layers = Counter(each.layer for each in changes)
            counts = ", ".join(f"{layers[layer]} at {layer}" for layer in LAYERS if layer in layers)
            yield safe(
                f"{told}: {counts} ({', '.join(names[:_CHANGES_NAMED])}{', ...' * bool(names[_CHANGES_NAMED:])})"
            )
    if not (run.findings or run.changes):
        yield Text("Every case passes and fails as it did in the baseline.")
