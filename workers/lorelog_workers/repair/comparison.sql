-- name: past_the_head
-- Such a checkpoint would skip events yet to come.
WITH head AS (
    SELECT position FROM heads WHERE tenant = :tenant
), mended AS (
    UPDATE checkpoints c SET position = head.position FROM head
    WHERE :mend AND tenant = :tenant AND projection = ANY (:projections) AND c.position > head.position
)
SELECT projection FROM checkpoints c, head
WHERE tenant = :tenant AND projection = ANY (:projections) AND c.position > head.position;
