"""Word files as Word shows them."""

import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.documents import lines_of, read

STYLES = """
<w:style w:type="character" w:styleId="Note"><w:name w:val="Note"/><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Aside"><w:name w:val="Aside"/><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Child"><w:name w:val="Child"/><w:basedOn w:val="Aside"/></w:style>"""
LISTS = """<w:abstractNum w:abstractNumId="90">
<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1)"/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%1(%2)"/></w:lvl>
<w:lvl w:ilvl="2"><w:start w:val="4"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="%3."/></w:lvl></w:abstractNum>
<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>
<w:num w:numId="91"><w:abstractNumId w:val="90"/>
<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>"""


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def styled(style, *runs):
    return paragraph(*runs, properties=f'<w:pStyle w:val="{style}"/>')


def item(text, level=0, id=90, hidden=""):
    numbered = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{id}"/></w:numPr><w:rPr>{hidden}</w:rPr>'
    return paragraph(run(text, hidden), properties=numbered)


def row(*cells, properties=""):
    return f"<w:tr><w:trPr>{properties}</w:trPr>{''.join(f'<w:tc>{paragraph(run(c))}</w:tc>' for c in cells)}</w:tr>"


def word_file(*body):
    document, saved = docx.Document(), io.BytesIO()
    parts = (document.element.body, document.styles.element, document.part.numbering_part.element)
    for part, xml in zip(parts, ("".join(body), STYLES, LISTS), strict=True):
        part.extend(parse_xml(f"<all {nsdecls('w', 'w14', 'm')}>{xml}</all>"))
    document.save(saved)
    return saved.getvalue()


@pytest.fixture
def shown(tmp_path):
    return lambda *body: lines_of(read(tmp_path, {"a.docx": word_file(*body)}))


@pytest.mark.parametrize(
    "unseen",
    [
        paragraph(run("SECRET", "<w:vanish/>")),
        paragraph(run("SECRET", '<w:rStyle w:val="Note"/>')),
        styled("Child", run("SECRET")),
        paragraph(run("SECRET", "<w:dstrike/>")),
        paragraph(f'<w:hyperlink w:anchor="a">{run("SECRET", "<w:vanish/>")}</w:hyperlink>'),
        f"<w:tbl>{row('SECRET', properties='<w:hidden/>')}</w:tbl>",
        paragraph(f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('SECRET')}</w:sdtContent></w:sdt>"),
    ],
    ids=["direct", "character style", "inherited style", "struck out", "in a link", "row", "placeholder"],
)
def test_what_word_hides_is_dropped(shown, unseen):
    assert shown(unseen, styled("Aside", run("Seen", '<w:vanish w:val="0"/>'))) == ["Seen"]


def test_a_list_is_numbered_as_word_numbers_it(shown):
    steps = [item("Open"), item("Lid", 1), item("Tray", 1), item("Clip", 2), paragraph(run("Wait."))]
    steps += [
        item("SECRET", hidden="<w:vanish/>"),
        item("Close"),
        item("Lid", 1),
        item("Anew", id=91),
        item("On", id=91),
    ]
    assert shown(*steps) == [
        *("1. Open", "1(a) Lid", "1(b) Tray", "IV. Clip", "Wait."),
        *("2. Close", "2(a) Lid", "1. Anew", "2. On"),
    ]


def test_a_list_that_only_its_style_numbers_goes_on_too(shown):
    body = [styled("ListNumber", run("Open")), styled("ListBullet", run("Gently")), styled("ListNumber", run("Close"))]
    assert shown(*body) == ["1. Open", "- Gently", "2. Close"]


def test_a_row_that_starts_late_or_ends_early_keeps_its_columns(shown):
    late, early = '<w:gridBefore w:val="2"/>', '<w:gridAfter w:val="1"/>'
    rows = row("Court", "Peak", "Off-peak") + row("£4", properties=late) + row("Squash", "£9", properties=early)
    assert shown(f"<w:tbl>{rows}</w:tbl>") == ["| Court | Peak | Off-peak |", "|  |  | £4 |", "| Squash | £9 |  |"]


@pytest.mark.parametrize(("checked", "mark"), [(1, "☒"), (0, "☐")])
def test_both_kinds_of_tick_box_show_their_state(shown, checked, mark):
    state = f'<w14:checkbox><w14:checked w14:val="{checked}"/></w14:checkbox>'
    control = f"<w:sdt><w:sdtPr>{state}</w:sdtPr><w:sdtContent>{run('x')}</w:sdtContent></w:sdt>"
    field = (
        f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="{checked}"/></w:checkBox>'
        "</w:ffData></w:fldChar></w:r><w:r><w:instrText>FORMCHECKBOX</w:instrText></w:r>"
        '<w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )
    assert shown(paragraph(control, run(" Rugs")), paragraph(field, run(" Sofa"))) == [f"{mark} Rugs", f"{mark} Sofa"]


def test_what_is_not_read_is_named(tmp_path):
    loaded = read(tmp_path, {"a.docx": word_file(paragraph(run("The fee is"), "<m:oMath/>"))})
    assert "an equation was left out" in loaded.warnings["a.docx"][0]
