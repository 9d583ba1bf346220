"""Routes for the reads that the console brought."""

from lorelog_api.rest import Route

TIDYING_ROUTES = [
    Route("GET", "/v1/peek", "peek_memories", "Read whole memories without counting an access"),
    Route("GET", "/v1/growth", "memory_growth", "Count a space's memories by the day they were created"),
    Route("GET", "/v1/faded", "faded_memories", "List the memories that have lost half their weight"),
    Route("GET", "/v1/near-duplicates", "near_duplicates", "List pairs of memories that say nearly the same"),
    Route("GET", "/v1/activity", "recent_activity", "List a space's latest events, newest first"),
    Route("GET", "/v1/activity/sessions", "list_sessions", "List sessions, ended ones too, newest first"),
]
