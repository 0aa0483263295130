"""Loads a domain's example wording: the sentences and messages that the guard and the router learn from."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from atlas.domain.schema import FactExamples
from atlas.serialization import load
from knowledge.files import yaml_file, yaml_files


@dataclass
class Wording:
    about: dict[str, FactExamples] = field(default_factory=dict)
    """By fact."""
    without_fact: dict[str, list[str]] = field(default_factory=dict)
    """`neutral` sentences claim nothing, `action_done` ones claim that the agent did something, and
    `unverifiable` ones speak of a guarded fact in a way that the oracle cannot check."""
    messages: dict[str, list[str]] = field(default_factory=dict)
    """By intent."""
    questions: dict[str, list[str]] = field(default_factory=dict)
    """By section, as `document#heading`: questions that it answers, in customers' words."""
    danger: list[str] = field(default_factory=list)
    """Regular expressions. A message that matches one is an emergency, whatever the classifier says."""


def load_wording(folder: Path) -> Wording:
    """Join every file's lists, so that the examples can be split over files in any way."""
    wording = Wording()
    for path in yaml_files(folder / "statements"):
        for name, examples in load(path, dict[str, FactExamples | list[str]]).items():
            if isinstance(examples, list):
                wording.without_fact.setdefault(name, []).extend(examples)
                continue
            joined = wording.about.setdefault(name, FactExamples())
            joined.states.extend(examples.states)
            joined.affirms.extend(examples.affirms)
            joined.denies.extend(examples.denies)
    for name, joined_lists in (("messages", wording.messages), ("questions", wording.questions)):
        for path in yaml_files(folder / name):
            for key, texts in load(path, dict[str, list[str]]).items():
                joined_lists.setdefault(key, []).extend(texts)
    if (danger := yaml_file(folder, "danger")).exists():
        wording.danger = [pattern.pattern for pattern in load(danger, list[re.Pattern[str]])]
    return wording
