"""The projections. Each refreshes a subject to its latest state, so applying an event twice is harmless."""

from lorelog_workers.projections import graph, sessions, text, vectors
from lorelog_workers.projections.batch import Projection

PROJECTIONS: dict[str, Projection] = {
    projection.name: projection
    for projection in (
        Projection("text", text.apply, concurrency=2),
        Projection("vectors", vectors.apply, concurrency=2, follows="text"),
        Projection("graph", graph.apply, concurrency=1, follows="text", rest_seconds=0.15),
        Projection("sessions", sessions.apply, concurrency=1, rest_seconds=0.15),
    )
}
