import jsonschema

from tests.service.test_isolation import attempt, furnish
from tests.support.agents import ROUTES


async def test_every_reply_matches_the_served_description(stack, rest):
    document = (await stack.http.get(f"{rest.url}/openapi.json")).json()
    attempts = await furnish(rest)

    await rest.but(space=attempts["erase_space"]["name"]).store("Soon gone")
    del attempts["stream_events"]
    ordered = sorted(
        attempts, key=lambda name: (name in ("forget", "end_session")) + 2 * (name == "forget_many")
    )

    async with stack.replica(allow_private_urls=True) as (_, url):
        agent = rest.but(url=url)
        # No such event follows, so nothing is sent.
        attempts["create_webhook"]["types"] = ["arc.erased"]
        for name in ("ping_webhook", "delete_webhook"):
            attempts[name]["webhook_id"] = (
                await agent.create_webhook(url=f"{url}/hook", types=["arc.erased"])
            )["id"]
        replies = {name: await attempt(agent, name, attempts[name]) for name in ordered}
        for name in ("create_webhook", "ping_webhook"):
            await agent.delete_webhook(webhook_id=replies[name]["id"])

    for name, reply in replies.items():
        described = document["paths"][ROUTES[name].path][ROUTES[name].method.lower()]
        schema = described["responses"]["200"]["content"]["application/json"]["schema"]
        jsonschema.validate(reply, schema | {"components": document["components"]})


async def test_a_write_answers_201_only_when_it_creates(rest):
    statuses = [(await rest.request("POST", "/v1/memories", {"content": "x"})).status_code for _ in range(2)]
    assert statuses == [201, 200]
