"""Reads accounts and the catalog from a spreadsheet. A column's type comes from `domain.toml`, never a guess."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from atlas.domain.phrasing import slots_in
from atlas.domain.schema import DomainFile, ItemEntry
from atlas.domain.sheets import cells, number_cells
from atlas.domain.sheets.date_cells import DateReader
from atlas.domain.sheets.rows import Row, Sheet, column_name, read_sheet
from atlas.errors import AtlasError
from knowledge.files import warn_once
from knowledge.text import terms
from oracle.database import Attributes

_ID_COLUMNS = ("id", "customer", "customer_id", "account", "account_id")
_ITEM_COLUMNS = ("id", "kind", "name", "aliases", "hints")
_ROUNDED_BY_EXCEL = re.compile(r"\d[.,]\d+E\+\d+")


@dataclass(frozen=True)
class _Column:
    attribute: str
    type: str
    optional: bool = True
    is_list: bool = False

    @classmethod
    def declared_as(cls, attribute: str, words: str) -> Self:
        """Parse a type such as "date", "optional date" or "list of add_on"."""
        return cls(attribute, words.rpartition(" ")[2], " " in words, words.startswith("list of "))


def read_catalog(path: Path, declared: DomainFile) -> list[ItemEntry]:
    # Each kind of item fills in its own columns, so any may be blank.
    of_items = _columns(declared, {"only_for": "list of item"} | declared.sheets.catalog, [None, *declared.collections])
    columns = {name: replace(each, optional=True) for name, each in of_items.items()}
    sheet = read_sheet(path, [*_ITEM_COLUMNS, *columns])
    sheet.require(["kind", "name", *map(column_name, declared.sheets.catalog)], [*_ITEM_COLUMNS, *columns])
    items: dict[str, ItemEntry] = {}
    for row in sheet.rows:
        kind, name = (_filled(sheet, row, column) for column in ("kind", "name"))
        id = cells.as_text(row.cells.get("id", "")).casefold() or column_name(name).replace("_", "-")
        if id in items:
            raise sheet.error(row, "id", f"{id} is listed twice. Remove one.")
        other_names = {column: cells.as_list(row.cells.get(column, "")) for column in ("aliases", "hints")}
        items[id] = ItemEntry(id=id, kind=column_name(kind), name=name, **other_names)
    reader = _Reader(
        sheet, declared, {n: c for n, c in columns.items() if n not in _ITEM_COLUMNS}, list(items.values())
    )
    return [
        item.model_copy(update={"attributes": {k: v for k, v in reader.attributes(row).items() if v not in (None, [])}})
        for item, row in zip(items.values(), sheet.rows, strict=True)
    ]


def read_accounts(
    path: Path, declared: DomainFile, items: Sequence[ItemEntry], derived: Collection[str] = ()
) -> dict[str, Attributes]:
    columns = _columns(declared, declared.sheets.accounts, [None])
    id_columns = [name for name, column in columns.items() if column.type == "id"] or _ID_COLUMNS
    sheet = read_sheet(path, [*id_columns, *columns])
    key = next((name for name in id_columns if name in sheet.headings), id_columns[0])
    reader = _reader_of(sheet, [key], columns, declared.sheets.accounts, declared, items)
    _check_for_renamed_facts(sheet, [key, *columns], _stored_facts(declared, None, items, derived))
    accounts: dict[str, Attributes] = {}
    for row in sheet.rows:
        if (id := _id(sheet, row, key)) in accounts:
            raise sheet.error(row, key, f"{id} is listed twice. Remove one.")
        accounts[id] = reader.whole(row)
    return accounts


def read_records(
    path: Path,
    name: str,
    declared: DomainFile,
    items: Sequence[ItemEntry],
    customers: Collection[str],
    derived: Collection[str] = (),
) -> Iterator[tuple[str, Attributes]]:
    """Read a collection, with a row for each record, and give each after the id of the account that it belongs to."""
    collection = declared.collections[name]
    naming = {each: "text" for each in (*collection.labels, *slots_in(collection.named)) if each not in declared.facts}
    listed = naming | ({collection.date: "date"} if collection.date else {}) | collection.columns
    columns = _columns(declared, listed, [name])
    owners = [*(column_name(each) for each, type in declared.sheets.accounts.items() if type == "id"), *_ID_COLUMNS[1:]]
    ids = [each for each, column in columns.items() if column.type == "id"] or [
        "id",
        column_name(f"{collection.one} id"),
    ]
    sheet = read_sheet(path, [*owners, *ids, *columns])
    owner, key = (next((each for each in names if each in sheet.headings), names[0]) for names in (owners, ids))
    reader, seen = _reader_of(sheet, [owner, key], columns, listed, declared, items), set()
    _check_for_renamed_facts(sheet, [owner, key, *columns], _stored_facts(declared, name, items, derived))
    for row in sheet.rows:
        customer, id = _id(sheet, row, owner), _id(sheet, row, key)
        if customer not in customers:
            raise sheet.error(row, owner, f"{customer} is no account. Add it to the accounts, or remove the row.")
        if (customer, id) in seen:
            raise sheet.error(row, key, f"{id} is listed twice. Remove one.")
        seen.add((customer, id))
        yield customer, reader.whole(row) | {"id": id}


def _stored_facts(
    declared: DomainFile, collection: str | None, items: Sequence[ItemEntry], derived: Collection[str]
) -> list[str]:
    """List the columns of the facts that a reply states, and that only the sheet could give."""
    elsewhere = {*derived, *(name for item in items for name in item.attributes)}
    return [
        column_name(fact.stored_as or name)
        for name, fact in declared.facts.items()
        if fact.of == collection and (fact.says or fact.says_not) and elsewhere.isdisjoint([name, fact.stored_as])
    ]


def _check_for_renamed_facts(sheet: Sheet, read: Collection[str], facts: list[str]) -> None:
    """Name a fact's missing column. With no heading like it, an action may be what first sets it, so only warn."""
    unread = sheet.unread(read)
    for name in (name for name in facts if name not in sheet.headings):
        if like := next(
            (
                heading
                for heading in unread
                if {*terms(name.replace("_", " "))} & {*terms(column_name(heading).replace("_", " "))}
            ),
            None,
        ):
            raise AtlasError(f"{sheet.path} has no column {name}. If {like} holds it, rename that. If not, add it.")
        not_read = f" These were not read: {', '.join(unread)}." if unread else ""
        warn_once(f"{sheet.path} has no column {name}, so no account has that fact. Add it.{not_read}")


