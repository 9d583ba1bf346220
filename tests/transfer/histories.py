"""Small histories in each product's shape."""

import io
import json
import zipfile

NOON = 1772452800


def node(parent, role, *parts, at=None, content_type="text", **fields):
    message = {"author": {"role": role}, "content": {"content_type": content_type, "parts": parts}, **fields}
    return {"parent": parent, "message": message | {"create_time": at and NOON + at}}


def chatgpt(title="Kiln", own_id="c1", *, more=False):
    voice = {"content_type": "audio_transcription", "text": "Cone six, then."}
    marked = 'Ask \ue200entity\ue202["people","Lucie Rie",0]\ue201.\ue200cite\ue202turn0search1\ue201'
    mapping = {
        "reply": node("receipt", "assistant", marked, at=9),
        "root": {"parent": None, "message": None},
        "hidden": node("root", "user", "Unseen", metadata={"is_visually_hidden_from_conversation": True}),
        "ask": node(
            "hidden",
            "user",
            {"asset_pointer": "x://1"},
            "Why did it crack?",
            at=1,
            content_type="multimodal_text",
        ),
        "think": node("ask", "assistant", "Unseen", at=2, content_type="thoughts"),
        "save": node("think", "assistant", "Fires stoneware.", at=3, recipient="bio"),
        "receipt": node("save", "tool", "Unseen", at=4),
        "redone": node("receipt", "assistant", "Unseen", at=99),
        "voice": node("reply", "user", voice, content_type="multimodal_text"),
    }
    mapping |= {"more": node("voice", "assistant", "Slowly.", at=20)} if more else {}
    return {"id": own_id, "title": title, "mapping": mapping, "current_node": "more" if more else "voice"}


def claude():
    def message(key, parent, sender, second, **fields):
        at = f"2026-03-02T12:00:{second:02}Z"
        return {"uuid": key, "parent_message_uuid": parent, "sender": sender, "created_at": at, **fields}

    blocks = [
        {"type": "thinking", "thinking": "Unseen"},
        *({"type": "text", "text": t} for t in ("Wax it.", "Twice.")),
    ]
    messages = [
        message("a", "00000000-0000-4000-8000-000000000000", "human", 1, text="My sled sticks."),
        message("b", "a", "assistant", 2, text="UnseenWax it.Twice.", content=blocks),
        message("edited", "b", "human", 3, text="Unseen"),
        message("c", "b", "human", 4, text="Thanks\0"),
        message("file", "c", "human", 5, text="", content=[], attachments=[{"file_name": "a.txt"}]),
    ]
    return {"uuid": "d1", "name": "", "summary": "Unseen", "chat_messages": messages}


CLAUDE_MEMORY = {
    "conversations_memory": "**Work context**\n\nRepairs clocks.",
    "project_memories": {"12345678-aaaa": "Restoring a carriage clock.", "empty": " "},
    "memory_files": [
        {
            "path": "/tastes.md",
            "content": "- Likes brass\n- Avoids glue",
            "updated_at": "2026-03-02T12:00:00Z",
        }
    ],
}


def claude_code():
    def record(key, parent, kind, content, **fields):
        at = f"2026-03-02T12:00:{key:02}Z"
        own = {"parentUuid": parent and str(parent), "uuid": str(key), "sessionId": "s1", "timestamp": at}
        return own | {"type": kind, "message": {"content": content}} | fields

    def text(words):
        return {"type": "text", "text": words}

    first = record(
        2, 1, "user", [text("<system-reminder>\nUnseen\n</system-reminder>"), text("Fix the <b> tag.")]
    )
    queued = {"type": "queued_command", "prompt": "And lint.", "commandMode": "prompt"}
    return lines(
        {"type": "summary", "summary": "Unseen", "leafUuid": "9"},
        record(1, None, "user", "<command-name>/unseen</command-name>\n<command-args></command-args>"),
        first,
        record(3, 2, "assistant", [{"type": "tool_use", "name": "Unseen"}, text("Looking.")]),
        record(4, 3, "user", [{"type": "tool_result", "content": "Unseen"}]),
        record(5, None, "user", "Unseen", isSidechain=True),
        record(6, 3, "attachment", None, attachment=queued),
        record(7, 6, "user", "Unseen, since it is rewound."),
        record(8, 7, "assistant", [text("Unseen")]),
        record(9, 6, "user", "Go on."),
        record(10, 9, "assistant", [text("Unseen")], isApiErrorMessage=True),
        first,
        record(11, None, "system", None, logicalParentUuid="10"),
        record(12, 11, "user", "Unseen", isCompactSummary=True),
        record(13, 12, "assistant", [text("Done.")]),
    )


def codex(*, paginated):
    def said(second, role, text):
        payload = {"type": f"{role}_message", "message": text}
        item = {"type": f"{role.title()}Message", "content": [{"type": "text", "text": text}]}
        return event(second, {"type": "item_completed", "item": item} if paginated else payload)

    def event(second, payload, kind="event_msg"):
        return {"timestamp": f"2026-03-02T12:00:{second:02}Z", "type": kind, "payload": payload}

    return lines(
        event(0, {"id": "r1", "base_instructions": {"text": "Unseen"}}, "session_meta"),
        event(
            1,
            {"type": "message", "role": "user", "content": [{"type": "input_text", "text": "Unseen"}]},
            "response_item",
        ),
        said(1, "user", "# Context from my IDE setup:\n\nUnseen\n\n## My request for Codex:\ngo on"),
        said(2, "agent", "Sorted."),
        said(3, "user", "Unseen"),
        said(4, "agent", "Unseen"),
        event(5, {"type": "thread_rolled_back", "num_turns": 1}),
        said(6, "user", "go on"),
    )


def lines(*records):
    return "".join(json.dumps(each) + "\n" for each in records)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str) else json.dumps(content))
    return buffer.getvalue()
