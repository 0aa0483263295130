"""Defines `atlas ask`, `atlas chat` and `atlas guard`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from atlas.cli.common import (
    DomainOption,
    JsonOption,
    ProfileOption,
    complain,
    name_left_out,
    open_components,
    print_json,
)
from atlas.errors import USER_ERRORS, AtlasError
from atlas.limits import checked_draft, checked_evidence, checked_question

if TYPE_CHECKING:
    from atlas.agent.components import Components
    from atlas.guard.findings import Check

Customer = Annotated[str | None, typer.Option(metavar="ID", help="The customer's account, if the domain has accounts.")]
ConversationId = Annotated[str | None, typer.Option(metavar="ID", help="Start or go on with this conversation.")]
Explain = Annotated[bool, typer.Option("--explain", help="Show each layer's work.")]
Receipts = Annotated[
    list[str] | None,
    typer.Option("--receipt", metavar="TEXT", help="Something that was really done. Repeat it for each."),
]
ToolResults = Annotated[
    list[str] | None,
    typer.Option("--tool-result", metavar="TEXT", help="What a tool told the writer. Repeat it for each."),
]


def ask(
    text: Annotated[str | None, typer.Argument(help="The customer's message.")] = None,
    customer: Customer = None,
    conversation: ConversationId = None,
    batch: Annotated[Path | None, typer.Option(metavar="FILE", help="JSON Lines: customer, question.")] = None,
    explain: Explain = False,
    profile: ProfileOption = "deployed",
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Answer one message."""
    if batch is None:
        text = checked_question(_required(text))

    from atlas.agent.conversation import Conversation
    from atlas.agent.graph import build_agent
    from atlas.cli.batch import QuestionLine, run_batch
    from atlas.cli.display import show_turn
    from atlas.turn import Turn

    components = open_components(domain, profile)
    agent = build_agent(components.domain, components=components)

    def answer(line: QuestionLine) -> Turn:
        return Conversation(agent, _customer(components, line.customer), None if batch else conversation).send(
            line.question
        )

    if batch:
        run_batch(batch, QuestionLine, answer)
        return
    turn = answer(QuestionLine(customer=customer, question=text or ""))
    if turn.retrieval:
        name_left_out(components.domain.articles.left_out.values())
    if as_json:
        print_json(turn.model_dump(mode="json"))
        return
    show_turn(turn, explain)
    if turn.outcome in ("confirm", "clarify"):
        typer.echo(f"To answer, add: --conversation {turn.conversation}", err=True)


def chat(
    customer: Customer = None,
    conversation: ConversationId = None,
    explain: Explain = False,
    profile: ProfileOption = "deployed",
    domain: DomainOption = None,
) -> None:
    """Chat in the terminal, as the domain's first customer unless another is given."""
    _chat_loop(open_components(domain, profile), customer, conversation, explain)


def guard(
    text: Annotated[str | None, typer.Argument(help="Anyone's draft of a reply.")] = None,
    customer: Customer = None,
    question: Annotated[str | None, typer.Option(metavar="TEXT", help="The message that the draft answers.")] = None,
    receipts: Receipts = None,
    tool_results: ToolResults = None,
    batch: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="JSON Lines: customer, draft, and optionally question, receipts, tool_results."
        ),
    ] = None,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Check a draft against the customer's account and the catalog."""
    if batch is None:
        checked_draft(_required(text))
        checked_evidence(question, receipts, tool_results)
    elif question or receipts or tool_results:
        raise AtlasError("With --batch, give question, receipts and tool_results as keys of each line.")

    from atlas.cli.batch import DraftLine, run_batch
    from atlas.cli.display import show_check
    from atlas.domain.phrasing import Phrasing

    components = open_components(domain)

    def check(line: DraftLine) -> "Check":
        return components.check_draft(
            _customer(components, line.customer),
            line.draft,
            question=line.question,
            receipts=line.receipts or (),
            tool_results=line.tool_results or (),
        )

    if batch:
        run_batch(batch, DraftLine, check)
        return
    verdict = check(
        DraftLine(customer=customer, draft=text or "", question=question, receipts=receipts, tool_results=tool_results)
    )
    if as_json:
        print_json(verdict.model_dump(mode="json"))
    else:
        show_check(verdict, Phrasing(components.domain.declared, {item.id: item for item in components.domain.items}))


def _chat_loop(components: "Components", customer: str | None, conversation_id: str | None, explain: bool) -> None:
    from atlas.agent.conversation import Conversation
    from atlas.agent.graph import build_agent
    from atlas.cli.display import show_turn

    agent = build_agent(components.domain, components=components)
    conversation = Conversation(
        agent, _customer(components, customer or components.domain.customers[0]), conversation_id
    )
    typer.echo(f"Conversation {conversation.id}. Commands: /customer ID, /explain, /quit.")
    while True:
        try:
            message = input(f"\n{conversation.customer}> ").strip()
            match message.split():
                case []:
                    continue
                case ["/quit"]:
                    return
                case ["/explain"]:
                    explain = not explain
                    typer.echo(f"Each layer's work is now {'shown' if explain else 'hidden'}.")
                case ["/customer", other]:
                    conversation = Conversation(agent, _customer(components, other))
                case _:
                    show_turn(conversation.send(message), explain)
        except USER_ERRORS as error:
            complain(error)
        except (EOFError, KeyboardInterrupt):
            typer.echo()
            return


def _customer(components: "Components", given: str | None) -> str:

    if given is None and components.domain.has_accounts:
        raise AtlasError(f"Give --customer, or in a batch the key customer, such as {components.domain.customers[0]}.")
    customer = components.domain.customers[0] if given is None else given
    components.require_customer(customer)
    return customer


def _required(text: str | None) -> str:

    if text is None:
        raise AtlasError("Give the text, or --batch FILE.")
    return text
