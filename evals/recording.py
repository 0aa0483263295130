"""`atlas-eval record`: real calls to a real model, for the cases whose cassette is missing or stale."""

from collections.abc import Callable
from contextlib import suppress

from atlas.errors import AtlasError
from atlas.settings import REFERENCE_MODEL, Settings
from evals.cases import Case, GoldenSet
from evals.cassettes import (
    CassetteFile,
    FailedCallError,
    Shelf,
    StaleCassetteError,
    recording,
    replay_settings,
    replaying,
)
from evals.reference_model import WEIGHTS
from evals.results import Result
from evals.rig import Rig

# A model on two cores needs far longer than a customer would wait.
_PATIENCE_SECONDS = 600


def record(rig: Rig, golden: GoldenSet, live: Settings, tell: Callable[[str], None], everything: bool = False) -> int:
    """Each case is saved as it ends, so an interrupted recording goes on where it stopped."""
    shelf = Shelf(rig.domain, live.model)
    # One customer's prompts share a prefix, which the endpoint caches.
    cases = sorted((case for case in golden.cases if case.recorded), key=lambda case: case.customer)
    stale = [case for case in cases if everything or not _is_fresh(rig, shelf, case)]
    tell(f"{len(stale)} of {len(cases)} cassettes of {live.model} need recording.")
    for case in stale:
        shelf.write(case.id, _recorded(rig, case, live))
        tell(f"Recorded {case.id}.")
    for orphan in shelf.orphans({case.id for case in cases}):
        orphan.unlink()
        tell(f"Removed {orphan.name}, which belongs to no case.")
    return len(stale)


def _is_fresh(rig: Rig, shelf: Shelf, case: Case) -> bool:
    try:
        cassette = shelf.read(case.id)
    except AtlasError:
        return False
    try:
        with replaying(cassette):
            rig.play(Result(case=case), replay_settings(rig.settings, cassette))
    except StaleCassetteError:
        return False
    return True


def _recorded(rig: Rig, case: Case, live: Settings) -> CassetteFile:
    is_reference = live.model == REFERENCE_MODEL
    # An endpoint without native tool calls refuses the first try.
    for native_tools in dict.fromkeys([live.native_tools and not is_reference, False]):
        cassette = CassetteFile(
            model=live.model, revision=WEIGHTS.revision if is_reference else None, native_tools=native_tools
        )
        endpoint = {"model_url": live.model_url, "api_key": live.api_key, "model_timeout": _PATIENCE_SECONDS}
        with suppress(FailedCallError):
            with recording(cassette):
                rig.play(Result(case=case), replay_settings(rig.settings, cassette).changed(**endpoint))
            return cassette
    raise AtlasError(
        f"The model did not answer every call of {case.id}, so nothing was saved for it. "
        "Start it with `make model`, or check ATLAS_MODEL_URL, ATLAS_MODEL and ATLAS_API_KEY."
    )
