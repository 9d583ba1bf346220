"""What the console's pages and OAuth's have in common."""

from markupsafe import Markup


def ticked(message: object) -> Markup:
    """A message of ours, with what it puts in backticks set as code."""
    parts = str(message).split("`")
    if len(parts) % 2 == 0:
        return Markup.escape(message)
    return Markup().join(
        Markup("<code>{}</code>").format(part) if n % 2 else part for n, part in enumerate(parts)
    )
