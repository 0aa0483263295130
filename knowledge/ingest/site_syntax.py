"""Rewrites what no markdown-it plug-in reads: MDX's components, Hugo's shortcodes and MkDocs's tabs.

A site runs these as code. Atlas cannot, so it keeps the words that they show, and warns where it finds none.
"""

import re
from collections import defaultdict
from html import escape, unescape

from knowledge.ingest.blocks import Warn
from knowledge.ingest.widgets import labelled

_BRACES = r"\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}"
_SYNTAX = re.compile(
    # Code comes first, so that an example of any of the others stays as it is.
    r"(?P<code>^[ \t>]*+(?P<fence>`{3,}+|~{3,}+)(?!mdx-code-block)[^`\n]*\n(?s:.*?)(?:^[ \t>]*+(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`{1,2})(?!`)[^\n]{1,500}?(?P=ticks))"
    r"|^```mdx-code-block\n(?P<unwrapped>(?s:.*?))(?:^```|\Z)"
    r"|(?P<unseen>\{/\*(?s:.*?)(?:\*/\s*\}|\Z)|\{\{[<%]\s*comment\s*[>%]\}\}(?s:.*?)(?:/comment\s*[>%]\}\}|\Z)"
    r"|\{%-?\s*comment\s*-?%\}(?s:.*?)(?:endcomment\s*-?%\}|\Z)|\{%-?\s*(?:end)?raw\s*-?%\}"
    r"""|^import\s+(?:[\w*,\s{}]{1,500}?\sfrom\s+)?['"][^'"\n]+['"];?[ \t]*$"""
    r"|^export (?:const|let|default|function) .*(?:\n+[ \t})\]].*)*"
    r"|(?<=[)\]])\{:?[ ]*[.#][\w .#-]*\}|^\{:.*\}$)"
    r"""|\{\{[<%]\s*(?P<shortcode>/?\s*[\w./-]*\w)(?P<arguments>(?:"[^"]{0,2000}"|[^{}"])*?)[>%]\}\}"""
    r"|\{%-?\s*(?P<tag>\w+)(?P<tag_arguments>[^{}%]*+)%\}"
    rf"""|<(?P<component>/?[A-Z][a-z][\w.]*+)(?P<properties>(?:"[^"]*+"|'[^'\n]*+'|{_BRACES}|[^<>"'{{}}])*+)>"""
    r"""|^(?P<indent>[ \t]*+)(?:===[+!]{0,2}|(?:\?\?\?\+?|!!!)[ ]*[\w -]*?)[ ]+(?P<title>["'“].*["'”])[ \t]*$"""
    r"|(?P<wrapper></?(?:aside|details)\b[^<>]*+>|</summary>|<div\b[^<>]*\bmarkdown\b[^<>]*+>)"
    r"|(?P<computed>^[ \t]*-+8<-+.*|\{\{[ \w.|-]+\}\}|\{(?:props|frontMatter)\.[\w.]+\})"
    r"|(?P<blank_lines>\n(?:[ \t]*+\n){2,})"
    r"|(?P<name>\{[A-Za-z_][\w.]*\})",
    re.MULTILINE,
)
_NAMED_VALUE = re.compile(r"""(\w++)\s*=\s*\{?\s*(?:"([^"]*)"|'([^']*)'|`([^`]*)`|([^\s"'{}/]+))""")
_LISTED_TAB = re.compile(r"""(label|value)\s*:\s*["'](.*?)["']""")
_COMPONENT_ON_ITS_OWN_LINE = re.compile(r"(?m)^[ \t]*(?:</[A-Z][a-z]\w*>|\{\{[<%]\s*/\s*tab)")

_LONGEST_LINE = 500
_LABELS = ("label", "title", "header", "heading", "tabname", "summary", "question")
_TEXTS = ("text", "caption", "description", "content", "message")
_TABS = {"tab", "tabitem", "tabpanel"}
_TITLE_COMES_FIRST = {*_TABS, "details", "expand", "accordion", "collapse"}
_CODE = {"highlight", "codeblock"}
# Each of these stands for a link, a picture or a menu.
_WORDLESS = {"ref", "relref", "figure", "img", "image", "youtube", "vimeo", "video", "icon", "toc", "doccardlist", "br"}


def has_components(markdown: str) -> bool:
    """Tell a page whose indented lines are the insides of its components, and no code."""
    return bool(_COMPONENT_ON_ITS_OWN_LINE.search(markdown))


def without_site_syntax(markdown: str, is_mdx: bool, warn: Warn) -> str:
    return _SYNTAX.sub(_Rewriter(markdown, is_mdx, warn), markdown)


