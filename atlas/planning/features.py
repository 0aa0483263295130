"""Describes a question, and how much of it a candidate leaves unexplained."""

from collections import Counter
from itertools import pairwise

from atlas.parsing.values import Span
from atlas.planning.choices import SUPERLATIVE
from atlas.planning.question import LESS, MORE, TOGETHER, Question
from atlas.planning.terms import Features, Support
from atlas.understanding.lexicon import OF_MONEY
from atlas.understanding.mentions import Period
from knowledge.text import stems

# Words that mean much the same share a feature, so that what is learnt of one holds for the others.
_CUES = {
    "less": LESS,
    "more": MORE,
    "together": TOGETHER,
    "money": OF_MONEY,
    "superlative": SUPERLATIVE,
    "compares": r"than|vs|versus|compar\w+|differ\w+|gap|by how much|instead|rather|sav\w+|los\w+|gain|giv\w+ up",
    "adds": r"plus|on top|includ\w+|inc|added|as well|and|with",
    "times": r"times|multiple|double|triple|twice|\dx",
    "how many": r"how many(?! (?:days|weeks|months|times))",
    "how long": r"how (?:long|soon|far off|much longer)|how many (?:more )?(?:days|weeks|months)|until|till?|ago|since",
    "left": r"left|remain\w*|spare|headroom|room|short|fit|enough|unused|over by|how far",
    "supposes": r"if|say|suppos\w+|would|\w+'d",
    "their price": r"(?:my|our|this|next|normal|usual|new) (?:\w+ )?(?:bill|total|price|month\w*)",
    "they pay": r"(?:i|we)(?:'d| be| then)* pay\w*",
    "alone": r"just|alone|only|on (?:its|their) own",
    "which": r"which|anything|any plan|what plan|options",
}
_WEIGHT_OF_A_CUE = 2


def words_of(question: Question) -> Features:
    """Give the words and pairs of words, with a placeholder for each item and figure, and the cues among them."""
    mentions, kinds = question.mentions, kinds_of_mentions(question)
    text = mentions.message
    figures: list[Span | Period] = [*mentions.values, *mentions.periods]
    for each in sorted(figures, key=lambda each: -each.start):
        if each.start not in mentions.guessed:
            text = f"{text[: each.start]} {kinds[each.start].replace(' ', '_')}_ {text[each.end :]}"
    words = ["^", *stems(text.replace("%", " percent "))]
    cues = [f"cue {name}" for name, pattern in _CUES.items() if mentions.says(pattern)]
    cues += [f"asks {name}" for name, pattern in _CUES.items() if question.asking.says(pattern)]
    cues += [f"has {kind}" for kind in kinds.values()]
    about = [f"likely {question.role_of(each)}" for each in question.likely]
    about += [f"route {question.request.route}", *["yes or no"] * question.is_yes_or_no]
    plain = dict.fromkeys([*words, *map(" ".join, pairwise(words)), *about], 1.0)
    return plain | dict.fromkeys(cues, _WEIGHT_OF_A_CUE)


def kinds_of_mentions(question: Question) -> dict[int, str]:
    """Say what kind of thing is mentioned at each place."""
    mentions, known = question.mentions, {fact.number for fact in question.truth.facts.values()}
    kinds = mentions.kinds | {each.start: f"name of {question.role_of(each.facts[0])}" for each in mentions.named_facts}
    for span, item in mentions.item_spans:
        standing = "guessed" if span.start in mentions.guessed else "held" if item in question.held else "new"
        kinds[span.start] = f"{standing} {'extra' if question.is_an_extra(item) else 'item'}"
    for span, amount in mentions.amounts():
        measure = "money" if span.type == question.lexicon.money else "amount"
        kinds[span.start] = f"{'known' if amount.number in known else 'new'} {measure}"
    return kinds | {each.start: "counted period" if each.is_counted else f"a {each.unit}" for each in mentions.periods}


def features_of(reading: Support, kinds: dict[int, str]) -> Features:
    unused = Counter(f"unused {kind}" for place, kind in kinds.items() if place not in reading.uses)
    rarities = sorted(reading.explains.values())
    explained = {"words explained": sum(rarities), "rare words explained": sum(each**3 for each in rarities)}
    return reading.features | unused | (explained if rarities else {})
