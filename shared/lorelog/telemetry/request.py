"""What is known of the request being served, for its log lines, metrics and span."""

from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lorelog.telemetry.metrics import Outcome

if TYPE_CHECKING:
    from opentelemetry.trace import Span


@dataclass(slots=True)
class Observed:
    """Filled in as the request goes, also from the tasks that it starts."""

    id: str
    tenant: int | None = None
    key: str | None = None
    # MCP and mem0's API each have one route, and an MCP tool's error is an HTTP 200.
    tool: str | None = None
    tool_outcome: Outcome | None = None
    span: "Span | None" = None

    def log_fields(self) -> dict[str, object]:
        fields: dict[str, object] = {"request_id": self.id}
        if self.tenant is not None:
            fields |= {"tenant": self.tenant, "key_id": self.key}
        if self.span:
            fields["trace_id"] = f"{self.span.get_span_context().trace_id:032x}"
        return fields


CURRENT: ContextVar[Observed | None] = ContextVar("lorelog.request", default=None)


def note_caller(tenant: int, key_id: str) -> None:
    if request := CURRENT.get():
        request.tenant, request.key = tenant, key_id


def note_tool(name: str, outcome: Outcome | None = None) -> None:
    if request := CURRENT.get():
        request.tool, request.tool_outcome = name, outcome
