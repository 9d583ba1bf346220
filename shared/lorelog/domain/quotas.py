"""Whether a plan has room for a write."""

from lorelog.domain.errors import OverQuota
from lorelog.domain.events import ArcResolved, Event, MemoryUpdated, SessionEnded
from lorelog_client.wire.accounts import Held, Plan


def tidies(event: Event) -> bool:
    """It may carry a few words, but it is a step toward holding less."""
    if isinstance(event, MemoryUpdated):
        return set(event.fields) - {"agent"} == {"status"}
    return isinstance(event, SessionEnded | ArcResolved)


def check_quota(plan: Plan, held: Held, growth: Held) -> None:
    """Only growth is refused, so a tenant over its quota can still tidy up."""
    for name in Held.__struct_fields__:
        allowed, now, more = (getattr(each, name) for each in (plan, held, growth))
        if more and allowed is not None and now + more > allowed:
            raise OverQuota(
                f"The plan's quota of `{name}` is {allowed:,}: {now:,} are held, and this would add {more:,}. "
                "Nothing was stored. Forget what you don't need, or ask for a larger plan."
            )
