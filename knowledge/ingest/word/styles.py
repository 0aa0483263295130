"""Looks up a property as Word does: on the text itself, then in its style and the styles that that is based on."""

from collections.abc import Iterator

from lxml.etree import _Element as Element


def attribute(element: Element, name: str) -> str | None:
    """Give an attribute in the element's own namespace, which differs between Word's two formats."""
    return element.get(f"{element.tag.partition('}')[0]}}}{name}")


def value(element: Element | None, path: str) -> str | None:
    """Give the value of the element at a path such as "pPr/pStyle". One that is there with no value is on."""
    found = None if element is None else element.find("/".join(f"{{*}}{step}" for step in path.split("/")))
    if found is None:
        return None
    given = attribute(found, "val")
    return "on" if given is None else given


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


class Styles:
    def __init__(self, part: Element | None) -> None:
        self._styles = {} if part is None else {attribute(each, "styleId"): each for each in part.iter("{*}style")}

    def value(self, element: Element, style: str | None, path: str) -> str | None:
        given = (value(each, path) for each in (element, *self._chain(style)))
        return next((each for each in given if each is not None), None)

    def _chain(self, style: str | None) -> Iterator[Element]:
        seen = set()
        while style in self._styles and style not in seen:
            seen.add(style)
            yield self._styles[style]
            style = value(self._styles[style], "basedOn")
