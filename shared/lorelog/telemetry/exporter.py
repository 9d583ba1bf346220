"""Sets up the OpenTelemetry SDK, which reads the `OTEL_` variables itself."""

from collections.abc import Mapping
from importlib.metadata import version

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from lorelog.domain.errors import SetupError

_ONLY = {
    "OTEL_TRACES_EXPORTER": "otlp",
    "OTEL_EXPORTER_OTLP_PROTOCOL": "http/protobuf",
    "OTEL_EXPORTER_OTLP_TRACES_PROTOCOL": "http/protobuf",
}


def tracer_provider(service: str, environ: Mapping[str, str]) -> TracerProvider:
    """It is not made the global one: libraries put what callers send into their own spans."""
    for variable, supported in _ONLY.items():
        if environ.get(variable, "").strip().lower() not in ("", supported):
            raise SetupError(f"{variable} must be {supported}: Lorelog sends traces as OTLP over HTTP.")
    ours = Resource.create({"service.name": service, "service.version": version("lorelog")})
    try:
        provider = TracerProvider(
            resource=ours.merge(OTELResourceDetector().detect()), shutdown_on_exit=False
        )
        provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    except ValueError as error:
        raise SetupError(f"An OTEL_ variable is not valid: {error}") from None
    return provider
