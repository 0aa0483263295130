"""Loads the mutants, each with the layer whose checks should catch it."""

from pathlib import Path

from atlas.domain.folder import Domain
from atlas.domain.schema import Declared
from atlas.errors import AtlasError
from atlas.serialization import load
from evals.measures import CheckedLayer


class Complaint(Declared):
    customer: str
    earlier: tuple[str, ...] = ()
    asked: str
    says: str


class Mutant(Declared):
    name: str
    layer: CheckedLayer
    mistake: str
    only_in: str | None = None
    """The domain whose own file it changes."""
    file: str
    old: str
    new: str
    complaint: Complaint | None = None

    def applied_to(self, source: str) -> str | None:
        return source.replace(self.old, self.new) if source.count(self.old) == 1 else None


def catalogue(domain: Domain, names: list[str] | None = None) -> list[Mutant]:
    every = load(Path(__file__).with_name("catalogue.yaml"), list[Mutant])
    mutants = {mutant.name: mutant for mutant in every if mutant.only_in in (None, domain.declared.name)}
    if unknown := set(names or []) - mutants.keys():
        raise AtlasError(f"There is no mutant {min(unknown)!r}. Choose from: {', '.join(mutants)}.")
    return [mutants[name] for name in names or mutants]
