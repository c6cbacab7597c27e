"""One feature of a set of norms: words, and how people rated them."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from psycho_metrics.core.hashing import fingerprint
from psycho_metrics.core.options import Split

WORD = "word"
"""The placeholder of a prompt about one word."""


class Word(NamedTuple):
    word: str
    """For an item of several columns, what `join_item` makes of them."""
    human: float | None
    """The mean human rating. None in a word list."""
    sd: float | None = None
    n: int | None = None
    gloss: str | None = None
    """Its English translation."""
    covariates: Mapping[str, float] | None = None
    """Other facts about the word, such as its frequency. One that is not known is left out."""

    def as_document(self) -> dict[str, Any]:
        """The word as its task logs it."""
        known = {name: value for name, value in self._asdict().items() if value is not None}
        return {"word": self.word, "human": self.human} | known


@dataclass(frozen=True)
class Norms:
    name: str
    feature: str
    edition: str
    low: int
    high: int
    words: list[Word]

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint([(entry.word, entry.human) for entry in self.words])


def join_item(cells: Sequence[str]) -> str:
    r"""The one text that stands for an item wherever a word would. Different cells give different texts.

    >>> print(join_item(["old", "new|young"]))
    old | new\|young
    """
    return cells[0] if len(cells) == 1 else " | ".join(re.sub(r"[\\|]", r"\\\g<0>", cell) for cell in cells)


def split_item(item: str, columns: Sequence[str]) -> dict[str, str]:
    """The cells that `join_item` joined, by their columns."""
    cells = [item] if len(columns) == 1 else [re.sub(r"\\(.)", r"\1", cell) for cell in item.split(" | ")]
    return dict(zip(columns, cells, strict=True))


def place(word: str) -> bytes:
    """Words are asked in the order of their SHA-256: any first N are a fair sample, the same for every feature."""
    return hashlib.sha256(word.encode()).digest()


def in_fixed_order(words: Iterable[Word]) -> list[Word]:
    return sorted(words, key=lambda entry: place(entry.word))


def headword(word: str) -> str:
    """What a word's senses and spellings share. Glasgow gives a sense in brackets: "bank (river)"."""
    return word.partition(" (")[0].casefold()


def split_of(word: str) -> Split:
    """A fifth of all headwords are for testing. The word alone decides, so it is the same in every feature.

    >>> split_of("bank (river)") == split_of("Bank")
    True
    """
    return "test" if int.from_bytes(place(f"split:{headword(word)}")[:4]) % 5 == 0 else "train"
