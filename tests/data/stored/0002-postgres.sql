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
    action_positions_json text,
    exempt_through bigint,
    interrupted bigint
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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-7248a3cf4810c850', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 8, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-7248a3cf4810c850', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 10, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-7248a3cf4810c850', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 12, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-34148d5f1b240ccf', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 19, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-df3c316eb8123c26', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL, 3, 1796126402500000, 1, 29, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-df3c316eb8123c26', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 32, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-0a88cd69ff15456b', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 39, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-f11c21f819c048c9', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL, 4, 1796126403500000, 1, 51, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-f11c21f819c048c9', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 53, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-f11c21f819c048c9', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 59, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-f11c21f819c048c9', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, 4, 1796126763500000, 1, 65, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 67, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 70, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1796126763500000, 1, 71, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 2, 72, 1796126763500000, '', '', 0, 2, 3, 72, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[["v0", "v0"]]', 3, 1796126763500000, 2, 72, 0, NULL, NULL, true, NULL);
INSERT INTO public.attempts VALUES (16, 1, 76, 1796169601000000, 'test-30cb29c57a26ebb7', 'v2', 300000000, 2, 3, 77, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796169601000000, 1, 77, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 85, 1796385600000000, 'test-b004e26bcda9c738', 'v2', 300000000, 2, 3, 86, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385600000000, 1, 86, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (18, 1, 91, 1796385601000000, 'test-2b5c2402781f805d', 'v2', 300000000, 2, 3, 92, 1796385601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 6, 1796385601000000, 1, 92, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (19, 1, 103, 1796385605000000, 'test-a50ea523f1d13803', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 300000000, 2, 3, 106, 1796385605000000, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 3, 1796385605000000, 1, 106, 0, 'f1', 'e1', NULL, NULL);
INSERT INTO public.attempts VALUES (20, 1, 110, 1796385605000000, 'test-a50ea523f1d13803', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 300000000, 2, 3, 111, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 111, 0, 'f1', 'e1', NULL, NULL);
INSERT INTO public.attempts VALUES (21, 1, 122, 1796385605000000, 'test-e27d48acd79b65da', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 124, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 124, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (22, 1, 123, 1796385605000000, 'test-e27d48acd79b65da', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 125, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 125, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (23, 1, 129, 1796385665000000, '', '', 0, 2, 3, 129, 1796385665000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385665000000, 1, 129, 4611686018427387904, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (24, 1, 133, 1796385666000000, 'test-da7688855258d650', 'v2', 300000000, 2, 3, 134, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 134, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (25, 1, 143, 1796385666000000, 'test-cfd570f2ffae3bc6', 'v2', 300000000, 2, 3, 144, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 144, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (26, 1, 145, 1796385666000000, 'test-cfd570f2ffae3bc6', 'v2', 300000000, 2, 3, 146, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 146, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (27, 1, 147, 1796385666000000, 'test-cfd570f2ffae3bc6', 'v2', 300000000, 3, 4, 148, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 148, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (28, 1, 149, 1796385666000000, 'test-cfd570f2ffae3bc6', 'v2', 300000000, 3, 4, 150, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 150, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (29, 1, 161, 1796385666000000, 'test-55fe9abc23b1200c', 'v2', 300000000, 2, 3, 162, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 162, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 1, 163, 1796385666000000, 'test-55fe9abc23b1200c', 'v2', 300000000, 2, 3, 164, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 164, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (31, 1, 165, 1796385666000000, 'test-55fe9abc23b1200c', 'v2', 300000000, 2, 3, 166, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 166, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (32, 1, 173, 1796385667000000, 'test-ed0536f5d7070e29', 'v2', 300000000, 2, 3, 174, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 174, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (33, 1, 180, 1796385667000000, 'test-ec6c993f1de15059', 'v2', 300000000, 2, 3, 181, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 181, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (34, 1, 188, 1796385668000000, 'test-0b689ff1aae9f55a', 'v3', 300000000, 2, 3, 192, 1796385668000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385668000000, 1, 192, 0, NULL, NULL, NULL, '["a cluster", "run-ledger-34-1-661cda19ee900", false, true, "job-1"]');
INSERT INTO public.attempts VALUES (35, 1, 193, 1796385668000000, 'test-0b689ff1aae9f55a', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL, NULL, '["a cluster", "run-ledger-35-1-661cda19ee900", true, false, ""]');
INSERT INTO public.attempts VALUES (36, 1, 203, 1796385729000000, 'test-4c4cdc18e42963a9', 'v2', 300000000, 2, 3, 204, 1796385729000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385729000000, 1, 204, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (38, 1, 209, 1796385730000000, 'test-dce31d55d459b2c7', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.backfills VALUES (1, 'orders', 4, '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a', 'Zoë''s "first" load', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v1', '', 2, 1796126400000000, 3, 3, 1, 3, 0, 3, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (2, 'orders', 4, '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a5a0132', 'repair', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v2', '', 15, 1796126401500000, 1, 1, 4, 4, 0, 1, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (3, 'orders', 4, '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x0801100a2a02763232013148015001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 25, 1796126402500000, 2, 2, 5, 6, 0, 2, 0, 0, 0, 2, 1796126402500000, NULL, 1796126402500000, false, false, false, false, false, false, 4, false, NULL, 'v2', NULL, '[30, 35, 36]', 0, 0);
INSERT INTO public.backfills VALUES (4, 'refunds', 6, '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\x08011001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 42, 1796126403500000, 4, 4, 7, 11, 0, 1, 0, 3, 0, 1, 1796126763500000, NULL, 1796126763500000, false, false, false, false, false, true, 6, false, NULL, '', NULL, '[54, 56, 61]', 0, 1);
INSERT INTO public.backfills VALUES (5, 'clicks', 4, '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 83, 1796385600000000, 1, 1, 17, 17, 0, 1, 0, 0, 0, 1, 1796385600000000, NULL, 1796385600000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (6, 'sales', 4, '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\x080a100a', '', '{"tenant": "z"}', false, 'ana@laptop (unverified)', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', '', 97, 1796385605000000, 1, 1, 19, 19, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, 'f1', '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (7, 'sales', 4, '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'd045feedd10093b68c0230a0c6a361b635ad70d7', '', 108, 1796385605000000, 1, 1, 20, 20, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, 'f1', '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (8, 'sales', 4, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x080a100a', 'refunds were counted', '', false, 'ana@laptop (unverified)', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', '', 117, 1796385605000000, 1, 1, 21, 21, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (9, 'sales', 4, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x080a100a', 'refunds were counted', '{"tenant": "z"}', false, 'ana@laptop (unverified)', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', '', 118, 1796385605000000, 1, 1, 22, 22, 0, 1, 0, 0, 0, 1, 1796385605000000, NULL, 1796385605000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (10, 'usage', 4, '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 131, 1796385666000000, 1, 1, 24, 24, 0, 1, 0, 0, 0, 1, 1796385666000000, NULL, 1796385666000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (11, 'usage', 5, '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f80102', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 138, 1796385666000000, 4, 4, 25, 28, 0, 2, 2, 0, 2, 1, 1796385666000000, NULL, 1796385666000000, false, false, false, false, false, false, 5, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (12, 'stock', 4, '\x080c120573746f636b1a1208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 171, 1796385667000000, 1, 1, 32, 32, 0, 1, 0, 0, 0, 1, 1796385667000000, NULL, 1796385667000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (13, 'stock', 4, '\x080d1209696e76656e746f72791a120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 178, 1796385667000000, 1, 1, 33, 33, 0, 1, 0, 0, 0, 1, 1796385667000000, NULL, 1796385667000000, false, false, false, false, false, false, 4, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (14, 'exports', 1, '\x080e12076578706f7274731a1208808089afbbe59703108080c48cbfea97032802300242040801100a48018a0106406461696c79920103555443a80101b00101b80101', '\x0801100a', '', '', false, 'ana@laptop (unverified)', 'v3', '', 185, 1796385668000000, 2, 2, 34, 35, 1, 1, 0, 0, 0, 1, 1796385668000000, NULL, NULL, false, false, false, false, false, false, NULL, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (15, 'feed', 5, '\x080f1204666565641a1208808089afbbe59703108080c48cbfea9703280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 196, 1796385669000000, 2, 2, 36, 37, 0, 1, 1, 0, 0, 1, 1796385729000000, NULL, 1796385729000000, false, false, false, false, false, false, 5, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (16, 'orders', 1, '\x081012066f72646572731a120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', '', '', 206, 1796385730000000, 2, 2, 38, 39, 1, 0, 0, 0, 0, 1, 1796385730000000, NULL, NULL, false, false, false, false, false, false, NULL, false, NULL, '', NULL, '[]', 0, 0);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7a0ea8b9a9d1045876552818b203fdeed', 'ed8664a5e3a0c55f596242757bcaae6f6829a5fe1e137e4d9e6fe5826449cb27', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b098032001', '\x76ef8c6746f18f5c96d6f2ca3b76e8b4fdc275a16c4d0322dd4561f01a54251b');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7a0ea8ee5693dfb9f9679f1db28da3d8e', '901c1a94e1ade4e8f586005961933e872a093864e9c07d1509b5657b025ae88f', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x93215c270dea22bf8636094136c8d3c319025303fc5a19b4cc4e07fad07a619b');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x4f0e391609145d324afd782ac391eb16813fd60a2a0cb2b9ee7f223d2253e9a9');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\xca9057f29012718d3b22f427b9fc958dc65895649107fc216fe0e74e7b727ba9');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x8a75ed7952d4b550048b631fbcf5adfe6fa4f19c3cb420f3ba74f49f21cc9ae5');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\xc8d1dd060e7291f216f2c29f2e5f08fd370b9bc53c509fb12d88962d18d32d13');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d37323438613363663438313063383530220276312880c6868f01', '\x59cb173b06a790b9aa51ed9b988f9fb08ab45d194f127d82394dae23a3a4e3a2');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\x7ee7e568f6512fdcc4a77e78b0effe3e001c8a200816c11d705c4f5477a1773d');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d37323438613363663438313063383530220276312880c6868f01', '\x00dfc2ab1ae7dfec966ce13f0ba252bcdebde238c811b920d16117eff635decd');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\xf2c062177fc3851d454290bb93b302b0a8696c742a707eeabb401a52c28973e2');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d37323438613363663438313063383530220276312880c6868f01', '\xee4dcfb390f1ec849c8adb342c5071cfd9d1629c0d2981bd6ddb0af3cbd796c7');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x2022682b9c5da93d644b0986daf677dd828b2394f1bb21baa96f2e781c498910');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\xecca3686e444a24f53add97fb57d68419084ae6ff771ce8292356552ec63688b');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f7a0eaa19e3837fbc263f18cfa208528b7', '653a448aac6ed512abab0bd3f8474decba7160d6900e84cc9250a6552da02025', '\x0a0276311a14726566756e6473207765726520636f756e7465642001', '\xbbd78d8d39bf88456229840ab558985b89812cb91b3b57c818c2feeb794b91ce');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7a0eaa7dba6b07daca8971d3a0a0e6f8c', 'bd513a8dba6ae6884d001bfc40d1e188a301a04a910e39802ae20b904aaed151', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\xdfb9524b78b0a6cff2a19c63953662734d7ef5a9afe9eeb2106f74e0f31de7e4');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x77b40a35ecf2d0f9f8c8bbe32ff9ae6718f20c34f79337437a2105831f9a88e3');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\xb84b4e0d14184cc1f13b4dcd1249210e728147c7b76ed092d9d50d72cf12f15b');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d33343134386435663162323430636366220276322880c6868f01', '\x0b039aee699de4cd2b8d99b68bb5e0f8a978e8912a825d9dd36a459cc45d55e0');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x44bd08cd0c4d80f25c3125bc0275f7cea1a1f2fe23e640325f0a88c13d0062d0');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x11d72fe49899df68f25e948aa77e6efa5c2377078d2f5f3052d2c9af577687e5');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f7a0eab9b6b8892f35910ea5bee07ff9e3', 'bb6a808b2536265a8251002c4268d1e0b6217431bc1d42bf8782f3c811e18677', '\x0a02763212066f72646572731a0d612066616c736520616c61726d2001', '\x1a5b5c03a5b68bb966c941da82ac0da01409a4ed8a686cfcfdcadd4e4d4139e1');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f7a0eac9ce2470015cfb13a2b67dee3fb3', 'b9615e50e274b62a59c1df674f633c486bf961d373e5528b5b013aa75da31adc', '\x0a02763212066f72646572731815', '\x0d455c97de8f7a5a534131174ec8bc5d0b83b4f31ddd91d0ce87555dbe62c431');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f7a0eacbf4ada35aa43da2046307b3bfd4', '7640084983edd13cbe05be60ae4239bd7e518c5930c8f85335453da914cff92d', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\x3174b57d9205b84977547f43505c63dfc2d0d43bb52865dc85e6c52cfe139160');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f7a0eace92dd2b9300aa3146ca0d0c91eb', '715950b537e5d0788b041ee2f65507a4e60327fdfe5fa0855720d2ce15815125', '\x1002', '\x7a8fafb47528dae23b26057dc3f84757051d79884ceef1a210808811f905c223');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7a0eae6ac1d42a5692b69b75e397d54bf', '461d87b9f844ce61ead503955f4863a4ddaec6f3815a954b25dd871d68fec7e8', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x6b3a2cf23f887071c473fc2eab784b76babe8f2a9bc8cba7a8bf52899e7e2f4c');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x5eddd919f4bd22467d78a7d9a54559e5b59fe89e48c512f95116e6d8e5807c64');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\x379bad6c76bb3cb43a203d06c8d94e4eec0607645c1b8b8afa327f6e8ba283fa');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d64663363333136656238313233633236220276322880c6868f01', '\x4e1fa0fb5b0cb32d45a86a3fb2e3fb3aaf0c79b7587aeb3825df61ed4d109d30');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\x07a8f8cec671c777d8abf528240a5772900044e92dd192c5c4758bf0724ac595');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a0276321a027632', '\xc7a6e8ff9a68824c0f1990584abf99a8e4f873014359e691a23fecea2b5d4b88');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d64663363333136656238313233633236220276322880c6868f01', '\xb064cfb2f7aad680a130756f6ef06105e67cbb66ba19cfc1cce2ed5f6ee3058b');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\xaf839165fab5acfb084b95bdc141b683e52d76d5fe0b536298b90a4943802731');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\xaa6f8a32a362433b85f9ce02e61e363a6f78281f0348452946f924ba7a5d36e4');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\xba1ca014c6e7986bbfaba411d135bc125ad202ecc6f55efe615f6e7232b5bf9e');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f7a0eaf769a7c1b18f847d29b0adedba08', '4afa226ce076a7d7fb493c5c19e4ee4d162228bf147972f37ab5b692ee31324f', '\x080312020801', '\x15501164583f51e6d69419ac25fecbe14fbf0b3d8fe74a4a2b79d7a5f9534831');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f7a0eaffae98f460845bf801ac763672e7', '9396689cdb472b972ecc7a67cd3c12e5fabe8d8f69176e2a264a84342a180e86', '\x08031002', '\xbbe1fb23318d723fb4c19bca6d68e138ba898673740c11ae1f4c7b1fe14b487c');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\xec559ca6304f97ef893585c9e31756a098e1ea5840f6249aeb70189e9d0f4e4d');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d30613838636436396666313534353662220276322880c6868f01', '\x28b68275bc35f7c639e73faaed64f54ae7850fa0800c75e9ccfd67bd4bf35205');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\xe60ce521bb8212833e2e0a2a9684e68f530117fe8ab2cb12ac0f14489ad34383');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x1843256d5ce0617ba62139274145fe827490850279a95cb67d968ef37c9e556a');
INSERT INTO public.events VALUES (159, 1796385666000000, 30, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081e1205757361676518012080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703980101b20106612f622c2063', '\x13cdc5df742d3752a75314bfcc6e93f943867ae1e500baa973dc1c781deecdab');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f7a0eb168a13aa117f227b0ca3bea07734', '3441ed8c7458b21f417468db64df48599d7c954b90e47551244a0a80648ac44b', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad98032001', '\xc2ab3166461e67df3006ff8d85675f501196fdb1fd80b170bbc62ae731d20214');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f7a0eb1ad8503dccbf88335eefc1c78c66', '5e8872c0d110ad13b02babb6f139c008db1208aad91c5f0a40178e4ea97c0b62', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\x44e41b6c072a31b61788263078cde19bb52c8ff7ec275202dc839b2d49d3a135');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x240f9782f4d2a31a66b364d4bd48ea2b5ace49616ae101173f89e366a4eb42fc');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\x5be87e8066884350044ff99f36005e5777af25a464179713716035f5b0b05b6c');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\xe787c046d7c74c6792b9545f3c7dc2173bf87e3e7261efb56bf7603f65161f6c');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x9fd55649feaf472e75adeafd6f37b45298661645967bf03a685d701867467d8f');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d66313163323166383139633034386339220276322880c6868f01', '\xbc02297e0d7bb7cc0d00d5bd56946e37ea2a7d4de69cedd2ff9891923938c269');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\x26c5431520bb91c9f70ebf46edb9b811e3936bd06682a5a9820c3e550845d486');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d66313163323166383139633034386339220276322880c6868f01', '\xd4258bbb5e9f00cbf3cf65b83c33f22d0a769f9964be5822ad4272816fe5a409');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\xb732b7d0778bb2764d2dcf3cc39603d679d195e1132c943712d9ba350992ad4d');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\xa3301263d0b302ff01a64f651a262bc30ff39a1a18712ea2c72888e20655f921');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d66313163323166383139633034386339220276322880c6868f01', '\x1d47ad806af595b7f7d70aaf8eb42ac73b31866e1052f44adf89b419260cc275');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\x2da613811c4b1005bd23f9a54bcf08747155747e7d590edc4324320c07e4f4f7');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x45e40db75927b52285db4de5448216f5818c18edb6a0b373b84cc2ba62a8a201');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x15fcacbe01941b6c71bf16b62735dde77b85152f2bfa1db0222f051b124a6cdc');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f7a0eb3447a89dee15058ef41cdf378def', '35453bdf1e344eed52ac267cb90a0e8151fb8efc065615d77bcc1ae6878dee38', '\x08041801', '\x2f42ddc81f6cb5cff3a8cdd5e32c620cf5bd7100b9e1141c09d59b7879c23c49');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\x34fa701e596086b8be21ff58bfaa8316dbdeabfd73e2f646addba33012986b46');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d66313163323166383139633034386339220276322880c6868f01', '\xdbe4eafa2462ac8d124b3bc4cd498bfb78cfd13edddc2010b551bf62e647a080');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803b00401', '\x3b0aad91d96383ba8ab068be2d1581f24469272ce76a6a0422ffefe2130e4415');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d66313163323166383139633034386339220276322880c6868f01', '\x39be09545218e4bf2e7d7f230f3e5d6b4152179cdbe72291a3a589cf9831521a');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f7a0eb447747a8faa0f48ba85808fa8047', '589468fe9cd004cc830ad8173598e7dcef9142ff8e26509ffa3840edad800c0d', '\x0804', '\xd835b513ea836266029522a003753cb8646638831902db62e0be808df1c1386f');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\x4508d8cd1014dd24cd427ebc1af017e416e32aa34699ed80af18129eb6ec0776');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x942d7d84a789d49c118d351d432046c6df8a9bf102289abe915b7a9ab4687a06');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x62f7434f3c976c88813280e7ef62eb2354ad88f34fe8341d7dff46a731a6fc8d');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x23da8671351fecdaa3c23b141dca942de31951f7c96a8a7363570c66e531fc92');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\x56c86effb73673bf27ce16263c2c79b9b4579e8ba152e01758d010c8876bac9c');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x5183cf77c55f5248199ad9ae72fd94d78a06165968949f16eb62dc0ae006a6f7');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\x13e41b9c3d7f8088556a47d2af68a0bb8065a7da927aab1e2bd83c6fd291b351');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\xf62c825fdb20d5b66b5673de6b6e80bb9572133d006626509c0fb3f3295fe09e');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\x82bc1cb4b2316c93d007020c78e484659969e4ea7b456317d78642dda581613e');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x39fc97a13eff53dae29eb5129b75e35f538424ed65409f0740a9cb6bd8880bad');
INSERT INTO public.events VALUES (72, 1796126763500000, 15, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080f123a0a07616972666c6f7712056461792d37180222066f72646572732803320a323032362d31312d3037d00501da05027630ea0507746865203874681a108080bac7c6f4970380c097b688f797034a010d5212088080bac7c6f49703108080bac7c6f49703b00401', '\x371b898e5dce233b5fc40f37725691eff0a09a4bd0008715f585bfbf80dc6b1f');
INSERT INTO public.events VALUES (73, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f7a0eb61dc173a7429f9b6eed869ccdbeb', '018ce7206ab886b1e20bfb49fc83f9b8cfc26bf20d4529237ae764e9c866b949', '\x0a250a06636c69636b731206406461696c791a03555443300148107a02356d8001019a02023668108080fea8f3b098032001', '\x9f20245ea556c4d72db816d36807d03baf3e54a2b4ae8c549d4dbc3b9851095e');
INSERT INTO public.events VALUES (74, 1796126764500000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b73108080fea8f3b09803188080fea8f3b09803', '\x2ddd597cd430feb82b3fccd3069de37ee64e28d23d58202c07531ba57efbe6c1');
INSERT INTO public.events VALUES (75, 1796169601000000, 16, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x08101206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001980101', '\xad95e43a8f26b5f06211b46bbaed175ffc4239ec77055064d6359e9c7c31c53a');
INSERT INTO public.events VALUES (76, 1796169601000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d33306362323963353761323665626237220276322880c6868f01', '\x6d87657af6bfec98d88bb60ad5719cae5a3ebf2f05b8bf11acddcd76704ddeb2');
INSERT INTO public.events VALUES (77, 1796169601000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\xcd79b2c43a471a95aa990a7446ce90725914c0e6b799c90f06356b998044060e');
INSERT INTO public.events VALUES (78, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f7a0eb6a921ff7706eeadffb8ac4620826', 'ebb22f2aa8420a74e41128904dc23275a3a95e9defd24441f023d9c907cdb306', '\x0a06636c69636b73', '\x4962eedd64eff00377d36b420046acba86a36306e47c095705f446f7f46212b7');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'partitions_late', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b7312120880c0db97b5b398031080c096f5b8b8980320022801', '\xd84004562ecaaad93d0c5244fea98c4080d08fb8cfd743142593a2ea990556a9');
INSERT INTO public.events VALUES (80, 1796385600000000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b731080c096f5b8b89803', '\x8b210efe8cf1ae5193f4c78b427f6fa5ef267f1e5a638f474239983f1f320a55');
INSERT INTO public.events VALUES (81, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f7a0eb6e4e46a7423f1372349f54b56210', '22124e69c5dab509819e7d77b211b8341978e77fa43f8284ed2ffcae30a43c37', '\x0a06636c69636b73', '\xfb9cedfbe9ce5dc21a69c2d412b497e86a53a5e3f4cccf4573b66d205986006d');
INSERT INTO public.events VALUES (82, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\xc3e20ff051e866ab55a13838a72c62473147fb129d3711b807459f3dadf9a9ed');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f7a0eb7087fa8bba02cb3a7aadc0dbc931', '135fbbed3a1502df0c61d8ac55d602eda0ff35bfd312d46d0e037d048bd6ca2f', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\xdf5d789e8585cb5f46fcdbf3440e5e3e9625ab78a3c070f73b46cb736219a75a');
INSERT INTO public.events VALUES (84, 1796385600000000, 17, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08111206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x512cb19574d3e3279a1d03c1432cc8173b22d6de0bcab9b6ce7ef51f96f045a7');
INSERT INTO public.events VALUES (85, 1796385600000000, 17, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d62303034653236626364613963373338220276322880c6868f01', '\xf14c63ac624f06fa2b1a60e15197ed70fce40cdfffcf8560f5d609643a713ed7');
INSERT INTO public.events VALUES (86, 1796385600000000, 17, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081110021803', '\x5a75578f087d8c0db156e730220e146dd65b6bc184f9d32e725d0b07c7c6e39f');
INSERT INTO public.events VALUES (87, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x4c5c4fc252bbe4f3a52c02ac16cdb766b77ca12c57a1e910c33e368da551070c');
INSERT INTO public.events VALUES (88, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f7a0eb79cfab528238f5583ffcaeb97fc8', 'd31a8577667a7da59111cd27cc993641511eb5f88b1de5d47c50d29c88872ac1', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b9980318012001', '\x3c3f1f7dd32ccb1ba18a15c0e78156f32e0e8d16fb12b240daa2875d44f2c775');
INSERT INTO public.events VALUES (89, 1796385601000000, 0, 'pipeline_applied', 'visits', 'ana@laptop (unverified)', '~18f7a0eb7ae72a9cc0c4ad1c2eff4fb5fd0d', '5da35febe549f93b7f34dd3df60e18a9a81aadf341f30c7108269cd5382823be', '\x0a2c0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d8001011080808b9aa4b998032001', '\x84575f1ab42cbd51777b8f6e4d4732b77e71480f36f218044e91ebfc4c81a5fd');
INSERT INTO public.events VALUES (90, 1796385601000000, 18, 'run_created', 'visits', 'ana@laptop (unverified)', '~18f7a0eb7c45f1455b76b0d9409e363571d6', '1200c98035dfe87b32942cffe4e1dee358bd249f778edee1d853345cbf0cd9f7', '\x0812120676697369747318032080808b9aa4b998032880c0e888e6bb980330c0a482edd9b998036001900101980101', '\xf36782e2b6d32ad027f6e73cfa2ce1eff4e09bf60093ed06cadba154287e08e6');
INSERT INTO public.events VALUES (91, 1796385601000000, 18, 'attempt_started', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081210011a15746573742d32623563323430323738316638303564220276322880c6868f01', '\x0b8b6f3faecc6d14f6a6cc98b83cca5c8e9e36c45d0ff334607e3ed11b3ce4c3');
INSERT INTO public.events VALUES (92, 1796385601000000, 18, 'attempt_ended', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081210021803', '\x0fc374a723f25eb4b234da6fa3e129aefcd11301968cb9c9e0db16974bdaaf52');
INSERT INTO public.events VALUES (93, 1796385602000000, 0, 'pipeline_applied', 'sales', 'ana@laptop (unverified)', '~18f7a0eb7ff12b49ff38155981074591858c', 'bb5cbb7c268a76bc37e58b27e77b826cedaab8fe04898804098bf44adf2d6692', '\x0a2b0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x6b4557d94c565185742062d915f1e440be8f2facd7d70c1bcd9a4f9aadd6ca66');
INSERT INTO public.events VALUES (94, 1796385602000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a480a28646439313037386335396438663037646335343832313137326536376332303365343763643138631880a9bfedd9b99803220a4c6f61642073616c65732a076c6f61642e7368', '\x1d37eca49970e7d51227cc658e8c5bb2a098930f59e0a8ca374d66bc5b5b347d');
INSERT INTO public.events VALUES (95, 1796385603000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a750a286430343566656564643130303933623638633032333061306336613336316236333561643730643712286464393130373863353964386630376463353438323131373265363763323033653437636431386318c0adfcedd9b99803220d436f756e7420726566756e64732a076c6f61642e7368', '\xb24f7c7f85c4f18d41efe7102443c1f959528749007aef2adc090b28b465ccb0');
INSERT INTO public.events VALUES (96, 1796385604000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a790a28653961323933383635646536353461386164626563643761336666346266353734343763353631611228643034356665656464313030393362363863303233306130633661333631623633356164373064371880b2b9eed9b9980322114c65617665206f757420726566756e64732a076c6f61642e7368', '\x4fe8f9701e511260fe72afd5c48a053bddae33ab849ee3e9e76c6dc36b7e8ef3');
INSERT INTO public.events VALUES (97, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f7a0eb863cf7aae0ea3fecd654ec1026d1', '556f141dc120695304faf7ad46263e65d9ac1574f89e0a3b00be6bc0181d52e1', '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\xf4d7c342892d9bc46eda757ce3c5245fa4f4fb6001e42ac02f665c7b182dd109');
INSERT INTO public.events VALUES (98, 1796385605000000, 19, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0813120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338066001', '\xb6978e4a4a3d731ac8eec6c63e73ee441614eb392b79b18b044f113a33683ae1');
INSERT INTO public.events VALUES (99, 1796385605000000, 0, 'environment_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a1d0a0265311206332e31312e391a0f0a0670616e6461731205322e322e31', '\x0f6194f2a1f13320f213d47666c5fa8bab48d8fa92620c0550a053aa85252e47');
INSERT INTO public.events VALUES (100, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a610a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b616161613131313132323232122864643931303738633539643866303764633534383231313732653637633230336534376364313863', '\x30d67bc1b6f95d645484363e009be52d0231176396ae03f73d208b2fa2a7a0c0');
INSERT INTO public.events VALUES (101, 1796385605000000, 0, 'coverage_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c657312100a0e706970656c696e65732e746f6d6c', '\x950616c3d04b0f626483afaec3e29d191980332d0bd5848b192ac14db6d125a5');
INSERT INTO public.events VALUES (102, 1796385605000000, 0, 'defaults_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120f7b2274656e616e74223a202261227d1a3b0a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b61616161313131313232323212026631', '\xa84d517632ba3983788941461aa56e3a0c5d7e2a1ba92fa5fedc966f9718b9a2');
INSERT INTO public.events VALUES (103, 1796385605000000, 19, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310011a15746573742d613530656135323366316431333830332235646439313037386335396438663037646335343832313137326536376332303365343763643138632b6161616131313131323232322880c6868f01320266313a026531', '\x3cbec7baf3cc5e8c5c01a5a8a4943b4360589300881327edc0b489b8c487d9f2');
INSERT INTO public.events VALUES (104, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a540a2864303435666565646431303039336236386330323330613063366133363162363335616437306437122864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x58333387d362adbfa1feb0f739c09a15d4e15ddda62865a5751077c2f8eaefee');
INSERT INTO public.events VALUES (105, 1796385605000000, 0, 'checkout_committed', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120266311a2864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x072e77d4aff797051e68e6bea1fae1f9ade90977eceabb04592da880817d0772');
INSERT INTO public.events VALUES (106, 1796385605000000, 19, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x08131002180322322001422e0a286430343566656564643130303933623638633032333061306336613336316236333561643730643712026631', '\x6db36b696ca7ba978b48f5c01dd7146fb2a78698f96fb11b1639f84f42a4201c');
INSERT INTO public.events VALUES (107, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08061004', '\x8fb3a8d1bf95036d5d4fda1ad914f50880e2e34876ba1f890801c019b9a4b689');
INSERT INTO public.events VALUES (108, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f7a0eb8d20bc650aead579982b6f10b9d1', '33a7d3823bbd13807f4eb89624fb13e52bb3ee6ec5abde72cc708401836152ae', '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x97b120e2a1fcaf291db5b61d8b9d571695170cb3040f5fd98da12e31905d6932');
INSERT INTO public.events VALUES (109, 1796385605000000, 20, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0814120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338076001', '\x16b9de5f78d2b8ffb24110680337acfdd884557919305e3bdd06e437a3ee565a');
INSERT INTO public.events VALUES (110, 1796385605000000, 20, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410011a15746573742d613530656135323366316431333830332228643034356665656464313030393362363863303233306130633661333631623633356164373064372880c6868f01320266313a026531', '\xec9a2b1200e18c4e21352cd203b4c96d0b35224b6ede98f6a7df97e2e4458ed0');
INSERT INTO public.events VALUES (111, 1796385605000000, 20, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410021803', '\x39521eb630d4ea9fcff3ded9a496f446d652c8c530a96e9066fb2041f8a45f7d');
INSERT INTO public.events VALUES (112, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08071004', '\x644c66221549c04d977e2361c045560b4b1b156ec32b8a48c6c44b9016b07aa6');
INSERT INTO public.events VALUES (113, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', '~18f7a0eb92f9ba93ae076d19407f056773f4', '60ee3421309eb69d8ca046c12e594d2022e471934e0536081f435ac7994139cc', '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a026631322864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x7a98e836f15d476d929a8a8a70667185df11e7842afa7aae5c96a65085a80248');
INSERT INTO public.events VALUES (114, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a2864303435666565646431303039336236386330323330613063366133363162363335616437306437120573616c65731a14726566756e6473207765726520636f756e74656420012a026631', '\x42e954fedbe1022f8c9368ebd241fb1a08e9d2a392496a02dfddf6b2ab9a861c');
INSERT INTO public.events VALUES (115, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a0266313228643034356665656464313030393362363863303233306130633661333631623633356164373064373a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x18545123566c912454b4f5022e2672c386eb8d7d94cd6a84c5a860251a3860d4');
INSERT INTO public.events VALUES (116, 1796385605000000, 0, 'repair_created', '', 'ana@laptop (unverified)', '~18f7a0eb9adb23f9be2fe88f7174964c90bf', '8efb51957b85ea5c56b7b4f561e8f22a15252ca49c06be10237fc4c3ca05dceb', '\x080112730a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e7465641a1d0a0573616c6573121208808089afbbe59703108080c48cbfea97031802', '\xd4c765d22887c93103a4f4ca165bf66704cffe39679369a62fd5ab7b04a7084c');
INSERT INTO public.events VALUES (117, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x8b6269285bf27693a6c5cadefa3647df69b812ba8bd0c8be7a1fc76dcaadd7a2');
INSERT INTO public.events VALUES (118, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x92efd0a4918217bd1386aaadb1a4b0d86a8ea21eb2a3cc17a4d6e44d3ff735e9');
INSERT INTO public.events VALUES (119, 1796385605000000, 21, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0815120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338084a01146001', '\xc808102abf5ee229946c23ac9f515479635a8f4ea1b90d9b5bdd9e7ab411eab7');
INSERT INTO public.events VALUES (120, 1796385605000000, 22, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0816120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338094a01136001', '\x6197034603df02feba1edafe2b45fdcd8ee1e61c392dfcc4a59f586a60ffde41');
INSERT INTO public.events VALUES (121, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a2a0a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x1fb75e1ae64b4e0ae56bafd0ea915cadfe80aa2f4fc64f54aba32028ba067d98');
INSERT INTO public.events VALUES (122, 1796385605000000, 21, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510011a15746573742d653237643438616364373962363564612228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x22d5c198750d64a214616c495a722953d15ca41a4945c863c68e519dad1d5a8f');
INSERT INTO public.events VALUES (123, 1796385605000000, 22, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081610011a15746573742d653237643438616364373962363564612228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x11911758728ac552038a5e955279d93a329d261545f130671c054069a1230037');
INSERT INTO public.events VALUES (124, 1796385605000000, 21, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510021803', '\xf703579b959faf2f61b53640ab2fb499e3279cd01a45b72e4288d29e6381d479');
INSERT INTO public.events VALUES (125, 1796385605000000, 22, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081610021803', '\x3e8ca6a10789bb4bd4e728d9f630d23ad44db87474a278f09ff22363045f35c1');
INSERT INTO public.events VALUES (126, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08081004', '\xcdb1df9934660b20ec853d05407e405d3d30a82695062903b87d211aa9035213');
INSERT INTO public.events VALUES (127, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08091004', '\xccba6b734469732dbcd7945ca54aab5812e4c9c235af30e5294948273ae5ce04');
INSERT INTO public.events VALUES (128, 1796385605000000, 0, 'repair_ended', '', 'ledger', NULL, NULL, '\x08011003', '\xe3dd471d27404ef18f304e6cd83e695d136a8f8e058c54b64ee676b047483326');
INSERT INTO public.events VALUES (129, 1796385665000000, 23, 'external_run_reported', 'sales', 'ana@laptop (unverified)', '~18f7a0ebc5eeef4468660dfd13edc9a02cc9', '1e1196db67653f2462271e6c7dec36471a2f38e76565852b39a6f102af43c18d', '\x0817122c0a046d61726b12096576656e74203132391801220573616c657328036a0e6c6f616465642062792068616e641a108080c48cbfea970380c0a1fb80ed97037001', '\x2ee8d4f43c6fbe25b99ef43cabe893f4a9eddd42f98cd91ab2261c0f7f6c556c');
INSERT INTO public.events VALUES (130, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7a0ebc80b8ba4a3fd4e8b0d0a85bc90f8', 'b560f1597765439235fb32372675b1a72f5df0ed4c9b14af1e7fe3b124e0bed5', '\x0a370a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x5134a7f2d8a8ef7301c6319acf8f0c2779ac9e7e425c8792be42a9bd42f04088');
INSERT INTO public.events VALUES (131, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f7a0ebca96ac0629ac155284795e9563a7', '4ba34f9e7e1d649e94d5716460a01a651ea6e0905e7520886a28baacae3703b4', '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\xfbaa254a4b578b62b0a2f60075c67665be44b9e31f8fa86fe7c32e084ab88bbb');
INSERT INTO public.events VALUES (132, 1796385666000000, 24, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081812057573616765180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380a6001', '\x012f6687f7cc994c3f5a484053c02ac3e9aba074d14b894a756ed11f20c10150');
INSERT INTO public.events VALUES (133, 1796385666000000, 24, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810011a15746573742d64613736383838353532353864363530220276322880c6868f01', '\x90259385f81ca9a0e40537da7498bb46764512e23589b961ab991e685f88d792');
INSERT INTO public.events VALUES (134, 1796385666000000, 24, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810021803', '\xb5a9db2f4a869b4b26d8edcabd763d068c122cef88a5b8a5b3e9f5ac16931eb1');
INSERT INTO public.events VALUES (135, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080a1004', '\xef73f3a33bef090456134b2806be2f1d95b104fb82facdce519ebdc66330a58c');
INSERT INTO public.events VALUES (136, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7a0ebd34dad10d3b463df24b8fb8ff4e4', '61e7f9b20d364880771cc4f96401e99a877fdabcc64c3803b6705f39983a39df', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101ca010461636d65ca0106676c6f626578108080fea8f3b0980318012001', '\x5a32ba7d98d4b580e81e0f5f9bb5701effb18bdb56d056e2ac57a3d5bf1fbe2e');
INSERT INTO public.events VALUES (137, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d651206676c6f626578208080fea8f3b098033001', '\x7ac19c029bf067f95e4025756b23cb4895029ab7530f077825183c1fb6169d68');
INSERT INTO public.events VALUES (138, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f7a0ebd4cabb3eecb01e2e26e396977c18', '4643b1fbf8f48a1046a2fe35ef8f2c0215adcd76928af90497507b30d822e3e7', '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f201220a0461636d650a06676c6f62657812120880c0e69dfde797031080c0a1fb80ed9703f80102', '\x874c33c4bedfea06133d6b52e7c161b3de1a54e0df18f5bf78ac4c4de3234895');
INSERT INTO public.events VALUES (139, 1796385666000000, 25, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08191205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b6001b2010461636d65', '\xb0246afb8212e0dc4a2e68180ac9727bd292ebe00c33ecfee271656a5692b541');
INSERT INTO public.events VALUES (140, 1796385666000000, 26, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a1205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b40016001b20106676c6f626578', '\xb312747e9c0c7d93f0a181a6725ed4e9f02765719f3aa5a5fbcd75d76688bc36');
INSERT INTO public.events VALUES (141, 1796385666000000, 27, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4002b2010461636d65', '\xb8017ad988ca5f4a12c36034e5fd73d082856bc36c4ef08562a8d8c39f335ef0');
INSERT INTO public.events VALUES (142, 1796385666000000, 28, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4003b20106676c6f626578', '\x7da138d58c0ce74aeecfad060104b4f125093f5b64ed4541a4988270a0c6f58b');
INSERT INTO public.events VALUES (143, 1796385666000000, 25, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910011a15746573742d63666435373066326666616533626336220276322880c6868f01', '\xf396e4afbf387c527e8a14ddf0df4dac24fd51182877002b51dc90945860ec6a');
INSERT INTO public.events VALUES (144, 1796385666000000, 25, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910021803', '\xd95ad132c8c3c9087a51ecc8b1fcc3cf6d591f9b0cb987b799778f412e213c09');
INSERT INTO public.events VALUES (145, 1796385666000000, 26, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10011a15746573742d63666435373066326666616533626336220276322880c6868f01', '\x8537be0bbacdb1b7eb9637c0cb97fa77b2126df5fb82aa0c17aa59ca7e29133c');
INSERT INTO public.events VALUES (146, 1796385666000000, 26, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10021803', '\x8f6303ff559215c7e338d130dc042c1da361797d017f67c1825ae0f155a3f6d0');
INSERT INTO public.events VALUES (147, 1796385666000000, 27, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10011a15746573742d63666435373066326666616533626336220276322880c6868f01', '\xa4a7d4d591f6352ccc99ea07081812a68f7f1de48815f651132c324a267a6a0e');
INSERT INTO public.events VALUES (148, 1796385666000000, 27, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10031804', '\xa25c37cfebc9da60f6ff4dc6568b251ed4430a3694a46cd0957615eaaf0e6a11');
INSERT INTO public.events VALUES (149, 1796385666000000, 28, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10011a15746573742d63666435373066326666616533626336220276322880c6868f01', '\x86f847b22eb207a810d2a0bfb60cd83a035e8a55cb9e624d3aa57fe6271d9f94');
INSERT INTO public.events VALUES (150, 1796385666000000, 28, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10031804', '\x4088ec8d16479b8e0539c0b6adf5ce3c0099b1fec6da3db8e754811df69e1523');
INSERT INTO public.events VALUES (151, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080b1005', '\x425ee78d20ca9c416f3db03ccf56939490146e1a97779041cc33b0f7c9737063');
INSERT INTO public.events VALUES (152, 1796385666000000, 0, 'partitions_invalidated', 'usage', 'ana@laptop (unverified)', '~18f7a0ebde034739d08238713dc6937cdbc2', 'c43a32ef12310ccf6b3a90ffb9888c7c044a2f994d132a19de5a2692c06d1103', '\x0a0575736167651080c0e69dfde79703188080c48cbfea97032a0461636d652a06676c6f626578', '\x3f06bb55e242ad0033976acd17ade10756da062d9a0fbc5c80572128ebc445d4');
INSERT INTO public.events VALUES (153, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7a0ebde8ecde3044a6680c4676e224030', 'eeefdad06c2575a88d9a387048dd2cbc801fa8792ac7528712a03839147fc980', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d6510808089afbbe597032001', '\x82f2d9538ee60d731806efe840dc719cf91bcc805358d7493696b1e99fbb0639');
INSERT INTO public.events VALUES (154, 1796385666000000, 0, 'cursors_moved', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d6518808089afbbe59703', '\xb287a040c268a8657e98248f36f6e016e963366905fa2e324795e9903df0b569');
INSERT INTO public.events VALUES (155, 1796385666000000, 0, 'keys_retired', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206676c6f626578188080fea8f3b09803', '\x518e76bd4551828b7f4d772bfd76caabeb4588ba7896559f69249b694333a4a9');
INSERT INTO public.events VALUES (156, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206612f622c206320808089afbbe5970328808089afbbe59703', '\xbe40cd01b5330e3ce7995db50e44634f4b515f3fcbcd59fae36be7c5c5652905');
INSERT INTO public.events VALUES (157, 1796385666000000, 0, 'intervals_skipped', 'usage', 'ledger', NULL, NULL, '\x0a05757361676510808089afbbe597031880c0a1fb80ed9703220b616c72656164795f72756e2a0461636d65', '\x06ade9903a8fd0d271e6743d50364e03fff1e190935c4c1d72d79222dc5cacff');
INSERT INTO public.events VALUES (158, 1796385666000000, 29, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081d12057573616765180120808089afbbe597032880c0e69dfde797033080c0e69dfde797036001980101b20106612f622c2063', '\x64ca7019c1f73b82e296451ac03b709e125939d34ad5b8560497fb1abda4e788');
INSERT INTO public.events VALUES (160, 1796385666000000, 31, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081f120575736167651801208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703980101b20106612f622c2063', '\xad195298689372d12a3357f56e4787721d77eacc63a0761759855cf0961f7447');
INSERT INTO public.events VALUES (161, 1796385666000000, 29, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10011a15746573742d35356665396162633233623132303063220276322880c6868f01', '\x627f3f63b304f27c9eaa901cc240e0238dffe473a078b0f91028cbfa03026707');
INSERT INTO public.events VALUES (162, 1796385666000000, 29, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10021803', '\x81fd402a08453e41d4bdbf599326a3bdd415451698f709aac22205c8ef96c48e');
INSERT INTO public.events VALUES (163, 1796385666000000, 30, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10011a15746573742d35356665396162633233623132303063220276322880c6868f01', '\x38821b3528225d160cdac5f939afa5844b0a635b1c2d9e37fa4820f3cec0c3bf');
INSERT INTO public.events VALUES (164, 1796385666000000, 30, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10021803', '\x9bc018a68a0e11d857e048c221e02c73c3c4773f0fa4184305f38c769bc5c840');
INSERT INTO public.events VALUES (165, 1796385666000000, 31, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081f10011a15746573742d35356665396162633233623132303063220276322880c6868f01', '\xa55bedbd2f46793191ee7de7bf28f31e9933df078ce7170616ea440d4b0ebb08');
INSERT INTO public.events VALUES (166, 1796385666000000, 31, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081f10021803', '\xde0a0d48ee35cae840bceee510f4f31bc087196e756169b5cd904de58f102ec6');
INSERT INTO public.events VALUES (167, 1796385667000000, 0, 'pipeline_applied', 'audit', 'ana@laptop (unverified)', '~18f7a0ebe2a7da568b32e54cf3350fdfe3ee', 'b88f33b817bbe3a3b422bfa1730e8d44511c7ed80a7937a0c869d1233c0999e9', '\x0a1c0a0561756469741206406461696c791a03555443300148107a02356d2001', '\x066d578a4c39e555410064b361e2c5d944de353d8baa9d11f78ad358adf4eed4');
INSERT INTO public.events VALUES (168, 1796385667000000, 0, 'source_seen', 'audit', 'ana@laptop (unverified)', NULL, NULL, '\x0a056175646974121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a32', '\x7f41f0e6fdcffda48cb56187091373ba6810f73d973623b30eaa78082341877f');
INSERT INTO public.events VALUES (169, 1796385667000000, 0, 'pipeline_applied', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a1c0a0573746f636b1206406461696c791a03555443300148107a02356d2001', '\xb7c07895286366f9493b8ae307041d76d20a0726bd6751a6ecb5a6b433ca08b1');
INSERT INTO public.events VALUES (170, 1796385667000000, 0, 'source_seen', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573746f636b121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a31', '\x238e829eb4e9ec1d4e767ee87a0eaa31b81aca241ce5794622a680841fbfa34a');
INSERT INTO public.events VALUES (171, 1796385667000000, 0, 'backfill_created', 'stock', 'ana@laptop (unverified)', '~18f7a0ebe32b62aae6484e25a7fd8970b4e4', '13ce4d777590a9d21621136694aa199b946ed21ae34290defac6555dcebb3491', '\x080c120573746f636b1a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x04e4af183eaac302cbea318b7750368078dfc6163fb8e4cd853d0661eaca5556');
INSERT INTO public.events VALUES (172, 1796385667000000, 32, 'run_created', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0820120573746f636b180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380c6001', '\x5dbf695872e738a3f09675cfd6c77597e543874ac946bc33ad4aa1aa3b67a24c');
INSERT INTO public.events VALUES (173, 1796385667000000, 32, 'attempt_started', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x082010011a15746573742d65643035333666356437303730653239220276322880c6868f01', '\x1fa6cce228f5845b12ba1ef8bf3db312d9c7d2cb998d046215da9cde1a1b9d47');
INSERT INTO public.events VALUES (174, 1796385667000000, 32, 'attempt_ended', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x082010021803', '\xcacac3e5f334033eaf2c0593d47766558460b22d5343273263984c484f179f1e');
INSERT INTO public.events VALUES (175, 1796385667000000, 0, 'backfill_ended', 'stock', 'ledger', NULL, NULL, '\x080c1004', '\x53e0dae693677e598bce824a76d414429fa46388ecf269007e7a8843c1535d6f');
INSERT INTO public.events VALUES (176, 1796385667000000, 0, 'pipeline_renamed', 'inventory', 'ana@laptop (unverified)', '~18f7a0ebe56a468eb2238bb2c0e8e956d3f9', 'b83df9e43de33c971f33d6214a08897fb52f2eb018cbaa8b2ea39d4f1eaa81b9', '\x0a09696e76656e746f7279120573746f636b', '\xddbd1775673506de2d5cdca203b5d8ad7e9f499c71f5e7339a2c68597ce1272d');
INSERT INTO public.events VALUES (177, 1796385667000000, 0, 'pipeline_applied', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x0a280a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b2001', '\x1f78981a343809e670ba6d9b87dc7fd8bee4376540fc3b8f938f2c2fc53ff813');
INSERT INTO public.events VALUES (178, 1796385667000000, 0, 'backfill_created', 'inventory', 'ana@laptop (unverified)', '~18f7a0ebe619734a402045ea06d6b8142f54', 'f9d6f63b5d958c752da133b3821e7ac29e23980cf4f3161e806697550bdbcafe', '\x080d1209696e76656e746f72791a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\xc5b8d24c47e8f351df5e226fd1aa8ed5b0275f847f6a7e0d3e81870adafacc93');
INSERT INTO public.events VALUES (179, 1796385667000000, 33, 'run_created', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x08211209696e76656e746f727918022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380d6001', '\x3d65a960e1055d4339b03b0629dd71c3dbee24cece297c545cf23ab34f293618');
INSERT INTO public.events VALUES (180, 1796385667000000, 33, 'attempt_started', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082110011a15746573742d65633663393933663164653135303539220276322880c6868f01', '\xe1ce4de0875388c43461ff4ae2fcc31b27b9d1cb8b7faeabbadddcb6ae9f7519');
INSERT INTO public.events VALUES (181, 1796385667000000, 33, 'attempt_ended', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082110021803', '\x280b44ffd04d95fdcdc5df1cb90909941865c95e1cdec1373c61ca82342326df');
INSERT INTO public.events VALUES (182, 1796385667000000, 0, 'backfill_ended', 'inventory', 'ledger', NULL, NULL, '\x080d1004', '\x69b9e6ea8792d19c99781c96f8fde9d7d53974d830ff33576d65db7a82de2d99');
INSERT INTO public.events VALUES (183, 1796385667000000, 0, 'pipeline_retired', 'audit', 'ana@laptop (unverified)', '~18f7a0ebe8a9f33d18aedfc3683be53527d0', '82f83408c6f65222ee292fe4b7c70deae1c57a2117788a20fbc4f8d5976191db', '\x0a056175646974', '\xc778e859116e8ca3f9f79b5e1f9d9e49cb43eb8f5fc8b238e599bee689ac5bb8');
INSERT INTO public.events VALUES (184, 1796385668000000, 0, 'pipeline_applied', 'exports', 'ana@laptop (unverified)', '~18f7a0ebe91f4ef4d037e01d4a3191adca94', 'a4d042476b3760425967c60b44756e61868641c15ad7a26e438c59e7631fc93b', '\x0a2a0a076578706f7274731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d108080fea8f3b098032001', '\x580a9aad904f765b633b716ec83e0f4e92768a860680ece400eda23c55c27c15');
INSERT INTO public.events VALUES (185, 1796385668000000, 0, 'backfill_created', 'exports', 'ana@laptop (unverified)', '~18f7a0ebeb2bbdeb5a8be9c09f32edcf3404', '24427e1edb1028d8d8405658d225eb9e7a97da757d4eb61b403e586a22ca1f13', '\x080e12076578706f7274731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea97032802300242040801100a48018a0106406461696c79920103555443a80101b00101b80101', '\x3637267b9cc64bf46f1ab237b595bcf67fa9ae51ef5935cf6147011da1ca02e6');
INSERT INTO public.events VALUES (186, 1796385668000000, 34, 'run_created', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082212076578706f727473180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380e6001', '\xa6365daceee840186a2bf4ef90cf076ed08ec84e7f1f0c5936928bbd9512bfcf');
INSERT INTO public.events VALUES (187, 1796385668000000, 35, 'run_created', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082312076578706f72747318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380e4001', '\x5b1504f99832c05a7ed115d46ee6e34483a6777e011e0b3bef21e71090994d08');
INSERT INTO public.events VALUES (188, 1796385668000000, 34, 'attempt_started', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082210011a15746573742d30623638396666316161653966353561220276322880c6868f01f206096120636c7573746572fa061d72756e2d6c65646765722d33342d312d36363163646131396565393030', '\xb113c487cf51b0f77b946e62b772b4a096f35236d0701409421d98c4ed6e2e92');
INSERT INTO public.events VALUES (189, 1796385668000000, 34, 'attempt_orphaned', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08221001', '\x891e1bcaa17caaf86eac46a16deff654c09c13738ae9803bdc28ab036e94f7e0');
INSERT INTO public.events VALUES (190, 1796385668000000, 34, 'attempt_adopted', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08221215746573742d30623638396666316161653966353561', '\x4675552075f769f4174e16d0ce4dba3e7df3e5c3fe440872f9c74b2d05e54ccc');
INSERT INTO public.events VALUES (191, 1796385668000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027633', '\x90c72ed7e265c5585a32f7263b12e43b2fe17ce80584bfa406cca5e13533ede8');
INSERT INTO public.events VALUES (192, 1796385668000000, 34, 'attempt_ended', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082210021803220df206027633fa06056a6f622d31', '\x0b284b5eec795e2595ee61becb87cfc9ff01efeb2c8c48b363197a7b0be1d6b4');
INSERT INTO public.events VALUES (193, 1796385668000000, 35, 'attempt_started', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082310011a15746573742d30623638396666316161653966353561220276322880c6868f01f206096120636c7573746572fa061d72756e2d6c65646765722d33352d312d36363163646131396565393030', '\x522e255e7805e939bfc7cf14118758bad6fc6aa06a327c5301faa5931763a0c8');
INSERT INTO public.events VALUES (194, 1796385668000000, 35, 'attempt_orphaned', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08231001', '\x250a04f84b2268c7f0090af59828ac091fc315563ce40419429a4c61453fcde8');
INSERT INTO public.events VALUES (195, 1796385669000000, 0, 'pipeline_applied', 'feed', 'ana@laptop (unverified)', '~18f7a0ebf2cf24c81aca842f097fe3952ef2', 'c35be17a6ffa516822b50eb92125a30ffb76f7062e1884b1bce5a1d127234508', '\x0a340a04666565641206406461696c791a035554432a0a323032362d31312d3330300148107a02356da00201aa0202316db20202316d108080fea8f3b098032001', '\x496d2183156f278370006683de06cd23a50a63fb74add0d6a7f08fa7f0969e35');
INSERT INTO public.events VALUES (196, 1796385669000000, 0, 'backfill_created', 'feed', 'ana@laptop (unverified)', '~18f7a0ebf40714b924e9c40113186428482c', 'f5a5ce3b4ff9e11d9296bda3a1ee35997d48dfe8fe8c0257afcc49cd2e2efe04', '\x080f1204666565641a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xc7eeb581bfb1956e329dbff750f9eced997987d07298b23ad674fa499197c367');
INSERT INTO public.events VALUES (197, 1796385669000000, 36, 'run_created', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0824120466656564180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380f6001', '\xde6c1c5cd0562300aff5af7de1856ac8d6b951b6612dcb20980d71ce4e5d3303');
INSERT INTO public.events VALUES (198, 1796385669000000, 37, 'run_created', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082512046665656418022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380f4001', '\x34d18f52f290d08feba34ead1d48d2aecab700c27a1def9db46de1a18168b676');
INSERT INTO public.events VALUES (199, 1796385669000000, 36, 'wait_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0824120b6578697420636f64652031', '\x5f224e862a5e12f122c72c54177d3fb20cf4f20e07e451c003461f178df2b06d');
INSERT INTO public.events VALUES (200, 1796385669000000, 37, 'wait_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0825120b6578697420636f64652031', '\x680c24dc047bbb39bf55fef51f02a7d2b8dedbd0f05449d3fc81b4cb25a26e5f');
INSERT INTO public.events VALUES (201, 1796385729000000, 36, 'wait_passed', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x08241215746573742d346334636463313865343239363361391a027632', '\x8ba031bdbcebdc3c9097ffbb4dacc1e78f93de30973e0f2abe17e2f4ba28a7f5');
INSERT INTO public.events VALUES (202, 1796385729000000, 37, 'wait_timed_out', 'feed', 'ledger', NULL, NULL, '\x0825122c776169745f666f7220646964206e6f7420706173732077697468696e20316d3a206578697420636f64652031', '\x45bea89dc65bd8500345edacd5c17762187e42a71033a24e5294c6a63c8dde31');
INSERT INTO public.events VALUES (203, 1796385729000000, 36, 'attempt_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082410011a15746573742d34633463646331386534323936336139220276322880c6868f01', '\x09a7c4b26aefae0606949ce557daaa9afbdc7fe926197235cd3c34dd69213528');
INSERT INTO public.events VALUES (204, 1796385729000000, 36, 'attempt_ended', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082410021803', '\x112e3bb9f5276da9f3ffa22facef16308e89e54bd6dfea4abf1a53e0616e3f84');
INSERT INTO public.events VALUES (205, 1796385729000000, 0, 'backfill_ended', 'feed', 'ledger', NULL, NULL, '\x080f1005', '\xc7a5a6047437b6fafb0cfd681f39bde9dedf54fe47f0307def4ef38b708c2fe7');
INSERT INTO public.events VALUES (206, 1796385730000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7a0ebfa3fe26c162f848c055dea08132f', '61eb8f2fdce1a3dda0543a5294146b6a31b17593aa936505fdf0412af5ae8a8e', '\x081012066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xc59cbf29eef1eda0604fdb272c811f7d5b8c0488b469c010213d79a60c82e87e');
INSERT INTO public.events VALUES (207, 1796385730000000, 38, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082612066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe970338106001', '\x72837835bc4ab9aef6476adde3a9247b89250041c4686b55aefbcad96e30518a');
INSERT INTO public.events VALUES (208, 1796385730000000, 39, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082712066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f81980338104001', '\x3ef07efbf9f2101c2222411d5959825777104c69e1f5efbc59e971c0c8554174');
INSERT INTO public.events VALUES (209, 1796385730000000, 38, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082610011a15746573742d64636533316435356434353962326337220276322880c6868f01', '\x3649cef4d618aa75401ca390447ca3f7b6c9bca935491c6680fb1f8f8452f655');
INSERT INTO public.events VALUES (210, 1796385730000000, 40, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f7a0ec01b32272163e01a8079a8154ce8f', '71ba8a0c0fc9202a4fa430da27ed462e07612f1982f7e313ed4215de36732dea', '\x08281207726566756e647318032080e9c3aadab998032880e9c3aadab998033080e9c3aadab99803580160017a0a7b22746178223a20397d82010762792068616e64980101aa010a7b22746178223a20397d', '\x584e273bef069dabac97013e326ec1054daf115269523062445f2aeb87dac55c');
INSERT INTO public.events VALUES (211, 1796385731000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', '~18f7a0ec043f3f8baef4700fe84c4b9a35fe', 'a8472c6f86f1a928a14702e593abab6c9f6ce396020bec44acea94c3015c6ee9', '\x0a0977617265686f75736510041804', '\x150793ede84aa73b4322dd2a135c992bfc5e34757e6e099fbc0171c49e9aad7d');
INSERT INTO public.events VALUES (212, 1796385731000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a0361706910021802', '\x280812e2ab247a79e89941ded702b9d87820e5b9796250ea7eaf7696a89a1de9');
INSERT INTO public.events VALUES (213, 1796385731000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7a0ec056c23e8fda520a6655ebd3cc8f4', 'aea6028c272577ca8f69c8874bb36462c2d8963ea090cf5b8ca0103768574e55', '\x0a3e0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e2010977617265686f757365108080fea8f3b098032001', '\xc0eac756afa5250315d4c8fd67c48eb39927275a13a9b2ffa3a6cc4929520f37');
INSERT INTO public.events VALUES (214, 1796385731000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7a0ec0704c1613783049e48df08e08de7', '8a61fdb6064872ec68b7c63c6d667983b7db89d73f95291c1bfcae912907efa6', '\x0a380a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069108080fea8f3b098032001', '\xff68b9526ed47932d2e8dae6053b6125169bd536d41d87c0387a122331d3b0d2');
INSERT INTO public.events VALUES (215, 1796385731000000, 0, 'pool_limit_set', '', 'ana@laptop (unverified)', '~18f7a0ec0b48db801eabe9218cf95bb26e73', 'ef1319dc3e55a3857fe93bf1047e7b7ad3790c71700c46c13257f803eb306400', '\x0a0361706910011a107468652076656e646f722061736b6564', '\xeda726bce9db7e147a53b2223a831986cc4d5d866c61dc5e378f3853127be2d0');
INSERT INTO public.events VALUES (216, 1796385732000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\xb1a742239e0aef23b5fbc2ca9e3aa632fafc911929f0592ca57dc4a4e649656d');
INSERT INTO public.events VALUES (217, 1796385732000000, 0, 'token_created', '', 'operations', '~18f7a0ec10462f608cee2c70b38f22511aa7', '233c6c9fb8caead83b9c1c1f139a963d01370dde530a36a96652aa4f0f7c6c55', '\x0a0964617368626f61726410011a066f72646572732220b58075ddd4c099b24dc5e9e35ad4fd67e970ed61afd54acc8286aef4e463b7ad', '\x402779e2eb458330b4b1c444cd8bc08501db52f3d8168a5aab9c947e1c5b2f0a');
INSERT INTO public.events VALUES (218, 1796385732000000, 0, 'token_revoked', '', 'operations', '~18f7a0ec13625e7082dd50932b9002879178', '053b5a6d806946451dee9ac142c64fe34d6629c20b9a108390b98e486fae07b5', '\x0a0964617368626f617264', '\x4b27d759fea6884433042a91d1845e16fc8685dc264ecbe76fdfc8a2ad07487d');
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
INSERT INTO public.pipelines VALUES ('feed', '\x0a04666565641206406461696c791a035554432a0a323032362d31312d3330300148107a02356da00201aa0202316db20202316d', 'UTC', '[]', false, false, 86400000000, 205, 0, 1, '{}', '[]', '{"last_success_us": 1796385729000000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796385669000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[195]', '[]', false, false, '[]', '', '', 'feed');
INSERT INTO public.pipelines VALUES ('refunds', '\x0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f6164', 'Asia/Jakarta', '[]', false, false, 86400000000, 210, 0, 1, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126403500000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[41]', '[]', false, false, '[]', '', '', 'refunds');
INSERT INTO public.pipelines VALUES ('orders', '\x0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069', 'UTC', '[]', false, true, 172800000000, 215, 1500000, 8, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": 1796126763500000, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126400000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[1, 213, 214]', '[]', false, false, '[]', '', '', 'orders');
INSERT INTO public.pipelines VALUES ('sales', '\x0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 129, 0, 4, '{"f1": "d045feedd10093b68c0230a0c6a361b635ad70d7"}', '[["pipelines.toml", [], []]]', '{"last_success_us": 1796385605000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385602000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[["{\"tenant\": \"a\"}", "dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222", "f1"]]', '[93]', '[]', false, false, '[]', '', '', 'sales');
INSERT INTO public.pipelines VALUES ('usage', '\x0a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d65', 'UTC', '[]', false, false, 86400000000, 166, 0, 6, '{}', '[]', '{"last_success_us": 1796385666000000, "last_failure_us": null, "failed_runs": 2, "failed_without_partition": false, "expected_since_us": 1796385666000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[130, 136, 153]', '[]', false, false, '[]', '', '', 'usage');
INSERT INTO public.pipelines VALUES ('audit', '\x0a0561756469741206406461696c791a03555443300148107a02356d', 'UTC', '[]', false, false, 0, 183, 0, 0, '{}', '[]', '{"last_success_us": null, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[167]', '[]', false, true, '[]', 'example.com/data/pipelines.toml', 'j2', 'audit');
INSERT INTO public.pipelines VALUES ('stock', '\x0a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b', 'UTC', '[]', false, false, 86400000000, 182, 0, 2, '{}', '[]', '{"last_success_us": 1796385667000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[169, 177]', '[]', false, false, '["stock"]', 'example.com/data/pipelines.toml', 'j1', 'inventory');
INSERT INTO public.pipelines VALUES ('exports', '\x0a076578706f7274731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d', 'UTC', '[]', false, false, 86400000000, 193, 0, 1, '{}', '[]', '{"last_success_us": 1796385668000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385668000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[184]', '[]', false, false, '[]', '', '', 'exports');
INSERT INTO public.pipelines VALUES ('clicks', '\x0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 88, 0, 2, '{}', '[]', '{"last_success_us": 1796385600000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385600000000, "checked_until_us": null, "watched_from_us": 1796083200000000, "late_in_pause": false}', '[]', '[73, 88]', '[]', true, false, '[]', '', '', 'clicks');
INSERT INTO public.pipelines VALUES ('visits', '\x0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d800101', 'America/Los_Angeles', '[]', false, false, 86400000000, 92, 0, 1, '{}', '[]', '{"last_success_us": 1796385601000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385601000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[89]', '[]', false, false, '[]', '', '', 'visits');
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
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\xb58075ddd4c099b24dc5e9e35ad4fd67e970ed61afd54acc8286aef4e463b7ad', 'operations', 1796385732000000, 1796385732000000);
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
