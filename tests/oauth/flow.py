"""An OAuth client, and its user's browser, spelled out in plain requests."""

import json
import re
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field, replace
from hashlib import sha256
from html import unescape
from urllib.parse import parse_qsl, urlsplit

from tests.support.agents import Agent, Refused

CALLBACK = "https://app.test/callback"
PUBLIC = "https://memory.test"
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


@dataclass(frozen=True)
class App:
    user: Agent
    client_id: str
    redirect_uri: str = CALLBACK
    public_url: str = ""
    verifier: str = field(default_factory=lambda: secrets.token_urlsafe(48))

    @property
    def issuer(self):
        return self.public_url or self.user.url

    def but(self, **changes):
        return replace(self, **changes)

    def request(self, **changes):
        challenge = urlsafe_b64encode(sha256(self.verifier.encode()).digest()).decode().rstrip("=")
        return {
            "response_type": "code",
            "client_id": self.client_id,
            "redirect_uri": self.redirect_uri,
            "code_challenge": challenge,
            "code_challenge_method": "S256",
            "resource": f"{self.issuer}/mcp",
            "state": "a b&c=ü",
            **changes,
        }

    async def page(self, **changes):
        return await self.user.http.get(f"{self.user.url}/oauth/authorize", params=self.request(**changes))

    async def submit(self, request=None, origin=None, **form):
        return await self.user.http.post(
            f"{self.user.url}/oauth/authorize",
            params=self.request(**request or {}),
            data={"key": self.user.key, "read": "on", "write": "on", "decision": "allow", **form},
            headers={"Origin": self.issuer if origin is None else origin},
        )

    async def code(self, request=None, **form):
        return answer(await self.submit(request, **form))["code"]

    async def post(self, endpoint, auth=None, **form):
        data = {"client_id": self.client_id, **form}
        return await self.user.http.post(f"{self.user.url}/oauth/{endpoint}", data=data, auth=auth)

    async def redeem(self, code, **changes):
        form = {"code": code, "code_verifier": self.verifier, "redirect_uri": self.redirect_uri, **changes}
        return await self.post("token", grant_type="authorization_code", **form)

    async def refresh(self, tokens, **form):
        return await self.post(
            "token", grant_type="refresh_token", refresh_token=tokens["refresh_token"], **form
        )

    async def connect(self, request=None, **form):
        return granted(await self.redeem(await self.code(request, **form)))

    def agent(self, tokens):
        return self.user.but(key=tokens["access_token"]).mcp

    async def works(self, tokens):
        try:
            return "result" in await self.agent(tokens).rpc("ping")
        except Refused as refusal:
            assert refusal.status == 401, refusal
            return False


async def registration(user, **metadata):
    document = {"redirect_uris": [CALLBACK], "token_endpoint_auth_method": "none", **metadata}
    return await user.http.post(f"{user.url}/oauth/register", content=json.dumps(document))


async def registered(user, **metadata):
    response = await registration(user, **metadata)
    assert response.status_code == 201, response.text
    return App(user, response.json()["client_id"], response.json()["redirect_uris"][0])


def answer(response):
    assert response.status_code == 303, refusal(response)
    return dict(parse_qsl(urlsplit(response.headers["location"]).query))


def refusal(response):
    """What the page says is wrong."""
    assert response.is_client_error and "location" not in response.headers, response.text
    alert = response.text.partition('role="alert">')[2].partition("</p>")[0]
    return unescape(re.sub("</?code>", "`", alert))


def granted(response):
    assert response.status_code == 200, response.text
    assert response.headers["cache-control"] == "no-store"
    return response.json()


def error(response):
    assert response.status_code == (401 if response.json().get("error") == "invalid_client" else 400), (
        response.text
    )
    return response.json()["error"]
