"""Traces, when the standard `OTEL_` variables ask for them. Otherwise the SDK is never imported."""

import os
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING

from lorelog.telemetry.request import CURRENT

if TYPE_CHECKING:
    from lorelog.telemetry.spans import Spans

# None while tracing is off.
spans: "Spans | None" = None
_NOTHING = nullcontext()


@contextmanager
def exporting(service: str, environ: Mapping[str, str] = os.environ) -> Iterator[None]:
    """Traces for as long as the block runs, and sends what is left when it ends."""
    global spans
    if not _asked_for(environ):
        yield
        return
    from lorelog.telemetry.exporter import tracer_provider
    from lorelog.telemetry.spans import Spans

    provider = tracer_provider(service, environ)
    spans = Spans(provider.get_tracer("lorelog"))
    try:
        yield
    finally:
        spans = None
        provider.shutdown()


def step(name: str) -> AbstractContextManager[None]:
    """A span within the current request's."""
    if spans and (request := CURRENT.get()) and request.span:
        return spans.child(request.span, name)
    return _NOTHING


def traceparent() -> str | None:
    """Names the current request's span to another process."""
    if spans and (request := CURRENT.get()) and request.span:
        return spans.traceparent(request.span)
    return None


def _asked_for(environ: Mapping[str, str]) -> bool:
    exporter = environ.get("OTEL_TRACES_EXPORTER", "").strip().lower()
    if exporter == "none" or environ.get("OTEL_SDK_DISABLED", "").strip().lower() == "true":
        return False
    return bool(
        exporter
        or environ.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
        or environ.get("OTEL_EXPORTER_OTLP_ENDPOINT")
    )
