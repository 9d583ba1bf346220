"""Whether a plan has room for a write."""

from lorelog.domain.errors import OverQuota
from lorelog_client.wire.accounts import Held, Plan


def check_quota(plan: Plan, held: Held, growth: Held) -> None:
    """Only growth is refused, so a tenant over its quota can still tidy up."""
    for name in Held.__struct_fields__:
        allowed, now, more = (getattr(each, name) for each in (plan, held, growth))
        if more and allowed is not None and now + more > allowed:
            raise OverQuota(
                f"The plan's quota of `{name}` is {allowed:,}: {now:,} are held, and this would add {more:,}. "
                "Nothing was stored. Forget what you don't need, or ask for a larger plan."
            )
