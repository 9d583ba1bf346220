import asyncio
import json
import sys
from contextlib import suppress

import numpy as np
import pytest

from lorelog.config.settings import Settings
from lorelog.stores.embeddings import load_embedder
from tests.local.processes import clean_environment
from tests.support.stack import Stack, until
from tests.support.stores import running_stores

WIDER = "openai:wider"
CAT, CAT_BY_MEANING = "The kitten sleeps on the radiator.", "where does our cat nap?"


class WiderModel:
    """An OpenAI-compatible endpoint: the real model's vectors, reversed and doubled to 768 dimensions."""

    def __init__(self, embedder):
        self._embedder = embedder
        self.passages = []
        self.hold_after = None
        self.holding, self.released = asyncio.Event(), asyncio.Event()

    async def serve(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            length = int(head.partition(b"content-length:")[2].split()[0])
            texts = json.loads(await reader.readexactly(length))["input"]
            if texts[0].startswith("Crate"):
                if self.hold_after is not None and len(self.passages) >= self.hold_after:
                    self.holding.set()
                    await self.released.wait()
                self.passages += texts
            vectors = await self._embedder.embed_passages(texts)
            data = [{"index": n, "embedding": np.tile(v[::-1], 2).tolist()} for n, v in enumerate(vectors)]
            writer.write(
                b"HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n" + json.dumps({"data": data}).encode()
            )
        writer.close()


@pytest.fixture(scope="module")
async def wider():
    embedder = await load_embedder(Settings().embedding_model, Settings())
    model = WiderModel(embedder)
    async with await asyncio.start_server(model.serve, "127.0.0.1", 0) as server:
        model.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield model
        model.released.set()
    await embedder.close()


@pytest.fixture(scope="module")
async def stack(tmp_path_factory, wider):
    """Stores of its own, since a reindex changes the model for every tenant."""
    with running_stores(tmp_path_factory.mktemp("reindex")) as stores:
        async with Stack(stores, embedding_url=wider.url).running() as running:
            yield running


async def start_reindex(stack, model):
    settings = stack.settings("worker")
    urls = {
        f"LORELOG_{n.upper()}_URL": getattr(settings, f"{n}_url")
        for n in ("database", "redis", "qdrant", "embedding")
    }
    command = [sys.executable, "-m", "lorelog_cli", "reindex", "--model", model]
    output = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    return await asyncio.create_subprocess_exec(*command, env=clean_environment(**urls), **output)


async def finished(process):
    output = (await process.communicate())[0].decode()
    return process.returncode, output


async def generations(stack):
    rows = await stack.sql("SELECT state, model FROM generations WHERE projection = 'vectors'")
    return dict(map(tuple, rows))


async def test_recall_answers_throughout_a_reindex_that_is_killed_half_way_and_resumed(stack, rest, wider):
    other = await stack.new_agent()
    cat, archived, forgotten = await rest.store_all(
        CAT, "The ferry leaves at noon.", "The vault code is 4471."
    )
    await rest.store_all(*(f"Crate {n} is in the cellar." for n in range(150)))
    await rest.update_memory(memory_id=archived, status="archived")
    others_cat = await other.store(CAT)
    await rest.settled()
    old_collection, old_model = await stack.collection(), (await generations(stack))["active"]
    answers, done = [], asyncio.Event()

    async def keep_recalling():
        while not done.is_set():
            reply = await other.recall(query=CAT_BY_MEANING)
            answers.append(([hit["id"] for hit in reply["results"]], reply["degraded"]))

    recalling = asyncio.create_task(keep_recalling())
    async with stack.workers_stopped():
        wider.hold_after = 60
        first = await start_reindex(stack, WIDER)
        await wider.holding.wait()
        first.kill()
        await first.wait()
        assert await generations(stack) == {"active": old_model, "building": WIDER}
        assert await rest.recalled(CAT_BY_MEANING, limit=1) == [cat]
        [(new_collection,)] = await stack.sql("SELECT collection FROM generations WHERE state = 'building'")
        assert 3 in [point["subject"] for point in await stack.points(rest, new_collection)]
        await rest.forget(memory_id=forgotten)
        wider.released.set()

    late = await rest.store("Our dog gets his rabies shot in June.")
    status, output = await finished(await start_reindex(stack, WIDER))
    done.set()
    await recalling

    assert (status, output.splitlines()[-1]) == (0, f"Recall now uses {WIDER}.")
    assert len(answers) > 10 and answers == [([others_cat], [])] * len(answers)
    # Only the batch that was cut off is embedded twice.
    assert 150 <= len(wider.passages) <= 150 + 24
    assert await generations(stack) == {"active": WIDER}
    assert not await stack.core.qdrant.has(old_collection)
    assert [tuple(row) for row in await stack.sql("SELECT DISTINCT length(vector) FROM embeddings")] == [
        (768 * 2,)
    ]

    await rest.reinstate_memory(memory_id=archived)
    assert (await rest.settled())["embeddings"] == len(await stack.points(rest)) == 153
    for query, expected in (
        (CAT_BY_MEANING, cat),
        ("boat departure time", archived),
        ("pet vaccination", late),
    ):
        assert (await rest.recalled(query))[0] == expected
    assert forgotten not in await rest.recalled("vault code")


async def test_a_model_that_cannot_be_loaded_changes_nothing(stack, tmp_path):
    before = await generations(stack)
    status, output = await finished(await start_reindex(stack, str(tmp_path)))
    assert (status, len(output.splitlines())) == (1, 1), output
    assert await generations(stack) == before


async def test_naming_the_model_in_use_abandons_a_reindex_to_another(stack):
    in_use = (await generations(stack))["active"]
    await stack.sql(
        "INSERT INTO generations (projection, state, model, collection) VALUES ('vectors', 'building', $1, 'spare')",
        Settings().embedding_model if in_use == WIDER else WIDER,
    )

    assert await finished(await start_reindex(stack, in_use)) == (0, f"Recall already uses {in_use}.\n")

    async def dropped():
        return await generations(stack) == {"active": in_use}

    await until(dropped)
    assert not await stack.core.qdrant.has("spare")
