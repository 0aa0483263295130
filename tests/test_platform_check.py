import pytest

from scripts.check_platform import problem


@pytest.mark.parametrize(
    ("python", "system", "machine", "release", "cause"),
    [
        ((3, 11, 5), "Linux", "x86_64", "2.28", None),
        ((3, 14, 1), "Linux", "aarch64", "2.41", None),
        ((3, 12, 0), "Darwin", "arm64", "14.0.1", None),
        ((3, 11, 2), "Linux", "x86_64", "2.36", "3.11.5"),
        ((3, 15, 0), "Linux", "x86_64", "2.36", "3.14"),
        ((3, 12, 0), "Linux", "x86_64", "", "glibc"),
        ((3, 12, 0), "Linux", "x86_64", "2.17", "glibc"),
        ((3, 12, 0), "Darwin", "x86_64", "15.1", "Apple silicon"),
        ((3, 12, 0), "Darwin", "arm64", "13.6", "macOS 14"),
        ((3, 12, 0), "Windows", "AMD64", "", "WSL"),
    ],
)
def test_an_install_is_stopped_where_the_libraries_have_no_build(python, system, machine, release, cause):
    found = problem(python, system, machine, release)
    assert cause in found if cause else found is None
