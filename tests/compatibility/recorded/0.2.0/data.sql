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
    PERFORM lock_postings(tenant, array_agg(DISTINCT space)) FROM added GROUP BY tenant;
    INSERT INTO posting_blocks AS b (tenant, space, term, first, postings, passages)
    SELECT tenant, space, term, coalesce((
        -- Adding copies the row, so a block is kept small. But only postings past its end can begin another.
        SELECT first FROM posting_blocks b
        WHERE (b.tenant, b.space, b.term, b.first) = (new_ones.tenant, new_ones.space, new_ones.term, block)
          AND (b.size + cardinality(new_ones.passages) <= 48 OR lowest << 24 <= ANY (b.postings))
    ), lowest), postings, passages
    FROM (
        SELECT tenant, space, t.term, min(subject) AS lowest, array_agg(posting(subject, t.count, length)) AS postings,
               array_agg(passage) AS passages, (
                   SELECT max(first) FROM posting_blocks b
                   WHERE (b.tenant, b.space, b.term) = (a.tenant, a.space, t.term) AND first <= a.subject) AS block
        FROM added a, unnest(terms, counts) AS t (term, count)
        GROUP BY tenant, space, t.term, block
    ) new_ones
    ON CONFLICT (tenant, space, term, first) DO UPDATE
    SET postings = b.postings || excluded.postings, passages = b.passages || excluded.passages;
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
CREATE FUNCTION public.current_timeline() RETURNS text
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN left(pg_walfile_name(pg_current_wal_lsn()), 8);
EXCEPTION WHEN object_not_in_prerequisite_state OR feature_not_supported OR insufficient_privilege THEN
    RETURN NULL;
END $$;
CREATE FUNCTION public.drop_postings() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    PERFORM lock_postings(tenant, array_agg(DISTINCT space)) FROM dropped GROUP BY tenant;
    PERFORM thin_block(block.ctid, array_agg(passage))
    FROM dropped d, unnest(terms) AS t (term), LATERAL (
        SELECT ctid FROM posting_blocks b
        WHERE (b.tenant, b.space, b.term) = (d.tenant, d.space, t.term) AND first <= d.subject ORDER BY first DESC LIMIT 1
    ) block
    GROUP BY block.ctid;
    INSERT INTO space_sizes (tenant, space, passages, length)
    SELECT tenant, space, -count(*), -sum(length) FROM dropped WHERE NOT is_trigger GROUP BY tenant, space;
    RETURN NULL;
END $$;
CREATE FUNCTION public.end_bindings(space_name text, actor text, ended_at timestamp with time zone, made_before timestamp with time zone) RETURNS TABLE(id text, kind text, was_live boolean)
    LANGUAGE sql
    AS $$
    DELETE FROM oauth_codes WHERE tenant = current_tenant() AND space = space_name;
    WITH keys AS (
        SELECT k.id, CASE WHEN k.parent IS NULL THEN 'key' ELSE 'grant' END AS kind,
               s.revoked_at IS NULL AND coalesce(s.expires_at > ended_at, true) AS was_live
        FROM api_keys k JOIN standing_keys s USING (tenant, id)
        WHERE k.tenant = current_tenant() AND k.space = space_name AND k.created_at < made_before
    ), hooks AS (
        DELETE FROM webhooks WHERE tenant = current_tenant() AND space = space_name AND created_at < made_before
        RETURNING id, 'webhook', true
    ), ended AS (
        TABLE keys UNION ALL TABLE hooks
    ), audited AS (
        INSERT INTO audit (tenant, actor, act, target, detail)
        SELECT current_tenant(), actor, CASE kind WHEN 'webhook' THEN 'webhook.deleted' ELSE kind || '.revoked' END,
               id, 'its space was erased'
        FROM ended WHERE was_live
    )
    SELECT ended.* FROM ended, (SELECT unbind_keys(array_agg(id), ended_at) FROM keys) unbound ORDER BY id
$$;
CREATE FUNCTION public.expired(tenant integer, parent bigint, now timestamp with time zone) RETURNS boolean
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM subjects s
        WHERE s.tenant = expired.tenant AND s.subject = expired.parent AND s.expires_at <= expired.now);
END $$;
CREATE FUNCTION public.failed_over() RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN pg_is_in_recovery() OR (SELECT timeline IS DISTINCT FROM current_timeline() FROM instance);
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
    retry_at timestamp with time zone,
    version integer DEFAULT 1 NOT NULL,
    rebuilt bigint DEFAULT 0 NOT NULL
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
    secrets text DEFAULT 'mask'::text NOT NULL,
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
CREATE FUNCTION public.find_standing(role text, owner integer, space_name text) RETURNS TABLE(projection text, generation integer, model text, collection text, epoch text, space bigint, secret bytea, target bigint, passages bigint, length bigint, has_superseded boolean, has_messages boolean, has_volunteers boolean, applied bigint, ahead bigint, failing boolean, idle_seconds double precision)
    LANGUAGE plpgsql
    AS $$
#variable_conflict use_column
BEGIN
    PERFORM set_config('role', role, true), set_config('lorelog.tenant', owner::text, true), set_config('jit', 'off', true),
            set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true);
    RETURN QUERY
    WITH own AS MATERIALIZED (
        SELECT epoch, s.space, secret, position, written_at, size.*,
               EXISTS (SELECT FROM tallies
                       WHERE tenant = owner AND space = s.space AND measure = 'class' AND value ^@ 'superseded') AS has_superseded,
               EXISTS (SELECT FROM tallies
                       WHERE (tenant, space, measure, value) = (owner, s.space, 'type', 'message')) AS has_messages,
               EXISTS (SELECT FROM entries
                       WHERE tenant = owner AND space = s.space AND (pinned OR phrases <> '{}') OFFSET 0) AS has_volunteers
        FROM instance
        LEFT JOIN spaces s ON s.tenant = owner AND s.name = space_name
        CROSS JOIN LATERAL (
            SELECT coalesce(sum(passages), 0)::bigint AS passages, coalesce(sum(length), 0)::bigint AS length
            FROM space_sizes WHERE tenant = owner AND space = s.space
        ) size
    )
    SELECT g.projection::text, g.generation, model::text, collection::text, epoch::text, space, secret, coalesce(own.position, 0), passages, length,
           has_superseded, has_messages, has_volunteers, coalesce(c.position, 0), coalesce(ahead, 0), coalesce(failures, 0) > 0,
           extract(epoch FROM clock_timestamp() - greatest(written_at, advanced_at))::float
    FROM own CROSS JOIN generations g
    LEFT JOIN checkpoints c ON c.tenant = owner AND (c.projection, c.generation) = (g.projection, g.generation)
    WHERE g.state = 'active';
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
CREATE FUNCTION public.lock_postings(tenant integer, spaces bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(tenant, stripe)
    FROM (SELECT DISTINCT hashint8(unnest(spaces)) & 15 AS stripe ORDER BY stripe) stripes;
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
    record text NOT NULL,
    role text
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
CREATE FUNCTION public.meets(facets bigint[], record text, condition text) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN ((condition IS NULL) OR jsonb_path_match((record)::jsonb, (condition)::jsonpath, jsonb_build_object('facets', facets)));
CREATE TABLE public.instance (
    only_row boolean DEFAULT true NOT NULL,
    epoch text NOT NULL,
    next_compaction timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    timeline text,
    whole_until timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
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
CREATE FUNCTION public.note_payloads_deleted() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    INSERT INTO erasures SELECT FROM deleted LIMIT 1;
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
CREATE FUNCTION public.passes(facets bigint[], record text, every bigint[], shelves bigint[], reaches bigint[], condition text) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (public.passes(facets, every, shelves, reaches) AND public.meets(facets, record, condition));
CREATE FUNCTION public.posting(subject bigint, count integer, length integer) RETURNS bigint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((subject << 24) | ((LEAST(count, 4095) << 12))::bigint) | (LEAST(length, 4095))::bigint);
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
CREATE FUNCTION public.thin_block(block tid, gone bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    b posting_blocks;
BEGIN
    DELETE FROM posting_blocks WHERE ctid = block RETURNING * INTO b;
    INSERT INTO posting_blocks (tenant, space, term, first, postings, passages)
    SELECT b.tenant, b.space, b.term, min(posting) >> 24, array_agg(posting), array_agg(passage)
    FROM (SELECT unnest(b.postings) AS posting, unnest(b.passages) AS passage) p
    WHERE passage NOT IN (SELECT unnest(gone))
    HAVING count(*) > 0;
END $$;
CREATE FUNCTION public.unbind_keys(ids text[], ended_at timestamp with time zone) RETURNS void
    LANGUAGE sql
    AS $$
    WITH unbound AS (
        UPDATE api_keys SET space = NULL, revoked_at = coalesce(revoked_at, ended_at),
            name = CASE WHEN strpos(lower(name), lower(btrim(space))) > 0 THEN '(of an erased space)' ELSE name END
        WHERE tenant = current_tenant() AND id = ANY (ids) AND space IS NOT NULL
        RETURNING id, revoked_at
    )
    -- For a backup that has the key but is older than its space's first event.
    INSERT INTO ledger_outbox (entry)
    SELECT jsonb_build_object('type', 'key.ended', 'tenant', (SELECT id FROM tenants WHERE tenant = current_tenant()),
        'key', id, 'revoked_at', revoked_at, 'unbound', true)
    FROM unbound
$$;
CREATE TABLE public.generations (
    projection text NOT NULL,
    generation integer NOT NULL,
    state text NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    model text DEFAULT ''::text NOT NULL,
    collection text DEFAULT ''::text NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    CONSTRAINT generations_state_check CHECK ((state = ANY (ARRAY['building'::text, 'active'::text, 'retired'::text])))
);
CREATE FUNCTION public.up_to_date(c public.checkpoints, g public.generations) RETURNS bigint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((c).version = (g).version) THEN LEAST((c).rebuilt, (c)."position") ELSE (0)::bigint END;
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
    vector bytea NOT NULL,
    stale boolean DEFAULT true NOT NULL
);
ALTER TABLE ONLY public.embeddings FORCE ROW LEVEL SECURITY;
CREATE TABLE public.erasures (
    taken_up boolean DEFAULT false NOT NULL
);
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
    newest bytea NOT NULL,
    earlier bytea[] DEFAULT '{}'::bytea[] NOT NULL,
    earlier_until timestamp with time zone[] DEFAULT '{}'::timestamp with time zone[] NOT NULL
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
    text text NOT NULL,
    disclosure smallint,
    disclosed_at timestamp with time zone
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
    facets bigint[] NOT NULL,
    record text DEFAULT '{}'::text NOT NULL
);
ALTER TABLE ONLY public.past_versions FORCE ROW LEVEL SECURITY;
CREATE TABLE public.payloads (
    tenant integer NOT NULL,
    "position" bigint NOT NULL,
    salt bytea NOT NULL,
    body bytea NOT NULL
);
ALTER TABLE ONLY public.payloads FORCE ROW LEVEL SECURITY;
CREATE TABLE public.posting_blocks (
    space bigint NOT NULL,
    term bigint NOT NULL,
    first bigint NOT NULL,
    tenant integer NOT NULL,
    size integer GENERATED ALWAYS AS (cardinality(passages)) STORED NOT NULL,
    postings bigint[] NOT NULL,
    passages bigint[] NOT NULL
)
WITH (fillfactor='90', autovacuum_vacuum_scale_factor='0.05', autovacuum_vacuum_insert_scale_factor='0.05');
ALTER TABLE ONLY public.posting_blocks FORCE ROW LEVEL SECURITY;
CREATE VIEW public.postings WITH (security_invoker='true') AS
 SELECT tenant,
    space,
    term,
    (posting >> 24) AS subject,
    passage,
    (((posting >> 12) & (4095)::bigint))::integer AS count,
    ((posting & (4095)::bigint))::integer AS length
   FROM ( SELECT posting_blocks.tenant,
            posting_blocks.space,
            posting_blocks.term,
            unnest(posting_blocks.postings) AS posting,
            unnest(posting_blocks.passages) AS passage
           FROM public.posting_blocks) p;
