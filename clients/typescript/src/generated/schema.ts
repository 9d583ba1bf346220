// Generated from the OpenAPI description by `make types`.

export interface paths {
    "/v1/memories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List memories, now or as they once stood
         * @description Needs the `read` scope.
         */
        get: operations["list_memories"];
        put?: never;
        /**
         * Store a memory
         * @description Needs the `write` scope.
         */
        post: operations["remember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memories/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Store many memories, all or none
         * @description Needs the `write` scope.
         */
        post: operations["remember_batch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memories/{memory_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a whole memory, counting an access
         * @description Needs the `read` scope.
         */
        get: operations["get_memory"];
        put?: never;
        post?: never;
        /**
         * Erase a memory, message, note or insight
         * @description Needs the `write` scope.
         */
        delete: operations["forget"];
        options?: never;
        head?: never;
        /**
         * Change the given fields of a memory
         * @description Needs the `write` scope.
         */
        patch: operations["update_memory"];
        trace?: never;
    };
    "/v1/memories/{memory_id}/pin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pin or unpin a memory
         * @description Needs the `write` scope.
         */
        post: operations["pin_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memories/{memory_id}/reinstate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a memory active again
         * @description Needs the `write` scope.
         */
        post: operations["reinstate_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a thread's messages, in order
         * @description Needs the `read` scope.
         */
        get: operations["list_messages"];
        put?: never;
        /**
         * Store a conversation's new turns
         * @description Needs the `write` scope.
         */
        post: operations["add_messages"];
        /**
         * Erase a thread's messages for good
         * @description Needs the `write` scope.
         */
        delete: operations["forget_thread"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/insights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List insights, the most observed first
         * @description Needs the `read` scope.
         */
        get: operations["my_insights"];
        put?: never;
        /**
         * Record an insight, or another observation of it
         * @description Needs the `write` scope.
         */
        post: operations["record_insight"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List notes
         * @description Needs the `read` scope.
         */
        get: operations["my_notes"];
        put?: never;
        /**
         * Save a note, over any of the same name
         * @description Needs the `write` scope.
         */
        post: operations["save_note"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List active sessions
         * @description Needs the `read` scope.
         */
        get: operations["my_sessions"];
        put?: never;
        /**
         * Start a working session
         * @description Needs the `write` scope.
         */
        post: operations["start_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/{session_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an active session and all that bears on it
         * @description Needs the `read` scope.
         */
        get: operations["resume_session"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Record a session's progress and tasks
         * @description Needs the `write` scope.
         */
        patch: operations["update_session"];
        trace?: never;
    };
    "/v1/sessions/{session_id}/promote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Keep a session's takeaways as memories
         * @description Needs the `write` scope.
         */
        post: operations["promote_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/{session_id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a session
         * @description Needs the `write` scope.
         */
        post: operations["end_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report how a shell command ended
         * @description Needs the `write` scope.
         */
        post: operations["report_command"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/arcs/distill": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dismiss arcs, and list those still pending
         * @description Needs the `write` scope.
         */
        post: operations["distill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import a file, of ours or another product's
         * @description Needs the `write` scope.
         */
        post: operations["import_data"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/import/memories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import memories given as JSON
         * @description Needs the `write` scope.
         */
        post: operations["import_memories"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/forget": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erase every memory that passes a filter
         * @description Needs the `write` scope.
         */
        post: operations["forget_many"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/spaces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List spaces, with what each holds
         * @description Needs the `read` scope.
         */
        get: operations["list_spaces"];
        put?: never;
        post?: never;
        /**
         * Erase a space and all that it holds
         * @description Needs the `admin` scope.
         */
        delete: operations["erase_space"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List API keys and OAuth grants
         * @description Needs the `admin` scope.
         */
        get: operations["list_keys"];
        put?: never;
        /**
         * Make an API key
         * @description Needs the `admin` scope.
         */
        post: operations["create_key"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{key_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a key or an OAuth grant
         * @description Needs the `admin` scope.
         */
        delete: operations["revoke_key"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{key_id}/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a key, with an overlap
         * @description Needs the `admin` scope.
         */
        post: operations["rotate_key"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the plan, what is held against it, and the log's head
         * @description Needs the `read` scope.
         */
        get: operations["my_account"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Choose what becomes of pasted credentials
         * @description Needs the `admin` scope.
         */
        patch: operations["update_account"];
        trace?: never;
    };
    "/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List webhooks, and how far each has got
         * @description Needs the `admin` scope.
         */
        get: operations["list_webhooks"];
        put?: never;
        /**
         * Have events sent to a URL
         * @description Needs the `admin` scope.
         */
        post: operations["create_webhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{webhook_id}/ping": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Test a webhook, or retry it at once
         * @description Needs the `admin` scope.
         */
        post: operations["ping_webhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{webhook_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Stop sending events to a URL
         * @description Needs the `admin` scope.
         */
        delete: operations["delete_webhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/recall": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find memories, messages and notes by meaning and keyword
         * @description Needs the `read` scope.
         */
        post: operations["recall"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Search the words of titles and content
         * @description Needs the `read` scope.
         */
        post: operations["search_memories"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/memories/{memory_id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List each change to a memory
         * @description Needs the `read` scope.
         */
        get: operations["memory_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/related": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the neighbours of a memory or an entity
         * @description Needs the `read` scope.
         */
        get: operations["related_memories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/graph": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the graph of a space's newest memories
         * @description Needs the `read` scope.
         */
        get: operations["space_graph"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/messages/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search the words of messages
         * @description Needs the `read` scope.
         */
        get: operations["search_messages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/threads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List threads, the latest first
         * @description Needs the `read` scope.
         */
        get: operations["list_threads"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read what is known of the person, in their own words
         * @description Needs the `read` scope.
         */
        get: operations["get_profile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notes/by-name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a note by its exact name
         * @description Needs the `read` scope.
         */
        get: operations["get_note"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/context": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the memories that are due, given what is happening
         * @description Needs the `read` scope.
         */
        post: operations["deliver_context"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/arcs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the arcs that wait to be distilled
         * @description Needs the `read` scope.
         */
        get: operations["my_arcs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count what a space holds, and show projection lag
         * @description Needs the `read` scope.
         */
        get: operations["my_memory_stats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export all that a space or the tenant holds
         * @description Needs the `read` scope.
         */
        get: operations["export_data"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/export/memories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export active memories, a page at a time
         * @description Needs the `read` scope.
         */
        get: operations["export_memories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the operating guide for agents
         * @description Needs the `read` scope.
         */
        get: operations["getting_started"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/peek": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read whole memories without counting an access
         * @description Needs the `read` scope.
         */
        get: operations["peek_memories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/growth": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count a space's memories by the day they were created
         * @description Needs the `read` scope.
         */
        get: operations["memory_growth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/faded": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the memories that have lost half their weight
         * @description Needs the `read` scope.
         */
        get: operations["faded_memories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/near-duplicates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List pairs of memories that say nearly the same
         * @description Needs the `read` scope.
         */
        get: operations["near_duplicates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a space's latest events, newest first
         * @description Needs the `read` scope.
         */
        get: operations["recent_activity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List sessions, ended ones too, newest first
         * @description Needs the `read` scope.
         */
        get: operations["list_sessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the log by pages, or follow it
         * @description Needs the `read` scope.
         */
        get: operations["list_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow the log
         * @description Needs the `read` scope.
         */
        get: operations["stream_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count calls by key and day
         * @description Needs the `read` scope.
         */
        get: operations["my_usage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List administrative acts
         * @description Needs the `admin` scope.
         */
        get: operations["list_audit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * Problem
         * @description An error, as RFC 9457 describes it. `detail` names the cause.
         */
        Problem: {
            type: string;
            title: string;
            status: number;
            detail: string;
        };
        /** Remember */
        Remember: {
            title?: string | null;
            /** @enum {unknown} */
            category?: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
            /**
             * @description directive: a standing rule; task: a checkpoint
             * @enum {unknown}
             */
            kind?: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
            /** @enum {unknown} */
            importance?: "high" | "low" | "normal";
            /**
             * @description Synonym of importance
             * @enum {unknown}
             */
            priority?: "high" | "low" | "normal";
            /** @description Finer than importance */
            weight?: number;
            tags?: string[];
            /** @description Phrases or trigger objects that bring it up */
            triggers?: (string | components["schemas"]["Trigger"])[];
            pinned?: boolean;
            /** @description Ride along on every recall */
            pin?: boolean;
            /** @description Matters personally, so decays less */
            emotional?: boolean;
            /** @enum {unknown} */
            status?: "active" | "archived";
            /** @enum {unknown} */
            provenance?: "agent" | "auto" | "human" | "user-stated";
            user_quote?: string | null;
            agent?: string | null;
            /** @enum {unknown} */
            scope?: "branch" | "path-subtree" | "repo" | "session" | "workspace";
            /** @description Workspace paths it is about */
            anchors?: (string | components["schemas"]["Anchor"])[];
            branch?: string | null;
            conversation?: string | null;
            session_id?: string | null;
            thread?: string | null;
            occurred_at?: string | null;
            expires_at?: string | null;
            metadata?: {
                [key: string]: unknown;
            };
            links?: components["schemas"]["Link"][];
            content: string;
            supersedes?: string | null;
            contradicts?: string | null;
            /** @description Ids of the arcs that this is the lesson of */
            distilled_from?: unknown;
        };
        /**
         * Trigger
         * @description When a memory surfaces by itself. All the fields given must hold.
         */
        Trigger: {
            event?: ("command-failed" | "post-compaction" | "pre-edit" | "pre-run" | "prompt-submit" | "session-start") | null;
            path?: string | null;
            symbol?: string | null;
            command?: string | null;
            semantic?: boolean;
            not_before?: string | null;
            cooldown?: number | null;
        };
        /**
         * Anchor
         * @description A workspace path, with the hash of the file's content when the memory was written.
         */
        Anchor: {
            path: string;
            hash?: string | null;
        };
        /** Link */
        Link: {
            /** @description A memory's id, or an entity's name */
            to: string;
            relation?: string;
        };
        /** Remembered */
        Remembered: {
            id: string;
            duplicate: boolean;
            position: number;
            notices: string[];
        };
        /** RememberBatch */
        RememberBatch: {
            memories: components["schemas"]["Remember"][];
        };
        /** RememberedBatch */
        RememberedBatch: {
            ids: string[];
            duplicates: number;
            position: number;
            notices: string[];
        };
        /** UpdateMemory */
        UpdateMemory: {
            title?: string | null;
            /** @enum {unknown} */
            category?: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
            /**
             * @description directive: a standing rule; task: a checkpoint
             * @enum {unknown}
             */
            kind?: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
            /** @enum {unknown} */
            importance?: "high" | "low" | "normal";
            /**
             * @description Synonym of importance
             * @enum {unknown}
             */
            priority?: "high" | "low" | "normal";
            /** @description Finer than importance */
            weight?: number;
            tags?: string[];
            /** @description Phrases or trigger objects that bring it up */
            triggers?: (string | components["schemas"]["Trigger"])[];
            pinned?: boolean;
            /** @description Ride along on every recall */
            pin?: boolean;
            /** @description Matters personally, so decays less */
            emotional?: boolean;
            /** @enum {unknown} */
            status?: "active" | "archived";
            /** @enum {unknown} */
            provenance?: "agent" | "auto" | "human" | "user-stated";
            user_quote?: string | null;
            agent?: string | null;
            /** @enum {unknown} */
            scope?: "branch" | "path-subtree" | "repo" | "session" | "workspace";
            /** @description Workspace paths it is about */
            anchors?: (string | components["schemas"]["Anchor"])[];
            branch?: string | null;
            conversation?: string | null;
            session_id?: string | null;
            thread?: string | null;
            occurred_at?: string | null;
            expires_at?: string | null;
            metadata?: {
                [key: string]: unknown;
            };
            links?: components["schemas"]["Link"][];
            memory_id: string;
            content?: string;
            superseded_by?: string | null;
            expected_version?: number | null;
        };
        /** ChangedMemory */
        ChangedMemory: {
            id: string;
            title: string;
            content: string;
            truncated?: boolean;
            warning?: string | null;
            /** @enum {unknown} */
            category: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
            /** @enum {unknown} */
            kind: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
            /** @enum {unknown} */
            importance: "high" | "low" | "normal";
            weight: number;
            effective_weight: number;
            tags: string[];
            triggers: (string | components["schemas"]["Trigger"])[];
            pinned: boolean;
            emotional: boolean;
            /** @enum {unknown} */
            status: "active" | "archived" | "revoked" | "superseded";
            /** @enum {unknown} */
            provenance: "agent" | "auto" | "human" | "user-stated";
            user_quote: string | null;
            agent: string | null;
            /** @enum {unknown} */
            scope: "branch" | "path-subtree" | "repo" | "session" | "workspace";
            anchors: (string | components["schemas"]["Anchor"])[];
            branch: string | null;
            conversation: string | null;
            session_id: string | null;
            thread: string | null;
            metadata: {
                [key: string]: unknown;
            };
            links: components["schemas"]["Link"][];
            supersedes: string | null;
            superseded_by: string | null;
            contradicts: string | null;
            contradicted_by: string | null;
            occurred_at: string;
            expires_at?: string | null;
            created_at: string;
            updated_at: string;
            last_accessed_at: string | null;
            access_count: number;
            version: number;
            position: number;
            notices: string[];
        };
        /** ByMemoryId */
        ByMemoryId: {
            memory_id: string;
        };
        /** Forgotten */
        Forgotten: {
            id: string;
            forgotten?: boolean;
            position: number;
        };
        /** PinMemory */
        PinMemory: {
            memory_id: string;
            pinned?: boolean;
        };
        /** AddMessages */
        AddMessages: {
            /** @description Your name for the conversation */
            thread: string;
            /** @description Each has `role` and `content`, and may have `id`, `name`, `occurred_at` and `metadata`. OpenAI's and Anthropic's lists go in as they are */
            messages: {
                [key: string]: unknown;
            }[];
        };
        /** AddedMessages */
        AddedMessages: {
            /** @description One for each message, in order. Null if it was skipped */
            ids: (string | null)[];
            created: number;
            skipped: number;
            position: number;
            notices: string[];
        };
        /** ByThread */
        ByThread: {
            thread: string;
        };
        /** ForgottenThread */
        ForgottenThread: {
            /** @description Messages */
            forgotten: number;
            position: number;
        };
        /** RecordInsight */
        RecordInsight: {
            /** @description What keeps happening */
            pattern: string;
            cause: string;
            solution: string;
            confidence?: number;
        };
        /** InsightRecorded */
        InsightRecorded: {
            id: string;
            observations: number;
            confidence: number;
            notices?: string[];
        };
        /** SaveNote */
        SaveNote: {
            name: string;
            session_id?: string | null;
            content: string;
        };
        /** SavedNote */
        SavedNote: {
            id: string;
            name: string;
            session_id: string | null;
            /** @description Of its content, in UTF-8 */
            bytes: number;
            created_at: string;
            updated_at: string;
            overwritten: boolean;
            notices?: string[];
        };
        /** StartSession */
        StartSession: {
            description: string;
        };
        /** SessionRecord */
        SessionRecord: {
            session_id: string;
            description: string;
            /** @enum {unknown} */
            status: "active" | "completed";
            created_at: string;
            updated_at: string;
            progress: string | null;
            tasks: components["schemas"]["Task"][];
            summary: string | null;
            ended_at: string | null;
            expires_at: string | null;
            notices?: string[];
        };
        /** Task */
        Task: {
            text: string;
            done?: boolean;
        };
        /** UpdateSession */
        UpdateSession: {
            session_id: string;
            progress?: string | null;
            add_tasks?: string[];
            /** @description By text or number */
            complete_tasks?: string[];
        };
        /** PromoteSession */
        PromoteSession: {
            session_id: string;
            key_takeaways: string[];
        };
        /** Promoted */
        Promoted: {
            session_id: string;
            promoted: number;
            ids: string[];
            notices?: string[];
        };
        /** EndSession */
        EndSession: {
            session_id: string;
            summary?: string | null;
        };
        /** ReportCommand */
        ReportCommand: {
            command: string;
            success?: boolean | null;
            exit_code?: number | null;
            error?: string;
            conversation?: string | null;
        };
        /** CommandReported */
        CommandReported: {
            /** @description The arc that this command completed */
            arc: number | null;
            notices?: string[];
        };
        /** Distill */
        Distill: {
            /** @description Ids of arcs that teach nothing */
            dismiss?: unknown;
            reason?: string | null;
        };
        /** Arcs */
        Arcs: {
            /** @description Those that are pending, newest first */
            results: components["schemas"]["ArcRecord"][];
            total: number;
            notices: string[];
        };
        /** ArcRecord */
        ArcRecord: {
            id: number;
            failed: string;
            error: string;
            fixed: string;
            failed_at: string;
            fixed_at: string;
        };
        /**
         * ImportData
         * @description The file is the request's body.
         */
        ImportData: {
            /** @description Update what is already there, and bring back what was forgotten */
            overwrite?: boolean;
            /** @description Report what would happen, and store nothing */
            dry_run?: boolean;
            /** @description Put every row in this space, whichever it names */
            one_space?: boolean;
            /** @description Let a spreadsheet's rows go to the spaces that they name */
            many_spaces?: boolean;
            path?: string | null;
            kind?: ("decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task") | null;
            /** @description Added to every memory */
            tags?: string[];
            format?: ("csv" | "json" | "markdown") | null;
            encoding?: string | null;
            date_order?: ("day-first" | "month-first") | null;
            timezone?: string | null;
            content_column?: string | null;
            /** @description Reply with lines of JSON: the report so far, until one has `done` true */
            progress?: boolean;
        };
        /**
         * Imported
         * @description `created`, `updated`, `skipped` and `failed` add up to the rows dealt with, and in the end to `rows`.
         */
        Imported: {
            /** @description What the file was read as */
            format: string;
            dry_run: boolean;
            /** @description False only in a line of progress, which has counts alone */
            done: boolean;
            rows: number;
            created: number;
            updated: number;
            skipped: number;
            failed: number;
            /** @description Each space that rows were for, and how many */
            spaces?: {
                [key: string]: number;
            };
            /** @description The first 1,000 rows that failed, or were skipped for an unusual cause */
            errors: components["schemas"]["RowError"][];
            notices: string[];
            stopped: string | null;
        };
        /** RowError */
        RowError: {
            /** @description From 1: a spreadsheet's row, a line, or a place in a JSON list */
            row: number;
            /** @description The same for people, such as `memories[2], line 7` */
            place: string;
            id: string | null;
            cause: string;
        };
        /** ImportMemories */
        ImportMemories: {
            /** @description An object with a `memories` array */
            data: {
                [key: string]: unknown;
            };
            /** @description Update what is already there, and bring back what was forgotten */
            overwrite?: boolean;
            /** @description Report what would happen, and store nothing */
            dry_run?: boolean;
            /** @description Put every row in this space, whichever it names */
            one_space?: boolean;
        };
        /** ForgetMany */
        ForgetMany: {
            category?: ("decision" | "fact" | "general" | "idea" | "person" | "preference" | "project") | null;
            kind?: ("decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task") | null;
            /** @description Must have all of them */
            tags?: string[];
            status?: ("active" | "all" | "archived" | "revoked" | "superseded") | null;
            since?: string | null;
            until?: string | null;
            /** @description Such as {"wood": "oak", "length": {"gte": 3}}. Also in, AND, OR, NOT */
            metadata?: {
                [key: string]: unknown;
            };
            /** @description List what would go, and change nothing */
            dry_run?: boolean;
            confirmation?: string | null;
        };
        /** ForgottenMany */
        ForgottenMany: {
            dry_run: boolean;
            count: number;
            ids: string[];
            /** @description A dry run's first few, with their titles */
            preview: components["schemas"]["Doomed"][];
            /** @description More match than one call forgets: call again */
            more: boolean;
            confirmation: string | null;
        };
        /** Doomed */
        Doomed: {
            id: string;
            title: string;
        };
        /** EraseSpace */
        EraseSpace: {
            name: string;
        };
        /** ErasedSpace */
        ErasedSpace: {
            name: string;
            memories: number;
            position: number;
            /** @description If false, a worker is deleting the rest. No read returns it */
            emptied: boolean;
            /** @description The ids of the keys bound to it, now revoked */
            keys?: string[];
            /** @description Likewise its OAuth grants */
            grants?: string[];
            /** @description Likewise its webhooks, now deleted */
            webhooks?: string[];
        };
        /** CreateKey */
        CreateKey: {
            name: string;
            scopes: ("admin" | "read" | "write")[];
            space?: string | null;
            expires_at?: string | null;
        };
        /** NewKey */
        NewKey: {
            id: string;
            /**
             * @description A grant is what an OAuth client was given
             * @enum {unknown}
             */
            type: "grant" | "key";
            name: string;
            prefix: string | null;
            parent: string | null;
            scopes: ("admin" | "read" | "write")[];
            space: string | null;
            /** @enum {unknown} */
            status: "active" | "expired" | "revoked";
            created_at: string;
            expires_at: string | null;
            revoked_at: string | null;
            last_used_at: string | null;
            /** @description The secret. It can't be shown again */
            key: string;
        };
        /** ByKeyId */
        ByKeyId: {
            key_id: string;
        };
        /** KeyRecord */
        KeyRecord: {
            id: string;
            /**
             * @description A grant is what an OAuth client was given
             * @enum {unknown}
             */
            type: "grant" | "key";
            name: string;
            prefix: string | null;
            parent: string | null;
            scopes: ("admin" | "read" | "write")[];
            space: string | null;
            /** @enum {unknown} */
            status: "active" | "expired" | "revoked";
            created_at: string;
            expires_at: string | null;
            revoked_at: string | null;
            last_used_at: string | null;
        };
        /** RotateKey */
        RotateKey: {
            key_id: string;
            /** @description How long the old key goes on working */
            overlap_seconds?: number;
        };
        /** UpdateAccount */
        UpdateAccount: {
            /**
             * @description What becomes of a credential pasted into a write
             * @enum {unknown}
             */
            secrets: "mask" | "notice" | "refuse";
        };
        /** Account */
        Account: {
            tenant: string;
            name: string;
            /** @description The key that asked */
            key: components["schemas"]["KeyRecord"];
            /** @enum {unknown} */
            secrets: "mask" | "notice" | "refuse";
            plan: string | null;
            limits: components["schemas"]["Plan"];
            /** @description For a key bound to a space, what that space holds */
            held: components["schemas"]["Held"];
            head: components["schemas"]["Head"] | null;
        };
        /**
         * Plan
         * @description Null is no limit.
         */
        Plan: {
            requests_per_minute?: number | null;
            memories?: number | null;
            bytes?: number | null;
            spaces?: number | null;
        };
        /** Held */
        Held: {
            /** @description Of every status */
            memories: number;
            /** @description Of stored text, with earlier versions */
            bytes: number;
            spaces: number;
        };
        /**
         * Head
         * @description The end of the tenant's log. Kept elsewhere, it shows later that nothing before it was altered.
         */
        Head: {
            position: number;
            hash: string;
            epoch: string;
        };
        /** CreateWebhook */
        CreateWebhook: {
            url: string;
            /** @description Event types. Empty is all of them */
            types?: string[];
        };
        /** NewWebhook */
        NewWebhook: {
            id: string;
            url: string;
            types: string[];
            space: string | null;
            created_at: string;
            /** @description Everything up to here has been delivered */
            position: number;
            /** @description Attempts that have failed in a row */
            failures: number;
            error: string | null;
            retry_at: string | null;
            delivered_at?: string | null;
            /** @description A ping has yet to be delivered */
            pinged?: boolean;
            /** @description Signs each delivery. It can't be shown again */
            secret: string;
        };
        /** ByWebhookId */
        ByWebhookId: {
            webhook_id: string;
        };
        /** WebhookRecord */
        WebhookRecord: {
            id: string;
            url: string;
            types: string[];
            space: string | null;
            created_at: string;
            /** @description Everything up to here has been delivered */
            position: number;
            /** @description Attempts that have failed in a row */
            failures: number;
            error: string | null;
            retry_at: string | null;
            delivered_at?: string | null;
            /** @description A ping has yet to be delivered */
            pinged?: boolean;
        };
        /** Recall */
        Recall: {
            category?: ("decision" | "fact" | "general" | "idea" | "person" | "preference" | "project") | null;
            kind?: ("decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task") | null;
            /** @description Must have all of them */
            tags?: string[];
            status?: ("active" | "all" | "archived" | "revoked" | "superseded") | null;
            since?: string | null;
            until?: string | null;
            /** @description Such as {"wood": "oak", "length": {"gte": 3}}. Also in, AND, OR, NOT */
            metadata?: {
                [key: string]: unknown;
            };
            branch?: string | null;
            conversation?: string | null;
            path?: string | null;
            query?: string;
            /** @description At most 20 */
            limit?: number;
            /** @enum {unknown} */
            sort_by?: "chronological" | "recency" | "relevance";
            /**
             * @description index: one line each
             * @enum {unknown}
             */
            detail?: "full" | "index";
            /** @description Show what makes up each score */
            explain?: boolean;
            as_of?: (string | number) | null;
            /** @description Further spaces to read beside this one, such as a team's */
            spaces?: string[];
        };
        /** Recalled */
        Recalled: {
            results: components["schemas"]["Hit"][];
            pinned: components["schemas"]["Hit"][];
            insights: components["schemas"]["InsightRecord"][];
            notices: string[];
            degraded: string[];
        };
        /** Hit */
        Hit: {
            id: string;
            /** @enum {unknown} */
            type: "memory" | "message" | "note";
            title: string;
            content: string;
            /** @enum {unknown} */
            category: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
            /** @enum {unknown} */
            kind: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
            /** @enum {unknown} */
            importance: "high" | "low" | "normal";
            /** @enum {unknown} */
            provenance: "agent" | "auto" | "human" | "user-stated";
            /** @enum {unknown} */
            status: "active" | "archived" | "revoked" | "superseded";
            tags: string[];
            score: number;
            occurred_at: string;
            truncated?: boolean;
            pinned?: boolean;
            agent?: string | null;
            name?: string | null;
            session_id?: string | null;
            thread?: string | null;
            role?: ("assistant" | "user") | null;
            space?: string | null;
            metadata?: {
                [key: string]: unknown;
            };
            anchors?: (string | components["schemas"]["Anchor"])[];
            /** @description Set by the bridge: an anchored file has changed since */
            stale?: boolean;
            expires_at?: string | null;
            /** @description By its own words, its time has passed */
            expired?: boolean;
            /** @description Newer statements on the same subject, newest first. All may be true */
            later?: components["schemas"]["Statement"][];
            /** @description What it superseded */
            replaced?: components["schemas"]["Statement"][];
            question?: components["schemas"]["Statement"] | null;
            explain?: {
                [key: string]: number;
            } | null;
        };
        /** Statement */
        Statement: {
            id: string;
            content: string;
            occurred_at: string;
            truncated?: boolean;
            space?: string | null;
        };
        /** InsightRecord */
        InsightRecord: {
            id: string;
            pattern: string;
            cause: string;
            solution: string;
            confidence: number;
            observations: number;
            truncated?: boolean;
            created_at: string;
            updated_at: string;
        };
        /** SearchMemories */
        SearchMemories: {
            category?: ("decision" | "fact" | "general" | "idea" | "person" | "preference" | "project") | null;
            kind?: ("decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task") | null;
            /** @description Must have all of them */
            tags?: string[];
            status?: ("active" | "all" | "archived" | "revoked" | "superseded") | null;
            since?: string | null;
            until?: string | null;
            /** @description Such as {"wood": "oak", "length": {"gte": 3}}. Also in, AND, OR, NOT */
            metadata?: {
                [key: string]: unknown;
            };
            branch?: string | null;
            conversation?: string | null;
            path?: string | null;
            query?: string;
            /** @description At most 100 */
            limit?: number;
            cursor?: string | null;
        };
        /** Found */
        Found: {
            results: components["schemas"]["Hit"][];
            next_cursor: string | null;
            notices: string[];
            degraded: string[];
        };
        /** ListMemories */
        ListMemories: {
            category?: ("decision" | "fact" | "general" | "idea" | "person" | "preference" | "project") | null;
            kind?: ("decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task") | null;
            /** @description Must have all of them */
            tags?: string[];
            status?: ("active" | "all" | "archived" | "revoked" | "superseded") | null;
            since?: string | null;
            until?: string | null;
            /** @description Such as {"wood": "oak", "length": {"gte": 3}}. Also in, AND, OR, NOT */
            metadata?: {
                [key: string]: unknown;
            };
            /** @enum {unknown} */
            sort_by?: "created_at" | "last_accessed_at" | "updated_at" | "weight";
            as_of?: (string | number) | null;
            /** @description At most 100 */
            limit?: number;
            cursor?: string | null;
        };
        /** Listed */
        Listed: {
            results: components["schemas"]["MemoryRecord"][];
            total: number;
            next_cursor: string | null;
            degraded: string[];
        };
        /** MemoryRecord */
        MemoryRecord: {
            id: string;
            title: string;
            content: string;
            truncated?: boolean;
            warning?: string | null;
            /** @enum {unknown} */
            category: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
            /** @enum {unknown} */
            kind: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
            /** @enum {unknown} */
            importance: "high" | "low" | "normal";
            weight: number;
            effective_weight: number;
            tags: string[];
            triggers: (string | components["schemas"]["Trigger"])[];
            pinned: boolean;
            emotional: boolean;
            /** @enum {unknown} */
            status: "active" | "archived" | "revoked" | "superseded";
            /** @enum {unknown} */
            provenance: "agent" | "auto" | "human" | "user-stated";
            user_quote: string | null;
            agent: string | null;
            /** @enum {unknown} */
            scope: "branch" | "path-subtree" | "repo" | "session" | "workspace";
            anchors: (string | components["schemas"]["Anchor"])[];
            branch: string | null;
            conversation: string | null;
            session_id: string | null;
            thread: string | null;
            metadata: {
                [key: string]: unknown;
            };
            links: components["schemas"]["Link"][];
            supersedes: string | null;
            superseded_by: string | null;
            contradicts: string | null;
            contradicted_by: string | null;
            occurred_at: string;
            expires_at?: string | null;
            created_at: string;
            updated_at: string;
            last_accessed_at: string | null;
            access_count: number;
            version: number;
            position: number;
        };
        /** GetMemory */
        GetMemory: {
            memory_id: string;
            as_of?: (string | number) | null;
        };
        /** MemoryHistory */
        MemoryHistory: {
            memory_id: string;
            /** @description At most 100 */
            limit?: number;
            cursor?: string | null;
        };
        /** History */
        History: {
            id: string;
            forgotten: boolean;
            results: components["schemas"]["Change"][];
            total: number;
            next_cursor: string | null;
        };
        /** Change */
        Change: {
            version: number;
            position: number;
            type: string;
            at: string;
            key_id: string | null;
            agent: string | null;
            fields: string[];
            values: {
                [key: string]: unknown;
            };
            truncated: boolean;
        };
        /** RelatedMemories */
        RelatedMemories: {
            memory_id?: string | null;
            entity?: string | null;
            /** @description At most 3 */
            depth?: number;
            /** @description At most 100 */
            limit?: number;
        };
        /** Related */
        Related: {
            results: components["schemas"]["Neighbour"][];
            /** @description What the starting memory mentions */
            entities: string[];
            /** @description `limit` left some out */
            more?: boolean;
            /** @description Names among the results that `entity` is part of */
            longer_names?: string[];
            degraded: string[];
        };
        /** Neighbour */
        Neighbour: {
            id: string;
            /** @enum {unknown} */
            type: "memory" | "message" | "note";
            title: string;
            content: string;
            /** @enum {unknown} */
            category: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
            /** @enum {unknown} */
            kind: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
            /** @enum {unknown} */
            importance: "high" | "low" | "normal";
            /** @enum {unknown} */
            provenance: "agent" | "auto" | "human" | "user-stated";
            /** @enum {unknown} */
            status: "active" | "archived" | "revoked" | "superseded";
            tags: string[];
            score: number;
            occurred_at: string;
            truncated?: boolean;
            pinned?: boolean;
            agent?: string | null;
            name?: string | null;
            session_id?: string | null;
            thread?: string | null;
            role?: ("assistant" | "user") | null;
            space?: string | null;
            metadata?: {
                [key: string]: unknown;
            };
            anchors?: (string | components["schemas"]["Anchor"])[];
            /** @description Set by the bridge: an anchored file has changed since */
            stale?: boolean;
            expires_at?: string | null;
            /** @description By its own words, its time has passed */
            expired?: boolean;
            /** @description Newer statements on the same subject, newest first. All may be true */
            later?: components["schemas"]["Statement"][];
            /** @description What it superseded */
            replaced?: components["schemas"]["Statement"][];
            question?: components["schemas"]["Statement"] | null;
            explain?: {
                [key: string]: number;
            } | null;
            depth: number;
            why: string[];
        };
        /** SpaceGraph */
        SpaceGraph: {
            /** @description Memories, newest first. At most 1,000 */
            limit?: number;
        };
        /** Graph */
        Graph: {
            nodes: components["schemas"]["Node"][];
            edges: components["schemas"]["Edge"][];
            /** @description The space has more memories than are shown */
            truncated: boolean;
            degraded: string[];
        };
        /** Node */
        Node: {
            /** @description A memory's id, or `entity:` or `session:` and a name */
            id: string;
            /** @enum {unknown} */
            type: "entity" | "memory" | "session";
            label: string;
            /** @description A memory's kind; or tag, name, identifier, path, url or ticket */
            kind: string;
            /** @enum {unknown} */
            status?: "active" | "archived" | "revoked" | "superseded";
        };
        /** Edge */
        Edge: {
            source: string;
            target: string;
            /** @enum {unknown} */
            type: "contradicts" | "link" | "mentions" | "session" | "similar" | "supersedes";
            /** @description The caller's word for a link */
            relation?: string | null;
        };
        /** ListMessages */
        ListMessages: {
            thread?: string | null;
            around?: string | null;
            /** @description At most 1,000 */
            limit?: number;
            cursor?: string | null;
        };
        /** Messages */
        Messages: {
            results: components["schemas"]["MessageRecord"][];
            next_cursor: string | null;
        };
        /** MessageRecord */
        MessageRecord: {
            id: string;
            thread: string;
            /** @enum {unknown} */
            role: "assistant" | "user";
            content: string;
            name: string | null;
            given_id: string | null;
            occurred_at: string;
            metadata: {
                [key: string]: unknown;
            };
        };
        /** SearchMessages */
        SearchMessages: {
            query: string;
            /** @description At most 100 */
            limit?: number;
            cursor?: string | null;
        };
        /** ListThreads */
        ListThreads: {
            /** @description At most 500 */
            limit?: number;
            cursor?: string | null;
        };
        /** Threads */
        Threads: {
            /** @description The one last spoken in comes first */
            results: components["schemas"]["ThreadRecord"][];
            next_cursor: string | null;
            degraded: string[];
        };
        /** ThreadRecord */
        ThreadRecord: {
            thread: string;
            /** @description How its first message begins */
            opening: string;
            messages: number;
            started_at: string;
            updated_at: string;
        };
        /** GetProfile */
        GetProfile: {
            /** @description Tokens, at four bytes each */
            budget?: number;
        };
        /** Profile */
        Profile: {
            results: components["schemas"]["ProfileLine"][];
            /** @description Ready to put before the model. Empty when there is nothing */
            text: string;
            /** @description Lines that were looked at but did not fit */
            omitted: number;
            degraded: string[];
        };
        /**
         * ProfileLine
         * @description Its `content` is the words that are quoted, and its `id` their source.
         */
        ProfileLine: {
            id: string;
            /** @enum {unknown} */
            type: "memory" | "message" | "note";
            title: string;
            content: string;
            /** @enum {unknown} */
            category: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
            /** @enum {unknown} */
            kind: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
            /** @enum {unknown} */
            importance: "high" | "low" | "normal";
            /** @enum {unknown} */
            provenance: "agent" | "auto" | "human" | "user-stated";
            /** @enum {unknown} */
            status: "active" | "archived" | "revoked" | "superseded";
            tags: string[];
            score: number;
            occurred_at: string;
            truncated?: boolean;
            pinned?: boolean;
            agent?: string | null;
            name?: string | null;
            session_id?: string | null;
            thread?: string | null;
            role?: ("assistant" | "user") | null;
            space?: string | null;
            metadata?: {
                [key: string]: unknown;
            };
            anchors?: (string | components["schemas"]["Anchor"])[];
            /** @description Set by the bridge: an anchored file has changed since */
            stale?: boolean;
            expires_at?: string | null;
            /** @description By its own words, its time has passed */
            expired?: boolean;
            /** @description Newer statements on the same subject, newest first. All may be true */
            later?: components["schemas"]["Statement"][];
            /** @description What it superseded */
            replaced?: components["schemas"]["Statement"][];
            question?: components["schemas"]["Statement"] | null;
            explain?: {
                [key: string]: number;
            } | null;
            /** @enum {unknown} */
            section: "constraint" | "fact" | "instruction" | "pinned" | "taste";
        };
        /** MyInsights */
        MyInsights: {
            /** @description At most 50 */
            limit?: number;
            cursor?: string | null;
        };
        /** Insights */
        Insights: {
            results: components["schemas"]["InsightRecord"][];
            next_cursor: string | null;
            degraded: string[];
        };
        /** MyNotes */
        MyNotes: {
            session_id?: string | null;
            /** @description At most 100 */
            limit?: number;
            cursor?: string | null;
        };
        /** Notes */
        Notes: {
            results: components["schemas"]["NoteSummary"][];
            next_cursor: string | null;
            degraded: string[];
        };
        /** NoteSummary */
        NoteSummary: {
            id: string;
            name: string;
            session_id: string | null;
            /** @description Of its content, in UTF-8 */
            bytes: number;
            created_at: string;
            updated_at: string;
        };
        /** GetNote */
        GetNote: {
            name: string;
            session_id?: string | null;
        };
        /** NoteRecord */
        NoteRecord: {
            id: string;
            name: string;
            session_id: string | null;
            /** @description Of its content, in UTF-8 */
            bytes: number;
            created_at: string;
            updated_at: string;
            content: string;
        };
        /** Nothing */
        Nothing: Record<string, never>;
        /** Sessions */
        Sessions: {
            results: components["schemas"]["SessionSummary"][];
            degraded: string[];
        };
        /** SessionSummary */
        SessionSummary: {
            session_id: string;
            description: string;
            /** @enum {unknown} */
            status: "active" | "completed";
            created_at: string;
            updated_at: string;
        };
        /** ResumeSession */
        ResumeSession: {
            session_id: string;
            branch?: string | null;
            conversation?: string | null;
        };
        /** Resumed */
        Resumed: {
            session_id: string;
            description: string;
            /** @enum {unknown} */
            status: "active" | "completed";
            created_at: string;
            updated_at: string;
            progress: string | null;
            tasks: components["schemas"]["Task"][];
            summary: string | null;
            ended_at: string | null;
            expires_at: string | null;
            notices: string[];
            notes: components["schemas"]["SessionNote"][];
            memories: components["schemas"]["Hit"][];
            insights: components["schemas"]["InsightRecord"][];
            degraded: string[];
        };
        /** SessionNote */
        SessionNote: {
            id: string;
            name: string;
            session_id: string | null;
            /** @description Of its content, in UTF-8 */
            bytes: number;
            created_at: string;
            updated_at: string;
            content: string;
            truncated: boolean;
        };
        /** Happening */
        Happening: {
            /** @enum {unknown} */
            event: "chat-turn" | "command-failed" | "post-compaction" | "pre-edit" | "pre-run" | "prompt-submit" | "session-start";
            conversation?: string | null;
            agent?: string | null;
            prompt?: string;
            path?: string | null;
            /** @description Names found in that file */
            symbols?: string[];
            command?: string;
            /** @description What a failed command printed */
            error?: string;
            branch?: string | null;
            thread?: string | null;
            budget?: number | null;
            /** @description Further spaces to read beside this one, such as a team's */
            spaces?: string[];
        };
        /** Context */
        Context: {
            memories: components["schemas"]["Delivered"][];
            insights: components["schemas"]["InsightRecord"][];
            /** @description Ready to put before the model. Empty when there is nothing */
            text: string;
            /** @description Memories that were due but did not fit */
            omitted: number;
            degraded: string[];
        };
        /** Delivered */
        Delivered: {
            id: string;
            /** @enum {unknown} */
            type: "memory" | "message" | "note";
            title: string;
            content: string;
            /** @enum {unknown} */
            category: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
            /** @enum {unknown} */
            kind: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
            /** @enum {unknown} */
            importance: "high" | "low" | "normal";
            /** @enum {unknown} */
            provenance: "agent" | "auto" | "human" | "user-stated";
            /** @enum {unknown} */
            status: "active" | "archived" | "revoked" | "superseded";
            tags: string[];
            score: number;
            occurred_at: string;
            truncated?: boolean;
            pinned?: boolean;
            agent?: string | null;
            name?: string | null;
            session_id?: string | null;
            thread?: string | null;
            role?: ("assistant" | "user") | null;
            space?: string | null;
            metadata?: {
                [key: string]: unknown;
            };
            anchors?: (string | components["schemas"]["Anchor"])[];
            /** @description Set by the bridge: an anchored file has changed since */
            stale?: boolean;
            expires_at?: string | null;
            /** @description By its own words, its time has passed */
            expired?: boolean;
            /** @description Newer statements on the same subject, newest first. All may be true */
            later?: components["schemas"]["Statement"][];
            /** @description What it superseded */
            replaced?: components["schemas"]["Statement"][];
            question?: components["schemas"]["Statement"] | null;
            explain?: {
                [key: string]: number;
            } | null;
            /** @enum {unknown} */
            shown: "full" | "index";
        };
        /** MyArcs */
        MyArcs: {
            /** @description At most 20 */
            limit?: number;
            cursor?: string | null;
        };
        /** ArcsPage */
        ArcsPage: {
            /** @description Those that are pending, newest first */
            results: components["schemas"]["ArcRecord"][];
            total: number;
            notices: string[];
            next_cursor: string | null;
        };
        /** Stats */
        Stats: {
            space: string;
            /** @description Memories of every status */
            total: number;
            by_category: {
                [key: string]: number;
            };
            by_status: {
                [key: string]: number;
            };
            by_kind: {
                [key: string]: number;
            };
            weight_distribution: {
                [key: string]: number;
            };
            top_tags: components["schemas"]["TagCount"][];
            pinned: number;
            emotional: number;
            sessions: components["schemas"]["SessionCounts"];
            notes: number;
            insights: number;
            messages?: number;
            /** @description Memories that can be found by meaning */
            embeddings: number;
            /** @description For each projection, the events not yet applied */
            lag: {
                [key: string]: number;
            };
            /** @description Each projection that is failing, and why */
            paused: {
                [key: string]: string;
            };
            degraded: string[];
        };
        /** TagCount */
        TagCount: {
            tag: string;
            count: number;
        };
        /** SessionCounts */
        SessionCounts: {
            active: number;
            completed: number;
        };
        /** ExportData */
        ExportData: {
            /**
             * @description json is complete. markdown is for reading, and csv holds memories only
             * @enum {unknown}
             */
            format?: "csv" | "json" | "markdown";
            /** @description The whole tenant, rather than one space */
            all_spaces?: boolean;
        };
        /** ExportMemories */
        ExportMemories: {
            /** @description At most 1,000 */
            limit?: number;
            cursor?: string | null;
        };
        /** ExportedMemories */
        ExportedMemories: {
            /** @enum {unknown} */
            format?: "lorelog";
            version: number;
            exported_at: string;
            /** @description Of the memories in this reply */
            count: number;
            memories: components["schemas"]["ExportedMemory"][];
            next_cursor: string | null;
        };
        /**
         * ExportedMemory
         * @description As it is stored: `title` and `occurred_at` are null unless they were given.
         */
        ExportedMemory: {
            id: string;
            title: string | null;
            content: string;
            /** @enum {unknown} */
            category: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
            /** @enum {unknown} */
            kind: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
            weight: number;
            tags: string[];
            triggers: (string | components["schemas"]["Trigger"])[];
            pinned: boolean;
            emotional: boolean;
            /** @enum {unknown} */
            status: "active" | "archived" | "revoked" | "superseded";
            /** @enum {unknown} */
            provenance: "agent" | "auto" | "human" | "user-stated";
            user_quote: string | null;
            agent: string | null;
            /** @enum {unknown} */
            scope: "branch" | "path-subtree" | "repo" | "session" | "workspace";
            anchors: (string | components["schemas"]["Anchor"])[];
            branch: string | null;
            conversation: string | null;
            session_id: string | null;
            thread: string | null;
            metadata: {
                [key: string]: unknown;
            };
            links: components["schemas"]["Link"][];
            supersedes: string | null;
            superseded_by: string | null;
            contradicts: string | null;
            contradicted_by: string | null;
            occurred_at: string | null;
            created_at: string;
            updated_at: string;
            last_accessed_at: string | null;
            access_count: number;
            version: number;
            expires_at?: string | null;
            renewed_at?: string | null;
        };
        /** Guide */
        Guide: {
            guide: string;
        };
        /** PeekMemories */
        PeekMemories: {
            /** @description At most 10 */
            ids?: string[];
            as_of?: (string | number) | null;
        };
        /** Peeked */
        Peeked: {
            /** @description Whole. An id that names no memory is left out */
            results: components["schemas"]["MemoryRecord"][];
        };
        /** Growth */
        Growth: {
            /** @description Oldest first, without the days that added none */
            results: components["schemas"]["DayGrowth"][];
            degraded: string[];
        };
        /** DayGrowth */
        DayGrowth: {
            /**
             * Format: date
             * @description In UTC
             */
            day: string;
            /** @description Memories created that day, and not forgotten since */
            added: number;
            total: number;
        };
        /** Paged */
        Paged: {
            /** @description At most 100 */
            limit?: number;
            cursor?: string | null;
        };
        /** Faded */
        Faded: {
            results: components["schemas"]["MemoryRecord"][];
            next_cursor: string | null;
            degraded: string[];
        };
        /** NearDuplicates */
        NearDuplicates: {
            results: components["schemas"]["Twins"][];
            /** @description Memories that this page looked for a twin of */
            checked: number;
            /** @description A page may be empty and still have one */
            next_cursor: string | null;
            degraded: string[];
        };
        /** Twins */
        Twins: {
            newer: components["schemas"]["MemoryRecord"];
            older: components["schemas"]["MemoryRecord"];
            /** @description The cosine of their vectors */
            similarity: number;
        };
        /** Activity */
        Activity: {
            /** @description Newest first */
            results: components["schemas"]["Happened"][];
            next_cursor: string | null;
            degraded: string[];
        };
        /** Happened */
        Happened: {
            position: number;
            type: string;
            at: string;
            key_id: string | null;
            /** @description Who stored a memory that has not changed since */
            agent?: string | null;
            /** @description Null once forgotten */
            id: string | null;
            /** @description What its subject is called now. Null once forgotten */
            label: string | null;
        };
        /** AllSessions */
        AllSessions: {
            results: components["schemas"]["SessionRecord"][];
            next_cursor: string | null;
            degraded: string[];
        };
        /** ListSpaces */
        ListSpaces: {
            /** @description At most 500 */
            limit?: number;
            cursor?: string | null;
        };
        /** Spaces */
        Spaces: {
            results: components["schemas"]["SpaceRecord"][];
            next_cursor: string | null;
        };
        /** SpaceRecord */
        SpaceRecord: {
            name: string;
            memories: number;
            bytes: number;
            updated_at: string;
        };
        /** ListEvents */
        ListEvents: {
            cursor?: string | null;
            /** @description At most 1,000 */
            limit?: number;
            /** @description The whole tenant, rather than one space */
            all_spaces?: boolean;
        };
        /** Events */
        Events: {
            results: components["schemas"]["EventRecord"][];
            /** @description Given even at the end, to ask for what comes later */
            next_cursor: string;
            more: boolean;
        };
        /** EventRecord */
        EventRecord: {
            position: number;
            /** @description Continues after this event */
            cursor: string;
            type: string;
            version: number;
            at: string;
            key_id: string | null;
            space: string | null;
            /** @description The same for all events of one space, even once erased */
            space_number: number;
            /** @description The same for all events of one memory, even once forgotten */
            subject: number;
            id: string | null;
            data: {
                [key: string]: unknown;
            };
            payload: {
                [key: string]: unknown;
            } | null;
            hash: string;
        };
        /** Webhooks */
        Webhooks: {
            results: components["schemas"]["WebhookRecord"][];
        };
        /** ListKeys */
        ListKeys: {
            /** @enum {unknown} */
            status?: "active" | "all";
            type?: ("grant" | "key") | null;
            /** @description At most 500 */
            limit?: number;
            cursor?: string | null;
        };
        /** Keys */
        Keys: {
            results: components["schemas"]["KeyRecord"][];
            next_cursor: string | null;
        };
        /** GetUsage */
        GetUsage: {
            since?: string | null;
            until?: string | null;
            /** @enum {unknown} */
            format?: "csv" | "json";
        };
        /** Usage */
        Usage: {
            results: components["schemas"]["DayUsage"][];
            requests: number;
        };
        /** DayUsage */
        DayUsage: {
            /**
             * Format: date
             * @description In UTC
             */
            day: string;
            tenant: string;
            key_id: string;
            key_name: string;
            requests: number;
            reads: number;
            writes: number;
        };
        /** ListAudit */
        ListAudit: {
            /** @description At most 500 */
            limit?: number;
            cursor?: string | null;
        };
        /** Audit */
        Audit: {
            results: components["schemas"]["AuditEntry"][];
            next_cursor: string | null;
        };
        /** AuditEntry */
        AuditEntry: {
            at: string;
            /** @description A key's id, or `operator` */
            actor: string;
            type: string;
            target: string;
            detail: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    list_memories: {
        parameters: {
            query?: {
                space?: string;
                category?: ("decision" | "fact" | "general" | "idea" | "person" | "preference" | "project") | null;
                kind?: ("decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task") | null;
                tags?: string[];
                status?: ("active" | "all" | "archived" | "revoked" | "superseded") | null;
                since?: string | null;
                until?: string | null;
                metadata?: string;
                sort_by?: "created_at" | "last_accessed_at" | "updated_at" | "weight";
                as_of?: (string | number) | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Listed"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    remember: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title?: string | null;
                    /** @enum {unknown} */
                    category?: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
                    /**
                     * @description directive: a standing rule; task: a checkpoint
                     * @enum {unknown}
                     */
                    kind?: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
                    /** @enum {unknown} */
                    importance?: "high" | "low" | "normal";
                    /**
                     * @description Synonym of importance
                     * @enum {unknown}
                     */
                    priority?: "high" | "low" | "normal";
                    /** @description Finer than importance */
                    weight?: number;
                    tags?: string[];
                    /** @description Phrases or trigger objects that bring it up */
                    triggers?: (string | components["schemas"]["Trigger"])[];
                    pinned?: boolean;
                    /** @description Ride along on every recall */
                    pin?: boolean;
                    /** @description Matters personally, so decays less */
                    emotional?: boolean;
                    /** @enum {unknown} */
                    status?: "active" | "archived";
                    /** @enum {unknown} */
                    provenance?: "agent" | "auto" | "human" | "user-stated";
                    user_quote?: string | null;
                    agent?: string | null;
                    /** @enum {unknown} */
                    scope?: "branch" | "path-subtree" | "repo" | "session" | "workspace";
                    /** @description Workspace paths it is about */
                    anchors?: (string | components["schemas"]["Anchor"])[];
                    branch?: string | null;
                    conversation?: string | null;
                    session_id?: string | null;
                    thread?: string | null;
                    occurred_at?: string | null;
                    expires_at?: string | null;
                    metadata?: {
                        [key: string]: unknown;
                    };
                    links?: components["schemas"]["Link"][];
                    content: string;
                    /** @default null */
                    supersedes?: string | null;
                    /** @default null */
                    contradicts?: string | null;
                    /**
                     * @description Ids of the arcs that this is the lesson of
                     * @default null
                     */
                    distilled_from?: unknown;
                };
            };
        };
        responses: {
            /** @description It was there already */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Remembered"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Remembered"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    remember_batch: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memories: components["schemas"]["Remember"][];
                };
            };
        };
        responses: {
            /** @description It was there already */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RememberedBatch"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RememberedBatch"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_memory: {
        parameters: {
            query?: {
                space?: string;
                as_of?: (string | number) | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path: {
                memory_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemoryRecord"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    forget: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                memory_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Forgotten"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    update_memory: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                memory_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    title?: string | null;
                    /** @enum {unknown} */
                    category?: "decision" | "fact" | "general" | "idea" | "person" | "preference" | "project";
                    /**
                     * @description directive: a standing rule; task: a checkpoint
                     * @enum {unknown}
                     */
                    kind?: "decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task";
                    /** @enum {unknown} */
                    importance?: "high" | "low" | "normal";
                    /**
                     * @description Synonym of importance
                     * @enum {unknown}
                     */
                    priority?: "high" | "low" | "normal";
                    /** @description Finer than importance */
                    weight?: number;
                    tags?: string[];
                    /** @description Phrases or trigger objects that bring it up */
                    triggers?: (string | components["schemas"]["Trigger"])[];
                    pinned?: boolean;
                    /** @description Ride along on every recall */
                    pin?: boolean;
                    /** @description Matters personally, so decays less */
                    emotional?: boolean;
                    /** @enum {unknown} */
                    status?: "active" | "archived";
                    /** @enum {unknown} */
                    provenance?: "agent" | "auto" | "human" | "user-stated";
                    user_quote?: string | null;
                    agent?: string | null;
                    /** @enum {unknown} */
                    scope?: "branch" | "path-subtree" | "repo" | "session" | "workspace";
                    /** @description Workspace paths it is about */
                    anchors?: (string | components["schemas"]["Anchor"])[];
                    branch?: string | null;
                    conversation?: string | null;
                    session_id?: string | null;
                    thread?: string | null;
                    occurred_at?: string | null;
                    expires_at?: string | null;
                    metadata?: {
                        [key: string]: unknown;
                    };
                    links?: components["schemas"]["Link"][];
                    content?: string;
                    /** @default null */
                    superseded_by?: string | null;
                    /** @default null */
                    expected_version?: number | null;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChangedMemory"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pin_memory: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                memory_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @default true */
                    pinned?: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChangedMemory"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reinstate_memory: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                memory_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChangedMemory"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_messages: {
        parameters: {
            query?: {
                space?: string;
                thread?: string | null;
                around?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Messages"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    add_messages: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Your name for the conversation */
                    thread: string;
                    /** @description Each has `role` and `content`, and may have `id`, `name`, `occurred_at` and `metadata`. OpenAI's and Anthropic's lists go in as they are */
                    messages: {
                        [key: string]: unknown;
                    }[];
                };
            };
        };
        responses: {
            /** @description It was there already */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddedMessages"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddedMessages"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    forget_thread: {
        parameters: {
            query: {
                space?: string;
                thread: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForgottenThread"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    my_insights: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Insights"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    record_insight: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What keeps happening */
                    pattern: string;
                    cause: string;
                    solution: string;
                    /** @default 0.7 */
                    confidence?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InsightRecorded"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    my_notes: {
        parameters: {
            query?: {
                space?: string;
                session_id?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Notes"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    save_note: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @default null */
                    session_id?: string | null;
                    content: string;
                };
            };
        };
        responses: {
            /** @description It was there already */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedNote"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedNote"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    my_sessions: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sessions"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    start_session: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    description: string;
                };
            };
        };
        responses: {
            /** @description It was there already */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionRecord"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionRecord"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resume_session: {
        parameters: {
            query?: {
                space?: string;
                branch?: string | null;
                conversation?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Resumed"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    update_session: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @default null */
                    progress?: string | null;
                    /** @default [] */
                    add_tasks?: string[];
                    /**
                     * @description By text or number
                     * @default []
                     */
                    complete_tasks?: string[];
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionRecord"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    promote_session: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key_takeaways: string[];
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Promoted"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    end_session: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                session_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @default null */
                    summary?: string | null;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionRecord"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    report_command: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    command: string;
                    /** @default null */
                    success?: boolean | null;
                    /** @default null */
                    exit_code?: number | null;
                    /** @default  */
                    error?: string;
                    /** @default null */
                    conversation?: string | null;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommandReported"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    distill: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * @description Ids of arcs that teach nothing
                     * @default null
                     */
                    dismiss?: unknown;
                    /** @default null */
                    reason?: string | null;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Arcs"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    import_data: {
        parameters: {
            query?: {
                space?: string;
                overwrite?: boolean;
                dry_run?: boolean;
                one_space?: boolean;
                many_spaces?: boolean;
                path?: string | null;
                kind?: ("decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task") | null;
                tags?: string[];
                format?: ("csv" | "json" | "markdown") | null;
                encoding?: string | null;
                date_order?: ("day-first" | "month-first") | null;
                timezone?: string | null;
                content_column?: string | null;
                progress?: boolean;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Imported"];
                    "application/x-ndjson": string;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    import_memories: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description An object with a `memories` array */
                    data: {
                        [key: string]: unknown;
                    };
                    /**
                     * @description Update what is already there, and bring back what was forgotten
                     * @default false
                     */
                    overwrite?: boolean;
                    /**
                     * @description Report what would happen, and store nothing
                     * @default false
                     */
                    dry_run?: boolean;
                    /**
                     * @description Put every row in this space, whichever it names
                     * @default false
                     */
                    one_space?: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Imported"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    forget_many: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @default null */
                    category?: ("decision" | "fact" | "general" | "idea" | "person" | "preference" | "project") | null;
                    /** @default null */
                    kind?: ("decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task") | null;
                    /**
                     * @description Must have all of them
                     * @default []
                     */
                    tags?: string[];
                    /** @default null */
                    status?: ("active" | "all" | "archived" | "revoked" | "superseded") | null;
                    /** @default null */
                    since?: string | null;
                    /** @default null */
                    until?: string | null;
                    /**
                     * @description Such as {"wood": "oak", "length": {"gte": 3}}. Also in, AND, OR, NOT
                     * @default {}
                     */
                    metadata?: {
                        [key: string]: unknown;
                    };
                    /**
                     * @description List what would go, and change nothing
                     * @default false
                     */
                    dry_run?: boolean;
                    /** @default null */
                    confirmation?: string | null;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForgottenMany"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_spaces: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Spaces"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    erase_space: {
        parameters: {
            query: {
                space?: string;
                name: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErasedSpace"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_keys: {
        parameters: {
            query?: {
                space?: string;
                status?: "active" | "all";
                type?: ("grant" | "key") | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Keys"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_key: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    scopes: ("admin" | "read" | "write")[];
                    /** @default null */
                    space?: string | null;
                    /** @default null */
                    expires_at?: string | null;
                };
            };
        };
        responses: {
            /** @description It was there already */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKey"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKey"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revoke_key: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                key_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeyRecord"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rotate_key: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                key_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * @description How long the old key goes on working
                     * @default 3600
                     */
                    overlap_seconds?: number;
                };
            };
        };
        responses: {
            /** @description It was there already */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKey"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKey"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    my_account: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    update_account: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description What becomes of a credential pasted into a write
                     * @enum {unknown}
                     */
                    secrets: "mask" | "notice" | "refuse";
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_webhooks: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhooks"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_webhook: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    url: string;
                    /**
                     * @description Event types. Empty is all of them
                     * @default []
                     */
                    types?: string[];
                };
            };
        };
        responses: {
            /** @description It was there already */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewWebhook"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewWebhook"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ping_webhook: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookRecord"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    delete_webhook: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
                "Idempotency-Key"?: string;
            };
            path: {
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookRecord"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    recall: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @default null */
                    category?: ("decision" | "fact" | "general" | "idea" | "person" | "preference" | "project") | null;
                    /** @default null */
                    kind?: ("decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task") | null;
                    /**
                     * @description Must have all of them
                     * @default []
                     */
                    tags?: string[];
                    /** @default null */
                    status?: ("active" | "all" | "archived" | "revoked" | "superseded") | null;
                    /** @default null */
                    since?: string | null;
                    /** @default null */
                    until?: string | null;
                    /**
                     * @description Such as {"wood": "oak", "length": {"gte": 3}}. Also in, AND, OR, NOT
                     * @default {}
                     */
                    metadata?: {
                        [key: string]: unknown;
                    };
                    /** @default null */
                    branch?: string | null;
                    /** @default null */
                    conversation?: string | null;
                    /** @default null */
                    path?: string | null;
                    /** @default  */
                    query?: string;
                    /**
                     * @description At most 20
                     * @default 5
                     */
                    limit?: number;
                    /**
                     * @default relevance
                     * @enum {unknown}
                     */
                    sort_by?: "chronological" | "recency" | "relevance";
                    /**
                     * @description index: one line each
                     * @default full
                     * @enum {unknown}
                     */
                    detail?: "full" | "index";
                    /**
                     * @description Show what makes up each score
                     * @default false
                     */
                    explain?: boolean;
                    /** @default null */
                    as_of?: (string | number) | null;
                    /**
                     * @description Further spaces to read beside this one, such as a team's
                     * @default []
                     */
                    spaces?: string[];
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Recalled"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    search_memories: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @default null */
                    category?: ("decision" | "fact" | "general" | "idea" | "person" | "preference" | "project") | null;
                    /** @default null */
                    kind?: ("decision" | "directive" | "finding" | "gotcha" | "operational" | "reference" | "task") | null;
                    /**
                     * @description Must have all of them
                     * @default []
                     */
                    tags?: string[];
                    /** @default null */
                    status?: ("active" | "all" | "archived" | "revoked" | "superseded") | null;
                    /** @default null */
                    since?: string | null;
                    /** @default null */
                    until?: string | null;
                    /**
                     * @description Such as {"wood": "oak", "length": {"gte": 3}}. Also in, AND, OR, NOT
                     * @default {}
                     */
                    metadata?: {
                        [key: string]: unknown;
                    };
                    /** @default null */
                    branch?: string | null;
                    /** @default null */
                    conversation?: string | null;
                    /** @default null */
                    path?: string | null;
                    /** @default  */
                    query?: string;
                    /**
                     * @description At most 100
                     * @default 20
                     */
                    limit?: number;
                    /** @default null */
                    cursor?: string | null;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Found"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    memory_history: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path: {
                memory_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["History"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    related_memories: {
        parameters: {
            query?: {
                space?: string;
                memory_id?: string | null;
                entity?: string | null;
                depth?: number;
                limit?: number;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Related"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    space_graph: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Graph"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    search_messages: {
        parameters: {
            query: {
                space?: string;
                query: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Found"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_threads: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Threads"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_profile: {
        parameters: {
            query?: {
                space?: string;
                budget?: number;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_note: {
        parameters: {
            query: {
                space?: string;
                name: string;
                session_id?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoteRecord"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deliver_context: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {unknown} */
                    event: "chat-turn" | "command-failed" | "post-compaction" | "pre-edit" | "pre-run" | "prompt-submit" | "session-start";
                    /** @default null */
                    conversation?: string | null;
                    /** @default null */
                    agent?: string | null;
                    /** @default  */
                    prompt?: string;
                    /** @default null */
                    path?: string | null;
                    /**
                     * @description Names found in that file
                     * @default []
                     */
                    symbols?: string[];
                    /** @default  */
                    command?: string;
                    /**
                     * @description What a failed command printed
                     * @default
                     */
                    error?: string;
                    /** @default null */
                    branch?: string | null;
                    /** @default null */
                    thread?: string | null;
                    /** @default null */
                    budget?: number | null;
                    /**
                     * @description Further spaces to read beside this one, such as a team's
                     * @default []
                     */
                    spaces?: string[];
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Context"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    my_arcs: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ArcsPage"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    my_memory_stats: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stats"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_data: {
        parameters: {
            query?: {
                space?: string;
                format?: "csv" | "json" | "markdown";
                all_spaces?: boolean;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                    "text/csv": string;
                    "text/markdown": string;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    export_memories: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExportedMemories"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getting_started: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Guide"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    peek_memories: {
        parameters: {
            query?: {
                space?: string;
                ids?: string[];
                as_of?: (string | number) | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Peeked"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    memory_growth: {
        parameters: {
            query?: {
                space?: string;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Growth"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    faded_memories: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Faded"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    near_duplicates: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NearDuplicates"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    recent_activity: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Activity"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_sessions: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AllSessions"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_events: {
        parameters: {
            query?: {
                space?: string;
                cursor?: string | null;
                limit?: number;
                all_spaces?: boolean;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Events"];
                    "text/event-stream": string;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    stream_events: {
        parameters: {
            query?: {
                space?: string;
                cursor?: string | null;
                limit?: number;
                all_spaces?: boolean;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    my_usage: {
        parameters: {
            query?: {
                space?: string;
                since?: string | null;
                until?: string | null;
                format?: "csv" | "json";
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Usage"];
                    "text/csv": string;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_audit: {
        parameters: {
            query?: {
                space?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: {
                "Lorelog-Space"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Audit"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
