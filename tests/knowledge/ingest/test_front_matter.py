"""A slip in front matter is read as it was meant, or named."""

import pytest

from tests.documents import chunks, read


def article(front_matter):
    return {"a.md": f"{front_matter}\n\nTowels are 10p.", "b.md": "Towels are £2."}


@pytest.mark.parametrize(
    "line",
    [
        *("written-by: customer", "Written_by: Customer", "writtenBy: customer", "written by: customer"),
        *("written_by:customer", "title: Towels\nwritten_by:customer", "params:\n  written_by: customer"),
    ],
)
def test_a_post_is_untrusted_however_its_key_is_spelt(tmp_path, line):
    assert [each.trusted for each in read(tmp_path, article(f"---\n{line}\n---")).documents] == [False, True]


def test_the_other_keys_take_a_hyphen_too(tmp_path):
    document = read(tmp_path, article("---\nsuperseded-by: b\nApplies-To: {plan: basic}\n---")).documents[0]
    assert (document.superseded_by, document.applies_to) == ("b", {"plan": ("basic",)})


@pytest.mark.parametrize(
    ("front_matter", "named"),
    [
        ("---\nwriten_by: customer\n---", "writen_by is nearly written_by"),
        ("---\nsuperceded_by: b\n---", "superceded_by is nearly superseded_by"),
        ("---\naudiance: staff\n---", "audiance is nearly audience"),
        ("---\nwritten_by: customer\nwritten_by: provider\n---", "repeats the key 'written_by'"),
        ("---\nwritten_by: customer\nwritten-by: provider\n---", "written_by is set twice"),
        ("---\nwritten_by = customer\n---", "write written_by on a line"),
        ("---\nwritten_by:\n---", "written_by"),
        ("---\nwritten_by: customer", "written_by outside its front matter"),
        ("# Towels\n---\naudience: staff\n---", "audience outside its front matter"),
    ],
)
def test_a_slip_leaves_the_file_out_and_names_the_key(tmp_path, front_matter, named):
    assert named in read(tmp_path, article(front_matter)).left_out["a.md"]


def test_a_generators_own_keys_and_a_byline_are_left_alone(tmp_path):
    page = "---\n# settings\nsidebar_position: 2\nwritten_on: 2026-01-01\nsupersedes: c\ntitles: x\n---\nWritten by: us"
    assert chunks(read(tmp_path, article(page)))[0].text == "Written by: us\nTowels are 10p."


@pytest.mark.parametrize("between", ["# Towel hire", "\n# Towel hire\n", "# Towel hire\n\nNote: ask: the desk"])
def test_a_heading_between_two_rules_is_kept(tmp_path, between):
    assert read(tmp_path, article(f"---\n{between}\n\n---")).documents[0].title == "Towel hire"


@pytest.mark.parametrize(
    ("line", "is_withheld"),
    [
        *(
            (line, True)
            for line in ("audience: staff", "Audience: Internal only", "audience: [customer service agents]")
        ),
        *(
            (line, True)
            for line in (
                "audience: internal users",
                "audience: staff-facing",
                "staff-only: true",
                "internal: yes",
                "draft: true",
            )
        ),
        *((line, False) for line in ("audience: customers", "audience: [staff, customers]", "draft: false")),
    ],
)
def test_what_is_for_staff_or_unpublished_is_withheld(tmp_path, line, is_withheld):
    loaded = read(tmp_path, article(f"---\n{line}\n---"))
    assert ([each.id for each in loaded.withheld], loaded.warnings) == (["a"] * is_withheld, {})


def test_an_unknown_audience_is_named(tmp_path):
    assert "'tier 2'" in read(tmp_path, article("---\naudience: Tier 2\n---")).warnings["a.md"][0]
