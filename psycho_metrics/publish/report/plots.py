"""The style of every plot, and saving one. Plots are laid out in inches, which is much faster than automatic layout."""

import logging
import math
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Any, TypeVar
from unicodedata import east_asian_width

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from psycho_metrics.analysis.text import printable
from psycho_metrics.publish.report.labels import Label, Labels

INK, MUTED, RULE, SHADE = "#1d2430", "#5d6675", "#d9dde3", "#f1f3f6"
# Colour names a run, and nothing else. The first six are those of Okabe and Ito, which colour-blind readers
# can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b52ab", "#8c6d31")
WIDTH, MARGIN = 10.5, 0.2
MOST_BODY = 11
"""The height that leaves room for a title and a legend on a sheet with the proportions of A4."""
_MARKERS = "os^vPX<>*p"
_LINE = 0.2
FORMATS: dict[str, dict[str, Any]] = {
    "svg": {"metadata": {"Date": None}},
    "png": {"pil_kwargs": {"compress_level": 2}},
    "pdf": {"metadata": {"CreationDate": None}},
}
"""The files hold no date, so equal plots are equal files."""

Thing = TypeVar("Thing")
Key = tuple[str, dict[str, Any]]
"""A legend's entry: its text, and the arguments that draw its mark."""
Marks = Mapping[str, dict[str, Any]]
"""The mark of each run, by its label."""
PEOPLE: dict[str, Any] = {"marker": "D", "color": INK, "markersize": 4.5, "linestyle": ""}


@contextmanager
def style() -> Iterator[None]:
    """Plots must be drawn and saved in this context. Text is never read as mathematics, and stays text in SVG."""
    settings: dict[Any, Any] = {
        "font.family": ["sans-serif", "DejaVu Sans"],  # Noto Sans has no minus sign.
        "font.sans-serif": ["Noto Sans", "Helvetica Neue", "Arial", "DejaVu Sans"],
        "font.size": 8.5,
        "text.parse_math": False,
        "text.color": INK,
        "text.hinting": "no_hinting",  # Hinting would take half of a PNG's time.
        "svg.fonttype": "none",
        "pdf.fonttype": 42,
        "svg.hashsalt": "psycho-metrics",
        "axes.edgecolor": RULE,
        "xtick.color": MUTED,
        "ytick.color": MUTED,
        "xtick.major.size": 0,
        "ytick.major.size": 0,
    }
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    with mpl.rc_context(), warnings.catch_warnings():
        mpl.rcdefaults()
        mpl.rcParams.update(settings)
        warnings.filterwarnings("ignore", "Glyph .* missing from font|Matplotlib currently does not support")
        yield


def run_mark(place: int) -> dict[str, Any]:
    """The first 20 runs differ in shape or filling, so that they can be told apart in grey."""
    colour, marker = COLOURS[place % len(COLOURS)], _MARKERS[place % len(_MARKERS)]
    filling = "none" if place // len(_MARKERS) % 2 else "full"
    return {"color": colour, "marker": marker, "fillstyle": filling, "markersize": 4.5, "linestyle": ""}


class Plot:
    """A plot with a title, lines of explanation and a legend, above a body of the given height."""

    def __init__(self, title: str, notes: Sequence[str], keys: Sequence[Key], body: float) -> None:
        texts = [printable(text, 72) for text, _ in keys]
        places = list(_flow(texts))
        legend_top = 0.62 + _LINE * len(notes)
        self._top = legend_top + (places[-1][1] + _LINE if places else 0)
        self.figure = Figure(figsize=(WIDTH, self._top + body + MARGIN))
        self._labels = Labels()
        self.figure.add_artist(self._labels)
        self.text(MARGIN, 0.28 - self._top, printable(title, 100), fontsize=12, bold=True)
        for line, note in enumerate(notes):
            self.text(MARGIN, 0.54 + _LINE * line - self._top, printable(note, 170), color=MUTED)
        for text, (_, mark), (x, below) in zip(texts, keys, places, strict=True):
            y = legend_top + below - self._top
            xs, ys = [x, x + 0.1, x + 0.2], [self._from_bottom(y)] * 3
            self.figure.add_artist(Line2D(xs, ys, markevery=[1], transform=self.figure.dpi_scale_trans, **mark))
            self.text(x + 0.27, y, text)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        *,
        fontsize: float = 8.5,
        color: str = INK,
        bold: bool = False,
        ha: str = "left",
        upright: bool = False,
    ) -> None:
        """One line, at `x` inches from the left and `y` from the top of the body."""
        if text:
            self._labels.labels.append(Label(x, self._from_bottom(y), text, fontsize, color, bold, ha, upright))

    def canvas(self) -> Axes:
        """Axes over the whole body, in which `x` and `y` are those of `text`. One is much quicker than many."""
        height = self.figure.get_figheight() - self._top
        axes = self.axes(0, 0, WIDTH, height)
        axes.set(xlim=(0, WIDTH), ylim=(height, 0), autoscale_on=False)
        return axes

    def axes(self, x: float, y: float, width: float, height: float) -> Axes:
        """Bare axes with this top left corner. The caller draws what ticks it needs as text."""
        total = self.figure.get_figheight()
        axes = self.figure.add_axes((x / WIDTH, self._from_bottom(y + height) / total, width / WIDTH, height / total))
        axes.set_axis_off()
        return axes

    def render(self, suffixes: Iterable[str]) -> dict[str, bytes]:
        """The plot as a file of each of these formats, by suffix."""
        files = {}
        for suffix in suffixes:
            self.figure.savefig(file := BytesIO(), format=suffix, dpi=150, **FORMATS[suffix])
            files[suffix] = file.getvalue()
        return files

    def _from_bottom(self, y: float) -> float:
        return self.figure.get_figheight() - self._top - y


def even_parts(things: Sequence[Thing], most: int) -> list[Sequence[Thing]]:
    """
    >>> even_parts("abcde", most=4)
    ['abc', 'de']
    """
    step = math.ceil(len(things) / math.ceil(len(things) / most)) if things else 1
    return [things[start : start + step] for start in range(0, len(things), step)]


def _flow(texts: Sequence[str]) -> Iterator[tuple[float, float]]:
    """Where each entry of a legend starts. Widths are generous guesses, since the reader's browser picks the font."""
    x, y = MARGIN, 0.0
    for text in texts:
        width = 0.5 + sum(0.12 if east_asian_width(character) in "WF" else 0.068 for character in text)
        if x + width > WIDTH:
            x, y = MARGIN, y + _LINE
        yield x, y
        x += width
