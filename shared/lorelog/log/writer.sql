-- name: lock_head
-- State is read in later statements: this one's snapshot is from before the wait.
SELECT position, hash, at, memories, bytes, spaces FROM heads WHERE tenant = :tenant FOR NO KEY UPDATE;
