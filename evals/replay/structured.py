"""Asks a model for one JSON object, in a way that can be recorded."""

from typing import TypeVar

from httpx2 import Client
from langchain_core.messages import HumanMessage, SystemMessage
from pydantic import BaseModel, ValidationError

from atlas.llm.chat_model import ModelError, connect
from atlas.settings import Settings

M = TypeVar("M", bound=BaseModel)


class MisshapenError(ModelError):
    """An answer that is not the JSON that was asked for."""


def ask_for(shape: type[M], instructions: str, material: str, settings: Settings, client: Client) -> M | ModelError:
    """Return a failure and not raise it, so that a stale cassette is found first."""
    # An endpoint may hold the model to the schema without showing it, so the instructions name each key too.
    schema = shape.model_json_schema() | {"additionalProperties": False}
    messages = [SystemMessage(instructions), HumanMessage(material)]
    try:
        return shape.model_validate_json(connect(settings, client).in_json(messages, shape.__name__, schema))
    except ModelError as error:
        return error
    except ValidationError:
        return MisshapenError("the model's answer was not the JSON that was asked for")
