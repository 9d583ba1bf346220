import io
import json
import os

import pytest

from lorelog_client import errors
from tests.client.proxy import LOSE_REPLY, Cut, answer

ROWS = b"content,tags\nfirst,a\nsecond,b\n"


async def test_an_export_is_saved_and_imported_elsewhere(client, rest, tmp_path):
    ids = await rest.store_all("first", "second")
    path, sizes, reports = tmp_path / "backup.json", [], []

    size = await client.export_data().save(path, progress=sizes.append)
    report = await client.in_space("copy").import_data(path, one_space=True, progress=reports.append)

    assert size == sizes[-1] == path.stat().st_size
    assert (report.created, reports[-1]) == (2, report)
    assert sorted(await rest.but(space="copy").listed()) == sorted(ids)
    assert json.loads(b"".join([chunk async for chunk in client.export_data()]))["format"] == "lorelog"


@pytest.mark.parametrize("fault", [Cut(b"first"), answer(200, b"Sign in", Content_Type="text/html")])
async def test_an_export_that_did_not_arrive_leaves_the_older_file(client, proxy, rest, tmp_path, fault):
    await rest.store_all("first", "second")
    (path := tmp_path / "backup.json").write_text("older")
    proxy.faults = [fault]

    with pytest.raises((errors.Unreachable, errors.UnexpectedReply)):
        await client.export_data().save(path)

    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "older")


async def test_an_import_that_is_cut_off_is_sent_again_and_adds_no_copies(client, proxy, rest):
    file = io.BytesIO(b"not part of it" + ROWS)
    file.seek(-len(ROWS), os.SEEK_END)
    proxy.faults = [LOSE_REPLY, Cut(b'"done":true')]

    report = await client.import_data(file)

    assert (report.rows, report.skipped) == (2, 2)
    assert len(await rest.listed()) == 2


async def test_what_came_from_a_pipe_is_not_sent_again_in_part(client, proxy):
    reading, writing = os.pipe()
    os.write(writing, ROWS)
    os.close(writing)
    proxy.faults = [LOSE_REPLY]

    with os.fdopen(reading, "rb") as pipe, pytest.raises(errors.Unreachable):
        await client.import_data(pipe)

    assert len(proxy.heads) == 1


async def test_a_refusal_is_heard_while_a_large_file_is_still_being_sent(connect, rest):
    with pytest.raises(errors.Unauthenticated):
        await connect(rest.url, "lore_wrong").import_data(ROWS * 1_000_000)


async def test_a_text_file_is_refused_by_name(client):
    with pytest.raises(TypeError, match="binary"):
        await client.import_data(io.StringIO("content\nfirst\n"))


async def test_an_import_under_the_callers_own_key_gets_its_first_counts_again(client):
    job = client.with_options(idempotency_key="nightly-7")

    assert [(await job.import_data(ROWS)).created for _ in range(2)] == [2, 2]
