"""Text files as people really save them."""

import codecs
import re
import zipfile
from pathlib import Path
from typing import Any

import yaml
from bs4.dammit import EncodingDetector

from knowledge.errors import KnowledgeError

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 500_000_000
MAX_NESTING = 100

_LEGACY_ENCODING = re.compile(r"windows-125[0-8]|iso-8859-(?:[2-9]|15)|koi8-r|shift_jis|euc-jp|euc-kr|gbk|gb2312|big5")


def decode(data: bytes) -> str:
    """The same text whatever the byte-order mark, Windows encoding or line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            # A web page may say which it is.
            declared = EncodingDetector.find_declared_encoding(data, is_html=True) or ""
            text = data.decode(declared if _LEGACY_ENCODING.fullmatch(declared) else "cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise _unreadable(path, error) from error


def require_small(path: Path) -> None:
    """Word and Excel files are archives, so a small one can unpack to any size."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise KnowledgeError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB. Split it.")
        if path.suffix.lower() in (".docx", ".xlsx", ".xlsm"):
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                    raise KnowledgeError(
                        f"{path} unpacks to over the limit of {MAX_UNPACKED_BYTES // 10**6} MB. Split it."
                    )
    except zipfile.BadZipFile as error:
        raise KnowledgeError(f"{path} is damaged, or locked with a password. Save it again, without one.") from error
    except OSError as error:
        raise _unreadable(path, error) from error


def parse_yaml(text: str, origin: Path) -> Any:
    try:
        return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (yaml.YAMLError, ValueError) as error:
        raise KnowledgeError(f"{origin} is not valid YAML: {' '.join(str(error).split())}") from error


def too_deep(origin: Path) -> KnowledgeError:
    return KnowledgeError(f"{origin} is nested too deeply: the limit is {MAX_NESTING} levels. Flatten it.")


def _unreadable(path: Path, error: OSError) -> KnowledgeError:
    return KnowledgeError(f"Cannot read {path}: {error.strerror}. Check the path.")
