async def test_a_write_is_on_the_disk_before_it_is_acknowledged(stack, rest):
    """Killing Postgres seldom shows a commit that didn't wait, since it flushes by itself within 200 ms."""
    async with stack.workers_stopped(), stack.connection() as postgres:

        async def flushed(write):
            before = await postgres.fetchval("SELECT pg_current_wal_insert_lsn()")
            reply = await write
            assert await postgres.fetchval("SELECT pg_current_wal_flush_lsn()") > before
            return reply

        for n in range(10):
            memory_id = await flushed(rest.store(f"Entry {n}."))
            await flushed(rest.forget(memory_id=memory_id))
