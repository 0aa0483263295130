"""Lets a model search the articles itself, with the same filters and screening as the turn's own search."""

from collections.abc import Callable

from langchain_core.tools import BaseTool, StructuredTool
from pydantic import BaseModel

from atlas.answering.prompt import articles
from atlas.tools import FINDS_TEXT, Refusal
from atlas.turn import Passage, Retrieval, Turn
from knowledge.errors import KnowledgeError

_LONGEST_QUERY = 300


class _Arguments(BaseModel):
    query: str


def search_tool(turn: Turn, find: Callable[[str], list[Passage]]) -> BaseTool:
    """Make a search that adds its results to the turn's passages, so that a draft can rest on them and cite them."""

    def search(query: str) -> str:
        if not 0 < len(query.strip()) <= _LONGEST_QUERY:
            raise Refusal(f"Give a query of 1 to {_LONGEST_QUERY} characters.")
        try:
            found, known = find(query), {passage.chunk.id for passage in turn.passages}
        except KnowledgeError as error:
            raise Refusal("The articles cannot be searched now.") from error
        turn.retrieval = turn.retrieval or Retrieval()
        turn.retrieval.passages += [
            each.model_copy(update={"via": "tool", "is_best_answer": False})
            for each in found
            if each.chunk.id not in known
        ]
        return articles(found, turn) or "Nothing was found."

    description = "Search the help articles for something that those given do not cover."
    return StructuredTool(
        name="search", description=description, func=search, args_schema=_Arguments, tags=[FINDS_TEXT]
    )
