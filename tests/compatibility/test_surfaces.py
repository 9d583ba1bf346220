import json
import tomllib
from copy import deepcopy
from pathlib import Path

import click
import pytest

from tests.compatibility import surfaces
from tests.compatibility.breaks import breaks
from tests.compatibility.releases import every_release, read

CHANGELOG = Path(__file__).parents[2] / "CHANGELOG.md"
ACCEPTED = tomllib.loads(Path(__file__).with_name("accepted.toml").read_text("utf-8"))


@every_release
@pytest.mark.parametrize("name", surfaces.SURFACES)
def test_what_a_release_offered_is_still_offered_or_has_its_upgrade_step(release, name):
    recorded = read(release, name)
    found = breaks(recorded, json.loads(json.dumps(surfaces.SURFACES[name]())))
    accepted = ACCEPTED.get(release.name, {}).get(name, {})
    assert recorded and sorted(found) == sorted(accepted), "See docs/reference/compatibility.md."
    assert [step for step in accepted.values() if step and step not in CHANGELOG.read_text("utf-8")] == []


NULL, TEXT, WHOLE = {"type": "null"}, {"type": "string"}, {"type": "integer"}
RECORD = {
    "type": "object",
    "required": ["id"],
    "properties": {
        "id": TEXT | {"maxLength": 10},
        "kind": {"enum": ["a", "b"], "default": "a"},
        "size": {"anyOf": [WHOLE | {"minimum": 1}, NULL]},
        "at": TEXT | {"format": "date-time"},
        "rows": {"type": "array", "items": {"type": "object", "properties": {"to": TEXT}}},
    },
}
# (where, the new value or None to delete it, what that does to a request, and to a reply)
CHANGES = [
    ("properties.extra", TEXT, None, None),
    ("properties.id", None, "op.id is gone", "op reply.id is gone"),
    ("properties.rows.items.properties.to", None, "op.rows[].to is gone", "op reply.rows[].to is gone"),
    ("required", ["id", "kind"], "op.kind is now required", None),
    ("required", [], None, "op reply.id may now be missing"),
    (
        "properties.id",
        WHOLE,
        "op.id no longer takes the type string",
        "op reply.id may now be of the type integer",
    ),
    ("properties.id", {"anyOf": [TEXT, NULL]}, None, "op reply.id may now be of the type null"),
    ("properties.id.maxLength", 9, "op.id has a stricter maxLength", None),
    ("properties.id.maxLength", None, None, None),
    ("properties.id.pattern", "^m", "op.id has a stricter pattern", None),
    ("properties.id.enum", ["m"], "op.id no longer takes any value", None),
    ("properties.kind.enum", ["a", "b", "c"], None, None),
    ("properties.kind.enum", ["a"], "op.kind no longer takes b", "op reply.kind is never b now"),
    ("properties.kind.default", "b", "op.kind has another default", None),
    ("properties.size", WHOLE, "op.size no longer takes the type null", None),
    ("properties.size.anyOf", [NULL, WHOLE | {"minimum": 2}], "op.size has a stricter minimum", None),
    (
        "properties.size.anyOf",
        [{"type": "number"}, NULL],
        None,
        "op reply.size may now be of the type number",
    ),
    ("properties.at.format", None, None, "op reply.at may now be of the type string"),
]


@pytest.mark.parametrize(("where", "value", "request_fault", "reply_fault"), CHANGES, ids=range(len(CHANGES)))
def test_the_comparison_tells_a_break_from_an_addition(where, value, request_fault, reply_fault):
    node = changed = deepcopy(RECORD)
    *path, last = where.split(".")
    for step in path:
        node = node[step]
    if value is None:
        del node[last]
    else:
        node[last] = value
    for side, fault in (("takes", request_fault), ("gives", reply_fault)):
        assert breaks({"op": {side: RECORD}}, {"op": {side: changed}, "new": {}}) == (
            [fault] if fault else []
        )


def test_a_changed_command_is_seen():
    def command(name, *parameters):
        return surfaces.cli(click.Group(commands=[click.Command(name, params=list(parameters))]))

    tag = click.Option(["-t", "--tag"], multiple=True)
    old = command("list", tag)
    assert breaks(old, command("list", tag, click.Option(["--all"], is_flag=True))) == []
    assert breaks(old, command("ls", tag)) == ["lorelog list is gone"]
    assert breaks(old, command("list", click.Option(["--tag"]), click.Argument(["space"]))) == [
        "lorelog list.argument 1 is now required",
        "lorelog list.-t is gone",
        "lorelog list.--tag has a stricter maxItems",
    ]


def test_a_changed_signature_is_seen(monkeypatch):
    def with_save(save):
        monkeypatch.setattr(surfaces.client.Download, "save", save)
        return surfaces.python_client()

    old = with_save(lambda self, path, progress=None: None)
    assert breaks(old, with_save(lambda self, path, progress=None, *, mode=None: None)) == []
    assert breaks(old, with_save(lambda self, path, *, progress: None)) == [
        "Download.save.progress is now required",
        "Download.save.progress as argument 2 is gone",
    ]


def test_a_changed_route_is_seen(monkeypatch):
    old, document = surfaces.rest(), surfaces.describe(surfaces.WRITE_ROUTES + surfaces.QUERY_ROUTES)
    monkeypatch.setattr(surfaces, "describe", lambda _: document)
    del document["components"]["schemas"]["SavedNote"]["properties"]["overwritten"]
    del document["paths"]["/v1/guide"]
    document["paths"]["/v1/stats"]["get"]["parameters"][0]["required"] = True

    assert sorted(breaks(old, surfaces.rest())) == [
        "GET /v1/guide is gone",
        "GET /v1/stats.query space is now required",
        "POST /v1/notes reply.200.application/json.overwritten is gone",
        "POST /v1/notes reply.201.application/json.overwritten is gone",
    ]
