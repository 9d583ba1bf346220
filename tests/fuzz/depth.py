"""How hard to look. `LORELOG_TEST_FUZZ=50` tries 50 times as many examples, and new ones on each run."""

import os

from hypothesis import HealthCheck, settings

DEPTH = int(os.environ.get("LORELOG_TEST_FUZZ") or 1)


def examples(count, **options):
    return settings(
        max_examples=count * DEPTH,
        derandomize=DEPTH == 1,
        database=None,
        deadline=None,
        print_blob=True,
        suppress_health_check=list(HealthCheck),
        **options,
    )
