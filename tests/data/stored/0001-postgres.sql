SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.refuse_event_changes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'events cannot be changed'; END $$;
CREATE TABLE public.attempt_logs (
    fence bigint NOT NULL,
    run_id bigint NOT NULL,
    pipeline text NOT NULL COLLATE pg_catalog."C",
    started_at_us bigint NOT NULL,
    tail bytea NOT NULL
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
    changed_to text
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
    cursor_us bigint,
    last_start_us bigint,
    rest_until_us bigint,
    ended_at_us bigint,
    paused boolean NOT NULL,
    blocked boolean NOT NULL,
    cancelling boolean NOT NULL,
    unproven boolean NOT NULL,
    approved boolean NOT NULL,
    overridden boolean NOT NULL,
    final_state integer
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
    first_seen_us bigint NOT NULL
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
    key_digest bigint NOT NULL,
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
    attempted_json text NOT NULL,
    failed_json text NOT NULL,
    disproved_json text NOT NULL,
    paused boolean NOT NULL,
    has_scheduled boolean NOT NULL,
    reports_digest boolean NOT NULL,
    cursor_us bigint,
    earliest_us bigint NOT NULL,
    latest_us bigint NOT NULL,
    longest_run_us bigint NOT NULL,
    changed_position bigint NOT NULL,
    recent_work_us bigint NOT NULL,
    recent_partitions bigint NOT NULL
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
    params_json text
);
CREATE VIEW public.ledger_audit AS
 SELECT r.pipeline,
    to_timestamp((((COALESCE(p.start_us, r.interval_start_us))::numeric / '1000000'::numeric))::double precision) AS logical_date,
    to_timestamp((((COALESCE(p.end_us, r.interval_end_us))::numeric / '1000000'::numeric))::double precision) AS interval_end,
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
    ((r.partitions > 0) AND (NOT ((r.type = 4) AND (a.outcome = ANY (ARRAY[1, 7])))) AND (1 = row_number() OVER (PARTITION BY r.pipeline, COALESCE(p.start_us, r.interval_start_us), COALESCE(p.end_us, r.interval_end_us), ((r.partitions > 0) AND (NOT ((r.type = 4) AND (a.outcome = ANY (ARRAY[1, 7]))))) ORDER BY
        CASE r.type
            WHEN 4 THEN a.started_at_us
            ELSE a.ended_at_us
        END DESC,
        CASE r.type
            WHEN 4 THEN a.number
            ELSE 1
        END DESC,
        CASE r.type
            WHEN 4 THEN a.fence
            ELSE a.ended_position
        END DESC))) AS latest,
    NULLIF(a.code_version, ''::text) AS code_version,
    NULLIF(a.worker, ''::text) AS worker,
    to_timestamp((((a.started_at_us)::numeric / '1000000'::numeric))::double precision) AS started_at,
    to_timestamp((((a.ended_at_us)::numeric / '1000000'::numeric))::double precision) AS ended_at,
    a.error,
    a.output_json AS output,
    COALESCE(r.requested_by, b.requested_by) AS requested_by,
    NULLIF(COALESCE(r.reason, b.reason), ''::text) AS reason,
    COALESCE(r.forced, b.forced, false) AS forced,
    NULLIF(COALESCE(r.params_json, b.params_json), ''::text) AS params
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
CREATE VIEW public.ledger_events AS
 SELECT events."position",
    to_timestamp((((events.time_us)::numeric / '1000000'::numeric))::double precision) AS "time",
    events.type,
    NULLIF(events.pipeline, ''::text) AS pipeline,
    NULLIF(events.run_id, 0) AS run_id,
    events.actor,
    events.request_id
   FROM public.events;
CREATE VIEW public.ledger_partitions AS
 SELECT ledger_audit.pipeline,
    ledger_audit.logical_date,
    ledger_audit.interval_end,
    ledger_audit.timezone,
        CASE
            WHEN (ledger_audit.outcome = ANY (ARRAY['running'::text, 'succeeded'::text])) THEN ledger_audit.outcome
            ELSE 'failed'::text
        END AS status,
    ledger_audit.code_version,
    ledger_audit.run_id,
    ledger_audit.ended_at
   FROM public.ledger_audit
  WHERE ledger_audit.latest;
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
    to_timestamp((((r.interval_start_us)::numeric / '1000000'::numeric))::double precision) AS logical_date,
    to_timestamp((((r.interval_end_us)::numeric / '1000000'::numeric))::double precision) AS interval_end,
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
    NULLIF(COALESCE(r.params_json, b.params_json), ''::text) AS params
   FROM (((public.runs r
     LEFT JOIN public.cancellations c ON ((c.run_id = r.id)))
     LEFT JOIN public.backfills b ON ((b.id = r.backfill_id)))
     LEFT JOIN public.attempts a ON (((a.run_id = r.id) AND (a.number = ( SELECT max(attempts.number) AS max
           FROM public.attempts
          WHERE (attempts.run_id = r.id))))));
