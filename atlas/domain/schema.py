"""Defines the shape of a domain's files."""

import re
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from babel import localedata
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from oracle.facts import FactShape

Route = Literal["emergency", "handoff", "refuse", "clarify", "courtesy", "action", "account", "help", "troubleshooting"]


_OWED = re.compile(r"(?i)\b(?:ow(?:e[sd]?|ing)|due|outstanding|arrears|to pay)\b")

ColumnType = Annotated[str, Field(pattern=r"^(optional |list of )?\w+$")]


class Declared(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Quantity(Declared):
    """Something measured. Units are given in the singular, each with its size in the base unit."""

    written_in: str
    units: dict[str, Decimal] = {}
    symbols: dict[str, Decimal] = {}
    """Units that stand before the number."""
    foreign: list[str] = []
    """Units that the domain never uses, so that a figure in one is always wrong."""
    decimals: int = 0
    """Digits after the point, for a number that is not whole."""

    @property
    def written_size(self) -> Decimal:
        sizes = self.units | self.symbols
        return sizes.get(self.written_in) or sizes.get(self.written_in.removesuffix("s"), Decimal(1))


class FactDeclaration(FactShape, Declared):
    called: list[str] = []
    """The words with which a message asks for it. A fact that has some is stated only when it is asked for."""
    denied_by: list[str] = []
    """Words that mean having none of it, as "rolling" does of a minimum term."""
    because: list[str] = []
    """The facts that are stated after it, to bear it out."""
    ends: str | None = None
    """The date on which it ends or starts again."""
    meaning: str | None = None
    """For a fact that can be affirmed or denied without a value: one plain sentence that affirms it."""
    opposite: str | None = None
    says: str | None = None
    says_not: str | None = None
    item_says: str | None = None
    item_says_not: str | None = None
    with_item_says: str | None = None
    """For a fact that an item would change, as an add-on changes a price: what it would then be."""

    @property
    def templates(self) -> list[str]:
        every = (self.says, self.says_not, self.item_says, self.item_says_not, self.with_item_says)
        return [each for each in every if each]

    @property
    def sides(self) -> tuple[str, str] | None:
        """Give a plain sentence that affirms it and one that denies it, if it can be denied without a figure."""
        if self.meaning and self.opposite:
            return self.meaning, self.opposite
        if not (self.says and self.says_not) or re.search(r"\d", self.says_not):
            return None
        yes, no = (re.sub(r"\{\w+\}", "some", each.replace("{record}", "It")) for each in (self.says, self.says_not))
        return yes, no

    @model_validator(mode="before")
    @classmethod
    def _read_its_sentences(cls, given: Any) -> Any:
        """Take a rate's period from the likes of "{fee} a month", and a limit from the likes of "unlimited"."""
        if not isinstance(given, dict):
            return given
        rate = re.search(r"\} (?:(?:a|each|every) (?=day|week|month|year)|per )(\w+)", str(given.get("says")))
        without = " ".join(str(given.get(key)) for key in ("says_not", "item_says_not", "opposite"))
        is_limit = bool(re.search(r"(?i)unlimited|\bno (?:\w+ )?(?:cap|limit)\b", without))
        return {"per": rate and rate[1], "is_limit": is_limit and given.get("type") != "flag"} | given

    @model_validator(mode="after")
    def _has_both_sides(self) -> Self:
        if bool(self.meaning) != bool(self.opposite) or (self.type == "flag" and not self.meaning):
            raise ValueError("give both a meaning and its opposite")
        return self


class Collection(Declared):
    """Records of which an account may have several, such as lines or bills."""

    one: str
    """What one is called. A write tool's argument of this name takes a record's id."""
    also_called: list[str] = []
    named: str
    """How a reply names one, with its attributes as slots, as in "your {issued} bill"."""
    labels: list[str] = []
    """The attributes whose words or numbers name a record in a message."""
    date: str | None = None
    """The attribute by which one is named by a date, or as the latest."""
    columns: dict[str, ColumnType] = {}
    """For a spreadsheet, the columns that are not named after a fact, with their types."""


class Intent(Declared):
    route: Route
    facts: list[str] = []
    facts_if_so: list[str] = []
    """Worth a mention only when they hold."""
    item_facts: list[str] | None = None
    """The facts to state when the message names a catalog item, if they differ."""
    tool: str | None = None
    reply: str | None = None
    offer: str | None = None
    """For the action that troubleshooting ends in: the question that offers it."""

    @property
    def is_only_about_items(self) -> bool:
        return bool(self.item_facts) and not self.facts


class Prompts(Declared):
    system: str
    action: str = "Choose the tool that does what the customer asks."


class Replies(Declared):
    emergency: str = "If anyone is in danger, get to a safe place and call the emergency services now."
    emergency_continues: str = (
        "Safety still comes first, so please follow this until it is over, and tell me when everyone is safe. "
        "Do not touch, move or switch on anything that was involved."
    )
    emergency_over: str = (
        "I'm glad that everyone is safe. Do not use or switch on anything that was damaged. "
        "Our team can advise you, and arrange a repair or a replacement."
    )
    emergency_reminder: str = "If anyone is still in danger, please call the emergency services first."
    handoff: str = "I can't give you an answer that I'm sure of, so a member of our team will take this over."
    ticket: str = "Your reference is {ticket}."
    same_ticket: str = "Our team already has this conversation, and I've passed this on too."
    open_ticket: str = "A member of our team will pick this up."
    no_ticket: str = "No ticket has been opened in this conversation."
    no_changes: str = "I haven't changed anything in this conversation."
    offer_person: str = "Would you like me to pass this to a person on our team?"
    out_of_steps: str = "I'm sorry that hasn't helped. I have no other step for you to try."
    unsupported: str = "I couldn't find anything about that, and I don't want to guess."
    too_many_questions: str = "That is a lot of questions at once. Please send any that are left one at a time."
    other_customer: str = "I'm sorry, I can only discuss the account that you're signed in to."
    in_credit: str = "Your account is {amount} in credit."
    which: str = "Which would you like: {choices}?"
    which_record: str = "Which {one} do you mean: {choices}?"
    no_record: str = "I can't find that {one} on your account."
    how_much: str = "How much would you like, in {unit}?"
    when: str = "Which day would you like?"
    no_choice_of_day: str = "I can't choose the day for this, so please check that it suits you."
    confirm: str = "Shall I go ahead? Please answer yes or no."
    declined: str = "No problem. I haven't changed anything."
    still_open: str = "I haven't changed anything yet, as I need a plain yes first."
    replaced: str = "This takes the place of the change that I offered earlier."
    dropped: str = "I've dropped the change that I offered earlier."
    unavailable: str = "I'm sorry, I can't look that up just now. Please try again in a few minutes."
    outdated: str = "The details changed while we were talking, so I haven't done it. Please ask me again."


class Sheets(Declared):
    """Says how to read accounts and the catalog from a spreadsheet."""

    decimal: Literal[".", ","] | None = None
    dates: Literal["day first", "month first"] | None = None
    """Both are needed only where the file itself does not show which is meant."""
    accounts: dict[str, ColumnType] = {}
    catalog: dict[str, ColumnType] = {}
    """The columns that must be there, with their types. Any other is read only if it is named after a fact."""


class DomainFile(Declared):
    format: Literal[1]
    name: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$")]
    title: str = ""
    locale: str = "en_GB"
    """How dates and numbers are written."""
    suggestions: list[str] = []
    """Questions that the chat page offers."""
    staff_documents: list[str] = []
    """Patterns for the files and folders of documents/ that customers must never be shown."""
    settings: dict[str, Any] = {}
    synonyms: dict[str, list[str]] = {}
    prompt: Prompts
    replies: Replies = Replies()
    tools: dict[Route, list[str]] = {}
    quantities: dict[str, Quantity] = {}
    facts: dict[str, FactDeclaration] = {}
    collections: dict[Annotated[str, Field(pattern=r"^\w+$")], Collection] = {}
    beside: dict[str, str] = {}
    """For each kind of item that can change another's facts, the words that follow the other's name."""
    intents: dict[str, Intent] = {}
    sheets: Sheets = Sheets()

    @property
    def money(self) -> str | None:
        """Name the quantity that prices are in."""
        return next((name for name, each in self.quantities.items() if each.symbols or name == "money"), None)

    def is_a_debt(self, name: str) -> bool:
        """Tell by its sentences whether a fact is money owed, of which less than none is a credit."""
        fact = self.facts.get(name)
        return bool(fact and fact.type == self.money and _OWED.search(f"{fact.says} {fact.meaning}"))

    @field_validator("locale")
    @classmethod
    def _is_known(cls, locale: str) -> str:
        if not localedata.exists(locale := locale.replace("-", "_")):
            raise ValueError("give a known locale, such as en_US")
        return locale


class ItemEntry(Declared):
    id: str
    kind: str
    name: str
    aliases: list[str] = []
    hints: list[str] = []
    """Words that are not its name, but that mean this item in a message that must be about one."""
    attributes: dict[str, Any] = {}


class CatalogFile(Declared):
    format: Literal[1]
    items: list[ItemEntry]


class AccountsFile(Declared):
    format: Literal[1]
    accounts: dict[str, dict[str, Any]] = Field(min_length=1)


class FactExamples(Declared):
    """Example sentences about one fact. A slot such as `{cap}` stands for that fact's value."""

    states: list[str] = []
    affirms: list[str] = []
    denies: list[str] = []
