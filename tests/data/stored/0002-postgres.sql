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
    environment text,
    keeps_earlier boolean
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
    had_other_partitions boolean,
    retired boolean,
    former_names_json text,
    file text,
    job_digest text,
    present_name text COLLATE pg_catalog."C"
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
 SELECT n.present_name AS pipeline,
        CASE
            WHEN ((r.key = ''::text) OR (r.interval_end_us <> 1)) THEN to_timestamp((((COALESCE(p.start_us, r.interval_start_us))::numeric / '1000000'::numeric))::double precision)
            ELSE NULL::timestamp with time zone
        END AS logical_date,
        CASE
            WHEN ((r.key = ''::text) OR (r.interval_end_us <> 1)) THEN to_timestamp((((COALESCE(p.end_us, r.interval_end_us))::numeric / '1000000'::numeric))::double precision)
            ELSE NULL::timestamp with time zone
        END AS interval_end,
    n.timezone,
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
    ((r.partitions > 0) AND (a.partition_status > 0) AND (1 = row_number() OVER (PARTITION BY n.present_name, r.key, COALESCE(p.start_us, r.interval_start_us), COALESCE(p.end_us, r.interval_end_us), ((r.partitions > 0) AND (a.partition_status > 0)) ORDER BY a.order_time_us DESC, a.order_number DESC, a.order_position DESC))) AS latest,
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
   FROM ((((public.runs r
     JOIN public.pipelines n ON ((n.name = r.pipeline)))
     JOIN public.attempts a ON ((a.run_id = r.id)))
     LEFT JOIN public.batched_partitions p ON ((p.run_id = r.id)))
     LEFT JOIN public.backfills b ON ((b.id = r.backfill_id)));
