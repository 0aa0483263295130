"""Loads the guard's examples that every domain shares. They are from many trades, and from none that Atlas ships."""

from functools import cache
from pathlib import Path

from atlas.domain.schema import FactExamples
from atlas.serialization import load

_FOLDER = Path(__file__).with_name("wording")


@cache
def engine_examples(name: str) -> dict[str, list[str]]:
    return load(_FOLDER / f"{name}.yaml", dict[str, list[str]])


def small_talk() -> list[str]:
    return [text for text in engine_examples("moods")["chat"] if "{" not in text]


class PolarFact(FactExamples):
    meaning: str
    opposite: str


def polar_facts() -> list[PolarFact]:
    return list(load(_FOLDER / "polarity.yaml", dict[str, PolarFact]).values())
