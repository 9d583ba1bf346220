"""How a passage's vector is named and kept. Qdrant holds surrogates, facets and vectors, never text."""

import struct
from datetime import datetime
from typing import Any
from uuid import UUID

import numpy as np

from lorelog.domain.chain import microseconds
from lorelog.domain.errors import Unavailable
from lorelog.stores.embeddings import Vector

TIMEOUT_SECONDS = 20
# A Qdrant server closes a connection that has been idle for 5, and a request sent just then would be lost.
KEEP_ALIVE_SECONDS = 4
_POINT_ID = struct.Struct(">qq")


class VectorsUnavailable(Unavailable):
    pass


def point_id(subject: int, passage: int) -> str:
    """Spares a search from reading payloads. `passage` is keyed by its space's secret, so tenants don't collide."""
    return str(UUID(bytes=_POINT_ID.pack(subject, passage)))


def pair_of(point: str) -> tuple[int, int]:
    """The subject and passage."""
    return _POINT_ID.unpack(bytes.fromhex(point.replace("-", "")))


def space_key(tenant: int, space: int) -> str:
    return f"{tenant}:{space}"


def payload_of(
    tenant: int, space: int, subject: int, facets: list[int], occurred_at: datetime
) -> dict[str, Any]:
    return {
        "space": space_key(tenant, space),
        "subject": subject,
        "facets": facets,
        "occurred_at": microseconds(occurred_at),
    }


def pack(vector: Vector) -> bytes:
    """As Postgres keeps its copy. Half precision moves a cosine by less than 0.001."""
    return vector.astype("<f2").tobytes()


def unpack(packed: bytes) -> Vector:
    return np.frombuffer(packed, "<f2").astype(np.float32)
