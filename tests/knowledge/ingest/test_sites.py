"""Pages of documentation sites, and exports, as their readers see them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.ingest.blocks import Paragraph
from knowledge.ingest.chunking import chunk_document
from knowledge.ingest.documents import Document
from knowledge.ingest.markdown import markdown_blocks
from knowledge.text import sentences, terms
from tests.documents import chunks, lines_of, read
from tests.helpers import short

TABS = {
    "docusaurus.mdx": """import Tabs from '@theme/Tabs';
import {
  TabItem,
} from "@theme/TabItem"
export const Fee = () => (
  <b>x</b>
);

{/* a note
to self */}
<Tabs>
  <TabItem value="m" label="Mac" default>
    Press **Eject**.
  </TabItem>
  <TabItem value="w" label="Windows">Press Stop.</TabItem>
</Tabs>""",
    "listed.md": """<Tabs
  values={[{label: 'Mac', value: 'm'}, {value: 'w', label: 'Windows'}]}>
<TabItem value="m">Press Eject.</TabItem>
<TabItem value="w">

Press Stop.

</TabItem>
</Tabs>""",
    "mkdocs.md": '=== "Mac"\n\n\n    Press *Eject*.\n\n===+ "Windows"\n    Press Stop.',
    "blocks.md": "/// tab | Mac\nPress Eject.\n///\n\n/// tab | Windows\nPress Stop.\n///",
    "hugo.md": '{{< tabs "id" >}}\n{{< tab "Mac" >}} Press Eject. {{< /tab >}}\n'
    '{{% tab header="Windows" text=true %}}\nPress Stop.\n{{% /tab %}}\n{{< /tabs >}}',
    "gitbook.md": '{% tabs %}\n{% tab title="Mac" %}\nPress Eject.\n{% endtab %}\n'
    '{% tab title="Windows" %}\nPress Stop.\n{% endtab %}\n{% endtabs %}',
    "linked.html": '<button role=tab aria-controls="w">Windows</button><button role=tab aria-controls="m">Mac</button>'
    '<div role=tabpanel id="m">Press Eject.</div><div role=tabpanel id="w" hidden>Press Stop.</div>',
    "ordered.html": "<div><ul><li role=tab>Mac<li role=tab>Windows</ul>"
    "<div><div role=tabpanel>Press Eject.</div><div role=tabpanel hidden>Press Stop.</div></div></div>",
}


def macro(name, body="", **settings):
    given = "".join(f'<ac:parameter ac:name="{key}">{value}</ac:parameter>' for key, value in settings.items())
    return f'<ac:structured-macro ac:name="{name}">{given}{body}</ac:structured-macro>'


@pytest.fixture
def shown(tmp_path):
    def show(name, content):
        loaded = read(tmp_path, {name: content})
        assert not loaded.warnings
        return lines_of(loaded)

    return show


@pytest.mark.parametrize("name", TABS)
def test_each_site_writes_the_same_tabs(shown, name):
    assert shown(name, f"{TABS[name]}\n\nThen wait.") == ["Mac: Press Eject.", "Windows: Press Stop.", "Then wait."]


@pytest.mark.parametrize("body", ["1. Press the button marked Eject.\n" * 30, "Press the button marked Eject. " * 30])
def test_a_label_is_in_every_chunk_of_a_long_tab(tmp_path, body):
    cut = chunks(read(tmp_path, {"a.mdx": f'<Tab label="Mac">\n{body}\n</Tab>'}), most_words=40)
    assert len(cut) > 3
    assert all(chunk.text.startswith("Mac:") for chunk in cut)


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        (":::danger[No **undo**]\nIt is gone.\n:::", ["No undo: It is gone."]),
        ("::::tip Outer\nOne.\n:::note\nTwo.\n:::\n::::\nThree.", ["Outer: One.", "Outer, Note: Two.", "Three."]),
        ('???+ question "Can I swap?"\n\n    Yes, **once**.', ["Can I swap? Yes, once."]),
        ("!!! warning\n\n    Hot.\n\n\n    Very hot.", ["Warning: Hot.", "Warning: Very hot."]),
        ('!!! note "Only a title"', ["Only a title"]),
        ('1. Open it.\n\n    === "Mac"\n\n        Eject.\n\n2. Done.', ["1. Open it.", "Mac: Eject.", "2. Done."]),
        (
            '1. Open it.\n   <Tab label="Mac">\n   Eject.\n   </Tab>\n2. Done.',
            ["1. Open it.", "Mac: Eject.", "2. Done."],
        ),
        ("<aside>\nIt costs **£4**.\n</aside>\nPay *now*.", ["It costs £4.", "Pay now."]),
        ("<details>\n<summary>Why?</summary>\nIt is **law**.\n</details>", ["Why?", "It is law."]),
        ('See [fees]({{< ref "fees" >}}){ .md-button }.{{% comment %}}SECRET{{% /comment %}}', ["See fees."]),
        ('{{< alert title="Note"\n  text="Fees > £5 stay." >}}', ["Note: Fees > £5 stay."]),
        ("Press <Kbd>Enter</Kbd>, then type <Your name>.", ["Press Enter, then type <Your name>."]),
        ('<Link to="/a">Sign in</Link> to pay.', ["Sign in to pay."]),
        ("It costs £4.[^a]\n\n[^a]: Per day.", ["It costs £4.[1]", "1. Per day."]),
        ("```js\nimport a from 'a';\n:::tip\n```\nUse `<Tabs />`.", ["import a from 'a';", ":::tip", "Use <Tabs />."]),
        ("import duty is paid by you.\n\n    # as root", ["import duty is paid by you.", "# as root"]),
    ],
    ids=short,
)
def test_markdown_keeps_the_words_that_its_site_shows(shown, markdown, expected):
    assert shown("a.md", markdown) == expected


@pytest.mark.parametrize(
    ("name", "content", "named"),
    [
        ("a.md", "It costs {{< param fee >}} a day.", "{{< param fee >}}"),
        ("a.mdx", "Prices:\n\n<PriceTable />", "<PriceTable />"),
        ("a.mdx", "It costs {fee}.", "{fee}"),
        ("a.md", 'Terms:\n\n--8<-- "terms.md"', "terms.md"),
        ("a.html", f"<p>Terms:</p>{macro('include')}", "include macro"),
        ("a.html", '<table><tr><td>Sauna<td><img src="7.png"></table>', "'Sauna'"),
    ],
)
def test_what_only_the_site_could_fill_in_is_named(tmp_path, name, content, named):
    assert named in read(tmp_path, {name: content}).warnings[name][0]


@pytest.mark.parametrize(
    ("icon", "word"),
    [
        ('<img src="a.png" alt="Included">', "Included"),
        ('<svg aria-label="No"></svg>', "No"),
        ("<svg><title>Yes</title></svg>", "Yes"),
        ('<i class="fa fa-times" aria-hidden="true"></i>', "No"),
        ('<img src="/icons/green-tick.svg">', "Yes"),
        ('<i class="fa fa-check" aria-hidden="true"></i><span class="sr-only">Free</span>', "Free"),
        ('<ac:emoticon ac:name="cross" />', "No"),
        (":material-check:", "Yes"),
        ('<input type="checkbox" checked>', "☒"),
    ],
)
def test_a_cell_with_only_an_icon_says_what_it_means(shown, icon, word):
    page = f"<table><tr><th>Perk<th>Basic<th>Plus<tr><td>Sauna<td>{icon}<td>£2</table>"
    assert shown("a.html", page)[1] == f"| Sauna | {word} | £2 |"


def test_confluence_storage_keeps_its_text_and_drops_its_settings(shown):
    page = [
        macro("expand", "<ac:rich-text-body><p>Ring us.</p></ac:rich-text-body>", title="Stuck", bgColor="#fff"),
        macro("code", "<ac:plain-text-body><![CDATA[ping <host> && ok]]></ac:plain-text-body>", language="sh"),
        macro("excerpt", "<ac:rich-text-body><p>SECRET</p></ac:rich-text-body>", hidden="true"),
        '<p>See <ac:link><ri:page ri:content-title="Fees" /></ac:link> by <time datetime="2026-05-01" />, when ',
        f"{macro('status', colour='Green', title='OPEN')}.<ac:placeholder>SECRET</ac:placeholder></p>",
        "<ac:task-list><ac:task><ac:task-id>7</ac:task-id><ac:task-status>complete</ac:task-status>",
        "<ac:task-body>Pay</ac:task-body></ac:task></ac:task-list>",
    ]
    expected = ["Stuck: Ring us.", "ping <host> && ok", "See Fees by 2026-05-01, when OPEN.", "- ☒ Pay"]
    assert shown("a.html", "".join(page)) == expected


def test_notions_id_is_no_part_of_a_title(tmp_path):
    assert read(tmp_path, {f"Late fees {'0a' * 16}.md": "None."}).documents[0].title == "Late fees"


ARTICLES = [
    {"id": 11, "title": "Refunds", "body": "<h1>When</h1><p>In 5 days.</p>", "draft": False, "user_segment_id": None},
    {"id": 12, "title": "Soon", "body": "<p>SECRET</p>", "draft": True},
    {"id": 13, "title": "Agents", "body": "<p>SECRET</p>", "user_segment_id": 7},
    {"id": 14, "title": "Managers", "body": "<p>SECRET</p>", "user_segment_ids": [7, 8]},
    {"id": 15, "title": "Empty", "body": None},
]


@pytest.mark.parametrize(
    "export", [{"articles": ARTICLES, "count": 5}, ARTICLES, [{"articles": ARTICLES[:2]}, {"articles": ARTICLES[2:]}]]
)
def test_a_zendesk_export_gives_only_its_public_articles(tmp_path, export):
    loaded = read(tmp_path, {"hc.json": json.dumps(export)})
    assert [(each.id, each.titled_text) for each in chunks(loaded)] == [("hc/11#when", "Refunds > When\nIn 5 days.")]
    assert [each.id for each in loaded.withheld] == ["hc/12", "hc/13", "hc/14"]
    assert "article 15 has no text" in loaded.warnings["hc.json"][0]


@pytest.mark.parametrize(
    ("content", "cause"), [("{", "not valid JSON"), ('{"a": 1}', "not an export"), (json.dumps(ARTICLES * 2), "twice")]
)
def test_other_json_is_left_out_with_the_cause(tmp_path, content, cause):
    assert cause in read(tmp_path, {"a.json": content}).left_out["a.json"]


@pytest.mark.parametrize(
    "parts",
    [
        ["每天九点开门。", "可以退货吗？", "店员说：“可以。”", "费用是3.5元！"],
        ["「完了しました。」と表示されます。", "本当ですか！？", "はい。"],
    ],
)
def test_chinese_and_japanese_are_cut_at_their_own_sentence_ends(parts):
    assert sentences("".join(parts)) == parts
    cut = chunk_document(Document("a", "a", "店", (Paragraph("".join(parts * 5)),), {}), len, 40)
    assert [sentence for chunk in cut for sentence in sentences(chunk.text)] == parts * 5


def test_text_with_no_spaces_is_searched_by_pairs_of_characters():
    assert terms("WiFi密码是 伞") == ["wifi", "密码", "码是", "伞"]


marks = [
    "<Tab label='A'>",
    "</Tab>",
    "{{< tab >}}",
    "{{< /tab >}}",
    ":::tip",
    ":::",
    '=== "B"',
    "<aside>",
    "    ",
    "- ",
]


@given(st.lists(st.sampled_from(marks), max_size=8), st.sampled_from(["\n", "\n\n"]))
def test_no_mix_of_marks_loses_the_text_after_it(before, between):
    assert "Kept" in str(markdown_blocks(between.join([*before, "Kept"])))
