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
    added_position bigint NOT NULL,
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
CREATE TABLE public.pools (
    name text NOT NULL COLLATE pg_catalog."C",
    current_limit integer NOT NULL,
    declared_limit integer NOT NULL,
    set_by text NOT NULL,
    reason text NOT NULL,
    departed_fences_json text NOT NULL,
    set_at_us bigint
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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-bd7a0eefe8505d7d', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 8, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-bd7a0eefe8505d7d', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 10, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-bd7a0eefe8505d7d', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 12, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-0320d9535ea99096', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 19, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-634f5e6d8c13d4ab', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL, 3, 1796126402500000, 1, 29, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-634f5e6d8c13d4ab', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 32, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-9560f3f985be3b41', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 39, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-1ef95912d96a62a6', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL, 4, 1796126403500000, 1, 51, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-1ef95912d96a62a6', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 53, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-1ef95912d96a62a6', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 59, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-1ef95912d96a62a6', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, 4, 1796126763500000, 1, 65, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 67, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 70, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1796126763500000, 1, 71, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 1, 74, 1796169601000000, 'test-fb07a5804739d182', 'v2', 300000000, 2, 3, 75, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796169601000000, 1, 75, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (16, 1, 81, 1796385600000000, 'test-730544991ec662d4', 'v2', 300000000, 2, 3, 82, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385600000000, 1, 82, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 87, 1796385601000000, 'test-c22941353d2aaddf', 'v2', 300000000, 2, 3, 88, 1796385601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 6, 1796385601000000, 1, 88, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (18, 1, 99, 1796385605000000, 'test-0ddc3b8b21704ae3', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 300000000, 2, 3, 102, 1796385605000000, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 3, 1796385605000000, 1, 102, 0, 'f1', 'e1');
INSERT INTO public.attempts VALUES (19, 1, 106, 1796385605000000, 'test-0ddc3b8b21704ae3', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 300000000, 2, 3, 107, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 107, 0, 'f1', 'e1');
INSERT INTO public.attempts VALUES (20, 1, 118, 1796385605000000, 'test-d693245ec66273c0', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 120, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 120, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (21, 1, 119, 1796385605000000, 'test-d693245ec66273c0', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 121, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 121, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (22, 1, 125, 1796385665000000, '', '', 0, 2, 3, 125, 1796385665000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385665000000, 1, 125, 4611686018427387904, NULL, NULL);
INSERT INTO public.attempts VALUES (23, 1, 129, 1796385666000000, 'test-994f8e3b0b2394fb', 'v2', 300000000, 2, 3, 130, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 130, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (24, 1, 139, 1796385666000000, 'test-af001fefa2e6c11d', 'v2', 300000000, 2, 3, 140, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 140, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (25, 1, 141, 1796385666000000, 'test-af001fefa2e6c11d', 'v2', 300000000, 2, 3, 142, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 142, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (26, 1, 143, 1796385666000000, 'test-af001fefa2e6c11d', 'v2', 300000000, 3, 4, 144, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 144, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (27, 1, 145, 1796385666000000, 'test-af001fefa2e6c11d', 'v2', 300000000, 3, 4, 146, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 146, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (28, 1, 157, 1796385666000000, 'test-eaca894702f297a7', 'v2', 300000000, 2, 3, 158, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 158, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (29, 1, 159, 1796385666000000, 'test-eaca894702f297a7', 'v2', 300000000, 2, 3, 160, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 160, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 1, 161, 1796385666000000, 'test-eaca894702f297a7', 'v2', 300000000, 2, 3, 162, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 162, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (31, 1, 166, 1796385667000000, 'test-557c9e17d4301f14', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79f10a4152c1c2658aace8fd33422fea3', '391c94945c77a951957a8ad4ea25711a01fad4a0a372b2892add581da8369c56', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b098032001', '\x14b0d9cd64bdd34cfae77ba8608269d8c34e5391d26503eaae52b5a7b4727dcd');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79f10a707e82604bdbfa1ff11056e7dc6', 'b19a7b102c365fa7f65fcfda47374a8ef5a7631043421474520c413cc9542246', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x564406ffdf397dcd2ada26ebcd97035d771447ddbccc182a24d9d2fdc7972ff9');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\xb3d4ab5cf291f2855a59c43df2e89f426857be859b637337a5cda032e7893f90');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\xee63c973d7e3931155f730ee0387049c51756ab682b871c1d264dafb27c2cc0a');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x8a78cdacfc76e7ac98a95eec9161d5281f43ba6929e9f8b8ad9ccc0c8050a120');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x7595fcf4e8f4278a3d9272dc9d9b8f55a440e4c6caa24c7fda4e3c01dbe65c21');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d62643761306565666538353035643764220276312880c6868f01', '\xa9e36601603229a7b57e09f0b0078347d07e3ac902b55bfaf7c18e081f6b2923');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\x63b3c7b928d2bfae736d3b1ec8dbe29886d7d752604de871abec1679d53ac970');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d62643761306565666538353035643764220276312880c6868f01', '\x34b7398c5750a2d733c6bd380b822e24af1332ec9ac0263708eb8fd6d43e2af8');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\xe375b51445155592d1115a49e1dd19472d21e1bc198070e231f0bbe0b70c7590');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d62643761306565666538353035643764220276312880c6868f01', '\x0d58420ca5bbb41c5290a4eac5edf26fa1a6dc1a71c7b1f52ab0e3f671ae5dd5');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x83b5f4998e4e2060ac886ec4a65ffba74ca649ae6007984f1ce3b22983bccfcc');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\xdbab8d27a9cbcd46cc223f4e8da9342a94c6dd69662b0a08c142325b32568fb4');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f79f10afc5ea2d1a59198b501a0e5aeed1', '457968d8537e4dc22086617b4b8ea75bb05215adba5291aaba8862423b74fa86', '\x0a0276311a14726566756e6473207765726520636f756e7465642001', '\x29ecb2538530186cf3f14551d8a5110fdc5e9603f62f6b8632822ce7a86298fb');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79f10b538c043b9c3ad3ae5c8e0029bb4', '92221e26d85ada8ce276f2024805c53799cb3f70cc9871d480e70d0edaf1aa43', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x56193f7f6a8477215319fc6a0457c4d5448c46541d0f7a5d4a3bb425607d432d');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x4cc56f9ea78508efe3cb10567665eb3914b976449d1fbec15f64ff02ea676c50');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\x8666a208882d02f43f9c1868a8beee04bd64ddd1f2a24ee80f2d9545e486d51b');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d30333230643935333565613939303936220276322880c6868f01', '\x0a63ba16b7d111963b005dd0b4b05f2fdebaa217a4bc472eb7f05b101003818d');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x220d082add11381747836e2055daa301c91686408f6a476c3337f149cd826b22');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x60a1345bb808e6ab95f845e927ad30084d86e69bfd7992d0140775c50be4de3b');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f79f10ba135743a56ac76e1fe778d38389', '45133d4b14c9f81fd86935df6866a822c4c9891d03ad7d089585f90dbad9ceb0', '\x0a02763212066f72646572731a0d612066616c736520616c61726d2001', '\xd6034bc42428fba7a03a9208018d3cf1f6f96a1acd2fa271ccb55154f4a8eb27');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f79f10be3cea332efd2b0b08ceb9267407', 'bdca17399ced157622c2796bef370f84a0320915767be2ed2aaab15808b0399e', '\x0a02763212066f72646572731815', '\xca28620aa45455c0287b0eefd11816b8ba43ba7731b60c44f01c3cc6184f29b6');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f79f10bebc3f37d5ecbcd19d000663d1c4', '2de964ceb261c7755bd7acbca3fde996dbf943079d7125908db785259fb14c2f', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\xd12e7c98c2d41c3590ebaa139ebbeeae282024f02eafef3d94395d3709bffd69');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f79f10bfb328100f821b26f63d9681a4e4', 'aed465ce65151fb80310be1e72b07b55607aa963d197d4fb2b28c6536934fba6', '\x1002', '\x956e70324ae1264caebdfac78725d07636b9645488730b5db8b4ce051e9490fe');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79f10c5e8dabe08f4121dfde0841f3c3e', 'e83e9265fc2e6523b0dbb43124c10b2261b6a72feddcc77da174c5009657bddd', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x7b151bd306902497e931a50bdffcac0b1e6a0e412216858b5ca1f25b95beb5f1');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x2354862387286e7c667cc96d04a0519a22ada00c4d4a8dcff06f1437e7b24883');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\x50c18935bbf318663f93b0ee2574b3ec7a02959932dcb080c81e911a216556de');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d36333466356536643863313364346162220276322880c6868f01', '\x745449c83dac135a07992629e66e85a78e525dec991ff74cff7e7a9f07442d39');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\xe0adb6aa1c1663ca84ca8f66a73356631ec13825ec1e1bd47657c2ce8f74bf1d');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a0276321a027632', '\x226e889c54fb3679f6008964032fed64c293e14816afda418f87803535917126');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d36333466356536643863313364346162220276322880c6868f01', '\xae4a7d8af4df6a49ac641097c583afa4219c1e134a0dd9fc03480ddc74a038d6');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x553bf180dbbc6012ba446921ced8ecdf9d1aca406353e89c455bd286682f65a8');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\x3165a4315e2471e6276c927c3294721c817cc7ab284309d15a9aa5892e77755d');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\xf269ff1a44affd5a60e331ab6ce83d707ff18af4ce92aa979d63f08e59bc1fd2');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f79f10caccf6a9052c447c25c1893c9fab', 'b0c4ccaa3abc1a293363e289dd1e28f444e48598941ad98737343b2af8c4c78a', '\x080312020801', '\x1e64b7f5261f3f497dd8b39a94182582a2a035421b364769ac022846e72b11cd');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f79f10cb8648e8e15fefdce48b586fd2d0', 'e62bd29259d7be9218da27215f651a6ddd5b7181c79c00232cca8979b579c0d3', '\x08031002', '\xa88b1f7b94bf3d188a24728bad6a7ea5b36ac3f525dd59921aaa059160cff340');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\x8b76466cc9f132e35046af551e1ea891651ec9be014abbaf92d676459be68675');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d39353630663366393835626533623431220276322880c6868f01', '\x568ddeaa52f170ca3f73ee5c559ae3193be3c8205a1e8918fbc02adbc0c048ae');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\x9eb80e8c94fb463de3fbe89a49b825bfff7c28bf9dfbaca6edeb57137ed8d0a8');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x87e1c9f1bb5d08c27f5ae949ab288a605ebfebd734ee84c271f1d6b099c47aa4');
INSERT INTO public.events VALUES (82, 1796385600000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\xb74a69adb13752353653e84eb0e9751aad00948cf36e08007694001f4a253dea');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f79f10cf751177070856252046fbe16a2a', '6371aeacf428f2411cd8d7bed15bdc97c96b523cb83841dc198addbb80c50b43', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad98032001', '\xb2967dcbc935e2f24925ab95d9642be712ffe9f902f7ece70fce3da413257598');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f79f10d07b52a1192f36167551fec884d6', 'be6a9b3226def44105c0132e1f4b34618c5252f0766948ec75deb3fb9bb82f64', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\xc035fd337950b1090004195d4caf93a1b86b9ec5e2e27a0699e495d328ca6928');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x87f087d7f2874ba50bcaa1d1e963c8ebe0776bcfe29438c845a172d1b4951a13');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\x77aea834d89d11adfa4eb8ef23826690ee5d97b490fd5b57b58b4e1e0f5a77ab');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\x7f61bb685d6ba62bbe1c35ec6051113b17578e9dc51732834439690d8b21c09e');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x225149aa5661d7e4d31d47f8c549c1afd355be846feb868b91aa1bc9378eb348');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d31656639353931326439366136326136220276322880c6868f01', '\xe4815be1bc537f4fc9e16eee6b4a2a107b220862ea062374efab2eddf8b27377');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\x0025f280e99ff28f81d905b2324049898169f15c5a3473fdac59db3cb163d655');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d31656639353931326439366136326136220276322880c6868f01', '\xef280b80192530efb5b61d715a1e32011b30d4921d8b0288f9e16b5bf435947d');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x063bcc5a77de642458d00f47f6c3049d0eaaa6587f99d8a16322b7f45873291c');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\x7ccb00df5961a96c3b2922c473e6e92a36c9fef4c8db0cbe952b21cff8bc42d5');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d31656639353931326439366136326136220276322880c6868f01', '\xf5ac9fa0487973a2b64930a738f033724b2cd586a3767d31669a00edc8895f79');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\x6c3c74872572943535cd7aa67fb0bde2233d7fc3cce2bcae100d2d133c7b15b0');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x31d5808f7dc13223a929f42b2598aaea95120f151645c5eb1454e2b09a53efe3');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\xa9213fffc152bbe8dd2bd4a1d847d1f299ef6e4226bb3865027f3c196aa5dd1b');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f79f10d88c2b10dfcca5d2d65503af9ebb', 'fe6fbca20cb6835f86ba09270874c737d76c72487250344f109740b92e847972', '\x08041801', '\x7a7ca22e643991e6e7f914a079b92eda46bf3f3ac36c44263bb8544ebc1a8aa1');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\x03e6736f3e641fe055ccc0f460b45d766474a18e61a00a482b1fec76d79fe02a');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d31656639353931326439366136326136220276322880c6868f01', '\xbe63f68cfa36e15e70e3d5ed375426a975590cdc69334b1b1536f9ef70d61628');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803', '\x828456052b5ce5215c63589f9f7111b9d022cd2c343779b409f8a7ce73906577');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d31656639353931326439366136326136220276322880c6868f01', '\x263999d644cb97648fdf4d542496b2771a2636cb19c539ad2c4ee9ab2efbdf03');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f79f10dc8cd148461b9f517e803512fd51', 'f6d7dadca7a5010528a22bbb5624568429c382530ab3d346fce548e2a77c0e80', '\x0804', '\x26a218e8ec6a928967218b9cf3a0779569e3b6b2dc8abe49a4730b87a7e9fc38');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\xc4a2720816be5febfcc2a3a04fcbf9932eb6a46ba5073a6a5ba63e2e4ae11d25');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\xc199f3503706fda362e9d91dd161de6e8b6a0d005b344a75e72f88a7e18d3dba');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x99c588f0140da4c6da51945abbf799ca7ae87da6393e6d19efeca39baa0cd2f3');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x871a69e95097800dea5a8bbac3ca36eb4e703c1147521aebc3ae41db3dfdb4de');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\x6c68492db67d31ea159c619267d2ea44fb99c9b25a6d889df49e23d0f54cd53b');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\xa24d162cb88cc13c4f1356bbf6bdd7ecdda0d49494a5274ad8cfa6a3f4a534ad');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\xe9a3ee53375de2b42f9922d39f5c62890d0f0e53bff93029dfb86b5da87e5f00');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x44dabeaaca989976fbe4d6aeda67975244a8f61758f45422003bc009505b3afb');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\xa09cf6e1b01828f38692a6d74b60a8e377eed826531e876dfb81c3b26e7143c3');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x3ea61f3a4e2c2803cbfbaf4d3a93734c667afccb40d6783bee8152451325a7fc');
INSERT INTO public.events VALUES (72, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79f10e8f100ddcafed8994176a8ed6181', 'b712bd59d6563e007888eed57aa889ae788beffb75cb026b948139974f68c570', '\x0a200a06636c69636b731206406461696c791a03555443300148107a02356d800101108080fea8f3b098032001', '\xc96848c5246b3b2939ee7e3d386fdc88f89d567efc014113416a6e9797a40926');
INSERT INTO public.events VALUES (73, 1796169601000000, 15, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x080f1206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001980101', '\x00f0f91d4034db956aaa33c4f6416e73288dc0d7875bbb821e67fc672d7d71a6');
INSERT INTO public.events VALUES (74, 1796169601000000, 15, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10011a15746573742d66623037613538303437333964313832220276322880c6868f01', '\x08a61e83295be38593d41c923596fa3da301df813bdb882a102f872b12525b3b');
INSERT INTO public.events VALUES (75, 1796169601000000, 15, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10021803', '\xed99767a7b968bc9ee0fceb7bba9a33d0cff9391bb341ef2fa681867a518de21');
INSERT INTO public.events VALUES (76, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f79f10ed8ab0e3682cec9aa614f6288f91', 'ced69ef33e2ddc772ffa4f247272278261ffaef93d425ea85bb3fcac09687cae', '\x0a06636c69636b73', '\x38070667f5d769264a1ce5c5accc88cfa9d079e4f8646fc6cb260847b6cd36db');
INSERT INTO public.events VALUES (77, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f79f10ee9711461afc97bb94e9c2feaef1', '6a32a6de0093423f0b0f65f769bea7be77924a3b5d550f52ef73f9764aad41d3', '\x0a06636c69636b73', '\xa4e2627cbbcbe8841a096ad46d49f58c94c4c4291f504a482c917071b278d3a0');
INSERT INTO public.events VALUES (78, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\xa8e0388a6728734e4b36658021e920537d86e3b8f341034f9ebe8fb83158fb95');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f79f10ef79c7b68ec2d5313f848d0a63ff', 'e9db724aee051800d22bc2487de6f46aa385ebd96044a3434d9b6399e50e3246', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x53d4a92281243441553d43ad995a16cf4df45c90cab32ac141d6db4f5fc894f2');
INSERT INTO public.events VALUES (80, 1796385600000000, 16, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08101206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x2dafce5c48f95e1f0034fc6b422938d6e360e4223859eef88f05780eb5072073');
INSERT INTO public.events VALUES (81, 1796385600000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d37333035343439393165633636326434220276322880c6868f01', '\x926ba509a82e47cb91066e078033a4e48460155ba96cd63284aff6a2b40f1f76');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\xd995a912f48284302f5e56d89e1a44681829e1eae2efe03a689f85ee9603812e');
INSERT INTO public.events VALUES (84, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79f10f304f39fc620cbb0b8680baea4a5', '6d2164ed9b3fbe67b33a001ff619c835b34a3e51663a8a7d10a79b3e71b81a59', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b9980318012001', '\xade37a9ddc39b91f76183bc3e93b587be8bc970ef383fb74e2693440a856f2ad');
INSERT INTO public.events VALUES (85, 1796385601000000, 0, 'pipeline_applied', 'visits', 'ana@laptop (unverified)', '~18f79f10f3dff6fee55f25ae31f9c3d2a56d', '75c8a8d66a50b04dbd34832117e2dd6f0d21bb80057e42f2f977bac1e9338285', '\x0a2c0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d8001011080808b9aa4b998032001', '\x32ee0657ddc2e4bdf461ef4d0d2b7dbe0d281ad153fd477beff030f15aefb6c6');
INSERT INTO public.events VALUES (86, 1796385601000000, 17, 'run_created', 'visits', 'ana@laptop (unverified)', '~18f79f10f4e34c35441f45800bd610964193', '5c67f0796460406cff903178bf61877ef2c29e66a742d0c6c9c083c470b95576', '\x0811120676697369747318032080808b9aa4b998032880c0e888e6bb980330c0a482edd9b998036001900101980101', '\xdf71167b8c8ca22e23d3fe2a6bc4849c009b21d33766ecd7d92a3536fbdfefb3');
INSERT INTO public.events VALUES (87, 1796385601000000, 17, 'attempt_started', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d63323239343133353364326161646466220276322880c6868f01', '\xa1514607105417f1d6def609e7b500650128a18f9bb082e7facbf5542522e70f');
INSERT INTO public.events VALUES (88, 1796385601000000, 17, 'attempt_ended', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081110021803', '\xc729eafb2654d39b2b3cc525b9ad3ea63d5777d22f6ce4f8adaa9ce2f63ca81b');
INSERT INTO public.events VALUES (89, 1796385602000000, 0, 'pipeline_applied', 'sales', 'ana@laptop (unverified)', '~18f79f10f80e128716ec3173e045b4e1e142', '0ed29d18cbdc9352fb9df8ab55597119d23d4e5082b8a3cf42223f4952427008', '\x0a2b0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x7c7db6f87a21da9d69e2cb8f5833800052e6689f2ccd42154411bf53fe523fde');
INSERT INTO public.events VALUES (90, 1796385602000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a480a28646439313037386335396438663037646335343832313137326536376332303365343763643138631880a9bfedd9b99803220a4c6f61642073616c65732a076c6f61642e7368', '\x2d4ea586946625ff87c039286a540a8be1ec60e5aca7d94eef85267e1a86c5e9');
INSERT INTO public.events VALUES (91, 1796385603000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a750a286430343566656564643130303933623638633032333061306336613336316236333561643730643712286464393130373863353964386630376463353438323131373265363763323033653437636431386318c0adfcedd9b99803220d436f756e7420726566756e64732a076c6f61642e7368', '\xd88bfdf5b370a08c2343a6137f03280e02d52dcf02640979fcd4329c7f318058');
INSERT INTO public.events VALUES (92, 1796385604000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a790a28653961323933383635646536353461386164626563643761336666346266353734343763353631611228643034356665656464313030393362363863303233306130633661333631623633356164373064371880b2b9eed9b9980322114c65617665206f757420726566756e64732a076c6f61642e7368', '\xf79d46fa2cb4fb151d1238125ed906ed564ec091b1abd28f33504bcd5e202029');
INSERT INTO public.events VALUES (93, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79f10fbd81064d8d3ce27e8865548bcff', '1eed0df1ba4fab9ef64de5512e1efb1590d195d3c6ed9a2f06031cec2ac05fd4', '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\x82f5c06df48ef3635e69adff5111e6e6654592a03fa4252b2361960ec328b3b9');
INSERT INTO public.events VALUES (94, 1796385605000000, 18, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0812120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338066001', '\x6e3557c9421909f8a9fc5bc0750c2c59516ce59fcfb89f9f9286f05276ff1d47');
INSERT INTO public.events VALUES (95, 1796385605000000, 0, 'environment_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a1d0a0265311206332e31312e391a0f0a0670616e6461731205322e322e31', '\xf2ff8107b253b8b9277bd296ff965ea25cb4305afb9b725c908a61f7072b97c2');
INSERT INTO public.events VALUES (96, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a610a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b616161613131313132323232122864643931303738633539643866303764633534383231313732653637633230336534376364313863', '\xb418a2be1b28f7d1c9930b21be56f82ca0add70c069f9a286cf201c37209ca08');
INSERT INTO public.events VALUES (97, 1796385605000000, 0, 'coverage_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c657312100a0e706970656c696e65732e746f6d6c', '\x69b847dd74818698251aeeac7a2c599ab2a05651096e5cbbfc182eab8ae90b47');
INSERT INTO public.events VALUES (98, 1796385605000000, 0, 'defaults_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120f7b2274656e616e74223a202261227d1a3b0a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b61616161313131313232323212026631', '\x175ff7f7e326491a634981d231a0a34c4bd674d7d8b9c25a8fdf1f7672be2054');
INSERT INTO public.events VALUES (99, 1796385605000000, 18, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081210011a15746573742d306464633362386232313730346165332235646439313037386335396438663037646335343832313137326536376332303365343763643138632b6161616131313131323232322880c6868f01320266313a026531', '\x512685487ee09081368a494ec53b25e29cf6adcde315e025ba8039f96ae6c1a7');
INSERT INTO public.events VALUES (100, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a540a2864303435666565646431303039336236386330323330613063366133363162363335616437306437122864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xf66559eb47ec5f400fb0f7250d2e17e4ac21a67a89ad52c7b9344c6d8f043bca');
INSERT INTO public.events VALUES (101, 1796385605000000, 0, 'checkout_committed', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120266311a2864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xc5a6c928a45825a03949e9c997f125408de4111e5d090209eafd6920356d6837');
INSERT INTO public.events VALUES (102, 1796385605000000, 18, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x08121002180322322001422e0a286430343566656564643130303933623638633032333061306336613336316236333561643730643712026631', '\x435460150ac973d27ab965560379865fbd5ca787b677ebf317e833b148ab0860');
INSERT INTO public.events VALUES (103, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08061004', '\xe655384c1a9ac68dde30b214f7fd1e9ba60d66e290b6d998d5a0d5bf80bc6096');
INSERT INTO public.events VALUES (104, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79f1100433511aebed0a606dad609fa3e', '1b01874f6f8ccdbb88250be6ded29fb1674f1f710b1aa25e5962bfd5218a0f80', '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x8869b366e22e89c30c99daf7dd15e276a6b453620d263389a884d7d8134fbbed');
INSERT INTO public.events VALUES (105, 1796385605000000, 19, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0813120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338076001', '\xbbf29b5d617c6ae432dd9248d6d574a257606123681c171aefc2bf09e892d41d');
INSERT INTO public.events VALUES (106, 1796385605000000, 19, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310011a15746573742d306464633362386232313730346165332228643034356665656464313030393362363863303233306130633661333631623633356164373064372880c6868f01320266313a026531', '\x92a2750c32070dcf389fa7764f914250360492aff1677bd4cf8fd6fba281cb00');
INSERT INTO public.events VALUES (107, 1796385605000000, 19, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310021803', '\xa6aaca9a1ecdf83a40f42c8de2c24ae450bef6bf1d8c1338f810780bff76fe23');
INSERT INTO public.events VALUES (108, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08071004', '\x8d89a84b8649551b0d86f91945f4ef65f827bc83c8c61d3e3dd5ae127b5aaf6a');
INSERT INTO public.events VALUES (109, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', '~18f79f110414eecc959cc408a3c27e2f71cb', '1fc3b4f879384cd372bb00da0d6fff3a4250c442bba3f9acec45d6de3633a4e0', '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a026631322864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xbe545a5253dc6a7e204579cf0a1f29832d5b2696151e2b9a9cbbe2b0177d09fe');
INSERT INTO public.events VALUES (110, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a2864303435666565646431303039336236386330323330613063366133363162363335616437306437120573616c65731a14726566756e6473207765726520636f756e74656420012a026631', '\xeae6f6339f7340234a728c6491751d0d945bb8f77798d2ea623e27a9589568ca');
INSERT INTO public.events VALUES (111, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a0266313228643034356665656464313030393362363863303233306130633661333631623633356164373064373a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x48866c77d7c47666776ecd10c9dc33c81a76383122689fd66dd98947cb8a49e5');
INSERT INTO public.events VALUES (112, 1796385605000000, 0, 'repair_created', '', 'ana@laptop (unverified)', '~18f79f1107b92d9ede19252edf63ada2bfe8', '837b219b684e7f9fb2ad5314aff1595c5e793c1b5c1a2d007aef757c475be268', '\x080112730a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e7465641a1d0a0573616c6573121208808089afbbe59703108080c48cbfea97031802', '\x6d0dd70996c786df970fcda0d8bddd718a6ea3d7e2a65cbd4f84c85d24728d73');
INSERT INTO public.events VALUES (113, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x4bb4f43cf5201b557edbafa3faf6c35648d1d937e59b5db64c4814839ccaf345');
INSERT INTO public.events VALUES (114, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\xce9addcb9b83f0b13cf046a7152f5e5cabc498ffcd4fbafc7c4bef0a251e526f');
INSERT INTO public.events VALUES (115, 1796385605000000, 20, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0814120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338084a01136001', '\xee62399a0249c4d05895bab801337639ac06fedb7ad1d89a3659ea1d03b0e109');
INSERT INTO public.events VALUES (116, 1796385605000000, 21, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0815120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338094a01126001', '\xdc38e184fd8392eca1e8207c70c54689bdae6f26689546e08c9d7a0d690f31aa');
INSERT INTO public.events VALUES (117, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a2a0a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\xa0800ccc7454edd6f9c1126a268368b494f78d20ea2f26f849e67af585af3af6');
INSERT INTO public.events VALUES (118, 1796385605000000, 20, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410011a15746573742d643639333234356563363632373363302228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\xe6e20918ec35e0b0e98fd402d43be7d4c7f07c67bf36cecda3f01d6c1328aecc');
INSERT INTO public.events VALUES (119, 1796385605000000, 21, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510011a15746573742d643639333234356563363632373363302228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x4b35477a1f6051e65e0c1cafa77fb949da55ca6e271dae8bfd5a13064c559d47');
INSERT INTO public.events VALUES (120, 1796385605000000, 20, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410021803', '\x3f853a0f965852f314bd485c9ed1f46c32003ce6fb7665e9bd773bc6c1131d1f');
INSERT INTO public.events VALUES (121, 1796385605000000, 21, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510021803', '\x6b328d9749d5236de85368ca663386fd6c56ecc1211b8a774409b0485d2f3536');
INSERT INTO public.events VALUES (122, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08081004', '\x7b3dbbbd6152c7af0c4f15ce8de56bce7e892c2c76f8b218082b579bb5a46401');
INSERT INTO public.events VALUES (123, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08091004', '\x72abf0b021c6f7f6fbbfdf716547d80af36a0225fe48ee8c947cba71ff360725');
INSERT INTO public.events VALUES (124, 1796385605000000, 0, 'repair_ended', '', 'ledger', NULL, NULL, '\x08011003', '\x9f75278fb792cd29ec12e9f22c2f9d567bd70274830db90117c20d9d83ef1a62');
INSERT INTO public.events VALUES (125, 1796385665000000, 22, 'external_run_reported', 'sales', 'ana@laptop (unverified)', '~18f79f1116b0519b57e75ffe22eca74d96be', '6f3596fdf16d8309173c53baf6a696dd887539c5e1410064a4914f84eb9645af', '\x0816122c0a046d61726b12096576656e74203132351801220573616c657328036a0e6c6f616465642062792068616e641a108080c48cbfea970380c0a1fb80ed97037001', '\x26fd9a0384bafb5f9193b1db77bb14349d51dddc8760d1149df0026569a94ba4');
INSERT INTO public.events VALUES (126, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79f11178decc8e9ce1e2190b92aa5d354', '00fda3342937e29bc24f65d7b5c0eebab31ca5a2e6e6726bc1eaaec275d16734', '\x0a370a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\xaef3e40cffc710b3be03155f5dc0757e5a8e458aa4c948c2fb39bc2952efe45f');
INSERT INTO public.events VALUES (127, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79f11187cc203a76354be5891b6d4bcc3', '220f70468672de8c36e6721fa3a45fa02d1242d991d8597133f9fdbf2f232269', '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x09f7c7ffa2af2409d595effa2e267e09e68c7eae58f24c5933cac5e68465923c');
INSERT INTO public.events VALUES (128, 1796385666000000, 23, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081712057573616765180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380a6001', '\x8556d2f5dc0f77be92612cd2615a71507e75965e997feec514116b91095a2991');
INSERT INTO public.events VALUES (129, 1796385666000000, 23, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081710011a15746573742d39393466386533623062323339346662220276322880c6868f01', '\xf2de07de9bd0fbd490b5db2526af999a67e5fad38db2ea2a8f96ec7964dce031');
INSERT INTO public.events VALUES (130, 1796385666000000, 23, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081710021803', '\x3c30eea9d8d80bdb2db9d62bed330fd27aa0756043890de91c130de80c35fd0c');
INSERT INTO public.events VALUES (131, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080a1004', '\x7cc28da71f9b2b4d9d4999cb1d173cd4acd12b69c9a2f6257eb7aca5422bf666');
INSERT INTO public.events VALUES (132, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79f111c3feebc24f6a5f36dd2276118a2', '7185b8f0c911b5d028dc45bf81bdd4c7e842b122ed75d9423d090f02bd244b85', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101ca010461636d65ca0106676c6f626578108080fea8f3b0980318012001', '\xc7d38c30130ad6b34136d4aef1fe5213c303842da1d799fae08934d17c7434ee');
INSERT INTO public.events VALUES (133, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d651206676c6f626578208080fea8f3b098033001', '\x0e62c287eaa88779b325cd028a1eb3ed11b33297af7ffeddd9a167bb9c849408');
INSERT INTO public.events VALUES (134, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79f111d13d0927b53b0a4963806ee8be7', 'e75958f42b9740ddb2ced878c654ca5d895a0c8089785558b6556db2f7be4686', '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f201220a0461636d650a06676c6f62657812120880c0e69dfde797031080c0a1fb80ed9703f80102', '\xe783417417a100e5c853561576c22df7e64a7249d9636d21d7104d0496767433');
INSERT INTO public.events VALUES (135, 1796385666000000, 24, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08181205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b6001b2010461636d65', '\x5a993a4eddabc93d37e2361f9e3aa44a14769f585022c07e8c1e70b37d0b6c5f');
INSERT INTO public.events VALUES (136, 1796385666000000, 25, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08191205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b40016001b20106676c6f626578', '\x2c7ab5cb2cfdb33311e1a3086c8dcc9b2aacfad8a3c52b2cb7c7d6bd35090bc0');
INSERT INTO public.events VALUES (137, 1796385666000000, 26, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4002b2010461636d65', '\xef360e1618b1f24828e6f5df8c437d9938eda620137a680d166336c55a1218ff');
INSERT INTO public.events VALUES (138, 1796385666000000, 27, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4003b20106676c6f626578', '\x3eb64253538a2014de9496e4d5d6998a4faa7c79abca139b1967cc14fd3b8abf');
INSERT INTO public.events VALUES (139, 1796385666000000, 24, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810011a15746573742d61663030316665666132653663313164220276322880c6868f01', '\x7cba2da207b3b6dd47488429db9d99afcc13d2d77ebf4cdbef860dfb05eafd1e');
INSERT INTO public.events VALUES (140, 1796385666000000, 24, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810021803', '\xb2a8c4e67c56ee485d86667be16b0e461135182935c216e502169919d4b47ca2');
INSERT INTO public.events VALUES (141, 1796385666000000, 25, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910011a15746573742d61663030316665666132653663313164220276322880c6868f01', '\x96ce4445f02cf259cbd0f68b369c714a492cb1001f9649932d9436a32d2d4d31');
INSERT INTO public.events VALUES (142, 1796385666000000, 25, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910021803', '\xb9a1d60c2cba0d91fc38036d7aede0376d88ab58fa9f823dd9eebc2ca3984a6a');
INSERT INTO public.events VALUES (143, 1796385666000000, 26, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10011a15746573742d61663030316665666132653663313164220276322880c6868f01', '\x91ea1e1dbdb28eab020547e3549304e3c1cbc09ae0cd87f4b58778ac430ded07');
INSERT INTO public.events VALUES (144, 1796385666000000, 26, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10031804', '\x8995ebcdd62e25a00d95460236d0cf34dc8d229ce5de70e47d652e97a46aa074');
INSERT INTO public.events VALUES (145, 1796385666000000, 27, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10011a15746573742d61663030316665666132653663313164220276322880c6868f01', '\x3b3979f65ce38a0be0683d3d3486c15bd9dd99117b0980b6fc2f123a7653c3d3');
INSERT INTO public.events VALUES (146, 1796385666000000, 27, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10031804', '\x33e9cef79a52d9fb3ff24162935bef5e341299ee7d6b546a01d1332f29c101ca');
INSERT INTO public.events VALUES (147, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080b1005', '\xdc03cc9245931211be966dd9fc8e7812c4208d5217233357f67108e99d477c64');
INSERT INTO public.events VALUES (148, 1796385666000000, 0, 'partitions_invalidated', 'usage', 'ana@laptop (unverified)', '~18f79f1124b6d7158ba1bd791968bcdf6356', 'f73b56479e4a502d0f70c72c70b2dcf56b185814fbc587bbcd06903a2335bed7', '\x0a0575736167651080c0e69dfde79703188080c48cbfea97032a0461636d652a06676c6f626578', '\xd1a0151985307db96dee5b891044cc21bf4c07dfda5576c9f78f90aa7884bb88');
INSERT INTO public.events VALUES (149, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79f1125ca6cb8b5c14c355f2729c8df2f', '31c54a67b5725e9ad4f3428331c8dca24ade244cb4caab25c97de36352d85ed7', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d6510808089afbbe597032001', '\x68fbf9ac8fa22e94e164aeec47ea7b21b320cd7cd93ac6c02e239cedcdd61cc9');
INSERT INTO public.events VALUES (150, 1796385666000000, 0, 'cursors_moved', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d6518808089afbbe59703', '\xa63465354301388016885d4a337d7d74fbdb69b64c0e32bab3fce656f02f2116');
INSERT INTO public.events VALUES (151, 1796385666000000, 0, 'keys_retired', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206676c6f626578188080fea8f3b09803', '\x623491c9a8f61791c83edab91f6b868cc3da7f8ea07398a33ecdb90e27aaf8f6');
INSERT INTO public.events VALUES (152, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206612f622c206320808089afbbe5970328808089afbbe59703', '\xbd6b50867c4fbd2bd53a931aafd3e877b9fadb2560ab14b73907313ba12e30d4');
INSERT INTO public.events VALUES (153, 1796385666000000, 0, 'intervals_skipped', 'usage', 'ledger', NULL, NULL, '\x0a05757361676510808089afbbe597031880c0a1fb80ed9703220b616c72656164795f72756e2a0461636d65', '\xbb2f5a70d047e7c77cddb5bd202ab2511c8765b9a21f728e04a05edc181f9063');
INSERT INTO public.events VALUES (154, 1796385666000000, 28, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081c12057573616765180120808089afbbe597032880c0e69dfde797033080c0e69dfde797036001980101b20106612f622c2063', '\x032aa1a66ff69c65ee6c4f5bb50eb19dc9c935966b6db29b5131497b7cf108cd');
INSERT INTO public.events VALUES (155, 1796385666000000, 29, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081d1205757361676518012080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703980101b20106612f622c2063', '\xa3a841843ad6cc44b3bb1498799805740aea1bf4e0cbdbd3f5f6bd25e8a18e5b');
INSERT INTO public.events VALUES (156, 1796385666000000, 30, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081e120575736167651801208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703980101b20106612f622c2063', '\x60ecd8d34de72ce35343b8d9709dedcfb5e80509a09250ea391b5590035e8108');
INSERT INTO public.events VALUES (157, 1796385666000000, 28, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10011a15746573742d65616361383934373032663239376137220276322880c6868f01', '\x1dbe4e92ca9b19d00ef8b31accde951c9f90110791efb9cc19c0e61f05e32359');
INSERT INTO public.events VALUES (158, 1796385666000000, 28, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10021803', '\xc23175d4e1887feb7abbf51e709e8ee1ecdba359d562ac2c731b4071ae0b4420');
INSERT INTO public.events VALUES (159, 1796385666000000, 29, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10011a15746573742d65616361383934373032663239376137220276322880c6868f01', '\xb50117a8028153ffa703824a9755e26d4464e2798781982a3bcca6c6037f810b');
INSERT INTO public.events VALUES (160, 1796385666000000, 29, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10021803', '\xc141b03ca452ce9996ec5c0a2ac38319a90b37c4874804550f7a86b691531513');
INSERT INTO public.events VALUES (161, 1796385666000000, 30, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10011a15746573742d65616361383934373032663239376137220276322880c6868f01', '\x528ac039ad557d4a529987694164a62d9e385ff3df518171e0c31d2e699b8d1b');
INSERT INTO public.events VALUES (162, 1796385666000000, 30, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10021803', '\xcd2cc7027edab17dbb19d536cc41a050da1acbb52ba2065d2217f520872b4273');
INSERT INTO public.events VALUES (163, 1796385667000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79f112c1eccb8333df60d9c03b872d0ac', '42d43bc081141c67157e989e3c761b0773c0bdc7c03cf77e3d7bfd08f10d3026', '\x080c12066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x64d55321f6a77b972c949903708e83933a80cee59936f37866a086cc6da7b879');
INSERT INTO public.events VALUES (164, 1796385667000000, 31, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081f12066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe9703380c6001', '\x1714c3ea0d874fb17b8f5f1bef63bad0796e944a51de2ff47b1086f6268ecd98');
INSERT INTO public.events VALUES (165, 1796385667000000, 32, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082012066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f819803380c4001', '\x381d63db05aeba202ef50a9ca39b00360e63d740a103081c825dcd5b710b7e44');
INSERT INTO public.events VALUES (166, 1796385667000000, 31, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081f10011a15746573742d35353763396531376434333031663134220276322880c6868f01', '\x06465b608681180fa9eaa10f22782dbb90f4d29ab48b5f362c15ff297ddd4d40');
INSERT INTO public.events VALUES (167, 1796385667000000, 33, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f79f1130309cad8625be11de8884135d63', 'ab04d7e43e178d52876d8b5a1eb42de5fd5586cb2b5fb05b84bd832fe58e277b', '\x08211207726566756e6473180320c0cdbe8cdab9980328c0cdbe8cdab9980330c0cdbe8cdab99803580160017a0a7b22746178223a20397d82010762792068616e64980101aa010a7b22746178223a20397d', '\x24e634ca0c0e2997a8b61039296a48637d00ddb2eac44d28c0b2aaa2afca0bf9');
INSERT INTO public.events VALUES (168, 1796385668000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', '~18f79f113188262410b0a575da7681e06c89', '390dd3fc157c6cb036a00da67854392098aa94a56ed73761df0b98bd08f03496', '\x0a0977617265686f75736510041804', '\xeda34b417650f47a9aa8dc54cd718594ecd4b2207bbffb8c29e70733d9987753');
INSERT INTO public.events VALUES (169, 1796385668000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a0361706910021802', '\xd4e9cc3030b8a542d8ba806ed425db12526350890b46b13ea5532cced1c560db');
INSERT INTO public.events VALUES (170, 1796385668000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79f1132807d146a8d59eb15f4bb56138c', 'e571c54f5481823e336ca734b4d628e18dcfe848b1aa2622e89b0a37f517a7c3', '\x0a3e0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e2010977617265686f757365108080fea8f3b098032001', '\x42939bd9814a0ced6214a851824d40fc96b138467e79393d33ae6190aaea5eb1');
INSERT INTO public.events VALUES (171, 1796385668000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79f113387a27ab5770d51eb625c4f8ceb', '26b5425fe962bb4c1a247d52f9b546162b079bcf102548063bb6e44f1b315980', '\x0a380a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069108080fea8f3b098032001', '\x233496e1787c60ffcede3b1008126afd35fefab1ae7bb203cedac3e8e195c56e');
INSERT INTO public.events VALUES (172, 1796385668000000, 0, 'pool_limit_set', '', 'ana@laptop (unverified)', '~18f79f11348efb51bb74b7acd6ab96e4ab72', 'a0a40ae75e74f95f318647b0b26ee02502f7c4354021da5e1b0bb6c51fdc7a73', '\x0a0361706910011a107468652076656e646f722061736b6564', '\xcd734a821b9da2f30460d3d33bcbeed6394c6e1aa9963fd65efe02dc9c8d861c');
INSERT INTO public.events VALUES (173, 1796385669000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x3e041c33479f6eec43b6c789e8319efd207b94273a7c41ef38bd0d03c4187fa3');
INSERT INTO public.events VALUES (174, 1796385669000000, 0, 'token_created', '', 'operations', '~18f79f1136e726a772deb4e311404b726dac', '572ddead21d730b88fbc5111c78d0c6c350ea180a95b4a27996eee264320bc69', '\x0a0964617368626f61726410011a066f726465727322201eb49ca22b614c08a4f4e51a76e03803cd3ae1d253cf9ced8f6b2d2d39a2224e', '\x37e22563579c47471cfab8202973cff49339ed929f265e89cae57ad9b56ebdbd');
INSERT INTO public.events VALUES (175, 1796385669000000, 0, 'token_revoked', '', 'operations', '~18f79f1137ed6c5b3a557e3f77b66add4df3', '5829e5c80d9d6423761c454b4e0ff72b08b3ad2535446ddca86697735ad4b4c0', '\x0a0964617368626f617264', '\xc41f03635b81349f1411b0a5bccf34c1b9d67f5bb9f867a77dfd1126c4c0bea6');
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
INSERT INTO public.pipelines VALUES ('refunds', '\x0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f6164', 'Asia/Jakarta', '[]', false, false, 86400000000, 167, 0, 1, '{}', '[]', '[]', '[41]', '[]', false);
INSERT INTO public.pipelines VALUES ('orders', '\x0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069', 'UTC', '[]', false, true, 172800000000, 172, 1500000, 8, '{}', '[]', '[]', '[1, 170, 171]', '[]', false);
INSERT INTO public.pools VALUES ('warehouse', 4, 4, '', '', '[166]', NULL);
INSERT INTO public.pools VALUES ('api', 1, 2, 'ana@laptop (unverified)', 'the vendor asked', '[]', 1796385668000000);
INSERT INTO public.progress VALUES (175, 1796385669000000, 33, 12, 1);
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
INSERT INTO public.timelines VALUES ('clicks', '', '[[1795996800000000, 1796169600000000], [], [], [], []]', false, false, 1795996800000000, 1796342400000000, 2, 0, 0, -2209075200000000, 1796364000000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('visits', '', '[[1796371200000000, 1796457600000000], [], [1796371200000000, 1796457600000000], [1796371200000000, 1796457600000000], []]', false, false, 1796371200000000, 1796457600000000, 1, 0, 0, -2209075200000000, 1796371200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('sales', '', '[[1793491200000000, 1793750400000000], [], [], [], []]', false, false, 1793491200000000, 1793750400000000, 5, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'acme', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000]]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 133, -2209075200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'globex', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000]]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 133, -2209075200000000, NULL, 1796385666000000, NULL, 1796083200000000);
INSERT INTO public.timelines VALUES ('usage', '', '[[1793491200000000, 1793577600000000], [], [], [], []]', false, false, 1793491200000000, 1793577600000000, 1, 0, 0, -2209075200000000, 1793491200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'a/b, c', '[[1793491200000000, 1793750400000000], [], [], [], []]', true, false, 1793491200000000, 1793750400000000, 3, 1796385666000000, 152, 1793491200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('refunds', '', '[[1793466000000000, 1793638800000000], [1793552400000000, 1793638800000000], [], [], []]', false, false, 1793466000000000, 1793811600000000, 6, 0, 0, -2209075200000000, 1795971600000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('orders', '', '[[1793491200000000, 1794096000000000], [1794009600000000, 1794096000000000], [], [], [1793577600000000, 1793664000000000]]', false, false, 1793491200000000, 1794441600000000, 13, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('operations', 4, '[]', '\x531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', 'anonymous (unverified)', 1796385669000000, NULL);
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\x1eb49ca22b614c08a4f4e51a76e03803cd3ae1d253cf9ced8f6b2d2d39a2224e', 'operations', 1796385669000000, 1796385669000000);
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
ALTER TABLE ONLY public.pools
    ADD CONSTRAINT pools_pkey PRIMARY KEY (name);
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
