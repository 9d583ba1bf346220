import json
import time
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import numpy as np
import pytest
from msgspec.structs import replace

from lorelog.config.settings import Settings
from lorelog.domain.errors import SetupError
from lorelog.stores.embeddings import EmbedderError, load_embedder
from tests.support.stack import Stack, until
from tests.support.stores import running_stores

SECRET = "my private memory"


def letter_counts(text, dimensions=256):
    buckets = [zlib.crc32(text[start : start + 3].encode()) % dimensions for start in range(len(text))]
    return np.bincount(buckets, minlength=dimensions).tolist()


class Embeddings(BaseHTTPRequestHandler):
    """Gives the scripted replies first, and then behaves. Like real servers, it quotes input in errors."""

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        texts = request["input"]
        server.batches.append(len(texts))
        server.texts += texts
        time.sleep(server.delay)
        if server.script:
            status, headers, body = server.script.pop(0)
        elif self.headers[server.key_header] not in ("Bearer right", "right"):
            status, headers, body = 401, {}, texts
        elif (self.path, request["model"]) != (server.path, server.model):
            status, headers, body = 404, {}, texts
        elif request.get("encoding_format") not in server.formats:
            status, headers, body = 400, {}, texts
        elif any(map(server.refuses, texts)):
            status, headers, body = server.refusal, {}, texts
        elif len(texts) > server.batch_limit or not all(0 < len(text) <= 8192 for text in texts):
            status, headers, body = 400, {}, texts
        else:
            data = [
                {"index": index, "embedding": letter_counts(text[: server.window])}
                for index, text in enumerate(texts)
            ]
            status, headers, body = 200, {}, {"data": data[::-1]}
        if status:
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Embeddings) as server:
        server.script, server.batches, server.batch_limit, server.delay = [], [], 100, 0
        server.path, server.model, server.key_header = "/v1/embeddings", "letters", "authorization"
        server.formats, server.texts, server.window = (None, "float", "base64"), [], None
        server.refuses, server.refusal = lambda text: False, 400
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def settings(server, key="right"):
    url = f"http://127.0.0.1:{server.server_port}/v1"
    return Settings(embedding_url=url, embedding_api_key=key, embedding_query_seconds=1)


@pytest.fixture
async def embedder(server):
    loaded = await load_embedder("openai:letters", settings(server))
    server.batches.clear()
    yield loaded
    await loaded.close()


async def test_an_unknown_model_is_calibrated_on_load(embedder):
    model = embedder.model
    assert (model.name, model.dimensions) == ("openai:letters", 256)
    assert model.scale.unrelated + 0.02 < model.scale.alike < 1


async def test_vectors_come_back_normalised_and_in_order(embedder, server):
    texts = [f"text {number}" for number in range(70)]
    expected = [counts / np.linalg.norm(counts) for counts in map(letter_counts, texts)]
    assert np.allclose(await embedder.embed_passages(texts), expected)
    assert server.batches == [64, 6]


async def test_a_servers_batch_limit_is_found_and_remembered(embedder, server):
    server.batch_limit = 10
    assert len(await embedder.embed_passages(["text"] * 32)) == 32
    assert len(await embedder.embed_passages(["text"] * 16)) == 16
    assert server.batches == [32, 16, 8, 8, 8, 8, 8, 8]


async def test_empty_huge_and_malformed_texts_are_made_acceptable(embedder):
    assert len(await embedder.embed_passages(["", "x" * 50_000, "\ud800"])) == 3


async def test_a_rate_limit_is_waited_out(embedder, server):
    server.script = [(429, {"Retry-After": "0.3"}, "")]
    started = time.monotonic()
    await embedder.embed_passages(["text"])
    assert time.monotonic() - started >= 0.3


async def test_a_query_does_not_wait_out_a_long_rate_limit(embedder, server):
    server.script = [(429, {"Retry-After": "60"}, "")]
    with pytest.raises(EmbedderError, match="429"):
        await embedder.embed_query("text")


async def test_an_outage_and_a_dropped_connection_are_retried(embedder, server):
    server.script = [(503, {}, ""), (None, {}, "")]
    assert len(await embedder.embed_passages(["text"])) == 1
    assert server.batches == [1, 1, 1]


async def test_a_slow_server_times_out(embedder, server):
    server.delay, server.script = 1.2, [(None, {}, "")]
    with pytest.raises(EmbedderError, match="within 1 s"):
        await embedder.embed_query("text")


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (400, SECRET),
        (401, SECRET),
        (500, SECRET),
        (None, ""),
        (200, SECRET),
        (200, {"data": []}),
        (200, {"data": [{"embedding": [0] * 256}]}),
        (200, {"data": [{"embedding": [1, 2]}]}),
    ],
)
async def test_a_bad_reply_is_an_error_without_the_text(embedder, server, status, body):
    server.script = [(status, {}, body)] * 2
    with pytest.raises(EmbedderError) as failure:
        await embedder.embed_query(SECRET)
    assert SECRET not in str(failure.value)


