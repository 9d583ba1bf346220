"""Whether to try again, and when."""

import random
from dataclasses import dataclass

from lorelog_client.errors import ApiError, LorelogError, Throttled, Unavailable, Unreachable

FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 8.0
# A caller would rather hear of a longer Retry-After than sit it out.
LONGEST_RETRY_AFTER_SECONDS = 60.0


@dataclass
class Retries:
    # None is no end.
    allowed: int | None
    repeatable: bool = True
    used: int = 0
    doubt: LorelogError | None = None

    def pause_after(self, error: LorelogError) -> float:
        """The seconds to wait before the next attempt. Raises if there is to be none."""
        if not (isinstance(error, Throttled) or (isinstance(error, Unreachable) and not error.sent)):
            # Even a 503 can follow a commit whose acknowledgement was lost.
            if not (self.repeatable and isinstance(error, Unreachable | Unavailable)):
                raise error
            self.doubt = error
        asked = (error.retry_after if isinstance(error, ApiError) else None) or 0.0
        if self.allowed is not None and (self.used >= self.allowed or asked > LONGEST_RETRY_AFTER_SECONDS):
            # That the last attempt did nothing must not hide that an earlier one may have.
            raise self.doubt or error
        longest = min(FIRST_PAUSE_SECONDS * (1 << min(self.used, 10)), LONGEST_PAUSE_SECONDS)
        self.used += 1
        # The jitter keeps clients that failed together from coming back together.
        return asked + longest * random.uniform(0.5, 1)
