import asyncio
from datetime import UTC, datetime, timedelta

import numpy as np
from msgspec.structs import replace

from lorelog.config.settings import Settings
from lorelog.domain.facets import Filter
from lorelog.stores.qdrant.changing import Point, Qdrant
from lorelog.stores.qdrant.searching import SIFTED_FROM, Searcher
from lorelog_local.stores import local_stores
from tests.local.processes import eventually


def unit(rows):
    return (rows / np.linalg.norm(rows, axis=-1, keepdims=True)).astype(np.float32)


async def test_a_lone_vector_among_thousands_of_look_alikes_is_found_once_they_are_indexed(tmp_path):
    random = np.random.default_rng(0)

    def noise(count):
        return unit(random.normal(size=(count, 384)))

    alike = unit(noise(1) + noise(80).repeat(25, axis=0) * 0.7 + noise(2000) * 0.3)
    lone = noise(40)
    at = datetime(2026, 1, 1, tzinfo=UTC)
    points = [
        Point(space=1, subject=number, passage=0, facets=[7], occurred_at=at, vector=vector)
        for number, vector in enumerate([*lone, *alike])
    ]
    with local_stores(tmp_path, ["qdrant"]) as stores:
        settings = Settings(qdrant_url=stores.qdrant_url)
        qdrant, searcher = Qdrant(settings), Searcher(settings)
        await qdrant.prepare("texts", 384)
        await qdrant.of_tenant("texts", 1).upsert(points[::-1])
        await asyncio.to_thread(eventually, lambda: "Indexed" in (tmp_path / "logs/qdrant.log").read_text())

        index = searcher.of_tenant("texts", 1)
        wanted = Filter(every=[], shelves=[7], reaches=[])
        found = [await index.nearest(1, query, wanted, 1) for query in unit(lone * 0.4 + noise(40))]
        await qdrant.close()
        await searcher.close()

    assert found == [[(number, 0)] for number in range(40)]


async def test_sifting_a_loose_scan_finds_what_the_whole_filter_does(stack):
    random = np.random.default_rng(0)
    vectors, first_day = unit(random.normal(size=(600, 16))), datetime(2026, 1, 1, tzinfo=UTC)
    points = [
        Point(
            space=1 + (n % 7 == 0),
            subject=n,
            passage=0,
            facets=[1 + n % 2, 10 + n % 3, 100 + n % 40],
            occurred_at=first_day + timedelta(days=n % 100),
            vector=vector,
        )
        for n, vector in enumerate(vectors)
    ]
    usual = Filter(every=[], shelves=[1, 2], reaches=[])
    filters = [
        usual,
        replace(usual, every=[10]),
        replace(usual, every=[10, 100]),
        replace(usual, every=[999]),
        replace(usual, shelves=[2], besides=list(range(300))),
        # So rare that the loose scan's best have too few.
        replace(usual, reaches=[101, 102]),
        replace(usual, since=first_day + timedelta(days=50)),
    ]
    await stack.worker.qdrant.prepare("sifted", 16)
    await stack.worker.qdrant.of_tenant("sifted", 1).upsert(points)
    index = stack.core.searcher.of_tenant("sifted", 1)
    for wanted in filters:
        passing = [
            each
            for each in points
            if each.space == 1
            and wanted.admits(each.facets, each.occurred_at)
            and each.subject not in wanted.besides
        ]
        for query in vectors[:5]:
            exact = sorted(passing, key=lambda each: -each.vector @ query)[:8]
            found = await index.nearest(1, query, wanted, 8, passages=SIFTED_FROM + 1)
            assert found == [(each.subject, 0) for each in exact]
    await stack.worker.qdrant.drop("sifted")
