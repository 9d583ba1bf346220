"""Every operation of the REST API, declared once for both clients."""

import re
from copy import copy
from dataclasses import replace
from typing import Self

from lorelog_client._calling.files import Upload
from lorelog_client._calling.importing import ImportFields
from lorelog_client._calling.methods import call, download, feed, upload
from lorelog_client._calling.outgoing import Options
from lorelog_client._calling.retries import Retries
from lorelog_client._calling.usage import UsageFields
from lorelog_client.wire import (
    accounts,
    delivery,
    finding,
    graph,
    insights,
    memories,
    messages,
    notes,
    oversight,
    sessions,
    spaces,
    stats,
    transfer,
)
from lorelog_client.wire.feed import (
    ByWebhookId,
    CreateWebhook,
    EventRecord,
    Events,
    ListEvents,
    NewWebhook,
    WebhookRecord,
    Webhooks,
)
from lorelog_client.wire.values import Nothing

_MEMORY = "/v1/memories/{memory_id}"
_SESSION = "/v1/sessions/{session_id}"


class Operations:
    _options: Options
    _owns_http: bool

    remember = call("POST", "/v1/memories", memories.Remember, memories.Remembered)
    remember_batch = call("POST", "/v1/memories/batch", memories.RememberBatch, memories.RememberedBatch)
    get_memory = call("GET", _MEMORY, memories.GetMemory, memories.MemoryRecord)
    update_memory = call("PATCH", _MEMORY, memories.UpdateMemory, memories.ChangedMemory)
    pin_memory = call("POST", f"{_MEMORY}/pin", memories.PinMemory, memories.ChangedMemory)
    reinstate_memory = call("POST", f"{_MEMORY}/reinstate", memories.ByMemoryId, memories.ChangedMemory)
    memory_history = call("GET", f"{_MEMORY}/history", memories.MemoryHistory, memories.History)
    forget = call("DELETE", _MEMORY, memories.ByMemoryId, memories.Forgotten)

    recall = call("POST", "/v1/recall", finding.Recall, finding.Recalled)
    search_memories = call("POST", "/v1/search", finding.SearchMemories, finding.Found)
    list_memories = call("GET", "/v1/memories", finding.ListMemories, finding.Listed)
    related_memories = call("GET", "/v1/related", graph.RelatedMemories, graph.Related)
    space_graph = call("GET", "/v1/graph", graph.SpaceGraph, graph.Graph)
    my_memory_stats = call("GET", "/v1/stats", Nothing, stats.Stats)
    getting_started = call("GET", "/v1/guide", Nothing, stats.Guide)

    peek_memories = call("GET", "/v1/peek", oversight.PeekMemories, oversight.Peeked)
    memory_growth = call("GET", "/v1/growth", Nothing, oversight.Growth)
    faded_memories = call("GET", "/v1/faded", oversight.Paged, oversight.Faded)
    near_duplicates = call("GET", "/v1/near-duplicates", oversight.Paged, oversight.NearDuplicates)
    recent_activity = call("GET", "/v1/activity", oversight.Paged, oversight.Activity)

    add_messages = call("POST", "/v1/messages", messages.AddMessages, messages.AddedMessages)
    list_messages = call("GET", "/v1/messages", messages.ListMessages, messages.Messages)
    search_messages = call("GET", "/v1/messages/search", finding.SearchMessages, finding.Found)
    list_threads = call("GET", "/v1/threads", messages.ListThreads, messages.Threads)
    forget_thread = call("DELETE", "/v1/messages", messages.ByThread, messages.ForgottenThread)
    get_profile = call("GET", "/v1/profile", delivery.GetProfile, delivery.Profile)

    save_note = call("POST", "/v1/notes", notes.SaveNote, notes.SavedNote)
    get_note = call("GET", "/v1/notes/by-name", notes.GetNote, notes.NoteRecord)
    my_notes = call("GET", "/v1/notes", notes.MyNotes, notes.Notes)
    record_insight = call("POST", "/v1/insights", insights.RecordInsight, insights.InsightRecorded)
    my_insights = call("GET", "/v1/insights", insights.MyInsights, insights.Insights)

    start_session = call("POST", "/v1/sessions", sessions.StartSession, sessions.SessionRecord)
    update_session = call("PATCH", _SESSION, sessions.UpdateSession, sessions.SessionRecord)
    resume_session = call("GET", _SESSION, sessions.ResumeSession, sessions.Resumed)
    promote_session = call("POST", f"{_SESSION}/promote", sessions.PromoteSession, sessions.Promoted)
    end_session = call("POST", f"{_SESSION}/end", sessions.EndSession, sessions.SessionRecord)
    my_sessions = call("GET", "/v1/sessions", Nothing, sessions.Sessions)
    list_sessions = call("GET", "/v1/sessions/all", oversight.Paged, oversight.AllSessions)

    # A second try would find everything already delivered, and say that nothing is due.
    deliver_context = call("POST", "/v1/context", delivery.Happening, delivery.Context, repeatable=False)
    report_command = call("POST", "/v1/commands", delivery.ReportCommand, delivery.CommandReported)
    distill = call("POST", "/v1/arcs/distill", delivery.Distill, delivery.Arcs)
    my_arcs = call("GET", "/v1/arcs", delivery.MyArcs, delivery.ArcsPage)

    list_spaces = call("GET", "/v1/spaces", spaces.ListSpaces, spaces.Spaces)
    erase_space = call("DELETE", "/v1/spaces", spaces.EraseSpace, spaces.ErasedSpace)
    forget_many = call("POST", "/v1/forget", spaces.ForgetMany, spaces.ForgottenMany)

    export_data = download("/v1/export", transfer.ExportData)
    import_data = upload("/v1/import", ImportFields, transfer.Imported)
    export_memories = call("GET", "/v1/export/memories", transfer.ExportMemories, transfer.ExportedMemories)
    import_memories = call("POST", "/v1/import/memories", transfer.ImportMemories, transfer.Imported)

    list_events = call("GET", "/v1/events", ListEvents, Events)
    stream_events = feed("/v1/events/stream", ListEvents, EventRecord)
    create_webhook = call("POST", "/v1/webhooks", CreateWebhook, NewWebhook, repeatable=False)
    list_webhooks = call("GET", "/v1/webhooks", Nothing, Webhooks)
    ping_webhook = call("POST", "/v1/webhooks/{webhook_id}/ping", ByWebhookId, WebhookRecord)
    delete_webhook = call("DELETE", "/v1/webhooks/{webhook_id}", ByWebhookId, WebhookRecord, repeatable=False)

    create_key = call("POST", "/v1/keys", accounts.CreateKey, accounts.NewKey, repeatable=False)
    rotate_key = call(
        "POST", "/v1/keys/{key_id}/rotate", accounts.RotateKey, accounts.NewKey, repeatable=False
    )
    revoke_key = call("DELETE", "/v1/keys/{key_id}", accounts.ByKeyId, accounts.KeyRecord)
    list_keys = call("GET", "/v1/keys", accounts.ListKeys, accounts.Keys)
    my_account = call("GET", "/v1/account", Nothing, accounts.Account)
    update_account = call("PATCH", "/v1/account", accounts.UpdateAccount, accounts.Account)
    my_usage = call("GET", "/v1/usage", UsageFields, accounts.Usage)
    list_audit = call("GET", "/v1/audit", accounts.ListAudit, accounts.Audit)

    def in_space(self, space: str) -> Self:
        """A client for another space, over the same connections."""
        if not isinstance(space, str):
            # None would be the key's own space, and so mix one end user's memories with everyone's.
            raise TypeError(f"A space's name must be a str, not {type(space).__name__}.")
        return self._but(replace(self._options, space=space))

    def with_options(
        self, *, timeout: float | None = None, retries: int | None = None, idempotency_key: str | None = None
    ) -> Self:
        """A client that differs in what is given, over the same connections."""
        now = self._options
        if idempotency_key is not None and not re.fullmatch(r"[!-~]{1,255}", idempotency_key):
            raise ValueError(
                "`idempotency_key` must be 1 to 255 ASCII characters with no spaces, like a UUID."
            )
        return self._but(
            replace(
                now,
                timeout=now.timeout if timeout is None else timeout,
                retries=now.retries if retries is None else retries,
                idempotency_key=idempotency_key or now.idempotency_key,
            )
        )

    def _but(self, options: Options) -> Self:
        other = copy(self)
        other._options, other._owns_http = options, False
        return other

    def _retries(self, repeatable: bool = True) -> Retries:
        return Retries(self._options.retries, repeatable)

    def _upload_retries(self, upload: Upload) -> Retries:
        """An import is safe to repeat, but what was read from a pipe can't be read again."""
        return Retries(0) if upload.size is None else self._retries()
