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
    keeps_earlier boolean,
    remote_json text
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
    time_us bigint NOT NULL,
    error text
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
    ((r.partitions > 0) AND (a.partition_status > 0) AND (1 = row_number() OVER (PARTITION BY n.present_name, COALESCE(heir.key, NULLIF(r.key, ''::text)), COALESCE(p.start_us, r.interval_start_us), COALESCE(p.end_us, r.interval_end_us), ((r.partitions > 0) AND (a.partition_status > 0)) ORDER BY a.order_time_us DESC, a.order_number DESC, a.order_position DESC))) AS latest,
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
    COALESCE(heir.key, NULLIF(r.key, ''::text)) AS key
   FROM (((((public.runs r
     JOIN public.pipelines n ON ((n.name = r.pipeline)))
     JOIN public.attempts a ON ((a.run_id = r.id)))
     LEFT JOIN public.batched_partitions p ON ((p.run_id = r.id)))
     LEFT JOIN public.timelines heir ON ((heir.inherits AND (heir.pipeline =
        CASE
            WHEN ((r.key = ''::text) AND (r.partitions > 0)) THEN r.pipeline
            ELSE NULL::text
        END))))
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
                WHEN (c.error IS NULL) THEN 5
                ELSE 4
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
CREATE TABLE public.waits (
    run_id bigint NOT NULL,
    since_us bigint NOT NULL,
    passed boolean NOT NULL
);
INSERT INTO public.attempt_logs VALUES (7, 1, 'orders', 1796126400000000, NULL, NULL);
INSERT INTO public.attempt_logs VALUES (202, 37, 'feed', 1796385729000000, NULL, NULL);
INSERT INTO public.attempt_logs VALUES (11, 3, 'orders', 1796126401500000, NULL, NULL);
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-80a31e6a9a45907c', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 8, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-80a31e6a9a45907c', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 10, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-80a31e6a9a45907c', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 12, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-56333f441df9561d', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 19, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-d46b15c88aff6f9a', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL, 3, 1796126402500000, 1, 29, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-d46b15c88aff6f9a', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 32, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-54181d5b76eb5b3f', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 39, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-f128575fb05aa72d', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL, 4, 1796126403500000, 1, 51, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-f128575fb05aa72d', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 53, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-f128575fb05aa72d', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 59, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-f128575fb05aa72d', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, 4, 1796126763500000, 1, 65, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 67, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 70, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1796126763500000, 1, 71, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 2, 72, 1796126763500000, '', '', 0, 2, 3, 72, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[["v0", "v0"]]', 3, 1796126763500000, 2, 72, 0, NULL, NULL, true, NULL);
INSERT INTO public.attempts VALUES (16, 1, 76, 1796169601000000, 'test-5a9c5d7ee55f11fa', 'v2', 300000000, 2, 3, 77, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796169601000000, 1, 77, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 85, 1796385600000000, 'test-292910b2373b2b6e', 'v2', 300000000, 2, 3, 86, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385600000000, 1, 86, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (18, 1, 91, 1796385601000000, 'test-4c2575f285fb832a', 'v2', 300000000, 2, 3, 92, 1796385601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 6, 1796385601000000, 1, 92, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (19, 1, 103, 1796385605000000, 'test-3800aa36d16b7106', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 300000000, 2, 3, 106, 1796385605000000, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 3, 1796385605000000, 1, 106, 0, 'f1', 'e1', NULL, NULL);
INSERT INTO public.attempts VALUES (20, 1, 110, 1796385605000000, 'test-3800aa36d16b7106', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 300000000, 2, 3, 111, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 111, 0, 'f1', 'e1', NULL, NULL);
INSERT INTO public.attempts VALUES (21, 1, 122, 1796385605000000, 'test-d7099207fae9dfed', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 124, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 124, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (22, 1, 123, 1796385605000000, 'test-d7099207fae9dfed', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 125, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 125, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (23, 1, 129, 1796385665000000, '', '', 0, 2, 3, 129, 1796385665000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385665000000, 1, 129, 4611686018427387904, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (24, 1, 133, 1796385666000000, 'test-69b404fef0f483a7', 'v2', 300000000, 2, 3, 134, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 134, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (25, 1, 143, 1796385666000000, 'test-b3f9077e57691a08', 'v2', 300000000, 2, 3, 144, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 144, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (26, 1, 145, 1796385666000000, 'test-b3f9077e57691a08', 'v2', 300000000, 2, 3, 146, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 146, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (27, 1, 147, 1796385666000000, 'test-b3f9077e57691a08', 'v2', 300000000, 3, 4, 148, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 148, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (28, 1, 149, 1796385666000000, 'test-b3f9077e57691a08', 'v2', 300000000, 3, 4, 150, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 150, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (29, 1, 161, 1796385666000000, 'test-2b665d9613e09a99', 'v2', 300000000, 2, 3, 162, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 162, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 1, 163, 1796385666000000, 'test-2b665d9613e09a99', 'v2', 300000000, 2, 3, 164, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 164, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (31, 1, 165, 1796385666000000, 'test-2b665d9613e09a99', 'v2', 300000000, 2, 3, 166, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 166, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (32, 1, 173, 1796385667000000, 'test-cb94d22b5cdbce6e', 'v2', 300000000, 2, 3, 174, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 174, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (33, 1, 180, 1796385667000000, 'test-826051a6bde0fc22', 'v2', 300000000, 2, 3, 181, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 181, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (34, 1, 188, 1796385668000000, 'test-10ef60b5bd8de6b4', 'v3', 300000000, 2, 3, 192, 1796385668000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385668000000, 1, 192, 0, NULL, NULL, NULL, '["a cluster", "run-ledger-34-1-661cda19ee900", false, true, "job-1"]');
INSERT INTO public.attempts VALUES (35, 1, 193, 1796385668000000, 'test-10ef60b5bd8de6b4', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL, NULL, '["a cluster", "run-ledger-35-1-661cda19ee900", true, false, ""]');
INSERT INTO public.attempts VALUES (36, 1, 203, 1796385729000000, 'test-aa3757ba7650d8ca', 'v2', 300000000, 2, 3, 204, 1796385729000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385729000000, 1, 204, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (38, 1, 209, 1796385730000000, 'test-b8271ca9281415fe', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.backfills VALUES (1, 'orders', 4, '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a', 'Zoë''s "first" load', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v1', '', 2, 1796126400000000, 3, 3, 1, 3, 0, 3, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (2, 'orders', 4, '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a5a0132', 'repair', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v2', '', 15, 1796126401500000, 1, 1, 4, 4, 0, 1, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (3, 'orders', 4, '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x0801100a2a02763232013148015001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 25, 1796126402500000, 2, 2, 5, 6, 0, 2, 0, 0, 0, 2, 1796126402500000, NULL, 1796126402500000, false, false, false, false, false, false, 4, false, NULL, 'v2', NULL, 0);
INSERT INTO public.backfills VALUES (4, 'refunds', 6, '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\x08011001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 42, 1796126403500000, 4, 4, 7, 11, 0, 1, 0, 3, 0, 1, 1796126763500000, NULL, 1796126763500000, false, false, false, false, false, true, 6, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (5, 'clicks', 4, '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 83, 1796385600000000, 1, 1, 17, 17, 0, 1, 0, 0, 0, 1, 1796385600000000, NULL, 1796385600000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (6, 'sales', 4, '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\x080a100a', '', '{"tenant": "z"}', false, 'ana@laptop (unverified)', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', '', 97, 1796385605000000, 1, 1, 19, 19, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, 'f1', '', NULL, 0);
INSERT INTO public.backfills VALUES (7, 'sales', 4, '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'd045feedd10093b68c0230a0c6a361b635ad70d7', '', 108, 1796385605000000, 1, 1, 20, 20, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, 'f1', '', NULL, 0);
INSERT INTO public.backfills VALUES (15, 'feed', 5, '\x080f1204666565641a1208808089afbbe59703108080c48cbfea9703280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 196, 1796385669000000, 2, 2, 36, 37, 0, 1, 1, 0, 0, 1, 1796385729000000, NULL, 1796385729000000, false, false, false, false, false, false, 5, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (8, 'sales', 4, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x080a100a', 'refunds were counted', '', false, 'ana@laptop (unverified)', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', '', 117, 1796385605000000, 1, 1, 21, 21, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (9, 'sales', 4, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x080a100a', 'refunds were counted', '{"tenant": "z"}', false, 'ana@laptop (unverified)', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', '', 118, 1796385605000000, 1, 1, 22, 22, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (10, 'usage', 4, '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 131, 1796385666000000, 1, 1, 24, 24, 0, 1, 0, 0, 0, 1, 1796385666000000, NULL, 1796385666000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (11, 'usage', 5, '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f80102', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 138, 1796385666000000, 4, 4, 25, 28, 0, 2, 2, 0, 2, 1, 1796385666000000, NULL, 1796385666000000, false, false, false, false, false, false, 5, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (12, 'stock', 4, '\x080c120573746f636b1a1208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 171, 1796385667000000, 1, 1, 32, 32, 0, 1, 0, 0, 0, 1, 1796385667000000, NULL, 1796385667000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (13, 'stock', 4, '\x080d1209696e76656e746f72791a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 178, 1796385667000000, 1, 1, 33, 33, 0, 1, 0, 0, 0, 1, 1796385667000000, NULL, 1796385667000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (14, 'exports', 1, '\x080e12076578706f7274731a1208808089afbbe59703108080c48cbfea97032802300242040801100a48018a0106406461696c79920103555443a80101b00101b80101', '\x0801100a', '', '', false, 'ana@laptop (unverified)', 'v3', '', 185, 1796385668000000, 2, 2, 34, 35, 1, 1, 0, 0, 0, 1, 1796385668000000, NULL, NULL, false, false, false, false, false, false, NULL, false, NULL, '', NULL, 0);
INSERT INTO public.backfills VALUES (16, 'orders', 1, '\x081012066f72646572731a120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', '', '', 206, 1796385730000000, 2, 2, 38, 39, 1, 0, 0, 0, 0, 1, 1796385730000000, NULL, NULL, false, false, false, false, false, false, NULL, false, NULL, '', NULL, 0);
INSERT INTO public.batched_partitions VALUES (4, 1793491200000000, 1793577600000000);
INSERT INTO public.batched_partitions VALUES (4, 1793577600000000, 1793664000000000);
INSERT INTO public.cancellations VALUES (9, 63, 1796126763500000, NULL);
INSERT INTO public.cancellations VALUES (10, 64, 1796126763500000, NULL);
INSERT INTO public.cancellations VALUES (37, 202, 1796385729000000, 'wait_for did not pass within 1m: exit code 1');
INSERT INTO public.code_versions VALUES ('v1', '', '', '', 1796126400000000, false);
INSERT INTO public.code_versions VALUES ('v2', '', '', '', 1796126401500000, false);
INSERT INTO public.code_versions VALUES ('v0', '', '', '', 1796126763500000, false);
INSERT INTO public.code_versions VALUES ('dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 'dd91078c59d8f07dc54821172e67c203e47cd18c', '', '', 1796385605000000, false);
INSERT INTO public.code_versions VALUES ('d045feedd10093b68c0230a0c6a361b635ad70d7', 'd045feedd10093b68c0230a0c6a361b635ad70d7', '', '', 1796385605000000, false);
INSERT INTO public.code_versions VALUES ('e9a293865de654a8adbecd7a3ff4bf57447c561a', '', '', '', 1796385605000000, false);
INSERT INTO public.code_versions VALUES ('v3', '', '', '', 1796385668000000, false);
INSERT INTO public.commits VALUES ('dd91078c59d8f07dc54821172e67c203e47cd18c', '', 'Load sales', '["load.sh"]', 1796385602000000, false, false);
INSERT INTO public.commits VALUES ('d045feedd10093b68c0230a0c6a361b635ad70d7', 'dd91078c59d8f07dc54821172e67c203e47cd18c', 'Count refunds', '["load.sh"]', 1796385603000000, false, false);
INSERT INTO public.commits VALUES ('e9a293865de654a8adbecd7a3ff4bf57447c561a', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 'Leave out refunds', '["load.sh"]', 1796385604000000, false, false);
INSERT INTO public.environments VALUES ('e1', '3.11.9', '{"pandas": "2.2.1"}');
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7a03a92236fe84e9cacaa423e1f40897d', '370b34e2d11c0740c9f1d5136ce8ded0ef1f60096f090cff9e2b97cb487a461e', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b098032001', '\x0bae9bafbd25ddd5649b94fa4b1c0f664f2cf75a4c6cba1c845a9bfd8f7a35b7');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7a03a959adf3dfde97b83e0b8eae62034', '0078e2a017f55dfb010206a95bc7e32211c8b9d445c726a08742b42ee8449f52', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x9ca4e273573cce5e7754c742fa5767c8faa6cb60a5fda1c98186b81fb7e8883f');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x48007ab5ea4939c46d1133a3155cb68ef4bdabdf47ccfb23da8102b1e3e8476c');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\x3d520e412d8765c9244bcbb730c4aad7c1ef8b41b5e1f168ef62d11fef23842d');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x3bb331e3519ce813c9d4821909062e455888d2cbdfc82e6d3f06eea57580214c');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x964b80dccbf94b3245e6892b9ea6f3cc8e9d9b6af9e175bf6c4c5e654b33f2f3');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d38306133316536613961343539303763220276312880c6868f01', '\x98497643c9e1a8d574dd62bc5c2c31b8834ee056d5b9f8e616a2fd4a616178d5');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\x04e2a49e8fed89cf25e170a25d91dbc83af91a98367b5d4f634ef746e99b8549');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d38306133316536613961343539303763220276312880c6868f01', '\x64deabf5e7be6e21682b5251775f8c176f2157a211a3dd9dac26b00d80d8b3c4');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\x21d7a67c50b58c15fc97633d39f6eb0a0c6e0171c13a45ca50aee3fe7c22668b');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d38306133316536613961343539303763220276312880c6868f01', '\xa18a3794e55be4885297e4b624ac60f42a4e173f56a1f2bb93c046a7812a5b0b');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x05c2ee98c13a9c1e762b16ff810282866deed276a0b4837bdf58c027e8bd1b1b');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\x76f7c88348982336eba5bab6b4856307a7fcd2c5e309ac1906daa13a01269143');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f7a03a9e5c3d60314d5f17399a116405a1', 'cefda743075dcca5335f876b5266a665ee0ff1c0fbadb68c7b72bd64cf0420fe', '\x0a0276311a14726566756e6473207765726520636f756e7465642001', '\x4aaa197bc7847c4d90038ff36339031bbb6b882c4ff14d20a9ac580e94a9b739');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7a03aa43f5322a9a16ea91dc8889bc768', '3e7214c1626eb052394c75dd1d36e19ada7c8aab5555fabc2ad8a3e62d849d23', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\xc5d44c6c7aa90cea8291d6ef0ba59eb9214cfe11706d5fd19b72a811fce67c10');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x321f05a3cf3382d0270c4d205958eca2934bff00d99ada9920cc573c2c10617d');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\x6180a21ce9df3df61c1edb4d9b556a521a3057f3e582afcbc5a6dd573ab78c0c');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d35363333336634343164663935363164220276322880c6868f01', '\x1ce7bc4530832af4457d9f066854ce84c1bf2999df97726c6160e5bc6ed279e4');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\xa18e116ab18ec89f29df70475c087f5593392d72aba4fa6377cf67e47f28bfbe');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x0acd9f990fe092a8e4adac87c772f12979b07058bc8da4c0816e660dfac0b0db');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f7a03aa9a6cb1917f361f4064775311ca3', 'a805df207618134a57494022ed23cee56115fbd2f990094e2276bf7701569985', '\x0a02763212066f72646572731a0d612066616c736520616c61726d2001', '\x64d48a3ae322edbaf869f834bb2e8c6c9e4e5753f37ef202e551cf56b1426d63');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f7a03aad3c1b07fd0dc3ae0507d57ac785', 'c2a6d8abe17f9366ae6ddadb5b34f0ba9e536bcfdd91adc145f4bd1bab57f023', '\x0a02763212066f72646572731815', '\x68940d8fbb31918f267fb3beff74cdf0b03d0d5be9fd5a8a019760a5e9671baa');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f7a03aadaefcb6a32484a1248c1c2de609', '7c8721e56bd023c1ace8713f02574ea16b0dacb71ae6916bf5d05e153f9460b3', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\x8696de096a20746556c336fb6dd3d8d086b657d2beb63b99b11c16e10ae98997');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f7a03aaea5b1904f8cd7db08a2830f5116', '3c98c23bfb76716c0ce0c85121bf9d0acaf196591016a1d06c54756ebf8a144f', '\x1002', '\x93d6df4ea479ae937b24a5c1faa7f4f2e0b5822df18f427b330452528e7120e7');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7a03ab9bf1889506151e990479a7ca50c', '02a6193e1273e4350e3c057553933d88e8c0f2e2e9e7d02dde70a5c382d74fe0', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x490e3c0e851a456e75e00b3d6133d11fe4ee52d371293ade3356a21cde3e6ce1');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x3795294687f3c4251eda404cf386e9e7461cc9961595fad5bf9b53dcd6cd2f7a');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\x76249879167b51a0173c879cda1b87984be5708ee6a80d952bc914db923394f4');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d64343662313563383861666636663961220276322880c6868f01', '\xad9c0ba17889706ee06cdd850737acde2d8ab7436d615a2df9bd4d4257fdcd72');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\x7e9911a34a5ec7f8ad2713d3d500e5d302023f69e138f6fad94ff7f622095e2d');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a0276321a027632', '\xbc8278ba005f4b0aaf5413d3b1e6b78f7a9da69e7051c273fdb788c76d5539a2');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d64343662313563383861666636663961220276322880c6868f01', '\x840c65f5c594f737c1216a9783762f3b02e126eaed003234d707a8f4c77ba827');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x523d541947fefcfd71d1f8ab814d009367bd28272863e20709a5bc46ba7ec75c');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\xd490c5cbed0862cc2008d5f4696f5bb8c413083914d1db0e77e29591b660a20f');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\xfcd446ed8e7999a0604dea273433db20bf8a3d66e06bdeaf00a740966955f627');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f7a03ac21c2f567cd1bbc6160e5c8cd9e9', '56bc458327018f71a906e8ec584a8de8f91c313e59bcd8beeff125ac8bb58b78', '\x080312020801', '\x6ab92f0d666b59b51246657e8c5115f028890179353b06e7d10dec60730be1ee');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f7a03ac338faaccfb3ad56e0354aa4b7fe', '3c6feebc4e62357bc97d7d492027f43d2d2adc387c4ba843cefee292afacc379', '\x08031002', '\x558cd2d8abac8e1b50f4ab0ffd4c06c402001cf40d3e0c145a7ed34e138dbf86');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\x918a9f1cd8db0d44cd913f575edfc4a0c069c892e3db0b16005a2cd841069f11');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d35343138316435623736656235623366220276322880c6868f01', '\xc5a5ca44e49f607724e75cf0bc04de3f1ad959ba55f599d904a1293a027d9814');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\x8d3e891c9a83cadf665fde3f2eebc51be93a2686a790148fd5754c8709687c68');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x45cd05efa740289d84cd49fee2b95e9bd7fb0a2f245471ad6a1a387b3966b30b');
INSERT INTO public.events VALUES (159, 1796385666000000, 30, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081e1205757361676518012080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703980101b20106612f622c2063', '\xbe44bcbed514db8aed2a73d816bf58429138b9e5c10a671486c3a0a9cd7f5339');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f7a03ac9b21806dde2d28bb7926246fd70', '2c1ef28c41128cead02884765a6bef55d830ee755dd7d07ab1aef69ac7c20214', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad98032001', '\x367fecf7b4ab11871155cfcd62271e465e5858f4d74bb1a5ddd999076da2a300');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f7a03acad5d60c57599be3c0443411fe8e', '7749ebd0cab7daab9e632075cf9be1e548bf4e3a5f2a91ea19db571445e5db08', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\xd31889cfd08daa39e7c59b1982926747ac51fcbac85ce3ed1cf19cc0f8f8ecd4');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\xdc3a7e4347c35783b728f80851ca8ca9245e48c97eeece857e717fbee7b7b9ae');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\x452cad6a5aa1d1907bee703a8990c83d968d3ec2bd3b1db92d7ac89737296a43');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\xbe6c648763cf98a5820f69d198296b13dd31211c92094fe726bac78df35e3539');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x8089613935449dbf14579fb55476f22df01780266f781f85ba5488e8a26b366c');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d66313238353735666230356161373264220276322880c6868f01', '\xfa76e27d7917857c19316a4ded8d86c91f4815c597d8d7ebb6fa5c3f08191de9');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\x5862eb4cb3788caf888479ff2008381236500298649167286b62f50328ef3241');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d66313238353735666230356161373264220276322880c6868f01', '\x7d410691ac84e93392ebf2b471550ef7dccb5935900d08b1995b10f5359b145d');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x96315639b3cd93e8aba5a95d2cb4c22d9e9bd4ecffcda5418af10d8a586f8ef4');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\xdeafbb1b8b8505a3547ce4af8d0eae924452aace0ea8e3933b78b7f5bfdb3ed1');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d66313238353735666230356161373264220276322880c6868f01', '\xf10970edec7b8aea91ad6733741413822eb8f8fed0a79089dddfd10018c02f25');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\x39438874d1ec4ae6817544e6567d59c0fb5e08f5bdaef953391791d7cd61eadb');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\xa5801341a85f471878d8292e5aba3ce1bd4c24fb67c5634b177e6975c7409700');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\xb6130099a3b123a05d584acf1bf31189c61d94b6adf339c73718b8dfa10a4ffa');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f7a03ad42aa3b43b418cd67db46deadc74', '51ab82f41966f90381f728873c0337153f0f37ac93349905cb50da41108c642d', '\x08041801', '\xc4f5c2b8dd9171a2c66e5f58be88f2cca2a986b433f9a785513a92bf8145c742');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\x5698fbae9ecbe7ac4dedf5257be516ea1487dd97503b1fbafcded7e6058ace03');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d66313238353735666230356161373264220276322880c6868f01', '\x8b6faeb5bf7b4ef5f8c30f636d53d1c2851e425114ab3672175ca95a18dfda95');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803b00401', '\x857eaf4d712c99d93a50b84f7077459872389aff1eef2261b9b0a877af467cf3');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d66313238353735666230356161373264220276322880c6868f01', '\x63edd32f2e1b315e9f863a7e100cd76076491379deabeacae69267d75b0277ee');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f7a03ad75d291a0824613699bed1aa57e3', 'e54bde5cfa498a8e9d8db9b091b34c99badf7f2f4a488352d63f43f352a64732', '\x0804', '\xf224f82489c7219a4b4705d295037b9e17b5b82f131b84d01ee15872877fdce5');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\xe9393fe7e8b27a919c14e555cf714847062ea0486902b4ca0854674829c4670e');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x678ada4f6e3783f0b81a058b5df5206c5dfabc7a6fd4038fb0933935a72e60f1');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\xdcd394bb94b630e3d143f82a8607105fd933d89f6a852ff5d7259446ff7ab79b');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x5b55437ea0279a1681f28157494d139b252f3099c6d1715d5160c6606a11354a');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\xef354e874cf0f9b8cf927421dba43bd1aca7243ab55446f49fee1dadad962d09');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x877ad6517b12810b60d170279022206eb685049d661deb4654f178197eb2dc45');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\xc9464b9617cb15f2b00ef671b9bf22619f65f5ce2c2b7b9f03d3837cd7c27f1a');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x7d6a0d55df2021fed0cbe00b37197d93ffe77b5abb1b9617b1b5536621b88e94');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\xbb417150acce5bc8777b7bf6bc1f292a56c81868c6fc613e37aeca2a168831ad');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x57f927dcef010ae53e05c6f71450ea5e2ff953d47534a002fd053b809751eb9b');
INSERT INTO public.events VALUES (72, 1796126763500000, 15, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080f123a0a07616972666c6f7712056461792d37180222066f72646572732803320a323032362d31312d3037d00501da05027630ea0507746865203874681a108080bac7c6f4970380c097b688f797034a010d5212088080bac7c6f49703108080bac7c6f49703b00401', '\x16f2701d889b2cb7a004bd086d03e1c6b10a595bb74b917b7b0f7e28572eca5a');
INSERT INTO public.events VALUES (73, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f7a03ae64516bf10800d910345ab31db64', '710a66799806c8d003f0f639b4e6823f8a17b2ba1b51dea1d1eebe3f1a993fbd', '\x0a250a06636c69636b731206406461696c791a03555443300148107a02356d8001019a02023668108080fea8f3b098032001', '\x693c10d35086f7daa37fab0c41b862c337c583c174f29f974c9e56b2010f9c6f');
INSERT INTO public.events VALUES (74, 1796126764500000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b73108080fea8f3b09803188080fea8f3b09803', '\x3ab9bb26dd63d9bd2e1409fba08be7c39fb9f9b10218cc3e559ab43bb358865f');
INSERT INTO public.events VALUES (75, 1796169601000000, 16, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x08101206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001980101', '\x6fc22d8b9db9b5a7fb946b060c5925176da91b80c5143872ee7c30510ace6579');
INSERT INTO public.events VALUES (76, 1796169601000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d35613963356437656535356631316661220276322880c6868f01', '\xa272ededbb7eec40265ef6b0bd62e1080491d9a032c1b9a6507d455cc5fc20c4');
INSERT INTO public.events VALUES (77, 1796169601000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\x296f3c359a242931af5d2bb1386855f773a19274e4304a10f35f8eb98d5b30ea');
INSERT INTO public.events VALUES (78, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f7a03ae99dd982890f14ee9dac80e44c59', 'a27d720de7c1acb7af1e7c7915011b7e15ed04b2bd6125d9ca4234eaa0fec722', '\x0a06636c69636b73', '\x05441a2e1caa80da5ebe94896350fb19214590110511cd84e7e08ab87d075ca4');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'partitions_late', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b7312120880c0db97b5b398031080c096f5b8b8980320022801', '\xff1e443945d4a95ddb3305a1eca7ab35d40abba2dfe1ec9d9191f7be248652a7');
INSERT INTO public.events VALUES (80, 1796385600000000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b731080c096f5b8b89803', '\x4346ef565be91041fca7fcee136fa609c9a7a8fd8132ae839aee20dbb818c7e2');
INSERT INTO public.events VALUES (81, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f7a03aea14fc0113005466808dd5525147', 'ebdbdb75db9362650d4e4ffc1158879a10ee9afa197a742a5b133238a2c0d458', '\x0a06636c69636b73', '\xa2b1aec06c858ec49260353d616c239300acc463adf50ba0d6a1e2aa8808e2ed');
INSERT INTO public.events VALUES (82, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\xbbb3b710bbfec2c763d64a82b5f33b082da6fb7cd4f8b4c3a75edf978ffa05ed');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f7a03aea9e00d049ed7da06bf03d627169', 'f1f11e34880d322b932b268a60f4fc273f8d020f07f9f79276ac61b5bf6c3d2f', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\xea3d57b609a0736296e53cc9f50cc35a0ba9dfb0a157dec772a64b28cd6be7c6');
INSERT INTO public.events VALUES (84, 1796385600000000, 17, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08111206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x38e137bfd9c5e89fed97fb4ab126372eab5fd6aaee22c1acf20fd22fc79097fb');
INSERT INTO public.events VALUES (85, 1796385600000000, 17, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d32393239313062323337336232623665220276322880c6868f01', '\x80ef77eee2fa2fb8149bca05b7372ae4a2e9afc638b7a3e68242f0e93a6c7269');
INSERT INTO public.events VALUES (86, 1796385600000000, 17, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081110021803', '\xde48c948ad7a9a634ef9413ed53e6d9e4350445ffd881ff51dbf1bbce4355db0');
INSERT INTO public.events VALUES (87, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\xa4fed47dd16e8b7f6e01bab4bc919cb407262e82df8484de157f993b5e68eb0b');
INSERT INTO public.events VALUES (88, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f7a03aee5abdd75bdbca735650805ec6f2', 'eb87bd7e33400db6ec48ea23a7e82daebafb478bbc92434cc175ecfef5a998fd', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b9980318012001', '\x72d8a0cbdca228f98181778faaf2f886a2a02c9b6ec8c3e0f29dc093caa2a310');
INSERT INTO public.events VALUES (89, 1796385601000000, 0, 'pipeline_applied', 'visits', 'ana@laptop (unverified)', '~18f7a03af04f2247205ffbb6bbe4cab88b4c', '725d29024ac40536359d7d1894977914f5b029594f3d6782688e710aa9d966a0', '\x0a2c0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d8001011080808b9aa4b998032001', '\x7d2233ef6fd7a486fecff87dc726c8098b482c5a35ecb7533ae9018fb06af3f6');
INSERT INTO public.events VALUES (90, 1796385601000000, 18, 'run_created', 'visits', 'ana@laptop (unverified)', '~18f7a03af1c0e0bc4eef63025bdf606d0e23', '3f72be01e07e3eb403b8401141e3b875dccab8a125c45663ad897f9f4af803cf', '\x0812120676697369747318032080808b9aa4b998032880c0e888e6bb980330c0a482edd9b998036001900101980101', '\xfeb158a318d935de621e1a544afb1893fc82ffd3650ad2f356d507fb286033c1');
INSERT INTO public.events VALUES (91, 1796385601000000, 18, 'attempt_started', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081210011a15746573742d34633235373566323835666238333261220276322880c6868f01', '\xdcc9a1971e83a12ccf65856d47a695d5405d39b72462f3a9940c93df4bddd558');
INSERT INTO public.events VALUES (92, 1796385601000000, 18, 'attempt_ended', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081210021803', '\xd647fbef2d17641b52c837a35eed98198441379e958ede41391f903d2992a383');
INSERT INTO public.events VALUES (93, 1796385602000000, 0, 'pipeline_applied', 'sales', 'ana@laptop (unverified)', '~18f7a03af57e61b862d9823fd0a97c17ed2d', 'ba2c9bf9726a8b20061bc5511be78799a4b7f415566b190b01b36f3448725203', '\x0a2b0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x527dc9e626dd9b9815cf87da339d5ed61708dee50abd4dfc0c68be44506282ad');
INSERT INTO public.events VALUES (94, 1796385602000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a480a28646439313037386335396438663037646335343832313137326536376332303365343763643138631880a9bfedd9b99803220a4c6f61642073616c65732a076c6f61642e7368', '\xcf96cee1187b757dee221aa550ae31e3167804db3d3ef4e2b07ad971530f2486');
INSERT INTO public.events VALUES (95, 1796385603000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a750a286430343566656564643130303933623638633032333061306336613336316236333561643730643712286464393130373863353964386630376463353438323131373265363763323033653437636431386318c0adfcedd9b99803220d436f756e7420726566756e64732a076c6f61642e7368', '\xc7f060156489bc6d91c9d5435bebc42c62d1868cc22780a8c6e30190f68b1586');
INSERT INTO public.events VALUES (96, 1796385604000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a790a28653961323933383635646536353461386164626563643761336666346266353734343763353631611228643034356665656464313030393362363863303233306130633661333631623633356164373064371880b2b9eed9b9980322114c65617665206f757420726566756e64732a076c6f61642e7368', '\xe290fba8f53cdc016341fd856088cc61e87a2a098c6dd19eb3d2ee31ea81c82d');
INSERT INTO public.events VALUES (97, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f7a03af962a7a0c6ea83347d0472a2cc9a', '40721d4bae50bf08a5f5fb325522eee5db8b5745e7be17d77230bec3f8a22461', '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\x7390c778ff1660896d31601c42c1452f9594c90daacc5764cc40ccf29acbac15');
INSERT INTO public.events VALUES (98, 1796385605000000, 19, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0813120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338066001', '\x6d9d3e309330832a6e4598a3cdb97d999a1164f0d763473e9e8baac02670de2a');
INSERT INTO public.events VALUES (99, 1796385605000000, 0, 'environment_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a1d0a0265311206332e31312e391a0f0a0670616e6461731205322e322e31', '\x355f539ff92d35b04ec882130de22508d5554a75fea04f7aa57092a2a14408a5');
INSERT INTO public.events VALUES (100, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a610a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b616161613131313132323232122864643931303738633539643866303764633534383231313732653637633230336534376364313863', '\xb4c25f59e4b7f2cede86987e4f91fed6ad8da07af46ef2fa85fc35572cc1a318');
INSERT INTO public.events VALUES (101, 1796385605000000, 0, 'coverage_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c657312100a0e706970656c696e65732e746f6d6c', '\xb7a00674f722958f2b2f7bc44622e0e6bdc4e6bd288e3f14800a3571459a2466');
INSERT INTO public.events VALUES (102, 1796385605000000, 0, 'defaults_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120f7b2274656e616e74223a202261227d1a3b0a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b61616161313131313232323212026631', '\x008f7c11baedc875e982ce55aa2fc7a6b8c189984d23bd740d43f333ae821494');
INSERT INTO public.events VALUES (103, 1796385605000000, 19, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310011a15746573742d333830306161333664313662373130362235646439313037386335396438663037646335343832313137326536376332303365343763643138632b6161616131313131323232322880c6868f01320266313a026531', '\xca32258b3403f6712065dc97bd3edb3e36d70d5fc0dbef3df342ab421e60128f');
INSERT INTO public.events VALUES (104, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a540a2864303435666565646431303039336236386330323330613063366133363162363335616437306437122864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x4225ce2d38e4f1e6208559277b9e97fb6c98c7f30f115a721d26847e1c6c8922');
INSERT INTO public.events VALUES (105, 1796385605000000, 0, 'checkout_committed', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120266311a2864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x073dd6d1a356896006aaafd3094f751f09cacb8c285acadfdd26e89ebc8cc6d3');
INSERT INTO public.events VALUES (106, 1796385605000000, 19, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x08131002180322322001422e0a286430343566656564643130303933623638633032333061306336613336316236333561643730643712026631', '\x585f3268cf5ef6a32c7913fce3dab99d75dd52e82c10804486e645bf4d66d265');
INSERT INTO public.events VALUES (107, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08061004', '\xfe571703fa98fc4275ac5ea827d23e061777ed7350c5b2d8b99b0d1bf85a0904');
INSERT INTO public.events VALUES (108, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f7a03afcbe0797478a6b015761fbbc8a10', 'addd9a51a0bf3f441c8cd2b2315565bde1a3af16320e847c852458702d658066', '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xa031a37de486526369f1d13117ed96632937926022312c3f327cf17150b9f621');
INSERT INTO public.events VALUES (109, 1796385605000000, 20, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0814120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338076001', '\x99fcaa2800435dc528d732438c5aaa59a8d10b2e53de3f98efc2aac0839c37b7');
INSERT INTO public.events VALUES (110, 1796385605000000, 20, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410011a15746573742d333830306161333664313662373130362228643034356665656464313030393362363863303233306130633661333631623633356164373064372880c6868f01320266313a026531', '\xaaef902efbfe6ed634e89e01bc10e01de42d91955d2b87b8992eef0470b54df1');
INSERT INTO public.events VALUES (111, 1796385605000000, 20, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410021803', '\x1b04453ec8138fbd1be208e420715570f4eab5e1943abf8b7139e6922ddf7498');
INSERT INTO public.events VALUES (112, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08071004', '\x8a66ca8aef11eaf1522900846bddfadeaa428cd7f037e9168494ef6686db0454');
INSERT INTO public.events VALUES (113, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', '~18f7a03afefb1a2d5644c17088bd23c57c7c', 'd8dc92e6681cd30583717dfee58c3aa5b3fb045f38bff1f8900fa29096c9b5ac', '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a026631322864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x7113423618fbf5acbd67be42b1744844c44d355b017793123f64446e13ab8476');
INSERT INTO public.events VALUES (114, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a2864303435666565646431303039336236386330323330613063366133363162363335616437306437120573616c65731a14726566756e6473207765726520636f756e74656420012a026631', '\x88054e536691f774d0d631fcba71d2c8d08cf4aad3807852c52026cddbb06a10');
INSERT INTO public.events VALUES (115, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a0266313228643034356665656464313030393362363863303233306130633661333631623633356164373064373a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\xe4b1915adda2ff8799a6c8d5b4c46a6734627784971e5429407263dceddf6191');
INSERT INTO public.events VALUES (116, 1796385605000000, 0, 'repair_created', '', 'ana@laptop (unverified)', '~18f7a03b02c3e90cceecdb4800bd9bb0d088', '85dfa6f596c6b922c35fae6119792be96ecc9652b8c6749a23ae06b67af6c02f', '\x080112730a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e7465641a1d0a0573616c6573121208808089afbbe59703108080c48cbfea97031802', '\xc37185aa73766ef8cf71205c8dcc39110742a2bdb68b32974e133de8a9891c95');
INSERT INTO public.events VALUES (117, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x80d82ab3d9db87d7ac793473bcfef763bf5849d9e66ded71b9fb426bd2c16cca');
INSERT INTO public.events VALUES (118, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x98795fd68a44e6872c1a757615b075b7be6c66d755f9c4b35c24c0448cbd28bb');
INSERT INTO public.events VALUES (119, 1796385605000000, 21, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0815120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338084a01146001', '\xa0709b767efdb80f10e47383b89d38faca9d80977e661c0fa035c7c3dd8761d6');
INSERT INTO public.events VALUES (120, 1796385605000000, 22, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0816120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338094a01136001', '\xb894891ae17ad5ca4c0e8b4e56f9299424970265013c3c27744bff15b39c703e');
INSERT INTO public.events VALUES (121, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a2a0a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x5ffbd0509582c29b269ffccda528d7fedff0419bd6b8fe74abdb5973d92bf0b9');
INSERT INTO public.events VALUES (122, 1796385605000000, 21, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510011a15746573742d643730393932303766616539646665642228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x4d3074488cfb9dd763008891ccb427c049af2412fbd404bb9c2523036514d445');
INSERT INTO public.events VALUES (123, 1796385605000000, 22, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081610011a15746573742d643730393932303766616539646665642228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x991b3a2b057e965c4d93ef8b42a700aa69547c2db7cc6ac57043f0bff1166576');
INSERT INTO public.events VALUES (124, 1796385605000000, 21, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510021803', '\xe7aee0f211f7cca5f0d8ffaf1d8c2788d96d9cfcae3aad52a223db2c3753d593');
INSERT INTO public.events VALUES (125, 1796385605000000, 22, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081610021803', '\x0c349a0a6bfff386552cb09288c13146519a43a3a04e27057e0ec4371f9ec620');
INSERT INTO public.events VALUES (126, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08081004', '\x04b73cf8315f42e75016ecbe22928b5dac3176546b56f434db9760db8b9f0400');
INSERT INTO public.events VALUES (127, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08091004', '\x8c2abf760c71ec72ac5f93a26930109c9baf97671e4f221b10ea0ff48a54851a');
INSERT INTO public.events VALUES (128, 1796385605000000, 0, 'repair_ended', '', 'ledger', NULL, NULL, '\x08011003', '\x165c50e24bf1d4b84f28ff8d08c85113f7434c887c332d80d6a0359532582fc2');
INSERT INTO public.events VALUES (129, 1796385665000000, 23, 'external_run_reported', 'sales', 'ana@laptop (unverified)', '~18f7a03b129a1d086c39e88fb045ea269e42', '6ec87875bfa3536c9f5c444ec64e17ac7d9bb4e70819056ed38430d40efb7b9c', '\x0817122c0a046d61726b12096576656e74203132391801220573616c657328036a0e6c6f616465642062792068616e641a108080c48cbfea970380c0a1fb80ed97037001', '\xa25b82b9cbe62b9a852143b75930a5672a23c26cbc7823ebb2e0fbda2d17bf74');
INSERT INTO public.events VALUES (130, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7a03b13cdda8f2e08709f59a215cefcd4', '0795cba7956a2e319bf26a755f0b38be2431bc84241a580c0b48a9c14422bb6e', '\x0a370a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x034b8fb7a39c869fc9b16271188ab0f49f5b51e570ad83984b4adea3e8862139');
INSERT INTO public.events VALUES (131, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f7a03b157be1f59d5747fa2f68a771c5d7', 'cf4b9a464080ededa47f960854c3733d3b6de00e90c733b1eaf35b0d36f2875e', '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\xfb6f7f37d5d922509be44aa58ae11ad7ba19983350fc6268ca2e9f02d2039537');
INSERT INTO public.events VALUES (132, 1796385666000000, 24, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081812057573616765180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380a6001', '\x6a63eb3ebde6b1f49e35f7027f6c3e2c04e304c6533f262008fc2d363672d5d8');
INSERT INTO public.events VALUES (133, 1796385666000000, 24, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810011a15746573742d36396234303466656630663438336137220276322880c6868f01', '\x9950fb92fd74466446780b6d9fdc4e9c428820e1efc0588faa1ada5b6f92fed3');
INSERT INTO public.events VALUES (134, 1796385666000000, 24, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810021803', '\xb2dbb1da24fe72e7fcabf84c26b7537c3f4b2fde6bf9a74d565b5a257196b31f');
INSERT INTO public.events VALUES (135, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080a1004', '\xb67b28341ecbe213acebbdec65de3e940b7f5a8c4838a4782edc7396a07dee2f');
INSERT INTO public.events VALUES (136, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7a03b1b05f1744adca5e1e932c3c74e86', '7c9cb945ecfac15bf6806a1510461579503a8298a89932b1736cf46a849a723f', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101ca010461636d65ca0106676c6f626578108080fea8f3b0980318012001', '\x64e29a901250ccaa6b8b43b178627548ff83614febb73a6fc237244289753228');
INSERT INTO public.events VALUES (137, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d651206676c6f626578208080fea8f3b098033001', '\x5be7bc27f4a4ec13e9e7c8f8f15b516815a9748a92da9700d2638ebc4e6705f4');
INSERT INTO public.events VALUES (138, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f7a03b1c9d91f3a56d128c2ea892b6a322', 'fc19c7b33154acf81c6cf0924887ae9a4b60f7550fe3e55e9fd10e8abddbcad6', '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f201220a0461636d650a06676c6f62657812120880c0e69dfde797031080c0a1fb80ed9703f80102', '\xb0aa00bf18b627425fec88c3c751c61374652096a1ae0c9237c4857cc692cb76');
INSERT INTO public.events VALUES (139, 1796385666000000, 25, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08191205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b6001b2010461636d65', '\x0a9bc315827a011d26eef420a6fc25abe64ad3945f58cc1fc1f0d95ab98d21d9');
INSERT INTO public.events VALUES (140, 1796385666000000, 26, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a1205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b40016001b20106676c6f626578', '\x0c44dd7ebfce4b9297ce752fb78e05798a2940e478f671d1c93f2efb02b08ce3');
INSERT INTO public.events VALUES (141, 1796385666000000, 27, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4002b2010461636d65', '\x4c7d9d99e966ecb0c69d6f2bc58542d3de32c92962df6b5933336e12a2f96b4d');
INSERT INTO public.events VALUES (142, 1796385666000000, 28, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4003b20106676c6f626578', '\x3a0ef540288fb04c3351ef431bc398460d340a339331164e9b11178875a659c1');
INSERT INTO public.events VALUES (143, 1796385666000000, 25, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910011a15746573742d62336639303737653537363931613038220276322880c6868f01', '\x6e3e60efc89b35a4bb035866784b234dc9428da64aaf8e6791eab96db5ccd80d');
INSERT INTO public.events VALUES (144, 1796385666000000, 25, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910021803', '\xbb94e2aefa7638169bd10d00054f8a5ea35bca66a653427015fcde2d08034a89');
INSERT INTO public.events VALUES (145, 1796385666000000, 26, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10011a15746573742d62336639303737653537363931613038220276322880c6868f01', '\x7acc0762cea896ba62980495d6ba9f5438120f7b19b370e4f9b01f8b32d1583a');
INSERT INTO public.events VALUES (146, 1796385666000000, 26, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10021803', '\x198634cc2d304de7af9dbcfa8436cd1b0a411e584275534e265cfd008717ae03');
INSERT INTO public.events VALUES (147, 1796385666000000, 27, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10011a15746573742d62336639303737653537363931613038220276322880c6868f01', '\xd0dfe9800070dd340e3a1f9205287fdb36dc633d2dd3aa74f13f10151e70ee53');
INSERT INTO public.events VALUES (148, 1796385666000000, 27, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10031804', '\x64e479e00a3349d72cb6f27f97864a9a5c9be1fecfbd04a0b6b0014c6a2c04b8');
INSERT INTO public.events VALUES (149, 1796385666000000, 28, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10011a15746573742d62336639303737653537363931613038220276322880c6868f01', '\x24cd4850b2a0cfd30df10931a3b73075f1524b7e7304fe6889340235c2bb6f03');
INSERT INTO public.events VALUES (150, 1796385666000000, 28, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10031804', '\x23ec251deb3cd8359df6138502d141fae7849b9288882249e6c2e3214c8dfe3d');
INSERT INTO public.events VALUES (151, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080b1005', '\xdc65d9f3e93d7ed80ad0ea19a7aba37e7d67b320906ff91dc3308fea5729a430');
INSERT INTO public.events VALUES (152, 1796385666000000, 0, 'partitions_invalidated', 'usage', 'ana@laptop (unverified)', '~18f7a03b26f4620801b97c0e6b482bb2bf10', '3f4470fa1a527b58c9a8886acff81aa9e880192e5e2abe4d314d09799cfda6b2', '\x0a0575736167651080c0e69dfde79703188080c48cbfea97032a0461636d652a06676c6f626578', '\x84a57a242eea007ed7d001fb8b87f1c718d98ca448a565353d8686000d8588cf');
INSERT INTO public.events VALUES (153, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7a03b27a28eaf6f20271040116b02c8c4', '6d9348576d2bc5d8a5cc1252737c6233888df6ca8542804153c3513d26318142', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d6510808089afbbe597032001', '\x5cac14507218fcec392dbd98b72925fd0122005bd91f6c94b3f554f33af61cbf');
INSERT INTO public.events VALUES (154, 1796385666000000, 0, 'cursors_moved', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d6518808089afbbe59703', '\xb86396a861f38232d2615b0abccc2e6135a90ce7d8bf31115707b358f73234ab');
INSERT INTO public.events VALUES (155, 1796385666000000, 0, 'keys_retired', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206676c6f626578188080fea8f3b09803', '\xf83abd325797d60d06c8f0f63a17a949c015c7a935303b9f110908cb9da28a56');
INSERT INTO public.events VALUES (156, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206612f622c206320808089afbbe5970328808089afbbe59703', '\x520bcd91dba3dc9e454ca98482f5ff00ea50db60ef990390c30c1f38b2293f81');
INSERT INTO public.events VALUES (157, 1796385666000000, 0, 'intervals_skipped', 'usage', 'ledger', NULL, NULL, '\x0a05757361676510808089afbbe597031880c0a1fb80ed9703220b616c72656164795f72756e2a0461636d65', '\xc53caa38c6ac7b7c4f4122e4c6795190f840dbd838248bb86d90d36afd58e0dd');
INSERT INTO public.events VALUES (158, 1796385666000000, 29, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081d12057573616765180120808089afbbe597032880c0e69dfde797033080c0e69dfde797036001980101b20106612f622c2063', '\xb1f47c63600f0315b2ab07a4bbf600b35129c81f20951f291231ef4fa13171be');
INSERT INTO public.events VALUES (160, 1796385666000000, 31, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081f120575736167651801208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703980101b20106612f622c2063', '\xd02aa35ca30abf8a6c95d59721e0642f7915f8fc70552f25848d4d81b7251da4');
INSERT INTO public.events VALUES (161, 1796385666000000, 29, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10011a15746573742d32623636356439363133653039613939220276322880c6868f01', '\x118c8526e7a223949c9dc6960311d47e75f076a71812b011585756ed8a542efb');
INSERT INTO public.events VALUES (162, 1796385666000000, 29, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10021803', '\x39bdd011d5b6e34e8e7d77d28434e63db06bca8e8442bebbab1d923006a23e03');
INSERT INTO public.events VALUES (163, 1796385666000000, 30, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10011a15746573742d32623636356439363133653039613939220276322880c6868f01', '\x258d12497c566e8d1d1f495d0d71cb40944c916559f27ea3610795b32b47d033');
INSERT INTO public.events VALUES (164, 1796385666000000, 30, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10021803', '\x43435020825e685efbabe0a6330b04cd6925033b5e1ac817bc7109dcfcf084e9');
INSERT INTO public.events VALUES (165, 1796385666000000, 31, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081f10011a15746573742d32623636356439363133653039613939220276322880c6868f01', '\xba8c5a0123898df2a06ce5b79a447822c72e3a19ee0ff4eb6798b59e9f8eed38');
INSERT INTO public.events VALUES (166, 1796385666000000, 31, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081f10021803', '\x9565fccf981ab2e3702c1a70e23cd080246d9e037bd2ad02d74b8ad2690b7ede');
INSERT INTO public.events VALUES (167, 1796385667000000, 0, 'pipeline_applied', 'audit', 'ana@laptop (unverified)', '~18f7a03b2f77c51b844d9001e184d4217521', '3bf4de67e0cfbf4f8ba21f59d1c148c745ab6fb933f618f2aa7f43be5f5a4bbc', '\x0a1c0a0561756469741206406461696c791a03555443300148107a02356d2001', '\xdc465fb0d6cd6f28bb57f83cbae8ab0923417384045551da1b5fd8204099c240');
INSERT INTO public.events VALUES (168, 1796385667000000, 0, 'source_seen', 'audit', 'ana@laptop (unverified)', NULL, NULL, '\x0a056175646974121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a32', '\xd7f4b9da590955eb3c02e0f1b4f9593acfa38bed6ee9743b320a46ae9e639b5c');
INSERT INTO public.events VALUES (169, 1796385667000000, 0, 'pipeline_applied', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a1c0a0573746f636b1206406461696c791a03555443300148107a02356d2001', '\x8859347b4a4e41b3452a5064ac4ced085da942990ff2bf73a17bf816827d82f7');
INSERT INTO public.events VALUES (170, 1796385667000000, 0, 'source_seen', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573746f636b121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a31', '\x49d4cd79bb14ae38a3349ad0d62b0fec8f8da771d0e42e75a2b6adf63ae97d08');
INSERT INTO public.events VALUES (171, 1796385667000000, 0, 'backfill_created', 'stock', 'ana@laptop (unverified)', '~18f7a03b30f02053c29dbafe881a3b0810f3', 'a3c77206cee65d473ac70bef84f0745bc7eac3586f36ade35c3d029e7565cb31', '\x080c120573746f636b1a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\xe26099afbe852a23a6cf0992496f3af3d5b39555161bdb7e08dec385ec1994d2');
INSERT INTO public.events VALUES (172, 1796385667000000, 32, 'run_created', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0820120573746f636b180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380c6001', '\xe389635d920f00da2b1878fb48926cc99dc03bd0440e5a32f3e2ba26bc5663f8');
INSERT INTO public.events VALUES (173, 1796385667000000, 32, 'attempt_started', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x082010011a15746573742d63623934643232623563646263653665220276322880c6868f01', '\x7883312c76438898a405fd1da3dd58a3c6e7aba1b9a5728c32de4506cb5480b6');
INSERT INTO public.events VALUES (174, 1796385667000000, 32, 'attempt_ended', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x082010021803', '\x400a2250d31ad88074bf121fa33dc81001bce4f8d9c9d03915593f1091144488');
INSERT INTO public.events VALUES (175, 1796385667000000, 0, 'backfill_ended', 'stock', 'ledger', NULL, NULL, '\x080c1004', '\x6d5b31ba5a294027a02aff02d495b8051439afaaca71921d9520c69bf16eb7d4');
INSERT INTO public.events VALUES (176, 1796385667000000, 0, 'pipeline_renamed', 'inventory', 'ana@laptop (unverified)', '~18f7a03b37cb6198fcf3f86c6069080e0d6b', '358eeb3d822501c8a6ae427f7b3f098b07929321f77fbcacd89fdcbb1bfe1aa8', '\x0a09696e76656e746f7279120573746f636b', '\xd82d8eabc3f395a06ab8276acf3a388421cd72a9b4c8449e2b3a1bc31f01a254');
INSERT INTO public.events VALUES (177, 1796385667000000, 0, 'pipeline_applied', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x0a280a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b2001', '\x0f17e0e09ec3965df9d18c5532baa7bb12127a7c9734ced18657a89b226f467a');
INSERT INTO public.events VALUES (178, 1796385667000000, 0, 'backfill_created', 'inventory', 'ana@laptop (unverified)', '~18f7a03b38f09a85b60408cb51ec5da4face', '721a459b59548482d474a77d80714d122452a1a7a16925da02d9943024cc48c5', '\x080d1209696e76656e746f72791a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x0643403202fe762e54c4b706ff8e4e0fc8c9de80b839954e174cdb5633f69ea1');
INSERT INTO public.events VALUES (179, 1796385667000000, 33, 'run_created', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x08211209696e76656e746f727918022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380d6001', '\x3b860affd268f21e3c416a6aa456dffcaa083ff479bfc8f60c0c194da4013f9c');
INSERT INTO public.events VALUES (180, 1796385667000000, 33, 'attempt_started', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082110011a15746573742d38323630353161366264653066633232220276322880c6868f01', '\x70ced0478cc2ff6478cab9b703f1488413152a62ad1c0af892e4025d9fd63a54');
INSERT INTO public.events VALUES (181, 1796385667000000, 33, 'attempt_ended', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082110021803', '\x5120b608c40f392325265abcc96963ced4bdad526344105081d6b86aa780d5ee');
INSERT INTO public.events VALUES (182, 1796385667000000, 0, 'backfill_ended', 'inventory', 'ledger', NULL, NULL, '\x080d1004', '\xd5e040ccbc3bb0ebc16ac4cabbf986e989cb2e79c73eb03dc4d474e419ed0f94');
INSERT INTO public.events VALUES (183, 1796385667000000, 0, 'pipeline_retired', 'audit', 'ana@laptop (unverified)', '~18f7a03b3e5d9a132c73c8c19d9e357532fc', 'bdc512fd229badd08cfb2f3b918b0d4592f32fb555549873940a7d39bc34f742', '\x0a056175646974', '\xe888b4d0d7f8fb56b214e14cfa35c3250aa5aee6274066e62c973776dfb6f332');
INSERT INTO public.events VALUES (184, 1796385668000000, 0, 'pipeline_applied', 'exports', 'ana@laptop (unverified)', '~18f7a03b40b066502771f9b3ad25dbf115de', 'f6efb9a4a690bdcbd025fd663f1b2a024a11e4791de3f0e8686da4c28cbee67c', '\x0a2a0a076578706f7274731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d108080fea8f3b098032001', '\x2503fae1becc347eb3c039cacc4c59c0de188a08ca3262ddc30d958a4b3ee993');
INSERT INTO public.events VALUES (185, 1796385668000000, 0, 'backfill_created', 'exports', 'ana@laptop (unverified)', '~18f7a03b41dfc34d70fded130254d8f5c966', '2a902b5db06d144be0f9a489a759e2de7cb59450789df2a5cd4330f3b4fdd790', '\x080e12076578706f7274731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea97032802300242040801100a48018a0106406461696c79920103555443a80101b00101b80101', '\xd9c2e0c207dbf47705428a1cac9240dc95c05380eee64fe6c5ba7a4070dd3743');
INSERT INTO public.events VALUES (186, 1796385668000000, 34, 'run_created', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082212076578706f727473180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380e6001', '\x02b4ebcb0bd1dc335b2fa6e200c021ec37048a8d2e5ea1a2640b0c9749511320');
INSERT INTO public.events VALUES (187, 1796385668000000, 35, 'run_created', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082312076578706f72747318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380e4001', '\x8f121ef003eb0628447c06e11c3ad70a7fca199999ccd7c1df7e5484eef63dbe');
INSERT INTO public.events VALUES (188, 1796385668000000, 34, 'attempt_started', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082210011a15746573742d31306566363062356264386465366234220276322880c6868f01f206096120636c7573746572fa061d72756e2d6c65646765722d33342d312d36363163646131396565393030', '\x6279e25d215711c50598c3dd0ffeabe9482e4ced174521ebade49814cec776ae');
INSERT INTO public.events VALUES (189, 1796385668000000, 34, 'attempt_orphaned', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08221001', '\xa1974b4a1104fe644aaba0c8892896a1239623cf226c1ca944e29afd63f09d2a');
INSERT INTO public.events VALUES (190, 1796385668000000, 34, 'attempt_adopted', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08221215746573742d31306566363062356264386465366234', '\x540af69db88f1d5a0279bc318eec1f6b3ac7886c0e68d783f45133571a929bfd');
INSERT INTO public.events VALUES (191, 1796385668000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027633', '\x16355a5a438c1981c8fb2880524d300f046f8c05dc4a07ce46a14c4a0429304e');
INSERT INTO public.events VALUES (192, 1796385668000000, 34, 'attempt_ended', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082210021803220df206027633fa06056a6f622d31', '\x3cb00182558480edb6fc412afdc5c3d6ae0039c7b4ee3bac7f89567facb2d20d');
INSERT INTO public.events VALUES (193, 1796385668000000, 35, 'attempt_started', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082310011a15746573742d31306566363062356264386465366234220276322880c6868f01f206096120636c7573746572fa061d72756e2d6c65646765722d33352d312d36363163646131396565393030', '\xde4f5682c7e71ee7122c4adca010b7f2618632d23ab95dba7e14d99bc2cce6fe');
INSERT INTO public.events VALUES (194, 1796385668000000, 35, 'attempt_orphaned', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08231001', '\xff2faccb53ec36d7be6bf4781342068c36e4539bde777f3914bbefcd58dee6f6');
INSERT INTO public.events VALUES (195, 1796385669000000, 0, 'pipeline_applied', 'feed', 'ana@laptop (unverified)', '~18f7a03b48f47cfb38af3db2d45a73a2ef60', '20d49c720fdfa25c9ba326d57ad5ca9fcdf777a9d57cf86a15c35e017a65a392', '\x0a340a04666565641206406461696c791a035554432a0a323032362d31312d3330300148107a02356da00201aa0202316db20202316d108080fea8f3b098032001', '\xcc9d3c02e0c7b8e1e36373cf1873efc026cdce6f19ef4ec62df7466a39bd982a');
INSERT INTO public.events VALUES (196, 1796385669000000, 0, 'backfill_created', 'feed', 'ana@laptop (unverified)', '~18f7a03b49eca4c88a4c5050634c0fd7eee9', '6d80b1bf7f45616fb1c9d3b4defca6b5adb4d93ac9ec33898a6c41515c040a28', '\x080f1204666565641a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x778798c444b04bec37cbf818fd250a69b1ed40eb5061d061b615227ced91689b');
INSERT INTO public.events VALUES (197, 1796385669000000, 36, 'run_created', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0824120466656564180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380f6001', '\x3502152276789d1509210075755e5b80294c78f675d203b8749712a39bf0aca5');
INSERT INTO public.events VALUES (198, 1796385669000000, 37, 'run_created', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082512046665656418022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380f4001', '\x62a3c31f27f1bba7b7b8f50c9e718bb0f3161ea57a7d8aaac0f2eea30984877d');
INSERT INTO public.events VALUES (199, 1796385669000000, 36, 'wait_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0824120b6578697420636f64652031', '\x87c8815077e48b518a8826fa1e785eb77dc7080f2d0a9b224cab239c78acc22b');
INSERT INTO public.events VALUES (200, 1796385669000000, 37, 'wait_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0825120b6578697420636f64652031', '\xa8855313a37a3275fc324d364bceefc00922437b4d7328c6896232fe0e15c3f8');
INSERT INTO public.events VALUES (201, 1796385729000000, 36, 'wait_passed', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x08241215746573742d616133373537626137363530643863611a027632', '\x7de88bd6864a65c084af365a469c626cd4cbaf0f5b80cee738817f14003011f6');
INSERT INTO public.events VALUES (202, 1796385729000000, 37, 'wait_timed_out', 'feed', 'ledger', NULL, NULL, '\x0825122c776169745f666f7220646964206e6f7420706173732077697468696e20316d3a206578697420636f64652031', '\x31588ab2010e2f04d1438e5924a15fe6564e5af40799dbb2ac89ee19cac1e24d');
INSERT INTO public.events VALUES (203, 1796385729000000, 36, 'attempt_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082410011a15746573742d61613337353762613736353064386361220276322880c6868f01', '\x4b5ebeca1b9d03c7dfc91320b3c3bd1b311c69361411d4561583d1716717d47e');
INSERT INTO public.events VALUES (204, 1796385729000000, 36, 'attempt_ended', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082410021803', '\xebf9e407c4199dc8e4a4dc3e10fb0bf07b26b9d32aa7e82c508cc97e9d8c2291');
INSERT INTO public.events VALUES (205, 1796385729000000, 0, 'backfill_ended', 'feed', 'ledger', NULL, NULL, '\x080f1005', '\x6211901571adc3793c5b8f9b7266416c8fec8e322d1c9135bc6862d45a72316b');
INSERT INTO public.events VALUES (206, 1796385730000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7a03b5148ad3b78eaa4aed540234ef9a0', '929b88990bedd52e77764609ed7be56bba93d3dcc4b2e4071f0534724c4a83ce', '\x081012066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x92783da0f75bc372e57ca0cf394534c0b0750c95e1e5c2e6a880abd8efd96e1c');
INSERT INTO public.events VALUES (207, 1796385730000000, 38, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082612066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe970338106001', '\x0fc28635c3248598a17ddd0fc9511803a57ce1ed35b8b4911322dd3007ed00af');
INSERT INTO public.events VALUES (208, 1796385730000000, 39, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082712066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f81980338104001', '\xeb407804908216a97b95d4ff6f35d341cef75cf918369941d7f11a248e305bb4');
INSERT INTO public.events VALUES (209, 1796385730000000, 38, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082610011a15746573742d62383237316361393238313431356665220276322880c6868f01', '\x12a462d4e028e731b8c03e45f352f84d92d128eb28fb4808220c0ddab8a99273');
INSERT INTO public.events VALUES (210, 1796385730000000, 40, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f7a03b56c97b6eda77a1f943530bc11394', 'd83a6176464113f8d74d1a7213333187393ee80783ab58bb695ff755d519f2a4', '\x08281207726566756e647318032080e9c3aadab998032880e9c3aadab998033080e9c3aadab99803580160017a0a7b22746178223a20397d82010762792068616e64980101aa010a7b22746178223a20397d', '\x4645af46c2ee3814c1247abdcdac6b591909200af009b49581e961f9ac07cdaf');
INSERT INTO public.events VALUES (211, 1796385731000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', '~18f7a03b5900177a9638597e05509a1b5152', '009ab292e13c98696a8a3b06326ac51978d29acd8fc32feb5e3c7022f34dbfb2', '\x0a0977617265686f75736510041804', '\x3a30e29e395af8f6ad59334192998b2f79b4d1de1d57f94c9c93cefead325f8e');
INSERT INTO public.events VALUES (212, 1796385731000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a0361706910021802', '\x2d3638dfce0f95e7422d36008aa953794bfd91c7d776da2614fa75c0e97fd6a4');
INSERT INTO public.events VALUES (213, 1796385731000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7a03b5b93d40b71b8e2a763d59a11bf0e', 'df325f18e93f99b0db9a625628cb682a0b5129ec4f01907c5d3380cd4e4656f5', '\x0a3e0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e2010977617265686f757365108080fea8f3b098032001', '\xa8791f7fbc57853865355cbece7f9504765a62c0791bc08d4195e311f62a31bd');
INSERT INTO public.events VALUES (214, 1796385731000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7a03b5cb845a6d9175fd686c7e6d55331', '9d97f9a2c1247a25e6ddb617f9e366d4007aaf2f80979d12aa41b9bcc53dc335', '\x0a380a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069108080fea8f3b098032001', '\xf98635cd0ee0e19bee908996b1cbb4f119d9d63c7293fae8ac7919e1d27df7d1');
INSERT INTO public.events VALUES (215, 1796385731000000, 0, 'pool_limit_set', '', 'ana@laptop (unverified)', '~18f7a03b5e1816879aa70cc7403057bae36d', 'eff05c81d35727cd5ca845ac89524f77c36fa83d048cbece5df1312fb40c98b2', '\x0a0361706910011a107468652076656e646f722061736b6564', '\xdb0b4c8e0d0cee7d5d5200687ffddfcb84babe642342c8ba2cf917fa9a4a4efc');
INSERT INTO public.events VALUES (216, 1796385732000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x187634ae4b4e91b045f4f556ff9f1b900b538fceb95aeecbc7bb8d14fd9a9efe');
INSERT INTO public.events VALUES (217, 1796385732000000, 0, 'token_created', '', 'operations', '~18f7a03b611aef1e6b437a4b93a4e7fe4ccb', 'a49acac7f9a0a8610ba1941ba279b13bd6641ddecb2bdb656fc033d57cdf3b0c', '\x0a0964617368626f61726410011a066f726465727322209751528cc07301039b11e1a379eacf14d6a9a6f6ac23d36b48fb6a0bc2e252c9', '\x8f9169c4e8608c6f74c3efc4d0d3c3c3f40b4da91e5d8ef641a21d7ec37d102d');
INSERT INTO public.events VALUES (218, 1796385732000000, 0, 'token_revoked', '', 'operations', '~18f7a03b6281c3fec60d14fb4c6ad5792911', 'c5ad7ccd54da1d8c67154343d517ba2ec53cad4182f41da94e8aab817a5dc28e', '\x0a0964617368626f617264', '\xbc9a80673c4ab23381985d3ca97b5a8ffbeb703a60605b02d1dce958ad568b5d');
INSERT INTO public.external_runs VALUES (12, -3348756802478401628, 'airflow', 'day-6', 68);
INSERT INTO public.external_runs VALUES (13, -6983314246539684698, 'airflow', 'day-7', 70);
INSERT INTO public.external_runs VALUES (14, 7705112044884857314, 'airflow', 'day-8', 71);
INSERT INTO public.external_runs VALUES (15, 1415466006834336137, 'airflow', 'day-7', 72);
INSERT INTO public.external_runs VALUES (23, 4092587276180995814, 'mark', 'event 129', 129);
INSERT INTO public.failed_runs VALUES (27, 11);
INSERT INTO public.failed_runs VALUES (28, 11);
INSERT INTO public.failed_runs VALUES (37, 15);
INSERT INTO public.invalidations VALUES (23, '', 'orders', 1793577600000000, 1793664000000000, 1796126401500000);
INSERT INTO public.invalidations VALUES (152, 'acme', 'usage', 1793577600000000, 1793664000000000, 1796385666000000);
INSERT INTO public.invalidations VALUES (152, 'globex', 'usage', 1793577600000000, 1793664000000000, 1796385666000000);
INSERT INTO public.late_results VALUES (7, 2, 2, 55);
INSERT INTO public.log_chunks VALUES (7, 7, '', '\x3320726f77730a');
INSERT INTO public.log_chunks VALUES (202, 8, '', '\x6e6f2066696c650a');
INSERT INTO public.log_chunks VALUES (11, 7, '', '\x3320726f77730a');
INSERT INTO public.log_purges VALUES (24, '', 2, NULL);
INSERT INTO public.open_runs VALUES (40);
INSERT INTO public.pipelines VALUES ('orders', '\x0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069', 'UTC', '[]', false, true, 172800000000, 215, 1500000, 8, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": 1796126763500000, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126400000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[1, 213, 214]', '[]', false, false, '[]', '', '', 'orders');
INSERT INTO public.pipelines VALUES ('sales', '\x0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 129, 0, 4, '{"f1": "d045feedd10093b68c0230a0c6a361b635ad70d7"}', '[["pipelines.toml", [], []]]', '{"last_success_us": 1796385605000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385602000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[["{\"tenant\": \"a\"}", "dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222", "f1"]]', '[93]', '[]', false, false, '[]', '', '', 'sales');
INSERT INTO public.pipelines VALUES ('usage', '\x0a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d65', 'UTC', '[]', false, false, 86400000000, 166, 0, 6, '{}', '[]', '{"last_success_us": 1796385666000000, "last_failure_us": null, "failed_runs": 2, "failed_without_partition": false, "expected_since_us": 1796385666000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[130, 136, 153]', '[]', false, false, '[]', '', '', 'usage');
INSERT INTO public.pipelines VALUES ('audit', '\x0a0561756469741206406461696c791a03555443300148107a02356d', 'UTC', '[]', false, false, 0, 183, 0, 0, '{}', '[]', '{"last_success_us": null, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[167]', '[]', false, true, '[]', 'example.com/data/pipelines.toml', 'j2', 'audit');
INSERT INTO public.pipelines VALUES ('stock', '\x0a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b', 'UTC', '[]', false, false, 86400000000, 182, 0, 2, '{}', '[]', '{"last_success_us": 1796385667000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[169, 177]', '[]', false, false, '["stock"]', 'example.com/data/pipelines.toml', 'j1', 'inventory');
INSERT INTO public.pipelines VALUES ('clicks', '\x0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 88, 0, 2, '{}', '[]', '{"last_success_us": 1796385600000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385600000000, "checked_until_us": null, "watched_from_us": 1796083200000000, "late_in_pause": false}', '[]', '[73, 88]', '[]', true, false, '[]', '', '', 'clicks');
INSERT INTO public.pipelines VALUES ('visits', '\x0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d800101', 'America/Los_Angeles', '[]', false, false, 86400000000, 92, 0, 1, '{}', '[]', '{"last_success_us": 1796385601000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385601000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[89]', '[]', false, false, '[]', '', '', 'visits');
INSERT INTO public.pipelines VALUES ('exports', '\x0a076578706f7274731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d', 'UTC', '[]', false, false, 86400000000, 193, 0, 1, '{}', '[]', '{"last_success_us": 1796385668000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385668000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[184]', '[]', false, false, '[]', '', '', 'exports');
INSERT INTO public.pipelines VALUES ('feed', '\x0a04666565641206406461696c791a035554432a0a323032362d31312d3330300148107a02356da00201aa0202316db20202316d', 'UTC', '[]', false, false, 86400000000, 205, 0, 1, '{}', '[]', '{"last_success_us": 1796385729000000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796385669000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[195]', '[]', false, false, '[]', '', '', 'feed');
INSERT INTO public.pipelines VALUES ('refunds', '\x0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f6164', 'Asia/Jakarta', '[]', false, false, 86400000000, 210, 0, 1, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126403500000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[41]', '[]', false, false, '[]', '', '', 'refunds');
INSERT INTO public.pools VALUES ('warehouse', 4, 4, '', '', '[209]', NULL);
INSERT INTO public.pools VALUES ('api', 1, 2, 'ana@laptop (unverified)', 'the vendor asked', '[]', 1796385731000000);
INSERT INTO public.progress VALUES (218, 1796385732000000, 40, 16, 1);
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
INSERT INTO public.runs VALUES (34, 'exports', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 186, 1796385668000000, 14, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (35, 'exports', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 187, 1796385668000000, 14, 1, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (36, 'feed', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 197, 1796385669000000, 15, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (37, 'feed', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 198, 1796385669000000, 15, 1, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (38, 'orders', 2, 1794268800000000, 1794355200000000, 1, 1794355200000000, 207, 1796385730000000, 16, 0, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (39, 'orders', 2, 1794355200000000, 1794441600000000, 1, 1794441600000000, 208, 1796385730000000, 16, 1, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '');
INSERT INTO public.runs VALUES (40, 'refunds', 3, 1796385730000000, 1796385730000000, 0, 1796385730000000, 210, 1796385730000000, NULL, 40, true, NULL, false, false, 'ana@laptop (unverified)', 'by hand', '{"tax": 9}', false, true, false, '{"tax": 9}', '');
INSERT INTO public.timelines VALUES ('clicks', '', '[[1795996800000000, 1796169600000000], [], [], [], [], [], []]', false, false, 1795996800000000, 1796342400000000, 2, 0, 0, -2209075200000000, 1796364000000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('visits', '', '[[1796371200000000, 1796457600000000], [], [1796371200000000, 1796457600000000], [1796371200000000, 1796457600000000], [], [], []]', false, false, 1796371200000000, 1796457600000000, 1, 0, 0, -2209075200000000, 1796371200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('sales', '', '[[1793491200000000, 1793750400000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793750400000000, 5, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'acme', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000], [1793664000000000, 1793750400000000], []]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 137, -2209075200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'globex', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000], [1793664000000000, 1793750400000000], []]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 137, -2209075200000000, NULL, 1796385666000000, NULL, 1796083200000000);
INSERT INTO public.timelines VALUES ('usage', '', '[[1793491200000000, 1793577600000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793577600000000, 1, 0, 0, -2209075200000000, 1793491200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'a/b, c', '[[1793491200000000, 1793750400000000], [], [], [], [], [], []]', true, false, 1793491200000000, 1793750400000000, 3, 1796385666000000, 156, 1793491200000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('audit', '', '[[], [], [], [], [], [], []]', false, false, 32503766400000000, -2209075200000000, 0, 0, 0, -2209075200000000, NULL, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('stock', '', '[[1793491200000000, 1793664000000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793664000000000, 2, 0, 0, -2209075200000000, NULL, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('exports', '', '[[1793491200000000, 1793577600000000], [], [], [], [], [], []]', false, false, 1793491200000000, 1793664000000000, 2, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('feed', '', '[[1793491200000000, 1793577600000000], [], [], [], [], [1793577600000000, 1793664000000000], []]', false, false, 1793491200000000, 1793664000000000, 2, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('refunds', '', '[[1793466000000000, 1793638800000000], [1793552400000000, 1793638800000000], [], [], [], [], []]', false, false, 1793466000000000, 1793811600000000, 6, 0, 0, -2209075200000000, 1795971600000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('orders', '', '[[1793491200000000, 1794096000000000], [], [], [], [1793577600000000, 1793664000000000], [], []]', false, false, 1793491200000000, 1794441600000000, 14, 0, 0, -2209075200000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('operations', 4, '[]', '\x531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', 'anonymous (unverified)', 1796385732000000, NULL);
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\x9751528cc07301039b11e1a379eacf14d6a9a6f6ac23d36b48fb6a0bc2e252c9', 'operations', 1796385732000000, 1796385732000000);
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
ALTER TABLE ONLY public.waits
    ADD CONSTRAINT waits_pkey PRIMARY KEY (run_id);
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
