"""Writes a made-up manual of any length, in which no page is like another, so that no embedding is reused."""

import ctypes
import random
from pathlib import Path

_WORDS = "hub light cable plan bill month line speed engineer socket account restart check the your a to and is"
_LINES_ON_A_PAGE = 25
_WORDS_IN_A_LINE = 12


def write_manual(path: Path, length: int) -> None:
    draw = random.Random(length)

    def line() -> str:
        return " ".join(draw.choices(_WORDS.split(), k=_WORDS_IN_A_LINE)).capitalize() + "."

    pages = [(f"Part {number}", [line() for _ in range(_LINES_ON_A_PAGE)]) for number in range(length)]
    if path.suffix == ".pdf":
        _write_pdf(path, pages)
    else:
        path.write_text("".join(f"## {title}\n\n{' '.join(lines)}\n\n" for title, lines in pages), encoding="utf-8")


def _write_pdf(path: Path, pages: list[tuple[str, list[str]]]) -> None:
    import pypdfium2
    from pypdfium2 import raw

    pdf = pypdfium2.PdfDocument.new()
    for number, (title, lines) in enumerate(pages, 1):
        page = pdf.new_page(595, 842)
        body = [(line, 11, 700 - 16 * place) for place, line in enumerate(lines)]
        for words, size, height in [(title, 16, 730), *body, (f"Page {number}", 8, 30)]:
            drawn = raw.FPDFPageObj_NewTextObj(pdf, b"Helvetica", size)
            wide = ctypes.create_string_buffer(f"{words}\0".encode("utf-16-le"))
            raw.FPDFText_SetText(drawn, ctypes.cast(wide, raw.FPDF_WIDESTRING))
            raw.FPDFPageObj_Transform(drawn, 1, 0, 0, 1, 60, height)
            raw.FPDFPage_InsertObject(page, drawn)
        page.gen_content()
    pdf.save(path)
