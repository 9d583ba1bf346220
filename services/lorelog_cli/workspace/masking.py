"""Masks secrets in text before it leaves the machine. Every pattern runs in linear time."""

import os
import re

MASK = "***"
# Shorter values are too likely to be ordinary words, to be masked wherever they occur.
_SHORTEST_ECHO = 6
_MOST_ECHOES = 200

_NAME = (
    r"(?:secret|token|passw(?:or)?d|passphrase|credentials?|sshpass"
    r"|(?:api|access|private|[_-])key|[_-](?:pwd|pass|auth|pat|dsn))(?:[_-][\w-]{0,30}+)?"
)
# A reference such as $TOKEN is no secret, and is worth keeping.
_VALUE = r"""(?!"?\$[{(A-Z_])(?P<secret>"(?:\\.|[^"\\\n])++"|'[^'\n]++'|\\?["']?[^\s"'&;|]++)"""
_LATER = r"\b[^\n;|&]{0,200}?\s"
TOKEN = re.compile(
    r"(?<![\w-])(?P<secret>(?:lore_(?=[\da-f]{16})|gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_"
    r"|xox[a-z]-|pypi-|AIza)[\w-]{16,}+|(?:hf|npm)_[A-Za-z\d]{30,}+|A[KS]IA[A-Z\d]{16}"
    r"|eyJ[\w-]{8,}+\.[\w-]++\.[\w-]*+)"
)
_PATTERNS = (
    r"(?s)(?P<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY.*?(?:-----END [A-Z ]{0,40}-----|\Z))",
    r"://[^\s/:@]{0,200}+:(?P<secret>[^\s/]{1,500})@",
    r"://(?P<secret>[\w-]{20,200}+)@",
    r"""(?i:authorization|cookie)["']?: ?["']?(?i:(?:bearer|basic|token) )?+(?!\$)(?P<secret>[^\n"']++)""",
    r"(?i:\bbearer) (?P<secret>[\w.~+/=-]{8,}+)",
    rf"""(?i:{_NAME})\\?["']? ?(?:=(?!=)|:(?!:)) ?{_VALUE}""",
    rf"(?i:[?&](?:key|sig|signature|x-amz-signature))={_VALUE}",
    rf"(?i:(?:\s--?(?:[a-z]{{1,20}}-){{0,3}}(?:password|passphrase|pass|token|secret|(?:api|access|secret)-?key)"
    rf"|_secret_access_key|_authtoken)) +(?!-){_VALUE}",
    rf"""\bcurl{_LATER}(?:-u ?|--user[ =])["']?[^\s:]{{0,200}}+:{_VALUE}""",
    rf"\b(?:mysql\w{{0,10}}|mariadb){_LATER}-p{_VALUE}",
    rf"\b(?:sshpass|login){_LATER}-p ?{_VALUE}",
    rf"\bredis-cli{_LATER}-a {_VALUE}",
    TOKEN.pattern,
)


def masked(*texts: str) -> list[str]:
    """A secret found in one text is masked in all of them, since an error often repeats its command."""
    found = {value for name, value in os.environ.items() if re.search(f"(?i:{_NAME})$", name)}
    # Such variables also hold switches and the paths of files.
    found = {value for value in found if len(value) >= 8 and not value.startswith("/")}
    echoes = sorted(found)

    def mask(match: re.Match[str]) -> str:
        if len(secret := match["secret"].strip("\\\"'")) >= _SHORTEST_ECHO:
            echoes.append(secret)
        start, end = (place - match.start() for place in match.span("secret"))
        return match[0][:start] + MASK + match[0][end:]

    results = list(texts)
    for pattern in _PATTERNS:
        results = [re.sub(pattern, mask, text) for text in results]
    for secret in sorted(list(dict.fromkeys(echoes))[:_MOST_ECHOES], key=len, reverse=True):
        results = [text.replace(secret, MASK) for text in results]
    return results
