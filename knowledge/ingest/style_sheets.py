"""Reads the little of a page's CSS that is needed to tell what it hides."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import soupsieve
import tinycss2
from bs4 import BeautifulSoup, Tag

_NAME = re.compile(r"[.#]?[\w-]+")
# One with no class or id styles the whole page while it loads, and one with a colon or a bracket is about a state.
_NAMES_PARTICULAR_ELEMENTS = re.compile(r"(?=.*[.#])[\w .#>+~-]+")
_FOR_EVERY_SCREEN = re.compile(r"(?i)@media (?:only )?(?:screen|all)|@layer\b.*")
_SHOWS = re.compile(r"(?i)display\s*:\s*+(?!none)|visibility\s*:\s*visible|opacity\s*:\s*1")


@dataclass(frozen=True)
class _Rule:
    selector: str
    style: str
    conditions: tuple[str, ...]


class StyleSheets:
    def __init__(self, page: BeautifulSoup) -> None:
        self._about: dict[str, list[_Rule]] = defaultdict(list)
        self._showing: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        sheets = (tinycss2.parse_stylesheet(sheet.get_text(), skip_comments=True) for sheet in page("style"))
        rules = [rule for sheet in sheets for rule in _rules_in(sheet)]
        # Most of a site's rules are for its other pages, and matching a selector is slow.
        on_the_page = {name for tag in page(True) for name in _names_of(tag)} if rules else set()
        for rule in rules:
            names = _NAME.findall(re.split(r"[ >+~]", rule.selector)[-1].partition(":")[0])
            may_apply = not rule.conditions and on_the_page.issuperset(_NAME.findall(rule.selector))
            if names and may_apply and _NAMES_PARTICULAR_ELEMENTS.fullmatch(rule.selector):
                self._about[names[-1]].append(rule)
            for name in names if _SHOWS.search(rule.style) else []:
                self._showing[name].add((*rule.conditions, rule.selector))

    def give(self, tag: Tag, style: re.Pattern[str], for_good: bool = False) -> bool:
        """Tell whether a tag has this style. `for_good` passes over a rule that another undoes, as when it unfolds."""
        return bool(style.search(str(tag.get("style", "")))) or any(
            style.search(rule.style)
            and not (for_good and self._showing[name] - {(rule.selector,)})
            and _matches(rule.selector, tag)
            for name in _names_of(tag)
            for rule in self._about.get(name, [])
        )


def _names_of(tag: Tag) -> list[str]:
    return [tag.name, f"#{tag.get('id')}", *(f".{name}" for name in tag.get_attribute_list("class"))]


def _rules_in(nodes: list[Any], conditions: tuple[str, ...] = ()) -> Iterator[_Rule]:
    for node in nodes:
        if node.type not in ("at-rule", "qualified-rule") or node.content is None:
            continue
        name = f"@{node.lower_at_keyword} " if node.type == "at-rule" else ""
        prelude = " ".join(f"{name}{tinycss2.serialize(node.prelude)}".split())
        contents = tinycss2.parse_blocks_contents(node.content)
        style = ";".join(each.serialize() for each in contents if each.type == "declaration")
        yield from (_Rule(selector.strip(), style, conditions) for selector in prelude.split(",") if not name)
        if prelude != "@media print":
            yield from _rules_in(
                contents, conditions if _FOR_EVERY_SCREEN.fullmatch(prelude) else (*conditions, prelude)
            )


def _matches(selector: str, tag: Tag) -> bool:
    with suppress(soupsieve.SelectorSyntaxError):
        return bool(soupsieve.match(selector, tag))
    return False
