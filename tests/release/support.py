import json
from contextlib import contextmanager
from pathlib import Path

from atlas import Domain
from atlas.agent.parts import Parts
from atlas.web.app import create_app
from tests.services import SECRET, serving

STORED = Path(__file__).parent / "stored"


def read(path):
    return json.loads((STORED / path).read_text(encoding="utf-8"))


def lost(old, new, path=""):
    """Where `new` lacks a key or a value of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        gone = [f"{path}.{key} is gone" for key in old if key not in new]
        return gone + [each for key in old if key in new for each in lost(old[key], new[key], f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [each for n, pair in enumerate(zip(old, new, strict=True)) for each in lost(*pair, f"{path}[{n}]")]
    return [] if old == new else [f"{path} was {old!r} and is {new!r}"]


def keys_of(value, path=""):
    """The path of each key, with the type of its value unless that is null. The steps that are timed may change."""
    if isinstance(value, list):
        return {f"{path}: list"}.union(*(keys_of(each, f"{path}[]") for each in value))
    if isinstance(value, dict):
        inner = {} if path.endswith(".timings") else value
        return {f"{path}: object"}.union(*({f"{path}.{key}"} | keys_of(inner[key], f"{path}.{key}") for key in inner))
    kinds = {str: "text", bool: "flag", int: "number", float: "number"}
    return set() if value is None else {f"{path}: {kinds[type(value)]}"}


@contextmanager
def deployed(folder, **settings):
    domain = Domain(folder)
    with serving(create_app(Parts(domain, domain.settings().changed(token_secret=SECRET, **settings)))) as url:
        yield url
