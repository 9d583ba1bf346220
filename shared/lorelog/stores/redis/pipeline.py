"""A pipeline that always gives its connection back to the pool."""

from redis.asyncio.client import Pipeline


class ReleasingPipeline(Pipeline):
    async def reset(self) -> None:
        try:
            await super().reset()  # type: ignore[no-untyped-call]
        finally:
            # redis-py 5 keeps it for ever when UNWATCH times out. Hanging up ends a WATCH as well.
            connection, self.connection = self.connection, None
            if connection:
                await connection.disconnect(nowait=True)
                await self.connection_pool.release(connection)
