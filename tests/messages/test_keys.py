"""Holds every `Message(...)` in the source to every catalogue."""

import ast
import re
from collections import Counter

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse, visitor

from doublesix_service.messages.languages import LANGUAGES
from doublesix_service.tutorial.lesson import lesson
from tests.rig.contract import ROOT

FOLDERS = sorted({file.parent for file in ROOT.glob("service/doublesix_service/messages/*/*.ftl")})


class References(visitor.Visitor):
    def __init__(self, entry):
        self.params, self.keys, self.cases = set(), set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.params.add(node.id.name)

    def visit_Variant(self, node):
        if (case := getattr(node.key, "name", "other")) not in ("one", "other"):
            self.cases.add(f"[{case}]")
        self.generic_visit(node)

    def visit_MessageReference(self, node):
        self.keys.add(node.id.name)


def patterns_of(key):
    """What the first argument can be, as regular expressions. None for a variable."""
    match key:
        case ast.Constant(value=text):
            return [re.escape(text)]
        case ast.IfExp(body=either, orelse=other):
            return patterns_of(either) + patterns_of(other)
        case ast.JoinedStr(values=parts):
            return [
                "".join(
                    getattr(p, "value", p) if type(p) is ast.Constant else r"\w+" for p in parts
                )
            ]
    return []


def names_of(params=None):
    """None where they are not written out."""
    if params is None:
        return set()
    if isinstance(params, ast.Dict) and all(isinstance(key, ast.Constant) for key in params.keys):
        return {key.value for key in params.keys}
    return None


def uses_in(source):
    return [
        (pattern, names_of(*call.args[1:]))
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) == "Message"
        for pattern in patterns_of(call.args[0])
    ]


def faults_of(catalogue, uses):
    entries = parse(catalogue).body
    faults = [f"unreadable: {entry.content}" for entry in entries if isinstance(entry, ftl.Junk)]
    messages = [entry for entry in entries if isinstance(entry, ftl.Message)]
    faults += [f"twice: {key}" for key, n in Counter(m.id.name for m in messages).items() if n > 1]
    known = {message.id.name: References(message) for message in messages}

    def params_of(key):
        return known[key].params.union(*map(params_of, known[key].keys))

    used = {key for references in known.values() for key in references.keys}
    for pattern, given in uses:
        keys = list(filter(re.compile(pattern).fullmatch, known))
        used.update(keys)
        faults += [] if keys else [f"missing: {pattern}"]
        faults += [f"parameters: {key}" for key in keys if given not in (None, params_of(key))]
    return faults + [f"unused: {key}" for key in known if key not in used]


@pytest.fixture(scope="module")
def uses():
    sources = [file for name in ("service", "api_spec") for file in (ROOT / name).rglob("*.py")]
    uses = [
        use for file in sources if file.name != "lesson.py" for use in uses_in(file.read_text())
    ]
    return uses + [(said.key, set()) for step in lesson().steps for said in (step.title, step.text)]


@pytest.mark.parametrize("language", FOLDERS, ids=lambda folder: folder.name)
def test_a_catalogue_has_exactly_the_keys_and_parameters_that_the_source_uses(language, uses):
    catalogue = "\n".join(file.read_text() for file in language.glob("*.ftl"))
    assert faults_of(catalogue, uses) == []


def entries_in(folder):
    text = "\n".join(file.read_text() for file in folder.glob("*.ftl"))
    return {entry.id.name: entry for entry in parse(text).body if isinstance(entry, ftl.Message)}


@pytest.mark.parametrize("language", FOLDERS, ids=lambda folder: folder.name)
def test_a_translation_has_the_parameters_of_the_english_and_names_all_that_it_names(language):
    """The source does not write out every message's parameters, nor the games and awards."""
    english, translated = entries_in(language.with_name("en")), entries_in(language)

    def uses(entries, key):
        own = References(entries[key])
        return own.params.union(own.cases, *(uses(entries, other) for other in own.keys))

    for key in english:
        ours, theirs = uses(english, key), uses(translated, key)
        assert ours <= theirs, key
        assert all(extra.startswith("[") for extra in theirs - ours), key


def test_every_catalogue_is_offered():
    assert [folder.name for folder in FOLDERS] == sorted(LANGUAGES)


@pytest.mark.parametrize(
    ("catalogue", "fault"),
    [
        ("", "missing: hello"),
        ("hello = Hi { $name }\nbye = Bye", "unused: bye"),
        ("hello = Hi { $who }", "parameters: hello"),
        ("hello = Hi", "parameters: hello"),
        ("hello = Hi { $name }\nhello = Ho { $name }", "twice: hello"),
        ("hello = Hi { $name }\n}", "unreadable: }"),
    ],
)
def test_the_check_finds_each_kind_of_fault(catalogue, fault):
    assert faults_of(catalogue, uses_in('Message("hello", {"name": name})')) == [fault]