CREATE TABLE public.open_runs (
    run_id bigint NOT NULL
);
CREATE TABLE public.progress (
    "position" bigint NOT NULL,
    time_us bigint NOT NULL,
    last_run_id bigint NOT NULL,
    last_backfill_id bigint NOT NULL
);
CREATE TABLE public.revocations (
    "position" bigint NOT NULL,
    version text NOT NULL,
    pipeline text NOT NULL,
    reason text NOT NULL,
    revoked_by text NOT NULL,
    revoked_at_us bigint NOT NULL,
    restored_position bigint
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
INSERT INTO public.attempt_logs VALUES (7, 1, 'orders', 1796126400000000, '\x3320726f77730a');
INSERT INTO public.attempt_logs VALUES (11, 3, 'orders', 1796126401500000, '\x3320726f77730a');
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-decc1e9f7df19c9d', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-decc1e9f7df19c9d', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-decc1e9f7df19c9d', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-a7fc33ad8fa0e124', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-c88b0e4f316ea748', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-c88b0e4f316ea748', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-805b4d3cacf262a5', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-fb10f2808c744533', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-fb10f2808c744533', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-fb10f2808c744533', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-fb10f2808c744533', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 1, 74, 1796169601000000, 'test-d0d6f2cb875818c4', 'v2', 300000000, 2, 3, 75, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (16, 1, 81, 1796385600000000, 'test-4c82501b517ef8ce', 'v2', 300000000, 2, 3, 82, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 88, 1796385601000000, 'test-434c5bbe1ccd3d28', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.backfills VALUES (1, 'orders', 4, '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443', '\x080a100a', 'Zoë''s "first" load', '{"tax": 7}', false, 'ana@laptop (unverified)', 'v1', '', 2, 1796126400000000, 3, 3, 1, 3, 0, 3, 0, 0, 0, 1, NULL, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4);
INSERT INTO public.backfills VALUES (2, 'orders', 4, '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703280130024207080a100a5a01324803520276316a067265706169728a0106406461696c79920103555443', '\x080a100a5a0132', 'repair', '', false, 'ana@laptop (unverified)', 'v2', '', 15, 1796126401500000, 1, 1, 4, 4, 0, 1, 0, 0, 0, 1, NULL, 1796126401500000, NULL, 1796126401500000, false, false, false, false, false, false, 4);
INSERT INTO public.backfills VALUES (3, 'orders', 4, '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443', '\x0801100a2a02763232013148015001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 25, 1796126402500000, 2, 2, 5, 6, 0, 2, 0, 0, 0, 2, NULL, 1796126402500000, NULL, 1796126402500000, false, false, false, false, false, false, 4);
INSERT INTO public.backfills VALUES (4, 'refunds', 6, '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461', '\x08011001', '', '', false, 'ana@laptop (unverified)', 'v2', '', 42, 1796126403500000, 4, 4, 7, 11, 0, 1, 0, 3, 0, 1, NULL, 1796126763500000, NULL, 1796126763500000, false, false, false, false, false, true, 6);
INSERT INTO public.backfills VALUES (5, 'clicks', 4, '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443', '\x080a100a', '', '', false, 'ana@laptop (unverified)', 'v2', '', 79, 1796385600000000, 1, 1, 16, 16, 0, 1, 0, 0, 0, 1, NULL, 1796385600000000, NULL, 1796385600000000, false, false, false, false, false, false, 4);
INSERT INTO public.backfills VALUES (6, 'orders', 1, '\x080612066f72646572731a120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443', '\x080a100a', '', '', false, 'ana@laptop (unverified)', '', '', 85, 1796385601000000, 2, 2, 17, 18, 1, 0, 0, 0, 0, 1, NULL, 1796385601000000, NULL, NULL, false, false, false, false, false, false, NULL);
INSERT INTO public.batched_partitions VALUES (4, 1793491200000000, 1793577600000000);
INSERT INTO public.batched_partitions VALUES (4, 1793577600000000, 1793664000000000);
INSERT INTO public.cancellations VALUES (9, 63, 1796126763500000);
INSERT INTO public.cancellations VALUES (10, 64, 1796126763500000);
INSERT INTO public.code_versions VALUES ('v1', '', '', '', 1796126400000000);
INSERT INTO public.code_versions VALUES ('v2', '', '', '', 1796126401500000);
INSERT INTO public.code_versions VALUES ('v0', '', '', '', 1796126763500000);
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f6f68eeef6287b08548eaa8a05189c4d29', 'f10172608f279e777e319f2195d38c9bbc42a21ab38334937a37d78d6bd23712', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b09803', '\x353aab99c781cf84953b7080ffd7a721d147a3655e1631ea3569fda42b812340');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f6f68eefe252cc6a57e44e4963f566e688', '8e3b80a486fbfc6c5cf42cf8103cf2401f77c792251af9bbf2fe3246c6cd2384', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443', '\xa18ef76de1284549420764ecf041a049c9cbd528078e1f83c19ec9ee6ae72169');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x2583921e8bf716533f8db48beb73e0b0fbe3074bc86b2c881858279edc868c04');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\x4449802973ee039fe3c1781ecbf1e7dae22e115ad6f7a183ef6496881d881f17');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\xe994446c2988e57347551d8c7798f378062ab023f8482a8b6ca472ee81c0be55');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x112b03a513a5421f52245be716ca9fa43fb6babe356a1982d51e1979832b7f46');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d64656363316539663764663139633964220276312880c6868f01', '\xad05ba278a13b9d6677dd412dfea387c2b4e7a6fb9c7e005fb8465dff5d512e6');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\x2cd46a2e5a4bc9ed6c39b6dac2b53d039e0ab74623ad051c9438a480870e747f');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d64656363316539663764663139633964220276312880c6868f01', '\x83138674b4914cb9e8ec99f5daafa1e8862d4d8f43e77de19fe2cd3b28cab2a7');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\xcbfe1c7d30371e3781c4fc60d4b38a336fc319b56a8aa2f82ce31751a1bc512b');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d64656363316539663764663139633964220276312880c6868f01', '\xf29abe80b2b8c333a426ecc750ff97b13d90fe5682bd3863fc79a9868f8e95e1');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x7b1973296abb17248773173adac6e6b4ed4af2ff4591789e6d04527ecfae0fb5');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\x40405d1f0657eab71c7688dae5b29161a810453b7d48bae63860a6b1b25621ad');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f6f68ef231fb368a2b1034eb9ab9c62f65', 'efef559e535de8a5bd8048495bc475307ca866adc65db28ce79c72999ccc9185', '\x0a0276311a14726566756e6473207765726520636f756e746564', '\xee9eabb4242cab07ab6dfc86bd1ac4bae1eacc08df79818a67ccb982fb870a07');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f6f68ef33fa8f1ce8769e5e71281c351f0', '9ec5910882c6b484688a86b459ea1d4119808dac38870a020787527108e8bc79', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a01324803520276316a067265706169728a0106406461696c79920103555443', '\xc81d9ba3436b9a5e4b60f7ee566f9f448cb39fa345140bbbdad9f32568fc29d6');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x806085fa3af2bf524c672bdc5f788ec95218f960f1dcb7516ab5cdddfe2bb609');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\xba86ad2ee445f490761ffdd77276eff7a1b5348243b6b0c6783e3a8f69491dab');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d61376663333361643866613065313234220276322880c6868f01', '\x7158adf959acf68274d453d38085a0b61741dc7c06438dfa153d577bf933c09f');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x4237c11f25e55d931480d1b9d6c47acac948d77ea0b0e1aca47c96629a4a8f5c');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\xfb0763e0da298a32bd446487b75176a9cf04482ee949077b30b1f70549753b0f');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f6f68ef3ecfd07dea7c98d461ee18cb724', '3cf1930a04ee19d323ebfb6d7f3c385c5a17183e3ad7c87ace3d2be69729eba0', '\x0a02763212066f72646572731a0d612066616c736520616c61726d', '\x2a9d9eb7a70f5cc0f9b432a5b4c75a0f99d81746625b1b23682e9c50705c5634');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f6f68ef484098c5ad5591d44b4c9f8246d', 'a7651f9f055f304f25b0dbdd7fced1840e515fa6c3b086c8d79cde371dbde806', '\x0a02763212066f7264657273', '\xf4b73deaa5ad38fecfc8b1fbe14ea462c08da8f47b3dc3a1ec473e6ababf7167');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f6f68ef4988b4bd0a2e9ab49f95cc0a146', '01fb8a2ca36c1adee5681e06c6c6f5176750ef58bafee457a19ad56c759e2eeb', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\xbcd0b92702a92b7ca50c423f03ed0c31c38dc502feae303923564284f1308fc0');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f6f68ef4b04a53fe832b388bf69ecbda0a', '6c207d49aa1f96c46ea37927105c9b149a4a44d002c8bfd66dba575436fb20f9', '\x1002', '\xc3046cc61b0c958212a0082e9a77664e14a71d0e98855a521d20ec3609b1374e');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f6f68ef55f63c2e423a2da709271f6e618', '76adadf434aa097d118e720ab4220a8d5d3a4c48c70be8cea393836b27efe092', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443', '\x32e42b0997e978ffb69865e40989b48440858d81272004abf7f684941054641c');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x7ae7389669edc4f877d66585f63fd583dd8b9ee59307a197d3087cae651a4509');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\x10b6a4a31156fe728ba52a05a36e3d1032e0a3c2a021ff241be9fc21daf03013');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d63383862306534663331366561373438220276322880c6868f01', '\x5774ec59cd17ef39cab0387dd1d99b894ed4c5939337c59472f7301ebd912570');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\x692e5576e8a0d0897a063d75e25d301d9edae6d1ef15c4ac17a461cc7cb67b19');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a027632', '\x8d38060fbe6a1e3055a9597820b97c54b8c613c55e636903a4abd4e1eef04b4e');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d63383862306534663331366561373438220276322880c6868f01', '\x1a605213ecc3991b0170cc51ebb1efe6f46f5852ecbc0c0244ec760e0e5b7519');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x5d37aaadfcc139e4c45998aa5d5859c0422bad9f7363ca748a89db84f5b964ed');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\x13622e3d2dcada163b59349cb754fc1c04dd8852dd461aa9ae8c10c44416b30c');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\xf497a69d1174f2fadb51b25dbda355b1c30d3da1de590316cfe70507c61eba9a');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f6f68ef5f7bebcc4f2ed45afd4540e83d4', '60b2a76a450a45988a65a11312562613f8e7bdfb5d2442ffabcb4a89e5a7ea8b', '\x080312020801', '\x07d1276a8e7494093f987a96223fa91e06ecd243fcdadcd151fcace949c54e31');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f6f68ef623486427626a5cf027e5f93d26', '413295e6a196f72d60f56cab71da589b65c4ee938bad193028ff2885cba90a2d', '\x08031002', '\xb6771be9d67307b025556e60de95a4937e0c4e8aa2cee5913e22c1b584c20d17');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\x8fe14d0ea1e88aef8f20932799ff8b622e21a3e83678f05a9eca363c12208df5');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d38303562346433636163663236326135220276322880c6868f01', '\x2735e45c6327bd02bbd7fc6ed20928d3041ec3d7532d308143a4fa58bf5ea501');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\x7228daeb6931bea5840e2bf8073f5fd485ca7f55f6246b78c04404a712a28514');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x5560e0ff37c9923c18daee6fcc4de931ccd9cdaad6350a1a00c752aad83b5250');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f6f68ef6a3e5fb23cb33f054fceafcdfbe', 'f26383861bbf966f7bb88933a480407d44db8dc5aa7af9b94660d7cca13321d5', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad9803', '\xb970671105a48d2ed1c57aca7185ace5efcaf6a95ba26e9544c75280dd35648f');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f6f68ef6dfa5984dc4d77d11582a55b73c', '309ffc15e4560eaf8c390a717e47ec31afb91007e6b6cfd06dde1d61c70fabe2', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461', '\x4df3d01bc92f53a7664416870f0e1e43bfd28f0ef1603712efb4c67cd9170b04');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x73d210d32e25d7c4e06cb1173b33dd1de4a7113baebd9da3d01f6279799f404f');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\x221f06e28151eed965f4f52c91e6d74c21ed67962734ad771140c9e42dcce046');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\xe5cdb280099cadfffbea7c8e6457cb6e317422ccc0bcdc40c18cf5612ad067b5');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x5efe8223c33b81592b76ef7e78b079bc611450bfde164aa04bd34f5a4541e5a5');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d66623130663238303863373434353333220276322880c6868f01', '\xd5190fc32bf4f1c1e28569984263c717cecf28e204c484f08d58c0df21c60ca5');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\xaa5af219637f10cc2b3a482b545a80418b81c1dc7505e2ba9a7df31a410288c4');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d66623130663238303863373434353333220276322880c6868f01', '\xc13db0d3eb85ce04270e65c28a010c7a6999d706546ee5b8a02ad55215b80c9a');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x115652f2e409f0604d4068eeb30cf543b11854aae992b885fa83bdf531439aeb');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\x9da133183617af561c0336058c1e09a9a9ccd4fd5ade392cbb2d4eb9233e05c3');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d66623130663238303863373434353333220276322880c6868f01', '\x86eac3b259873810b5a1c5301c7ca405889d4c6bbb084ae6b499d641b9c80149');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\xd289ea16be8e483838d1d498f6cb2e5347007e3eb10e1c20cbf9f1beb307fc21');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x38eff69c94f46b7e256aa409ad9f9473c1987950d1d55efdd81284dc249db120');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x41bfbe683730225bf990181108e596406a1297ab19148f52c710eca25a409d53');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f6f68ef7f4320b55a81dd7b955fa9b0410', '36eb59a45632b1ccc20cc849997a99341d29aa131c5a708935e5a0fb5c29ba34', '\x08041801', '\x01e2432b368d72e99012f4f9c9275d89e2d9f110305a2134d0010ad6038ddff0');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\x10fd093c85a57b23b337bf1d35cf4d0395112a633ed7aa9e77c74085a5102de5');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d66623130663238303863373434353333220276322880c6868f01', '\xeaf3eb7257f9b01dfc54565d0691c01278e8b50e7a513abbdb9973aba2324c02');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803', '\x40c49f660101617419fd9c2fcec832be0478973d96d3e35d14a27287c039d1d6');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d66623130663238303863373434353333220276322880c6868f01', '\x1cf8bfab087848effa91e3727d457cd56aaf929669f88eafa7d8eddabb4ce82a');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f6f68ef875dabc417fc281cc51ffc6f0b2', 'b54d70cb3b138dbcd21de5f7badd1ba60cd3482b445655090229c8d2453c1cfc', '\x0804', '\xc03ec34622a5ee4165dff61b2592d61e13e28bf2cde0669b9e9f50a07e15797a');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\x2079fae8ffdd633b6ed0ad9f069c311159bd8f3f2f64cf5c4e5ccab20170ce80');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x12bb7e09fa43dae071ad5df2c1e3bde21f4c23946350c7b071e9587e402a67bb');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x6eaf1b5fad9d2e2b0bc48058538151db77f329b84af53d8ba10ce65e672ced57');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x941dd275bc1939a3e908a818b8d8485deca9dfb72036b303d026ccd3a2ee7672');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\x5fc2c1c34005aaf93e265cad855ef4ba77cf85dfb5e48c721a5b22b0ff4fe495');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x2d24be07337ed0a0c33c87d70c98c57e9a5ac3f2502f955a4754b88bade572a0');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\xb04edbf73460b42840a27460bd2a10c895ee2b8c4943561561f6703437eba283');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\xdbc4be97c22812bbdda8e920efbecbda1eba1f4bbf37fce88aa979dd1db7e323');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\xa93072e240e2ed20bf795779f60a46905f32514ae2b5d5b304f0026a50e53628');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x01ad38cc679537066797e9c6dc5eff563068dca7433a8f48c29d922f0347fa43');
INSERT INTO public.events VALUES (72, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f6f68efa7316e33b559cb6470a815bf4b7', '2a025922afd01eba8ecf09075bd6358ba40f7ecea6e36b7199fe4762fbb2030a', '\x0a200a06636c69636b731206406461696c791a03555443300148107a02356d800101108080fea8f3b09803', '\x86e198c2d6da53ab88c616d9663be0f703dccb81925a98af4a0c0b1f8f22a40d');
INSERT INTO public.events VALUES (73, 1796169601000000, 15, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x080f1206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001', '\x10b8d9fbed01a4879e6a1f248f7aad15e453043605d3a306277dbedbe4435ccb');
INSERT INTO public.events VALUES (74, 1796169601000000, 15, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10011a15746573742d64306436663263623837353831386334220276322880c6868f01', '\xdfb54b0bac41af2f35a0128be280c67dbb567d44f4e61116968b821b476ad218');
INSERT INTO public.events VALUES (75, 1796169601000000, 15, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10021803', '\x1c65b3c2d3ff0208c35039d9bbeaf2a02624696054c7dd0eeb973a70b7a3db1f');
INSERT INTO public.events VALUES (76, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f6f68efb106a99173f27b3bbd7526a6a8a', '1c71fe14c3815546db36999fbc0a5c3445177d017e46da35f474fd7c383d7036', '\x0a06636c69636b73', '\x8098d4d6293fbd1c59d1509f71a9d167fb90421c691b152ea127aef2442240af');
INSERT INTO public.events VALUES (77, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f6f68efb35b2aa5be744237aeeda66fd35', 'dbefe141a888746b384bc64cde78baf0c6f06582f5357466b59c9af08ef3424d', '\x0a06636c69636b73', '\x041b7441cb6e5d69f259fca12932f85bda824af09853d3f4b8e0d5aadffed4cb');
INSERT INTO public.events VALUES (78, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\x2a0f4f849b93126abff1096f283b2cf7540059f8734525e608d9dc36e068b157');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f6f68efb4f821bc6b7badfacf3f699db14', 'dcf5c9acbcf5bc784f510e5996a234279caae9df4f9df3a71c507d129e40703e', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443', '\xd8233bba5d746c27f60cc466a5c77891f474becd67292e02cfa1c5aeb424cf92');
INSERT INTO public.events VALUES (80, 1796385600000000, 16, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08101206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x34f37509c3ede733a9db52c58d28ae768986be093499426d81ca98fa465226c0');
INSERT INTO public.events VALUES (81, 1796385600000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d34633832353031623531376566386365220276322880c6868f01', '\x51c25510e4896463422c29cf3693f68a596e9e701b7db592ba5fed231aa587da');
INSERT INTO public.events VALUES (82, 1796385600000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\x68be4344ffec074b8f1aa9d0ed0668a896f51ec3841df3cfdd3973f8a8044bd4');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x23793de44bcd5dc04be90457d641ca9866d58940abee3a6b8de3bf7ba692de26');
INSERT INTO public.events VALUES (84, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f6f68efbca703d41c230aac25ebfc033d9', 'd3ada72e5be9b6a7cb041f17a9628a64f6b31d939172f39801fe0b8e8266ae99', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b998031801', '\x1cd455c5a35a95ae453f45afdfb5ab5e2969c7942db819db8c52dcf43679e5a9');
INSERT INTO public.events VALUES (85, 1796385601000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f6f68efc0617961e43c56641b748326b80', '4a0909ae3f05b85219e194a1851fdc66b0a67dc17d612b98e01e482a89744b64', '\x080612066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443', '\x09f04fce05678849fea925dabff0c7c851a2ea94ebebe59f8f3576a4a61c7c66');
INSERT INTO public.events VALUES (86, 1796385601000000, 17, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081112066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe970338066001', '\x32a49c0531f7cd6e0f7b1162c55876b7a61017c5734ade4c311546c2eb4d78f8');
INSERT INTO public.events VALUES (87, 1796385601000000, 18, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081212066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f81980338064001', '\x9bd6a9198dd951590b5933c9770e7b30f382ddecea4abce5543bf702bc620024');
INSERT INTO public.events VALUES (88, 1796385601000000, 17, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d34333463356262653163636433643238220276322880c6868f01', '\x13c4f68eb3132337a9424f8059b650087670ba32a699aeefbbce987d89f84687');
INSERT INTO public.events VALUES (89, 1796385601000000, 19, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f6f68efc92c61f860436e8c3a43b4c73bc', '30562a6213017d6e4687992fa95e4f2bc1ce0a8fd91d930865fdab5e84eeba5d', '\x08131207726566756e6473180320c0a482edd9b9980328c0a482edd9b9980330c0a482edd9b99803580160017a0a7b22746178223a20397d82010762792068616e64', '\x8c9f793a1194f9d4ed02604e5fb40777110c8f69a82dc1190b6cb2ca82e21b22');
INSERT INTO public.events VALUES (90, 1796385602000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x59af717d12d26bd711dcf614cbf02ba5eb27fb805de6da4ddb41064fceaa5adf');
INSERT INTO public.events VALUES (91, 1796385602000000, 0, 'token_created', '', 'operations', '~18f6f68efceb67eb173332582651bf120115', '653fe35c43ad86ecefb7568c888d977a13e79192303cf1a287d95f01237c4366', '\x0a0964617368626f61726410011a066f72646572732220dbf740f69c8a408bbf585ee2d48db5bd206c6c784406d24243da0ae2664a1748', '\x6072e0ed63f205569b456fb0834195817a8d421e4eff406feae684e9ecfa49f3');
INSERT INTO public.events VALUES (92, 1796385602000000, 0, 'token_revoked', '', 'operations', '~18f6f68efd0f9f7c1362691a8253b186338f', '34dc543a8b4d9e2ff708922d73d5730468a0327e88062606307d0edccd43aaf7', '\x0a0964617368626f617264', '\x10d034622ecb02af03751b012a8e065b4c83b00dac8bc0e05639bd48a2ada4fa');
INSERT INTO public.external_runs VALUES (12, -3348756802478401628, 'airflow', 'day-6', 68);
INSERT INTO public.external_runs VALUES (13, -6983314246539684698, 'airflow', 'day-7', 70);
INSERT INTO public.external_runs VALUES (14, 7705112044884857314, 'airflow', 'day-8', 71);
INSERT INTO public.invalidations VALUES (23, 'orders', 1793577600000000, 1793664000000000, 1796126401500000);
INSERT INTO public.late_results VALUES (7, 2, 2, 55);
INSERT INTO public.open_runs VALUES (19);
INSERT INTO public.pipelines VALUES ('clicks', '\x0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d800101', 'UTC', '[1795996800000000, 1796169600000000]', '[]', '[]', false, false, false, 1796364000000000, 1795996800000000, 1796342400000000, 86400000000, 84, 0, 2);
INSERT INTO public.pipelines VALUES ('orders', '\x0a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101', 'UTC', '[1793491200000000, 1794096000000000]', '[1794009600000000, 1794096000000000]', '[]', false, false, true, 1796083200000000, 1793491200000000, 1794441600000000, 172800000000, 88, 1500000, 8);
INSERT INTO public.pipelines VALUES ('refunds', '\x0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f6164', 'Asia/Jakarta', '[1793466000000000, 1793638800000000]', '[1793552400000000, 1793638800000000]', '[]', false, false, false, 1795971600000000, 1793466000000000, 1793811600000000, 86400000000, 89, 0, 1);
INSERT INTO public.progress VALUES (92, 1796385602000000, 19, 6);
INSERT INTO public.revocations VALUES (14, 'v1', '', 'refunds were counted', 'ana@laptop (unverified)', 1796126401500000, NULL);
INSERT INTO public.revocations VALUES (21, 'v2', 'orders', 'a false alarm', 'ana@laptop (unverified)', 1796126401500000, 22);
INSERT INTO public.run_ledger_version VALUES ('0001');
INSERT INTO public.runs VALUES (1, 'orders', 2, 1793491200000000, 1793577600000000, 1, 1793577600000000, 3, 1796126400000000, 1, 0, true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (2, 'orders', 2, 1793577600000000, 1793664000000000, 1, 1793664000000000, 4, 1796126400000000, 1, 1, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (3, 'orders', 2, 1793664000000000, 1793750400000000, 1, 1793750400000000, 5, 1796126400000000, 1, 2, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (4, 'orders', 2, 1793491200000000, 1793664000000000, 2, 1793664000000000, 16, 1796126401500000, 2, 0, true, '[1, 2]', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (5, 'orders', 2, 1793750400000000, 1793836800000000, 1, 1793836800000000, 26, 1796126402500000, 3, 0, true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (6, 'orders', 2, 1793836800000000, 1793923200000000, 1, 1793923200000000, 27, 1796126402500000, 3, 1, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (7, 'refunds', 2, 1793466000000000, 1793552400000000, 1, 1793552400000000, 43, 1796126403500000, 4, 0, true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (8, 'refunds', 2, 1793552400000000, 1793638800000000, 1, 1793638800000000, 44, 1796126403500000, 4, 1, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (9, 'refunds', 2, 1793638800000000, 1793725200000000, 1, 1793725200000000, 45, 1796126403500000, 4, 2, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (10, 'refunds', 2, 1793725200000000, 1793811600000000, 1, 1793811600000000, 46, 1796126403500000, 4, 3, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (11, 'refunds', 2, 1793466000000000, 1793552400000000, 1, 1793552400000000, 57, 1796126763500000, 4, 0, true, '[7]', NULL, true, 'ana@laptop (unverified)', NULL, NULL);
INSERT INTO public.runs VALUES (12, 'orders', 4, 1793923200000000, 1794009600000000, 1, 1794009600000000, 67, 1796126763500000, NULL, 0, false, NULL, NULL, NULL, 'bo (reported by ana@laptop (unverified))', '', '');
INSERT INTO public.runs VALUES (13, 'orders', 4, 1794009600000000, 1794096000000000, 1, 1794096000000000, 70, 1796126763500000, NULL, 0, false, NULL, NULL, NULL, 'ana@laptop (unverified)', '', '');
INSERT INTO public.runs VALUES (14, 'orders', 4, 1794096000000000, 1794182400000000, 1, 1794182400000000, 71, 1796126763500000, NULL, 0, false, NULL, NULL, NULL, 'ana@laptop (unverified)', '', '');
INSERT INTO public.runs VALUES (15, 'clicks', 1, 1796083200000000, 1796169600000000, 1, 1796169600000000, 73, 1796169601000000, NULL, 15, true, NULL, false, false, 'ledger', '', '');
INSERT INTO public.runs VALUES (16, 'clicks', 2, 1795996800000000, 1796083200000000, 1, 1796083200000000, 80, 1796385600000000, 5, 0, true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (19, 'refunds', 3, 1796385601000000, 1796385601000000, 0, 1796385601000000, 89, 1796385601000000, NULL, 19, true, NULL, false, false, 'ana@laptop (unverified)', 'by hand', '{"tax": 9}');
INSERT INTO public.runs VALUES (17, 'orders', 2, 1794268800000000, 1794355200000000, 1, 1794355200000000, 86, 1796385601000000, 6, 0, true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (18, 'orders', 2, 1794355200000000, 1794441600000000, 1, 1794441600000000, 87, 1796385601000000, 6, 1, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('operations', 4, '[]', '\x531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', 'anonymous (unverified)', 1796385602000000, NULL);
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\xdbf740f69c8a408bbf585ee2d48db5bd206c6c784406d24243da0ae2664a1748', 'operations', 1796385602000000, 1796385602000000);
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
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.external_runs
    ADD CONSTRAINT external_runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.failed_runs
    ADD CONSTRAINT failed_runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.invalidations
    ADD CONSTRAINT invalidations_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.late_results
    ADD CONSTRAINT late_results_pkey PRIMARY KEY (run_id, number);
ALTER TABLE ONLY public.open_runs
    ADD CONSTRAINT open_runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.pipelines
    ADD CONSTRAINT pipelines_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.run_ledger_version
    ADD CONSTRAINT run_ledger_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (name);
CREATE INDEX backfills_by_pipeline ON public.backfills USING btree (pipeline, id);
CREATE INDEX backfills_unfinished ON public.backfills USING btree (id) WHERE (final_state IS NULL);
CREATE UNIQUE INDEX events_by_request ON public.events USING btree (request_id) WHERE (request_id IS NOT NULL);
CREATE INDEX events_by_run ON public.events USING btree (run_id) WHERE ((type <> 'run_created'::text) AND (type <> 'attempt_started'::text) AND (type <> 'attempt_ended'::text) AND (run_id <> 0));
CREATE INDEX external_runs_by_key ON public.external_runs USING btree (key_digest);
CREATE INDEX failed_runs_by_backfill ON public.failed_runs USING btree (backfill_id, run_id);
CREATE INDEX invalidations_by_pipeline ON public.invalidations USING btree (pipeline, end_us);
CREATE INDEX runs_by_date ON public.runs USING btree (pipeline, interval_start_us);
CREATE INDEX runs_by_pipeline ON public.runs USING btree (pipeline, id);
CREATE TRIGGER events_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_changes();
