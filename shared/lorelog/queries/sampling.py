"""Takes a random sample of a space's passages."""

import hashlib

from lorelog.call import Call
from lorelog.database import statements
from lorelog.domain.ranking.inputs import matrix
from lorelog.domain.ranking.question import OPENING, regular_names
from lorelog.queries.view import View
from lorelog.samples import Key, Sample

SQL = statements(__file__)
SIZE = 256
# A sample is taken again once the space has had this share of its size in changes.
DRIFT = 0.1


def last_sample(call: Call) -> Sample | None:
    """It may be of an earlier space of that name, or of another model."""
    return call.core.samples.get(_key(call))


async def sample_of(call: Call, view: View) -> Sample:
    sample = last_sample(call)
    if sample and _is_current(sample, view):
        return sample
    async with call.reading() as tx:
        rows = await tx.fetch(
            SQL["sample"],
            space=view.space.space,
            generation=view.vectors.generation,
            size=SIZE,
            opening=OPENING,
        )
    sample = Sample(
        space=view.space.space,
        generation=view.vectors,
        position=view.embedded_through,
        vectors=matrix([row["vector"] for row in rows]),
        regulars=regular_names([row["opening"] for row in rows]),
    )
    call.core.samples.put(_key(call), sample)
    return sample


def _is_current(sample: Sample, view: View) -> bool:
    same = (sample.space, sample.generation) == (view.space.space, view.vectors)
    return same and abs(view.embedded_through - sample.position) <= DRIFT * view.passages


def _key(call: Call) -> Key:
    return call.key.tenant, hashlib.sha256(call.space.encode()).digest()
