"""Printing text that someone else wrote. It must never reach the terminal as a command."""

import json
import re

import click

# Control characters other than tab and newline, and the marks that reorder or break lines.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

json_option = click.option("--json", "as_json", is_flag=True, help="Print the reply as JSON.")


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def one_line(text: str) -> str:
    return safe(re.sub(r"[\t\n]+", " ", text))


def print_json(reply: object, indent: int | None = 2) -> None:
    import msgspec

    text = json.dumps(msgspec.to_builtins(reply), ensure_ascii=False, indent=indent)
    # `safe` writes JSON's own escapes, so the value is unchanged.
    click.echo(safe(text).encode())
