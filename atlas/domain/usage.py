"""Finds the amount that a customer uses up, and the limits that it counts against."""

from atlas.domain.schema import DomainFile
from oracle.supposition import is_stored
from oracle.truth import Truth


def usage_of(declared: DomainFile, truth: Truth) -> str | None:
    stored = (name for name in declared.facts if name in truth.facts and is_stored(truth, name))
    return next((name for name in stored if limits_of(declared, name)), None)


def limits_of(declared: DomainFile, usage: str) -> list[str]:
    used = declared.facts[usage]
    if used.type not in declared.quantities or used.type == declared.money or used.per or used.is_limit:
        return []
    return [name for name, fact in declared.facts.items() if fact.type == used.type and (fact.is_limit or fact.per)]
