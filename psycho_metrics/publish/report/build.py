"""psycho-metrics report: from results to pages, tables, plots and material for a paper."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import chain
from pathlib import Path

from psycho_metrics.analysis.tables import COLUMNS, load, refuse_foreign
from psycho_metrics.analysis.word_pairs import MIN_WORDS
from psycho_metrics.core.errors import UserError
from psycho_metrics.core.files import replacing, write_csv, write_text
from psycho_metrics.core.garbage import collecting_rarely
from psycho_metrics.publish.page import GENERATOR, render
from psycho_metrics.publish.report import charts, paper
from psycho_metrics.publish.report.contents import ReportContents
from psycho_metrics.publish.report.gallery import Gallery
from psycho_metrics.publish.report.methods import studies_of
from psycho_metrics.results.runs import Runs
from psycho_metrics.scales.catalog import scales

_LINKED_PAGE = re.compile(r'''href="(details\.html|by_run/[\w-]+\.html)"''')
_LINKED_FILE = re.compile(r'''href="(?:\.\./)?((?:figures|tables|for_paper)/[\w-]+\.\w+)"''')


@collecting_rarely()
def write_report(paths: Iterable[Path], out: Path, run_plots: int | None = None) -> Runs:
    """Writes index.html and the files that it links to. Every input is read before anything is written."""
    data = load(paths)
    earlier = _earlier_files(out)
    contents = ReportContents(data)
    texts = paper.files(contents)
    tables = {f"tables/{name}.csv": table for name, table in contents.tables.items()}
    for name in [] if earlier else [*tables, *(f"for_paper/{name}" for name in texts)]:
        if (out / name).exists():
            raise UserError(f"{out / name} is not part of an earlier report. Move it, or give another --out.")
    for name in ("details.html", *contents.pages.values()):
        _earlier_page(out / name)
    pictures = Gallery(contents, run_plots).pictures
    page = partial(render, contents=contents, tables=contents.tables, pictures=pictures, charts=charts)
    context = {"data_files": COLUMNS, "paper_files": texts, "min_words": MIN_WORDS, "root": ""}
    context |= {"scales": scales(), "norms": studies_of(contents.words)}
    pages = {
        "index.html": page("report.html", overview=True, **context),
        "details.html": page("report.html", overview=False, **context),
        **{name: page("run.html", label=label, overview=False, root="../") for label, name in contents.pages.items()},
    }

    # What the earlier pages linked to would pass for this report's. The overview comes first, as it marks the folder.
    for name in earlier - {"index.html"}:
        (out / name).unlink(missing_ok=True)
    for name, html in pages.items():
        write_text(out / name, html)
    for name in COLUMNS:  # Empty ones too, so that none is left over from an earlier report.
        write_csv(out / f"{name}.csv", getattr(data, name))
        delattr(data, name)  # `data` would keep every table in memory.
    for name, table in tables.items():
        write_csv(out / name, table.frame())
    for name, text in texts.items():
        write_text(out / "for_paper" / name, text)
    for picture in chain.from_iterable(pictures.values()):
        for suffix, content in picture.files.items():
            with replacing(out / "figures" / f"{picture.stem}.{suffix}") as temporary:
                temporary.write_bytes(content)
    return data.source


def _earlier_files(out: Path) -> set[str]:
    """The pages of an earlier report, and what they link to. Raises UserError for a file that no report wrote."""
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. Give --out a folder.")
    for name in COLUMNS:
        refuse_foreign(out / f"{name}.csv", name)
    if not (overview := _earlier_page(out / "index.html")):
        return set()
    pages = {name: _earlier_page(out / name) for name in {"index.html", *_LINKED_PAGE.findall(overview)}}
    return {*pages, *(name for page in pages.values() for name in _LINKED_FILE.findall(page))}


def _earlier_page(path: Path) -> str:
    """Empty if there is none."""
    if not path.exists():
        return ""
    if GENERATOR not in (page := path.read_text(encoding="utf-8", errors="replace")):
        raise UserError(f"{path} is not a page of an earlier report. Move it, or give another --out.")
    return page
