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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-b9333172bcf94c6c', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 8, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-b9333172bcf94c6c', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 10, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-b9333172bcf94c6c', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 12, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-c97da1be3fd185dc', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 19, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-2735d7b835e304be', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL, 3, 1796126402500000, 1, 29, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-2735d7b835e304be', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 32, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-334ee5baccfdd86d', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 39, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-2a2f9648db741479', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL, 4, 1796126403500000, 1, 51, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-2a2f9648db741479', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 53, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-2a2f9648db741479', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 59, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-2a2f9648db741479', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, 4, 1796126763500000, 1, 65, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 67, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 70, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1796126763500000, 1, 71, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 1, 74, 1796169601000000, 'test-dfef5ccf79a2d717', 'v2', 300000000, 2, 3, 75, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796169601000000, 1, 75, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (16, 1, 81, 1796385600000000, 'test-b68d29cc82d938e0', 'v2', 300000000, 2, 3, 82, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385600000000, 1, 82, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 87, 1796385601000000, 'test-a13beea2e7bd14cf', 'v2', 300000000, 2, 3, 88, 1796385601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 6, 1796385601000000, 1, 88, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (18, 1, 99, 1796385605000000, 'test-c7b45761e7c2e60e', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 300000000, 2, 3, 102, 1796385605000000, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 3, 1796385605000000, 1, 102, 0, 'f1', 'e1');
INSERT INTO public.attempts VALUES (19, 1, 106, 1796385605000000, 'test-c7b45761e7c2e60e', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 300000000, 2, 3, 107, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 107, 0, 'f1', 'e1');
INSERT INTO public.attempts VALUES (20, 1, 118, 1796385605000000, 'test-8905bd6bbae5789b', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 120, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 120, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (21, 1, 119, 1796385605000000, 'test-8905bd6bbae5789b', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 121, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 121, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (22, 1, 125, 1796385665000000, '', '', 0, 2, 3, 125, 1796385665000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385665000000, 1, 125, 4611686018427387904, NULL, NULL);
INSERT INTO public.attempts VALUES (23, 1, 129, 1796385666000000, 'test-9d4ca7165daee272', 'v2', 300000000, 2, 3, 130, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 130, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (24, 1, 139, 1796385666000000, 'test-81ca4845896a9771', 'v2', 300000000, 2, 3, 140, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 140, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (25, 1, 141, 1796385666000000, 'test-81ca4845896a9771', 'v2', 300000000, 2, 3, 142, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 142, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (26, 1, 143, 1796385666000000, 'test-81ca4845896a9771', 'v2', 300000000, 3, 4, 144, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 144, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (27, 1, 145, 1796385666000000, 'test-81ca4845896a9771', 'v2', 300000000, 3, 4, 146, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 146, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (28, 1, 157, 1796385666000000, 'test-acd1b9a0387d8197', 'v2', 300000000, 2, 3, 158, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 158, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (29, 1, 159, 1796385666000000, 'test-acd1b9a0387d8197', 'v2', 300000000, 2, 3, 160, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 160, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 1, 161, 1796385666000000, 'test-acd1b9a0387d8197', 'v2', 300000000, 2, 3, 162, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 162, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (31, 1, 166, 1796385667000000, 'test-faf50086f0f0fd3f', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79ed01792240504dd6848d82b4b3376d7', '82597392855b9ac407c556c5ae233a5a687ee43b9a59a4cb709362fe7db7f613', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b098032001', '\xe8f043338efd6e2fdf39a1fce9995544858a286bd6196e889697755889983589');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79ed017f158f9b75e4bd948e644eaadce', '0bb0e2cd067586848ba369e6158dcd310f1356c692253bdd3485ec71639e85b7', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x0308ca0ab904a14727ce230d35023728e235ae0454238699d3cc56f621be498b');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x458e9d2a334ee5cbbd8f0889ff085406ff809784d434f9b400fd7eaa80db8788');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\xd84cdbbe9a23a022ab6a5cef75523fe3588eeb3e1397f835eb568c8c2a4a885b');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x3e60c270c128d23d6ef2be55dbc33b6c40698cb0ab2e7198931dc3e25db44a6c');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\xaa5d3e559eae269e3c2848437d2284800f7600ffaca9cad02c668b2cff86e933');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d62393333333137326263663934633663220276312880c6868f01', '\x3688007a30d5cbbe3d8b0ab7c01350d6af4c0dbb058e7540913a1ef5347512f0');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\x374609c83c5a5f0c894943efd11fb296ee817c28d5ed5d350873b4842cd5b0dd');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d62393333333137326263663934633663220276312880c6868f01', '\x1775df783fe1d072c7df71d38bc237da307de9d5e34a7bc9abe3db8a91e37eaa');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\x6cff55e892ba4546a84fde68242887176bc76fdc8cddfd2baffff9b4788c1688');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d62393333333137326263663934633663220276312880c6868f01', '\x1bb9092617b108b99d141d0d0b3a403006e7fef4083ac5d65104f747616132bc');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x140aae3b9ab89c076b224aba7490f134412343c4c7a3a57b72dd19d829777c85');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\x9e48dda347debaa0a53f994a63f6819e6537642072c8075be07cfa95c494d939');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f79ed019991574d46e06663c567040873e', '3fa9713bc9eebe32f0bf2d09a4ecd36fd9c019fd0e8dfe145ee8ef458f374c7f', '\x0a0276311a14726566756e6473207765726520636f756e7465642001', '\x9f204894f03c4e93671e4d50fa39716012873c73957a03548205e7aa44c97185');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79ed01ace548e20b83f7ea9fd352d8073', '3b3dcb22a5a7ba516dc1a2609eb1b321a050a98f4a1a8d3d967ac55442814447', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x8d92336c8d5d4feca56e58e93035ceec40a0ccb12e8cf10afa86651d1065698f');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x671c43dcc5fed2b85a9e778cd5d796d445de7b05775981effeb1b43ac4c8e12d');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\x33a81074fc949981ce9fa99952049fb0fa806f6d258243661b311aee9418b3fd');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d63393764613162653366643138356463220276322880c6868f01', '\xb71c4b2beaf7e55afdfc16d21e14788e595b2a911388997b4ae241f695b20b66');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x94adea720c6471d5af4a5fac5dfee318aeabd1132cd81e77b5bea54370d78d2b');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x1766f608be7f61fef8bbc6b09674a47013cc2de44557a752abbd72417f219331');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f79ed01ba6cecbfaf1a0fcdfac4551c263', '700eb13996ed2ed02813386612ef1e0db2b654abc30e73a7ad0d149f50cb4dc4', '\x0a02763212066f72646572731a0d612066616c736520616c61726d2001', '\xbd2e817950d5fb7a40e45cf7774f5e15daea1d96e18ed3d5fe0785f992e637b2');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f79ed01c1757c772f9040ee1bf5b1d9e05', 'a4e8fc65bb91e6cb02857764bda1828f92024c7e6420de9cb7f3966f2650b1f6', '\x0a02763212066f72646572731815', '\x1bbbfa4e8ca703591e9c810ed30edab42a942b47c246fb384c69dc9c0573ed1f');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f79ed01c29afc45acfd23462d4553d1a98', 'b2eb43c0a11f23dc4ff9a353e6e02272266ff063879c456d5b97ddcd3fe3917c', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\x7a2418ef6b4384269feff769f27d6217dd0abec486a94a63c5843cb89332298e');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f79ed01c3bea560ec5c9459b686211310b', 'a1c159760c830c5c31baf989658f9b8763252802288d87b1c270399588de97d9', '\x1002', '\x8c199e4a103bda6b950b7e97c610ca794984943b2dd5a7247739d21badf515ef');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79ed01d485aeb5cea622f10f2d6de0a99', '65eb3a9e304e614d2233868105e1cbe236c91d45099224d408d02d96c115159c', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\xba16b3169cba08a0e61547a9dc24b674d442a802186e11e7d92ba2b2a9c2356d');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x8bab8f89effe2e15df9e570783ddef7f9461522a12871e59e12646566e2f2234');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\xeccbf2a9f52c67e174a3d7e15a8e52a21dba9bbe04c66d28541416b90cffd44a');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d32373335643762383335653330346265220276322880c6868f01', '\x7c6ced49000c41401c5d324e02bd4849b7bf1ca926a011527c1126ed65aec050');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\x81e718c98d4b6f42f4363d414ddf3a449123f3413d668314c2be3341627fda15');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a0276321a027632', '\x76e5ac29fa67d6a74bff6f414acb644e3883f817581789e57c5e13bf706f9621');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d32373335643762383335653330346265220276322880c6868f01', '\xf1619bfa4f8ad3f9d86892f4466c71dfd0d3c3970eedf62127caed81720c5c3a');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\xbd3a442fcb8868218962cf35e233a96bb39308127151ea2ccebdc3b3bd042efb');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\x4035a43961e08ff035562a3f052b4cb77f51b4b42e2e1daf1a37dc39bc52bd46');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\x61d049e39f80ca35c16ad8381fc140712e22513c42e445638b050e6c1596251a');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f79ed01de86765a112dfd52101fdeacc71', '1a15b7a68a71c6a4e7ea75ea29dc130b960edb2e65d6aa63faea43fd0e6a0048', '\x080312020801', '\x98e8eb241ce030079aa673f5b930f9ed8ff1bc7927fa64d5dbf7f52c7989cbf8');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f79ed01e00911bb04c06b1674d38c92726', '305206bf3740b3f515195d962b0839ffe41f8a1847c1a28a52645e9e045efe65', '\x08031002', '\xc140cb33031c93cc6fbf064c8eaea90c40a2bc07c0be8f04768cc3d3d14e778a');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\x096aa07363d8a50dbc36cfdeaf6cab0e1eec9fecf3ff6a480c1b49d0e9641528');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d33333465653562616363666464383664220276322880c6868f01', '\x5b19befae57e1effc7cc20cbebbac7068fcc7e403c4b86340547bfca6571b607');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\x3fbaa1beadfe2dfd8b2aefb5b75d70c0103ff7a0fc9c6731953d333f233caee8');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x73545e97690c790126cc8f262aa500a7809f9d08d33ef0a38951439fcdc83ae2');
INSERT INTO public.events VALUES (82, 1796385600000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\xba710c526487ca9cc1ebde82bb3248c3040298b19de6d42a9a22595b6bcba111');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f79ed01e96b52582a33d0354598164d01c', '8057aa0ecdb52a21b558c1320d66a7791b50d45d3170758992bbf44fcf9679ce', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad98032001', '\xd95a2cad24439438a4da29a62dedb077e0b9307221108e122861d16df6046f8d');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f79ed01eddf42f386f3082d315cf3ebb6c', '6e2cb31ceb7ee688ca2cdd79970e7089e7807e09daa02e209d260b76dbe59b7e', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\xadbd8937a894a12c3eb5b901e78b1e96e7a31f9e5df8aa7e7e18b3a29285bf54');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x297e4f3c2261e5f04921d69c1e103fae048ec8885a3ef678080e997550016d84');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\xd6595643279f0b313f50689be6ccf4a1d291d091805eea2900cd9f1c5e4fe20a');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\x637be88b4d6be34ee61a65961ae88f71c8147dc0fc9855ae6ead3cb89f11ec5e');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x02de50fbe85674808d10862e758277378f019db14748c79274059a11596d9534');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d32613266393634386462373431343739220276322880c6868f01', '\xad3fcfd263691bab201e9729f98c082fa2f0e16af779532ffe3845981c6fe466');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\x25a5c62401aee12e680522c9ba9f20b8f77dd12b0930266753b9f040c706f3a1');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d32613266393634386462373431343739220276322880c6868f01', '\x524845ceabec94c0aab0bb440f9fe2bccd20e7579a0786a1e6bdfc118a8efda9');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x569562a720de8e78f124dce778926f82fe7b511b1147f51be9b257b7b837eed0');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\xf3659f90fa3536da5f2394c9a544c882ed3eaccf3bdd1a066774087e6b46fd5a');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d32613266393634386462373431343739220276322880c6868f01', '\x8125795fd7d4661efb846e62daea3c709857b2a1538fd48b7227f4fbfdbfc487');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\x2b869fa4ef40f29408dbdcf377b8169e327075aa0c1993a2d6cd99bcce140d4c');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x822677a8cb376d262a63cac777dc2c4e1eed38c6f5643bed5ebd909c256fefa8');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x4523e5b9847da2cc1bc6c3e51be9cba177c013d42b524da5b5604b38ea3240df');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f79ed0200cac5a9fd46eea4d0d6ed781d0', '4039281f75b43672a4bdbff53bd73119c0b0f22c5fc17d1d67e23ae6b630f944', '\x08041801', '\x3450f14b485b365a9052faa58fee352182aba7754d1fff903087628a9d794754');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\xd490f3dd55a8b09f3599f0317959525e97e7a8eb2114b3125faf782a87d034bf');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d32613266393634386462373431343739220276322880c6868f01', '\xa571cf0c1e0ec0d364ddd84004e7879b1e47d4937f3be88e148867ea21cdf4f1');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803', '\xc4573cadbf553f09b0fb9a30bf5251ea36af34c87549df4349da3ce6e478f41c');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d32613266393634386462373431343739220276322880c6868f01', '\x185550070e0c10c0d82b36743f8e23654859ca701bd574371c61d3576b6453fc');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f79ed020f63a3b9a4434ef9f0dd5859944', '5f4318787830966f40a44eb11e86fff8a00720bbc2867734031ddea6cf8b0653', '\x0804', '\xd992840a88ad4887f6802c7f684821e12e87056ccd461b4f7af141992a280df8');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\xac2a23dfe38488d0961878d0d55d23a533300ef7cf04f1cda83b53922d941b48');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x7b71c74f76235cc062d2f950d33f6799afa9d4c309ce9c3b5d006a6ae21b4168');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x41da9f09a515f75c73a5c8088b46cd1d1e98c5be90b87daee47b3b91b7b3b009');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x92b086e6fa12b454a8963d97c9de56ba14fcc817478170bd427f23d7fc32bf5b');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\x94cc5166c2f4cd0106262cb38b749d9d7b7c132e41141442a5e2cb5f384ae2aa');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x4e33646b8338dbbe9b627d3c46526d2b983c7218d1751463209289145c17c345');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\x9801df198207573a219c56dfe1975eb168835dbb65dc6df36d9fefcd0e0dc772');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x3821d7ddbd53fe57be7c58fb15410e515de4bc0c092e9553a0e1fd73ef9a2deb');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\xb0cf260f1246d7ec34f8cd0dfc6de455bdf802596363f667954473db79484fc8');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x5e4bdaf4c4ff1e326e8b5b4d42ecbc8d277f8aa1d821e6076f8b747b7ac68302');
INSERT INTO public.events VALUES (72, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79ed022ba5b44fd0e120419181eed2767', 'e8fd44ed6be1e762a2864c5f2968a2a7a543e91a3ef0bcf68f59b799ad6945b0', '\x0a200a06636c69636b731206406461696c791a03555443300148107a02356d800101108080fea8f3b098032001', '\xda01f4dc2631c94a5114c28f51eae8afc10e175c10ee046a605e8f7aa08c77e4');
INSERT INTO public.events VALUES (73, 1796169601000000, 15, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x080f1206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001980101', '\x50c039546d20a288c547332ea981ffc9ac357f4bf207b16be704d428c6f8f040');
INSERT INTO public.events VALUES (74, 1796169601000000, 15, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10011a15746573742d64666566356363663739613264373137220276322880c6868f01', '\x443340fbff300aaf8b60bf08623f99b8e595133a2577e7128eb3b5595c69d91f');
INSERT INTO public.events VALUES (75, 1796169601000000, 15, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10021803', '\xd93799615746ee6b217492d6d827d192cb46b86b1783e6505df66be02ae1d67e');
INSERT INTO public.events VALUES (76, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f79ed0234e88fe3aac1bd0a686c4bd87ff', '8a21a987c19ef6c6576f6316dfcfe0e31f5709c2b9a6e8f1352e50c819dfbc9d', '\x0a06636c69636b73', '\x6dd8ef47c2ddb1777b4cea3007b74769ed1a119129d18f37c7084fb319ddecb7');
INSERT INTO public.events VALUES (77, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f79ed0236d7f44c7aa1bb59e10008cc951', 'acae22db3a35c46dd22f5363c7a3b1aaa3c77b04f8cf7dc77d37aec63cca1147', '\x0a06636c69636b73', '\x765554aef14eb2a97c977c44351739206769349aca7b23f9f1c8f98cd76c29b0');
INSERT INTO public.events VALUES (78, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\x14af118c4e90b02e82a14df48c3f0af9df742a8f2ffe6bca3570774444ec363b');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f79ed0238911e1268e2daa3d6a36ce69e3', 'e9f05af6a7744f1e48ed2cb1b895e4ae99647cbf4f4c39ad47c7b41e5fc8e1c4', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x824936c6aa40dc2bc97badd6fb619abf1f8eaebd42559fcc5ec00eed1ae77e0f');
INSERT INTO public.events VALUES (80, 1796385600000000, 16, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08101206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x7808e68fcfb71efdd8ff8717d39aa22cf1d010140a5dce138b960cf739145c70');
INSERT INTO public.events VALUES (81, 1796385600000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d62363864323963633832643933386530220276322880c6868f01', '\x53bf732200536cc2f538b23a54ad0dc0a8e24f0d200299e870696a54d6bb49b6');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x73fdb33cf147f3d65f812fcd3cf51eecd69b5c461d34461d5c9703c60f8fa038');
INSERT INTO public.events VALUES (84, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79ed02409af1571f6182f709ca2a633be', 'b70438621cc819077a00f9dedd527acebe2b17299328d2de3b4f2b85a1a628c0', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b9980318012001', '\x492a68b4d82bd3ac648b378a048450b82e567be099b910c8ca7bd64986d4e83d');
INSERT INTO public.events VALUES (85, 1796385601000000, 0, 'pipeline_applied', 'visits', 'ana@laptop (unverified)', '~18f79ed02428d41b024280783fde86272f2e', '244767e51358bb2180f308cf72310ca0f725e4f054cb25970898075211efce23', '\x0a2c0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d8001011080808b9aa4b998032001', '\x94e64b00d025e5b93b0836236dabeffe3e0246ec4c2b08a8046ef8a13eea7b6b');
INSERT INTO public.events VALUES (86, 1796385601000000, 17, 'run_created', 'visits', 'ana@laptop (unverified)', '~18f79ed0244a1fea984ca0f6b143f1c51cbf', 'fd9518380a1529ac63e51d13222dcf054a18e579c31d856a5ebcdabe24c7838c', '\x0811120676697369747318032080808b9aa4b998032880c0e888e6bb980330c0a482edd9b998036001900101980101', '\xced2702043f1a1c7121fdd076e954d2ef364267b776de550a9969debb489e95e');
INSERT INTO public.events VALUES (87, 1796385601000000, 17, 'attempt_started', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d61313362656561326537626431346366220276322880c6868f01', '\x9f2ba715095bb8ae0391b0e5df057143c57fb0de947b65e03c32b87ae4b842aa');
INSERT INTO public.events VALUES (88, 1796385601000000, 17, 'attempt_ended', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081110021803', '\x63580ff542b540f7ffd8bc6a2a0a8275917d2547415e918c2b63c36da3677ce2');
INSERT INTO public.events VALUES (89, 1796385602000000, 0, 'pipeline_applied', 'sales', 'ana@laptop (unverified)', '~18f79ed024c9e35e734ba3d464ee84618e35', '96235aeaad3c20c24ae3c0310fb2e4f2f3ae13648d41362fa2b5f23ae559a794', '\x0a2b0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\xf78e59509e31cd81b23d222804609054dd79af49ca7eb7ca8ffae3d9350725be');
INSERT INTO public.events VALUES (90, 1796385602000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a480a28646439313037386335396438663037646335343832313137326536376332303365343763643138631880a9bfedd9b99803220a4c6f61642073616c65732a076c6f61642e7368', '\x0084e77ae456df8ccc5184774149e9799d6719e3875582c36c09966ec61f5383');
INSERT INTO public.events VALUES (91, 1796385603000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a750a286430343566656564643130303933623638633032333061306336613336316236333561643730643712286464393130373863353964386630376463353438323131373265363763323033653437636431386318c0adfcedd9b99803220d436f756e7420726566756e64732a076c6f61642e7368', '\x3bf9d03a9a9ce7787c5740618c76a51041bfe52bcca85226260226ac46a08545');
INSERT INTO public.events VALUES (92, 1796385604000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a790a28653961323933383635646536353461386164626563643761336666346266353734343763353631611228643034356665656464313030393362363863303233306130633661333631623633356164373064371880b2b9eed9b9980322114c65617665206f757420726566756e64732a076c6f61642e7368', '\xb4916a929ddd69c14d547c806d255c33116edee8dc4ba4d249cb394cc441af45');
INSERT INTO public.events VALUES (93, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79ed025689e3bcf1587635ff9ae1809b1', 'cf4348f8037b0dc7b2ec02f7ad0a53669564f28c7a10cbc1c339c7c6ef1e17db', '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\x7e5d9d1a713548cce4ec45dc7ee31371390e5f6047f8b3463c0abf9fed329346');
INSERT INTO public.events VALUES (94, 1796385605000000, 18, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0812120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338066001', '\x345c9fd10e453f1a4f7977e191c923257713703c9932db7e469714e9203c6ab4');
INSERT INTO public.events VALUES (95, 1796385605000000, 0, 'environment_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a1d0a0265311206332e31312e391a0f0a0670616e6461731205322e322e31', '\x65ceaed59d7618de69f2df3d774f6602d73a9e347b4e91cc8df20a8883ea3c5c');
INSERT INTO public.events VALUES (96, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a610a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b616161613131313132323232122864643931303738633539643866303764633534383231313732653637633230336534376364313863', '\x314ff8eeee184e6a6cad0006cdb93880dd1f22cca5278a486b7d26ae072079c2');
INSERT INTO public.events VALUES (97, 1796385605000000, 0, 'coverage_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c657312100a0e706970656c696e65732e746f6d6c', '\xd23226ffc35d6d357d43da0cd3b9652f0e80884495dce4cfc6d44a49f358023a');
INSERT INTO public.events VALUES (98, 1796385605000000, 0, 'defaults_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120f7b2274656e616e74223a202261227d1a3b0a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b61616161313131313232323212026631', '\x9991fa6bfee8791df14641844f7990d8f271a03d94ca8de61dcab16e12e45dbd');
INSERT INTO public.events VALUES (99, 1796385605000000, 18, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081210011a15746573742d633762343537363165376332653630652235646439313037386335396438663037646335343832313137326536376332303365343763643138632b6161616131313131323232322880c6868f01320266313a026531', '\xb89c8cb2c2a22de7acb35b2c8da3b4527644c513ed32092f505111db465298e1');
INSERT INTO public.events VALUES (100, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a540a2864303435666565646431303039336236386330323330613063366133363162363335616437306437122864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xba2a6aa01f91ae0ab247793b5bc1d95c4919916489e35c4710fd27066a39f363');
INSERT INTO public.events VALUES (101, 1796385605000000, 0, 'checkout_committed', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120266311a2864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xfccb7a3c3aa8ea1eba475f871ddd6a873e804b03a72ca3c68cac6d5b0bf42e4f');
INSERT INTO public.events VALUES (102, 1796385605000000, 18, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x08121002180322322001422e0a286430343566656564643130303933623638633032333061306336613336316236333561643730643712026631', '\x0589da89557fe4c7c11c5e9ee66ce6abdb18bc783ef07b7dde65681bc73d5ab8');
INSERT INTO public.events VALUES (103, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08061004', '\x7473de88d18ae3bd3a3395ff14bd12a52666f151886def73843859d0e93c8474');
INSERT INTO public.events VALUES (104, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79ed025f4ab47be16bb73544327916128', '116a43c0f4b4db41f5e05470c9f351b971d9e1fd5ab30fd53bb4dbd4c4ea7d9b', '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x3bf97b1bcd04cebc5180345ea931cb2921fd5a5a9cc87ff1b3dfaee9b7360b92');
INSERT INTO public.events VALUES (105, 1796385605000000, 19, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0813120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338076001', '\xff40df78c4fa45ce0bb1a3425f21da42a01255f0f92312372801404cce14306f');
INSERT INTO public.events VALUES (106, 1796385605000000, 19, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310011a15746573742d633762343537363165376332653630652228643034356665656464313030393362363863303233306130633661333631623633356164373064372880c6868f01320266313a026531', '\xface1321843a743b60980280a15bc8a610111e8d8b1f3028955d09b0ee606beb');
INSERT INTO public.events VALUES (107, 1796385605000000, 19, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310021803', '\x2268f7492924bbbc109a893efa14b5ee075951b39d1b5a0bcbc6095d67430472');
INSERT INTO public.events VALUES (108, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08071004', '\x69d04dcf4d4ba0a954944be7a71bcc50fb35f149be9a962a0d5de8494adb8074');
INSERT INTO public.events VALUES (109, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', '~18f79ed02654b18c1101914fbdc9b9f7617a', 'e032f5b0d30379df39cb3343c354fb8ab362d10663af4b52d7f77275e048df18', '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a026631322864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x669798456bfa376a12b3e4d457fa8528a6eada1f7a0eb4cb679874326d3d47ab');
INSERT INTO public.events VALUES (110, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a2864303435666565646431303039336236386330323330613063366133363162363335616437306437120573616c65731a14726566756e6473207765726520636f756e74656420012a026631', '\x2eb728309b5dd1690217eeba525cfde19ca5011fb6ce2e68b9e186de7fd55736');
INSERT INTO public.events VALUES (111, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a0266313228643034356665656464313030393362363863303233306130633661333631623633356164373064373a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x4b6ac41025ab3217fc7cbc978e1d106bf716d2332fa4d411894af3036d2fdc28');
INSERT INTO public.events VALUES (112, 1796385605000000, 0, 'repair_created', '', 'ana@laptop (unverified)', '~18f79ed026d05edfeeeac9684a803681ac68', 'c1d2fa4952dad40041533b93d007b881b5e172b77700797ba5412f0f634dfbae', '\x080112730a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e7465641a1d0a0573616c6573121208808089afbbe59703108080c48cbfea97031802', '\xcfc36fcbbc6c7669a458a2ff956425a330dbc0c82469cf11d395323360b42a97');
INSERT INTO public.events VALUES (113, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x0c3fa4d7d0904e83ebdfc3bb57a39d7862e9dfb76ca62e668f7ded4930e0f3c7');
INSERT INTO public.events VALUES (114, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x05fd5ba2e0eba64f781d1572290ec0fc01b821f600a179928e45937fb6f8bf04');
INSERT INTO public.events VALUES (115, 1796385605000000, 20, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0814120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338084a01136001', '\x8c3227e0de379a668d2a4073010040dc8d488a55614528627554141e606853f1');
INSERT INTO public.events VALUES (116, 1796385605000000, 21, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0815120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338094a01126001', '\x2c5c2485406bf27d9aa99fe921292d6d284b603e1d71e1e96d29c4efd7cf9339');
INSERT INTO public.events VALUES (117, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a2a0a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\xfe4f554942506ee79a1d4449096a2260e9df91523debff99400aed3e44cad91e');
INSERT INTO public.events VALUES (118, 1796385605000000, 20, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410011a15746573742d383930356264366262616535373839622228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x9d30c70360428d1e228c728c472c44fc1452bde893e0c442ed8a7b48ee366097');
INSERT INTO public.events VALUES (119, 1796385605000000, 21, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510011a15746573742d383930356264366262616535373839622228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\xd4308929821ada0056572915bfee8a2116c41cb147aebd9e186475b52bfb5360');
INSERT INTO public.events VALUES (120, 1796385605000000, 20, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410021803', '\x4d7bb561850701ede60afaba293e092b0abc858b5a3fa12f6b059b7134e73430');
INSERT INTO public.events VALUES (121, 1796385605000000, 21, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510021803', '\xed0afcf5c4099c5c290ae465b6bc6d7d6c94f1672c40e63f761bf511d266586f');
INSERT INTO public.events VALUES (122, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08081004', '\xb47c6566fef10ba82c30578bfd4fc28530886e699a7a462d8401d61b405bbafa');
INSERT INTO public.events VALUES (123, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08091004', '\x222387d78995464c5afd8058fdf0e525c3ae3533ebe093bffc790db2f46b60d9');
INSERT INTO public.events VALUES (124, 1796385605000000, 0, 'repair_ended', '', 'ledger', NULL, NULL, '\x08011003', '\x3ade8d9c0cad5460fe7625ddf51dddda3e3a3a4777281f1363517e9544c21276');
INSERT INTO public.events VALUES (125, 1796385665000000, 22, 'external_run_reported', 'sales', 'ana@laptop (unverified)', '~18f79ed028f3fbf15dc37095ba5535540949', 'd1e672ac739243e9980b66342feca38deae554f3ee10a495407c6f6a084adf7d', '\x0816122c0a046d61726b12096576656e74203132351801220573616c657328036a0e6c6f616465642062792068616e641a108080c48cbfea970380c0a1fb80ed97037001', '\xfc11c6292a8eabb262c0c09fde81f614d206dfd07844a600328869f71b5b1ed3');
INSERT INTO public.events VALUES (126, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79ed0291d52211970f952c50d31e76080', 'd117600791acacb2c4f8549735288e46c26bc2ed3052a5e2b54441ea12c7d4de', '\x0a370a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x589f933aaf8dd3d95e6705ff56440cbd39201e630984d3716b5256dd8d140a6e');
INSERT INTO public.events VALUES (127, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79ed0296584624fe98008141595538da2', 'aa17ff05eea6e0f76e6a61985e1158efc941b49b4b25dcd85ada03fc6f75b11d', '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x5772be2b68116b89a0d64e98f661ad0c9b163014ad35a02a25a293bc6f4d0727');
INSERT INTO public.events VALUES (128, 1796385666000000, 23, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081712057573616765180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380a6001', '\x76de20a6523275f2027d342b9555fbbfaa6c4efa934f130843747404fa73bd6c');
INSERT INTO public.events VALUES (129, 1796385666000000, 23, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081710011a15746573742d39643463613731363564616565323732220276322880c6868f01', '\x2b8df862f27447ddca0671f6823284ba68ac5a847142fa7a38fd9dfa178abe1f');
INSERT INTO public.events VALUES (130, 1796385666000000, 23, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081710021803', '\x18e90958f345be5a2280d52e74afaaef6da5d30f6273034ea2316509153e231e');
INSERT INTO public.events VALUES (131, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080a1004', '\xf7db628d638660b50b062fd97da1bbb6adc0383df84acfec68e5fdb79a8efad0');
INSERT INTO public.events VALUES (132, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79ed02abfc80a4db390a95f8ce2f13c0f', '8891fa3251362720a3852ede718544921913b37e3e24f7e24e247e00490ab589', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101ca010461636d65ca0106676c6f626578108080fea8f3b0980318012001', '\xf15f8e24fac3bd4051a7037794c4f0139641bef5eaefcf355d6a240731cb0907');
INSERT INTO public.events VALUES (133, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d651206676c6f626578208080fea8f3b098033001', '\x49664bebe8f15fe7eadcfc838013a021b08d0890b39f8bf528a4bf74b6680707');
INSERT INTO public.events VALUES (134, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79ed02afd9b4876f59bad9e0cadf9a43e', 'f3d6126c11b08831de4171dcc0019a3edf28ff3f6fe647c9c0927ecdc0a20d1b', '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f201220a0461636d650a06676c6f62657812120880c0e69dfde797031080c0a1fb80ed9703f80102', '\x0657f7b93091ac7bcf1828180fefd83df42ef51d384ecf76191e95e1d7ad6d2d');
INSERT INTO public.events VALUES (135, 1796385666000000, 24, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08181205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b6001b2010461636d65', '\x848dae5fe57c6729a38363bb4888f493ab348a588fa500e135c25aa6346ad46b');
INSERT INTO public.events VALUES (136, 1796385666000000, 25, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08191205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b40016001b20106676c6f626578', '\x260c0bbc17dc982692067d3fcc5a865239ff77d74dc9394ab480b9c56e8a1f9c');
INSERT INTO public.events VALUES (137, 1796385666000000, 26, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4002b2010461636d65', '\xbcae919102676f480f7bb47775337a461b2333f9b8aeda8aaaa0c68afa687f6e');
INSERT INTO public.events VALUES (138, 1796385666000000, 27, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4003b20106676c6f626578', '\x24aae39757883491ece0210bfeb00a1bc311e0e63b24b5ebc3ee8f23d6bb001d');
INSERT INTO public.events VALUES (139, 1796385666000000, 24, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810011a15746573742d38316361343834353839366139373731220276322880c6868f01', '\x9e7f0636ca01b6431ef07f9f88b3dc70fe9ad5be02ad870f923051e9e77091ff');
INSERT INTO public.events VALUES (140, 1796385666000000, 24, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810021803', '\xd623c84b181f32382cff0f6d4b52bfe300603bb510c4044a15899f46f9eacf57');
INSERT INTO public.events VALUES (141, 1796385666000000, 25, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910011a15746573742d38316361343834353839366139373731220276322880c6868f01', '\x11200bf221a519be5d3ac9edc0814e3d059d6dab669ff9802fc6238fe1b92eec');
INSERT INTO public.events VALUES (142, 1796385666000000, 25, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910021803', '\xf7e67a40dc04977fedb958f2a84762e86da2e82cb312c5ebad696cc3122e76b7');
INSERT INTO public.events VALUES (143, 1796385666000000, 26, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10011a15746573742d38316361343834353839366139373731220276322880c6868f01', '\xf18c1a8fa39f760474e66a825c5685c49ce94fbf856cddbaa4f949d94f662f1d');
INSERT INTO public.events VALUES (144, 1796385666000000, 26, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10031804', '\xc533f94ceeb00b2d43a58aeda7c04db2c0ac0a54b76c3a7819e3157f0f1e3245');
INSERT INTO public.events VALUES (145, 1796385666000000, 27, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10011a15746573742d38316361343834353839366139373731220276322880c6868f01', '\x894fd2e5ec10129391b42dcba909bdc8a9c259af725daa15e6c43d67f6ffb76a');
INSERT INTO public.events VALUES (146, 1796385666000000, 27, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10031804', '\xde700571bc4d1ef8a3f3c157cc7cd2f47ab27f98c3b2fdfff9425c0bb21d1566');
INSERT INTO public.events VALUES (147, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080b1005', '\xdc02fd6be2cd8cd9a31f8d41b2182715a49270a6ba10689ff5952bb1b830cfd8');
INSERT INTO public.events VALUES (148, 1796385666000000, 0, 'partitions_invalidated', 'usage', 'ana@laptop (unverified)', '~18f79ed02eedf54cee7650e84fe4451a57e1', '0c9e3bc18d906ed9a0e3c5af81ff77b1ff200c69ac2aca4d3c75f19d55e9be89', '\x0a0575736167651080c0e69dfde79703188080c48cbfea97032a0461636d652a06676c6f626578', '\x72cf46fa9e03eb4bab84ae537a3316a157249864ca8cffc1ac0e85dfb2922000');
INSERT INTO public.events VALUES (149, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79ed02f1ddb2419ed5f2740975dd22f90', '75493dd8a012f340da5b61349e15f5500c1da8112fac02444b5cca937b2b04cf', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d6510808089afbbe597032001', '\x67acb4e5b0efc0da46c63254844dde53886bb3a598c7b4ad3b5bc0736856944b');
INSERT INTO public.events VALUES (150, 1796385666000000, 0, 'cursors_moved', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d6518808089afbbe59703', '\x53517c6123c867f14b5ed1dbdf4c1fdf02cbef4722c0e172e3297b306871d8e8');
INSERT INTO public.events VALUES (151, 1796385666000000, 0, 'keys_retired', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206676c6f626578188080fea8f3b09803', '\x6269ceac3c0bff4f946ac6269befdc1d61b25caebcc2b5489d6d7dbfdb21a747');
INSERT INTO public.events VALUES (152, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206612f622c206320808089afbbe5970328808089afbbe59703', '\x88916be546da5fdc8d5f7f5f5e1c8faaf30b339c531cc8b03e632c97a07921fd');
INSERT INTO public.events VALUES (153, 1796385666000000, 0, 'intervals_skipped', 'usage', 'ledger', NULL, NULL, '\x0a05757361676510808089afbbe597031880c0a1fb80ed9703220b616c72656164795f72756e2a0461636d65', '\x3e322747696b49d4cd2560801e74149a225d4120a2a13295514427d21934f539');
INSERT INTO public.events VALUES (154, 1796385666000000, 28, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081c12057573616765180120808089afbbe597032880c0e69dfde797033080c0e69dfde797036001980101b20106612f622c2063', '\xad7caae98473bb63add7a8ffb61567a36e42ebeeb543983bcf9688faabe77565');
INSERT INTO public.events VALUES (155, 1796385666000000, 29, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081d1205757361676518012080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703980101b20106612f622c2063', '\x4aeee536c48a9d8618e22bb618dca25b1a75d763feff4713b34d2a08d9a63d00');
INSERT INTO public.events VALUES (156, 1796385666000000, 30, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081e120575736167651801208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703980101b20106612f622c2063', '\x335d826e2726c54d8de77f1c61a129ea14e9b995fb06f67f9389a5c043385a4f');
INSERT INTO public.events VALUES (157, 1796385666000000, 28, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10011a15746573742d61636431623961303338376438313937220276322880c6868f01', '\x8f9070bed6a10c7883462a04336bc9d9837af3540cba9b059e81e6032ced7786');
INSERT INTO public.events VALUES (158, 1796385666000000, 28, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10021803', '\xe5242e6d8b4536da90cdeb59e72df3bec1e4a222bf9ae80be89b54d14daede0a');
INSERT INTO public.events VALUES (159, 1796385666000000, 29, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10011a15746573742d61636431623961303338376438313937220276322880c6868f01', '\x35ec00bf8046efe2dfaa713111c9ac324db70cd42f4a389c2d81a011a4915998');
INSERT INTO public.events VALUES (160, 1796385666000000, 29, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10021803', '\x18144be4b9aa077eaf318d6f2bc1eea563eb4405b6aae5cc8f3bbd8421a53531');
INSERT INTO public.events VALUES (161, 1796385666000000, 30, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10011a15746573742d61636431623961303338376438313937220276322880c6868f01', '\x21aaa4d70925ec4141bc050a91d25a33b31d3d24a37557a308f91ed03f153044');
INSERT INTO public.events VALUES (162, 1796385666000000, 30, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10021803', '\xfdae2ba64fb42f959c13e7d7f6d18c141b2b9647bae742b45566c4f6c5a481f6');
INSERT INTO public.events VALUES (163, 1796385667000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79ed030fb507a66ea9f70ea15a615a6df', '720dc414d8553b094755c4b2004ea66e41c3e4c9f6662592b3ec83ea113aed18', '\x080c12066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x82c17e777c462dc975a3fe18fcae3b26e15bd2cf9d584473560f49bb589531fb');
INSERT INTO public.events VALUES (164, 1796385667000000, 31, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081f12066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe9703380c6001', '\x21960e8a090791a5914af789db03cc2e12ee1d9399d0050f59a1ba1f0018a660');
INSERT INTO public.events VALUES (165, 1796385667000000, 32, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082012066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f819803380c4001', '\xb1402f7d915080df1a6e3835fbd7119851fe8f4e8b46fadc9944c71dd9b30153');
INSERT INTO public.events VALUES (166, 1796385667000000, 31, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081f10011a15746573742d66616635303038366630663066643366220276322880c6868f01', '\x4dd3ac1e045bd45aa7988f8ca21c42fae5a0b44751f7d00f7281d5334c12e774');
INSERT INTO public.events VALUES (167, 1796385667000000, 33, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f79ed0323b7892a888fb56233dcf81c115', '7056e2da00450f8e6f07e1a4b475dcc2b8f6f6c08a17291b45c3873e1e7689a4', '\x08211207726566756e6473180320c0cdbe8cdab9980328c0cdbe8cdab9980330c0cdbe8cdab99803580160017a0a7b22746178223a20397d82010762792068616e64980101aa010a7b22746178223a20397d', '\x6a81292a079eb3c4a5d24648e79618abfec3ba3ce6d8b673de25a1da76790fdd');
INSERT INTO public.events VALUES (168, 1796385668000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', '~18f79ed0329df9614091ace4898d782c10d5', 'a48fd245b6aca7cffe6e76d0f79b78be1adde1aa617686cfeda258f1ba4aa807', '\x0a0977617265686f75736510041804', '\x2cf6e652a426fbca67a12a50f6b4bee6a56a76d1b2c88279bbfa40448e8ab3c4');
INSERT INTO public.events VALUES (169, 1796385668000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a0361706910021802', '\x45cfd4ce69934908754ffb52780024b0773c2b161c5ebcc686ceed0f55a8a12d');
INSERT INTO public.events VALUES (170, 1796385668000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79ed032d2d3037d0e33381b2c4450d83e', '2eceacf830f073faa55c5bfacb231a8a2b0d7b24a2a1726e9e627b69dc3159d5', '\x0a3e0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e2010977617265686f757365108080fea8f3b098032001', '\xd313d39212c9b52ff7a289b88736bfe9ebe74ee9d80faf109d7588e5ee63dabf');
INSERT INTO public.events VALUES (171, 1796385668000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79ed0334dabdf6eb1d16215ecebefab18', 'b663228f80bfa8ad853e52a1a07a2f26b1fd864b9994127fa727fb9dcec2cff7', '\x0a380a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069108080fea8f3b098032001', '\x15bb612e2192ed8a60220567809d9969cdd6c37ac2687697b7f2a689b45288b8');
INSERT INTO public.events VALUES (172, 1796385668000000, 0, 'pool_limit_set', '', 'ana@laptop (unverified)', '~18f79ed03420688ae741dc58506fa274cf97', '9863310cd6d7ee8b4c36c48c2efe7ca7fa6f25a43f020f9d508c78359ab6240f', '\x0a0361706910011a107468652076656e646f722061736b6564', '\x8cd055c44d7b19687327b44e60b8c3a4ace00cfa902c5782302f2ba11c4dd447');
INSERT INTO public.events VALUES (173, 1796385669000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x3b2f7a2a74e57aa99c61a0537d9ac0aea7bbd769c0da54ae550e81fb0e285cfc');
INSERT INTO public.events VALUES (174, 1796385669000000, 0, 'token_created', '', 'operations', '~18f79ed0348fa5a9a173c665df3ce0ff22ff', 'da7d2e2de23d0931399e5b3006713e7be85737075b2dea744679d15cdcfb61f6', '\x0a0964617368626f61726410011a066f72646572732220e84f3753a01f5876869446b0e2e6f3f53b519514402925af18ddfde5b00db315', '\x6274239acee650cad45e28415e964df62f6520cb5b62f680e61cd7ee7910735f');
INSERT INTO public.events VALUES (175, 1796385669000000, 0, 'token_revoked', '', 'operations', '~18f79ed034c815f86b91af86c64ef0da78ca', '741cc06ac0ab7f78852a6d322a24958a6a5831bad4d463dcb885dddae1f9f031', '\x0a0964617368626f617264', '\x1670ea37d4eecc2c7f7f513363fcd6ccaa8cf9be755a759c6cdecf6800bd197e');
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
INSERT INTO public.timelines VALUES ('clicks', '', '[[1795996800000000, 1796169600000000], [], [], [], []]', false, false, 1795996800000000, 1796342400000000, 2, 0, -2209075200000000, 1796364000000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('visits', '', '[[1796371200000000, 1796457600000000], [], [1796371200000000, 1796457600000000], [1796371200000000, 1796457600000000], []]', false, false, 1796371200000000, 1796457600000000, 1, 0, -2209075200000000, 1796371200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('sales', '', '[[1793491200000000, 1793750400000000], [], [], [], []]', false, false, 1793491200000000, 1793750400000000, 5, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'acme', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000]]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, -2209075200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'globex', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000]]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, -2209075200000000, NULL, 1796385666000000, NULL, 1796083200000000);
INSERT INTO public.timelines VALUES ('usage', '', '[[1793491200000000, 1793577600000000], [], [], [], []]', false, false, 1793491200000000, 1793577600000000, 1, 0, -2209075200000000, 1793491200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'a/b, c', '[[1793491200000000, 1793750400000000], [], [], [], []]', true, false, 1793491200000000, 1793750400000000, 3, 1796385666000000, 1793491200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('refunds', '', '[[1793466000000000, 1793638800000000], [1793552400000000, 1793638800000000], [], [], []]', false, false, 1793466000000000, 1793811600000000, 6, 0, -2209075200000000, 1795971600000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('orders', '', '[[1793491200000000, 1794096000000000], [1794009600000000, 1794096000000000], [], [], [1793577600000000, 1793664000000000]]', false, false, 1793491200000000, 1794441600000000, 13, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('operations', 4, '[]', '\x531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', 'anonymous (unverified)', 1796385669000000, NULL);
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\xe84f3753a01f5876869446b0e2e6f3f53b519514402925af18ddfde5b00db315', 'operations', 1796385669000000, 1796385669000000);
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
