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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-0d47b0181721715a', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 8, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-0d47b0181721715a', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 10, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-0d47b0181721715a', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 12, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-ea547f1f08630438', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 19, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-1a69cf50b186f92b', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL, 3, 1796126402500000, 1, 29, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-1a69cf50b186f92b', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 32, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-46fc44cba5cad9b6', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 39, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-e3e6b0c88f3aa890', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL, 4, 1796126403500000, 1, 51, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-e3e6b0c88f3aa890', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 53, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-e3e6b0c88f3aa890', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 59, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-e3e6b0c88f3aa890', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, 4, 1796126763500000, 1, 65, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 67, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 70, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1796126763500000, 1, 71, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 1, 75, 1796169601000000, 'test-581c0099b4e2039f', 'v2', 300000000, 2, 3, 76, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796169601000000, 1, 76, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (16, 1, 84, 1796385600000000, 'test-d5f387f7db157cb9', 'v2', 300000000, 2, 3, 85, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385600000000, 1, 85, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 90, 1796385601000000, 'test-d71a83bc608b1e7e', 'v2', 300000000, 2, 3, 91, 1796385601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 6, 1796385601000000, 1, 91, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (18, 1, 102, 1796385605000000, 'test-66c22ccfd67b8e32', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 300000000, 2, 3, 105, 1796385605000000, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 3, 1796385605000000, 1, 105, 0, 'f1', 'e1');
INSERT INTO public.attempts VALUES (19, 1, 109, 1796385605000000, 'test-66c22ccfd67b8e32', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 300000000, 2, 3, 110, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 110, 0, 'f1', 'e1');
INSERT INTO public.attempts VALUES (20, 1, 120, 1796385605000000, 'test-1536e51dc82912ea', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 123, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 123, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (21, 1, 122, 1796385605000000, 'test-1536e51dc82912ea', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 124, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 124, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (22, 1, 128, 1796385665000000, '', '', 0, 2, 3, 128, 1796385665000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385665000000, 1, 128, 4611686018427387904, NULL, NULL);
INSERT INTO public.attempts VALUES (23, 1, 132, 1796385666000000, 'test-0f9087afb1aa9611', 'v2', 300000000, 2, 3, 133, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 133, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (24, 1, 142, 1796385666000000, 'test-1a7063a0259720e8', 'v2', 300000000, 2, 3, 143, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 143, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (25, 1, 144, 1796385666000000, 'test-1a7063a0259720e8', 'v2', 300000000, 2, 3, 145, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 145, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (26, 1, 146, 1796385666000000, 'test-1a7063a0259720e8', 'v2', 300000000, 3, 4, 147, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 147, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (27, 1, 148, 1796385666000000, 'test-1a7063a0259720e8', 'v2', 300000000, 3, 4, 149, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 149, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (28, 1, 160, 1796385666000000, 'test-27f0a6d21bfc3921', 'v2', 300000000, 2, 3, 161, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 161, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (29, 1, 162, 1796385666000000, 'test-27f0a6d21bfc3921', 'v2', 300000000, 2, 3, 163, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 163, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 1, 164, 1796385666000000, 'test-27f0a6d21bfc3921', 'v2', 300000000, 2, 3, 165, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 165, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (31, 1, 172, 1796385667000000, 'test-90c712cb7dc4caf1', 'v2', 300000000, 2, 3, 173, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 173, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (32, 1, 179, 1796385667000000, 'test-2afbb4b5354f9611', 'v2', 300000000, 2, 3, 180, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 180, 0, NULL, NULL);
INSERT INTO public.attempts VALUES (33, 1, 186, 1796385668000000, 'test-d3a90c31a3500174', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL);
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
INSERT INTO public.backfills VALUES (12, 'stock', 4, '\x080c120573746f636b1a1208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 170, 1796385667000000, 1, 1, 31, 31, 0, 1, 0, 0, 0, 1, 1796385667000000, NULL, 1796385667000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (13, 'stock', 4, '\x080d1209696e76656e746f72791a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 177, 1796385667000000, 1, 1, 32, 32, 0, 1, 0, 0, 0, 1, 1796385667000000, NULL, 1796385667000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (14, 'orders', 1, '\x080e12066f72646572731a120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', '', '', 183, 1796385668000000, 2, 2, 33, 34, 1, 0, 0, 0, 0, 1, 1796385668000000, NULL, NULL, false, false, false, false, false, false, NULL, false, NULL, '', NULL, 0);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79fb2a0dcdba4ce6057cf4b8a6e49cb4b', '056f61953fa67c259bb496ef459e314c2c2ae521f55667c225b741395277a41d', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b098032001', '\xf6e1f479b6d95f4cabb995eade8257489680a8b0e77bd6147f706fbb6422212c');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79fb2a240f82a39a062dbd3362d2fd5b2', '681cbc8ecdb6a7819b50e2de141967471b8a7e1e89e890d62c2026c06f7157ca', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\xf1a1a9cd042680be3da2ef081fddc31fdc5b278316b997c8b58d09250ca362d6');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x1fef603eb76880386fe720fb5061d813b58a8d06dead18463e57870ef4dbad63');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\xfbcf3fda1a23e37b6127171a6915bb004556ec450268e99939543db6abcd07e0');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\xc55682e6c166aacd0932f0c2f911b7f4a8435d7327d9294b59198c64200a1d8e');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\xe8c07e25957a2493fd83854198a65fcb845b2bb55f64044b604e33fdb8c8c930');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d30643437623031383137323137313561220276312880c6868f01', '\x6d86218f4fbe58dbec4d2332a8b0ea0bddb994a272a8a5a2017d7a5bef00dfe2');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\xa52d204bcf7e203b93d1bfe875518cbc1520549ba0d7bd74fbfcefbb43bc9fd6');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d30643437623031383137323137313561220276312880c6868f01', '\x4430ce2ea9a6f98b670524d82acc39ae09a4d9c8edab8c2b5110a7950f7c579d');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\x0a8faeaa0d3017684469f43880f6bd6c1b6b66aa873417bcd8e64ac2cb291ff8');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d30643437623031383137323137313561220276312880c6868f01', '\xfb733659efd87459b26394fa3cb2595d3885be09d0cd97dcfece8a6dd1adfe3b');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x89b21cde7b7dce0e80ee6587176ec84c6ccabfbd16220285d07017384fb7e965');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\xf12bc781a23cf6df25e7adf57b42956c58842a183b92ef26b62ae187acda778e');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f79fb2a6a5ec75ebd10fbaa3dfa3cde15c', 'bce771814167c18129eeb665ddcf7198aaadc4ac50f85839e4a40ce35ea5ca10', '\x0a0276311a14726566756e6473207765726520636f756e7465642001', '\xc343d0313dab8783b5421b8a0d2604d85dabe8701bd5617057a24e43391895ae');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79fb2a8f2bf240243609a66fe9a6b6353', 'f15cc8dca8d4dd5f1335c89cbfa7155929b28d2f6471554e18e00f938c2ab02f', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\xa36a3a09df53622391fdc76f4b6cc2d283196487b3a4b5b8af1aa85a35aea7fc');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\xc5e4d5e137574625a65880751b93ff3425c58a04bd11e6d6c9ff55885eea5488');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\x7ecda341cd280c067e2bb621154f4205a9a10bdb2c850d47d2fd3f53f0084ba9');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d65613534376631663038363330343338220276322880c6868f01', '\x957a6e38a896ef259f272317687094fa8153df2a9e6c2e91eaa45e1f8928a54d');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x3953df1221f3d4240115acc6b7ca9115518efa46b9b932516a1638f0c6bddf82');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x5e8e1777a653d2ed1d828bde0faffb4c5a66fb919395fca2a85682e9bfec6899');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f79fb2ab73a02030de60fa3abad1a515bd', 'e65441ade0ac729a708721372e6ab0e8ebfcb005359227f81af7ca740d8bfc1f', '\x0a02763212066f72646572731a0d612066616c736520616c61726d2001', '\xd4ec66058cc64c08fd99d01c6b9e8c256084a936d99dfa67ecbbf5b915b458e1');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f79fb2adad5285ef644656df77816a4fdb', '0fcda924c1c1798c2abd2dfa477c52408894f045655130b815f22381a94ba4bf', '\x0a02763212066f72646572731815', '\xcd7406268207b09f5377ace6097f0f16b252b9f840f68d0dc114ab099d3d3cd1');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f79fb2ae01266b9c15c440f84d213a9647', '59c779bb49514762e9cc478ac54a8e8a71eb562cd401f14b8affa4a97eb11e6b', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\xcc5c83cbb301d4b8728a305c2428442c7e6d4c210194f09ba58332597d09333b');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f79fb2ae8e2060772eb9adb7d5472c87fc', '9957ea658b7d656e9ba94435f38c545f57b5b5b7b512a2ab26979cca5dfb5ffc', '\x1002', '\xb9cf2bc62870f436a81dd8f95bc03f762d4c421004a399f99cc552b2c38c81b0');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79fb2b3662200ab3cd0e25fe07099a778', 'ac54af2d89e90c4c32eb112242e087b41ee357affa28cad7f13fb2de69ae9c45', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x06100dcc7daf2fdf8849a0bc645b8fec7c395538fa7a21eb283f50c9cb6337c9');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x6e2a1876411a45ba9c32cc5771bc7c9c2c75150afd3f483acc1420c92d723a18');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\x7c7b334edd1c0e33b003a593d4989cbd765d4a64e2fe87997f3330634b67f3d8');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d31613639636635306231383666393262220276322880c6868f01', '\x76e9a1124d692db99977a640bf32ac63c5319c63e7811ca7923ce2982e8e2ce0');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\xaa6d88819efcc2cc53d32a3b711f98a785b0b20e6d854f09a742cbda15359891');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a0276321a027632', '\x06f49f0671bfa359cad07e05ce01823a9ded4302def664e0cab10e5e0d9c7659');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d31613639636635306231383666393262220276322880c6868f01', '\x44bb9cd838e80c0531c9296008af24da9545e4322e8fa6c2d05b7cd82241ce60');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x7b72fcc47500c15b3925e22a39350af471db8097075131e6f3afd4e826db547c');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\x809f02b27c203a74d085360caf7e60684f7bb8130a105595c30c095af7873d07');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\xf70c55f4a5e8789ed4979038dc5fa9a8f7fa6d0fcff37de95e689d641236bbd7');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f79fb2b55b1313414614f3351a546edc6d', '2625270725936e2233c42c89daca7d2252a450af8e71048fdf451698131d09eb', '\x080312020801', '\xce7e7bbd82c77df4b117a57213368043f7461cfee2bafa9540b205852d6d515b');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f79fb2b5aefd3c026c69fbcb2a66a4e66d', '9c48986ecbb3e265bcceadb16609adf93aa9f58238e56adfc97ed96d7f8cc494', '\x08031002', '\x549e818469db2ac9d883eef7facc2b0a273aacc458175b3a697b2fd76f86348c');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\xa22ee4f35c32006f58d629130a85936b9a07d46b1a0fc54f3bc9c0680bb50782');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d34366663343463626135636164396236220276322880c6868f01', '\x9b9ccee0f1bf9c0f432fbbab4f9c220741aeecbcd7e32e48a61d4242d1d8b35b');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\x4f85efed1a61443b957602e5644a174d18f598bce99f7d92eb64229dc400c368');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x081544b77ff87c44975cc2fcc320a51ea0b73aa425f23d8086b5b9962f8e895d');
INSERT INTO public.events VALUES (158, 1796385666000000, 29, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081d1205757361676518012080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703980101b20106612f622c2063', '\x921312b676017f5fa4728f25e87b590cf038da810dc9e8f52fbd2e30ab7182ea');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f79fb2b6d35a579c1bf1893ade25f35288', 'ad95ec6c7028de624db489004f96b8e3a45532e81dd8155cc3a8d2ac93217ffd', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad98032001', '\xc4d3527bd665b5fe7d34354a4dabccf3fcb78d841e8196ffa896aca538ab5ae1');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f79fb2b747f2d8decd40352aba3306903f', 'a488415a99f5a8dab800e1dd2281956a59a064790ca7919e6f788a078797e7a7', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\x0808d5d5207f8d58f1ee4573428891a57a4fb294e6717068db3777e983273f04');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\xd7de1de1eccb2031f67d549bc27b634a776d0204f11632ce84720152fb56107b');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\xc46fcd87c086bc684291e7986ab83aec9d59895d907b4c700bea8c34103b867e');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\x7af4de12bbe80a96a2e502e416ed06b6aadf8adb8dfc5d78a5d6e3172bcd22a3');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x0e6722b03eec5a4b12f2da33feb5c833dfdcea03e9e2881e434f0d4a5663e242');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d65336536623063383866336161383930220276322880c6868f01', '\x6cadc0b3bb038567a58e82955068bf02fb4604b079b2cc28d2f0edc63201405f');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\xd7b953e9fe5610c283d9ef38ac63c4432e91bfea570305c77a4f915296cd9681');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d65336536623063383866336161383930220276322880c6868f01', '\x1f9e6c7d07a22f068056a4ff924230f184dd338dd30979a7c4bf08861cdf3d58');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x60982e0fe770d9470e8918bff2c15b54df5a9288bad8ecabf678f45510e20595');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\xc790e92f96b0eae0166ace6e06e9328dd2fac68b5ae5df78e899c6df0c70e3b2');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d65336536623063383866336161383930220276322880c6868f01', '\x8af69632a5f76d25984d127a474048220285628f0b7c45e35b33e3452cb355ad');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\xcfde8b43c2b683c13d760d462815307b17561ebeab3b8bcd973ffdc1a2bd4dbc');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x17752361e19628d504c85821559672a6818fcf5f957b1428206efcba4d76aacb');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x56b4acef3d4d9cc4bcdf14bd210ad7869a76d06b002f5821cfd34886b36875c7');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f79fb2bc1f2b48e135b41d03df1eb5b206', '33285e9ba9d49520328924459ab39b60d7087c28d12efa4bcfb077b65c61fa4c', '\x08041801', '\xc89f239095c9c5523054dbd6ea4120315394ee42f8631d3231724bcfe7fcad19');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\xbcf5595b26cb2836bfbb1fbd6261cfe4f0ed39a954bb3eaaa9d90ed8d2c78965');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d65336536623063383866336161383930220276322880c6868f01', '\xfc4ea8d2be48fe8c82e6b5bf0d498c33dccc1457a178a39e75148b1b760965e5');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803b00401', '\x790f02fedeca20de04e8f97e19d51b73c668f4984321a80b43af013fb48093c0');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d65336536623063383866336161383930220276322880c6868f01', '\x496d278bdaf6d581722f18480c3ceed17e956d4e7091233ce1bbf117efaba8c1');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f79fb2bec56030afc33d392e20d006ae55', '276709c5b73bd86bb39934975e3225ae60d323a49c0ace557cbc86cfd7846209', '\x0804', '\xe1c4d4b835b0c1d766b4c720f353369229039f0e0570658e0cb53879e9efd28d');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\xc9ade0776133c7d31d747f341aefd4f2e9e35da938e803cea5f1e8b6012ed57a');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x3718bcb7973cbbe98418c463a0bd5b1fe6351f9e3e32f85d4cb01a7d0ee5aef4');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x4c8432c1f212e80cba393ee3bf2c65100d64a8a4743fbea22916d4de4522e540');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x8970609e234651654576a844636bd5a3c6018bd055ae68a9b2c49d3ca2ff6c9a');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\x6abd20e79a454a078e8bd271f5658468dd43499c2762855cfeead500eb58e85b');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\xf256303f534dcd7497ed06e452819697f02b669732d8a0e7c9790a8f2331690b');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\x074b6487bd16204012f54cfa20aed07f718eb2be1b84dc58d75f3b9f1a795a8c');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x95def9e11afa91f5caaa06292ae144bb324a443eac5f72c3025a34c10506652b');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\x7185bd41d6cbbed46586cc8fd8626653105b44cbee99500f5ee4e2f43d288210');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x93d548e5b5a47d9deaaadf233de0ba9d67433fdfc5ed17798c7b9f2481c8e306');
INSERT INTO public.events VALUES (72, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79fb2c697d882384f5952a2b82113b395', '03236e0fd7e061ef4a19c668add712243a45cafa8dd578b9a2494b4ff3f92fd1', '\x0a250a06636c69636b731206406461696c791a03555443300148107a02356d8001019a02023668108080fea8f3b098032001', '\x0a3d22502a49098349977de528363b697c9bf9e0a28b5ae1a8913b79d56209a8');
INSERT INTO public.events VALUES (73, 1796126764500000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b73108080fea8f3b09803188080fea8f3b09803', '\x8e20c4810e7af411fe6acb03a90a910252af1e4cf96fb2d83e31e233c8b9c74c');
INSERT INTO public.events VALUES (74, 1796169601000000, 15, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x080f1206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001980101', '\x67fae44a9d6248d22ac64267737f6e6b219b5ce5c70db2ffdaf1a856197ed46b');
INSERT INTO public.events VALUES (75, 1796169601000000, 15, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10011a15746573742d35383163303039396234653230333966220276322880c6868f01', '\x7eaa216d3918679d92915a63e7a3da7f8d23689981192b6246da0cef662ab72c');
INSERT INTO public.events VALUES (76, 1796169601000000, 15, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10021803', '\xa31d9d2e7c1c8b25f2bf4b78028bcea8c85628cfd48c6a36960329be8c34a5f4');
INSERT INTO public.events VALUES (77, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f79fb2c99da879df8fe3869bd49f0213a7', '2c1c819be0ce9d0f04710585c0ef2225ad870ce06733e9334a866283a376f2ff', '\x0a06636c69636b73', '\x3936b9c7d741627f7df83b163fb3599b58985d0b8e614d6e3e7e65f9424c33ea');
INSERT INTO public.events VALUES (78, 1796385600000000, 0, 'partitions_late', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b7312120880c0db97b5b398031080c096f5b8b8980320022801', '\xff65ecd8f015667e0222e7ddd367cd1c4a8dd8aed3beb790e480ffa8cddb35b7');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b731080c096f5b8b89803', '\x10460a73f15c831bfa570e1725ad4f4bd0f0bb391059388f364b162e0eeb9d0c');
INSERT INTO public.events VALUES (80, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f79fb2cae6ce3403c32b7c285fdd813498', '533e47fa2dd896cbd17405c8565757f3484b94a576351e02156fd55b614bb837', '\x0a06636c69636b73', '\xbc15dc5c00df1d52e0a2809447bde9dd19d4d89aeb3ef9b6f2bf9414a35fdac8');
INSERT INTO public.events VALUES (81, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\xde813a67c5afa8e99356b22ea97cc32093bf437b3f6da741fe885b027fd9fd81');
INSERT INTO public.events VALUES (159, 1796385666000000, 30, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081e120575736167651801208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703980101b20106612f622c2063', '\xea54e57d0f79e1506a3ed40619bd7a720993db68c59580b5fe1492fc949e6e18');
INSERT INTO public.events VALUES (82, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f79fb2cb95bcbdc064c746e72e393cd0d1', '761406e5aca4fda97d5d0a646eef781358214659f679026767f16c1e0ca2feef', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\xbb1ff41fe30e3f1994c0d65ce96c0eede53c3f858b7b665ee90f9973c9fd85d5');
INSERT INTO public.events VALUES (83, 1796385600000000, 16, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08101206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x9bcb1035cc2fe79400bfc83d59d36a38f7411e5634f4d635c346d483d0fbea0e');
INSERT INTO public.events VALUES (84, 1796385600000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d64356633383766376462313537636239220276322880c6868f01', '\x496519d6add42ee12c75ff433ef94a9c9ed550c54adfaa9c04d0c6184c00444d');
INSERT INTO public.events VALUES (85, 1796385600000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\xe502d19414ad09c72d2bafdff7cf3cfb81d066df4dc522831d3a7c4e2fa8a61e');
INSERT INTO public.events VALUES (86, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x0c7e2da36eb9bfb49885c27eb07389ca0819eea1777894931525e17572cd4b7e');
INSERT INTO public.events VALUES (87, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f79fb2ce846a5bec8f689c953fc2fe818a', 'd4ebedc8726ce7cebdc7c1b50c0a582c27951d6835698f25ab93788d816f8d05', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b9980318012001', '\xe75f50edf8b58424243bcbef92d3ec8bc5d3ce7aa27270f8f92a8d55b850a2c6');
INSERT INTO public.events VALUES (88, 1796385601000000, 0, 'pipeline_applied', 'visits', 'ana@laptop (unverified)', '~18f79fb2cf194c8c9b7f55cebf9f619c2da3', '95a6af298a6216484c8af5edaf6b21416a58b9282b3cfd69150e5283e2ceb95c', '\x0a2c0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d8001011080808b9aa4b998032001', '\xe844c26732c87cc9ab8ff00cb29d423b793e6a4573882a69de9a8922556394a9');
INSERT INTO public.events VALUES (89, 1796385601000000, 17, 'run_created', 'visits', 'ana@laptop (unverified)', '~18f79fb2d0005e3eed2b98ecd7de328836e8', '752546bba08251dc9f890dfdecb3c0b7ef3597db9466fc784bd559d80de9fe7a', '\x0811120676697369747318032080808b9aa4b998032880c0e888e6bb980330c0a482edd9b998036001900101980101', '\x54a5e803e9632441750e88422b63538281cdda0ff73ca2d51105b031bfa8e93c');
INSERT INTO public.events VALUES (90, 1796385601000000, 17, 'attempt_started', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d64373161383362633630386231653765220276322880c6868f01', '\x088ac9e4700796f6ba3d3124bd0cc753d2de466c713620f5a34683881574c543');
INSERT INTO public.events VALUES (91, 1796385601000000, 17, 'attempt_ended', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081110021803', '\xcc40b434622c9b6ec8d3131f0b2d6898f08eeacee7119ece4f635d0d160e6550');
INSERT INTO public.events VALUES (92, 1796385602000000, 0, 'pipeline_applied', 'sales', 'ana@laptop (unverified)', '~18f79fb2d2c51e50c9aeca925851f79f6ff0', '8de7f7a36e8b7a7b8e5fcb94f1b9742c1b4c6f45e0ff3a9c849af5a7f6f207ce', '\x0a2b0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\xb4b5f1618bc33c7d6d90104f639827ae596ad0abb6e463e2d67668ed499d8d9a');
INSERT INTO public.events VALUES (93, 1796385602000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a480a28646439313037386335396438663037646335343832313137326536376332303365343763643138631880a9bfedd9b99803220a4c6f61642073616c65732a076c6f61642e7368', '\x68af3bf0d107fe68e7dd038453ce299db8ace11103148620706cf2eb2b58525e');
INSERT INTO public.events VALUES (94, 1796385603000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a750a286430343566656564643130303933623638633032333061306336613336316236333561643730643712286464393130373863353964386630376463353438323131373265363763323033653437636431386318c0adfcedd9b99803220d436f756e7420726566756e64732a076c6f61642e7368', '\x5ca70c3d87c5c9ea15afdc7f090ce33e4747ee2d231ae026cf62ac9b89fbf6ff');
INSERT INTO public.events VALUES (95, 1796385604000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a790a28653961323933383635646536353461386164626563643761336666346266353734343763353631611228643034356665656464313030393362363863303233306130633661333631623633356164373064371880b2b9eed9b9980322114c65617665206f757420726566756e64732a076c6f61642e7368', '\xf687e70aa69be7edf337d6b2cea02e8d8d4cbbf437979145707ea14a09850bd9');
INSERT INTO public.events VALUES (96, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79fb2d583fd34d883e25d7f5f1e43c27e', 'c0dd156177545b250e1948d1aa9a9e9eb7aab1ec4b7fd4da67b7c7df50590c72', '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\x507e011eea539605a1484280c20737a2fa811d1bd9492f5a8d6fd9ee86845098');
INSERT INTO public.events VALUES (97, 1796385605000000, 18, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0812120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338066001', '\x0ccd859a65c488d9097bbb08ac4c0379c1e58d2d5d1dfae39f3800afb9398626');
INSERT INTO public.events VALUES (98, 1796385605000000, 0, 'environment_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a1d0a0265311206332e31312e391a0f0a0670616e6461731205322e322e31', '\xe8c7e58dd6baa33d25ebec3c2b436ba89aed3e4bf80d10d6d7141c643a00f050');
INSERT INTO public.events VALUES (99, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a610a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b616161613131313132323232122864643931303738633539643866303764633534383231313732653637633230336534376364313863', '\x1aab5224dc0140f77966c33616268407d97a5f7740e4dcc25ccdb54da69c2e42');
INSERT INTO public.events VALUES (100, 1796385605000000, 0, 'coverage_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c657312100a0e706970656c696e65732e746f6d6c', '\x4ae2aebf313b5c62a940270b83cb3a7a03f58777d5c4ef7290e7416c3174274e');
INSERT INTO public.events VALUES (101, 1796385605000000, 0, 'defaults_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120f7b2274656e616e74223a202261227d1a3b0a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b61616161313131313232323212026631', '\x7a2eb9de5ffb7b9e3b853567263e8c98e6f6edcd9979c862b264fab8fcf88432');
INSERT INTO public.events VALUES (102, 1796385605000000, 18, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081210011a15746573742d363663323263636664363762386533322235646439313037386335396438663037646335343832313137326536376332303365343763643138632b6161616131313131323232322880c6868f01320266313a026531', '\x401a126ada12fc353cc0d430bb4e88cfd94c61f163832e7cd90620a10fe58774');
INSERT INTO public.events VALUES (103, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a540a2864303435666565646431303039336236386330323330613063366133363162363335616437306437122864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xe7a026ea162b270e0b5abd79e1e3f2ff41e02aca050f083f73b62a56e6e68a5d');
INSERT INTO public.events VALUES (104, 1796385605000000, 0, 'checkout_committed', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120266311a2864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xfae8bedf06f01628ddf031c8b518c1d213ccf14ad725009415f3bbcdd5b4564c');
INSERT INTO public.events VALUES (105, 1796385605000000, 18, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x08121002180322322001422e0a286430343566656564643130303933623638633032333061306336613336316236333561643730643712026631', '\xffa087c614b6c16786754a0f22c67c3e3f9366614901b824f317a3535715d6d5');
INSERT INTO public.events VALUES (106, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08061004', '\x43b2a8d1d30c4119037727c78dd0162ccd778f987688080da808e5748524a86c');
INSERT INTO public.events VALUES (107, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f79fb2d8a06bac82e589fb264b4ae55fd0', '197a33aa26a847ddb974a4142825638168a5b55575ac8cb5c04ed9c05d7a79af', '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xbc095af2077bd4036d05868009a0fd12dbc84dd401249037b7532315d8d96963');
INSERT INTO public.events VALUES (108, 1796385605000000, 19, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0813120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338076001', '\x0215d216429dce32deabb0d2debeff036883c1e2b355a7ce9d8f51afd86f5abf');
INSERT INTO public.events VALUES (109, 1796385605000000, 19, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310011a15746573742d363663323263636664363762386533322228643034356665656464313030393362363863303233306130633661333631623633356164373064372880c6868f01320266313a026531', '\x9161a10ed87ef58bae482adb0ca7d793e49dedcdbbf266df3fc928bb5124b285');
INSERT INTO public.events VALUES (110, 1796385605000000, 19, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310021803', '\xd5406243bdc84e127bae211be864ae180421d427823b519978d7f730849fc162');
INSERT INTO public.events VALUES (111, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08071004', '\x8f9453878ebe649aa09d1f2152543274a48ea4d90c1d36f35744b3439ec32520');
INSERT INTO public.events VALUES (112, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', '~18f79fb2d9bf33cf8dee64cc60de011a6335', 'acb62072a0d625fee47f71cc4e0ad6eae497078e404ac4ef4d734ddd553e1c56', '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a026631322864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xa2af2fa58a92e595c97d9b51da87e111dc08b1186ef2a47f2a96ff9945fd8c68');
INSERT INTO public.events VALUES (113, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a2864303435666565646431303039336236386330323330613063366133363162363335616437306437120573616c65731a14726566756e6473207765726520636f756e74656420012a026631', '\x72c080d8ec77585ec2cc9bd50c6238a0393aaa6ac4f9d582ca79f56e591656ec');
INSERT INTO public.events VALUES (114, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a0266313228643034356665656464313030393362363863303233306130633661333631623633356164373064373a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x937dee7b45bc49931584fceaf8ef3e02e308c921b06ddb08ac173e39e2ae9a47');
INSERT INTO public.events VALUES (115, 1796385605000000, 0, 'repair_created', '', 'ana@laptop (unverified)', '~18f79fb2dbc27ca6574bd42aad68479378fc', '649d9637864f27606bb2ae1a38ce4fe995570254be5a33db8d47d6614ca48a6b', '\x080112730a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e7465641a1d0a0573616c6573121208808089afbbe59703108080c48cbfea97031802', '\x793b31c1224ff4af7430cadeb2bbda099cedb70e9c8e8b83d613bd911c90c04c');
INSERT INTO public.events VALUES (116, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x453fcf470aa57da736f1f509dc610e0b837d81a87363f005372590e398c55294');
INSERT INTO public.events VALUES (117, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x5c51296385112f39d13407c7ff7d908e0b0ec8cbd25f3bbcb7f2d4664cfca479');
INSERT INTO public.events VALUES (118, 1796385605000000, 20, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0814120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338084a01136001', '\x028194b53adab542500c8ce5b3ca586891580e7ac50ad1cb7d53f113fb76440c');
INSERT INTO public.events VALUES (119, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a2a0a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\xc71b19549e3496091e3ed4a82182fe3bfde1959a7a0da978b81acb962803a9b4');
INSERT INTO public.events VALUES (120, 1796385605000000, 20, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410011a15746573742d313533366535316463383239313265612228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\xcd12c903fe022a34503fcf1a8cd6e05a88ee5667282c487a640cb561b70d7434');
INSERT INTO public.events VALUES (121, 1796385605000000, 21, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0815120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338094a01126001', '\x19577162f5b79e33d74a90eb343c778c31dc3d5bd65ed9a0ad78ce4b1fb958d2');
INSERT INTO public.events VALUES (122, 1796385605000000, 21, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510011a15746573742d313533366535316463383239313265612228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x0b63a9fb7d247eaf5b823a73540028e572f152a66dca3a2022e69863c07676ec');
INSERT INTO public.events VALUES (123, 1796385605000000, 20, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410021803', '\xde3a1123a357946bba6b4b0135626e2ad51839ec909c21c6e90ac4ed7afd8922');
INSERT INTO public.events VALUES (124, 1796385605000000, 21, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510021803', '\x4623ac41159ebe2f65eab47ccb79c842d1ba082d9a07979d735196df23ec2f9d');
INSERT INTO public.events VALUES (125, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08081004', '\x272efefad9f5a556eadeafc4d7b503145b4efa831fed983b3bc4e466e5bef5aa');
INSERT INTO public.events VALUES (126, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08091004', '\x38d69cf6c3232ddebcce169dac41dbc933281c97b7b10e251868dbe042d85bd0');
INSERT INTO public.events VALUES (127, 1796385605000000, 0, 'repair_ended', '', 'ledger', NULL, NULL, '\x08011003', '\xf87e2f4ce6bf3c352f334eeca685952d8b8521796a25becba2bc213c9f92f845');
INSERT INTO public.events VALUES (128, 1796385665000000, 22, 'external_run_reported', 'sales', 'ana@laptop (unverified)', '~18f79fb2e969a55cf18aadc22ad5e7980207', '4412959c349f17e7a722f28904c93c317ee9163087e812ce55151f7e1fc35927', '\x0816122c0a046d61726b12096576656e74203132381801220573616c657328036a0e6c6f616465642062792068616e641a108080c48cbfea970380c0a1fb80ed97037001', '\x8f21971a544efd318aca4643914c77df276d5c81a851d4bff4f84ab694d29457');
INSERT INTO public.events VALUES (129, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79fb2ea489faf0007021a3b4891c01849', '4d6ccbbfff520f6172afe23cd5e086b6310566980c0d64296b5c110db8b735e3', '\x0a370a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x83e016387839c74eee17251b79133cbdb8641d122518967344434411cd59c083');
INSERT INTO public.events VALUES (130, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79fb2eb1c28d6c512d57658c10321e3fb', 'b15caadff9961a490d9606500e85f717f6c804396954b03475d0471e5ea1b779', '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x3b6f8bac933527bf92d374161fe607ca7bb21bd096d5f63ad0761a8846f6c4f7');
INSERT INTO public.events VALUES (131, 1796385666000000, 23, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081712057573616765180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380a6001', '\x4024a62324ae5e0e5689840bbfddf424f76b8132da5ffaa47a9866dd5b8d6387');
INSERT INTO public.events VALUES (132, 1796385666000000, 23, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081710011a15746573742d30663930383761666231616139363131220276322880c6868f01', '\x08edc68bb686dcca56bd0219f09ceb9948293a5a21b99542fa701032726a71ba');
INSERT INTO public.events VALUES (133, 1796385666000000, 23, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081710021803', '\x722a02449de59fae718cc335543b11de9630b492cce1e6b6ef0d13fc890ec87d');
INSERT INTO public.events VALUES (134, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080a1004', '\x0e4f759406249b37e194574c06fafba02c16359383b7c9ee70fe86d6474b1ead');
INSERT INTO public.events VALUES (135, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79fb2eea675357e9f068907998911cb58', 'a1cdb8e3afbd984ec506f5fc0a8ba63a9e603c7e533f5318598796f841e75d16', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101ca010461636d65ca0106676c6f626578108080fea8f3b0980318012001', '\xd511303e70eb9a15c539ea46475a4c66bd2bc2c390d1020f0f1c227ee0a95a2b');
INSERT INTO public.events VALUES (136, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d651206676c6f626578208080fea8f3b098033001', '\x17db67f96ff655fc4ba0e2979473ae3265e3d4673acc196f825ffabe02795d0d');
INSERT INTO public.events VALUES (137, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f79fb2ef71b96a66efd2efd5349224567f', 'ed73769d36c751b6e0dc9a55e0821a972d6ce6cdbad433785a0e00d9dd0d1f73', '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f201220a0461636d650a06676c6f62657812120880c0e69dfde797031080c0a1fb80ed9703f80102', '\x2053b9683e53a61381d86a98a2d9e548274f6dfe868aeb15e6f82b38d124c369');
INSERT INTO public.events VALUES (138, 1796385666000000, 24, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08181205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b6001b2010461636d65', '\x04e93a6d1d769ee0ea4e8cf13ec9c84177ce04f2ff9f0444fc1f130fccc7bdb9');
INSERT INTO public.events VALUES (139, 1796385666000000, 25, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08191205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b40016001b20106676c6f626578', '\x10a2b47c84e4560a18abf932e910104759dfc5e64ca4050c1c777273d3b38975');
INSERT INTO public.events VALUES (140, 1796385666000000, 26, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4002b2010461636d65', '\x2d3a2258d9f7fe3344b75bb5b8c2530ec1dff9c85cb2488af6b02cac16f36f29');
INSERT INTO public.events VALUES (141, 1796385666000000, 27, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4003b20106676c6f626578', '\x007cdb0bed945c9f1da16439e7ab8164521d44c10385026e94028c44e1ec29d8');
INSERT INTO public.events VALUES (142, 1796385666000000, 24, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810011a15746573742d31613730363361303235393732306538220276322880c6868f01', '\xfed8633524b1ad2eea4e41c0588bfc6fb76d346b969b16e272652bd3c6bb8e78');
INSERT INTO public.events VALUES (143, 1796385666000000, 24, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810021803', '\xd23e864ce253196326e4096bc90abfebd70c28481129907e4c47e5a830761f05');
INSERT INTO public.events VALUES (144, 1796385666000000, 25, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910011a15746573742d31613730363361303235393732306538220276322880c6868f01', '\x09b513e35400893e8d83722c3ba0f9232565ca2e8a52b1a47b1621ecf793449d');
INSERT INTO public.events VALUES (145, 1796385666000000, 25, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910021803', '\x729992805977c4ded3a01c35211c22ad9f5083d3c31e78f99d83fd50f96b63e3');
INSERT INTO public.events VALUES (146, 1796385666000000, 26, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10011a15746573742d31613730363361303235393732306538220276322880c6868f01', '\xfc0adfde814b23075db51bef42fc87adbf569df6e7f25c1e75f0c9c3ea5489b3');
INSERT INTO public.events VALUES (147, 1796385666000000, 26, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10031804', '\x6e77dae7050d774b0ccd0f515e7efd0c199cf5a3dd2426393ee904cc09a41e17');
INSERT INTO public.events VALUES (148, 1796385666000000, 27, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10011a15746573742d31613730363361303235393732306538220276322880c6868f01', '\x1efafee02d4d06fd570ae87b4ae014b81776a2c5a27743bda8ee78e01bd51a2e');
INSERT INTO public.events VALUES (149, 1796385666000000, 27, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10031804', '\xc49fd13e1e8cd93082063062f5e6363be53fd83216c9306f276f6c3c54a66234');
INSERT INTO public.events VALUES (150, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080b1005', '\x4d9bf4a9b2520a06ed08c63263fb47a6aaa765bb00a5ba253146cc678888bbec');
INSERT INTO public.events VALUES (151, 1796385666000000, 0, 'partitions_invalidated', 'usage', 'ana@laptop (unverified)', '~18f79fb2f4a24772fdfd7a6dc1734916b730', 'daff478122b4027fee2424a3fde8000e5953627e9a9ecf43910c53d4e59212e6', '\x0a0575736167651080c0e69dfde79703188080c48cbfea97032a0461636d652a06676c6f626578', '\x556738706dfd3b5aff5432682c0105ceeb4f0604bb5405fd5d61d2ae95ceaabe');
INSERT INTO public.events VALUES (152, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f79fb2f545213421644cf7fd73fdd00ff3', '6e13ff28fa7c853624d21d8c252e2e2d67a4cf3827cdc76a6251ea4e9707430e', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d6510808089afbbe597032001', '\x94c6a69dc4b1a5c1be16e75324f2bd180ce6bfc0ce4805f490bcaae6788f16ca');
INSERT INTO public.events VALUES (153, 1796385666000000, 0, 'cursors_moved', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d6518808089afbbe59703', '\x752715d2e47424ad92a11ce44dbd58d6ff685c34b2a55ef057399484f3354055');
INSERT INTO public.events VALUES (154, 1796385666000000, 0, 'keys_retired', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206676c6f626578188080fea8f3b09803', '\xe35958fc803219c133178c8561b9aa5dc50443a6359fb5847324991a891daa31');
INSERT INTO public.events VALUES (155, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206612f622c206320808089afbbe5970328808089afbbe59703', '\x556a22904a48554a1d7219b0235910751eb934672b366209f6c891f166adb239');
INSERT INTO public.events VALUES (156, 1796385666000000, 0, 'intervals_skipped', 'usage', 'ledger', NULL, NULL, '\x0a05757361676510808089afbbe597031880c0a1fb80ed9703220b616c72656164795f72756e2a0461636d65', '\x93af28f2e0eb23c9a2389aacd2f76185b36b39669931d91da56856563cd97a8c');
INSERT INTO public.events VALUES (157, 1796385666000000, 28, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081c12057573616765180120808089afbbe597032880c0e69dfde797033080c0e69dfde797036001980101b20106612f622c2063', '\x44e2882a38325dfd93a83e072405991e9383f049f168eec1570394caea0e4a76');
INSERT INTO public.events VALUES (160, 1796385666000000, 28, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10011a15746573742d32376630613664323162666333393231220276322880c6868f01', '\xafd47b35152d470bf2705d704b4f9e04e65724925d2bb0622e1e17ab80204e16');
INSERT INTO public.events VALUES (161, 1796385666000000, 28, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10021803', '\x42869398a306eb1f98ca76afc22196008dac5d3f39bcd0b3f27dc499c8550d4d');
INSERT INTO public.events VALUES (162, 1796385666000000, 29, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10011a15746573742d32376630613664323162666333393231220276322880c6868f01', '\xbfb3126d81b1599b218d2e8cbbf9f8f7741e66a2ca2892d26339256281c46d92');
INSERT INTO public.events VALUES (163, 1796385666000000, 29, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10021803', '\xc1b19de1a6cb52062ed653c784bdd69f78d2450d9d3592ef5c64ec00f098fe57');
INSERT INTO public.events VALUES (164, 1796385666000000, 30, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10011a15746573742d32376630613664323162666333393231220276322880c6868f01', '\x63cf33184990b8a7db5e822492aba8a5e6f3817a6f0a6115f5a18ae425571a10');
INSERT INTO public.events VALUES (165, 1796385666000000, 30, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10021803', '\x65eb1cc25b7e4bdc48b485d880a9e4affb3d40de3465e76746ff951507798f7d');
INSERT INTO public.events VALUES (166, 1796385667000000, 0, 'pipeline_applied', 'audit', 'ana@laptop (unverified)', '~18f79fb2f939ecac0198235d79e01a033b97', '0677d842cc266f939853fb31c708646c8cd67d31a45fdddfe7dce05ea492aaa5', '\x0a1c0a0561756469741206406461696c791a03555443300148107a02356d2001', '\x29afff34ad3f5fe46d2fc1f3ee203ad11cd3f05a1a582241de18d31e4b2a2edc');
INSERT INTO public.events VALUES (167, 1796385667000000, 0, 'source_seen', 'audit', 'ana@laptop (unverified)', NULL, NULL, '\x0a056175646974121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a32', '\x35b589e043ffacfbb72ac1587cf1587230106e4c17318ef0ec8ca4cfce88c2b3');
INSERT INTO public.events VALUES (168, 1796385667000000, 0, 'pipeline_applied', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a1c0a0573746f636b1206406461696c791a03555443300148107a02356d2001', '\xb3853bf22bb0210da9a641b895077f554d5634654acd5ed82b656bfd09b79e7e');
INSERT INTO public.events VALUES (169, 1796385667000000, 0, 'source_seen', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573746f636b121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a31', '\x0c742244329dbdf9c958327cc766227563569f0078970568d35598fa7f4671d2');
INSERT INTO public.events VALUES (170, 1796385667000000, 0, 'backfill_created', 'stock', 'ana@laptop (unverified)', '~18f79fb2fa0810bd5672e19ed5be5dc3fcee', '725b5cbdc3476a3ba565137937c06584533964daf73bbaa779855ac21778e9bd', '\x080c120573746f636b1a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x5ef916c17bd06f9070ff9860102f74514fc718a7638a805f799ca16f5450423f');
INSERT INTO public.events VALUES (171, 1796385667000000, 31, 'run_created', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x081f120573746f636b180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380c6001', '\x60c04da0cf8539ea1258d17ff8f728781b91c8d1ecffc38b57fc55d2919c5656');
INSERT INTO public.events VALUES (172, 1796385667000000, 31, 'attempt_started', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x081f10011a15746573742d39306337313263623764633463616631220276322880c6868f01', '\xcfbc8c51fff6e3426a72811e916862814bdb4afb943c5eff4d96d14b018b856d');
INSERT INTO public.events VALUES (173, 1796385667000000, 31, 'attempt_ended', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x081f10021803', '\x27dc6a01857a50d2609e0cc9cbb05369527bb662bafcf69ec7829861e12d6733');
INSERT INTO public.events VALUES (174, 1796385667000000, 0, 'backfill_ended', 'stock', 'ledger', NULL, NULL, '\x080c1004', '\x9ff4ac1f19e4156dcaac825cf70876826ffdc3ca101e6c6de916c0180ceeed4e');
INSERT INTO public.events VALUES (175, 1796385667000000, 0, 'pipeline_renamed', 'inventory', 'ana@laptop (unverified)', '~18f79fb2fcad9ef4c18c929ee4cd0f705321', '6f81617e148f97d01f0ee7718ff8aa0027afaa8a93cf33e0efc8f722bb46aaf6', '\x0a09696e76656e746f7279120573746f636b', '\xcc9b58257ec3ed14fc74878bbe5906608ee092eeae1a6e83b7b3be13230bd50c');
INSERT INTO public.events VALUES (176, 1796385667000000, 0, 'pipeline_applied', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x0a280a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b2001', '\xb7ca8e60c851f93465d8319438a8c390dc59514f7cdaad3f791d471125df31fe');
INSERT INTO public.events VALUES (177, 1796385667000000, 0, 'backfill_created', 'inventory', 'ana@laptop (unverified)', '~18f79fb2fd84682a164f913d9a9e70bd7905', '56ec2267fd506bd5d6b0732efaa9b9a3ce13d87b3f86efe0254724f245c524d9', '\x080d1209696e76656e746f72791a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x566373f90a79b482b3b5d0d6241f6ec518cc23e9b28326dee307f254eb892337');
INSERT INTO public.events VALUES (178, 1796385667000000, 32, 'run_created', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x08201209696e76656e746f727918022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380d6001', '\x885212c7778ba1af47872944e9fab30c451347a7c5983a75714f954e9ed1d7de');
INSERT INTO public.events VALUES (179, 1796385667000000, 32, 'attempt_started', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082010011a15746573742d32616662623462353335346639363131220276322880c6868f01', '\xe723bc904cdd27a17b80acf2c4b5644688b49ed280067f06883b87a9f82b3251');
INSERT INTO public.events VALUES (180, 1796385667000000, 32, 'attempt_ended', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082010021803', '\xa1adf284de6bbf6bf6bc8c297b73c6a807afb59818aa8b196545ba4b2ab5f57e');
INSERT INTO public.events VALUES (181, 1796385667000000, 0, 'backfill_ended', 'inventory', 'ledger', NULL, NULL, '\x080d1004', '\x52935249d0992c54d6c60f1a5eff00da5caee031531d7bfbc97d0549f722ca11');
INSERT INTO public.events VALUES (182, 1796385667000000, 0, 'pipeline_retired', 'audit', 'ana@laptop (unverified)', '~18f79fb300085b5aa25c51ef49a8983d7c23', '5ab41e68b9715309c4a97425e6b90e4841ed10987bf7c05e5140238d706d82aa', '\x0a056175646974', '\xa274251d28a9f57a46127b7575b99401ed8c2b8cb802914db6d0010fbc230d13');
INSERT INTO public.events VALUES (183, 1796385668000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f79fb300bc6fb68f2742aff7f6be6b3ef0', '55d1b135af13586595deeb2fdd6e2957e01cbcd8a535538baab303b746620db9', '\x080e12066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xa158e4ed0f1225af7f575afcbaea442f87a7b3f1f582a322de95734d96a4f745');
INSERT INTO public.events VALUES (184, 1796385668000000, 33, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082112066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe9703380e6001', '\x44ecd771b627eef3e45412d3a6cc50f7db8214af28466c4c178647ebc7d4a220');
INSERT INTO public.events VALUES (185, 1796385668000000, 34, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082212066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f819803380e4001', '\xb317f4fd3862641ba7d2a5d6b8db9b0a71ec3f83aa9b391e52e50187960a33bb');
INSERT INTO public.events VALUES (186, 1796385668000000, 33, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082110011a15746573742d64336139306333316133353030313734220276322880c6868f01', '\x66ab57f1127bf79ffcd3daefd2d10c891985db313cf39e7450eaf85865093fc0');
INSERT INTO public.events VALUES (187, 1796385668000000, 35, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f79fb3027a4d8e6b730aa31d0dcc49db39', 'b2f85a83297892ddededa84b42334cf4b7fd30ebe90be57aecac8529579659c2', '\x08231207726566756e647318032080d2fb8cdab998032880d2fb8cdab998033080d2fb8cdab99803580160017a0a7b22746178223a20397d82010762792068616e64980101aa010a7b22746178223a20397d', '\x913d62b8b2f35c5c8470efd069610e2cee4009a4d44d18ff0874e2de43083de8');
INSERT INTO public.events VALUES (188, 1796385669000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', '~18f79fb3032508589fcada25d4a8a3282208', '79a73c50a5e9e4b9feb9d56cb4e8b26e47f832baccaf9127aa6f6280c438034d', '\x0a0977617265686f75736510041804', '\x81d13734fa966ecd150fbf97d2f9756eb58af4384582570169aaf74122ed77a2');
INSERT INTO public.events VALUES (189, 1796385669000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a0361706910021802', '\x07bc2fe7dc433ccd325f618d83d576c5199e14674ce04e20d6c3d6b75600b551');
INSERT INTO public.events VALUES (190, 1796385669000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79fb303af0ecaef82cc1718ea7ad5ae36', '07c9935f6f43d3fa0cda26c32f698fa213e6614214c98a43dbd35d8b8bd521c0', '\x0a3e0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e2010977617265686f757365108080fea8f3b098032001', '\xcc75086f5d51ed354013edd67392362b57355dea76534d79f491de61ca5adede');
INSERT INTO public.events VALUES (191, 1796385669000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f79fb30420f4d9ba2bbef15ee22c9afdad', '6a226c989c2e7da7239c7ebe3a52cc7334f59664336091e1641f71619fd0dfeb', '\x0a380a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069108080fea8f3b098032001', '\xf1333f41e1d536e1bff3e272ed04368908ef7e9d63d71e5b40bbbf0edcb5304b');
INSERT INTO public.events VALUES (192, 1796385669000000, 0, 'pool_limit_set', '', 'ana@laptop (unverified)', '~18f79fb30465d462d57b99a2e9bf45df8daf', '6b2f175df07848d8f04a4068dc6174a126f4286b33027aa2d4c13acaaa67f0f9', '\x0a0361706910011a107468652076656e646f722061736b6564', '\x45675a603d0e38d1a6c942ba166bf562096dafd7f448b6f698c8b6370acc12d0');
INSERT INTO public.events VALUES (193, 1796385670000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x3a0225c5b23a209a6592c535c26fb7aab22f6b8bb57c2441506c1bd615190958');
INSERT INTO public.events VALUES (194, 1796385670000000, 0, 'token_created', '', 'operations', '~18f79fb3054f0d4ac5d2f9b3470542c6356e', '0cd3ac3cea0ed864ffb0216f231a4d2299a41bdf3106c1ee4b6935b41b8e3534', '\x0a0964617368626f61726410011a066f72646572732220aaaf9bf811a27da4b0baf144a1f8ae13ef27b9c226ef849d49628374666bfc27', '\xc51b496b325399ee0ad044c85fd37aa5f5cd2bd46aa5c7afc8bf54cff56a1c5e');
INSERT INTO public.events VALUES (195, 1796385670000000, 0, 'token_revoked', '', 'operations', '~18f79fb30587c7072400712ba950c228a2bc', '30cc0c4fb40eabc331eabca4b7f6dd1267bddcaa6a014ae39ae9871a41a5ffaa', '\x0a0964617368626f617264', '\x7e4016838fef88b9ba69051f066ca9fd86efd41db140a0309e45bb4cc9333441');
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
INSERT INTO public.open_runs VALUES (35);
INSERT INTO public.pipelines VALUES ('sales', '\x0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 128, 0, 4, '{"f1": "d045feedd10093b68c0230a0c6a361b635ad70d7"}', '[["pipelines.toml", [], []]]', '{"last_success_us": 1796385605000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385602000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[["{\"tenant\": \"a\"}", "dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222", "f1"]]', '[92]', '[]', false, false, '[]', '', '', 'sales');
INSERT INTO public.pipelines VALUES ('usage', '\x0a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d65', 'UTC', '[]', false, false, 86400000000, 165, 0, 6, '{}', '[]', '{"last_success_us": 1796385666000000, "last_failure_us": null, "failed_runs": 2, "failed_without_partition": false, "expected_since_us": 1796385666000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[129, 135, 152]', '[]', false, false, '[]', '', '', 'usage');
INSERT INTO public.pipelines VALUES ('audit', '\x0a0561756469741206406461696c791a03555443300148107a02356d', 'UTC', '[]', false, false, 0, 182, 0, 0, '{}', '[]', '{"last_success_us": null, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[166]', '[]', false, true, '[]', 'example.com/data/pipelines.toml', 'j2', 'audit');
INSERT INTO public.pipelines VALUES ('stock', '\x0a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b', 'UTC', '[]', false, false, 86400000000, 181, 0, 2, '{}', '[]', '{"last_success_us": 1796385667000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[168, 176]', '[]', false, false, '["stock"]', 'example.com/data/pipelines.toml', 'j1', 'inventory');
INSERT INTO public.pipelines VALUES ('clicks', '\x0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 87, 0, 2, '{}', '[]', '{"last_success_us": 1796385600000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385600000000, "checked_until_us": null, "watched_from_us": 1796083200000000, "late_in_pause": false}', '[]', '[72, 87]', '[]', true, false, '[]', '', '', 'clicks');
INSERT INTO public.pipelines VALUES ('visits', '\x0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d800101', 'America/Los_Angeles', '[]', false, false, 86400000000, 91, 0, 1, '{}', '[]', '{"last_success_us": 1796385601000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385601000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[88]', '[]', false, false, '[]', '', '', 'visits');
INSERT INTO public.pipelines VALUES ('refunds', '\x0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f6164', 'Asia/Jakarta', '[]', false, false, 86400000000, 187, 0, 1, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126403500000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[41]', '[]', false, false, '[]', '', '', 'refunds');
INSERT INTO public.pipelines VALUES ('orders', '\x0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069', 'UTC', '[]', false, true, 172800000000, 192, 1500000, 8, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": 1796126763500000, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126400000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[1, 190, 191]', '[]', false, false, '[]', '', '', 'orders');
INSERT INTO public.pools VALUES ('warehouse', 4, 4, '', '', '[186]', NULL);
INSERT INTO public.pools VALUES ('api', 1, 2, 'ana@laptop (unverified)', 'the vendor asked', '[]', 1796385669000000);
INSERT INTO public.progress VALUES (195, 1796385670000000, 35, 14, 1);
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
INSERT INTO public.runs VALUES (21, 'sales', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 121, 1796385605000000, 9, 0, true, '[18]', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tenant": "z"}', '');
INSERT INTO public.runs VALUES (22, 'sales', 4, 1793664000000000, 1793750400000000, 1, 1793750400000000, 128, 1796385665000000, NULL, 0, false, NULL, NULL, NULL, 'ana@laptop (unverified)', 'loaded by hand', '', NULL, false, NULL, NULL, '');
INSERT INTO public.runs VALUES (23, 'usage', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 131, 1796385666000000, 10, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (24, 'usage', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 138, 1796385666000000, 11, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'acme');
INSERT INTO public.runs VALUES (25, 'usage', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 139, 1796385666000000, 11, 1, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'globex');
INSERT INTO public.runs VALUES (26, 'usage', 2, 1793664000000000, 1793750400000000, 1, 1793750400000000, 140, 1796385666000000, 11, 2, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'acme');
INSERT INTO public.runs VALUES (27, 'usage', 2, 1793664000000000, 1793750400000000, 1, 1793750400000000, 141, 1796385666000000, 11, 3, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 'globex');
INSERT INTO public.runs VALUES (28, 'usage', 1, 1793491200000000, 1793577600000000, 1, 1793577600000000, 157, 1796385666000000, NULL, 28, true, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (29, 'usage', 1, 1793577600000000, 1793664000000000, 1, 1793664000000000, 158, 1796385666000000, NULL, 29, false, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (30, 'usage', 1, 1793664000000000, 1793750400000000, 1, 1793750400000000, 159, 1796385666000000, NULL, 30, false, NULL, false, false, 'ledger', '', '', false, true, false, NULL, 'a/b, c');
INSERT INTO public.runs VALUES (31, 'stock', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 171, 1796385667000000, 12, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (32, 'stock', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 178, 1796385667000000, 13, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (33, 'orders', 2, 1794268800000000, 1794355200000000, 1, 1794355200000000, 184, 1796385668000000, 14, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (34, 'orders', 2, 1794355200000000, 1794441600000000, 1, 1794441600000000, 185, 1796385668000000, 14, 1, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (35, 'refunds', 3, 1796385668000000, 1796385668000000, 0, 1796385668000000, 187, 1796385668000000, NULL, 35, true, NULL, false, false, 'ana@laptop (unverified)', 'by hand', '{"tax": 9}', false, true, false, '{"tax": 9}', '');
INSERT INTO public.timelines VALUES ('clicks', '', '[[1795996800000000, 1796169600000000], [], [], [], [], [], []]', false, false, 1795996800000000, 1796342400000000, 2, 0, 0, -2209075200000000, 1796364000000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('visits', '', '[[1796371200000000, 1796457600000000], [], [1796371200000000, 1796457600000000], [1796371200000000, 1796457600000000], [], [], []]', false, false, 1796371200000000, 1796457600000000, 1, 0, 0, -2209075200000000, 1796371200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('sales', '', '[[1793491200000000, 1793750400000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793750400000000, 5, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'acme', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000], [1793664000000000, 1793750400000000], []]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 136, -2209075200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'globex', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000], [1793664000000000, 1793750400000000], []]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 136, -2209075200000000, NULL, 1796385666000000, NULL, 1796083200000000);
INSERT INTO public.timelines VALUES ('usage', '', '[[1793491200000000, 1793577600000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793577600000000, 1, 0, 0, -2209075200000000, 1793491200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'a/b, c', '[[1793491200000000, 1793750400000000], [], [], [], [], [], []]', true, false, 1793491200000000, 1793750400000000, 3, 1796385666000000, 155, 1793491200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('audit', '', '[[], [], [], [], [], [], []]', false, false, 32503766400000000, -2209075200000000, 0, 0, 0, -2209075200000000, NULL, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('stock', '', '[[1793491200000000, 1793664000000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793664000000000, 2, 0, 0, -2209075200000000, NULL, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('refunds', '', '[[1793466000000000, 1793638800000000], [1793552400000000, 1793638800000000], [], [], [], [], []]', false, false, 1793466000000000, 1793811600000000, 6, 0, 0, -2209075200000000, 1795971600000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('orders', '', '[[1793491200000000, 1794096000000000], [1794009600000000, 1794096000000000], [], [], [1793577600000000, 1793664000000000], [1794009600000000, 1794096000000000], []]', false, false, 1793491200000000, 1794441600000000, 13, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('operations', 4, '[]', '\x531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', 'anonymous (unverified)', 1796385670000000, NULL);
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\xaaaf9bf811a27da4b0baf144a1f8ae13ef27b9c226ef849d49628374666bfc27', 'operations', 1796385670000000, 1796385670000000);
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
