"""Reads an article's front matter.

It decides who sees the article and whether it is trusted, so a slip in it is read as it was meant, or is an error.
Site generators keep their own keys here too, and those are left alone.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from rapidfuzz.distance import OSA

from knowledge.errors import KnowledgeError, in_one_line
from knowledge.files import parse_yaml

_STAFF = {"staff", "internal", "agent", "employee", "private", "admin", "support"}
_CUSTOMERS = {"customer", "public", "everyone", "all", "external", "user", "member"}
_MOST_SLIPS = 2
_LINES_AT_THE_TOP = 12

_FENCED = re.compile(
    r"\A\s*(?:-{3,}[ \t]*\n(?P<yaml>.*?)^(?:-{3,}|\.{3})|\+{3}[ \t]*\n(?P<toml>.*?)^\+{3})[ \t]*$", re.S | re.M
)
_KEY = r"title|written[-_ ]?by|applies[-_ ]?to|superseded[-_ ]?by|audience|draft"
_SETS_A_KEY = re.compile(rf"(?im)^[ \t]*({_KEY})[ \t]*[:：=][ \t]*")
# "Written by: Jane" and "Applies to: Windows" are prose.
_STRAY_KEY = re.compile(
    r"(?im)^\W{0,6}(written[-_]by|(?:applies|superseded)[-_](?:to|by)"
    r"|written by(?=\W+customer\W*$)|audience(?=\W+(?:staff|internal)\W*$))\W?[ \t]*[:=]"
)

_OneOrMore = Annotated[tuple[str, ...], BeforeValidator(lambda ids: [ids] if isinstance(ids, str | int) else ids)]
_IN_ANY_CASE = BeforeValidator(lambda word: str(word).strip().casefold())


class FrontMatter(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    title: str | date | None = None
    applies_to: dict[str, _OneOrMore] = {}
    superseded_by: str | None = None
    written_by: Annotated[Literal["provider", "customer"], _IN_ANY_CASE] = "provider"
    audience: Annotated[str, _IN_ANY_CASE] = "customers"
    # Other tools' ways to say that a page is not for the public.
    draft: bool = False
    internal: bool = False
    staff_only: bool = False

    @property
    def is_for_staff(self) -> bool:
        # "Internal users" are one group, of staff, and "staff and customers" are two.
        groups = re.split(r"[,;/&]| and ", self.audience)
        for_customers_too = any(_names(group, _CUSTOMERS) and not _names(group, _STAFF) for group in groups)
        return self.internal or self.staff_only or (_names(self.audience, _STAFF) and not for_customers_too)

    @property
    def has_a_known_audience(self) -> bool:
        return _names(self.audience, _STAFF | _CUSTOMERS)


def _names(audience: str, readers: set[str]) -> bool:
    words = [word.removesuffix("s") for word in re.findall(r"[a-z]+", audience)]
    return any(OSA.distance(word, reader) <= (len(reader) > 4) for word in words for reader in readers)


def split_front_matter(text: str, path: Path) -> tuple[Mapping[Any, Any], str]:
    found = _FENCED.match(text)
    fields = _fields(found, path) if found else None
    body = text[found.end() :] if found and fields is not None else text
    top = "\n".join(body.lstrip().partition("```")[0].split("\n", _LINES_AT_THE_TOP)[:_LINES_AT_THE_TOP])
    if stray := _STRAY_KEY.search(top):
        raise KnowledgeError(
            f"{path} sets {stray[1]} outside its front matter. Put it at the very top, between two lines of ---."
        )
    return fields or {}, body


def front_matter_of(fields: Mapping[Any, Any], path: Path) -> FrontMatter:
    known: dict[str, Any] = {}
    for key, value in _settings(fields):
        if name := _meant_by(key, path):
            if name in known:
                raise KnowledgeError(f"Fix the front matter of {path}: {name} is set twice. Remove one.")
            known[name] = value
    try:
        return FrontMatter.model_validate(known)
    except ValidationError as error:
        raise KnowledgeError(f"Fix the front matter of {path}: {in_one_line(error)}") from error


def _fields(found: re.Match[str], path: Path) -> Mapping[Any, Any] | None:
    """Parse what stands between the fences. Two rules with a heading or prose between them are no front matter."""
    if found["toml"] is not None:
        try:
            return tomllib.loads(found["toml"])
        except tomllib.TOMLDecodeError as error:
            raise KnowledgeError(f"Fix the front matter of {path}: {error}") from error
    text = found["yaml"]
    if text.lstrip().startswith("#") and not (_SETS_A_KEY.search(text) or re.search(r"(?m)^[a-z][\w-]*:", text)):
        return None
    # YAML wants a space after the colon.
    fields = parse_yaml(re.sub(r"(?m)^([ \t]*[A-Za-z][\w-]*):(?![\s/])", r"\1: ", text), path)
    if isinstance(fields, dict):
        return fields
    if key := _SETS_A_KEY.search(text):
        raise KnowledgeError(f"Fix the front matter of {path}: write {key[1]} on a line of its own, as `key: value`.")
    return None


def _settings(fields: Mapping[Any, Any]) -> Iterator[tuple[str, Any]]:
    """List the keys that are set. Hugo keeps a site's own under `params`, and MkDocs under `extra`."""
    for key, value in fields.items():
        if key in ("params", "extra", "meta", "metadata") and isinstance(value, dict):
            yield from ((str(name), each) for name, each in value.items() if name != "title")
        elif value is not None or str(key).casefold().startswith(("written", "audience")):
            yield str(key), value


def _meant_by(key: str, path: Path) -> str | None:
    """Find the key that is meant, whatever its case and punctuation. One that is a letter or two off is an error."""
    letters = re.sub(r"[\W_]", "", key.casefold())
    slips = {name: OSA.distance(letters, name.replace("_", "")) for name in FrontMatter.model_fields}
    nearest = min(slips, key=slips.__getitem__)
    if not slips[nearest]:
        return nearest
    is_a_date = letters.endswith(("on", "at"))
    if slips[nearest] <= _MOST_SLIPS and nearest not in ("title", "draft", "internal") and not is_a_date:
        raise KnowledgeError(f"Fix the front matter of {path}: {key} is nearly {nearest}. Rename it, either way.")
    return None
