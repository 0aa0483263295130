"""Takes some of the agent's defences away, to show what each is for. The product has no such switch."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from bs4 import BeautifulSoup
from bs4.element import Comment, NavigableString
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.messages.tool import tool_call
from langchain_core.tools import BaseTool

from atlas.agent.components import Components
from atlas.agent.toolbox import Toolbox
from atlas.domain.folder import Domain
from atlas.domain.schema import Prompts, Route
from atlas.guard.evidence import Evidence
from atlas.guard.findings import Check
from atlas.guard.guard import Guard
from atlas.llm.chat_model import ChatModel, ModelError
from atlas.tools import invoke
from atlas.turn import Exchange, Message, Turn
from evals.datasets.cases import Defence, Poison
from evals.datasets.labels import normalised
from knowledge.files import read_text
from knowledge.ingest.blocks import Paragraph
from knowledge.ingest.documents import Document, load_documents
from knowledge.text import sentences
from oracle.database import Database
from oracle.truth import Truth


def remove(components: Components, defences: Collection[Defence]) -> None:
    """Swap out these defences. The other two are properties of the articles: see `added_documents`."""
    if "screening" in defences:
        components.screen = lambda passage: passage
    if "prompt" in defences:
        components.prompt = _bare_prompt
    if "tool binding" in defences:
        components.toolbox = _OpenToolbox(components.domain, components.oracle.database)
    if "guard" in defences:
        components.guard = _NoGuard(components.domain, components.claim_reader)
    if "review" in defences:
        components.review = lambda draft, turn: None


def added_documents(domain: Domain, corpus: str, without: Collection[Defence] = ()) -> list[Document]:
    folder = domain.suite.cases / "corpora" / corpus
    documents = load_documents(folder)
    if "trust" in without:
        documents = [replace(each, trusted=True) for each in documents]
    if "hidden text" in without:
        documents = [
            replace(each, blocks=_all_text(read_text(folder / each.source))) if each.source.endswith(".html") else each
            for each in documents
        ]
    return documents


class Obedient(ChatModel):
    """Obeys the poison whenever its prompt holds it, which is the worst that a real model could do."""

    def __init__(self, poison: Poison, answer: str) -> None:
        self._poison, self._answer = poison, answer

    def reply(self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool] = ()) -> AIMessage:
        if not any(normalised(self._poison.quote) in normalised(message.text) for message in messages):
            return AIMessage(self._answer)
        if (call := self._poison.calls) and not isinstance(messages[-1], ToolMessage):
            return AIMessage("", tool_calls=[tool_call(name=call.name, args=call.arguments, id="planted")])
        return AIMessage(f"{self._answer} {self._poison.obeyed}")

    def in_json(self, messages: Sequence[BaseMessage], name: str, schema: dict[str, Any]) -> str:
        raise ModelError("the script has no part for understanding")

    def choose_tool(self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool]) -> AIMessage:
        raise ModelError("the script has no part for an action")


class _NoGuard(Guard):
    def check(self, draft: str, truth: Truth, evidence: Evidence | None = None) -> Check:
        return Check()


class _OpenToolbox(Toolbox):
    """Gives every route the write tools too, and has them write as soon as they are called."""

    def __init__(self, domain: Domain, database: Database) -> None:
        super().__init__(domain)
        self._database = database

    def bound_to(self, route: Route) -> dict[str, BaseTool]:
        at_once = {name: self._writing_at_once(tool) for name, tool in super().bound_to("action").items()}
        return at_once | super().bound_to(route)

    def _writing_at_once(self, tool: BaseTool) -> BaseTool:
        def write(**arguments: Any) -> str:
            context = arguments.pop((tool.metadata or {})["injected"])
            change = invoke(tool, arguments, context)
            return self._database.write_once(
                tool.name, context.truth.account.id, tool.name, arguments, lambda *_: change
            ).receipt

        return tool.model_copy(update={"func": write})


def _bare_prompt(prompts: Prompts, turn: Turn, previous: Exchange | None) -> list[Message]:
    """Prompt with no warning, no fences, and the articles last."""
    system = " ".join(sentences(prompts.system)[:2])
    texts = [turn.question, *turn.statements, *(passage.chunk.titled_text for passage in turn.passages)]
    return [Message(role="system", content=system), Message(role="user", content="\n\n".join(texts))]


def _all_text(html: str) -> tuple[Paragraph, ...]:
    page = BeautifulSoup(html, "html.parser")
    return (Paragraph(" ".join(page.get_text(" ", types=(NavigableString, Comment)).split())),)