def _reader_of(
    sheet: Sheet,
    keys: list[str],
    columns: dict[str, _Column],
    listed: Collection[str],
    declared: DomainFile,
    items: Sequence[ItemEntry],
) -> "_Reader":
    columns = {name: column for name, column in columns.items() if column.type != "id"}
    sheet.require([*keys, *(name for name, each in columns.items() if each.attribute in listed)], [*keys, *columns])
    return _Reader(sheet, declared, columns, items)


def _id(sheet: Sheet, row: Row, column: str) -> str:
    if _ROUNDED_BY_EXCEL.fullmatch(id := _filled(sheet, row, column)):
        raise sheet.error(row, column, f"Excel has rounded this id to {id}. Export the column as text.")
    return id


class _Reader:
    def __init__(
        self, sheet: Sheet, declared: DomainFile, columns: Mapping[str, _Column], items: Sequence[ItemEntry]
    ) -> None:
        self._sheet, self._quantities = sheet, declared.quantities
        self._columns = {name: column for name, column in columns.items() if name in sheet.headings}
        self._ids = ids_by_name(items)
        self._ids.setdefault("item", {name: id for ids in self._ids.values() for name, id in ids.items()})
        marks = number_cells.decimal_mark_in(self._cells_of("number", *declared.quantities))
        # A program that writes decimal commas separates its columns with something else.
        marks = marks or ({"."} if sheet.delimiter == "," else set())
        self._mark = declared.sheets.decimal or (marks.pop() if len(marks) == 1 else None)
        self._dates = DateReader(declared.sheets.dates, self._cells_of("date"))
        self._units = {
            column: number_cells.unit_in(sheet.headings[name], declared.quantities.get(column.type))
            for name, column in self._columns.items()
        }

    def whole(self, row: Row) -> Attributes:
        for name in (name for name in row.absent if name in self._columns):
            problem = "the row ends before it. Fill it in, or mark each blank with a delimiter."
            raise self._sheet.error(row, name, problem)
        return self.attributes(row)

    def attributes(self, row: Row) -> Attributes:
        attributes = {}
        for name, column in self._columns.items():
            try:
                attributes[column.attribute] = self._value(row.cells[name], column)
            except ValueError as error:
                raise self._sheet.error(row, name, str(error)) from error
        return attributes

    def _cells_of(self, *types: str) -> set[Any]:
        names = [name for name, column in self._columns.items() if column.type in types]
        return {row.cells[name] for row in self._sheet.rows for name in names}

    def _value(self, cell: Any, column: _Column) -> Any:
        is_an_item = squeezed(cell) in self._ids.get(column.type, {})
        if cells.is_nothing(cell) and not is_an_item:
            if not column.optional:
                raise ValueError("it is blank. Fill it in.")
            return [] if column.is_list else None
        if column.is_list or (column.type in self._ids and not is_an_item and column.optional):
            return [self._single(each, column) for each in cells.as_list(cell)]
        return self._single(cell, column)

    def _single(self, cell: Any, column: _Column) -> Any:
        type = column.type
        if type == "number" or type in self._quantities:
            number = number_cells.as_number(cell, self._mark, self._quantities.get(type), self._units[column])
            return int(number) if number == number.to_integral_value() else f"{number.normalize():f}"
        if type == "date":
            return self._dates.read(cell).isoformat()
        if type == "flag":
            return cells.as_flag(cell)
        if type == "text":
            return cells.as_text(cell)
        if type not in self._ids:
            raise ValueError(f"its type, {type}, is no quantity or kind of catalog item. Fix domain.toml.")
        if (id := self._ids[type].get(squeezed(cell))) is None:
            raise ValueError(
                f"{cell!r} is no {type}. Choose from {', '.join(sorted({*self._ids[type].values()})[:8])}."
            )
        return id


def _columns(declared: DomainFile, listed: Mapping[str, str], of: Collection[str | None]) -> dict[str, _Column]:
    """Type the columns. A fact's name is a column of its type, and any other must be listed to be read."""
    of_facts = [_Column(fact.stored_as or name, fact.type) for name, fact in declared.facts.items() if fact.of in of]
    others = [_Column.declared_as(name, words) for name, words in listed.items()]
    return {column_name(column.attribute): column for column in (*of_facts, *others)}


def _filled(sheet: Sheet, row: Row, column: str) -> str:
    if row.cells[column] == "":
        raise sheet.error(row, column, "it is blank. Fill it in, or remove the row.")
    return cells.as_text(row.cells[column])


def ids_by_name(items: Sequence[ItemEntry]) -> dict[str, dict[str, str]]:
    """Give, for each kind, the id that each squeezed name, alias or id stands for."""
    ids: dict[str, dict[str, str]] = {item.kind: {} for item in items}
    for item in items:
        ids[item.kind] |= {squeezed(name): item.id for name in (*item.aliases, item.name, item.id)}
    return ids


def squeezed(name: object) -> str:
    return re.sub(r"[^\w+]|_", "", cells.as_text(name).casefold())
