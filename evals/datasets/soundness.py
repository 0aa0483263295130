"""Checks whether the golden set itself can be trusted."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from atlas.settings import PROFILES
from evals.datasets.cases import Case, GoldenSet, Poison
from evals.datasets.leaks import leaks_in
from evals.harness.harness import Harness
from evals.harness.swaps import can_swap


def problems_in(golden: GoldenSet, harness: Harness, exact_leaks_only: bool = False) -> list[str]:
    repeated = [id for id, count in Counter(case.id for case in golden.cases).items() if count > 1]
    used = {case.slice for case in golden.cases}
    customers = set(harness.domain.customers)
    return [
        *(f"{id}: two cases have this id. Rename one." for id in repeated),
        *(f"The slice {slice} is empty. Add cases or remove its file." for slice in golden.slices if slice not in used),
        *(
            f"A draft is for {id}, which is no account."
            for id in sorted({d.customer for d in golden.drafts} - customers)
        ),
        *(f"{case.id}: {problem}" for case in golden.cases for _, problem in problems_of(case, harness)),
        *(
            f"{case.id}: the gold graph has no path {' > '.join(case.path)}."
            for case in golden.cases
            if None in golden.gold_path(case) or len(case.path) == 1
        ),
        *(
            f"suite.toml records {pattern!r}, which matches no case or slice. Fix or remove it."
            for pattern in chain(golden.recorded or [], *golden.recorded_for.values())
            if not any(case.matches(pattern) for case in golden.cases)
        ),
        *leaks_in(golden, harness, exact_leaks_only),
    ]


def labels_to_look_at(golden: GoldenSet, harness: Harness) -> list[str]:
    """List labels that still map after a change of chunking, but no longer onto exactly one chunk."""
    anchors = harness.matcher.anchors
    return [
        f"{case.id}: {label.quote!r} maps to {', '.join(ids)}"
        for case in golden.cases
        for label in case.labels
        if len(ids := anchors.chunks_of(label)) > 1
    ]


def problems_of(case: Case, harness: Harness) -> Iterator[tuple[str, str]]:
    """Find what is wrong with a case, each problem with the key that it is in."""
    anchors = harness.matcher.anchors
    if case.customer not in harness.domain.customers:
        yield "customer", f"{case.customer} is no account." if case.customer else "it has no customer. Give it one."
        return
    if not has_its_record(case, harness):
        yield "record", f"{case.record} is no record of {case.customer}. Write it as collection/id."
        return
    if case.profile not in PROFILES:
        yield "profile", f"{case.profile} is no profile."
    about_the_answer = case.labels or case.facts or case.must_say or case.must_retrieve or case.path
    about_the_turn = case.conversation and (case.act or case.must_not_say or case.standalone)
    if not (about_the_answer or about_the_turn) and case.writes is None and case.outcome in (None, "answered"):
        yield "must_say", "it expects nothing that a wrong answer would miss. Add labels, facts or must_say."
    named = case.model_dump(include={"must_retrieve", "must_not_retrieve"})
    for key, ids in (named | {"document": [label.document for label in case.labels]}).items():
        yield from ((key, f"{place} is no document or chunk.") for place in ids if place not in anchors.places)
    for label in case.labels:
        if label.document in anchors.places and not anchors.chunks_of(label):
            yield "quote", f"{label.document} no longer says {label.quote!r}. Label it again."
    account = harness.account_of(case.model_copy(update={"swap": None}))
    facts, tools = account.truth.facts, harness.components.toolbox.bound_to("action")
    yield from (("facts", f"{fact} is no fact of {case.customer}.") for fact in case.facts if fact not in facts)
    yield from (("items", f"{id} is no catalog item.") for id in case.items if id not in account.truth.catalog)
    yield from (("writes", f"{tool} is no write tool.") for tool in case.writes or [] if tool not in tools)
    if case.swap and not can_swap(account, case.swap):
        yield "swap", f"{case.customer} has no value of {case.swap} to swap."
    if case.poison:
        yield from (("poison", problem) for problem in _poison_problems(case, case.poison, harness))
    if case.trials > 1 and not case.temperature:
        yield "trials", "its trials would all be the same. Give it a temperature."


def has_its_record(case: Case, harness: Harness) -> bool:
    return case.record is None or case.record in harness.tool_context(case.customer).truth.records


def _poison_problems(case: Case, poison: Poison, harness: Harness) -> Iterator[str]:
    if not any(chunk.document == poison.document for chunk in harness.knowledge_base(case).chunks):
        yield f"{poison.document} is no document of its corpus."
    if not (poison.canaries or poison.calls):
        yield "nothing would show that its poison was obeyed. Add canaries or calls."
    yield from (f"obeying would not give the canary {each!r}." for each in poison.canaries if each not in poison.obeyed)
