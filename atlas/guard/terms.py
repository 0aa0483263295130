"""Turns a subject's fact into the oracle's terms: of items, of the account or a record, as it is or as supposed."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cache
from itertools import product
from typing import NamedTuple

from atlas.domain.schema import DomainFile
from atlas.guard.subjects import Subject
from oracle.arithmetic import attempt
from oracle.calculations import FactOf
from oracle.claims import Claim, rule
from oracle.facts import Day, Fact, Name
from oracle.supposition import Supposition, can_hold_several, is_stored
from oracle.truth import Truth

_SECOND_WAY = 0.6


class Way(NamedTuple):
    """One way to take a subject's fact, with a term for each item or record."""

    terms: tuple[FactOf, ...]
    weight: float = 1.0
    of_any: bool = False


class Terms:
    def __init__(self, declared: DomainFile, truth: Truth, named: Sequence[str] = ()) -> None:
        """`named` lists the items that the draft names anywhere."""
        self.declared, self.truth, self.held = declared, truth, {item.id for item in truth.holdings}
        self.result, self.ways, self._of_items = cache(self._result), cache(self._ways), cache(truth.of_items)
        self._extras = {
            kind for kind in {item.kind for item in truth.catalog.values()} if can_hold_several(truth, kind)
        }
        self._extras_named = self.held_extras(named)

    def _ways(self, subject: Subject, fact: str) -> list[Way]:
        """List the ways to take a fact of this subject, the plainest first."""
        groups = self._groups(subject.items)
        on = None if self.declared.facts[fact].type == "date" else subject.on
        supposing = Supposition(dropping=subject.dropping, on=on)
        own = self._of_the_account(subject, fact, [supposing])
        if not groups or self.declared.facts[fact].type in {self.truth.catalog[id].kind for id in subject.items}:
            return own + self._without_extras(subject, fact)
        described = [Way(tuple(FactOf(fact=fact, items=each) for each in groups))] * self.describes(subject, fact)
        if self.is_held(subject):
            is_theirs = subject.is_addressed or subject.records or supposing
            if not described or (is_theirs and len(groups) == 1):
                return own + _second(described if self._extras_named or not subject.is_addressed else [])
            return described + _second(own if len(groups) == 1 else [])
        taken = [supposing.model_copy(update={"taking": each}) for each in groups]
        if_taken = [way for way in self._of_the_account(subject, fact, taken, either=True) if self._is_defined(way)]
        if subject.is_combined and all(map(self.is_an_extra, subject.items)):
            described = []
        if subject.is_actual and not described:
            return own
        ways = described + _second(if_taken) if described else if_taken or own
        return ways + _second(own if subject.is_a_guess else [])

    def with_usage(self, subject: Subject, ways: Sequence[Way]) -> Iterator[Way]:
        """Take the same terms with each supposed amount as a usage: in place of today's, or on top of it."""
        for figure, way in product(subject.figures, ways):
            about = self.truth.about(way.terms[0].record) if way.terms[0].record in self.truth.records else self.truth
            for name in self.usages(figure.quantity):
                if not way.terms[0].items and name in about.facts and is_stored(about, name):
                    now = about.facts[name].number
                    # A usage only grows, so a smaller amount is likely on top of it.
                    numbers = (figure.number, figure.number + now)[
                        :: -1 if figure.number < now or subject.is_more else 1
                    ]
                    for number, weight in zip(numbers, (1, 0.3), strict=True):
                        terms = tuple(amended(term, usage=(name, number)) for term in way.terms)
                        yield Way(terms, way.weight * weight, way.of_any)

    def usages(self, quantity: str) -> list[str]:
        """List the facts that may count how much of a quantity has been used: those that set a limit on it do not."""
        facts = {name: fact for name, fact in self.declared.facts.items() if fact.type == quantity}
        has_a_limit = any(fact.is_limit or fact.per for fact in facts.values()) and quantity != self.declared.money
        return [name for name, fact in facts.items() if has_a_limit and not (fact.is_limit or fact.per)]

    def describes(self, subject: Subject, fact: str) -> bool:
        """Tell whether the items have this fact for anyone. They do not if no item of their kinds has any of it."""
        kinds = set(map(self.kind, subject.items))
        kin = (self._of_items((id,)).get(fact) for id in self.truth.catalog if self.kind(id) in kinds)
        is_known = bool(subject.items) and all(fact in self._of_items(each) for each in self._groups(subject.items))
        return is_known and (self.declared.facts[fact].type == "flag" or any(each and each.holds for each in kin))

    def is_held(self, subject: Subject) -> bool:
        """Tell whether the items are the customer's own: those of the records that are named, if any can hold them."""
        holders = [self.truth.about(key).facts for key in subject.records if key in self.truth.records]
        theirs = {v.item for facts in holders for f in facts.values() for v in f.values if isinstance(v, Name)}
        first = subject.items[0]
        # Where lines are on several plans, none of those is simply the customer's.
        if not theirs and not self.is_an_extra(first) and [*map(self.kind, self.held)].count(self.kind(first)) > 1:
            return False
        return (theirs or self.held).issuperset(subject.items)

    def bears_on(self, subject: Subject, fact: str) -> bool:
        """Tell whether the subject has this fact of its own, or is supposed to change it."""
        if self.describes(subject, fact):
            return True
        ways = self.ways(subject, fact)
        terms = (term for way in (*ways, *self.with_usage(subject, ways)) for term in way.terms if term.supposing)
        return any(self._differs(term) for term in terms)

    def has_lapsed(self, term: FactOf) -> bool:
        """Tell whether a term is for a day after its fact starts again, when what is stored says nothing of it."""
        ends = self.declared.facts[term.fact].ends
        end = self.day(FactOf(fact=ends)) if ends else None
        if not (term.supposing.on and end and term.supposing.on >= end > self.truth.today):
            return False
        return not self._differs(amended(term, on=end + timedelta(1)))

    def is_idle(self, one: FactOf, other: FactOf) -> bool:
        """Tell whether two terms differ only by a supposition that changes nothing."""
        is_an_items = one.supposing.taking and one.fact in self._of_items(one.supposing.taking)
        is_alike = (one.fact, one.record, one.items) == (other.fact, other.record, other.items) and not is_an_items
        first, second = self.result(one), self.result(other)
        return is_alike and bool(first and second and first.values == second.values)

    def bears_out(self, claim: Claim) -> bool:
        return rule(claim, self.truth).verdict == "confirmed"

    def day(self, term: FactOf) -> date | None:
        fact = self.result(term)
        return next((each.in_full for each in fact.values if isinstance(each, Day)), None) if fact else None

    def kind(self, item: str) -> str:
        return self.truth.catalog[item].kind

    def is_an_extra(self, item: str) -> bool:
        """Tell whether an item adds to an account, as an add-on does, and takes the place of no other."""
        return self.kind(item) in self._extras

    def held_extras(self, items: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(id for id in items if id in self.held and self.is_an_extra(id)))

    def on_offer(self, kind: str) -> tuple[str, ...]:
        needed = [name for name, shape in self.declared.facts.items() if shape.needed_to_take]
        facts = {id: self._of_items((id,)) for id, item in self.truth.catalog.items() if item.kind == kind}
        return tuple(id for id in facts if all(facts[id][name].holds for name in needed if name in facts[id]))

    def _result(self, term: FactOf) -> Fact | None:
        worked = attempt(term, self.truth)
        return worked.result if worked else None

    def _differs(self, term: FactOf) -> bool:
        then, now = self.result(term), self.result(FactOf(fact=term.fact, record=term.record))
        return bool(then and now and (then.holds, then.values) != (now.holds, now.values))

    def _is_defined(self, way: Way) -> bool:
        return all(self.result(term) for term in way.terms)

    def _groups(self, items: tuple[str, ...]) -> list[tuple[str, ...]]:
        """What is said of two plans must be true of each, and a plan and an add-on go together."""
        kinds = dict.fromkeys(map(self.kind, items))
        return list(product(*([id for id in items if self.kind(id) == kind] for kind in kinds))) if items else []

    def _of_the_account(
        self, subject: Subject, fact: str, suppositions: Sequence[Supposition], either: bool = False
    ) -> list[Way]:
        """Hold a claim to the records that it names, or else to the one in focus, or else to every one."""
        collection = self.declared.facts[fact].of or self._holder(subject, suppositions)
        every = [record.key for record in self.truth.records_of(collection)]
        named = [key for key in subject.records if key.startswith(f"{collection}/")]
        if not (named or subject.quantifier) and self.truth.record and self.truth.record.key in every:
            named = [self.truth.record.key]

        def way(keys: Sequence[str | None], weight: float = 1.0, of_any: bool = False) -> Way:
            terms = (FactOf(fact=fact, record=key, supposing=each) for key in keys for each in suppositions)
            return Way(tuple(terms), weight, of_any)

        if named or len(every) < 2 or subject.quantifier:
            return [way(named or every or [None], of_any=subject.quantifier == "any")]
        if dated := self.declared.collections[collection or ""].date:
            latest = max(every, key=lambda key: self.truth.records[key].attributes[dated])
            return [way([latest]), way(every, _SECOND_WAY, of_any=True)]
        return [way(every, of_any=either)]

    def _holder(self, subject: Subject, suppositions: Sequence[Supposition]) -> str | None:
        """Name the collection whose record would take the supposed items."""
        kinds = {self.kind(id) for each in suppositions for id in (*each.taking, *each.dropping)}
        return next((shape.of for shape in self.declared.facts.values() if shape.type in kinds), None)

    def _without_extras(self, subject: Subject, fact: str) -> list[Way]:
        """Beside the name of their add-on the plan's own figure may stand, as in "from 500 GB to 750 GB"."""
        extras = self._extras_named
        if not extras or subject.dropping or self.declared.facts[fact].type not in self.declared.quantities:
            return []
        return [
            way._replace(weight=0.15) for way in self._of_the_account(subject, fact, [Supposition(dropping=extras)])
        ]


def _second(ways: Sequence[Way]) -> list[Way]:
    return [way._replace(weight=way.weight * _SECOND_WAY) for way in ways]


def amended(term: FactOf, **supposed: object) -> FactOf:
    return term.model_copy(update={"supposing": term.supposing.model_copy(update=supposed)})
