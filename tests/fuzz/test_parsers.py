"""Whatever a parser is given, it answers or raises one of our own refusals."""

import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from urllib.parse import urlencode

import msgspec
from hypothesis import example, given
from hypothesis import strategies as st

from lorelog.app.arguments import decode_json, parse
from lorelog.app.arguments.shapes import shape_of
from lorelog.domain.arcs import read_ids
from lorelog.domain.delivery import globs, shell
from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.domain.ranking.question import narrowed, read_question
from lorelog.domain.search import parse_search
from lorelog.domain.secrets import screen
from lorelog.domain.text import analyser, dates, entities, passages
from lorelog.operations import OPERATIONS
from lorelog.transfer.reading.times import Times, zone_named
from lorelog_api.console.forms import fields_of
from lorelog_cli.workspace.masking import masked
from lorelog_client.wire.memories import Remember
from tests.fuzz import inputs
from tests.fuzz.depth import examples
from tests.fuzz.inputs import pieces

NOW = datetime(2026, 5, 1, tzinfo=UTC)
TOKEN = "ghp_" + "Zq7" * 12
# One field of each distinct shape.
FIELDS = list(
    {
        repr(shape): (operation.request, name)
        for operation in OPERATIONS.values()
        for name, shape in shape_of(operation.request).fields.items()
    }.values()
)


@examples(300)
@given(
    st.sampled_from(FIELDS), inputs.values(["path", "event", "to", "content", "not_before"]), st.booleans()
)
@example((Remember, "tags"), "['a', {[]}]", True)
@example((Remember, "tags"), "['a', 0x" + "f" * 4000 + "]", True)
@example((Remember, "metadata"), '{"a": "\ud800"}', True)
def test_an_argument_is_taken_or_refused_in_words_that_can_be_sent(field, value, coerce):
    request, name = field
    try:
        parse(request, {name: value}, Limits(), coerce=coerce)
    except Invalid as refusal:
        assert "`" in str(refusal).encode().decode()
    ids, _ = read_ids("dismiss", value)
    assert all(0 <= number < 2**63 for number in ids)


@examples(100)
@given(st.binary() | pieces(inputs.JSON).map(str.encode))
@example(b'"\xff"')
def test_a_body_is_decoded_or_refused(body):
    with suppress(Invalid):
        msgspec.json.encode(decode_json(body))


@examples(100)
@given(st.text(st.sampled_from('\\ud8c0"a😀\ud800\udc00')))
def test_only_lone_surrogates_are_changed_in_a_body(text):
    body = json.dumps(text)
    expected = "".join("\0" if "\ud800" <= char <= "\udfff" else char for char in json.loads(body))
    assert decode_json(body.encode()) == expected


@examples(50)
@given(st.dictionaries(pieces([*"%&=+ a"], 5), pieces([*"%&=+ a", "%41"]), max_size=3))
@example({"a": "é" * 40_000, "ab": "ab😀" * 20_000})
def test_a_form_is_read_as_it_was_filled_in(form):
    assert fields_of(urlencode(form).encode()) == {
        name: value.replace("\r\n", "\n") for name, value in form.items()
    }


@examples(150)
@given(pieces(inputs.SEARCH + inputs.DATES))
def test_any_text_is_a_query(text):
    search, question = parse_search(text), narrowed(read_question(text, NOW), text, frozenset({"a"}))
    assert max(len(search.terms), len(question.terms)) <= analyser.MAX_QUERY_TERMS
    assert all(exclusion in text for exclusion in search.exclusions)


@examples(150)
@given(pieces(inputs.SEARCH), st.integers(1, 20))
def test_any_text_gives_terms_and_entities_that_fit_an_index(text, times):
    text *= times
    assert all(0 < len(term) <= analyser.MAX_TERM_LENGTH for term in analyser.terms(text))
    assert all(0 < len(entity.key) <= entities.MAX_NAME_LENGTH for entity in entities.entities(text))


@examples(100)
@given(pieces(inputs.SEARCH), st.integers(1, 200))
def test_passages_cover_any_text_once(text, times):
    text *= times
    found = [text[start:end] for start, end in passages.split(text)]
    assert "".join("".join(found).split()) == "".join(text.split())
    assert all(0 < len(passage.encode()) <= passages.WHOLE_BYTES for passage in found)


@examples(200)
@given(pieces(inputs.DATES, 10), st.integers(0, 4 * 366))
def test_the_periods_in_a_query_run_forward_and_do_not_share_words(text, days_on):
    found = dates.periods(text, NOW + timedelta(days=days_on))
    assert all(period.start < period.end for period in found)
    assert all(one.span[1] <= other.span[0] for one, other in pairwise(found))


@examples(200)
@given(
    pieces(inputs.DATES, 10) | inputs.SCALARS,
    st.sampled_from([None, "Pacific/Kiritimati", "America/Adak"]),
    st.sampled_from([None, "day-first", "month-first"]),
)
def test_a_time_in_a_file_is_read_as_utc_or_refused(value, zone, order):
    with suppress(Invalid):
        assert Times(zone_named(zone), order).read("created_at", value).tzinfo is UTC


@examples(50)
@given(pieces(["Europe", "Paris", "/", "..", ".", "zone.tab", "tzdata.zi", "__init__.py", "a" * 300], 4))
def test_a_zone_is_found_or_refused(name):
    with suppress(Invalid):
        assert NOW.astimezone(zone_named(name)) == NOW


@examples(200)
@given(pieces(inputs.GLOBS, 10), pieces(inputs.GLOBS, 10))
def test_a_glob_that_is_accepted_matches_only_what_its_cue_would_find(glob, text):
    for subject in (text, glob):
        if not globs.glob_fault(glob, is_path=True) and globs.path_matches(glob, subject):
            assert globs.literal_name(glob) in (None, *globs.segments_of(subject))
        if not globs.glob_fault(glob, is_path=False):
            for words in shell.commands_in(subject):
                if globs.command_matches(glob, words) and " " not in words[0]:
                    assert globs.literal_verb(glob) in (None, words[0])


@examples(200)
@given(pieces(inputs.SHELL))
def test_any_line_gives_commands_with_verbs_and_is_like_itself(line):
    commands = shell.commands_in(line)
    assert all(words and "/" not in words[0] for words in commands)
    assert shell.are_similar(line, line) == bool(commands)


@examples(150)
@given(pieces(inputs.SECRETS), pieces(inputs.SECRETS))
def test_a_token_is_masked_whatever_is_around_it(before, after):
    text = f"{before} {TOKEN} {after}"
    stored, notices = screen(Remember(content=text), "mask")
    assert notices and TOKEN[4:] not in stored.content
    assert TOKEN[4:] not in masked(text)[0]
