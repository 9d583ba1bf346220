"""Every call that is served, through mem0's own client. It runs in an environment of its own."""

import asyncio
import os

from mem0 import AsyncMemoryClient, MemoryClient
from mem0.client.types import AddMemoryOptions, DeleteAllMemoryOptions
from mem0.exceptions import MemoryNotFoundError, ValidationError

server = {"api_key": os.environ["LORELOG_API_KEY"], "host": f"{os.environ['LORELOG_URL']}/mem0"}
client = MemoryClient(**server)


def texts(**filters):
    return [each["memory"] for each in client.get_all(filters=filters)["results"]]


def refusal(kind, call, *arguments, **fields):
    try:
        call(*arguments, **fields)
    except kind as error:
        return error.message
    raise AssertionError(f"{call.__name__} was not refused")


turns = [{"role": "user", "content": "I live in Leeds"}, {"role": "assistant", "content": "A fine city."}]
added = client.add(turns, user_id="ann", metadata={"source": "form"})
home, reply = (each["id"] for each in added["results"])
event = client.client.get(f"/v1/event/{added['event_id']}/").json()
assert (event["status"], event["results"]) == ("SUCCEEDED", added["results"])
client.add("I play the oboe", AddMemoryOptions(filters={"user_id": "ann", "run_id": "r1"}, infer=False))
client.add("I keep bees", user_id="ann", agent_id="helper", timestamp=1700000000)
client.add("I live in Oslo", user_id="bo/b")

[found] = client.search("Where do I live?", filters={"user_id": "ann"}, top_k=1, rerank=True)["results"]
assert (found["id"], found["user_id"], found["metadata"]) == (home, "ann", {"source": "form"})
assert texts(AND=[{"user_id": "ann"}, {"OR": [{"run_id": "*"}, {"created_at": {"lt": "2024-01-01"}}]}]) == [
    "I keep bees",
    "I play the oboe",
]
page = client.get_all(filters={"user_id": "ann"}, page=2, page_size=3)
assert (page["count"], len(page["results"]), page["next"]) == (4, 1, None)

updated = client.update(home, text="I live in York", metadata={"checked": True}, expiration_date="2999-01-01")
assert (updated["metadata"], updated["expiration_date"]) == (
    {"source": "form", "checked": True},
    "2999-01-01",
)
client.batch_update([{"memory_id": home, "text": "I live in Hull"}])
assert client.get(home)["memory"] == "I live in Hull"
assert [each["new_memory"] for each in client.history(home)] == [
    "I live in Leeds",
    "I live in York",
    "I live in Hull",
]

client.delete(home)
assert "forgotten" in refusal(MemoryNotFoundError, client.get, home)
client.batch_delete([{"memory_id": reply}])
client.delete_all(DeleteAllMemoryOptions(filters={"user_id": "ann", "run_id": "r1"}))
assert texts(user_id="ann") == ["I keep bees"]
client.delete_users(agent_id="helper")
assert texts(user_id="*") == ["I live in Oslo"]

assert "includes" in refusal(ValidationError, client.add, "Hi", user_id="ann", includes="food")
assert "/v1/exports/" in refusal(MemoryNotFoundError, client.create_memory_export, "{}")

client.delete_users(user_id="bo/b")
assert [each["name"] for each in client.users()["results"]] == ["ann"]


async def add_and_search():
    async with AsyncMemoryClient(**server) as other:
        await other.add("I row on Sundays", user_id="cy")
        return await other.search("rowing", filters={"user_id": "cy"})


assert len(asyncio.run(add_and_search())["results"]) == 1
client.delete_all(user_id="cy")
assert texts(user_id="cy") == []
client.reset()
print(client.users()["count"], "users left")
