"""Embeds a tenant's backlog ahead of the worker that holds its checkpoint, which then only has to send the vectors.

Any number of workers can, so a backlog drains faster with each core. Nothing depends on it:
the holder embeds what it finds undone.
"""

from lorelog.app.core import Core
from lorelog.stores.embeddings import EmbedderError
from lorelog.stores.postgres import Raced, Role, statements
from lorelog.stores.qdrant.points import pack
from lorelog_workers.projections import batch
from lorelog_workers.projections.vectors import MAX_EMBEDDED, text_of

SQL = statements(__file__)
# Passages left to the holder, which would otherwise catch up with those being embedded here, and do them too.
LEAD = 3 * MAX_EMBEDDED
# Past the checkpoint. With this many waiting to be sent, embedding is not what holds it up.
WINDOW = 5000


async def embed_ahead(core: Core, tenant: int) -> bool:
    """Says whether there may be more."""
    try:
        async with core.db.transaction(Role.WORKER, tenant) as tx:
            for generation, model, reached in await tx.fetch(SQL["backlogs"]):
                rows = await tx.fetch(
                    SQL["claim"],
                    generation=generation,
                    reached=reached,
                    window=WINDOW,
                    lead=LEAD,
                    most=MAX_EMBEDDED,
                )
                if rows:
                    embedder = await core.embedders.get(model)
                    vectors = await embedder.embed_passages([text_of(row) for row in rows])
                    await tx.execute(batch.SQL["short_leash"])
                    await tx.execute(
                        SQL["put"],
                        generation=generation,
                        subjects=[row["subject"] for row in rows],
                        passages=[row["passage"] for row in rows],
                        vectors=[pack(vector) for vector in vectors],
                    )
                    return True
    except (EmbedderError, Raced):
        # The holder meets the same failure, and reports it.
        pass
    return False