CREATE VIEW public.ledger_backfills AS
 SELECT backfills.id,
    n.present_name AS pipeline,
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
   FROM (public.backfills
     JOIN public.pipelines n ON ((n.name = backfills.pipeline)));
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
 SELECT n.present_name AS pipeline,
    timelines.key,
    to_timestamp((((timelines.start_us)::numeric / '1000000'::numeric))::double precision) AS start_date,
    to_timestamp((((timelines.added_at_us)::numeric / '1000000'::numeric))::double precision) AS added_at,
    to_timestamp((((timelines.retired_at_us)::numeric / '1000000'::numeric))::double precision) AS retired_at,
    timelines.inherits
   FROM (public.timelines
     JOIN public.pipelines n ON ((n.name = timelines.pipeline)))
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
    n.present_name AS pipeline,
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
    n.timezone,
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
   FROM ((((public.runs r
     JOIN public.pipelines n ON ((n.name = r.pipeline)))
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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-4a412e4db8dc7f6d', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 8, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-4a412e4db8dc7f6d', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 10, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-4a412e4db8dc7f6d', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 12, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-7da269c7b70e86cd', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 19, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-f1d855e970d5e993', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL, 3, 1796126402500000, 1, 29, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-f1d855e970d5e993', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 32, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-813a5d3b8cc24d49', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 39, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-1798d1c8eb3e649d', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL, 4, 1796126403500000, 1, 51, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-1798d1c8eb3e649d', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 53, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-1798d1c8eb3e649d', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 59, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-1798d1c8eb3e649d', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, 4, 1796126763500000, 1, 65, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 67, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 70, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1796126763500000, 1, 71, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 2, 72, 1796126763500000, '', '', 0, 2, 3, 72, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[["v0", "v0"]]', 3, 1796126763500000, 2, 72, 0, NULL, NULL, true);
INSERT INTO public.attempts VALUES (16, 1, 76, 1796169601000000, 'test-faacfaf4d7e1b624', 'v2', 300000000, 2, 3, 77, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796169601000000, 1, 77, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 85, 1796385600000000, 'test-07fbd11d18caa8d5', 'v2', 300000000, 2, 3, 86, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385600000000, 1, 86, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (18, 1, 91, 1796385601000000, 'test-d919ed2e8b696ac3', 'v2', 300000000, 2, 3, 92, 1796385601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 6, 1796385601000000, 1, 92, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (19, 1, 103, 1796385605000000, 'test-a248ffaa8a1556cd', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 300000000, 2, 3, 106, 1796385605000000, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 3, 1796385605000000, 1, 106, 0, 'f1', 'e1', NULL);
INSERT INTO public.attempts VALUES (20, 1, 110, 1796385605000000, 'test-a248ffaa8a1556cd', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 300000000, 2, 3, 111, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 111, 0, 'f1', 'e1', NULL);
INSERT INTO public.attempts VALUES (21, 1, 122, 1796385605000000, 'test-a449c92af07b243b', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 124, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 124, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (22, 1, 123, 1796385605000000, 'test-a449c92af07b243b', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 125, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 125, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (23, 1, 129, 1796385665000000, '', '', 0, 2, 3, 129, 1796385665000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385665000000, 1, 129, 4611686018427387904, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (24, 1, 133, 1796385666000000, 'test-970047fdf6f701fc', 'v2', 300000000, 2, 3, 134, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 134, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (25, 1, 143, 1796385666000000, 'test-f36c78837229c40e', 'v2', 300000000, 2, 3, 144, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 144, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (26, 1, 145, 1796385666000000, 'test-f36c78837229c40e', 'v2', 300000000, 2, 3, 146, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 146, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (27, 1, 147, 1796385666000000, 'test-f36c78837229c40e', 'v2', 300000000, 3, 4, 148, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 148, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (28, 1, 149, 1796385666000000, 'test-f36c78837229c40e', 'v2', 300000000, 3, 4, 150, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 150, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (29, 1, 161, 1796385666000000, 'test-268535fb342eb814', 'v2', 300000000, 2, 3, 162, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 162, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 1, 163, 1796385666000000, 'test-268535fb342eb814', 'v2', 300000000, 2, 3, 164, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 164, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (31, 1, 165, 1796385666000000, 'test-268535fb342eb814', 'v2', 300000000, 2, 3, 166, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 166, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (32, 1, 173, 1796385667000000, 'test-84de4d76baeab49a', 'v2', 300000000, 2, 3, 174, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 174, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (33, 1, 180, 1796385667000000, 'test-ddc12cb0c35cc21d', 'v2', 300000000, 2, 3, 181, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 181, 0, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (34, 1, 187, 1796385668000000, 'test-a8e3514bf7cf2d49', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL, NULL);
INSERT INTO public.backfills VALUES (1, 'orders', 4, '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a', 'Zoë''s "first" load', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v1', '', 2, 1796126400000000, 3, 3, 1, 3, 0, 3, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (2, 'orders', 4, '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a5a0132', 'repair', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v2', '', 15, 1796126401500000, 1, 1, 4, 4, 0, 1, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (3, 'orders', 4, '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x0801100a2a02763232013148015001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 25, 1796126402500000, 2, 2, 5, 6, 0, 2, 0, 0, 0, 2, 1796126402500000, NULL, 1796126402500000, false, false, false, false, false, false, 4, false, NULL, 'v2', NULL, 0);
INSERT INTO public.backfills VALUES (4, 'refunds', 6, '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\x08011001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 42, 1796126403500000, 4, 4, 7, 11, 0, 1, 0, 3, 0, 1, 1796126763500000, NULL, 1796126763500000, false, false, false, false, false, true, 6, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (5, 'clicks', 4, '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 83, 1796385600000000, 1, 1, 17, 17, 0, 1, 0, 0, 0, 1, 1796385600000000, NULL, 1796385600000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (6, 'sales', 4, '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\x080a100a', '', '{"tenant": "z"}', false, 'ana@laptop (unverified)', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', '', 97, 1796385605000000, 1, 1, 19, 19, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, 'f1', '', NULL, 0);
INSERT INTO public.backfills VALUES (7, 'sales', 4, '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'd045feedd10093b68c0230a0c6a361b635ad70d7', '', 108, 1796385605000000, 1, 1, 20, 20, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, 'f1', '', NULL, 0);
INSERT INTO public.backfills VALUES (8, 'sales', 4, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x080a100a', 'refunds were counted', '', false, 'ana@laptop (unverified)', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', '', 117, 1796385605000000, 1, 1, 21, 21, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (9, 'sales', 4, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x080a100a', 'refunds were counted', '{"tenant": "z"}', false, 'ana@laptop (unverified)', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', '', 118, 1796385605000000, 1, 1, 22, 22, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (10, 'usage', 4, '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 131, 1796385666000000, 1, 1, 24, 24, 0, 1, 0, 0, 0, 1, 1796385666000000, NULL, 1796385666000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (11, 'usage', 5, '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f80102', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 138, 1796385666000000, 4, 4, 25, 28, 0, 2, 2, 0, 2, 1, 1796385666000000, NULL, 1796385666000000, false, false, false, false, false, false, 5, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (12, 'stock', 4, '\x080c120573746f636b1a1208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 171, 1796385667000000, 1, 1, 32, 32, 0, 1, 0, 0, 0, 1, 1796385667000000, NULL, 1796385667000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (13, 'stock', 4, '\x080d1209696e76656e746f72791a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 178, 1796385667000000, 1, 1, 33, 33, 0, 1, 0, 0, 0, 1, 1796385667000000, NULL, 1796385667000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (14, 'orders', 1, '\x080e12066f72646572731a120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', '', '', 184, 1796385668000000, 2, 2, 34, 35, 1, 0, 0, 0, 0, 1, 1796385668000000, NULL, NULL, false, false, false, false, false, false, NULL, false, NULL, '', NULL, 0);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79fbc488b30b268d0f5d5f03aa484bc2f', '93d49756884f0cef4dc34ffbdabf164d06088c717b89c9c698d26caa5b371bd4', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b098032001', '\x8ece706ddb017fab09cdb84318f82746191e9bae71e6fb05f7d5d3e9ea4643f3');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79fbc4a09d8fc477ed0058291c3cc32e8', '0109381943663837245761e606d91f985c03e9cf5368012b64c4350a6ca4d746', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\xf585c94e07cc2fd477e79762b91f3cb8229c3da2972d999b6f2594c7f962fd31');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x39aa21a43a23ba2424c32bd80ce9aba84cd3215e32d61aa071ca7b92b9214b09');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\x02d7c130f89e5610869b05b924091d341cf0d587e6d80417de1d29bb27e90853');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x75ab088280a10dbcccd580a6fc6952d7bcd7ff9c2320d58ab87f8a064e9be16f');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x71ba14a3337ea79dfb293ce8934628b868b6900f9a0f54997a1e358e4ec972b5');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d34613431326534646238646337663664220276312880c6868f01', '\x96df52c89897ffb953685a152e487f99596524df53e635c0f0cb7ece665f0d9a');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\xedd7ee93a851c433d61888b33d263ff36e920654c69e626b494019e32e8f6ab0');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d34613431326534646238646337663664220276312880c6868f01', '\xa43b8b3f3d4c8d0dd85ec6eabf95e417b73697e1f24deb978d5a4548eaf147f1');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\xf714d6ec08d6d213525ee1667279e608a4d47ff9cda944ecbe12f999e0027303');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d34613431326534646238646337663664220276312880c6868f01', '\x315bd871843875bec46e679db94443fa2e79a7f8dbcca3e1c780e38ce182b653');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x577e0b95c20e762c7e44c7a3112cde80c3b060c22fc939f7216bba67d4fb5657');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\x497d4236247dbb8e15808ee0c4bc90424867706dc50abc131fe20d1a551c1740');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f79fbc4fb216c8daad59396feee112b22f', 'edf914cae390bcc23b9fc0775584bd76a8939ef56efd4c28655bfc7bda507115', '\x0a0276311a14726566756e6473207765726520636f756e7465642001', '\xe89d20cdec77c206f26fa5978f34e607915c8d9c3f824db297116ecce50eb74a');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79fbc515bab429a8b4bce79acd9e8eec9', 'cb9c6276a3424323b8ce23e65da2f2749a6f2b505cbb19097e742561301d56ed', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x66c54fe7fb64b4978feec0741325514b945372239e20f587ee437f952b55097e');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\xa844b649a91e84e98a498fd212d5ad1ad0ddcca8c621b175aacf210a9d677939');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\x0870446456fb8e76952afa0a35892bd6e4c92a9c26f9e4ed5a5af510238b2948');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d37646132363963376237306538366364220276322880c6868f01', '\x99391992dd5f74220bdc485a8f9c3843f3d1fc82c4f8730e7092bfed0039e3a4');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x873b17f1b3c15f9e4e26a8534a6ed88a7ca4ab266eec828d181ca7577715aa4b');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x911f394b12b86bf47e255d5ec3aa0e5d79c7c6b0a82025177d420a01d8dd09fb');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f79fbc54b7c0a08440d3662854bc241cc4', '71c5bc28a3b78b6ccf7568ae3eb6e17eb3e3abff2cd878579e0c33c3a2cde7fd', '\x0a02763212066f72646572731a0d612066616c736520616c61726d2001', '\xe57c3d10c2229e82c64b8db30f35051b1c07eeb007250f372db130a3eaf93493');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f79fbc569bbc4459cd3ae0311fb693fe35', 'edba39cb0a8f749a66c821b222d33e16cbc807ec0a2917610d15a76fd9d98a46', '\x0a02763212066f72646572731815', '\xe40c10d9d3898db81fa6343b8a67eff60f78ae2d6a41ac830e2af57618b7c761');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f79fbc5718c090a7f382a9b0bef1e70ae9', 'c55482a62fe887097eec44bc133f29acfc96f48eb3f9b98eed69ae8abe9c5bde', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\xf0939bb17c31f959fb755481b15ea1a6d9244200773232f7b01cf484b67f3f3d');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f79fbc573a5d954581b52583cd51b342ba', '9ef53ade4610c2dc0998d7960b18e0914245396c98bea45bff1629e4004e559a', '\x1002', '\xd0596a70646196115f3f8aac9aa5e42d818d479eeaa2cacaf10cf9dd763bb1e2');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79fbc5b94fc1f821fccab22692544c05a', '0433f3cb00ab87c9d41bcde0e2b116de9b3eddbbe29541782eb6f554f71c5e63', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x411ac13c9c667fc98f544b8c202a11819220d4985acd6f1540e818f55c44e10c');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x879912df33b06abec2c91a19e4f477c7139d3e4710556e8f4f3bec57ea75a973');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\x514271b225d48c79bc7109523a0e8c4e2e13ac5041ddc7d54d3fcdce7514911a');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d66316438353565393730643565393933220276322880c6868f01', '\xcb4ba1894270a81348bbaf9343bb02a3d6067846d2f6fe91b0e306aa0daaf2a1');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\x05b58e5c78acb44327a2ed79e3b1fa439e6a3c8c0dd66cc3951be3ee629d0f38');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a0276321a027632', '\x9f0e75502f85bddeb62e7c877d4eef2f653bedb4ab7aa3ad44863d069040d532');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d66316438353565393730643565393933220276322880c6868f01', '\x3a7bed4beb0f52c4f3b49f28a460494793b5cba7d811b1e77e1814693565bb2c');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x8c6f2124afd93e36c61f3abbf90b3983a48d533b7d43a562fc1a07c5b05e81fb');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\x8f5e22d2c5eeac2bd7efbccb6762e8bea6622dbe480576df3c7af99dfdbecf6e');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\xe990fcfb5ade67798b18ba83bb26d5a10f4ae3c4c311cec940a6741787b8d8e8');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f79fbc5dbf3490ceb82679a255cd49f387', '488dc3436f4f809f811aef0c5f0c6c7c93ad424e31caf7d1296386fed825db81', '\x080312020801', '\x9238828377c9140fa327a0862b757506249b51675f63923ed8b15c99324d1d9f');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f79fbc5e28a900ec130cf222963ce72f24', '538a8666295d9dce34e283d3e0829a550808cdd09c754427103dddcb33a2d5b5', '\x08031002', '\x24559104e1fa11ab0d4d776cc81df19143a3563302d4a0502a9997b15b1c5d93');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\x482f74afdb5c0d047eba8c2dab46e75913e46c52ae617f1f9fefcce39c4ec3bc');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d38313361356433623863633234643439220276322880c6868f01', '\x5d100039e68326c5d624120bfbbb4beff8cd8033e89f8e6ab3b1326e73422dc8');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\x9e7320703f2995b5850353cf594e08dba2310a61dd25a0aa20eed3b2fbec8a53');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x52e09c8a8181d48402f8cbbd52513cca95c65822058999c30be2d73e933a85a1');
INSERT INTO public.events VALUES (159, 1796385666000000, 30, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081e1205757361676518012080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703980101b20106612f622c2063', '\xd93dc9f2f59f371a44544bcf65857f61495c1086f3dfafbe363d92a7d45ee644');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f79fbc5fe782faf30635cdf2445a48bec5', '13c6c0bec542416465752ffb9133c63f44b5c56110f2bdd4432559e0b6339ecd', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad98032001', '\x6ab1fe84e4466ff0fd96698f5dd0decf7ac278a9e906e18676fcbc66b264e9e9');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f79fbc6096d7e4fe4b8efdd28fe10940cf', '8f66bc087c06e6b33db763a9948d1b41d7092fe383ed6edb05c47a5064c84e22', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\x8dc605938a93b8ca72a723e74413525595709c9b3f2b30c387762f2ac2c7d96d');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x93f03a8f6358860f4e01f2a835505f8f0a7e6a835a855186a1db43eaff24b2a3');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\xd71322766b2a58acb2b404c3a272e503b57d09bd209896460e0f1981d7331c44');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\x46d798e999e0fb0ee76bab76a2fc9732e022f0c997a8cd7354dd9ad58b3c5614');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x742590bc4036d8a67bfe7cb532270356f32796958c50aba384c4b8a8184db0b1');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d31373938643163386562336536343964220276322880c6868f01', '\xeb42041b3e5b4573ae906e0270ef92e4515f2e2dc1aeef4b113c5703b22adba8');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\xa484c7a3add49dcc8e27a28892e5059a199ae8650c11860ce4e8200cee8dd1c7');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d31373938643163386562336536343964220276322880c6868f01', '\xe27fe85e07bb2061a532c1ad7dfd02d39691cd7fa7bbefb0267c2902886c7015');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\xa8cb44e4e1c81ff3e8035a9b0313d29dc8d62a4841680fd3b4a011f7acf4cb82');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\xc55e434856a695009a8ef478cd618d3fa8826c5219a0bfacd7a707ec1ef73e1e');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d31373938643163386562336536343964220276322880c6868f01', '\xf1a20d80c78e126b14d1305738b51c2fa9cf46dc3ebd8fb6c6053a5873e849f3');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\x9e4b501a3cb5fb6a8d0919a28c81c7f28dc9630d4d45c5a028663dd169e6119c');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x1f95b4f37fcd935b3f166fba6d96a574956e80237b920c649e82c3a7ea6fc18b');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x594ecdf919e200ba5540a362de04535fd9c2b2a59e5e39e7d323cc6df6d77bab');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f79fbc6566690759d8ed863e61c5c8e0fe', '832471d0a8f7b405f3a79e8ee02220de5026562b6eff516acb82ad916e65137d', '\x08041801', '\x3586aa12b7368b635303d24569bf77fce83ea8585716ce76c2acbf03ad693dc1');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\x22e051d75493ae87c0d9b5e174d1463fa915bf386124176e3429ed9e3d833f69');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d31373938643163386562336536343964220276322880c6868f01', '\x28215cddc2031a8ecc8b5d8e110a502661bb2627891f68c1a7b2ae4f8f306157');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803b00401', '\x6127cadc3e1916512e391dfc472cf1bdf9babbdc3f9ce41e3e5936072f400191');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d31373938643163386562336536343964220276322880c6868f01', '\x3a9af51ca0a13c8b142826442d7a05c099a3b5e82dfd878a171947fabc4f59d9');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f79fbc67071bbc2413d30619ffc35e3695', 'fb9d76633e2071e95a8a9a5815b8afc878425c9054523e1ded367c8423c67478', '\x0804', '\x244a106a4ee37df2770d2b2982b551701b9de4c51a31d8506972a770a9a5f7d0');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\x089b48961228f570cc5e5200e7fb2088ac005fb6f47fa5523d8cb06859cd381d');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x1a20de0408468a8b83e95a04ba7e2a88e1e383cf5d79ca6375da5a7de475a72a');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x0ec190bedbc00fb18ecac8309fde4ded25e3add2d735090fb7d70a39dafaaa2e');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x3b3785676d566b4e0789b2c11b9b3ae6574f33f561c332a8588d54dfd347461c');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\x6c6f24a8c4299aab660597e7ebfa5bf948bb85c6edae7438f5614791c02fb28e');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x138ce8a2760b82310709b4a1fdc23dcf8605c85e22e8b384637840a77c298929');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\x1052b6ec5601917f99a0cd94260c2b08d40580651434e15c400f39ccf3af1277');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x4dddd321da2c070c170a00b563ec2e52d0aca6aea4ac058f31a89b687c52a7a5');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\x7aa8728b5b4db949315d39fadd11f05c643288fcbe8b7a2ba623ce1c9c2c6f50');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\xa437e91342ba13d74615a3afcbcb8a0542e87fbcc80531e64bf5d745c1ab8ccd');
INSERT INTO public.events VALUES (72, 1796126763500000, 15, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080f123a0a07616972666c6f7712056461792d37180222066f72646572732803320a323032362d31312d3037d00501da05027630ea0507746865203874681a108080bac7c6f4970380c097b688f797034a010d5212088080bac7c6f49703108080bac7c6f49703b00401', '\xd026be62c8411b14c38603bcd408350c3e8056be113474d263d42aaae632d2b6');
INSERT INTO public.events VALUES (73, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79fbc6d16df9f0e46103446470cc10d94', 'ddceb42459aeed3d11473b775c606b39a1936cb8a8eaf0c525a4bd10601e9ad8', '\x0a250a06636c69636b731206406461696c791a03555443300148107a02356d8001019a02023668108080fea8f3b098032001', '\x5ae087d994983daac59f5cdb30066a01d4e8003c474ac7921b18a3ff33c568d2');
INSERT INTO public.events VALUES (74, 1796126764500000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b73108080fea8f3b09803188080fea8f3b09803', '\xfd71655ba4d73cc18bace2b6d0be009c247df2cd846516af88a81cbe07e252ae');
INSERT INTO public.events VALUES (75, 1796169601000000, 16, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x08101206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001980101', '\x59dfe6de9a4b39c641ebff9e794ba3859e99e3f7989de3adaa50b258462b5ad3');
INSERT INTO public.events VALUES (76, 1796169601000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d66616163666166346437653162363234220276322880c6868f01', '\x4e37a076acab091fc0b4279ee7b0295139dc093c019e9a8a0875ad440c663d45');
INSERT INTO public.events VALUES (77, 1796169601000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\x5fa94bb4dc67f5838e61ca59e16294b1f62c08de68e75ff3d15ac268cad6a86d');
INSERT INTO public.events VALUES (78, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f79fbc6ed90e00c8aceb9e806ce9a165e8', '0e8be927b0e0c7b277351d6be6a60efb1acdf8b635eb6bcd9c586377f69a579b', '\x0a06636c69636b73', '\x084226be5c2d3d4fc8bc7eefccf61f3a76a2f3bf43582cf9283098df6b10aaea');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'partitions_late', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b7312120880c0db97b5b398031080c096f5b8b8980320022801', '\x48a8d7b9f68551771b737f4f43671b72ebd40dd4ceaaa5c1f9cf35d8571d9682');
INSERT INTO public.events VALUES (80, 1796385600000000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b731080c096f5b8b89803', '\xb4ccb0cf4598777474f41bf1492c801760a96de6a9c259e5a627a36abb1850eb');
INSERT INTO public.events VALUES (81, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f79fbc6fe024567e5c86ac99c03d2a0d36', '40231343ba7beb839b91030e2f9d7d6c72f19d27e4e521f39905e14200b2273c', '\x0a06636c69636b73', '\x6b6af53a5648999cc5c04292016029321b4595f6a60ea88466faa380bfa84fe4');
INSERT INTO public.events VALUES (82, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\x0e720aae3293f93b7ff237766c999c58d3e15fbb71358e61242d37fcc5e24df9');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f79fbc701bf9ca3b0b562d44cac96ccca3', 'b2001654010870778583b35898c6086fa5f15fa14ac7dd7eed07b7f5e58a5005', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x9e3b8cbe64b5dd10b62fcbaddae946b7df1da2ccc32782b74e0ad3fd235cc301');
INSERT INTO public.events VALUES (84, 1796385600000000, 17, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08111206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\xe325f9777ba4e920464e256a22eafe9a6d3317ce49543c3224a5d2232d61e74b');
INSERT INTO public.events VALUES (85, 1796385600000000, 17, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d30376662643131643138636161386435220276322880c6868f01', '\x74b2f9eef79c6df3b7b690ba3960a50e243de8f5565c341430636a96c61194a1');
INSERT INTO public.events VALUES (86, 1796385600000000, 17, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081110021803', '\x2cf1ffb8c834d4ab0dcbeb92a0c17daeaa65427dc0c95e2d31e8f6c6e433cfbd');
INSERT INTO public.events VALUES (87, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\xae5b9b46d3646bb25dcd244a431d7ef4f78facb400874040c7eb88fa9f582dce');
INSERT INTO public.events VALUES (88, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79fbc71decf7461313b3daf7bc055e1ca', '1f9f4f10b25c4df4b227ae594c47b6ac7ceca4f70249a830adef6850ce12cc31', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b9980318012001', '\x5a7f9eb0a939151812f4df68e39528f772385fcbb91ede868a105799e37753dd');
INSERT INTO public.events VALUES (89, 1796385601000000, 0, 'pipeline_applied', 'visits', 'ana@laptop (unverified)', '~18f79fbc722588e52630c7d35bcd2d836b6f', '5c3de0e87d6ed3066a0a800e1f1f7e94bd93d267c67c21494a4c9a85b56c837f', '\x0a2c0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d8001011080808b9aa4b998032001', '\x793f948031d80dfffd24db0be6b2178f6e88155f38a0c534f377863d4fd4bc7e');
INSERT INTO public.events VALUES (90, 1796385601000000, 18, 'run_created', 'visits', 'ana@laptop (unverified)', '~18f79fbc72a9accfeadde09010803b91915e', '96ada87aacff7de943219a1f48aee7692ee2be7b989239ee3a17f4d0353be29c', '\x0812120676697369747318032080808b9aa4b998032880c0e888e6bb980330c0a482edd9b998036001900101980101', '\xf3227f918770189e490c9d938dc4fe0208d4a33ee1465d38b1b566d6c10f11ff');
INSERT INTO public.events VALUES (91, 1796385601000000, 18, 'attempt_started', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081210011a15746573742d64393139656432653862363936616333220276322880c6868f01', '\xe03820502f6facde891ab3be6fc5d053fd73be4a468fea8ee370e5ae0fe3c9e6');
INSERT INTO public.events VALUES (92, 1796385601000000, 18, 'attempt_ended', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081210021803', '\xd661ea3d2f02e57758ae1ab020dcc57ccd06bb3195430364c66deb0316d675d2');
INSERT INTO public.events VALUES (93, 1796385602000000, 0, 'pipeline_applied', 'sales', 'ana@laptop (unverified)', '~18f79fbc7419f726c4428a5c51b336a83e1c', '8838ea2b92d9846dcc1d3f9d994fb2dec8764a94f745d922062497c662c0534a', '\x0a2b0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x71c03ee1bba420967cbfe7ea985e899618a9c71bfe9ec57089b331e915ed5a6f');
INSERT INTO public.events VALUES (94, 1796385602000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a480a28646439313037386335396438663037646335343832313137326536376332303365343763643138631880a9bfedd9b99803220a4c6f61642073616c65732a076c6f61642e7368', '\x3765c38abc1065efde67d3283a0bece5c7b0f757455e3d019ff6b89b55819014');
INSERT INTO public.events VALUES (95, 1796385603000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a750a286430343566656564643130303933623638633032333061306336613336316236333561643730643712286464393130373863353964386630376463353438323131373265363763323033653437636431386318c0adfcedd9b99803220d436f756e7420726566756e64732a076c6f61642e7368', '\xd3a593430bbd1a8fd5cf417d2dbbb1151cc7fabec788d7157c9a8e5f58ae44f3');
INSERT INTO public.events VALUES (96, 1796385604000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a790a28653961323933383635646536353461386164626563643761336666346266353734343763353631611228643034356665656464313030393362363863303233306130633661333631623633356164373064371880b2b9eed9b9980322114c65617665206f757420726566756e64732a076c6f61642e7368', '\xec0455db61ccdfd9dbad9387a735225eb09bdeac7ca0de4a99ce031572f2a813');
INSERT INTO public.events VALUES (97, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79fbc75c4540967ec74102fb9f24b0a0e', 'fe8862f024f3ada5f93dff75cbdfbf67e9ee46c6ffac098b8bab7e99c73f79e6', '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\xecbdd50cbbcd150462a82616946685c1fdc3e5f16944423e0b24f7df32543dd4');
INSERT INTO public.events VALUES (98, 1796385605000000, 19, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0813120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338066001', '\x9146555fd8ea43e9443d68daac780d2bdbd4922046f4ee6acd52543d7bde3027');
INSERT INTO public.events VALUES (99, 1796385605000000, 0, 'environment_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a1d0a0265311206332e31312e391a0f0a0670616e6461731205322e322e31', '\xef6b11b8ed88998c8fa27976204e6e0f3d4fb1e05cbb8074824db21b5b80e772');
INSERT INTO public.events VALUES (100, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a610a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b616161613131313132323232122864643931303738633539643866303764633534383231313732653637633230336534376364313863', '\xed10f5b175faaad298e9533d40f5ed6945e2aae3e88c617391a4dc5a85bb2dfe');
INSERT INTO public.events VALUES (101, 1796385605000000, 0, 'coverage_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c657312100a0e706970656c696e65732e746f6d6c', '\xb0f2d0e653f5c48eaff09158be4a15868cbd5738ca2fa3aa78d9f2e968f19747');
INSERT INTO public.events VALUES (102, 1796385605000000, 0, 'defaults_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120f7b2274656e616e74223a202261227d1a3b0a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b61616161313131313232323212026631', '\xabd0554b5841b8402db5d8208e973a8b4ea79760fc055bdb9071c80177024ca5');
INSERT INTO public.events VALUES (103, 1796385605000000, 19, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310011a15746573742d613234386666616138613135353663642235646439313037386335396438663037646335343832313137326536376332303365343763643138632b6161616131313131323232322880c6868f01320266313a026531', '\xfde34afc34765140aeb64a883aaf25bf7f3c439135d597320ea1e70d9dd4144d');
INSERT INTO public.events VALUES (104, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a540a2864303435666565646431303039336236386330323330613063366133363162363335616437306437122864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xab5f7e3effc1283056f91b75913430a6b6125c61f4a0f919c2a5a583165092f7');
INSERT INTO public.events VALUES (105, 1796385605000000, 0, 'checkout_committed', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120266311a2864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x14ef07fc5c27f0e354b2e2618efad5eb74b185664ea66b299af3767d6270f2ed');
INSERT INTO public.events VALUES (106, 1796385605000000, 19, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x08131002180322322001422e0a286430343566656564643130303933623638633032333061306336613336316236333561643730643712026631', '\x426efc1ee16ba2b9972565bc6b4344c8388f6a19583e2f8f364044144f0d5345');
INSERT INTO public.events VALUES (107, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08061004', '\x37df0c470a3eaa0258e6c87793e85f9224b688fda2c3e8f9611a1b428839bd66');
INSERT INTO public.events VALUES (108, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79fbc77cb7f68cdb8d9ec585a167fdfc0', 'c3e1e8695787816f75de5e09d3e8a59b0085b97e588cef205340bf8dcaa02b28', '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x1a8da1da1e3bc836e884c4ee600516d1779c8bfdcd64c5e60915f3e717cea881');
INSERT INTO public.events VALUES (109, 1796385605000000, 20, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0814120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338076001', '\x6b4eeaf150264d7cd3ba4582f0cf3bf867ce63162ed2fe2c369aa8c2af6b4365');
INSERT INTO public.events VALUES (110, 1796385605000000, 20, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410011a15746573742d613234386666616138613135353663642228643034356665656464313030393362363863303233306130633661333631623633356164373064372880c6868f01320266313a026531', '\x487f8c29fab494a6f3ce9464a79b0fa78955164fec8723f73558a78b2a7c0021');
INSERT INTO public.events VALUES (111, 1796385605000000, 20, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410021803', '\x5751c347a748c217747abba7acede90b8df37bfe1a6fdf190045ff7570a3dfc5');
INSERT INTO public.events VALUES (112, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08071004', '\x17ecdc6647c0c1e520cbcca725532bc2906a3b9c4eed660573faf7b69d26885b');
INSERT INTO public.events VALUES (113, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', '~18f79fbc791968f73ac6b86b561d875b4008', 'd76dbc7feb6e4c36a55007d764903e2db570e728c4690322a4fca8445958204e', '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a026631322864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xbc27af178165dbef2924b841c54a16567bc3dea03a7548b8fbef05c504bfeb7d');
INSERT INTO public.events VALUES (114, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a2864303435666565646431303039336236386330323330613063366133363162363335616437306437120573616c65731a14726566756e6473207765726520636f756e74656420012a026631', '\x7e0c36da3575cc8dcdb5c5406ca764262f08d109210e8a3ae8a29e07c9e9a528');
INSERT INTO public.events VALUES (115, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a0266313228643034356665656464313030393362363863303233306130633661333631623633356164373064373a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x6761e9828158e4f52287240d6b2e30cdf259ddd38f673bf599063ebf85eff452');
INSERT INTO public.events VALUES (116, 1796385605000000, 0, 'repair_created', '', 'ana@laptop (unverified)', '~18f79fbc7a99852c9b9b86629d5a44c40d42', '22d134832f37d3979ae07d09c4f13783795d1943623d3311e7bc95d97b7bbd50', '\x080112730a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e7465641a1d0a0573616c6573121208808089afbbe59703108080c48cbfea97031802', '\x95098e96eb1ba72b4a0780c1ac7cce763e4993dacf0c4aa49e8179fbaf6c6f04');
INSERT INTO public.events VALUES (117, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\xa3250f459da00c5251c6e9c0aeebc029c59de8e323ddafdb8d126a3d26123ef8');
INSERT INTO public.events VALUES (118, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x9be1e363037fcc17249e750a66d8a5e509851e3c5d0fd81c122ad272492dc1e3');
INSERT INTO public.events VALUES (119, 1796385605000000, 21, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0815120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338084a01146001', '\x6af89d9e73b1bc2bd54d8c245fc4550f5d4fd9b6245eb52dbe860b3a753e1e55');
INSERT INTO public.events VALUES (120, 1796385605000000, 22, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0816120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338094a01136001', '\xd047595172595adbd9c904cd9ac319a7db4f6a3cfa3912fd12b0aeafcd48512c');
INSERT INTO public.events VALUES (121, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a2a0a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\xa3ab5e1e8b3d3a642405fbd0298f11ae747584bff7c37409af5510f0e1f8ba37');
INSERT INTO public.events VALUES (122, 1796385605000000, 21, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510011a15746573742d613434396339326166303762323433622228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x21f58f392444116f98c8eaa653de3c2c4437d1df6c0b445cfedc47d1bc00271a');
INSERT INTO public.events VALUES (123, 1796385605000000, 22, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081610011a15746573742d613434396339326166303762323433622228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x1f1812a54372c79f5ac28fe6c3b6310350471dea1feaa228b3f58aa505dda505');
INSERT INTO public.events VALUES (124, 1796385605000000, 21, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510021803', '\x74d23885d7d921894323d577e579eb398e29f9fab93ee49d5a2043d63df18550');
INSERT INTO public.events VALUES (125, 1796385605000000, 22, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081610021803', '\x1c665f82dfbbda483993986ab394deea74318e452493098e7c6e1c679647c3e1');
INSERT INTO public.events VALUES (126, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08081004', '\x17cc0b332b761d82ceecc96041ec6dba9ec1dfca8934697e5cb9e120c4dc712a');
INSERT INTO public.events VALUES (127, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08091004', '\xe3730346a193622654aa65e136c3527e43ed508062b0e4a415c5c4678d4baf5b');
INSERT INTO public.events VALUES (128, 1796385605000000, 0, 'repair_ended', '', 'ledger', NULL, NULL, '\x08011003', '\x2a78aa9d8250404265cd9239d57f2d0f3154328f7ec45203d00a11db235fdd3a');
INSERT INTO public.events VALUES (129, 1796385665000000, 23, 'external_run_reported', 'sales', 'ana@laptop (unverified)', '~18f79fbc829daf79feb800ee978ded43d2fb', '6c2b13f0a65e918244a2fb9d0cb18e23a672dacd5205e6a4633aa3c67d5a2e17', '\x0817122c0a046d61726b12096576656e74203132391801220573616c657328036a0e6c6f616465642062792068616e641a108080c48cbfea970380c0a1fb80ed97037001', '\xc0291cd032549d46ee3966cd8dd39b6ded53fa89c32c49d56fc4cfd4ad3f9e75');
INSERT INTO public.events VALUES (130, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79fbc82ceccb88067907f371f48b2d109', '137a6364d3a29154e3ffe8fa28acdfa06817db44c460029e4565c5ef570b5947', '\x0a370a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\xd27358ac7ecccfa8e0c823e9479acc467df950e4ea2016f68140a94c8596e3e1');
INSERT INTO public.events VALUES (131, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79fbc8382e4a4f3ccc7ce7bb7e6850f3f', '778fe1fd04daa58fa4897b9884d19570e9f7d28717c1b93e5753581d1283e646', '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x0e03d7e66f573ba1f7d7941cd4003b67235fd10a96446615b5d25e9e1553df62');
INSERT INTO public.events VALUES (132, 1796385666000000, 24, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081812057573616765180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380a6001', '\x23840ef4cc6bcd422179d6ad89804ae6940e5c33640dbc5c62e2598d28ea7793');
INSERT INTO public.events VALUES (133, 1796385666000000, 24, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810011a15746573742d39373030343766646636663730316663220276322880c6868f01', '\x37581177e54684dc68b09316b1bf8b6fb18aeef2338eb3368c6b640539feb789');
INSERT INTO public.events VALUES (134, 1796385666000000, 24, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810021803', '\x7999c2827d899595ddb73ac1e81e6951825925cad995626126a811c3eb7cebcc');
INSERT INTO public.events VALUES (135, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080a1004', '\xca8be4b97a26bc979b061ac611668749768e5e67be3b80e44df78544cf92e07f');
INSERT INTO public.events VALUES (136, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79fbc8466fbb78070e02f6baae9e87cc9', 'fbc2bb08fbdb3be7df5c773e35846acf4e2d05d635e02324a9a8f15832a1bba5', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101ca010461636d65ca0106676c6f626578108080fea8f3b0980318012001', '\xc8ebd9813421c6ffdefaf16e1ed84901cd237a4bfe7bb6c4b10d453642bfc176');
INSERT INTO public.events VALUES (137, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d651206676c6f626578208080fea8f3b098033001', '\x6175c1137c73e353a0a881dc97af7edcd9a082dc0ae05db40a0c45168ce3d803');
INSERT INTO public.events VALUES (138, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79fbc85107ff625a87797d2198456f273', 'c140bf79f121ce5906249acfca0abef8aa1385532b6d99a296a951285cef55d5', '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f201220a0461636d650a06676c6f62657812120880c0e69dfde797031080c0a1fb80ed9703f80102', '\xbfb1854904c94e52cb9e2b9f8c2256d320180ca27769c2e31f52346125e4c075');
INSERT INTO public.events VALUES (139, 1796385666000000, 25, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08191205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b6001b2010461636d65', '\xc16bcf6ce09270f21a61773ea510d1e8eb1f2cb16ebad2d1d0009dc042f750f6');
INSERT INTO public.events VALUES (140, 1796385666000000, 26, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a1205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b40016001b20106676c6f626578', '\x485a04d8f340382957490b5f0af365bfd79cbbf238d6cef1fe8bf91b57367357');
INSERT INTO public.events VALUES (141, 1796385666000000, 27, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4002b2010461636d65', '\x4b18b0acd3e696ef98e124e1d401e2cd80768416b7d6a0a9b8a05550b9f611fc');
INSERT INTO public.events VALUES (142, 1796385666000000, 28, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4003b20106676c6f626578', '\x346280e508dbf6da7cb0d80d141cae7498414b5c0e236f1bb692996012f8c147');
INSERT INTO public.events VALUES (143, 1796385666000000, 25, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910011a15746573742d66333663373838333732323963343065220276322880c6868f01', '\x83e25e35f29d74cb2d24e9eb2f2f609a0050802f7fbb627e5521c3bdceff9746');
INSERT INTO public.events VALUES (144, 1796385666000000, 25, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910021803', '\x002464ac88c3bca9b69d54b3b337c4c7ec6f04f257c1a33a186af24bb3a8e24a');
INSERT INTO public.events VALUES (145, 1796385666000000, 26, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10011a15746573742d66333663373838333732323963343065220276322880c6868f01', '\x585556ec65d896847a48833f56e3d84e13f3118f01de5dacdb119cc609d6322f');
INSERT INTO public.events VALUES (146, 1796385666000000, 26, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10021803', '\xe9011fd378b48c20edd7691099bc0ab43c74a4644709cbce5e0a41f8b0c8c1bc');
INSERT INTO public.events VALUES (147, 1796385666000000, 27, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10011a15746573742d66333663373838333732323963343065220276322880c6868f01', '\x0e9b7330ff3fdd182ed55644d0ca5f57adb63de6ced89bfb8a9b68fd29dfcdc7');
INSERT INTO public.events VALUES (148, 1796385666000000, 27, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10031804', '\x5c56f0ef9630903138e71d7e692e69123fc09b3970256e6b5ffe3cc0dd96fba9');
INSERT INTO public.events VALUES (149, 1796385666000000, 28, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10011a15746573742d66333663373838333732323963343065220276322880c6868f01', '\xf8d4c91a04fb20b00d6d6ed809a4c2271e6798ca527d2e646a648233feb41466');
INSERT INTO public.events VALUES (150, 1796385666000000, 28, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10031804', '\x332b41faf0680e1d2ea754fd0fbb362db0d9af28e5e4af0efe6a3273fd91738f');
INSERT INTO public.events VALUES (151, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080b1005', '\x83b380f0b123d37f8e674502465e1363060af38c8b9d17df858af2115f9d5563');
INSERT INTO public.events VALUES (152, 1796385666000000, 0, 'partitions_invalidated', 'usage', 'ana@laptop (unverified)', '~18f79fbc87979f069d076500d5f5682e8894', 'a6e904bd3d62703c0ec9c62556d8b2007e8e84e5ff3870446afd48c679d3eb67', '\x0a0575736167651080c0e69dfde79703188080c48cbfea97032a0461636d652a06676c6f626578', '\x3b390652d4b624fd240f46c1fa2fbf38fcb9c0d7053147d9262008904d3087e5');
INSERT INTO public.events VALUES (153, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79fbc87f87f0f15be1cafb403b156c32a', 'e2fe0f8f478a78dddae14b5b7b4e24f599401a2a909ae788cea4538eabaf75a6', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d6510808089afbbe597032001', '\x3ba1b7930b683f1a36324eb89c9eaf33034412cfe23f5cfc83c6a97ebdc0dd1a');
INSERT INTO public.events VALUES (154, 1796385666000000, 0, 'cursors_moved', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d6518808089afbbe59703', '\xe2ad0af94922d52a8fb633b606f8587e15b7aa9cb43137062c498970160f0d87');
INSERT INTO public.events VALUES (155, 1796385666000000, 0, 'keys_retired', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206676c6f626578188080fea8f3b09803', '\x1971302f3e129726c7aaf054b469f9792ff65bd837e2b6f0ac3ac33b7861b19b');
INSERT INTO public.events VALUES (156, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206612f622c206320808089afbbe5970328808089afbbe59703', '\x993f6e2b69de50c7bafea872b5e0f91265d21618a3344fec1db04f1879ffa64e');
INSERT INTO public.events VALUES (157, 1796385666000000, 0, 'intervals_skipped', 'usage', 'ledger', NULL, NULL, '\x0a05757361676510808089afbbe597031880c0a1fb80ed9703220b616c72656164795f72756e2a0461636d65', '\x5a70c31bebcd2442d363d1ee3ff0a6e6e9ee8fbdedd8acaacbcff263703a6726');
INSERT INTO public.events VALUES (158, 1796385666000000, 29, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081d12057573616765180120808089afbbe597032880c0e69dfde797033080c0e69dfde797036001980101b20106612f622c2063', '\x08f63b09310fe4319fa352d4a2e9319b959007f7e629e72501e031713b60b1bd');
INSERT INTO public.events VALUES (160, 1796385666000000, 31, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081f120575736167651801208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703980101b20106612f622c2063', '\x69bf742f94865453db8243c008657812b1cb0d7c89eb0782f2b29909d91fb95b');
INSERT INTO public.events VALUES (161, 1796385666000000, 29, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10011a15746573742d32363835333566623334326562383134220276322880c6868f01', '\x8ab16b437a2e524e491203711982967a2d7a7a0f03e7adcc2b0f837593589cff');
INSERT INTO public.events VALUES (162, 1796385666000000, 29, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10021803', '\x479932dbfb56d7b52faf756019c0861a58595792e98b48aa603b683d5164bce4');
INSERT INTO public.events VALUES (163, 1796385666000000, 30, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10011a15746573742d32363835333566623334326562383134220276322880c6868f01', '\x4ecd950971c87c4c13d0ed1ca25b8ff4cd415a68b888a5b1cb4681a1bb1690ea');
INSERT INTO public.events VALUES (164, 1796385666000000, 30, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10021803', '\xc796e2077b835446419f92c0a1f4f61121e08dfb06b58f4ba1ec9c162b487170');
INSERT INTO public.events VALUES (165, 1796385666000000, 31, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081f10011a15746573742d32363835333566623334326562383134220276322880c6868f01', '\xd0628694bfc066b68528fd5d818f40ac50735cb352616512deca223b3a0c19cd');
INSERT INTO public.events VALUES (166, 1796385666000000, 31, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081f10021803', '\x41d52bfabc9f98e42eab20bdf369b799a6116df00f38b98f32b5d8a96b530a49');
INSERT INTO public.events VALUES (167, 1796385667000000, 0, 'pipeline_applied', 'audit', 'ana@laptop (unverified)', '~18f79fbc8a8bdbf9260c235d1c4e80eead11', 'f722e8b35ed407e9707a855a6d7eb8631cad6803d13d3a15e27b3e6a32438b63', '\x0a1c0a0561756469741206406461696c791a03555443300148107a02356d2001', '\xd5d6e4a996bcc3744055e806037ab94d75d92af1200b9f77e450c2fa47cd2e0f');
INSERT INTO public.events VALUES (168, 1796385667000000, 0, 'source_seen', 'audit', 'ana@laptop (unverified)', NULL, NULL, '\x0a056175646974121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a32', '\xc73139de6def6fb0d6588527187992777a5563803a2a95c624156fa0b768a5eb');
INSERT INTO public.events VALUES (169, 1796385667000000, 0, 'pipeline_applied', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a1c0a0573746f636b1206406461696c791a03555443300148107a02356d2001', '\x7c98a6c1cbc602b59ef638d27744fc318e3b8730e21215a9e5592e0bf0e6d276');
INSERT INTO public.events VALUES (170, 1796385667000000, 0, 'source_seen', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573746f636b121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a31', '\xfc0439e18823e07869a5c6e17bff791d65ca92bc56a67f5da753f051dd68b791');
INSERT INTO public.events VALUES (171, 1796385667000000, 0, 'backfill_created', 'stock', 'ana@laptop (unverified)', '~18f79fbc8b13c618eb3e83a2127a341d86b9', '034ae96ca76ecc573abba1db8815da1c886eb5f3e23352839aa3f4228dc3708b', '\x080c120573746f636b1a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\xcf82c66b50f740d90c78eb5af6432945e91f3f7159bd0df65df7a17ad256d22d');
INSERT INTO public.events VALUES (172, 1796385667000000, 32, 'run_created', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0820120573746f636b180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380c6001', '\xa7c9afe191e39b4a1ad8cd0a18599042167578475978d3e1c86aebd2e862364d');
INSERT INTO public.events VALUES (173, 1796385667000000, 32, 'attempt_started', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x082010011a15746573742d38346465346437366261656162343961220276322880c6868f01', '\x2b16c1f408ac13bc08d162b3f958746c8d49733cd713a6a9345b7072424eea20');
INSERT INTO public.events VALUES (174, 1796385667000000, 32, 'attempt_ended', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x082010021803', '\x9bb454cea8ffa5c1fb4cd9537a9dd5f2401b247926256ed0d907ee86cd49c9de');
INSERT INTO public.events VALUES (175, 1796385667000000, 0, 'backfill_ended', 'stock', 'ledger', NULL, NULL, '\x080c1004', '\x9785a48c51a7a94353e65f0e6ee5d2299e98e502d487ee362938ed590b6b2c70');
INSERT INTO public.events VALUES (176, 1796385667000000, 0, 'pipeline_renamed', 'inventory', 'ana@laptop (unverified)', '~18f79fbc8d41fc4bdb1154a2b812f54a302d', '3f71c527c2591060b93a006594fbe0c8e88f89baf0da758da5040df0a4ede694', '\x0a09696e76656e746f7279120573746f636b', '\xd0be55261249ccb350bc71ebbc58ef9ce2d44289e2d700672930810d3d04ea83');
INSERT INTO public.events VALUES (177, 1796385667000000, 0, 'pipeline_applied', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x0a280a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b2001', '\x991516fe87edf3c0699dcc41ed2241f99f25d79f7eaa8dda9d1fa6d41cd1a4d3');
INSERT INTO public.events VALUES (178, 1796385667000000, 0, 'backfill_created', 'inventory', 'ana@laptop (unverified)', '~18f79fbc8dd6f428410bf705d8208c41d32f', '8e1e665887bcf553b77d66f735c0c44cad3de932bb36622b342d0c1527bbcfa2', '\x080d1209696e76656e746f72791a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x4699992ad4366c43b8a81d19adb939a2a345ccfaad7ec511154ab50f5970988a');
INSERT INTO public.events VALUES (179, 1796385667000000, 33, 'run_created', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x08211209696e76656e746f727918022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380d6001', '\x3aa94c9ef6a1db9828187a3acd36c58dc7bd25ed20b4ae5a5944217d0f84e2a9');
INSERT INTO public.events VALUES (180, 1796385667000000, 33, 'attempt_started', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082110011a15746573742d64646331326362306333356363323164220276322880c6868f01', '\x74d5ee249efe15275bca502166bf75c41e4d5a6604dc02ff0ab2b73648fb9016');
INSERT INTO public.events VALUES (181, 1796385667000000, 33, 'attempt_ended', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082110021803', '\xa8d32d3db232ce49201b3299d8f6ecc017f33034fad1bfe06b8195ec66f25b92');
INSERT INTO public.events VALUES (182, 1796385667000000, 0, 'backfill_ended', 'inventory', 'ledger', NULL, NULL, '\x080d1004', '\xaa4fb7656de9aaf2fb0551546672d1a856de1ac5fbd8540db17d381edc0cdc4f');
INSERT INTO public.events VALUES (183, 1796385667000000, 0, 'pipeline_retired', 'audit', 'ana@laptop (unverified)', '~18f79fbc8ff419ee6ee3a77bdf81dc8755dd', '7823b41243f1a762028f5716ce49ea4928197226f6261c9830d303c216c44f1a', '\x0a056175646974', '\xf1145873fa873734c92bf7f291b279db615940fca03385bffdfc7bbdbc183d54');
INSERT INTO public.events VALUES (184, 1796385668000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79fbc909bd412fddef5ca91e257e64e1b', 'a7dfe0b89db2d91eb6786327f1147ecffaf4a1bebaed70709f28f98edadc8b35', '\x080e12066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xf2af26588954e01d83324a0e6d0aab667f5f3d438ff8b00e0bfb6fba59ba57c0');
INSERT INTO public.events VALUES (185, 1796385668000000, 34, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082212066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe9703380e6001', '\x56d34d1780c09b5022bae8c9971e586d09b07ea368f7a36c2d105fdbd1dbb18f');
INSERT INTO public.events VALUES (186, 1796385668000000, 35, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082312066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f819803380e4001', '\x1ce07fc05d5a9e835f38c6eaece2b6aee28093a8f91da6897517067ec652b004');
INSERT INTO public.events VALUES (187, 1796385668000000, 34, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082210011a15746573742d61386533353134626637636632643439220276322880c6868f01', '\x12c4aef968e40c0dea9c44682ab4043d12bf767c4663f26cd64d4adcfb770e44');
INSERT INTO public.events VALUES (188, 1796385668000000, 36, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f79fbc9288feb7a72e6ac9ba16a02ab3d4', '6bab518b789e7fcb70f35a94a91b9463d34933d018874ae20520158cbfe112ac', '\x08241207726566756e647318032080d2fb8cdab998032880d2fb8cdab998033080d2fb8cdab99803580160017a0a7b22746178223a20397d82010762792068616e64980101aa010a7b22746178223a20397d', '\xab43e89afcc3119bd531f0ac96e386a4252011aa0a8c59f3416ddb90ad788e59');
INSERT INTO public.events VALUES (189, 1796385669000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', '~18f79fbc92f4c9287aaeb3b918c2b553182e', '3b5ed7e7bf7736adefffdf7a489f33a4c217ece9e64d98448e9d2877b96d5a36', '\x0a0977617265686f75736510041804', '\xd7189483c1de75ad6ca9df1647df0091322f41976a749ff7d28ba62f6a9ca335');
INSERT INTO public.events VALUES (190, 1796385669000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a0361706910021802', '\x1192c0b8a508b9c17825f7b866e1525526e21a10c7904f371c1698eccb80427e');
INSERT INTO public.events VALUES (191, 1796385669000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79fbc932f487f5474171f9e430696cdbd', '425d77876e24e3cefaceb0135af7a880337a730d9478bb56b3ec9125b9dff2d3', '\x0a3e0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e2010977617265686f757365108080fea8f3b098032001', '\x4980a6efa23c37fec273f3033bfbd516051021707c3bb48b57e8e7e8ebda30bd');
INSERT INTO public.events VALUES (192, 1796385669000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79fbc93a7b536de5689528e69f3baed61', '361751b16174a8bd2811fc0c94145dea525304fc9c33465f7a0414427bdfc1e1', '\x0a380a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069108080fea8f3b098032001', '\xf5937e07258467fae262720bb0628b9ee6af4b8da301fe131607e6a62f2102b5');
INSERT INTO public.events VALUES (193, 1796385669000000, 0, 'pool_limit_set', '', 'ana@laptop (unverified)', '~18f79fbc93fd7aceaf49a9dcdc26b6c36e55', '5f8e79051ae16ace8fee3b9fe9a0fc7df61cc0abc50e4890c6e01e6b79237b5c', '\x0a0361706910011a107468652076656e646f722061736b6564', '\x1de1ce23d8c00f5a3198d201d5b5e0ad017ce6fb1493002a9c9d246b0c7d7131');
INSERT INTO public.events VALUES (194, 1796385670000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\xc20b16b8dfc96abdd1c78a30f42a8583f78c9580c9408dce5ba70904fa341629');
INSERT INTO public.events VALUES (195, 1796385670000000, 0, 'token_created', '', 'operations', '~18f79fbc9486557120cc52c89937ea1825a8', '4e9fb7c6fc5b4b50d1960e05e7236bf72a30d620cae5ea5f12ec191062bdb5e7', '\x0a0964617368626f61726410011a066f726465727322208855701e8cb95547221be8b230c4c30e2570ded4d23c472e6338aeefca331086', '\xd9aadfd1b0afd14f57d1526cc38a755da95bd2c9c2931a82b9a8f768141402b7');
INSERT INTO public.events VALUES (196, 1796385670000000, 0, 'token_revoked', '', 'operations', '~18f79fbc94cbdb972791d23dd6e41bc1c9ff', 'd26a919e70eddf7aed782db0b02f1b7d8e2c10c9d6672f448ac1756d2ab821b2', '\x0a0964617368626f617264', '\xcf148ac46b428b3d27b15ee06e2d154169fabdd281a01201c2822d7d72834175');
INSERT INTO public.external_runs VALUES (12, -3348756802478401628, 'airflow', 'day-6', 68);
INSERT INTO public.external_runs VALUES (13, -6983314246539684698, 'airflow', 'day-7', 70);
INSERT INTO public.external_runs VALUES (14, 7705112044884857314, 'airflow', 'day-8', 71);
INSERT INTO public.external_runs VALUES (15, 1415466006834336137, 'airflow', 'day-7', 72);
INSERT INTO public.external_runs VALUES (23, 4092587276180995814, 'mark', 'event 129', 129);
INSERT INTO public.failed_runs VALUES (27, 11);
INSERT INTO public.failed_runs VALUES (28, 11);
INSERT INTO public.invalidations VALUES (23, '', 'orders', 1793577600000000, 1793664000000000, 1796126401500000);
INSERT INTO public.invalidations VALUES (152, 'acme', 'usage', 1793577600000000, 1793664000000000, 1796385666000000);
INSERT INTO public.invalidations VALUES (152, 'globex', 'usage', 1793577600000000, 1793664000000000, 1796385666000000);
INSERT INTO public.late_results VALUES (7, 2, 2, 55);
INSERT INTO public.log_chunks VALUES (7, 7, '', '\x3320726f77730a');
INSERT INTO public.log_chunks VALUES (11, 7, '', '\x3320726f77730a');
INSERT INTO public.log_purges VALUES (24, '', 2, NULL);
INSERT INTO public.open_runs VALUES (36);
INSERT INTO public.pipelines VALUES ('sales', '\x0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 129, 0, 4, '{"f1": "d045feedd10093b68c0230a0c6a361b635ad70d7"}', '[["pipelines.toml", [], []]]', '{"last_success_us": 1796385605000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385602000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[["{\"tenant\": \"a\"}", "dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222", "f1"]]', '[93]', '[]', false, false, '[]', '', '', 'sales');
INSERT INTO public.pipelines VALUES ('usage', '\x0a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d65', 'UTC', '[]', false, false, 86400000000, 166, 0, 6, '{}', '[]', '{"last_success_us": 1796385666000000, "last_failure_us": null, "failed_runs": 2, "failed_without_partition": false, "expected_since_us": 1796385666000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[130, 136, 153]', '[]', false, false, '[]', '', '', 'usage');
INSERT INTO public.pipelines VALUES ('audit', '\x0a0561756469741206406461696c791a03555443300148107a02356d', 'UTC', '[]', false, false, 0, 183, 0, 0, '{}', '[]', '{"last_success_us": null, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[167]', '[]', false, true, '[]', 'example.com/data/pipelines.toml', 'j2', 'audit');
INSERT INTO public.pipelines VALUES ('stock', '\x0a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b', 'UTC', '[]', false, false, 86400000000, 182, 0, 2, '{}', '[]', '{"last_success_us": 1796385667000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[169, 177]', '[]', false, false, '["stock"]', 'example.com/data/pipelines.toml', 'j1', 'inventory');
INSERT INTO public.pipelines VALUES ('clicks', '\x0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 88, 0, 2, '{}', '[]', '{"last_success_us": 1796385600000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385600000000, "checked_until_us": null, "watched_from_us": 1796083200000000, "late_in_pause": false}', '[]', '[73, 88]', '[]', true, false, '[]', '', '', 'clicks');
INSERT INTO public.pipelines VALUES ('visits', '\x0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d800101', 'America/Los_Angeles', '[]', false, false, 86400000000, 92, 0, 1, '{}', '[]', '{"last_success_us": 1796385601000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385601000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[89]', '[]', false, false, '[]', '', '', 'visits');
INSERT INTO public.pipelines VALUES ('refunds', '\x0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f6164', 'Asia/Jakarta', '[]', false, false, 86400000000, 188, 0, 1, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126403500000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[41]', '[]', false, false, '[]', '', '', 'refunds');
INSERT INTO public.pipelines VALUES ('orders', '\x0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069', 'UTC', '[]', false, true, 172800000000, 193, 1500000, 8, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": 1796126763500000, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126400000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[1, 191, 192]', '[]', false, false, '[]', '', '', 'orders');
INSERT INTO public.pools VALUES ('warehouse', 4, 4, '', '', '[187]', NULL);
INSERT INTO public.pools VALUES ('api', 1, 2, 'ana@laptop (unverified)', 'the vendor asked', '[]', 1796385669000000);
INSERT INTO public.progress VALUES (196, 1796385670000000, 36, 14, 1);
INSERT INTO public.repairs VALUES (1, '\x0a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e746564', '["sales"]', '[8, 9]', 'ana@laptop (unverified)', 116, 1796385605000000, false, 3, 128, 1796385605000000);
INSERT INTO public.revocations VALUES (14, 'v1', '', 'refunds were counted', 'ana@laptop (unverified)', 1796126401500000, NULL, NULL, NULL, true, false, false, '[]', '[]', '[]');
INSERT INTO public.revocations VALUES (21, 'v2', 'orders', 'a false alarm', 'ana@laptop (unverified)', 1796126401500000, 22, NULL, NULL, true, false, false, '[]', '[]', '[]');
INSERT INTO public.revocations VALUES (113, '', 'sales', 'refunds were counted', 'ana@laptop (unverified)', 1796385605000000, NULL, NULL, NULL, true, false, false, '["f1"]', '["d045feedd10093b68c0230a0c6a361b635ad70d7"]', '[]');
INSERT INTO public.revocations VALUES (114, 'd045feedd10093b68c0230a0c6a361b635ad70d7', 'sales', 'refunds were counted', 'ana@laptop (unverified)', 1796385605000000, NULL, NULL, NULL, true, false, false, '["f1"]', '[]', '[]');
INSERT INTO public.revocations VALUES (115, '', 'sales', 'refunds were counted', 'ana@laptop (unverified)', 1796385605000000, NULL, NULL, NULL, true, false, false, '["f1"]', '["d045feedd10093b68c0230a0c6a361b635ad70d7"]', '["e9a293865de654a8adbecd7a3ff4bf57447c561a"]');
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
INSERT INTO public.runs VALUES (15, 'orders', 4, 1794009600000000, 1794096000000000, 1, 1794096000000000, 72, 1796126763500000, NULL, 0, false, '[13]', NULL, NULL, 'ana@laptop (unverified)', '', '', NULL, false, NULL, NULL, '');
INSERT INTO public.runs VALUES (16, 'clicks', 1, 1796083200000000, 1796169600000000, 1, 1796169600000000, 75, 1796169601000000, NULL, 16, true, NULL, false, false, 'ledger', '', '', false, true, false, NULL, '');
INSERT INTO public.runs VALUES (17, 'clicks', 2, 1795996800000000, 1796083200000000, 1, 1796083200000000, 84, 1796385600000000, 5, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (18, 'visits', 3, 1796371200000000, 1796457600000000, 1, 1796385601000000, 90, 1796385601000000, NULL, 18, true, NULL, false, false, 'ana@laptop (unverified)', '', '', true, true, false, NULL, '');
INSERT INTO public.runs VALUES (19, 'sales', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 98, 1796385605000000, 6, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tenant": "z"}', '');
INSERT INTO public.runs VALUES (20, 'sales', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 109, 1796385605000000, 7, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (21, 'sales', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 119, 1796385605000000, 8, 0, true, '[20]', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (22, 'sales', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 120, 1796385605000000, 9, 0, true, '[19]', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tenant": "z"}', '');
INSERT INTO public.runs VALUES (23, 'sales', 4, 1793664000000000, 1793750400000000, 1, 1793750400000000, 129, 1796385665000000, NULL, 0, false, NULL, NULL, NULL, 'ana@laptop (unverified)', 'loaded by hand', '', NULL, false, NULL, NULL, '');
INSERT INTO public.runs VALUES (24, 'usage', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 132, 1796385666000000, 10, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (25, 'usage', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 139, 1796385666000000, 11, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'acme');
INSERT INTO public.runs VALUES (26, 'usage', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 140, 1796385666000000, 11, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'globex');
INSERT INTO public.runs VALUES (27, 'usage', 2, 1793664000000000, 1793750400000000, 1, 1793750400000000, 141, 1796385666000000, 11, 2, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'acme');
INSERT INTO public.runs VALUES (28, 'usage', 2, 1793664000000000, 1793750400000000, 1, 1793750400000000, 142, 1796385666000000, 11, 3, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'globex');
INSERT INTO public.runs VALUES (29, 'usage', 1, 1793491200000000, 1793577600000000, 1, 1793577600000000, 158, 1796385666000000, NULL, 29, true, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (30, 'usage', 1, 1793577600000000, 1793664000000000, 1, 1793664000000000, 159, 1796385666000000, NULL, 30, false, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (31, 'usage', 1, 1793664000000000, 1793750400000000, 1, 1793750400000000, 160, 1796385666000000, NULL, 31, false, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (32, 'stock', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 172, 1796385667000000, 12, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (33, 'stock', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 179, 1796385667000000, 13, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (34, 'orders', 2, 1794268800000000, 1794355200000000, 1, 1794355200000000, 185, 1796385668000000, 14, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (35, 'orders', 2, 1794355200000000, 1794441600000000, 1, 1794441600000000, 186, 1796385668000000, 14, 1, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (36, 'refunds', 3, 1796385668000000, 1796385668000000, 0, 1796385668000000, 188, 1796385668000000, NULL, 36, true, NULL, false, false, 'ana@laptop (unverified)', 'by hand', '{"tax": 9}', false, true, false, '{"tax": 9}', '');
INSERT INTO public.timelines VALUES ('clicks', '', '[[1795996800000000, 1796169600000000], [], [], [], [], [], []]', false, false, 1795996800000000, 1796342400000000, 2, 0, 0, -2209075200000000, 1796364000000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('visits', '', '[[1796371200000000, 1796457600000000], [], [1796371200000000, 1796457600000000], [1796371200000000, 1796457600000000], [], [], []]', false, false, 1796371200000000, 1796457600000000, 1, 0, 0, -2209075200000000, 1796371200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('sales', '', '[[1793491200000000, 1793750400000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793750400000000, 5, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'acme', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000], [1793664000000000, 1793750400000000], []]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 137, -2209075200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'globex', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000], [1793664000000000, 1793750400000000], []]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 137, -2209075200000000, NULL, 1796385666000000, NULL, 1796083200000000);
INSERT INTO public.timelines VALUES ('usage', '', '[[1793491200000000, 1793577600000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793577600000000, 1, 0, 0, -2209075200000000, 1793491200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'a/b, c', '[[1793491200000000, 1793750400000000], [], [], [], [], [], []]', true, false, 1793491200000000, 1793750400000000, 3, 1796385666000000, 156, 1793491200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('audit', '', '[[], [], [], [], [], [], []]', false, false, 32503766400000000, -2209075200000000, 0, 0, 0, -2209075200000000, NULL, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('stock', '', '[[1793491200000000, 1793664000000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793664000000000, 2, 0, 0, -2209075200000000, NULL, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('refunds', '', '[[1793466000000000, 1793638800000000], [1793552400000000, 1793638800000000], [], [], [], [], []]', false, false, 1793466000000000, 1793811600000000, 6, 0, 0, -2209075200000000, 1795971600000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('orders', '', '[[1793491200000000, 1794096000000000], [], [], [], [1793577600000000, 1793664000000000], [], []]', false, false, 1793491200000000, 1794441600000000, 14, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('operations', 4, '[]', '\x531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', 'anonymous (unverified)', 1796385670000000, NULL);
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\x8855701e8cb95547221be8b230c4c30e2570ded4d23c472e6338aeefca331086', 'operations', 1796385670000000, 1796385670000000);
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
