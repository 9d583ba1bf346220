import asyncio
import json
from contextlib import asynccontextmanager
from functools import partial
from urllib.parse import urlencode

import httpx2
import pytest
from mcp import Client
from mcp.client.oauth import BrowserAuth
from mcp.client.streamable_http import streamable_http_client
from playwright.async_api import expect

from tests.oauth.flow import registered
from tests.service.test_outbound import localhost_tls, server

expect.set_options(timeout=60_000)


def consent_url(app):
    return f"{app.user.url}/oauth/authorize?{urlencode(app.request())}"


@asynccontextmanager
async def site(html=""):
    """Another origin on this machine. Yields its URL."""
    async with server(f"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{html}".encode()) as (port, _):
        yield f"http://127.0.0.1:{port}"


@pytest.mark.parametrize("path", ["/mcp", "/mcp/", "/mcp?tools=core"])
async def test_the_official_client_goes_from_a_bare_url_to_a_recall_then_refreshes(rest, page, clock, path):
    stored = await rest.but(space="work").store("Chose Postgres over Mongo for ACID compliance")
    opened, sent = asyncio.Queue(), []

    async def note(request):
        sent.append(request.content)

    async def consent():
        await page.goto(await opened.get())
        await expect(page.get_by_role("heading")).to_have_text("Let Notebook use your memory?")
        await page.get_by_label("Your API key").fill(rest.key)
        await page.get_by_label("Write").uncheck()
        await page.get_by_label("Space name").fill("work")
        await page.get_by_role("button", name="Allow").click()

    async def recall(client):
        reply = await client.call_tool("recall", {"query": "what database did we choose?"})
        return [hit["id"] for hit in reply.structured_content["results"]]

    auth = BrowserAuth(
        "Notebook",
        open_url=opened.put,
        http_client_factory=lambda: httpx2.AsyncClient(
            trust_env=False, timeout=60, event_hooks={"request": [note]}
        ),
    )
    async with (
        asyncio.TaskGroup() as tasks,
        httpx2.AsyncClient(auth=auth, trust_env=False, timeout=60) as http,
    ):
        tasks.create_task(consent())
        async with Client(streamable_http_client(rest.url + path, http_client=http)) as client:
            assert await recall(client) == [stored]
            assert "remember" not in [tool.name for tool in (await client.list_tools()).tools]
            assert not any(b"grant_type=refresh_token" in body for body in sent)

            clock.advance(hours=2)

            assert await recall(client) == [stored]
    assert sum(b"grant_type=refresh_token" in body for body in sent) == 1 and opened.empty()


async def test_the_official_client_is_known_by_its_metadata_document(
    stack, rest, page, tmp_path, monkeypatch
):
    reply, opened = bytearray(b"HTTP/1.0 200 OK\r\n\r\n"), asyncio.Queue()
    http_client = partial(httpx2.AsyncClient, trust_env=False, timeout=60)

    async def consent():
        await page.goto(await opened.get())
        await expect(page.get_by_text(f"An app published at localhost:{port}")).to_be_visible()
        await page.get_by_label("Your API key").fill(rest.key)
        await page.get_by_role("button", name="Allow").click()

    async with (
        server(reply, localhost_tls(tmp_path, monkeypatch)) as (port, _),
        stack.replica(allow_private_urls=True) as (_, url),
        asyncio.TaskGroup() as tasks,
    ):
        client_id = f"https://localhost:{port}/client.json"
        callback = "http://127.0.0.1/cimd/callback"
        reply += json.dumps(
            {"client_id": client_id, "client_name": "Notebook", "redirect_uris": [callback]}
        ).encode()
        auth = BrowserAuth(
            "Notebook",
            client_metadata_url=client_id,
            open_url=opened.put,
            http_client_factory=http_client,
        )
        tasks.create_task(consent())
        async with (
            http_client(auth=auth) as http,
            Client(streamable_http_client(f"{url}/mcp", http_client=http)) as client,
        ):
            assert not (await client.call_tool("getting_started")).is_error


async def test_a_wrong_key_can_be_corrected_and_deny_needs_none(rest, page):
    async with site() as home:
        app = await registered(rest, redirect_uris=[f"{home}/callback"])
        await page.goto(consent_url(app))
        for key in ("lore_wrong", rest.key):
            await page.get_by_label("Your API key").fill(key)
            await page.keyboard.press("Enter")
            if key != rest.key:
                await expect(page.get_by_role("alert")).to_contain_text("not a whole Lorelog API key")
        await page.wait_for_url(f"{home}/callback?code=*")

        await page.goto(consent_url(app))
        await page.get_by_role("button", name="Deny").click()
        await page.wait_for_url(f"{home}/callback?error=access_denied*")


async def test_another_site_can_neither_frame_the_page_nor_post_its_form(rest, page):
    url = consent_url(await registered(rest, redirect_uris=[f"{rest.url}/healthz"]))
    fields = "".join(
        f'<input name="{name}" value="{value}">'
        for name, value in {"key": rest.key, "read": "on", "decision": "allow"}.items()
    )
    async with site(
        f'<iframe src="{url}"></iframe><form method="post" action="{url}">{fields}<button>Go'
    ) as other:
        await page.goto(other)
        assert page.frames[1].url.startswith("chrome-error:")
        await page.get_by_role("button", name="Go").click()
        await expect(page.get_by_role("alert")).to_contain_text("only on the page")


async def test_a_client_in_a_page_can_read_the_challenge_register_and_call(rest, page):
    script = """async ([url, key]) => {
        const post = (to, body, more) => fetch(to, {
            method: "POST", body: JSON.stringify(body), headers: {"Content-Type": "application/json", ...more},
        });
        const ping = {jsonrpc: "2.0", id: 1, method: "ping"};
        const challenge = (await post(url, ping)).headers.get("WWW-Authenticate");
        const resource = await (await fetch(challenge.match(/resource_metadata="(.*?)"/)[1])).json();
        const issuer = resource.authorization_servers[0];
        const server = await (await fetch(issuer + "/.well-known/oauth-authorization-server")).json();
        const client = await post(server.registration_endpoint, {redirect_uris: [location.href]});
        return [client.status, (await post(url, ping, {Authorization: "Bearer " + key})).status];
    }"""
    async with site() as other:
        await page.goto(other)
        assert await page.evaluate(script, [f"{rest.url}/mcp", rest.key]) == [201, 200]


async def test_the_page_is_styled_in_light_and_dark_and_fits_a_phone_whatever_the_name(rest, page):
    name = "<img src=x onerror=alert(1)>" + "W" * 32
    app = await registered(rest, client_name=name, redirect_uris=["https://app.test/" + "x" * 300])
    await page.set_viewport_size({"width": 320, "height": 640})
    await page.goto(consent_url(app))
    backgrounds = set()
    for scheme in ("light", "dark"):
        await page.emulate_media(color_scheme=scheme)
        backgrounds.add(await page.evaluate("getComputedStyle(document.body).backgroundColor"))

    assert len(backgrounds) == 2
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
    await expect(page.locator("bdi")).to_have_text(name)
