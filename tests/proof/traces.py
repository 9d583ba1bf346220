"""Searches every store and log for markers."""

from collections import defaultdict

from lorelog.domain.bm25 import term_number
from lorelog.domain.text.analyser import terms

TABLES = """SELECT relname, EXISTS (SELECT FROM pg_attribute WHERE attrelid = oid AND attname = 'tenant')
            FROM pg_class WHERE relkind IN ('r', 'm') AND relnamespace = 'public'::regnamespace"""
REDIS_READS = {
    b"string": "GET {}",
    b"list": "LRANGE {} 0 -1",
    b"set": "SMEMBERS {}",
    b"zset": "ZRANGE {} 0 -1",
    b"hash": "HGETALL {}",
    b"stream": "XRANGE {} - +",
    # It has expired since it was listed.
    b"none": "EXISTS {}",
}


async def traces(stack, tenant, markers, log):
    """For each field whose marker is anywhere, the places that hold it."""
    places = await tables(stack, tenant) | {
        "redis": await _redis(stack.core.redis),
        "qdrant": str(await stack.points(tenant)),
        "log": log.getvalue(),
        "store logs": "".join(child.log.path.read_text() for child in stack.stores.children.values()),
    }
    found = defaultdict(set)
    for place, text in places.items():
        folded = text.lower()
        for marker, field in markers.fields.items():
            if any(form in folded for form in _forms(marker)):
                found[field].add(place)
    return dict(found)


async def tables(stack, tenant):
    """As text, each table that has any row which is the tenant's or no one's."""
    dumps = {}
    async with stack.connection() as connection:
        for table, has_tenant in await connection.fetch(TABLES):
            own = f"tenant = {tenant.tenant} OR tenant IS NULL" if has_tenant else "true"
            dumps[table] = await connection.fetchval(
                f"SELECT string_agg(t::text, ' ') FROM {table} t WHERE {own}"
            )
    return {table: dump for table, dump in dumps.items() if dump}


def _forms(marker):
    """The part that survives a change of case and stemming, also as Postgres prints bytes; and its index terms."""
    middle = marker[2:-4]
    return [middle, middle.encode().hex(), *(str(term_number(term)) for term in terms(marker))]


async def _redis(redis):
    held = []
    async for key in redis.scan_iter():
        command = REDIS_READS[await redis.type(key)].split()
        held += [key, await redis.execute_command(*(key if word == "{}" else word for word in command))]
    return str(held)
