SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.add_postings() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    INSERT INTO postings (tenant, space, term, subject, passage, count, length)
    SELECT tenant, space, t.term, subject, passage, t.count, length
    FROM added, unnest(terms, counts) AS t (term, count);
    INSERT INTO space_sizes (tenant, space, passages, length)
    SELECT tenant, space, count(*), sum(length) FROM added WHERE NOT is_trigger GROUP BY tenant, space;
    RETURN NULL;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.tallies (
    tenant integer NOT NULL,
    space bigint NOT NULL,
    count bigint NOT NULL,
    measure text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.tallies FORCE ROW LEVEL SECURITY;
CREATE FUNCTION public.add_tallies(changes public.tallies[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH net AS (
        SELECT tenant, space, sum(count) AS count, measure, value FROM unnest(changes)
        GROUP BY tenant, space, measure, value HAVING sum(count) <> 0
    ), merged AS (
        DELETE FROM tallies WHERE ctid = ANY (ARRAY(
            SELECT free.ctid FROM net, LATERAL (
                SELECT t.ctid FROM tallies t
                WHERE (t.tenant, t.space, t.measure, t.value) = (net.tenant, net.space, net.measure, net.value)
                FOR UPDATE SKIP LOCKED
            ) free))
        RETURNING *
    )
    INSERT INTO tallies
    SELECT tenant, space, sum(count), measure, value FROM (TABLE net UNION ALL TABLE merged) together
    GROUP BY tenant, space, measure, value HAVING sum(count) <> 0;
END $$;
CREATE PROCEDURE public.allow_backups()
    LANGUAGE plpgsql
    AS $$
DECLARE
    name regclass;
BEGIN
    FOR name IN
        SELECT oid FROM pg_class c WHERE relnamespace = 'public'::regnamespace AND relrowsecurity
          AND NOT EXISTS (SELECT FROM pg_policy WHERE polrelid = c.oid AND polname = 'backed_up')
    LOOP
        EXECUTE format('CREATE POLICY backed_up ON %s FOR SELECT TO pg_database_owner '
            'USING ((SELECT current_setting(''lorelog.backup'', true)) = ''on'')', name);
    END LOOP;
END $$;
CREATE FUNCTION public.count_entries() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    changes tallies[];
BEGIN
    IF TG_OP <> 'INSERT' THEN
        changes := ARRAY(
            SELECT (tenant, space, -count(*), measure, value)::tallies
            FROM dropped, measures_of(dropped) GROUP BY tenant, space, measure, value);
    END IF;
    IF TG_OP = 'UPDATE' THEN
        DELETE FROM taggings WHERE ctid = ANY (ARRAY(
            SELECT own.ctid FROM dropped d,
            LATERAL (SELECT t.ctid FROM taggings t WHERE (t.tenant, t.subject) = (d.tenant, d.subject) OFFSET 0) own));
    END IF;
    IF TG_OP <> 'DELETE' THEN
        changes := changes || ARRAY(
            SELECT (tenant, space, count(*), measure, value)::tallies
            FROM added, measures_of(added) GROUP BY tenant, space, measure, value);
        INSERT INTO taggings SELECT DISTINCT tenant, subject, space, hashtextextended(unnest(tags), space) FROM added;
    END IF;
    IF changes <> '{}' THEN
        PERFORM add_tallies(changes);
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.current_tenant() RETURNS integer
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (NULLIF(current_setting('lorelog.tenant'::text, true), ''::text))::integer;
CREATE FUNCTION public.drop_postings() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    -- Through ctid so that every plan looks each posting up, whatever the statistics say.
    DELETE FROM postings WHERE ctid = ANY (ARRAY(
        SELECT (SELECT p.ctid FROM postings p
                WHERE (p.tenant, p.space, p.term, p.subject, p.passage)
                    = (d.tenant, d.space, t.term, d.subject, d.passage))
        FROM dropped d, unnest(d.terms) AS t (term)));
    INSERT INTO space_sizes (tenant, space, passages, length)
    SELECT tenant, space, -count(*), -sum(length) FROM dropped WHERE NOT is_trigger GROUP BY tenant, space;
    RETURN NULL;
END $$;
CREATE FUNCTION public.expired(tenant integer, parent bigint, now timestamp with time zone) RETURNS boolean
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM subjects s
        WHERE s.tenant = expired.tenant AND s.subject = expired.parent AND s.expires_at <= expired.now);
END $$;
CREATE TABLE public.checkpoints (
    tenant integer NOT NULL,
    projection text NOT NULL,
    generation integer NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    ahead bigint DEFAULT 0 NOT NULL,
    advanced_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    error text,
    retry_at timestamp with time zone
)
WITH (fillfactor='50');
ALTER TABLE ONLY public.checkpoints FORCE ROW LEVEL SECURITY;
CREATE FUNCTION public.find_checkpoint(role text, owner integer, name text, number integer) RETURNS SETOF public.checkpoints
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM set_config('role', role, true), set_config('lorelog.tenant', owner::text, true),
            set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true);
    RETURN QUERY SELECT * FROM checkpoints WHERE (tenant, projection, generation) = (owner, name, number);
END $$;
CREATE TABLE public.api_keys (
    tenant integer NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    parent text,
    prefix text,
    scopes text[] NOT NULL,
    space text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    revoked_at timestamp with time zone,
    last_used_at timestamp with time zone
);
ALTER TABLE ONLY public.api_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE public.tenants (
    tenant integer NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    state text DEFAULT 'active'::text NOT NULL,
    plan text,
    secrets text DEFAULT 'notice'::text NOT NULL,
    seal bytea DEFAULT uuid_send(gen_random_uuid()) NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT tenants_secrets_check CHECK ((secrets = ANY (ARRAY['notice'::text, 'mask'::text, 'refuse'::text]))),
    CONSTRAINT tenants_state_check CHECK ((state = ANY (ARRAY['active'::text, 'suspended'::text, 'deleting'::text])))
);
ALTER TABLE ONLY public.tenants FORCE ROW LEVEL SECURITY;
CREATE VIEW public.standing_keys WITH (security_invoker='true') AS
 SELECT k.tenant,
    k.id,
    k.scopes,
    k.space,
    LEAST(k.expires_at, p.expires_at) AS expires_at,
    LEAST(k.revoked_at, p.revoked_at) AS revoked_at,
    t.state,
    t.plan,
    t.secrets
   FROM ((public.api_keys k
     JOIN public.tenants t ON ((t.tenant = k.tenant)))
     LEFT JOIN public.api_keys p ON (((p.tenant = k.tenant) AND (p.id = k.parent))));
CREATE FUNCTION public.find_key(role text, key_hash bytea) RETURNS TABLE(key public.standing_keys, audience text, token_expires_at timestamp with time zone)
    LANGUAGE plpgsql
    AS $$
DECLARE
    shown credentials;
BEGIN
    PERFORM set_config('role', role, true), set_config('lorelog.key_hash', encode(key_hash, 'hex'), true),
            set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true);
    SELECT * INTO shown FROM credentials WHERE hash = key_hash;
    PERFORM set_config('lorelog.tenant', coalesce(shown.tenant::text, ''), true);
    RETURN QUERY SELECT k, shown.audience, shown.expires_at FROM standing_keys k
                 WHERE (k.tenant, k.id) = (shown.tenant, shown.key);
END $$;
CREATE PROCEDURE public.isolate(VARIADIC tables regclass[])
    LANGUAGE plpgsql
    AS $$
DECLARE
    name regclass;
BEGIN
    FOREACH name IN ARRAY tables LOOP
        EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', name);
        -- The subquery has the setting read once a statement rather than once a row.
        EXECUTE format('CREATE POLICY own_tenant ON %s USING (tenant = (SELECT current_tenant()))', name);
    END LOOP;
END $$;
CREATE TABLE public.heads (
    tenant integer NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    hash bytea NOT NULL,
    at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    memories bigint DEFAULT 0 NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL,
    spaces bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='50');
ALTER TABLE ONLY public.heads FORCE ROW LEVEL SECURITY;
CREATE TABLE public.spaces (
    tenant integer NOT NULL,
    space bigint NOT NULL,
    name text,
    secret bytea NOT NULL,
    "position" bigint NOT NULL,
    written_at timestamp with time zone NOT NULL,
    sessions_started integer NOT NULL,
    memories bigint NOT NULL,
    bytes bigint NOT NULL,
    emptied_through bigint
)
WITH (fillfactor='50');
ALTER TABLE ONLY public.spaces FORCE ROW LEVEL SECURITY;
CREATE FUNCTION public.lock_head(space_name text) RETURNS TABLE(head public.heads, space public.spaces)
    LANGUAGE plpgsql
    AS $$
BEGIN
    SELECT * INTO head FROM heads WHERE tenant = current_tenant() FOR NO KEY UPDATE;
    IF FOUND THEN
        -- In a statement after the lock: one statement would use a snapshot from before the wait.
        SELECT * INTO space FROM spaces WHERE tenant = head.tenant AND name = space_name;
        RETURN NEXT;
    END IF;
