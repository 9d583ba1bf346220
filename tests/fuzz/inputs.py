"""Strategies. Random characters seldom get past a parser's first test, so each is fed its own vocabulary too."""

from hypothesis import strategies as st

# Characters that case folding, normalising, `int` or `split` treat in surprising ways.
ODD = [*"İıßſKǅﬁ²٣９½\u0301\u200d\u202e\ufeff\xa0\x1c\x85\u2028\U0010ffff😀中ーกﷺ", " ", "\n", "\t", "\r"]
SEARCH = [
    *"\"“”-'./\\_@#`:",
    "::",
    "and",
    "C++",
    "don't",
    "getX",
    "A",
    "a",
    "1",
    "x.py",
    "http://",
    "AB-1",
    "()",
    ". ",
]
DATES = [
    *"0123456789-/.:,+TZ年月日",
    *[
        "2026",
        "0001",
        "9999",
        "0000",
        "31",
        "29",
        "02",
        "12",
        "999",
        "1e400",
        "nan",
        "inf",
        "23:59:60",
        "+24:00",
    ],
    *["feb", "May ", "sept", "mon", "monday", "th", "pm", "utc", " at ", " of ", "in ", "on ", "winter"],
    *["last ", "next ", "past ", "an ", " days", " year", " weekend", " ago", "yesterday", "2026-05-01"],
]
GLOBS = [*"*?[]!^-{},/\\.~&|az", "**", "**/", "..", "[z-a]", "[[]", "git "]
SHELL = [
    *"'\"\\;&|()`<>#=$!{-a",
    *[
        "<<",
        "<<E\n",
        "\nE\n",
        "2>&1",
        "A=b ",
        "sudo ",
        "env ",
        "timeout ",
        "git ",
        "-C ",
        "-c ",
        "-m ",
        "sh -c ",
    ],
    *["python ", "uv run ", "xargs ", "command ", "if ", "/"],
]
SECRETS = [
    *"'\"\\=:@/$-_.&?aA0",
    *[
        "-----BEGIN PRIVATE KEY-----",
        "-----END PRIVATE KEY-----",
        "A" * 40,
        "0" * 48,
        "\\n",
        "a: b",
        "eyJ" + "a" * 8,
    ],
    *[
        "lore_",
        "ghp_",
        "sk-",
        "xoxb-1",
        "AKIA",
        "hf_",
        "://",
        "token",
        "password",
        "_key",
        "Bearer ",
        "curl ",
    ],
    *["authorization:", " -u ", "mysql ", " -p", " --", "login "],
]
JSON = [
    *'{}[]",:\\-0',
    '"content"',
    '"memories"',
    '"a"',
    "null",
    "1e999",
    "\\ud800",
    "//",
    "```",
    '{"content":"a"}',
]
CSV = [
    *"\",;|'=a",
    "content",
    "tags",
    "weight",
    "date",
    "sep=;",
    "```",
    "\r\n",
    "03/04/2026",
    "content,tags\n",
]
MARKDOWN = [
    *'#*->|[]()<`=:\\"a',
    "- ",
    "# ",
    "1. ",
    "> ",
    "    ",
    "```",
    "---\n",
    "<!--",
    "-->",
    "[a]: ",
    "|-|\n",
    "a: b\n",
]
LISTS = [
    *"[]{}(),'\":-",
    "['a'",
    "'a'",
    "b'a'",
    "1j",
    "1e999",
    "0x" + "f" * 4000,
    "None",
    "...",
    "{[]}",
    "\\ud800",
]


def pieces(vocabulary, most=30):
    piece = st.sampled_from(vocabulary)
    odd = st.sampled_from(ODD) | st.characters(codec="utf-8", min_codepoint=1)
    return st.lists(st.one_of(piece, piece.map(str), odd), max_size=most).map("".join)


EDGE_NUMBERS = [0, -1, 2**31, 2**63, -(2**63) - 1, 10**30]
EDGE_TIMES = ["0001-01-01T00:00:00Z", "1969-12-31", "9999-12-31", "9999-12-31T23:59:59.999999Z"]
SCALARS = st.one_of(
    st.sampled_from([None, True, "", "null", "a", "\0", "\ud800", 0.5, *EDGE_NUMBERS, *EDGE_TIMES]),
    st.integers(),
    st.floats(),
    pieces(DATES, 8),
    pieces(LISTS, 6).map(lambda text: f"['a', {text}]"),
    pieces(JSON, 6),
)


def values(names):
    """Any JSON, whose objects have these names."""
    return st.recursive(
        SCALARS,
        lambda inner: (
            st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(names), inner, max_size=3)
        ),
        max_leaves=5,
    )
