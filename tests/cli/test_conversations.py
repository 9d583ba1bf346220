import json

from lorelog_cli.failures import Exit
from tests.conversations.chats import turns


async def test_a_conversation_from_start_to_end(cli):
    history = json.dumps(turns("I have a nut allergy.", "How severe is it?", "Very")).encode()

    assert await cli("thread", "add", "food", "I have a nut allergy.") == "Added 1 message, and skipped 0\n"
    assert (
        await cli("thread", "add", "food", "--file", "-", stdin=history)
        == "Added 2 messages, and skipped 1\n"
    )

    assert (await cli("thread", "list")).endswith("  food\n")
    assert "assistant\n  How severe is it?" in await cli("thread", "show", "food")
    assert "constraint\n  I have a nut allergy." in await cli("profile")
    assert "answered by" in await cli("recall", "how severe is it?")
    assert "nut allergy" in await cli("context", "Baklava?", "--space", "empty", "--with-space", "default")
    assert "not JSON" in await cli.fails(Exit.INVALID, "thread", "add", "food", "--file", "-", stdin=b"[")
    assert await cli("thread", "forget", "food", "--yes") == "Forgot 3 messages\n"
