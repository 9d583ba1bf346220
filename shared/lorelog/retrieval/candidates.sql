-- name: turns_around
-- For each seed, the subjects around it in its thread, itself included, in write order.
SELECT ARRAY(
    (SELECT subject FROM entries
     WHERE tenant = :tenant AND thread = seed.thread AND subject < seed.subject ORDER BY subject DESC LIMIT :reach)
    UNION ALL
    (SELECT subject FROM entries
     WHERE tenant = :tenant AND thread = seed.thread AND subject >= seed.subject ORDER BY subject LIMIT :reach + 1)
    ORDER BY subject) AS subjects
FROM unnest(:threads::bigint[], :subjects::bigint[]) AS seed (thread, subject);

-- name: load
-- The filter is applied here whatever was offered: Qdrant may be behind, and nearby turns come unfiltered.
SELECT wanted.subject, p.passage, p.is_trigger, p.text, p.length, p.counts, p.disclosure, e.role, e.passages,
       e.type = 'insight' AS is_insight, e.type = 'memory' AND e.status = 'active' AS is_statement,
       e.thread, date_part('epoch', e.occurred_at) AS occurred_at,
       e.weight, e.decay_floor, e.pinned,
       date_part('epoch', :now - greatest(e.updated_at, a.last_at)) / 86400 AS idle_days, coalesce(a.count, 0) AS accesses,
       (SELECT vector FROM embeddings
        WHERE (tenant, subject, passage, generation) = (:tenant, wanted.subject, p.passage, :generation)) AS vector
FROM unnest(:subjects::bigint[], :passages::bigint[]) AS wanted (subject, passage)
CROSS JOIN LATERAL (
    SELECT type, status, thread, occurred_at, weight, decay_floor, pinned, updated_at, role, passages FROM entries
    WHERE tenant = :tenant AND subject = wanted.subject AND space + 0 = :space
      AND passes(facets, record, :every, :shelves, :reaches, :condition) AND occurred_at BETWEEN :since AND :until
      AND (:among::bigint[] IS NULL OR subject = ANY (:among)) AND expired(tenant, parent, :now) IS NOT TRUE
    OFFSET 0
) e
CROSS JOIN LATERAL (
    SELECT passage, is_trigger, text, length, disclosure,
           ARRAY(SELECT coalesce(counts[array_position(terms, term)], 0) FROM unnest(:terms::bigint[]) AS term) AS counts
    FROM passages
    WHERE tenant = :tenant AND subject = wanted.subject
      AND passage BETWEEN coalesce(wanted.passage, -9223372036854775808) AND coalesce(wanted.passage, 9223372036854775807)
      AND (wanted.passage IS NOT NULL OR NOT is_trigger)
    LIMIT 1
) p
LEFT JOIN LATERAL (SELECT count, last_at FROM accesses WHERE tenant = :tenant AND subject = wanted.subject OFFSET 0) a ON true;

-- name: replacements
-- Each link of the chains that start at these.
WITH RECURSIVE chain (subject, replaced_by) AS (
    SELECT NULL::bigint, unnest(:subjects::bigint[])
    UNION
    SELECT chain.replaced_by, e.replaced_by FROM chain,
    LATERAL (SELECT (record::json ->> 'replaced_by')::bigint AS replaced_by FROM entries
             WHERE tenant = :tenant AND subject = chain.replaced_by AND status IN ('superseded', 'revoked') OFFSET 0) e
)
SELECT subject, replaced_by FROM chain WHERE subject IS NOT NULL LIMIT :most;