class _Rewriter:
    def __init__(self, markdown: str, is_mdx: bool, warn: Warn) -> None:
        self._is_mdx, self._warn = is_mdx, warn
        closed = re.findall(r"(?:<|\{\{[<%]\s*)/\s*([\w./-]*\w)|\{%-?\s*end(\w+)", markdown)
        self._paired = {"".join(names) for names in closed}
        self._endings: dict[str, list[str]] = defaultdict(list)
        self._tab_labels: dict[str, str] = {}

    def __call__(self, found: re.Match[str]) -> str:
        if found["unseen"]:
            return ""
        if found["blank_lines"]:
            # The plug-in would end an admonition at the second, and MkDocs does not.
            return "\n\n"
        if found["unwrapped"] is not None:
            return _SYNTAX.sub(self, found["unwrapped"])
        if found["title"]:
            # A tab is an admonition in all but looks.
            return f'{found["indent"]}!!! tab "{found["title"][1:-1]}"'
        if found["wrapper"]:
            # Without a blank line, the Markdown after the tag would be taken for HTML.
            return found[0] + _new_block(found)
        if found["computed"] or (found["name"] and self._is_mdx):
            self._warn(f"{found[0].strip()} is filled in by the site, and was read as it stands. Write it out.")
        if name := found["shortcode"] or found["component"] or (found["tag"] and re.sub("^end", "/", found["tag"])):
            return self._element(found, name, found["arguments"] or found["properties"] or found["tag_arguments"] or "")
        return found[0]

    def _element(self, found: re.Match[str], name: str, arguments: str) -> str:
        if name.startswith("/"):
            endings = self._endings[name.lstrip("/ ")]
            return endings.pop().replace("\n", _new_block(found)) if endings else ""
        stands_alone = arguments.rstrip().endswith("/")
        has_a_body = name in self._paired and not stands_alone
        if found["component"] and not (has_a_body or stands_alone):
            # A placeholder, such as <Your name>.
            return found[0]
        kind, (label, text) = name.lower(), self._words(name.lower(), arguments)
        if not has_a_body:
            if not (label or text or kind in _WORDLESS):
                self._warn(
                    f"{' '.join(found[0].split())[:60]} is filled in by the site, and was left out. Write it out."
                )
            return ": ".join(filter(None, [label, text]))
        if kind in ("if", "unless"):
            self._warn(f"{found[0]} shows its text only sometimes, and all of it was read. Write it out.")
        if kind in _CODE:
            opening, ending = "\n```", "```\n"
        elif label or not _start_of_line(found).strip():
            # What is left of a line that a short component opens, such as a link, belongs to its sentence.
            is_inline = not label and re.match(rf"[^\n]*?/\s*{re.escape(name)}\b[^\n\w]*\w", _rest(found))
            opening, ending = (text, "") if is_inline else (f"\n{labelled(label)}\n{text}\n", "\n</div>\n")
        else:
            opening, ending = text, ""
        self._endings[name].append(ending)
        return opening.replace("\n", _new_block(found))

    def _words(self, kind: str, arguments: str) -> tuple[str, str]:
        """Find the label and the text that an element's arguments show."""
        values = {name.lower(): unescape("".join(value)) for name, *value in _NAMED_VALUE.findall(arguments)}
        for listed in (dict(_LISTED_TAB.findall(each)) for each in arguments.split("}")):
            if len(listed) == len(("label", "value")):
                self._tab_labels[listed["value"]] = listed["label"]
        labels = [values.get(name) for name in _LABELS]
        if kind in _TABS:
            labels += [values.get("name"), self._tab_labels.get(values.get("value", "")), values.get("value")]
        if kind in _TITLE_COMES_FIRST and (first := re.match(r'\s*(?:"([^"]*)"|([^\s="]+)(?!\S))', arguments)):
            labels.append(first[1] or first[2])
        texts = [values[name] for name in _TEXTS if values.get(name, "true") not in ("true", "false")]
        return " ".join(next(filter(None, labels), "").split()), escape(" ".join(" ".join(texts).split()), quote=False)


def _start_of_line(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - _LONGEST_LINE) : found.start()].rpartition("\n")[2]


def _rest(found: re.Match[str]) -> str:
    return found.string[found.end() : found.end() + _LONGEST_LINE]


def _new_block(found: re.Match[str]) -> str:
    """Give a blank line, and the indent that keeps what follows in the same list item."""
    line = _start_of_line(found)
    return "\n\n" + line[: len(line) - len(line.lstrip())]
