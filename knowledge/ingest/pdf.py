"""Reads PDFs as blocks: from the text layer, or for a scan from the text that OCR saved beside it."""

import logging
from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import Any

from knowledge.errors import KnowledgeError
from knowledge.files import read_text
from knowledge.ingest.blocks import Block, Heading, Paragraph
from knowledge.ingest.markup import markdown_blocks
from knowledge.text import plain

TRANSCRIPT_SUFFIX = ".ocr.txt"
MAX_PAGES = 5000

_HEADING_SCALE = 1.15
_OCR_DPI = 300


def pdf_blocks(path: Path) -> list[Block]:
    """Read a PDF. A transcript comes first, since a scan's text layer may hold only a stamp or a cover."""
    if transcript_path(path).exists():
        return markdown_blocks(read_text(transcript_path(path)))
    if blocks := _text_layer(path):
        return blocks
    raise KnowledgeError(
        f"{path} has no text layer. Put its text in {transcript_path(path).name}. "
        "For a scan in a domain's documents/, `atlas index --ocr` does that."
    )


def transcript_path(scan: Path) -> Path:
    return scan.with_name(scan.name + TRANSCRIPT_SUFFIX)


def transcribe_scans(folder: Path) -> list[Path]:
    """Save the text of each scan that lacks it. OCR varies by machine, so the text is kept, not redone."""
    pdfs = [path for path in sorted(folder.rglob("*")) if path.suffix.lower() == ".pdf"]
    scans = [path for path in pdfs if not transcript_path(path).exists() and _is_a_scan(path)]
    for scan in scans:
        transcript_path(scan).write_text(_recognise(scan), encoding="utf-8")
    return [transcript_path(scan) for scan in scans]


def _is_a_scan(path: Path) -> bool:
    try:
        return not _text_layer(path)
    except KnowledgeError:
        # Indexing names the file and its fault.
        return False


def _text_layer(path: Path) -> list[Block]:
    """Read the text layer. A PDF has only sizes, so text set larger than the body is taken as a heading."""
    from pypdf import PdfReader

    runs: list[tuple[int, str]] = []

    def collect(text: str, page_matrix: Any, text_matrix: Any, _font: Any, size: float) -> None:
        if text.strip():
            runs.append((round(abs(size * text_matrix[3] * page_matrix[3])), text))

    # It warns of each small fault that it mends.
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    try:
        pages = PdfReader(path).pages
        if len(pages) > MAX_PAGES:
            raise ValueError(f"the limit is {MAX_PAGES:,} pages")
        for page in pages:
            page.extract_text(visitor_text=collect)
    except Exception as error:
        raise KnowledgeError(f"{path} is not a readable PDF ({error}). Export it again, with no password.") from error
    # Page numbers alone are no text.
    if not any(letter.isalpha() for _, text in runs for letter in text):
        return []
    body_size = Counter(size for size, text in runs for _ in text).most_common(1)[0][0]
    heading_sizes = sorted({size for size, _ in runs if size > body_size * _HEADING_SCALE}, reverse=True)
    blocks: list[Block] = []
    for size, group in groupby(runs, key=lambda run: run[0]):
        text = plain(" ".join(text for _, text in group))
        blocks.append(Heading(heading_sizes.index(size) + 1, text) if size in heading_sizes else Paragraph(text))
    return blocks


def _recognise(scan: Path) -> str:
    try:
        import pypdfium2
        import pytesseract

        pages = [page.render(scale=_OCR_DPI / 72).to_pil() for page in pypdfium2.PdfDocument(scan)]
        return "\n".join(pytesseract.image_to_string(page) for page in pages).strip() + "\n"
    except (ImportError, OSError) as error:
        raise KnowledgeError(
            f"Reading the scan {scan} needs OCR. Install atlas-support[ocr] and the Tesseract program."
        ) from error
