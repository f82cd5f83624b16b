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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-dcb36a67a9761666', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 8, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-dcb36a67a9761666', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 10, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-dcb36a67a9761666', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 12, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-507910df75212d7d', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126401500000, 1, 19, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-de0f96c552ec8e27', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL, 3, 1796126402500000, 1, 29, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-de0f96c552ec8e27', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 32, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-2a5ad7c9ecbf8c77', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL, 3, 1796126402500000, 1, 39, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-6d4618a5e04a41a3', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL, 4, 1796126403500000, 1, 51, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-6d4618a5e04a41a3', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 53, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-6d4618a5e04a41a3', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 59, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-6d4618a5e04a41a3', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, 4, 1796126763500000, 1, 65, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796126763500000, 1, 67, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796126763500000, 1, 70, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1796126763500000, 1, 71, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 2, 72, 1796126763500000, '', '', 0, 2, 3, 72, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[["v0", "v0"]]', 3, 1796126763500000, 2, 72, 0, NULL, NULL, true, NULL);
INSERT INTO public.attempts VALUES (16, 1, 76, 1796169601000000, 'test-a09da51ecad9bbea', 'v2', 300000000, 2, 3, 77, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796169601000000, 1, 77, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 85, 1796385600000000, 'test-f4f07141da68db27', 'v2', 300000000, 2, 3, 86, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385600000000, 1, 86, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (18, 1, 91, 1796385601000000, 'test-58a9a31956f8a02e', 'v2', 300000000, 2, 3, 92, 1796385601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 6, 1796385601000000, 1, 92, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (19, 1, 103, 1796385605000000, 'test-bb99b3f4bf628f7e', 'dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222', 300000000, 2, 3, 106, 1796385605000000, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, '[["d045feedd10093b68c0230a0c6a361b635ad70d7", "f1"]]', 3, 1796385605000000, 1, 106, 0, 'f1', 'e1', NULL, NULL);
INSERT INTO public.attempts VALUES (20, 1, 110, 1796385605000000, 'test-bb99b3f4bf628f7e', 'd045feedd10093b68c0230a0c6a361b635ad70d7', 300000000, 2, 3, 111, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 111, 0, 'f1', 'e1', NULL, NULL);
INSERT INTO public.attempts VALUES (21, 1, 121, 1796385605000000, 'test-b67cf7433b7cf027', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 124, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 124, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (22, 1, 123, 1796385605000000, 'test-b67cf7433b7cf027', 'e9a293865de654a8adbecd7a3ff4bf57447c561a', 300000000, 2, 3, 125, 1796385605000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385605000000, 1, 125, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (23, 1, 129, 1796385665000000, '', '', 0, 2, 3, 129, 1796385665000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385665000000, 1, 129, 4611686018427387904, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (24, 1, 133, 1796385666000000, 'test-b18839cfb39d927a', 'v2', 300000000, 2, 3, 134, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 134, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (25, 1, 143, 1796385666000000, 'test-6f555328a4051573', 'v2', 300000000, 2, 3, 144, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 144, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (26, 1, 145, 1796385666000000, 'test-6f555328a4051573', 'v2', 300000000, 2, 3, 146, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 146, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (27, 1, 147, 1796385666000000, 'test-6f555328a4051573', 'v2', 300000000, 3, 4, 148, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 148, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (28, 1, 149, 1796385666000000, 'test-6f555328a4051573', 'v2', 300000000, 3, 4, 150, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 4, 1796385666000000, 1, 150, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (29, 1, 161, 1796385666000000, 'test-653c5a143c511a61', 'v2', 300000000, 2, 3, 162, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 162, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 1, 163, 1796385666000000, 'test-653c5a143c511a61', 'v2', 300000000, 2, 3, 164, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 164, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (31, 1, 165, 1796385666000000, 'test-653c5a143c511a61', 'v2', 300000000, 2, 3, 166, 1796385666000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385666000000, 1, 166, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (32, 1, 173, 1796385667000000, 'test-9bd53d3a3a40301c', 'v2', 300000000, 2, 3, 174, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 174, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (33, 1, 180, 1796385667000000, 'test-da38c7ff00e36f7a', 'v2', 300000000, 2, 3, 181, 1796385667000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385667000000, 1, 181, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (34, 1, 188, 1796385668000000, 'test-8be1b03b120affe1', 'v3', 300000000, 2, 3, 192, 1796385668000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385668000000, 1, 192, 0, NULL, NULL, NULL, '["a cluster", "run-ledger-34-1-661cda19ee900", false, true, "job-1"]');
INSERT INTO public.attempts VALUES (35, 1, 193, 1796385668000000, 'test-8be1b03b120affe1', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL, NULL, '["a cluster", "run-ledger-35-1-661cda19ee900", true, false, ""]');
INSERT INTO public.attempts VALUES (36, 1, 203, 1796385729000000, 'test-eb9bbba7fb1b6343', 'v2', 300000000, 2, 3, 204, 1796385729000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 1796385729000000, 1, 204, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (38, 1, 209, 1796385730000000, 'test-f727cc659cf65c1f', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 4611686018427387904, 1, 4611686018427387904, 0, NULL, NULL, NULL, NULL);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7aa61c93a799b3859ae90702a9eb26789', '7b20f5d0065a2c8d17f7614f9752a29242feb2dc83161aa441de20a514306ee2', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b098032001', '\x1d570ff997954ba561ba4c73705c8c7ce95f201d52183d4b3481141586cd5a07');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7aa61ca912c394241f12cc0aee287324f', 'e44041c1ad046146a910bc260c80314888c5c1e5d597a319b2805c3d1454661e', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\xd976151b112e1b06d7ff486816b58a5834f12875853a2d94d2ae15f23e677cd7');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\xc1057bbdc490c8eaa4a8af8729617b47186e730e4f8e05967c54d1e548e720a8');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\x61f0d67b297fb57207dcc69b6c4ad72a96aa20556dcdf03bd4cbde49d37f24f5');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x3c0c67f563f94f3b5407ffb0857a54a804fe47f9c1deeafa480d07890b9e350d');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\xaf3c1a57d5fc74d44dc479d60842097eb3475217911fdeb5df3fc40f2033737a');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d64636233366136376139373631363636220276312880c6868f01', '\x9cb1f1d7c9d1b79b2a54f1026d253e3635eb7eda6881e117d6763e292aad1f59');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\xac7d0f3cd1cfe1839de5931c24bb61783ac0c0d6eb318a7edd2be8d16a9cd018');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d64636233366136376139373631363636220276312880c6868f01', '\x7a6228644e3a01bf011a9cf0f9d8da8ff9bfd5269bfc2f7858c9b5b4c9e9d901');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\xc135a5cf360d55a3e1715fc886895fa37b9fc0c41f1d6a84e221a3c0ea8b687c');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d64636233366136376139373631363636220276312880c6868f01', '\x0b92febe32533a2d63c1495cea52e8989f483feb777a9969739c1e3e3d1682d1');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x2cdc30103b7acb0764431470b61074d4f4d785b2fdd3087185859e9de2fbf2bd');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\x9e57384d06188baf83b793f833523b920e83c0ea076bdb8c8df2c43b82c122ba');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f7aa61ce00abbd0bfc5fc6728ec5888b20', 'ae31ca4fea16cf8ce93e16c798961ee84f3bd2204856d10f1d2ad9137fae3062', '\x0a0276311a14726566756e6473207765726520636f756e7465642001', '\x13eb64060b2a67dffd0149cae1881705ae057b8459a62d3998317b180f54a4ad');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7aa61d0cd32d2e3226dc01b6d5b4b87fe', '4f4ab5463e7368c42a6540034ad353cbbaa18efa3a6341981d7e3b0b8957e962', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a0132480352027631620a7b22746178223a20377d6a067265706169728a0106406461696c79920103555443a80101b00101b80101e2010a7b22746178223a20377d', '\xd54d32d8b3599647c4ebcbd8905e5dfc7d8ed436e05bd6c04047060e831e5922');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x2d71cf17b916254f7ed8172ed1a3ba3ad747f46bdc9f00be3f9d3c0e31906d9c');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\xeaedb89c118191a22302a99ffa3c1747c39e07804b654d94f4fb1ff58aee4ff4');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d35303739313064663735323132643764220276322880c6868f01', '\x54520a78a5cf13072529b2beead4395288ca00e0b900fc2f0066b664a91556ad');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x377c9617d729bc3f1b7e64367170163a232e8e38b04d75b4f4585f68dafcd082');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x74f6d5ab6db788eab8aeb9e2883fbd66cddfcd71d0c2df029e88691bf0894805');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f7aa61d335545f9ce07293c4a30cb1d651', '3ca49a50c6a58dc437518cb17faeca15a81201d130e1e0dee6a0045a27a143be', '\x0a02763212066f72646572731a0d612066616c736520616c61726d2001', '\x70ae5a451b82ab604093f50acd7b92c7bfefad9612c9c81a1e15913c16b1fb3c');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f7aa61d50ef864c79c91359616f5e46b6c', '23c42de7c637344c9a5a49d02dd2807d2c7a8729728e0840d15e17e32a36a9ed', '\x0a02763212066f72646572731815', '\x9d49bd604689ca733919f646e57e51b7e952d232d6972d61de2a4fb2c8e30fae');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f7aa61d5361bbff5a617b61c0079f47471', 'ca6e2efa015e6ead68830d278e21876243125faa3bc76c14d348d60680b7e243', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\x9b5c1e9206156767076f5ab0c517fa7f8a05608a304ad21c66921c5945ef3658');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f7aa61d555d9ee08c55ae35836e7712def', '14c9ab31b351f01fcb1936e47a457ee015f65acf930cc9fd9498369c5e305aaa', '\x1002', '\xdcab32ef24f84e7a3cc75e5679349eb8743e1a275b102ccf15cce57b07f34387');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7aa61d90cc5abe4be7954365ec4250e8d', '45712b2ded0b84c5ad691c1474d8c2716bb4ac4f5bc2d1bf2964164263ee849f', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443a80101b00101b80101', '\xfa3a405800b582c19f6345ec6f207046271ffe93be54247287af936edf308c49');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\xac89541437ba5162c64cb83944a2a9ec7b9c1868e95321bd10c3fe4fb05c8da1');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\xf66f8ae69176f559affe4fd1717a5c6e66a8e8f8598fcf9637aee43f605f0d24');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d64653066393663353532656338653237220276322880c6868f01', '\xaad12bb7023d2e1644bbfc10e9923b5f6041b0eeb68897d3de349e8aeb07abbb');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\x96fa95c9735030004b212fe159677178eba9792983dfd9b5fb574789e231ffe1');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a0276321a027632', '\xbb735a201b2c67624b7a9f927f24c34a9dcc072b2fd0053646e7e289f7028af4');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d64653066393663353532656338653237220276322880c6868f01', '\x1b76aac73da56f345c2076d532ecd4a0ff5ea3e98165f805aba6c9e8ce032e0b');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x8483bcd86e3711d496aa34c0d53f1393875dbdf90c34b0f9cc6d72e87b97b387');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\xaff4e73ca6d4a152dd7ab97bd5e93ee28d2254b17eda16c3bbda845fa761a5a9');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\x5920bfd29a79110f6c737a5991529affc4c551b05fcb490bc91b4eb187d4a85b');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f7aa61dab43e32e13b68ae8e8f35a9c61c', 'f169da8ade8153b199c12b162a73ef108a2bc06c460c428a6d133b2494189714', '\x080312020801', '\x4d62dd85c939cca1039973affb99f78352ad6ab1d2bb677fcfd9a907b038325a');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f7aa61db8afe736705fc2cf4860ea89218', '6c3e8431bbcdac5d94c8d742000781d694e16fe09df37a581879d993d66f3161', '\x08031002', '\x6eee3b014ccdb98a0ad15b2a0821f8b0d5ddc6741205df2593bda3eb15c9363f');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\xba3cabad6713a23dea0f97d265a63289302aae02d259dfac7f624e947fa24ab0');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d32613561643763396563626638633737220276322880c6868f01', '\xdba3888693cb0dad5c0acd96c7c9a826d09d700acec09d6183c1406599a90383');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\x35667db17a6f711f537db8c567ce85454148f774ca721b2ab054542f1a83ff77');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\xf5b13bbb6635aa94ba334fbd066855be67e035ac73933b6fc72324a3f0aff5d3');
INSERT INTO public.events VALUES (159, 1796385666000000, 30, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081e1205757361676518012080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703980101b20106612f622c2063', '\x48a88582a2d6447e55616018db021e4a7cc79c2e904217313aedba896fd08f38');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f7aa61dd0a2cc3acd5810af1466f613afb', 'c982e656c908ec22c399f0a3b6e8b900589013e332d6ab3b1d6a71e5ea3164f6', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad98032001', '\xba9dc9af3a694dc596e0d91d04f0f7eaa70cbc15d067fe00ee8079efce3a9b92');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f7aa61dd7871d2d703dbdf5bb89f1cbffd', 'b928e1beb76d38e1963038b14507fca2ff5a4e59b2c6e58bd2f6de6273c761f9', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461a80101b00101b80101', '\x4c14fe7956ea4a942e2bd3c59c5b7d0fb0991e11620243b8ba31be1865f5ecb5');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x52ac7020a25ad54545277589275dec707c1637dcb89cfe670138d40ea11ed9e3');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\x50019cae704627ab00ddd687fd3b28e80aaedc9a04afddc619e254992eaf412a');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\x2de2349ee1ea7372aa8f3097fd1ea2fbfe8a5f8848a008abd3701fbe54fcfcee');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x6d228ab9c8225cf03763994e3db1384584738ed734bebd823d188d58a28bab98');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d36643436313861356530346134316133220276322880c6868f01', '\x267ebf8b156f81b9490dfa9dc62f62d8224bb071765377e5c609cc2ceb7bf9a7');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\x55faa2ae26c21f975debd7046f3d04e41b3b55b2cee02f507b197aabbf734729');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d36643436313861356530346134316133220276322880c6868f01', '\xf9fdfe0aa17fc3c51b77b90cc565f7d8b5b78142db96f7d9d1cf053c992fb0e5');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x405fa3d97b6079ce1cde2e0d58fd0706a9bee7638a1a9de8eefdf19e314ac158');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\x98b1b08b6eb84b58e5e442f675456a50e01ed16c7fcfa615c53538649ef7ed2d');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d36643436313861356530346134316133220276322880c6868f01', '\xfcb1e789ffbcb1fb5222a227666a27418be14f633d73fa6d09b4a81c8d3b7c0d');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\xd1942e7dd5fc69cd8246a60e8852d6e112449a0e37b5004c209563a7890fd6f2');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x949e80987704714b055fc2b1352447d6e37e029b1065d62ceface086fc216a6c');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x12210ee26d77e2e49df1d2663fcff7c5f6e2cdf90eb9639a320c21657fd1a5c1');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f7aa61e1166c5e94d17af3422da7c6d186', 'eb40df2f7a348bac360fa2be43ca51f90fe044281bfa4076cede64b319ad5e4f', '\x08041801', '\xbeb255a6274289abf6ea6408b23f9e82ebc2ebe4cdfb1118ef909bae9ccdef07');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\xab2d5b30fa8fcbd5d8911988ab5fef26866cd7813954f2e93c41f1e029a08fde');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d36643436313861356530346134316133220276322880c6868f01', '\x3d37ff3e3956b6f3b242f7fbbc06021131f21b060c1ae23cc29eb3ac1bb6a6ff');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803b00401', '\x37d1ddde418c9d32d7c4c8749130ae55c1a3fd54b6cdb3005554bc0df47674c1');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d36643436313861356530346134316133220276322880c6868f01', '\x51682e0aa7739195fd18f9e7ae15388aa4da2cbb4814ad58f707f17ba71dcf41');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f7aa61e2746392be63f9609cc8113c5650', 'b9786c1e0607a604a412a1f270f1032aba42c249ef34544f66fb927961e80dd2', '\x0804', '\x896c01f6eb53c9cdcd44120ac7105483d120162b1b83830bd1ffbd0cd8523b82');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\x4481e333a034d187bef9a8bdaa3b14aad24e88a88c6f54f656897bf0c55fb45a');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x546af910f2275995686c998ad39521f1f8232bf2073d5110c8933e7a96c04fe6');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x90f89404c3ed7c8be871ef03aadf009d59cd9fbbd3e31363c53eca73a9aca77c');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x9f786b09642a98bd56161c9dd00a8f4c5bffe7043029cfe9b7468769db53584c');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\x3d5870bcb4a7bb4cccf55b09f2ec51178dde0f70b8ae2e78b52e79ee79433c24');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x904f30f66821bf65ac6ab2cf35f4ddd9ea5da472779f570eeaebaec87d1e22f3');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\xa57c57d4d3ac8ad4789e06a73b47add03a0e6dc4cd84e8da2703d19c9a0ce0c6');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x90369d8286ee80bc00e945d3e77edecb4864e5cc5d76e74ef35f1cc4f1d0a677');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\x2bce35e574ce56495e7f6a577a077fd7f84c07eed1fbfd039a03335d7387c45b');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x51e4c16b490913e9134eb54b4ea99a4717bf1e00978a83a331f7a67f0f5ef85b');
INSERT INTO public.events VALUES (72, 1796126763500000, 15, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080f123a0a07616972666c6f7712056461792d37180222066f72646572732803320a323032362d31312d3037d00501da05027630ea0507746865203874681a108080bac7c6f4970380c097b688f797034a010d5212088080bac7c6f49703108080bac7c6f49703b00401', '\x902df8b4655f5b3b7ef9be0e1466e2cdf04363b444f1d07b0d13f98adda8b591');
INSERT INTO public.events VALUES (73, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f7aa61e668442f530388e2d375a2b39320', '1538c86739869de1be5219edfcc987ba6482f7e4931e11f9bd2c978685036922', '\x0a250a06636c69636b731206406461696c791a03555443300148107a02356d8001019a02023668108080fea8f3b098032001', '\xa7ccfda3c5245b2258235d6ca61e0d61372305e9653ab84b6dcff07c64459481');
INSERT INTO public.events VALUES (74, 1796126764500000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b73108080fea8f3b09803188080fea8f3b09803', '\x21b50add069f3c454f263cba59bbfc1740726c239d97cc9b70932a9db7073bf9');
INSERT INTO public.events VALUES (75, 1796169601000000, 16, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x08101206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001980101', '\x8fbb21d2cca11e4ec97ea350af2e3a46f5b1d985c540028ac9d8560c35f54f32');
INSERT INTO public.events VALUES (76, 1796169601000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d61303964613531656361643962626561220276322880c6868f01', '\x50915f316d64396699acb2eca20c7d1c7ff88fa27894f8afbb02f00936b595c0');
INSERT INTO public.events VALUES (77, 1796169601000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\xa0e7228a3cc718db798fe0b793ad9bfc55822f9135c5eb435aecb2d0102722fd');
INSERT INTO public.events VALUES (78, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f7aa61e790d27fb5a3fc691c1b13feb306', '150301b38a3b04946c2e20594bab52d3b221d13af8e2cbda9dc8df91e85aaab5', '\x0a06636c69636b73', '\x2f1668fdd404b2c62e001d4fbf3c4b28a3d8e479b1eee655e167ad15037a3dce');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'partitions_late', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b7312120880c0db97b5b398031080c096f5b8b8980320022801', '\xbab17e2b9840282ea51be66bd59c5df82530edb23548ccb6dbd5ac8c8917b37b');
INSERT INTO public.events VALUES (80, 1796385600000000, 0, 'deadlines_checked', 'clicks', 'ledger', NULL, NULL, '\x0a06636c69636b731080c096f5b8b89803', '\x7799b4d06358c56357f3e85f18968fcb8f8369df0dbdc8730bc704b33dd7c35d');
INSERT INTO public.events VALUES (81, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f7aa61e7e2a32c0270d96dfa8cfee1a675', '08706af43259318edde05782c5e88ea0358735017003b2bad197f99573f3410e', '\x0a06636c69636b73', '\x2029aa0e5d294f8083fa5e510464f0dad36e0a4deb6bc81d136b3864b09e13ed');
INSERT INTO public.events VALUES (82, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\x8f5d91a3fd910a8bc5f7533c09e2e1f9159294af2a5bdcf12a3248391e5e6538');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f7aa61e8151e3c2d968f0aa1c56770d8b4', '10b8676bf2fc6f4e495cd362111ab49b679c1f4c51c61a95997967fa5ab95cc1', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\xf64f04ce48db17032e1db55ca3c0b7bea313f6cf8b819a23f35981b177ab3336');
INSERT INTO public.events VALUES (84, 1796385600000000, 17, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08111206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x52a738f70703330104c84cc8f2d3a2cd29c03ff38dfeca37b9f57497e100f711');
INSERT INTO public.events VALUES (85, 1796385600000000, 17, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d66346630373134316461363864623237220276322880c6868f01', '\x0ec7d97920fc7486ee5a39b13684052ad52f885cd9c4e5b2bca9e82e4ba129bc');
INSERT INTO public.events VALUES (86, 1796385600000000, 17, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081110021803', '\x887662fe1a046e507484d67446d1f0097f77be13cb9ea004b67d8d0977b1f503');
INSERT INTO public.events VALUES (87, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x040cbed69378ae44b6c96a7bd4c460591cae3a34b67880f9a8325633123f24f0');
INSERT INTO public.events VALUES (88, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f7aa61e9c8bb26b52d10a1fe51d0cbb71d', 'a6e51686385417dd32c091e4c3d333673e22cdabd3410de71db2efa009c59aff', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b9980318012001', '\xcfac3760cca6ef9505f5355c4b314befeeb68e4a662d169960fe2489d51c7327');
INSERT INTO public.events VALUES (89, 1796385601000000, 0, 'pipeline_applied', 'visits', 'ana@laptop (unverified)', '~18f7aa61ea4a813c112ab335cf9a83762509', 'e908a74ffd25fd0f6ac36a6e67307e6f494a2f0d675a8f9ee25ba9f58271f767', '\x0a2c0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d8001011080808b9aa4b998032001', '\xdb7d5a6f592a669e0b17dc864065c1fd8ae85b697c19b65fe665a7202e94a30b');
INSERT INTO public.events VALUES (90, 1796385601000000, 18, 'run_created', 'visits', 'ana@laptop (unverified)', '~18f7aa61eacf5777144f184917d3e7f01a7c', 'd11224877f846bcedf58103e2967413f98ecd0c4ad6cb6f357595bc67cebf42d', '\x0812120676697369747318032080808b9aa4b998032880c0e888e6bb980330c0a482edd9b998036001900101980101', '\xed6a18adb0c9a07af1f18e96fc1f28276335df4b3c5632adb167faa20160dc84');
INSERT INTO public.events VALUES (91, 1796385601000000, 18, 'attempt_started', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081210011a15746573742d35386139613331393536663861303265220276322880c6868f01', '\xa2718225b1f84634b238534cb73a10c298f0d4ec491dc66e95edf09a866f0f06');
INSERT INTO public.events VALUES (92, 1796385601000000, 18, 'attempt_ended', 'visits', 'ana@laptop (unverified)', NULL, NULL, '\x081210021803', '\x069fac3d1eb9dd8a9ea2e987214010b8fda063603160c29e3fec7f3faddcde8b');
INSERT INTO public.events VALUES (93, 1796385602000000, 0, 'pipeline_applied', 'sales', 'ana@laptop (unverified)', '~18f7aa61ec238dc70acc3fd443560d9a9fa5', '7ad9740d48c73b823b34b5605e772f90bad98f4d29174340df1f52335782ad53', '\x0a2b0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\xfe69a8d2dc01e37460f9ea212b5dcb8c51d5dcd2592489f0744e3fbfcfeba5d7');
INSERT INTO public.events VALUES (94, 1796385602000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a480a28646439313037386335396438663037646335343832313137326536376332303365343763643138631880a9bfedd9b99803220a4c6f61642073616c65732a076c6f61642e7368', '\x3e857cb32e599f482ae719744e9383115cce6c7fd793d34afeedf3484c3c3294');
INSERT INTO public.events VALUES (95, 1796385603000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a750a286430343566656564643130303933623638633032333061306336613336316236333561643730643712286464393130373863353964386630376463353438323131373265363763323033653437636431386318c0adfcedd9b99803220d436f756e7420726566756e64732a076c6f61642e7368', '\x631617430a645e48c1948dfcc91179b8e9f9e4ea34fd9745389574e6935c4785');
INSERT INTO public.events VALUES (96, 1796385604000000, 0, 'commits_recorded', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a790a28653961323933383635646536353461386164626563643761336666346266353734343763353631611228643034356665656464313030393362363863303233306130633661333631623633356164373064371880b2b9eed9b9980322114c65617665206f757420726566756e64732a076c6f61642e7368', '\x2962cc958c2e1152905728f14d605b93598d161ccca8265803fce08e511b8a4a');
INSERT INTO public.events VALUES (97, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f7aa61ecdfdbf919206a0882a99c827d65', 'fc2d2abfbab095236406647d52108bc9bf7d75884474a324a1c2f59c14592c9a', '\x0806120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4801620f7b2274656e616e74223a20227a227d8a0106406461696c79920103555443a80101b00101b80101e2010f7b2274656e616e74223a20227a227d', '\xf48c95d9ebd6a15dded9aab16de27205d799b5a58c9632679a50e24ffbd085ba');
INSERT INTO public.events VALUES (98, 1796385605000000, 19, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0813120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338066001', '\x009d4432c7fe1d8a8c2133dc65ef5ab2d343c891d5d7cff3c6d7a9b57cb22da3');
INSERT INTO public.events VALUES (99, 1796385605000000, 0, 'environment_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a1d0a0265311206332e31312e391a0f0a0670616e6461731205322e322e31', '\x12d324810e95dcd808d447804f0be5c582689e529298de77ebbed9a80f7346af');
INSERT INTO public.events VALUES (100, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a610a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b616161613131313132323232122864643931303738633539643866303764633534383231313732653637633230336534376364313863', '\x862d348ea8b92e2825bf4f3b4e62ef1088e25681afae9cef3f71bfbe1d495113');
INSERT INTO public.events VALUES (101, 1796385605000000, 0, 'coverage_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c657312100a0e706970656c696e65732e746f6d6c', '\x7cbfc38feabc18eae3d1b3f6923e5ad6756ce0fdf08c19130329ff666bcc64ba');
INSERT INTO public.events VALUES (102, 1796385605000000, 0, 'defaults_seen', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120f7b2274656e616e74223a202261227d1a3b0a35646439313037386335396438663037646335343832313137326536376332303365343763643138632b61616161313131313232323212026631', '\x33a06a7f26f1ae8491b9fe98957f859f03ce2241ee634fc12d2ea6db64b3e397');
INSERT INTO public.events VALUES (103, 1796385605000000, 19, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081310011a15746573742d626239396233663462663632386637652235646439313037386335396438663037646335343832313137326536376332303365343763643138632b6161616131313131323232322880c6868f01320266313a026531', '\x606772efc05f4af265bd473b4b51abe1c6ceec2d5aaa8647c5455662c6e86161');
INSERT INTO public.events VALUES (104, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a540a2864303435666565646431303039336236386330323330613063366133363162363335616437306437122864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x77db7a3a4d4a4819ca1c0f7f384bd96b0fe4cacdecf13cb5a1a99a5863df8077');
INSERT INTO public.events VALUES (105, 1796385605000000, 0, 'checkout_committed', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573616c6573120266311a2864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x64d75ee6ab139321955970499f755d035b9591f8500caa4d9e7a69320a0da344');
INSERT INTO public.events VALUES (106, 1796385605000000, 19, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x08131002180322322001422e0a286430343566656564643130303933623638633032333061306336613336316236333561643730643712026631', '\x3059dc1cc7fea2d6341aa83e0cc20e83a4c4f7903ea70f15269f461b77e8d775');
INSERT INTO public.events VALUES (107, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08061004', '\xddabb2dfd287457948bfd3171c994a7d4e6431eac8201dc12cd42c7c68d9d41b');
INSERT INTO public.events VALUES (108, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', '~18f7aa61ee06d8dd25ec260444b8c7fa88cb', 'e2ec9e66070815f1729f00a29135560f6d0285a6964bb7d6db167c60cf527c8f', '\x0807120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x3f9955ce6d9ec13dc25c0914fc4ed011a904ba52d77e50a6ed4c82031a97beb9');
INSERT INTO public.events VALUES (109, 1796385605000000, 20, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0814120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338076001', '\x0d186ae5922a491478bf1a422db61c0eca1687d1a815e697d3386efdac0b5164');
INSERT INTO public.events VALUES (110, 1796385605000000, 20, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410011a15746573742d626239396233663462663632386637652228643034356665656464313030393362363863303233306130633661333631623633356164373064372880c6868f01320266313a026531', '\x0e63ce4ad1f1537da582311349825f98dd5efa746ccbcab41738c9acb2715cf6');
INSERT INTO public.events VALUES (111, 1796385605000000, 20, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081410021803', '\xcc49558c05239609d0a9ba28714b2831bdcbc7d17d2446962c45818aeb16ae47');
INSERT INTO public.events VALUES (112, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08071004', '\x828b0c30b54715deac4e68c077c6b29af1c844cc4f80d1f4d5f8b29eac77253f');
INSERT INTO public.events VALUES (113, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', '~18f7aa61ef47ce44471cf7a4503d96a161c1', 'a302df6456f4af06726264e7d1da4549386fcf4f8e3db2b9b2ef91e73a98e12e', '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a026631322864303435666565646431303039336236386330323330613063366133363162363335616437306437', '\x1ed2acfa27a0df4ca4085cfa1a3c6b2aa55c24eb08a7c159badfdb54e42e752a');
INSERT INTO public.events VALUES (114, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0a2864303435666565646431303039336236386330323330613063366133363162363335616437306437120573616c65731a14726566756e6473207765726520636f756e74656420012a026631', '\x599ee3570df14781c479c55f3b156251b5a236442cf498d7a67f6ff728e247ef');
INSERT INTO public.events VALUES (115, 1796385605000000, 0, 'code_version_revoked', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x120573616c65731a14726566756e6473207765726520636f756e74656420012a0266313228643034356665656464313030393362363863303233306130633661333631623633356164373064373a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\xf25527f5cff72c2030f7aef0bc8147a95d2336f69b4287a9a9a2ad6ad9ce8b81');
INSERT INTO public.events VALUES (116, 1796385605000000, 0, 'repair_created', '', 'ana@laptop (unverified)', '~18f7aa61f05cbe5b7d66efcfb91f6491f067', '98adb45592e01bdfe56d6a2c0c17444763901e5f696f0c1a0cf94c65dff87a15', '\x080112730a0573616c65731a28643034356665656464313030393362363863303233306130633661333631623633356164373064372228653961323933383635646536353461386164626563643761336666346266353734343763353631614a005214726566756e6473207765726520636f756e7465641a1d0a0573616c6573121208808089afbbe59703108080c48cbfea97031802', '\xcadfb4235e13ce8d68c70c8c03972191a446464f2bb849ed35f956717cdbc07f');
INSERT INTO public.events VALUES (117, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0808120573616c65731a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48036a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x6267118799f5414df676a5f8920d2d6556a7758522632035153edd3cb98792cd');
INSERT INTO public.events VALUES (118, 1796385605000000, 0, 'backfill_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0809120573616c65731a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a4803620f7b2274656e616e74223a20227a227d6a14726566756e6473207765726520636f756e7465648a0106406461696c79920103555443a80101b00101b80101d00101da012865396132393338363564653635346138616462656364376133666634626635373434376335363161e2010f7b2274656e616e74223a20227a227d', '\x73b4166e07aba38ecaf125c40ec455a5b80cfa15ec78f586922bb834fc886081');
INSERT INTO public.events VALUES (119, 1796385605000000, 21, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0815120573616c657318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338084a01146001', '\xbbdb8137610bcd3832b6e62f71460ab1b9b74d534cc348b3c0f0cae13a0aa6b8');
INSERT INTO public.events VALUES (120, 1796385605000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a2a0a2865396132393338363564653635346138616462656364376133666634626635373434376335363161', '\x256cb78183fd9c8d39692e2d2b6a1afa2205e627e045e797a2dce960303ac037');
INSERT INTO public.events VALUES (121, 1796385605000000, 21, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510011a15746573742d623637636637343333623763663032372228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x60d69fe70acff2d6fae9d218aba1d456c29523ba9aa4a8a3d61113c52c002f30');
INSERT INTO public.events VALUES (122, 1796385605000000, 22, 'run_created', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x0816120573616c6573180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338094a01136001', '\xc20cc8a095a7d1b6bfdc668a23c1e710cbde3d8e2e168a274ef1bfbb24507567');
INSERT INTO public.events VALUES (123, 1796385605000000, 22, 'attempt_started', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081610011a15746573742d623637636637343333623763663032372228653961323933383635646536353461386164626563643761336666346266353734343763353631612880c6868f01', '\x68bcfae1420bbc771629b6772cc5325342ebd7049ad082b94688c8abeeea4ce0');
INSERT INTO public.events VALUES (124, 1796385605000000, 21, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081510021803', '\x59f9fc6e5144220d98d9e72087fa76b11be99b727d2a229187b92fc237ec56c1');
INSERT INTO public.events VALUES (125, 1796385605000000, 22, 'attempt_ended', 'sales', 'ana@laptop (unverified)', NULL, NULL, '\x081610021803', '\xa2c6830528def8faf7dab3145c6de850993934ad59e300a1841d2c81b756c9d9');
INSERT INTO public.events VALUES (126, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08081004', '\x8e4844209c3fc1d57bd1b867b5683ff65e12c2ed8d4820809158f1c49b559e66');
INSERT INTO public.events VALUES (127, 1796385605000000, 0, 'backfill_ended', 'sales', 'ledger', NULL, NULL, '\x08091004', '\xb7648d23eb446a544beeb07f7b52666c9c7769d3c4a7101b5774dee6653a0c67');
INSERT INTO public.events VALUES (128, 1796385605000000, 0, 'repair_ended', '', 'ledger', NULL, NULL, '\x08011003', '\x2babc1de8209ac29cd0fe48942e5a9a8486f8677f62e78f24dadae92ce97c4a3');
INSERT INTO public.events VALUES (129, 1796385665000000, 23, 'external_run_reported', 'sales', 'ana@laptop (unverified)', '~18f7aa61f539486c37187aaf91536c8431e9', '4330ec85bf13c6f8eed0eecbb70166af1a7516f054e80af42c42ee0168ef4ad7', '\x0817122c0a046d61726b12096576656e74203132391801220573616c657328036a0e6c6f616465642062792068616e641a108080c48cbfea970380c0a1fb80ed97037001', '\xc3ced135a674affa57f17215c7512af60569355cccbe119ce4bce87ea211347b');
INSERT INTO public.events VALUES (130, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7aa61f57f1c4da93edd9066d16ce13c29', '0f40b655ea5d5166e56220e96e089239cc05193c110b10d034d2dca419f159b4', '\x0a370a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101108080fea8f3b098032001', '\x69c57fd24887ab739168c6b3db66c42b99ac0512ad84c5686e6d84c140a44ab3');
INSERT INTO public.events VALUES (131, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f7aa61f5f33fb76ef0470b1d872994fcb3', '439095bc796e7ca0699c5fb2ffbf7b3677be9ccb0a199baa57de04c2062c4fed', '\x080a120575736167651a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101', '\xd01f16b4f9cd3f5fb9744dba85689ecf1763cd2ced7ffbb191e192514700493b');
INSERT INTO public.events VALUES (132, 1796385666000000, 24, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081812057573616765180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380a6001', '\x36b5541fca5acb4fe38d37b266b1edd91c4366b095f93092b180bdcce963c80e');
INSERT INTO public.events VALUES (133, 1796385666000000, 24, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810011a15746573742d62313838333963666233396439323761220276322880c6868f01', '\x61961cd7f76ffc1b6b9b0ab45b04a09bbd14886b4dcbc685eddca85b40542ca5');
INSERT INTO public.events VALUES (134, 1796385666000000, 24, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081810021803', '\x0738dc92b54c9f07a1b70c76be87feac6dc126f196fc2b78d421e1acbb7cc02c');
INSERT INTO public.events VALUES (135, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080a1004', '\xe39d384e1e0115c8674cb1464f63cf7c8ca43d1a5037356b27c9190feed5a783');
INSERT INTO public.events VALUES (136, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7aa61f6eac0326ddd75e45c187ef24856', 'cb24fd89f1fdde14d97562b17a0daa6f3ef8ae1f9365f8db3e7d4ed0f8b669fa', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3330300148107a02356d800101ca010461636d65ca0106676c6f626578108080fea8f3b0980318012001', '\xf50bb30feb87e77ae6f3ba72cb26306d36b69d4279f2bb540f1058ce80048598');
INSERT INTO public.events VALUES (137, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d651206676c6f626578208080fea8f3b098033001', '\x25dd3269f51e0af08bd6c490179033852495733d78f40ce893a71fb7f3ee6999');
INSERT INTO public.events VALUES (138, 1796385666000000, 0, 'backfill_created', 'usage', 'ana@laptop (unverified)', '~18f7aa61f71ef639394c3976d5d135d67460', 'bf73b70012d666c2bc5c93c61c99da015d7b89540e68fe14437b955f42f9ed0f', '\x080b120575736167651a1208808089afbbe597031080c0a1fb80ed97032804300438024204080a100a48018a0106406461696c799201035554439801808089afbbe59703a80101b00101b80101f201220a0461636d650a06676c6f62657812120880c0e69dfde797031080c0a1fb80ed9703f80102', '\x367b5ebe1ed66aa94282934250297236ab9f2ad193fecf12e08ec60902f9315a');
INSERT INTO public.events VALUES (139, 1796385666000000, 25, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x08191205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b6001b2010461636d65', '\xdab5a29e93e3d9005151389c9fe6fad9025d840e1da6b9ffbc918d80bde1e202');
INSERT INTO public.events VALUES (140, 1796385666000000, 26, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a1205757361676518022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380b40016001b20106676c6f626578', '\xd22963c28d15a7fbb59050b0bf09c77d5f064004e5cbde12139884c79f223f34');
INSERT INTO public.events VALUES (141, 1796385666000000, 27, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4002b2010461636d65', '\x3ea3c7203767e20c01bb6cefc693e62a791154e15a49172d5a47ba312fb43b3d');
INSERT INTO public.events VALUES (142, 1796385666000000, 28, 'run_created', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c120575736167651802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703380b4003b20106676c6f626578', '\x471db0e155e7e18a9446901def3f69ab61cbf330b09f0a228f7aa97095cf500c');
INSERT INTO public.events VALUES (143, 1796385666000000, 25, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910011a15746573742d36663535353332386134303531353733220276322880c6868f01', '\xb95cb69cd5c83fc11414b89a2cc494e54ce4c57f3454402764144e62d10697cd');
INSERT INTO public.events VALUES (144, 1796385666000000, 25, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081910021803', '\xad5475096954509dbf50e70324d5742b47c15030980be631f409f8e5622e3b61');
INSERT INTO public.events VALUES (145, 1796385666000000, 26, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10011a15746573742d36663535353332386134303531353733220276322880c6868f01', '\xa00668eb250eec07e8723b7a8b42376b4bf34ae94c514fd22b9648486be127ea');
INSERT INTO public.events VALUES (146, 1796385666000000, 26, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081a10021803', '\xccfab8710663053041c7e55d4cf3ea08cc0ea7bac0789d049a96060bb5be02bd');
INSERT INTO public.events VALUES (147, 1796385666000000, 27, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10011a15746573742d36663535353332386134303531353733220276322880c6868f01', '\x64ae0a9cf6a457ae2c9d55a5a17c2b7cf2f24cc8c66c68b61e8719bfcda50e6e');
INSERT INTO public.events VALUES (148, 1796385666000000, 27, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081b10031804', '\x5c5d720872106fc1ae959f25cdb97f3e641f3b709df497006b42b91f3bae5c0b');
INSERT INTO public.events VALUES (149, 1796385666000000, 28, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10011a15746573742d36663535353332386134303531353733220276322880c6868f01', '\x69d0303e5f908c2852f4b092d5b8aeecca9949554ca6aca59c8c7e99e77cdf09');
INSERT INTO public.events VALUES (150, 1796385666000000, 28, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081c10031804', '\xb1369cf234ea1f39b4937dcfe99e4a33edf9aa1fff6ae005e943afb3df8a46ce');
INSERT INTO public.events VALUES (151, 1796385666000000, 0, 'backfill_ended', 'usage', 'ledger', NULL, NULL, '\x080b1005', '\x577eaa0f52a923288524cdb8fedced98e7455f1ed5f48106a47fd038a6335aba');
INSERT INTO public.events VALUES (152, 1796385666000000, 0, 'partitions_invalidated', 'usage', 'ana@laptop (unverified)', '~18f7aa61f9d2c8fe124874a86f0ef30de2e4', '91f7f3283a965895f6ae5f7885719f35d25141c2781d85d4ede35b2c971593e3', '\x0a0575736167651080c0e69dfde79703188080c48cbfea97032a0461636d652a06676c6f626578', '\x55d66e3fffabfb8804b5addd3c48c0da88563bcd23144a9134a051368a6467e3');
INSERT INTO public.events VALUES (153, 1796385666000000, 0, 'pipeline_applied', 'usage', 'ana@laptop (unverified)', '~18f7aa61fa21ea47d75c88f16c20247448c3', '60ac4caff56570cf044830c9914f066c8e47154496899965f706336bb5601284', '\x0a470a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d6510808089afbbe597032001', '\x942cd3125f74b2a7ea4b1356d661690b261d3841e2494e7f4ac693da7908b2c4');
INSERT INTO public.events VALUES (154, 1796385666000000, 0, 'cursors_moved', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a057573616765120461636d6518808089afbbe59703', '\x006dca7e024171571b7682890560b9fe952fd10d62490fc1f806f55494098251');
INSERT INTO public.events VALUES (155, 1796385666000000, 0, 'keys_retired', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206676c6f626578188080fea8f3b09803', '\x445405a81ae135dec0807960bbce33f11f5148d593d66a04c96c01b7e4a32e7c');
INSERT INTO public.events VALUES (156, 1796385666000000, 0, 'keys_added', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x0a0575736167651206612f622c206320808089afbbe5970328808089afbbe59703', '\x97d76b069e1d5c601af71687d145bc7cdda575f2fbf7829615ebd1b2b54e058d');
INSERT INTO public.events VALUES (157, 1796385666000000, 0, 'intervals_skipped', 'usage', 'ledger', NULL, NULL, '\x0a05757361676510808089afbbe597031880c0a1fb80ed9703220b616c72656164795f72756e2a0461636d65', '\xf18b81219efeffdb3f96fc578241cfd72f2d627319b0963d95d6432826903f74');
INSERT INTO public.events VALUES (158, 1796385666000000, 29, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081d12057573616765180120808089afbbe597032880c0e69dfde797033080c0e69dfde797036001980101b20106612f622c2063', '\x02914a07902259eb77c3a134626e154766fc7793357dc49c0741cfa7d5d4c656');
INSERT INTO public.events VALUES (160, 1796385666000000, 31, 'run_created', 'usage', 'ledger', NULL, NULL, '\x081f120575736167651801208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed9703980101b20106612f622c2063', '\x5fab523a6a99ada303858771cbaa78bb393b71d77340ab91166d79dea1d961b4');
INSERT INTO public.events VALUES (161, 1796385666000000, 29, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10011a15746573742d36353363356131343363353131613631220276322880c6868f01', '\xfca870c2e1b33e4702b0c704daed1207aa6ce2954b146e65e38137339faa52cb');
INSERT INTO public.events VALUES (162, 1796385666000000, 29, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081d10021803', '\x25578d60ef7c2c6b474add8ede676f2d28c1b0855a12c48667972cac9829fae6');
INSERT INTO public.events VALUES (163, 1796385666000000, 30, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10011a15746573742d36353363356131343363353131613631220276322880c6868f01', '\x9554ea6401e319c17a6c0738c27c28ecc454897b2798652dddbf4195f3c07a01');
INSERT INTO public.events VALUES (164, 1796385666000000, 30, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081e10021803', '\x27d1ed49b34c6888b7fb978e3c05512ab8f38d18acfaa1bf5e1d5ae05f0d72cf');
INSERT INTO public.events VALUES (165, 1796385666000000, 31, 'attempt_started', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081f10011a15746573742d36353363356131343363353131613631220276322880c6868f01', '\x74e209aba14a1baad582e740f6ebd9ecc8f0dba610ece1de8977ad9b657ae870');
INSERT INTO public.events VALUES (166, 1796385666000000, 31, 'attempt_ended', 'usage', 'ana@laptop (unverified)', NULL, NULL, '\x081f10021803', '\x81f1f539fc0598ed410455e5cacd428feb614265d9df351617fadffa2d920334');
INSERT INTO public.events VALUES (167, 1796385667000000, 0, 'pipeline_applied', 'audit', 'ana@laptop (unverified)', '~18f7aa61fc58868f5dc9db137756224e8956', 'fe37274a930add5eaec77c7f54665ab030fb7cf1132e0a05b5e97f705f72e66e', '\x0a1c0a0561756469741206406461696c791a03555443300148107a02356d2001', '\xa8cf951fca4fbd3c252001db3c03b47672dedf10a52f29f21f9be45ce89653c7');
INSERT INTO public.events VALUES (168, 1796385667000000, 0, 'source_seen', 'audit', 'ana@laptop (unverified)', NULL, NULL, '\x0a056175646974121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a32', '\x68bd4b6c69eac56f6b8ca7aa728004527d06a4e4dc090ecd350241ece56888ae');
INSERT INTO public.events VALUES (169, 1796385667000000, 0, 'pipeline_applied', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a1c0a0573746f636b1206406461696c791a03555443300148107a02356d2001', '\x13bbed516238f9371c83ad84eb216544661a951b5ed76476834d1984b70485d6');
INSERT INTO public.events VALUES (170, 1796385667000000, 0, 'source_seen', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0a0573746f636b121f6578616d706c652e636f6d2f646174612f706970656c696e65732e746f6d6c1a026a31', '\x884f31f1839b1370eb09ce9906146ebbe39d775b18b396a5f563f479b907d136');
INSERT INTO public.events VALUES (171, 1796385667000000, 0, 'backfill_created', 'stock', 'ana@laptop (unverified)', '~18f7aa61fcd01de957107b3881b809d95be0', '090f45af3cf57d3f53807bbf97e476c2cc40b6e1b06310eef33b9269e54e63a1', '\x080c120573746f636b1a1208808089afbbe597031080c0e69dfde79703221208808089afbbe597031080c0e69dfde79703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\xb4c12eb3a0d9a7939e2fde34ea5f477c1d0d8758cb72bc3f7c9a4ea0ed284051');
INSERT INTO public.events VALUES (172, 1796385667000000, 32, 'run_created', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x0820120573746f636b180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380c6001', '\xc15257bd6780cfeeb332760004db4e30dbab7573bd65aa8df9508ece76d4527b');
INSERT INTO public.events VALUES (173, 1796385667000000, 32, 'attempt_started', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x082010011a15746573742d39626435336433613361343033303163220276322880c6868f01', '\x82944fc79cb768c14502c1a6d5740e10e4658999b3865269af838bcd0c4f4b26');
INSERT INTO public.events VALUES (174, 1796385667000000, 32, 'attempt_ended', 'stock', 'ana@laptop (unverified)', NULL, NULL, '\x082010021803', '\x540fd34c0b9658868d5754e0d3d44cffe5807b14e7bd532f6eec4035ba9f5403');
INSERT INTO public.events VALUES (175, 1796385667000000, 0, 'backfill_ended', 'stock', 'ledger', NULL, NULL, '\x080c1004', '\x9d6062ff0a0f805cc62eb3a907121c0b1e4c488c990035d4167b0e338ea5d788');
INSERT INTO public.events VALUES (176, 1796385667000000, 0, 'pipeline_renamed', 'inventory', 'ana@laptop (unverified)', '~18f7aa61fe1a49b6f55aa4ccd5b000ce2cb7', '59ca935fe2131310136167317843dea8eecfc8f7ac21e96b2c9223a6b3fef896', '\x0a09696e76656e746f7279120573746f636b', '\xbf3f4ff0b48754e1c6b80787335678f2e3f9888c7b7ce99f568cf1ace5f8b05b');
INSERT INTO public.events VALUES (177, 1796385667000000, 0, 'pipeline_applied', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x0a280a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b2001', '\x80117c2815c13042fb217f6a126fccc8ccc1f03f1d7c3ec1e6a60f3d852f42ec');
INSERT INTO public.events VALUES (178, 1796385667000000, 0, 'backfill_created', 'inventory', 'ana@laptop (unverified)', '~18f7aa61fe71538a6feaefa2422fc519c212', '2333c75782c01e8c0db9435a5d30c9b065df6347536253e03db8b462947d75b0', '\x080d1209696e76656e746f72791a120880c0e69dfde79703108080c48cbfea970322120880c0e69dfde79703108080c48cbfea9703280130014204080a100a48038a0106406461696c79920103555443a80101b00101b80101', '\xe15a5763398f83e60fda8306e8f7b8633eac20a6165865d076e96bc33075abe0');
INSERT INTO public.events VALUES (179, 1796385667000000, 33, 'run_created', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x08211209696e76656e746f727918022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380d6001', '\xf2f44df39d5a5230d6688bdfed151c3bb0d26609a870282cae4a927e5b39d669');
INSERT INTO public.events VALUES (180, 1796385667000000, 33, 'attempt_started', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082110011a15746573742d64613338633766663030653336663761220276322880c6868f01', '\x2b2edb45036b4bd1d9e8a2b5900f91d22821138715dc9a8317d19e842ef09879');
INSERT INTO public.events VALUES (181, 1796385667000000, 33, 'attempt_ended', 'inventory', 'ana@laptop (unverified)', NULL, NULL, '\x082110021803', '\xb1203160f0d458d477fd36081332617501eaee5db5d3db7b7a55ad8ecdcbfc3f');
INSERT INTO public.events VALUES (182, 1796385667000000, 0, 'backfill_ended', 'inventory', 'ledger', NULL, NULL, '\x080d1004', '\x390512dd754524de544350e6d910560a3b7972dd8759d8966af3f8757184bf7a');
INSERT INTO public.events VALUES (183, 1796385667000000, 0, 'pipeline_retired', 'audit', 'ana@laptop (unverified)', '~18f7aa61ffae0bc464bf6f2f4063a4768957', 'c9028fe452ccd2038dfd64ba3c75eda358ad6074955961f42522322a1396a480', '\x0a056175646974', '\xff881467b3a9792b9b28c9d56f3333a42675bd68b0b247b3d3eb2c88a953de62');
INSERT INTO public.events VALUES (184, 1796385668000000, 0, 'pipeline_applied', 'exports', 'ana@laptop (unverified)', '~18f7aa61ffef6e49a62d319b03cc87fb54cd', 'c9899ea1a4b58d8c99bb108f443cce6659b12f04bc6b2ac426254700fe6face6', '\x0a2a0a076578706f7274731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d108080fea8f3b098032001', '\x0adc77f7c3aac0345da16c055a2d779b0b062241ff4ebbfb69a98f381c9bc268');
INSERT INTO public.events VALUES (185, 1796385668000000, 0, 'backfill_created', 'exports', 'ana@laptop (unverified)', '~18f7aa6200673c032c6b1c0969f925dcf9d2', 'bace2c120f3e0ab4ddeb9cf7c27074a0955a99eabac38715e2d8735dc489390a', '\x080e12076578706f7274731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea97032802300242040801100a48018a0106406461696c79920103555443a80101b00101b80101', '\x45e781d1574fc3a481888af279b055b7a59ad865afe901a790d297c873817c7c');
INSERT INTO public.events VALUES (186, 1796385668000000, 34, 'run_created', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082212076578706f727473180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380e6001', '\xd14100c1e1ec89d0bdbbb1359c93fb5fb0998b0e8a0d884138cc64cb5dce5b5e');
INSERT INTO public.events VALUES (187, 1796385668000000, 35, 'run_created', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082312076578706f72747318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380e4001', '\xfcdd5092a5b3198d083b270ebdd994d66e3b0708e2fe97130a3b1940a97b43f4');
INSERT INTO public.events VALUES (188, 1796385668000000, 34, 'attempt_started', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082210011a15746573742d38626531623033623132306166666531220276322880c6868f01f206096120636c7573746572fa061d72756e2d6c65646765722d33342d312d36363163646131396565393030', '\xa3aef1520625692179cfb27961773b13a6b8400d05ac36897782fd6ccc2c9a75');
INSERT INTO public.events VALUES (189, 1796385668000000, 34, 'attempt_orphaned', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08221001', '\x385c6bc6709b5adf120c2ada77c32fd8fc23f81fe721aef34d153e6ea8bcbf6e');
INSERT INTO public.events VALUES (190, 1796385668000000, 34, 'attempt_adopted', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08221215746573742d38626531623033623132306166666531', '\x705c8eb04e97d26509cedb0288c41ff4c0b7637c3f0d04118319df80b99affb0');
INSERT INTO public.events VALUES (191, 1796385668000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027633', '\x4604f99d748b5b2f1084142f66e076fff53955a0a737d8253630760d5499b9fc');
INSERT INTO public.events VALUES (192, 1796385668000000, 34, 'attempt_ended', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082210021803220df206027633fa06056a6f622d31', '\x6737df1eb449d12ad03a09ac36bd9eac69d3749488de347dc14cab2b0f1eb674');
INSERT INTO public.events VALUES (193, 1796385668000000, 35, 'attempt_started', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x082310011a15746573742d38626531623033623132306166666531220276322880c6868f01f206096120636c7573746572fa061d72756e2d6c65646765722d33352d312d36363163646131396565393030', '\x403da320b60dfd7c8a5bbdccc1f871d040fc8b5d591bc0dfb989c4020e83d4de');
INSERT INTO public.events VALUES (194, 1796385668000000, 35, 'attempt_orphaned', 'exports', 'ana@laptop (unverified)', NULL, NULL, '\x08231001', '\x5e4a19461d12b7c440fa2f20a171a345952aef397ae28da4e9426d1aa6f6923d');
INSERT INTO public.events VALUES (195, 1796385669000000, 0, 'pipeline_applied', 'feed', 'ana@laptop (unverified)', '~18f7aa62022113054132e716a63073128150', '1a3dc1c2f6e20cfc21a6c11892f229c82095ef2578fbd8917a234af771922bc2', '\x0a340a04666565641206406461696c791a035554432a0a323032362d31312d3330300148107a02356da00201aa0202316db20202316d108080fea8f3b098032001', '\x9060054cd8996a3717ef7a444911039ef2d3d8a82a63898bfebc058be8a4c4d4');
INSERT INTO public.events VALUES (196, 1796385669000000, 0, 'backfill_created', 'feed', 'ana@laptop (unverified)', '~18f7aa62027d668c5e7175e49523e559f4ac', '7420846d5cbeefe1ed14bf1e906d0fc8e86fd02b78f63f2b749dec9b9386b6df', '\x080f1204666565641a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\x5b1faba666af359c74b62f06283f20db0948f9ba7608400778ef0eca60a00368');
INSERT INTO public.events VALUES (197, 1796385669000000, 36, 'run_created', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0824120466656564180220808089afbbe597032880c0e69dfde797033080c0e69dfde79703380f6001', '\x1d00a959194b50b8b760633ffc2caff7e5b2521dabd5274b0abc59aef1900eb4');
INSERT INTO public.events VALUES (198, 1796385669000000, 37, 'run_created', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082512046665656418022080c0e69dfde79703288080c48cbfea9703308080c48cbfea9703380f4001', '\x89fb49a95f517aa50c57708fd75c5426e1b53c52c6f746907a62b0b11dbce38c');
INSERT INTO public.events VALUES (199, 1796385669000000, 36, 'wait_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0824120b6578697420636f64652031', '\xc194c71b25f0847f640c8903be388c6fad8ddf59d3f3c5df3839389ba9fe4b05');
INSERT INTO public.events VALUES (200, 1796385669000000, 37, 'wait_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x0825120b6578697420636f64652031', '\x413154ffe28a9a4c61ca6ecc5d119f37cea09a7735ab9ac63e90923ced388702');
INSERT INTO public.events VALUES (201, 1796385729000000, 36, 'wait_passed', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x08241215746573742d656239626262613766623162363334331a027632', '\xfa270e6d2d250374b811a70372454de3fd41751769f5abe53a7735c0e7412c7a');
INSERT INTO public.events VALUES (202, 1796385729000000, 37, 'wait_timed_out', 'feed', 'ledger', NULL, NULL, '\x0825122c776169745f666f7220646964206e6f7420706173732077697468696e20316d3a206578697420636f64652031', '\x987201a0d94fa1eca6a63cfbbf04990fb1e2904cfdfe5b3b904bfbe7c454b469');
INSERT INTO public.events VALUES (203, 1796385729000000, 36, 'attempt_started', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082410011a15746573742d65623962626261376662316236333433220276322880c6868f01', '\xd754778a27c5bafbdb5f8829e894e2e5044125f104984b4c230568d6dbc14c19');
INSERT INTO public.events VALUES (204, 1796385729000000, 36, 'attempt_ended', 'feed', 'ana@laptop (unverified)', NULL, NULL, '\x082410021803', '\xe1957784d87bcac607f41cb8f0e47ee700bfa3e9601f06a8e8558b0ac74bc5ba');
INSERT INTO public.events VALUES (205, 1796385729000000, 0, 'backfill_ended', 'feed', 'ledger', NULL, NULL, '\x080f1005', '\xd2916f1938766b609f9e2c8456f4bcdfe13908540fe66fabaec9d80a82cbd2e9');
INSERT INTO public.events VALUES (206, 1796385730000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f7aa6204903e98ff93a9d46669547800f0', '526c628bd40c91b645a2d3117e7cee907006c4e8b1a8ba2dc1376e4b50e90bdb', '\x081012066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443a80101b00101b80101', '\xff68242e381fb0efde34164a05f32c0b2506e1921da9995343a0778b7b343ba6');
INSERT INTO public.events VALUES (207, 1796385730000000, 38, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082612066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe970338106001', '\xe425874357a52b8f462433d184658f7b1b05cbc0e003f2362b8a2074904e9669');
INSERT INTO public.events VALUES (208, 1796385730000000, 39, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082712066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f81980338104001', '\xca08a338796702c043c5eb326b2f16eb479706d4cc313db174dc3383a135e25f');
INSERT INTO public.events VALUES (209, 1796385730000000, 38, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x082610011a15746573742d66373237636336353963663635633166220276322880c6868f01', '\xb391a5a0764c99d30efa1121e89ebe8de0026a4071c6c4d75b9150519010ce94');
INSERT INTO public.events VALUES (210, 1796385730000000, 40, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f7aa62058a5e9f75f43d0ff7a7c8453019', 'e248acf4e1a8b144b773d831b53bfa907949d8537dca5788ef3ab5301e3af09f', '\x08281207726566756e647318032080e9c3aadab998032880e9c3aadab998033080e9c3aadab99803580160017a0a7b22746178223a20397d82010762792068616e64980101aa010a7b22746178223a20397d', '\x98cd85d4c4f5ea161d3e292b58af4f98ccdd32cfc3d50f8bd58cfec757d2b7c6');
INSERT INTO public.events VALUES (211, 1796385731000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', '~18f7aa6205ce3024cfeb0b8ca26badb552e8', '77e4aefb7225734109ccc7c943b6d455fd361d0f751baba5c39a23f5414e6e98', '\x0a0977617265686f75736510041804', '\xb0ff91834d6ab874c329dca1f2e0b16280db527d2f2996f38b08ce6be5ed5bc3');
INSERT INTO public.events VALUES (212, 1796385731000000, 0, 'pool_declared', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a0361706910021802', '\x8439d8541f9a0552d7d667cd57accbb1f0b8387c8f4c702ea4f5afa3d927ac41');
INSERT INTO public.events VALUES (213, 1796385731000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7aa620639cbc0a4a97e2a97d088d47f48', 'a2a571a3c8611f4b2e94ed0565013c8b7006e9b4a289eac85da8ee5e428cc2cd', '\x0a3e0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e2010977617265686f757365108080fea8f3b098032001', '\xea04e20344c5f3805f1668437e6443ba1aadc1094b63b925cc228808626b61d4');
INSERT INTO public.events VALUES (214, 1796385731000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f7aa6206c2e88abedf0056a6aa743c2088', '028fa020a1514fa909d061cc290e2c8413ea46fa5dacaba738240d89049643aa', '\x0a380a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069108080fea8f3b098032001', '\xc7b2dc75ec5c72b6bdbc87378a73ad441ee8b01197b24ff71b3cdcd5db3520e2');
INSERT INTO public.events VALUES (215, 1796385731000000, 0, 'pool_limit_set', '', 'ana@laptop (unverified)', '~18f7aa62070b6d60e1e6d57ed250b7974b13', 'ed9731c83072a5000a1853b4997ebfef9a44f49cf37fd082a778bb59b1b2d1bf', '\x0a0361706910011a107468652076656e646f722061736b6564', '\x831efc0b9f115371c1c74655c7444bb3c14edd91b4b172f326cc76ccf8aa4458');
INSERT INTO public.events VALUES (216, 1796385732000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\xb7db565a8c19a43888a3039335bba5f64bfd02e185f7a309d7cf5c624831ef0c');
INSERT INTO public.events VALUES (217, 1796385732000000, 0, 'token_created', '', 'operations', '~18f7aa6207eff3ca8eb29a7087a6ba66ef18', '475180ef82f79ab7f0b5126c673ee4d91a321b1fd62857844e11abd56eec9149', '\x0a0964617368626f61726410011a066f7264657273222021396f6897b9f867fef6aed33248b6ef3045c8a0dd8e69a79ab3f30cb2399da8', '\x5249c3434ad7a95cebc889c5fd443b01ee71569aed28d2256f351a1802b80288');
INSERT INTO public.events VALUES (218, 1796385732000000, 0, 'token_revoked', '', 'operations', '~18f7aa62085c47bd066bd6e6b74f4be75a5f', 'd031b35763676c5de6e33db2a088a466d515d3536c8bee2c480b61586f322dd0', '\x0a0964617368626f617264', '\xb9e82db3962e1d7d7a1cc56843232ac00d4dda92eb0eea6ea669b0179011be75');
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
INSERT INTO public.pipelines VALUES ('refunds', '\x0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f6164', 'Asia/Jakarta', '[]', false, false, 86400000000, 210, 0, 1, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126403500000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[41]', '[]', false, false, '[]', '', '', 'refunds');
INSERT INTO public.pipelines VALUES ('orders', '\x0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101e20103617069', 'UTC', '[]', false, true, 172800000000, 215, 1500000, 8, '{}', '[]', '{"last_success_us": 1796126763500000, "last_failure_us": 1796126763500000, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796126400000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[1, 213, 214]', '[]', false, false, '[]', '', '', 'orders');
INSERT INTO public.pipelines VALUES ('sales', '\x0a0573616c65731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 129, 0, 4, '{"f1": "d045feedd10093b68c0230a0c6a361b635ad70d7"}', '[["pipelines.toml", [], []]]', '{"last_success_us": 1796385605000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385602000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[["{\"tenant\": \"a\"}", "dd91078c59d8f07dc54821172e67c203e47cd18c+aaaa11112222", "f1"]]', '[93]', '[]', false, false, '[]', '', '', 'sales');
INSERT INTO public.pipelines VALUES ('usage', '\x0a0575736167651206406461696c791a03555443220a323032362d31312d30312a0a323032362d31312d3033300348107a02356d800101ca0106612f622c2063ca010461636d65', 'UTC', '[]', false, false, 86400000000, 166, 0, 6, '{}', '[]', '{"last_success_us": 1796385666000000, "last_failure_us": null, "failed_runs": 2, "failed_without_partition": false, "expected_since_us": 1796385666000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[130, 136, 153]', '[]', false, false, '[]', '', '', 'usage');
INSERT INTO public.pipelines VALUES ('audit', '\x0a0561756469741206406461696c791a03555443300148107a02356d', 'UTC', '[]', false, false, 0, 183, 0, 0, '{}', '[]', '{"last_success_us": null, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[167]', '[]', false, true, '[]', 'example.com/data/pipelines.toml', 'j2', 'audit');
INSERT INTO public.pipelines VALUES ('stock', '\x0a09696e76656e746f72791206406461696c791a03555443300148107a02356df2020573746f636b', 'UTC', '[]', false, false, 86400000000, 182, 0, 2, '{}', '[]', '{"last_success_us": 1796385667000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385667000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[169, 177]', '[]', false, false, '["stock"]', 'example.com/data/pipelines.toml', 'j1', 'inventory');
INSERT INTO public.pipelines VALUES ('exports', '\x0a076578706f7274731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d', 'UTC', '[]', false, false, 86400000000, 193, 0, 1, '{}', '[]', '{"last_success_us": 1796385668000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385668000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[184]', '[]', false, false, '[]', '', '', 'exports');
INSERT INTO public.pipelines VALUES ('clicks', '\x0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[]', false, false, 86400000000, 88, 0, 2, '{}', '[]', '{"last_success_us": 1796385600000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385600000000, "checked_until_us": null, "watched_from_us": 1796083200000000, "late_in_pause": false}', '[]', '[73, 88]', '[]', true, false, '[]', '', '', 'clicks');
INSERT INTO public.pipelines VALUES ('visits', '\x0a06766973697473120231641a13416d65726963612f4c6f735f416e67656c6573300148107a02356d800101', 'America/Los_Angeles', '[]', false, false, 86400000000, 92, 0, 1, '{}', '[]', '{"last_success_us": 1796385601000000, "last_failure_us": null, "failed_runs": 0, "failed_without_partition": false, "expected_since_us": 1796385601000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[89]', '[]', false, false, '[]', '', '', 'visits');
INSERT INTO public.pipelines VALUES ('feed', '\x0a04666565641206406461696c791a035554432a0a323032362d31312d3330300148107a02356da00201aa0202316db20202316d', 'UTC', '[]', false, false, 86400000000, 205, 0, 1, '{}', '[]', '{"last_success_us": 1796385729000000, "last_failure_us": null, "failed_runs": 1, "failed_without_partition": false, "expected_since_us": 1796385669000000, "checked_until_us": null, "watched_from_us": -2209075200000000, "late_in_pause": false}', '[]', '[195]', '[]', false, false, '[]', '', '', 'feed');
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
INSERT INTO public.runs VALUES (22, 'sales', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 122, 1796385605000000, 9, 0, true, '[19]', NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"tenant": "z"}', '');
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
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\x21396f6897b9f867fef6aed33248b6ef3045c8a0dd8e69a79ab3f30cb2399da8', 'operations', 1796385732000000, 1796385732000000);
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
CREATE TRIGGER events_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_changes();
