"""mcp-memory-service, on loopback, in an environment of its own."""

import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import hf_hub_download

from benchmarks.instance import free_port
from benchmarks.speed.bench import CALLS, WARM_UP, report
from benchmarks.speed.caller import calling, timed
from benchmarks.speed.processes import pss_megabytes
from benchmarks.speed.scenarios import EVERYDAY
from benchmarks.texts import Texts

# It needs the older tokenizers, and a Python whose SQLite can load extensions.
REQUIREMENTS = ("mcp-memory-service[sqlite]==12.4.0", "tokenizers<1")
START_SECONDS = 120


async def peer(folder: Path, texts: Texts) -> None:
    with _running(folder, os.environ.get("PEER_PYTHON", "/usr/bin/python3")) as (url, pid):
        async with calling(url) as caller:
            await caller.greet()
            stored, times = await timed(
                lambda text: caller.tool("memory_store", content=text), texts.memories(EVERYDAY)
            )
            report(
                f"peer: a write ({sum('success' in str(reply).lower() for reply in stored):,} stored)",
                times[-CALLS:],
            )
            replies, times = await timed(
                lambda query: caller.tool("memory_search", query=query, mode="hybrid", limit=5),
                texts.queries(WARM_UP + CALLS),
            )
            if not all("Found" in str(reply) for reply in replies):
                raise SystemExit(f"The peer's search failed: {str(replies[-1])[:300]}")
            report("peer: hybrid search, 6,000 memories", times[WARM_UP:])
            report("peer: memory (PSS)", f"{pss_megabytes(pid):.0f} MB")


@contextmanager
def _running(folder: Path, python: str) -> Iterator[tuple[str, int]]:
    """Installs it in `folder` if need be. Yields its URL and process id."""
    _install(folder, python)
    port = free_port()
    environment = os.environ | {
        "HOME": str(folder),
        "MCP_MEMORY_BASE_DIR": str(folder / "data"),
        "MCP_MEMORY_STORAGE_BACKEND": "sqlite_vec",
        "MCP_MEMORY_USE_ONNX": "1",
        "MCP_MEMORY_ONNX_ALLOW_DOWNLOAD": "0",
        "HF_HUB_OFFLINE": "1",
        "MCP_MDNS_ENABLED": "false",
        # Or it would refuse similar memories, and hold fewer than we do.
        "MCP_SEMANTIC_DEDUP_ENABLED": "false",
    }
    command = [str(folder / "venv/bin/memory"), "server", "--streamable-http", "--sse-host", "127.0.0.1"]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(
            [*command, "--sse-port", str(port)], env=environment, stdout=log, stderr=log
        ) as process,
    ):
        try:
            deadline = time.monotonic() + START_SECONDS
            while not _listens(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise SystemExit(f"The peer did not start: see {log.name}")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}", process.pid
        finally:
            process.terminate()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _install(folder: Path, python: str) -> None:
    if not (folder / "venv/bin/memory").exists():
        subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
        subprocess.run([folder / "venv/bin/pip", "install", "--quiet", *REQUIREMENTS], check=True)
    model = folder / ".cache/mcp_memory/onnx_models/all-MiniLM-L6-v2/onnx"
    model.mkdir(parents=True, exist_ok=True)
    for name in ("onnx/model.onnx", "tokenizer.json"):
        if not (model / Path(name).name).exists():
            shutil.copy(hf_hub_download("Xenova/all-MiniLM-L6-v2", name), model / Path(name).name)
