"""Whether this process can do its job."""

from lorelog.core import Core
from lorelog.database import Role
from lorelog.database.migrate import require_migrated
from lorelog.domain.errors import Unavailable
from lorelog.embedder import EmbedderError
from lorelog.generations import load_generations


async def faults(
    core: Core, *, writes: bool = False, queries: bool = False, projects: bool = False
) -> list[str]:
    """Redis and Qdrant aren't checked: without them requests are still served, only less well."""
    if core.draining.is_set():
        return ["This process is stopping."]
    try:
        # A process that does none of the three serves the operator API.
        if writes or not (queries or projects):
            async with core.db.transaction(Role.WRITE if writes else Role.OPERATOR, None) as tx:
                await require_migrated(tx)
        if queries or projects:
            async with core.db.transaction(Role.QUERY if queries else Role.WORKER, None) as tx:
                await require_migrated(tx)
                [model] = [g.model for g in await load_generations(tx) if g.state == "active" and g.model]
            # Really embed: a model can load and still fail on every text.
            await (await core.embedders.get(model)).embed_query("ready")
    except (Unavailable, EmbedderError) as error:
        return [str(error)]
    return []
