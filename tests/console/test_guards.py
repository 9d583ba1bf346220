"""Who gets in, and what they can then do."""

import re

import pytest

from lorelog_api.console.cookies import TOKEN
from lorelog_api.console.pages import PAGES

POSTS = [page for page in PAGES if page.method == "POST"]
# The stream has no end to wait for.
GETS = [page for page in PAGES if page.method == "GET" and "stream" not in page.path]


def path_of(page, public_id="mem_x"):
    return re.sub(r"\{.*\}", public_id, page.path)


async def test_every_page_sends_a_stranger_to_sign_in_even_with_a_bearer_key(stranger, rest):
    for page in PAGES:
        reply = await stranger.request(
            page.method, f"/console{path_of(page)}", headers={"Authorization": f"Bearer {rest.key}"}
        )
        if page.method == "POST":
            assert reply.status_code == 401 and 'action="/console/sign-in"' in reply.text
        else:
            assert (reply.status_code, reply.headers["location"].partition("?")[0]) == (
                303,
                "/console/sign-in",
            )


async def test_the_cookie_is_not_the_key_and_works_nowhere_else(stranger, rest):
    reply = await stranger.post("/console/sign-in", data={"key": f" {rest.key}\n"})

    header, token = reply.headers["set-cookie"], stranger.cookies[TOKEN]
    assert rest.key not in header
    assert {"httponly", "samesite=lax", "path=/console"} <= set(header.lower().split("; "))
    assert (await stranger.get("/console")).status_code == 200
    for path in ("/v1/stats", "/mcp"):
        assert (await rest.but(key=token).request("GET", path)).status_code == 401
    assert (await stranger.post("/console/sign-in", data={"key": token})).status_code == 401


async def test_the_cookie_is_secure_behind_https(stack, stranger, rest):
    async with stack.replica(public_url="https://lorelog.example") as (_, url):
        reply = await stranger.post(f"{url}/console/sign-in", data={"key": rest.key})
    assert "secure" in reply.headers["set-cookie"].lower().split("; ")


@pytest.mark.parametrize("ending", ["signing out", "revocation", "twelve hours"])
async def test_a_copy_of_the_cookie_stops_working(console_of, stranger, rest, clock, ending):
    made = await rest.create_key(name="Laptop", scopes=["read"])
    console = await console_of(rest.but(key=made["key"]))
    copy = {"Cookie": f"{TOKEN}={console.http.cookies[TOKEN]}"}
    assert (await stranger.get("/console", headers=copy)).status_code == 200

    if ending == "signing out":
        await console.post("/sign-out")
    elif ending == "revocation":
        await rest.revoke_key(key_id=made["id"])
    else:
        clock.advance(hours=12)

    assert (await stranger.get("/console", headers=copy)).status_code == 303


async def test_signing_in_goes_on_only_to_the_console(stranger, rest):
    for wanted, reached in [
        ("/console/notes?space=a.b", "/console/notes?space=a.b"),
        *((url, "/console") for url in ("//example.org", "https://example.org/console/", "/console/../mcp")),
    ]:
        reply = await stranger.post("/console/sign-in", data={"key": rest.key, "next": wanted})
        assert reply.headers["location"] == reached


async def test_every_post_needs_this_sign_in_s_token_and_this_origin(console_of, console, rest):
    memory_id, other = await rest.store("Still here."), await console_of(rest)

    for path in [*(path_of(page, memory_id) for page in POSTS), "/sign-out"]:
        for token in ("", other.csrf, "é"):
            assert (await console.post(path, csrf=token)).status_code == 403, path
    for path in (f"/memories/{memory_id}/forget", "/sign-in"):
        for headers in (
            {"Sec-Fetch-Site": "same-site"},
            {"Origin": "https://example.org"},
            {"Origin": "null"},
        ):
            form = {"csrf": console.csrf, "key": rest.key}
            assert (await console.http.post(f"/console{path}", data=form, headers=headers)).status_code == 403

    assert await rest.listed() == [memory_id]


async def test_every_reply_has_the_policy_and_no_page_has_inline_code(console, rest):
    memory_id = await rest.store("Something to show.", tags=["shown"])

    for path in [*(path_of(page, memory_id) for page in GETS), "/sign-in"]:
        reply = await console.get(path)
        policy = reply.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
        assert reply.headers["cache-control"] == "no-store"
        assert not re.search(r"<script(?![^>]* src=\"/console/)|<style| style=| on[a-z]+=", reply.text), path


@pytest.mark.parametrize("scopes", [["read"], ["read", "write"]])
async def test_a_key_is_offered_only_what_it_may_do_and_refused_the_rest(stack, console_of, rest, scopes):
    memory_id = await rest.store("Deploys go out on Tuesdays.")
    await rest.store("Deploys go out every Tuesday.")
    await rest.start_session(description="Work")
    await rest.save_note(name="plan", content="A plan")
    await rest.record_insight(pattern="P", cause="C", solution="S")
    for success in (False, True):
        await rest.report_command(command=f"make all {success}", success=success)
    console = await console_of(await stack.with_key(rest, scopes))
    beyond = [page for page in PAGES if page.scope not in scopes]

    offered = set()
    for page in GETS:
        if page not in beyond:
            text = (await console.get(path_of(page, memory_id), name="plan")).text
            offered |= set(re.findall(r'(?:href|action)="/console([^"?#]*)', text))
            assert "Mark as human-reviewed" not in text

    assert f"/memories/{memory_id}" in offered
    for page in beyond:
        assert not any(re.fullmatch(path_of(page, "[^/]+"), path) for path in offered), page.path
        send = console.post if page.method == "POST" else console.get
        assert (await send(path_of(page, memory_id))).status_code == 403, page.path
    review = await console.post(f"/memories/{memory_id}/change", change="review", version=1)
    assert review.status_code == 403


async def test_no_page_shows_a_bound_key_or_another_tenant_what_is_not_theirs(stack, console_of, rest):
    hidden = rest.but(space="quokka's space")
    memory_id = await hidden.store("The quokka is ours.", tags=["quokka"])
    await rest.create_key(name="The quokka key", scopes=["read"])
    bound = await console_of(await stack.with_key(rest, ["read", "write", "admin"], space="elsewhere"))
    outsider = await console_of(await stack.new_agent())

    for page in GETS:
        path = path_of(page, memory_id)
        assert "quokka" not in (await bound.get(path)).text, path
        assert (await bound.get(path, space=hidden.space)).status_code == 403, path
        assert "quokka is ours" not in (await outsider.get(path, space=hidden.space)).text, path


async def test_files_are_served_without_a_sign_in_and_only_those_listed(stranger):
    [sheet] = re.findall(r'href="([^"]*theme.css)"', (await stranger.get("/console/sign-in")).text)

    assert "immutable" in (await stranger.get(sheet)).headers["cache-control"]
    assert (await stranger.get(sheet.replace("theme.css", "%2e%2e/assets.py"))).status_code == 404


async def test_a_form_too_long_to_keep_is_not_lost_without_a_word(stranger):
    reply = await stranger.post("/console/new", data={"content": "a" * 70_000})
    assert reply.status_code == 401 and "go back, and copy its text" in reply.text
