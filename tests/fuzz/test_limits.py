"""Every field of every request has a bound, and what is past it is refused by the names of both."""

import json

import pytest

from lorelog.app.arguments import parse
from lorelog.app.arguments.shapes import shape_of
from lorelog.config.settings import load_settings
from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.operations import OPERATIONS
from tests.support.agents import Refused
from tests.transfer.files import send

LIMITS = Limits()


def oversized(shape, path=""):
    """For each string, list and object in a shape: its path, a value just past its bound, and that bound."""
    setting = shape.extra.get("limit")
    most = getattr(LIMITS, setting) if setting else shape.most
    named = f"the limit is {most or 0:,}" + (f" (LORELOG_MAX_{setting.upper()})" if setting else "")
    if shape.kind in ("string", "array", "json"):
        text = "x" * ((most or 0) + 1)
        yield (
            path,
            {"string": text, "array": ["x"] * len(text), "json": {"a": text}}[shape.kind],
            most and named,
        )
    for part in shape.parts:
        listed = shape.kind == "array"
        for inner, value, bound in oversized(part, path + "[0]" * listed):
            yield inner, [value] if listed else value, bound
    for name, member in shape.fields.items():
        for inner, value, bound in oversized(member, f"{path}.{name}".lstrip(".")):
            yield inner, {name: value}, bound


def test_each_field_is_refused_just_past_its_bound():
    unbounded = set()
    for operation in OPERATIONS.values():
        for path, request, bound in oversized(shape_of(operation.request)):
            if not bound:
                unbounded.add(f"{operation.name}.{path}")
                continue
            with pytest.raises(Invalid) as refusal:
                parse(operation.request, request, LIMITS, coerce=False)
            assert str(refusal.value).startswith(f"`{path}` has ") and bound in str(refusal.value)
    # The limits on a whole request hold the first two, and the third's operation counts it.
    assert unbounded == {"import_memories.data", "add_messages.messages[0]", "peek_memories.ids"}


@pytest.mark.parametrize("depth", [9, 600, 950, 100_000])
async def test_deep_nesting_is_refused_wherever_any_value_is_taken(rest, depth):
    deep = "[" * depth + "]" * depth
    for path, body in {
        "/v1/memories": f'{{"content": "a", "distilled_from": {deep}}}',
        "/v1/arcs/distill": f'{{"dismiss": {deep}}}',
        "/v1/recall": f'{{"query": "a", "metadata": {{"a": {deep}}}}}',
    }.items():
        response = await rest.request("POST", path, body.encode())
        assert response.status_code in (400, 413)
        assert any(cause in response.text for cause in ("LORELOG_MAX_METADATA_DEPTH", "nested too deeply"))


async def test_a_row_is_reported_or_refused_at_each_depth_near_the_interpreters_limit(rest):
    for depth in range(900, 1010, 3):
        rows = f'[{{"content": "a", "other": {"[" * depth + "]" * depth}}}]'
        for path, body in {
            "/v1/import": rows,
            "/v1/import/memories": f'{{"data": {{"memories": {rows}}}}}',
        }.items():
            response = await rest.request(
                "POST", path, body.encode(), headers={"Idempotency-Key": f"{path}{depth}"}
            )
            assert any(
                cause in response.text for cause in ("LORELOG_MAX_METADATA_DEPTH", "nested too deeply")
            ), depth


async def test_values_are_counted_outside_strings_only(stack, agent):
    limits = load_settings({"LORELOG_MAX_REQUEST_VALUES": "40"}).limits
    text = 'a, [b], {"c": "\\"}, ' * 40
    async with stack.replica(limits=limits) as (_, url):
        agent = agent.but(url=url)
        await agent.store(text)
        assert (await send(agent, json.dumps({"content": text + "."})))["created"] == 1
        with pytest.raises(Refused, match=r"more than 40 values \(LORELOG_MAX_REQUEST_VALUES\)"):
            await agent.store(text, tags=["a"] * 41)
        assert (await send(agent, "- a\n" * 100, dry_run=True))["rows"] == 100
        with pytest.raises(Refused, match="The row at line 1 holds more than 40 values"):
            await send(agent, "- a\n" + "  b\n" * 41)
