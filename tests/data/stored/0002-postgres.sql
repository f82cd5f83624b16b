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
    health_json text,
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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-c6fda7cb5d0e62e6', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 8, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-c6fda7cb5d0e62e6', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 10, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-c6fda7cb5d0e62e6', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 12, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-09c6221cb277cfd2', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 19, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-b705ad8ae9cb915f', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL, 3, 1796126402500000, 1, 29, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-b705ad8ae9cb915f', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 32, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-4c1e9bd109507fc4', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 39, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-5d5fb715f9cd49b2', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL, 4, 1796126403500000, 1, 51, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-5d5fb715f9cd49b2', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 53, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-5d5fb715f9cd49b2', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 59, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-5d5fb715f9cd49b2', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, 4, 1796126763500000, 1, 65, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 67, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 70, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1796126763500000, 1, 71, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 1, 75, 1796169601000000, 'test-f613a437d5daf68e', 'v2', 300000000, 2, 3, 76, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796169601000000, 1, 76, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (16, 1, 84, 1796385600000000, 'test-0a4d33ebbda42e68', 'v2', 300000000, 2, 3, 85, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385600000000, 1, 85, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 90, 1796385601000000, 'test-f7ea085c84b73752', 'v2', 300000000, 2, 3, 91, 1796385601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 6, 1796385601000000, 1, 91, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (18, 1, 102, 1796385605000000, 'test-c8b2445382733f8e', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 300000000, 2, 3, 105, 1796385605000000, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 3, 1796385605000000, 1, 105, 0, 'f1', 'e1');
INSERT INTO public.attempts VALUES (19, 1, 109, 1796385605000000, 'test-c8b2445382733f8e', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 300000000, 2, 3, 110, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 110, 0, 'f1', 'e1');
INSERT INTO public.attempts VALUES (20, 1, 121, 1796385605000000, 'test-643ddf49bd219e71', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 123, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 123, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (21, 1, 122, 1796385605000000, 'test-643ddf49bd219e71', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 124, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 124, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (22, 1, 128, 1796385665000000, '', '', 0, 2, 3, 128, 1796385665000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385665000000, 1, 128, 4611686018427387904, NULL, NULL);
INSERT INTO public.attempts VALUES (23, 1, 132, 1796385666000000, 'test-aa7deeb9664acbb9', 'v2', 300000000, 2, 3, 133, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 133, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (24, 1, 142, 1796385666000000, 'test-4c3c2a5c02ddbb36', 'v2', 300000000, 2, 3, 143, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 143, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (25, 1, 144, 1796385666000000, 'test-4c3c2a5c02ddbb36', 'v2', 300000000, 2, 3, 145, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 145, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (26, 1, 146, 1796385666000000, 'test-4c3c2a5c02ddbb36', 'v2', 300000000, 3, 4, 147, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 147, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (27, 1, 148, 1796385666000000, 'test-4c3c2a5c02ddbb36', 'v2', 300000000, 3, 4, 149, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 149, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (28, 1, 160, 1796385666000000, 'test-bba467a9e0b3850e', 'v2', 300000000, 2, 3, 161, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 161, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (29, 1, 162, 1796385666000000, 'test-bba467a9e0b3850e', 'v2', 300000000, 2, 3, 163, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 163, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 1, 164, 1796385666000000, 'test-bba467a9e0b3850e', 'v2', 300000000, 2, 3, 165, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 165, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (31, 1, 169, 1796385667000000, 'test-e0a74bc0faf3a421', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL);
INSERT INTO public.backfills VALUES (1, 'orders', 4, '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a', 'Zoë''s "first" load', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v1', '', 2, 1796126400000000, 3, 3, 1, 3, 0, 3, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (2, 'orders', 4, '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a5a0132', 'repair', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v2', '', 15, 1796126401500000, 1, 1, 4, 4, 0, 1, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (3, 'orders', 4, '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x0801100a2a02763232013148015001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 25, 1796126402500000, 2, 2, 5, 6, 0, 2, 0, 0, 0, 2, 1796126402500000, NULL, 1796126402500000, false, false, false, false, false, false, 4, false, NULL, 'v2', NULL, 0);
INSERT INTO public.backfills VALUES (4, 'refunds', 6, '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\x08011001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 42, 1796126403500000, 4, 4, 7, 11, 0, 1, 0, 3, 0, 1, 1796126763500000, NULL, 1796126763500000, false, false, false, false, false, true, 6, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (5, 'clicks', 4, '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 82, 1796385600000000, 1, 1, 16, 16, 0, 1, 0, 0, 0, 1, 1796385600000000, NULL, 1796385600000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (6, 'sales', 4, '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\x080a100a', '', '{"tenant": "z"}', false, 'ana@laptop (unverified)', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', '', 96, 1796385605000000, 1, 1, 18, 18, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, 'f1', '', NULL, 0);
INSERT INTO public.backfills VALUES (7, 'sales', 4, '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'd045feedd10093b68c0230a0c6a361b635ad70d7', '', 107, 1796385605000000, 1, 1, 19, 19, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, 'f1', '', NULL, 0);
INSERT INTO public.backfills VALUES (8, 'sales', 4, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x080a100a', 'refunds were counted', '', false, 'ana@laptop (unverified)', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', '', 116, 1796385605000000, 1, 1, 20, 20, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (9, 'sales', 4, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x080a100a', 'refunds were counted', '{"tenant": "z"}', false, 'ana@laptop (unverified)', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', '', 117, 1796385605000000, 1, 1, 21, 21, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (10, 'usage', 4, '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 130, 1796385666000000, 1, 1, 23, 23, 0, 1, 0, 0, 0, 1, 1796385666000000, NULL, 1796385666000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (11, 'usage', 5, '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f80102', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 137, 1796385666000000, 4, 4, 24, 27, 0, 2, 2, 0, 2, 1, 1796385666000000, NULL, 1796385666000000, false, false, false, false, false, false, 5, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (12, 'orders', 1, '\x080c12066f72646572731a120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', '', '', 166, 1796385667000000, 2, 2, 31, 32, 1, 0, 0, 0, 0, 1, 1796385667000000, NULL, NULL, false, false, false, false, false, false, NULL, false, NULL, '', NULL, 0);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79f9194bb77e241cde3a9817b23d1751d', 'cba7fdda9e7fb9314f62084fbdb8f24b9325bfa8a29eadd1423e96c82a81f5f3', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b098032001', '\x9a84d93fccc46bece074071ae0e83259438c834662b3d863f0d31691feb10c10');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79f9195c9bb883f505fc1ae8a407b8ad3', '8d8323c8d5dff82d270538c357f454d2f23c15d4ebb92c116ec6b586875c8aac', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x2f0292055f0ce094e32e21d3907ad4b599be7a21349ff6f8ccf490afadc5c65b');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\xaf7acf80d380471cffc51a600651b4d15372151a5c87391214e6cbbf55e6fad0');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\xced24924a464e136bab52cfe32363978b4bc70f3e1560ce9d3918c7a0c6948d0');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x9d8bd0131843abcf2a4faf56985779318e9bc6d3d70e06cb8c67aa528483eed3');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x0df485e82e2cee6a1c431a362028877d13401592076bf0dd78d700f3ddb6263f');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d63366664613763623564306536326536220276312880c6868f01', '\xa31a83a7c48b025b8e684615779b8b807bfe75730a0645cd955d0b322b29cf6a');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\xb1282efb77096bf44fc107bb0b63a6f91b62213bbd534d45b4e316c5f84387d3');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d63366664613763623564306536326536220276312880c6868f01', '\x9bb76fbc94016cdb755dc52bc56b328c5730efdd895b36fc44f10b36e800eccc');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\xf3e96c1844cfd9a9bee553c7e12812209425085e1ac61b259cb0d916a09c109d');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d63366664613763623564306536326536220276312880c6868f01', '\xbf0a7231d1059b78a1adcb20da6090c86291d3fc248e83731756717d893c6d22');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x53b256897fb9056c9144d92df69d821c7bc0a818fbebc2b8df89d30800be9b91');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\xc032696d5ccb914ec480074ea19220dbace938a8f48b70c6d28723b6c7a87c48');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f79f919a11b02e6c59d773bb5d27af2f27', 'e072014f8cbfa47589c2721a15367a4be01628af93f5ae59464918fb8553db73', '\x0a0276311a14726566756e6473207765726520636f756e7465642001', '\xec5a950385bfbb7453199e168b4752407a5f133db4f8e32b4dcfd2b5a1c3c188');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79f919c9b17c41bf314e73a20cdcd4014', '72c53b0b01438c43855871c8d853274e351f8c9f6c2c4c89b45f62a27a0a6508', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x1a64a26bd9422a2056b5c1e87e6d375e121548522fb96e20b051c501ce989a32');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x0d3261defd4b536e4f704b75fb3aedac0e7f4943e1bd0ddebc7600067d1da9c8');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\xb7e3c3d5f95e7badf6b7802b0c03d886525eeaf2fecce0d571c6e3ebada8a3ce');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d30396336323231636232373763666432220276322880c6868f01', '\x78f0be95a1e8238131a9dfd7dc4a39f0e993b0fbf6987328cf1f33005ae743f0');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\xc612a1a805bf4f63de51e8e21a33dc794ab4d85bcc7e35b9ae40e90d551e789b');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x902f99c44931ea66e528f2c05a1db7a3b92bb0da04393ae5274fa93ef3038629');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f79f919ff01402b613598b8ed7ca6ea66b', 'c39481644a1d14f8758aa7ecf91169e2466f15bdf1268831a566b3ca13012153', '\x0a02763212066f72646572731a0d612066616c736520616c61726d2001', '\xfb09a412479e8dea4379a75c4ccfd5c49aeff0cfb5280d5e048763f4cbc4e01f');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f79f91a229e3fda5aed081d38a9e997740', '53f9da4ab2115827d058b65caad45b59896246ba4912436dcaab95fef54bebd3', '\x0a02763212066f72646572731815', '\xea91ce4b9b6ca6696be81a196bee1611b0c73977d44f639d09897cfb08c5f649');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f79f91a26f19b4f83762e38b4734b92536', 'd215a08bc8b58818bb4c243a5844aa668ee13ca4715a2c93c1848675ee06597c', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\x1fb564efe80829f2ca9ea469ef4063472b12aaf12b9c8342d6be07f5199a3f83');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f79f91a2e34d8c16c2efd9134cbe3b14ec', '004200fe850db1d51210a28c9aa016a806c74a0d98baaaaa5bb9e7a55263e014', '\x1002', '\x6fbc555fd0c0d8011482a1c7cc0dbd479ad37f3e8b63ffb41b6f30904ecb4b31');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79f91a73dc69cc3023493ad214f432a88', '88b902b2733a86e603f400c8c45fc400301f883fca1a7d2ac6df86296695e46b', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x36d2ee081e80cbd136013e88f9d3dd92cb581289fe8d5255bbee205bbfdfd62e');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x8ee83a5bebe77e43dcd842e9eb4ff29efc5d446b676877d697c6830e24749495');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\x360862b00d91714085ead1df86731330b9d872345b16a8df02e6a7ff51d9d4a7');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d62373035616438616539636239313566220276322880c6868f01', '\x41552e620cce6d5d43aa8c4ba09c703e6605c0cb97cd7270ff0c77dd6d171b71');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\xc32c8c5279b6d22d361bf328108a255c0562bbfa1084892a2a521bf134ebfa4b');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a0276321a027632', '\xd602fa77d19156d4eee01c111e104681104b31db4a26402b63428e00cebafe5c');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d62373035616438616539636239313566220276322880c6868f01', '\x755c9b5102b6cf8d64f064858ddfd0a50fff22bb10bf2b5d2d1962cb96140137');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x5ad9664a1d7d5e071a2e547d34a972640b7eb2560a36f947cfb31c5a0830b976');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\x9d2ec57509cff96c024d78b0db76de64be18d869e2ba57628ba26877d12ebfdd');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\x4a02247310ded75e2ef4f552c2664ee9855a5d1d56cf248293feb704e5e78022');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f79f91a97bf01670cd3aeb40102ded66ce', 'b743ebf59ef39d1c79c72f2c5db969af7d53313ddbdbc9ea979666a3eab6ea56', '\x080312020801', '\xe74f22e0edc12ccec10175ed9bc3c0ae2115c09e167fd261e7ecea48f1878267');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f79f91a9eefc2de80785b0171fa34a14f9', '208369e241ae1b02771f1659730abe4776018dff34cc905f057b007fb709cfca', '\x08031002', '\xc30d103d1d831b05a3b4ad225f3588848616fc0ece32704b1c01832ffe1f591a');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\x699d210a569b8c953734836f32cbb52a938749bb507114eb4d6c37a636d66fab');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d34633165396264313039353037666334220276322880c6868f01', '\xc3b2b17c4e2f24a1f4f60a13b9cf56e05aa321476caa0a0bdecad6df0acd118e');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\xa0348f9d4a3ec078f3b75d0a183b65960a481c3dedf3133b495b8e594e1476ac');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x7bfe3c2897d8c3e12e20a79f4acc7cb829502c2f526900abdc070832813d7541');
INSERT INTO public.events VALUES (158, 1796385666000000, 29, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081d1205757361676518012080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703980101b20106612f622c2063', '\x1f5c7e1b7a0c66ee592238afc78a32bb4f561c40b01f7d90e17f4a0fa8161d03');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f79f91ac4826db42212c7d133ceb058645', 'fe24c76d6be4737caed854bf5e42ef3ec7e116d00d4149b8238c75be7668d32a', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad98032001', '\xa8f6d64aa1b24b5cc365b97faad2bf1241a17e258d64cd8f639eabfd03fa95a6');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f79f91acbc802e3358172065d947dec3e0', '9b1d2cc057b5ef6a37766f8b1b20bb6c321d6853caaae399186054153d09ae49', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\xc6493ad9759560264af14ad1c1faa7454dc43a5a5bdcb0f189349910f9f0e0de');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\xdebc01d5b5bd44514a087350c3756c0813e537190e85ec60f39e80dde0b07f87');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\xe90b4716adb281a283435ef43bbb1ccf1d2de0f7d64ba9af620ce052b3f8e65f');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\x606128211023242b6e439ab87a9eda82c5ccc3ff28b7a0e405e62758f583cd47');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x64a75e4aaab2d9d0dbcfcda07b32d54f1f9584e5f755006364dbc046d2aa3b4b');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d35643566623731356639636434396232220276322880c6868f01', '\x88bc54204026fcfa0b24ac65f29bd134299c9ab12bce2c50d99da0d3858f3c5d');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\xdb6934469b08598d2523613e42020c1aa269cae5af91d07e08146b2013e24fce');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d35643566623731356639636434396232220276322880c6868f01', '\x3bb185b89dbc2a32976a58c43e92e570129ec7a4c3e625fb493af2e17bdcc5cc');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x4d73ae45efe3db2863b62a875c9b59fa3315cf03106f33a0fb3ec38f81463a74');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\xf23c217a6e11a542339bc6a1bac44a3787ed50101f43a769527cb94a9796edb8');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d35643566623731356639636434396232220276322880c6868f01', '\x77a67ef6cf20f711c52c529a26774cfb7716bbab6e74626468956d524f0a8006');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\xb47329b35f3a142192e55fd27bd67bfdf23c83d6079b6f1911b2d20a69992d8b');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x081640bcf367af698b4d9899558638ee8799d7779f4204f591db95b08f6b1418');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\xad2bab7f6a31425ab33a80904f91a594d54a0da6f3d3e63f3d7a4efe6c1b6257');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f79f91b14b546582a41461515120711f99', '4be294b9f0aa926706d64fd890e618a0abb1e085b86ed3b4b93fac3a735f13c9', '\x08041801', '\x06f9d5a0534decda1d57f68c00c423533f9b3fd9fd1e4811e64ba50e85840a5c');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\x232e6fdc896c090d265378683abafb65f2f75f3d963ead6c3072077fc8fbe7ad');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d35643566623731356639636434396232220276322880c6868f01', '\x52ea8fce0ac7a72837c6c66c3c77b891f8e846e5e1c09da3062c200f9eba6dda');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803b00401', '\x513c7a0a04e42f66489b04fcc01d65ac27ce0666378f1f07ebe937e4360bcb31');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d35643566623731356639636434396232220276322880c6868f01', '\x20f86590f48e4d7fae6bf3b96395e38b7535fe4876349a6fa1bf274ce25fcf45');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f79f91b3191c167dea4dd6919b8957225b', 'db97d9bbb8c3dc58a43afc1e887f12fdc4344cd3f3640682e16d242474c8ad85', '\x0804', '\x03e303213df666fca6081dc795cb04da9a271e4d6db2fd6fc1235cd3631e72bf');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\xb78cd4e1d81cf65984db8217bbaed58763f06c0b14892fb4d4ff30c3e67db393');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x75cc1f239c2e0345fd5716d99430647f19d37374f92dc8a91b39400560acc4c7');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x5ef63db0b576f164ff471e84239a134701ce110d4537f04b280b55c2705a7367');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x3f21e7f9b9713c0c44d05fda84844bfd4c113792cf1fafda45dfe59c2e7a8768');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\x6dbbad02ae08a1e4eaa4540271b3aa2f37f4fb193322a46ca607eeef4874b7b3');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x600b9ba10350f790849fad82a129c9145c4f1ba901e8820bc20a9ce65014e3ef');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\xff1fde6e18f7ea90b57c6486eb13625ae71c8ecab5efbd54647f2efeaf7f33f1');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x355c8c6a9f4ab607131e9668b2db1a00663300c8e4e43eaf4aa60cdd90d21bbc');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\xec2a5d3b23ee40036de79bdff5890845ca1b7df8ce3b4d9d9756fa6572f05596');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x750a5fd83c4668437caf4cda8def1e0bc6b92d41c34a0608b7cb83dbe2ab240f');
INSERT INTO public.events VALUES (72, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79f91b85549c7a7c2f9a2a49677361a9a', 'f6fe8571d1f98e472e849df1840bbe22f91e62fc43cab35acc8cabf919c9e6c6', '\x0a250a06636c69636b731206406461696c791a03555443300148107a02356d8001019a02023668108080fea8f3b098032001', '\x7cf8bba021442cb0058b059e92d94cf13680ff4323479159bfe4220f11ce9284');
INSERT INTO public.events VALUES (73, 1796126764500000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b73108080fea8f3b09803188080fea8f3b09803', '\xb564be9d5a2bdab928a7b612057e92fd3aef8b748ab23e6160dcb4530f434698');
INSERT INTO public.events VALUES (74, 1796169601000000, 15, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x080f1206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001980101', '\x14395f993f1e7c1c9c6ce0188006efc49a9d47eb93bd326dcfdb137380c829fd');
INSERT INTO public.events VALUES (75, 1796169601000000, 15, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10011a15746573742d66363133613433376435646166363865220276322880c6868f01', '\xf9a0e6cdb9fb546f4a68ea4e9997da822fdb9ba6992aaa047b26755fda6e9e19');
INSERT INTO public.events VALUES (76, 1796169601000000, 15, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10021803', '\x20ac7ae6fe71891ec5c27f6d161716ce463d65e1aa5e3b419c3d8a2375b2d8b0');
INSERT INTO public.events VALUES (77, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f79f91bacdf290296a69076dedbba48a66', '74759726b6c917334871588b511c82c4e0b5f0f4fff915eed4ccf1a7a13b4ad5', '\x0a06636c69636b73', '\xe3b3b1354101cb2b721ec8e55290025a5b40536643f57193d17a2d7144e6489d');
INSERT INTO public.events VALUES (78, 1796385600000000, 0, 'partitions_late', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b7312120880c0db97b5b398031080c096f5b8b8980320022801', '\x5c40c4c22a5c7b32a517e2e1b423921ce45e628c43c1d72dd01f1a8ad8520d09');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b731080c096f5b8b89803', '\xdce4770ce6ba4791efa65828a6c969305c5dfe8ee1538a18e27e6369127950d8');
INSERT INTO public.events VALUES (80, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f79f91bb9fe4958bc238be516d707d7863', '733f0b6596702ad2e3b4d57c338e82c34c3546b41f5dd67306bb2488cdff2c50', '\x0a06636c69636b73', '\xb99e973be2538b3881aa3bc401697e24cf0523ec06a74561fc043136a3d09250');
INSERT INTO public.events VALUES (81, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\x70033694ed208e2e4ee04c560c92091fb0714ee3048839f86c0fcdf7038da281');
INSERT INTO public.events VALUES (159, 1796385666000000, 30, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081e120575736167651801208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703980101b20106612f622c2063', '\x578fc7e366f24d2ce7788cac0db934b13e282f1e72e06df54940e95122490bca');
INSERT INTO public.events VALUES (82, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f79f91bc2a363b2441ae1683a8bfa3ce72', '7f938d2187752cbbe3deb9fdf059dd7d6811e973e431978285f6b4ebc671b763', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x4cfbb3eae19b7c0a013ba7c67fe620c63a7f8cce89b7955968bb665d068e51f3');
INSERT INTO public.events VALUES (83, 1796385600000000, 16, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08101206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\xb7704073b21f7e3516ae2b3466306d06e4a3de2e46aefffe0d45d98e43987f3f');
INSERT INTO public.events VALUES (84, 1796385600000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d30613464333365626264613432653638220276322880c6868f01', '\x0e2abebd64b93b752a40b23ca36b34c9dadc71648409468cfc9f6f24b4ada4f3');
INSERT INTO public.events VALUES (85, 1796385600000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\xf2427507aa017e312a1cde681563938c09344dbdc430d5d264bc99ca42d64d6d');
INSERT INTO public.events VALUES (86, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x70905787f16de68d32494f16d9508e8b33e226d52651c8bb2bc7bfa545e50341');
INSERT INTO public.events VALUES (87, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79f91be0e946a67a101e80d632c2c424c', '252c7bca53189b6dfff7082b2c0452eb62adec4b8ca3e41aab8433c643957888', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b9980318012001', '\xe4aad4827cec47d1acb8da565dbfb034e69655b4d5a0c28a3ef342b216c14a5e');
INSERT INTO public.events VALUES (88, 1796385601000000, 0, 'pipeline_applied', 'visits', 'ana@laptop (unverified)', '~18f79f91bee6b648b882732ceb3f48f3ad09', 'c9d67d68a6f9992680cc4bc565892e7316325cf0d66c3ddd1d1814c9654f07d7', '\x0a2c0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d8001011080808b9aa4b998032001', '\x3bc4344cff9ba6ba51f1303e6d2d86dc3ba52122c533b6d439bdebdeead37f51');
INSERT INTO public.events VALUES (89, 1796385601000000, 17, 'run_created', 'visits', 'ana@laptop (unverified)', '~18f79f91bf8c8aa95cd0dd98d449f52d3e78', '1d4e96c21e5eb171142dbfe2392cbf1f7be98f21a913ace681735646b4aeee1d', '\x0811120676697369747318032080808b9aa4b998032880c0e888e6bb980330c0a482edd9b998036001900101980101', '\x92c36c92ab8b758577370ceb97fb1c97fda32876bb750be36a0a842815cffc82');
INSERT INTO public.events VALUES (90, 1796385601000000, 17, 'attempt_started', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d66376561303835633834623733373532220276322880c6868f01', '\x38a014bf3c132d608fd0e2cdc28d48a32a126776302b3452a2fa71c8edcc9fdc');
INSERT INTO public.events VALUES (91, 1796385601000000, 17, 'attempt_ended', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081110021803', '\xb964ded0e6e73e12b0890e6332908335f6dbb0464dc8b08e70869074fcdc59b7');
INSERT INTO public.events VALUES (92, 1796385602000000, 0, 'pipeline_applied', 'sales', 'ana@laptop (unverified)', '~18f79f91c19515e3b7e6bf2540b1c5ae8706', '6256639e0b8cc558e491a427060a9217bbaa281cf9df0cf626e3be2129caec04', '\x0a2b0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x617d2595397e1c313fbc8fac140ae09ac5e1d15e637d358c387ef8cfc5581897');
INSERT INTO public.events VALUES (93, 1796385602000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a480a28646439313037386335396438663037646335343832313137326536376332303365343763643138631880a9bfedd9b99803220a4c6f61642073616c65732a076c6f61642e7368', '\xa21efbd40d81b2e058afd77c06d1726b54a6a15a8220063b80a0e5ffbb94503c');
INSERT INTO public.events VALUES (94, 1796385603000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a750a286430343566656564643130303933623638633032333061306336613336316236333561643730643712286464393130373863353964386630376463353438323131373265363763323033653437636431386318c0adfcedd9b99803220d436f756e7420726566756e64732a076c6f61642e7368', '\x086b1366e37e77de90fd7d0a76ce7a1faf1ef5c0f18f3c9bf62432eadef69bb5');
INSERT INTO public.events VALUES (95, 1796385604000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a790a28653961323933383635646536353461386164626563643761336666346266353734343763353631611228643034356665656464313030393362363863303233306130633661333631623633356164373064371880b2b9eed9b9980322114c65617665206f757420726566756e64732a076c6f61642e7368', '\x934ad1b9dbe77a465aae9dfbfd823d447df7f6159824de591ae1ade73761957e');
INSERT INTO public.events VALUES (96, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79f91c3849520e900850657c6b40b8f7f', 'b3535b7c1115f836abed13a0d668e32f70276d7c080af92037580a97b7c885bd', '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\xb4bdeb5483957254d91939e53cc1741b9281f65cd08d98e56bf25281521c12e3');
INSERT INTO public.events VALUES (97, 1796385605000000, 18, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0812120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338066001', '\xffd3657f733027d762e999d4bcd549bcaab9859419750049fc23760215364b12');
INSERT INTO public.events VALUES (98, 1796385605000000, 0, 'environment_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a1d0a0265311206332e31312e391a0f0a0670616e6461731205322e322e31', '\xc5446ec3545c2132477db5842ea7f88bcc1bfe09cd10cdbfe5f690ca9f3f4f7b');
INSERT INTO public.events VALUES (99, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a610a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b616161613131313132323232122864643931303738633539643866303764633534383231313732653637633230336534376364313863', '\x776edb4ae585be947d1dd9e074986744216967cc1d69c0375835eee6ccda918d');
INSERT INTO public.events VALUES (100, 1796385605000000, 0, 'coverage_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c657312100a0e706970656c696e65732e746f6d6c', '\x3d6d628e0844fe4a8c64cb15c47e6c16ddeac1e002cbc4ba68015ced9c6418ab');
INSERT INTO public.events VALUES (101, 1796385605000000, 0, 'defaults_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120f7b2274656e616e74223a202261227d1a3b0a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b61616161313131313232323212026631', '\x411807e028344c5d127eecedae7929edee2c3f23d8c77d5c147a43f352d5056e');
INSERT INTO public.events VALUES (102, 1796385605000000, 18, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081210011a15746573742d633862323434353338323733336638652235646439313037386335396438663037646335343832313137326536376332303365343763643138632b6161616131313131323232322880c6868f01320266313a026531', '\xdbe129311d284bf117f7a08da2263e8aef5c3668e2198e5430586c098b6026a1');
INSERT INTO public.events VALUES (103, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a540a2864303435666565646431303039336236386330323330613063366133363162363335616437306437122864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x6f4dd1f9656e5ce46f540e04e599c14076944362adbcc1547246aa2612dbd0d9');
INSERT INTO public.events VALUES (104, 1796385605000000, 0, 'checkout_committed', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120266311a2864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x9441ec46d4dbf17ec4da3fe2456e3be7dbf2b4b8af52be255ce417b08c5e0e95');
INSERT INTO public.events VALUES (105, 1796385605000000, 18, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x08121002180322322001422e0a286430343566656564643130303933623638633032333061306336613336316236333561643730643712026631', '\x2c4a77f4e35943ea006066a47c59e5ef7ea2d18a8a5ab7c22111238e4e8e8dc3');
INSERT INTO public.events VALUES (106, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08061004', '\x876d0e113bc3739d1403f93a7b6e01ca4412ad985b71d6c12a5ae648a8478c1e');
INSERT INTO public.events VALUES (107, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79f91c4aa4d318aff4c332810c93fc635', '3e83047dee5882ffb60f3e635843d2bd3e1871b8789d68641a2b8bafc662c3d0', '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xce1837ddf651f4f3d16d735c4298f49a038aa7ff0a1e9b7c7bf74ff56ee3bcc8');
INSERT INTO public.events VALUES (108, 1796385605000000, 19, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0813120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338076001', '\xad245d91c7af6bf5ba643ec71276cd988b5ab384203b37203c556cce2bd3fe57');
INSERT INTO public.events VALUES (109, 1796385605000000, 19, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310011a15746573742d633862323434353338323733336638652228643034356665656464313030393362363863303233306130633661333631623633356164373064372880c6868f01320266313a026531', '\x2e2cb809a8a41fcdfcf90871748e3956ce5c229061c99d59e17afeadb7e9d6f0');
INSERT INTO public.events VALUES (110, 1796385605000000, 19, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310021803', '\xc54c3d89f3c075090534fa11e5bf9a172114c0c9f9b57e7f8175deead1215e58');
INSERT INTO public.events VALUES (111, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08071004', '\xa25278665c44d2609f0b82587ed490c3daf5dbfd4a83421a71f8bd28e969ae62');
INSERT INTO public.events VALUES (112, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', '~18f79f91c5b1c071fc03f098dc7f1e11fbc9', '222b8fcc9170f441bdf18cacc59fa13edaeae162366012e6ad0c5593960dba88', '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a026631322864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x4fa45179c51b7075a8ea7e416a02fb6f6dffcdf2c62b75823555eecddb6be146');
INSERT INTO public.events VALUES (113, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a2864303435666565646431303039336236386330323330613063366133363162363335616437306437120573616c65731a14726566756e6473207765726520636f756e74656420012a026631', '\xc9fa3255afefb095a208a25332afdd38f4767e6e427fe571169af93d4dcc7014');
INSERT INTO public.events VALUES (114, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a0266313228643034356665656464313030393362363863303233306130633661333631623633356164373064373a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x6a595cdbc06321ed5c34ee54dd0ce267e5b9bdcfefc06af3cf4f68fd3549e73b');
INSERT INTO public.events VALUES (115, 1796385605000000, 0, 'repair_created', '', 'ana@laptop (unverified)', '~18f79f91c773f2303d2828b25ff9adf24df3', 'f11f351e02f8c4592b3489ee0d3ea376c17402d197e7d63d2540a19ea743f12b', '\x080112730a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e7465641a1d0a0573616c6573121208808089afbbe59703108080c48cbfea97031802', '\xb3b107af48ec94596d5033695349a62f2e9969c272111a9fb4225f74efb583d5');
INSERT INTO public.events VALUES (116, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\xfb68a9cd4595dce8fea1b649e4c869470dce8367ac00a126ddeea874afab61f2');
INSERT INTO public.events VALUES (117, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x463b0ab283693277a51717d8fe7067f727e20228eaecce3b38318f68c1a5adc2');
INSERT INTO public.events VALUES (118, 1796385605000000, 20, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0814120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338084a01136001', '\x9019d3e64e0cc562b303d21a2d1ef769f9d5e88c6cb7b82c6514103f21d07eed');
INSERT INTO public.events VALUES (119, 1796385605000000, 21, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0815120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338094a01126001', '\x7b36d20593c1f27ec57d6450258400af05103a5b115f6a9abe848fcca63385b3');
INSERT INTO public.events VALUES (120, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a2a0a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\xd278e4454663397c3c2f249f0537d371199fc34c26a4e8ae2436d6c247c6ed14');
INSERT INTO public.events VALUES (121, 1796385605000000, 20, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410011a15746573742d363433646466343962643231396537312228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x82110d603c54bb2a725a0160bdbe4ae3623753a57849a84e79f31eb6190bf0f4');
INSERT INTO public.events VALUES (122, 1796385605000000, 21, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510011a15746573742d363433646466343962643231396537312228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\xea101204ed54b97a47ce156ea3600567558aa3a9bb550fa3557ba2e8092f3c99');
INSERT INTO public.events VALUES (123, 1796385605000000, 20, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410021803', '\x8f9ef36f4f8f33cb37df09b5a075c1144a6774ec6fc9075f85bc57b24e6e38bd');
INSERT INTO public.events VALUES (124, 1796385605000000, 21, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510021803', '\xfd513f385075b15bb32a93a1678eda9b0b7b1e1faca6683bb3470afd5dd6c8e0');
INSERT INTO public.events VALUES (125, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08081004', '\xfe15b878d51c35d91bf8fd3235f269919061ed56d35ae2784bad0a29ac1b0398');
INSERT INTO public.events VALUES (126, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08091004', '\xf356134510a584d1095e2cf1376ac4b58691fe1cb4e7e9a8e14da4a149f9bb04');
INSERT INTO public.events VALUES (127, 1796385605000000, 0, 'repair_ended', '', 'ledger', NULL, NULL, '\x08011003', '\xf454325c0ea22cbdd119637049fdda8f9a031d6918744e5cb253c810161dfebe');
INSERT INTO public.events VALUES (128, 1796385665000000, 22, 'external_run_reported', 'sales', 'ana@laptop (unverified)', '~18f79f91ceab04392c47f2921a6f731487b7', '7c3d99eb5369696bf1be2530ee1f1478c2207d259773093e50c6eaa436fc290f', '\x0816122c0a046d61726b12096576656e74203132381801220573616c657328036a0e6c6f616465642062792068616e641a108080c48cbfea970380c0a1fb80ed97037001', '\xc965a32d848d6f0d1be3afcbcfc3a994bb4b14688b3209cee3451314b41d32f9');
INSERT INTO public.events VALUES (129, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79f91cef8532ffd1e9cda16611d1b3607', 'd25cdec79be8651ceb0d9395ea7ccb8bf4e79aca5857c92f601248444fcfe288', '\x0a370a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x84b573de4d96ebcd03ca773c8f5128be4f9b51fe4695ba080ce3cfbc83a31e74');
INSERT INTO public.events VALUES (130, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79f91cf4da194eba4a71683fbcd508e11', '1c388b4ef2a8f575bd5587b12fbad7e4329364c7a3d482028fb3271429e99e95', '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x0078eb53bff5b2cd62c8fd072f6d3b7214b1fc5d32910a7e17fe5b5bdd8632c8');
INSERT INTO public.events VALUES (131, 1796385666000000, 23, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081712057573616765180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380a6001', '\xe56690a0f6f519ffeee5927038637f0a04f5857f91d8120dc48e80f027117e81');
INSERT INTO public.events VALUES (132, 1796385666000000, 23, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081710011a15746573742d61613764656562393636346163626239220276322880c6868f01', '\x46e0d5de29e56053d7a444668c7be59eb95807f790e8f74e2c12fa40ba83588a');
INSERT INTO public.events VALUES (133, 1796385666000000, 23, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081710021803', '\xff61dc772b087b55d88522a97afad34854a2656ad9c4a5600f062ba7e802052c');
INSERT INTO public.events VALUES (134, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080a1004', '\x3d16db354f1070bc02227e4e02293f7f325522c5b3c82487fe814982858cfc7e');
INSERT INTO public.events VALUES (135, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79f91d07f365347f5a3a78d3177b75487', 'c0b2ce093ecdd2ea47e48f2d3f71a6836e3a73ebdb2ace626aa7f48f05fc9e1e', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101ca010461636d65ca0106676c6f626578108080fea8f3b0980318012001', '\x1667a8a751095c464e43a7c097956937b55e03da589d5471ccef0be834ea2353');
INSERT INTO public.events VALUES (136, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d651206676c6f626578208080fea8f3b098033001', '\x2439f39591a7b67b34dd8fae341f1f3482fe4f3a3cfd3c0b1d672ccac22929c5');
INSERT INTO public.events VALUES (137, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79f91d0d5a33355df59520e4f602105d9', '20a59534aa1ef809cffc9b7070aedab9abd8a75e22d0f3447be5482be80355f9', '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f201220a0461636d650a06676c6f62657812120880c0e69dfde797031080c0a1fb80ed9703f80102', '\x3323510c3379ba563461f453ff40478ff1d07c3cfe5aeb7c04d8632a81e7a838');
INSERT INTO public.events VALUES (138, 1796385666000000, 24, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08181205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b6001b2010461636d65', '\x3a7cde17d6d444b9c2757c131d972abbbbd1955b6da192c4303c5af85eaf3d03');
INSERT INTO public.events VALUES (139, 1796385666000000, 25, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08191205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b40016001b20106676c6f626578', '\x5bbcc1585a87a791945fb5914834a16405db8e7a4cb280444cd154c60f338957');
INSERT INTO public.events VALUES (140, 1796385666000000, 26, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4002b2010461636d65', '\xd9e6ecfe3ae92ac6031586e3e4d66d1fe86cecf6f7bb0954c59e2fe5951f5394');
INSERT INTO public.events VALUES (141, 1796385666000000, 27, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4003b20106676c6f626578', '\x98c1033efbc93dfae5278f055d14127f1f6b5f12793a4d8180ea1383e5210509');
INSERT INTO public.events VALUES (142, 1796385666000000, 24, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810011a15746573742d34633363326135633032646462623336220276322880c6868f01', '\xf5244596c16d56fc08d2c16bf6cd48a5263bdd417b7df386b6d1b3ef4ba57070');
INSERT INTO public.events VALUES (143, 1796385666000000, 24, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810021803', '\x7399b7b61d60b95d24aba1fa4d24272180874c00b642e15f0cd3b5f03b3fba68');
INSERT INTO public.events VALUES (144, 1796385666000000, 25, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910011a15746573742d34633363326135633032646462623336220276322880c6868f01', '\x8a9297e1702f56e86faf4e73f7431ead27817fe05a2d8f4e2729458d838c2984');
INSERT INTO public.events VALUES (145, 1796385666000000, 25, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910021803', '\x0a83e7f5bec9ed42cda7c3d10844eefa3a5ede380ab4ac6113736f011492f66a');
INSERT INTO public.events VALUES (146, 1796385666000000, 26, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10011a15746573742d34633363326135633032646462623336220276322880c6868f01', '\x9bba9e7ea2d41636ff7d241d189d2cda86bbdcc140d15bbce7992ea05572b6d8');
INSERT INTO public.events VALUES (147, 1796385666000000, 26, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10031804', '\x572689cd41cf81a6231342f7e3b884d8122cdf902b9e7c9495ed24e3537f4194');
INSERT INTO public.events VALUES (148, 1796385666000000, 27, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10011a15746573742d34633363326135633032646462623336220276322880c6868f01', '\x9701230510ed91524a640d57fb329a4f3ba005988d7a42fd4220feaa5c9448f3');
INSERT INTO public.events VALUES (149, 1796385666000000, 27, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10031804', '\xdd8618418348490ef53803f6e8f085c6f03b431dae204fc897ba2704e0006c7a');
INSERT INTO public.events VALUES (150, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080b1005', '\x3dcfdbb2ad19e5e5adef949a8744d85621dc23215a7c35365120f95cd1705dda');
INSERT INTO public.events VALUES (151, 1796385666000000, 0, 'partitions_invalidated', 'usage', 'ana@laptop (unverified)', '~18f79f91d3e285cb6da6cfd307b467a39597', 'cae1a70be12b0df59764dadaed26eaa13fde480bdbc738a0eaad8aa6527f767a', '\x0a0575736167651080c0e69dfde79703188080c48cbfea97032a0461636d652a06676c6f626578', '\xc32f18f568f096194dcc482931a67936fb0cc84103efe75a37d7f10bc67d8a5d');
INSERT INTO public.events VALUES (152, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79f91d41a0152f1ec3e3f18a7960d7c99', 'a8bafb67a6243265c6d1b02f37616988ae7591c2f30d8ef147fa2f9a039c9a27', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d6510808089afbbe597032001', '\xfba07f35ef97c70566b24707aea0a2818807e1c95465d4144972bd5ea9a84b9c');
INSERT INTO public.events VALUES (153, 1796385666000000, 0, 'cursors_moved', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d6518808089afbbe59703', '\x237e922a7809e43bb3badd8390c647810b40fa52fe4db74f463a9790c5b1fb96');
INSERT INTO public.events VALUES (154, 1796385666000000, 0, 'keys_retired', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206676c6f626578188080fea8f3b09803', '\x6978dc875202e31b423a1eee1a2a545a31cca41ef973810a76d1b11aa8484e5c');
INSERT INTO public.events VALUES (155, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206612f622c206320808089afbbe5970328808089afbbe59703', '\x0bff26ebc49fb13359ebc7638ead169fd75e3d72b0fbb35c6941aa1b81aa3b91');
INSERT INTO public.events VALUES (156, 1796385666000000, 0, 'intervals_skipped', 'usage', 'ledger', NULL, NULL, '\x0a05757361676510808089afbbe597031880c0a1fb80ed9703220b616c72656164795f72756e2a0461636d65', '\x165f601e1ff2990b940aafae05c621857269275ff861fc8620869c7596cb9576');
INSERT INTO public.events VALUES (157, 1796385666000000, 28, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081c12057573616765180120808089afbbe597032880c0e69dfde797033080c0e69dfde797036001980101b20106612f622c2063', '\x3d10b9b1f8995d509ee6380887d73245af8948d90140fe31eeb223fabe4b2301');
INSERT INTO public.events VALUES (160, 1796385666000000, 28, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10011a15746573742d62626134363761396530623338353065220276322880c6868f01', '\xb44b9984ea4396f5fe8b263982b3b50acc551e357d7584073b38e344d8849e8d');
INSERT INTO public.events VALUES (161, 1796385666000000, 28, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10021803', '\xe7a65c531c70b5c561cf553b38cadc8a7b82aa593b28b783385629d6a763e42d');
INSERT INTO public.events VALUES (162, 1796385666000000, 29, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10011a15746573742d62626134363761396530623338353065220276322880c6868f01', '\x9aae8f2ceb747f5d7e862744828a503962f7370d14781e5112f829180e8cb0ec');
INSERT INTO public.events VALUES (163, 1796385666000000, 29, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10021803', '\x678d7bc35594e6af74e2ea9b6bc8093557c43fbb1a8c7d20bd4fd71d51a9457b');
INSERT INTO public.events VALUES (164, 1796385666000000, 30, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10011a15746573742d62626134363761396530623338353065220276322880c6868f01', '\x83e416d47d3785ae0a54ee8a84fe70d5075c0fd876b9b0bd0248585d354c60f6');
INSERT INTO public.events VALUES (165, 1796385666000000, 30, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10021803', '\x3a99b874a7e1fc0ffb3c098abc1dd744ddca57797b7b170bc9b5858a352ac992');
INSERT INTO public.events VALUES (166, 1796385667000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79f91d6ec7a21e1f36d836f7f1c56b2fd', 'b5d6d0265324852cf87564d9c9acbda2049a6a9b751db219a158c6b2af51acc4', '\x080c12066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xa34fb498c4bb77784169b696cf4dc915da4703d0b2c46de78bfec4e6f0ca43e7');
INSERT INTO public.events VALUES (167, 1796385667000000, 31, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081f12066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe9703380c6001', '\xdc6ba71b571bfb6d55ab3bdc54e9572fb4ce27d94448b131a8ab400e7b15fe10');
INSERT INTO public.events VALUES (168, 1796385667000000, 32, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082012066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f819803380c4001', '\x0c1a22606142e7eb6e8ea5f22c98340a5f80a4670d8e43a8eec4f38aa1249405');
INSERT INTO public.events VALUES (169, 1796385667000000, 31, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081f10011a15746573742d65306137346263306661663361343231220276322880c6868f01', '\xf00efad00d016143f6179e1f0ff903b757f2910871424e0d4255af998b763951');
INSERT INTO public.events VALUES (170, 1796385667000000, 33, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f79f91d883689bab0170a2d26458cc6eb2', 'de7a52c36b9b1acd07cf94dd46176205df4978c3f964b9c04675d3c2dd7b5d7d', '\x08211207726566756e6473180320c0cdbe8cdab9980328c0cdbe8cdab9980330c0cdbe8cdab99803580160017a0a7b22746178223a20397d82010762792068616e64980101aa010a7b22746178223a20397d', '\xe971bff4f7d1e3ec2e6ee6c535a5e35c5a14844d8724027e4cf221262a7fcddb');
INSERT INTO public.events VALUES (171, 1796385668000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', '~18f79f91d8c895b7732b43d57fec4cf72460', '714fe05eeecdeb89623f6efee8c30c2b6d7106f6e6cafe23099193aceed87931', '\x0a0977617265686f75736510041804', '\xcdb95ae9bcb842ee239ef2378f7f0fc768cb973405fb5d203bd5250d0540fa71');
INSERT INTO public.events VALUES (172, 1796385668000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a0361706910021802', '\xd951135c6b441f782f3771cc54ad7f401181b04a362ec710967ee1418e699e05');
INSERT INTO public.events VALUES (173, 1796385668000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79f91d98297893584faf3c2978eff2eaa', '436a328a7f2ec4d8e231d4d3fb557af0720d8d2d2ff0f35caf7d148fb20405b8', '\x0a3e0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e2010977617265686f757365108080fea8f3b098032001', '\x29172fc259822d6ed0b130f37369295d51e2a82d7a3e045ab28b7aa53dd6e1e9');
INSERT INTO public.events VALUES (174, 1796385668000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79f91da700fb071b290482376a3b32f7d', '745a050e4722edd921a32447d8fb5d4eca59c0aca19ea1ccc6b52283b0f9ea00', '\x0a380a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069108080fea8f3b098032001', '\x9e56eed6a7e2f5cfe6ad6dfda90c4d842189e9c829ee59b8fd74ba70a4cc71b9');
INSERT INTO public.events VALUES (175, 1796385668000000, 0, 'pool_limit_set', '', 'ana@laptop (unverified)', '~18f79f91dab613381874fb4db4923309b4b9', '41787436d0ae1834772bd2f814b80abeddaec478a87ae04b1388366efea9117d', '\x0a0361706910011a107468652076656e646f722061736b6564', '\x7d841a59b6ceefa2331891f37380ba69d6c9cad374b741854713704d105d1b89');
INSERT INTO public.events VALUES (176, 1796385669000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x12a697646b3f9328dc40c6ba39a6ee3f56ceffbcc991b2e64cb4cc0293f164c8');
INSERT INTO public.events VALUES (177, 1796385669000000, 0, 'token_created', '', 'operations', '~18f79f91dbc9fbdf6e381e1486753c42a402', 'dee66f3730e72563dd2385a1e8c72cccf23bdce223da689336d22251d3eb79df', '\x0a0964617368626f61726410011a066f72646572732220fff3e22d88c615237b5ed8e772ee20e29a7d2f521ba931633282168aaace403b', '\xd80f8ebed29adf1d6027fa342977d0a0390f819772266b3e354cfcd4bb835a38');
INSERT INTO public.events VALUES (178, 1796385669000000, 0, 'token_revoked', '', 'operations', '~18f79f91dc797842943f52dd202658d3ccf0', '7d669706d4911b4955bcf8b4fc55b65e98cccd67ba6920863b8bc8082b9a8546', '\x0a0964617368626f617264', '\x69f00d61d8f786c8c7944d6c0fa5c6b658d3a0a379098e3917e46c6e75218267');
INSERT INTO public.external_runs VALUES (12, -3348756802478401628, 'airflow', 'day-6', 68);
INSERT INTO public.external_runs VALUES (13, -6983314246539684698, 'airflow', 'day-7', 70);
INSERT INTO public.external_runs VALUES (14, 7705112044884857314, 'airflow', 'day-8', 71);
INSERT INTO public.external_runs VALUES (22, -9190735733736042287, 'mark', 'event 128', 128);
INSERT INTO public.failed_runs VALUES (26, 11);
INSERT INTO public.failed_runs VALUES (27, 11);
INSERT INTO public.invalidations VALUES (23, '', 'orders', 1793577600000000, 1793664000000000, 1796126401500000);
INSERT INTO public.invalidations VALUES (151, 'acme', 'usage', 1793577600000000, 1793664000000000, 1796385666000000);
INSERT INTO public.invalidations VALUES (151, 'globex', 'usage', 1793577600000000, 1793664000000000, 1796385666000000);
INSERT INTO public.late_results VALUES (7, 2, 2, 55);
INSERT INTO public.log_chunks VALUES (7, 7, '', '\x3320726f77730a');
INSERT INTO public.log_chunks VALUES (11, 7, '', '\x3320726f77730a');
INSERT INTO public.log_purges VALUES (24, '', 2, NULL);
INSERT INTO public.open_runs VALUES (33);
INSERT INTO public.pipelines VALUES ('sales', '\x0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 128, 0, 4, '{"f1": "d045feedd10093b68c0230a0c6a361b635ad70d7"}', '[["pipelines.toml", [], []]]', '{"last_success_us": 1796385605000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385602000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[["{\"tenant\": \"a\"}", "dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222", "f1"]]', '[92]', '[]', false);
INSERT INTO public.pipelines VALUES ('usage', '\x0a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d65', 'UTC', '[]', false, false, 86400000000, 165, 0, 6, '{}', '[]', '{"last_success_us": 1796385666000000, "last_failure_us": null, "failed_runs": 2, "failed_without_partition": false, "expected_since_us": 1796385666000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[129, 135, 152]', '[]', false);
INSERT INTO public.pipelines VALUES ('refunds', '\x0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f6164', 'Asia/Jakarta', '[]', false, false, 86400000000, 170, 0, 1, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126403500000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[41]', '[]', false);
INSERT INTO public.pipelines VALUES ('clicks', '\x0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 87, 0, 2, '{}', '[]', '{"last_success_us": 1796385600000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385600000000, "checked_until_us": null, "watched_from_us": 1796083200000000, "late_in_pause": false}', '[]', '[72, 87]', '[]', true);
INSERT INTO public.pipelines VALUES ('visits', '\x0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d800101', 'America/Los_Angeles', '[]', false, false, 86400000000, 91, 0, 1, '{}', '[]', '{"last_success_us": 1796385601000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385601000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[88]', '[]', false);
INSERT INTO public.pipelines VALUES ('orders', '\x0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069', 'UTC', '[]', false, true, 172800000000, 175, 1500000, 8, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": 1796126763500000, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126400000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[1, 173, 174]', '[]', false);
INSERT INTO public.pools VALUES ('warehouse', 4, 4, '', '', '[169]', NULL);
INSERT INTO public.pools VALUES ('api', 1, 2, 'ana@laptop (unverified)', 'the vendor asked', '[]', 1796385668000000);
INSERT INTO public.progress VALUES (178, 1796385669000000, 33, 12, 1);
INSERT INTO public.repairs VALUES (1, '\x0a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e746564', '["sales"]', '[8, 9]', 'ana@laptop (unverified)', 115, 1796385605000000, false, 3, 127, 1796385605000000);
INSERT INTO public.revocations VALUES (14, 'v1', '', 'refunds were counted', 'ana@laptop (unverified)', 1796126401500000, NULL, NULL, NULL, true, false, false, '[]', '[]', '[]');
INSERT INTO public.revocations VALUES (21, 'v2', 'orders', 'a false alarm', 'ana@laptop (unverified)', 1796126401500000, 22, NULL, NULL, true, false, false, '[]', '[]', '[]');
INSERT INTO public.revocations VALUES (112, '', 'sales', 'refunds were counted', 'ana@laptop (unverified)', 1796385605000000, NULL, NULL, NULL, true, false, false, '["f1"]', '["d045feedd10093b68c0230a0c6a361b635ad70d7"]', '[]');
INSERT INTO public.revocations VALUES (113, 'd045feedd10093b68c0230a0c6a361b635ad70d7', 'sales', 'refunds were counted', 'ana@laptop (unverified)', 1796385605000000, NULL, NULL, NULL, true, false, false, '["f1"]', '[]', '[]');
INSERT INTO public.revocations VALUES (114, '', 'sales', 'refunds were counted', 'ana@laptop (unverified)', 1796385605000000, NULL, NULL, NULL, true, false, false, '["f1"]', '["d045feedd10093b68c0230a0c6a361b635ad70d7"]', '["e9a293865de654a8adbecd7a3ff4bf57447c561a"]');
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
INSERT INTO public.runs VALUES (15, 'clicks', 1, 1796083200000000, 1796169600000000, 1, 1796169600000000, 74, 1796169601000000, NULL, 15, true, NULL, false, false, 'ledger', '', '', false, true, false, NULL, '');
INSERT INTO public.runs VALUES (16, 'clicks', 2, 1795996800000000, 1796083200000000, 1, 1796083200000000, 83, 1796385600000000, 5, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (17, 'visits', 3, 1796371200000000, 1796457600000000, 1, 1796385601000000, 89, 1796385601000000, NULL, 17, true, NULL, false, false, 'ana@laptop (unverified)', '', '', true, true, false, NULL, '');
INSERT INTO public.runs VALUES (18, 'sales', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 97, 1796385605000000, 6, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tenant": "z"}', '');
INSERT INTO public.runs VALUES (19, 'sales', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 108, 1796385605000000, 7, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (20, 'sales', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 118, 1796385605000000, 8, 0, true, '[19]', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (21, 'sales', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 119, 1796385605000000, 9, 0, true, '[18]', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tenant": "z"}', '');
INSERT INTO public.runs VALUES (22, 'sales', 4, 1793664000000000, 1793750400000000, 1, 1793750400000000, 128, 1796385665000000, NULL, 0, false, NULL, NULL, NULL, 'ana@laptop (unverified)', 'loaded by hand', '', NULL, false, NULL, NULL, '');
INSERT INTO public.runs VALUES (23, 'usage', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 131, 1796385666000000, 10, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (24, 'usage', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 138, 1796385666000000, 11, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'acme');
INSERT INTO public.runs VALUES (25, 'usage', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 139, 1796385666000000, 11, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'globex');
INSERT INTO public.runs VALUES (26, 'usage', 2, 1793664000000000, 1793750400000000, 1, 1793750400000000, 140, 1796385666000000, 11, 2, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'acme');
INSERT INTO public.runs VALUES (27, 'usage', 2, 1793664000000000, 1793750400000000, 1, 1793750400000000, 141, 1796385666000000, 11, 3, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'globex');
INSERT INTO public.runs VALUES (28, 'usage', 1, 1793491200000000, 1793577600000000, 1, 1793577600000000, 157, 1796385666000000, NULL, 28, true, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (29, 'usage', 1, 1793577600000000, 1793664000000000, 1, 1793664000000000, 158, 1796385666000000, NULL, 29, false, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (30, 'usage', 1, 1793664000000000, 1793750400000000, 1, 1793750400000000, 159, 1796385666000000, NULL, 30, false, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (31, 'orders', 2, 1794268800000000, 1794355200000000, 1, 1794355200000000, 167, 1796385667000000, 12, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (32, 'orders', 2, 1794355200000000, 1794441600000000, 1, 1794441600000000, 168, 1796385667000000, 12, 1, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (33, 'refunds', 3, 1796385667000000, 1796385667000000, 0, 1796385667000000, 170, 1796385667000000, NULL, 33, true, NULL, false, false, 'ana@laptop (unverified)', 'by hand', '{"tax": 9}', false, true, false, '{"tax": 9}', '');
INSERT INTO public.timelines VALUES ('clicks', '', '[[1795996800000000, 1796169600000000], [], [], [], [], [], []]', false, false, 1795996800000000, 1796342400000000, 2, 0, 0, -2209075200000000, 1796364000000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('visits', '', '[[1796371200000000, 1796457600000000], [], [1796371200000000, 1796457600000000], [1796371200000000, 1796457600000000], [], [], []]', false, false, 1796371200000000, 1796457600000000, 1, 0, 0, -2209075200000000, 1796371200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('sales', '', '[[1793491200000000, 1793750400000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793750400000000, 5, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'acme', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000], [1793664000000000, 1793750400000000], []]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 136, -2209075200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'globex', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000], [1793664000000000, 1793750400000000], []]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 136, -2209075200000000, NULL, 1796385666000000, NULL, 1796083200000000);
INSERT INTO public.timelines VALUES ('usage', '', '[[1793491200000000, 1793577600000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793577600000000, 1, 0, 0, -2209075200000000, 1793491200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'a/b, c', '[[1793491200000000, 1793750400000000], [], [], [], [], [], []]', true, false, 1793491200000000, 1793750400000000, 3, 1796385666000000, 155, 1793491200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('refunds', '', '[[1793466000000000, 1793638800000000], [1793552400000000, 1793638800000000], [], [], [], [], []]', false, false, 1793466000000000, 1793811600000000, 6, 0, 0, -2209075200000000, 1795971600000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('orders', '', '[[1793491200000000, 1794096000000000], [1794009600000000, 1794096000000000], [], [], [1793577600000000, 1793664000000000], [1794009600000000, 1794096000000000], []]', false, false, 1793491200000000, 1794441600000000, 13, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('operations', 4, '[]', '\x531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', 'anonymous (unverified)', 1796385669000000, NULL);
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\xfff3e22d88c615237b5ed8e772ee20e29a7d2f521ba931633282168aaace403b', 'operations', 1796385669000000, 1796385669000000);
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
