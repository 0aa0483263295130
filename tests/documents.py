"""Builds small documents, and reads them back."""

from atlas.domain.articles import read_articles
from knowledge.ingest.chunking import chunk_document

FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold"}
LIGATURES = {"ﬁ": "\x01", "ﬂ": "\x02"}


def text(x, y, words, size=11, font="plain", turned=False):
    """Draw words on a PDF's page, `y` points from its top."""
    codes = words.translate(str.maketrans(LIGATURES)).encode("cp1252").hex()
    return f"BT /{font} {size} Tf {'.7 .7 -.7 .7' if turned else '1 0 0 1'} {x} {842 - y} Tm <{codes}> Tj ET"


def lines(x, y, *each, leading=15, **style):
    return "\n".join(text(x, y + leading * number, words, **style) for number, words in enumerate(each))


def rule(x0, y0, x1, y1):
    return f"{x0} {842 - y0} m {x1} {842 - y1} l S"


PICTURE = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q"


def pdf(*pages):
    """Make a PDF. Each page is a list of what is drawn on it."""
    encoding = "<</BaseEncoding/WinAnsiEncoding/Differences[1/fi/fl]>>"
    fonts = "".join(f"/{name}<</Type/Font/Subtype/Type1/BaseFont/{f}/Encoding{encoding}>>" for name, f in FONTS.items())
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for drawn in map("\n".join, pages):
        page = f"/Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<<{fonts}>>>>"
        objects += [
            f"<<{page}/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(drawn)}>>stream\n{drawn}\nendstream",
        ]
    file, places = "%PDF-1.4\n", ""
    for number, each in enumerate(objects, 1):
        places += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{each}\nendobj\n"
    size = len(objects) + 1
    trailer = f"trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{len(file)}\n%%EOF"
    return f"{file}xref\n0 {size}\n0000000000 65535 f \n{places}{trailer}".encode()


def read(folder, files, **options):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_articles(folder, **options)


def chunks(loaded, most_words=200):
    assert not loaded.left_out
    return [chunk for each in loaded.documents for chunk in chunk_document(each, lambda t: len(t.split()), most_words)]


def lines_of(loaded):
    return [line for chunk in chunks(loaded) for line in chunk.text.splitlines()]
