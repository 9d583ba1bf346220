"""Whether this process can do its job."""

from lorelog.core import Core
from lorelog.database import Role
from lorelog.domain.errors import Unavailable
from lorelog.embedder import EmbedderError
from lorelog.generations import load_generations
from lorelog.log.reader import find_space


async def faults(core: Core, *, writes: bool, queries: bool) -> list[str]:
    """Redis and Qdrant aren't checked: without them requests are still served, only less well."""
    try:
        if writes:
            async with core.db.transaction(Role.WRITE, None) as tx:
                await find_space(tx, "")
        if queries:
            async with core.db.transaction(Role.QUERY, None) as tx:
                [model] = [g.model for g in await load_generations(tx) if g.state == "active" and g.model]
            # Really embed: a model can load and still fail on every text.
            await (await core.embedders.get(model)).embed_query("ready")
    except (Unavailable, EmbedderError) as error:
        return [str(error)]
    return []
