"""Reads the settings: `ATLAS_*` variables, over the `[settings]` table of `domain.toml`, over these defaults."""

import os
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Self

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, JsonValue, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict, SettingsError

from atlas.errors import AtlasError
from knowledge.errors import in_one_line
from knowledge.files import warn_once

# A domain that names no model keeps the one that it was recorded with. The shipped domains name their own.
DEFAULT_MODEL = "smollm2-1.7b-instruct-q8_0"

PROFILES: dict[str, dict[str, Any]] = {
    "deployed": {},
    # What a first RAG prototype does: vector search alone, and no account facts in the prompt.
    "naive": dict.fromkeys(["bm25", "questions", "filters", "rerank", "graph", "rewrite", "account_facts"], False)
    | {"understanding_threshold": 0, "may_abstain": False, "tool_rounds": 0},
}

_HTTP_URL = r"^https?://\S+$"
_SET_BY_ATLAS = {"messages", "model", "tools", "stream", "response_format", "max_tokens", "temperature"}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ATLAS_", env_ignore_empty=True, frozen=True, extra="forbid")

    model_url: str | None = Field(None, pattern=_HTTP_URL, description="An OpenAI-compatible endpoint, with /v1.")
    model: str = Field(DEFAULT_MODEL, description="The model's name at that endpoint.")
    api_key: SecretStr | None = Field(None, description="The endpoint's key, if it needs one.")
    model_timeout: float = Field(60, gt=0, description="Seconds that a turn waits for the model, over all its calls.")
    max_output_tokens: int = Field(2000, ge=1, description="The longest answer, with its reasoning.")
    reasoning_effort: str | None = Field(None, description="Such as `none` or `low`. Unset, the endpoint chooses.")
    model_parameters: dict[str, JsonValue] = Field({}, description="More parameters for each request, as JSON.")
    input_price: float = Field(0, ge=0, description="The price of a million input tokens.")
    output_price: float = Field(0, ge=0, description="The price of a million output tokens.")
    temperature: float = Field(0.0, ge=0, le=2, description="The model's sampling temperature.")
    native_tools: bool = Field(True, description="Offer tools natively. Off, actions use schema-constrained JSON.")
    understanding_threshold: float = Field(
        0.4, ge=0, le=1, description="The model reads follow-ups, and what the router is less sure of. 0 is never."
    )
    may_abstain: bool = Field(True, description="Tell the model that it may say that the answer is not there.")
    tool_rounds: int = Field(3, ge=0, le=10, description="How often the model may call tools for one draft.")

    bm25: bool = Field(True, description="Fuse BM25 with vector search.")
    questions: bool = Field(True, description="Index each section with its doc2query questions.")
    feedback: bool = Field(True, description="Search again with pseudo-relevance feedback.")
    filters: bool = Field(True, description="Leave out replaced articles, and those for other plans and regions.")
    rerank: bool = Field(True, description="Rerank the first candidates with a cross-encoder.")
    graph: bool = Field(True, description="Find the customer's own terms and exceptions by traversal.")
    rewrite: bool = Field(True, description="Correct spelling and add the domain's synonyms before searching.")
    account_facts: bool = Field(True, description="Give the answerer the facts that were asked about.")
    embedder: str = Field("", description="Search's embedder: a name on the Hub, or a folder. Unset, all-MiniLM-L6-v2.")
    query_prefix: str = Field("", description="What that embedder wants before a query, such as `query: `.")
    passage_prefix: str = Field("", description="What it wants before a passage, such as `passage: `.")
    reranker: str = Field("", description="Search's cross-encoder, by name or folder. Unset, ms-marco-MiniLM-L6-v2.")
    reranker_query_prefix: str = Field("", description="What that reranker wants before a query.")
    reranker_passage_prefix: str = Field("", description="What it wants before a passage.")
    chunk_tokens: int = Field(256, ge=32, description="The longest chunk, up to what the embedder reads.")
    rerank_depth: int = Field(8, ge=1, le=100, description="How many candidates the reranker reads.")
    answer_threshold: float = Field(0.2, ge=0, le=1, description="Below this answerability, no article is quoted.")
    k: int = Field(4, ge=1, le=50, description="How many passages the answerer gets.")

    today: date | None = Field(None, description="Freezes the clock. Unset, it is the real date.")
    qdrant_url: str | None = Field(None, pattern=_HTTP_URL, description="A Qdrant server. Unset, it is embedded.")
    database_url: str | None = Field(None, description="A PostgreSQL URL. Unset, SQLite in the data folder.")
    token_secret: SecretStr | None = Field(None, min_length=32, description="Signs the API's tokens.")
    rate_limit: int = Field(60, ge=1, description="Requests a minute, for each customer and server process.")
    cache_dir: Path = Field(default_factory=lambda: user_cache_path("atlas"), description="Local models' outputs.")
    data_dir: Path = Field(default_factory=lambda: user_data_path("atlas"), description="Accounts and conversations.")

    qdrant_api_key: SecretStr | None = Field(None, description="The Qdrant server's key, if it needs one.")
    jwks_url: str | None = Field(None, pattern=_HTTP_URL, description="An identity provider's keys, for its tokens.")
    jwks_issuer: str | None = Field(None, description="The `iss` of that provider's tokens.")
    jwks_audience: str = Field("atlas", description="The `aud` of that provider's tokens.")
    turns_at_once: int = Field(32, ge=1, description="How many turns a server process plays at once.")
    turns_per_customer: int = Field(8, ge=1, description="How many one customer may have there, playing or waiting.")
    webhook_url: str | None = Field(None, pattern=_HTTP_URL, description="Where hand-offs are posted.")
    webhook_secret: SecretStr | None = Field(None, min_length=32, description="Signs those posts.")
    retention_days: float | None = Field(None, gt=0, le=36_500, description="Days to keep an idle conversation.")
    metrics: bool = Field(False, description="Serve Prometheus metrics at /metrics.")
    otlp_url: str | None = Field(None, pattern=_HTTP_URL, description="An OpenTelemetry collector's OTLP/HTTP address.")
    trace_text: bool = Field(False, description="Put each message and its reply in the trace.")

    @field_validator("model_parameters")
    @classmethod
    def _leaves_the_request_alone(cls, parameters: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if taken := parameters.keys() & _SET_BY_ATLAS:
            raise ValueError(f"Atlas sets `{min(taken)}` itself, so take it out")
        return parameters

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings

    @classmethod
    def over(cls, defaults: dict[str, Any]) -> Self:
        for variable in sorted(os.environ):
            _warn_if_unknown(variable)
        try:
            return cls(**defaults)
        except ValidationError as error:
            raise AtlasError(f"Fix this ATLAS_* variable or domain.toml setting: {in_one_line(error)}") from error
        except SettingsError as error:
            raise AtlasError('ATLAS_MODEL_PARAMETERS is not JSON. Write it like {"seed": 1}.') from error

    @property
    def is_demo(self) -> bool:
        return self.token_secret is None and self.jwks_url is None

    @property
    def has_prices(self) -> bool:
        return bool(self.input_price or self.output_price)

    def changed(self, **changes: Any) -> Self:
        """Make a validated copy. Unlike the constructor, it lets no environment variable override the changes."""
        copy = self.model_copy()
        for name, value in changes.items():
            try:
                self.__pydantic_validator__.validate_assignment(copy, name, value)
            except ValidationError as error:
                raise AtlasError(f"Fix this setting: {in_one_line(error)}") from error
        return copy

    def with_profile(self, name: str) -> Self:
        if name not in PROFILES:
            raise AtlasError(f"Unknown profile {name!r}. Choose from: {', '.join(PROFILES)}.")
        return self.changed(**PROFILES[name])


def _warn_if_unknown(variable: str) -> None:
    """Say once that a variable does nothing. It is no error, since other programs may use the prefix too."""
    name = variable.lower().removeprefix("atlas_")
    if name != variable.lower() and name not in Settings.model_fields:
        guess = "".join(
            f" Did you mean ATLAS_{it.upper()}?" for it in get_close_matches(name, Settings.model_fields, 1)
        )
        warn_once(f"{variable} is no setting, so it is ignored.{guess}")
