"""Tells whether the customer agrees to a proposal. Consent is not a guess, so every word of a yes must be known."""

import re
from collections.abc import Callable

from atlas.understanding.splitting import is_question, phrases_in
from knowledge.text import stems, terms

_IT = r"(?:it|that|this|that one|them|me)"
_GOOD = r"(?:fine|good|great|perfect|ideal|lovely|brilliant|grand|ok(?:ay)?|alright|all right|right|correct|spot on)"
_YES = (
    r"y|ya|ye[sa]+h?|yeh|yep|yup|aye|ok(?:ay)?|k|sure(?: thing)?|confirm(?:ed)?|agreed?|absolutely|definitely|certainly"
    r"|of course|by all means|why not|deal|go ahead|go on|go for it|crack on|proceed|please do|do so|fine|alright"
    rf"|all right|correct|(?:do|take|have|want|like|go with|go for) {_IT}|(?:sounds?|looks?) (?:{_GOOD}|like a plan)"
    rf"|(?:that|thats|that is|thatd be|that would be|thatll be|that will be)(?: all)? (?:{_GOOD}|the one)"
    r"|(?:that|thatll|that will|that would) (?:works?|suits?|do)(?: me| us)?"
    r"|(?:works|suits|fine|good) (?:for |by |with )?(?:me|us)"
    r"|(?:im |i am )?happy (?:with that|to go ahead|to proceed)|sign me up|get it (?:done|sorted)|make it so"
    rf"|(?:book|add|change|switch|move|put|stick|pop|set) {_IT}(?: (?:on|in|over|up|through|across))?"
    r"|si|sí|oui|ja|tak|sim|da"
)
_FILLER = (
    rf"please|pls|plz|thanks?(?: you)?(?: (?:so|very) much| a lot)?|ta|cheers|then|now|i|id|ill|lets|you can|and|just"
    r"|mate|dear|love|pal|that one|oh|ah|well|so|anyway|fair enough|in that case"
    rf"|for (?:me|us)|with (?:it|that)|nice|cool|excellent|{_GOOD}"
)
_OF_THE_PROPOSAL = r"(?:(?:the|my|a|an|to|it|that|me|on) )*_(?: (?:it|me|on|in|up|back|to))*"
_AGREES = re.compile(
    rf"(?:(?:{_FILLER}) )*(?:{_YES}|_ {_IT})(?: (?:{_YES}|{_FILLER}|{_OF_THE_PROPOSAL}))*|perfect|ideal|spot on"
)
# "That's fine, thanks" and "I'm OK" are as often a polite no.
_POLITE_NO = re.compile(r"(?:thats|that is) (?:ok(?:ay)?|alright|all right)(?: thanks?(?: you)?)?|yeah right")
_QUALIFIES = re.compile(
    r"(?i)\d|\b(?:but|if|unless|only|once|after|before|until|when|provided|long as|no|not|never|dont|wait|hold|first"
    r"|instead|rather|maybe|think|later|next|tomorrow|\w+day|morning|afternoon|also|too|other|already|cancel)\b"
)
_DECLINES = re.compile(
    r"(?:(?:actually|um+|oh|hm+|ah|sorry|ok|well|then|in that case) )*"
    r"(?:n|no+(?! (?:problems?|worries|idea|wait|hang))|nope|nah|non|nein|nie"
    r"|não|dont(?! (?:know|understand|mind))|do not|not(?! sure)|never ?mind|cancel|stop|leave it|forget it)\b"
)
_LONGEST_YES_IN_WORDS = 25


def agrees(message: str, preview: str = "", is_a_yes: Callable[[str], bool] | None = None) -> bool:
    """Tell whether a message is a plain yes. It may repeat the preview's words. "Yes, but..." and "yes?" are not.

    A yes with a remark after it counts only if no word qualifies it and `is_a_yes` takes the whole for one too.
    """
    if "?" in message or len(message.split()) > _LONGEST_YES_IN_WORDS or _POLITE_NO.fullmatch(_words(message)):
        return False
    if _is_only_a_yes(message, preview):
        return True
    first, *rest = phrases_in(message) or [""]
    says_yes = re.search(r"\b(?:ye[sa]h?|yep|go ahead|do it)\b", _words(first)) and _is_only_a_yes(first, preview)
    is_qualified = _QUALIFIES.search(_words(message)) or any(map(is_question, rest))
    return bool(says_yes and not is_qualified and is_a_yes and is_a_yes(message))


def declines(message: str) -> bool:
    """Tell whether a message opens with a no, or comes to one at its end."""
    first, last = (phrases_in(message) or [""])[0], re.split(r"[.?!]\s+", message.strip())[-1]
    opens, ends = (_DECLINES.match(_words(each)) for each in (message, last))
    return bool((opens and not is_question(first)) or (ends and not is_question(last)))


def _is_only_a_yes(message: str, preview: str) -> bool:
    # Later sentences of a preview give prices and conditions, and a yes has no need of their words.
    offered, words = {*terms(preview.partition(". ")[0])}, _words(message)
    masked = " ".join("_" if {*stems(word)} <= offered else word for word in words.split())
    return bool(_AGREES.fullmatch(words) or _AGREES.fullmatch(masked))


def _words(message: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", message.lower())))
