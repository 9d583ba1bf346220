import numpy as np
import pytest
import qdrant_edge
from qdrant_client import models

from lorelog_local.stores import local_stores
from tests.local import vectors
from tests.local.processes import alive, eventually, family, kill_all
from tests.local.vectors import equals, numbers, point, point_id

# Long vectors reach the indexing threshold with few points.
SIZE, ENOUGH = 4096, 700
VECTORS = np.random.default_rng(1).normal(size=(ENOUGH, SIZE)).round(2).tolist()


@pytest.fixture
def edge(tmp_path):
    with local_stores(tmp_path, ["qdrant"]) as stores:
        yield stores


@pytest.fixture
def qdrant(edge):
    client = vectors.connect(vectors.transport(edge))
    yield client
    client.close()


def fill(qdrant):
    vectors.create(qdrant, "big", SIZE)
    qdrant.upsert("big", [point(number, vector) for number, vector in enumerate(VECTORS)])


def copies(home):
    return len([*home.glob("qdrant/scratch/shard-*"), *home.glob("qdrant/collections/big/shard-*")])


def crash(edge):
    processes = family(edge.children["qdrant"].process.pid)
    kill_all(processes)
    eventually(lambda: not alive(processes) and not edge.children["qdrant"].running)
    edge.start("qdrant")


def test_acknowledged_writes_survive_kill_9(edge, qdrant):
    vectors.create(qdrant, "small")
    qdrant.upsert("small", vectors.POINTS)
    qdrant.delete("small", [point_id(1)])
    qdrant.delete("small", models.Filter(must=[equals("space", "1:12")]))
    qdrant.upsert("small", [point(3, [9, 0], facets=[7])])

    crash(edge)

    chosen = models.Filter(must=[equals("facets", 7)])
    assert numbers(qdrant.query_points("small", [1.0, 0.0], query_filter=chosen).points) == [3, 2]
    assert qdrant.count("small").count == 2


def test_a_big_collection_is_indexed_while_it_takes_writes_and_loses_none(edge, qdrant, tmp_path):
    fill(qdrant)
    eventually(lambda: copies(tmp_path) == 2)
    moved = []

    def replace_one_point_until_indexed():
        if (number := len(moved)) < 200:
            qdrant.upsert("big", [point(ENOUGH + number, VECTORS[number])])
            qdrant.delete("big", [point_id(number)])
            moved.append(number)
        return "Indexed big" in (tmp_path / "logs/qdrant.log").read_text()

    eventually(replace_one_point_until_indexed)
    eventually(lambda: copies(tmp_path) == 1)
    crash(edge)

    assert len(moved) > 1
    assert numbers(qdrant.scroll("big", limit=2 * ENOUGH)[0]) == list(range(len(moved), ENOUGH + len(moved)))
    assert numbers(qdrant.query_points("big", VECTORS[0], limit=1).points) == [ENOUGH]
    edge.stop("qdrant")
    shard = qdrant_edge.EdgeShard.load(str(tmp_path / "qdrant/collections/big/current"))
    assert shard.info().indexed_vectors_count >= ENOUGH - len(moved)
    shard.close()


def test_a_crash_while_indexing_loses_nothing_and_indexing_starts_over(edge, qdrant, tmp_path):
    fill(qdrant)
    eventually(lambda: copies(tmp_path) == 2)

    crash(edge)

    assert qdrant.count("big").count == ENOUGH
    eventually(lambda: "Indexed big" in (tmp_path / "logs/qdrant.log").read_text() and copies(tmp_path) == 1)


def test_a_collection_can_be_replaced_while_it_is_being_indexed(edge, qdrant, tmp_path):
    fill(qdrant)
    eventually(lambda: copies(tmp_path) == 2)

    qdrant.delete_collection("big")
    vectors.create(qdrant, "big")
    eventually(lambda: copies(tmp_path) == 1)

    assert qdrant.count("big").count == 0
    assert len(family(edge.children["qdrant"].process.pid)) == 1
