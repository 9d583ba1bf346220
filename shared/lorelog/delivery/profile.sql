-- name: disclosed
-- The newest of each kind: those outside the thread, or else those of its turns from `first` to `last`.
SELECT kind, d.* FROM unnest(:kinds::smallint[]) AS kind,
LATERAL (
    SELECT p.subject, p.passage, p.text, p.disclosed_at
    FROM passages p, LATERAL (
        SELECT FROM entries
        WHERE tenant = :tenant AND subject = p.subject AND passes(facets, :every, :shelves, :reaches)
          AND coalesce(thread = :thread::bigint, false) = :inside
        OFFSET 0
    ) e
    WHERE p.tenant = :tenant AND p.space = :space AND p.disclosure = kind AND p.subject BETWEEN :first AND :last
    ORDER BY p.disclosed_at DESC, p.subject DESC, p.passage DESC LIMIT :most
) d;
