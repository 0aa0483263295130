"""Loads the models, and builds the classifiers and the indexes, so that no customer waits for them."""

import threading
from collections.abc import Callable

from atlas.agent.components import Components
from atlas.web.bodies import Part
from atlas.web.logs import fault_of, log
from knowledge.search.dictionary import is_word


class WarmUp:
    def __init__(self, components: Components) -> None:
        self.left = _steps(components)
        self.failures: dict[Part, Exception] = {}
        self._lock = threading.Lock()

    def run(self, is_stopping: threading.Event) -> None:
        """Take each step that is left. One that fails stays for the next run."""
        with self._lock:
            failures: dict[Part, Exception] = {}
            for part, step in list(self.left):
                if is_stopping.is_set():
                    return
                # Every other step needs the models, and would be blamed for their fault.
                if part in failures or "models" in failures:
                    continue
                try:
                    step()
                    self.left.remove((part, step))
                except Exception as error:  # noqa: BLE001 (whatever it is, the process is not ready)
                    failures[part] = error
                    if part not in self.failures:
                        log.error("not ready", part=part, **fault_of(error))
            self.failures = failures


def _steps(components: Components) -> list[tuple[Part, Callable[[], object]]]:
    """List the steps, with what an emergency needs first."""
    domain, models = components.domain, components.local_models
    meanings = [fact.meaning for fact in domain.declared.facts.values() if fact.meaning]
    return [
        ("models", lambda: components.danger_detector.detect("hello")),
        ("models", lambda: components.router.prepare(["hello"])),
        ("models", lambda: components.danger_detector.prepare()),
        # With their outputs for all of the above in the cache, no model has been loaded yet.
        *(("models", model.load) for model in models),
        ("models", lambda: components.acts.prepare(["hello"])),
        ("models", lambda: is_word("hello")),
        ("models", lambda: components.claim_reader.fit()),
        ("index", lambda: [*map(components.screen, components.retriever.retrieve(["hello"]).passages)]),
        ("index", lambda: components.knowledge_base.graph if components.settings.graph else None),
        ("index", lambda: components.knowledge_base.multilingual_index if components.settings.rewrite else None),
        ("database", lambda: components.guard.check(" ".join(meanings), components.oracle.truth(domain.customers[0]))),
    ]
