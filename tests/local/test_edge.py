"""What the Edge adapter must do as a Qdrant server does. With LORELOG_TEST_QDRANT, a real one is held to the same."""

from contextlib import closing

import httpx
import pytest
from qdrant_client import models
from qdrant_client.http.exceptions import UnexpectedResponse

from lorelog_local.stores import local_stores
from tests.local import vectors
from tests.local.vectors import FILTERS, POINTS, equals, numbers, point, point_id
from tests.support.stores import running_stores


@pytest.fixture(scope="module")
def edge(tmp_path_factory):
    with local_stores(tmp_path_factory.mktemp("edge"), ["qdrant"]) as stores:
        with closing(vectors.connect(vectors.transport(stores))) as client:
            vectors.create(client, "four")
        yield stores


@pytest.fixture(scope="module")
def either(tmp_path_factory):
    with running_stores(tmp_path_factory.mktemp("either"), ["qdrant"]) as stores:
        yield stores


@pytest.fixture(scope="module")
def qdrant(either):
    client = vectors.connect(vectors.transport(either))
    vectors.create(client, "four")
    client.upsert("four", POINTS)
    yield client
    client.close()


@pytest.mark.parametrize(("chosen", "expected"), FILTERS)
def test_a_filter_chooses_the_same_points_in_every_operation(qdrant, chosen, expected):
    assert numbers(qdrant.query_points("four", [1.0, 0.0], query_filter=chosen).points) == expected
    assert numbers(qdrant.scroll("four", chosen)[0]) == expected
    assert qdrant.count("four", chosen).count == len(expected)


def test_a_query_returns_scores_and_only_the_payload_asked_for(qdrant):
    exact = models.SearchParams(exact=True)
    hits = qdrant.query_points("four", [0.5, 0.0], limit=2, with_payload=["passage"], search_params=exact)

    assert [(hit.score, hit.payload) for hit in hits.points] == [
        (2.0, {"passage": 2**63 - 1}),
        (1.5, {"passage": 2**63 - 2}),
    ]
    assert qdrant.query_points("four", [1.0, 0.0], with_payload=False).points[0].payload is None


def test_scrolling_pages_through_every_point(qdrant):
    first, offset = qdrant.scroll("four", limit=3)
    rest, end = qdrant.scroll("four", limit=3, offset=offset)

    assert (numbers(first), numbers(rest), end) == ([1, 2, 3], [4], None)


def test_points_are_replaced_by_id_and_deleted_by_id_or_filter(qdrant):
    vectors.create(qdrant, "changing", distance="Cosine")
    qdrant.upsert("changing", [*POINTS, point(5, [1, 1])])

    qdrant.upsert("changing", [point(2, [0, 9])])
    qdrant.delete("changing", [point_id(1), point_id(99)])
    qdrant.delete("changing", models.Filter(must=[equals("space", "1:12")]))

    hits = qdrant.query_points("changing", [0.0, 3.0]).points
    assert numbers(hits) == [2, 5, 3]
    assert hits[0].score == pytest.approx(1)


def test_a_collection_is_created_once_and_is_a_404_after_deletion(qdrant):
    vectors.create(qdrant, "brief")
    assert "brief" in [each.name for each in qdrant.get_collections().collections]
    with pytest.raises(UnexpectedResponse, match="409"):
        vectors.create(qdrant, "brief")

    assert qdrant.delete_collection("brief")
    assert not qdrant.delete_collection("brief")
    assert not qdrant.collection_exists("brief")
    with pytest.raises(UnexpectedResponse, match="404"):
        qdrant.count("brief")


def test_a_batch_with_one_bad_vector_stores_nothing(qdrant):
    with pytest.raises(UnexpectedResponse, match="expected dim: 2, got 3"):
        qdrant.upsert("four", [point(8, [1, 1]), point(9, [1, 1, 1])])

    assert qdrant.count("four").count == 4


def test_an_empty_update_a_limit_of_0_and_a_body_over_32_mib_are_refused(qdrant):
    for update in (qdrant.upsert, qdrant.delete):
        with pytest.raises(UnexpectedResponse, match=r"(?s)400.*Empty update"):
            update("four", [])
    with pytest.raises(UnexpectedResponse, match="422"):
        qdrant.query_points("four", [1.0, 0.0], limit=0)
    with pytest.raises(UnexpectedResponse, match="larger than allowed"):
        qdrant.count("four", models.Filter(must=[equals("space", "x" * 2**25)]))


@pytest.mark.parametrize(
    ("request_line", "body", "status", "named"),
    [
        ("POST four/points/query", {"query": [1, 0], "prefetch": []}, 400, "prefetch"),
        ("POST four/points/count", {"filter": {"must": [{"is_empty": {"key": "a"}}]}}, 400, "is_empty"),
        ("POST four/points/count", {"filter": {"must": [{"key": "a", "match": {"text": "b"}}]}}, 400, "text"),
        ("POST four/points/count", {"filter": {"must": [{"key": "a"}]}}, 400, "key"),
        ("POST four/points/count", {"filter": {"must": [{"key": "a[", "match": {"value": 1}}]}}, 400, "key"),
        ("POST four/points/count?consistency=all", {}, 400, "consistency"),
        ("POST four/points/delete", {}, 400, "exactly one"),
        ("POST four/points/payload", {}, 501, "points/payload"),
        ("PUT other", {"vectors": {"size": 2, "distance": "Euclid"}}, 400, "Euclid"),
        ("PUT %2E%2E", {"vectors": {"size": 2, "distance": "Dot"}}, 400, "name"),
    ],
)
def test_what_is_not_implemented_is_refused_by_name(edge, request_line, body, status, named):
    method, path = request_line.split()
    with httpx.Client(transport=vectors.transport(edge)) as http:
        reply = http.request(method, f"http://qdrant/collections/{path}", json=body)

    assert reply.status_code == status
    assert named in reply.json()["status"]["error"]
