"""Scripts, styles and fonts. They need no sign-in, and their address changes when any of them does."""

import hashlib
from functools import cache
from pathlib import Path

from litestar import Response, get
from litestar.handlers import HTTPRouteHandler

from lorelog.domain.errors import NotFound
from lorelog_api.incoming import Incoming

STATIC = Path(__file__).parent / "static"
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


def asset_url(name: str) -> str:
    return f"/console/static/{_version()}/{name}"


def asset_handler() -> HTTPRouteHandler:
    @get("/console/static/{version:str}/{name:path}")
    async def console_asset(request: Incoming) -> Response[bytes]:
        name = request.path_params["name"].lstrip("/")
        if name not in _files():
            raise NotFound("The console has no such file.")
        # During a rollout another replica may have named the version. Its file must not be kept for good.
        current = request.path_params["version"] == _version()
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable" if current else "no-store",
            "X-Content-Type-Options": "nosniff",
        }
        return Response(_files()[name], media_type=MEDIA_TYPES[Path(name).suffix], headers=headers)

    return console_asset


@cache
def _files() -> dict[str, bytes]:
    files = sorted(file for file in STATIC.rglob("*") if file.suffix in MEDIA_TYPES)
    return {file.relative_to(STATIC).as_posix(): file.read_bytes() for file in files}


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:12]
