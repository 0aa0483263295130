"""Looks for danger in a message whose turn is refused or held up. It reads no account and stores nothing.

Anyone can reach this, so its work is bounded. A message that it cannot read in full is never called safe.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from limits import RateLimitItemPerMinute
from limits.strategies import RateLimiter

from atlas.agent.components import Components
from atlas.agent.nodes.response.fixed_reply import emergency_reply
from atlas.errors import USER_ERRORS, BadTextError
from atlas.limits import MAX_MESSAGE_CHARACTERS, checked_question
from atlas.masking import masked
from atlas.understanding.danger import Danger
from atlas.web.bodies import Advice

_LONGEST_FOR_THE_CLASSIFIER = 500
_CLASSIFIED_FOR_EACH_CALLER = RateLimitItemPerMinute(30)


class Triage:
    def __init__(self, limiter: RateLimiter) -> None:
        self._limiter, self._thread = limiter, ThreadPoolExecutor(1, "triage")

    async def advice(self, components: Components, text: str | None, caller: str, seconds: float) -> Advice:
        """Advise within `seconds`. `text` is None where the request could not be read."""
        in_case = Advice(safety_reply=components.domain.declared.replies.emergency)
        if text is None:
            return in_case
        # The detector fails in this way if the local models are missing.
        with suppress(TimeoutError, *USER_ERRORS):
            detector, ends = components.danger_detector, _ends_of(text)
            if danger := next(filter(None, map(detector.by_pattern, ends)), None):
                return _in_danger(components, danger)
            if not ends and len(text) <= MAX_MESSAGE_CHARACTERS:
                return Advice()
            is_short = len(text) <= _LONGEST_FOR_THE_CLASSIFIER
            if is_short and self._limiter.hit(_CLASSIFIED_FOR_EACH_CALLER, "triage", caller):
                reading = self._thread.submit(lambda: detector.detect(masked(ends[0])))
                danger = await asyncio.wait_for(asyncio.wrap_future(reading), seconds)
                return _in_danger(components, danger) if danger else Advice()
        return in_case


def _ends_of(text: str) -> list[str]:
    """Give the message, or the start and the end of one that is over the limit."""
    ends = []
    for end in dict.fromkeys([text[:MAX_MESSAGE_CHARACTERS], text[-MAX_MESSAGE_CHARACTERS:]]):
        with suppress(BadTextError):
            ends.append(checked_question(end))
    return ends


def _in_danger(components: Components, danger: Danger) -> Advice:
    return Advice(emergency=True, safety_reply=emergency_reply(components.domain, [danger.kind]))
