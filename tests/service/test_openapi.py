import jsonschema

from tests.service.test_isolation import attempt, furnish
from tests.support.agents import ROUTES


async def test_every_reply_matches_the_served_description(stack, rest):
    document = (await stack.http.get(f"{rest.url}/openapi.json")).json()
    attempts = await furnish(rest)

    for name in sorted(attempts, key=lambda name: name in ("forget", "end_session")):
        described = document["paths"][ROUTES[name].path][ROUTES[name].method.lower()]
        schema = described["responses"]["200"]["content"]["application/json"]["schema"]
        jsonschema.validate(
            await attempt(rest, name, attempts[name]), schema | {"components": document["components"]}
        )


async def test_a_write_answers_201_only_when_it_creates(rest):
    statuses = [(await rest.request("POST", "/v1/memories", {"content": "x"})).status_code for _ in range(2)]
    assert statuses == [201, 200]
