from html import unescape

import pytest

from tests.oauth.flow import CALLBACK, answer, granted, refusal, registered
from tests.support.agents import Refused


async def test_the_answer_carries_the_state_and_the_issuer_and_keeps_the_query(rest):
    app = await registered(rest, redirect_uris=[f"{CALLBACK}?own=1"])
    common = {"own": "1", "state": "a b&c=ü", "iss": rest.url}

    allowed = answer(await app.submit({"redirect_uri": ""}))

    assert granted(await app.redeem(allowed.pop("code"), redirect_uri="")) and allowed == common
    assert answer(await app.submit(decision="deny", key="")) == {"error": "access_denied", **common}


async def test_a_grant_has_the_scopes_and_the_space_that_were_picked(app):
    stored = await app.user.but(space="work").store("The launch is on Friday.")
    tokens = await app.connect(write="", space=" work ")
    agent = app.agent(tokens)

    assert tokens["scope"] == "read" and await agent.listed() == [stored]
    with pytest.raises(Refused, match="`write` scope"):
        await agent.store("x")
    with pytest.raises(Refused, match="another space"):
        await agent.but(space="default").listed()
    with pytest.raises(Refused, match="another space"):
        await app.agent(await app.connect()).but(space="work").listed()
    assert await app.agent(await app.connect(reach="all")).but(space="work").listed() == [stored]


async def test_only_scopes_that_were_asked_for_are_offered_and_never_admin(app):
    assert 'name="write"' not in (await app.page(scope="read openid")).text
    assert (await app.connect({"scope": "read"}))["scope"] == "read"
    assert (await app.connect({"scope": "admin"}, admin="on"))["scope"] == "read write"


async def test_a_grant_is_never_wider_than_its_key(stack, app):
    stored = await app.user.but(space="work").store("The launch is on Friday.")
    narrow = app.but(user=await stack.with_key(app.user, ["read"], space="work"))

    assert "`write` scope" in refusal(await narrow.submit())
    assert "bound to another space" in refusal(await narrow.submit(write="", space="home"))
    for reach in ("one", "all"):
        agent = narrow.agent(await narrow.connect(write="", reach=reach))
        assert await agent.listed() == [stored]
        with pytest.raises(Refused, match="another space"):
            await agent.but(space="home").listed()


async def test_nothing_but_an_api_key_can_consent(app):
    tokens = await app.connect()
    for secret in (tokens["access_token"], tokens["refresh_token"], await app.code()):
        response = await app.submit(key=secret)
        assert response.status_code == 403 and refusal(response)


async def test_a_mistake_shows_the_form_again_with_the_choices_but_not_the_key(app):
    for form, cause in [
        ({"key": app.user.key[:-1]}, "not a whole Lorelog API key"),
        ({"read": ""}, "at least one"),
        ({"space": "a\0b"}, "printable"),
    ]:
        response = await app.submit(**{"write": "", "space": "work", **form})
        assert cause in refusal(response) and app.user.key[:-1] not in response.text
        assert 'name="write" >' in response.text and f'value="{form.get("space", "work")}"' in response.text


async def test_a_form_posted_from_elsewhere_is_refused(app):
    for origin in ("https://app.test", "null", "", app.issuer + "0"):
        assert "only on the page" in refusal(await app.submit(origin=origin))


async def test_an_unregistered_redirect_is_never_followed_or_linked(app):
    for response in (
        await app.page(redirect_uri="https://other.test/"),
        await app.submit({"redirect_uri": "x"}),
    ):
        assert "not one that the app registered" in refusal(response) and "href" not in response.text


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"code_challenge": ""}, "invalid_request"),
        ({"code_challenge": "short"}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": ""}, "invalid_request"),
        ({"resource": "https://other.test/mcp"}, "invalid_target"),
    ],
)
async def test_a_bad_request_is_explained_and_goes_back_only_on_a_click(app, changes, code):
    for response in (await app.page(**changes), await app.submit(changes)):
        assert refusal(response) and f'href="{CALLBACK}?error={code}&' in unescape(response.text)
        assert "&iss=http" in unescape(response.text)


async def test_malformed_parameters_are_refused_with_their_cause(stack):
    for query, cause in [
        ("a=1&a=2", "more than once"),
        ("a=%ff", "UTF-8"),
        ("a=" + "x" * 17_000, "longer than"),
    ]:
        assert cause in refusal(await stack.http.get(f"{stack.url}/oauth/authorize?{query}"))


async def test_the_page_says_who_asks_and_where_as_text_and_cannot_be_framed(stack, rest):
    app = await registered(rest, client_name="<b>{{ 7*7 }}\u202e\0\n" + "x" * 500)
    response = await app.page(resource=f'{rest.url}/mcp?space="><i>')

    assert f"<bdi>&lt;b&gt;{{{{ 7*7 }}}} {'x' * 47}</bdi>" in response.text and "<i>" not in response.text
    assert all(fact in response.text for fact in ("unverified", "<strong>app.test</strong>", CALLBACK))
    assert response.headers["x-frame-options"] == "DENY" and response.headers["cache-control"] == "no-store"
    assert "default-src 'none'" in (policy := response.headers["content-security-policy"])
    assert "frame-ancestors 'none'" in policy
    await app.connect()
    assert await stack.places_holding("{{ 7*7 }}") == {"api_keys", "oauth_codes"}
