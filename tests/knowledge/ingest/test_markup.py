"""HTML as a reader sees it."""

import pytest

from knowledge.ingest.blocks import Heading, Paragraph, Table
from knowledge.ingest.markdown import markdown_blocks
from knowledge.ingest.markup import html_blocks


@pytest.mark.parametrize("read", [html_blocks, markdown_blocks])
@pytest.mark.parametrize(
    "unseen",
    [
        "<nav>SECRET</nav>",
        "<script>SECRET</script>",
        "<!-- SECRET -->",
        "<div hidden><p>SECRET</p></div>",
        '<span style="DISPLAY: none">SECRET</span>',
        '<p style="font-size:0px">SECRET</p>',
        '<style>.note { display: none }</style><p class="a note">SECRET</p>',
        '<style>/* tidy */ .x{display:none}</style><p class="x">SECRET</p>',
        '<style>@media screen{div.a > .x{display:none}}</style><div class="a"><p class="x">SECRET</p></div>',
        '<style>.x{display:none}@media print{.x{display:block}}</style><p class="x">SECRET</p>',
        '<p style="position:absolute;left:-9999px">SECRET</p>',
        '<div style="font-size:0">SECRET<b style="font-size:2em">SECRET</b><i style="font-size:9px"></i></div>',
        "<footer>SECRET</footer><button>SECRET</button>",
    ],
)
def test_what_a_reader_would_not_see_is_dropped(read, unseen):
    assert read(f'{unseen}\n\n<p style="font-size:0.9em">Seen</p>') == [Paragraph("Seen")]


@pytest.mark.parametrize(
    "page",
    [
        '<style>.answer{display:none}.answer.open{display:block}</style><p class="answer">Seen',
        '<style>.faq p{display:none}.faq:target p{display:block}</style><div class="faq"><p>Seen',
        '<style>@media print{nav,.answer{display:none}}</style><p class="answer">Seen',
        '<style>.a .answer{display:none} .1a> >{display:none}</style><p class="answer">Seen',
        '<style>body{opacity:0}.box{margin-left:-100px}</style><p class="box">Seen',
        '<style>.row{font-size:0}.col{font-size:16px}</style><div class="row"><p class="col">Seen',
        '<button aria-controls="a"></button><p id="a" hidden>Seen',
        "<article><footer>Seen</footer></article>",
    ],
)
def test_what_a_reader_can_see_or_unfold_is_kept(page):
    assert html_blocks(page) == [Paragraph("Seen")]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("Press <button>Save</button> to finish", "Press Save to finish"),
        ("<button>Can I cancel?</button>", "Can I cancel?"),
        ("Type <tt>ls</tt> and <var>x</var> there", "Type ls and x there"),
        ("Up to 20 m<sup>2</sup> for them<sup>2</sup>", "Up to 20 m² for them[2]"),
        ('<a href="mailto:a@example.com?subject=Hi">Write</a>', "Write (a@example.com)"),
        ('<a href="tel:08081570123">Call</a>', "Call (08081570123)"),
        ('<a href="tel:+448081570123">0808 157 0123</a>', "0808 157 0123"),
    ],
)
def test_a_sentence_stays_whole(html, text):
    assert html_blocks(html) == [Paragraph(text)]


@pytest.mark.parametrize(
    "heading", ["Opening<br>hours", 'Opening hours<a href="#hours">¶</a>', "Opening hours {#hours}"]
)
def test_a_heading_is_only_its_words(heading):
    assert markdown_blocks(f"## {heading}") == [Heading(2, "Opening hours")]


@pytest.mark.parametrize("frame", ["<table><tr><td>{}</td></tr></table>", "<span>{}</span>"])
def test_layout_does_not_flatten_what_it_holds(frame):
    inner = "<h2>Fees</h2><table><tr><td>Plan<td>Fee<tr><td>A<td>£5</table>"
    assert html_blocks(frame.format(inner)) == [Heading(2, "Fees"), Table("| Plan | Fee |", ("| A | £5 |",))]


def test_a_header_of_two_rows_becomes_one():
    table = "<table><tr><th rowspan=2>Plan<th colspan=2>Fee<tr><th>Monthly<th>Yearly<tr><td>A<td>5<td>50</table>"
    assert html_blocks(table) == [Table("| Plan | Fee Monthly | Fee Yearly |", ("| A | 5 | 50 |",))]
