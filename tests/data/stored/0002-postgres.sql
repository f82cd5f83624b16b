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
CREATE TABLE public.holdings (
    pipeline text NOT NULL COLLATE pg_catalog."C",
    start_us bigint NOT NULL,
    holders_json text NOT NULL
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
    number bigint NOT NULL,
    written_at_us bigint NOT NULL,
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
CREATE TABLE public.version_uses (
    digest text NOT NULL COLLATE pg_catalog."C",
    pipeline text NOT NULL COLLATE pg_catalog."C",
    code_version text NOT NULL,
    fingerprint text,
    environment text,
    also_ran_json text,
    attempts bigint NOT NULL,
    first_started_us bigint NOT NULL,
    last_started_us bigint NOT NULL,
    earliest_us bigint NOT NULL,
    latest_us bigint NOT NULL
);
CREATE TABLE public.waits (
    run_id bigint NOT NULL,
    since_us bigint NOT NULL,
    passed boolean NOT NULL
);
INSERT INTO public.attempt_logs VALUES (7, 1, 'orders', 1796126400000000, NULL, NULL);
INSERT INTO public.attempt_logs VALUES (202, 37, 'feed', 1796385729000000, NULL, NULL);
INSERT INTO public.attempt_logs VALUES (11, 3, 'orders', 1796126401500000, NULL, NULL);
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-ebad64f51b3c124b', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 8, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-ebad64f51b3c124b', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 10, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-ebad64f51b3c124b', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 12, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-9db790678af4bd14', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 19, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-8b67c1eb11c6f42a', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL, 3, 1796126402500000, 1, 29, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-8b67c1eb11c6f42a', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 32, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-6501fbee96285217', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 39, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-1705a43a93dabdbe', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL, 4, 1796126403500000, 1, 51, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-1705a43a93dabdbe', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 53, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-1705a43a93dabdbe', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 59, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-1705a43a93dabdbe', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, 4, 1796126763500000, 1, 65, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 67, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 70, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1796126763500000, 1, 71, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 2, 72, 1796126763500000, '', '', 0, 2, 3, 72, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[["v0", "v0"]]', 3, 1796126763500000, 2, 72, 0, NULL, NULL, true, NULL);
INSERT INTO public.attempts VALUES (16, 1, 76, 1796169601000000, 'test-cb434e31c575aca3', 'v2', 300000000, 2, 3, 77, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796169601000000, 1, 77, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 85, 1796385600000000, 'test-8ffc0e368484a6cf', 'v2', 300000000, 2, 3, 86, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385600000000, 1, 86, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (18, 1, 91, 1796385601000000, 'test-fa62a57d6635317d', 'v2', 300000000, 2, 3, 92, 1796385601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 6, 1796385601000000, 1, 92, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (19, 1, 103, 1796385605000000, 'test-0ec5b6618367e37d', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 300000000, 2, 3, 106, 1796385605000000, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 3, 1796385605000000, 1, 106, 0, 'f1', 'e1', NULL, NULL);
INSERT INTO public.attempts VALUES (20, 1, 110, 1796385605000000, 'test-0ec5b6618367e37d', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 300000000, 2, 3, 111, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 111, 0, 'f1', 'e1', NULL, NULL);
INSERT INTO public.attempts VALUES (21, 1, 122, 1796385605000000, 'test-1b2ee11b6d47185f', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 124, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 124, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (22, 1, 123, 1796385605000000, 'test-1b2ee11b6d47185f', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 125, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 125, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (23, 1, 129, 1796385665000000, '', '', 0, 2, 3, 129, 1796385665000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385665000000, 1, 129, 4611686018427387904, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (24, 1, 133, 1796385666000000, 'test-2e2172b2f07fcef1', 'v2', 300000000, 2, 3, 134, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 134, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (25, 1, 143, 1796385666000000, 'test-a12c598c2a72ce38', 'v2', 300000000, 2, 3, 144, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 144, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (26, 1, 145, 1796385666000000, 'test-a12c598c2a72ce38', 'v2', 300000000, 2, 3, 146, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 146, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (27, 1, 147, 1796385666000000, 'test-a12c598c2a72ce38', 'v2', 300000000, 3, 4, 148, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 148, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (28, 1, 149, 1796385666000000, 'test-a12c598c2a72ce38', 'v2', 300000000, 3, 4, 150, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 150, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (29, 1, 161, 1796385666000000, 'test-f36b5b54bf69cb1d', 'v2', 300000000, 2, 3, 162, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 162, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 1, 163, 1796385666000000, 'test-f36b5b54bf69cb1d', 'v2', 300000000, 2, 3, 164, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 164, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (31, 1, 165, 1796385666000000, 'test-f36b5b54bf69cb1d', 'v2', 300000000, 2, 3, 166, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 166, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (32, 1, 173, 1796385667000000, 'test-321bb7b2799afb18', 'v2', 300000000, 2, 3, 174, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 174, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (33, 1, 180, 1796385667000000, 'test-b09e2a3391bbb53d', 'v2', 300000000, 2, 3, 181, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 181, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (34, 1, 188, 1796385668000000, 'test-c10747c988699b2b', 'v3', 300000000, 2, 3, 192, 1796385668000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385668000000, 1, 192, 0, NULL, NULL, NULL, '["a cluster", "run-ledger-34-1-661cda19ee900", false, true, "job-1"]');
INSERT INTO public.attempts VALUES (35, 1, 193, 1796385668000000, 'test-c10747c988699b2b', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL, NULL, '["a cluster", "run-ledger-35-1-661cda19ee900", true, false, ""]');
INSERT INTO public.attempts VALUES (36, 1, 203, 1796385729000000, 'test-957c540adeac129a', 'v2', 300000000, 2, 3, 204, 1796385729000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385729000000, 1, 204, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (38, 1, 209, 1796385730000000, 'test-5501f7854eacf589', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.backfills VALUES (1, 'orders', 4, '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a', 'Zoë''s "first" load', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v1', '', 2, 1796126400000000, 3, 3, 1, 3, 0, 3, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (2, 'orders', 4, '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x080a100a5a0132', 'repair', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v2', '', 15, 1796126401500000, 1, 1, 4, 4, 0, 1, 0, 0, 0, 1, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (15, 'feed', 5, '\x080f1204666565641a1208808089afbbe59703108080c48cbfea9703280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 196, 1796385669000000, 2, 2, 36, 37, 0, 1, 1, 0, 0, 1, 1796385729000000, NULL, 1796385729000000, false, false, false, false, false, false, 5, false, NULL, '', NULL, '[]', 0, 0);
INSERT INTO public.backfills VALUES (3, 'orders', 4, '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\x0801100a2a02763232013148015001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 25, 1796126402500000, 2, 2, 5, 6, 0, 2, 0, 0, 0, 2, 1796126402500000, NULL, 1796126402500000, false, false, false, false, false, false, 4, false, NULL, 'v2', NULL, '[30, 35, 36]', 0, 0);
INSERT INTO public.backfills VALUES (16, 'orders', 1, '\x081012066f72646572731a120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x080a100a', '', '', false, 'ana@laptop (unverified)', '', '', 206, 1796385730000000, 2, 2, 38, 39, 1, 0, 0, 0, 0, 1, 1796385730000000, NULL, NULL, false, false, false, false, false, false, NULL, false, NULL, '', NULL, '[]', 0, 0);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7aa81b64105a6be58f87bd3c7786d87c3', '3a3dfa5d0c2c983dca7f387efec7269bc807fee73e6ec40fcbaa459cee654fde', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b098032001', '\x08d2acb0e8bf79f5becac3e4fdfd4952ce77f3c71621b909cf37dc8dfa26bbb5');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7aa81b7944c1c6b34840369f5f08ac687', 'a79df5895acbac4d78da7f04fd07ffcb5522a4481abed019d1fcc4f70653aac8', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x1d8514455f5c673d7f4addb90e11e0183081b84dc76dc4c908d25180476726bd');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x0bf5634b63b2238c46219f829a535ba4f7d8a49c77a9474ff95603e055f52cf7');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\xf70c4b2e082137ae95878bef18473fdaa341a67a22ebf4430405264f8f713b6b');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\xc0d53b7c80e4b62b7bf78b6963317c638121973797d9d04479d1a285d298bd5f');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x0f51985d7d3615137d393ade65fa46db5fc7d7578e6b05c9f2963b884cf7c057');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d65626164363466353162336331323462220276312880c6868f01', '\x2b750af4550d594b11649014c586b9acc1237d67a24c6af0fc9fc02d9e2053f2');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\x8f61a21413889c8392b500621c7fd688c453cb0474480e738c0678fd781673a4');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d65626164363466353162336331323462220276312880c6868f01', '\xd1015328558e8c2dc59a1cb24696df7ce0d7ff549886c8fdf843d521f144b999');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\xead1055b44e56497b14dbd8fd6c81e0b62ff18b52a18c5b2c96faac562e44865');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d65626164363466353162336331323462220276312880c6868f01', '\x16244874581dcc2079b8cf1238e2f002e0694d11ee85345eb6a1e7704721d33c');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x4b204d27ff174c7ec96b60f387d7d1c952b34a6d76084ad85f72e4b2166c24dc');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\x089bb8d69badfa4957106264b490caa8d8e847a6f8d0835b564ab2f91a780eb5');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f7aa81ba984429eee6891f575aee999b3e', '11d4615a9ddc9651636c814ff8449fbf9c5c9bcb67957a6a929276cdc12529a2', '\x0a0276311a14726566756e6473207765726520636f756e7465642001', '\xb0599d07c10fbfe0a38909786ba83901f537f3213afccb4a844531fe1bbd5048');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7aa81bbf9d6b11828266d46dc1959e484', '87f13989feac3f635439ed0f7ec0033e3a09a7ae0a949d464d6b3724dbbfea26', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\x059c9f20a59e65a993cab20069014c6abca0e679769da5db685dd426c162a144');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\xee5f150058b9a44813cf23b04b864f6deaf7f7fafb965b02cc65174c78ae2ab8');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\xf895f026d49066990300a603d9c4dcae36eb4b5b90596c77fe013c7a9851d5d6');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d39646237393036373861663462643134220276322880c6868f01', '\x3e3b8ba793d89dee63e606b535cf1463b9f630f33aae53cd80c80095b97996ef');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x839225e5d41437a5fe15e7930eec65ad5e8740b82b5b7a1803203371b578dbf0');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x52279c2fdf5386d58c6be76569316bc7b3a93ac5f89b753e24c72d1256ffc87a');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f7aa81be2259052671783e7737ed736743', 'c59cb907b3551fb1eb37e87883798b0d9d211e271c05169ccf4524e030beef23', '\x0a02763212066f72646572731a0d612066616c736520616c61726d2001', '\xbdb185edd4b8c456ead1ae7a976f3b01b9e6c5500c6ffdb6dac0ca0f5ec832c7');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f7aa81bfed1a47e430d8536856d932f9b0', '7cc0fca2db4d45d40fcb1b852d56189b1c9a00cfa1dff3f792eaa4d2b396a0b0', '\x0a02763212066f72646572731815', '\xcaf45da48666b3c58415a60bc53242b02bb945a4b8cba81bac7457c077a13364');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f7aa81c01695f19351398b90522b47c7f3', 'ab9c9a7239156faef402822327b9e289c48d95a3692937f21f0bc4999a3dd73a', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\x403272ca932c85d6d4da4e081fdc9b8562fbbb5727d9c3c00f61aa965b74bb25');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f7aa81c028540861d2bd4657c5ff74500d', '1471ecf9b38fb053f170e5c5a6097ce02e84af6035b275d1c25467bad90c5857', '\x1002', '\xe49cabca53c92470dd9bf9c582fa0c8905cb2dfc7938f87e7d94dff265595f83');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7aa81c28796bb2381281afb5e7f6c7ca1', '4f468308437fae2bc5e6cb86d0911ae76d1608f8a8c1dac5365a5dd12f4d6c5a', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\xbaf98cc4d1627c01368d4934b986898402bf65905bbab0696918fc692c02a077');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x9bc057b1f289600fbac7d83403529c28de4401e19cd1fcb321a8bfbf0e7c56f2');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\xd68c6aced32db8c5f785df3ab1e0db57190d0085f6f2aaaad1291bd48554f021');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d38623637633165623131633666343261220276322880c6868f01', '\xcc43013d2994527dbd1ba647e27cc5ef53f88291c7a318ad9fc1e22391f11315');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\x53f3267f5d62b50ab88a17e59c70ba8cd393e3b17c9f6d8831bdd5c6258c78d5');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a0276321a027632', '\x595f8e0ad873b9b4e7fc32f245c40af6ac22209da40833c677bb7a73992aaf13');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d38623637633165623131633666343261220276322880c6868f01', '\x8cf7d40bbc81fe233aacedd36c0d5498290327a2aa78d5b645437239a155f4d6');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x7d984ba33ee2536e2f4558cee4e27d64d598153708c6939b93e76e4ce103d389');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\xcae8e340557c7048b00524e783a9137e892a91e25fdd56bbea42efefbc2dbee3');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\xa09fb0622cb9681173dee21894ed0d98b05f2426a329911d1661486693f6d22d');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f7aa81c3731536d519bee386281444ae47', '162875ee969b8008859718bdd1e802c6213f923b11cf128262d19b5285deeef0', '\x080312020801', '\x89aeee70fd6073798024722618ef603b37277dd6076f4eb7f85ec65da77a12a7');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f7aa81c460662a5b6b10c95079107cbfcc', '38d3787e68f9291f0c9296156d39b616d9e8f1401b68d6f074398ea74adba332', '\x08031002', '\x3c42e2b9c0f99e00b1a36980adb22905d7eaf7634b3d6d1e3b80b4ca6af5bb62');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\xd955f3403b279b28ca402729701d821adbe1bfd287ead42ed000ad0366640218');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d36353031666265653936323835323137220276322880c6868f01', '\xdeef5018ec0d83e10097179db14bbf9084524043795b9f9ffbfef8e0f9513f9a');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\x02833b37c01de35bcdd494b01aedf3544891c2438e9fed45b03343e887970586');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\xfc7bf79566883b8fe1c3edd1c1d9fa8f131de422e2e054363d1e4507394d59e3');
INSERT INTO public.events VALUES (159, 1796385666000000, 30, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081e1205757361676518012080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703980101b20106612f622c2063', '\x85c113577a6dc559c18b9082074fe4b9a6c5d732e69b7f484c955153da811d0f');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f7aa81c5ed54c506c9299b73c9130e35ee', '3f5c6f7ae8e17cc809c7ad4ab159f26c6f002eb27e8ac2378389e2fc5a254f41', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad98032001', '\xf1aea2020a193d2ca84f93384b4a7ce22b7ac458ee69e26d673e555689bc99c3');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f7aa81c68bd992168145603e9576347014', '7eb02f21796a08101d1c85fc40ee8bb9c0bc11abffbb90c0e0a5b5c0b621f01b', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\xecae6f88e310a16cd4f4d79ed5d51b8758d3abf64aa98aaa3d8b86ffd4e903c6');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x439a0a72c329632a0d01aab72f8c6508396d1b00381158e8979e16c7c8c97770');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\x4d7f4bf01e44df373b037b86706ace7abb2629fff0a323017478698a3186a135');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\x1c8814a244ce086f3efea896604613302611a7f0e97b68bc459343d7b6ceb2c4');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x245086f9b8d7be23c0b9965c3c97ec369cac7895ebb5d431a016d9b601f2763b');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d31373035613433613933646162646265220276322880c6868f01', '\x86d2751bf660d29ede542d724106de7caee7011841c701824dad5d049f242d43');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\x284149fc0109913972d9e060bba0aa5fe3e814dce581a625c18414c6ba90e7d6');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d31373035613433613933646162646265220276322880c6868f01', '\xc83a7efd36a5eca915fe9833b4b99bd8676cabfba797e3f4ea73475fb793305a');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x83e8feae25630be9d8e39fcbab605b22271d3c260f97f4df98d91a68b1ff7a7a');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\xadb35ebaa14ad1f795e390df2649117639d66735be34cd53f668a7e19dd7efc8');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d31373035613433613933646162646265220276322880c6868f01', '\xd70c114e7c8735bfb2b0ea7c441ceddab941734c95442f115a38f7e8d2530e5f');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\x2c41e7bb9b06fa223b44f0e0526ec7e64976367ee149a4193b886ef03849f0e7');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x75ce8026ca042704359929b53e9efc10b688eeca87f2f6a4ab4dd475fef575e0');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x0d008e7a8a09cf4ba236f41676ab082e5bc8cabd04e7f2a10cb69ca45dca339d');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f7aa81c8cb8d6c05b712ee96cc8cbebd93', 'f9fa9497ad820f21f4dabc61dd9696a8ab8ebfe562f492350d5a95eb60125260', '\x08041801', '\xdc4bb062e800518d060da68203620ace08b0cefc1a20efac8f3ca461ddbbd54f');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\xf1bb9e33aa560964c4c55dd6c609d568382846462b73af4f508888b1ffee40e9');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d31373035613433613933646162646265220276322880c6868f01', '\x0ba87b1e4a5e3f0be505b44cdd6338bf0d90869a6ad61fd3dc9f70e889ebb524');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803b00401', '\x5923e1ab42f641f565d1ba31dc36cf0e4ca5f1319e11f24cbc2a6945ac8d6e95');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d31373035613433613933646162646265220276322880c6868f01', '\x9c86158cfee0c6e3253fae1024169bd3262ce7bc14fcf25d8dc9b6d57f2a13e5');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f7aa81c99ed53e1f4d435f1f482344643e', '7d7cc55492350e16576225c0bee60ffa6f3d72d8569586e9a8cb6ba645765507', '\x0804', '\x0e158e6ba8a8ec083f31732533345df0548db768bfb79e93207fddf53bcd3948');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\x5ac3091edf623f9836a86dc48092ab36aff5a0cb5108329f7709452e54981274');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x82ac5a1b4fe99a16afca23952f8779d277e6649434e0b126710ffd8761d47f6e');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\xfadb508d31398b847c4bcb39a6795acd39fc2bea7e8359ddb88d9c8c8d525785');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x80a3dea9799c88f98a8045a2d4d7e8d642fd6a3d1bab53be6f79eac582a1a866');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\x45d8296c06251ed3997fb6b0b5a3f2e0f6a340942c19f673d28fbd56d8966729');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x9b1cb2ea03c749eb3ceefc9885d325486ada933c12ea77ad1d3b683c15dea651');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\x58b28580aeb960894e931068656329b02f9bab14398c8c7fb455b126680f94c5');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x207a72dcbc78b37ff5e01b9136d7811d3932b7cb60932455044d82facf41ec11');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\x6735a2ec32bdc0752f445eb7462db1e679517a7af7dc61b34026b5684f629890');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\xa337ad13022f6e1abf4f0327ae8988dfc3f5193593d77c3ac63c877189293a2a');
INSERT INTO public.events VALUES (72, 1796126763500000, 15, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080f123a0a07616972666c6f7712056461792d37180222066f72646572732803320a323032362d31312d3037d00501da05027630ea0507746865203874681a108080bac7c6f4970380c097b688f797034a010d5212088080bac7c6f49703108080bac7c6f49703b00401', '\x2bcdef5213bbac7ea3c2c8b5623e4f145187e6d672a0a6182bdd8920047de053');
INSERT INTO public.events VALUES (73, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f7aa81cd992103345dd1e69ad1ac5e17bd', 'ce2dcc34cdf5f578fc999c2d247ee0b83a3d610441bde5bfaf803ddd1ae9f3bc', '\x0a250a06636c69636b731206406461696c791a03555443300148107a02356d8001019a02023668108080fea8f3b098032001', '\x62db186b6278b1ccbaf79bbe10d610fedd00e5fa4774ada2a41e971f71066d32');
INSERT INTO public.events VALUES (74, 1796126764500000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b73108080fea8f3b09803188080fea8f3b09803', '\x78a39aacc1e29a7c1e771bc447bed80fdb2de8a0017737734f5109e36027681b');
INSERT INTO public.events VALUES (75, 1796169601000000, 16, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x08101206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001980101', '\x009f5510990fdf925ada7f0b5b33909be21e64dc6edfff8ce0bcbf60bc2d1181');
INSERT INTO public.events VALUES (76, 1796169601000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d63623433346533316335373561636133220276322880c6868f01', '\x06479086d97d189dd7c3f3d2bd50c8a8fbdd124f85aecca371874129303df786');
INSERT INTO public.events VALUES (77, 1796169601000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\xfc05c46f9a5d20492e3e33859423db161bfcddd9177f9c50bd4f2abdfb87cd01');
INSERT INTO public.events VALUES (78, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f7aa81ce7c4d8ee57fff4093bbbbbd50b2', 'f5b7529cf73a62ae0a211401c0c4305628fab5bc660a79f6eabd4cd36249688d', '\x0a06636c69636b73', '\x6dc392da0bdb9fdc5ec9156cc2c1b2a2b3634924c1430b3225c374a9ef99201c');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'partitions_late', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b7312120880c0db97b5b398031080c096f5b8b8980320022801', '\xa5f92a5f7e319cbf5ee3a6bd3af9ef63cc372790ca9b4ce40611557ec3c6245e');
INSERT INTO public.events VALUES (80, 1796385600000000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b731080c096f5b8b89803', '\x6df0295b3a45c22d04a52cbe73b58ca4892231cb3d65a63a0ad24c91538693cd');
INSERT INTO public.events VALUES (81, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f7aa81cefd21379c492b5bea4d9e6733e5', 'fb960c4586f860d05afb8a833e1de964b72b4e90306f63ab9c771fbf23e0c8b1', '\x0a06636c69636b73', '\xa6c0890077cf612e1ef4d06403af0cfc5f84d0b2a5e87d131cbf47684e846f35');
INSERT INTO public.events VALUES (82, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\xd2551dd2be3552a46a41030a97c37c2349cde2f6921b7fd2a38bad6e46aab661');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f7aa81cf1167742e94a30579580c318e54', 'c234c0a17bda76d889d53facaac4d87f06d8f87e8f7013e713137e4c6dfb5931', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x42926edf4a95eecb27715a71439aa304b3a21735ac48b8713eb9bb371154882f');
INSERT INTO public.events VALUES (84, 1796385600000000, 17, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08111206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x38327faa41fb70e9663aba6fbcf21a0c192de93317300ca847930085d0b02457');
INSERT INTO public.events VALUES (85, 1796385600000000, 17, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d38666663306533363834383461366366220276322880c6868f01', '\x67faa91e65b3fce2efba6586fb7a7f9b371f1752c4ca5922897256ec7dde3bf0');
INSERT INTO public.events VALUES (86, 1796385600000000, 17, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081110021803', '\x7af94c0ff01035248a5b289c0142b05407b92fd2660da6eefc2bc4b03e284499');
INSERT INTO public.events VALUES (87, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x770c7415f72b612d35e5f6da771b42e69691c17ef928187dc5d2b326b051686e');
INSERT INTO public.events VALUES (88, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f7aa81d0566d0ae796bd2f19d0804b9c05', 'bc7d2b5a369ac11b5e72537f3e4a2f0d3ed98bee2264665744fe41c9121348e7', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b9980318012001', '\x823f5c9da5038212dca67ae62e051d6bcb26dc02007b01871280cf2ba86f37b4');
INSERT INTO public.events VALUES (89, 1796385601000000, 0, 'pipeline_applied', 'visits', 'ana@laptop (unverified)', '~18f7aa81d0cc09c609074c0c5a6fe0f8723e', 'a29558bc3d22e2d8eeb5e148ab0e2a496221018d92ff6ff993901218347d05d1', '\x0a2c0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d8001011080808b9aa4b998032001', '\x98662a907b772dcf2b077f8792b29381074d8026feee629a3d0d6905d803a4b2');
INSERT INTO public.events VALUES (90, 1796385601000000, 18, 'run_created', 'visits', 'ana@laptop (unverified)', '~18f7aa81d15724457c5bed9c93df44411e4b', '315cc9682d8d17d11868aee65cc5ced8d40f8b274257bd5eab6b7ff403d372b8', '\x0812120676697369747318032080808b9aa4b998032880c0e888e6bb980330c0a482edd9b998036001900101980101', '\x1520a7c5c86bf65bd1380841c9768c66a94aacea9acae66484eb60ac0c26403b');
INSERT INTO public.events VALUES (91, 1796385601000000, 18, 'attempt_started', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081210011a15746573742d66613632613537643636333533313764220276322880c6868f01', '\xaacf472ab6d099c51d98ac442a848210154d370e661641f7ca971f5012acf205');
INSERT INTO public.events VALUES (92, 1796385601000000, 18, 'attempt_ended', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081210021803', '\x920cf3166a07c553e7e498ceb94c75e88ccb9090b873a78ea89a812cce630bbd');
INSERT INTO public.events VALUES (93, 1796385602000000, 0, 'pipeline_applied', 'sales', 'ana@laptop (unverified)', '~18f7aa81d2900989cbc42e6142a015df0b97', 'ac0c8d1179943246d3fef359105fab6c83caf731f526925a0e61e4fcef1972cf', '\x0a2b0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x3cdee143957f0593d3caac1e1b7212cb5f31dd439116a24f14b18b5ee7b9e4fc');
INSERT INTO public.events VALUES (94, 1796385602000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a480a28646439313037386335396438663037646335343832313137326536376332303365343763643138631880a9bfedd9b99803220a4c6f61642073616c65732a076c6f61642e7368', '\xd6809147c2f2289983a51e042ada1c5cf3d7cb941441d1cde1ca2d772e2ce3d2');
INSERT INTO public.events VALUES (95, 1796385603000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a750a286430343566656564643130303933623638633032333061306336613336316236333561643730643712286464393130373863353964386630376463353438323131373265363763323033653437636431386318c0adfcedd9b99803220d436f756e7420726566756e64732a076c6f61642e7368', '\x5f1867f110d20cf6f2f17b5406d9589abc7d01186c0ddc8376354b9ae8bbdf28');
INSERT INTO public.events VALUES (96, 1796385604000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a790a28653961323933383635646536353461386164626563643761336666346266353734343763353631611228643034356665656464313030393362363863303233306130633661333631623633356164373064371880b2b9eed9b9980322114c65617665206f757420726566756e64732a076c6f61642e7368', '\x4a7b328ae36dc91a4745c7f1b75ec9c5e93249ea04c0f666d2b86ff68f3e1364');
INSERT INTO public.events VALUES (97, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f7aa81d3a555a4bfea8ea7cf7d532c388c', 'cb2577356f901f4e15ec8f2b8988f6e1de9f9c11f515fae3dfbbfaa7e99f53d4', '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\x2fddd7ce7553ce5c186c6123dc1c8d15da091585c757815af2ace6c5dc110374');
INSERT INTO public.events VALUES (98, 1796385605000000, 19, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0813120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338066001', '\x801c28ea4743730385016a17b00a44f9f013dd8e0a7c1a5b6efc587bd94b3461');
INSERT INTO public.events VALUES (99, 1796385605000000, 0, 'environment_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a1d0a0265311206332e31312e391a0f0a0670616e6461731205322e322e31', '\xc6d0e1f94d9b1504caa5ef10380d247e7a75316d61c8bb96ea0bb5cdabdcd12d');
INSERT INTO public.events VALUES (100, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a610a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b616161613131313132323232122864643931303738633539643866303764633534383231313732653637633230336534376364313863', '\x33d4ea098f9407989bfd8dc8662292e8c0cc8fd06d3735785f088d071f7c0337');
INSERT INTO public.events VALUES (101, 1796385605000000, 0, 'coverage_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c657312100a0e706970656c696e65732e746f6d6c', '\xdef688f1f69a652bb39d341520416266016e3008e4bbbde84a713887821eda7d');
INSERT INTO public.events VALUES (102, 1796385605000000, 0, 'defaults_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120f7b2274656e616e74223a202261227d1a3b0a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b61616161313131313232323212026631', '\xa7d5d3d8f1f3d58b5b603317c43b90ab87be4c3c86b364e48f19f7bc1def2037');
INSERT INTO public.events VALUES (103, 1796385605000000, 19, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310011a15746573742d306563356236363138333637653337642235646439313037386335396438663037646335343832313137326536376332303365343763643138632b6161616131313131323232322880c6868f01320266313a026531', '\x563a4ab994c721949638bbbc6140e9a92ab22fe484abf04a58e4cbb0c29ddae8');
INSERT INTO public.events VALUES (104, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a540a2864303435666565646431303039336236386330323330613063366133363162363335616437306437122864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xb05bf747e0da78da9a235fdd2515d42145a6e28a46c2b508dac33149f8ed8ac3');
INSERT INTO public.events VALUES (105, 1796385605000000, 0, 'checkout_committed', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120266311a2864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xfdbc416462b771aa385bbed5f3146a1d9bc19ccb0918a87d821d790397bbc6e5');
INSERT INTO public.events VALUES (106, 1796385605000000, 19, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x08131002180322322001422e0a286430343566656564643130303933623638633032333061306336613336316236333561643730643712026631', '\x8197248410470b3e00142e93bab9b224721e08267481dc545f48362e7c8c3a4c');
INSERT INTO public.events VALUES (107, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08061004', '\x0d890bbfa24299c5d73189d316792cef8d2b0131d56e6c46902ded3f18e502db');
INSERT INTO public.events VALUES (108, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f7aa81d4f489ed8bbf0078dd023f1c97bb', '1837079f3a67ab21da2a2f7bed3f22e5fea73771cf3da2b266e61e2688306614', '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x44bc71c3bcf389b35f5c4ee7bb9545fb60c6e455ce1fb5d342ded80e611a2c15');
INSERT INTO public.events VALUES (109, 1796385605000000, 20, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0814120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338076001', '\x7ec431c96ee29ecc5d02dd699dc5696b36648e049162974d9bb8e833f1ceb1f8');
INSERT INTO public.events VALUES (110, 1796385605000000, 20, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410011a15746573742d306563356236363138333637653337642228643034356665656464313030393362363863303233306130633661333631623633356164373064372880c6868f01320266313a026531', '\xdff3f0a992e570b7636583ba5011c921797b475c36137dce9743bd800c538f3b');
INSERT INTO public.events VALUES (111, 1796385605000000, 20, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410021803', '\x8996de1accab75c07c447bf19fea00c29dbd01179267d973a36bd6006eb1cffa');
INSERT INTO public.events VALUES (112, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08071004', '\xef7a9b3f5642ae3dba2951556798579c67105a7a45511fd9882c95a3f62588ac');
INSERT INTO public.events VALUES (113, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', '~18f7aa81d5ef3647435a3b23258373cb7e1d', 'f559d002f6dfc61bd9e47d5003fe3533cddb10f3b170627e27562c4c7eb5690f', '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a026631322864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\xc981cde17bdddea1576c1dbd5162fea183cd02d6b595e181b6a8ed10b04ef0c6');
INSERT INTO public.events VALUES (114, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a2864303435666565646431303039336236386330323330613063366133363162363335616437306437120573616c65731a14726566756e6473207765726520636f756e74656420012a026631', '\xa24c200f642e935a100663cd785f7078e30706006c5e52eac7b7a72a67d57448');
INSERT INTO public.events VALUES (115, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a0266313228643034356665656464313030393362363863303233306130633661333631623633356164373064373a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x3416c6f96b7ddbb17dcea3d5a115c93510151ac6e5c7d600157c1e23f8faf657');
INSERT INTO public.events VALUES (116, 1796385605000000, 0, 'repair_created', '', 'ana@laptop (unverified)', '~18f7aa81d71c8445c4ed22e54bc4a74e3c7e', '923ee764a8a7d51889a1e0c94394eff0eae8c99bcbf1ac71a9107750e9a61606', '\x080112730a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e7465641a1d0a0573616c6573121208808089afbbe59703108080c48cbfea97031802', '\xe2c93f398fdb1b42be24947699e172eb965792affe78957a8719ec2003f02239');
INSERT INTO public.events VALUES (117, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x5ae069ec5e2924a5160edd2fe4943798e3bc02f09beba856678a67662eb25ac8');
INSERT INTO public.events VALUES (118, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x9d8f5870d1ffe51406b2f1332e9154d5f95fd7704bc882be9ed207ecc5ebdca3');
INSERT INTO public.events VALUES (119, 1796385605000000, 21, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0815120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338084a01146001', '\xb8ca45bce7227385de6359d49da70396147761cc8b21b05a3245edef301e3a89');
INSERT INTO public.events VALUES (120, 1796385605000000, 22, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0816120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338094a01136001', '\xbf74d08e0f1bc1454174d135f13d0548dd3f5a98642b46ec82ffe95aa9ce9ee7');
INSERT INTO public.events VALUES (121, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a2a0a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x9a4f9002682e1707f10f9a3f47659e2f8623b3137ba7199f75038c9d499370aa');
INSERT INTO public.events VALUES (122, 1796385605000000, 21, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510011a15746573742d316232656531316236643437313835662228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x9d15e7fc7542deb0861cf1fa292905fea3c4da8f3b25d324854ecdda4e7f842d');
INSERT INTO public.events VALUES (123, 1796385605000000, 22, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081610011a15746573742d316232656531316236643437313835662228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x2331f679ff5ae4d867effe3e733e9a44dbfc429345f8b073dfe1e8f4555a557c');
INSERT INTO public.events VALUES (124, 1796385605000000, 21, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510021803', '\xa5f932ad7a0de993d84da10f425ad1c9623bd4888cef790fa64cc40ad516e449');
INSERT INTO public.events VALUES (125, 1796385605000000, 22, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081610021803', '\x4c5b948512db6652e949acfa987f10f2e9323110310535ffc67b6b5f976355c2');
INSERT INTO public.events VALUES (126, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08081004', '\x64705992017ea031b9ecb482eb4164e28ab5e80c0f81bef6859457b57dcffe8d');
INSERT INTO public.events VALUES (127, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08091004', '\xf79f41375be026ef9d02f176cfcf13386f546d6dd02ee453c36f34ea10d61c0f');
INSERT INTO public.events VALUES (128, 1796385605000000, 0, 'repair_ended', '', 'ledger', NULL, NULL, '\x08011003', '\x743bc79967525c0dbdaa485933d6169c28e7ddce3777d1b26808264e569aac3b');
INSERT INTO public.events VALUES (129, 1796385665000000, 23, 'external_run_reported', 'sales', 'ana@laptop (unverified)', '~18f7aa81daf57deebc352c5012a92a8e5385', '3d9e61fd078345efee975b3b2fd669e10fa5f837c429be5fc7c3a4fdf11d6bbe', '\x0817122c0a046d61726b12096576656e74203132391801220573616c657328036a0e6c6f616465642062792068616e641a108080c48cbfea970380c0a1fb80ed97037001', '\x2a499be6bdb42060354b2208b840eeaf2c7e62b1e45ff9379f7ac964a317871e');
INSERT INTO public.events VALUES (130, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7aa81db4cf61e7c61f9e021c53162a1cf', '7c1a84ce7bbadff18fd5d2f63784e40d4434d9a8c14244e9be5948873447a4a3', '\x0a370a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x898b34f2d205ed0b35d0971d0cabb881dfaafe92f888da4e5b8c82025affe807');
INSERT INTO public.events VALUES (131, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f7aa81dbaec434039a2b67b8416faa99f1', 'cfc06685cbb2ee59bcc436161ca6498bdbcab99d8a2004322f78edbbfac12103', '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\x8c9ea048a8dc6bce3c61ecb2a85bb7c6a3a6f29381418dcedfdaaf9dc136fa72');
INSERT INTO public.events VALUES (132, 1796385666000000, 24, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081812057573616765180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380a6001', '\x4df2dd30a930f02f3e02c3550050463d539ea99da5e2c395fa2003410aef57d5');
INSERT INTO public.events VALUES (133, 1796385666000000, 24, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810011a15746573742d32653231373262326630376663656631220276322880c6868f01', '\x999534839655fc09d03687dc3d7b4af66e0c093b692a618220df0a9b4e8292ca');
INSERT INTO public.events VALUES (134, 1796385666000000, 24, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810021803', '\x9703a5f9322083babd7962957055587c7429beabcc5a40d1398692005d97f0dd');
INSERT INTO public.events VALUES (135, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080a1004', '\x5fe426a2531241efe9b6de0763f97cc33279d4877299afa467918028ebf4b0f7');
INSERT INTO public.events VALUES (136, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7aa81dc7f31cb194e8ca76947a698b081', '0a22724fe20921669c85c0777a23b97e95b93df626ceaed0586909ef4504988e', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101ca010461636d65ca0106676c6f626578108080fea8f3b0980318012001', '\x413434738502b3574dc717497977ba4f83728b1f89eb7948807973894be9347d');
INSERT INTO public.events VALUES (137, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d651206676c6f626578208080fea8f3b098033001', '\x934862421e266a66878706ef4c574ad13a73e8945b86e595d3144b022a55fde1');
INSERT INTO public.events VALUES (138, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f7aa81dcd7367735adc6a47aefaf37273d', 'ba64ac6737f7f9ddcd190fc78fea6d9196fec02f627ae43b68f3a8ad9965274c', '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f201220a0461636d650a06676c6f62657812120880c0e69dfde797031080c0a1fb80ed9703f80102', '\xea99db59fc4931c78d1b781fdd5da52a89ec7ef5d7e9fcecbc001b87373f937e');
INSERT INTO public.events VALUES (139, 1796385666000000, 25, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08191205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b6001b2010461636d65', '\x19042fc050d30bf7c9fe34d9e86537dad7cce3abb5049715d26c12e0d23b220a');
INSERT INTO public.events VALUES (140, 1796385666000000, 26, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a1205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b40016001b20106676c6f626578', '\xd55b87dea8b3f84bd66cad69f68a0d44fec4279d571e382d81ed84a5d9365786');
INSERT INTO public.events VALUES (141, 1796385666000000, 27, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4002b2010461636d65', '\xcdc760c2e5ce5e8eb52faf191f6c9839cb92972e292edddbc3ea1015c80f235e');
INSERT INTO public.events VALUES (142, 1796385666000000, 28, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4003b20106676c6f626578', '\xf8734a64dcaf58d5dc711b3415189465a3ecd2bcd78e1a9b1b83718492491608');
INSERT INTO public.events VALUES (143, 1796385666000000, 25, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910011a15746573742d61313263353938633261373263653338220276322880c6868f01', '\xf88ae097483b6ba9ee6c1f8dbd52587505fc224c21251f14b61f97e145ad027e');
INSERT INTO public.events VALUES (144, 1796385666000000, 25, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910021803', '\x4fb5ab368f145c688e98d5e3e46678e9b95f92773339b873660f79e803346e53');
INSERT INTO public.events VALUES (145, 1796385666000000, 26, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10011a15746573742d61313263353938633261373263653338220276322880c6868f01', '\xdce2e9451750c428d7288f5b95d3ed9cda157b0b7c864ff2bce1566a6e56cecb');
INSERT INTO public.events VALUES (146, 1796385666000000, 26, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10021803', '\x0080d75e31ee309b34265bb020d7570e82d8552b7f2dc9df90ca210421f1c4ad');
INSERT INTO public.events VALUES (147, 1796385666000000, 27, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10011a15746573742d61313263353938633261373263653338220276322880c6868f01', '\x887a320020eab103db3e9788d95aede7c67f06106bc0c47ee5186911fd554f43');
INSERT INTO public.events VALUES (148, 1796385666000000, 27, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10031804', '\x301f04b941807216535844606c9c4d9ae01114d75defc8f898a6909be920ffb6');
INSERT INTO public.events VALUES (149, 1796385666000000, 28, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10011a15746573742d61313263353938633261373263653338220276322880c6868f01', '\x0870df17e81c1c80c12968161ef990eddd2a754b1166bac3524baf520b934063');
INSERT INTO public.events VALUES (150, 1796385666000000, 28, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10031804', '\xecf50911f660e028c7aa73326fed4cb9919f4aadf184741e264def755242cd0b');
INSERT INTO public.events VALUES (151, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080b1005', '\xb55cf1d093f82d9d0171c3e5b3fc55967dc70bf6488a20bffd9ba241a731de8a');
INSERT INTO public.events VALUES (152, 1796385666000000, 0, 'partitions_invalidated', 'usage', 'ana@laptop (unverified)', '~18f7aa81df54a666bd23b9e27c0f2402a56b', 'f205ed0d913626fe6cb50983ce6bd8cac5c707590336468e6f878e5e16051ceb', '\x0a0575736167651080c0e69dfde79703188080c48cbfea97032a0461636d652a06676c6f626578', '\xdc2f99d1c8f29c9f6828380d553db96adbf5f9f88a29dd4b44526616dfed92df');
INSERT INTO public.events VALUES (153, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7aa81df90d390607292f44fa308603dfb', '4bb1bcd9dfe031fb1e5b6249322ab822b1c929dd83a481de109343f358e650ef', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d6510808089afbbe597032001', '\xcbd81769e3da532a2842304ca221cbfe050df17581f45aeab8c3d3cef10151ee');
INSERT INTO public.events VALUES (154, 1796385666000000, 0, 'cursors_moved', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d6518808089afbbe59703', '\xc342c0bae21c8cbb2ac51ae50861e2ed194e33f918a6ed04702c261d6a4094bd');
INSERT INTO public.events VALUES (155, 1796385666000000, 0, 'keys_retired', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206676c6f626578188080fea8f3b09803', '\xf449012817d4ca10f24b8f56d7e11ab80827b5a377d5be0fa6ba0c6d24a8854a');
INSERT INTO public.events VALUES (156, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206612f622c206320808089afbbe5970328808089afbbe59703', '\x3fba79f7ad4618e02b5f48207cc21d60da54f9f990139a9cd44d4429602a767a');
INSERT INTO public.events VALUES (157, 1796385666000000, 0, 'intervals_skipped', 'usage', 'ledger', NULL, NULL, '\x0a05757361676510808089afbbe597031880c0a1fb80ed9703220b616c72656164795f72756e2a0461636d65', '\x545c9e144e8ce1880cd91e671a8ee22e5fdf50144ba379303e948cbc62a5acf0');
INSERT INTO public.events VALUES (158, 1796385666000000, 29, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081d12057573616765180120808089afbbe597032880c0e69dfde797033080c0e69dfde797036001980101b20106612f622c2063', '\xfcda9f5c9269578efd0a63ad03a26216a32f7b3f76febf228fac15e1ec9b5dcd');
INSERT INTO public.events VALUES (160, 1796385666000000, 31, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081f120575736167651801208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703980101b20106612f622c2063', '\x2e2d3b4d00db23fd481f984cfa706bfa901c3b10349c2e54fa22d89e9c6c23e7');
INSERT INTO public.events VALUES (161, 1796385666000000, 29, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10011a15746573742d66333662356235346266363963623164220276322880c6868f01', '\x176da687605e4bf5b26098ecd075288bfb9caf568e0ebbaed03e96549d53d336');
INSERT INTO public.events VALUES (162, 1796385666000000, 29, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10021803', '\x0e36e4f415abeb055e5469a30ba523b45426cc833f8784c2f9fa565488887dbd');
INSERT INTO public.events VALUES (163, 1796385666000000, 30, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10011a15746573742d66333662356235346266363963623164220276322880c6868f01', '\x8280b2ffa106a8fb6041a6b12c1c4b070ed5449687a24a8e960232bdf7900119');
INSERT INTO public.events VALUES (164, 1796385666000000, 30, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10021803', '\x0e561368570f7906d35c10cacfc54b3205cb54df58f290d0f04f9db009ec7ec3');
INSERT INTO public.events VALUES (165, 1796385666000000, 31, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081f10011a15746573742d66333662356235346266363963623164220276322880c6868f01', '\xacb4833a6f3630d85bea0798ea03a09cfc063622055a70e7ffad9906d5ac8017');
INSERT INTO public.events VALUES (166, 1796385666000000, 31, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081f10021803', '\x5cffae798d163f389ab0a23f4dce69509cb7fdbb1343b55a87056b66821286a4');
INSERT INTO public.events VALUES (167, 1796385667000000, 0, 'pipeline_applied', 'audit', 'ana@laptop (unverified)', '~18f7aa81e0a301902689d050f1369633841d', '82708a7361920fe9ccad55e25a60ceceaad0d18a6605c121806a7cc12430ea1a', '\x0a1c0a0561756469741206406461696c791a03555443300148107a02356d2001', '\x8c0bf1320a6bffb2eb2390dfb92095fc19fd3a5f168bc39108f967aeae628703');
INSERT INTO public.events VALUES (168, 1796385667000000, 0, 'source_seen', 'audit', 'ana@laptop (unverified)', NULL, NULL, '\x0a056175646974121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a32', '\xae024f75c2dd47174986a411383eaeab997203f99ecfe7b02783d36ad8b3c824');
INSERT INTO public.events VALUES (169, 1796385667000000, 0, 'pipeline_applied', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a1c0a0573746f636b1206406461696c791a03555443300148107a02356d2001', '\xc7fa8b53d76e6522d51008f7459b93fb2672b6bd8a9b5bbb1670eb906ebe9b82');
INSERT INTO public.events VALUES (170, 1796385667000000, 0, 'source_seen', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573746f636b121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a31', '\x5c360050cabd744f1ed5fc9299d3cd44d9900cd60e7971c0ad19fdb74edd2b0b');
INSERT INTO public.events VALUES (171, 1796385667000000, 0, 'backfill_created', 'stock', 'ana@laptop (unverified)', '~18f7aa81e10a4c3e1959911e8a6631403f8d', 'f6e9f5b4406e5180599f436b8018c1a704c9ca793b3dafc82919a5947dea7d68', '\x080c120573746f636b1a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\x17d40c39edbffa058f6d04c1c0f55cadf876141f598f5b7b1dbd15462c8537eb');
INSERT INTO public.events VALUES (172, 1796385667000000, 32, 'run_created', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0820120573746f636b180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380c6001', '\x035623886c9cfff2c76898d958d2810762173495fdfded4102bef03abbde097b');
INSERT INTO public.events VALUES (173, 1796385667000000, 32, 'attempt_started', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x082010011a15746573742d33323162623762323739396166623138220276322880c6868f01', '\x3faf5b58e724a3ac898496602e82a5b6c79c79a3c00bde17ca235a26bb52982c');
INSERT INTO public.events VALUES (174, 1796385667000000, 32, 'attempt_ended', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x082010021803', '\x892b947ec3f41143318b016fd1b73c3c0a5d90ecbaff55f99de97de39788206c');
INSERT INTO public.events VALUES (175, 1796385667000000, 0, 'backfill_ended', 'stock', 'ledger', NULL, NULL, '\x080c1004', '\xd8ffd47fe5be257375925d7dd432044ce41b93aa573849276ba7bf8255de1b93');
INSERT INTO public.events VALUES (176, 1796385667000000, 0, 'pipeline_renamed', 'inventory', 'ana@laptop (unverified)', '~18f7aa81e21344b478125c794394856d1fa7', '3f668144e8b8b72e953505a73e36467f5e4caf4e958f8fc0f17b9b6bdbe58544', '\x0a09696e76656e746f7279120573746f636b', '\x01fcaec1a04df743d930ba0d3e1a3c1deec53812c5fd1ca052c95750f7d985e5');
INSERT INTO public.events VALUES (177, 1796385667000000, 0, 'pipeline_applied', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x0a280a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b2001', '\x859ef664995e3ad6c2aaace75bd2f751f24cb04b3e00601f9bee752220f8355d');
INSERT INTO public.events VALUES (178, 1796385667000000, 0, 'backfill_created', 'inventory', 'ana@laptop (unverified)', '~18f7aa81e2b1d316864f89f941da5cf6d0fd', 'ec07db291bdaf64fd3ca0205425dfa4c54d25ec8fc1bff94967a98003e7a6641', '\x080d1209696e76656e746f72791a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\xa1ec1c0d6e1528763ad0935cfcff0a4bbf2ed70a9249ee9d8b3247d417324084');
INSERT INTO public.events VALUES (179, 1796385667000000, 33, 'run_created', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x08211209696e76656e746f727918022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380d6001', '\xca64d2d6f57a4bf94d13f46bf1663730979bdfe28850aa61a309cc25221d7891');
INSERT INTO public.events VALUES (180, 1796385667000000, 33, 'attempt_started', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082110011a15746573742d62303965326133333931626262353364220276322880c6868f01', '\xfaaf831276b91094e6190481b7cce84ac06d2d3a6853f8207d80970538e8eea1');
INSERT INTO public.events VALUES (181, 1796385667000000, 33, 'attempt_ended', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082110021803', '\xecbd56f6a441b5d124182b7f52e03660344c1290c7ceeb1ca72aca5be35dcc4a');
INSERT INTO public.events VALUES (182, 1796385667000000, 0, 'backfill_ended', 'inventory', 'ledger', NULL, NULL, '\x080d1004', '\x69ea11fb719e4ea912045220a0d8ebd26e95667c9f54eae1b4a70f3c6b29d0ec');
INSERT INTO public.events VALUES (183, 1796385667000000, 0, 'pipeline_retired', 'audit', 'ana@laptop (unverified)', '~18f7aa81e392adc783140438289ac101a1d7', 'a682ef4ff1f5a668ec0be5bb483d9db70b62dd50dcc4021824d7b589fc27f44d', '\x0a056175646974', '\x4546ac7fadab09cbf852a707544fbe724409e10f6a972a344723aa5145c5f7ff');
INSERT INTO public.events VALUES (184, 1796385668000000, 0, 'pipeline_applied', 'exports', 'ana@laptop (unverified)', '~18f7aa81e42184ef3bd7443ef8f6aa5dfa63', '85a4d79376957991a278ab7ad5262a6f92902a74668198722e1e8160d63bcc59', '\x0a2a0a076578706f7274731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d108080fea8f3b098032001', '\x6e5828c2c9c1ada6f3ddc69a1d63d0a7a4b45dd4be75260b061f0caa163a5316');
INSERT INTO public.events VALUES (185, 1796385668000000, 0, 'backfill_created', 'exports', 'ana@laptop (unverified)', '~18f7aa81e4691c4f8f4049efa9807256dceb', 'a388622c0c8f2c7af60ab32639c7b5f82e9864a0eb216d815e10fa6dbd48e7bf', '\x080e12076578706f7274731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea97032802300242040801100a48018a0106406461696c79920103555443a80101b00101b80101', '\x708f993be53086d7df44394cee534cf41d0b2e0b29fa0872ff06beab86b2d728');
INSERT INTO public.events VALUES (186, 1796385668000000, 34, 'run_created', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082212076578706f727473180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380e6001', '\x758b80b27958aa14b724b485fd1562a243cbe1dd17c695e8b94327acd813dc2b');
INSERT INTO public.events VALUES (187, 1796385668000000, 35, 'run_created', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082312076578706f72747318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380e4001', '\x09eeff443d23dd6bdaa1951ad2e395f51675544f595e7bdd54b50e54e6dea154');
INSERT INTO public.events VALUES (188, 1796385668000000, 34, 'attempt_started', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082210011a15746573742d63313037343763393838363939623262220276322880c6868f01f206096120636c7573746572fa061d72756e2d6c65646765722d33342d312d36363163646131396565393030', '\x08d56e2d978279ff744f26d2d71a57f6e584e1c658aae26ff45fa1b4a5019619');
INSERT INTO public.events VALUES (189, 1796385668000000, 34, 'attempt_orphaned', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08221001', '\x12ecf94fca62f31e7bcca1794971ea17c2cc492047cdfbf6cce2ae551ad6c04d');
INSERT INTO public.events VALUES (190, 1796385668000000, 34, 'attempt_adopted', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08221215746573742d63313037343763393838363939623262', '\x10d54ff6975ea71a3f4a3d685cd46e24909971b7d16c55e4a79e706d5bdeb106');
INSERT INTO public.events VALUES (191, 1796385668000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027633', '\xddcc07ee8458d1423f2bc0490a9b1d1efc265b63ec2098de4c0c900a796de832');
INSERT INTO public.events VALUES (192, 1796385668000000, 34, 'attempt_ended', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082210021803220df206027633fa06056a6f622d31', '\x923ec08efdbd20afa82951f9ba396102ed9ea86914801fbb5cc3fe0bf3511ab3');
INSERT INTO public.events VALUES (193, 1796385668000000, 35, 'attempt_started', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082310011a15746573742d63313037343763393838363939623262220276322880c6868f01f206096120636c7573746572fa061d72756e2d6c65646765722d33352d312d36363163646131396565393030', '\x1a3a74bf47afe98bf59e63056f02cebd38887ccd8d72956febdc804c53d68294');
INSERT INTO public.events VALUES (194, 1796385668000000, 35, 'attempt_orphaned', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08231001', '\x9e6cc94a1a05faca9d61ce563c27b10a94047d4d3e5d40f598657f0af95bb29d');
INSERT INTO public.events VALUES (195, 1796385669000000, 0, 'pipeline_applied', 'feed', 'ana@laptop (unverified)', '~18f7aa81e5abce1fb2501b2d9d8563d67dbd', '2d6a521f24ae7e9cfc007c98eff9f8e7a543502034960cececa74971829b7cf9', '\x0a340a04666565641206406461696c791a035554432a0a323032362d31312d3330300148107a02356da00201aa0202316db20202316d108080fea8f3b098032001', '\xde4d79e82e1b107201c33a09c7d6944b139dc5b74060de925cfc0cf4b48646ff');
INSERT INTO public.events VALUES (196, 1796385669000000, 0, 'backfill_created', 'feed', 'ana@laptop (unverified)', '~18f7aa81e621242bc088801e792d68622e5b', 'c2edad1991cc145dd71cf42992a5b26d479681bc31c00826d567b9cb7f51212c', '\x080f1204666565641a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xee67bb553aaf67315b94b3bf2c758de18290edcf87e5f1c2935e3ac941a6c495');
INSERT INTO public.events VALUES (197, 1796385669000000, 36, 'run_created', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0824120466656564180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380f6001', '\x3fd5f434e07d224b7021334c8dd3a9988bb6c371d502c824e8b1e31c1c7b8416');
INSERT INTO public.events VALUES (198, 1796385669000000, 37, 'run_created', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082512046665656418022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380f4001', '\xdc1ec6714029031a4f56f128596f7c2042dd9f56baa8f67c2f95698a23fc697d');
INSERT INTO public.events VALUES (199, 1796385669000000, 36, 'wait_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0824120b6578697420636f64652031', '\x69d880ada16b701588903b6a1af8ae055ee4d4421d56f31c6775ad43139d802b');
INSERT INTO public.events VALUES (200, 1796385669000000, 37, 'wait_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0825120b6578697420636f64652031', '\x2c0955007acebc7767c472c9f8ca3dc2a345da786228f1ee6dcd93a4fe435259');
INSERT INTO public.events VALUES (201, 1796385729000000, 36, 'wait_passed', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x08241215746573742d393537633534306164656163313239611a027632', '\xc0f316f8ac39894ded3b2081ab3d932598e3f394680290f1a86edb162e667d06');
INSERT INTO public.events VALUES (202, 1796385729000000, 37, 'wait_timed_out', 'feed', 'ledger', NULL, NULL, '\x0825122c776169745f666f7220646964206e6f7420706173732077697468696e20316d3a206578697420636f64652031', '\xeab50c3d7d6126c22109e9415bf8ad17e84923150231b49d4fb1ebec3d3e8abd');
INSERT INTO public.events VALUES (203, 1796385729000000, 36, 'attempt_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082410011a15746573742d39353763353430616465616331323961220276322880c6868f01', '\xe1bc1c52ee37666b0919d6b23553bab545c620ccfc377731802cf1814f4f6253');
INSERT INTO public.events VALUES (204, 1796385729000000, 36, 'attempt_ended', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082410021803', '\x932de40b7964dba94239f99b08ebe300097d3a331e1ddb2da2c6d351b963e062');
INSERT INTO public.events VALUES (205, 1796385729000000, 0, 'backfill_ended', 'feed', 'ledger', NULL, NULL, '\x080f1005', '\x0e867ea3140f0a86badcde93802f6ab5415fdd017cdf5c8bced82093fdefb9a4');
INSERT INTO public.events VALUES (206, 1796385730000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7aa81e82f2aa82ef8ecedc5dcfb9980a4', 'bd535f7cb1bedb905c7a212205ee698675ba2671edc4c56e5c8b04bf596009a0', '\x081012066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xb9f4196284f3a777523459f45bb70112c1443c691b767e163f4f250deeae2c08');
INSERT INTO public.events VALUES (207, 1796385730000000, 38, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082612066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe970338106001', '\x14f8df66d53e4958698d2da6d1b71406ed7c967baf113536cf0cbc577935fb3e');
INSERT INTO public.events VALUES (208, 1796385730000000, 39, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082712066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f81980338104001', '\x8f184b1a5fa0d85248190a76fe773eb9af551776a3fea81846043e487d2f5f5b');
INSERT INTO public.events VALUES (209, 1796385730000000, 38, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082610011a15746573742d35353031663738353465616366353839220276322880c6868f01', '\xaabedda24924d1759c168d91b077cc27338d852b3538526dadc8a3743761c928');
INSERT INTO public.events VALUES (210, 1796385730000000, 40, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f7aa81e97a8808984fbfaf704696b37ae0', '5f86ae37f635289ed15d19464377da89f3bf9fa2ea830054f715b3cb90ded38c', '\x08281207726566756e647318032080e9c3aadab998032880e9c3aadab998033080e9c3aadab99803580160017a0a7b22746178223a20397d82010762792068616e64980101aa010a7b22746178223a20397d', '\x7d80c502cfe94f9e1d2f2d8c2fdd692048386fc033831d8568ea74875abc788f');
INSERT INTO public.events VALUES (211, 1796385731000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', '~18f7aa81e9cbbf28ef8ba2034d72593ff68a', 'ea60e18674f386c7b61a6bcf5cdad1cd6194a7832c1040cd4a3300d235b95328', '\x0a0977617265686f75736510041804', '\x150231dc0e83b61e9da6a68b8f19fb296125964df4ac15bc21e448408e455034');
INSERT INTO public.events VALUES (212, 1796385731000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a0361706910021802', '\x45f8f5baa412862ddfa5122bbefe6aa19e0f5ecf1872229ce630aa2198ecf619');
INSERT INTO public.events VALUES (213, 1796385731000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7aa81ea46f62485d36d93a4e214cb2c2f', '28223e196eca010a2d082640959cc5685f68fe71f21b97106f0bf56315809473', '\x0a3e0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e2010977617265686f757365108080fea8f3b098032001', '\x7bd4e5140113181b510e8d3c12c6ac4f352623a10f9b5b69f1322e6e60d8645d');
INSERT INTO public.events VALUES (214, 1796385731000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7aa81eadb98227afa7e364831d15748fe', 'a0ad1c75a35c250b1f4d3de59e4387e78477bdf49d8be2b7d298b6d9e2eb4f93', '\x0a380a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069108080fea8f3b098032001', '\xe78035fa5ceedb0f045872e494d2f4a83c3139a43c5e30025fe9db8c2a4562ca');
INSERT INTO public.events VALUES (215, 1796385731000000, 0, 'pool_limit_set', '', 'ana@laptop (unverified)', '~18f7aa81eb295f97a105ab3bf9e23dbd8d4b', 'b1afab3191f6275961260c7f589aacd44e1547c60e8e0e46fcab3e57e971c3c9', '\x0a0361706910011a107468652076656e646f722061736b6564', '\x554557086922d526a4cb1a8235cb2295d1069cff826cf02d4c7b7592db22a959');
INSERT INTO public.events VALUES (216, 1796385732000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x14fdc2560cc4ee022bd74ae7ae414a58fb7d38da88f9d1c2a8572a4b9a854d3b');
INSERT INTO public.events VALUES (217, 1796385732000000, 0, 'token_created', '', 'operations', '~18f7aa81ebbf6d540debf2697a8f8c322e5a', '1695ae7be251febc4ef2dcf4ba9fabc1526846c76d1528e10134ae9ee88e8cd1', '\x0a0964617368626f61726410011a066f7264657273222047f77a36521380a6413ec898f5369ca0414a6de4afba2e4e3fb290fa29a90967', '\x9b5f3070f2757c8b04df33087132bf2d50828dd5311201c68e319e3c37fed3ab');
INSERT INTO public.events VALUES (218, 1796385732000000, 0, 'token_revoked', '', 'operations', '~18f7aa81ebe798e938966a15bf4756351e95', '89871fbc5719c87af6ab3bedb0d26b8bce2744abfca1872b4bb947df34d8f956', '\x0a0964617368626f617264', '\x233fa012168cb32be050618ec6ed32bdd75397ef91934ddb635349160e5c070f');
INSERT INTO public.external_runs VALUES (12, -3348756802478401628, 'airflow', 'day-6', 68);
INSERT INTO public.external_runs VALUES (13, -6983314246539684698, 'airflow', 'day-7', 70);
INSERT INTO public.external_runs VALUES (14, 7705112044884857314, 'airflow', 'day-8', 71);
INSERT INTO public.external_runs VALUES (15, 1415466006834336137, 'airflow', 'day-7', 72);
INSERT INTO public.external_runs VALUES (23, 4092587276180995814, 'mark', 'event 129', 129);
INSERT INTO public.failed_runs VALUES (27, 11);
INSERT INTO public.failed_runs VALUES (28, 11);
INSERT INTO public.failed_runs VALUES (37, 15);
INSERT INTO public.holdings VALUES ('orders', 1792972800000000, '[[1793491200000000, 1793664000000000], [{}, {"[[\"{\\\"tax\\\": 7}\", [[\"v2\", \"v2\"]], true]]": "1"}, {}]]');
INSERT INTO public.holdings VALUES ('refunds', 1792972800000000, '[[1793466000000000, 1793638800000000], [{}, {"[[\"\", [[\"v2\", \"v2\"]], true]]": "1"}, {}]]');
INSERT INTO public.holdings VALUES ('orders', 1793664000000000, '[[1793664000000000, 1793750400000000, 1793923200000000, 1794009600000000, 1794096000000000], [{}, {"[[\"{\\\"tax\\\": 7}\", [[\"v1\", \"v1\"]], true]]": "1"}, {"[[\"\", [[\"v2\", \"v2\"]], true]]": "1"}, {"[[\"\", [[\"\", \"\"]], true]]": "1"}, {"[[\"\", [], false]]": "1"}, {}]]');
INSERT INTO public.holdings VALUES ('clicks', 1795737600000000, '[[1795996800000000, 1796169600000000], [{}, {"[[\"\", [[\"v2\", \"v2\"]], true]]": "1"}, {}]]');
INSERT INTO public.holdings VALUES ('visits', 1795737600000000, '[[1796371200000000, 1796428800000000], [{}, {"[[\"\", [[\"v2\", \"v2\"]], true]]": "1"}, {}]]');
INSERT INTO public.holdings VALUES ('visits', 1796428800000000, '[[1796428800000000, 1796457600000000], [{}, {"[[\"\", [[\"v2\", \"v2\"]], true]]": "1"}, {}]]');
INSERT INTO public.holdings VALUES ('sales', 1792972800000000, '[[1793491200000000, 1793577600000000, 1793664000000000], [{}, {"[[\"{\\\"tenant\\\": \\\"z\\\"}\", [[\"e9a293865de654a8adbecd7a3ff4bf57447c561a\", \"e9a293865de654a8adbecd7a3ff4bf57447c561a\"]], true]]": "1"}, {"[[\"\", [[\"e9a293865de654a8adbecd7a3ff4bf57447c561a\", \"e9a293865de654a8adbecd7a3ff4bf57447c561a\"]], true]]": "1"}, {}]]');
INSERT INTO public.holdings VALUES ('sales', 1793664000000000, '[[1793664000000000, 1793750400000000], [{}, {"[[\"\", [], true]]": "1"}, {}]]');
INSERT INTO public.holdings VALUES ('usage', 1792972800000000, '[[1793491200000000, 1793577600000000, 1793664000000000], [{}, {"[[\"\", [[\"v2\", \"v2\"]], true]]": "9"}, {"[[\"\", [[\"v2\", \"v2\"]], true]]": "e"}, {}]]');
INSERT INTO public.holdings VALUES ('usage', 1793664000000000, '[[1793664000000000, 1793750400000000], [{}, {"[[\"\", [[\"v2\", \"v2\"]], true]]": "e"}, {}]]');
INSERT INTO public.holdings VALUES ('stock', 1792972800000000, '[[1793491200000000, 1793664000000000], [{}, {"[[\"\", [[\"v2\", \"v2\"]], true]]": "1"}, {}]]');
INSERT INTO public.holdings VALUES ('exports', 1792972800000000, '[[1793491200000000, 1793577600000000], [{}, {"[[\"\", [[\"v3\", \"v3\"]], true]]": "1"}, {}]]');
INSERT INTO public.holdings VALUES ('feed', 1792972800000000, '[[1793491200000000, 1793577600000000], [{}, {"[[\"\", [[\"v2\", \"v2\"]], true]]": "1"}, {}]]');
INSERT INTO public.invalidations VALUES (23, '', 'orders', 1793577600000000, 1793664000000000, 1796126401500000);
INSERT INTO public.invalidations VALUES (152, 'acme', 'usage', 1793577600000000, 1793664000000000, 1796385666000000);
INSERT INTO public.invalidations VALUES (152, 'globex', 'usage', 1793577600000000, 1793664000000000, 1796385666000000);
INSERT INTO public.late_results VALUES (7, 2, 2, 55);
INSERT INTO public.log_chunks VALUES (7, 7, '', '\x3320726f77730a');
INSERT INTO public.log_chunks VALUES (202, 8, '', '\x6e6f2066696c650a');
INSERT INTO public.log_chunks VALUES (11, 7, '', '\x3320726f77730a');
INSERT INTO public.log_purges VALUES (24, '', 2, NULL);
INSERT INTO public.open_runs VALUES (40);
INSERT INTO public.pipelines VALUES ('refunds', '\x0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f6164', 'Asia/Jakarta', '[]', false, false, 86400000000, 210, 0, 1, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126403500000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[41]', '[]', false, false, '[]', '', '', 'refunds');
INSERT INTO public.pipelines VALUES ('orders', '\x0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069', 'UTC', '[]', false, true, 172800000000, 215, 1500000, 8, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": 1796126763500000, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126400000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[1, 213, 214]', '[]', false, false, '[]', '', '', 'orders');
INSERT INTO public.pipelines VALUES ('sales', '\x0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 129, 0, 4, '{"f1": "d045feedd10093b68c0230a0c6a361b635ad70d7"}', '[["pipelines.toml", [], []]]', '{"last_success_us": 1796385605000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385602000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[["{\"tenant\": \"a\"}", "dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222", "f1"]]', '[93]', '[]', false, false, '[]', '', '', 'sales');
INSERT INTO public.pipelines VALUES ('usage', '\x0a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d65', 'UTC', '[]', false, false, 86400000000, 166, 0, 6, '{}', '[]', '{"last_success_us": 1796385666000000, "last_failure_us": null, "failed_runs": 2, "failed_without_partition": false, "expected_since_us": 1796385666000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[130, 136, 153]', '[]', false, false, '[]', '', '', 'usage');
INSERT INTO public.pipelines VALUES ('audit', '\x0a0561756469741206406461696c791a03555443300148107a02356d', 'UTC', '[]', false, false, 0, 183, 0, 0, '{}', '[]', '{"last_success_us": null, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[167]', '[]', false, true, '[]', 'example.com/data/pipelines.toml', 'j2', 'audit');
INSERT INTO public.pipelines VALUES ('stock', '\x0a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b', 'UTC', '[]', false, false, 86400000000, 182, 0, 2, '{}', '[]', '{"last_success_us": 1796385667000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[169, 177]', '[]', false, false, '["stock"]', 'example.com/data/pipelines.toml', 'j1', 'inventory');
INSERT INTO public.pipelines VALUES ('exports', '\x0a076578706f7274731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d', 'UTC', '[]', false, false, 86400000000, 193, 0, 1, '{}', '[]', '{"last_success_us": 1796385668000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385668000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[184]', '[]', false, false, '[]', '', '', 'exports');
INSERT INTO public.pipelines VALUES ('feed', '\x0a04666565641206406461696c791a035554432a0a323032362d31312d3330300148107a02356da00201aa0202316db20202316d', 'UTC', '[]', false, false, 86400000000, 205, 0, 1, '{}', '[]', '{"last_success_us": 1796385729000000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796385669000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[195]', '[]', false, false, '[]', '', '', 'feed');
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
INSERT INTO public.timelines VALUES ('orders', '', '[[1793491200000000, 1794096000000000], [], [], [], [1793577600000000, 1793664000000000], [1793577600000000, 1793664000000000], [], [], []]', false, false, 1793491200000000, 1794441600000000, 14, 0, 0, -2209075200000000, 0, 1796126763500001, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('clicks', '', '[[1795996800000000, 1796169600000000], [], [], [], [], [], [], [], []]', false, false, 1795996800000000, 1796342400000000, 2, 0, 0, -2209075200000000, 0, 1796385600000000, 1796364000000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('visits', '', '[[1796371200000000, 1796457600000000], [], [1796371200000000, 1796457600000000], [1796371200000000, 1796457600000000], [], [], [], [], []]', false, false, 1796371200000000, 1796457600000000, 1, 0, 0, -2209075200000000, 0, 1796385601000000, 1796371200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('sales', '', '[[1793491200000000, 1793750400000000], [], [], [], [], [], [], [], []]', false, false, 1793491200000000, 1793750400000000, 5, 0, 0, -2209075200000000, 0, 1796385665000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'acme', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000], [1793577600000000, 1793664000000000], [], [1793664000000000, 1793750400000000], []]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 137, -2209075200000000, 1, 1796385666000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'globex', '[[1793491200000000, 1793750400000000], [1793664000000000, 1793750400000000], [], [], [1793577600000000, 1793664000000000], [1793577600000000, 1793664000000000], [], [1793664000000000, 1793750400000000], []]', false, true, 1793491200000000, 1793750400000000, 3, 1796385666000000, 137, -2209075200000000, 2, 1796385666000000, NULL, 1796385666000000, NULL, 1796083200000000);
INSERT INTO public.timelines VALUES ('usage', '', '[[1793491200000000, 1793577600000000], [], [], [], [], [], [], [], []]', false, false, 1793491200000000, 1793577600000000, 1, 0, 0, -2209075200000000, 0, 1796385666000000, 1793491200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('usage', 'a/b, c', '[[1793491200000000, 1793750400000000], [], [], [], [], [], [], [], []]', true, false, 1793491200000000, 1793750400000000, 3, 1796385666000000, 156, 1793491200000000, 3, 1796385666000000, 1793750400000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('audit', '', '[[], [], [], [], [], [], [], [], []]', false, false, 32503766400000000, -2209075200000000, 0, 0, 0, -2209075200000000, 0, -2209075200000000, NULL, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('stock', '', '[[1793491200000000, 1793664000000000], [], [], [], [], [], [], [], []]', false, false, 1793491200000000, 1793664000000000, 2, 0, 0, -2209075200000000, 0, 1796385667000000, NULL, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('exports', '', '[[1793491200000000, 1793577600000000], [], [], [], [], [], [], [], []]', false, false, 1793491200000000, 1793664000000000, 2, 0, 0, -2209075200000000, 0, 1796385668000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('feed', '', '[[1793491200000000, 1793577600000000], [], [], [], [], [], [], [1793577600000000, 1793664000000000], []]', false, false, 1793491200000000, 1793664000000000, 2, 0, 0, -2209075200000000, 0, 1796385729000000, 1796083200000000, NULL, NULL, NULL);
INSERT INTO public.timelines VALUES ('refunds', '', '[[1793466000000000, 1793638800000000], [1793552400000000, 1793638800000000], [], [], [], [], [], [], []]', false, false, 1793466000000000, 1793811600000000, 6, 0, 0, -2209075200000000, 0, 1796126763500000, 1795971600000000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('operations', 4, '[]', '\x531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', 'anonymous (unverified)', 1796385732000000, NULL);
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\x47f77a36521380a6413ec898f5369ca0414a6de4afba2e4e3fb290fa29a90967', 'operations', 1796385732000000, 1796385732000000);
INSERT INTO public.version_uses VALUES ('c4de4643902c23eb3360bc6d972449be', 'orders', 'v1', NULL, NULL, NULL, 3, 1796126400000000, 1796126401500000, 1793491200000000, 1793750400000000);
INSERT INTO public.version_uses VALUES ('588861d0095e5d5352192ad45009790d', 'orders', 'v2', NULL, NULL, NULL, 4, 1796126401500000, 1796126402500000, 1793491200000000, 1793923200000000);
INSERT INTO public.version_uses VALUES ('f2ecfa1cbd1aea9a26c5ce0586d50e34', 'refunds', 'v2', NULL, NULL, NULL, 4, 1796126403500000, 1796126763500000, 1793466000000000, 1793638800000000);
INSERT INTO public.version_uses VALUES ('5d36ce31370dd6665ab7cb4d82b8ccb1', 'orders', '', NULL, NULL, NULL, 1, 1796126763500000, 1796126763500000, 1793923200000000, 1794009600000000);
INSERT INTO public.version_uses VALUES ('bf7e8b1d0c495cbf5e904415999bf36f', 'orders', 'v0', NULL, NULL, NULL, 2, 1796126763500000, 1796126763500000, 1794009600000000, 1794096000000000);
INSERT INTO public.version_uses VALUES ('ea59373de275bc8d098efde8e096edaa', 'orders', '', NULL, NULL, '[["v0", "v0"]]', 1, 1796126763500000, 1796126763500000, 1794009600000000, 1794096000000000);
INSERT INTO public.version_uses VALUES ('f929e590757e7d3ac639d7203b5e9db0', 'clicks', 'v2', NULL, NULL, NULL, 2, 1796169601000000, 1796385600000000, 1795996800000000, 1796169600000000);
INSERT INTO public.version_uses VALUES ('34876611a1e050fda7cc640bec956e87', 'visits', 'v2', NULL, NULL, NULL, 1, 1796385601000000, 1796385601000000, 1796371200000000, 1796457600000000);
INSERT INTO public.version_uses VALUES ('1385bfa22b48e75e18e988d606a59a83', 'sales', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 'f1', 'e1', '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 1, 1796385605000000, 1796385605000000, 1793491200000000, 1793577600000000);
INSERT INTO public.version_uses VALUES ('5f706ec8fb582a6627b9eedeba76acf0', 'sales', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 'f1', 'e1', NULL, 1, 1796385605000000, 1796385605000000, 1793577600000000, 1793664000000000);
INSERT INTO public.version_uses VALUES ('3ff71d3598dc06ee9be5a9425246e3ee', 'sales', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', NULL, NULL, NULL, 2, 1796385605000000, 1796385605000000, 1793491200000000, 1793664000000000);
INSERT INTO public.version_uses VALUES ('862fc0991af34e9234d6ac0e3cf94b22', 'usage', 'v2', NULL, NULL, NULL, 8, 1796385666000000, 1796385666000000, 1793491200000000, 1793750400000000);
INSERT INTO public.version_uses VALUES ('9a7ceb99fa30e2d5ab4aae4058c6518f', 'stock', 'v2', NULL, NULL, NULL, 2, 1796385667000000, 1796385667000000, 1793491200000000, 1793664000000000);
INSERT INTO public.version_uses VALUES ('31f3d65e0e534549d4cf3332740a3a3d', 'exports', 'v3', NULL, NULL, NULL, 1, 1796385668000000, 1796385668000000, 1793491200000000, 1793577600000000);
INSERT INTO public.version_uses VALUES ('e3e72b2ecb238e7a266170e796f1a27a', 'feed', 'v2', NULL, NULL, NULL, 1, 1796385729000000, 1796385729000000, 1793491200000000, 1793577600000000);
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
ALTER TABLE ONLY public.holdings
    ADD CONSTRAINT holdings_pkey PRIMARY KEY (pipeline, start_us);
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
ALTER TABLE ONLY public.version_uses
    ADD CONSTRAINT version_uses_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.waits
    ADD CONSTRAINT waits_pkey PRIMARY KEY (run_id);
CREATE INDEX attempt_logs_to_expire ON public.attempt_logs USING btree (started_at_us) WHERE (expires IS NOT NULL);
CREATE INDEX attempts_unsuccessful ON public.attempts USING btree (run_id) WHERE (run_state <> 3);
CREATE INDEX backfills_by_pipeline ON public.backfills USING btree (pipeline, id);
CREATE INDEX backfills_unfinished ON public.backfills USING btree (id) WHERE (final_state IS NULL);
CREATE UNIQUE INDEX events_by_request ON public.events USING btree (request_id) WHERE (request_id IS NOT NULL);
CREATE INDEX events_by_run ON public.events USING btree (run_id) WHERE ((type <> 'run_created'::text) AND (type <> 'attempt_started'::text) AND (type <> 'attempt_ended'::text) AND (run_id <> 0));
CREATE INDEX external_runs_by_identity ON public.external_runs USING btree (identity_digest);
CREATE INDEX failed_runs_by_backfill ON public.failed_runs USING btree (backfill_id, run_id);
CREATE INDEX invalidations_by_partition ON public.invalidations USING btree (pipeline, key, end_us);
CREATE INDEX runs_by_partition ON public.runs USING btree (pipeline, key, interval_start_us);
CREATE INDEX runs_by_pipeline ON public.runs USING btree (pipeline, id);
CREATE INDEX version_uses_by_pipeline ON public.version_uses USING btree (pipeline);
CREATE TRIGGER events_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_changes();
