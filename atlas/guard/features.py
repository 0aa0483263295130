"""Turns a masked clause into what the classifiers see. No real figure is in it, so they can learn only wording."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from atlas.guard.clauses import PLACEHOLDER
from atlas.guard.engine_wording import engine_examples
from atlas.guard.examples import Masked

_WINDOW = 4
_STEM = 6
# In "£10 a month cheaper", the word that matters is the next but two.
_RATE = re.compile(
    r"(?i)(?<=⟧)(?: of \w+)? ?(?:(?:a|per|each|every|/) ?(?:day|week|month|quarter|year)|monthly|weekly)\b"
)


def filled(clause: Masked, stand_ins: Mapping[str, str]) -> str:
    """Put a stand-in of its type where each value stood."""
    return PLACEHOLDER.sub(lambda found: stand_ins.get(clause.types[int(found[1])], "10"), clause.text)


def typed(text: str, clause: Masked) -> str:
    return PLACEHOLDER.sub(lambda found: f" _{clause.types[int(found[1])]} ", text)


def window(clause: Masked, number: int) -> Masked:
    before, _, after = clause.text.rpartition(f"⟦{number}⟧")
    return Masked(" ".join([*before.split()[-_WINDOW:], f"⟦{number}⟧", *after.split()[:_WINDOW]]), clause.types)


def features_around(
    clause: Masked, number: int, classes_of: Callable[[str], Iterable[str]], class_weight: float
) -> dict[str, float]:
    """List the words on each side of a value, and their classes. They count less far off, or past a comma."""
    before, _, after = _RATE.sub("", clause.text).rpartition(f"⟦{number}⟧")
    rate = _RATE.match(clause.text, clause.text.rfind(f"⟦{number}⟧") + len(f"⟦{number}⟧"))
    lexical = {"a rate": 1.0} if rate else {}
    for side, text in (("<", before), (">", after)):
        words = re.findall(r"\w+|[,;:]", typed(text, clause).lower().replace("n't", " not"))
        words, reach = [*(reversed(words) if side == "<" else words), "|"], 1.0
        for distance, word in enumerate(words):
            for name in (side + word[:_STEM], word[:_STEM]):
                lexical.setdefault(name, reach * (0.2 + 0.75**distance) * (1 if name[0] == side else 0.6))
            for name in classes_of(word):
                lexical.setdefault(f"{side}[{name}]", class_weight * reach * (0.5 + 0.75**distance))
                if distance < 2:
                    lexical[f"{side}{distance}[{name}]"] = class_weight
            reach /= 2 if word in ",;" or word == f"_{clause.types[number]}" else 1
        lexical |= {f"{side}{length} {' '.join(words[:length])}": 1.0 for length in (1, 2, 3)}
    return lexical


@cache
def word_classes() -> Mapping[str, list[str]]:
    classes = defaultdict(list)
    for name, words in engine_examples("word_classes").items():
        for word in words:
            classes[word].append(name)
    return dict(classes)
