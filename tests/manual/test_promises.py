import re
from pathlib import Path

TESTS = Path(__file__).parents[1]
PAGE = (TESTS.parent / "docs/internals/promises.md").read_text("utf-8")


def test_every_test_that_a_promise_names_exists():
    named = re.findall(r"`([^`]+)::([^`]+)`", PAGE)
    missing = [
        (file, test)
        for file, test in named
        if not re.search(rf"^(async )?def {test}\(", (TESTS / file).read_text("utf-8"), re.MULTILINE)
    ]
    assert named and missing == []


def test_every_promise_names_a_test():
    rows = re.findall(r"^\| .*$(?!\n\|-)", PAGE, re.MULTILINE)
    assert rows and [row for row in rows if "::test_" not in row] == []
