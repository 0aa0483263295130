from unittest import mock

from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from evals.reports import terminal_tables
from evals.reports.table import Table


def shown(table, width):
    console = Console(width=width, height=25, force_terminal=True, color_system=None)
    with mock.patch.object(terminal_tables, "console", console), console.capture() as capture:
        terminal_tables.show_table(table)
    return capture.get()


@given(st.lists(st.integers(0, 25), min_size=1, max_size=20), st.integers(60, 160), st.booleans())
def test_no_name_or_figure_is_broken_or_lost_at_any_width(lengths, width, has_prose):
    header = [f"heading{column}" for column in range(len(lengths))] + ["why"] * has_prose
    prose = ["a remark of many short words " * 5] * has_prose
    rows = [[f"{row}{column}" + "x" * length for column, length in enumerate(lengths)] + prose for row in "ab"]
    text = shown(Table("Title", header, rows), width)
    assert {*header, *" ".join(rows[0] + rows[1]).split()} <= {*text.split()}
    assert max(map(len, text.splitlines())) <= width


def test_each_part_of_a_wide_table_names_its_rows():
    table = Table("Title", ["slice", "understanding", "retrieval"], [["relational@model", "1/2", "3/4"]])
    rows = [[line.split() for line in shown(table, width).splitlines() if "@" in line] for width in (80, 35)]
    assert rows == [[["relational@model", "1/2", "3/4"]], [["relational@model", "1/2"], ["relational@model", "3/4"]]]
