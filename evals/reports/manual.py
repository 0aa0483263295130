"""Writes the parts of the manual that come from the code. A test fails when one is out of date."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import typer

import atlas.cli
import evals.cli
from atlas.agent.graph import NODES, build_agent
from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.settings import Settings
from evals.gate.baseline import load_baseline
from evals.gate.grid import grid
from evals.measures import OF_EVERY_SYSTEM

PROJECT = Path(__file__).parents[2]

_GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def pages() -> list[Path]:
    return [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def up_to_date(page: Path) -> str:
    sections = {"commands": _commands, "settings": _settings, "graph": _graph, "scorecard": _scorecard}
    return _GENERATED.sub(
        lambda found: found[1] + "\n".join(sections[found[2]]()) + "\n" + found[3], page.read_text(encoding="utf-8")
    )


def _commands() -> Iterator[str]:
    for program, app in (("atlas", atlas.cli.app), ("atlas-eval", evals.cli.app)):
        group: Any = typer.main.get_command(app)
        for name, command in group.commands.items():
            yield from (f"### {program} {name}", "", command.help, "")
            own = [each for each in command.params if each.name != "domain"]
            yield from (f"- `{_usage(each)}` {_meaning(each)}".rstrip() for each in own)
            yield from [""] if own else []


def _usage(parameter: Any) -> str:
    value = parameter.metavar or parameter.name.upper()
    if parameter.param_type_name == "argument":
        return str(value)
    return str(parameter.opts[0] if parameter.is_flag else f"{parameter.opts[0]} {value}")


def _meaning(parameter: Any) -> str:
    default = "" if parameter.default in (None, False) else f" [default: {parameter.default}]"
    return f"{parameter.help or ''}{default}"


def _settings() -> Iterator[str]:
    yield from ("| variable | default | meaning |", "|---|---|---|")
    for name, field in Settings.model_fields.items():
        default = "" if field.default in (None, "") or field.default_factory else f"`{str(field.default).lower()}`"
        yield f"| `ATLAS_{name.upper()}` | {default} | {field.description} |"


def _graph() -> Iterator[str]:
    yield from ("```mermaid", "flowchart TD")
    for edge in sorted(build_agent(Domain()).get_graph().edges, key=lambda edge: (edge.source, edge.target)):
        source, target = (re.sub(r"__(\w+)__", r"_\1((\1))", node) for node in (edge.source, edge.target))
        yield f"    {source} {f'-. {_decisions(edge.source, edge.target)} .->' if edge.conditional else '-->'} {target}"
    yield "```"


def _decisions(source: str, target: str) -> str:
    """Name every decision that takes this edge. LangGraph's drawing keeps only one of them."""
    then = NODES[source].then
    return "" if isinstance(then, str) else ", ".join(decision for decision in then if then[decision] == target)


def _scorecard() -> Iterator[str]:
    """Give the composer's scores on the holdout, for every slice of cases, the weakest first."""
    baseline = load_baseline(Domain(), holdout=True)
    if baseline is None:
        raise AtlasError("The scorecard comes from the holdout's baseline. Run it, and then `atlas-eval accept`.")
    layers = [measure.layer for measure in OF_EVERY_SYSTEM]
    rows = {slice: row for slice, row in grid(baseline.values).items() if "route" in row and "@" not in slice}
    yield from (f"| slice | {' | '.join(layers)} |", "|---" * (len(layers) + 1) + "|")
    for slice in sorted(rows, key=lambda slice: (min(map(fmean, rows[slice].values())), slice)):
        cells = (f"{sum(each):.0f}/{len(each)}" if each else "" for each in map(rows[slice].get, layers))
        yield f"| {slice} | {' | '.join(cells)} |"


if __name__ == "__main__":
    for page in pages():
        page.write_text(up_to_date(page), encoding="utf-8")
