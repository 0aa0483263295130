"""Composes an answer with no generative model: it states the oracle's facts and quotes the best passage."""

from collections import Counter
from collections.abc import Callable, Sequence

from atlas.retrieval.screening import usable_text
from atlas.turn import Draft, Passage, Turn
from knowledge.search.codes import codes_in
from knowledge.text import terms

YES_OR_NO = {True: "Yes.", False: "No."}

_MOST_WORDS = 110
_MOST_ROWS = 3


def compose(turn: Turn, may_quote: Callable[[str], bool] = bool) -> Draft | None:
    """Compose a draft, or give None when there is neither a fact to state nor a passage to quote."""
    statements = [*([] if turn.yes is None else [YES_OR_NO[turn.yes]]), *turn.statements]
    sources = [passage.chunk.id for passage in turn.passages if passage.chunk.id in turn.calculated_from]
    if turn.wants_only_facts:
        draft = facts_alone(statements, turn.passages)
        if draft and turn.calculations:
            draft.citations = sources
        return draft
    supported = turn.retrieval is not None and turn.retrieval.supported
    # A customer's post may be wrong or worse, and a quote would give it the provider's voice.
    quotable = [passage for passage in turn.passages if passage.chunk.trusted] if supported else []
    best = [passage for passage in quotable if passage.is_best_answer] or quotable[:1]
    # The customer's own term is the answer, and the page that pointed to it is only background.
    best.sort(key=lambda passage: passage.via != "graph")
    quotes = {p.chunk.id: quote for p in best if may_quote(quote := _quote(p, turn))}
    if not quotes:
        return facts_alone(statements, turn.passages)
    facts = [" ".join(statements)] if statements else []
    facts_first = turn.request.route == "account" or bool(turn.tool_calls or turn.calculations)
    facts_first |= turn.request.route == "troubleshooting"
    paragraphs = [*facts, *quotes.values()] if facts_first else [*quotes.values(), *facts]
    return Draft(author="composer", text="\n\n".join(paragraphs), citations=list(dict.fromkeys([*sources, *quotes])))


def facts_alone(statements: Sequence[str], passages: Sequence[Passage] = ()) -> Draft | None:
    """State the facts, and cite the pages for this customer's plan or region that give one of the same figures."""
    if not statements:
        return None
    text = " ".join(statements)
    figures = {term for term in terms(text) if term.isdecimal()}
    cited = [
        passage.chunk.id
        for passage in passages
        if passage.chunk.applies_to
        and passage.chunk.trusted
        and (not figures or figures & {*terms(passage.chunk.text)})
    ]
    return Draft(author="composer", text=text, citations=cited[:2])


def quotable_text(passage: Passage) -> str:
    """Give all that the composer might say from this passage, in the form in which it would say it."""
    lines = usable_text(passage).splitlines()
    return _spoken(lines, lines)


def _quote(passage: Passage, turn: Turn) -> str:
    lines, context = usable_text(passage).splitlines(), turn.request.context
    question = f"{turn.asked} {context.question}" if context and context.leans else turn.asked
    codes = {*turn.retrieval.codes} & codes_in(passage.chunk.text) if turn.retrieval else set()
    # One code's fix is no answer for its neighbour.
    lines = [line for line in lines if not (codes and codes_in(line)) or codes & codes_in(line)]
    rows = [line for line in lines if line.startswith("|")]
    prose = [line for line in lines if not line.startswith("|")]
    if sum(len(line.split()) for line in prose) > _MOST_WORDS and not any(line[0].isdigit() for line in prose):
        prose = _nearest(prose, question, most=2)
    kept_rows = _nearest(rows[1:], question, _MOST_ROWS) if len(rows) > 2 * _MOST_ROWS else rows[1:]
    return _spoken(lines, prose + kept_rows)


def _spoken(lines: list[str], kept: list[str]) -> str:
    said, header = [], None
    for line in lines:
        is_row = line.startswith("|")
        if line in kept and (header or not is_row):
            said.append(_row_in_words(header, line) if header and is_row else line)
        header = (header or line) if is_row else None
    return "\n".join(said)


def _nearest(lines: list[str], question: str, most: int) -> list[str]:
    """Pick the lines that share the question's rarest words, or all of them if none shares any."""
    shared = {line: {*terms(line)} & {*terms(question)} for line in lines}
    spread = Counter(term for each in shared.values() for term in each)
    scores = {line: sum(1 / spread[term] for term in sorted(each)) for line, each in shared.items()}
    best = max(scores.values(), default=0)
    return sorted((line for line in lines if scores[line] > best / 2), key=lambda line: -scores[line])[:most] or lines


def _row_in_words(header: str, row: str) -> str:
    (first_heading, *headings), (name, *cells) = (
        [cell.strip() for cell in line.strip("|").split("|")] for line in (header, row)
    )
    if len(cells) == 1:
        return f"- {first_heading} {name}: {cells[0]}" if name.isdecimal() else f"- {name}: {cells[0]}"
    return f"- {name}: " + "; ".join(f"{heading}: {cell}" for heading, cell in zip(headings, cells, strict=False))
