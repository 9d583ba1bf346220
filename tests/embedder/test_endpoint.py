import json
import time
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import numpy as np
import pytest

from lorelog.domain.errors import SetupError
from lorelog.embedder import EmbedderError, load_embedder
from lorelog.settings import Settings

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
        time.sleep(server.delay)
        if server.script:
            status, headers, body = server.script.pop(0)
        elif self.headers["authorization"] != "Bearer right":
            status, headers, body = 401, {}, texts
        elif (self.path, request["model"]) != ("/v1/embeddings", "letters"):
            status, headers, body = 404, {}, texts
        elif len(texts) > server.batch_limit or not all(0 < len(text) <= 8192 for text in texts):
            status, headers, body = 400, {}, texts
        else:
            data = [{"index": index, "embedding": letter_counts(text)} for index, text in enumerate(texts)]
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
