"""Plans a sum of one fact over several records, or the difference between two of them."""

from decimal import Decimal

from atlas.planning.question import LESS, MORE, TOGETHER, Question
from oracle.calculations import Calculation, Difference, FactOf, Figure, Ratio, Sum
from oracle.facts import Amount


def across_records(question: Question) -> Calculation | None:
    mentions, records = question.mentions, question.request.records
    if len(records) < 2 or (fact := next(filter(question.is_amount, question.request.facts), None)) is None:
        return None
    terms = tuple(FactOf(fact=fact, record=key) for key in records)
    if mentions.says(r"average|mean|typical\w*"):
        one = question.domain.declared.collections[question.declared[fact].of or ""].one
        count = Amount(number=Decimal(len(terms)), quantity=one)
        whole = Figure(amount=count, source=f"account {question.truth.account.id}")
        return Ratio(part=Sum(terms=terms), whole=whole, unit=one, each=True)
    if mentions.says(rf"{TOGETHER}|all|across|between (?:them|us)|spent"):
        return Sum(terms=terms)
    if len(terms) == 2 and mentions.says(rf"{LESS}|{MORE}|differ\w+|compar\w+|gap|by how much|go(?:ne)? (?:up|down)"):
        return Difference(left=terms[0], right=terms[1])
    return None
