"""Looks for danger in a message whose turn is refused or held up. It reads no account and stores nothing.

Anyone can reach this, so its work is bounded. A message that it cannot read in full is never called safe.
"""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from limits import RateLimitItemPerMinute
from limits.strategies import RateLimiter

from atlas.agent.components import Components
from atlas.agent.nodes.response.fixed_reply import emergency_reply
from atlas.errors import USER_ERRORS, BadTextError
from atlas.limits import MAX_MESSAGE_CHARACTERS, checked_question
from atlas.masking import masked
from atlas.understanding.danger import Danger, DangerDetector
from atlas.web.bodies import Advice

_LONGEST_FOR_THE_CLASSIFIER = 500
_CLASSIFIED_FOR_EACH_CALLER = RateLimitItemPerMinute(30)


class Triage:
    def __init__(self, limiter: RateLimiter) -> None:
        self._limiter = limiter
        # A thread each, so that a flood of long messages holds up neither the short ones nor the event loop.
        self._for_short, self._for_long = ThreadPoolExecutor(1, "triage"), ThreadPoolExecutor(1, "triage")

    async def advice(self, components: Components, text: str, caller: str, seconds: float) -> Advice:
        """Advise within `seconds`."""
        detector = components.danger_detector
        # The classifier fails with a user's error if the local models are missing.
        with suppress(TimeoutError, *USER_ERRORS):
            if len(text) > _LONGEST_FOR_THE_CLASSIFIER:
                if danger := await _within(seconds, self._for_long.submit(_by_pattern, detector, text)):
                    return _for(components, danger)
            elif danger := _by_pattern(detector, text):
                return _for(components, danger)
            elif self._limiter.hit(_CLASSIFIED_FOR_EACH_CALLER, "triage", caller):
                return _for(components, await _within(seconds, self._for_short.submit(_by_classifier, detector, text)))
        return in_any_case(components)


def in_any_case(components: Components) -> Advice:
    return Advice(safety_reply=components.domain.declared.replies.emergency)


async def _within(seconds: float, reading: Future[Danger | None]) -> Danger | None:
    return await asyncio.wait_for(asyncio.wrap_future(reading), seconds)


def _by_pattern(detector: DangerDetector, text: str) -> Danger | None:
    return next(filter(None, map(detector.by_pattern, _ends_of(text))), None)


def _by_classifier(detector: DangerDetector, text: str) -> Danger | None:
    return next((detector.detect(masked(each)) for each in _ends_of(text)), None)


def _ends_of(text: str) -> list[str]:
    """Give the message, or the start and the end of one that is over the limit."""
    ends = []
    for end in dict.fromkeys([text[:MAX_MESSAGE_CHARACTERS], text[-MAX_MESSAGE_CHARACTERS:]]):
        with suppress(BadTextError):
            ends.append(checked_question(end))
    return ends


def _for(components: Components, danger: Danger | None) -> Advice:
    return (
        Advice(emergency=True, safety_reply=emergency_reply(components.domain, [danger.kind])) if danger else Advice()
    )
