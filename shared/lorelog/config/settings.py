"""Every setting, read from `LORELOG_*` environment variables."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from lorelog.config.plans import plan_named
from lorelog.config.store_urls import check_ca_file, check_networks, check_url, for_asyncpg
from lorelog.config.variables import given_settings
from lorelog.domain.about import about
from lorelog.domain.errors import SetupError
from lorelog.domain.limits import Limits
from lorelog.domain.ranking.weights import Weights
from lorelog_client.wire.accounts import Plan

Count = Annotated[int, Meta(gt=0)]
Seconds = Annotated[float, Meta(gt=0, le=86_400)]
Port = Annotated[int, Meta(ge=1, le=65_535)]
S = TypeVar("S", bound=Struct)


class LedgerSettings(Struct, frozen=True, kw_only=True):
    url: Annotated[str, about("a folder's absolute path, `file:///path` or `s3://bucket/prefix`")] = ""
    wait_seconds: Annotated[Seconds, about("the longest a forget waits for the ledger")] = 2.0
    endpoint: Annotated[str, about("for S3, or `AWS_ENDPOINT_URL`")] = ""
    region: Annotated[str, about("for S3, or `AWS_REGION`. This or the endpoint is needed")] = ""
    access_key_id: Annotated[str, about("for S3, or `AWS_*` variables, or a role")] = ""
    secret_access_key: Annotated[str, about("its secret. `~/.aws` is not read")] = ""


class Settings(Struct, frozen=True, kw_only=True):
    database_url: Annotated[str, about("Postgres")] = ""
    database_pool_size: Annotated[Count, about("connections for each process")] = 10
    database_prepared_statements: Annotated[
        bool | None, about("unset, they are kept unless a pooler is found")
    ] = None
    migrate_wait_seconds: Annotated[Seconds, about("how long `migrate` waits for a busy table")] = 300.0
    redis_url: Annotated[str, about("Redis. Also `unix:///path`")] = ""
    qdrant_url: Annotated[str, about("Qdrant. Also `unix:///path`. With no port, 6333")] = ""
    qdrant_api_key: Annotated[str, about("its key")] = ""
    qdrant_ca_file: Annotated[str, about("a PEM file of private authorities")] = ""
    qdrant_shards: Annotated[Count | None, about("for new collections")] = None
    qdrant_replicas: Annotated[Count | None, about("the same")] = None

    embedding_model: Annotated[str, about("`owner/name` on huggingface.co, a folder, or `openai:NAME`")] = (
        "Xenova/all-MiniLM-L6-v2"
    )
    embedding_threads: Annotated[
        Count,
        about(
            "texts embedded at once, for a backlog or one tenant's queries. The worker of `lorelog up` gets up to four"
        ),
    ] = 1
    embedding_url: Annotated[str, about("an endpoint. A query such as Azure's `?api-version=` is kept")] = ""
    embedding_api_key: Annotated[str, about("its key")] = ""
    embedding_batch: Annotated[Count, about("texts in a request")] = 64
    embedding_query_seconds: Annotated[Seconds, about("for a query, retries included")] = 3.0
    embedding_batch_seconds: Annotated[
        Seconds, about("for a batch. Keep it under 45, when Postgres gives up on a worker")
    ] = 30.0

    host: Annotated[str, about("where the API listens")] = "127.0.0.1"
    port: Annotated[Port, about("its port")] = 8420
    worker_port: Annotated[Port | None, about("where a worker or compactor serves probes and metrics")] = None
    drain_delay_seconds: Annotated[
        float, Meta(ge=0, le=3600), about("how long an API serves on after SIGTERM")
    ] = 0.0
    trusted_proxies: Annotated[
        str,
        about(
            "addresses and networks whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed. "
            "Behind an unlisted proxy, all callers share one allowance of failed sign-ins"
        ),
    ] = ""
    allowed_hosts: Annotated[
        str,
        about("`Host` names besides loopback that MCP answers to, or `*`. This guards against DNS rebinding"),
    ] = ""
    allowed_origins: Annotated[str, about("further browser origins that may call MCP")] = ""
    public_url: Annotated[str, about("the address that people use")] = ""
    oauth: Annotated[bool, about("false removes its endpoints, and refuses its tokens")] = True
    oauth_client_documents: Annotated[
        bool, about("false has clients register instead. Set it behind an egress proxy")
    ] = True
    allow_private_urls: Annotated[
        bool, about("lets webhooks and OAuth reach private addresses, for tenants that you trust")
    ] = False

    operator_key: Annotated[
        str, Meta(min_length=32), about("32 characters or more. Unset, the operator API is not served")
    ] = ""
    plans: Annotated[dict[str, Plan], about("JSON, the same for every API")] = {}
    failed_sign_ins_per_minute: Annotated[Count, about("from one address")] = 30
    streams_per_tenant: Annotated[Count, about("in one process")] = 32
    keys_per_tenant: Annotated[Count, about("live keys and grants. Rotation may go to twice this")] = 10_000

    read_wait_seconds: Annotated[Seconds, about("the longest a read waits for projections")] = 5.0
    vector_wait_passages: Annotated[Count, about("the largest backlog that a read waits to see embedded")] = (
        300
    )
    vector_search_seconds: Annotated[
        Seconds, about("the longest a recall waits for the embedder, and for each search")
    ] = 5.0
    write_queue: Annotated[Count, about("a tenant's writes that may wait in one process")] = 256
    sweep_seconds: Annotated[Seconds, about("how often a worker compares checkpoints with the log")] = 1.0

    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], about("or `debug`, `warning`, `error`")
    ] = "info"
    limits: Limits = Limits()
    ranking: Weights = Weights()
    ledger: LedgerSettings = LedgerSettings()

    @property
    def proxies(self) -> list[str]:
        return self.trusted_proxies.replace(",", " ").split()

    def plan(self, name: str | None) -> Plan:
        return plan_named(self.plans, name)

    def require(self, *names: str) -> None:
        if missing := [f"LORELOG_{name.upper()}" for name in names if not getattr(self, name)]:
            raise SetupError(f"Set {' and '.join(missing)}, or use `lorelog up` to run everything locally.")


VARIABLES = frozenset(
    f"LORELOG_{prefix}{name.upper()}"
    for prefix, kind in (("", Settings), ("MAX_", Limits), ("RANKING_", Weights), ("LEDGER_", LedgerSettings))
    for name in kind.__struct_fields__
) - {"LORELOG_LIMITS", "LORELOG_RANKING", "LORELOG_LEDGER"}
_SECRET_ENDINGS = ("_KEY", "_URL", "_SECRET", "_PASSWORD", "_TOKEN")


def load_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    environ = given_settings(environ, VARIABLES)
    settings = msgspec.structs.replace(
        read_variables(Settings, "LORELOG_", environ),
        database_url=for_asyncpg(environ.get("LORELOG_DATABASE_URL", "")),
        limits=read_variables(Limits, "LORELOG_MAX_", environ),
        ranking=read_variables(Weights, "LORELOG_RANKING_", environ),
        ledger=read_variables(LedgerSettings, "LORELOG_LEDGER_", environ),
    )
    _check(settings)
    return settings


def _check(settings: Settings) -> None:
    check_url("LORELOG_DATABASE_URL", settings.database_url, "postgresql", "postgres")
    if "sentinel" in settings.redis_url.partition(":")[0]:
        raise SetupError("Lorelog can't use Redis Sentinel. Set LORELOG_REDIS_URL to a single primary.")
    check_url("LORELOG_REDIS_URL", settings.redis_url, "redis", "rediss", "unix")
    check_url("LORELOG_QDRANT_URL", settings.qdrant_url, "http", "https", "unix")
    check_url("LORELOG_PUBLIC_URL", settings.public_url, "https", "http")
    check_networks("LORELOG_TRUSTED_PROXIES", settings.proxies)
    if settings.qdrant_ca_file:
        check_ca_file("LORELOG_QDRANT_CA_FILE", settings.qdrant_ca_file)
        if settings.qdrant_url.startswith("http:"):
            raise SetupError("LORELOG_QDRANT_CA_FILE is set, so LORELOG_QDRANT_URL must begin with https://.")
    if not (settings.qdrant_api_key.isascii() and settings.qdrant_api_key.isprintable()):
        raise SetupError("LORELOG_QDRANT_API_KEY must be one line of ASCII.")
    _check_ledger(settings.ledger)


def _check_ledger(ledger: LedgerSettings) -> None:
    # With an @ it would hold a password, and the URL gets printed.
    if ledger.url and not re.fullmatch(r"/.*|file:///.*|s3://[^/@\[][^@\[]*", ledger.url):
        raise SetupError(
            "LORELOG_LEDGER_URL must be a folder's absolute path, file:///path or s3://bucket/prefix."
        )
    check_url("LORELOG_LEDGER_ENDPOINT", ledger.endpoint, "https", "http")
    if bool(ledger.access_key_id) != bool(ledger.secret_access_key):
        raise SetupError(
            "Set both LORELOG_LEDGER_ACCESS_KEY_ID and LORELOG_LEDGER_SECRET_ACCESS_KEY, or neither."
        )


def read_variables(kind: type[S], prefix: str, environ: Mapping[str, str]) -> S:
    values: dict[str, Any] = {}
    for field in msgspec.structs.fields(kind):
        variable = prefix + field.name.upper()
        if text := environ.get(variable, "").strip():
            try:
                given = msgspec.json.decode(text) if isinstance(getattr(kind(), field.name), dict) else text
                values[field.name] = msgspec.convert(given, field.type, strict=False)
            except msgspec.DecodeError as error:
                shown = "what it is" if variable.endswith(_SECRET_ENDINGS) else repr(text)
                raise SetupError(f"{variable} can't be {shown}: {error}.") from None
    return kind(**values)
