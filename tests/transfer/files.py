"""Sending and fetching files."""

import json
from pathlib import Path

from tests.support.agents import Refused

SAMPLES = Path(__file__).with_name("samples")


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


async def send(agent, file, headers=None, **options):
    """Imports bytes, text, or anything else as JSON."""
    body = file.encode() if isinstance(file, str) else file
    return _checked(await agent.request("POST", "/v1/import", body, params=options, headers=headers)).json()


async def fetch(agent, **options):
    return _checked(await agent.request("GET", "/v1/export", params=options)).content


async def held(agent, **options):
    """The export, without its date."""
    return json.loads(await fetch(agent, **options)) | {"exported_at": None}


async def memories(agent, *fields):
    rows = (await held(agent))["memories"]
    return [row[fields[0]] if len(fields) == 1 else tuple(row[name] for name in fields) for row in rows]


def counts(report):
    assert report["rows"] == sum(report[name] for name in ("created", "updated", "skipped", "failed"))
    return {name: report[name] for name in ("created", "updated", "skipped", "failed") if report[name]}


def _checked(response):
    assert response.status_code != 500, response.text
    if response.is_error:
        raise Refused(response.json()["detail"], response.status_code)
    return response
