"""Takes a random sample of a space's passages."""

import numpy as np

from lorelog.call import Call
from lorelog.database import statements
from lorelog.domain.ranking.question import OPENING, regular_subjects
from lorelog.points import unpack
from lorelog.queries.view import View
from lorelog.samples import Sample

SQL = statements(__file__)
SIZE = 256


async def sample_of(call: Call, view: View) -> Sample:
    key = (view.vectors.collection, call.key.tenant, view.space.space)
    sample = call.core.samples.get(key, view.embedded_through, view.passages)
    if sample is None:
        async with call.reading() as tx:
            rows = await tx.fetch(
                SQL["sample"],
                space=view.space.space,
                generation=view.vectors.generation,
                size=SIZE,
                opening=OPENING,
            )
        sample = Sample(
            vectors=np.array([unpack(row["vector"]) for row in rows], dtype=np.float32),
            regulars=regular_subjects([row["opening"] for row in rows]),
            position=view.embedded_through,
        )
        call.core.samples.put(key, sample)
    return sample