CREATE TABLE public.receipts (
    tenant integer NOT NULL,
    space bigint NOT NULL,
    key_digest bytea NOT NULL,
    request_digest bytea NOT NULL,
    reply bytea,
    quotes bigint,
    expires_at timestamp with time zone NOT NULL,
    by_name boolean DEFAULT false NOT NULL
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
CREATE TABLE public.source_rows (
    tenant integer NOT NULL,
    rank integer NOT NULL,
    source bigint NOT NULL,
    subject bigint NOT NULL,
    digest bytea NOT NULL
);
ALTER TABLE ONLY public.source_rows FORCE ROW LEVEL SECURITY;
CREATE TABLE public.sources (
    tenant integer NOT NULL,
    source bigint NOT NULL,
    space bigint NOT NULL,
    path bigint,
    name bigint,
    shape bigint NOT NULL,
    rows integer NOT NULL
);
ALTER TABLE ONLY public.sources FORCE ROW LEVEL SECURITY;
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
    fingerprint bytea,
    thread bigint,
    mark smallint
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
    retry_at timestamp with time zone,
    delivered_at timestamp with time zone,
    pinged boolean DEFAULT false NOT NULL,
    sending boolean DEFAULT false NOT NULL
)
WITH (fillfactor='50');
ALTER TABLE ONLY public.webhooks FORCE ROW LEVEL SECURITY;
COPY public.accesses (tenant, subject, count, last_at) FROM stdin;
1	17	1	2025-02-15 09:00:00+00
\.
COPY public.api_keys (tenant, id, name, parent, prefix, scopes, space, created_at, expires_at, revoked_at, last_used_at) FROM stdin;
1	key_ycww4gnawrebxg	admin	\N	lore_96ec09	{admin,read,write}	\N	2026-12-31 13:56:59.107613+00	\N	\N	2025-02-15 09:00:00+00
2	key_ans2mj8hh5eqys	admin	\N	lore_fc7824	{admin,read,write}	\N	2026-12-31 13:56:59.122112+00	\N	\N	2025-02-15 09:00:00+00
1	key_cpne9gxrq3raj1	Bound	\N	lore_252340	{read}	ümit	2026-12-31 13:57:00.29784+00	\N	\N	\N
1	key_x5waz9qkhay492	Revoked	\N	lore_792bba	{read}	\N	2026-12-31 13:57:00.319649+00	\N	2025-02-15 09:00:00+00	\N
1	grant_yas5rx3kttf5eh	Notebook (app.test)	key_ycww4gnawrebxg	\N	{read,write}	default	2026-12-31 13:57:00.361948+00	2025-05-16 09:00:00+00	\N	\N
\.
COPY public.audit (number, tenant, at, actor, act, target, detail) FROM stdin;
1	\N	2026-12-31 13:56:59.107613+00	operator	tenant.created	ten_d5pekadkw3kyp5	
2	1	2026-12-31 13:56:59.107613+00	operator	key.created	key_ycww4gnawrebxg	admin read write
3	\N	2026-12-31 13:56:59.122112+00	operator	tenant.created	ten_dqrb9kx0t5djb0	
4	2	2026-12-31 13:56:59.122112+00	operator	key.created	key_ans2mj8hh5eqys	admin read write
5	1	2026-12-31 13:56:59.311977+00	key_ycww4gnawrebxg	space.erased	position 13	
6	2	2026-12-31 13:57:00.216091+00	key_ans2mj8hh5eqys	account.updated	secrets	mask
7	1	2026-12-31 13:57:00.29784+00	key_ycww4gnawrebxg	key.created	key_cpne9gxrq3raj1	read
8	1	2026-12-31 13:57:00.319649+00	key_ycww4gnawrebxg	key.created	key_x5waz9qkhay492	read
9	1	2026-12-31 13:57:00.332089+00	key_ycww4gnawrebxg	key.revoked	key_x5waz9qkhay492	
10	1	2026-12-31 13:57:00.361948+00	key_ycww4gnawrebxg	grant.created	grant_yas5rx3kttf5eh	read write
\.
COPY public.checkpoints (tenant, projection, generation, "position", ahead, advanced_at, failures, error, retry_at, version, rebuilt) FROM stdin;
2	text	1	4	0	2026-12-31 13:57:00.320823+00	0	\N	\N	2	4
2	vectors	4	4	0	2026-12-31 13:57:00.356829+00	0	\N	\N	2	4
2	sessions	3	4	0	2026-12-31 13:57:00.373634+00	0	\N	\N	1	4
2	graph	2	4	0	2026-12-31 13:57:00.452511+00	0	\N	\N	2	4
1	text	1	58	0	2026-12-31 13:57:00.158036+00	0	\N	\N	2	58
1	graph	2	58	0	2026-12-31 13:57:00.19765+00	0	\N	\N	2	58
1	vectors	4	58	0	2026-12-31 13:57:00.214096+00	0	\N	\N	2	58
1	sessions	3	58	0	2026-12-31 13:57:00.296628+00	0	\N	\N	1	58
\.
COPY public.credentials (hash, tenant, key, audience, expires_at) FROM stdin;
\\x912f8c8f7ef7f301a2cd122d654842fc69b4712bb6ba5973151a9f1ab07c5add	1	key_ycww4gnawrebxg	\N	\N
\\x6f78724ebd2bafc36cf15173b4f53b524ef3bab515eca4f21851d95147c3abd8	2	key_ans2mj8hh5eqys	\N	\N
\\xb7f272e00d6420d1664061ebefbcd640647095c28f3e458e914f35ad1cf1aa95	1	key_cpne9gxrq3raj1	\N	\N
\\x7e248a72668a017492436d7b2c9c0ea3ef7d9c17b9e74e4b723909ae87182dab	1	key_x5waz9qkhay492	\N	\N
\\xcd2ee7fdc2ef4673f06fa9625636ed1fb6b46c83f024092ca0c8f1238488f02b	1	grant_yas5rx3kttf5eh	http://127.0.0.1:34095/mcp	2025-02-15 10:00:00+00
\.
COPY public.cues (tenant, subject, cue) FROM stdin;
1	17	-5001798486880355135
\.
COPY public.deliveries (tenant, conversation, subject, gist, at) FROM stdin;
\.
COPY public.edges (tenant, subject, node, relation, kind, name) FROM stdin;
1	19	7801767364110071374		identifier	MySQL
1	20	-1372020704563782618		name	Pluto
1	17	7254971374942287269		tag	travel
1	17	-6501953427381116177		tag	zürich
1	17	-4121883072208598094		path	trips/
1	17	-8075438185471528260		path	trips/oslo.md
1	17	2784396507597215490		name	Fährplan
1	17	588446246876784384		name	Maria Keller
1	17	-3878529341293484756		name	Oslo
1	17	-3878529341293484756	about	name	Oslo
1	17	6703611407719752767	about	memory	Oslo
1	25	1147646765306810749		name	Postgres
1	27	-1372020704563782618		name	Pluto
1	29	6380470067574026045		name	Leith
1	30	-8766289008246363195		name	Perth
1	34	6116374574680617527		name	Ümit
2	2	-6532700038811620444		tag	testing
2	3	-6532700038811620444		tag	testing
2	4	-4750819605874102806		tag	releases
\.
COPY public.embeddings (tenant, generation, subject, passage, space, "position", vector, stale) FROM stdin;
1	4	17	-5033685418151933155	1	21	\\xcba8672e82295327f628b5286a2c0b290b2baca95e2a0aad0fac09a9c6ac8da739a644222fa0072dd1248eac1d1f3c285829561d681ac91bb626ae23f02517a558ace329c42ab22f4c2d2db05e2a4b19ed98aaaa62a465237a2b372fd2a9a626dfaafb203da6329d232718aabf27e02bb4acb5ab2720731c5aa832aa6ba7942751adc0a9e1adfa1faaa7412cc3293ba56f269da70f24c9aeffa909acc2ad70296aa93ea98ba9a428e628bc27bc1f1e9c6ea8fa1be19ce71969a8cc2b57ac432c982257229027302a80a70d2eb121ce2ec0ad0cae3aa423a549a9aca4a6a13fae6aa094ab53a46b2c8ca85ba9db2dcea4622b9ea808a68d2adcabb0a85c300000c7a89226b4a5c5a9c8277fa4daaa6ea031a65ba27cacc9aa1bad3caa55b034a398289aa5102d4fa81b2ffd289f28a828c7a51fa953292da1db26712926a64f2582a018a5ba27ab2cfbaa612cd9ac3c25a6a95cac35acb59c9c2af02c551786a1372d88a8b9abf59851a8122ea22523a99eaa2da0daaafbaa152a9b23172d5d21112971a4548b3aaa862c8b247ba4f223d62d212b8b262d27571c1229c729522af2ad872388a63e2ca130381910a4d6abf699eb2946a944a4292940aa08ad0080c72e15a8eaa850285cace628a89e902c2f2d522e60adf7ab592765a8f8a5eba0352c7a2b2c283f2fcca97623b4ab5826c0a636267530e12a30b01cad10a5d6ac24a19a2a32a7062ef2a2ac29c4a9602c3d2914adb321132b3d2a889ea9ad4723e594fba8442602a5af9fbead432e0225da1f451667260425f82823aaf2a6902dd022ecac67aabda650a6dc2df42487288ca82fa58da919a85c9f232c2f2c6027f6a89e24f3a528294ca209a2fc2aa2a1aca8d2a2871e202fb6a024a919aa0080ff2a4517b7ace8ac5522beae71ab3fa6f2ae361918a7042fa2a714a9d4a4279c79a4731ddda6cbaa8824b629252479ac3aa9ac2c8a24d729aa259caec62c3ea0be23242a7c2490a6bbad9e1d6ba8b624c9280327a19f332908aa4822699d50a9baa1222b2ca0f5a7a61b5521f9a4a12a6c25f8a81ba8782915258c25abab912c	f
1	4	17	-4102711867919559254	1	21	\\x0c2e6c288da9512df7accc26cd2c1aa7f1237a28cca47fa46fa7fa2dcd1b67ab76a9a1a45e2c4f195da5631d1bad302dcf24a220fe24299e3a2401a23c25bf2905a8b628242d94286fa86aaf6c19e2244320a827582a90a512291ea3a5a32c2d1b19862d80297b1db4257daddbaa9c2597a9fca9e8ad92a9cbab1fac3018a515a5b03d29ccad2b9ecb2531a4da1f9d2679a5632b30298faa43299799a71cdaa6aca4d4a81ea4f59b392c9caace246923f4aa99a42a2a6c23d82930a015ad072da9a65926b12b2b30c82cb2253b23752ab1a5609db42c3ca8852863a7ebadaa2c6c2e562165a5a62cfeab9f2c4d2c8eacb0a28ba2fa2ca728d7aacfacdc2d0080b4a15dacc7a99ca7b72cde2a36a8d8a6b9a91228192c15ae2c2dd31b052899274b2a311e392f1faccba9daad6529e529f3274da5a5a9a6a72e2cc72121a6a0a57ea830aac127d22936252b290e292ca2f0b0791f65ae71286ea8802da01c88aabfa7af2f16b07cac11abf5ad37acdea99226799da224e5ac4a2acf2465a8da20fba9ada8139fe7acc92968ae828f9a26692c9ea1a026ca1d2b28e721ad280a21ea23c527552dac2ab6a7c0202827d4a94f285d1d79a9a1a288252b2a972900009c2a41208d1112a7c6262ea8f52482ae332abea933b09029552d3aa5ad2d21aa4e28f51f8b29932c45a81225ddac93adef28392c2522832835b07ca3dd2848ac5aa0091a24a4c12c7008002f3eaa2c2b19261dacfa2adaa8462acc2b2224002a7f29e8a2b8ace2204caf531cc90e9e2658ac17ab762e4c261ba6dda8ab264a2c0fa734ab09255c9e58295e2950b03e1dd29a7d2db19f1d22d728d126212756ac5da6e42098a45aa5f6260f9cf6a487a883acdda1731fe6a0f22439ab50a50080b51d07a273a00621962491b0f52284277e22072ae1224ba949a2e12470ad7029b721b82b37a32ba27bac56991129a8a69b286028eb179b2dc42cc59257a7692ea1a448a1622b5daff6adbf261423fc9e64ab5d2b57268623b925561ebe2987a0f62534a5d3ad39a5a82a8e1f9b253c245d243da86e28e629d3ad3eaa02ac30ad	f
1	4	18	-9146952058077487922	1	24	\\x0e2c3d2531a02f200fa5f22ae72a9ba887a5840b74ac22aacb97952aaaa87d2091a6d59ccfa9a0ace09780a42e2d6411e72fbe2ba4277faaa5a83f8f6522ae2796a876a548ae981c6f2d14aa392c692b282a4ba8581e672655a64a2de328ef20f82e79a5bca73f2809aacaa2eca32dae3fab75162f2b422f48a87d9f99a50c2e9c2036265baf6d2b2ca0162942a90625502c55a9efa2d4ab8527cba7aba709a2bba8a92a4326eb2ef8a8a59e362b01ad8c29ada22120ca256caedb2fdda98227b629baadd22a3a2d57abd72a4aac0a2ad922c8acbfa44fa5bd26c2ab5aa4392064a5dd295eace623c718a3a98aababa99aac7f27372abdab44a358a2ef280080aea8a61c4e2ec229882ee6a65da55da386a6ef24b50e8faf5baae6ae12a08faa0c2893250c29f99c15ac831dfaa1fc2a90a95829472a4a97242ce7281ca3e22c9aac58a421ac40ab1ba9d3a50628782dd1a80223cc295626411b49266ea8c425d624b22a531d71286e2cb92820a830aee6a533283629ac21fd2723181aacd7ab4fac23aca29feeac1029002545297aa8df28e2a67b28149c462f5223112dc10736a835296627f92c0628e0a6c8a1d7a5d62a5b212bae19a97a26aaa72aae0000212d2026eba9be2e5c237cac6d2b6726542c982de62b5a244928252cac275228722e3820d0a5d428fb2a26269ea9739ee7279e2b2a2f18acf6ae741de4269dabf9a438a214a95c9d49269727d1a8b02df52913a17f23032f9128f1a2b3a6902c6ead0a3010252fa906aacba8ac1f09aaa124b9ad41ad7ea4c8a0ba9e14281ba08ca7272df9add616a11b7a18dea960ad12a8bea72da3649c2dabea27a59a022876b0261f9c1ac4a7bb21c9ab332fdc253e29bd291a2bd0a61f2c252b162400802faac8a2b52c5d2d8da9c0956fa5af988329321b1528f828e8271ca8f82dd4a88f260cad54ad939c40a7c02156220b297228e429f329b62adfa05c92ef2c7620c5ac0fa176ab37ad87a66e29178c4f27f4ae8aaf19a99b107fa8ba294cb0c429109cec9e45294b2b192b5d2c6a2b3420fa209aa3e2af5fac0924c229dda1b2a5	f
1	4	25	-4728929928175959784	1	25	\\x1aa8e4aba0ad3c2887ac3fa36ca84128172b8f2294a3013037a2b9a8cb25d4a5072674297f2be3ad69afc3a9bda97a2889250daaf9a76d29fc22b4ad5cac719d5e2e0b2c6eafd01d072897a313ab7eaad89c45213fab7f2c12a4afac62ab252c2320a72c19a6ff19c824e527251a76212b2712a556a8b0a83ca20d14c9ac092e4ba1b6293a25142d83283bb00bafed0e82ae2e2d31adeb2a6b2b70aa982371a0c2a5392619ac0d2c282815a5b221df2919a48fab6d28f82cc72b9da545ae111c482903a76120c72bf118862a2f2ce9a575ace99c01245e28f7290a282fa74da6d2ace0ad0f2ad2a88fab7b224730a8a76aa6fc298cac6daa6aa82125aaa800801d27272c2a30cb1a8fa9e3a4ffa71828e2ad8d9cf0a4862dd625e02730303ca66f21a62e2e2e64201d26fda4dc24322f472eee9a3f239f22252dbf24402a229ce5abee257d236e29e6accd9ce82039a583a7f7210e1c061d0f1d5f2470a5fb1b662851a78e24b327eda865305c9cbc2cda2c71a97124f02b4ca420a76aaaf7a738a49aaa3ba96e1e1027d629b8ac1d27d32bcc2886a322a94cace62b9ca278a3a7ab17aeedab54268ca1e1290b28c92ae8ab78a596ad512cd928682c259e00000db085ad82a4772dbba76ea2702a96a04b9f382806aec9a3bf2dcea59d231028b01c0eadf4aeb9a37bac072c2ba43e253b3011a7d5a9baa9c7adf21cda9eb5a5bba9909e80ad3da97e25c4272128602704295a29d32a67289da6ed29a1ad5b2613a3bf2295ac1a9c44ac1eae92285ca374a3401f99aacaa336abd4283f26c62cf025b0aca42d9da096abb7a8202efa2b1c2bdba5f1a9679a94a0a82a24ad90225d2d71a0e82cf32c151a63a71e283da6d39c69a2a9aab79e37ac031924a10080cfa92ba983294d2a1e28022dad25842e381498a485207fac45ad149cfc286cabfb2c6a1637aaa6a4e0ad552d4d24fc214728c31d921d72265f2be9a85327e11e9c9ccaab902c0e27a428d82abca8662199279123c31ff3a58da034987eac971d7a2818a496a4afaccfa18a2cfd2acf98ca11f5ab0f289eac1b2aeaa0f528202c	f
1	4	19	2259106847652856491	1	26	\\xa0210fac9aae3e264cac39acf224cc29302a5429bf251c2cbf2e6627cb991e1e59a559a8812596adf7ae49a6fda762238f2da81fdfa3cd2b4524abae61ab309c7f2b172704ad66a666275d9f8fa833a42dab83a933a7042dc99dcda264aea32a9729012d4bab741998a0902b23288927af2233a5bfabdc25c7a392258fa8fb2e59a6a0214aabcb2c8a24d8aeadb024a3ecabe02f9da59218f02a62aa10285321a8a938222caa6728132d20a8292b69200ea894abad26ec202029559d5ba9519b532c8420b92aea28c1247ea326a1ba9515ac83a11a29df29052d9e212baeb3a4b5ab64aec02062a59ba18821822b1b9d0faa1f2e9dac5ca845a92d2c4aa500800427a128ce2ab02825a047193aacfe261fabbeaaaf28202dc5a008266b2db6261029762ef929a21fdaa6aba9a82a1e3004303827ca277d26902c7aa15b2f89ac74b086a518a48b2a12a630a22225b413abaa63a6c5a4151d6b28db28eda9e826912341adca09c3a038a8e52d4528ff2d702a4ead4fa1f22aeeabe6a1dca71fa481246b9d1e98cca8ba2a7c2ac4ac7f1d4d2d0d2a8faa969d0cad569f44a5d8a17da265adaaaceb17a3a83827eca0ad205ea4e1262eab5d2bbe1d73290cac0000a3aea0abc49e562b6ca3d1a9a1277d24c89b9e2641ac76ab6aa79da5afa89028ada7d9aeeeaa412a50b0d02cada110a4302fa99ab0adfbaa60a58d0f38a6c7ad85a9d0aefda9f3a64d1abf23f31b0da8172af12c2b2433a191aa5d293db08228b5ab46a322a8edaba0a17eaf202b3626e3a029295fa96629bca76e23892b5f2d859ba690e524fc2966adb220c02d452a392c3019cd28e1a750a4852ad2a83b2794292b259b291123c6a81ba8522b31a7eca95eac34a83a973dae841da6a0008067a555a90d2dfba1f228162bdd23a83017254027692037a8b0aa64a3c32d8ba2482eac1d7c21899a2da2b82f849e4b1dd02ed9134824d82beea403ab6421b3226023f9ab102c9f2963a9009ed4a8ac21402b6e2c9a275aa4cc9fcba731a6bf230f2b15a5d8a92aadca2da0261b288b1fa12602ac092ca99a6929fa2a95267126	f
1	4	27	8791169489639299270	1	27	\\x8f2c06250926a125212627ad4b1888a7f09fbb290d2acca8219c91adf7267caab5aa981b522f531383a43a2c0c22942b481c339fa1a695aa30a4e5a814ac442f9827b510c21a302d4e29162401acdaa88621c9ab152e531ea7abd52a10ad52ae5b2ce09fca265ba42ca67129672449a9c422c6a8652dd4a445ac1da5be22d1174a2a55a2ebae2eaa2badffa01f2cc4a40897ba28dea916267028e21cb32a9f2cc7a8c630b5254fa5eaa1652870a5ccaeffac52aa6e2112281c2096a72aac85a92f2742ad9924652cb42aeb1ad1a68222aea8d0251428c2a6b523232906a7e327a8ac4ea23927cd97e21e3c2ba3a510ad6eab062054206f2de7256caced1400807d298ea2632ae61c77a9d79990a71121e3a7ecac73ac99af5225d7a64a27aa9f7929032ef228b6a9baa8c71c451dd0ad97a825ae6225b8af409c87a626a5a60eec2d7128c7ac1a150da8302363aa9321a0ad49a45e2845aa2329c42c852d6eac23a93126242a10287fa4429e0aa44b23372c34ab5baf192f1928792855a4aca7d1a8ba2ee2a04c93f91cc31b32a99ea9fb2dff28a7a48b258a25e1a99aa8822c87ad0fab2a1841a749a71da921a705a2cf2a2aa8112b42ae24282a9cc2ac00004ca9b226af1e17a6df25d422e6ab1f26bdb03da8cc150ba748aa99a8062f9e2d509cf72a55a9002f57884019db9a3cabaca865285c2b9ca2092938a891ad0fab47ad272b772ce1a6bead00aecaac792813a9ec29111ebf2742a48aaa7b2c722faa2a3a2703a9ca24bf2567a3f0ab809c87ab902ebda722a30b2b36aa80272b2237a8e7ac9ca0169f8daa9e2a62261226082aca1c54291ca8352f3cad919b522529a6322b4129342d7fa5a82f612aa7a74c1b1326a6a56724a41c572c49a80080f129e929eba2b62385a47325322d532560ac0929749e6b21aca430acd429b29d9a242b24d922e62d1cac7ba5269ffe2485adac24c22a3a2f1e24ffa5e8255b91a6b0a01a222bd89ea7a2eb2a282c6c298aa63a304321082a9d948d2d389f04acf9a0ac281da2ce20c5285ea87b24b1aa86af42a94dac5d2e572228a84d2d0b2c	f
1	4	20	5753862949300098364	1	28	\\x622d95258f26d722231889ac212afda2b228d4282d2acda92f09e0ac262654ab87aa4a1f872be323a0a5672b3325d82c5da77b28b99e7baa240227a135ab592bca25ae1de51b712dc32b8f28d8a84da83c2880ac342e952afeabc82d8aabcaaca32ecb9dbd2210a363aa0b243019199a5728bb9e522e18aa02acf2a76f297e26722b691b8aae0aa5cdacc4a1912a2aa131286829aeac6c2b68273426802b302dfa1c8f2c7e221524e420532bb3a777af5eaddea910a04c274e291ca9a7ac90aaa014a0aacc20602b6728f72949ab5e1d60a94c9cdc1de79dad27eb2628aafe16a2ac158810283aa6a9a1db2ad7a9edad07ac6b2005202f2c4f26abaef09c008008241da0a72cf61c51ac98a6d9a9ee23a0a554a700ad49b04b1658a4d928ae24b12a552cbf27fba80cac772108125fae49aac4a90b2481afaa15e4a86a9a0e24432b382a08aa53a6e39927985baa7c9a79adffa8e62806aaef2bef2b3a2da0ace32413260d25489e44a12c2322a9aa8f3b2b2fa7a1aeb92d4429832741a8e6a8b2a82f30a5a6549fce275ba1caa929a9e32d092c7096ac24b62413ab9ba9692f1badbba73526b8a8a81e719cb5a815a5e22beb24032839b0aba4ed1677ae00002ead0b27539ee1a41c2897a5f7a89027f1af10a7f3a3f6a778a612aa812d6c2ebe1d1c2632a58d2d6ca42621c021deaa4aab2629492c0ca72a2d5da992ae2fa599ad88270c2afb9d4fac82adaeacd529cfaaad28df9d18294213cfab5b2d11303626652d91a8c2200629b1a2d6a872a602ad8c2c9da607a2032daba7901ba12965a9e0ac7ba76129a5ac5f2a2b22541fd8246421e82cfaa6a22da8ad6c26922961ac032ce028752c459f3e2ee729c3a82d26f026c6a85b213f25ef2cd7ac00800d293a29812681a1941cdb261a2d2127c9afe526d7a4c11873a762aaf71d93a4bd26be268f22432e3bac33a1f6249a9dffab3797df29e02cfa8689a28c1ef2a52db03f026927c39c471ae42a3a284b26fc153f30679fc72c0222f92c961d78ac7ba82a251ba40f1a3927eaab932975ae68ae1baafaa8ec2d7ea5eea62a2ec229	f
1	4	1	-5435012116892955010	1	58	\\x45aa45a33c91181d3b2aa32b9fa426abf795ea97592b9f30fb283ba18aaa84a2a2274eac48a5b3a98324f31c0da83caa5c2c83a95ca174290f30aba2621abdab3f269324e3a830260d2c242a5229fe2997a8eaade7a6daa9f0a43325fa285699362f1ea0e9a90da135ab252c3d28c9a4f3a2929e07296c1cf2ab8228f3ad522dc8251b24c11e8824bb1ea42ee49829266428e6aa42a22c2a63243c0f81adebaf6d22e32baa20f8286d2568a0b2a969a6ff204e237aadba2622a67e2c04a9e4a692a75babf9302730c2a0d09ec1a7271a6729c8a781acce9e6f2164204ea5ee1ef9ab139dcba13b1c35a11b2aae262e28622df52c9d2b272785ada3a06fa70080062d9fa652283a2c85ab962a7ba7e7ad191ca0990608a125fda772b05e23b02637ac4aa9612c302462a2032298a773a67c152f2824a802aaa229142862a54d242eaadfa56c22cf2ee8280bac56aab6aa8d2bd726b528b0277327272b92abc825c5ab8ea187ac9e98c22d9a269bab0ea90eac33ac2a256b2c752cbf2c98238423f9a68d2e2f1d13a9d41954a6a5a6462630a9be259c2c1cac92a883a90618ffac5499c72c95adfc2afa242f23c523e7a0272ec928b1aedb18802c7aade6af000064a6371e722aaf2998a8ee9fb4a07b2bdfab582c2cab04ac622f2faa922e06279a2d9025ea2628aa422b362d16a896a4a494902d192f5d2769ae79ace02522a984aad0242d23922c20ad559333a81aa2189d08a435a7a0284fad029c4aa7cf209015a1298baec6a0ee9e6aab2ba57c204927f120982ea018119c99a8b0a91da86b00e12528a8e9a320a85aaca7a81aab2cb085aa0ea651233facaf1360a9eaadadaef3a9a89b7f2bed297d200d2f28acaa2df11205a7d3a9521d4ca7b6a2008013a47c26ec242f2e0c24562a2124192c202118a3f82cd92cf329991f892c9e28f2a8c8afd4a8b5192f9d742c4d2a80aea8997a287c2491a91b21a02c6f21242461ac54ac96a83b2c67a46a293e26b32282a5892035a9b428d42b52a44ca8e0a0a12673ad22acd1297f21a3214f307fabab2469a6ca9d562a32290f2c652cd42d	f
1	4	29	-8019138895083526215	1	31	\\x6fa6131ccea146a49618dc29f7a69ea2e8a401aa8c2cfda54da423a671279920d02a77a17c29a2ae0b24c82adea4e821ea89442ad1a5f324cf92bdac262841aa00a7561e7f250b2faba0b7a5722e6725669f43186ca768a6992a95289c25fdab1e2b09adfe2c0c1a872d22944313c893ed2ae7a8952a639c9724cca854a81225989c83aafea7402b6b2707b1379c22a776a8e8a43d21d12ca698161de7ab60ac8b2953278a9852305c273524ac209228d529f0a53c24bda24aae382d19a8bfa0faa9159ef2ae212ce3a9e82e0aaff8a6201848a502ad322982117aa1c19f1bac8a1b9d9e25a54c14191b54a9f3a150a6cd222b2c03a18625a8ac26290c2d0080e3aac628719b962d512e40a5752ad72ed7283ea8d127beacfda9292bd1a830a8cd2c77a92123d9a15024c3ac671cf3282f2132a7ad28a12cce2ec528a120d82ca0225a9189a34ea76aa785a285a44a21fdaab02bf2a03a1dde28272b2e24b89a9c2fb3a3d524102dafa5ae2d802b2aae98a52e29262ef328f623fe31c1ace0265396a0aa2123d19e8d2446944128561e5429aa25f1ac64a3ccb14b2a0a2c7e23d8a9a72574210329f52d99ad26307a2b7eaaae2611a9012bcf8078277a1d0000f605e8a0c0a883a36baa9b264b2469ac2929973010ad342a262a3721a529291b00abef2546a804256b2ae920f3a3e7201d24f12b3029762c18ad5eacf9ada7a078ad5829a7ab752a2ba6ed2c6f261aa350a4a0a49aa9992a8d9865ae28a854aa002dd6a39d1a1525109f031c9028aa9facac172a6c2738ac2a296ca997a1b12814970da7c42cd8ab30233720441e2f2a742d3bafbcab9029202b10282b969dac39a588ad07289ea1a32583ad112b372b6a2b21a870a8a9a80eab12acf2200080d72957abcfa0969db12c60a99c25982755ad3125382be62989ab0e2ca9a94fa200a9212100a549aa4823aa29ab2742aae5ac60a9df24a6aab52a29ad352dcaa8852c85a9542b0c2379a93f2989a1d1a902af52b143a914a9d028352920ac582c74aa1da006a466ab692ce524ce1b2aa717ac3aaed7a44397d4a9c0257ca8fe23	f
1	4	30	1122250549512979563	1	32	\\x28a8719270a520934897442da4a95fa2c4a8882dfa22ffa42028db228d23dc2b172a27ad6f2769ad1323462c73ad242988a1fa2611ad6329129ff5a20da98fa8bea8c321662d7129ba2a939caf2bff269e28189bce25d121a5a80525e026e6a9b826ea25b82a369e6b2a37a6a11d3baaf929efa4e2296ea454299da7b8ac299af8a056ad96af532bb52c46b042a664ac95a4baa7ed294c280f2d1a241e9877aa5b24a425d928b52c112304a3ad2d3e29612ae9a7c0a4f2a87aaaab2be5a554a873aab21b51ad852d2caad52644a8ab9d95a0dda833b1632f7226fbacbf26139bd6a5312b0da4a928dfa5fdaaaeacc0abda271ba75729a5252fa66ea3762d0080b6a8391a2328f61e213005b0c52aca28b82882223825981e36a24b2c81aa03ac562c121da198e71f38a06ca853a0faa435a446252e2b6f2c102d2d2b821fb62c362a27285315e1aad1a68fab4d218ca8109c16269f2142155e8e11a4cd9e5baa702f292d2025f32df51c5e306e24fdac77a62d9af02eea231882b72da7a7bb273525d3ae5b2ebaae792c6e258e2ae59d222a371c97abda9480ac0331c19e392b4da7bc28a1a377a76c263ea8e12d9f288aa8fcaa94ade928a2a06d29bc220000e92886a77721ae24b5aa8628072865ac9724622e59a9902d6226362a042d69a79a2713954aa3dfa0192ef6a901ab5ca11ca0ae2550a400a522b016a98bb0312976aca8a5b8afb2a57daacf2da2a7882802262a188a9bc92cdaaaa3ae0da27fabc52d4c2c521c521c0b256aa7e6a8ad277ea6ed264cac2f221d2b1f2314a811a4ec24e020eb2941ac8e9ce91c34a35a2be72c70ad0b9dd7a457201ba813a681a1a39dc5ac8b28372be5a64f8d9b2a9f2b962c0ba8eca9c1ab03acbaace5a7008019a8ec22fcac451d2ba3c127c21e222e41a65929b42a9a237fab7d26dea98ba867a832278ca96aac3ba6f72c502fa0a7baad46242c24571f249b4e202629a32050061a8d8e252aa351a4a32ee5a8c7a702ab7eacb6a91a1d861df82d62ac6e2830af12ab952218a05e28ba9e38a8d4a7ecac88b016a8712ac0a82d9f7a2429a1	f
1	4	33	-4592855518967649656	1	33	\\x2695232311ac572ee8a526a39c2c931e32a22d20632b2026582a51ab14ad102d69ada1a708aa3c0b992523a9502a072a1c265ea510ae098e88ab77ac551a0a236f245e2a2a29342898a988196f1cc4ac7aa985ac58a67a17d2a86a2bdf298d24572a2d298620b8a895abf02e0a9d122cf5a0bf2aafa1889f6f281c2237af1e2e52282dad75a95fac4f24849d7b257b2ca6a865a7cc2b1ca3f99410246da7852de9abcaacf59f36a9dd18faacc624fd2915a6c3a18aa4142c862ce594f8adb92a16252221419c09297b2dce2b5ca51028bea465ab9c26882cdca65fa011a9682b812ab6295425ff2ec4ad132d2628b5a9bca916acf123c0ae3ab0abae223000803aa5402934a6422c2c26bea46529e625efaccdb095afba23232d6a2e73b0b7a40e107b2c3c2c4324c829c12c1eaba3279f280b1c2c9dbba496a14b253525f91e30a9f027902b1a27832b2c231aa278a75229822769259a284fa5a2adf29eb5282d2a45a3c0ac801c1da427a66b9bd1a88aa07fa546a8d324462d552a6f29b0af0b2d00aea2a51426ba1d142012a87e285330508614245cae732712aad42701ac42ad4ca6bead4e2b0528de1f042266ad199d122c84ab2922b0292aae62a80000351e772bdcaaa227f28d662b2ba5dc24c3ad52233420931c382ba0a66aa850a6752d48a0e2ac4aacf4a1c424a390f328312a36284c22b1a68fa45118e22b4d9bbeab042ee31f46ac982c57a97029da2f82283224cd9d7a309b29cf9d87ace89ff02bdd2822263aa84aacb0a7102397202b9d1d247127f3ac7ba168a8b6a7b72b1e2988aa4f2b9ea467a53ea9312657a87c209226252fcea41eabc09e0ca8de29cca6da297d2211a40a20a0aea72938a524a579a87c23d52892226ba77da80080d9a29c28ba20ff2e042a9d2c9022bd2067a0bba93cace12823acdaa98c140ead18acbaac4faa20add528c221e79f98a6daa59b9e2d2e502dc2a80fa618a6872520261ead72a42aa861aa39a3442ad3a5e22fef9a382a0aa3f62c381efb29e829c1a1582bf0a852a61927cb2d8bab30abb01d3212cd2c90a9d91fb52bacac43a6	f
1	4	34	-215326134081002597	34	34	\\xeba82c2c87292aa94c2f97a70c302aa9dd29c2277d9cffaea4206ea48c276f2c4929b0101bae4c1958aec1935f2db9ac04220d232025a028751ad2ad7e97a62585a8fa268ead48a6da2155a6b2ace99db5a5b8a897283f2b22a9d6ab12ac46a81922a2a8802b75a86f9e7baccfa6d11b872731a7c02c64ab8a2702ac1d25ba9d7124689bccad5ca3762990a91728e226172772a14c2b632e0d2a1030f829afa62124712ceeacd229d82b31a916ac71a057af3c2a8aa5d82a16a7ed2932a04b28ce9d2caec3afed298c20212cc81d9a2c0aa8abb04aa80ba7421da6ad69a6faa832adbe2dde2916aa0128862887a6c4acbda0289f54af05285fa7e3acea250080632ada25391d80ac412e26a136aa2ca09e9455a9cfa5bf2769b0361fbf2884acc99a932adfacd5aadd24f32c9e25432a702d38a8582c029f552cf6200b1d31a5b6269b2d51ac6229f9a9fe190910252fc6a2c226f7207528e72279a31c247d2dc52dca26afaac31d352c529b65a05d98162a892ad4a813b089a9052c382664a4faab0e23efa9182956a4152c5398df283c9869a97aa430ac5d287f27de274b2669a08a2165ab84ac1eacdd2264a54f1c8f2838265a275ba35724f3997bad00009529eaa58129452d312dfeab6ba85c2e7f2ad5a38528ab2a68a29b280d2ed22a8b2b4c30552906272ca888ac5110b00406acf62ce82879aa12afccaaab20182677ae4f1998262cad33a923291bad872efe2c39ad2b25122c0b133aa2c2a9bf2a93203228832bf12cc1a8ef272c21ef22be26232ca8ad3f23ce238ba4b6a7462928a8d6a957a924a8099d69089e2842aa8aa807ad232a9715ee9899a8cd87df1600b01e29eba9032a9685dd2cc3a7e8a3a128aa28a926f320c4219c2c69a300800828be1cca29b3297ba3b62786aa29a2cba99c1e6e27242d88a8caa4b62baf244b08aaa8cb9b102dcaaf5e165a28422f8c9ca32d442558a00729132e462bf528aaaa329f18aabaa9662a21a8849e81a93ba85528cc9d06a38ca8c6aa242744a714ac3a24daac28ab99ace026672ad0a9532069a944a5981d299e58a63c2e3728	f
1	4	35	-9213288977722981851	1	37	\\x482b661c531e7f24a3a9fe29fea1032514a866a3a1245724d527722b8eaaac9f8d2c2f1e20272da967296d9d9b2100b0ce2fe9a0fa1372293328bd2877230e299426f51ffa2a7e2d5ca300a752988e27a628e32b4d2a70acbea6172aea264a2cda2cb09af727d52d96a4f52b731e9bae2327e7a49c986fa46221312c2ca5282a71298326d1acd9a8a1ae581eec9d1226c2ac0595102d9c2e1d2af22ab7276da879a71daba6a883942aab1fa8b11f840cb0a51d249b2a5628c42ab42b81acce27bdac20a507ab762d8921a9a0082331a830a316a64a301028d5ab508d1ca775a9e128f2a8071805a9f6a46e247c2a312dd129dfa7129eaaa9c51ca70ca1920080b6296a1f0d238c277e27eda735a33230a8a4782b862ba49d6da4062483a46f1a562e9a252f1c1c28daab4918cd2d1824c5a873237a203e255428322186a8ba249825b3aa251b932d2f2c00a606a41ea880abc2a622a601a9122d6b2d922d6ea98a9f012abea67d1a1eb1172c3cac65a4c32df9a1612232a6efac7e25f322f8a387ab0fadce2591a2302dbc29122bb4a5982c2a1fada0932994a807291628f82eea2380a408ac952bda289724c22b142c15a9e3275d2aee293e9feaae13a90000daacdd9d6eac73a86aab072604acb1a81ba96e2939ad1bad8d2d78244fa8081c84a1bfa9d328889e5f9a423066282a3013272d0790ad993005a8b81e9cae5ca744ae982dcba89b9fcf29102a00a9d328702ecfa911aa82ab402991a7872667aea9278122621b02257ca98b2a23aa432961a78127b2a23da03729db2e14aa8e2ad2ac4b2867a714afd3a584a932ac85aae52615abaeada22c342caa21e72ab1a925ad53a7cea072279d24adaa7ba030a45724ce24dfa9db2a1eacc5afeb140080a0a8a4285b23a9a83c1fa7acb82c5f28aaa5322d682e89ac35abd09de2aaa3a9fe2348ab9ba6cd27aea4302b7d9c3e29fba9a1a177a7e4270c27099c63253126cbb03eaf3d1906a48e21ab242b28502855a8cdada9ac46a7e5aa2e289dab23ac572bb3aec328f929abacb2a431a8c9add41adf1932ad172dd6a4b4211ca843ab	f
1	4	36	3031764760255627884	1	36	\\x02292093b828492a92ab3c2c4ba7a08f96193ea34f156926e6249d1c6ca9629a992b88a3d626e2a7a828ad254aa4caae6030f32716210a2c992a27295e27ff1eae27f3a3a32cad2e2927759c1fa84829ef27492cc326a2ab4fa1852916253e2c752e809c052cc32c77a1da2aa61e82ac6d2beea3ce241e273b28312900a2652d222a4e2876aafaa85cad2fa868aa5627eaa69822ba2e882f2a282b2ca72992a972aa74aedda9072935aca9a73e9b6f1cea251097382cee289b26992464ad3d2a15ad35aa9aa92d2c5920a1aa57a474ab2d25aca842301c29f2a9c7251e1b8eacc52c19aa52a700a932a80f9a552d0f27182c86a4f59eb1aa9228209bb2a40080c92a7829b6290d20692491a9fe28372ea8204a2d1d2a5f20141d6ca504a85a26e12d31a0cfa5c929f8a92c98782b7f28ea043a2a3129cba4452c222414aad4279a2766abd8248a299e28899a07aca7a719a5d9a4a3a873a4c32c8f286d2b1da1e9a2dc286ba80c0631b1122f90aeeca1ae2b31a7b12003adcbaaf12bec24e9a4c0ac72ae11134daab729f42b042bd4a4ab2bd221a6a90320e0acb22a8528132f9e26e8a944a71d2e4e25951b4d2a732dd4a92ca13f2ced2821a40baeeaa9000059adaba53da6fea575acf11214aca9a19fa49225f0ad7da9f02e362927aa2b26a2a7f5a8402c8aa44aa4392ec0290030a02aa9a38fac833057131d1be3ad25a527ae8f2d15a6fc1ad828bd2c7fa88627e92beda98ba624ab122a27a6fc2cffad06926581e8a1192973abc52aa0a77e2763a8a6259fa4aa9b062c722d61a23d2ae1a87a2a31a716afdda23eab7bab31acf02936a926ad5e2efe2c7ca0d826d99712ac27a625a3ac28a9984aac7920b3a1499efa20f7aa592ad7ab9cad899c0080239e6421c929a0a98a2554ace32ca5283fa963272c2c4dacc9a5919329ad75a4952561acfca4c82966a63f25a9a80a2393a938a7b1a8a12748257bab6da504288ab043ac98a6939bcaa69a26a124e625bba50dac51aa49a9e1a5822974a83daeb02c9aafde26ff2895ac9ea966a860ad8621ad1fa6aa182beba87f18b6a5faab	f
1	4	40	126987856841574649	1	40	\\xd22b4f2cfeade11b14217f2ea82a1da4822041acb11563a70fa97ea741ad51a958aa412a16a757a977266f2a6626da22e0a5692d9facaf260c2647ad5b23f728ed2a532b3228ea9445aefa29382c42962aa542acf525712071a8a8a1cf21b1a9959b64285428afa8b7aca821a3aad7a81329c3ad3d20692e8cabc32879a97e2cde2c902dfd12f92a5faeb122a825302bfe2c53950d9f6cac4cab42abe325ac2c27b0b92af3223d2dac21ad2a8a22262b87aecfaaada5c0a9302bcb28e0ad3823a8a992a3fe27a72a92140dacee1d78a61ba50eac4825f8aad928afa0cfab49a51aab372785a52228d4a0c9a3392a74ac8f271eab73a48ea998a5c628e32a0080c22954aab725952d982b412a13add19d2a27992c322aee291c2763a76da43dadaead6f2bada8eeaa04ae3923b528482ba22a342833a7ee25bfa133a4e62a16a96b2b42197d24bb258c277d28d22aa72cd825f2a7c62c33a8792ccd2c92abae2810abb8a591a02ca6cca56aa9ce9a92abf0ac4a2b4c1c3f23722ba32136a9f323b29fb52b32acd2a3272c4b24ea21d3a09f2480290097351fffa9cd9ea5aa77a1c2ae55229ca9ed24131cf61c342900a058224ba299abcda74f983fa7e0a90000d1a65b27ca2948275f2aa3262e2bb5200d2e332d55a74624a8ab15a63daa88a0f89c3b2aa929a4211da8b32c7cac1d271aab2424e72e30aa4322e928e024a5afa927f12bfdab702e452effabbbabff27fca5c3184caf0626bc9d06ab63aca5a901ab4b2836af5ba870ac1aaeeaac171c3eacb49c222cda264da8871e3a2af6254d289dadf82402a0c6a5e8a7dc2c2d287fab96a6c8abc8a8b9abd3a46baa8ca57d23b3a657a0d13082a940a8ae2e7d22022a50a86d1fa925fc2b722c4cab0080f91eb7a9a527d826e9aa022cdd25842c20a142262c2eee99b9b013a66d2d07294eac642f0899a12cd129f424f12f989c42ab30a5ac29ef22712b672bb524001ee828f1254e26e5a764b0a71b6f2bf22d7eaac8ad6da98ea85d2d5528b1a81a250398a2aac1a486a04e2c21295b28f9ab3f27360c342dc82720a8e22e5b2970a9	f
2	4	2	3226334226519493795	2	2	\\xe6a8b195fea6da20fa2005b000ace1a8d6ac14a4609f53ae4f243129122cbe25cb9872a44824f316532298a964294e264ca776a95aa21baa8829379c73976f24290edfa24430502ee72e68a671a9c1a6d6a5732856a441a4f3a5eda14e29b3abcfae16a96daa09ac0daa22b0292dc0aa759adb2a8f25c32572a926272aa4dc2848a5572bc29b04280428381cf5af16ab8f22b629431fe929fa23e0a5bb283ca62db17cae42a3e7240b21a12e872e58286f2d312c7a2392aa95a2952ba5244a9e9429051f4b25c02bc4ac92a9042dda28a19c992b092d08ac58239aa5efa5e4261a2da4a959a274a1731c5ea4a0a9462b32242728e02aba2d232ad726bda000806c2938aafa1b192a2d29c79bbe2ab72e6babb52b982c95add0a76820e62a4f1b3626f3ad44a2d9a39b25a2abdcaa3aa9f8ab3a22322b64a20b2c822737acadaa63a2182d58aa2229efad102a71228d2c07a50f942fab0da70e298eac16ac481d262ef1ab021f882b392904a49f2b43ab9225cea8b924c5292724f22cc4ac972fffac36a0e6a998a7432cf4a3fe92859dc2ad012ecc139dab7a24b421972541a4e929920d29285ca97c2b12ab8ea7bd9c7ea45eadf52514ad17a5c8a8e6260000271e6928f1ac062a54ad57aa5e247daebd278f2a9ca5a8ac7a245528e9a008aa00aa6bab5f1ad421efae012fa5a46d1ce8abeaa587253c259ea3a1200626042dd0ae31ac34a3c4a9069805a5fd28eb9ac82dcc2464ab7729c19b3d2fe32a39acc11ea2ac2c285b25292733ad6ca02dac3c2be2a095a8ee2368a306a277263ea784ad47a2d6ab9530342e01a52da8e0295fae0e280da3461f90aa56a4c02ba024c927d4239aa20ca4bb26ab29519d051b33a4282d822ad6244f28f82ae71e0080e021451f56245727b2ad982bf5a9c4abb81717247bac5ea0e3a9332e26a23e25d19c8b2e86a8b39bf2aad62a741f8b2c87aaaea4092cc214712124a9252bb3296aadceac6922702c41a089264b2bd82cbfa8bd292d27eba026acc9a97dad42af16a456a5772c1c1e5ea9939783280b2b5f247a2306ad55a82b2c57220130d2a9	f
2	4	3	8255560887442842215	2	3	\\xf4a8c1a0da186a2ab52e20b007a1ccab25aae4a62aa7b02107a5552a69a1829af5ad56ac2bacfe2817a22aaa3194632bf6a5ce21f3a9a7a542a82fa9a2a11f2ee6a8b8a66f300f28cf2a219d0787fe20eea693a4702b3828239ba49828a337a807a886255ba938ad5babe0a93926921f5a1a6f2ce32223284e298f2611a468296128a42620abc4a0192061a1e29ef628141e802dbe2ceb2d7badba25952b11a660ab3daf45a80b20832d252cda29c1a8ed2aa52fcc2de624812c942fbdab4baae92bd02346a4b82e7aaa18ac5b2c842d531b05a43e2853a004a3eaa559aa8a25572c02ac2fa6452786afb72a33ad3c98d3a36b293b2137a218269a277d9f0080cfa491acd6a74228462ec2ac4726a82b8da91f1d8f2e71ac61a1bcaa30289729dda8d8242faac6233c2d94ae1da8b4aea5a93b2eaf29b629da97972c93a3a4a07227222b5fab00291199b9ac3aa8f725c6ac74ab59ab3826782adca8161c8924c92bbca084a5082a4e2a50282daaf6a76f29bfa5b7a21926642ccd2adba44c2287a7542bd9a69824872d6bac482992a97ba94b2ceea7c9ad6b2c042805a465a8be2c9aabc22668a6c1aea7a57e21d7290ba583291425f6a2e021a223aa2d00004b9d20a3bfaf672d0a2a1da8fea23525a7281a278ca701ab7cadf29505a45428baa4d2ae06a40f2368ac702a0da60a9d4aae8ea347a001abcb22ea27dc29f32900b054a6ee2cc3aab32925af2d2821240127332c619f7b14c329e22ffe2a30ac5d2a9e93d12baaa5de2aa7a9f710bf2cb59f79274aaa212ccfa0561fb5ad099eae283ba586a6db2f312e65a7fbaadd2444adc929429ceca382a658297ba06828739dea21a6a33522eda8dc2534a20127d3a8a92e8c22a5a82d27492a64a600802da24d9bc0a378298fa464a57ba5822a4b1a1fabc8acb6248cac642af19febb0edae572cd0a8baab3f243da671294412c5a4ec29072a513078294c1e3626772b18a533ad40a4d12c53a7792416289c2c93add71eb62c79224aab7ba89bac12ac081900acc420a01a83ab58280829411adf2833a72eab8aad102ae027f420b920	f
1	4	44	253821958948827783	1	45	\\xe023e82b5ea4c226c128ee21aba4d4abf61cb4a69f29e7a82da4b42baf2150adf7a3fb21f3abbea9032782ab04a8a2a0562f562eaaa6a4a8012200a8031f3190cfa6c5a45e28a3a6d4ad689f982b0baccc98dfa8c718eca37129562507aeb0a96e2c79ab0fa946a440ac961f962ca5a25e2cfcaa38297210baa54d275ca2b12ca919cb223d27a72baeac7b307fad5d2691a15929842e7d2a842591ab50a6baa085ada3a814a7301bdba80ca584a750a55f2159ac8994de953d2cbc24c6afba2aa6ad53a6a09c72295bac6325492bc29d0291e6ac591f4da85c26a32484a80223202d37a91a25a428c420782c212e9e2dd826442c77226f2a272bc42bd82f00809da8bcae862e432c46302dae371c0825322c602fe72a38abccae0124d125b5912d22e72858a6222187a361a68e2b4198202ae7a4fb2a2b2bfdab76257ba8c129c1aa09ac8ea2c2285d2c64244ca34daafeab43207b97682ada27a226472ba52c9da3de2a03a57eae5e99bf28a9953426b22851ac72a5489c0c2e5d2a59aca22d9521b426f91a35264a253c27b62145ae9ba43118331216a9d19fa9a5809e52afb7237a9a94ac9faae927902eca2606a6022a982d46a82b151b30ac256aac00003025422d5ca5bf262b9f15ab76a979ace61d6b91ca9f1aa6762be92634a5d428c92851b037926fa50baec8ab0fa9262149a45026fb27d82f6c9c7aaf06a04cb197a541aa49a870293fa8ab2972248c2c05a7ecaceea1072bdfa204248423989d6e2a70a814a3fc9dddae73acddac492a96298a132419d520f2aa952a372d9f2c6aa8df225ba7f69cab9ee723b0a9042603ab85a452a7e21bc5a20ca8072762ac2aaca51a08ac841567ac57adb328669b42295d2d0a9f328fe72894a8229b0080b2a8509c0eaceeab3d2e7fa9dc2c51ab5627b425882c0c2d4b25be29aeabf025f41e54a96221ff9c06a678a8f6a1a7a2eb2bfd21cda2df2d042b902f359ecd2400a6b6883d2167ab07aefba58d2863282badb5ab10acd0a12caf8d28f321479dc0a8eb2602a42caef72c5d29282b26ac30291828b528872e15a7822655a55424	f
1	4	44	8249313127688749941	1	45	\\x1d248c2ab0a0c0288028fc2178a7b1ab101e84a4b02a6da9c7a4c9290f22c4ad1aa80d293eab90ac51293bacf1a51da3272f232d5aa652a739278dab001d281d5b9e8ea5602634a57fae32a5a02c3baaa5a292a71524a7a43c299925a9ad59aaa22859acc2a770a5d4ace324802ca5a7da2b17aaa529629ccca00e284aa8752c441d541e4520302d3eac7730d0ac3e260aa61c26212e7929372804ad6fa814a5c7ae87a957a5319faba793a4f7a411a87a2189acbb990911802dfb2179b0ec2b8ba922a89226d52845aae024df2d08a252a39ea91314c5a6c525781de9a9ee241f2cd6a5060c0a1f9020b22bb62e592ebc2acd2a5321432b8426062c262e0080cba8bfaffb2dc72c68304dae15a40818c424b92f8e287ea655af2326f22702a21c22742955aa2b2365a485a5592cd21d98297ea4962cb228a4acaf2680a3e42901aa80aa209fec28df2c5d2198a6efa878abd7a4b298fd28bc2326287a2abb2d591e9d29849b7aae39a8ec2998248b27a82606ab2f9d3a235d2dc92980acd72deb239529f6194e8f38270e248a9558adbda67d993c28fda944a34da752a35dafd717ee899eadccaad0297e2dd32782a74025782d3fa8d2a68a301a9d71ac00002028072d891f2d2388a4efa9d5a92aae3727e61d95a856a4402c481a719da223462809b04b20afa5caae75a9dea425293ea6a128931a2c2fa824ffae83a5fdb007a56da82caa5f27d1a6592c3026522d73a608adffa4c4290d16d29055234c24ee284fa9b620fc1b8cb09aac10ad152b5128131e9224931a0dabe829c82c632c68a797a3f1aa03a7bba6370a42a9d4254aab8fa805a12e2126a339a86729edabdaac4a2864a9db243bac73ad102bce05ac2a5d2b151f71286c2b05a84d2401807baa842395ad5caae82ecca5752dd0a5ee2707207f2d772cbc20e6227caa3125f91ea9a62c196e21c2a34ea6e19deb88c02a45a13ea6a72c432c522f4b9d3fa2e3a1261d291748a9feada4a73428612699ac3eac23ab861ddeadf2275c9fe4a2c719bd2199aafdaede2bbc20da2ad6aa452b0629ad2bfd2ca2a4012387a46425	f
1	4	46	4246733674804236951	1	46	\\xc92a6f17662cf7a5d7a878ada029599906aa6ea2dfa72d25ac18f02b63a935a9b729e8a886a977a80aafcb2b36a8a4ac2f296a27c626eb9e14a667aa1dae71252bb0e1a6af25342fb72905a9600e21a9ab2bd7a47227802a55a8f3a89d29b9aab5285b2716297b9e8e236ba24dab55ad93aad52930a8dea0fc296d2dbea70c24cda6d4919f20372ca7aabcaa99a8b828a422662ae32826a8c5244aa2eca00420bba7f2ad8aa59b2822260fad6b1bb69385110e29bc22e9aba1167b252bad38a866a7b8287caabf2d7a275c2b3798cb2a8da97028ceacde24312742a9e4a8d8271aa40ea4c2aec227b8a61ea8722e4aa49a286022742815287ba681278428008037ae9c26fc2afe166f292f22d4a6d32792a780a57dac482fa0a964ac742339adf82499a76bacdeab522b3828fe2a8ba8ea9ef2ac462605ab952a662cdb9b7021041edb9b081bf41a68aa62aa95aa949d74a9e8a8e5a8582ed32970a3462c8ba70127a99ca0a07baac5ac16245999f4219b29472214ac0e29c6ae2c27ac2dbda8c6289f2c5f2b122750a7162129a7431cab29b0209f217228d926c7a8f31c8ba40faada24889a8c27b82f48a8caa9abaeac21272439ac161fe62d01ac22ad0000882a0aad0a200d2925a1b6ab462dd2242f25662d65af61ab11274e2f1fa6eca80f2ea6286d2b03a83f22452757a67730b6a64c27caac2daa6fa8df933416272356290dade5af352fbd1f8c2d0523e9294c9513ae0a2dad2aa5abde284329a828d1a6622b84a7062321aae9a97c250d2ad12dc1261aac18ab249e6e1e591b922e7b2ae1a4352cadaf2cacf0aabb9f3cac67ae0f1a56a8dcab99241a2df62035257229cba65122ee2df222c5a2ec2b55ac9028e29c772b5128c4af212099190080f1284219bb1f611fdfa998a81d28462f98ad3ba82129152a3cac4c18cc2f712a4f2d462141aa7e214ca75c29d8a0922809ab629fa42186a51631fcac3928c69e47a1d9269e221417dfa501aae1a4d72523a8a62b9a0e91a765a9e42ca628d79d6b195e28d226fb290d2cf72cd12e952b6ea2c5ad291f232e522d9f2e03282520	f
1	4	47	6032322971681752161	1	47	\\xa7abe61d09a85aab86a0e9a9801da6ac03258da8ceaa572484268b1b162f612cb52b06ab7fa2da260125a7256a26d825f49f44241da90ba24a9edba1eba833297ba7ca2bbfa9059bcd20eba4cc23aa2cb326c0a44f267a2ab9a42bada6ab63ac652dc02719283b29f89c65a5bb264a2813a6f723632df6259eaab810ecacc92e442a042ae72b082575a9572657ab102a13a4192a37271c94d82aaa8f802e152c9e25e82461957da4ada2e5a7ef2e322aa3aa0b2ad1adbfaa63229597b9282f281a24d9137aa61e2b23a1f8a732285528cf2847a6eaa8e122e92956acf7a9c81e51a9cc18f62538250928912cb92623ad6f26812c90a9892285aa24ae77a900805dab5d22d521dba91d29fc23cca69f2944ae1ea1d42c7fad86a575abcb25ab2c1ca7d624f1aa4722462dd6a5e42642a8541ea22754a9f6a90024a9281a27ac9c80a7319f83a3b62a77a3aa28819c1123bda9de99ebad992ddb2997a96e2fb7a1e02b46adb016e629cd946b297dacdbad5627d6acdf2b782b9d294ea093ac7224e7ac9228d8ac009a73248ea119a89821aca9b4a9ecad919ae09462a81423c9ada52a54a178a66623cc2cdfacf82a73a97628dfaa44afeda229a5ffaaffad0000daa6d9aca8a1212e592710ac1aa07c2153230c2dad26dca87ca5f425d02a5d22d116d8a898a426aa8aa8892c699e502831ac4d2e1d9da1a691acd8224b2f91af9cad8c1cd5261829f7a85fac919f68af76aa6723f425762e112b0e259b2c7c84d5a4662921a9c9a17da632ac11a78726662a7e2b79ac448ed7181c287aaa6e2cfe2af3aa57213dad17a6cd273c296ead03b09ba71b2b259a21a0aaaaf8a87f2467a293ac3e2b431a2025542544ab76ad5f1dd42ebca65a2ed729d8ac63240080d7a331a5fd2d6fa54b261a2eeca266a4ba9c16ad4431a21f7388759ae02eb5242b26b8a00fa8942ad21b32292f2a2ea2a12909263fa991225e25952d3f2b0527b8a4e2aabc2f46acb99b4c9ff1285ca92b20542e742ccd27b9ad73ac85a5c8a9ee296b1d99ac6ea245307930852488ad8222e89c862cb0a5be2e248f792174b0	f
1	4	48	-1696947215826902977	1	48	\\x26adb129fca40da51226832b0730042deda115adbd2b09298faa082b53114daa699a85a56f2b85ab30a9da27422c66293ea98a2c66ade0aa6ca36da925a5bca3bd29d49aa9221ca7cc283fa62c26caa7792997a99ea0d3a775a4a9234327a62c322cd52c89ab44a15eaddaa0f89dccaabd2d222ba924df263425eaa8a1ac5d293527aa2a38a9b02d59a33f2a3aac7928b31b0f29242cdba87b2bfba541ac922486ae6ba8359de22ad11c7b2afb2c4bae582478a9d4aadf2ccdaac69c6eac50a840a61aa52723b5301b2e2d2abd2afaa899ab9cae09adc822fe2964a946a7049c01a4d61e2a26679a84247c2ad1214b29fa280729bb206f25d2abcea8771d0080a8a2dc26d62585a8381d66284ea91523ad24992e9e28cc97fea9b52ba62a8f2d83aec72c03ac21a00eab54a96f2abf29a92db9902c22042a432f131ca8a443a9d42e57acabac30a0a3ade6a8cd28dda2b72af2252a2a9f22381e2a993a2a6e283caaf391c4ab3fa8c3ad49ad0eadb3a83c2a251c3223fca59429582b1226c52934ac711c231ff7a2262ce31957adec2d562b07a80022c5267da8029a142c2eae8ba9fba9212e479fa42b9725e8a211abbfa8e19b97aab42c3ca80ea7892c00007026faa84c2a682b28a87519a8a866a0c39af7213c9a02a81c29ae2d182803a5cf2db6253d2dfaaae528e422e72ab62d06af6ea62f281eac94964fa27dab02b02b1e5da81327a628082ead279fa1a2a7c4265827d81ad2a010a737aaf2a8192c31a86b2544aa6c03299d59acbcacd22e61ac2520b023e82885ac111f05ae0bb0a9a07324452e4aaa5da82726382cd52a5220b2aca2ad56240dad4522e0ac14a5dca6caaa75241a2b2e25e81bd62815a526a9fd9dcb24972a4aa7c02d779f0080f6a55c2a019f37ad47219e181728fc29740eb0aadf98aba774a9342cc525689769900aa742ac60a963a6bdab712f9e2643ad51a8dc2e4e31862c46264f22cc257527c8a47029a8ae47225aa4362bcb2ce4a591a9b0aaae25b9254eaac6232fab8dac42a8fd24cf9de72c6719e62cbda7372ab79dd4ace92cd19f72ac8327d92c	f
1	4	49	-1091834206811791193	1	50	\\x55a29029682cc92c3a2bb2aece11bbac991cc129bba5d3a17a9be3a5a62b129d8a25962711a915acb0a9c2a13ea49b297520e7a0e6abbc9c382493122baa4a269723981d4c22a72e12ab899dc69c1f21f327a028d12ae82a42a5fb25e2212a24dca1baaf62a98f226eaf1dac70a8042dcaa01128d7a059a9012b8aa720a07ba6a02d7fa9252a1fab9d2c152a9c18722dd1a530a44e99971792241fadbc2cb9ae75a952adbf24a8a85ea90d205a3034af9d2b50ac8f2ee626e023c8a17ca87e2b2a2df72c04b0132ed32af42d57aba82d1429d59c9b2c422a9bac489e2d930ea120a815a39aa4ba21f2a6822532aa652dab22ad20d8a95ea597aa1f94f2a20080822c41149ba73d2a47a12fa96d96442a7faaae2c942c83a973aa7c2de52506ae28a6659cef27b72508a57a9ecf1b95a83f28b9233d2864221aaca8279822d3aae6a6b4a14ba3fdaa122c71275827a8a30029f625140687abf8a2a020d3a9f42815252929ea2d4d2a26a6b02893a02c9ee82e0b9b2c274728ba2074ab2cabef2037a5aa2a8725f72643a46123912457a13d2b1dadaa245daa34a2522978ad44abf81f69aa29ad5b25cca54fac60a1bf9b1e294b2c15ac9ba6ca2be60e24ad0000a82858b05429052c152043a430aa4ca4d6a96b2b4496aca9222203a9142df82ad22e77a5a229232936a75f2c56abe62c37a89b2616a89d2beaa70da731a8829da2ae9fa89aa9972d01aa2024fea95ba35d3042a77a271d291a2777ab03a542a9c318bf30ac30b8acc8a94728fc2644a308b0bfa10d1e52188821faac57a54ca84e24742316238aa9f929fd2b3a29502711acbfaa65a733a87328be236e19a025c8aa552adfa1bda8062876a07aa8f428c1a2091fe62ca2a75b28ef2c42a50080dd27e99746283e2ed22afdac7e9d222c3425cfa28b2e7428f72c412c652c18adb0aab0a278ae12b102ac52285029c7a73d2177a6442ddb23562c69a6daae609e7da3e5aa402fa51a6d1c23255a2c78236cab542af4206922a2ac5aac93afa310e3261b215c1ecaa27ea94e2c09ab05a8919d3223012570267e262faeadad55a7	f
2	4	1	7421197574114620957	1	1	\\x772b08a4e3aa972e182898a8faa581a5f724601c60061aa18ba67f247fa8472ce6a81c25b929cf95359c342508a8f7a004236d298ea62d24b1886c2af4a1eca888a97525612acfab8fa9c41859a2992cdb2ccc9033254f9427ad672113a560ab8c2b40a7dcaa992825ab622b9da976a70a2b4f286424d5a40e28512b731e5d2cb92b149b8daf3e181323a02252265d981da5c1ad81a593271e2e812cf32b4aa646aaf3ae93186aa9c9998a267729821b8eabb025e62a1a29a628dea38f1c24282d28b6a26cac8227eaa993233ca983307723f41ec52393aa37a338abfaaa731f8128862c8c2c80a48c26a52c9e2d90a0e52bf3a634275cabe42042ac5da90080459e3ca688ade92bf82ed81a40a90330f9abc62c062d66194514d0abc7a62ea802298ba828224aa157a32a2e6d2d8a2cf4ab5aae0fa5eca64baeb9950d1f102158282c2c70adc7a884a5441969ad0c1e28a93925222c9a2c872a7ea8a5aa832c402d6a21e629cda8ccac7aa2129500aa529f5dacc3a50925eba7eda8ee1feda9faa898ac73a22cae1a2c7825fd20312e412a24aa2ca51ea9ae9a522131ae8dac7e2c16a9ff2d2d2e12a816a8eba8942529a4bf2ea3126e2b922522ac5c2e000069accbacc1a489a1b2a7a9261da8b5acf4ac18255b11532b3a2656a91629fc2a6a2c5aae412a432708a91a288f0f4c25e725ba252f2c5629652a65afe524d926b41fc09f5028d3289aa8a79afbaa8aa15b2d62a65dab76aac02a5528989665a1d625e69d412a7dae9cacde2ddd24c7a7f329eba4052b85a19630b4299a2572255bac9f9d72a86a246b200628652e4caa9ca831a895a94e2a452e40ad46a80daa72ad0124d3260922379ebab0852efb242da80c216423092c5aa836ac552d00805fae93a9a5ac6422c7a5eeac132939ada8a4cc2e26aad7a51f30d02027276d2e1fa3f5a8e19a8d9d5aad0b291eabf4ad76aaa8ab23a644a5cf2cc91b88a4a9ab5d2faca90fa37c25792e5bad862cfea69b25ada17b1d0b28e9a4b9aa252a65a81c20c22a5f2a5e25c82385a1f8a9abac91a3862363277b28eb15852905a83e20	f
2	4	4	4499328892619356256	2	4	\\xe328f5a79329d2aac92dabacf428fc2408290c2c672ce71f531d649560284a1f55ae4c1c9d20692cc1a86a296aa4ff29102cb92450affa1f17a8b0a378a11e28adacb026de2b632abd2931a32c273a264d287f2c54a000a569a47e29b2a9c4a77fa9501e9c9c6eaff2990123d42f742ceea0db118a2976a10521e62742aa93a3b224d2aab922d42bf6067c23e328e2260aa853b08f25eb9074a89b2f0ea728ab868cf2ac51a910acf9ac1d256926bd288f28d82387aa84ace62faf2d53adbea8dea3ea27702b762df51475a2ed2a60aa3a24f52813a08329989e66a485251fa7dfa2f3ad57aa532de529ce200ca63ba670283fa1e1a659ad45b023240dab00806e2bbfaa7faac5a4581b282a26abd1aea4a1c1a1f62c88ab73ab529b47a9f3afb324f89b53a8c52c99ab7e19c1acc3a66a296e24b1a3eaa7492cb024ee242629912be21fb5abcf199baaabaa211d52aad82afeaa76ad0aa97a3003294ca581a33e2f82aab724dd9b941f6fabcaa9baa180a407a3c89e802025ab97220b2c37a9b92c922e7525e92e5d2865a6c1acb19edeac342a0c29e4a433a7a32a8822e029c4ad3d0d5ba948269c1bb52b8824322a95a80f2e2727822dc9acf6a260220080a78daca356ad042164a82faedfa645239b27ee1fb8a4eaa80daf36280c2c5b2676a7f598b727332b3f2afca0b4a9b92e4ea49faa14a17a28092db7ad189f7bac13b09aa4e72095a5bfa9c8a56e24eb2a06acbe293825432894a916209c2f0fa32dae7ba93c27b0a468282badb82628a95326262c45b024a81d293525c22df0a906a85ea448ac9ba8f0a7d72410a89e2899ab909c98228ba58dac9aa1da2956aca3a91828eca73aa58429eea1bb27ca0d152b18aae0a2ab9e8c2dc42842ac0180eb99022c63ade424412c952b6627099f55a8f3204cab802ebd9d492a51a6ef96cda39a23f29868a8f1ae529e4d297b16652a27a48c2a6b2aeba27628b0307820ccaf71a7af2ceea3f1289d21b1277b2ac422cbaa3428e6289fb0fca9eea93aa905a00facdf2494a484aaf3a0812a412c9a2858273f2bafa8d52b0b20452a9a2c	f
\.
COPY public.entries (tenant, passages, subject, space, "position", created_at, updated_at, occurred_at, weight, decay_floor, parent, thread, observations, pinned, emotional, type, status, category, kind, facets, session_id, tags, phrases, record, role) FROM stdin;
1	2	17	1	21	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2024-05-01 09:30:00+00	0.9	1	\N	4900236705707949482	\N	t	t	memory	active	fact	gotcha	{5039068985701490078,-2372846641711473157,8311758195014455292,-5587917722882495758,7241697898329455218,4306557163915608185,5657043350910694065,572897302746941707,-7418034145085411612}	\N	{travel,zürich}	{" booking a trip "}	{"type":"memory","subject":17,"position":21,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_0qmxpap1b13tk7","content":"Maria Keller takes the ferry to Oslo at noon.\\n\\tTickets: 渡し船, C:\\\\new Or at one.","title":"Der Fährplan 🚢","category":"fact","kind":"gotcha","weight":0.9,"tags":["travel","zürich"],"triggers":["booking a trip",{"event":"pre-edit","path":"trips/**","cooldown":60}],"pinned":true,"emotional":true,"agent":"planner","scope":"repo","anchors":["trips/",{"path":"trips/oslo.md","hash":"abc123"}],"branch":"main","thread":"trip","occurred_at":"2024-05-01T09:30:00Z","metadata":{"seats":[1,2.5,null],"paid":{"card":true}},"links":[{"to":"Oslo","relation":"about"}],"expires_at":"2999-01-01T00:00:00Z"},"version":2}	\N
1	1	18	1	24	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	archived	general	finding	{-5929306805097350206,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":18,"position":24,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_tv5vs2ct7by7w4","content":"Tea at four.","status":"archived"},"version":4}	\N
1	1	19	1	26	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	superseded	general	finding	{4821210993955688940,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":19,"position":26,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_1fnazd3tcrd8sz","content":"We use MySQL.","status":"superseded"},"version":2,"replaced_by":25}	\N
1	1	25	1	25	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":25,"position":25,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_gr0sw2w2phg739","content":"We use Postgres."},"supersedes":19}	\N
1	1	20	1	28	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	revoked	general	finding	{3352387496275849574,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":20,"position":28,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_sgbqwz3t5gzp0j","content":"Pluto is a planet.","status":"revoked"},"version":2,"replaced_by":27}	\N
1	1	27	1	27	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":27,"position":27,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_3gjtkm2n5ztww2","content":"Pluto is a dwarf planet."},"contradicts":20}	\N
1	1	29	1	31	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	superseded	general	finding	{4821210993955688940,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":29,"position":31,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_c34snnnhkb9j32","content":"The depot is in Leith.","status":"superseded"},"version":2,"replaced_by":30}	\N
1	1	30	1	32	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":30,"position":32,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_azbp3j82sd7c2j","content":"The depot is in Perth."},"supersedes":29}	\N
1	1	33	1	33	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":33,"position":33,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_bgqqb7bwfepfvr","content":"Sent twice, and stored once."}}	\N
1	1	34	34	34	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-5166774229482865406,7479175720697411544,6165678725514240936,5622761295713674227,-6004909112841864582}	\N	{}	{}	{"type":"memory","subject":34,"position":34,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_cnge4q1jfjfph9","content":"Ümit likes green."}}	\N
1	1	36	1	36	2020-01-01 00:00:00+00	2020-01-01 00:00:00+00	2020-01-01 00:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":36,"position":36,"created_at":"2020-01-01T00:00:00Z","updated_at":"2020-01-01T00:00:00Z","fields":{"id":"earlier","content":"Rent is 800."}}	\N
1	1	35	1	37	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":35,"position":37,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"later","content":"Rent is 900."},"supersedes":36}	\N
1	1	40	1	40	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	s002	{}	{}	{"type":"memory","subject":40,"position":40,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_jrbe4zx6grfpqm","content":"Label each box.","session_id":"s002"}}	\N
1	1	1	1	58	2025-01-06 09:00:00+00	2025-01-06 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"memory","subject":1,"position":58,"created_at":"2025-01-06T09:00:00Z","updated_at":"2025-01-06T09:00:00Z","fields":{"id":"mem_ejeyc28ttt9627","content":"From before the others."},"renewed_at":"2025-02-15T09:00:00Z"}	\N
1	2	44	1	45	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	1	39	\N	\N	f	f	note	active	general	reference	{-6941130598549585078,-2651693025248189205,8477472270568691243,572897302746941707}	s003	{}	{}	{"type":"note","subject":44,"position":45,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"note_nq1d34f99mzz3t","name":"plan","content":"Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. ","session_id":"s003"},"size":1150,"session":39}	\N
1	1	46	1	46	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	1	\N	3941103015507997797	\N	f	f	message	active	general	reference	{-4730338937578671317,-7801241733653221620,572897302746941707,-7418034145085411612,-7191261903258083613}	\N	{}	{}	{"type":"message","subject":46,"position":46,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"msg_c09yz9cadd80dw","thread":"trip","role":"user","content":"I love ferries.","occurred_at":"2025-02-15T09:00:00Z","name":"Ann","given_id":"1","metadata":{"app":"web"}}}	user
1	1	47	1	47	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00.000001+00	0.6	1	\N	3941103015507997797	\N	f	f	message	active	general	reference	{-5150774341981822705,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"message","subject":47,"position":47,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"msg_8newg0dgt4vdcg","thread":"trip","role":"assistant","content":"So do I.","occurred_at":"2025-02-15T09:00:00.000001Z"}}	assistant
1	1	48	1	48	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	1	\N	\N	\N	f	f	note	active	general	reference	{-6941130598549585078,-2651693025248189205,8477472270568691243,572897302746941707}	\N	{}	{}	{"type":"note","subject":48,"position":48,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"note_09194dzvk61mx9","name":"shopping","content":"Tape."},"size":5}	\N
1	1	49	1	50	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.76	1	\N	\N	2	f	f	insight	active	general	reference	{7751392919306069472,572897302746941707,-7418034145085411612}	\N	{}	{}	{"type":"insight","subject":49,"position":50,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"ins_y8avf9mgyczt7m","pattern":"Slow builds","cause":"A cold cache","solution":"Warm it"},"confidence":0.76,"observations":2}	\N
2	1	1	1	1	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{-7927842718631629879,5370133336477814523,3903529397844842780,7338213925905707936,7089816324676546236}	\N	{}	{}	{"type":"memory","subject":1,"position":1,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_sw5k76s8782j52","content":"The second tenant's kitten sleeps on the radiator."}}	\N
2	1	2	2	2	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{2639116083689250758,8912637787554947729,1687375775702648944,8748093727117036066,8784382916033852008,-8419950391823208270}	\N	{testing}	{}	{"type":"memory","subject":2,"position":2,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_fkp4ycm0fd39b4","content":"Project rules > Testing: Run the tests with `make test`, never with a bare interpreter.","tags":["testing"]}}	\N
2	1	3	2	3	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{2639116083689250758,8912637787554947729,1687375775702648944,8748093727117036066,8784382916033852008,-8419950391823208270}	\N	{testing}	{}	{"type":"memory","subject":3,"position":3,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_pgrwq5sgpgkjaw","content":"Project rules > Testing: A flaky test is a bug:\\nfix it or delete it the same day.","tags":["testing"]}}	\N
2	1	4	2	4	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	0	\N	\N	\N	f	f	memory	active	general	finding	{2639116083689250758,8912637787554947729,1687375775702648944,3519482102285602341,8784382916033852008,-8419950391823208270}	\N	{releases}	{}	{"type":"memory","subject":4,"position":4,"created_at":"2025-02-15T09:00:00Z","updated_at":"2025-02-15T09:00:00Z","fields":{"id":"mem_nkv5f3qngws76w","content":"Project rules > Releases: Tag from main only, after the changelog is merged:\\n\\n```sh\\ngit tag -s v1.2.3\\ngit push --tags\\n```","tags":["releases"]}}	\N
\.
COPY public.erasures (taken_up) FROM stdin;
f
f
f
f
f
f
f
\.
COPY public.events (tenant, version, "position", space, subject, at, type, key, data, payload_digest, hash) FROM stdin;
1	2	1	1	1	2025-01-06 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x31037f6c9d3b3566479982ae892cc97a3456b70ce021c227e29675f2ce7e9870	\\x81a0a270a64f9c10777ad1f39aeb64673dbd55a10093aa0095d5290f5f207b0d
1	1	2	1	2	2025-01-06 09:00:00+00	session.started	key_ycww4gnawrebxg	\\x7b226e756d626572223a317d	\\x2edd335b35b2e288b6e1b5afd5ee6aea46ecb55553c4c58e367a194895c77cb9	\\x859dcd9d800a722d35c899d8f831f63f87f9949b66257070a0074a10d49b628b
1	1	3	1	2	2025-01-06 09:00:00+00	session.ended	key_ycww4gnawrebxg	\\x7b22657870697265735f6174223a22323032352d30312d30385430393a30303a30305a227d	\\xfae6423ae49aa333a5e8d48c806c884fd637f6918fbf9bc7da18c75b08efb651	\\x7b22176f2ab8c42a9d64e4c566aff952ea61784cbb96c6af0759c4f49ad697aa
1	2	4	1	4	2025-01-06 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x6d9ceb830ec2766984785b2ca79a2b2eb3a7b1b39f55b5cf616bc2f3def8e545	\\x7a91729e25a6283b415bc3a82617d6c2ba1929e7a158b3ba4d0304dc70125077
1	1	5	1	5	2025-01-06 09:00:00+00	message.added	key_ycww4gnawrebxg	\\x7b7d	\\xdadf6c14f4acd9de3dd6a20904e9d784e50841147bb4efba9da3c512b764da2a	\\xcb53590b51d58f78ce52b00ff7d5c4532fcf284e12365b2cc90f144b138dec56
1	1	6	1	6	2025-01-06 09:00:00+00	note.saved	key_ycww4gnawrebxg	\\x7b22637265617465645f6174223a22323032352d30312d30365430393a30303a30305a227d	\\xa0dcffb9dac9996abd84585427c84835e2ed9a29e0978ea5ac0e4c3dd9e101bc	\\xcc2d5716cdd1f2965a799e3908a6dc32796d680f113e45d0c7d9769cb057fa06
1	1	7	1	7	2025-01-06 09:00:00+00	insight.observed	key_ycww4gnawrebxg	\\x7b22637265617465645f6174223a22323032352d30312d30365430393a30303a30305a222c22636f6e666964656e6365223a302e372c226f62736572766174696f6e73223a317d	\\xda9e2ad699b2f3dd7c7561528159d23710d390facc90b52f00797ded88869b61	\\x8e5bdb384aa0bac34cc685f03707713f91421e1c826c6be3eb2b0860fd70b0c4
1	1	8	1	4	2025-01-06 09:00:00+00	memory.forgotten	key_ycww4gnawrebxg	\\x7b7d	\N	\\x53663da31cf42e7fadd718629e5c6bc9957a17d26585d4a08c8cc4ea91a26b3a
1	1	9	1	5	2025-01-06 09:00:00+00	message.forgotten	key_ycww4gnawrebxg	\\x7b7d	\N	\\x50e6df756a7cabc57f39c0396986e07b7e1b598e3dbf027e91d3de38e9b2f86a
1	1	10	1	6	2025-01-06 09:00:00+00	note.forgotten	key_ycww4gnawrebxg	\\x7b7d	\N	\\x99dfaf6a572eb17332465f37e08b0f269e58013387926ce5109096a615c88f0a
1	1	11	1	7	2025-01-06 09:00:00+00	insight.forgotten	key_ycww4gnawrebxg	\\x7b7d	\N	\\x612abeb831826049a676d269a4266a020a41c3f485764606291cd4dc34262521
1	2	12	12	12	2025-01-06 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x51937c20aa46d2df7dae400763316db6d46dbfdfd39b852eb2ecdda49ec7eecb	\\xf3f1c5cb50a2c90d933dd845dc55cf9af979a5c5886abe9029c3d7db489d16cc
1	1	13	12	13	2025-01-06 09:00:00+00	space.erased	key_ycww4gnawrebxg	\\x7b7d	\N	\\xa0ce60c15140f28e067f1e39f0ee1f681888540ee8a7ef3e3baa3e23247d6631
1	1	14	1	14	2025-01-06 09:00:00+00	arc.failed	key_ycww4gnawrebxg	\\x7b22657870697265735f6174223a22323032352d30322d30355430393a30303a30305a227d	\\x9dce2a2ff851d4201c0ac8716eae613df5a1c3e7999c1114ca929671a5bf7fc9	\\xc9087abeb2e559f9c69deb575e98c5d51f9bcb7fbd2708442badd86a71362c4b
1	1	15	1	2	2025-02-15 09:00:00+00	session.erased	\N	\\x7b7d	\N	\\xf55bacdb3517ae6c3fca40c08f16414c31600fbe298645fd8a3bf90660839664
1	1	16	1	14	2025-02-15 09:00:00+00	arc.erased	\N	\\x7b7d	\N	\\xca4b1e60078e1dc33d30b84bfc5140d62544745539e16ab78b865ee17ffb9b03
1	2	17	1	17	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x5e7779a98848d0b536033dc639152420bcef1f61ef9f2759695ac32b68a5e00a	\\x018e57d4e8a7f56464ebe6c2ab1ae0ed77cd5188ee86e48c7c98b625bf45b083
1	2	18	1	18	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x01f7df1d5693d89c6edec58550b622e93bd9e40ff70fdc0af9b89c341c65624c	\\x0d315c99d7b3d0e0d07e4b7d36bad28c1159c4731ef8bf24c45adb1dd974527c
1	2	19	1	19	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x7e1a0411582dd167c6178cb6f18dea7c6029cf1c06d0d4f1e18f7fea04456b87	\\x009ab172f9e2d30f335ec4b521b6f3433fbe6c89e4beea1cbbba6b2fa6489063
1	2	20	1	20	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x2bcc8e4150536f1012641b143a34c9ae39221b8a20a9113193d2a23618e9df3d	\\x63449406b1d0171623aed4d372797a88d290652f6d7bf11b64b3712e5400d117
1	2	21	1	17	2025-02-15 09:00:00+00	memory.updated	key_ycww4gnawrebxg	\\x7b226669656c6473223a5b22636f6e74656e74225d7d	\\xd27d734fab8afe3ad48d5b503f47e9e42924678db2466f6a56220f502fb2ecf6	\\x58661923312daa9a1104a32535961636e2ecb43423a0a03d57b9f8df7f13634c
1	1	22	1	18	2025-02-15 09:00:00+00	memory.archived	key_ycww4gnawrebxg	\\x7b7d	\N	\\x39854ec00e9ba54afb0af1a4fba8ca28ad1e52643780b8417149d7cd3cbed928
1	1	23	1	18	2025-02-15 09:00:00+00	memory.reinstated	key_ycww4gnawrebxg	\\x7b7d	\N	\\xa0d42fd3e6ae346707fffd25c06d7ebe57426cc643fb380dc1375d740a5aa712
1	1	24	1	18	2025-02-15 09:00:00+00	memory.archived	key_ycww4gnawrebxg	\\x7b7d	\N	\\x5f1a4b8d6be0119511683f95b6694ca33dc1b98036045107cf8726449d350511
1	2	25	1	25	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b2273757065727365646573223a31397d	\\xe93b13ac48ca34f8fbe8694b384ada3b6565900aaffb862d456fdfea966f48f3	\\x651824a889c05d57a90215f284ac098b0d60e3531bbba27000c2399ff7906c1d
1	1	26	1	19	2025-02-15 09:00:00+00	memory.superseded	key_ycww4gnawrebxg	\\x7b226279223a32357d	\N	\\xda46ae650aea5247f92c99c9a9e35f79855a2fa4ef8605c12c113cd82725b6d2
1	2	27	1	27	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b22636f6e7472616469637473223a32307d	\\x4ba22ce98fdea8d05a221971615f9375b1662f1d13ec5065f4093cec354cd68b	\\x6b8bd7b0fd077fbe133f514d823c894a34f03dedff31d703298cd0144730ebdb
1	1	28	1	20	2025-02-15 09:00:00+00	memory.revoked	key_ycww4gnawrebxg	\\x7b226279223a32377d	\N	\\x4d985aeaaa1af12a062d006385cc52c852aa8f97bd45b0e264b7bd36b81f0ec6
1	2	29	1	29	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x4e9970e2ea3ac1257ec729fef8e9fde18e3ec91a9989d10ff66b538b9464ce97	\\x1b1a5bb3fe6d358118e2571013c22472e75ec6aa6e5ef0dd92c353fc640db9c7
1	2	30	1	30	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x41ce3349ef52d21130c2a0837d12ec2ea4b9a57cc89b58b358151d96532df7f7	\\xb71d52adcf7e681f6d9895639f77c79f15d3720693c8dde4f53f47b908243b01
1	1	31	1	29	2025-02-15 09:00:00+00	memory.superseded	key_ycww4gnawrebxg	\\x7b226279223a33307d	\N	\\xec28dfe55b39a2330847888713da3be3c0b1fb26b507b167367a2ed0b2fb95b7
1	1	32	1	30	2025-02-15 09:00:00+00	memory.linked	key_ycww4gnawrebxg	\\x7b2273757065727365646573223a32397d	\N	\\x9d6e551d661c28688882edce39a031cdc6927b730c92c02fbf89d977acbc8517
1	2	33	1	33	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\xa6214e3fd538024496929af13a63fda8149c0897a915b574933337b565fa7955	\\x3e0d5dd1c10ed94d25e030e5c7484fa2d387a5e974ce3c6c7c65451b850e4175
1	2	34	34	34	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x78638b0da3eaf23f13a114cce42c3197e11260384145f08b2f660bbf8001ec34	\\x38a13d0a84c1f4ed769b589a8361afd78b308dfa9d02ab4595996ecee655fac2
1	2	35	1	35	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\x6aaeb0386c7e02b2d4559685b2399142912b57c12b2bf683d034344321793e3f	\\x36e073948ed449977192098a2b4d67acf8ca085aa4bd20a6c2320a18c75b208c
1	2	36	1	36	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b226461746564223a22323032302d30312d30315430303a30303a30305a222c22637265617465645f6174223a22323032302d30312d30315430303a30303a30305a227d	\\xf8e300a6b5879cc4c773d45b3216490e6544f3fa8975a4e50b4bc722180dedb6	\\x0ef3132ed6514d49b14d2cb187e74d73827912a6313b0df787bd055bf6872a77
1	1	37	1	35	2025-02-15 09:00:00+00	memory.linked	key_ycww4gnawrebxg	\\x7b2273757065727365646573223a33367d	\N	\\xd0028fe2c58e74b487d8be95de66674b1aab149a116215038dacc55cc81249b0
1	1	38	1	38	2025-02-15 09:00:00+00	session.started	key_ycww4gnawrebxg	\\x7b226e756d626572223a327d	\\x365e16870c05de7862e529e4f95c6cc92b259df4deef4758459f076d6147a66b	\\xc44483a22cc32b369cd159e389c3563730143d940ce3c21850bcef3da6efddee
1	1	39	1	39	2025-02-15 09:00:00+00	session.started	key_ycww4gnawrebxg	\\x7b226e756d626572223a337d	\\x2f30a79dcc8bdc3fa50b37454974811cf9f88792e79b519d61e5a9ba95648588	\\x4ad7ee84adc97d0d0ccb3cfee41fc6bc353d7ebc26b47b08620d978bc9568f22
1	2	40	1	40	2025-02-15 09:00:00+00	memory.stored	key_ycww4gnawrebxg	\\x7b7d	\\xc10186b37a1d67a87ccd8de715184346a6ef0b86b8cdc80b59f9cae692360070	\\xfe533b7daa18b3dee8217a4e51e324f65b630cb1fc745cd1c392da2ea79ff8d5
1	1	41	1	38	2025-02-15 09:00:00+00	session.promoted	key_ycww4gnawrebxg	\\x7b226d656d6f72696573223a5b34305d7d	\N	\\xccc31ebb0e48fe6999a4bca0f81b9ffddb90127685acdab53428e848cd8cb6a6
1	1	42	1	38	2025-02-15 09:00:00+00	session.ended	key_ycww4gnawrebxg	\\x7b22657870697265735f6174223a22323032352d30322d31375430393a30303a30305a227d	\\x2489782b90630b5d3df7a46bc72d3253a9dcd3c1205e470479994f98de48217e	\\xa9b59716f8bd63edc6d9140dad9354c10a30724d52937a3086afcc173f1a268c
1	1	43	1	39	2025-02-15 09:00:00+00	session.updated	key_ycww4gnawrebxg	\\x7b7d	\\x5a2ac22ea5616f67bc0e973395018d3e2beae23443d52531012afc32c626c38e	\\x9719213dcc325128cbe3132efdba6f335678291c98c62c74a1c3873d656628c6
1	1	44	1	44	2025-02-15 09:00:00+00	note.saved	key_ycww4gnawrebxg	\\x7b22637265617465645f6174223a22323032352d30322d31355430393a30303a30305a222c2273657373696f6e223a33397d	\\xb2dcf3b6ecaa6f95d42871847574f7952457e1ca5a71a2849650e4fe4ec03768	\\xae850fb82571c6c3e65d5b6a02d343c0cb0d0e0070af4bcb06e3b290d2dca278
1	1	45	1	44	2025-02-15 09:00:00+00	note.saved	key_ycww4gnawrebxg	\\x7b22637265617465645f6174223a22323032352d30322d31355430393a30303a30305a222c2273657373696f6e223a33397d	\\x198558d382216184eb3046d4d2234f7b1b3a4126f5c1b302345a7970a1cbf5a8	\\x0e962dc5d5306f97965ab44006cf74befa03c563b19f3fa11e654f35dbbac2a3
1	1	46	1	46	2025-02-15 09:00:00+00	message.added	key_ycww4gnawrebxg	\\x7b7d	\\xa4123d06200c164d956abe8bae8f1e1662fd97743d5180df6c3d19196b237c0c	\\x404dc256336efa26f395813c55b277ab7243a3006c26cf44d96cbf9fb6935671
1	1	47	1	47	2025-02-15 09:00:00+00	message.added	key_ycww4gnawrebxg	\\x7b7d	\\x5a2705500a8d682d83f12f7c3c2ad785ed3c25f4041a4c6060a608254a115e5f	\\x96f1bdb0f9c91e0e5e9f829ca0be4502488a809de2406991cb4bfadd43b08d91
1	1	48	1	48	2025-02-15 09:00:00+00	note.saved	key_ycww4gnawrebxg	\\x7b22637265617465645f6174223a22323032352d30322d31355430393a30303a30305a227d	\\x8b870f252dbb8bee5872a20bb1dee22c7e5460cb6b43810f5101e444d477d871	\\x413fbe70f55a2547304f74b389591031c4383d950768d5fb32b2771b628320d7
1	1	49	1	49	2025-02-15 09:00:00+00	insight.observed	key_ycww4gnawrebxg	\\x7b22637265617465645f6174223a22323032352d30322d31355430393a30303a30305a222c22636f6e666964656e6365223a302e372c226f62736572766174696f6e73223a317d	\\x0db9953739fd188ae63eb577407150de784cf18a9b11103c17d26b11877e7f4d	\\x41bb3ac9b868a0da862146aa68517bed4a88bb602deb97e83f07b7903e9f5c6e
1	1	50	1	49	2025-02-15 09:00:00+00	insight.observed	key_ycww4gnawrebxg	\\x7b22637265617465645f6174223a22323032352d30322d31355430393a30303a30305a222c22636f6e666964656e6365223a302e37362c226f62736572766174696f6e73223a327d	\\x4996a2e8050564da341cc05e6fe0f9a10d636d1f2b7057a3aad9fc96a1ede6fc	\\xf836977de9eba40dae0c81bd9283d9b9bfdf4992783ba4f740992b9c626ed582
1	1	51	1	51	2025-02-15 09:00:00+00	arc.failed	key_ycww4gnawrebxg	\\x7b22657870697265735f6174223a22323032352d30332d31375430393a30303a30305a227d	\\x3f6c1c2ac3525d3d381828c063ae558c54f4347b0d4acc87456b8551cad3b89d	\\x6ad229e931343acae1bfa0672b8eae3ad302f63ba9406defc9da623437adef87
1	1	52	1	51	2025-02-15 09:00:00+00	arc.followed	key_ycww4gnawrebxg	\\x7b7d	\N	\\xefba7d9ff30f44659dc7624d2eb66e7ff713313614575227cdcf18d07d82b92e
1	1	53	1	51	2025-02-15 09:00:00+00	arc.fixed	key_ycww4gnawrebxg	\\x7b7d	\\x074b6147274739ce9a3283a76faa29f6b2435db544075fae356438d25941b82b	\\xf337c90c2eafb29b5aa3cb0ab170079e9fdfd49439b41eb14accf6c1394ef5f3
1	1	54	1	54	2025-02-15 09:00:00+00	arc.failed	key_ycww4gnawrebxg	\\x7b22657870697265735f6174223a22323032352d30332d31375430393a30303a30305a227d	\\x6ac694fcbb960f58ea1f298f11c6baffa4237d77ee7a3d9d3469ba39a53b91f0	\\x00592417de5cffe47f218a377befd4c963b3842811535f73eb6b6e3e3b17b7d9
1	1	55	1	54	2025-02-15 09:00:00+00	arc.followed	key_ycww4gnawrebxg	\\x7b7d	\N	\\xdb8cdbf98a14ae321b05a37c8431b01e2c4d6d0c932534570352a06b1292d05e
1	1	56	1	54	2025-02-15 09:00:00+00	arc.fixed	key_ycww4gnawrebxg	\\x7b7d	\\x6738fbca59ee4944ba106d30494a2c655b8411e68642f2468d178922c957bc4d	\\x58b8fc64aee706c5c602c6131dd5123466053724a67343a64ea7bc080bdc96c6
1	1	57	1	54	2025-02-15 09:00:00+00	arc.resolved	key_ycww4gnawrebxg	\\x7b7d	\\xb2df20f9d689a818f52f070cbea5f574fc8f982af45522e73a719988fa409096	\\xf5ecf47869811f63fbcee8775b7938d6959887689995cd4280f29fb3e4fb5a12
1	1	58	1	1	2025-02-15 09:00:00+00	memory.renewed	key_ycww4gnawrebxg	\\x7b7d	\N	\\x7f45e6d6537ed0cc03ec98f0a3d17bbf21df3f56734b9b7bce743275b67af69a
2	2	1	1	1	2025-02-15 09:00:00+00	memory.stored	key_ans2mj8hh5eqys	\\x7b7d	\\x5a49514ca22304e8b7013257f3248a766845cedf4d810ab228adb7d6565a98e1	\\xb1a42d376a858619c2e09b04e943c22ca730200201b7c1bb6fc4d0acbf098aaa
2	2	2	2	2	2025-02-15 09:00:00+00	memory.stored	key_ans2mj8hh5eqys	\\x7b7d	\\xd34ef90f53c4290fc3452a402f28888fcbd619c223b3b49dc4431fd9e8c60593	\\x2443511e5f771653282593d27ca373847c11e3105b16b7044f3956974d9df689
2	2	3	2	3	2025-02-15 09:00:00+00	memory.stored	key_ans2mj8hh5eqys	\\x7b7d	\\x3ee49b214fc70cb7824ea1be978dc5419b3a7678446095e54f0789e2929cddcf	\\x1339d574bc0c97083ab777033237c015afc4174f621b708d43628fc9f55f7d66
2	2	4	2	4	2025-02-15 09:00:00+00	memory.stored	key_ans2mj8hh5eqys	\\x7b7d	\\x758758b1717adb0540f2660d8489d7fd8611073c048036e3ac69f6c24305ca90	\\x2870d58dd41010eeb1d590a18df52d0e1e6d9b4a7cac7cc5c15ef53e462aa856
\.
COPY public.generations (projection, generation, state, changed_at, model, collection, version) FROM stdin;
sessions	3	active	2026-12-31 13:56:57.818483+00			1
text	1	active	2026-12-31 13:56:57.818483+00			2
vectors	4	active	2026-12-31 13:56:57.818483+00	Xenova/all-MiniLM-L6-v2	lorelog_5ab3aeec2346_77d146b7	2
graph	2	active	2026-12-31 13:56:57.818483+00			2
\.
COPY public.heads (tenant, "position", hash, at, memories, bytes, spaces) FROM stdin;
1	58	\\x7f45e6d6537ed0cc03ec98f0a3d17bbf21df3f56734b9b7bce743275b67af69a	2025-02-15 09:00:00+00	16	3627	2
2	4	\\x2870d58dd41010eeb1d590a18df52d0e1e6d9b4a7cac7cc5c15ef53e462aa856	2025-02-15 09:00:00+00	4	563	2
\.
COPY public.instance (only_row, epoch, next_compaction, timeline, whole_until) FROM stdin;
t	5ab3aeec2346	1970-01-01 00:00:00+00	00000001	2026-12-31 13:56:58.046576+00
\.
COPY public.ledger_outbox (number, at, entry) FROM stdin;
1	2026-12-31 13:56:58.046576+00	{"type": "epoch.begun", "epoch": "5ab3aeec2346"}
2	2026-12-31 13:56:59.243599+00	{"hash": "7a91729e25a6283b415bc3a82617d6c2ba1929e7a158b3ba4d0304dc70125077", "type": "subject.erased", "tenant": "ten_d5pekadkw3kyp5", "position": 4}
3	2026-12-31 13:56:59.275421+00	{"hash": "cb53590b51d58f78ce52b00ff7d5c4532fcf284e12365b2cc90f144b138dec56", "type": "subject.erased", "tenant": "ten_d5pekadkw3kyp5", "position": 5}
4	2026-12-31 13:56:59.286407+00	{"hash": "cc2d5716cdd1f2965a799e3908a6dc32796d680f113e45d0c7d9769cb057fa06", "type": "subject.erased", "tenant": "ten_d5pekadkw3kyp5", "position": 6}
5	2026-12-31 13:56:59.293565+00	{"hash": "8e5bdb384aa0bac34cc685f03707713f91421e1c826c6be3eb2b0860fd70b0c4", "type": "subject.erased", "tenant": "ten_d5pekadkw3kyp5", "position": 7}
6	2026-12-31 13:56:59.32261+00	{"hash": "f3f1c5cb50a2c90d933dd845dc55cf9af979a5c5886abe9029c3d7db489d16cc", "type": "space.erased", "tenant": "ten_d5pekadkw3kyp5", "position": 12}
7	2026-12-31 13:56:59.37797+00	{"hash": "859dcd9d800a722d35c899d8f831f63f87f9949b66257070a0074a10d49b628b", "type": "subject.erased", "tenant": "ten_d5pekadkw3kyp5", "position": 2}
8	2026-12-31 13:57:00.336255+00	{"key": "key_x5waz9qkhay492", "type": "key.ended", "tenant": "ten_d5pekadkw3kyp5", "expires_at": null, "revoked_at": "2025-02-15T09:00:00+00:00"}
\.
COPY public.migrations (name, applied_at) FROM stdin;
0001_accounts_and_log	2026-12-31 13:56:57.818483+00
0002_read_models	2026-12-31 13:56:57.818483+00
0003_oauth	2026-12-31 13:56:57.818483+00
0004_counts	2026-12-31 13:56:57.818483+00
0005_repair	2026-12-31 13:56:57.818483+00
0006_projection_versions	2026-12-31 13:56:57.818483+00
0007_stale_vectors	2026-12-31 13:56:57.818483+00
0008_erasure	2026-12-31 13:56:57.818483+00
0009_compaction	2026-12-31 13:56:57.818483+00
0010_mask_secrets	2026-12-31 13:56:57.818483+00
0011_refresh_grace	2026-12-31 13:56:57.818483+00
0012_sources	2026-12-31 13:56:57.818483+00
0013_filters	2026-12-31 13:56:57.818483+00
0014_messages	2026-12-31 13:56:57.818483+00
0015_failover	2026-12-31 13:56:57.818483+00
0016_posting_blocks	2026-12-31 13:56:57.818483+00
0017_standing	2026-12-31 13:56:57.818483+00
0018_webhook_pings	2026-12-31 13:56:57.818483+00
\.
COPY public.oauth_codes (hash, tenant, parent, client, name, redirect_uri, challenge, audience, scopes, space, expires_at, key) FROM stdin;
\\xaa085134f08c6e8133c5157a92e7b62f7d0cbdb9bebc9cdcb508a52f8276ab82	1	key_ycww4gnawrebxg	client_lKhOb3RlYm9va5G5aHR0cHM6Ly9hcHAudGVzdC9jYWxsYmFja8QAxAnz-9rXSRniu2s	Notebook (app.test)	https://app.test/callback	-MT6lehcPWu1If_92VSSVUWrDecAhZ6wAJAQVwQ5_dg	http://127.0.0.1:34095/mcp	{read,write}	default	2025-02-15 09:05:00+00	grant_yas5rx3kttf5eh
\.
COPY public.oauth_grants (tenant, key, client, audience, family, newest, earlier, earlier_until) FROM stdin;
1	grant_yas5rx3kttf5eh	client_lKhOb3RlYm9va5G5aHR0cHM6Ly9hcHAudGVzdC9jYWxsYmFja8QAxAnz-9rXSRniu2s	http://127.0.0.1:34095/mcp	\\xcf112b4c9c56bde67b1c32c89f15e67074483d9e2ceab59e9dea45991922f679	\\x0522e948fe0ed8fd31f14c753b407f29d39dc9bd055f4188e1696f6d61ee4bf0	{}	{}
\.
COPY public.passages (tenant, length, subject, passage, space, is_trigger, terms, counts, title, text, disclosure, disclosed_at) FROM stdin;
1	1	1	-5435012116892955010	1	f	{-3003674107523525713}	{1}	\N	From before the others.	\N	\N
1	0	17	-4102711867919559254	1	t	{}	{}	\N	booking a trip	\N	\N
1	2	18	-9146952058077487922	1	f	{-5015453343862700912,5630104133424213860}	{1,1}	\N	Tea at four.	\N	\N
1	3	19	2259106847652856491	1	f	{-5861384099858433555,-4398537402087425491,1512021952988701241}	{1,1,1}	\N	We use MySQL.	\N	\N
1	2	20	5753862949300098364	1	f	{3547200516179637853,2987904033251683482}	{1,1}	\N	Pluto is a planet.	\N	\N
1	18	17	-5033685418151933155	1	f	{-9104309652424393550,-6940695262774410150,-3008508899199658359,-3292088934793832561,6266958438305502022,-2709609979929732540,-2061391484562039184,-8496418623425939113,-3280541054760617584,-557771746088550075,-4276965589887925926,-4434731038912541636,2766500966533473996,3981009880206486555,8621036432737751772,3815355558890182089,6156624801121630590,-7945825473038157150}	{1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}	Der Fährplan 🚢	Maria Keller takes the ferry to Oslo at noon.\n\tTickets: 渡し船, C:\\new Or at one.	\N	\N
1	2	25	-4728929928175959784	1	f	{-5861384099858433555,2512178767910777855}	{1,1}	\N	We use Postgres.	\N	\N
1	3	27	8791169489639299270	1	f	{3547200516179637853,8396125597734894689,2987904033251683482}	{1,1,1}	\N	Pluto is a dwarf planet.	\N	\N
1	2	29	-8019138895083526215	1	f	{-7855498198068147566,5195734518836934022}	{1,1}	\N	The depot is in Leith.	\N	\N
1	2	30	1122250549512979563	1	f	{-7855498198068147566,6125007258989450143}	{1,1}	\N	The depot is in Perth.	\N	\N
1	3	33	-4592855518967649656	1	f	{4672414078856977936,-815079172859447149,1461895291884787536}	{1,1,1}	\N	Sent twice, and stored once.	\N	\N
1	3	34	-215326134081002597	34	f	{1326812988459402971,-3745066041954551086,5543481364968137448}	{1,1,1}	\N	Ümit likes green.	6	2025-02-15 09:00:00+00
1	2	35	-9213288977722981851	1	f	{8468874018832481252,5608199947649334055}	{1,1}	\N	Rent is 900.	\N	\N
1	2	36	3031764760255627884	1	f	{8468874018832481252,-8486527800538178067}	{1,1}	\N	Rent is 800.	\N	\N
1	2	40	126987856841574649	1	f	{6691098638193376151,-8953252505269107119}	{1,1}	\N	Label each box.	\N	\N
1	46	44	8249313127688749941	1	f	{4935573067601357685,-8717449343509181525,-5707543647438488601,-5650773410580132732}	{1,15,15,15}	plan	Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last.	\N	\N
1	16	44	253821958948827783	1	f	{4935573067601357685,-8717449343509181525,-5707543647438488601,-5650773410580132732}	{1,5,5,5}	plan	Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last. Pack the kitchen last.	\N	\N
1	2	46	4246733674804236951	1	f	{3948895076321707574,-2709609979929732540}	{1,1}	\N	I love ferries.	6	2025-02-15 09:00:00+00
1	0	47	6032322971681752161	1	f	{}	{}	\N	So do I.	\N	\N
1	2	48	-1696947215826902977	1	f	{6065300245485205254,4329068279736280795}	{1,1}	shopping	Tape.	\N	\N
1	5	49	-1091834206811791193	1	f	{1567709198248983112,7839841271434011937,8481511066956076266,-644151531316665502,-5350471387218949345}	{1,1,1,1,1}	\N	Slow builds\nA cold cache\nWarm it	\N	\N
2	5	1	7421197574114620957	1	f	{-8834796139616287244,2982247981370253487,5324659155208869162,6287602132094288112,1873427789869179565}	{1,1,1,1,1}	\N	The second tenant's kitten sleeps on the radiator.	\N	\N
2	10	2	3226334226519493795	2	f	{1122786434851133438,4776082539478440116,-7589344150037305645,-339162738548374635,-3784655112960218951,-4796332415257496960,-4836549970221765624,5846574874590686383}	{1,1,3,1,1,1,1,1}	\N	Project rules > Testing: Run the tests with `make test`, never with a bare interpreter.	\N	\N
2	9	3	8255560887442842215	2	f	{1122786434851133438,4776082539478440116,-7589344150037305645,3394871823862206938,1404260480628707222,-7893557574890917696,1196130364831309564,2653762721682259362}	{1,1,2,1,1,1,1,1}	\N	Project rules > Testing: A flaky test is a bug:\nfix it or delete it the same day.	\N	\N
2	18	4	4499328892619356256	2	f	{1122786434851133438,4776082539478440116,-9126416985152120112,8065273820803039,175187161700684271,-1143419476280147823,-4962675808542988294,303128576425781363,-7523943740528361904,-1852803795767038242,6784638542890369149,2056464105153104858,2014268979504181100,-7051202129513837055,5903550665188671897}	{1,1,1,3,1,1,1,1,2,1,1,1,1,1,1}	\N	Project rules > Releases: Tag from main only, after the changelog is merged:\n\n```sh\ngit tag -s v1.2.3\ngit push --tags\n```	\N	\N
\.
COPY public.past_versions (tenant, subject, space, "position", until, created_at, updated_at, occurred_at, weight, facets, record) FROM stdin;
1	17	1	17	21	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2024-05-01 09:30:00+00	0.9	{5039068985701490078,-2372846641711473157,8311758195014455292,-5587917722882495758,7241697898329455218,4306557163915608185,5657043350910694065,572897302746941707,-7418034145085411612}	{"fields":{"metadata":{"seats":[1,2.5,null],"paid":{"card":true}}}}
1	18	1	18	22	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	{"fields":{"metadata":{}}}
1	18	1	22	23	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{-5929306805097350206,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	{"fields":{"metadata":{}}}
1	18	1	23	24	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	{"fields":{"metadata":{}}}
1	19	1	19	26	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	{"fields":{"metadata":{}}}
1	20	1	20	28	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	{"fields":{"metadata":{}}}
1	29	1	29	31	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	{"fields":{"metadata":{}}}
1	30	1	30	32	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	{"fields":{"metadata":{}}}
1	35	1	35	37	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	0.6	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	{"fields":{"metadata":{}}}
1	1	1	1	58	2025-01-06 09:00:00+00	2025-01-06 09:00:00+00	2025-01-06 09:00:00+00	0.6	{5039068985701490078,-2651693025248189205,-1931752613084658252,572897302746941707,-7418034145085411612}	{"fields":{"metadata":{}}}
\.
COPY public.payloads (tenant, "position", salt, body) FROM stdin;
1	1	\\x9eb27ddfb5ed56b841014e879ca8aa8a	\\x7b226964223a226d656d5f656a657963323874747439363237222c22636f6e74656e74223a2246726f6d206265666f726520746865206f74686572732e227d
1	17	\\x7837b8ef7fe3dcc9f4c52fdad25e93b7	\\x7b226964223a226d656d5f30716d7870617031623133746b37222c22636f6e74656e74223a224d61726961204b656c6c65722074616b65732074686520666572727920746f204f736c6f206174206e6f6f6e2e5c6e5c745469636b6574733a20e6b8a1e38197e888b92c20433a5c5c6e6577222c227469746c65223a224465722046c3a46872706c616e20f09f9aa2222c2263617465676f7279223a2266616374222c226b696e64223a22676f74636861222c22776569676874223a302e392c2274616773223a5b2274726176656c222c227ac3bc72696368225d2c227472696767657273223a5b22626f6f6b696e6720612074726970222c7b226576656e74223a227072652d65646974222c2270617468223a2274726970732f2a2a222c22636f6f6c646f776e223a36307d5d2c2270696e6e6564223a747275652c22656d6f74696f6e616c223a747275652c226167656e74223a22706c616e6e6572222c2273636f7065223a227265706f222c22616e63686f7273223a5b2274726970732f222c7b2270617468223a2274726970732f6f736c6f2e6d64222c2268617368223a22616263313233227d5d2c226272616e6368223a226d61696e222c22746872656164223a2274726970222c226f636375727265645f6174223a22323032342d30352d30315430393a33303a30305a222c226d65746164617461223a7b227365617473223a5b312c322e352c6e756c6c5d2c2270616964223a7b2263617264223a747275657d7d2c226c696e6b73223a5b7b22746f223a224f736c6f222c2272656c6174696f6e223a2261626f7574227d5d2c22657870697265735f6174223a22323939392d30312d30315430303a30303a30305a227d
1	18	\\xe0b0b6f260a67175438a3a7fb44ab77f	\\x7b226964223a226d656d5f7476357673326374376279377734222c22636f6e74656e74223a2254656120617420666f75722e227d
1	19	\\x830c86ed8f7c6d6cc1631fa8a4a20b35	\\x7b226964223a226d656d5f31666e617a64337463726438737a222c22636f6e74656e74223a22576520757365204d7953514c2e227d
1	20	\\x96deb7d1a51b6427af6606acd04c2175	\\x7b226964223a226d656d5f73676271777a337435677a70306a222c22636f6e74656e74223a22506c75746f206973206120706c616e65742e227d
1	21	\\xf59f27cfbd213a6d5da335a1e6b803ac	\\x7b22636f6e74656e74223a224d61726961204b656c6c65722074616b65732074686520666572727920746f204f736c6f206174206e6f6f6e2e5c6e5c745469636b6574733a20e6b8a1e38197e888b92c20433a5c5c6e6577204f72206174206f6e652e227d
1	25	\\xd7abfc16dc87d565bc8f6bf37a524762	\\x7b226964223a226d656d5f6772307377327732706867373339222c22636f6e74656e74223a2257652075736520506f7374677265732e227d
1	27	\\xb9414396a3b615acb3480cef49b407f1	\\x7b226964223a226d656d5f33676a746b6d326e357a74777732222c22636f6e74656e74223a22506c75746f206973206120647761726620706c616e65742e227d
1	29	\\x785b5e94200c2296576b663f6256cf94	\\x7b226964223a226d656d5f633334736e6e6e686b62396a3332222c22636f6e74656e74223a22546865206465706f7420697320696e204c656974682e227d
1	30	\\xf2b3e71b57fd007ebc167500566f3641	\\x7b226964223a226d656d5f617a6270336a383273643763326a222c22636f6e74656e74223a22546865206465706f7420697320696e2050657274682e227d
1	33	\\xf694af4d1e7e14b0005464230505f97a	\\x7b226964223a226d656d5f6267717162376277666570667672222c22636f6e74656e74223a2253656e742074776963652c20616e642073746f726564206f6e63652e227d
1	34	\\xca1050369f9f056b30dc49ba9840304a	\\x7b226964223a226d656d5f636e67653471316a666a66706839222c22636f6e74656e74223a22c39c6d6974206c696b657320677265656e2e227d
1	35	\\x4939c19082149f12b2380bc2e493b9d5	\\x7b226964223a226c61746572222c22636f6e74656e74223a2252656e74206973203930302e227d
1	36	\\x913dcd80fe4054f1aad39a56e4b877dd	\\x7b226964223a226561726c696572222c22636f6e74656e74223a2252656e74206973203830302e227d
1	38	\\x95dff572af9e561e32e08a95d86c6e62	\\x7b226465736372697074696f6e223a22446f6e65227d
1	39	\\x8b8ea6c26d797960f111f50e370fa262	\\x7b226465736372697074696f6e223a22546865206d6f7665227d
1	40	\\x7df7ae6c8d7426714a21c20459ed01e1	\\x7b226964223a226d656d5f6a726265347a783667726670716d222c22636f6e74656e74223a224c6162656c206561636820626f782e222c2273657373696f6e5f6964223a2273303032227d
1	42	\\xe90b93f9edce877c3f39689d93f4146c	\\x7b2273756d6d617279223a22416c6c20646f6e652e227d
1	43	\\xe6270fd66392163558fee02235df7f20	\\x7b2270726f6772657373223a22426f78657320626f756768742e222c227461736b73223a5b225061636b225d7d
1	44	\\x2587b82d4c5fcfe9c15825dfa6ee0bb7	\\x7b226964223a226e6f74655f6e71316433346639396d7a7a3374222c226e616d65223a22706c616e222c22636f6e74656e74223a2246697273742064726166742e222c2273657373696f6e5f6964223a2273303033227d
1	45	\\xa4284338b2adb3a1bb545357be748264	\\x7b226964223a226e6f74655f6e71316433346639396d7a7a3374222c226e616d65223a22706c616e222c22636f6e74656e74223a225061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e205061636b20746865206b69746368656e206c6173742e20222c2273657373696f6e5f6964223a2273303033227d
1	46	\\x3b13f7b8d5ea94f56f07396bc0461d70	\\x7b226964223a226d73675f633039797a396361646438306477222c22746872656164223a2274726970222c22726f6c65223a2275736572222c22636f6e74656e74223a2249206c6f766520666572726965732e222c226f636375727265645f6174223a22323032352d30322d31355430393a30303a30305a222c226e616d65223a22416e6e222c22676976656e5f6964223a2231222c226d65746164617461223a7b22617070223a22776562227d7d
1	47	\\x23ca467ac4a2e04b2821f7b049065e44	\\x7b226964223a226d73675f386e657767306467743476646367222c22746872656164223a2274726970222c22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22536f20646f20492e222c226f636375727265645f6174223a22323032352d30322d31355430393a30303a30302e3030303030315a227d
1	48	\\x9f0051ed1a3b8819e3affd88af84285c	\\x7b226964223a226e6f74655f3039313934647a766b36316d7839222c226e616d65223a2273686f7070696e67222c22636f6e74656e74223a22546170652e227d
1	49	\\x42570f49222a41d745d3ac6f10ce3933	\\x7b226964223a22696e735f7938617666396d6779637a74376d222c227061747465726e223a22536c6f77206275696c6473222c226361757365223a224120636f6c64206361636865222c22736f6c7574696f6e223a225761726d206974227d
1	50	\\xb4689f1807e8ba046b2207043ae1d228	\\x7b226964223a22696e735f7938617666396d6779637a74376d222c227061747465726e223a22536c6f77206275696c6473222c226361757365223a224120636f6c64206361636865222c22736f6c7574696f6e223a225761726d206974227d
1	51	\\xbfcfc790c4a21c0d718612a57f0bab7a	\\x7b22636f6d6d616e64223a226d616b652074657374222c226572726f72223a224e6f2072756c65227d
1	53	\\x9ef2560d332f428d365635aad927d57c	\\x7b22636f6d6d616e64223a226d616b652074657374202d6a31227d
1	54	\\x13ea4b78e0d9147ec79b5377f04ee856	\\x7b22636f6d6d616e64223a22636172676f206275696c64222c226572726f72223a224e6f2072756c65227d
1	56	\\x2ad099625fb843c5b94bf6b2d5462608	\\x7b22636f6d6d616e64223a22636172676f206275696c64202d6a31227d
1	57	\\xcef57ff39132c71e519477676a750ded	\\x7b22726561736f6e223a224120736c6970227d
2	1	\\x0737dc2c395648a1f7f0a220106e5210	\\x7b226964223a226d656d5f7377356b373673383738326a3532222c22636f6e74656e74223a22546865207365636f6e642074656e616e742773206b697474656e20736c65657073206f6e20746865207261646961746f722e227d
2	2	\\xa784267e7e3bd18bb097a8a6f6cd1793	\\x7b226964223a226d656d5f666b703479636d30666433396234222c22636f6e74656e74223a2250726f6a6563742072756c6573203e2054657374696e673a2052756e20746865207465737473207769746820606d616b652074657374602c206e6576657220776974682061206261726520696e7465727072657465722e222c2274616773223a5b2274657374696e67225d7d
2	3	\\x5c42019710dc28067c2ed6230e913298	\\x7b226964223a226d656d5f706772777135736770676b6a6177222c22636f6e74656e74223a2250726f6a6563742072756c6573203e2054657374696e673a204120666c616b7920746573742069732061206275673a5c6e666978206974206f722064656c657465206974207468652073616d65206461792e222c2274616773223a5b2274657374696e67225d7d
2	4	\\x300000356775a98ee6fb10f3caff8fd3	\\x7b226964223a226d656d5f6e6b76356633716e677773373677222c22636f6e74656e74223a2250726f6a6563742072756c6573203e2052656c65617365733a205461672066726f6d206d61696e206f6e6c792c20616674657220746865206368616e67656c6f67206973206d65726765643a5c6e5c6e60606073685c6e67697420746167202d732076312e322e335c6e6769742070757368202d2d746167735c6e606060222c2274616773223a5b2272656c6561736573225d7d
\.
COPY public.posting_blocks (space, term, first, tenant, postings, passages) FROM stdin;
1	-3003674107523525713	1	1	{16781313}	{-5435012116892955010}
1	-5015453343862700912	18	1	{301993986}	{-9146952058077487922}
1	-4398537402087425491	19	1	{318771203}	{2259106847652856491}
1	1512021952988701241	19	1	{318771203}	{2259106847652856491}
1	5630104133424213860	18	1	{301993986}	{-9146952058077487922}
1	2987904033251683482	20	1	{335548418,452988931}	{5753862949300098364,8791169489639299270}
1	3547200516179637853	20	1	{335548418,452988931}	{5753862949300098364,8791169489639299270}
1	-2709609979929732540	17	1	{285216786,771756034}	{-5033685418151933155,4246733674804236951}
1	3815355558890182089	17	1	{285216786}	{-5033685418151933155}
1	-9104309652424393550	17	1	{285216786}	{-5033685418151933155}
1	-8496418623425939113	17	1	{285216786}	{-5033685418151933155}
1	-7945825473038157150	17	1	{285216786}	{-5033685418151933155}
1	-6940695262774410150	17	1	{285216786}	{-5033685418151933155}
1	-4434731038912541636	17	1	{285216786}	{-5033685418151933155}
1	-4276965589887925926	17	1	{285216786}	{-5033685418151933155}
1	-3292088934793832561	17	1	{285216786}	{-5033685418151933155}
1	-3280541054760617584	17	1	{285216786}	{-5033685418151933155}
1	-3008508899199658359	17	1	{285216786}	{-5033685418151933155}
1	-2061391484562039184	17	1	{285216786}	{-5033685418151933155}
1	-557771746088550075	17	1	{285216786}	{-5033685418151933155}
1	-5861384099858433555	19	1	{318771203,419434498}	{2259106847652856491,-4728929928175959784}
1	2766500966533473996	17	1	{285216786}	{-5033685418151933155}
1	3981009880206486555	17	1	{285216786}	{-5033685418151933155}
1	6156624801121630590	17	1	{285216786}	{-5033685418151933155}
1	6266958438305502022	17	1	{285216786}	{-5033685418151933155}
1	8621036432737751772	17	1	{285216786}	{-5033685418151933155}
1	2512178767910777855	25	1	{419434498}	{-4728929928175959784}
1	-7855498198068147566	29	1	{486543362,503320578}	{-8019138895083526215,1122250549512979563}
1	5195734518836934022	29	1	{486543362}	{-8019138895083526215}
1	6125007258989450143	30	1	{503320578}	{1122250549512979563}
1	8396125597734894689	27	1	{452988931}	{8791169489639299270}
1	-815079172859447149	33	1	{553652227}	{-4592855518967649656}
1	1461895291884787536	33	1	{553652227}	{-4592855518967649656}
1	4672414078856977936	33	1	{553652227}	{-4592855518967649656}
34	-3745066041954551086	34	1	{570429443}	{-215326134081002597}
34	1326812988459402971	34	1	{570429443}	{-215326134081002597}
34	5543481364968137448	34	1	{570429443}	{-215326134081002597}
1	-8486527800538178067	36	1	{603983874}	{3031764760255627884}
1	5608199947649334055	35	1	{587206658}	{-9213288977722981851}
1	8468874018832481252	35	1	{587206658,603983874}	{-9213288977722981851,3031764760255627884}
1	-8953252505269107119	40	1	{671092738}	{126987856841574649}
1	6691098638193376151	40	1	{671092738}	{126987856841574649}
1	-8717449343509181525	44	1	{738258990,738218000}	{8249313127688749941,253821958948827783}
1	-5707543647438488601	44	1	{738218000,738258990}	{253821958948827783,8249313127688749941}
1	-5650773410580132732	44	1	{738218000,738258990}	{253821958948827783,8249313127688749941}
1	4935573067601357685	44	1	{738201616,738201646}	{253821958948827783,8249313127688749941}
1	3948895076321707574	46	1	{771756034}	{4246733674804236951}
1	4329068279736280795	48	1	{805310466}	{-1696947215826902977}
1	6065300245485205254	48	1	{805310466}	{-1696947215826902977}
1	-5350471387218949345	49	1	{822087685}	{-1091834206811791193}
1	-644151531316665502	49	1	{822087685}	{-1091834206811791193}
1	1567709198248983112	49	1	{822087685}	{-1091834206811791193}
1	7839841271434011937	49	1	{822087685}	{-1091834206811791193}
1	8481511066956076266	49	1	{822087685}	{-1091834206811791193}
1	-8834796139616287244	1	2	{16781317}	{7421197574114620957}
1	1873427789869179565	1	2	{16781317}	{7421197574114620957}
1	2982247981370253487	1	2	{16781317}	{7421197574114620957}
1	5324659155208869162	1	2	{16781317}	{7421197574114620957}
1	6287602132094288112	1	2	{16781317}	{7421197574114620957}
2	-9126416985152120112	4	2	{67112978}	{4499328892619356256}
2	-7893557574890917696	3	2	{50335753}	{8255560887442842215}
2	-7589344150037305645	2	2	{50339849,33566730}	{8255560887442842215,3226334226519493795}
2	-7523943740528361904	4	2	{67117074}	{4499328892619356256}
2	-7051202129513837055	4	2	{67112978}	{4499328892619356256}
2	-4962675808542988294	4	2	{67112978}	{4499328892619356256}
2	-4836549970221765624	2	2	{33558538}	{3226334226519493795}
2	-4796332415257496960	2	2	{33558538}	{3226334226519493795}
2	-3784655112960218951	2	2	{33558538}	{3226334226519493795}
2	-1852803795767038242	4	2	{67112978}	{4499328892619356256}
2	-1143419476280147823	4	2	{67112978}	{4499328892619356256}
2	-339162738548374635	2	2	{33558538}	{3226334226519493795}
2	8065273820803039	4	2	{67121170}	{4499328892619356256}
2	175187161700684271	4	2	{67112978}	{4499328892619356256}
2	303128576425781363	4	2	{67112978}	{4499328892619356256}
2	1122786434851133438	2	2	{33558538,50335753,67112978}	{3226334226519493795,8255560887442842215,4499328892619356256}
2	1196130364831309564	3	2	{50335753}	{8255560887442842215}
2	1404260480628707222	3	2	{50335753}	{8255560887442842215}
2	2014268979504181100	4	2	{67112978}	{4499328892619356256}
2	2056464105153104858	4	2	{67112978}	{4499328892619356256}
2	2653762721682259362	3	2	{50335753}	{8255560887442842215}
2	3394871823862206938	3	2	{50335753}	{8255560887442842215}
2	4776082539478440116	2	2	{50335753,67112978,33558538}	{8255560887442842215,4499328892619356256,3226334226519493795}
2	5846574874590686383	2	2	{33558538}	{3226334226519493795}
2	5903550665188671897	4	2	{67112978}	{4499328892619356256}
2	6784638542890369149	4	2	{67112978}	{4499328892619356256}
\.
COPY public.receipts (tenant, space, key_digest, request_digest, reply, quotes, expires_at, by_name) FROM stdin;
1	1	\\xd94f9869a399833ebe831b5606221279	\\xe49a9040a5b8a51bc8350eb5bb36ce51	\\x7b226964223a226d656d5f6267717162376277666570667672222c226475706c6963617465223a66616c73652c22706f736974696f6e223a33332c226e6f7469636573223a5b5d7d	\N	2025-02-16 09:00:00+00	t
\.
COPY public.sessions (tenant, subject, space, "position", created_at, updated_at, expires_at, id, description) FROM stdin;
1	38	1	42	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	2025-02-17 09:00:00+00	s002	Done
1	39	1	43	2025-02-15 09:00:00+00	2025-02-15 09:00:00+00	\N	s003	The move
\.
COPY public.source_rows (tenant, rank, source, subject, digest) FROM stdin;
2	1	8399638681869288414	2	\\x1ca1a04b0fd2551c625291475e499cf6
2	2	8399638681869288414	3	\\xd084200a04505dfa9ac6da70d3be8713
2	3	8399638681869288414	4	\\x412290fb8fcb47b7d3be9bee317f0493
\.
COPY public.sources (tenant, source, space, path, name, shape, rows) FROM stdin;
2	8399638681869288414	2	\N	\N	-3175377948262572324	3
\.
COPY public.space_sizes (tenant, space, passages, length) FROM stdin;
1	12	0	0
1	34	1	3
1	1	19	115
2	1	1	5
2	2	3	37
\.
COPY public.spaces (tenant, space, name, secret, "position", written_at, sessions_started, memories, bytes, emptied_through) FROM stdin;
2	1	default	\\x8f4a9f59b627fa3aaed4a1e6c8a859302442a71cd61c4c30b82b62aaae479a4e	1	2026-12-31 13:57:00.155117+00	0	1	90	\N
2	2	imported	\\xdbb1b254b4976918d991515dadbe910dba8709031a60afc93127f87dd3083f67	4	2026-12-31 13:57:00.266706+00	0	3	473	\N
1	34	ümit	\\x0693cb58bf240d395cf2b8ab941390d9129604bf992555d9a4e22d7cadc1b4bd	34	2026-12-31 13:56:59.735954+00	0	1	58	\N
1	12	\N	\\x	13	2026-12-31 13:56:59.322487+00	0	0	0	\N
1	1	default	\\xc041b9636ec9d148769302e78a57a49565b662639b247eb5158ad0f806abc235	58	2026-12-31 13:57:00.13349+00	3	15	3569	\N
\.
COPY public.subjects (tenant, subject, space, "position", base, parent, expires_at, directive_size, type, id, id_digest, fingerprint, thread, mark) FROM stdin;
1	4	1	8	4	\N	\N	0	memory	\N	\\xe9b90befb026fae4ace0e05825251a97	\N	\N	\N
1	5	1	9	5	\N	\N	0	message	\N	\\x5558335ab05d7c79c0615f04df2707f4	\N	7981326803642560003	3663
1	6	1	10	6	\N	\N	0	note	\N	\\x9c0a9b7ea8900618aa5eef8c361f4233	\N	\N	\N
1	7	1	11	7	\N	\N	0	insight	\N	\\xdfacc1442e2660fccc362195fc3283c0	\N	\N	\N
1	12	12	12	12	\N	\N	0	memory	\N	\\x7008c158669a613054876d27f332fadb	\N	\N	\N
1	2	1	15	2	\N	\N	0	session	\N	\\x3727c574ee2d655770efcffafb96ea7a	\N	\N	\N
1	14	1	16	14	\N	\N	0	arc	\N	\\x59e336739c6897c996bf9f84fb19604f	\N	\N	\N
1	17	1	21	17	\N	2999-01-01 00:00:00+00	0	memory	mem_0qmxpap1b13tk7	\\x7ba076db1af4061874232f3b2a3b641b	\\x90505078474404ecaaa6b4d152c3af12	\N	\N
1	18	1	24	18	\N	\N	0	memory	mem_tv5vs2ct7by7w4	\\xce2bdb2fa011b3c1903312c3bd0e5fef	\\xcaeb778d0f588b9623c7467811fb8ff6	\N	\N
1	25	1	25	25	\N	\N	0	memory	mem_gr0sw2w2phg739	\\x284dfa44cdd24f9c151076dc9255be3c	\\x8ebeb2bca8ee1cb16e1d2069ec95f3b8	\N	\N
1	19	1	26	19	\N	\N	0	memory	mem_1fnazd3tcrd8sz	\\x0f0c06be8b39dddbd3e7a8273ad8d1c2	\\x53ba73bc959230f8ca5320b02954df84	\N	\N
1	27	1	27	27	\N	\N	0	memory	mem_3gjtkm2n5ztww2	\\x96f4bc13f9bba1a9526252c319c5b92b	\\x7ee3eae25fd02309f1f98b6df7450513	\N	\N
1	20	1	28	20	\N	\N	0	memory	mem_sgbqwz3t5gzp0j	\\x72dfff13c71da9975ea6ec2051d0301e	\\xaa3156590cf78be943de510558a6fc8a	\N	\N
1	29	1	31	29	\N	\N	0	memory	mem_c34snnnhkb9j32	\\x9fbc13e1b03917d229d79ed8e77dab91	\\x9d050dae98ec64dba84ad10d63f8aecc	\N	\N
1	30	1	32	30	\N	\N	0	memory	mem_azbp3j82sd7c2j	\\xc446087f9cd389142f5956452e8ac657	\\xdabc9fab4db1b319aa655cb96236b2ac	\N	\N
1	33	1	33	33	\N	\N	0	memory	mem_bgqqb7bwfepfvr	\\x9404d398d4c4fe4b785f44fa0273f057	\\xf370714d806d84a9eb18fef9523280e9	\N	\N
1	34	34	34	34	\N	\N	0	memory	mem_cnge4q1jfjfph9	\\xb0a00442c4726c66153c6cfb490d4ba6	\\xc79d1908f10c4ad71a70d5b186a1f272	\N	\N
1	36	1	36	36	\N	\N	0	memory	earlier	\\x22c4f7553b104da6972cd3ebef0be070	\\x5ed92b1f28140acb75afe96992b21100	\N	\N
1	35	1	37	35	\N	\N	0	memory	later	\\xdbea666bd8357db639018ff1e7ddab5c	\\x2eb6a32e1a7e6d829ea2b5f0b4941fd2	\N	\N
1	40	1	40	40	\N	\N	0	memory	mem_jrbe4zx6grfpqm	\\x12cef5dd2e4cce2239eb08b8942bf7cb	\\x73a417e5cf6fc0a9e2239833d91b3ab4	\N	\N
1	38	1	42	38	\N	2025-02-17 09:00:00+00	0	session	s002	\\xacb002b2b43924a495ec2059e4a9aa3e	\\x2e6f9846b40d9a630d152338e157c8f0	\N	\N
1	39	1	43	39	\N	\N	0	session	s003	\\xccab3f8f9fa0497aceb98c458278a88e	\\xe4e2ec3f3afd6d75b31b8fe4d85d9987	\N	\N
1	44	1	45	45	39	\N	0	note	note_nq1d34f99mzz3t	\\xfdc68b02b1b77e82ddb8d6ad8782e00a	\\x02c5f626ccee361728f90e03ae859552	\N	\N
1	46	1	46	46	\N	\N	0	message	msg_c09yz9cadd80dw	\\x5f52c90ec61bb6881316e99aa5a26f22	\\xaf0bf6547d540f3ae608c03e7cb4d74e	3941103015507997797	2800
1	47	1	47	47	\N	\N	0	message	msg_8newg0dgt4vdcg	\\x10a9c8a2f58c51f55ab954639def15b0	\\x882c69070ecf31d26d2d3c798e3f5e1d	3941103015507997797	2178
1	48	1	48	48	\N	\N	0	note	note_09194dzvk61mx9	\\xa06ffe95b0f45bf8510f5465b40a81c1	\\x1d97179198ceb1e901fbcff98b2955e7	\N	\N
1	49	1	50	50	\N	\N	0	insight	ins_y8avf9mgyczt7m	\\xde8041d6d313b7b4c06b996dc1c84a58	\\x6c5be9a4153dbbe959cde2bf3a96edad	\N	\N
1	51	1	53	51	\N	2025-03-17 09:00:00+00	0	arc	arc 51	\\x1efae2617e61f0fe68ff191c1293e7c9	\\x05afcd7df6c9d50f1be3f004701771c3	\N	\N
1	54	1	57	54	\N	2025-03-17 09:00:00+00	0	arc	arc 54	\\x397567bf03c11cf09ce0fa4e24c03863	\N	\N	\N
1	1	1	58	1	\N	\N	0	memory	mem_ejeyc28ttt9627	\\x662567f498640739d0fd47a4dab8c25d	\\x87710eefd4d4c2251620e28243a59cdc	\N	\N
2	1	1	1	1	\N	\N	0	memory	mem_sw5k76s8782j52	\\xbe9a86f7c2f9a7e6d5f877b675792868	\\x9362ddd541f01daef67349af52168e87	\N	\N
2	2	2	2	2	\N	\N	0	memory	mem_fkp4ycm0fd39b4	\\xa214b75f409d8cb647aa37067dff5825	\\x120702617e382a1fa630032121ad56fb	\N	\N
2	3	2	3	3	\N	\N	0	memory	mem_pgrwq5sgpgkjaw	\\x0df7f563e6a684357d6f5b10f08361ad	\\xcc81557812f6aaf3399db271211f4ea7	\N	\N
2	4	2	4	4	\N	\N	0	memory	mem_nkv5f3qngws76w	\\xb61778ded7b900ac853d252d1eb1fd10	\\xe8812e1e55f5c8c0d52b130cbe75992c	\N	\N
\.
COPY public.taggings (tenant, subject, space, digest) FROM stdin;
1	17	1	1521882151176992378
1	17	1	906124035520522275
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
1	1	1	class	revoked general finding
1	1	2	class	superseded general finding
1	34	1	day	2025-02-15
1	34	1	type	memory
1	34	1	importance	normal
1	34	1	class	active general finding
1	1	1	day	2020-01-01
1	1	8	class	active general finding
1	1	11	day	2025-02-15
1	1	12	importance	normal
1	1	13	type	memory
1	1	2	type	message
1	1	1	type	note
1	1	1	type	insight
2	1	1	day	2025-02-15
2	1	1	importance	normal
2	1	1	class	active general finding
2	1	1	type	memory
2	2	3	importance	normal
2	2	3	class	active general finding
2	2	3	day	2025-02-15
2	2	3	type	memory
\.
COPY public.tenants (tenant, id, name, state, plan, secrets, seal, created_at) FROM stdin;
1	ten_d5pekadkw3kyp5	2f5dd9c93ea748d781aab93d6aa6a8b5	active	\N	mask	\\x6913dc5362a74c739ef3de7e7c611149	2026-12-31 13:56:59.107613+00
2	ten_dqrb9kx0t5djb0	c2133dc7db8c4b179624046db08e55c2	active	\N	mask	\\xe66d760295014f1aba9352ab2b021795	2026-12-31 13:56:59.122112+00
\.
COPY public.usage (tenant, day, key, reads, writes) FROM stdin;
1	2025-01-06	key_ycww4gnawrebxg	0	14
1	2025-02-15	key_ycww4gnawrebxg	1	32
2	2025-02-15	key_ans2mj8hh5eqys	0	1
\.
COPY public.webhooks (tenant, id, url, secret, types, space, surrogate, "position", created_at, failures, error, retry_at, delivered_at, pinged, sending) FROM stdin;
\.
SELECT pg_catalog.setval('public.audit_number_seq', 10, true);
SELECT pg_catalog.setval('public.generations_generation_seq', 4, true);
SELECT pg_catalog.setval('public.ledger_outbox_number_seq', 8, true);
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
ALTER TABLE ONLY public.posting_blocks
    ADD CONSTRAINT posting_blocks_pkey PRIMARY KEY (tenant, space, term, first);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (tenant, key_digest);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (tenant, subject);
ALTER TABLE ONLY public.source_rows
    ADD CONSTRAINT source_rows_pkey PRIMARY KEY (tenant, source, rank);
ALTER TABLE ONLY public.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (tenant, source);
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
CREATE INDEX passages_that_disclose ON public.passages USING btree (tenant, space, disclosure, disclosed_at, subject, passage) WHERE (disclosure IS NOT NULL);
CREATE INDEX past_versions_of_space ON public.past_versions USING btree (tenant, space, until);
CREATE INDEX receipts_by_quote ON public.receipts USING btree (tenant, quotes) WHERE (quotes IS NOT NULL);
CREATE INDEX receipts_of_space ON public.receipts USING btree (tenant, space);
CREATE INDEX receipts_to_purge ON public.receipts USING btree (expires_at);
CREATE INDEX sessions_of_space ON public.sessions USING btree (tenant, space);
CREATE INDEX source_rows_by_digest ON public.source_rows USING btree (tenant, digest);
CREATE INDEX source_rows_of_subject ON public.source_rows USING btree (tenant, subject);
CREATE INDEX sources_of_space ON public.sources USING btree (tenant, space);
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
CREATE INDEX threads_of_space ON public.entries USING btree (tenant, space, thread, occurred_at, subject) WHERE (type = 'message'::text);
CREATE INDEX turns_of_thread ON public.subjects USING btree (tenant, thread, subject) WHERE (thread IS NOT NULL);
CREATE TRIGGER add_postings AFTER INSERT ON public.passages REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.add_postings();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER count_added AFTER INSERT ON public.entries REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.count_entries();
CREATE TRIGGER count_changed AFTER UPDATE ON public.entries REFERENCING OLD TABLE AS dropped NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.count_entries();
CREATE TRIGGER count_dropped AFTER DELETE ON public.entries REFERENCING OLD TABLE AS dropped FOR EACH STATEMENT EXECUTE FUNCTION public.count_entries();
CREATE TRIGGER drop_postings AFTER DELETE ON public.passages REFERENCING OLD TABLE AS dropped FOR EACH STATEMENT EXECUTE FUNCTION public.drop_postings();
CREATE TRIGGER never_rewritten BEFORE UPDATE ON public.payloads FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER note_erasure AFTER INSERT ON public.events FOR EACH ROW WHEN ((((new.type ~~ '%.forgotten'::text) OR (new.type ~~ '%.erased'::text)) AND ((new.type <> 'arc.erased'::text) OR (new.key IS NOT NULL)))) EXECUTE FUNCTION public.note_erasure();
CREATE TRIGGER note_key_ended AFTER UPDATE OF revoked_at, expires_at ON public.api_keys FOR EACH ROW WHEN ((((old.revoked_at IS NULL) AND (new.revoked_at IS NOT NULL)) OR ((new.parent IS NULL) AND (new.expires_at < COALESCE(old.expires_at, 'infinity'::timestamp with time zone))))) EXECUTE FUNCTION public.note_key_ended();
CREATE TRIGGER note_payloads_deleted AFTER DELETE ON public.payloads REFERENCING OLD TABLE AS deleted FOR EACH STATEMENT EXECUTE FUNCTION public.note_payloads_deleted();
CREATE TRIGGER note_tenant_changed AFTER UPDATE OF state ON public.tenants FOR EACH ROW WHEN ((new.state <> old.state)) EXECUTE FUNCTION public.note_tenant_changed();
CREATE TRIGGER note_webhook_deleted AFTER DELETE ON public.webhooks FOR EACH ROW EXECUTE FUNCTION public.note_webhook_deleted();
CREATE TRIGGER postings_1_drop AFTER UPDATE ON public.passages REFERENCING OLD TABLE AS dropped FOR EACH STATEMENT EXECUTE FUNCTION public.drop_postings();
CREATE TRIGGER postings_2_add AFTER UPDATE ON public.passages REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.add_postings();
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
ALTER TABLE ONLY public.source_rows
    ADD CONSTRAINT source_rows_tenant_source_fkey FOREIGN KEY (tenant, source) REFERENCES public.sources(tenant, source) ON DELETE CASCADE;
ALTER TABLE ONLY public.source_rows
    ADD CONSTRAINT source_rows_tenant_subject_fkey FOREIGN KEY (tenant, subject) REFERENCES public.payloads(tenant, "position") ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED;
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
CREATE POLICY backed_up ON public.posting_blocks FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.receipts FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.sessions FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.source_rows FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
CREATE POLICY backed_up ON public.sources FOR SELECT TO pg_database_owner USING ((( SELECT current_setting('lorelog.backup'::text, true) AS current_setting) = 'on'::text));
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
CREATE POLICY own_tenant ON public.posting_blocks USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.receipts USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.sessions USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.source_rows USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
CREATE POLICY own_tenant ON public.sources USING ((tenant = ( SELECT public.current_tenant() AS current_tenant)));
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
ALTER TABLE public.posting_blocks ENABLE ROW LEVEL SECURITY;
CREATE POLICY presented ON public.credentials FOR SELECT USING ((hash = decode(current_setting('lorelog.key_hash'::text, true), 'hex'::text)));
CREATE POLICY presented ON public.oauth_codes FOR SELECT USING ((hash = decode(current_setting('lorelog.key_hash'::text, true), 'hex'::text)));
CREATE POLICY presented ON public.oauth_grants FOR SELECT USING ((family = decode(current_setting('lorelog.key_hash'::text, true), 'hex'::text)));
ALTER TABLE public.receipts ENABLE ROW LEVEL SECURITY;
CREATE POLICY recovered ON public.audit FOR INSERT TO lorelog_worker WITH CHECK ((tenant IS NULL));
ALTER TABLE public.sessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.source_rows ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.sources ENABLE ROW LEVEL SECURITY;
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
GRANT UPDATE(name) ON TABLE public.api_keys TO lorelog_write;
GRANT UPDATE(space) ON TABLE public.api_keys TO lorelog_write;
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
GRANT SELECT(state),UPDATE(state) ON TABLE public.tenants TO lorelog_worker;
GRANT UPDATE(state) ON TABLE public.tenants TO lorelog_operator;
GRANT UPDATE(plan) ON TABLE public.tenants TO lorelog_operator;
GRANT SELECT(plan) ON TABLE public.tenants TO lorelog_worker;
GRANT UPDATE(secrets) ON TABLE public.tenants TO lorelog_write;
GRANT SELECT ON TABLE public.standing_keys TO lorelog_write;
GRANT SELECT ON TABLE public.standing_keys TO lorelog_query;
GRANT SELECT,UPDATE ON TABLE public.heads TO lorelog_write;
GRANT SELECT ON TABLE public.heads TO lorelog_query;
GRANT SELECT,DELETE ON TABLE public.heads TO lorelog_worker;
GRANT SELECT,INSERT,DELETE ON TABLE public.heads TO lorelog_operator;
GRANT SELECT,INSERT,UPDATE ON TABLE public.spaces TO lorelog_write;
GRANT SELECT ON TABLE public.spaces TO lorelog_query;
GRANT SELECT ON TABLE public.spaces TO lorelog_worker;
GRANT SELECT ON TABLE public.entries TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.entries TO lorelog_worker;
GRANT SELECT(tenant) ON TABLE public.entries TO lorelog_write;
GRANT SELECT(subject) ON TABLE public.entries TO lorelog_write;
GRANT SELECT(space) ON TABLE public.entries TO lorelog_write;
GRANT SELECT(pinned) ON TABLE public.entries TO lorelog_write;
GRANT SELECT(status) ON TABLE public.entries TO lorelog_write;
GRANT SELECT(phrases) ON TABLE public.entries TO lorelog_write;
GRANT SELECT ON TABLE public.instance TO lorelog_write;
GRANT SELECT ON TABLE public.instance TO lorelog_query;
GRANT SELECT ON TABLE public.instance TO lorelog_worker;
GRANT SELECT ON TABLE public.instance TO lorelog_operator;
GRANT UPDATE(epoch) ON TABLE public.instance TO lorelog_worker;
GRANT UPDATE(timeline) ON TABLE public.instance TO lorelog_worker;
GRANT UPDATE(whole_until) ON TABLE public.instance TO lorelog_worker;
REVOKE ALL ON FUNCTION public.purge_tenant(most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.purge_tenant(most integer) TO lorelog_worker;
GRANT SELECT ON TABLE public.generations TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.generations TO lorelog_worker;
GRANT SELECT ON TABLE public.generations TO lorelog_write;
GRANT SELECT,INSERT ON TABLE public.accesses TO lorelog_write;
GRANT SELECT,INSERT,UPDATE ON TABLE public.accesses TO lorelog_query;
GRANT SELECT,INSERT ON TABLE public.audit TO lorelog_write;
GRANT SELECT ON TABLE public.audit TO lorelog_query;
GRANT SELECT,INSERT ON TABLE public.audit TO lorelog_operator;
GRANT INSERT ON TABLE public.audit TO lorelog_worker;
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
GRANT UPDATE(earlier) ON TABLE public.oauth_grants TO lorelog_write;
GRANT UPDATE(earlier_until) ON TABLE public.oauth_grants TO lorelog_write;
GRANT SELECT ON TABLE public.passages TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.passages TO lorelog_worker;
GRANT SELECT ON TABLE public.past_versions TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.past_versions TO lorelog_worker;
GRANT SELECT,INSERT,DELETE ON TABLE public.payloads TO lorelog_write;
GRANT SELECT ON TABLE public.payloads TO lorelog_query;
GRANT SELECT ON TABLE public.payloads TO lorelog_worker;
GRANT SELECT ON TABLE public.posting_blocks TO lorelog_query;
GRANT SELECT,INSERT,DELETE ON TABLE public.posting_blocks TO lorelog_worker;
GRANT SELECT ON TABLE public.postings TO lorelog_query;
GRANT SELECT ON TABLE public.postings TO lorelog_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.receipts TO lorelog_write;
GRANT SELECT(tenant) ON TABLE public.receipts TO lorelog_worker;
GRANT SELECT(expires_at) ON TABLE public.receipts TO lorelog_worker;
GRANT SELECT ON TABLE public.sessions TO lorelog_query;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.sessions TO lorelog_worker;
GRANT SELECT,INSERT ON TABLE public.source_rows TO lorelog_write;
GRANT SELECT,INSERT,DELETE ON TABLE public.sources TO lorelog_write;
GRANT UPDATE(rows) ON TABLE public.sources TO lorelog_write;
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
GRANT SELECT(delivered_at) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT(pinged) ON TABLE public.webhooks TO lorelog_query;
GRANT SELECT(pinged) ON TABLE public.webhooks TO lorelog_worker;
GRANT SELECT(sending) ON TABLE public.webhooks TO lorelog_query;
