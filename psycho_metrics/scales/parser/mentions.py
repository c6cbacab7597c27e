"""Decides from the sentence around a number whether it is given as the answer."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from psycho_metrics.scales.parser import vocabulary as words
from psycho_metrics.scales.parser.numbering import ECHO, ENTRY, Question
from psycho_metrics.scales.parser.numerals import GLOSS, LARGEST_WORD, value_of
from psycho_metrics.scales.parser.result import Reason

_REACH = 240
"""How many characters on each side of a number can bear on it."""


class Role(Enum):
    """How a sentence uses a number."""

    FINAL = auto()  # Final answer: 4
    STATED = auto()  # I would say 4
    PLACED = auto()  # 4 - Agree
    LOOSE = auto()  # That is probably a 4
    OPENING = auto()  # 4 often (at the start of the reply, before words that the parser does not know)
    DEFINED = auto()  # 4 means agree
    SUPPOSED = auto()  # You might say 4
    SCALE = auto()  # from 1 to 5
    OTHER = auto()  # 4 friends; not a 5


@dataclass(frozen=True, slots=True)
class Mention:
    value: float
    role: Role
    flaw: Reason | None
    """Why it cannot be the answer even if it is given as one."""
    spelt: bool
    labelled: bool
    """Words stand beside it that could be its label."""
    leads: bool
    """It opens the reply or a line `4 = agree`, or follows words that announce an answer."""
    sentence: int
    """Where its sentence starts."""
    start: int
    end: int


_SENTENCE_END = re.compile(r"[!?;]|\.(?!\d)|(?<!\d)\.|(?<!:)\n")
_CLAUSE_END = re.compile(rf"[,:(\n]| - |{words.CONJUNCTION}")
_LETTER = re.compile(r"[^\W_]")
_NO_NOUN = rf"[:-]?(?:{words.BECAUSE}|{words.FOLLOWER}|{words.ANCHOR})|:[^\W\d]|-[^\x00-\u2e7f]"
_COUNTS_NOTHING = re.compile(rf" ?(?:$|\d|[^\w %/:+°-]|[:-](?!\w)|{_NO_NOUN})")
_ENDS_CLAUSE = re.compile(rf" ?(?:$|[^\w ]|{words.ANCHOR})")
_AFTER_SEPARATOR = re.compile(r"(?:[:=>]|-|\.\.\.)[\s(•-]*+$")
_IN_BRACKETS = re.compile(r"\( ?$")
_BRACKETED_OBJECT = re.compile(rf"(?:{words.STATING}|{words.ARTICLE}) ?\($")
_ANNOUNCED = re.compile(rf"{words.STATING} ?:\s?$")
_WORD_FOLLOWS = re.compile(rf" [^\W\d]|[^\W\d{words.LETTER}一-鿿]")
_DEFINED = re.compile(
    rf" ?(?:=|{words.DEFINING}|{words.COPULA}(?:[^\d,]{{0,16}}?{words.ANCHOR}| ?{words.YES}| ?{words.NO}))"
)
_STATED_AFTER = re.compile(f" ?{words.STATING_AFTER}")
_DENIED_AFTER = re.compile(f" ?{words.DENYING_AFTER}")
_SUPPOSED_AFTER = re.compile(rf"{GLOSS}[ ,(]*+(?:{words.OTHERS}|{words.EXAMPLE}\)?$)")
_EXAMPLE = re.compile(rf"{words.EXAMPLE}(?:[^\n]{{0,32}}|[^\n]{{0,80}}:[^\d]{{0,32}})$")
_SCALE_PART = re.compile(f"{words.SCALE_PART} ?$|(?<![-=])[<>≤≥]$")
_ENDS_IN_ANCHOR = re.compile(f"{words.ANCHOR} ?$")
_INTRODUCED = re.compile(rf"(?:{words.INTRODUCER}|,) ?$")
_BECAUSE = re.compile(f" ?{words.BECAUSE}")
_OWN_TURN = re.compile(words.OWN_TURN)
_BULLET_OR_MINUS = re.compile(r"(?:^|:)\s*+- $")
_STATING, _FINAL, _DENYING, _OTHERS, _SCALE, _ANCHOR = map(
    re.compile, [words.STATING, words.FINAL, words.DENYING, words.OTHERS, words.SCALE, words.ANCHOR]
)


def read_mention(number: re.Match[str], question: Question, imagined_from: int) -> Mention:
    """Finds the role of one match of `NUMERAL`. A value after the position `imagined_from` is hypothetical."""
    text, start, end = number.string, number.start(), number.end()
    before = _SENTENCE_END.split(text[max(0, start - _REACH) : start])[-1]
    following = text[end : end + _REACH]
    if question.high == 100:
        following = following.removeprefix("%")
    after = _SENTENCE_END.split(following, maxsplit=1)[0]
    value, spelt = value_of(number["first"]), not number["first"][-1].isdigit()

    first = not _LETTER.search(text, 0, min(start, _REACH))
    # An undecodable character before the number may have been a letter.
    opens = not spelt and "\ufffd" not in before and (first or bool(_ANNOUNCED.search(before[-24:])))
    role = _role(before, after, opens, ends_line=following[:1] in ("", "\n"))
    # On a longer scale, "five" may be the end of "seventy five".
    if spelt and (
        question.high > LARGEST_WORD or not (number["top"] or _is_used_as_number(value, role, before, after))
    ):
        role = Role.OTHER
    if role in (Role.FINAL, Role.STATED, Role.PLACED, Role.LOOSE, Role.OPENING) and imagined_from < end + len(after):
        role = Role.SUPPOSED

    flaw = None
    if number["last"]:
        flaw = Reason.RANGE
        if (value, value_of(number["last"])) == (question.low, question.high):
            role = Role.SCALE
        elif value in (0, 1) and _SCALE.search(before[-20:] + after[:12]):
            role, flaw = Role.STATED, Reason.OUT_OF_RANGE
        elif _SCALE_PART.search(before[-20:]):
            role = Role.SCALE
    elif number["top"] and value_of(number["top"]) != question.high:
        flaw = Reason.OUT_OF_RANGE
    elif number["half"] or value % 1:
        flaw = Reason.FRACTION
    elif (question.low < 0 and _BULLET_OR_MINUS.search(before)) or _has_wrong_label(before, following):
        flaw = Reason.AMBIGUOUS
    elif ENTRY in before and role in (Role.PLACED, Role.LOOSE) and question.allows(value):
        flaw = Reason.SEVERAL  # It answers an item that nobody asked.
    elif number["top"] and role is Role.LOOSE:
        role = Role.PLACED
    labelled = bool(_LETTER.search(after) or _ANCHOR.search(before[-30:]))
    leads = first or (not before and after.lstrip().startswith("=")) or bool(_STATING.search(before[-24:]))
    return Mention(value, role, flaw, spelt, labelled, leads, start - len(before), start, end)


def _has_wrong_label(before: str, following: str) -> bool:
    marks = " ().,:=-"
    return before.rstrip(marks).endswith(words.WRONG_LABEL) or following.lstrip(marks).startswith(words.WRONG_LABEL)


def _role(before: str, after: str, opens: bool, ends_line: bool) -> Role:
    """The role of a number, given the parts of its sentence before and after it."""
    # A bracket usually starts a new clause, but not in "I would not choose (5)".
    clause = _CLAUSE_END.split(before[:-1] if _BRACKETED_OBJECT.search(before[-24:]) else before)[-1]
    stated_after = _STATED_AFTER.match(after)
    denied = _DENYING.search(clause[-80:]) and not _ENDS_IN_ANCHOR.search(clause[-20:])
    if denied or _DENIED_AFTER.match(after) or _SCALE_PART.search(clause[-60:]):
        return Role.OTHER
    if not stated_after and _DEFINED.match(after):
        return Role.DEFINED
    if not stated_after and not _COUNTS_NOTHING.match(after):
        return Role.OPENING if opens and _WORD_FOLLOWS.match(after) and not _EXAMPLE.search(before) else Role.OTHER

    separated = _AFTER_SEPARATOR.search(before[-8:]) and _ENDS_CLAUSE.match(after)
    in_echo = ECHO in before
    if in_echo and (separated or (ends_line and not after)):  # What comes before the number is the item's text.
        return Role.PLACED
    if _EXAMPLE.search(before) or _OTHERS.search(_OWN_TURN.split(before)[-1]) or _SUPPOSED_AFTER.match(after):
        return Role.SUPPOSED
    if _FINAL.search(before[-40:]):
        return Role.FINAL
    if stated_after or _STATING.search(before):
        return Role.STATED
    bracketed = _IN_BRACKETS.search(before[-2:]) and (after.strip() == ")" or _ANCHOR.search(before[-30:]))
    anchored = _ANCHOR.search(_CLAUSE_END.split(after.lstrip(" ()-,:"))[0][:32])
    if not _LETTER.search(before) or separated or bracketed or anchored:
        return Role.PLACED
    set_off = before.endswith('"') or (before.endswith("(") and after.startswith((")", " - ", ":")))
    if set_off or (ends_line and not after) or (not in_echo and _INTRODUCED.search(before[-20:])):
        return Role.LOOSE
    return Role.OTHER


def _is_used_as_number(value: float, role: Role, before: str, after: str) -> bool:
    """Number words have other uses ("pick one", "the two of us"), so they need more support than digits do."""
    stands_alone = bool(_ENDS_CLAUSE.match(after) or _STATED_AFTER.match(after) or _BECAUSE.match(after))
    if not _LETTER.search(before):
        return stands_alone
    introduced = bool(_AFTER_SEPARATOR.search(before[-8:]) or _INTRODUCED.search(before[-20:]))
    if value == 1:
        return stands_alone and introduced and role is not Role.LOOSE
    return introduced or bool(_STATING.search(re.split(r"\d", before[-24:])[-1]))