async def test_a_wrong_setting_is_named_on_load(server):
    with pytest.raises(SetupError, match="LORELOG_EMBEDDING_API_KEY"):
        await load_embedder("openai:letters", settings(server, key="wrong"))
    with pytest.raises(SetupError, match="model's name"):
        await load_embedder("openai:other", settings(server))
    with pytest.raises(SetupError, match="LORELOG_EMBEDDING_URL"):
        await load_embedder("openai:letters", Settings())


async def closeness(server, query, passage, **changes):
    loaded = await load_embedder(f"openai:{server.model}", replace(settings(server), **changes))
    [vector] = await loaded.embed_passages([passage])
    cosine = vector @ await loaded.embed_query(query)
    await loaded.close()
    return cosine


async def test_voyage_is_not_asked_for_floats(server):
    server.formats = (None, "base64")
    assert await closeness(server, "text", "text") > 0.99


@pytest.mark.parametrize("ending", ["", "/", "/embeddings"])
async def test_azure_gets_its_version_and_its_header(server, ending):
    deployment, version = "/openai/deployments/letters", "?api-version=2024-10-21"
    server.path, server.key_header = f"{deployment}/embeddings{version}", "api-key"
    url = f"http://127.0.0.1:{server.server_port}{deployment}{ending}{version}"
    assert await closeness(server, "text", "text", embedding_url=url) > 0.99


@pytest.mark.parametrize(
    ("model", "passage", "query"),
    [
        ("intfloat/multilingual-e5-large", "passage: P", "query: Q"),
        ("nomic-embed-text:latest", "search_document: P", "search_query: Q"),
        ("snowflake-arctic-embed2", "P", "query: Q"),
        ("mxbai-embed-large", "P", "Represent this sentence for searching relevant passages: Q"),
    ],
)
async def test_a_served_model_gets_its_prefixes(server, model, passage, query):
    server.model = model
    await closeness(server, "Q", "P")
    assert server.texts[-2:] == [passage, query]


LONG = "a" * 900 + " zebra crossing " * 6


@pytest.mark.parametrize("status", [400, 413, 422, 500])
async def test_a_text_refused_for_its_length_is_embedded_to_its_end(embedder, server, status):
    server.refuses, server.refusal = lambda text: len(text) > 300, status

    first, long, last = await embedder.embed_passages(["first", LONG, "last"])

    assert long @ await embedder.embed_query("zebra crossing") > 0.05
    assert first @ await embedder.embed_query("first") > 0.99 < last @ await embedder.embed_query("last")
    assert long @ await embedder.embed_query(LONG) > 0.9
    await embedder.embed_passages(["text"] * 20)
    assert server.batches[-1] == 20


async def test_a_server_that_cuts_texts_short_without_a_word_is_sent_less(server):
    server.model, server.window = "paraphrase-multilingual", 400
    assert await closeness(server, "zebra crossing", LONG) > 0.05


@pytest.mark.parametrize("status", [400, 403, 500])
async def test_a_server_that_refuses_everything_gives_no_vectors(embedder, server, status):
    server.refuses, server.refusal = lambda text: True, status
    with pytest.raises(EmbedderError, match=str(status)):
        await embedder.embed_passages(["text", "more"])


async def test_neither_a_refused_text_nor_an_outage_stops_the_service(server, tmp_path):
    async def probe(url):
        return (await stack.http.get(f"{url}/readyz")).status_code

    async def refused(url):
        return await probe(url) == 503

    given = {"embedding_url": settings(server).embedding_url, "embedding_api_key": "right"}
    server.refuses, server.refusal = lambda text: "passwd" in text or len(text) > 300, 403
    with running_stores(tmp_path) as stores:
        async with Stack(stores, embedding_model="openai:letters", **given).running() as stack:
            agent = await stack.new_agent()
            blocked, *_ = await agent.store_all("The scanner read ../../etc/passwd", LONG, "Written later")

            async def stats():
                found = await agent.my_memory_stats()
                return found if found["paused"] or not found["lag"]["vectors"] else None

            assert (await until(stats))["paused"] == {}
            assert blocked in await agent.recalled("scanner")

            asked = len(server.batches)
            assert [await probe(stack.url), len(server.batches)] == [200, asked]
            async with stack.replica(embedding_api_key="wrong") as (_, url):
                await until(lambda: refused(url))

            server.refuses, server.refusal = lambda text: True, 503
            async with stack.replica() as (_, url):
                assert [await probe(stack.url), await probe(url)] == [200, 200]
                assert "keyword only" in (await agent.but(url=url).recall(query="later"))["degraded"][0]
