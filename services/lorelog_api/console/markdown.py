"""Markdown that can't run anything or load anything."""

from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

# Parsing is slow, so a longer text is shown as it was written.
LONGEST = 50_000
SCHEMES = ("http://", "https://", "mailto:")


class _Inert(RendererHTML):
    def image(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        """Named rather than loaded: fetching it would tell its host who is reading."""
        named = f"Image: {tokens[idx].content} ({tokens[idx].attrs['src']})"
        return f'<span class="unloaded">{escape(named)}</span>'

    def link_open(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        return f'<a href="{escape(str(tokens[idx].attrs["href"]))}" rel="noreferrer nofollow">'

    def th_open(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        """Alignment as a class, since the Content-Security-Policy refuses inline styles."""
        side = str(tokens[idx].attrs.get("style", "")).removeprefix("text-align:")
        return f'<{tokens[idx].tag} class="to-{side or "left"}">'

    td_open = th_open

    def fence(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        return f"<pre><code>{escape(tokens[idx].content)}</code></pre>\n"


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.strip().lower().startswith(SCHEMES)


_PARSER = _Parser("js-default", {"html": False, "maxNesting": 20}, renderer_cls=_Inert)


def markdown(text: str) -> Markup:
    if len(text) > LONGEST:
        return Markup('<pre class="whole">\n{}</pre>').format(text)
    return Markup(_PARSER.render(text))
