-- A row and an index entry for each posting took 156 bytes. In a block one takes 16.

-- A posting without its passage, in one number.
CREATE FUNCTION posting(subject bigint, count integer, length integer) RETURNS bigint LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (subject << 24) | (least(count, 4095) << 12) | least(length, 4095);

-- A term's postings, for the subjects from `first` until the next block's. `first` is always one of them, so
-- nothing tells that a forgotten subject had the term. A B-tree, because row-level security keeps GIN from being used.
CREATE TABLE posting_blocks (
    space bigint NOT NULL,
    term bigint NOT NULL,
    first bigint NOT NULL,
    tenant integer NOT NULL,
    size integer NOT NULL GENERATED ALWAYS AS (cardinality(passages)) STORED,
    postings bigint[] NOT NULL,
    passages bigint[] NOT NULL
-- Room for a block to grow in its page, which spares the index.
) WITH (fillfactor = 90, autovacuum_vacuum_scale_factor = 0.05, autovacuum_vacuum_insert_scale_factor = 0.05);

LOCK TABLE passages, postings IN EXCLUSIVE MODE;
SET LOCAL lorelog.backup = 'on';
INSERT INTO posting_blocks (tenant, space, term, first, postings, passages)
SELECT tenant, space, term, min(subject), array_agg(posting(subject, count, length)), array_agg(passage)
FROM (SELECT *, (rank() OVER (PARTITION BY tenant, space, term ORDER BY subject) - 1) / 48 AS block FROM postings) p
GROUP BY tenant, space, term, block;
SET LOCAL lorelog.backup = '';
ALTER TABLE posting_blocks ADD PRIMARY KEY (tenant, space, term, first);
DROP TABLE postings;

CREATE VIEW postings WITH (security_invoker) AS
SELECT tenant, space, term, posting >> 24 AS subject, passage, ((posting >> 12) & 4095)::integer AS count,
       (posting & 4095)::integer AS length
FROM (SELECT tenant, space, term, unnest(postings) AS posting, unnest(passages) AS passage FROM posting_blocks) p;

-- Whoever changes a space's blocks holds this until it commits, and reads them in a later statement. Spaces share
-- 16 locks, since Postgres has room for only some thousands.
CREATE FUNCTION lock_postings(tenant integer, spaces bigint[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(tenant, stripe)
    FROM (SELECT DISTINCT hashint8(unnest(spaces)) & 15 AS stripe ORDER BY stripe) stripes;
END $$;

CREATE OR REPLACE FUNCTION add_postings() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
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

-- Takes the postings of some passages out of a block.
CREATE FUNCTION thin_block(block tid, gone bigint[]) RETURNS void LANGUAGE plpgsql AS $$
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

CREATE OR REPLACE FUNCTION drop_postings() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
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

CALL isolate('posting_blocks');
CALL allow_backups();
GRANT SELECT ON posting_blocks, postings TO lorelog_query, lorelog_worker;
GRANT INSERT, DELETE ON posting_blocks TO lorelog_worker;

-- Nothing reads it.
DROP INDEX embeddings_of_space;
