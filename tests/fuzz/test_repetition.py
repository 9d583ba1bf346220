"""Long repetitive input takes time and memory in proportion to its length.

A regular expression's steps can't be counted, so this reads the thread's own processor time, which other
processes don't add to. The allowance is many times what any of these takes.
"""

import json
import time
import tracemalloc
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

import pytest
from hypothesis import Phase, given
from hypothesis import strategies as st

from lorelog.domain import turns
from lorelog.domain.delivery import globs, shell
from lorelog.domain.errors import Invalid
from lorelog.domain.formulas import guard_formulas, unguard_formulas
from lorelog.domain.limits import KIB, MIB
from lorelog.domain.ranking.question import narrowed, read_question
from lorelog.domain.search import parse_search
from lorelog.domain.secrets import screen
from lorelog.domain.text import analyser, disclosures, entities, passages
from lorelog_api.console.forms import fields_of
from lorelog_cli.workspace.masking import masked
from lorelog_client.wire.memories import Remember
from tests.fuzz import inputs
from tests.fuzz.depth import examples
from tests.fuzz.reading import source_of
from tests.transfer.histories import lines, node

NOW = datetime(2026, 5, 1, tzinfo=UTC)
SECONDS = 3
SPOKEN = ["I ", "really ", "always ", "allergy ", "find ", "a", ".", "?", '"', "```", turns.CONTEXT_HEADING]
FRAMING = ["<system-reminder>", "</bash-input>", "# ", "\ue200", "entity\ue202[", "【1†"]


def read_query(text):
    parse_search(text)
    narrowed(read_question(text, NOW), text, frozenset({"a"}))


def index(text):
    for read in (analyser.terms, entities.entities, passages.split):
        read(text)


def read_turn(text):
    list(disclosures.disclosures_in(text))
    disclosures.saved_about_someone(text[:500])
    turns.without_context(text)
    turns.question_in(text, "Yes")


def read_history(text):
    typed = {"parentUuid": None, "type": "user", "uuid": "1", "message": {"content": text}}
    asked = {"type": "event_msg", "payload": {"type": "user_message", "message": text}}
    read_file(lines(typed))
    read_file(lines({"type": "session_meta"}, asked))
    read_file(json.dumps([{"mapping": {"a": node(None, "user", text)}}]))


def match_glob(glob):
    if not globs.glob_fault(glob, is_path=True):
        globs.path_matches(glob, "a" * 1000)
        globs.path_matches(glob, "a/" * 500)
    if not globs.glob_fault(glob, is_path=False):
        globs.command_matches(glob, ("a",) * 4 * KIB)


def read_file(text, **options):
    with suppress(Invalid):
        source_of(text.encode(), **options)


# The function, what it is fed, and how many characters: its limit, or enough to show a square.
PARSERS = {
    "query": (read_query, inputs.SEARCH + inputs.DATES, 8 * KIB),
    "content": (index, inputs.SEARCH, 32 * KIB),
    "turn": (read_turn, SPOKEN, 32 * KIB),
    "history": (read_history, SPOKEN + FRAMING, 64 * KIB),
    "glob": (match_glob, inputs.GLOBS, 500),
    "shell": (shell.commands_in, inputs.SHELL, 8 * KIB),
    "credentials": (lambda text: screen(Remember(content=text + " sk-"), "mask"), inputs.SECRETS, 128 * KIB),
    "hook masking": (masked, inputs.SECRETS, 64 * KIB),
    "formulas": (lambda text: unguard_formulas(guard_formulas(text)), inputs.CSV, 64 * KIB),
    "any file": (read_file, inputs.JSON + inputs.CSV + inputs.MARKDOWN, 16 * KIB),
    "json": (lambda text: read_file(text, format="json"), inputs.JSON, 64 * KIB),
    "csv": (lambda text: read_file("content,a\n" + text, format="csv"), inputs.CSV, 32 * KIB),
    "markdown": (lambda text: read_file(text, format="markdown"), inputs.MARKDOWN, 16 * KIB),
}


@contextmanager
def within_the_allowance():
    started = time.thread_time()
    yield
    assert time.thread_time() - started < SECONDS


@contextmanager
def allocating_less_than(size):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < size
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("parser", "vocabulary", "size"), PARSERS.values(), ids=PARSERS)
def test_a_repeated_piece_is_read_in_time(parser, vocabulary, size):
    piece = st.sampled_from([*vocabulary, " ", "\n", "\t", "\u0301"])

    @examples(5, phases=[Phase.generate])
    @given(st.just("") | piece, st.lists(piece, min_size=1, max_size=3).map("".join), piece)
    def read(start, unit, end):
        with within_the_allowance():
            parser(start + unit * (size // len(unit)) + end)

    read()


def test_here_documents_that_never_end_are_not_each_searched_to_the_end():
    with within_the_allowance():
        assert shell.commands_in(f"cat <<{'a' * 40}\n" * 2000)[0] == ("cat",)


WIDE = {
    "short rows under many headings": "content" + "," * 30_000 + "\n" + "a\n" * 1000,
    "an entity with a long field": json.dumps(
        [{"name": "a", "observations": ["b"] * 5000, "more": "c" * MIB}]
    ),
}


@pytest.mark.parametrize("file", WIDE.values(), ids=WIDE)
def test_what_a_file_says_once_is_not_gone_through_for_each_row(file):
    with within_the_allowance():
        assert list(source_of(file.encode()).read())


@pytest.mark.parametrize("encoding", ["UTF7", "unicode_escape", "punycode"])
def test_an_encoding_that_cannot_be_read_in_pieces_is_refused(encoding):
    with pytest.raises(Invalid, match="`encoding` must name an encoding"):
        source_of(b"- a", encoding=encoding)


def test_a_markdown_table_takes_no_memory_for_each_cell():
    table = "\n".join(["|a" * 50, "|-" * 50, *["|a" * 50] * 100]).encode()
    source_of(b"- So that the parser is loaded.")
    with allocating_less_than(MIB):
        assert source_of(table, format="markdown").count == 100


def test_a_form_takes_no_memory_for_each_escape():
    with allocating_less_than(8 * MIB):
        assert fields_of(b"a=" + b"%41" * 100_000) == {"a": "A" * 100_000}
