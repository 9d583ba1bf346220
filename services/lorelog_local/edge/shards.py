"""The collections: one Edge shard each, in a folder of the collection's name."""

import re
import shutil
import tempfile
from pathlib import Path

import qdrant_edge as edge

from lorelog.domain.errors import Conflict, Invalid, NotFound
from lorelog_local.edge.requests import CreateCollection, HnswConfig


class Shard:
    def __init__(self, folder: Path) -> None:
        self.engine = edge.EdgeShard.load(str(folder))
        self.size = int((folder / "dimensions").read_text())

    def check(self, vector: list[float]) -> list[float]:
        if len(vector) != self.size:
            raise Invalid(f"Vector dimension error: expected dim: {self.size}, got {len(vector)}")
        return vector

    def update(self, operation: edge.UpdateOperation) -> None:
        self.engine.update(operation)


class Shards:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "collections"
        self._folder.mkdir(parents=True, exist_ok=True)
        # Collections are made and unmade here, so a crash leaves each whole or absent.
        self._scratch = folder / "scratch"
        shutil.rmtree(self._scratch, ignore_errors=True)
        self._scratch.mkdir()
        self.open = {path.name: Shard(path) for path in sorted(self._folder.iterdir()) if path.is_dir()}

    def get(self, name: str) -> Shard:
        if name not in self.open:
            raise NotFound(f"Not found: Collection `{name}` doesn't exist!")
        return self.open[name]

    def create(self, name: str, request: CreateCollection) -> None:
        if not re.fullmatch(r"\w[\w.-]{0,199}", name, re.ASCII):
            raise Invalid("A collection's name is up to 200 letters, digits, `_`, `-` and `.`.")
        if name in self.open:
            raise Conflict(f"Wrong input: Collection `{name}` already exists!")
        draft = Path(tempfile.mkdtemp(dir=self._scratch))
        edge.EdgeShard.create(str(draft), _config(request)).close()
        (draft / "dimensions").write_text(str(request.vectors.size))
        self.open[name] = Shard(draft.rename(self._folder / name))

    def delete(self, name: str) -> bool:
        if name not in self.open:
            return False
        self.open.pop(name).engine.close()
        shutil.rmtree((self._folder / name).rename(self._scratch / name))
        return True

    def close(self) -> None:
        while self.open:
            self.open.popitem()[1].engine.close()


def _config(request: CreateCollection) -> edge.EdgeConfig:
    hnsw = request.hnsw_config or HnswConfig()
    return edge.EdgeConfig(
        vectors=edge.EdgeVectorParams(request.vectors.size, getattr(edge.Distance, request.vectors.distance)),
        hnsw_config=edge.HnswIndexConfig(
            hnsw.m, hnsw.ef_construct, hnsw.full_scan_threshold, payload_m=hnsw.payload_m
        ),
    )