END $$;
CREATE TABLE public.entries (
    tenant integer NOT NULL,
    passages integer NOT NULL,
    subject bigint NOT NULL,
    space bigint NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    weight double precision NOT NULL,
    decay_floor double precision NOT NULL,
    parent bigint,
    thread bigint,
    observations integer,
    pinned boolean NOT NULL,
    emotional boolean NOT NULL,
    type text NOT NULL,
    status text NOT NULL,
    category text NOT NULL,
    kind text NOT NULL,
    facets bigint[] NOT NULL,
    session_id text,
    tags text[] NOT NULL,
    phrases text[] NOT NULL,
    record text NOT NULL
);
ALTER TABLE ONLY public.entries FORCE ROW LEVEL SECURITY;
CREATE FUNCTION public.measures_of(e public.entries) RETURNS TABLE(measure text, value text)
    LANGUAGE sql STABLE
    AS $$
    SELECT 'type', e.type WHERE e.parent IS NULL
    UNION ALL
    SELECT * FROM (VALUES
        ('class', e.status || ' ' || e.category || ' ' || e.kind),
        -- The levels of domain/weights.py.
        ('importance', CASE WHEN e.weight < 0.45 THEN 'low' WHEN e.weight < 0.85 THEN 'normal' ELSE 'high' END),
        ('mark', CASE WHEN e.pinned THEN 'pinned' END),
        ('mark', CASE WHEN e.emotional THEN 'emotional' END),
        ('day', to_char(e.created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
    ) AS m (measure, value)
    WHERE e.type = 'memory' AND value IS NOT NULL
$$;
CREATE TABLE public.instance (
    only_row boolean DEFAULT true NOT NULL,
    epoch text NOT NULL,
    CONSTRAINT instance_only_row_check CHECK (only_row)
);
CREATE FUNCTION public.new_collection_name() RETURNS text
    LANGUAGE sql
    RETURN ((('lorelog_'::text || (SELECT instance.epoch FROM public.instance)) || '_'::text) || "left"((gen_random_uuid())::text, 8));
CREATE FUNCTION public.note_erasure() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    whole_space boolean := NEW.type = 'space.erased';
BEGIN
    INSERT INTO ledger_outbox (entry)
    SELECT jsonb_build_object(
        'type', CASE WHEN whole_space THEN 'space.erased' ELSE 'subject.erased' END,
        'tenant', (SELECT id FROM tenants WHERE tenant = NEW.tenant), 'position', position, 'hash', encode(hash, 'hex'))
    FROM events WHERE tenant = NEW.tenant AND position = CASE WHEN whole_space THEN NEW.space ELSE NEW.subject END;
    RETURN NULL;
END $$;
CREATE FUNCTION public.note_key_ended() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO ledger_outbox (entry) VALUES (jsonb_build_object(
        'type', 'key.ended', 'tenant', (SELECT id FROM tenants WHERE tenant = NEW.tenant), 'key', NEW.id,
        'revoked_at', NEW.revoked_at, 'expires_at', NEW.expires_at));
    RETURN NULL;
END $$;
CREATE FUNCTION public.note_tenant_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO ledger_outbox (entry)
    VALUES (jsonb_build_object('type', 'tenant.changed', 'tenant', NEW.id, 'state', NEW.state));
    RETURN NULL;
END $$;
CREATE FUNCTION public.note_webhook_deleted() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO ledger_outbox (entry)
    SELECT jsonb_build_object('type', 'webhook.deleted', 'tenant', id, 'webhook', OLD.id)
    FROM tenants WHERE tenant = OLD.tenant AND state <> 'deleting';
    RETURN NULL;
END $$;
CREATE FUNCTION public.passes(facets bigint[], every bigint[], shelves bigint[], reaches bigint[]) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((facets @> every) AND (facets && shelves) AND ((reaches = '{}'::bigint[]) OR (facets && reaches)));
CREATE FUNCTION public.purge_tenant(most integer) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $_$
DECLARE
    doomed integer := (SELECT tenant FROM tenants WHERE tenant = current_tenant() AND state = 'deleting' FOR UPDATE);
    name regclass;
    more boolean;
BEGIN
    FOR name IN
        SELECT c.oid FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
        WHERE c.relkind = 'r' AND c.relnamespace = 'public'::regnamespace AND a.attname = 'tenant' AND doomed IS NOT NULL
        -- Most rows follow passages and payloads, and the tenant's own row says that there is more to do.
        ORDER BY c.relname <> 'passages', c.relname <> 'payloads', c.relname = 'tenants', c.relname
    LOOP
        EXECUTE format('DELETE FROM %1$s WHERE ctid = ANY (ARRAY(SELECT ctid FROM %1$s WHERE tenant = $1 LIMIT $2))', name)
            USING doomed, most;
        EXECUTE format('SELECT EXISTS (SELECT FROM %s WHERE tenant = $1)', name) INTO more USING doomed;
        IF more THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN false;
END $_$;
CREATE FUNCTION public.reachable(tenant integer, follows text) RETURNS bigint
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    IF follows IS NULL THEN
        RETURN coalesce((SELECT position FROM heads h WHERE h.tenant = reachable.tenant), 0);
    END IF;
    RETURN coalesce((
        SELECT position FROM checkpoints c JOIN generations g USING (projection, generation)
        WHERE c.tenant = reachable.tenant AND c.projection = follows AND g.state = 'active'), 0);
END $$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'DELETE' AND EXISTS (SELECT FROM tenants WHERE tenant = current_tenant() AND state = 'deleting') THEN
        RETURN NULL;
    END IF;
    RAISE EXCEPTION '% on % is refused: the log is append-only', TG_OP, TG_TABLE_NAME;
END $$;
CREATE TABLE public.accesses (
    tenant integer NOT NULL,
    subject bigint NOT NULL,
    count bigint NOT NULL,
    last_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.accesses FORCE ROW LEVEL SECURITY;
CREATE TABLE public.audit (
    number bigint NOT NULL,
    tenant integer,
    at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    act text NOT NULL,
    target text NOT NULL,
    detail text NOT NULL
);
ALTER TABLE ONLY public.audit FORCE ROW LEVEL SECURITY;
ALTER TABLE public.audit ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.credentials (
    hash bytea NOT NULL,
    tenant integer NOT NULL,
    key text NOT NULL,
    audience text,
    expires_at timestamp with time zone
);
ALTER TABLE ONLY public.credentials FORCE ROW LEVEL SECURITY;
CREATE TABLE public.cues (
    tenant integer NOT NULL,
    subject bigint NOT NULL,
    cue bigint NOT NULL
);
ALTER TABLE ONLY public.cues FORCE ROW LEVEL SECURITY;
CREATE TABLE public.deliveries (
    tenant integer NOT NULL,
    conversation bigint NOT NULL,
    subject bigint NOT NULL,
    gist bigint NOT NULL,
    at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.deliveries FORCE ROW LEVEL SECURITY;
CREATE TABLE public.edges (
    tenant integer NOT NULL,
    subject bigint NOT NULL,
    node bigint NOT NULL,
    relation text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL
);
ALTER TABLE ONLY public.edges FORCE ROW LEVEL SECURITY;
CREATE TABLE public.embeddings (
    tenant integer NOT NULL,
    generation integer NOT NULL,
    subject bigint NOT NULL,
    passage bigint NOT NULL,
    space bigint NOT NULL,
    "position" bigint NOT NULL,
    vector bytea NOT NULL
);
ALTER TABLE ONLY public.embeddings FORCE ROW LEVEL SECURITY;
CREATE TABLE public.events (
    tenant integer NOT NULL,
    version integer NOT NULL,
    "position" bigint NOT NULL,
    space bigint NOT NULL,
    subject bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    type text NOT NULL,
    key text,
    data bytea NOT NULL,
    payload_digest bytea,
    hash bytea NOT NULL
);
ALTER TABLE ONLY public.events FORCE ROW LEVEL SECURITY;
CREATE TABLE public.generations (
    projection text NOT NULL,
    generation integer NOT NULL,
    state text NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    model text DEFAULT ''::text NOT NULL,
    collection text DEFAULT ''::text NOT NULL,
    CONSTRAINT generations_state_check CHECK ((state = ANY (ARRAY['building'::text, 'active'::text, 'retired'::text])))
);
ALTER TABLE public.generations ALTER COLUMN generation ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.generations_generation_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ledger_outbox (
    number bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    entry jsonb NOT NULL
);
ALTER TABLE public.ledger_outbox ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.ledger_outbox_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.oauth_codes (
    hash bytea NOT NULL,
    tenant integer NOT NULL,
    parent text NOT NULL,
    client text NOT NULL,
    name text NOT NULL,
    redirect_uri text NOT NULL,
    challenge text NOT NULL,
    audience text NOT NULL,
    scopes text[] NOT NULL,
    space text,
    expires_at timestamp with time zone NOT NULL,
    key text
);
ALTER TABLE ONLY public.oauth_codes FORCE ROW LEVEL SECURITY;
CREATE TABLE public.oauth_grants (
    tenant integer NOT NULL,
    key text NOT NULL,
    client text NOT NULL,
    audience text NOT NULL,
    family bytea NOT NULL,
    newest bytea NOT NULL
);
ALTER TABLE ONLY public.oauth_grants FORCE ROW LEVEL SECURITY;
CREATE TABLE public.passages (
    tenant integer NOT NULL,
    length integer NOT NULL,
    subject bigint NOT NULL,
    passage bigint NOT NULL,
    space bigint NOT NULL,
    is_trigger boolean NOT NULL,
    terms bigint[] NOT NULL,
    counts integer[] NOT NULL,
    title text,
    text text NOT NULL
);
ALTER TABLE ONLY public.passages FORCE ROW LEVEL SECURITY;
CREATE TABLE public.past_versions (
    tenant integer NOT NULL,
    subject bigint NOT NULL,
    space bigint NOT NULL,
    "position" bigint NOT NULL,
    until bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    weight double precision NOT NULL,
    facets bigint[] NOT NULL
);
ALTER TABLE ONLY public.past_versions FORCE ROW LEVEL SECURITY;
CREATE TABLE public.payloads (
    tenant integer NOT NULL,
    "position" bigint NOT NULL,
    salt bytea NOT NULL,
    body bytea NOT NULL
);
ALTER TABLE ONLY public.payloads FORCE ROW LEVEL SECURITY;
CREATE TABLE public.postings (
    space bigint NOT NULL,
    term bigint NOT NULL,
    subject bigint NOT NULL,
    passage bigint NOT NULL,
    tenant integer NOT NULL,
    count integer NOT NULL,
    length integer NOT NULL
)
WITH (autovacuum_vacuum_insert_scale_factor='0.02');
ALTER TABLE ONLY public.postings FORCE ROW LEVEL SECURITY;
CREATE TABLE public.receipts (
    tenant integer NOT NULL,
    space bigint NOT NULL,
    key_digest bytea NOT NULL,
    request_digest bytea NOT NULL,
    reply bytea,
    quotes bigint,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.receipts FORCE ROW LEVEL SECURITY;
CREATE TABLE public.sessions (
    tenant integer NOT NULL,
    subject bigint NOT NULL,
    space bigint NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    id text NOT NULL,
    description text NOT NULL
);
ALTER TABLE ONLY public.sessions FORCE ROW LEVEL SECURITY;
CREATE TABLE public.space_sizes (
    tenant integer NOT NULL,
    space bigint NOT NULL,
    passages bigint NOT NULL,
    length bigint NOT NULL
);
ALTER TABLE ONLY public.space_sizes FORCE ROW LEVEL SECURITY;
CREATE TABLE public.subjects (
    tenant integer NOT NULL,
    subject bigint NOT NULL,
    space bigint NOT NULL,
    "position" bigint NOT NULL,
    base bigint NOT NULL,
    parent bigint,
    expires_at timestamp with time zone,
    directive_size integer NOT NULL,
    type text NOT NULL,
    id text,
    id_digest bytea NOT NULL,
    fingerprint bytea
);
ALTER TABLE ONLY public.subjects FORCE ROW LEVEL SECURITY;
CREATE TABLE public.taggings (
    tenant integer NOT NULL,
    subject bigint NOT NULL,
    space bigint NOT NULL,
    digest bigint NOT NULL
)
WITH (autovacuum_vacuum_insert_scale_factor='0.02');
ALTER TABLE ONLY public.taggings FORCE ROW LEVEL SECURITY;
ALTER TABLE public.tenants ALTER COLUMN tenant ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tenants_tenant_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.usage (
    tenant integer NOT NULL,
    day date NOT NULL,
    key text NOT NULL,
    reads bigint NOT NULL,
    writes bigint NOT NULL
)
WITH (fillfactor='70');
ALTER TABLE ONLY public.usage FORCE ROW LEVEL SECURITY;
CREATE TABLE public.webhooks (
    tenant integer NOT NULL,
    id text NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    types text[] NOT NULL,
    space text,
    surrogate bigint NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    error text,
    retry_at timestamp with time zone
)
WITH (fillfactor='50');
ALTER TABLE ONLY public.webhooks FORCE ROW LEVEL SECURITY;
COPY public.accesses (tenant, subject, count, last_at) FROM stdin;
1	15	1	2025-02-15 09:00:00+00
\.
COPY public.api_keys (tenant, id, name, parent, prefix, scopes, space, created_at, expires_at, revoked_at, last_used_at) FROM stdin;
2	key_snba5s4xsmsm59	admin	\N	lore_2a10af	{admin,read,write}	\N	2026-12-25 20:00:30.875976+00	\N	\N	\N
1	key_h2cfmysvg8rwym	admin	\N	lore_bcecab	{admin,read,write}	\N	2026-12-25 20:00:30.855301+00	\N	\N	2025-02-15 09:00:00+00
1	key_0yy2qsjpg41wc4	Bound	\N	lore_a79753	{read}	ümit	2026-12-25 20:00:32.086007+00	\N	\N	\N
1	key_vf7ss6e8s3trd1	Revoked	\N	lore_3ca183	{read}	\N	2026-12-25 20:00:32.110939+00	\N	2025-02-15 09:00:00+00	\N
1	grant_p9t49d2bbfzf72	Notebook (app.test)	key_h2cfmysvg8rwym	\N	{read,write}	default	2026-12-25 20:00:32.185208+00	2025-05-16 09:00:00+00	\N	\N
\.
COPY public.audit (number, tenant, at, actor, act, target, detail) FROM stdin;
1	\N	2026-12-25 20:00:30.855301+00	operator	tenant.created	ten_nrncmb4x86t55g	
2	1	2026-12-25 20:00:30.855301+00	operator	key.created	key_h2cfmysvg8rwym	admin read write
3	\N	2026-12-25 20:00:30.875976+00	operator	tenant.created	ten_0jgt73d4stb9fg	
4	2	2026-12-25 20:00:30.875976+00	operator	key.created	key_snba5s4xsmsm59	admin read write
5	1	2026-12-25 20:00:31.242659+00	key_h2cfmysvg8rwym	space.erased	position 11	
6	2	2026-12-25 20:00:32.041015+00	key_snba5s4xsmsm59	account.updated	secrets	mask
7	1	2026-12-25 20:00:32.086007+00	key_h2cfmysvg8rwym	key.created	key_0yy2qsjpg41wc4	read
8	1	2026-12-25 20:00:32.110939+00	key_h2cfmysvg8rwym	key.created	key_vf7ss6e8s3trd1	read
9	1	2026-12-25 20:00:32.130447+00	key_h2cfmysvg8rwym	key.revoked	key_vf7ss6e8s3trd1	
10	1	2026-12-25 20:00:32.185208+00	key_h2cfmysvg8rwym	grant.created	grant_p9t49d2bbfzf72	read write
\.
COPY public.checkpoints (tenant, projection, generation, "position", ahead, advanced_at, failures, error, retry_at) FROM stdin;
1	text	1	49	0	2026-12-25 20:00:32.037833+00	0	\N	\N
1	vectors	4	49	0	2026-12-25 20:00:32.04441+00	0	\N	\N
2	sessions	3	4	0	2026-12-25 20:00:32.07931+00	0	\N	\N
2	text	1	4	0	2026-12-25 20:00:32.094365+00	0	\N	\N
1	sessions	3	49	0	2026-12-25 20:00:32.122061+00	0	\N	\N
2	graph	2	4	0	2026-12-25 20:00:32.138945+00	0	\N	\N
1	graph	2	49	0	2026-12-25 20:00:32.172286+00	0	\N	\N
2	vectors	4	4	0	2026-12-25 20:00:32.172391+00	0	\N	\N
\.
COPY public.credentials (hash, tenant, key, audience, expires_at) FROM stdin;
\\xc2a530d3c65af15946a419de127e9a0b6d19144b838a50645415a3bc1387de88	1	key_h2cfmysvg8rwym	\N	\N
\\xf76c8be0c5a9bbfa1354bfab46a1f131c0f8165ebd3e6293014b9d4cb7e3baa7	2	key_snba5s4xsmsm59	\N	\N
\\x37905ecf3568c73ac6fe45587f7165c7a2e3e6d72ec75f91f616dd3b729d8923	1	key_0yy2qsjpg41wc4	\N	\N
\\x6115984030d2b082900e112a0760f340677845c126eecb4f0a005a8e734cbbb0	1	key_vf7ss6e8s3trd1	\N	\N
\\x4fdac9acef3b4ba139f0bc3a94822fc3dad6d3d6b23136e6e18fb1198ac280d1	1	grant_p9t49d2bbfzf72	http://127.0.0.1:41017/mcp	2025-02-15 10:00:00+00
\.
COPY public.cues (tenant, subject, cue) FROM stdin;
1	15	5757659747511651241
\.
COPY public.deliveries (tenant, conversation, subject, gist, at) FROM stdin;
\.
COPY public.edges (tenant, subject, node, relation, kind, name) FROM stdin;
1	17	603319499730790151		identifier	MySQL
1	18	-520922156939101110		name	Pluto
1	15	-1328587431909035820		tag	travel
1	15	-4120686704719781080		tag	zürich
1	15	6937376842047430992		path	trips/
1	15	640829936615675599		path	trips/oslo.md
1	15	90617498753554941		name	Fährplan
1	15	6297784335708460690		name	Maria Keller
1	15	-8453163387352339367		name	Oslo
1	15	-7883772860954887560		name	Tickets
1	15	-8453163387352339367	about	name	Oslo
1	15	-3606707117832346308	about	memory	Oslo
1	23	-5044828671946609337		name	Postgres
1	25	-520922156939101110		name	Pluto
1	28	-7357685813110559911		name	Ümit
1	29	-1788604360074407913		name	Rent
1	30	-1788604360074407913		name	Rent
2	2	8310497207694590		tag	testing
2	3	8310497207694590		tag	testing
2	4	8638473356942164595		tag	releases
\.
COPY public.embeddings (tenant, generation, subject, passage, space, "position", vector) FROM stdin;
1	4	1	1540989498058567704	1	1	\\x45aa45a33c91181d3b2aa32b9fa426abf795ea97592b9f30fb283ba18aaa84a2a2274eac48a5b3a98324f31c0da83caa5c2c83a95ca174290f30aba2621abdab3f269324e3a830260d2c242a5229fe2997a8eaade7a6daa9f0a43325fa285699362f1ea0e9a90da135ab252c3d28c9a4f3a2929e07296c1cf2ab8228f3ad522dc8251b24c11e8824bb1ea42ee49829266428e6aa42a22c2a63243c0f81adebaf6d22e32baa20f8286d2568a0b2a969a6ff204e237aadba2622a67e2c04a9e4a692a75babf9302730c2a0d09ec1a7271a6729c8a781acce9e6f2164204ea5ee1ef9ab139dcba13b1c35a11b2aae262e28622df52c9d2b272785ada3a06fa70080062d9fa652283a2c85ab962a7ba7e7ad191ca0990608a125fda772b05e23b02637ac4aa9612c302462a2032298a773a67c152f2824a802aaa229142862a54d242eaadfa56c22cf2ee8280bac56aab6aa8d2bd726b528b0277327272b92abc825c5ab8ea187ac9e98c22d9a269bab0ea90eac33ac2a256b2c752cbf2c98238423f9a68d2e2f1d13a9d41954a6a5a6462630a9be259c2c1cac92a883a90618ffac5499c72c95adfc2afa242f23c523e7a0272ec928b1aedb18802c7aade6af000064a6371e722aaf2998a8ee9fb4a07b2bdfab582c2cab04ac622f2faa922e06279a2d9025ea2628aa422b362d16a896a4a494902d192f5d2769ae79ace02522a984aad0242d23922c20ad559333a81aa2189d08a435a7a0284fad029c4aa7cf209015a1298baec6a0ee9e6aab2ba57c204927f120982ea018119c99a8b0a91da86b00e12528a8e9a320a85aaca7a81aab2cb085aa0ea651233facaf1360a9eaadadaef3a9a89b7f2bed297d200d2f28acaa2df11205a7d3a9521d4ca7b6a2008013a47c26ec242f2e0c24562a2124192c202118a3f82cd92cf329991f892c9e28f2a8c8afd4a8b5192f9d742c4d2a80aea8997a287c2491a91b21a02c6f21242461ac54ac96a83b2c67a46a293e26b32282a5892035a9b428d42b52a44ca8e0a0a12673ad22acd1297f21a3214f307fabab2469a6ca9d562a32290f2c652cd42d
1	4	15	-4091689031495776754	1	19	\\xcba8672e82295327f628b5286a2c0b290b2baca95e2a0aad0fac09a9c6ac8da739a644222fa0072dd1248eac1d1f3c285829561d681ac91bb626ae23f02517a558ace329c42ab22f4c2d2db05e2a4b19ed98aaaa62a465237a2b372fd2a9a626dfaafb203da6329d232718aabf27e02bb4acb5ab2720731c5aa832aa6ba7942751adc0a9e1adfa1faaa7412cc3293ba56f269da70f24c9aeffa909acc2ad70296aa93ea98ba9a428e628bc27bc1f1e9c6ea8fa1be19ce71969a8cc2b57ac432c982257229027302a80a70d2eb121ce2ec0ad0cae3aa423a549a9aca4a6a13fae6aa094ab53a46b2c8ca85ba9db2dcea4622b9ea808a68d2adcabb0a85c300000c7a89226b4a5c5a9c8277fa4daaa6ea031a65ba27cacc9aa1bad3caa55b034a398289aa5102d4fa81b2ffd289f28a828c7a51fa953292da1db26712926a64f2582a018a5ba27ab2cfbaa612cd9ac3c25a6a95cac35acb59c9c2af02c551786a1372d88a8b9abf59851a8122ea22523a99eaa2da0daaafbaa152a9b23172d5d21112971a4548b3aaa862c8b247ba4f223d62d212b8b262d27571c1229c729522af2ad872388a63e2ca130381910a4d6abf699eb2946a944a4292940aa08ad0080c72e15a8eaa850285cace628a89e902c2f2d522e60adf7ab592765a8f8a5eba0352c7a2b2c283f2fcca97623b4ab5826c0a636267530e12a30b01cad10a5d6ac24a19a2a32a7062ef2a2ac29c4a9602c3d2914adb321132b3d2a889ea9ad4723e594fba8442602a5af9fbead432e0225da1f451667260425f82823aaf2a6902dd022ecac67aabda650a6dc2df42487288ca82fa58da919a85c9f232c2f2c6027f6a89e24f3a528294ca209a2fc2aa2a1aca8d2a2871e202fb6a024a919aa0080ff2a4517b7ace8ac5522beae71ab3fa6f2ae361918a7042fa2a714a9d4a4279c79a4731ddda6cbaa8824b629252479ac3aa9ac2c8a24d729aa259caec62c3ea0be23242a7c2490a6bbad9e1d6ba8b624c9280327a19f332908aa4822699d50a9baa1222b2ca0f5a7a61b5521f9a4a12a6c25f8a81ba8782915258c25abab912c
1	4	15	4633589411311414631	1	19	\\x0c2e6c288da9512df7accc26cd2c1aa7f1237a28cca47fa46fa7fa2dcd1b67ab76a9a1a45e2c4f195da5631d1bad302dcf24a220fe24299e3a2401a23c25bf2905a8b628242d94286fa86aaf6c19e2244320a827582a90a512291ea3a5a32c2d1b19862d80297b1db4257daddbaa9c2597a9fca9e8ad92a9cbab1fac3018a515a5b03d29ccad2b9ecb2531a4da1f9d2679a5632b30298faa43299799a71cdaa6aca4d4a81ea4f59b392c9caace246923f4aa99a42a2a6c23d82930a015ad072da9a65926b12b2b30c82cb2253b23752ab1a5609db42c3ca8852863a7ebadaa2c6c2e562165a5a62cfeab9f2c4d2c8eacb0a28ba2fa2ca728d7aacfacdc2d0080b4a15dacc7a99ca7b72cde2a36a8d8a6b9a91228192c15ae2c2dd31b052899274b2a311e392f1faccba9daad6529e529f3274da5a5a9a6a72e2cc72121a6a0a57ea830aac127d22936252b290e292ca2f0b0791f65ae71286ea8802da01c88aabfa7af2f16b07cac11abf5ad37acdea99226799da224e5ac4a2acf2465a8da20fba9ada8139fe7acc92968ae828f9a26692c9ea1a026ca1d2b28e721ad280a21ea23c527552dac2ab6a7c0202827d4a94f285d1d79a9a1a288252b2a972900009c2a41208d1112a7c6262ea8f52482ae332abea933b09029552d3aa5ad2d21aa4e28f51f8b29932c45a81225ddac93adef28392c2522832835b07ca3dd2848ac5aa0091a24a4c12c7008002f3eaa2c2b19261dacfa2adaa8462acc2b2224002a7f29e8a2b8ace2204caf531cc90e9e2658ac17ab762e4c261ba6dda8ab264a2c0fa734ab09255c9e58295e2950b03e1dd29a7d2db19f1d22d728d126212756ac5da6e42098a45aa5f6260f9cf6a487a883acdda1731fe6a0f22439ab50a50080b51d07a273a00621962491b0f52284277e22072ae1224ba949a2e12470ad7029b721b82b37a32ba27bac56991129a8a69b286028eb179b2dc42cc59257a7692ea1a448a1622b5daff6adbf261423fc9e64ab5d2b57268623b925561ebe2987a0f62534a5d3ad39a5a82a8e1f9b253c245d243da86e28e629d3ad3eaa02ac30ad
1	4	23	-4955024152407347018	1	23	\\x1aa8e4aba0ad3c2887ac3fa36ca84128172b8f2294a3013037a2b9a8cb25d4a5072674297f2be3ad69afc3a9bda97a2889250daaf9a76d29fc22b4ad5cac719d5e2e0b2c6eafd01d072897a313ab7eaad89c45213fab7f2c12a4afac62ab252c2320a72c19a6ff19c824e527251a76212b2712a556a8b0a83ca20d14c9ac092e4ba1b6293a25142d83283bb00bafed0e82ae2e2d31adeb2a6b2b70aa982371a0c2a5392619ac0d2c282815a5b221df2919a48fab6d28f82cc72b9da545ae111c482903a76120c72bf118862a2f2ce9a575ace99c01245e28f7290a282fa74da6d2ace0ad0f2ad2a88fab7b224730a8a76aa6fc298cac6daa6aa82125aaa800801d27272c2a30cb1a8fa9e3a4ffa71828e2ad8d9cf0a4862dd625e02730303ca66f21a62e2e2e64201d26fda4dc24322f472eee9a3f239f22252dbf24402a229ce5abee257d236e29e6accd9ce82039a583a7f7210e1c061d0f1d5f2470a5fb1b662851a78e24b327eda865305c9cbc2cda2c71a97124f02b4ca420a76aaaf7a738a49aaa3ba96e1e1027d629b8ac1d27d32bcc2886a322a94cace62b9ca278a3a7ab17aeedab54268ca1e1290b28c92ae8ab78a596ad512cd928682c259e00000db085ad82a4772dbba76ea2702a96a04b9f382806aec9a3bf2dcea59d231028b01c0eadf4aeb9a37bac072c2ba43e253b3011a7d5a9baa9c7adf21cda9eb5a5bba9909e80ad3da97e25c4272128602704295a29d32a67289da6ed29a1ad5b2613a3bf2295ac1a9c44ac1eae92285ca374a3401f99aacaa336abd4283f26c62cf025b0aca42d9da096abb7a8202efa2b1c2bdba5f1a9679a94a0a82a24ad90225d2d71a0e82cf32c151a63a71e283da6d39c69a2a9aab79e37ac031924a10080cfa92ba983294d2a1e28022dad25842e381498a485207fac45ad149cfc286cabfb2c6a1637aaa6a4e0ad552d4d24fc214728c31d921d72265f2be9a85327e11e9c9ccaab902c0e27a428d82abca8662199279123c31ff3a58da034987eac971d7a2818a496a4afaccfa18a2cfd2acf98ca11f5ab0f289eac1b2aeaa0f528202c
1	4	16	-1332392712445396544	1	22	\\x0e2c3d2531a02f200fa5f22ae72a9ba887a5840b74ac22aacb97952aaaa87d2091a6d59ccfa9a0ace09780a42e2d6411e72fbe2ba4277faaa5a83f8f6522ae2796a876a548ae981c6f2d14aa392c692b282a4ba8581e672655a64a2de328ef20f82e79a5bca73f2809aacaa2eca32dae3fab75162f2b422f48a87d9f99a50c2e9c2036265baf6d2b2ca0162942a90625502c55a9efa2d4ab8527cba7aba709a2bba8a92a4326eb2ef8a8a59e362b01ad8c29ada22120ca256caedb2fdda98227b629baadd22a3a2d57abd72a4aac0a2ad922c8acbfa44fa5bd26c2ab5aa4392064a5dd295eace623c718a3a98aababa99aac7f27372abdab44a358a2ef280080aea8a61c4e2ec229882ee6a65da55da386a6ef24b50e8faf5baae6ae12a08faa0c2893250c29f99c15ac831dfaa1fc2a90a95829472a4a97242ce7281ca3e22c9aac58a421ac40ab1ba9d3a50628782dd1a80223cc295626411b49266ea8c425d624b22a531d71286e2cb92820a830aee6a533283629ac21fd2723181aacd7ab4fac23aca29feeac1029002545297aa8df28e2a67b28149c462f5223112dc10736a835296627f92c0628e0a6c8a1d7a5d62a5b212bae19a97a26aaa72aae0000212d2026eba9be2e5c237cac6d2b6726542c982de62b5a244928252cac275228722e3820d0a5d428fb2a26269ea9739ee7279e2b2a2f18acf6ae741de4269dabf9a438a214a95c9d49269727d1a8b02df52913a17f23032f9128f1a2b3a6902c6ead0a3010252fa906aacba8ac1f09aaa124b9ad41ad7ea4c8a0ba9e14281ba08ca7272df9add616a11b7a18dea960ad12a8bea72da3649c2dabea27a59a022876b0261f9c1ac4a7bb21c9ab332fdc253e29bd291a2bd0a61f2c252b162400802faac8a2b52c5d2d8da9c0956fa5af988329321b1528f828e8271ca8f82dd4a88f260cad54ad939c40a7c02156220b297228e429f329b62adfa05c92ef2c7620c5ac0fa176ab37ad87a66e29178c4f27f4ae8aaf19a99b107fa8ba294cb0c429109cec9e45294b2b192b5d2c6a2b3420fa209aa3e2af5fac0924c229dda1b2a5
1	4	17	-6471819377442767563	1	24	\\xa0210fac9aae3e264cac39acf224cc29302a5429bf251c2cbf2e6627cb991e1e59a559a8812596adf7ae49a6fda762238f2da81fdfa3cd2b4524abae61ab309c7f2b172704ad66a666275d9f8fa833a42dab83a933a7042dc99dcda264aea32a9729012d4bab741998a0902b23288927af2233a5bfabdc25c7a392258fa8fb2e59a6a0214aabcb2c8a24d8aeadb024a3ecabe02f9da59218f02a62aa10285321a8a938222caa6728132d20a8292b69200ea894abad26ec202029559d5ba9519b532c8420b92aea28c1247ea326a1ba9515ac83a11a29df29052d9e212baeb3a4b5ab64aec02062a59ba18821822b1b9d0faa1f2e9dac5ca845a92d2c4aa500800427a128ce2ab02825a047193aacfe261fabbeaaaf28202dc5a008266b2db6261029762ef929a21fdaa6aba9a82a1e3004303827ca277d26902c7aa15b2f89ac74b086a518a48b2a12a630a22225b413abaa63a6c5a4151d6b28db28eda9e826912341adca09c3a038a8e52d4528ff2d702a4ead4fa1f22aeeabe6a1dca71fa481246b9d1e98cca8ba2a7c2ac4ac7f1d4d2d0d2a8faa969d0cad569f44a5d8a17da265adaaaceb17a3a83827eca0ad205ea4e1262eab5d2bbe1d73290cac0000a3aea0abc49e562b6ca3d1a9a1277d24c89b9e2641ac76ab6aa79da5afa89028ada7d9aeeeaa412a50b0d02cada110a4302fa99ab0adfbaa60a58d0f38a6c7ad85a9d0aefda9f3a64d1abf23f31b0da8172af12c2b2433a191aa5d293db08228b5ab46a322a8edaba0a17eaf202b3626e3a029295fa96629bca76e23892b5f2d859ba690e524fc2966adb220c02d452a392c3019cd28e1a750a4852ad2a83b2794292b259b291123c6a81ba8522b31a7eca95eac34a83a973dae841da6a0008067a555a90d2dfba1f228162bdd23a83017254027692037a8b0aa64a3c32d8ba2482eac1d7c21899a2da2b82f849e4b1dd02ed9134824d82beea403ab6421b3226023f9ab102c9f2963a9009ed4a8ac21402b6e2c9a275aa4cc9fcba731a6bf230f2b15a5d8a92aadca2da0261b288b1fa12602ac092ca99a6929fa2a95267126
1	4	25	4053773807357599229	1	25	\\x8f2c06250926a125212627ad4b1888a7f09fbb290d2acca8219c91adf7267caab5aa981b522f531383a43a2c0c22942b481c339fa1a695aa30a4e5a814ac442f9827b510c21a302d4e29162401acdaa88621c9ab152e531ea7abd52a10ad52ae5b2ce09fca265ba42ca67129672449a9c422c6a8652dd4a445ac1da5be22d1174a2a55a2ebae2eaa2badffa01f2cc4a40897ba28dea916267028e21cb32a9f2cc7a8c630b5254fa5eaa1652870a5ccaeffac52aa6e2112281c2096a72aac85a92f2742ad9924652cb42aeb1ad1a68222aea8d0251428c2a6b523232906a7e327a8ac4ea23927cd97e21e3c2ba3a510ad6eab062054206f2de7256caced1400807d298ea2632ae61c77a9d79990a71121e3a7ecac73ac99af5225d7a64a27aa9f7929032ef228b6a9baa8c71c451dd0ad97a825ae6225b8af409c87a626a5a60eec2d7128c7ac1a150da8302363aa9321a0ad49a45e2845aa2329c42c852d6eac23a93126242a10287fa4429e0aa44b23372c34ab5baf192f1928792855a4aca7d1a8ba2ee2a04c93f91cc31b32a99ea9fb2dff28a7a48b258a25e1a99aa8822c87ad0fab2a1841a749a71da921a705a2cf2a2aa8112b42ae24282a9cc2ac00004ca9b226af1e17a6df25d422e6ab1f26bdb03da8cc150ba748aa99a8062f9e2d509cf72a55a9002f57884019db9a3cabaca865285c2b9ca2092938a891ad0fab47ad272b772ce1a6bead00aecaac792813a9ec29111ebf2742a48aaa7b2c722faa2a3a2703a9ca24bf2567a3f0ab809c87ab902ebda722a30b2b36aa80272b2237a8e7ac9ca0169f8daa9e2a62261226082aca1c54291ca8352f3cad919b522529a6322b4129342d7fa5a82f612aa7a74c1b1326a6a56724a41c572c49a80080f129e929eba2b62385a47325322d532560ac0929749e6b21aca430acd429b29d9a242b24d922e62d1cac7ba5269ffe2485adac24c22a3a2f1e24ffa5e8255b91a6b0a01a222bd89ea7a2eb2a282c6c298aa63a304321082a9d948d2d389f04acf9a0ac281da2ce20c5285ea87b24b1aa86af42a94dac5d2e572228a84d2d0b2c
1	4	18	-1894981773618751952	1	26	\\x622d95258f26d722231889ac212afda2b228d4282d2acda92f09e0ac262654ab87aa4a1f872be323a0a5672b3325d82c5da77b28b99e7baa240227a135ab592bca25ae1de51b712dc32b8f28d8a84da83c2880ac342e952afeabc82d8aabcaaca32ecb9dbd2210a363aa0b243019199a5728bb9e522e18aa02acf2a76f297e26722b691b8aae0aa5cdacc4a1912a2aa131286829aeac6c2b68273426802b302dfa1c8f2c7e221524e420532bb3a777af5eaddea910a04c274e291ca9a7ac90aaa014a0aacc20602b6728f72949ab5e1d60a94c9cdc1de79dad27eb2628aafe16a2ac158810283aa6a9a1db2ad7a9edad07ac6b2005202f2c4f26abaef09c008008241da0a72cf61c51ac98a6d9a9ee23a0a554a700ad49b04b1658a4d928ae24b12a552cbf27fba80cac772108125fae49aac4a90b2481afaa15e4a86a9a0e24432b382a08aa53a6e39927985baa7c9a79adffa8e62806aaef2bef2b3a2da0ace32413260d25489e44a12c2322a9aa8f3b2b2fa7a1aeb92d4429832741a8e6a8b2a82f30a5a6549fce275ba1caa929a9e32d092c7096ac24b62413ab9ba9692f1badbba73526b8a8a81e719cb5a815a5e22beb24032839b0aba4ed1677ae00002ead0b27539ee1a41c2897a5f7a89027f1af10a7f3a3f6a778a612aa812d6c2ebe1d1c2632a58d2d6ca42621c021deaa4aab2629492c0ca72a2d5da992ae2fa599ad88270c2afb9d4fac82adaeacd529cfaaad28df9d18294213cfab5b2d11303626652d91a8c2200629b1a2d6a872a602ad8c2c9da607a2032daba7901ba12965a9e0ac7ba76129a5ac5f2a2b22541fd8246421e82cfaa6a22da8ad6c26922961ac032ce028752c459f3e2ee729c3a82d26f026c6a85b213f25ef2cd7ac00800d293a29812681a1941cdb261a2d2127c9afe526d7a4c11873a762aaf71d93a4bd26be268f22432e3bac33a1f6249a9dffab3797df29e02cfa8689a28c1ef2a52db03f026927c39c471ae42a3a284b26fc153f30679fc72c0222f92c961d78ac7ba82a251ba40f1a3927eaab932975ae68ae1baafaa8ec2d7ea5eea62a2ec229
1	4	27	-5020607328531096035	1	27	\\x2695232311ac572ee8a526a39c2c931e32a22d20632b2026582a51ab14ad102d69ada1a708aa3c0b992523a9502a072a1c265ea510ae098e88ab77ac551a0a236f245e2a2a29342898a988196f1cc4ac7aa985ac58a67a17d2a86a2bdf298d24572a2d298620b8a895abf02e0a9d122cf5a0bf2aafa1889f6f281c2237af1e2e52282dad75a95fac4f24849d7b257b2ca6a865a7cc2b1ca3f99410246da7852de9abcaacf59f36a9dd18faacc624fd2915a6c3a18aa4142c862ce594f8adb92a16252221419c09297b2dce2b5ca51028bea465ab9c26882cdca65fa011a9682b812ab6295425ff2ec4ad132d2628b5a9bca916acf123c0ae3ab0abae223000803aa5402934a6422c2c26bea46529e625efaccdb095afba23232d6a2e73b0b7a40e107b2c3c2c4324c829c12c1eaba3279f280b1c2c9dbba496a14b253525f91e30a9f027902b1a27832b2c231aa278a75229822769259a284fa5a2adf29eb5282d2a45a3c0ac801c1da427a66b9bd1a88aa07fa546a8d324462d552a6f29b0af0b2d00aea2a51426ba1d142012a87e285330508614245cae732712aad42701ac42ad4ca6bead4e2b0528de1f042266ad199d122c84ab2922b0292aae62a80000351e772bdcaaa227f28d662b2ba5dc24c3ad52233420931c382ba0a66aa850a6752d48a0e2ac4aacf4a1c424a390f328312a36284c22b1a68fa45118e22b4d9bbeab042ee31f46ac982c57a97029da2f82283224cd9d7a309b29cf9d87ace89ff02bdd2822263aa84aacb0a7102397202b9d1d247127f3ac7ba168a8b6a7b72b1e2988aa4f2b9ea467a53ea9312657a87c209226252fcea41eabc09e0ca8de29cca6da297d2211a40a20a0aea72938a524a579a87c23d52892226ba77da80080d9a29c28ba20ff2e042a9d2c9022bd2067a0bba93cace12823acdaa98c140ead18acbaac4faa20add528c221e79f98a6daa59b9e2d2e502dc2a80fa618a6872520261ead72a42aa861aa39a3442ad3a5e22fef9a382a0aa3f62c381efb29e829c1a1582bf0a852a61927cb2d8bab30abb01d3212cd2c90a9d91fb52bacac43a6
1	4	28	-1929642094955078705	28	28	\\xeba82c2c87292aa94c2f97a70c302aa9dd29c2277d9cffaea4206ea48c276f2c4929b0101bae4c1958aec1935f2db9ac04220d232025a028751ad2ad7e97a62585a8fa268ead48a6da2155a6b2ace99db5a5b8a897283f2b22a9d6ab12ac46a81922a2a8802b75a86f9e7baccfa6d11b872731a7c02c64ab8a2702ac1d25ba9d7124689bccad5ca3762990a91728e226172772a14c2b632e0d2a1030f829afa62124712ceeacd229d82b31a916ac71a057af3c2a8aa5d82a16a7ed2932a04b28ce9d2caec3afed298c20212cc81d9a2c0aa8abb04aa80ba7421da6ad69a6faa832adbe2dde2916aa0128862887a6c4acbda0289f54af05285fa7e3acea250080632ada25391d80ac412e26a136aa2ca09e9455a9cfa5bf2769b0361fbf2884acc99a932adfacd5aadd24f32c9e25432a702d38a8582c029f552cf6200b1d31a5b6269b2d51ac6229f9a9fe190910252fc6a2c226f7207528e72279a31c247d2dc52dca26afaac31d352c529b65a05d98162a892ad4a813b089a9052c382664a4faab0e23efa9182956a4152c5398df283c9869a97aa430ac5d287f27de274b2669a08a2165ab84ac1eacdd2264a54f1c8f2838265a275ba35724f3997bad00009529eaa58129452d312dfeab6ba85c2e7f2ad5a38528ab2a68a29b280d2ed22a8b2b4c30552906272ca888ac5110b00406acf62ce82879aa12afccaaab20182677ae4f1998262cad33a923291bad872efe2c39ad2b25122c0b133aa2c2a9bf2a93203228832bf12cc1a8ef272c21ef22be26232ca8ad3f23ce238ba4b6a7462928a8d6a957a924a8099d69089e2842aa8aa807ad232a9715ee9899a8cd87df1600b01e29eba9032a9685dd2cc3a7e8a3a128aa28a926f320c4219c2c69a300800828be1cca29b3297ba3b62786aa29a2cba99c1e6e27242d88a8caa4b62baf244b08aaa8cb9b102dcaaf5e165a28422f8c9ca32d442558a00729132e462bf528aaaa329f18aabaa9662a21a8849e81a93ba85528cc9d06a38ca8c6aa242744a714ac3a24daac28ab99ace026672ad0a9532069a944a5981d299e58a63c2e3728
1	4	30	-5599323104380893683	1	30	\\x02292093b828492a92ab3c2c4ba7a08f96193ea34f156926e6249d1c6ca9629a992b88a3d626e2a7a828ad254aa4caae6030f32716210a2c992a27295e27ff1eae27f3a3a32cad2e2927759c1fa84829ef27492cc326a2ab4fa1852916253e2c752e809c052cc32c77a1da2aa61e82ac6d2beea3ce241e273b28312900a2652d222a4e2876aafaa85cad2fa868aa5627eaa69822ba2e882f2a282b2ca72992a972aa74aedda9072935aca9a73e9b6f1cea251097382cee289b26992464ad3d2a15ad35aa9aa92d2c5920a1aa57a474ab2d25aca842301c29f2a9c7251e1b8eacc52c19aa52a700a932a80f9a552d0f27182c86a4f59eb1aa9228209bb2a40080c92a7829b6290d20692491a9fe28372ea8204a2d1d2a5f20141d6ca504a85a26e12d31a0cfa5c929f8a92c98782b7f28ea043a2a3129cba4452c222414aad4279a2766abd8248a299e28899a07aca7a719a5d9a4a3a873a4c32c8f286d2b1da1e9a2dc286ba80c0631b1122f90aeeca1ae2b31a7b12003adcbaaf12bec24e9a4c0ac72ae11134daab729f42b042bd4a4ab2bd221a6a90320e0acb22a8528132f9e26e8a944a71d2e4e25951b4d2a732dd4a92ca13f2ced2821a40baeeaa9000059adaba53da6fea575acf11214aca9a19fa49225f0ad7da9f02e362927aa2b26a2a7f5a8402c8aa44aa4392ec0290030a02aa9a38fac833057131d1be3ad25a527ae8f2d15a6fc1ad828bd2c7fa88627e92beda98ba624ab122a27a6fc2cffad06926581e8a1192973abc52aa0a77e2763a8a6259fa4aa9b062c722d61a23d2ae1a87a2a31a716afdda23eab7bab31acf02936a926ad5e2efe2c7ca0d826d99712ac27a625a3ac28a9984aac7920b3a1499efa20f7aa592ad7ab9cad899c0080239e6421c929a0a98a2554ace32ca5283fa963272c2c4dacc9a5919329ad75a4952561acfca4c82966a63f25a9a80a2393a938a7b1a8a12748257bab6da504288ab043ac98a6939bcaa69a26a124e625bba50dac51aa49a9e1a5822974a83daeb02c9aafde26ff2895ac9ea966a860ad8621ad1fa6aa182beba87f18b6a5faab
1	4	29	4217921007916155710	1	31	\\x482b661c531e7f24a3a9fe29fea1032514a866a3a1245724d527722b8eaaac9f8d2c2f1e20272da967296d9d9b2100b0ce2fe9a0fa1372293328bd2877230e299426f51ffa2a7e2d5ca300a752988e27a628e32b4d2a70acbea6172aea264a2cda2cb09af727d52d96a4f52b731e9bae2327e7a49c986fa46221312c2ca5282a71298326d1acd9a8a1ae581eec9d1226c2ac0595102d9c2e1d2af22ab7276da879a71daba6a883942aab1fa8b11f840cb0a51d249b2a5628c42ab42b81acce27bdac20a507ab762d8921a9a0082331a830a316a64a301028d5ab508d1ca775a9e128f2a8071805a9f6a46e247c2a312dd129dfa7129eaaa9c51ca70ca1920080b6296a1f0d238c277e27eda735a33230a8a4782b862ba49d6da4062483a46f1a562e9a252f1c1c28daab4918cd2d1824c5a873237a203e255428322186a8ba249825b3aa251b932d2f2c00a606a41ea880abc2a622a601a9122d6b2d922d6ea98a9f012abea67d1a1eb1172c3cac65a4c32df9a1612232a6efac7e25f322f8a387ab0fadce2591a2302dbc29122bb4a5982c2a1fada0932994a807291628f82eea2380a408ac952bda289724c22b142c15a9e3275d2aee293e9feaae13a90000daacdd9d6eac73a86aab072604acb1a81ba96e2939ad1bad8d2d78244fa8081c84a1bfa9d328889e5f9a423066282a3013272d0790ad993005a8b81e9cae5ca744ae982dcba89b9fcf29102a00a9d328702ecfa911aa82ab402991a7872667aea9278122621b02257ca98b2a23aa432961a78127b2a23da03729db2e14aa8e2ad2ac4b2867a714afd3a584a932ac85aae52615abaeada22c342caa21e72ab1a925ad53a7cea072279d24adaa7ba030a45724ce24dfa9db2a1eacc5afeb140080a0a8a4285b23a9a83c1fa7acb82c5f28aaa5322d682e89ac35abd09de2aaa3a9fe2348ab9ba6cd27aea4302b7d9c3e29fba9a1a177a7e4270c27099c63253126cbb03eaf3d1906a48e21ab242b28502855a8cdada9ac46a7e5aa2e289dab23ac572bb3aec328f929abacb2a431a8c9add41adf1932ad172dd6a4b4211ca843ab
1	4	34	7700854519035422195	1	34	\\xd22b4f2cfeade11b14217f2ea82a1da4822041acb11563a70fa97ea741ad51a958aa412a16a757a977266f2a6626da22e0a5692d9facaf260c2647ad5b23f728ed2a532b3228ea9445aefa29382c42962aa542acf525712071a8a8a1cf21b1a9959b64285428afa8b7aca821a3aad7a81329c3ad3d20692e8cabc32879a97e2cde2c902dfd12f92a5faeb122a825302bfe2c53950d9f6cac4cab42abe325ac2c27b0b92af3223d2dac21ad2a8a22262b87aecfaaada5c0a9302bcb28e0ad3823a8a992a3fe27a72a92140dacee1d78a61ba50eac4825f8aad928afa0cfab49a51aab372785a52228d4a0c9a3392a74ac8f271eab73a48ea998a5c628e32a0080c22954aab725952d982b412a13add19d2a27992c322aee291c2763a76da43dadaead6f2bada8eeaa04ae3923b528482ba22a342833a7ee25bfa133a4e62a16a96b2b42197d24bb258c277d28d22aa72cd825f2a7c62c33a8792ccd2c92abae2810abb8a591a02ca6cca56aa9ce9a92abf0ac4a2b4c1c3f23722ba32136a9f323b29fb52b32acd2a3272c4b24ea21d3a09f2480290097351fffa9cd9ea5aa77a1c2ae55229ca9ed24131cf61c342900a058224ba299abcda74f983fa7e0a90000d1a65b27ca2948275f2aa3262e2bb5200d2e332d55a74624a8ab15a63daa88a0f89c3b2aa929a4211da8b32c7cac1d271aab2424e72e30aa4322e928e024a5afa927f12bfdab702e452effabbbabff27fca5c3184caf0626bc9d06ab63aca5a901ab4b2836af5ba870ac1aaeeaac171c3eacb49c222cda264da8871e3a2af6254d289dadf82402a0c6a5e8a7dc2c2d287fab96a6c8abc8a8b9abd3a46baa8ca57d23b3a657a0d13082a940a8ae2e7d22022a50a86d1fa925fc2b722c4cab0080f91eb7a9a527d826e9aa022cdd25842c20a142262c2eee99b9b013a66d2d07294eac642f0899a12cd129f424f12f989c42ab30a5ac29ef22712b672bb524001ee828f1254e26e5a764b0a71b6f2bf22d7eaac8ad6da98ea85d2d5528b1a81a250398a2aac1a486a04e2c21295b28f9ab3f27360c342dc82720a8e22e5b2970a9
1	4	38	-6320594402731961864	1	39	\\x1d248c2ab0a0c0288028fc2178a7b1ab101e84a4b02a6da9c7a4c9290f22c4ad1aa80d293eab90ac51293bacf1a51da3272f232d5aa652a739278dab001d281d5b9e8ea5602634a57fae32a5a02c3baaa5a292a71524a7a43c299925a9ad59aaa22859acc2a770a5d4ace324802ca5a7da2b17aaa529629ccca00e284aa8752c441d541e4520302d3eac7730d0ac3e260aa61c26212e7929372804ad6fa814a5c7ae87a957a5319faba793a4f7a411a87a2189acbb990911802dfb2179b0ec2b8ba922a89226d52845aae024df2d08a252a39ea91314c5a6c525781de9a9ee241f2cd6a5060c0a1f9020b22bb62e592ebc2acd2a5321432b8426062c262e0080cba8bfaffb2dc72c68304dae15a40818c424b92f8e287ea655af2326f22702a21c22742955aa2b2365a485a5592cd21d98297ea4962cb228a4acaf2680a3e42901aa80aa209fec28df2c5d2198a6efa878abd7a4b298fd28bc2326287a2abb2d591e9d29849b7aae39a8ec2998248b27a82606ab2f9d3a235d2dc92980acd72deb239529f6194e8f38270e248a9558adbda67d993c28fda944a34da752a35dafd717ee899eadccaad0297e2dd32782a74025782d3fa8d2a68a301a9d71ac00002028072d891f2d2388a4efa9d5a92aae3727e61d95a856a4402c481a719da223462809b04b20afa5caae75a9dea425293ea6a128931a2c2fa824ffae83a5fdb007a56da82caa5f27d1a6592c3026522d73a608adffa4c4290d16d29055234c24ee284fa9b620fc1b8cb09aac10ad152b5128131e9224931a0dabe829c82c632c68a797a3f1aa03a7bba6370a42a9d4254aab8fa805a12e2126a339a86729edabdaac4a2864a9db243bac73ad102bce05ac2a5d2b151f71286c2b05a84d2401807baa842395ad5caae82ecca5752dd0a5ee2707207f2d772cbc20e6227caa3125f91ea9a62c196e21c2a34ea6e19deb88c02a45a13ea6a72c432c522f4b9d3fa2e3a1261d291748a9feada4a73428612699ac3eac23ab861ddeadf2275c9fe4a2c719bd2199aafdaede2bbc20da2ad6aa452b0629ad2bfd2ca2a4012387a46425
1	4	38	-4012904237468007749	1	39	\\xe023e82b5ea4c226c128ee21aba4d4abf61cb4a69f29e7a82da4b42baf2150adf7a3fb21f3abbea9032782ab04a8a2a0562f562eaaa6a4a8012200a8031f3190cfa6c5a45e28a3a6d4ad689f982b0baccc98dfa8c718eca37129562507aeb0a96e2c79ab0fa946a440ac961f962ca5a25e2cfcaa38297210baa54d275ca2b12ca919cb223d27a72baeac7b307fad5d2691a15929842e7d2a842591ab50a6baa085ada3a814a7301bdba80ca584a750a55f2159ac8994de953d2cbc24c6afba2aa6ad53a6a09c72295bac6325492bc29d0291e6ac591f4da85c26a32484a80223202d37a91a25a428c420782c212e9e2dd826442c77226f2a272bc42bd82f00809da8bcae862e432c46302dae371c0825322c602fe72a38abccae0124d125b5912d22e72858a6222187a361a68e2b4198202ae7a4fb2a2b2bfdab76257ba8c129c1aa09ac8ea2c2285d2c64244ca34daafeab43207b97682ada27a226472ba52c9da3de2a03a57eae5e99bf28a9953426b22851ac72a5489c0c2e5d2a59aca22d9521b426f91a35264a253c27b62145ae9ba43118331216a9d19fa9a5809e52afb7237a9a94ac9faae927902eca2606a6022a982d46a82b151b30ac256aac00003025422d5ca5bf262b9f15ab76a979ace61d6b91ca9f1aa6762be92634a5d428c92851b037926fa50baec8ab0fa9262149a45026fb27d82f6c9c7aaf06a04cb197a541aa49a870293fa8ab2972248c2c05a7ecaceea1072bdfa204248423989d6e2a70a814a3fc9dddae73acddac492a96298a132419d520f2aa952a372d9f2c6aa8df225ba7f69cab9ee723b0a9042603ab85a452a7e21bc5a20ca8072762ac2aaca51a08ac841567ac57adb328669b42295d2d0a9f328fe72894a8229b0080b2a8509c0eaceeab3d2e7fa9dc2c51ab5627b425882c0c2d4b25be29aeabf025f41e54a96221ff9c06a678a8f6a1a7a2eb2bfd21cda2df2d042b902f359ecd2400a6b6883d2167ab07aefba58d2863282badb5ab10acd0a12caf8d28f321479dc0a8eb2602a42caef72c5d29282b26ac30291828b528872e15a7822655a55424
1	4	40	8794536678273666398	1	40	\\x26adb129fca40da51226832b0730042deda115adbd2b09298faa082b53114daa699a85a56f2b85ab30a9da27422c66293ea98a2c66ade0aa6ca36da925a5bca3bd29d49aa9221ca7cc283fa62c26caa7792997a99ea0d3a775a4a9234327a62c322cd52c89ab44a15eaddaa0f89dccaabd2d222ba924df263425eaa8a1ac5d293527aa2a38a9b02d59a33f2a3aac7928b31b0f29242cdba87b2bfba541ac922486ae6ba8359de22ad11c7b2afb2c4bae582478a9d4aadf2ccdaac69c6eac50a840a61aa52723b5301b2e2d2abd2afaa899ab9cae09adc822fe2964a946a7049c01a4d61e2a26679a84247c2ad1214b29fa280729bb206f25d2abcea8771d0080a8a2dc26d62585a8381d66284ea91523ad24992e9e28cc97fea9b52ba62a8f2d83aec72c03ac21a00eab54a96f2abf29a92db9902c22042a432f131ca8a443a9d42e57acabac30a0a3ade6a8cd28dda2b72af2252a2a9f22381e2a993a2a6e283caaf391c4ab3fa8c3ad49ad0eadb3a83c2a251c3223fca59429582b1226c52934ac711c231ff7a2262ce31957adec2d562b07a80022c5267da8029a142c2eae8ba9fba9212e479fa42b9725e8a211abbfa8e19b97aab42c3ca80ea7892c00007026faa84c2a682b28a87519a8a866a0c39af7213c9a02a81c29ae2d182803a5cf2db6253d2dfaaae528e422e72ab62d06af6ea62f281eac94964fa27dab02b02b1e5da81327a628082ead279fa1a2a7c4265827d81ad2a010a737aaf2a8192c31a86b2544aa6c03299d59acbcacd22e61ac2520b023e82885ac111f05ae0bb0a9a07324452e4aaa5da82726382cd52a5220b2aca2ad56240dad4522e0ac14a5dca6caaa75241a2b2e25e81bd62815a526a9fd9dcb24972a4aa7c02d779f0080f6a55c2a019f37ad47219e181728fc29740eb0aadf98aba774a9342cc525689769900aa742ac60a963a6bdab712f9e2643ad51a8dc2e4e31862c46264f22cc257527c8a47029a8ae47225aa4362bcb2ce4a591a9b0aaae25b9254eaac6232fab8dac42a8fd24cf9de72c6719e62cbda7372ab79dd4ace92cd19f72ac8327d92c
1	4	41	2943164911291024550	1	42	\\x55a29029682cc92c3a2bb2aece11bbac991cc129bba5d3a17a9be3a5a62b129d8a25962711a915acb0a9c2a13ea49b297520e7a0e6abbc9c382493122baa4a269723981d4c22a72e12ab899dc69c1f21f327a028d12ae82a42a5fb25e2212a24dca1baaf62a98f226eaf1dac70a8042dcaa01128d7a059a9012b8aa720a07ba6a02d7fa9252a1fab9d2c152a9c18722dd1a530a44e99971792241fadbc2cb9ae75a952adbf24a8a85ea90d205a3034af9d2b50ac8f2ee626e023c8a17ca87e2b2a2df72c04b0132ed32af42d57aba82d1429d59c9b2c422a9bac489e2d930ea120a815a39aa4ba21f2a6822532aa652dab22ad20d8a95ea597aa1f94f2a20080822c41149ba73d2a47a12fa96d96442a7faaae2c942c83a973aa7c2de52506ae28a6659cef27b72508a57a9ecf1b95a83f28b9233d2864221aaca8279822d3aae6a6b4a14ba3fdaa122c71275827a8a30029f625140687abf8a2a020d3a9f42815252929ea2d4d2a26a6b02893a02c9ee82e0b9b2c274728ba2074ab2cabef2037a5aa2a8725f72643a46123912457a13d2b1dadaa245daa34a2522978ad44abf81f69aa29ad5b25cca54fac60a1bf9b1e294b2c15ac9ba6ca2be60e24ad0000a82858b05429052c152043a430aa4ca4d6a96b2b4496aca9222203a9142df82ad22e77a5a229232936a75f2c56abe62c37a89b2616a89d2beaa70da731a8829da2ae9fa89aa9972d01aa2024fea95ba35d3042a77a271d291a2777ab03a542a9c318bf30ac30b8acc8a94728fc2644a308b0bfa10d1e52188821faac57a54ca84e24742316238aa9f929fd2b3a29502711acbfaa65a733a87328be236e19a025c8aa552adfa1bda8062876a07aa8f428c1a2091fe62ca2a75b28ef2c42a50080dd27e99746283e2ed22afdac7e9d222c3425cfa28b2e7428f72c412c652c18adb0aab0a278ae12b102ac52285029c7a73d2177a6442ddb23562c69a6daae609e7da3e5aa402fa51a6d1c23255a2c78236cab542af4206922a2ac5aac93afa310e3261b215c1ecaa27ea94e2c09ab05a8919d3223012570267e262faeadad55a7
2	4	1	4560968277000980730	1	1	\\x772b08a4e3aa972e182898a8faa581a5f724601c60061aa18ba67f247fa8472ce6a81c25b929cf95359c342508a8f7a004236d298ea62d24b1886c2af4a1eca888a97525612acfab8fa9c41859a2992cdb2ccc9033254f9427ad672113a560ab8c2b40a7dcaa992825ab622b9da976a70a2b4f286424d5a40e28512b731e5d2cb92b149b8daf3e181323a02252265d981da5c1ad81a593271e2e812cf32b4aa646aaf3ae93186aa9c9998a267729821b8eabb025e62a1a29a628dea38f1c24282d28b6a26cac8227eaa993233ca983307723f41ec52393aa37a338abfaaa731f8128862c8c2c80a48c26a52c9e2d90a0e52bf3a634275cabe42042ac5da90080459e3ca688ade92bf82ed81a40a90330f9abc62c062d66194514d0abc7a62ea802298ba828224aa157a32a2e6d2d8a2cf4ab5aae0fa5eca64baeb9950d1f102158282c2c70adc7a884a5441969ad0c1e28a93925222c9a2c872a7ea8a5aa832c402d6a21e629cda8ccac7aa2129500aa529f5dacc3a50925eba7eda8ee1feda9faa898ac73a22cae1a2c7825fd20312e412a24aa2ca51ea9ae9a522131ae8dac7e2c16a9ff2d2d2e12a816a8eba8942529a4bf2ea3126e2b922522ac5c2e000069accbacc1a489a1b2a7a9261da8b5acf4ac18255b11532b3a2656a91629fc2a6a2c5aae412a432708a91a288f0f4c25e725ba252f2c5629652a65afe524d926b41fc09f5028d3289aa8a79afbaa8aa15b2d62a65dab76aac02a5528989665a1d625e69d412a7dae9cacde2ddd24c7a7f329eba4052b85a19630b4299a2572255bac9f9d72a86a246b200628652e4caa9ca831a895a94e2a452e40ad46a80daa72ad0124d3260922379ebab0852efb242da80c216423092c5aa836ac552d00805fae93a9a5ac6422c7a5eeac132939ada8a4cc2e26aad7a51f30d02027276d2e1fa3f5a8e19a8d9d5aad0b291eabf4ad76aaa8ab23a644a5cf2cc91b88a4a9ab5d2faca90fa37c25792e5bad862cfea69b25ada17b1d0b28e9a4b9aa252a65a81c20c22a5f2a5e25c82385a1f8a9abac91a3862363277b28eb15852905a83e20
2	4	2	562246540984894921	2	2	\\x43a4c7189da84022bca466b0d8ac45a19aab92a7ea1967af129e9525e22705a3ef226c1cf828fda4d2a5f6a79e2d6a29d7253cacf69fe1a8c72a569ea52bfc2456a51ca43b305a2e972b5aa66ba8b9a56729032a869bd0a4acaa40a63a24f7a836ab12aa6aac72a413ace7b0882ab9abe49d122cf4246b2a96acfa2894257f2b47a4272df024d12882256a2321b0a0abbaa4a528de23472b562876acdb25b7273ab2ccad60a54024a3266e2ed22e5a2c1f2b3c21901c1fac4da966284c297e29a228be2ad921172956acd2a9222e0c2d1fa83f29242ccaacaa9caeaa4e1ed59e7e2c3d9ef4a64c23f82545aa61a8022dc7299e25c628f42c6a29df1e392b0080782964aa0c2a3226c829c728122cd32c53acdf2cda28e0aae4a8991bf3241f21ae298cac35a39ea2a12912a9eeac38a9a6ad50a41e29b99dde292e2038aed4abcfa9002eaca37ea39bab292c7ba173292b236c211fa833a1da2b32ac0fac9724ed2e0fa722a3862b4628d1a83b282faa9b25ffaa7d29d026ada6fa2d0dabe22dbbaa6aacdfa8b59d78281d262a0c2ea3b5a9582b80229baadb1f469ccf242920382e269c0c204fa8842d80aa45aa25a2cc2400ac9f1e1baa74a175adf8a50000b6a3df2836aa322c92ae1aa8ff2b45aa23a1c327181e13acfd20dca0871f20a7cea51ba36c1eef1ce2ae262f5c20eb2732ab1ea40a29eb2936a0d50db221072ffbaf03a7caa67fa5bf1f4228421e701d1c2fd49a4aadff256821cf2e2f254cadeea4d0a9ef20a128d522b0ac64a84daec12bbfa6cca9cea2f4a409a89e265eaa0eadf7a958ad4c2f442c571d5c215021aea8a8a0d41e0127d3ac4ca3822d94258329eb26761d3624ec1c02292ba85328e998c72a7329a2245926dd2ba52a00805f2b2aa83e1d592686ac6028ccaacbabe218f893eda935aa65abd02c89a3802adfa10d2e1ca382a8f1a9452ba325e82c99ac04a2d32a7ea426a54cad062863a394ad31aae50f6e263f237a28152b912a62acb12bc79a09a4c8ab1aad4dac1bae6f1c6ca6112d3c8412ab068ed6258326a0241c8794ae169e012cc921102f28aa
2	4	3	-6716646827702857947	2	3	\\x05a89ea067246e2d682e64b07f187aaa20a857abc39d022843a9f12a65aa82a98ead2faba6ab6928c8abb9aa321fa32c9c1c109da3a61cabb9a93dac3328b72e67a809a5382ea91c7a284b99a7289a240a257ba5dc2c4829dd267f9527a21e9ced9d9e29f2a9bba657ab5ea982a6a82846265d29b325cb2ced1cd42945273c2cee2c7525dfaacaa81f236ea05426a2296fa1972e9f2c7f2e18aed6a71529c52993ac4eaef6a08b95892e432c402a39a90ba75b2a292ee1292b29d82e24a5bf1b90290329bbaa712eada990a8f127e72f51849fab6e2674a7dfa622ac7da018a15b2cd7a5fca9af24bbaef52bdaaacb257b21b7246ba1baa92a293127552a008054a84dac9922e622062c98ac5f24642503a3819f182dc8a9c59d19acb51c3a2c71a780268babd5264530f7ac22ac27ae3cac042d9b1f212aa41cd92cc3a94898eda6da2c57a48c20e3240cac1fabc4a068a811aa99a21925c1293ea6a29a52295529c12614a9e528032c73252cae0f10f329a1a85fa4fe291228d42a5820d5a585a82a8a53a7ef97e7289ea90f2e7baa031e7928b5a4b1ac6c2c6b9cb2a691ac5930e9ae522243a6d6ae5325aaa01624b01d0c2afb25a193ec26cea59d290000e2a4c3a67cae1c2e392592a83b2a112ea3a20625af25081d1dae4ba4761cbb2b3a9e88acf3189326e9ac8a2a5725c02609adf6212f255aab3b828d2590285e2dabaeab25782d7cacca2b2baec226c2283e27492bbca20c1e5e2ce02f122490ac822c212b8c26861c0c2a3e9812a3782c10204f283dadf62ceaa83f250eaf87a4012c24ab92a3f32c632c1da0a0149ca36f9d76a62b248f2428a93726a4a8eb2441a35a9e4b9f1828c1a968a24da98028f6abdc2bc421e7a87794422183a20080b2a3c7a8d119572a141c67a9c5a4a12865a86aaeb3a977a0c6aa3528d3a482b017b0f12460a834ae92a06013a1283da5edab592e9128f230cc282ba814260598e99344ac78a9632912a4202627239d2b39af9b29392b931592ab6eab19aa98a7d827e4aafd1a6c0943add92ab527aba920276f1025add3ab8d280da521a04f1d
2	4	4	-3280656432547586765	2	4	\\x052439a6db29fea71b2e49ad792adf289b2a25288c2c4e241521ca1ca99212a614ac1328711fd62bb1ac872b2f20dd287f2ebc25aaaed59a89a968a9c721ac2216ad112a6f95d12c6f28fca8ac28ee209d2b3a2b5ca8c2aa44a6f62bc9a7e2a99ea54b26be24e2afbb219722782df62c6623ec20532c5e932aa8142d059ca823932906addc25f12cce107b27b72cad26e4a114b05c29a7a3aca8702ef6a808a99b9f0aaba6abd9ab44ac3f28a591742b9624bda850ac11a96b2c552b05aaa1a6a5a9b02a332b632bbf247926392de7a96b272e2219a9282696a83da837285ea9e8224bacfca9172fe62baca4aba3ca9fed2b50a6dba8ffac75af962635a90080d32b26a890a46a9832a3d02cc6a93aaf1da171a35e2d5da8e9a4e71b85ad4baeed2846a5d2a6152c78ac2e2d91ad4fa8f5289220ffa74aa9f12ba12028205f283224f62ac8a9399f7ba7f2ab00a88baa6b2fefa9e2acbaaa7c2fac22dba57b24c62dbaa4db23c91e2f9c99aa2fa9812931a807a598a5382101ac6aa4632c19a6ad2cfe2c17289a2f4223802048abe8a228aa382c9c2652a7e3a9682a11a3e42b40ac37a5a8aa96200d24842b41290e2624ab1b2fa025c62e70aceaa8859c008060a7d6203aab9b2922ab8bae8926011f889b7225649e92aaa7ae6e26622cfa2a07aa899c9229b12a0f2ca0204ba4932f08a8e4a8b99d6b29f52d47ae349c1cac91b02b2ad72461a259aa5e2547265929d9abc5266d23772779a8f712462c10a7baaeffa873204ca22c2b79a86e268fa96b2bce2977b01fab292b169b032d51a980aa0fa9d5ab43ae33aa721e1d24db230aa79da80d1c33a2e5ac36a78c29f8ac42a72f2428a745a99028dd1d909e5128cb2694ab309e42a69d2c412656ad0080a0a5662b6aac03a2222ca9285328ac9631ac7024bdaaaa2c8e26aa299f9e5a1da42196aaeb1b07a80eaeb92666a73d215c246328d22ac92cdba87c9c68306ca2e0af039e8f2ad8a6ad2778a5e620af289e2203aa8e27d424a7b082a9c2a6d5a84f9c66a94d2919a872a9181e152a562b5f2c76277a2c6624b325c1a37227472c
\.
COPY public.entries (tenant, passages, subject, space, "position", created_at, updated_at, occurred_at, weight, decay_floor, parent, thread, observations, pinned, emotional, type, status, category, kind, facets, session_id, tags, phrases, record) FROM stdin;
1	1	1	1	1	2025-01-06 09:00:00+00	2025-01-06 09:00:00+00	2025-01-06 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}	\N	{}	{}	{"type":"memory","subject":1,"position":1,"created_at":"2025-01-06T09:00:00Z","updated_at":"2025-01-06T09:00:00Z","fields":{"id":"mem_cf590c9wnreqvs","content":"From before the others."}}
1	2	15	1	19	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2024-05-01 09:30:00+00	0.9	1	\N	1383386242435207491	\N	t	t	memory	active	fact	gotcha	{-1566426241559460873,4422660421067359320,-6672704477369339664,6021053126141688865,-1730420966856027412,-5733410163354833790,1855945360949194880,-4335706035002195585,-4011284861418084677}	\N	{travel,zürich}	{" booking a trip "}	{"type":"memory","subject":15,"position":19,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_md5fknj4a6a2g6","content":"Maria Keller takes the ferry to Oslo at noon.\\n\\tTickets: 渡し船, C:\\\\new Or at one.","title":"Der Fährplan 🚢","category":"fact","kind":"gotcha","weight":0.9,"tags":["travel","zürich"],"triggers":["booking a trip",{"event":"pre-edit","path":"trips/**","cooldown":60}],"pinned":true,"emotional":true,"agent":"planner","scope":"repo","anchors":["trips/",{"path":"trips/oslo.md","hash":"abc123"}],"branch":"main","thread":"trip","occurred_at":"2024-05-01T09:30:00Z","metadata":{"seats":[1,2.5,null],"paid":{"card":true}},"links":[{"to":"Oslo","relation":"about"}]},"version":2}
1	1	16	1	22	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	archived	general	finding	{-4715141153322752233,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}	\N	{}	{}	{"type":"memory","subject":16,"position":22,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_8ym5gbkf4qscq3","content":"Tea at four.","status":"archived"},"version":4}
1	1	17	1	24	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	superseded	general	finding	{6176612587594045792,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}	\N	{}	{}	{"type":"memory","subject":17,"position":24,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_arvpr0he2z8bew","content":"We use MySQL.","status":"superseded"},"version":2,"replaced_by":23}
1	1	18	1	26	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	revoked	general	finding	{-8776400558807649853,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}	\N	{}	{}	{"type":"memory","subject":18,"position":26,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_rmppkd2qv4542f","content":"Pluto is a planet.","status":"revoked"},"version":2,"replaced_by":25}
1	1	23	1	23	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}	\N	{}	{}	{"type":"memory","subject":23,"position":23,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_dj8astbsjke69q","content":"We use Postgres."},"supersedes":17}
1	1	25	1	25	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}	\N	{}	{}	{"type":"memory","subject":25,"position":25,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_mqkd0ghsgxvhgy","content":"Pluto is a dwarf planet."},"contradicts":18}
1	1	27	1	27	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}	\N	{}	{}	{"type":"memory","subject":27,"position":27,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_emhncxthyw9q0j","content":"Sent twice, and stored once."}}
1	1	28	28	28	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-4273390651102926840,5667666672139228913,4948888920628367761,2882922981646775413,-7370626120309862109}	\N	{}	{}	{"type":"memory","subject":28,"position":28,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_06yyw6y8g8pnm5","content":"Ümit likes green."}}
1	1	30	1	30	2020-01-01 00:00:00+00	2020-01-01 00:00:00+00	2020-01-01 00:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}	\N	{}	{}	{"type":"memory","subject":30,"position":30,"created_at":"2020-01-01T00:00:00Z","updated_at":"2020-01-01T00:00:00Z","fields":{"id":"earlier","content":"Rent is 800."}}
1	1	29	1	31	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}	\N	{}	{}	{"type":"memory","subject":29,"position":31,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"later","content":"Rent is 900."},"supersedes":30}
1	1	34	1	34	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}	s002	{}	{}	{"type":"memory","subject":34,"position":34,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_sng3wfycx96y6z","content":"Label each box.","session_id":"s002"}}
1	2	38	1	39	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	1	33	\N	\N	f	f	note	active	general	reference	{-7880139900772779936,8902712940960051444,-9047530655937158799,-4335706035002195585}	s003	{}	{}	{"type":"note","subject":38,"position":39,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"note_ah65g0z9b2jkkc","name":"plan","content":"Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. ","session_id":"s003"},"size":1150,"session":33}
1	1	40	1	40	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	1	\N	\N	\N	f	f	note	active	general	reference	{-7880139900772779936,8902712940960051444,-9047530655937158799,-4335706035002195585}	\N	{}	{}	{"type":"note","subject":40,"position":40,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"note_asvmabvbh76enp","name":"shopping","content":"Tape."},"size":5}
1	1	41	1	42	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.76	1	\N	\N	2	f	f	insight	active	general	reference	{-7112543826472402623,-4335706035002195585,-4011284861418084677}	\N	{}	{}	{"type":"insight","subject":41,"position":42,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"ins_xrfbpyym54hq1h","pattern":"Slow builds","cause":"A cold cache","solution":"Warm it"},"confidence":0.76,"observations":2}
2	1	1	1	1	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-841247617419099430,6364387053096531142,8711267026281434682,6262160086882432882,5272895123862533714}	\N	{}	{}	{"type":"memory","subject":1,"position":1,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_dn8bn8zdy58ktc","content":"The second tenant's kitten sleeps on the radiator."}}
2	1	2	2	2	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{6497707475974897455,-6788530108909318346,6715128555061451861,1386712213892081778,1337841703808558346,8417037321884298439}	\N	{testing}	{}	{"type":"memory","subject":2,"position":2,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_kevn028w1cnn5h","content":"Run the tests with `make test`, never with a bare interpreter.","tags":["testing"]}}
2	1	3	2	3	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{6497707475974897455,-6788530108909318346,6715128555061451861,1386712213892081778,1337841703808558346,8417037321884298439}	\N	{testing}	{}	{"type":"memory","subject":3,"position":3,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_jxwyvn6beq2ngf","content":"A flaky test is a bug:\\nfix it or delete it the same day.","tags":["testing"]}}
2	1	4	2	4	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{6497707475974897455,-6788530108909318346,6715128555061451861,-8391970072428269757,1337841703808558346,8417037321884298439}	\N	{releases}	{}	{"type":"memory","subject":4,"position":4,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_wdwtwg2x5w7d2j","content":"Tag from main only, after the changelog is merged:\\n\\n```sh\\ngit tag -s v1.2.3\\ngit push --tags\\n```","tags":["releases"]}}
\.
COPY public.events (tenant, version, "position", space, subject, at, type, key, data, payload_digest, hash) FROM stdin;
1	1	1	1	1	2025-01-06 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\xd2fe895fd1c788d69dfbc53ea5bb0449bbda0cd379e00553a101a2f08f1a22a6	\\xcdebc4b6bc8d522c783ac12578e3cd56cd1ba674a3e9dfc40503b308c8ef04dd
1	1	2	1	2	2025-01-06 09:00:00+00	session.started	key_h2cfmysvg8rwym	\\x7b226e756d626572223a317d	\\x70f779413a0915bc15080bbda59ed634c0a406d090132a0a33520fbce0408f7b	\\xa1596bea7209eaff69fb5d73442d122444d7582f792e473fa99f85a6c1727b33
1	1	3	1	2	2025-01-06 09:00:00+00	session.ended	key_h2cfmysvg8rwym	\\x7b22657870697265735f6174223a22323032352d30312d30385430393a30303a30305a227d	\\xdc0b8af3e8683073b1164376ef89274750b9ce4b74d8a461029576d9a93631b2	\\x1cd80dd369e00909e18fa2f598a15b2397450e0c28abe2370ad92d44f2458015
1	1	4	1	4	2025-01-06 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\x606cfeb5379bf30c1cb8b79d255923a93d85aabcd6af7e4dcae32b7498e74a9e	\\x1c1eae8264c57b9bd4cbd7d40a77e290f0fcc3eadbc3a9dc553fbf0ff5966677
1	1	5	1	5	2025-01-06 09:00:00+00	note.saved	key_h2cfmysvg8rwym	\\x7b22637265617465645f6174223a22323032352d30312d30365430393a30303a30305a227d	\\x35c8196559ca449067a101736ef3ea682a0d02ace04a01bf8b30e17563e1b12a	\\x001e6135e30a5c96095f7894a59a153b959ab2b0c2ef031736759052569ced54
1	1	6	1	6	2025-01-06 09:00:00+00	insight.observed	key_h2cfmysvg8rwym	\\x7b22637265617465645f6174223a22323032352d30312d30365430393a30303a30305a222c22636f6e666964656e6365223a302e372c226f62736572766174696f6e73223a317d	\\xd2a22d36b9e5c25b57fe466d9cf3c60059db993d119fb006d348a08b2620edd5	\\x7466c050c1c20b93401ba9eb9adcfe9c616744d7f0bc06336eb73d2d7ec9ba20
1	1	7	1	4	2025-01-06 09:00:00+00	memory.forgotten	key_h2cfmysvg8rwym	\\x7b7d	\N	\\x43c711df3df427bba8f7accd416506b46663395dbedb8aa7f0ef14576f36f7dd
1	1	8	1	5	2025-01-06 09:00:00+00	note.forgotten	key_h2cfmysvg8rwym	\\x7b7d	\N	\\x09a2a1b7adf4fc150af21e2db00fc262e2e7f81b2e82bcb4dc0ad932e3230ebe
1	1	9	1	6	2025-01-06 09:00:00+00	insight.forgotten	key_h2cfmysvg8rwym	\\x7b7d	\N	\\x97a4d129a0e03796d9f436dd018ffe1265b17f8797f65aa09e4559ed61636f4e
1	1	10	10	10	2025-01-06 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\x163241bfcd3b98a62cbeabb3dd5b63cece7558a8c31b1fdadafea1d17bffded7	\\xc35dd0acfdaef7e6dab05fe6935dbc2892adcceb0cf26dfd6df7aa11d525e5ee
1	1	11	10	11	2025-01-06 09:00:00+00	space.erased	key_h2cfmysvg8rwym	\\x7b7d	\N	\\x93e6e567a7c6547f08f14b4f53d7db9d164c588b248c25540b45a6d31d72683a
1	1	12	1	12	2025-01-06 09:00:00+00	arc.failed	key_h2cfmysvg8rwym	\\x7b22657870697265735f6174223a22323032352d30322d30355430393a30303a30305a227d	\\x0c48c598238ce6d9711fcbf9745c77700264475109e9e9a3770c6c6b2ebf50e8	\\x8a2b47ebd4469bab726cebd05ffbaade9e9284404539441e1fa3208a72b0e118
1	1	13	1	2	2025-02-15 09:00:00+00	session.erased	\N	\\x7b7d	\N	\\x197f2e078e3d5e850833b46bbd173d6695aa0ba158b613dc5f7e16f76e3cf95b
1	1	14	1	12	2025-02-15 09:00:00+00	arc.erased	\N	\\x7b7d	\N	\\x0941210f4650440a1928bfebc4b1a0993e39a961bfa22fa1ae3fd5a1c009eb5f
1	1	15	1	15	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\x8bf7ea1e3f4ba69eef8f7713ac5fa4fea9252a53ebbbdee60c9115d7660348b5	\\x8419df0b328451d8c547467b99df6fa6f1e088238a25c922ba69889aa07cd3f3
1	1	16	1	16	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\x320c567c9abb82d712743d87a360feada277e0da2777b76df647af40479edec4	\\xbf460f9bce6a3ae1ced0b33c962c60fc311798ac06a0dbb08f65f801a57138a6
1	1	17	1	17	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\x1c776afad9bdc37265e680d53fd046de0af08c76b50a125af901202ea559bf0f	\\xf02f31780fd428446ba07fb2ece23fd6d9182ef77f8deede52d4d5faa1db461e
1	1	18	1	18	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\x1f1635be50f75323ffdf80daf5defaf821c419da0af5fba0bdb1ba84384057e3	\\xec855806b9f894628d3a0451b8afb8a905d414c08f2f38bf06fe37aade90e98f
1	1	19	1	15	2025-02-15 09:00:00+00	memory.updated	key_h2cfmysvg8rwym	\\x7b226669656c6473223a5b22636f6e74656e74225d7d	\\xe1e99aa117f0d6298222c8298c7c5a8f1757ed6ffee4059e22d0b1ed48db091a	\\xba48d4e0aa98a7d1772a822467d1d8244fba6b477a9d9524360b4bafdaf8a94e
1	1	20	1	16	2025-02-15 09:00:00+00	memory.archived	key_h2cfmysvg8rwym	\\x7b7d	\N	\\x3b71287fce951857ec057a1a43ca43a4a7e324277e74cabbe89b49506646f116
1	1	21	1	16	2025-02-15 09:00:00+00	memory.reinstated	key_h2cfmysvg8rwym	\\x7b7d	\N	\\xfb84a3907e076adce01c0f02848685069a94ea81e08d891cdbad76f1a712b6e7
1	1	22	1	16	2025-02-15 09:00:00+00	memory.archived	key_h2cfmysvg8rwym	\\x7b7d	\N	\\x0ec1bdd24bf2d1eb4cba54a09bd71ce86a62f60ed8d71446504facbc41ce6558
1	1	23	1	23	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b2273757065727365646573223a31377d	\\xe207f0e12ba495c2d86f02e568d70ce4f45733cd5a9736e3671b3fda4d7f8bed	\\x27b150a75623c663ad47e367e42b829dd1e90df52d815b8569ac0e0c70779041
1	1	24	1	17	2025-02-15 09:00:00+00	memory.superseded	key_h2cfmysvg8rwym	\\x7b226279223a32337d	\N	\\xc6a70226b9b789da2ea71bfe5371f4a3c867aa02b8a1443f3824db48e0515e5e
1	1	25	1	25	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b22636f6e7472616469637473223a31387d	\\xbb4449784cabf3351e5a3c1525818949e022699eb7aecb68f41fcbf957666bb5	\\x502a9102ad3f9c42a3fb1f62c18f28e4c2e5e7227d8b182b3f8660682a18af25
1	1	26	1	18	2025-02-15 09:00:00+00	memory.revoked	key_h2cfmysvg8rwym	\\x7b226279223a32357d	\N	\\xd4cffa65d67287f22588be5befcf27a46a160e35e2d87a1ae158c73a4473910b
1	1	27	1	27	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\x237fefff3d627bde77b9e0e1364a68c835bb2c9bd8f62e673f63b3e3a61a3675	\\x1a08cd89e46d8d5944104518b103f858d771d791c8638be477e870fa0d0dd073
1	1	28	28	28	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\xc3a518d3890d9c55e1bc504f953f8cc5bf222d3e0d6bca2a0bdc5a0614210c4a	\\x37bbfb48c884674d054fe4a50dd60f637d36362061d7562d63b7070b0a1d5efd
1	1	29	1	29	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\xa246601d62b3d1e50430c58fb34bbc1e252c8c89dfc7f1a904d1d482be2baefb	\\x6118736439b1c303edc3f3c3dfb684fd99f9783cb2f09d9d2e487bf771b91369
1	1	30	1	30	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b226461746564223a22323032302d30312d30315430303a30303a30305a222c22637265617465645f6174223a22323032302d30312d30315430303a30303a30305a227d	\\x97513a81fd15e1d7bdd29ec2ed3e1281066dbd17e9667a79e2f88732ce2ab010	\\x60ded7551df9dcfb579503060f950c84b7018908c74b6f85ade5f3beb10bac74
1	1	31	1	29	2025-02-15 09:00:00+00	memory.linked	key_h2cfmysvg8rwym	\\x7b2273757065727365646573223a33307d	\N	\\x5d87d2c0b5e8679542c227ae31d0dec8a81d8ee6a6ca582f03cb161b7fd84b51
1	1	32	1	32	2025-02-15 09:00:00+00	session.started	key_h2cfmysvg8rwym	\\x7b226e756d626572223a327d	\\x65f7c93fc7a11b224eb3dcfcbe1a006ee25a7ab88f3f1bff16d46eaca5433948	\\x408ae208094d3c8359ddd8c00844ab3f906ada66fcab9c57927469eb00e97948
1	1	33	1	33	2025-02-15 09:00:00+00	session.started	key_h2cfmysvg8rwym	\\x7b226e756d626572223a337d	\\xece9853d956a1a9303fab370d37d52708c15577192579fb40ff2122c2633c873	\\x47de87ff7373d78d177da0a7ee678e24846e12e89d951e9ba66e944319063f9e
1	1	34	1	34	2025-02-15 09:00:00+00	memory.stored	key_h2cfmysvg8rwym	\\x7b7d	\\xd01dcfbc9c5f8bdbbeca07d3e974333865622b227aeb726e467f0a1681f45f4e	\\xfc56cabddbaa77be7c0ab064a1272f82211bf8255bdb4f772b48cd068822e23b
1	1	35	1	32	2025-02-15 09:00:00+00	session.promoted	key_h2cfmysvg8rwym	\\x7b226d656d6f72696573223a5b33345d7d	\N	\\x3bb05046f128be89d1b5afaae0ed3006a4831bf945c36ef2674e01f1f2cc6951
1	1	36	1	32	2025-02-15 09:00:00+00	session.ended	key_h2cfmysvg8rwym	\\x7b22657870697265735f6174223a22323032352d30322d31375430393a30303a30305a227d	\\xd432b435c42be9f17aaab3cbb15287a7636db83526d74b0c1229b7191256c93a	\\xfd7505c556c33ef5eacdc7adcf69ba1065d19a4b62485515babfddbb887e39ed
1	1	37	1	33	2025-02-15 09:00:00+00	session.updated	key_h2cfmysvg8rwym	\\x7b7d	\\xe94e02834d7ca996d12cf88e1a78f79b7d5f6bd0ce02d3e9d1c7f8353abd988a	\\xeb4198af5ba677ff39ef45a23510f794efe3acadc0ab2406b37af76c2ea73be3
1	1	38	1	38	2025-02-15 09:00:00+00	note.saved	key_h2cfmysvg8rwym	\\x7b22637265617465645f6174223a22323032352d30322d31355430393a30303a30305a222c2273657373696f6e223a33337d	\\xb5eb2a763184f37ccde36c7882f59acd3cf44b1140c7dbdcf94cedc940d85be9	\\x458069827c9827c199df7e134d4e39402e686ab345ba22ebee771cb85171444c
1	1	39	1	38	2025-02-15 09:00:00+00	note.saved	key_h2cfmysvg8rwym	\\x7b22637265617465645f6174223a22323032352d30322d31355430393a30303a30305a222c2273657373696f6e223a33337d	\\x4ed45477c4008c64bd93f3abe97b52fef02fecba365654505c317787718b2361	\\xcec1b22808a7979f7595685bab86cdb11ed7f1b1a0d5d1c2d8c83e5e6f54b47a
1	1	40	1	40	2025-02-15 09:00:00+00	note.saved	key_h2cfmysvg8rwym	\\x7b22637265617465645f6174223a22323032352d30322d31355430393a30303a30305a227d	\\x7930f2c8e615f075604edb761d0dfbdbf62cb67581a0d4172c88bc2d67546e15	\\x58958726620c5db66146dbc3132438276741d59c7552992b1206b729dcae4697
1	1	41	1	41	2025-02-15 09:00:00+00	insight.observed	key_h2cfmysvg8rwym	\\x7b22637265617465645f6174223a22323032352d30322d31355430393a30303a30305a222c22636f6e666964656e6365223a302e372c226f62736572766174696f6e73223a317d	\\xda33f6403351b300fa232924d38318cfd10e2deb6fbbff472fd45694ea3e793c	\\xdae2960b9a18ca1e2394fdb5d15d7d6537d5ad872293d7636ac204d8ca967a00
1	1	42	1	41	2025-02-15 09:00:00+00	insight.observed	key_h2cfmysvg8rwym	\\x7b22637265617465645f6174223a22323032352d30322d31355430393a30303a30305a222c22636f6e666964656e6365223a302e37362c226f62736572766174696f6e73223a327d	\\xdba3dc9f564bc77f5dcb6747787c37f3fdad4d49eee47adb1a85735f26b26239	\\x8b12c76b26ade4e0ed039533a924c798f1ddb9ed3d3153d3856b9256c607851b
1	1	43	1	43	2025-02-15 09:00:00+00	arc.failed	key_h2cfmysvg8rwym	\\x7b22657870697265735f6174223a22323032352d30332d31375430393a30303a30305a227d	\\xdc444aae2e81be0cd6881640e7fb1f0258eea33c85553761b9b6a4ea77735ca7	\\xa4c48e513ca9ede0296e35ae18c76e0b6c4a41becf17a026d3e020cb59181e24
1	1	44	1	43	2025-02-15 09:00:00+00	arc.followed	key_h2cfmysvg8rwym	\\x7b7d	\N	\\x85342ee5ada61eddf821499e67067d4a972e54d1afa466e39e0331f701a1251d
1	1	45	1	43	2025-02-15 09:00:00+00	arc.fixed	key_h2cfmysvg8rwym	\\x7b7d	\\xeaaa9a3356c5ffd035fecb942f11a0e237669d47927db92083c112e8aa92f785	\\xda8d4022119f91927168fbaa45722beb38337fc4056f58d9065cf963aa87db69
1	1	46	1	46	2025-02-15 09:00:00+00	arc.failed	key_h2cfmysvg8rwym	\\x7b22657870697265735f6174223a22323032352d30332d31375430393a30303a30305a227d	\\x4f666b6c784a09b038ca3d5618b3dc69308f55de253b28ec87ad4ab8267269c2	\\x8b0c9143507b760eb2649620892fd3fc4e71a112998b30b8d17a672d7c974b4f
1	1	47	1	46	2025-02-15 09:00:00+00	arc.followed	key_h2cfmysvg8rwym	\\x7b7d	\N	\\x703f3ff3a4403d7da554f3711b6f9db94ab26326200edbf58e522aaff2e7f4b2
1	1	48	1	46	2025-02-15 09:00:00+00	arc.fixed	key_h2cfmysvg8rwym	\\x7b7d	\\x47ae6d53d449da1715e5af1c4f0892d36e945eed89582bd2bc05682a8720e90e	\\xa17e899fe48485390cac8eaff2180140312b93787b45b2260c5772e4498b6275
1	1	49	1	46	2025-02-15 09:00:00+00	arc.resolved	key_h2cfmysvg8rwym	\\x7b7d	\\xa7bcf3b8e4289111802406c46a8260cd4f8e28fa95a4b02ac5ccc1e8b8a4883b	\\x7edd25522dd8afb39ab92cd65143f3426b0787a86e8d47cebd941e6ee5bb86c1
2	1	1	1	1	2025-02-15 09:00:00+00	memory.stored	key_snba5s4xsmsm59	\\x7b7d	\\x73e45c4aa951d2d4f030d4b31a2855755c6b02e764b811980be00195718642fb	\\x7868f21d45ca731332a636076ec01515a0656298562eed9d34d688debbdc9ed2
2	1	2	2	2	2025-02-15 09:00:00+00	memory.stored	key_snba5s4xsmsm59	\\x7b7d	\\x5929f9155c02c12010c3534c46a59f8d4bd271e53fd1ac75db2cf64991132825	\\x1d7af098df1e64cd289424d11271095eb685fb0453b27d919c9fca71cee6c191
2	1	3	2	3	2025-02-15 09:00:00+00	memory.stored	key_snba5s4xsmsm59	\\x7b7d	\\x62992d4abe501444acbc0fa5bf899609ad41156cc82a17fc31823f7ef3530248	\\x0abed3411a55abe99c901f6e8946aca4190e87912694bbfe953c04146f77d58b
2	1	4	2	4	2025-02-15 09:00:00+00	memory.stored	key_snba5s4xsmsm59	\\x7b7d	\\x259a9cc207afa3910526ddc86b5a95564050c57d0877f60586f0137132614c6a	\\x1d24bac9d42338131f3d2b9d3d44bdf1dc91c88fd956e20c3986cd53a188dd03
\.
COPY public.generations (projection, generation, state, changed_at, model, collection) FROM stdin;
text	1	active	2026-12-25 20:00:29.068109+00		
graph	2	active	2026-12-25 20:00:29.068109+00		
sessions	3	active	2026-12-25 20:00:29.068109+00		
vectors	4	active	2026-12-25 20:00:29.068109+00	Xenova/all-MiniLM-L6-v2	lorelog_b2f80c739b55_45ba11ec
\.
COPY public.heads (tenant, "position", hash, at, memories, bytes, spaces) FROM stdin;
1	49	\\x7edd25522dd8afb39ab92cd65143f3426b0787a86e8d47cebd941e6ee5bb86c1	2025-02-15 09:00:00+00	12	3165	2
2	4	\\x1d24bac9d42338131f3d2b9d3d44bdf1dc91c88fd956e20c3986cd53a188dd03	2025-02-15 09:00:00+00	4	487	2
\.
COPY public.instance (only_row, epoch) FROM stdin;
t	b2f80c739b55
\.
COPY public.ledger_outbox (number, at, entry) FROM stdin;
1	2026-12-25 20:00:29.155242+00	{"type": "epoch.begun", "epoch": "b2f80c739b55"}
2	2026-12-25 20:00:31.121447+00	{"hash": "1c1eae8264c57b9bd4cbd7d40a77e290f0fcc3eadbc3a9dc553fbf0ff5966677", "type": "subject.erased", "tenant": "ten_nrncmb4x86t55g", "position": 4}
3	2026-12-25 20:00:31.165564+00	{"hash": "001e6135e30a5c96095f7894a59a153b959ab2b0c2ef031736759052569ced54", "type": "subject.erased", "tenant": "ten_nrncmb4x86t55g", "position": 5}
4	2026-12-25 20:00:31.186088+00	{"hash": "7466c050c1c20b93401ba9eb9adcfe9c616744d7f0bc06336eb73d2d7ec9ba20", "type": "subject.erased", "tenant": "ten_nrncmb4x86t55g", "position": 6}
5	2026-12-25 20:00:31.261424+00	{"hash": "c35dd0acfdaef7e6dab05fe6935dbc2892adcceb0cf26dfd6df7aa11d525e5ee", "type": "space.erased", "tenant": "ten_nrncmb4x86t55g", "position": 10}
6	2026-12-25 20:00:31.341001+00	{"hash": "a1596bea7209eaff69fb5d73442d122444d7582f792e473fa99f85a6c1727b33", "type": "subject.erased", "tenant": "ten_nrncmb4x86t55g", "position": 2}
7	2026-12-25 20:00:32.132366+00	{"key": "key_vf7ss6e8s3trd1", "type": "key.ended", "tenant": "ten_nrncmb4x86t55g", "expires_at": null, "revoked_at": "2025-02-15T09:00:00+00:00"}
\.
COPY public.migrations (name, applied_at) FROM stdin;
0001_accounts_and_log	2026-12-25 20:00:29.068109+00
0002_read_models	2026-12-25 20:00:29.068109+00
0003_oauth	2026-12-25 20:00:29.068109+00
0004_counts	2026-12-25 20:00:29.068109+00
0005_repair	2026-12-25 20:00:29.068109+00
\.
COPY public.oauth_codes (hash, tenant, parent, client, name, redirect_uri, challenge, audience, scopes, space, expires_at, key) FROM stdin;
\\xba5822660e3ca2e8dbfbafdc9dba382ba0414c09a65fe8d34e16eb108a4b1274	1	key_h2cfmysvg8rwym	client_lKhOb3RlYm9va5G5aHR0cHM6Ly9hcHAudGVzdC9jYWxsYmFja8QAxAmnpcwo4OwG2wE	Notebook (app.test)	https://app.test/callback	LIKXiNNf8zv-Gg39cDjzEoVbUAJwr4Y0eYM4OIC6gBY	http://127.0.0.1:41017/mcp	{read,write}	default	2025-02-15 09:05:00+00	grant_p9t49d2bbfzf72
\.
COPY public.oauth_grants (tenant, key, client, audience, family, newest) FROM stdin;
1	grant_p9t49d2bbfzf72	client_lKhOb3RlYm9va5G5aHR0cHM6Ly9hcHAudGVzdC9jYWxsYmFja8QAxAmnpcwo4OwG2wE	http://127.0.0.1:41017/mcp	\\xeab36727cb5105ed548bef96c0947e31febc887652c5321ff901aecdb7f056a9	\\x8bd5e6570bf90b3f768589797ec38ee43467fbe16c91734d1023816022bba68e
\.
COPY public.passages (tenant, length, subject, passage, space, is_trigger, terms, counts, title, text) FROM stdin;
1	1	1	1540989498058567704	1	f	{-3003674107523525713}	{1}	\N	From before the others.
1	0	15	4633589411311414631	1	t	{}	{}	\N	booking a trip
1	2	16	-1332392712445396544	1	f	{-5015453343862700912,5630104133424213860}	{1,1}	\N	Tea at four.
1	3	17	-6471819377442767563	1	f	{-5861384099858433555,-4398537402087425491,1512021952988701241}	{1,1,1}	\N	We use MySQL.
1	2	18	-1894981773618751952	1	f	{3547200516179637853,2987904033251683482}	{1,1}	\N	Pluto is a planet.
1	16	15	-4091689031495776754	1	f	{-9104309652424393550,-6940695262774410150,-3008508899199658359,-3292088934793832561,6266958438305502022,-2709609979929732540,-2061391484562039184,-8496418623425939113,-3280541054760617584,-557771746088550075,-4276965589887925926,-4434731038912541636,2766500966533473996,3981009880206486555,8621036432737751772,3815355558890182089}	{1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}	Der Fährplan 🚢	Maria Keller takes the ferry to Oslo at noon.\n\tTickets: 渡し船, C:\\new Or at one.
1	2	23	-4955024152407347018	1	f	{-5861384099858433555,2512178767910777855}	{1,1}	\N	We use Postgres.
1	3	25	4053773807357599229	1	f	{3547200516179637853,8396125597734894689,2987904033251683482}	{1,1,1}	\N	Pluto is a dwarf planet.
1	3	27	-5020607328531096035	1	f	{4672414078856977936,-815079172859447149,1461895291884787536}	{1,1,1}	\N	Sent twice, and stored once.
1	3	28	-1929642094955078705	28	f	{1326812988459402971,-3745066041954551086,5543481364968137448}	{1,1,1}	\N	Ümit likes green.
1	2	29	4217921007916155710	1	f	{8468874018832481252,5608199947649334055}	{1,1}	\N	Rent is 900.
1	2	30	-5599323104380893683	1	f	{8468874018832481252,-8486527800538178067}	{1,1}	\N	Rent is 800.
1	2	34	7700854519035422195	1	f	{6691098638193376151,-8953252505269107119}	{1,1}	\N	Label each box.
1	46	38	-6320594402731961864	1	f	{4935573067601357685,-8717449343509181525,-5707543647438488601,-5650773410580132732}	{1,15,15,15}	plan	Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last.
1	16	38	-4012904237468007749	1	f	{4935573067601357685,-8717449343509181525,-5707543647438488601,-5650773410580132732}	{1,5,5,5}	plan	Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last.
1	2	40	8794536678273666398	1	f	{6065300245485205254,4329068279736280795}	{1,1}	shopping	Tape.
1	5	41	2943164911291024550	1	f	{1567709198248983112,7839841271434011937,8481511066956076266,-644151531316665502,-5350471387218949345}	{1,1,1,1,1}	\N	Slow builds\nA cold cache\nWarm it
2	5	1	4560968277000980730	1	f	{-8834796139616287244,2982247981370253487,5324659155208869162,6287602132094288112,1873427789869179565}	{1,1,1,1,1}	\N	The second tenant's kitten sleeps on the radiator.
2	7	2	562246540984894921	2	f	{-339162738548374635,-7589344150037305645,-3784655112960218951,-4796332415257496960,-4836549970221765624,5846574874590686383}	{1,2,1,1,1,1}	\N	Run the tests with `make test`, never with a bare interpreter.
2	6	3	-6716646827702857947	2	f	{3394871823862206938,-7589344150037305645,1404260480628707222,-7893557574890917696,1196130364831309564,2653762721682259362}	{1,1,1,1,1,1}	\N	A flaky test is a bug:\nfix it or delete it the same day.
2	15	4	-3280656432547586765	2	f	{8065273820803039,175187161700684271,-1143419476280147823,-4962675808542988294,303128576425781363,-7523943740528361904,-1852803795767038242,6784638542890369149,2056464105153104858,2014268979504181100,-7051202129513837055,5903550665188671897}	{3,1,1,1,1,2,1,1,1,1,1,1}	\N	Tag from main only, after the changelog is merged:\n\n```sh\ngit tag -s v1.2.3\ngit push --tags\n```
\.
COPY public.past_versions (tenant, subject, space, "position", until, created_at, updated_at, occurred_at, weight, facets) FROM stdin;
1	15	1	15	19	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2024-05-01 09:30:00+00	0.9	{-1566426241559460873,4422660421067359320,-6672704477369339664,6021053126141688865,-1730420966856027412,-5733410163354833790,1855945360949194880,-4335706035002195585,-4011284861418084677}
1	16	1	16	20	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}
1	16	1	20	21	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{-4715141153322752233,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}
1	16	1	21	22	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}
1	17	1	17	24	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}
1	18	1	18	26	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}
1	29	1	29	31	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{-1566426241559460873,8902712940960051444,9029104328382375053,-4335706035002195585,-4011284861418084677}
\.
COPY public.payloads (tenant, "position", salt, body) FROM stdin;
1	1	\\x89acb735d2dbb32ef1baa7b8ab6cebf8	\\x7b226964223a226d656d5f63663539306339776e7265717673222c22636f6e74656e74223a2246726f6d206265666f726520746865206f74686572732e227d
1	15	\\x4fdfeaea7e837f5be4b398cdcaef38a7	\\x7b226964223a226d656d5f6d6435666b6e6a34613661326736222c22636f6e74656e74223a224d61726961204b656c6c65722074616b65732074686520666572727920746f204f736c6f206174206e6f6f6e2e5c6e5c745469636b6574733a20e6b8a1e38197e888b92c20433a5c5c6e6577222c227469746c65223a224465722046c3a46872706c616e20f09f9aa2222c2263617465676f7279223a2266616374222c226b696e64223a22676f74636861222c22776569676874223a302e392c2274616773223a5b2274726176656c222c227ac3bc72696368225d2c227472696767657273223a5b22626f6f6b696e6720612074726970222c7b226576656e74223a227072652d65646974222c2270617468223a2274726970732f2a2a222c22636f6f6c646f776e223a36307d5d2c2270696e6e6564223a747275652c22656d6f74696f6e616c223a747275652c226167656e74223a22706c616e6e6572222c2273636f7065223a227265706f222c22616e63686f7273223a5b2274726970732f222c7b2270617468223a2274726970732f6f736c6f2e6d64222c2268617368223a22616263313233227d5d2c226272616e6368223a226d61696e222c22746872656164223a2274726970222c226f636375727265645f6174223a22323032342d30352d30315430393a33303a30305a222c226d65746164617461223a7b227365617473223a5b312c322e352c6e756c6c5d2c2270616964223a7b2263617264223a747275657d7d2c226c696e6b73223a5b7b22746f223a224f736c6f222c2272656c6174696f6e223a2261626f7574227d5d7d
1	16	\\x44345f5d11e891bf554551c9b25f18d8	\\x7b226964223a226d656d5f38796d3567626b66347173637133222c22636f6e74656e74223a2254656120617420666f75722e227d
1	17	\\x3c3a9213aa6c7c0cdcc0f22a0555ffe6	\\x7b226964223a226d656d5f6172767072306865327a38626577222c22636f6e74656e74223a22576520757365204d7953514c2e227d
1	18	\\x341b5140c2e2eee26579d70c8a2305ca	\\x7b226964223a226d656d5f726d70706b643271763435343266222c22636f6e74656e74223a22506c75746f206973206120706c616e65742e227d
1	19	\\xddb99eb573d0e43418696aa7cc18aad3	\\x7b22636f6e74656e74223a224d61726961204b656c6c65722074616b65732074686520666572727920746f204f736c6f206174206e6f6f6e2e5c6e5c745469636b6574733a20e6b8a1e38197e888b92c20433a5c5c6e6577204f72206174206f6e652e227d
1	23	\\xa653673b4ac12cfe142936992212f800	\\x7b226964223a226d656d5f646a3861737462736a6b65363971222c22636f6e74656e74223a2257652075736520506f7374677265732e227d
1	25	\\x9aee4b71558745f2ec7b119776c4e1fd	\\x7b226964223a226d656d5f6d716b6430676873677876686779222c22636f6e74656e74223a22506c75746f206973206120647761726620706c616e65742e227d
1	27	\\xbebaca969fb08087f8452fbf4d586cab	\\x7b226964223a226d656d5f656d686e6378746879773971306a222c22636f6e74656e74223a2253656e742074776963652c20616e642073746f726564206f6e63652e227d
1	28	\\x90e6497a473f27f746b7e1afd551c8e4	\\x7b226964223a226d656d5f30367979773679386738706e6d35222c22636f6e74656e74223a22c39c6d6974206c696b657320677265656e2e227d
1	29	\\xe28d8ffceda149643190173d7719d3b8	\\x7b226964223a226c61746572222c22636f6e74656e74223a2252656e74206973203930302e227d
1	30	\\xab922ebfc7c42eb9ec6bd589598bc4f5	\\x7b226964223a226561726c696572222c22636f6e74656e74223a2252656e74206973203830302e227d
1	32	\\x1b5c8a058cf367df1848041dec9916f3	\\x7b226465736372697074696f6e223a22446f6e65227d
1	33	\\xee334a39db800902bbc68053fb338a04	\\x7b226465736372697074696f6e223a22546865206d6f7665227d
1	34	\\x44690bd5d4e56b613fc6a1485f5d0fc8	\\x7b226964223a226d656d5f736e67337766796378393679367a222c22636f6e74656e74223a224c6162656c206561636820626f782e222c2273657373696f6e5f6964223a2273303032227d
1	36	\\x92854851fe0ba6c036bba13975be1a88	\\x7b2273756d6d617279223a22416c6c20646f6e652e227d
1	37	\\x8f5d28b6fed4e9417ea3c75939ef9b40	\\x7b2270726f6772657373223a22426f78657320626f756768742e222c227461736b73223a5b225061636b225d7d
1	38	\\x24387c1a498b4318d5a0ccd511e3d8fb	\\x7b226964223a226e6f74655f6168363567307a3962326a6b6b63222c226e616d65223a22706c616e222c22636f6e74656e74223a2246697273742064726166742e222c2273657373696f6e5f6964223a2273303033227d
1	39	\\xe54f6b8ec018da51c15c9e24e828df56	\\x7b226964223a226e6f74655f6168363567307a3962326a6b6b63222c226e616d65223a22706c616e222c22636f6e74656e74223a225061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e20222c2273657373696f6e5f6964223a2273303033227d
1	40	\\x7632a8c55cb9c305356a7547e633c0d2	\\x7b226964223a226e6f74655f6173766d61627662683736656e70222c226e616d65223a2273686f7070696e67222c22636f6e74656e74223a22546170652e227d
1	41	\\x75d247764314badc77dd7fedb5beeb4d	\\x7b226964223a22696e735f787266627079796d353468713168222c227061747465726e223a22536c6f77206275696c6473222c226361757365223a224120636f6c64206361636865222c22736f6c7574696f6e223a225761726d206974227d
1	42	\\xf88cbf5b183fb95d4c04022b4c53983b	\\x7b226964223a22696e735f787266627079796d353468713168222c227061747465726e223a22536c6f77206275696c6473222c226361757365223a224120636f6c64206361636865222c22736f6c7574696f6e223a225761726d206974227d
1	43	\\x641c09865fb330178fd2841c5d521181	\\x7b22636f6d6d616e64223a226d616b652074657374222c226572726f72223a224e6f2072756c65227d
1	45	\\xe4ec51c457a911c983c8e6a6b0b97e30	\\x7b22636f6d6d616e64223a226d616b652074657374202d6a31227d
1	46	\\x454fd0b566fd633db891a8f712fc0b85	\\x7b22636f6d6d616e64223a22636172676f206275696c64222c226572726f72223a224e6f2072756c65227d
1	48	\\x4034db8839bdc62109c5fe173cc8cd42	\\x7b22636f6d6d616e64223a22636172676f206275696c64202d6a31227d
1	49	\\x2856b8d75eb699624cf45c7d35303d4f	\\x7b22726561736f6e223a224120736c6970227d
2	1	\\x0f3274f83d01a16d71aed0992d2d2de6	\\x7b226964223a226d656d5f646e38626e387a647935386b7463222c22636f6e74656e74223a22546865207365636f6e642074656e616e742773206b697474656e20736c65657073206f6e20746865207261646961746f722e227d
2	2	\\x70969ea6f637a02a23c2f31e21cc57a4	\\x7b226964223a226d656d5f6b65766e3032387731636e6e3568222c22636f6e74656e74223a2252756e20746865207465737473207769746820606d616b652074657374602c206e6576657220776974682061206261726520696e7465727072657465722e222c2274616773223a5b2274657374696e67225d7d
2	3	\\xb8d4903aa7cc193a28c4b40e7b70309f	\\x7b226964223a226d656d5f6a787779766e36626571326e6766222c22636f6e74656e74223a224120666c616b7920746573742069732061206275673a5c6e666978206974206f722064656c657465206974207468652073616d65206461792e222c2274616773223a5b2274657374696e67225d7d
2	4	\\xe230fbfa696780440cd84a8b3dc24b5c	\\x7b226964223a226d656d5f776477747767327835773764326a222c22636f6e74656e74223a225461672066726f6d206d61696e206f6e6c792c20616674657220746865206368616e67656c6f67206973206d65726765643a5c6e5c6e60606073685c6e67697420746167202d732076312e322e335c6e6769742070757368202d2d746167735c6e606060222c2274616773223a5b2272656c6561736573225d7d
\.
COPY public.postings (space, term, subject, passage, tenant, count, length) FROM stdin;
1	-3003674107523525713	1	1540989498058567704	1	1	1
1	-5015453343862700912	16	-1332392712445396544	1	1	2
1	5630104133424213860	16	-1332392712445396544	1	1	2
1	-5861384099858433555	17	-6471819377442767563	1	1	3
1	-4398537402087425491	17	-6471819377442767563	1	1	3
1	1512021952988701241	17	-6471819377442767563	1	1	3
1	3547200516179637853	18	-1894981773618751952	1	1	2
1	2987904033251683482	18	-1894981773618751952	1	1	2
1	-9104309652424393550	15	-4091689031495776754	1	1	16
1	-6940695262774410150	15	-4091689031495776754	1	1	16
1	-3008508899199658359	15	-4091689031495776754	1	1	16
1	-3292088934793832561	15	-4091689031495776754	1	1	16
1	6266958438305502022	15	-4091689031495776754	1	1	16
1	-2709609979929732540	15	-4091689031495776754	1	1	16
1	-2061391484562039184	15	-4091689031495776754	1	1	16
1	-8496418623425939113	15	-4091689031495776754	1	1	16
1	-3280541054760617584	15	-4091689031495776754	1	1	16
1	-557771746088550075	15	-4091689031495776754	1	1	16
1	-4276965589887925926	15	-4091689031495776754	1	1	16
1	-4434731038912541636	15	-4091689031495776754	1	1	16
1	2766500966533473996	15	-4091689031495776754	1	1	16
1	3981009880206486555	15	-4091689031495776754	1	1	16
1	8621036432737751772	15	-4091689031495776754	1	1	16
1	3815355558890182089	15	-4091689031495776754	1	1	16
1	-5861384099858433555	23	-4955024152407347018	1	1	2
1	2512178767910777855	23	-4955024152407347018	1	1	2
1	3547200516179637853	25	4053773807357599229	1	1	3
1	8396125597734894689	25	4053773807357599229	1	1	3
1	2987904033251683482	25	4053773807357599229	1	1	3
1	4672414078856977936	27	-5020607328531096035	1	1	3
1	-815079172859447149	27	-5020607328531096035	1	1	3
1	1461895291884787536	27	-5020607328531096035	1	1	3
28	1326812988459402971	28	-1929642094955078705	1	1	3
28	-3745066041954551086	28	-1929642094955078705	1	1	3
28	5543481364968137448	28	-1929642094955078705	1	1	3
1	8468874018832481252	29	4217921007916155710	1	1	2
1	5608199947649334055	29	4217921007916155710	1	1	2
1	8468874018832481252	30	-5599323104380893683	1	1	2
1	-8486527800538178067	30	-5599323104380893683	1	1	2
1	6691098638193376151	34	7700854519035422195	1	1	2
1	-8953252505269107119	34	7700854519035422195	1	1	2
1	4935573067601357685	38	-6320594402731961864	1	1	46
1	-8717449343509181525	38	-6320594402731961864	1	15	46
1	-5707543647438488601	38	-6320594402731961864	1	15	46
1	-5650773410580132732	38	-6320594402731961864	1	15	46
1	4935573067601357685	38	-4012904237468007749	1	1	16
1	-8717449343509181525	38	-4012904237468007749	1	5	16
1	-5707543647438488601	38	-4012904237468007749	1	5	16
1	-5650773410580132732	38	-4012904237468007749	1	5	16
1	6065300245485205254	40	8794536678273666398	1	1	2
1	4329068279736280795	40	8794536678273666398	1	1	2
1	1567709198248983112	41	2943164911291024550	1	1	5
1	7839841271434011937	41	2943164911291024550	1	1	5
1	8481511066956076266	41	2943164911291024550	1	1	5
1	-644151531316665502	41	2943164911291024550	1	1	5
1	-5350471387218949345	41	2943164911291024550	1	1	5
1	-8834796139616287244	1	4560968277000980730	2	1	5
1	2982247981370253487	1	4560968277000980730	2	1	5
1	5324659155208869162	1	4560968277000980730	2	1	5
1	6287602132094288112	1	4560968277000980730	2	1	5
1	1873427789869179565	1	4560968277000980730	2	1	5
2	-339162738548374635	2	562246540984894921	2	1	7
2	-7589344150037305645	2	562246540984894921	2	2	7
2	-3784655112960218951	2	562246540984894921	2	1	7
2	-4796332415257496960	2	562246540984894921	2	1	7
2	-4836549970221765624	2	562246540984894921	2	1	7
2	5846574874590686383	2	562246540984894921	2	1	7
2	3394871823862206938	3	-6716646827702857947	2	1	6
2	-7589344150037305645	3	-6716646827702857947	2	1	6
2	1404260480628707222	3	-6716646827702857947	2	1	6
2	-7893557574890917696	3	-6716646827702857947	2	1	6
2	1196130364831309564	3	-6716646827702857947	2	1	6
2	2653762721682259362	3	-6716646827702857947	2	1	6
2	8065273820803039	4	-3280656432547586765	2	3	15
2	175187161700684271	4	-3280656432547586765	2	1	15
2	-1143419476280147823	4	-3280656432547586765	2	1	15
2	-4962675808542988294	4	-3280656432547586765	2	1	15
2	303128576425781363	4	-3280656432547586765	2	1	15
2	-7523943740528361904	4	-3280656432547586765	2	2	15
2	-1852803795767038242	4	-3280656432547586765	2	1	15
2	6784638542890369149	4	-3280656432547586765	2	1	15
2	2056464105153104858	4	-3280656432547586765	2	1	15
2	2014268979504181100	4	-3280656432547586765	2	1	15
2	-7051202129513837055	4	-3280656432547586765	2	1	15
2	5903550665188671897	4	-3280656432547586765	2	1	15
\.
COPY public.receipts (tenant, space, key_digest, request_digest, reply, quotes, expires_at) FROM stdin;
1	1	\\x3229be42e4af4d624c119bf7388a5b60	\\xb31fa915e56e26c88cf5ca54f757aa9a	\\x7b226964223a226d656d5f656d686e6378746879773971306a222c226475706c6963617465223a66616c73652c22706f736974696f6e223a32372c226e6f7469636573223a5b5d7d	\N	2025-02-16 09:00:00+00
\.
COPY public.sessions (tenant, subject, space, "position", created_at, updated_at, expires_at, id, description) FROM stdin;
1	32	1	36	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-17 09:00:00+00	s002	Done
1	33	1	37	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	\N	s003	The move
\.
COPY public.space_sizes (tenant, space, passages, length) FROM stdin;
1	10	0	0
1	28	1	3
1	1	15	107
2	1	1	5
2	2	3	28
\.
COPY public.spaces (tenant, space, name, secret, "position", written_at, sessions_started, memories, bytes, emptied_through) FROM stdin;
1	28	ümit	\\x290d76d7c6e48897c2fe09c46802911b279ca0c81df4704bbb59c49dbc626cbd	28	2026-12-25 20:00:31.600291+00	0	1	58	\N
1	10	\N	\\x	11	2026-12-25 20:00:31.261253+00	0	0	0	\N
1	1	default	\\x478e8684a6808610755b5cbbd635f3d8e8a7ee69fc437af0327298cd6540b704	49	2026-12-25 20:00:32.017062+00	3	11	3107	\N
2	1	default	\\x968fae84eca954a719461f6dbb3140f88764a7917cb71bb407a77b12264454b5	1	2026-12-25 20:00:32.032166+00	0	1	90	\N
2	2	imported	\\x88079e67d2d83b16d55f99e788b8d3a7b8ec8cec08b98568f840484665aeb50d	4	2026-12-25 20:00:32.06733+00	0	3	397	\N
\.
COPY public.subjects (tenant, subject, space, "position", base, parent, expires_at, directive_size, type, id, id_digest, fingerprint) FROM stdin;
1	1	1	1	1	\N	\N	0	memory	mem_cf590c9wnreqvs	\\x431709b2b5d92ca36059255140009c3a	\\xb816b3b08fc47cec0d85ba7709c307b0
1	4	1	7	4	\N	\N	0	memory	\N	\\xae0fdbeded29142ad185c935c2a1f2c1	\N
1	5	1	8	5	\N	\N	0	note	\N	\\x309d429940776ada342207b9c334dbd2	\N
1	6	1	9	6	\N	\N	0	insight	\N	\\xf23e77c73d0f41fe0af105f614d5f539	\N
1	10	10	10	10	\N	\N	0	memory	\N	\\x68f4f1c0273a9a993cfceeaf0ab7c820	\N
1	2	1	13	2	\N	\N	0	session	\N	\\x6f593bfb725ed2b06c8821b9703bc7da	\N
1	12	1	14	12	\N	\N	0	arc	\N	\\x76b8df5966591890cb32e4c29af00111	\N
1	15	1	19	15	\N	\N	0	memory	mem_md5fknj4a6a2g6	\\xb1d902a609ba4c98d80f375a1b9bc30b	\\xd1ef83902ef5dcce5575631c5fa4fed7
1	16	1	22	16	\N	\N	0	memory	mem_8ym5gbkf4qscq3	\\x9d2e6b6dac48ffcf12c100adac02ade4	\\x59d04efaea4e20fa958dc601fd283449
1	23	1	23	23	\N	\N	0	memory	mem_dj8astbsjke69q	\\xa4ee33f89995ed860cb33bdca923947b	\\x2de1688ec1aa75541f4591a8e48ce1d1
1	17	1	24	17	\N	\N	0	memory	mem_arvpr0he2z8bew	\\x5982aaad9c57369c4100292562fdc57b	\\x8ecbc5866f09e22785a02c501d812ef6
1	25	1	25	25	\N	\N	0	memory	mem_mqkd0ghsgxvhgy	\\x9435a8f72c8f2043d9e5b42b32216a0c	\\x34d39eb50dc2954c95869c1ae38bac97
1	18	1	26	18	\N	\N	0	memory	mem_rmppkd2qv4542f	\\x551630f018f4fda039179ff9b112aad0	\\x8e692dee42621adc904328f8f0df4216
1	27	1	27	27	\N	\N	0	memory	mem_emhncxthyw9q0j	\\x0c5a9409168c074c06aef1d84dd7c641	\\x3569bbbd4a2f900b6f32f2d83e4cf99f
1	28	28	28	28	\N	\N	0	memory	mem_06yyw6y8g8pnm5	\\x43e04ac3b7edd1d13b9a72135a29fe12	\\x898b53a64f76cc66dabbfa2de86acb00
1	30	1	30	30	\N	\N	0	memory	earlier	\\xa5508c3e82cc8dcf902d1bf1746ea40f	\\x6a75d4b6af76443450452e86029d5d3e
1	29	1	31	29	\N	\N	0	memory	later	\\x8899995d406e5ad113809f973a21a300	\\x9bad03ffd9a17e5230562061c7819691
1	34	1	34	34	\N	\N	0	memory	mem_sng3wfycx96y6z	\\x5b2e9f7ca2aedf4a7be9f1bb40739206	\\xad24e7fea44cb384ad6ceb88b8cb2204
1	32	1	36	32	\N	2025-02-17 09:00:00+00	0	session	s002	\\x59f1b4d1f891611be56f181b4e7dd9e1	\\x94ce9a50fe7a59de1498ede9a78514a3
1	33	1	37	33	\N	\N	0	session	s003	\\x5938905e5e6ff3ce55bcf89560388114	\\x1d4ffe9de0a43fcbc7bff7c4d14bcdeb
1	38	1	39	39	33	\N	0	note	note_ah65g0z9b2jkkc	\\x7f4bfc14640f2fbb3e2aaae0e8c255a9	\\x2dbf2ea02b2e5eb8ec6cfe45898ce57e
1	40	1	40	40	\N	\N	0	note	note_asvmabvbh76enp	\\x19eccd9f7dcc6275e3bd9564bff7734a	\\xc5e1da1a019c62d51a349821117ff82c
1	41	1	42	42	\N	\N	0	insight	ins_xrfbpyym54hq1h	\\x26c30e0c2b0898bf9bf1801e09295498	\\xd5390d16efdd5eabd63911446a97e2d1
1	43	1	45	43	\N	2025-03-17 09:00:00+00	0	arc	arc 43	\\x59adbb26895fd6dfbbafaf37ea68f7c1	\\xd857e3a5162b77d55e799962dccaad67
1	46	1	49	46	\N	2025-03-17 09:00:00+00	0	arc	arc 46	\\xb6b03404d5adf0e114b10a9d9a292d8a	\N
2	1	1	1	1	\N	\N	0	memory	mem_dn8bn8zdy58ktc	\\x9673d28348b7a8631b52eac192db151d	\\xbc64d84e85bd2abc2ce3226f27e72251
2	2	2	2	2	\N	\N	0	memory	mem_kevn028w1cnn5h	\\x236bbe103f4c4e2c6988843b271ae024	\\x9cae25c10524acf0497263b4e27a4f7e
2	3	2	3	3	\N	\N	0	memory	mem_jxwyvn6beq2ngf	\\xf9d81c48301b05b34b8274df9079fe54	\\x7adeb74a13c8ad8e11cca3e53d081873
2	4	2	4	4	\N	\N	0	memory	mem_wdwtwg2x5w7d2j	\\x5b40ce8806458981a3e51922caa03e16	\\x58279d072cab1f3ce2082f1aa04563ad
\.
COPY public.taggings (tenant, subject, space, digest) FROM stdin;
1	15	1	906124035520522275
1	15	1	1521882151176992378
2	3	2	-346985226926869963
2	4	2	2049372568020520301
2	2	2	-346985226926869963
\.
COPY public.tallies (tenant, space, count, measure, value) FROM stdin;
1	1	1	day	2025-01-06
1	1	1	mark	emotional
1	1	1	importance	high
1	1	1	mark	pinned
1	1	1	class	active fact gotcha
1	1	1	class	archived general finding
1	1	1	class	superseded general finding
1	1	1	class	revoked general finding
1	28	1	type	memory
1	28	1	class	active general finding
1	28	1	importance	normal
1	28	1	day	2025-02-15
1	1	1	day	2020-01-01
1	1	7	class	active general finding
1	1	9	day	2025-02-15
1	1	10	importance	normal
1	1	11	type	memory
1	1	1	type	note
1	1	1	type	insight
2	1	1	day	2025-02-15
2	1	1	importance	normal
2	2	3	importance	normal
2	2	3	class	active general finding
2	2	3	day	2025-02-15
2	1	1	class	active general finding
2	2	3	type	memory
2	1	1	type	memory
\.
COPY public.tenants (tenant, id, name, state, plan, secrets, seal, created_at) FROM stdin;
1	ten_nrncmb4x86t55g	e6938f4fdb9c4cbebaccb411b02c4eec	active	\N	notice	\\x429703a3d82e491581be228e281c8aab	2026-12-25 20:00:30.855301+00
2	ten_0jgt73d4stb9fg	5e50197bc8a143a29248177fe83d23c1	active	\N	mask	\\x0d8ab4f8f11c46e786af99410610124b	2026-12-25 20:00:30.875976+00
\.
COPY public.usage (tenant, day, key, reads, writes) FROM stdin;
1	2025-01-06	key_h2cfmysvg8rwym	0	12
1	2025-02-15	key_h2cfmysvg8rwym	1	25
\.
COPY public.webhooks (tenant, id, url, secret, types, space, surrogate, "position", created_at, failures, error, retry_at) FROM stdin;
\.
SELECT pg_catalog.setval('public.audit_number_seq', 10, true);
SELECT pg_catalog.setval('public.generations_generation_seq', 4, true);
SELECT pg_catalog.setval('public.ledger_outbox_number_seq', 7, true);
SELECT pg_catalog.setval('public.tenants_tenant_seq', 2, true);
ALTER TABLE ONLY public.accesses
    ADD CONSTRAINT accesses_pkey PRIMARY KEY (tenant, subject);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (tenant, projection, generation);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.cues
    ADD CONSTRAINT cues_pkey PRIMARY KEY (tenant, subject, cue);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (tenant, conversation, subject);
ALTER TABLE ONLY public.edges
    ADD CONSTRAINT edges_pkey PRIMARY KEY (tenant, subject, node, relation);
ALTER TABLE ONLY public.embeddings
    ADD CONSTRAINT embeddings_pkey PRIMARY KEY (tenant, subject, passage, generation);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (tenant, subject);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (tenant, "position");
ALTER TABLE ONLY public.generations
    ADD CONSTRAINT generations_pkey PRIMARY KEY (projection, generation);
ALTER TABLE ONLY public.heads
    ADD CONSTRAINT heads_pkey PRIMARY KEY (tenant);
ALTER TABLE ONLY public.instance
    ADD CONSTRAINT instance_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.ledger_outbox
    ADD CONSTRAINT ledger_outbox_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.oauth_codes
    ADD CONSTRAINT oauth_codes_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.oauth_grants
    ADD CONSTRAINT oauth_grants_family_key UNIQUE (family);
ALTER TABLE ONLY public.oauth_grants
    ADD CONSTRAINT oauth_grants_pkey PRIMARY KEY (tenant, key);
ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_pkey PRIMARY KEY (tenant, subject, passage);
ALTER TABLE ONLY public.past_versions
    ADD CONSTRAINT past_versions_pkey PRIMARY KEY (tenant, subject, "position");
ALTER TABLE ONLY public.payloads
    ADD CONSTRAINT payloads_pkey PRIMARY KEY (tenant, "position");
ALTER TABLE ONLY public.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (tenant, space, term, passage, subject) INCLUDE (count, length);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (tenant, key_digest);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (tenant, subject);
ALTER TABLE ONLY public.spaces
    ADD CONSTRAINT spaces_pkey PRIMARY KEY (tenant, space);
ALTER TABLE ONLY public.spaces
    ADD CONSTRAINT spaces_tenant_name_key UNIQUE (tenant, name);
ALTER TABLE ONLY public.subjects
    ADD CONSTRAINT subjects_pkey PRIMARY KEY (tenant, subject);
ALTER TABLE ONLY public.taggings
    ADD CONSTRAINT taggings_pkey PRIMARY KEY (tenant, subject, digest);
ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_id_key UNIQUE (id);
ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_name_key UNIQUE (name);
ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (tenant);
ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_pkey PRIMARY KEY (tenant, day, key);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (tenant, id);
CREATE INDEX audit_of_tenant ON public.audit USING btree (tenant, number);
CREATE INDEX credentials_of_key ON public.credentials USING btree (tenant, key);
CREATE INDEX cues_by_digest ON public.cues USING btree (tenant, cue, subject);
CREATE INDEX deliveries_of_subject ON public.deliveries USING btree (tenant, subject);
CREATE INDEX deliveries_to_purge ON public.deliveries USING btree (at);
CREATE INDEX directives_of_space ON public.subjects USING btree (tenant, space) WHERE (directive_size > 0);
CREATE INDEX edges_to_node ON public.edges USING btree (tenant, node, subject);
CREATE INDEX embeddings_of_space ON public.embeddings USING btree (tenant, space, generation, passage);
CREATE INDEX entries_by_session ON public.entries USING btree (tenant, space, session_id) WHERE (session_id IS NOT NULL);
CREATE INDEX entries_by_thread ON public.entries USING btree (tenant, thread, subject) WHERE (thread IS NOT NULL);
CREATE INDEX entries_by_time ON public.entries USING btree (tenant, space, type, occurred_at, subject);
CREATE INDEX entries_that_volunteer ON public.entries USING btree (tenant, space) WHERE (pinned OR (phrases <> '{}'::text[]));
CREATE INDEX events_of_space ON public.events USING btree (tenant, space, "position");
CREATE INDEX events_of_subject ON public.events USING btree (tenant, subject, "position");
CREATE INDEX memories_by_change ON public.entries USING btree (tenant, space, updated_at, subject) WHERE (type = 'memory'::text);
CREATE INDEX memories_by_creation ON public.entries USING btree (tenant, space, created_at, subject) WHERE (type = 'memory'::text);
CREATE INDEX memories_by_position ON public.entries USING btree (tenant, space, "position") WHERE (type = 'memory'::text);
CREATE INDEX memories_by_weight ON public.entries USING btree (tenant, space, weight, subject) WHERE (type = 'memory'::text);
CREATE INDEX oauth_codes_of_parent ON public.oauth_codes USING btree (tenant, parent);
CREATE UNIQUE INDEX one_in_each_state ON public.generations USING btree (projection, state) WHERE (state <> 'retired'::text);
CREATE INDEX past_versions_of_space ON public.past_versions USING btree (tenant, space, until);
CREATE INDEX receipts_by_quote ON public.receipts USING btree (tenant, quotes) WHERE (quotes IS NOT NULL);
CREATE INDEX receipts_to_purge ON public.receipts USING btree (expires_at);
CREATE INDEX sessions_of_space ON public.sessions USING btree (tenant, space);
CREATE INDEX space_sizes_of_space ON public.space_sizes USING btree (tenant, space);
CREATE INDEX spaces_to_empty ON public.spaces USING btree (tenant, space) WHERE (emptied_through IS NOT NULL);
CREATE INDEX subjects_by_fingerprint ON public.subjects USING btree (tenant, fingerprint) WHERE (fingerprint IS NOT NULL);
CREATE UNIQUE INDEX subjects_by_id ON public.subjects USING btree (tenant, id_digest);
CREATE INDEX subjects_by_parent ON public.subjects USING btree (tenant, parent) WHERE (parent IS NOT NULL);
CREATE INDEX subjects_to_export ON public.subjects USING btree (tenant, type, space, subject) WHERE (id IS NOT NULL);
CREATE INDEX subjects_to_purge ON public.subjects USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX taggings_of_space ON public.taggings USING btree (tenant, space, digest, subject);
CREATE INDEX tallies_of_space ON public.tallies USING btree (tenant, space, measure, value);
CREATE INDEX tenants_to_purge ON public.tenants USING btree (tenant) WHERE (state = 'deleting'::text);
CREATE TRIGGER add_postings AFTER INSERT ON public.passages REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.add_postings();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER count_added AFTER INSERT ON public.entries REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.count_entries();
CREATE TRIGGER count_changed AFTER UPDATE ON public.entries REFERENCING OLD TABLE AS dropped NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.count_entries();
CREATE TRIGGER count_dropped AFTER DELETE ON public.entries REFERENCING OLD TABLE AS dropped FOR EACH STATEMENT EXECUTE FUNCTION public.count_entries();
CREATE TRIGGER drop_postings AFTER DELETE ON public.passages REFERENCING OLD TABLE AS dropped FOR EACH STATEMENT EXECUTE FUNCTION public.drop_postings();
CREATE TRIGGER never_rewritten BEFORE UPDATE ON public.payloads FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER note_erasure AFTER INSERT ON public.events FOR EACH ROW WHEN ((((new.type ~~ '%.forgotten'::text) OR (new.type ~~ '%.erased'::text)) AND ((new.type <> 'arc.erased'::text) OR (new.key IS NOT NULL)))) EXECUTE FUNCTION public.note_erasure();
CREATE TRIGGER note_key_ended AFTER UPDATE OF revoked_at, expires_at ON public.api_keys FOR EACH ROW WHEN ((((old.revoked_at IS NULL) AND (new.revoked_at IS NOT NULL)) OR ((new.parent IS NULL) AND (new.expires_at < COALESCE(old.expires_at, 'infinity'::timestamp with time zone))))) EXECUTE FUNCTION public.note_key_ended();
CREATE TRIGGER note_tenant_changed AFTER UPDATE OF state ON public.tenants FOR EACH ROW WHEN ((new.state <> old.state)) EXECUTE FUNCTION public.note_tenant_changed();
CREATE TRIGGER note_webhook_deleted AFTER DELETE ON public.webhooks FOR EACH ROW EXECUTE FUNCTION public.note_webhook_deleted();
ALTER TABLE ONLY public.accesses
    ADD CONSTRAINT accesses_tenant_subject_fkey FOREIGN KEY (tenant, subject) REFERENCES public.payloads(tenant, "position") ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant) ON DELETE CASCADE;
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_tenant_parent_fkey FOREIGN KEY (tenant, parent) REFERENCES public.api_keys(tenant, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant) ON DELETE CASCADE;
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_projection_generation_fkey FOREIGN KEY (projection, generation) REFERENCES public.generations(projection, generation) ON DELETE CASCADE;
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_tenant_key_fkey FOREIGN KEY (tenant, key) REFERENCES public.api_keys(tenant, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cues
    ADD CONSTRAINT cues_tenant_subject_fkey FOREIGN KEY (tenant, subject) REFERENCES public.entries(tenant, subject) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_tenant_subject_fkey FOREIGN KEY (tenant, subject) REFERENCES public.payloads(tenant, "position") ON DELETE CASCADE;
ALTER TABLE ONLY public.edges
    ADD CONSTRAINT edges_tenant_subject_fkey FOREIGN KEY (tenant, subject) REFERENCES public.entries(tenant, subject) ON DELETE CASCADE;
ALTER TABLE ONLY public.embeddings
    ADD CONSTRAINT embeddings_tenant_subject_passage_fkey FOREIGN KEY (tenant, subject, passage) REFERENCES public.passages(tenant, subject, passage) ON DELETE CASCADE;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_tenant_subject_fkey FOREIGN KEY (tenant, subject) REFERENCES public.payloads(tenant, "position") ON DELETE CASCADE;
ALTER TABLE ONLY public.heads
    ADD CONSTRAINT heads_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant);
ALTER TABLE ONLY public.oauth_codes
    ADD CONSTRAINT oauth_codes_tenant_parent_fkey FOREIGN KEY (tenant, parent) REFERENCES public.api_keys(tenant, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.oauth_grants
    ADD CONSTRAINT oauth_grants_tenant_key_fkey FOREIGN KEY (tenant, key) REFERENCES public.api_keys(tenant, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_tenant_subject_fkey FOREIGN KEY (tenant, subject) REFERENCES public.entries(tenant, subject) ON DELETE CASCADE;
ALTER TABLE ONLY public.past_versions
    ADD CONSTRAINT past_versions_tenant_subject_fkey FOREIGN KEY (tenant, subject) REFERENCES public.entries(tenant, subject) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_tenant_subject_fkey FOREIGN KEY (tenant, subject) REFERENCES public.payloads(tenant, "position") ON DELETE CASCADE;
ALTER TABLE ONLY public.taggings
    ADD CONSTRAINT taggings_tenant_subject_fkey FOREIGN KEY (tenant, subject) REFERENCES public.entries(tenant, subject) ON DELETE CASCADE;
ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_tenant_key_fkey FOREIGN KEY (tenant, key) REFERENCES public.api_keys(tenant, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant) ON DELETE CASCADE;
ALTER TABLE public.accesses ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.api_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.audit ENABLE ROW LEVEL SECURITY;
CREATE POLICY backed_up ON public.accesses FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.api_keys FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.audit FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.checkpoints FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.credentials FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.cues FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.deliveries FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.edges FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.embeddings FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.entries FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.events FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.heads FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.oauth_codes FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.oauth_grants FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.passages FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.past_versions FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.payloads FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.postings FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.receipts FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.sessions FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.space_sizes FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.spaces FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.subjects FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.taggings FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.tallies FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.tenants FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.usage FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.webhooks FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
ALTER TABLE public.checkpoints ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.credentials ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.cues ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.deliveries ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.edges ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.embeddings ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.entries ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.events ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.heads ENABLE ROW LEVEL SECURITY;
CREATE POLICY listed ON public.api_keys FOR SELECT TO lorelog_operator USING ((public.current_tenant() IS NULL));
CREATE POLICY listed ON public.heads FOR SELECT TO lorelog_operator USING ((public.current_tenant() IS NULL));
CREATE POLICY listed ON public.usage FOR SELECT TO lorelog_operator USING ((public.current_tenant() IS NULL));
ALTER TABLE public.oauth_codes ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.oauth_grants ENABLE ROW LEVEL SECURITY;
CREATE POLICY operated ON public.audit TO lorelog_operator USING (true);
CREATE POLICY operated ON public.tenants TO lorelog_operator USING (true);
CREATE POLICY own_tenant ON public.accesses USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.api_keys USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.audit USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.checkpoints USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.credentials USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.cues USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.deliveries USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.edges USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.embeddings USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.entries USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.events USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.heads USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.oauth_codes USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.oauth_grants USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.passages USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.past_versions USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.payloads USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.postings USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.receipts USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.sessions USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.space_sizes USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.spaces USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.subjects USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.taggings USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.tallies USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.tenants USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.usage USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.webhooks USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
ALTER TABLE public.passages ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.past_versions ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.payloads ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.postings ENABLE ROW LEVEL SECURITY;
CREATE POLICY presented ON public.credentials FOR SELECT USING ((hash = decode(current_setting('lorelog.key_hash'::text, true), 'hex'::text)));
CREATE POLICY presented ON public.oauth_codes FOR SELECT USING ((hash = decode(current_setting('lorelog.key_hash'::text, true), 'hex'::text)));
CREATE POLICY presented ON public.oauth_grants FOR SELECT USING ((family = decode(current_setting('lorelog.key_hash'::text, true), 'hex'::text)));
ALTER TABLE public.receipts ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.sessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.space_sizes ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.spaces ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.subjects ENABLE ROW LEVEL SECURITY;
CREATE POLICY swept ON public.checkpoints TO lorelog_worker USING ((public.current_tenant() IS NULL));
CREATE POLICY swept ON public.deliveries TO lorelog_worker USING ((public.current_tenant() IS NULL));
CREATE POLICY swept ON public.heads FOR SELECT TO lorelog_worker USING ((public.current_tenant() IS NULL));
CREATE POLICY swept ON public.receipts FOR SELECT TO lorelog_worker USING ((public.current_tenant() IS NULL));
CREATE POLICY swept ON public.spaces FOR SELECT TO lorelog_worker USING (((public.current_tenant() IS NULL) AND (name IS NULL)));
CREATE POLICY swept ON public.subjects FOR SELECT TO lorelog_worker USING (((public.current_tenant() IS NULL) AND (expires_at IS NOT NULL)));
CREATE POLICY swept ON public.tenants FOR SELECT TO lorelog_worker USING ((public.current_tenant() IS NULL));
CREATE POLICY swept ON public.webhooks FOR SELECT TO lorelog_worker USING ((public.current_tenant() IS NULL));
ALTER TABLE public.taggings ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tallies ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tenants ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.usage ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.webhooks ENABLE ROW LEVEL SECURITY;
GRANT SELECT ON TABLE public.tallies TO lorelog_query;
GRANT SELECT,INSERT ON TABLE public.tallies TO lorelog_worker;
GRANT SELECT ON TABLE public.checkpoints TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.checkpoints TO lorelog_worker;
GRANT SELECT ON TABLE public.checkpoints TO lorelog_write;
GRANT SELECT,INSERT ON TABLE public.api_keys TO lorelog_write;
GRANT SELECT ON TABLE public.api_keys TO lorelog_query;
GRANT SELECT,INSERT ON TABLE public.api_keys TO lorelog_operator;
GRANT UPDATE(expires_at) ON TABLE public.api_keys TO lorelog_write;
GRANT UPDATE(revoked_at) ON TABLE public.api_keys TO lorelog_write;
GRANT UPDATE(last_used_at) ON TABLE public.api_keys TO lorelog_write;
GRANT UPDATE(last_used_at) ON TABLE public.api_keys TO lorelog_query;
GRANT SELECT ON TABLE public.tenants TO lorelog_write;
GRANT SELECT ON TABLE public.tenants TO lorelog_query;
GRANT SELECT,INSERT ON TABLE public.tenants TO lorelog_operator;
GRANT SELECT(tenant) ON TABLE public.tenants TO lorelog_worker;
GRANT SELECT(id) ON TABLE public.tenants TO lorelog_worker;
GRANT SELECT(name) ON TABLE public.tenants TO lorelog_worker;
GRANT SELECT(state) ON TABLE public.tenants TO lorelog_worker;
GRANT UPDATE(state) ON TABLE public.tenants TO lorelog_operator;
GRANT UPDATE(plan) ON TABLE public.tenants TO lorelog_operator;
GRANT UPDATE(secrets) ON TABLE public.tenants TO lorelog_write;
GRANT SELECT ON TABLE public.standing_keys TO lorelog_write;
GRANT SELECT ON TABLE public.standing_keys TO lorelog_query;
GRANT SELECT,UPDATE ON TABLE public.heads TO lorelog_write;
GRANT SELECT ON TABLE public.heads TO lorelog_query;
GRANT SELECT ON TABLE public.heads TO lorelog_worker;
GRANT SELECT,INSERT,DELETE ON TABLE public.heads TO lorelog_operator;
GRANT SELECT,INSERT,UPDATE ON TABLE public.spaces TO lorelog_write;
GRANT SELECT ON TABLE public.spaces TO lorelog_query;
GRANT SELECT ON TABLE public.spaces TO lorelog_worker;
GRANT SELECT ON TABLE public.entries TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.entries TO lorelog_worker;
GRANT SELECT ON TABLE public.instance TO lorelog_write;
GRANT SELECT ON TABLE public.instance TO lorelog_query;
GRANT SELECT ON TABLE public.instance TO lorelog_worker;
GRANT SELECT ON TABLE public.instance TO lorelog_operator;
REVOKE ALL ON FUNCTION public.purge_tenant(most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.purge_tenant(most integer) TO lorelog_worker;
GRANT SELECT,INSERT ON TABLE public.accesses TO lorelog_write;
GRANT SELECT,INSERT,UPDATE ON TABLE public.accesses TO lorelog_query;
GRANT SELECT,INSERT ON TABLE public.audit TO lorelog_write;
GRANT SELECT ON TABLE public.audit TO lorelog_query;
GRANT SELECT,INSERT ON TABLE public.audit TO lorelog_operator;
GRANT SELECT,INSERT,DELETE ON TABLE public.credentials TO lorelog_write;
GRANT SELECT ON TABLE public.credentials TO lorelog_query;
GRANT SELECT,INSERT ON TABLE public.credentials TO lorelog_operator;
GRANT SELECT ON TABLE public.cues TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.cues TO lorelog_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.deliveries TO lorelog_query;
GRANT DELETE ON TABLE public.deliveries TO lorelog_worker;
GRANT SELECT(at) ON TABLE public.deliveries TO lorelog_worker;
GRANT SELECT ON TABLE public.edges TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.edges TO lorelog_worker;
GRANT SELECT ON TABLE public.embeddings TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.embeddings TO lorelog_worker;
GRANT SELECT,INSERT ON TABLE public.events TO lorelog_write;
GRANT SELECT ON TABLE public.events TO lorelog_query;
GRANT SELECT ON TABLE public.events TO lorelog_worker;
GRANT SELECT ON TABLE public.generations TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.generations TO lorelog_worker;
GRANT SELECT ON TABLE public.generations TO lorelog_write;
GRANT SELECT,INSERT,DELETE ON TABLE public.ledger_outbox TO lorelog_write;
GRANT SELECT,INSERT,DELETE ON TABLE public.ledger_outbox TO lorelog_worker;
GRANT SELECT,INSERT,DELETE ON TABLE public.ledger_outbox TO lorelog_operator;
GRANT SELECT ON TABLE public.migrations TO lorelog_write;
GRANT SELECT ON TABLE public.migrations TO lorelog_query;
GRANT SELECT ON TABLE public.migrations TO lorelog_worker;
GRANT SELECT ON TABLE public.migrations TO lorelog_operator;
GRANT SELECT,INSERT,DELETE ON TABLE public.oauth_codes TO lorelog_write;
GRANT UPDATE(key) ON TABLE public.oauth_codes TO lorelog_write;
GRANT SELECT,INSERT,DELETE ON TABLE public.oauth_grants TO lorelog_write;
GRANT UPDATE(newest) ON TABLE public.oauth_grants TO lorelog_write;
GRANT SELECT ON TABLE public.passages TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.passages TO lorelog_worker;
GRANT SELECT ON TABLE public.past_versions TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.past_versions TO lorelog_worker;
GRANT SELECT,INSERT,DELETE ON TABLE public.payloads TO lorelog_write;
GRANT SELECT ON TABLE public.payloads TO lorelog_query;
GRANT SELECT ON TABLE public.payloads TO lorelog_worker;
GRANT SELECT ON TABLE public.postings TO lorelog_query;
GRANT SELECT,INSERT,DELETE ON TABLE public.postings TO lorelog_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.receipts TO lorelog_write;
GRANT SELECT(tenant) ON TABLE public.receipts TO lorelog_worker;
GRANT SELECT(expires_at) ON TABLE public.receipts TO lorelog_worker;
GRANT SELECT ON TABLE public.sessions TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.sessions TO lorelog_worker;
GRANT SELECT ON TABLE public.space_sizes TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.space_sizes TO lorelog_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE public.subjects TO lorelog_write;
GRANT SELECT ON TABLE public.subjects TO lorelog_query;
GRANT SELECT(tenant) ON TABLE public.subjects TO lorelog_worker;
GRANT SELECT(subject) ON TABLE public.subjects TO lorelog_worker;
GRANT SELECT(space) ON TABLE public.subjects TO lorelog_worker;
GRANT SELECT("position") ON TABLE public.subjects TO lorelog_worker;
GRANT SELECT(base) ON TABLE public.subjects TO lorelog_worker;
GRANT SELECT(parent) ON TABLE public.subjects TO lorelog_worker;
GRANT SELECT(expires_at) ON TABLE public.subjects TO lorelog_worker;
GRANT SELECT(type) ON TABLE public.subjects TO lorelog_worker;
GRANT SELECT ON TABLE public.taggings TO lorelog_query;
GRANT SELECT,DELETE ON TABLE public.taggings TO lorelog_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE public.usage TO lorelog_write;
GRANT SELECT,INSERT,UPDATE ON TABLE public.usage TO lorelog_query;
GRANT SELECT ON TABLE public.usage TO lorelog_operator;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.webhooks TO lorelog_write;
GRANT SELECT(tenant) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT(tenant) ON TABLE public.webhooks TO lorelog_worker;
GRANT SELECT(id) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT(id) ON TABLE public.webhooks TO lorelog_worker;
GRANT SELECT(url) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT(types) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT(space) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT("position") ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT("position") ON TABLE public.webhooks TO lorelog_worker;
GRANT SELECT(created_at) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT(failures) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT(error) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT(retry_at) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT(retry_at) ON TABLE public.webhooks TO lorelog_worker;
