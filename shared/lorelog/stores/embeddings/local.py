"""Runs an ONNX sentence model in this process."""

import asyncio
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# Read on import. Without it onnxruntime keeps a device id on disk, and reports to its makers.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from lorelog.domain.errors import SetupError
from lorelog.runtime.interpreter import give_way
from lorelog.stores.embeddings.files import find_graph
from lorelog.stores.embeddings.parts import halves, mean_vector
from lorelog.stores.embeddings.protocol import EmbedderError, Vector, unit_vector
from lorelog.stores.embeddings.recipe import read_recipe

_POOLED_OUTPUT = "sentence_embedding"
# More than a window of tokens can hold; spares the tokenizer the rest of a huge query.
_MAX_CHARACTERS = 8192
_CALLERS = 4
# Passages. Someone is likely waiting for so few.
_FEW = 4


class LocalEncoder:
    """Blocks while it loads. One text per run: an int8 vector depends on the rest of its batch."""

    def __init__(self, name: str, folder: Path, threads: int = 1) -> None:
        self._recipe = read_recipe(name, folder)
        try:
            tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            tokenizer.padding = None
            tokenizer.truncation = Truncation(self._recipe.max_tokens)
            self._tokenizer = tokenizer.compile()
            self._session = _open_session(find_graph(folder))
        except Exception as error:
            raise SetupError(f"Can't load the model {name} from {folder}: {error}") from None
        self._inputs = {
            each.name: np.int32 if each.type == "tensor(int32)" else np.int64
            for each in self._session.get_inputs()
        }
        outputs = [each.name for each in self._session.get_outputs()]
        self._output = _POOLED_OUTPUT if _POOLED_OUTPUT in outputs else outputs[0]
        if self._recipe.has_dense_layers and self._output != _POOLED_OUTPUT:
            raise SetupError(f"The model {name} has layers after pooling: export it with `{_POOLED_OUTPUT}`.")
        # The system shares the cores between threads, so a short text needn't wait for another tenant's long one.
        self._awaited = ThreadPoolExecutor(threads * _CALLERS, "embedder")
        self._backlog = ThreadPoolExecutor(threads, "backlog", give_way)

    async def embed_query(self, text: str) -> Vector:
        return await self._embed(
            self._awaited, self._infer, self._recipe.query_prefix + text[:_MAX_CHARACTERS]
        )

    async def embed_passages(self, texts: Sequence[str]) -> list[Vector]:
        threads = self._awaited if len(texts) <= _FEW else self._backlog
        tasks = [asyncio.create_task(self._embed(threads, self._infer_passage, text)) for text in texts]
        try:
            return await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    async def close(self) -> None:
        for threads in (self._awaited, self._backlog):
            await asyncio.to_thread(threads.shutdown)

    async def _embed(self, threads: ThreadPoolExecutor, infer: Callable[[str], Vector], text: str) -> Vector:
        encodable = text.encode(errors="replace").decode()
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, infer, encodable)
        except EmbedderError:
            raise
        except Exception as error:
            # The library's own message may quote the text.
            raise EmbedderError(f"The model failed with {type(error).__name__}.") from None

    def _infer_passage(self, text: str) -> Vector:
        return mean_vector([self._infer(part) for part in self._fitting(text)])

    def _fitting(self, text: str) -> list[str]:
        """Parts that each fit the model's window with their prefix."""
        prefixed = self._recipe.passage_prefix + text
        if len(text) < 2 or len(self._tokenizer.encode(prefixed, truncation=None)) <= self._recipe.max_tokens:
            return [prefixed]
        return [part for half in halves(text) for part in self._fitting(half)]

    def _infer(self, text: str) -> Vector:
        encoding = self._tokenizer.encode(text)
        offered = {
            "input_ids": encoding.ids,
            "attention_mask": encoding.attention_mask,
            "token_type_ids": encoding.type_ids,
            "position_ids": range(len(encoding)),
        }
        feed = {name: np.array([offered[name]], dtype=dtype) for name, dtype in self._inputs.items()}
        output = self._session.run([self._output], feed)[0][0]
        if output.ndim == 1:
            return unit_vector(output)
        match self._recipe.pooling:
            case "mean":
                return unit_vector(output.mean(axis=0))
            case "max":
                return unit_vector(output.max(axis=0))
            case "cls":
                return unit_vector(output[0])
            case "lasttoken":
                return unit_vector(output[-1])


def _open_session(graph: Path | None) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # The arena keeps its peak for good, and a memory plan is cached for each input length.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(str(graph), options, providers=["CPUExecutionProvider"])
