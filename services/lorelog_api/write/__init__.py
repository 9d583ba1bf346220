"""The routes that `lorelog serve write` serves."""

from lorelog_api.rest import Route

WRITE_ROUTES = [
    Route("POST", "/v1/memories", "remember", "Store a memory", creates=True),
    Route("POST", "/v1/memories/batch", "remember_batch", "Store many memories, all or none", creates=True),
    Route("PATCH", "/v1/memories/{memory_id}", "update_memory", "Change the given fields of a memory"),
    Route("DELETE", "/v1/memories/{memory_id}", "forget", "Erase a memory, message, note or insight"),
    Route("POST", "/v1/memories/{memory_id}/pin", "pin_memory", "Pin or unpin a memory"),
    Route("POST", "/v1/memories/{memory_id}/reinstate", "reinstate_memory", "Make a memory active again"),
    Route("POST", "/v1/messages", "add_messages", "Store a conversation's new turns", creates=True),
    Route("DELETE", "/v1/messages", "forget_thread", "Erase a thread's messages for good"),
    Route("POST", "/v1/insights", "record_insight", "Record an insight, or another observation of it"),
    Route("POST", "/v1/notes", "save_note", "Save a note, over any of the same name", creates=True),
    Route("POST", "/v1/sessions", "start_session", "Start a working session", creates=True),
    Route("PATCH", "/v1/sessions/{session_id}", "update_session", "Record a session's progress and tasks"),
    Route(
        "POST",
        "/v1/sessions/{session_id}/promote",
        "promote_session",
        "Keep a session's takeaways as memories",
    ),
    Route("POST", "/v1/sessions/{session_id}/end", "end_session", "End a session"),
    Route("POST", "/v1/commands", "report_command", "Report how a shell command ended"),
    Route("POST", "/v1/arcs/distill", "distill", "Dismiss arcs, and list those still pending"),
    Route(
        "POST",
        "/v1/import",
        "import_data",
        "Import a file, of ours or another product's",
        uploads=True,
        downloads=("application/x-ndjson",),
    ),
    Route("POST", "/v1/import/memories", "import_memories", "Import memories given as JSON"),
    Route("POST", "/v1/forget", "forget_many", "Erase every memory that passes a filter"),
    Route("DELETE", "/v1/spaces", "erase_space", "Erase a space and all that it holds"),
    Route("POST", "/v1/keys", "create_key", "Make an API key", creates=True),
    Route("DELETE", "/v1/keys/{key_id}", "revoke_key", "Revoke a key or an OAuth grant"),
    Route("POST", "/v1/keys/{key_id}/rotate", "rotate_key", "Replace a key, with an overlap", creates=True),
    Route("PATCH", "/v1/account", "update_account", "Choose what becomes of pasted credentials"),
    Route("POST", "/v1/webhooks", "create_webhook", "Have events sent to a URL", creates=True),
    Route("DELETE", "/v1/webhooks/{webhook_id}", "delete_webhook", "Stop sending events to a URL"),
]
