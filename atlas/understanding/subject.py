"""Decides which facts a message asks for, and which of the account's records they are to be of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from atlas.domain.folder import Domain
from atlas.domain.schema import Intent
from atlas.parsing.records import RecordMention, find_records, noun_of
from atlas.turn import UnclearRecord
from atlas.understanding.lexicon import OF_MONEY, lexicon_of
from atlas.understanding.mentions import Mentions
from oracle.truth import Truth

_EVERY_RECORD = (
    r"all|each|every(?! (?:day|week|month|year))|both|any|which"
    r"|in total|total (?:of|for|across)|altogether|combined|between us"
)


@dataclass(frozen=True)
class Subject:
    facts: list[str] = field(default_factory=list)
    records: list[str] = field(default_factory=list)
    unclear: UnclearRecord | None = None


def subject_of(mentions: Mentions, intents: Sequence[Intent], domain: Domain, truth: Truth) -> Subject:
    declared = domain.declared.facts
    facts = list(dict.fromkeys(name for intent in intents for name in _asked(mentions, intent, domain, truth)))
    about_the_account = any(intent.route == "account" for intent in intents)
    for collection, described in domain.declared.collections.items():
        its_facts = [name for name, fact in declared.items() if fact.of == collection]
        asked = [name for name in facts if name in its_facts]
        said = [name for name in mentions.facts if name in its_facts and name not in lexicon_of(domain).prices]
        named = records_named(mentions, collection, domain, truth, in_question=bool(asked))
        if named and (asked or described.date or (about_the_account and (said or not facts))):
            # Asked of a past bill, "how much?" means that bill's amount, whatever intent it was taken for.
            alike = [name for name in its_facts if facts and declared[name].type == declared[facts[0]].type]
            wanted = asked if {*said} & {*asked} else said or asked or alike[:1] or its_facts[:1]
            return _of_records(wanted, collection, named, mentions, domain, truth)
    of_the_account = [name for name in facts if not declared[name].of]
    of = next((declared[name].of for name in facts if declared[name].of), None)
    if of is None or (facts[0] in of_the_account and not _means_each(mentions, of, domain)):
        return Subject(of_the_account)
    return _of_records([name for name in facts if declared[name].of == of], of, [], mentions, domain, truth)


def records_named(
    mentions: Mentions, collection: str, domain: Domain, truth: Truth, in_question: bool = False
) -> list[RecordMention]:
    declared = domain.declared.collections[collection]
    find = partial(find_records, mentions.text, collection, declared, truth.records_of(collection), truth.today)
    # In "was my May bill more than June's?", the first shows what the second is.
    return find(in_question or bool(find(False)))


def one_record(named: list[RecordMention], collection: str, truth: Truth) -> Subject:
    """Find the record that is meant. With none named, an account that has only one needs no asking."""
    every = [record.key for record in truth.records_of(collection)]
    fitting = list(dict.fromkeys(key for each in named for key in each.keys)) if named else every
    if len(fitting) == 1 and all(each.keys for each in named):
        return Subject(records=fitting)
    return Subject(unclear=UnclearRecord(collection=collection, fitting=fitting if len(fitting) > 1 else []))


def _of_records(
    facts: list[str], collection: str, named: list[RecordMention], mentions: Mentions, domain: Domain, truth: Truth
) -> Subject:
    if named and all(len(each.keys) == 1 or each.together for each in named):
        return Subject(facts, list(dict.fromkeys(key for each in named for key in each.keys)))
    every = [record.key for record in truth.records_of(collection)]
    if every and not named and (mentions.says(_EVERY_RECORD) or _means_each(mentions, collection, domain)):
        return Subject(facts, _picked_out(every, facts, mentions, domain, truth) or every)
    one = one_record(named, collection, truth)
    return Subject(facts, one.records, one.unclear)


def _picked_out(keys: list[str], facts: list[str], mentions: Mentions, domain: Domain, truth: Truth) -> list[str]:
    """Keep the records that a flag picks out, as in "which bills are unpaid?"."""
    flags = {
        name: each.denied == mentions.precedes(each, r"(?:not|\w+n'?t)(?: \w+){0,2}")
        for each in mentions.named_facts
        for name in each.facts
        if name in facts and domain.declared.facts[name].type == "flag" and mentions.says("which|any")
    }
    return [key for key in keys if all(truth.about(key).facts[name].holds == holds for name, holds in flags.items())]


def _means_each(mentions: Mentions, collection: str, domain: Domain) -> bool:
    noun = noun_of(collection, domain.declared.collections[collection])
    each = rf"(?:each|every|which|per) (?:of (?:my|the|our) )?{noun}"
    return bool(mentions.says(rf"{each}|(?<!all )(?:my|our) {noun}(?<=s)"))


def _asked(mentions: Mentions, intent: Intent, domain: Domain, truth: Truth) -> list[str]:
    """Narrow an intent's facts to those that the message names. A fact with no `called` is never left out."""
    declared = domain.declared.facts
    named = [name for name in intent.facts if name in mentions.facts]
    if named:
        # A question word asks for a fact by its type.
        for words, type in (("when|date|day|until", "date"), (f"cost|pay|{OF_MONEY}", domain.declared.money)):
            if mentions.says(words) and all(declared[name].type != type for name in named):
                named += [name for name in intent.facts if declared[name].type == type and name in truth.facts][-1:]
    # In "have I gone past my limit?", the limit is only named on the way: it has an intent of its own.
    owners = {
        it.facts[0]: it for it in reversed(domain.declared.intents.values()) if it.route == "account" and it.facts
    }
    in_passing = {name for name, owner in owners.items() if owner != intent}
    is_answered = any(name in truth.facts or declared[name].of for name in named if name not in in_passing)
    facts = [name for name in intent.facts if name in named or not (is_answered and declared[name].called)]
    return [*facts, *(name for name in intent.facts_if_so if name in truth.facts and truth.facts[name].holds)]
