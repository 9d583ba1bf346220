"""The spans that Lorelog makes. None records an exception, whose message may quote user text."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from opentelemetry.context import Context
from opentelemetry.trace import Span, SpanKind, StatusCode, Tracer, set_span_in_context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

# How many recent writes, and how many recent batches, a worker keeps to pair up.
REMEMBERED = 2000
_W3C = TraceContextTextMapPropagator()


class _Write(NamedTuple):
    tenant: int
    position: int
    traceparent: str


class _Batch(NamedTuple):
    tenant: int
    projection: str
    positions: range
    began_ns: int
    ended_ns: int


class Spans:
    def __init__(self, tracer: Tracer) -> None:
        self._tracer = tracer
        self._writes: deque[_Write] = deque(maxlen=REMEMBERED)
        self._batches: deque[_Batch] = deque(maxlen=REMEMBERED)

    def begin_request(self, traceparent: str) -> Span | None:
        """None if it isn't sampled. `tracestate` and `baggage` are the caller's text, and are not read."""
        span = self._tracer.start_span("request", _parent(traceparent), SpanKind.SERVER)
        return span if span.is_recording() else None

    def end_request(
        self, span: Span, name: str, attributes: Mapping[str, str | int], *, failed: bool
    ) -> None:
        span.update_name(name)
        span.set_attributes(attributes)
        if failed:
            span.set_status(StatusCode.ERROR)
        span.end()

    @contextmanager
    def child(self, parent: Span, name: str) -> Iterator[None]:
        span = self._tracer.start_span(name, set_span_in_context(parent))
        try:
            yield
        except Exception as error:
            span.set_attribute("error.type", type(error).__name__)
            raise
        finally:
            span.end()

    def traceparent(self, span: Span) -> str:
        carrier: dict[str, str] = {}
        _W3C.inject(carrier, set_span_in_context(span))
        return carrier["traceparent"]

    def heard_of_write(self, tenant: int, position: int, traceparent: str) -> None:
        """A busy worker may apply a write before it hears of it, so each of the two looks for the other."""
        self._writes.append(write := _Write(tenant, position, traceparent))
        for batch in self._batches:
            if batch.tenant == tenant and position in batch.positions:
                self._projected(write, batch)

    def applied(self, tenant: int, projection: str, positions: range, began_ns: int, ended_ns: int) -> None:
        self._batches.append(batch := _Batch(tenant, projection, positions, began_ns, ended_ns))
        for write in self._writes:
            if write.tenant == tenant and write.position in positions:
                self._projected(write, batch)

    def _projected(self, write: _Write, batch: _Batch) -> None:
        self._tracer.start_span(
            f"project {batch.projection}",
            _parent(write.traceparent),
            SpanKind.CONSUMER,
            {
                "lorelog.tenant": write.tenant,
                "lorelog.position": write.position,
                "lorelog.batch_events": len(batch.positions),
            },
            start_time=batch.began_ns,
        ).end(batch.ended_ns)


def _parent(traceparent: str) -> Context:
    return _W3C.extract({"traceparent": traceparent}, Context())
