-- name: turns
-- From the guard rows, so never behind. At least one, then as many as fit the bounds.
SELECT subject, sum(size) OVER (ORDER BY subject) - size < :most_bytes AS fits FROM (
    SELECT subject, (SELECT octet_length(body) FROM payloads WHERE tenant = :tenant AND position = subject) AS size
    FROM subjects WHERE tenant = :tenant AND thread = :thread AND subject > :after AND id IS NOT NULL
    ORDER BY subject LIMIT :limit
) s
ORDER BY subject;

-- name: before
SELECT subject FROM subjects WHERE tenant = :tenant AND thread = :thread AND subject < :subject AND id IS NOT NULL
ORDER BY subject DESC OFFSET :lead LIMIT 1;

-- name: threads
SELECT * FROM (
    SELECT count(*) AS messages, min(occurred_at) AS started_at, max(occurred_at) AS updated_at, min(subject) AS first, thread
    FROM entries WHERE tenant = :tenant AND space = :space AND type = 'message' GROUP BY thread
) t
WHERE (updated_at, thread) < (:updated_at, :thread)
ORDER BY updated_at DESC, thread DESC LIMIT :limit;

-- name: unforgotten
SELECT subject FROM subjects WHERE tenant = :tenant AND thread = :thread AND id IS NOT NULL ORDER BY subject LIMIT :limit;

-- name: clear
UPDATE subjects SET thread = NULL, mark = NULL WHERE tenant = :tenant AND thread = :thread;
