"""Finds a domain's cases, baselines and cassettes. Nothing else knows where they are kept."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

SHIPPED = Path(__file__).parents[1] / "domains"


@dataclass(frozen=True)
class SuitePaths:
    cases: Path
    baseline: Path
    cassettes: Path

    @classmethod
    def of(cls, domain_folder: Path) -> Self:
        """Resolve the paths. A team's domain holds its own suite, and a shipped one's is kept apart from the agent."""
        root, name = domain_folder.parent.parent.parent, domain_folder.name
        suite = root / "evals" / "suites" / name
        if domain_folder != root / "atlas" / "domains" / name or not suite.is_dir():
            return cls(domain_folder / "cases", domain_folder / "baseline", domain_folder / "cassettes")
        # A wheel carries the cassettes inside a package.
        packaged = root / "evals" / "cassettes"
        return cls(suite / "cases", suite / "baseline", (packaged if packaged.is_dir() else root / "cassettes") / name)

    def cassettes_of(self, model: str) -> Path:
        return self.cassettes / re.sub(r"[^\w.-]+|^\.", "-", model)
