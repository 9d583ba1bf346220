-- name: relevance
SELECT weight + pinned::integer AS standing, occurred_at, subject FROM entries
WHERE tenant = :tenant AND space = :space AND type = ANY (:types::text[])
  AND passes(facets, record, :every, :shelves, :reaches, :condition) AND occurred_at BETWEEN :since AND :until
      AND (:among::bigint[] IS NULL OR subject = ANY (:among)) AND expired(tenant, parent, :now) IS NOT TRUE
ORDER BY weight + pinned::integer DESC, occurred_at DESC, subject DESC
LIMIT :limit;

-- name: chronological
-- A type at a time, so that the index gives the order and the scan stops at the limit.
SELECT e.occurred_at, e.subject FROM unnest(:types::text[]) AS wanted (type),
LATERAL (
    SELECT occurred_at, subject FROM entries
    WHERE tenant = :tenant AND space = :space AND type = wanted.type
      AND passes(facets, record, :every, :shelves, :reaches, :condition) AND occurred_at BETWEEN :since AND :until
      AND (:among::bigint[] IS NULL OR subject = ANY (:among)) AND expired(tenant, parent, :now) IS NOT TRUE
    ORDER BY occurred_at, subject LIMIT :limit
) e
ORDER BY e.occurred_at, e.subject LIMIT :limit;

-- name: recency
SELECT e.occurred_at, e.subject FROM unnest(:types::text[]) AS wanted (type),
LATERAL (
    SELECT occurred_at, subject FROM entries
    WHERE tenant = :tenant AND space = :space AND type = wanted.type
      AND passes(facets, record, :every, :shelves, :reaches, :condition) AND occurred_at BETWEEN :since AND :until
      AND (:among::bigint[] IS NULL OR subject = ANY (:among)) AND expired(tenant, parent, :now) IS NOT TRUE
    ORDER BY occurred_at DESC, subject DESC LIMIT :limit
) e
ORDER BY e.occurred_at DESC, e.subject DESC LIMIT :limit;

-- name: passing
SELECT subject FROM (
    SELECT subject, occurred_at, facets, record FROM entries
    WHERE tenant = :tenant AND space = :space AND type = ANY (:types::text[]) AND position <= :as_of
    UNION ALL
    SELECT subject, occurred_at, facets, record FROM past_versions
    WHERE tenant = :tenant AND space = :space AND position <= :as_of AND until > :as_of
) versions
WHERE passes(facets, record, :every, :shelves, :reaches, :condition) AND occurred_at BETWEEN :since AND :until;

-- name: volunteers
-- Memories that come up whatever the indexes say: pinned ones, and ones whose trigger phrase is in the query.
SELECT subject, pinned AND status = 'active' AS rides,
       passes(facets, record, :every, :shelves, :reaches, :condition) AND occurred_at BETWEEN :since AND :until
           AND EXISTS (SELECT FROM unnest(phrases) AS phrase WHERE strpos(:query, phrase) > 0) AS triggered
FROM entries
WHERE tenant = :tenant AND space = :space AND (pinned OR phrases <> '{}') AND facets && :reaches
ORDER BY weight DESC, updated_at DESC, subject DESC;
