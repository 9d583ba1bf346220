-- Where each projection stands for a space, with what a read needs to know of the space. Every read begins with it, and
-- one that waits asks again. It sets its own role and tenant, so that each look is one round trip.
CREATE FUNCTION find_standing(role text, owner integer, space_name text) RETURNS TABLE (
    projection text, generation integer, model text, collection text, epoch text,
    space bigint, secret bytea, target bigint, passages bigint, length bigint,
    has_superseded boolean, has_messages boolean, has_volunteers boolean,
    applied bigint, ahead bigint, failing boolean, idle_seconds float)
LANGUAGE plpgsql AS $$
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
