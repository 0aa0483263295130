"""Imports cases from a spreadsheet, and saves them as YAML beside the others."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from atlas.domain.folder import Domain
from atlas.domain.sheets import cells
from atlas.domain.sheets.rows import Row, Sheet, column_name, read_sheet
from atlas.errors import AtlasError
from atlas.serialization import load, save, slug
from evals.datasets.cases import Case, CaseFile, as_yaml, case_files
from evals.datasets.columns import QUESTION, REFERENCE, json_rows, listed
from evals.datasets.references import label_for, values_in
from evals.datasets.soundness import problems_of
from evals.harness.harness import Harness, open_harness
from evals.scorers.wording import says
from knowledge.files import warn_once

_TEXTS = ("question", "id", "slice", "customer", "outcome", "reason", "owner", "then", "document", "quote")
_PHRASES = ("must_say", "must_not_say", "earlier")
_NAMES = ("facts", "must_retrieve", "must_not_retrieve", "writes")
_COLUMNS = (*_TEXTS, *_PHRASES, *_NAMES, "must_pass", "reference", "reference_contexts")
_ALSO_HEADED = {"expected_outcome": "outcome", "must_mention": "must_say", "must_not_mention": "must_not_say"}
_ALSO_HEADED |= dict.fromkeys(QUESTION[1:], "question") | dict.fromkeys(REFERENCE[1:], "reference")
_ALSO_HEADED["context"] = "reference_contexts"
_WORDS_IN_AN_ID = 8


def import_cases(domain: Domain, path: Path, replace: bool) -> tuple[Path, list[Case]]:
    sheet, name = _read(path), slug(path.stem) or "imported"
    sheet.require(["question"], _COLUMNS)
    if unread := sheet.unread(_COLUMNS):
        warn_once(f"{path}: these columns are ignored: {', '.join(unread)}. Those read are {', '.join(_COLUMNS)}.")
    target = domain.suite.cases / f"{name}.yaml"
    if target.exists() and not replace:
        raise AtlasError(f"{target} exists already. Add --replace, or rename the sheet.")
    taken = {case.id for each in case_files(target.parent) if each != target for case in load(each, CaseFile).cases}
    cases = []
    with open_harness(domain) as harness:
        for row in sheet.rows:
            case = _case(sheet, row, harness, name, taken)
            for column, problem in problems_of(case, harness):
                raise sheet.error(row, column, problem)
            taken.add(case.id)
            cases.append(case)
    save(target, as_yaml(cases, f"Imported from {path.name}."))
    return target, cases


def _read(path: Path) -> Sheet:
    if path.suffix.lower() not in (".json", ".jsonl"):
        return read_sheet(path, _COLUMNS, _ALSO_HEADED)
    entries = [entry for _, entry in json_rows(path)]
    keys = {column_name(key): key for entry in entries for key in entry}
    headings = {it if _ALSO_HEADED.get(it) in keys else _ALSO_HEADED.get(it, it): key for it, key in keys.items()}
    rows = [{name: "" if it.get(key) in (None, []) else it[key] for name, key in headings.items()} for it in entries]
    return Sheet(path, headings, [Row(number, row, []) for number, row in enumerate(rows, 1)], None)


def _case(sheet: Sheet, row: Row, harness: Harness, slice: str, taken: set[str]) -> Case:
    given = {column: cell for column, cell in row.cells.items() if column in _COLUMNS and cell != ""}
    if "question" not in given:
        raise sheet.error(row, "question", "it is blank. Fill it in, or remove the row.")
    fields: dict[str, Any] = {column: cells.as_text(cell) for column, cell in given.items() if column in _TEXTS}
    given |= {c: "\n".join(map(str, given[c])) for c in (*_PHRASES, *_NAMES) if isinstance(given.get(c), list)}
    # A phrase may have a comma in it.
    fields |= {column: cells.as_list(given[column], "|;\n") for column in _PHRASES if column in given}
    fields |= {c: [] if cells.is_nothing(given[c]) else cells.as_list(given[c]) for c in _NAMES if c in given}
    try:
        fields["must_pass"] = cells.as_flag(given.get("must_pass", "no"))
    except ValueError as error:
        raise sheet.error(row, "must_pass", str(error)) from error

    domain = harness.domain
    documents = {name.casefold(): each.id for each in domain.documents for name in (each.id, each.source)}
    customers = {id.casefold(): id for id in domain.customers} | (
        {} if domain.has_accounts else {"": domain.customers[0]}
    )
    customer, document = fields.get("customer", ""), fields.pop("document", "")
    fields["customer"] = customers.get(customer.casefold(), customer)
    fields["slice"] = column_name(fields.get("slice", slice))
    fields["outcome"] = fields.get("outcome", "confirm" if fields.get("writes") else "answered").casefold()
    for column in {"facts", "writes"} & fields.keys():
        fields[column] = [column_name(name) for name in fields[column]]
    if document and "quote" not in fields:
        fields.setdefault("must_retrieve", []).append(document)
    for column in {"must_retrieve", "must_not_retrieve"} & fields.keys():
        fields[column] = [documents.get(name.casefold(), name) for name in fields[column]]
    if quote := fields.pop("quote", None):
        if not document:
            raise sheet.error(row, "document", "it is blank. Name the document that the quote is from.")
        fields["labels"] = [{"document": documents.get(document.casefold(), document), "quote": quote}]
    fields = _from_the_reference(sheet, row, fields, harness) | fields
    fields["id"] = slug(fields["id"]) if "id" in fields else _id_for(fields["question"], taken)
    if fields["id"] in taken:
        raise sheet.error(row, "id", f"another case is called {fields['id']}. Rename one.")
    try:
        return Case.model_validate(fields)
    except ValidationError as error:
        problem = error.errors()[0]
        raise sheet.error(row, str(next(iter(problem["loc"]), "question")), f"{problem['msg']}.") from error


def _from_the_reference(sheet: Sheet, row: Row, fields: dict[str, Any], harness: Harness) -> dict[str, Any]:
    """Expect the reference answer's values, and the article's sentence that it comes from."""
    reference, given = cells.as_text(row.cells.get("reference", "")), listed(row.cells.get("reference_contexts", ""))
    contexts = [str(each) for each in (given if isinstance(given, list) else [given])]
    expected: dict[str, Any] = {"reason": f"The reference answer is: {reference}"} if reference else {}
    says_what_it_expects = {"labels", "facts", "must_say", "must_retrieve", "writes"} & fields.keys()
    if says_what_it_expects or fields["outcome"] != "answered" or not (reference or contexts):
        return expected
    label = label_for(reference or fields["question"], contexts, harness)
    values = [each for each in values_in(reference, harness) if not says(fields["question"], each)]
    if not (label or values):
        problem = "no article says it, and it has no figure to check. Add must_say, or a document and a quote."
        raise sheet.error(row, "reference_contexts" if contexts else "reference", problem)
    return expected | {"labels": [label] if label else [], "must_say": values}


def _id_for(question: str, taken: set[str]) -> str:
    stem = "-".join(slug(question).split("-")[:_WORDS_IN_AN_ID]) or "case"
    return next(id for n in range(1, len(taken) + 2) if (id := stem if n == 1 else f"{stem}-{n}") not in taken)
