"""Defines this package's error, and puts a validation error in one line."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class KnowledgeError(Exception):
    """A problem that the user can fix. The message names the cause and the fix."""


def in_one_line(error: "ValidationError") -> str:
    return "; ".join(
        f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}".removeprefix(": ") for problem in error.errors()[:3]
    )
