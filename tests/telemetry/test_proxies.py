import pytest
from litestar import Litestar, Request, get

from lorelog_api.incoming import address_of


@pytest.mark.parametrize(
    ("trusted", "seen"),
    [
        ("", ("127.0.0.1", "http")),
        ("10.0.0.0/8", ("127.0.0.1", "http")),
        ("127.0.0.1", ("10.1.2.3", "https")),
        ("127.0.0.0/8, 10.0.0.0/8", ("203.0.113.9", "https")),
    ],
)
async def test_only_a_trusted_proxy_can_say_who_is_calling(stack, monkeypatch, trusted, seen):
    callers = []

    @get("/who")
    async def who(request: Request) -> None:
        callers.append((address_of(request), request.scope["scheme"]))

    monkeypatch.setattr("lorelog_api.server.create_app", lambda *_: Litestar([who], logging_config=None))
    headers = {"X-Forwarded-For": "198.51.100.1, 203.0.113.9, 10.1.2.3", "X-Forwarded-Proto": "https"}
    async with stack.replica("write", trusted_proxies=trusted) as (_, url):
        await stack.http.get(f"{url}/who", headers=headers)
    assert callers == [seen]
