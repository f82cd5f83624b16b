SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.refuse_event_changes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'events cannot be changed'; END $$;
CREATE TABLE public.attempt_logs (
    fence bigint NOT NULL,
    run_id bigint NOT NULL,
    pipeline text NOT NULL COLLATE pg_catalog."C",
    started_at_us bigint NOT NULL,
    unfinished boolean,
    expires boolean
);
CREATE TABLE public.attempts (
    run_id bigint NOT NULL,
    number integer NOT NULL,
    fence bigint NOT NULL,
    started_at_us bigint NOT NULL,
    worker text NOT NULL,
    code_version text NOT NULL,
    lease_timeout_us bigint NOT NULL,
    outcome integer NOT NULL,
    run_state integer NOT NULL,
    ended_position bigint,
    ended_at_us bigint,
    retry_at_us bigint,
    error text,
    output_json text,
    digest text,
    tasks_json text,
    code_changed boolean,
    excused boolean,
    stop integer,
    also_ran_json text,
    partition_status integer,
    order_time_us bigint,
    order_number integer,
    order_position bigint,
    exempt_through bigint,
    fingerprint text,
    environment text
);
CREATE TABLE public.backfills (
    id bigint NOT NULL,
    pipeline text NOT NULL COLLATE pg_catalog."C",
    state integer NOT NULL,
    plan bytea NOT NULL,
    options bytea NOT NULL,
    reason text NOT NULL,
    params_json text NOT NULL,
    forced boolean NOT NULL,
    requested_by text NOT NULL,
    last_good_version text NOT NULL,
    pause_reason text NOT NULL,
    created_position bigint NOT NULL,
    created_at_us bigint NOT NULL,
    total bigint NOT NULL,
    created bigint NOT NULL,
    first_run_id bigint NOT NULL,
    last_run_id bigint NOT NULL,
    running bigint NOT NULL,
    succeeded bigint NOT NULL,
    failed bigint NOT NULL,
    cancelled bigint NOT NULL,
    failure_streak bigint NOT NULL,
    stage bigint NOT NULL,
    last_start_us bigint,
    rest_until_us bigint,
    ended_at_us bigint,
    paused boolean NOT NULL,
    blocked boolean NOT NULL,
    cancelling boolean NOT NULL,
    unproven boolean NOT NULL,
    approved boolean NOT NULL,
    overridden boolean NOT NULL,
    final_state integer,
    side_effects_allowed boolean,
    last_good_fingerprint text,
    pinned_fingerprint text,
    cursors_json text,
    exempt_through bigint
);
CREATE TABLE public.batched_partitions (
    run_id bigint NOT NULL,
    start_us bigint NOT NULL,
    end_us bigint NOT NULL
);
CREATE TABLE public.cancellations (
    run_id bigint NOT NULL,
    "position" bigint NOT NULL,
    time_us bigint NOT NULL
);
CREATE TABLE public.code_versions (
    version text NOT NULL COLLATE pg_catalog."C",
    commit text NOT NULL,
    dirty_digest text NOT NULL,
    repository text NOT NULL,
    first_seen_us bigint NOT NULL,
    only_prose_dirty boolean
);
CREATE TABLE public.commits (
    id text NOT NULL COLLATE pg_catalog."C",
    parents text NOT NULL,
    subject text NOT NULL,
    paths_json text NOT NULL,
    committed_at_us bigint NOT NULL,
    more_paths boolean NOT NULL,
    prose_only boolean NOT NULL
);
CREATE TABLE public.environments (
    digest text NOT NULL COLLATE pg_catalog."C",
    python text NOT NULL,
    packages_json text NOT NULL
);
CREATE TABLE public.events (
    "position" bigint NOT NULL,
    time_us bigint NOT NULL,
    run_id bigint NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    pipeline text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL COLLATE pg_catalog."C",
    request_id text COLLATE pg_catalog."C",
    request_digest text COLLATE pg_catalog."C",
    payload bytea NOT NULL,
    hash bytea NOT NULL
);
CREATE TABLE public.external_runs (
    run_id bigint NOT NULL,
    identity_digest bigint NOT NULL,
    source text NOT NULL,
    external_id text NOT NULL,
    "position" bigint NOT NULL
);
CREATE TABLE public.failed_runs (
    run_id bigint NOT NULL,
    backfill_id bigint NOT NULL
);
CREATE TABLE public.invalidations (
    "position" bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    pipeline text NOT NULL COLLATE pg_catalog."C",
    start_us bigint NOT NULL,
    end_us bigint NOT NULL,
    time_us bigint NOT NULL
);
CREATE TABLE public.late_results (
    run_id bigint NOT NULL,
    number integer NOT NULL,
    outcome integer NOT NULL,
    "position" bigint NOT NULL
);
CREATE TABLE public.pipelines (
    name text NOT NULL COLLATE pg_catalog."C",
    definition bytea NOT NULL,
    timezone text NOT NULL,
    disproved_json text NOT NULL,
    paused boolean NOT NULL,
    reports_digest boolean NOT NULL,
    longest_run_us bigint NOT NULL,
    changed_position bigint NOT NULL,
    recent_work_us bigint NOT NULL,
    recent_partitions bigint NOT NULL,
    dirty_fingerprints_json text,
    coverages_json text,
    file_defaults_json text,
    definition_positions_json text,
    input_periods_json text,
    had_other_partitions boolean
);
CREATE TABLE public.runs (
    id bigint NOT NULL,
    pipeline text NOT NULL COLLATE pg_catalog."C",
    type integer NOT NULL,
    interval_start_us bigint NOT NULL,
    interval_end_us bigint NOT NULL,
    partitions integer NOT NULL,
    run_after_us bigint NOT NULL,
    created_position bigint NOT NULL,
    created_at_us bigint NOT NULL,
    backfill_id bigint,
    rank bigint NOT NULL,
    first boolean NOT NULL,
    supersedes_json text,
    lookback boolean,
    forced boolean,
    requested_by text,
    reason text,
    params_json text,
    partial boolean,
    per_params boolean,
    side_effects_allowed boolean,
    overrides_json text,
    key text COLLATE pg_catalog."C"
);
CREATE VIEW public.ledger_audit AS
 SELECT r.pipeline,
        CASE
            WHEN ((r.key = ''::text) OR (r.interval_end_us <> 1)) THEN to_timestamp((((COALESCE(p.start_us, r.interval_start_us))::numeric / '1000000'::numeric))::double precision)
            ELSE NULL::timestamp with time zone
        END AS logical_date,
        CASE
            WHEN ((r.key = ''::text) OR (r.interval_end_us <> 1)) THEN to_timestamp((((COALESCE(p.end_us, r.interval_end_us))::numeric / '1000000'::numeric))::double precision)
            ELSE NULL::timestamp with time zone
        END AS interval_end,
    ( SELECT pipelines.timezone
           FROM public.pipelines
          WHERE (pipelines.name = r.pipeline)) AS timezone,
    r.id AS run_id,
        CASE r.type
            WHEN 1 THEN 'scheduled'::text
            WHEN 2 THEN 'backfill'::text
            WHEN 3 THEN 'manual'::text
            WHEN 4 THEN 'external'::text
            ELSE NULL::text
        END AS type,
    r.backfill_id,
    a.number AS attempt,
        CASE a.outcome
            WHEN 1 THEN 'running'::text
            WHEN 2 THEN 'succeeded'::text
            WHEN 3 THEN 'failed'::text
            WHEN 4 THEN 'timed_out'::text
            WHEN 5 THEN 'stopped'::text
            WHEN 6 THEN 'lost'::text
            WHEN 7 THEN 'skipped'::text
            ELSE NULL::text
        END AS outcome,
    ((r.partitions > 0) AND (a.partition_status > 0) AND (1 = row_number() OVER (PARTITION BY r.pipeline, r.key, COALESCE(p.start_us, r.interval_start_us), COALESCE(p.end_us, r.interval_end_us), ((r.partitions > 0) AND (a.partition_status > 0)) ORDER BY a.order_time_us DESC, a.order_number DESC, a.order_position DESC))) AS latest,
    NULLIF(a.code_version, ''::text) AS code_version,
    NULLIF(a.worker, ''::text) AS worker,
    to_timestamp((((a.started_at_us)::numeric / '1000000'::numeric))::double precision) AS started_at,
    to_timestamp((((a.ended_at_us)::numeric / '1000000'::numeric))::double precision) AS ended_at,
    a.error,
    a.output_json AS output,
    COALESCE(r.requested_by, b.requested_by) AS requested_by,
    NULLIF(COALESCE(r.reason, b.reason), ''::text) AS reason,
    COALESCE(r.forced, b.forced, false) AS forced,
    NULLIF(COALESCE(r.params_json, b.params_json), ''::text) AS params,
    COALESCE(r.partial, false) AS partial,
        CASE
            WHEN (r.partitions > 0) THEN
            CASE a.partition_status
                WHEN 1 THEN 'queued'::text
                WHEN 2 THEN 'running'::text
                WHEN 3 THEN 'succeeded'::text
                WHEN 4 THEN 'failed'::text
                WHEN 5 THEN 'missing'::text
                WHEN 6 THEN 'partial'::text
                ELSE NULL::text
            END
            ELSE NULL::text
        END AS partition_status,
    COALESCE(a.fingerprint, NULLIF(a.code_version, ''::text)) AS fingerprint,
    a.also_ran_json AS also_ran,
    a.environment,
    r.overrides_json AS overrides,
    NULLIF(r.key, ''::text) AS key
   FROM (((public.runs r
     JOIN public.attempts a ON ((a.run_id = r.id)))
     LEFT JOIN public.batched_partitions p ON ((p.run_id = r.id)))
     LEFT JOIN public.backfills b ON ((b.id = r.backfill_id)));
