"""One collection. Its folder holds Edge's files under the link `current`, so a rebuilt copy can take over."""

import shutil
import time
import uuid
from pathlib import Path

import qdrant_edge as edge

from lorelog.domain.errors import Invalid
from lorelog.runtime.disk import sync
from lorelog_local.edge.requests import CreateCollection, HnswConfig

# Below this, scanning the vectors is about as fast as an index.
INDEX_AFTER_KB = 1500
# Bounds the work of one merge, and so how long a rebuild trails the writes.
SEGMENT_KB = 50_000
# A rebuild copies every file, so a large collection waits for this share of it to change.
REBUILT_SHARE = 0.02


class Shard:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files = (folder / "current").resolve()
        for path in folder.glob("shard-*"):
            if path.name != self.files.name:
                shutil.rmtree(path)
        self.engine = edge.EdgeShard.load(str(self.files))
        self.size = int((folder / "dimensions").read_text())
        info = self.engine.info()
        self.indexed_points = info.indexed_vectors_count
        self.changed_points = max(0, info.points_count - info.indexed_vectors_count)
        self.changed_at = time.monotonic()
        self.unflushed = False
        self.closed = False
        # While a copy is being rebuilt: the operations it has missed.
        self.missed: list[edge.UpdateOperation] | None = None

    @property
    def backlog(self) -> float:
        """Changes since the last rebuild; 1 is enough to be worth another."""
        return self.changed_points / max(
            INDEX_AFTER_KB * 1024 / (self.size * 4), self.indexed_points * REBUILT_SHARE
        )

    def check(self, vector: list[float]) -> list[float]:
        if len(vector) != self.size:
            raise Invalid(f"Vector dimension error: expected dim: {self.size}, got {len(vector)}")
        return vector

    def update(self, operation: edge.UpdateOperation, points: int = 0) -> None:
        self.engine.update(operation)
        if self.missed is not None:
            self.missed.append(operation)
        self.changed_points += points
        self.changed_at = time.monotonic()
        self.unflushed = True
        # Edge leaves its write-ahead log to the page cache, but the caller is about to advance a checkpoint.
        sync_journal(self.files)

    def flush(self) -> None:
        if self.unflushed:
            self.engine.flush()
            self.unflushed = False

    def switch(self, files: Path, engine: edge.EdgeShard) -> None:
        """Makes an up-to-date copy the collection. The caller removes the old files."""
        sync_journal(files)
        _link(self.folder, files)
        old, self.engine, self.files = self.engine, engine, files
        self.indexed_points = engine.info().indexed_vectors_count
        old.close()

    def close(self) -> None:
        self.closed = True
        self.engine.close()


def new_files(folder: Path) -> Path:
    return folder / f"shard-{uuid.uuid4().hex}"


def lay_out(folder: Path, request: CreateCollection) -> None:
    hnsw = request.hnsw_config or HnswConfig()
    distance = getattr(edge.Distance, request.vectors.distance)
    config = edge.EdgeConfig(
        vectors=edge.EdgeVectorParams(request.vectors.size, distance),
        hnsw_config=edge.HnswIndexConfig(
            hnsw.m, ef_construct=100, full_scan_threshold=10_000, payload_m=hnsw.payload_m
        ),
        quantization_config=edge.TurboQuantQuantizationConfig(bits=edge.TurboQuantBitSize.Bits4)
        if request.quantization_config
        else None,
        optimizers=edge.EdgeOptimizersConfig(
            indexing_threshold=INDEX_AFTER_KB // 2, max_segment_size=SEGMENT_KB
        ),
    )
    files = new_files(folder)
    edge.EdgeShard.create(str(files), config).close()
    (folder / "dimensions").write_text(str(request.vectors.size))
    sync(folder / "dimensions")
    _link(folder, files)


def sync_journal(files: Path) -> None:
    for path in (files / "wal").iterdir():
        try:
            sync(path)
        except FileNotFoundError:  # Edge's own thread is renaming a spare segment
            continue


def _link(folder: Path, files: Path) -> None:
    (folder / "next").unlink(missing_ok=True)
    (folder / "next").symlink_to(files.name)
    (folder / "next").replace(folder / "current")
    sync(folder)
