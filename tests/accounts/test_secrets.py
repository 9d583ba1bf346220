import json

import pytest

from lorelog.domain.secrets import screen
from lorelog_client.wire.memories import Remember
from tests.support.agents import Refused

# Put together here, so that no scanner takes this file for a leak.
TOKEN = "ghp_" + "a1B2" * 9
SHAPES = [
    TOKEN,
    "github_pat_" + "a1_B" * 20,
    "AKIA" + "A1B2" * 4,
    "glpat-" + "a1B2" * 5,
    "xoxb-" + "1234-" * 5,
    "sk_live_" + "a1B2" * 6,
    "sk-ant-api03-" + "a1-B" * 20,
    "sk-" + "a1B2" * 12,
    "AIza" + "a1B2c" * 7,
    "hf_" + "aB" * 17,
    "lore_" + "0f" * 24,
    "eyJhbGciOiJIUzI1.eyJzdWIiOiIxMjM0." + "a1B2" * 8,
    "-----BEGIN OPENSSH PRIVATE " + "KEY-----\n" + "b3Bl" * 20 + "\n-----END OPENSSH PRIVATE KEY-----",
    "-----BEGIN RSA PRIVATE "
    + "KEY-----\nProc-Type: 4,ENCRYPTED\n\n"
    + "b3B+" * 16
    + "\nb3==\n-----END RSA PRIVATE KEY-----",
    "-----BEGIN PRIVATE " + r"KEY-----\n" + "b3B/" * 16 + r"\nb3Bl\n-----END PRIVATE KEY-----",
]


@pytest.mark.parametrize("secret", SHAPES, ids=range(len(SHAPES)))
@pytest.mark.parametrize("around", ["Use {} for it.", 'TOKEN="{}"', "鍵は{}です", r"line\n{}"])
def test_a_well_known_shape_is_masked_whole(secret, around):
    masked, notices = screen(Remember(content=around.format(secret)), "mask")
    before, after = around.split("{}")
    kind = masked.content.removeprefix(before).removesuffix(after)
    assert kind.startswith("[masked ") and kind.endswith("]") and len(kind) < 40 and len(notices) == 1


@pytest.mark.parametrize(
    "text",
    [
        "sk-learn-pipeline-for-the-nightly-ranking-job-runs-at-two",
        "task-" + "0f" * 20,
        "commit " + "0f" * 20,
        "Keys start with -----BEGIN PRIVATE KEY----- and not with the RSA form. Then restart the whole service.",
        pytest.param("eyJ" * 1_000_000, id="a long run"),
        "ASIA-PACIFIC, lore_keeper, hf_hub_download, npm_config_cache",
    ],
)
def test_ordinary_text_draws_no_notice(text):
    assert screen(Remember(content=text), "refuse") == (Remember(content=text), [])


async def test_a_tenant_may_choose_to_store_it_with_a_notice(agent):
    await agent.rest.update_account(secrets="notice")
    stored = await agent.remember(content=f"Deploy with {TOKEN}")
    [notice] = stored["notices"]
    assert "`content`" in notice and "GitHub token" in notice and TOKEN not in notice
    assert (await agent.get_memory(memory_id=stored["id"]))["content"] == f"Deploy with {TOKEN}"
    assert (await agent.save_note(name="n", content=TOKEN))["notices"]


async def test_masked_it_reaches_no_store(stack, rest):
    token = "ghp_" + "m4Sk" * 9
    await rest.update_account(secrets="mask")

    memory_id = await rest.store(f"Deploy with {token}", title=token, metadata={token: [token]})
    assert await rest.store(f"Deploy with {token}", title=token) == memory_id
    await rest.update_memory(memory_id=memory_id, tags=[token])
    await rest.store_all(f"Or {token}")
    await rest.save_note(name="n", content=token)
    await rest.record_insight(pattern="p", cause="c", solution=token)
    await rest.start_session(description=token)
    await rest.settled()

    assert (await rest.get_memory(memory_id=memory_id))["content"] == "Deploy with [masked GitHub token]"
    assert await stack.places_holding(token) | await stack.places_holding(token.lower()) == set()


async def test_refused_it_is_named_but_not_repeated(agent):
    await agent.rest.update_account(secrets="refuse")
    with pytest.raises(Refused, match="`metadata` holds what looks like a credential") as refusal:
        await agent.store("Deploys", metadata={"token": TOKEN})
    assert TOKEN not in str(refusal.value) and await agent.listed() == []


@pytest.mark.parametrize(
    "value",
    [{"password": 12345678}, {"text": 'Say "password=Tr0ub4dor&3x"'}, {"a": ["my password is hunter2x9Q\\"]}],
)
def test_content_that_is_a_json_object_is_one_still_once_masked(value):
    masked, _ = screen(Remember(content=json.dumps(value)), "mask")

    assert json.loads(masked.content).keys() == value.keys() and "[masked password]" in masked.content