CREATE VIEW public.ledger_backfills AS
 SELECT backfills.id,
    backfills.pipeline,
        CASE backfills.state
            WHEN 1 THEN 'running'::text
            WHEN 2 THEN 'paused'::text
            WHEN 3 THEN 'awaiting_approval'::text
            WHEN 4 THEN 'succeeded'::text
            WHEN 5 THEN 'failed'::text
            WHEN 6 THEN 'cancelled'::text
            ELSE NULL::text
        END AS state,
    backfills.total,
    ((((backfills.total - backfills.running) - backfills.succeeded) - backfills.failed) - backfills.cancelled) AS queued,
    backfills.running,
    backfills.succeeded,
    backfills.failed,
    backfills.cancelled,
    backfills.requested_by,
    NULLIF(backfills.reason, ''::text) AS reason,
    backfills.forced,
    to_timestamp((((backfills.created_at_us)::numeric / '1000000'::numeric))::double precision) AS created_at,
    to_timestamp((((backfills.ended_at_us)::numeric / '1000000'::numeric))::double precision) AS ended_at
   FROM public.backfills;
CREATE VIEW public.ledger_commits AS
 SELECT commits.id,
    commits.parents,
    to_timestamp((((commits.committed_at_us)::numeric / '1000000'::numeric))::double precision) AS committed_at,
    commits.subject,
    commits.paths_json AS paths
   FROM public.commits;
CREATE VIEW public.ledger_environments AS
 SELECT environments.digest,
    environments.python,
    environments.packages_json AS packages
   FROM public.environments;
CREATE VIEW public.ledger_events AS
 SELECT events."position",
    to_timestamp((((events.time_us)::numeric / '1000000'::numeric))::double precision) AS "time",
    events.type,
    NULLIF(events.pipeline, ''::text) AS pipeline,
    NULLIF(events.run_id, 0) AS run_id,
    events.actor,
    events.request_id
   FROM public.events;
CREATE TABLE public.timelines (
    pipeline text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    spans_json text NOT NULL,
    has_scheduled boolean NOT NULL,
    inherits boolean NOT NULL,
    earliest_us bigint NOT NULL,
    latest_us bigint NOT NULL,
    size bigint NOT NULL,
    added_at_us bigint NOT NULL,
    awaited_from_us bigint NOT NULL,
    cursor_us bigint,
    retired_at_us bigint,
    start_us bigint,
    until_us bigint
);
CREATE VIEW public.ledger_keys AS
 SELECT timelines.pipeline,
    timelines.key,
    to_timestamp((((timelines.start_us)::numeric / '1000000'::numeric))::double precision) AS start_date,
    to_timestamp((((timelines.added_at_us)::numeric / '1000000'::numeric))::double precision) AS added_at,
    to_timestamp((((timelines.retired_at_us)::numeric / '1000000'::numeric))::double precision) AS retired_at,
    timelines.inherits
   FROM public.timelines
  WHERE (timelines.key <> ''::text);
CREATE VIEW public.ledger_partitions AS
 SELECT ledger_audit.pipeline,
    ledger_audit.logical_date,
    ledger_audit.interval_end,
    ledger_audit.timezone,
    ledger_audit.partition_status AS status,
    ledger_audit.code_version,
    ledger_audit.run_id,
    ledger_audit.ended_at,
    ledger_audit.fingerprint,
    ledger_audit.key
   FROM public.ledger_audit
  WHERE ledger_audit.latest;
CREATE TABLE public.repairs (
    id bigint NOT NULL,
    spec bytea NOT NULL,
    targets_json text NOT NULL,
    backfill_ids_json text NOT NULL,
    requested_by text NOT NULL,
    created_position bigint NOT NULL,
    created_at_us bigint NOT NULL,
    cancelled boolean NOT NULL,
    final_state integer,
    ended_position bigint,
    ended_at_us bigint
);
CREATE VIEW public.ledger_repairs AS
 SELECT repairs.id,
        CASE COALESCE(repairs.final_state, 1)
            WHEN 1 THEN 'running'::text
            WHEN 2 THEN 'paused'::text
            WHEN 3 THEN 'succeeded'::text
            WHEN 4 THEN 'failed'::text
            WHEN 5 THEN 'cancelled'::text
            ELSE NULL::text
        END AS state,
    repairs.targets_json AS pipelines,
    repairs.backfill_ids_json AS backfill_ids,
    repairs.requested_by,
    to_timestamp((((repairs.created_at_us)::numeric / '1000000'::numeric))::double precision) AS created_at,
    to_timestamp((((repairs.ended_at_us)::numeric / '1000000'::numeric))::double precision) AS ended_at
   FROM public.repairs;
CREATE TABLE public.revocations (
    "position" bigint NOT NULL,
    version text NOT NULL,
    pipeline text NOT NULL,
    reason text NOT NULL,
    revoked_by text NOT NULL,
    revoked_at_us bigint NOT NULL,
    restored_position bigint,
    written_after_us bigint,
    written_before_us bigint,
    flows boolean,
    any_version boolean,
    written_until_now boolean,
    fingerprints_json text,
    introduced_json text,
    fixed_json text
);
CREATE VIEW public.ledger_revocations AS
 SELECT revocations."position",
    NULLIF(revocations.pipeline, ''::text) AS pipeline,
    NULLIF(revocations.version, ''::text) AS code_version,
    NULLIF(revocations.fingerprints_json, '[]'::text) AS fingerprints,
    NULLIF(revocations.introduced_json, '[]'::text) AS introduced,
    NULLIF(revocations.fixed_json, '[]'::text) AS fixed,
    to_timestamp((((revocations.written_after_us)::numeric / '1000000'::numeric))::double precision) AS written_after,
    to_timestamp((((revocations.written_before_us)::numeric / '1000000'::numeric))::double precision) AS written_before,
    revocations.reason,
    revocations.revoked_by,
    to_timestamp((((revocations.revoked_at_us)::numeric / '1000000'::numeric))::double precision) AS revoked_at,
    (revocations.restored_position IS NOT NULL) AS restored
   FROM public.revocations;
CREATE VIEW public.ledger_runs AS
 SELECT r.id,
    r.pipeline,
        CASE r.type
            WHEN 1 THEN 'scheduled'::text
            WHEN 2 THEN 'backfill'::text
            WHEN 3 THEN 'manual'::text
            WHEN 4 THEN 'external'::text
            ELSE NULL::text
        END AS type,
        CASE
            CASE
                WHEN (c.run_id IS NULL) THEN COALESCE(a.run_state, 1)
                ELSE 5
            END
            WHEN 1 THEN 'queued'::text
            WHEN 2 THEN 'running'::text
            WHEN 3 THEN 'succeeded'::text
            WHEN 4 THEN 'failed'::text
            WHEN 5 THEN 'cancelled'::text
            ELSE NULL::text
        END AS state,
        CASE
            WHEN ((r.key = ''::text) OR (r.interval_end_us <> 1)) THEN to_timestamp((((r.interval_start_us)::numeric / '1000000'::numeric))::double precision)
            ELSE NULL::timestamp with time zone
        END AS logical_date,
        CASE
            WHEN ((r.key = ''::text) OR (r.interval_end_us <> 1)) THEN to_timestamp((((r.interval_end_us)::numeric / '1000000'::numeric))::double precision)
            ELSE NULL::timestamp with time zone
        END AS interval_end,
    ( SELECT pipelines.timezone
           FROM public.pipelines
          WHERE (pipelines.name = r.pipeline)) AS timezone,
    r.partitions,
    r.backfill_id,
    COALESCE(a.number, 0) AS attempt,
    NULLIF(a.code_version, ''::text) AS code_version,
    to_timestamp((((r.created_at_us)::numeric / '1000000'::numeric))::double precision) AS created_at,
    to_timestamp((((a.started_at_us)::numeric / '1000000'::numeric))::double precision) AS started_at,
        CASE
            WHEN ((c.run_id IS NOT NULL) OR (a.run_state > 2)) THEN to_timestamp((((COALESCE(c.time_us, a.ended_at_us))::numeric / '1000000'::numeric))::double precision)
            ELSE NULL::timestamp with time zone
        END AS ended_at,
    r.supersedes_json AS supersedes,
    COALESCE(r.requested_by, b.requested_by) AS requested_by,
    NULLIF(COALESCE(r.reason, b.reason), ''::text) AS reason,
    COALESCE(r.forced, b.forced, false) AS forced,
    NULLIF(COALESCE(r.params_json, b.params_json), ''::text) AS params,
    COALESCE(r.partial, false) AS partial,
    NULLIF(r.key, ''::text) AS key
   FROM (((public.runs r
     LEFT JOIN public.cancellations c ON ((c.run_id = r.id)))
     LEFT JOIN public.backfills b ON ((b.id = r.backfill_id)))
     LEFT JOIN public.attempts a ON (((a.run_id = r.id) AND (a.number = ( SELECT max(attempts.number) AS max
           FROM public.attempts
          WHERE (attempts.run_id = r.id))))));
