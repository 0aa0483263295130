"""Saves the text of scanned PDFs beside them. OCR varies by machine, so the text is kept, not redone."""

import shutil
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from knowledge.errors import KnowledgeError
from knowledge.files import require_short, require_small

TRANSCRIPT_SUFFIX = ".ocr.txt"
MAX_PAGES = 5000

_OCR_DPI = 300


def transcript_path(scan: Path) -> Path:
    return scan.with_name(scan.name + TRANSCRIPT_SUFFIX)


def has_ocr() -> bool:
    return bool(find_spec("pytesseract") and shutil.which("tesseract"))


def has_text(path: Path) -> bool:
    """Tell a PDF from a scan, and refuse one past a limit. PDFium does both in a fiftieth of the time of reading it."""
    import pypdfium2

    characters, has_letters = 0, False
    try:
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            if len(pdf) > MAX_PAGES:
                raise KnowledgeError(f"{path} is over the limit of {MAX_PAGES:,} pages. Split it.")
            for page in pdf:
                with closing(page):
                    text = page.get_textpage().get_text_range()
                require_short(characters := characters + len(text), path)
                # Page numbers alone are no text.
                has_letters = has_letters or any(map(str.isalpha, text))
    except (pypdfium2.PdfiumError, OSError) as error:
        raise unreadable(path, error) from error
    return has_letters


def unreadable(path: Path, error: Exception) -> KnowledgeError:
    return KnowledgeError(f"{path} is not a readable PDF ({error}). Export it again, with no password.")


def lacks_a_transcript(path: Path) -> bool:
    if path.suffix.lower() != ".pdf" or transcript_path(path).exists():
        return False
    try:
        require_small(path)
        return not has_text(path)
    except KnowledgeError:
        # Indexing names the file and its fault.
        return False


def transcribe_scans(folder: Path) -> list[Path]:
    """Save the text of each scan that lacks it."""
    scans = [path for path in sorted(folder.rglob("*")) if lacks_a_transcript(path)]
    for scan in scans:
        transcript_path(scan).write_text(recognise(scan), encoding="utf-8")
    return [transcript_path(scan) for scan in scans]


def recognise(scan: Path) -> str:
    if not has_ocr():
        raise KnowledgeError(
            f"Reading the scan {scan} needs OCR. Install atlas-support[ocr] and the Tesseract program."
        )
    import pypdfium2
    import pytesseract

    try:
        with closing(pypdfium2.PdfDocument(scan)) as pdf:
            pages = (page.render(scale=_OCR_DPI / 72).to_pil() for page in pdf)
            return "\n".join(map(pytesseract.image_to_string, pages)).strip() + "\n"
    except pytesseract.TesseractError as error:
        raise KnowledgeError(f"Tesseract cannot read {scan}: {error.message} Check its installation.") from error
