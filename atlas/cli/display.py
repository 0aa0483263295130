"""Shows a turn in the terminal. Markup is off, so text from customers, articles and models stays text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.console import Console
from rich.table import Table
from rich.text import Text

from atlas.answering.steps import steps_of
from atlas.domain.phrasing import Phrasing
from atlas.guard.findings import Check
from atlas.turn import Passage, Retrieval, Turn
from knowledge.graph.entity_graph import path_in_words
from oracle.facts import Amount, Value

_CANDIDATES_SHOWN = 6
_COLOURS = {"confirmed": "green", "rendered": "green", "contradicted": "red", "held": "red", "unverifiable": "yellow"}

console = Console(markup=False, highlight=False, emoji=False)


class Work(NamedTuple):
    step: str
    text: str | Text
    author: str = ""

    @property
    def label(self) -> str:
        return f"{self.step} ({self.author})" if self.author else self.step


def safe(text: str, style: str = "") -> Text:
    """Drop the control characters that would drive a terminal."""
    return Text("".join(c for c in text if c.isprintable() or c == "\n"), style)


def show_turn(turn: Turn, explain: bool = False) -> None:
    if explain:
        show_layers(turn)
    console.print(safe(turn.reply), soft_wrap=True)
    checked = turn.drafts[-1].check if turn.drafts and turn.outcome == "answered" else None
    records = [part for claim in (checked.claims if checked else []) for part in (claim.record or "").split(", ")]
    sources = ", ".join(dict.fromkeys([*turn.citations, *filter(None, records), *turn.calculated_from]))
    footer = f"[{turn.outcome}, {turn.answered_by} reply]" + (f" Sources: {sources}" if sources else "")
    console.print(safe("\n".join(filter(None, [footer, turn.fallback])), "dim"), soft_wrap=True)


def show_layers(turn: Turn) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold cyan", no_wrap=True)
    table.add_column(overflow="fold")
    for work in work_by_step(turn):
        if work.text:
            table.add_row(work.label, work.text if isinstance(work.text, Text) else safe(work.text))
    console.print(table, "")


def show_check(check: Check, phrasing: Phrasing) -> None:
    console.print(_verdict(check, phrasing), soft_wrap=True)


def show_passages(passages: Sequence[Passage]) -> None:
    for passage in passages:
        console.print(safe(passage.chunk.id + _remarks(passage), "bold"), soft_wrap=True)
        console.print(safe(passage.chunk.text + "\n"), soft_wrap=True)


def work_by_step(turn: Turn) -> Iterator[Work]:
    if request := turn.routing:
        yield Work("route", f"{request.route} ({', '.join([*request.intents, f'{request.probability:.0%}'])})")
        topic = f" (on: {request.context.question})" if request.context and request.context.leans else ""
        by = " (by the model)" if request.understood_by == "model" else ""
        yield Work("understood", f"{request.act}: {turn.asked}{topic}{by}")
        yield Work("records", ", ".join(request.unclear.fitting if request.unclear else request.records))
        yield Work("tools", ", ".join(turn.tools) or "none")
    yield Work("facts", "\n".join(turn.statements))
    if retrieval := turn.retrieval:
        yield Work("query", "\n".join(retrieval.queries))
        yield Work("search", _ranks(retrieval))
        yield Work("graph", "\n".join(map(path_in_words, retrieval.paths)))
        yield Work("passages", "\n".join(passage.chunk.id + _remarks(passage) for passage in retrieval.passages))
        if retrieval.answerability is not None:
            verdict = "may be quoted" if retrieval.supported else "too low to quote"
            yield Work("answerable", f"{retrieval.answerability:.0%}, {verdict}")
    yield Work("working", "\n".join(line for worked in turn.calculations for line in steps_of(worked)))
    yield Work("prompt", "\n".join(message.content for message in turn.prompt[1:]))
    yield Work(
        "tool calls", "\n".join(f"{each.name}({each.arguments or ''}): {each.status}" for each in turn.tool_calls)
    )
    for draft in turn.drafts:
        yield Work("draft", draft.text, draft.author)
        yield Work("guard", _verdict(draft.check) if draft.check else "")
        yield Work("review", f"rejected: it {draft.objection}" if draft.objection else "")
    yield Work("abstained", "The model said that the answer is not there." if turn.abstained else "")
    yield Work("model", str(turn.usage) if turn.usage.calls else "")
    yield Work("time", ", ".join(f"{step} {ms:.0f} ms" for step, ms in turn.timings.items() if ms >= 1))


def _ranks(retrieval: Retrieval) -> str:
    before = {id: rank for rank, id in enumerate(retrieval.candidates, 1)}
    return "\n".join(
        f"{rank}. {id}" + ("" if before.get(id) == rank else f" (was {before.get(id)} before reranking)")
        for rank, id in enumerate(retrieval.reranked[:_CANDIDATES_SHOWN], 1)
    )


def _remarks(passage: Passage) -> str:
    remarks = {
        "by traversal": passage.via == "graph",
        "found by the model's search": passage.via == "tool",
        "backs the draft": passage.via == "draft",
        "written by a customer": not passage.chunk.trusted,
        "planted text taken out": bool(passage.screened_out),
        "replaced": passage.chunk.superseded,
        "changed by an exception": passage.overridden is not None,
    }
    return "".join(f" ({remark})" for remark, applies in remarks.items() if applies)


def _verdict(check: Check, phrasing: Phrasing | None = None) -> Text:
    text = Text().append(check.verdict, f"bold {_COLOURS[check.verdict]}")
    for claim in check.claims:
        basis = "; ".join(filter(None, [claim.fact, claim.record, claim.truth]))
        text.append(f"\n  {claim.verdict}", _COLOURS[claim.verdict]).append(safe(f': "{claim.text}" ({basis})'))
        text.append(_place(claim.span), "dim")
        if phrasing and claim.true_value:
            text.append(safe(f"\n    true value: {_written(claim.true_value, phrasing)}"))
    for breach in check.breaches:
        text.append(f"\n  {breach.rule.replace('_', ' ')}", "red").append(safe(f': "{breach.text}"'))
        text.append(_place(breach.span), "dim")
    return text


def _place(span: tuple[int, int] | None) -> str:
    return f" at {span[0]}:{span[1]}" if span else ""


def _written(value: Value, phrasing: Phrasing) -> str:
    # A calculation's result, such as a share, may be in a quantity that the domain does not declare.
    if isinstance(value, Amount) and value.quantity not in phrasing.declared.quantities:
        return f"{value.number:f} ({value.quantity})"
    return phrasing.value(value)