CREATE TABLE public.log_chunks (
    fence bigint NOT NULL,
    end_offset bigint NOT NULL,
    task text NOT NULL COLLATE pg_catalog."C",
    data bytea NOT NULL
);
CREATE TABLE public.log_purges (
    "position" bigint NOT NULL,
    pipeline text NOT NULL COLLATE pg_catalog."C",
    run_id bigint NOT NULL,
    before_us bigint
);
CREATE TABLE public.open_runs (
    run_id bigint NOT NULL
);
CREATE TABLE public.progress (
    "position" bigint NOT NULL,
    time_us bigint NOT NULL,
    last_run_id bigint NOT NULL,
    last_backfill_id bigint NOT NULL,
    last_repair_id bigint
);
CREATE TABLE public.run_ledger_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.tokens (
    name text NOT NULL COLLATE pg_catalog."C",
    role integer NOT NULL,
    pipelines_json text NOT NULL,
    secret_sha256 bytea NOT NULL,
    created_by text NOT NULL,
    created_at_us bigint NOT NULL,
    revoked_at_us bigint
);
INSERT INTO public.attempt_logs VALUES (7, 1, 'orders', 1796126400000000, NULL, NULL);
INSERT INTO public.attempt_logs VALUES (11, 3, 'orders', 1796126401500000, NULL, NULL);
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-4270fbec32d10f06', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 8, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-4270fbec32d10f06', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 10, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-4270fbec32d10f06', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 12, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-28d04745ceb243b9', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 19, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-fd3b98d043df123c', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL, 3, 1796126402500000, 1, 29, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-fd3b98d043df123c', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 32, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-ce5ed29f7d033305', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 39, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-4caf640d5d530350', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL, 4, 1796126403500000, 1, 51, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-4caf640d5d530350', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 53, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-4caf640d5d530350', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 59, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-4caf640d5d530350', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, 4, 1796126763500000, 1, 65, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 67, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 70, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1796126763500000, 1, 71, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 1, 74, 1796169601000000, 'test-7599a0c83d3d785d', 'v2', 300000000, 2, 3, 75, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796169601000000, 1, 75, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (16, 1, 81, 1796385600000000, 'test-3ec85f93cddf70ff', 'v2', 300000000, 2, 3, 82, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385600000000, 1, 82, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 87, 1796385601000000, 'test-ce9492f9607428bd', 'v2', 300000000, 2, 3, 88, 1796385601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 6, 1796385601000000, 1, 88, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (18, 1, 99, 1796385605000000, 'test-2afcd66360f03398', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 300000000, 2, 3, 102, 1796385605000000, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 3, 1796385605000000, 1, 102, 0, 'f1', 'e1');
INSERT INTO public.attempts VALUES (19, 1, 106, 1796385605000000, 'test-2afcd66360f03398', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 300000000, 2, 3, 107, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 107, 0, 'f1', 'e1');
INSERT INTO public.attempts VALUES (20, 1, 118, 1796385605000000, 'test-72b733f71b6ec4ca', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 120, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 120, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (21, 1, 119, 1796385605000000, 'test-72b733f71b6ec4ca', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 121, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 121, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (22, 1, 125, 1796385665000000, '', '', 0, 2, 3, 125, 1796385665000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385665000000, 1, 125, 4611686018427387904, NULL, NULL);
INSERT INTO public.attempts VALUES (23, 1, 129, 1796385666000000, 'test-ffe341cc92585e8d', 'v2', 300000000, 2, 3, 130, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 130, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (24, 1, 139, 1796385666000000, 'test-863a56f8c7313708', 'v2', 300000000, 2, 3, 140, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 140, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (25, 1, 141, 1796385666000000, 'test-863a56f8c7313708', 'v2', 300000000, 2, 3, 142, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 142, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (26, 1, 143, 1796385666000000, 'test-863a56f8c7313708', 'v2', 300000000, 3, 4, 144, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 144, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (27, 1, 145, 1796385666000000, 'test-863a56f8c7313708', 'v2', 300000000, 3, 4, 146, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 146, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (28, 1, 157, 1796385666000000, 'test-c9d557fb7f1ded5f', 'v2', 300000000, 2, 3, 158, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 158, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (29, 1, 159, 1796385666000000, 'test-c9d557fb7f1ded5f', 'v2', 300000000, 2, 3, 160, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 160, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 1, 161, 1796385666000000, 'test-c9d557fb7f1ded5f', 'v2', 300000000, 2, 3, 162, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 162, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (31, 1, 166, 1796385667000000, 'test-e88e13c3e0aa1cd3', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL);
INSERT INTO public.backfills VALUES (1, 'orders', 4, '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a', 'Zoë''s "first" load', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v1', '', 2, 1796126400000000, 3, 3, 1, 3, 0, 3, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (2, 'orders', 4, '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a5a0132', 'repair', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v2', '', 15, 1796126401500000, 1, 1, 4, 4, 0, 1, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (3, 'orders', 4, '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x0801100a2a02763232013148015001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 25, 1796126402500000, 2, 2, 5, 6, 0, 2, 0, 0, 0, 2, 1796126402500000, NULL, 1796126402500000, false, false, false, false, false, false, 4, false, NULL, 'v2', NULL, 0);
INSERT INTO public.backfills VALUES (4, 'refunds', 6, '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\x08011001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 42, 1796126403500000, 4, 4, 7, 11, 0, 1, 0, 3, 0, 1, 1796126763500000, NULL, 1796126763500000, false, false, false, false, false, true, 6, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (5, 'clicks', 4, '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 79, 1796385600000000, 1, 1, 16, 16, 0, 1, 0, 0, 0, 1, 1796385600000000, NULL, 1796385600000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (6, 'sales', 4, '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\x080a100a', '', '{"tenant": "z"}', false, 'ana@laptop (unverified)', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', '', 93, 1796385605000000, 1, 1, 18, 18, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, 'f1', '', NULL, 0);
INSERT INTO public.backfills VALUES (7, 'sales', 4, '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'd045feedd10093b68c0230a0c6a361b635ad70d7', '', 104, 1796385605000000, 1, 1, 19, 19, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, 'f1', '', NULL, 0);
INSERT INTO public.backfills VALUES (8, 'sales', 4, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x080a100a', 'refunds were counted', '', false, 'ana@laptop (unverified)', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', '', 113, 1796385605000000, 1, 1, 20, 20, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (9, 'sales', 4, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x080a100a', 'refunds were counted', '{"tenant": "z"}', false, 'ana@laptop (unverified)', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', '', 114, 1796385605000000, 1, 1, 21, 21, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (10, 'usage', 4, '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 127, 1796385666000000, 1, 1, 23, 23, 0, 1, 0, 0, 0, 1, 1796385666000000, NULL, 1796385666000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (11, 'usage', 5, '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f80102', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 134, 1796385666000000, 4, 4, 24, 27, 0, 2, 2, 0, 2, 1, 1796385666000000, NULL, 1796385666000000, false, false, false, false, false, false, 5, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (12, 'orders', 1, '\x080c12066f72646572731a120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', '', '', 163, 1796385667000000, 2, 2, 31, 32, 1, 0, 0, 0, 0, 1, 1796385667000000, NULL, NULL, false, false, false, false, false, false, NULL, false, NULL, '', NULL, 0);
INSERT INTO public.batched_partitions VALUES (4, 1793491200000000, 1793577600000000);
INSERT INTO public.batched_partitions VALUES (4, 1793577600000000, 1793664000000000);
INSERT INTO public.cancellations VALUES (9, 63, 1796126763500000);
INSERT INTO public.cancellations VALUES (10, 64, 1796126763500000);
INSERT INTO public.code_versions VALUES ('v1', '', '', '', 1796126400000000, false);
INSERT INTO public.code_versions VALUES ('v2', '', '', '', 1796126401500000, false);
INSERT INTO public.code_versions VALUES ('v0', '', '', '', 1796126763500000, false);
INSERT INTO public.code_versions VALUES ('dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 'dd91078c59d8f07dc54821172e67c203e47cd18c', '', '', 1796385605000000, false);
INSERT INTO public.code_versions VALUES ('d045feedd10093b68c0230a0c6a361b635ad70d7', 'd045feedd10093b68c0230a0c6a361b635ad70d7', '', '', 1796385605000000, false);
INSERT INTO public.code_versions VALUES ('e9a293865de654a8adbecd7a3ff4bf57447c561a', '', '', '', 1796385605000000, false);
INSERT INTO public.commits VALUES ('dd91078c59d8f07dc54821172e67c203e47cd18c', '', 'Load sales', '["load.sh"]', 1796385602000000, false, false);
INSERT INTO public.commits VALUES ('d045feedd10093b68c0230a0c6a361b635ad70d7', 'dd91078c59d8f07dc54821172e67c203e47cd18c', 'Count refunds', '["load.sh"]', 1796385603000000, false, false);
INSERT INTO public.commits VALUES ('e9a293865de654a8adbecd7a3ff4bf57447c561a', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 'Leave out refunds', '["load.sh"]', 1796385604000000, false, false);
INSERT INTO public.environments VALUES ('e1', '3.11.9', '{"pandas": "2.2.1"}');
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79e645bca7e3731d115b212362067952c', '32059509f022d89fbff05a29ef890222b04845ab6441d3ef89b3b58a8bb97c8d', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b098032001', '\x49e695602f467404879aa52e42c1720815fe2e60face512291049e18349d6247');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79e645c22f5c928965c9c160c7b3b33a1', '12e3dc7357ac2e02780a23804a8a8713cbb52d32d8f166d7ef6a921b4b677ea4', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x29df41628a816570e55eb7b4e916c91731a49415cab310c18eaf41b9fe661fd8');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x6fbb2c87a23806786e0c90829d708bb4dfd2851f771e030d93c9a126a4d8cd31');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\x3d282ee66f3db8c1c987d0f309bd91455eb507532ac668462cf6c155f7dce4f6');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x858690375f8a2c5d19ec2fae7b7f67a82c2671d722cc21ceb4b5e9674173f9a1');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x21adb37e57ba4f93180d135ae9f7c5514c89d70bdce39363c0f91e31d96a0f5e');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d34323730666265633332643130663036220276312880c6868f01', '\x61ee319e1d7ec7b2fbbd8844c00a4021e396d006b55290a54cc3f334c7f455f0');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\x89281c03e72f57e67267f78466bb51f408761cb0c2e4456c2f52ca5a93b914de');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d34323730666265633332643130663036220276312880c6868f01', '\x87d19bbab8063009be29651bdfc2168ac8140796f5ec0935831eb75a7e717202');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\x6d9c15624251312d3998983464d9d98b638547ce7248353cb9c683044491dcc1');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d34323730666265633332643130663036220276312880c6868f01', '\xe693fbf015e8c1db0e32c8a19753ce17fd4bb5469adcbd8b7d7420d5ae47442f');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x3ee741b29f249bba4e4d05b58cd65a4c1f1d78b9bde6506a5c75815469162e0b');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\x4fcc6fbf549753b4d837083ee132ec91634bcbf724e20c1e3c9debc781e51806');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f79e645e1f0f1fac5f681f3e017521eafe', '4240e813374622ab5bec4072fa97998585a35b92225f6300c4c98d56eb4fd4fc', '\x0a0276311a14726566756e6473207765726520636f756e7465642001', '\xad20402655673eb33c808e09ca1342310e05c4fc749cd93e9e2fb667c19b31b8');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79e645ee5b53730108c8c18fb02ad79cb', 'af92a73de31cca6bddf022596f0a90f77f319971b4b1fb9c0e4c176b6a88071c', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x518d9564cd4c5ffa51d96621611675e092c42e7b25ad4753e5e3caafd382ff3f');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x81ef8ce9b92aa1d87bc0350f774c7e3c2a852013baa87a9df9beb46853131f9e');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\xf400065ba6243a0ce2d8146a8f262526a908f96123f0b593bef9226f27fa7ee3');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d32386430343734356365623234336239220276322880c6868f01', '\xfeb5dfd25f3c1c736e1ee6aaf8178359baa90f863214040cd4034e0b16aba02d');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\xbda3cd7557e92029ae51b51acefa38204b91e09c703bccc1f29fc88c7aec3e75');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x10cc48fc0a8b5242b1a5218a56e7906db8cec54a76c792ac131b3da810b9babf');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f79e645ff664d971e705b26d23a2c6340b', '52c008d887d7f8a7c3430a7bd8f1aad009c4242618d8aa0d4eb0b014a9d890a2', '\x0a02763212066f72646572731a0d612066616c736520616c61726d2001', '\x215dc5f061b1eb5e6c3d1bbfb87a55ddb030e9e0c9137f4b81035ccb4b9d0248');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f79e6460966a8eef7225c2711ca2050c68', '33364d8cb1c0ffb1bbb7c68ba48e5807774fdd6b45a2a2478655bf7a822e70f3', '\x0a02763212066f72646572731815', '\x09680127c594684456c3407646802c94fbe79d7d7fd3253b8741e2decd3c1e15');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f79e6460bfbad6a3aa905eb3169254f07f', '1234e491c30f24821bdba4c54e07f09ec15e093a68de8b6a9f4413516c02f893', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\xc0966709acb2e3024c19e2be3616cd5012b4bb128cb104ef3370df7573fa8301');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f79e646125de640381a86aa7677a8f249c', 'd43d13644ee7a1fd5304ab2ead7a8b59421fd0f45881a31745f83102adbf9ab9', '\x1002', '\x434cb3b355bc7e991b2541b2f6522cc810c9b690b53e898ae8cbd53511df0c5d');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79e64630f4a4d0fd87a88d92a8f047441', '1c400ca6c0dd55952b0bad4ebbc739830e4f42202e7e41bb306cfd263c8f27a3', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\xf1398fe2020aaacbe111f87c5da3114da5431f91a4fd0c9f7fb07a35d2e4e1b3');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x8ef6d1d0e5c1134ec1330d00a5cb7abf3c9ce833944e7a156580107103f73eee');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\xb86d40501d0ce090b7de177fb4bffa13a6d1f4be6b70b29902795767622becca');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d66643362393864303433646631323363220276322880c6868f01', '\x4fe6068a7b12218b9443f08327fa2746aa877a9bfb79517850daf7c808c7f802');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\x2ee63bfca07c2b0bcbacd89385ce58fc04b5857230b4683e4aee26094a0804ab');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a0276321a027632', '\x620896eadee71b1c3630378d9a25d0d9b97d1be4cd80efc5f96cfbb96ad38e6f');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d66643362393864303433646631323363220276322880c6868f01', '\xb7b34bbea01449b6b16e7fe45db4e1687525420cf9b1b9dad099a9f32c122ccc');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x700777de26b7880b65ec2ab9b8f87485e24975f4542e2cbd4e1bbea833bcc0f6');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\xf46971d4b8a3889f8db40bbcafb94501823b316cef09620fdfc7a3c23b59c1f4');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\xba5fe08cc78d3c6df282acea48da7703b4ba79642e3640447c312e2b73e19323');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f79e64647e7c07e3d95b76916db125a62c', '47179fbe63158732d3c8659ee51c9f2da9380c73b4f6283017a5707c0e464640', '\x080312020801', '\xa576657e31c9325fa7883b745aa15176c2a13e16546545d964f6713376b23ca9');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f79e6464ff27dca5dd603cc62355132a2c', 'efdfc387f7de4f0562beacbc1d422b041d44eec03fae6a6db6eec17ed670f507', '\x08031002', '\x45034f4acdd84ffba59dec45be07e6103ce29b82c4aa31b7eaa5150669703031');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\xb4cb87e70c2f50c4c63aa9f3b84de368a3b6e49ed546b5a92a9dc350aa7562fe');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d63653565643239663764303333333035220276322880c6868f01', '\x63bf8907c42c36c9004db27a5cc70089fcb803b36ca3366c7f2b0c86471349fc');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\x0f7742e63d2ccefb75592e6ebebf3dccf7ef3e2420190a8b0f3f86b9dce4ab3d');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x2a9438898f967fd74cdf0bfca5992e33087e717c10d3e4ff62d0c6faf8f50059');
INSERT INTO public.events VALUES (82, 1796385600000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\x0a094d2ac9cabcfca7659c1620af7c546e6f80d6e360ec1233629e743836691c');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f79e6465eddc6dae9f83f1345abcaa3b79', 'a3e9d4ea99eef16b1689328ca4a2ad1125b560669f7ec764abda35575ab60b10', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad98032001', '\x0889b971224e3471a358b3928748b384c49cb8556db06a9da639c598e343de69');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f79e64664d508527e02c24d5791db4a920', '92b977f0f8f9737641bb2329385b3b2d59e54bc6a8bf92484e74d9268866c99b', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\x9a479d592d5b8337d1eaf16b7d097cd7de772cfd9952e953129db4dfcac3e7f8');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x95a3cd745919da4f336230430e0822a960a0268be9e73ad830ec096cc6d674b6');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\xe1e9b45f8fa18e7576eb524fb3bf25da34d1001be1d88ab1129971a57e00c819');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\xa39db8671535e5b596f6dc46f1e7e784aae99c8d7cd70adf056302153e72ed38');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x847c5747c9e4b5bf16263bf5a732ad678aa70acc7d534a01ac8075aa78d80086');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d34636166363430643564353330333530220276322880c6868f01', '\xed266d2c54a8aa9ac8721e6ff9dfe339f876169680d032b1be8d7aa7094d5e92');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\xf87af7c9f09bb90c5f8a066f9088bc3f74cd2e2c75461b397ce4d8e8baf86670');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d34636166363430643564353330333530220276322880c6868f01', '\x580ebeded87b82dacb8a730bc72b8a242a74b2e474f1ac40461c456ec41b626c');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\xca02b2eb663101d061e3b254689ea8642317fefe203651fa155d6e015c9ab1a3');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\x735383c69a77216312af1f6328a70d1cf259cb564cb5d6aa5607dbe86587c542');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d34636166363430643564353330333530220276322880c6868f01', '\x3edbb3487a71c7db7174128f8ce0379b0f5b9936c05cd75350374532af584082');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\x82892b0810b998469bb457e3ae0d81418ca1e0649d3ef13fc51e137b0a39c9f1');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x90a6c546b753ebb398169914e9be9666730aad199ac7df4cb9159eb1776c0504');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x72b8be63901d49cd2ea9cc4090597dcb0ae04e04f2d7ec3a2b39d4f029aff4be');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f79e64698e173aec1d47cbb0e0ae208a55', '6b1af795cafd98cf7f74e720543215f63eaeaf765616e00fb142b898dde5812c', '\x08041801', '\x921b8e8ec5925d08f4774b8d43f55bedf0e98f6b7f4b3f8bd4085c79d4d1c7b9');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\x62007c5cf3cbbdb02098d707a5ad832c23c2b2e14b2c6a1500a5fd7c25ed267a');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d34636166363430643564353330333530220276322880c6868f01', '\xa0110ceb96a6a2e1e6be402699853cb1abf6948cae574595b9404aaf9076af8a');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803', '\x2b6b4bb0ed057d0e062fe65d5a9284bb62d197e144a899ec2872300d84f9744c');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d34636166363430643564353330333530220276322880c6868f01', '\x96a0f3e62667916c36c30f7b533506750c248e2e1c9d0f1a93b75e4d370b800e');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f79e646a4097a91798d770ba539cd23eae', 'af3c678a64530a2fc687f7525c579c23ddcf9b9368e4662b3bf34be23ad49951', '\x0804', '\x52a132d03abd622ad6d6bc05d057751026c9a8bead29e7a7fff3ede95d6e9cee');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\x00d9470d2f259fe5761fd1d067fc545ea3d9933e10656d62e41d780c1499adc6');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x83c652ab4ea39b8812022134a823711f221bdafbc3daca637279e5b70dd05ce7');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x0274d34b89d3cdb3db9baeca75ba7cd74fbf890defced7f9930fa60a858f78c6');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x16b461f65e3822348e07da00c2d2a24dfc0585c7d4a7e9c22ba67ea0c43b57d3');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\x100f30a2955cc20a253b0635c0dc6341b18d30d54a2c0d3a6e318f6a55239495');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\xee8cd0dc05a05ffa45d194ee49b4985d3e95e842e6130a8737a38defd29837e7');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\xfc4c1304f37eec35f0d8a78058a2eb137ccbec1f1b2f38a8a214e35267ec2722');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\xd4f93017266ddafdf19d10811e627f07cd3b62fc7c3ba1e0f6dd9dcb05e94a3e');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\x2bf5089595abd9f350c280c4c85fc6b368a7a3e872dc29dba0f29f01d2f23990');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\xe9d33b31637ee0effee16353561605b2adacf96ff188677df5c07e5db50db0c9');
INSERT INTO public.events VALUES (72, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79e646d9963b237c56ee4ff4b3c3232c2', '07e007b904a9603d2ebbda6a144467b0dbdc5e5c6d0e6d48dbaaeef431232bd3', '\x0a200a06636c69636b731206406461696c791a03555443300148107a02356d800101108080fea8f3b098032001', '\xbd5b7e86198b6a11a3c59bf64d136e1928e6547163321ae1c0b8c48fa35e0d80');
INSERT INTO public.events VALUES (73, 1796169601000000, 15, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x080f1206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001980101', '\xd02a6a701a5abf913935299339294106d6753674b67f71bfe0f0f1f790790b28');
INSERT INTO public.events VALUES (74, 1796169601000000, 15, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10011a15746573742d37353939613063383364336437383564220276322880c6868f01', '\x43ec60487ad58d134818ea22d87d8a5c42635b950bdccf1744a1561623a72ba5');
INSERT INTO public.events VALUES (75, 1796169601000000, 15, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10021803', '\xed9b722ec340ecc64f20337469b2c4273c4378ebd47e5b3c19a2c52e8cfc0915');
INSERT INTO public.events VALUES (76, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f79e646f1fd115c3d026cc07d5cf0135d3', 'cd3c5e568365ad26079087c6953b9d730ed08fb6011bb7003b1ddf0fa3451687', '\x0a06636c69636b73', '\x9d473a055e5c3bd5f7675ae6334d1a7eb414c2610444c8abc612b510d2e939c9');
INSERT INTO public.events VALUES (77, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f79e646f8464c881b23cb699fad766761c', 'fac8818cf772cb57bb730f1f033ec1525a0e02e50cdd8a4a8f61eff23dffcb98', '\x0a06636c69636b73', '\x91520176a47dfd1855d38bec203d904875e74d7647f9f820a4d5ab11d9bd3e4b');
INSERT INTO public.events VALUES (78, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\x8aeff4171d7185ec529fe704a5ebc0ecbfee6b9b61e3e0e60bda25508d45bd0c');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f79e646fa3625fff08702875a602b65bfe', 'f49cb00e62cb58ef031c749a30fc35aadce14e87e8a333391c455271881b0d2a', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x68079e30b2224b2edb88f3138a7388e491dfb8395144f8821944b8d2c39d44cd');
INSERT INTO public.events VALUES (80, 1796385600000000, 16, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08101206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\xb86164f36df37488cc5a8c9111636831a728bdfc4f57305cd3925a98dd7a2386');
INSERT INTO public.events VALUES (81, 1796385600000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d33656338356639336364646637306666220276322880c6868f01', '\xeab5a95c50a23163acbbe2462664bd8beb17bc207d0c9091d937231a81e2bdaf');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x99e0b6e065ea79c2d8e1145b68c2f79acc353b7a4d8e698ee8a5e19e6e972333');
INSERT INTO public.events VALUES (84, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79e6470c5397a330a03a9ffae30ab45ab', '17ebecba5bda26401898f816db092d3511b8ac348a2a31f8fae79429f3a78a9b', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b9980318012001', '\x6f8140224392802b2f1513a6a31c378a4a541e352010a92ca9218d03d4bd5d60');
INSERT INTO public.events VALUES (85, 1796385601000000, 0, 'pipeline_applied', 'visits', 'ana@laptop (unverified)', '~18f79e64712a071db8d3982515a9786b9d66', 'fadfeef919305beb57202ea1734d71af9d8e146a68982657b4cdd21d4602e59c', '\x0a2c0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d8001011080808b9aa4b998032001', '\x3f5808ccc83727e77bbae3825326e41162175f6ce91e79be37b612a6cd32eb5d');
INSERT INTO public.events VALUES (86, 1796385601000000, 17, 'run_created', 'visits', 'ana@laptop (unverified)', '~18f79e64715cca158309bb4473c45d79fc9b', '0efe46e3664c64616d81e53359d8830aa6a77c8e88c31563215176df2c89e05b', '\x0811120676697369747318032080808b9aa4b998032880c0e888e6bb980330c0a482edd9b998036001900101980101', '\x8fab5e55ef3d39b5fcea8492ddb3dcf8e24a3f690ef71185efc577f5760046ab');
INSERT INTO public.events VALUES (87, 1796385601000000, 17, 'attempt_started', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d63653934393266393630373432386264220276322880c6868f01', '\xdb4ddad72c5a7329095a1d03845c5bddfa679d3a60494ab1b796026bcf10c31c');
INSERT INTO public.events VALUES (88, 1796385601000000, 17, 'attempt_ended', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081110021803', '\xd00dabb3dc566aef6d6edd7c3f34e8d7fe97a38b93cd137bc8c82fc968935eae');
INSERT INTO public.events VALUES (89, 1796385602000000, 0, 'pipeline_applied', 'sales', 'ana@laptop (unverified)', '~18f79e6472526a5a548418bf4a2329f53f38', '1e7572e78fda0866d4c1e617a98ec422ed020ad7a07b3db473b4691e957dcb93', '\x0a2b0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\xf47166f783ebda7a0d2632ab999829e0ad55f91db05796a94d0efa314ba1257a');
INSERT INTO public.events VALUES (90, 1796385602000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a480a28646439313037386335396438663037646335343832313137326536376332303365343763643138631880a9bfedd9b99803220a4c6f61642073616c65732a076c6f61642e7368', '\xeb836203c52cbb6230c67aceb2939f35281b5fed4899833811c935d773cf9cc8');
INSERT INTO public.events VALUES (91, 1796385603000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a750a286430343566656564643130303933623638633032333061306336613336316236333561643730643712286464393130373863353964386630376463353438323131373265363763323033653437636431386318c0adfcedd9b99803220d436f756e7420726566756e64732a076c6f61642e7368', '\x9d24748d9debb3831c12cc91b6fdb8653a9c0d1d5be6db4b1a735cbbb12faa8a');
INSERT INTO public.events VALUES (92, 1796385604000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a790a28653961323933383635646536353461386164626563643761336666346266353734343763353631611228643034356665656464313030393362363863303233306130633661333631623633356164373064371880b2b9eed9b9980322114c65617665206f757420726566756e64732a076c6f61642e7368', '\x7830c9e97f23017015886400e90778efa04b7e65cf6c4fe422a426fc91681a2f');
INSERT INTO public.events VALUES (93, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79e6473dfb0e79a8d657270bdb89b639b', 'bffaafc30721dc2161beaa0e36c415a464fa7af30c9449d90f0469649b02bafe', '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\xf3f5e7944bcbed6669d613f53fe7961487eb258a76a2a00625af89a819a967de');
INSERT INTO public.events VALUES (94, 1796385605000000, 18, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0812120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338066001', '\x1bc343134b83fff3c5cc10caaee9d3871e52c13b05e60d55541cafd27c497ad0');
INSERT INTO public.events VALUES (95, 1796385605000000, 0, 'environment_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a1d0a0265311206332e31312e391a0f0a0670616e6461731205322e322e31', '\x5e73950f0d89efa37aec9d9971aa0846045d640c16c831106e4d4731a89306a8');
INSERT INTO public.events VALUES (96, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a610a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b616161613131313132323232122864643931303738633539643866303764633534383231313732653637633230336534376364313863', '\x68382de832ca937cc3b22b9d8284895d719ea89458ac4b0659aedd78f584b939');
INSERT INTO public.events VALUES (97, 1796385605000000, 0, 'coverage_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c657312100a0e706970656c696e65732e746f6d6c', '\xe77b7c08dec9be6ebf2f2528fb49040c793babd12572f63d2d147cb2b3afe706');
INSERT INTO public.events VALUES (98, 1796385605000000, 0, 'defaults_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120f7b2274656e616e74223a202261227d1a3b0a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b61616161313131313232323212026631', '\xe870927c706052b14b0a35994484748bfe4aa6e424d9fa99142f0e32d93051fc');
INSERT INTO public.events VALUES (99, 1796385605000000, 18, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081210011a15746573742d326166636436363336306630333339382235646439313037386335396438663037646335343832313137326536376332303365343763643138632b6161616131313131323232322880c6868f01320266313a026531', '\xd1ce71bf10c119876ab763ab6401fcbe51419fc15af2209933ff883d15bbb77d');
INSERT INTO public.events VALUES (100, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a540a2864303435666565646431303039336236386330323330613063366133363162363335616437306437122864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x68df1857b887477e6699d7dc3aa6c867ff817a6c9f08cd5bff4b6d3be82db3fd');
INSERT INTO public.events VALUES (101, 1796385605000000, 0, 'checkout_committed', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120266311a2864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x60de6c58c8c86f46d0f8b5cbb05f7a31755c5ac26da0214871d6df3962fea373');
INSERT INTO public.events VALUES (102, 1796385605000000, 18, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x08121002180322322001422e0a286430343566656564643130303933623638633032333061306336613336316236333561643730643712026631', '\x73b629c0d23dbf4178ae114fe8c9a8d3eba9afb3a595ae9b5915eb54c899510d');
INSERT INTO public.events VALUES (103, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08061004', '\x29826da5414d627cd28bbefed1f44b66010ad9591a5100210b1e5d0a987da896');
INSERT INTO public.events VALUES (104, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79e6474b82cac2193380a72cd1223154b', '64fcdf7d9382e155354206b6c88f560f9d150d38fc055e2b515d2669db7e8ba3', '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xfab15831bd2098986190ace991a9e713f6cd8ff1c4299e1db26277f554320819');
INSERT INTO public.events VALUES (105, 1796385605000000, 19, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0813120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338076001', '\xd95863e540365590f3e807aff6b3f560b70fc8fa62fa51c5b882a37ad23dd3f9');
INSERT INTO public.events VALUES (106, 1796385605000000, 19, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310011a15746573742d326166636436363336306630333339382228643034356665656464313030393362363863303233306130633661333631623633356164373064372880c6868f01320266313a026531', '\xd279cabf39e7e7ed957d192ad3ce9ba660b826b5a289378f5859b799bf33d3ff');
INSERT INTO public.events VALUES (107, 1796385605000000, 19, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310021803', '\xbcbdaf8212c470b882fca3d3cdf8150736e2fecc390de6d550c7028d973e1531');
INSERT INTO public.events VALUES (108, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08071004', '\xeefaf56b0038454eb951b6631a621f8563d47689695df21b14492f5bfd916ed1');
INSERT INTO public.events VALUES (109, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', '~18f79e64753716246267a53d3482a3c54243', 'dbecd69b2dd233f8ac759de1cd8d61fc6853b0a8daff56f18017321ec90d8ac3', '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a026631322864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xfe14b3867b7ae84b2dc576a72dc8d495c3aa581b7f349a013055cf769dd2b723');
INSERT INTO public.events VALUES (110, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a2864303435666565646431303039336236386330323330613063366133363162363335616437306437120573616c65731a14726566756e6473207765726520636f756e74656420012a026631', '\x6595c4defa13e50f293c77e48a5aff863d5880d58935aab3ee9ab9d389f35b9b');
INSERT INTO public.events VALUES (111, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a0266313228643034356665656464313030393362363863303233306130633661333631623633356164373064373a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x9815e83a615c1e5162654030f6774bb90196187df802c3918f7982d5e6fe6083');
INSERT INTO public.events VALUES (112, 1796385605000000, 0, 'repair_created', '', 'ana@laptop (unverified)', '~18f79e6476134c6a4c6b9371a9f5b165402f', '954f2af79cef597ca0f740dc2da9590fb5eb6f5f5bc64cd804d752a573b47d89', '\x080112730a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e7465641a1d0a0573616c6573121208808089afbbe59703108080c48cbfea97031802', '\x7a4c9e61578bc6b4741d313b63ea9b6c57f503b19d3f498b0f69d6a2981a204f');
INSERT INTO public.events VALUES (113, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\xa0311f877ddff711352eda6ea9ea7485c39de807e39cec23e6253c55eb6dd060');
INSERT INTO public.events VALUES (114, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x737f20b27f63c83befee3d17f12b193a99892ace26693eee22ad8e8dd070aab8');
INSERT INTO public.events VALUES (115, 1796385605000000, 20, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0814120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338084a01136001', '\x8c2138ad0042df665581cc95009f38c8b421fcfa12861a7ee8f5d5266512f6a1');
INSERT INTO public.events VALUES (116, 1796385605000000, 21, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0815120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338094a01126001', '\xf83be4401c26200b158e708069e63de53c414b4c44f93d231d1368a8ff41dea9');
INSERT INTO public.events VALUES (117, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a2a0a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x0312d27b34fe99a3bf11a10bc72fec0151cea7da57d59e7a79f8e7905b3324fd');
INSERT INTO public.events VALUES (118, 1796385605000000, 20, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410011a15746573742d373262373333663731623665633463612228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x5d6a866f1e6526350f6aba5951bcc3abfd96b715d36840e72d0b73f92b4ea062');
INSERT INTO public.events VALUES (119, 1796385605000000, 21, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510011a15746573742d373262373333663731623665633463612228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\xbfe662f48c9b4c49e535ad9e86f490e15b104d6dde511f59fc6b8caca8708b52');
INSERT INTO public.events VALUES (120, 1796385605000000, 20, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410021803', '\x47a650230d7320c909abf2cf84c79b3395d933312426b36c586722f4ec5be754');
INSERT INTO public.events VALUES (121, 1796385605000000, 21, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510021803', '\x30eecfcddb7a54286e49ea8a379844090c49459f96d636c10efe8c23302ce5bc');
INSERT INTO public.events VALUES (122, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08081004', '\x827a31c54ea17ecef4dcd4cdd5cf3104fa5c439190692e08839cc4f0364c7ade');
INSERT INTO public.events VALUES (123, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08091004', '\x2e0b6bbb1517784d5e3098670a69fb55d279d871e95bda32a1717385439f61fa');
INSERT INTO public.events VALUES (124, 1796385605000000, 0, 'repair_ended', '', 'ledger', NULL, NULL, '\x08011003', '\x00ae706072deff5a31a91b5b54c3e5da48ce33502a724812e740f25752311f08');
INSERT INTO public.events VALUES (125, 1796385665000000, 22, 'external_run_reported', 'sales', 'ana@laptop (unverified)', '~18f79e647a54e12a868686ed4aae9e2d5d03', '34ce513bda4735e5bcfb385541c41fd06f5c378bc8a28d3e3b26f4ef71763ec1', '\x0816122c0a046d61726b12096576656e74203132351801220573616c657328036a0e6c6f616465642062792068616e641a108080c48cbfea970380c0a1fb80ed97037001', '\xddfd2e60c91ce37c43fca9145502c097d7b7659fb561d476d9a1ff7d57749699');
INSERT INTO public.events VALUES (126, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79e647ab3f3a750e14a0248b9f11d18c1', '3064625930c9f6711721664b5686e1a4fda4267d4da22c733f7dbfff9da90fa4', '\x0a370a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\xdfda5522ff594c2bc0e57864e096bd0bdb89df47cb92ca8ef46d0da8314d01b3');
INSERT INTO public.events VALUES (127, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79e647ae48fa438a92e6171228d5802df', 'ef85ff4c2f1c00eeee8cc75457113b9007dcb6a5bce3b79e5b0a83a3679154d6', '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x1b9115ec77bdd92840c36162b813a565d6ef7cfa671e7457e2ab4b466e32b928');
INSERT INTO public.events VALUES (128, 1796385666000000, 23, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081712057573616765180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380a6001', '\x6de07ad44510a4de1d65348bc20275b48801bd7f694388cf9b3b486e01169985');
INSERT INTO public.events VALUES (129, 1796385666000000, 23, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081710011a15746573742d66666533343163633932353835653864220276322880c6868f01', '\xf517861e15b242f1342efe3a8bd377f0a7fa51c2f09502ae150507a1f4e4574f');
INSERT INTO public.events VALUES (130, 1796385666000000, 23, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081710021803', '\xa87888c6c59e9018ba6f36c82041528076f1e36f8f27b810a4c167e094689609');
INSERT INTO public.events VALUES (131, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080a1004', '\xf2393582be4f22e3e70daec0719d386076790baa9bd9c9babcf2110ac48c9342');
INSERT INTO public.events VALUES (132, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79e647b91fce0340677bea54477389f22', 'f3988b48c788d783bcdb556b140fa363681f6ab6a1548d44fc50ef50ef459362', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101ca010461636d65ca0106676c6f626578108080fea8f3b0980318012001', '\x55ed835e737273097ecc86b323bc8e1e992b4a1287c3eea2eef0ba55735d7a8f');
INSERT INTO public.events VALUES (133, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d651206676c6f626578208080fea8f3b098033001', '\xef9a6cea1f6256ce5c1e1981c74cb81136ba6b2219003db44c6ba97110a05cbf');
INSERT INTO public.events VALUES (134, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79e647bdc84b37b48f901f034144a7431', '115e53d6ddd50d356146447faca04bd15008401791869c5b6d3dbe5745c2dc00', '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f201220a0461636d650a06676c6f62657812120880c0e69dfde797031080c0a1fb80ed9703f80102', '\x8db44fb4b0206d3cfa0d04354a978ddaf4d5e5c6feb1dd4022562414c81990b5');
INSERT INTO public.events VALUES (135, 1796385666000000, 24, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08181205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b6001b2010461636d65', '\xf38d863a29bf251bcc0409ceaf730c753032940dc4287fba986388c5c4a8f98d');
INSERT INTO public.events VALUES (136, 1796385666000000, 25, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08191205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b40016001b20106676c6f626578', '\x1df680b4ef1c2e1685497ad5122dc12718d3010a82eb9b6e033f948a87069d4d');
INSERT INTO public.events VALUES (137, 1796385666000000, 26, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4002b2010461636d65', '\xd95f624ea073606e4be90b285afaa04b35227281174cdcfd0947d6b687c7f0a5');
INSERT INTO public.events VALUES (138, 1796385666000000, 27, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4003b20106676c6f626578', '\xc36fb48e448eef32672e4c6f596850cf5ab8a203b338a1f6b210404e78b231f4');
INSERT INTO public.events VALUES (139, 1796385666000000, 24, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810011a15746573742d38363361353666386337333133373038220276322880c6868f01', '\x69b4bba13e9590e7a6fd362bb93351013f2d4bd55ad02d3accffd9f89e016bdc');
INSERT INTO public.events VALUES (140, 1796385666000000, 24, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810021803', '\x76fc0c37f59b53c9b093f23da57da2b1103a5c575c3858bbb733f687654a1498');
INSERT INTO public.events VALUES (141, 1796385666000000, 25, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910011a15746573742d38363361353666386337333133373038220276322880c6868f01', '\xa41d539ae49c1f3ffb378c590b6356434639074fa8a117049ba7c3f087973fc8');
INSERT INTO public.events VALUES (142, 1796385666000000, 25, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910021803', '\xd7feb189d24c3ed0f979e16b65e830ee5258a83ba372ad96e2726f8945a6dc69');
INSERT INTO public.events VALUES (143, 1796385666000000, 26, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10011a15746573742d38363361353666386337333133373038220276322880c6868f01', '\x8867027a4e39946d0bb533406a2a01163d1cceb8c033fef2a497ab14da2c3ead');
INSERT INTO public.events VALUES (144, 1796385666000000, 26, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10031804', '\xbf7ce37b7b065ab7bdc20d993180d8cc661e59f007fcbcf88851bc6bb60f4b5b');
INSERT INTO public.events VALUES (145, 1796385666000000, 27, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10011a15746573742d38363361353666386337333133373038220276322880c6868f01', '\x46e18d5e9489212794c90a66002c294ac9cb54a85cd0fbcfaaa85c5f91ba5efc');
INSERT INTO public.events VALUES (146, 1796385666000000, 27, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10031804', '\xa679ca8a173ffaca8702d21681b97fa72ecba2900a0a63b44db7c76a2a23ac1f');
INSERT INTO public.events VALUES (147, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080b1005', '\x52e78c3d485c4075e73b9c726305859846b98939361c06ed9a212248b10bc273');
INSERT INTO public.events VALUES (148, 1796385666000000, 0, 'partitions_invalidated', 'usage', 'ana@laptop (unverified)', '~18f79e647e9d9450165ab2fb3aa0838ad4a8', '058d257a8ff46ba32c078b75d1e2dc644d596f4f0a79d0fbfeeeb68f1acd0a66', '\x0a0575736167651080c0e69dfde79703188080c48cbfea97032a0461636d652a06676c6f626578', '\x82917228a5167c3bc23a4e70c665eb5c116fa127f54524c65f9cc27a0abb02a2');
INSERT INTO public.events VALUES (149, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79e647ece93836122a24f795cb1f61d09', 'da1dfbf08725bddc6e776e5fa25cdea96760736d802099e4c7f74d852cf54082', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d6510808089afbbe597032001', '\xfbe45c01eae29e94472ae3ebbf05a586fc3e24ef1c3bbd5776af921061448500');
INSERT INTO public.events VALUES (150, 1796385666000000, 0, 'cursors_moved', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d6518808089afbbe59703', '\x60d13cddeb3c0aa15c1e41d7f108f7b64760e29732d350fdcbdf266bd09841e6');
INSERT INTO public.events VALUES (151, 1796385666000000, 0, 'keys_retired', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206676c6f626578188080fea8f3b09803', '\x9f5c577a650c7628dc58e81cc508a6580bbcbc73c22557e68fdfdf1bae84be2e');
INSERT INTO public.events VALUES (152, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206612f622c206320808089afbbe5970328808089afbbe59703', '\x459b07a65b7a8621197bbe4d68020384d32d09d9899825146b8081c400a2895e');
INSERT INTO public.events VALUES (153, 1796385666000000, 0, 'intervals_skipped', 'usage', 'ledger', NULL, NULL, '\x0a05757361676510808089afbbe597031880c0a1fb80ed9703220b616c72656164795f72756e2a0461636d65', '\xdb724a957fe56ca747fbe96ec6363ef29f935467ab0d1f5ab0af4987b8a890f2');
INSERT INTO public.events VALUES (154, 1796385666000000, 28, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081c12057573616765180120808089afbbe597032880c0e69dfde797033080c0e69dfde797036001980101b20106612f622c2063', '\x5ef450c090bf6e19dce93797cbdb23ce53f30faf91e12f84ed4aeb1e6de0d7d8');
INSERT INTO public.events VALUES (155, 1796385666000000, 29, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081d1205757361676518012080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703980101b20106612f622c2063', '\xe896f8d0e0e83b6c0775470d9a07786334bee703bd7c8bd7d2efb9f64093bbe7');
INSERT INTO public.events VALUES (156, 1796385666000000, 30, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081e120575736167651801208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703980101b20106612f622c2063', '\xc57bc0159ff9c1143a5148be951b788798a2953f367cf50b9a81771e76176a50');
INSERT INTO public.events VALUES (157, 1796385666000000, 28, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10011a15746573742d63396435353766623766316465643566220276322880c6868f01', '\xfe9259f5ffce1fb6ad435ba0e5916034365ec18a5ec6bc75214a8b35d0241d15');
INSERT INTO public.events VALUES (158, 1796385666000000, 28, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10021803', '\xc536fb1acf87caeb646290d7e44c8587c6ba1231e8d5cc6975f161915dc1335f');
INSERT INTO public.events VALUES (159, 1796385666000000, 29, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10011a15746573742d63396435353766623766316465643566220276322880c6868f01', '\xb3efbdf0ae6011cf63170c34281341085201d957701dbf62598506f12850ff3e');
INSERT INTO public.events VALUES (160, 1796385666000000, 29, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10021803', '\x5426e5430d56677414f5aeca85467c8822843ffab1f673f5ca6e90cac5eb71e9');
INSERT INTO public.events VALUES (161, 1796385666000000, 30, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10011a15746573742d63396435353766623766316465643566220276322880c6868f01', '\x269544d3eaf06a75b1bbf1bf362c7bbf38e577630eb27d5df4182f43cd53c2b5');
INSERT INTO public.events VALUES (162, 1796385666000000, 30, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10021803', '\x9c186714b60a316b253982c0e0fc6c39e6c988a09587d9e12ebdae3786c1ced7');
INSERT INTO public.events VALUES (163, 1796385667000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79e648057b484f90357bfbbc984a36424', '120f8a6ce399cca2775bb6da151b65a0430756794bd9e9fadfb76c4f96277b5e', '\x080c12066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xf05890454ed2eb19c019d240277169759ecb74ab32e38ab956ad36c85a0095ff');
INSERT INTO public.events VALUES (164, 1796385667000000, 31, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081f12066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe9703380c6001', '\x64020d482170b65792843846375abae2525f17e81f6f9a5f41b0b59774326d30');
INSERT INTO public.events VALUES (165, 1796385667000000, 32, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082012066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f819803380c4001', '\x2899853a6fde4288b6a22d25611ed9270d855c8afecd1cc0c0344e0b4bc77292');
INSERT INTO public.events VALUES (166, 1796385667000000, 31, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081f10011a15746573742d65383865313363336530616131636433220276322880c6868f01', '\xe42d3dc2039c5ae25368977b23f9c04d1da0b5b4f0c7166f1afcf4a81ed4616a');
INSERT INTO public.events VALUES (167, 1796385667000000, 33, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f79e64817497c1ff979c7949a51945b47c', '50426cb32e28073ebd5894b05ae05ea1f5613ac2b3a37a0a0c82d9517fbb6a36', '\x08211207726566756e6473180320c0cdbe8cdab9980328c0cdbe8cdab9980330c0cdbe8cdab99803580160017a0a7b22746178223a20397d82010762792068616e64980101aa010a7b22746178223a20397d', '\xc86b8a3c346280a1ad38a5a94f225131e9f50c05da6203ee0dc30c2c6cf24cfe');
INSERT INTO public.events VALUES (168, 1796385668000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x78e31e02b20a84482413da078734a212813c42064e3c03b321d381f711cb02f1');
INSERT INTO public.events VALUES (169, 1796385668000000, 0, 'token_created', '', 'operations', '~18f79e64823b08c21d2d52de6bc06491223b', '26a12ea6c1580ff1baa0b311244dd6c16ee0f4e970371b34842d033e6e2bb889', '\x0a0964617368626f61726410011a066f726465727322204a7ce8948f1a472d688811e4960b59136a40e8aa9895c02010de4064713962f9', '\x2f2a4e03e5429f4295ad41f45b787e3bef728a5bb855d9ce3491ad1e801adf6c');
INSERT INTO public.events VALUES (170, 1796385668000000, 0, 'token_revoked', '', 'operations', '~18f79e6482d0f7bf07c5d3084ab74fd74fc5', '0ed93df9fdc519696bf25f3d75dd1504e89dd4a90db78cb64ce76d698b9db960', '\x0a0964617368626f617264', '\x6d32296232ff4eb729c7296e971bbb20f4321c27186e8150e3d94ecf3f082026');
INSERT INTO public.external_runs VALUES (12, -3348756802478401628, 'airflow', 'day-6', 68);
INSERT INTO public.external_runs VALUES (13, -6983314246539684698, 'airflow', 'day-7', 70);
INSERT INTO public.external_runs VALUES (14, 7705112044884857314, 'airflow', 'day-8', 71);
INSERT INTO public.external_runs VALUES (22, 7917437377612488134, 'mark', 'event 125', 125);
INSERT INTO public.failed_runs VALUES (26, 11);
INSERT INTO public.failed_runs VALUES (27, 11);
INSERT INTO public.invalidations VALUES (23, '', 'orders', 1793577600000000, 1793664000000000, 1796126401500000);
INSERT INTO public.invalidations VALUES (148, 'acme', 'usage', 1793577600000000, 1793664000000000, 1796385666000000);
INSERT INTO public.invalidations VALUES (148, 'globex', 'usage', 1793577600000000, 1793664000000000, 1796385666000000);
INSERT INTO public.late_results VALUES (7, 2, 2, 55);
INSERT INTO public.log_chunks VALUES (7, 7, '', '\x3320726f77730a');
INSERT INTO public.log_chunks VALUES (11, 7, '', '\x3320726f77730a');
INSERT INTO public.log_purges VALUES (24, '', 2, NULL);
INSERT INTO public.open_runs VALUES (33);
INSERT INTO public.pipelines VALUES ('clicks', '\x0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 84, 0, 2, '{}', '[]', '[]', '[72, 84]', '[]', true);
INSERT INTO public.pipelines VALUES ('visits', '\x0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d800101', 'America/Los_Angeles', '[]', false, false, 86400000000, 88, 0, 1, '{}', '[]', '[]', '[85]', '[]', false);
INSERT INTO public.pipelines VALUES ('sales', '\x0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 125, 0, 4, '{"f1": "d045feedd10093b68c0230a0c6a361b635ad70d7"}', '[["pipelines.toml", [], []]]', '[["{\"tenant\": \"a\"}", "dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222", "f1"]]', '[89]', '[]', false);
INSERT INTO public.pipelines VALUES ('usage', '\x0a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d65', 'UTC', '[]', false, false, 86400000000, 162, 0, 6, '{}', '[]', '[]', '[126, 132, 149]', '[]', false);
INSERT INTO public.pipelines VALUES ('orders', '\x0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101', 'UTC', '[]', false, true, 172800000000, 166, 1500000, 8, '{}', '[]', '[]', '[1]', '[]', false);
INSERT INTO public.pipelines VALUES ('refunds', '\x0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f6164', 'Asia/Jakarta', '[]', false, false, 86400000000, 167, 0, 1, '{}', '[]', '[]', '[41]', '[]', false);
INSERT INTO public.progress VALUES (170, 1796385668000000, 33, 12, 1);
INSERT INTO public.repairs VALUES (1, '\x0a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e746564', '["sales"]', '[8, 9]', 'ana@laptop (unverified)', 112, 1796385605000000, false, 3, 124, 1796385605000000);
INSERT INTO public.revocations VALUES (14, 'v1', '', 'refunds were counted', 'ana@laptop (unverified)', 1796126401500000, NULL, NULL, NULL, true, false, false, '[]', '[]', '[]');
INSERT INTO public.revocations VALUES (21, 'v2', 'orders', 'a false alarm', 'ana@laptop (unverified)', 1796126401500000, 22, NULL, NULL, true, false, false, '[]', '[]', '[]');
INSERT INTO public.revocations VALUES (109, '', 'sales', 'refunds were counted', 'ana@laptop (unverified)', 1796385605000000, NULL, NULL, NULL, true, false, false, '["f1"]', '["d045feedd10093b68c0230a0c6a361b635ad70d7"]', '[]');
INSERT INTO public.revocations VALUES (110, 'd045feedd10093b68c0230a0c6a361b635ad70d7', 'sales', 'refunds were counted', 'ana@laptop (unverified)', 1796385605000000, NULL, NULL, NULL, true, false, false, '["f1"]', '[]', '[]');
INSERT INTO public.revocations VALUES (111, '', 'sales', 'refunds were counted', 'ana@laptop (unverified)', 1796385605000000, NULL, NULL, NULL, true, false, false, '["f1"]', '["d045feedd10093b68c0230a0c6a361b635ad70d7"]', '["e9a293865de654a8adbecd7a3ff4bf57447c561a"]');
INSERT INTO public.run_ledger_version VALUES ('0002');
INSERT INTO public.runs VALUES (1, 'orders', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 3, 1796126400000000, 1, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tax": 7}', '');
INSERT INTO public.runs VALUES (2, 'orders', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 4, 1796126400000000, 1, 1, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tax": 7}', '');
INSERT INTO public.runs VALUES (3, 'orders', 2, 1793664000000000, 1793750400000000, 1, 1793750400000000, 5, 1796126400000000, 1, 2, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tax": 7}', '');
INSERT INTO public.runs VALUES (4, 'orders', 2, 1793491200000000, 1793664000000000, 2, 1793664000000000, 16, 1796126401500000, 2, 0, true, '[1, 2]', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tax": 7}', '');
INSERT INTO public.runs VALUES (5, 'orders', 2, 1793750400000000, 1793836800000000, 1, 1793836800000000, 26, 1796126402500000, 3, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (6, 'orders', 2, 1793836800000000, 1793923200000000, 1, 1793923200000000, 27, 1796126402500000, 3, 1, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (7, 'refunds', 2, 1793466000000000, 1793552400000000, 1, 1793552400000000, 43, 1796126403500000, 4, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (8, 'refunds', 2, 1793552400000000, 1793638800000000, 1, 1793638800000000, 44, 1796126403500000, 4, 1, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (9, 'refunds', 2, 1793638800000000, 1793725200000000, 1, 1793725200000000, 45, 1796126403500000, 4, 2, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (10, 'refunds', 2, 1793725200000000, 1793811600000000, 1, 1793811600000000, 46, 1796126403500000, 4, 3, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (11, 'refunds', 2, 1793466000000000, 1793552400000000, 1, 1793552400000000, 57, 1796126763500000, 4, 0, true, '[7]', NULL, true, 'ana@laptop (unverified)', NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (12, 'orders', 4, 1793923200000000, 1794009600000000, 1, 1794009600000000, 67, 1796126763500000, NULL, 0, false, NULL, NULL, NULL, 'bo (reported by ana@laptop (unverified))', '', '', NULL, false, NULL, NULL, '');
INSERT INTO public.runs VALUES (13, 'orders', 4, 1794009600000000, 1794096000000000, 1, 1794096000000000, 70, 1796126763500000, NULL, 0, false, NULL, NULL, NULL, 'ana@laptop (unverified)', '', '', NULL, false, NULL, NULL, '');
INSERT INTO public.runs VALUES (14, 'orders', 4, 1794096000000000, 1794182400000000, 1, 1794182400000000, 71, 1796126763500000, NULL, 0, false, NULL, NULL, NULL, 'ana@laptop (unverified)', '', '', NULL, false, NULL, NULL, '');
INSERT INTO public.runs VALUES (15, 'clicks', 1, 1796083200000000, 1796169600000000, 1, 1796169600000000, 73, 1796169601000000, NULL, 15, true, NULL, false, false, 'ledger', '', '', false, true, false, NULL, '');
INSERT INTO public.runs VALUES (16, 'clicks', 2, 1795996800000000, 1796083200000000, 1, 1796083200000000, 80, 1796385600000000, 5, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (17, 'visits', 3, 1796371200000000, 1796457600000000, 1, 1796385601000000, 86, 1796385601000000, NULL, 17, true, NULL, false, false, 'ana@laptop (unverified)', '', '', true, true, false, NULL, '');
INSERT INTO public.runs VALUES (18, 'sales', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 94, 1796385605000000, 6, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tenant": "z"}', '');
INSERT INTO public.runs VALUES (19, 'sales', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 105, 1796385605000000, 7, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (20, 'sales', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 115, 1796385605000000, 8, 0, true, '[19]', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (21, 'sales', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 116, 1796385605000000, 9, 0, true, '[18]', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tenant": "z"}', '');
INSERT INTO public.runs VALUES (22, 'sales', 4, 1793664000000000, 1793750400000000, 1, 1793750400000000, 125, 1796385665000000, NULL, 0, false, NULL, NULL, NULL, 'ana@laptop (unverified)', 'loaded by hand', '', NULL, false, NULL, NULL, '');
INSERT INTO public.runs VALUES (23, 'usage', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 128, 1796385666000000, 10, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (24, 'usage', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 135, 1796385666000000, 11, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'acme');
INSERT INTO public.runs VALUES (25, 'usage', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 136, 1796385666000000, 11, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'globex');
INSERT INTO public.runs VALUES (26, 'usage', 2, 1793664000000000, 1793750400000000, 1, 1793750400000000, 137, 1796385666000000, 11, 2, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'acme');
INSERT INTO public.runs VALUES (27, 'usage', 2, 1793664000000000, 1793750400000000, 1, 1793750400000000, 138, 1796385666000000, 11, 3, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'globex');
INSERT INTO public.runs VALUES (28, 'usage', 1, 1793491200000000, 1793577600000000, 1, 1793577600000000, 154, 1796385666000000, NULL, 28, true, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (29, 'usage', 1, 1793577600000000, 1793664000000000, 1, 1793664000000000, 155, 1796385666000000, NULL, 29, false, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (30, 'usage', 1, 1793664000000000, 1793750400000000, 1, 1793750400000000, 156, 1796385666000000, NULL, 30, false, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (31, 'orders', 2, 1794268800000000, 1794355200000000, 1, 1794355200000000, 164, 1796385667000000, 12, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (32, 'orders', 2, 1794355200000000, 1794441600000000, 1, 1794441600000000, 165, 1796385667000000, 12, 1, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (33, 'refunds', 3, 1796385667000000, 1796385667000000, 0, 1796385667000000, 167, 1796385667000000, NULL, 33, true, NULL, false, false, 'ana@laptop (unverified)', 'by hand', '{"tax": 9}', false, true, false, '{"tax": 9}', '');
INSERT INTO public.timelines VALUES ('clicks', '', '[[1795996800000000, 1796169600000000], [], [], [], []]', false, false, 1795996800000000, 1796342400000000, 2, 0, -2209075200000000, 1796364000000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('visits', '', '[[1796371200000000, 1796457600000000], [], [1796371200000000, 1796457600000000], [1796371200000000, 1796457600000000], []]', false, false, 1796371200000000, 1796457600000000, 1, 0, -2209075200000000, 1796371200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('sales', '', '[[1793491200000000, 1793750400000000], [], [], [], []]', false, false, 1793491200000000, 1793750400000000, 5, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'acme', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000]]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, -2209075200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'globex', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000]]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, -2209075200000000, NULL, 1796385666000000, NULL, 1796083200000000);
INSERT INTO public.timelines VALUES ('usage', '', '[[1793491200000000, 1793577600000000], [], [], [], []]', false, false, 1793491200000000, 1793577600000000, 1, 0, -2209075200000000, 1793491200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'a/b, c', '[[1793491200000000, 1793750400000000], [], [], [], []]', true, false, 1793491200000000, 1793750400000000, 3, 1796385666000000, 1793491200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('orders', '', '[[1793491200000000, 1794096000000000], [1794009600000000, 1794096000000000], [], [], [1793577600000000, 1793664000000000]]', false, false, 1793491200000000, 1794441600000000, 13, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('refunds', '', '[[1793466000000000, 1793638800000000], [1793552400000000, 1793638800000000], [], [], []]', false, false, 1793466000000000, 1793811600000000, 6, 0, -2209075200000000, 1795971600000000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('operations', 4, '[]', '\x531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', 'anonymous (unverified)', 1796385668000000, NULL);
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\x4a7ce8948f1a472d688811e4960b59136a40e8aa9895c02010de4064713962f9', 'operations', 1796385668000000, 1796385668000000);
ALTER TABLE ONLY public.attempt_logs
    ADD CONSTRAINT attempt_logs_pkey PRIMARY KEY (fence);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (run_id, number);
ALTER TABLE ONLY public.backfills
    ADD CONSTRAINT backfills_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.batched_partitions
    ADD CONSTRAINT batched_partitions_pkey PRIMARY KEY (run_id, start_us);
ALTER TABLE ONLY public.cancellations
    ADD CONSTRAINT cancellations_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.code_versions
    ADD CONSTRAINT code_versions_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.commits
    ADD CONSTRAINT commits_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.environments
    ADD CONSTRAINT environments_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.external_runs
    ADD CONSTRAINT external_runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.failed_runs
    ADD CONSTRAINT failed_runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.invalidations
    ADD CONSTRAINT invalidations_pkey PRIMARY KEY ("position", key);
ALTER TABLE ONLY public.late_results
    ADD CONSTRAINT late_results_pkey PRIMARY KEY (run_id, number);
ALTER TABLE ONLY public.log_chunks
    ADD CONSTRAINT log_chunks_pkey PRIMARY KEY (fence, end_offset);
ALTER TABLE ONLY public.log_purges
    ADD CONSTRAINT log_purges_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.open_runs
    ADD CONSTRAINT open_runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.pipelines
    ADD CONSTRAINT pipelines_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.repairs
    ADD CONSTRAINT repairs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.run_ledger_version
    ADD CONSTRAINT run_ledger_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.timelines
    ADD CONSTRAINT timelines_pkey PRIMARY KEY (pipeline, key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (name);
CREATE INDEX attempt_logs_to_expire ON public.attempt_logs USING btree (started_at_us) WHERE (expires IS NOT NULL);
CREATE INDEX backfills_by_pipeline ON public.backfills USING btree (pipeline, id);
CREATE INDEX backfills_unfinished ON public.backfills USING btree (id) WHERE (final_state IS NULL);
CREATE UNIQUE INDEX events_by_request ON public.events USING btree (request_id) WHERE (request_id IS NOT NULL);
CREATE INDEX events_by_run ON public.events USING btree (run_id) WHERE ((type <> 'run_created'::text) AND (type <> 'attempt_started'::text) AND (type <> 'attempt_ended'::text) AND (run_id <> 0));
CREATE INDEX external_runs_by_identity ON public.external_runs USING btree (identity_digest);
CREATE INDEX failed_runs_by_backfill ON public.failed_runs USING btree (backfill_id, run_id);
CREATE INDEX invalidations_by_partition ON public.invalidations USING btree (pipeline, key, end_us);
CREATE INDEX runs_by_partition ON public.runs USING btree (pipeline, key, interval_start_us);
CREATE INDEX runs_by_pipeline ON public.runs USING btree (pipeline, id);
CREATE TRIGGER events_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_changes();
