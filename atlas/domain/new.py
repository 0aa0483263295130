"""Makes a new domain's folder: a starter around the team's own documents, or a copy of a shipped example."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from atlas.domain.articles import read_articles
from atlas.domain.paths import SHIPPED, SuitePaths
from atlas.errors import AtlasError
from atlas.serialization import slug
from knowledge.ingest.documents import LoadedDocuments
from knowledge.ingest.pdf.scans import has_ocr, lacks_a_transcript, recognise, transcript_path

EXAMPLES = ("gym", "carrier", "broadband")


def copy_example(name: str, target: Path) -> None:
    if name not in EXAMPLES:
        raise AtlasError(f"There is no example {name!r}. Choose from: {', '.join(EXAMPLES)}.")
    files = _files_of(SHIPPED / name)
    for part, folder in vars(SuitePaths.of(SHIPPED / name)).items():
        files |= {part / relative: path for relative, path in _files_of(folder).items()}
    _copy(files, target)


def start_domain(target: Path, documents: Path | None) -> LoadedDocuments:
    """Copy the documents that can be read, and report why any other was left out."""
    files = _files_of(SHIPPED / "starter")
    if documents is not None and not documents.is_dir():
        raise AtlasError(f"{documents} is not a folder. Give --docs the folder that holds the documents.")
    read = read_articles(documents or SHIPPED / "starter" / "documents")
    with TemporaryDirectory() as scratch:
        if documents is not None:
            files = {name: path for name, path in files.items() if name.parts[0] != "documents"}
            transcripts = _transcribe(documents, read, Path(scratch)) if has_ocr() else {}
            if not (read.documents or transcripts):
                cause = next(iter(read.left_out.values()), "It takes Markdown, HTML, text, PDF, DOCX and FAQ sheets.")
                raise AtlasError(f"{documents} has no document that Atlas can read for customers. {cause}")
            for source in [*(each.source for each in (*read.documents, *read.withheld)), *transcripts]:
                files[Path("documents", source)] = documents / source
                if (transcript := transcripts.get(source, transcript_path(documents / source))).exists():
                    files[transcript_path(Path("documents", source))] = transcript
        _copy(files, target)
    if documents is not None and transcripts:
        before, read = read, read_articles(target / "documents")
        read.left_out = {source: cause for source, cause in before.left_out.items() if source not in transcripts}
        for source in transcripts:
            read.warn(source, f"it is a scan, read by OCR. Read over {transcript_path(target / 'documents' / source)}.")
    name = slug(target.resolve().name) or "support"
    text = (target / "domain.toml").read_text(encoding="utf-8")
    (target / "domain.toml").write_text(text.replace('"starter"', json.dumps(name)), encoding="utf-8")
    return read


def _transcribe(documents: Path, read: LoadedDocuments, scratch: Path) -> dict[str, Path]:
    """Give a transcript for each scan in which OCR finds text. The team's own folder is not written to."""
    transcripts = {}
    for number, source in enumerate(each for each in read.left_out if lacks_a_transcript(documents / each)):
        if (text := recognise(documents / source)).strip():
            transcripts[source] = scratch / str(number)
            transcripts[source].write_text(text, encoding="utf-8")
    return transcripts


def _files_of(folder: Path) -> dict[Path, Path]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder): path for path in paths if path.name != "__init__.py"}


def _copy(files: dict[Path, Path], target: Path) -> None:
    """Copy without overwriting. `domain.toml` comes last, so a folder that has it is whole."""
    wanted = {target / name: path for name, path in files.items() if (target / name).resolve() != path.resolve()}
    if taken := next((path for path in (target / "domain.toml", *wanted) if path.exists()), None):
        raise AtlasError(f"{taken} exists already. Choose a new folder.")
    try:
        for path in sorted(wanted, key=lambda path: path.name == "domain.toml"):
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(wanted[path], path)
    except OSError as error:
        raise AtlasError(f"Cannot write to {target}: {error.strerror}. Choose another folder.") from error
