"""Counts what a turn spends on the chat model, whichever of its steps makes the calls."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from pydantic import BaseModel

from atlas.settings import Settings

_TOKENS_A_PRICE_IS_FOR = 1_000_000


class Usage(BaseModel):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    """With those spent on reasoning."""
    cost: float | None = None
    """In the currency of the prices, if the settings give any."""
    seconds: float = 0
    """Spent waiting for the model, with the calls that failed."""

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def count_call(self, input_tokens: int, total_tokens: int) -> None:
        """Count an answered call. Its output is taken from the total, since Gemini counts thinking only there."""
        self.calls += 1
        self.input_tokens += input_tokens
        self.output_tokens += max(0, total_tokens - input_tokens)

    def put_a_price_on(self, settings: Settings) -> None:
        if settings.has_prices:
            cost = self.input_tokens * settings.input_price + self.output_tokens * settings.output_price
            self.cost = cost / _TOKENS_A_PRICE_IS_FOR

    def __add__(self, other: "Usage") -> "Usage":
        costs = [cost for cost in (self.cost, other.cost) if cost is not None]
        return Usage(
            calls=self.calls + other.calls,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cost=sum(costs) if costs else None,
            seconds=self.seconds + other.seconds,
        )

    def __str__(self) -> str:
        calls = f"{self.calls:,} {'call' if self.calls == 1 else 'calls'}"
        cost = "" if self.cost is None else f", costing {self.cost:.4f}"
        return f"{calls}, {self.input_tokens:,} tokens in and {self.output_tokens:,} out{cost}"


_current: ContextVar[Usage] = ContextVar("usage")


@contextmanager
def metered(usage: Usage) -> Iterator[None]:
    token = _current.set(usage)
    try:
        yield
    finally:
        _current.reset(token)


def current_usage() -> Usage:
    """Give the running turn's usage. Outside a turn, each call stands alone."""
    return _current.get(Usage())
