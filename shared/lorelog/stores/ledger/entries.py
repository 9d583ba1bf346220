"""What the ledger records. A stored format, which docs/operating/repair.md specifies: never change a name in it.

Positions and tenant numbers are reused after a restore, so nothing is known by them alone.
"""

from datetime import datetime

from msgspec import Struct

VERSION = 1
LINEAGE_LENGTH = 12


class Noted(Struct, frozen=True, kw_only=True, tag_field="type"):
    at: datetime


class EpochBegun(Noted, frozen=True, kw_only=True, tag="epoch.begun"):
    """Shows that this is the installation's ledger, though nothing may have been erased."""

    epoch: str


class Erased(Noted, frozen=True, kw_only=True):
    tenant: str
    # Of the first event of what was erased.
    position: int
    hash: str


class SubjectErased(Erased, frozen=True, tag="subject.erased"):
    pass


class SpaceErased(Erased, frozen=True, tag="space.erased"):
    pass


class KeyEnded(Noted, frozen=True, kw_only=True, tag="key.ended"):
    """A key or a grant was revoked, or its life was shortened."""

    tenant: str
    key: str
    revoked_at: datetime | None = None
    expires_at: datetime | None = None
    # Its space was erased, so it must lose that space's name.
    unbound: bool = False


class WebhookDeleted(Noted, frozen=True, kw_only=True, tag="webhook.deleted"):
    tenant: str
    webhook: str


class TenantChanged(Noted, frozen=True, kw_only=True, tag="tenant.changed"):
    tenant: str
    state: str


Entry = EpochBegun | SubjectErased | SpaceErased | KeyEnded | WebhookDeleted | TenantChanged


class LedgerPage(Struct, frozen=True, kw_only=True):
    """One file or object."""

    version: int
    entries: list[Entry]


def lineage_of(epoch: str) -> str:
    """What a database has in common with its backups, and with whatever is restored from them."""
    return epoch[:LINEAGE_LENGTH]
