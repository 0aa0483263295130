"""Traces each turn with OpenTelemetry, with a span for each layer. Nothing is sent unless ATLAS_OTLP_URL is set."""

import os
from collections.abc import Callable, Mapping

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import SERVICE_NAME, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from atlas.settings import Settings
from atlas.turn import Turn

OnLayer = Callable[[str], object]

_PATH = "/v1/traces"
_SECONDS_FOR_AN_EXPORT = 3


class Tracing:
    def __init__(self, settings: Settings) -> None:
        self._with_text = settings.trace_text
        self._provider = _exporting_to(settings.otlp_url) if settings.otlp_url else None
        self._tracer = (self._provider or trace.NoOpTracerProvider()).get_tracer("atlas")

    def traced(self, play: Callable[[OnLayer], Turn], headers: Mapping[str, str]) -> Turn:
        """Play a turn, within the caller's trace if the request's headers name one."""
        whole = self._tracer.start_span("turn", TraceContextTextMapPropagator().extract(headers), trace.SpanKind.SERVER)
        layer: trace.Span = trace.INVALID_SPAN

        def next_layer(name: str) -> None:
            nonlocal layer
            layer.end()
            layer = self._tracer.start_span(name, trace.set_span_in_context(whole))

        try:
            turn = play(next_layer)
            whole.set_attributes(self._attributes(turn))
            return turn
        except Exception as error:
            # Only its kind, since its message may quote a customer.
            for span in (layer, whole):
                span.set_status(trace.StatusCode.ERROR, type(error).__name__)
            raise
        finally:
            layer.end()
            whole.end()

    def flush(self) -> None:
        if self._provider:
            self._provider.force_flush(1000 * _SECONDS_FOR_AN_EXPORT)

    def _attributes(self, turn: Turn) -> dict[str, str | int]:
        text = {"atlas.question": turn.question, "atlas.reply": turn.reply}
        return {
            "atlas.turn": turn.id,
            "atlas.outcome": turn.outcome,
            "atlas.answered_by": turn.answered_by,
            "atlas.drafts_held": sum(draft.is_held for draft in turn.drafts),
            "atlas.fell_back": turn.fallback is not None,
            "gen_ai.conversation.id": turn.conversation,
            "gen_ai.usage.input_tokens": turn.usage.input_tokens,
            "gen_ai.usage.output_tokens": turn.usage.output_tokens,
            **(text if self._with_text else {}),
        }


def _exporting_to(url: str) -> TracerProvider:
    exporter = OTLPSpanExporter(url.rstrip("/").removesuffix(_PATH) + _PATH, timeout=_SECONDS_FOR_AN_EXPORT)
    provider = TracerProvider(resource=Resource.create({SERVICE_NAME: os.environ.get("OTEL_SERVICE_NAME", "atlas")}))
    provider.add_span_processor(BatchSpanProcessor(exporter))
    return provider
