-- name: cued
SELECT e.subject
FROM (
    SELECT DISTINCT c.subject FROM unnest(:cues::bigint[]) AS offered (cue),
    LATERAL (SELECT subject FROM cues WHERE tenant = :tenant AND cue = offered.cue OFFSET 0) c
) cued,
LATERAL (
    SELECT subject, kind, weight FROM entries
    WHERE tenant = :tenant AND subject = cued.subject AND passes(facets, record, :every, :shelves, :reaches, :condition) OFFSET 0
) e
ORDER BY e.kind = 'directive' DESC, e.weight DESC, e.subject DESC
LIMIT :limit;
