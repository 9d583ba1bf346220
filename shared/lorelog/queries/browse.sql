-- name: in_order
SELECT subject FROM entries
WHERE tenant = :tenant AND space = :space AND type = ANY ('{memory,note,insight}')
  AND passes(facets, :every, :shelves, :reaches) AND occurred_at BETWEEN :since AND :until AND expired(tenant, parent, :now) IS NOT TRUE
ORDER BY CASE WHEN :sort_by::text = 'chronological' THEN occurred_at END,
         CASE WHEN :sort_by = 'chronological' THEN subject END,
         CASE WHEN :sort_by = 'relevance' THEN weight + pinned::integer END DESC,
         occurred_at DESC, subject DESC
LIMIT :limit;

-- name: volunteers
-- Memories that come up whatever the indexes say: pinned ones, and ones whose trigger phrase is in the query.
SELECT subject, pinned AND status = 'active' AS rides,
       passes(facets, :every, :shelves, :reaches) AND occurred_at BETWEEN :since AND :until
           AND EXISTS (SELECT FROM unnest(phrases) AS phrase WHERE strpos(:query, phrase) > 0) AS triggered
FROM entries
WHERE tenant = :tenant AND space = :space AND (pinned OR phrases <> '{}') AND facets && :reaches
ORDER BY weight DESC, updated_at DESC, subject DESC;
