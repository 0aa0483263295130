"""Brings `atlas/precomputed` up to date. Run it after changing shipped wording, articles or the classifiers' code."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from atlas.domain.folder import Domain
from atlas.domain.paths import SHIPPED
from atlas.fits import Fits
from atlas.guard.reader import ClaimReader
from atlas.local_models import PRECOMPUTED, LocalModels, local_models
from atlas.retrieval.knowledge_base import Corpus, KnowledgeBase
from atlas.retrieval.screening import Screen
from atlas.turn import Passage
from atlas.understanding.acts import ActClassifier
from atlas.understanding.danger import DangerDetector
from atlas.understanding.router import Router
from knowledge.models.encoders import LocalModel
from knowledge.models.output_cache import Vector
from knowledge.models.precomputed import Precomputed, write_precomputed


class _Watched(Precomputed):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.wanted: set[str] = set()

    def get(self, texts: Sequence[str]) -> dict[str, Vector]:
        self.wanted.update(texts)
        return super().get(texts)


class _WatchedFits(Fits):
    def __init__(self, shipped: Path, cache_folder: Path) -> None:
        super().__init__(shipped, cache_folder)
        self.wanted: dict[Path, Callable[[], Vector]] = {}

    def weights(self, fingerprint: str, fit: Callable[[], Vector]) -> Vector:
        self.wanted[self.path_of(fingerprint)] = fit
        return super().weights(fingerprint, fit)


def shared_inputs(cache_folder: Path) -> list[tuple[LocalModel, Precomputed, list[str]]]:
    """List what each model reads of the shipped domains, whatever a customer asks. No case is among it."""
    models = local_models(cache_folder, _Watched)
    _read_shipped(models)
    return [
        (model, model.precomputed, sorted(model.precomputed.wanted))
        for model in models
        if isinstance(model.precomputed, _Watched)
    ]


def shared_fits(cache_folder: Path) -> dict[Path, Callable[[], Vector]]:
    """Give the file for each large classifier of the shipped domains, and the function that fits it."""
    models = local_models(cache_folder)
    fits = _WatchedFits(models.fits.shipped, cache_folder)
    _read_shipped(replace(models, fits=fits))
    return fits.wanted


def _read_shipped(models: LocalModels) -> None:
    for declaration in sorted(SHIPPED.glob("*/domain.toml")):
        _read(Domain(declaration.parent), models)


def _read(domain: Domain, models: LocalModels) -> None:
    DangerDetector(domain, models).prepare()
    Router(domain, models).prepare([])
    ActClassifier(domain, models).prepare([])
    ClaimReader(domain, models).fit()
    knowledge_base = KnowledgeBase(Corpus.of(domain, True), models, domain.settings().chunk_tokens, None)
    _ = knowledge_base.index, knowledge_base.multilingual_index
    screen = Screen(models)
    for chunk in knowledge_base.chunks:
        screen(Passage(chunk=chunk))


def main() -> None:
    cache_folder, written = Domain().settings().cache_dir, set()
    for model, precomputed, inputs in shared_inputs(cache_folder):
        write_precomputed(precomputed.path, dict(zip(inputs, model.outputs(inputs, "Reading"), strict=True)))
        written.add(precomputed.path)
        print(f"Wrote {precomputed.path}, with the outputs for {len(inputs):,} texts.")
    # The classifiers come second, since they learn from the outputs as those were rounded.
    for path, fit in shared_fits(cache_folder).items():
        written.add(path)
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            np.save(path, fit())
            print(f"Wrote {path}, with a classifier's weights.")
    for outdated in {*PRECOMPUTED.rglob("*.npy")} - written:
        outdated.unlink()


if __name__ == "__main__":
    main()
