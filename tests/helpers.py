import contextlib
import io
import json
import sys
from dataclasses import dataclass
from unittest import mock

import atlas.cli
import evals.cli
from atlas.agent.components import Components
from atlas.agent.conversation import Conversation
from atlas.agent.graph import build_agent
from atlas.parsing.values import value_reader
from evals.scorers.answer_key import AnswerKey
from knowledge.ingest.chunking import Chunk

CAP = "is there a cap on my data?"
BOOST = "please add Data Boost to my account"


class Agents:
    """Builds real agents on the test's own accounts. Each has its own connections."""

    def __init__(self, domain):
        self.domain = domain

    def components(self, **settings):
        return Components(self.domain, self.domain.settings().changed(**settings))

    def chat(self, customer, conversation=None, **settings):
        return Conversation(build_agent(self.domain, components=self.components(**settings)), customer, conversation)

    @property
    def database(self):
        return self.components().oracle.database


@dataclass
class Finished:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(command, *arguments, typed=""):
    """A command from its real entry point, in this process, so that the models load once."""
    main = {"atlas": atlas.cli.main, "atlas-eval": evals.cli.main}[command]
    out, err, code = io.StringIO(), io.StringIO(), 0
    with (
        mock.patch.object(sys, "argv", [command, *map(str, arguments)]),
        mock.patch.object(sys, "stdin", io.StringIO(typed)),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stopped:
            code = stopped.code
    return Finished(code, out.getvalue(), err.getvalue())


def symptoms(report):
    """The subject of each rule of the gate that a run broke."""
    return [each["subject"] for finding in report["findings"] for each in finding["symptoms"]]


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def answer_key(harness, case):
    return AnswerKey(case, harness.account_of(case), value_reader(harness.domain))


def chunk(id, text, **fields):
    return Chunk(id=id, document=id, source=id, title="Help", text=text, **fields)


def short(value):
    """A test's id, for a parameter that may be a whole file."""
    return ascii(value)[1:40] if isinstance(value, str | bytes | list | tuple) else type(value).__name__
