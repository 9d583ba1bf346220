"""The routes that `lorelog serve query` serves."""

from lorelog_api.rest import EVENT_STREAM, Route

QUERY_ROUTES = [
    Route("POST", "/v1/recall", "recall", "Find memories, messages and notes by meaning and keyword"),
    Route("POST", "/v1/search", "search_memories", "Search the words of titles and content"),
    Route("GET", "/v1/memories", "list_memories", "List memories, now or as they once stood"),
    Route("GET", "/v1/memories/{memory_id}", "get_memory", "Read a whole memory, counting an access"),
    Route("GET", "/v1/memories/{memory_id}/history", "memory_history", "List each change to a memory"),
    Route("GET", "/v1/related", "related_memories", "Find the neighbours of a memory or an entity"),
    Route("GET", "/v1/graph", "space_graph", "Read the graph of a space's newest memories"),
    Route("GET", "/v1/messages", "list_messages", "Read a thread's messages, in order"),
    Route("GET", "/v1/threads", "list_threads", "List threads, the latest first"),
    Route("GET", "/v1/profile", "get_profile", "Read what is known of the person, in their own words"),
    Route("GET", "/v1/insights", "my_insights", "List insights, the most observed first"),
    Route("GET", "/v1/notes", "my_notes", "List notes"),
    Route("GET", "/v1/notes/by-name", "get_note", "Read a note by its exact name"),
    Route("GET", "/v1/sessions", "my_sessions", "List active sessions"),
    Route(
        "GET",
        "/v1/sessions/{session_id}",
        "resume_session",
        "Read an active session and all that bears on it",
    ),
    Route("POST", "/v1/context", "deliver_context", "Get the memories that are due, given what is happening"),
    Route("GET", "/v1/arcs", "my_arcs", "List the arcs that wait to be distilled"),
    Route("GET", "/v1/stats", "my_memory_stats", "Count what a space holds, and show projection lag"),
    Route(
        "GET",
        "/v1/export",
        "export_data",
        "Export all that a space or the tenant holds",
        downloads=("application/json", "text/csv", "text/markdown"),
    ),
    Route("GET", "/v1/export/memories", "export_memories", "Export active memories, a page at a time"),
    Route("GET", "/v1/guide", "getting_started", "Read the operating guide for agents"),
    Route("GET", "/v1/peek", "peek_memories", "Read whole memories without counting an access"),
    Route("GET", "/v1/growth", "memory_growth", "Count a space's memories by the day they were created"),
    Route("GET", "/v1/faded", "faded_memories", "List the memories that have lost half their weight"),
    Route("GET", "/v1/near-duplicates", "near_duplicates", "List pairs of memories that say nearly the same"),
    Route("GET", "/v1/activity", "recent_activity", "List a space's latest events, newest first"),
    Route("GET", "/v1/sessions/all", "list_sessions", "List sessions, ended ones too, newest first"),
    Route("GET", "/v1/spaces", "list_spaces", "List spaces, with what each holds"),
    Route(
        "GET", "/v1/events", "list_events", "Read the log by pages, or follow it", streams_as="stream_events"
    ),
    Route("GET", "/v1/events/stream", "stream_events", "Follow the log", downloads=(EVENT_STREAM,)),
    Route("GET", "/v1/webhooks", "list_webhooks", "List webhooks, and how far each has got"),
    Route("GET", "/v1/keys", "list_keys", "List API keys and OAuth grants"),
    Route("GET", "/v1/account", "my_account", "Read the plan, what is held against it, and the log's head"),
    Route("GET", "/v1/usage", "my_usage", "Count calls by key and day", downloads=("text/csv",)),
    Route("GET", "/v1/audit", "list_audit", "List administrative acts"),
]
