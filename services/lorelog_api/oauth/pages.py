"""The two pages that people see. They run no script and load nothing."""

from base64 import b64encode
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from litestar import MediaType, Response

from lorelog.domain.errors import Refusal, Throttled, Unauthenticated
from lorelog_api.markup import ticked
from lorelog_api.oauth.authorization import Authorization
from lorelog_api.problems import status_of

_FOLDER = Path(__file__).parent / "templates"
_STYLE = (_FOLDER / "style.css").read_text(encoding="utf-8")
_TEMPLATES = Environment(loader=FileSystemLoader(_FOLDER), autoescape=True, undefined=StrictUndefined)
_TEMPLATES.filters["ticked"] = ticked

HEADERS = {
    # No form-action: browsers apply it to the redirect to the client, and to wherever the client redirects next.
    "Content-Security-Policy": "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; "
    f"style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'",
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    # Under no-referrer the form would be posted with `Origin: null`.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def consent_page(asked: Authorization, form: dict[str, str], refusal: Refusal | None = None) -> Response[str]:
    return _page("consent.html", refusal, asked=asked, form=form)


def refusal_page(refusal: Refusal, asked: Authorization | None = None, back: str = "") -> Response[str]:
    return _page("refusal.html", refusal, asked=asked, back=back)


def _page(template: str, refusal: Refusal | None, **values: object) -> Response[str]:
    status = status_of(refusal) if refusal else HTTPStatus.OK
    return Response(
        _TEMPLATES.get_template(template).render(style=_STYLE, refusal=refusal, **values),
        # A 401 would have to name an HTTP authentication scheme, and a form is not one.
        status_code=HTTPStatus.FORBIDDEN if isinstance(refusal, Unauthenticated) else status,
        media_type=MediaType.HTML,
        headers=HEADERS
        | ({"Retry-After": str(refusal.retry_seconds)} if isinstance(refusal, Throttled) else {}),
    )
