import re

import pytest
from authlib.oauth2.rfc8414 import AuthorizationServerMetadata
from mcp.shared.auth import OAuthMetadata, ProtectedResourceMetadata

from lorelog.domain.errors import SetupError
from tests.oauth.flow import PING, PUBLIC, refusal

RESOURCE = "/.well-known/oauth-protected-resource"
SERVER = "/.well-known/oauth-authorization-server"


async def challenge(stack, url, **headers):
    response = await stack.http.post(url, json=PING, headers=headers)
    assert response.status_code == 401, response.text
    return dict(re.findall(r'(\w+)="([^"]*)"', response.headers["www-authenticate"]))


@pytest.mark.parametrize("path", ["/mcp", "/mcp/", "/mcp?tools=core", "/mcp/?tools=core&space=a%20b/c"])
async def test_each_spelling_of_the_endpoint_leads_to_a_token_for_it(stack, app, path):
    asked = await challenge(stack, stack.url + path)
    assert asked["scope"] == "read write" and "error" not in asked

    described = (await stack.http.get(asked["resource_metadata"])).json()

    assert (described["resource"], described["authorization_servers"]) == (stack.url + path, [stack.url])
    resource = {"resource": described["resource"]}
    tokens = (await app.redeem(await app.code(resource, reach="all"), **resource)).json()
    assert await app.agent(tokens).rpc("tools/list", path=path)


async def test_the_callers_text_cannot_break_out_of_the_challenge(stack):
    response = await stack.http.post(stack.url, extensions={"target": b'/mcp?x=",scope="admin\\'})
    assert response.headers["www-authenticate"].endswith('?x=%22%2Cscope=%22admin%5C", scope="read write"')


async def test_behind_a_proxy_everything_names_the_public_url(stack, app):
    async with stack.replica(public_url="https://Memory.test:443/") as (_, url):
        for host in ("memory.test", "localhost"):
            headers = {"Host": host, "X-Forwarded-Host": "other.test", "X-Forwarded-Proto": "http"}
            asked = await challenge(stack, f"{url}/mcp", **headers, Authorization="Bearer stale")
            assert (asked["resource_metadata"], asked["error"]) == (
                f"{PUBLIC}{RESOURCE}/mcp",
                "invalid_token",
            )
            for path in (RESOURCE, f"{RESOURCE}/mcp"):
                resource = (await stack.http.get(url + path, headers=headers)).json()
                assert (resource["resource"], resource["authorization_servers"]) == (
                    f"{PUBLIC}/mcp",
                    [PUBLIC],
                )
        for origin, status in [(PUBLIC, 401), ("https://claude.ai", 401), ("https://other.test", 403)]:
            assert (await stack.http.post(f"{url}/mcp", headers={"Origin": origin})).status_code == status
        server = (await stack.http.get(url + SERVER)).json()
        proxied = app.but(user=app.user.but(url=url), public_url=PUBLIC)
        tokens = await proxied.connect()
        assert await proxied.works(tokens)

    assert server["issuer"] == PUBLIC
    assert all(
        value.startswith(f"{PUBLIC}/oauth/") for name, value in server.items() if name.endswith("_endpoint")
    )
    AuthorizationServerMetadata(server).validate()
    ProtectedResourceMetadata.model_validate(resource)
    read = OAuthMetadata.model_validate(server)
    assert (
        read.code_challenge_methods_supported == ["S256"]
        and "none" in read.token_endpoint_auth_methods_supported
    )
    assert read.client_id_metadata_document_supported and read.authorization_response_iss_parameter_supported
    # The same database, but another audience.
    assert not await app.works(tokens)


async def test_without_a_public_url_oauth_is_offered_on_localhost_alone(stack):
    async with stack.replica(allowed_hosts="*") as (_, url):
        for headers in (
            {"Host": "memory.test"},
            {"Host": "localhost.test"},
            {"X-Forwarded-For": "192.0.2.1"},
        ):
            assert await challenge(stack, f"{url}/mcp", **headers) == {"realm": "lorelog"}
            for path in (RESOURCE, SERVER):
                response = await stack.http.get(url + path, headers=headers)
                assert response.status_code == 404 and "LORELOG_PUBLIC_URL" in response.json()["detail"]
            assert "LORELOG_PUBLIC_URL" in refusal(
                await stack.http.get(f"{url}/oauth/authorize", headers=headers)
            )


@pytest.mark.parametrize("public_url", ["memory.test", "http://memory.test", "https://memory.test/lorelog"])
async def test_a_public_url_that_oauth_cannot_use_stops_the_start(stack, public_url):
    with pytest.raises(SetupError, match="LORELOG_PUBLIC_URL"):
        async with stack.replica(public_url=public_url):
            pass


async def test_turned_off_it_takes_keys_and_no_tokens(stack, app):
    tokens = await app.connect()
    async with stack.replica(oauth=False, public_url=stack.url) as (_, url):
        off = app.but(user=app.user.but(url=url))
        assert await challenge(stack, f"{url}/mcp") == {"realm": "lorelog"}
        assert (await stack.http.get(url + SERVER)).status_code == (await off.page()).status_code == 404
        assert await off.user.mcp.rpc("ping") and not await off.works(tokens)


async def test_any_page_may_call_the_client_endpoints_and_only_allowed_ones_mcp(stack):
    async def preflight(path, origin):
        asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
        response = await stack.http.options(stack.url + path, headers={"Origin": origin, **asking})
        assert "access-control-allow-credentials" not in response.headers
        return response.is_success and response.headers.get("access-control-allow-headers") == "authorization"

    for path in (RESOURCE, SERVER, "/oauth/register", "/oauth/token", "/oauth/revoke"):
        assert await preflight(path, "https://app.test"), path
    assert not await preflight("/oauth/authorize", "https://app.test")
    assert not await preflight("/mcp", "https://app.test")
    assert await preflight("/mcp", "http://localhost:6274")
    for path in ("/mcp", "/oauth/token"):
        refused = await stack.http.post(stack.url + path, headers={"Origin": "http://localhost:6274"})
        assert refused.is_client_error and refused.headers["access-control-allow-origin"] == "*"
        assert "WWW-Authenticate" in refused.headers["access-control-expose-headers"]
