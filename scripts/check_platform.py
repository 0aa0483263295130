"""Stops an install, before any download, where the pinned libraries have no build. Old Pythons must parse this file."""

from __future__ import annotations

import platform
import sys


def problem(python: tuple[int, ...], system: str, machine: str, release: str) -> str | None:
    """Say why Atlas cannot be installed. The `release` is that of glibc on Linux, and of macOS on a Mac."""
    version = tuple(int(part) for part in release.split(".")[:2] if part.isdigit())
    if not (3, 11, 5) <= python < (3, 15):
        return "Atlas needs a Python from 3.11.5 to 3.14. Name one, as in: make PYTHON=python3.12"
    if system == "Darwin":
        is_built = machine == "arm64" and version >= (14,)
        return None if is_built else "On a Mac, Atlas needs Apple silicon, an arm64 Python and macOS 14 or later."
    if system != "Linux":
        return f"Atlas does not run on {system}. Use Linux or macOS, or WSL on Windows."
    is_built = machine in ("x86_64", "aarch64") and version >= (2, 28)
    return None if is_built else "On Linux, Atlas needs x86-64 or ARM64, and glibc 2.28 or later. Try Debian 13."


if __name__ == "__main__":
    release = platform.mac_ver()[0] or platform.libc_ver()[1]
    sys.exit(problem(sys.version_info[:3], platform.system(), platform.machine(), release))
