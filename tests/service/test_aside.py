"""Large texts are worked through in another process, with the same outcome."""

import json

import pytest

from lorelog.runtime.aside import PROCESS_FROM
from tests.repair.repairing import faults
from tests.support.agents import Refused

KEY = "ghp_" + "a1B2" * 9
LONG = " " * PROCESS_FROM


async def test_a_credential_at_the_end_of_a_large_text_is_masked_or_refused_and_the_rest_indexed(stack, rest):
    memory_id = await rest.store(f"Maria Keller has a walrus.{LONG}Its token is {KEY}")
    assert (await rest.get_memory(memory_id=memory_id))["content"].endswith("is [masked GitHub token]")
    assert await rest.searched("walrus") == [memory_id]
    await rest.settled()
    assert await faults(stack, rest) == []

    await rest.update_account(secrets="refuse")
    with pytest.raises(Refused, match="credential") as refusal:
        await rest.save_note(name="n", content=f"Token:{LONG}{KEY}")
    assert refusal.value.status == 400


@pytest.mark.parametrize("depth", [300, 600, 900])
async def test_a_large_turn_with_a_deep_unknown_field_is_stored_or_refused_by_name(rest, depth):
    turn = (
        f'{{"role": "user", "content": {json.dumps(f"Hello.{LONG}Bye.")}, "x": {"[" * depth}{"]" * depth}}}'
    )
    reply = await rest.http.post(
        f"{rest.url}/v1/messages",
        content=f'{{"thread": "t", "messages": [{turn}]}}',
        headers={"Authorization": f"Bearer {rest.key}"},
    )
    assert reply.is_success or (reply.status_code == 400 and "nested" in reply.text)
