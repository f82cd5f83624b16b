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
    stop integer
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
    key_digest bytea NOT NULL,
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
    ((r.partitions > 0) AND (NOT ((r.type = 4) AND (a.outcome = ANY (ARRAY[1, 7])))) AND (1 = row_number() OVER (PARTITION BY r.pipeline, COALESCE(p.start_us, r.interval_start_us), COALESCE(p.end_us, r.interval_end_us), ((r.partitions > 0) AND (NOT ((r.type = 4) AND (a.outcome = ANY (ARRAY[1, 7]))))) ORDER BY a.started_at_us DESC, a.fence DESC))) AS latest,
    NULLIF(a.code_version, ''::text) AS code_version,
    a.worker,
    to_timestamp((((a.started_at_us)::numeric / '1000000'::numeric))::double precision) AS started_at,
    to_timestamp((((a.ended_at_us)::numeric / '1000000'::numeric))::double precision) AS ended_at,
    a.error,
    a.output_json AS output,
    COALESCE(r.requested_by, b.requested_by) AS requested_by,
    COALESCE(r.reason, b.reason) AS reason,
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
    backfills.reason,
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
    COALESCE(r.reason, b.reason) AS reason,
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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-b2a33a971db53a9a', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-b2a33a971db53a9a', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-b2a33a971db53a9a', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-d129cb2b5ef28e06', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-cab4fcedb89eb002', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-cab4fcedb89eb002', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-ab63f62a6f92fdd2', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-bf125178dc469ba0', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-bf125178dc469ba0', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-bf125178dc469ba0', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-bf125178dc469ba0', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 1, 74, 1796169601000000, 'test-05079d0864d91bd1', 'v2', 300000000, 2, 3, 75, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (16, 1, 81, 1796385600000000, 'test-884170e02cad2ac5', 'v2', 300000000, 2, 3, 82, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 88, 1796385601000000, 'test-6b1acc6f4a48b48e', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '8ccecae4-0352-4566-9ad6-6d73c54e0eec', '6817d52797cf20167e8c3d3a4fa0513480fbd77b31fe44618d7774f1d01b32b4', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b09803', '\x0f1a5c5cfc834f323a9f4b7a8c5ea6cb09d286917d751eb931461cd42a917b46');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '4c3c3598-70d0-49a6-ab9c-3ca72923a143', '328210262c15f5a1403fa47bbc50c7efd643650e720a8773bb38efcbb80debed', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443', '\xfc4507e21c57945e471a3f7265ea5bfac5c7b2c5f7f7be6da58a261e0e44ffc2');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\xd2ece3507b5b6ef5a0b0892e168c550c549564e973c3525c8186c1c64e88a4bf');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\xf482e159061b9c5f09c8f808a1a92b252f156521c0d1b3250e6fa8777f976856');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x83c5d62eeb7b74686b747755cf7ccc3c233d2551c557a72c578ae5a2ddfa8cde');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x7f9a1a005a4f66c5102b017f537cb9de114f452c5e6289bb1eea6425cc31d9f4');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d62326133336139373164623533613961220276312880c6868f01', '\xd25083cce803f289cd84acca2c6f3277da4f9dec8653d4f0e512356704d8af29');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\x83a2ab4a3182826163f57b0bb78b5f6bec98edf8b825624ed7da027a6a567d8e');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d62326133336139373164623533613961220276312880c6868f01', '\xd11dc88db183344762232c9143e718c1232b3eae3d891a57f71cab69ea11e77f');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\x6965a97a26c9d783c691576b85ec5f3ed920af65de587596fe42d0cf13310796');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d62326133336139373164623533613961220276312880c6868f01', '\xbc6364ede725a7a30691d0378457f8092b5ab22615b1f74de649ac4d5465f7fa');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x8c8074f19242cbe13f88ac0f2a15e1e7a7f3854c213105fdff7d4eeb535cd14b');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\x19ef9dc3c7e4161480380b14def1ff64d1df3c20cccc3062aafbf040cf1d17e1');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '88cd25d2-2c0b-48be-ac67-e140b0ca1cc7', 'f84684a67d5368dc3c4af912540efcf7511222c250d17ec30d57820fa1ed2f22', '\x0a0276311a14726566756e6473207765726520636f756e746564', '\xe2961ae44ef1fb46184a978902fb395264326332657e7060f1ee40637d678f1e');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', 'f9d5d752-d2a3-4b66-9864-f0de01d1f898', '5dd73f5154d09e35f979f46a60f8cc321c8b7189958767961b274f5c0e909c6d', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a01324803520276316a067265706169728a0106406461696c79920103555443', '\xb6a2bac781e748d9d28bbb6da6b57669e61ec69ce46ded20c21829982c01db32');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x282fd2d00da84806480b30b9746c6e98b6c8588e291b8cf5e00922da6930833d');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\x714be5b3e0aab6bc7f7867df728681f57ce4379083a307f537e466e3c3e8e70d');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d64313239636232623565663238653036220276322880c6868f01', '\xdef7c15b5ca72a523c74341abd7276d1d3ea86a388a228bd1290c183a17b8287');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x46e4b37e3b94ea7f5c57b55d40ede0d85b91adf64aa52b6faa26bc7499ec06a9');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\xe00f42779a867388d8b3417540a831426cef1977c1bb3fda4e720721a85249a5');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '21cde20f-396d-4344-ae95-985718df34b3', 'bb17fc14fae0cf5374aac4c8adda482a068fc9b50931fa1d89f4bd98705687d1', '\x0a02763212066f72646572731a0d612066616c736520616c61726d', '\xf33d3d2d56b92fbb41ae08c35a2ff11eb4ff5812328f67118e51e8fc3d4ef473');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '89878144-0e4d-455a-b1bc-198235b66728', '272525c3f83ee009b21f9067a57bf33f8da55f29bed10abb9d533e0762336674', '\x0a02763212066f7264657273', '\x3d4f4483c6194af4d232ab6bf333947a735a80059cfdef7a7984bef1baefa864');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', 'b85d248a-38e7-427d-b1f6-d0e1fb61d126', '8f6e96d8bffb47641f69b0b7c554585dfa9a4c106120772a47ff812072938faf', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\xa34859c1b3cd8111f23fee29dc2d07315d11d8b858484754485a3e20f154c2c0');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', 'e1ad8401-3d51-4315-9197-7a9b1b9426d4', 'da4c3c9da3a5e29fd4db8f3356064a1ade629fb699898a8a5d26d679b545f0d1', '\x1002', '\x3f914508b8aaf27f699fc77521643bfa40daea6f43d737ab359480d1ee4b256d');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', 'd23d78b4-8cc2-48e2-aa08-bdc8cd8561bb', '602205efab117e83b365deeab18a95532c93687652551b3dc5a8df11a436dc9c', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443', '\x739d0cddfe2262423590fb2396c8f0ada89e9fe4343ee83ab700dcf3cc9dbfc4');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x6e322bd3d79618575280ca1c32e7b3c5dfd64f5dbd51e9bd7973ed10e54b0c48');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\xaf3992eb6110091057c2a74ae9d1a2b119f88168fc60feb350197d6d4e3b453a');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d63616234666365646238396562303032220276322880c6868f01', '\xcbeb023c50db60eaebf4a23316b290dbde7d1dd8070e3800f63c21c2823da67e');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\xd6c0ce1dedfb5d1b6e424ce55a639eb44dd0e09dcd0613824af8990cfff357e8');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a027632', '\x3cd44b120bc8002c8c8377b294e82d66a2150114fa3494b16635bd5b123eb635');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d63616234666365646238396562303032220276322880c6868f01', '\xb16c63b56a0d54b2bbf099d1a7c7a63867a420a193dba86688991ccde60c689e');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x14c0777ebcc87253b0f8b514995da7d4ad18e4ec1e6c897b29b800e942fae0d7');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\x38d69ec45b9f1a0f6b19c701daf6679234c7d7b6e7553df9405a5509231f68ef');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\x60114a0376975804f81d0cbefd8c6be0e7e0cc48c2019981a870598fc64933c8');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '040d7091-e343-443e-bf06-b3d3abf21fee', '57838a1fbfb0e6f5c3b8901d30416b862da0e282f4eac84624d7f0a29e85e661', '\x080312020801', '\xb8f71efae54c563c413506db5ebdc4438363bc42540e7b04202f8cdaf6c629e7');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '977bcbb0-c9e2-4015-bdd5-3e4320845baa', '93afed60866c1636e9dfddbf49c2b1c914c8e029b1250c0d7d9630473883bb2c', '\x08031002', '\x30ec4f713e64cfaab7c8473325eff16cdc5ff581679fff0d9b7c12a753d5d49d');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\xc12ccee48c1bd2e8b87092b3e28ede7974a7f492910e71ad27651bbc0301c644');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d61623633663632613666393266646432220276322880c6868f01', '\xd9b9bb7b00dce2a5370252ad6e16e270a07fd56695f6357b68399f6d64e31ad3');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\xf08c8b8884f2611a814e8a35d8cdc6e2fa182e0120f1aec0cf8ffd77e3aac502');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x6520711833fe5b5e2c5c1be46090addaee136fa884d85a5d4773248d66e4ae50');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '0cdde376-131a-4517-b93d-655f116a19d6', 'efe1ef773b40c024dbbc5af614794b1d0aa836a33ce31de66b11c75745ba1880', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad9803', '\xb0ea3cd90815d821fb4fc0b932bab9c42d5c7881ffe304791fe554028e9187d3');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '9cef3e37-437d-4448-bb68-15c94a84eb01', '344de5d0b7be791607d6ace73fe04e05d075e3e4fbffb6804b708b473ddced66', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461', '\x428421c73e6554995b179316db49401fe2b5d3af65851f0509a5c47949a260a9');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x71e446270b7dabe4d287a2c24e4920c96cce611fbc6d42d9717f38d7e4d874ab');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\xb0d12a5ec75d628406f85347674c42b30eccde2ccc2ecce48d54666bb0b15341');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\x5e524273b00c0d3e053a41537aa8daf3bc42da00e6138b90000ef174ffe3069d');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x1298b08a014186f9f31b465c8e2946743310793f27953fd6b7af9e3ecbc7da70');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d62663132353137386463343639626130220276322880c6868f01', '\x44097f86c33d4eb60b77625bd19715d4cd3b9b19edafb0fcdc3d32cfbd6d73b1');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\x47d8d75d9abb57a9812d19fe5a2ada2279c82068aac15678c839c570a66705d9');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d62663132353137386463343639626130220276322880c6868f01', '\xce3bbda0d0a1cea51546d1e2245e5af3611380cf92205cd6e833cdc1d53e3686');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x295234b96064836dbb22338796516cfd94c640a5bd3a3733bbb2a668d32dad99');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\x83be822243fabeedb53664028ae4112f3c942cef2b85df3bb1e0a5cfec79989b');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d62663132353137386463343639626130220276322880c6868f01', '\xa226dbb5de3be09f26877be69912d32530c0b9bf9fb0b7e41d7c9b0cd76d9551');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\xd194da8d1b78f63ebe3a7db8145a27b2faa4eda267f9f8c64647c1d221be73e8');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\xa22331d25275a1737727235832bca559a3e7474f6e0a16c1f124c2517d899bd6');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x273c3edff50a60bb2fcc7b00109eaf88b4cfab4dc4d3d57d9c4de4a527196da7');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '5e9602f1-2dad-490a-9a96-df80a4a81e21', 'bae4b81b18639d7e19ed77a220ba9cabd328f503da49e9d214d14b7cb3ced231', '\x08041801', '\x9ac98596617e4a3e7f125378c1cc9a3f52c340f3e550c0d76dc1ce62bb6aafb8');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\xa42d57dd8238fe7635d531c265de3a962ea195b673dee0ca75b914fab8f74d22');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d62663132353137386463343639626130220276322880c6868f01', '\x9775f780c851484ac4bb7aedcf9348cd2de8966b6aa61485f82f189cf3ec08aa');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803', '\x9ed244833f2d53b230e8a91512cdfc7224abe20aac1be34f8860ce135b0ab824');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d62663132353137386463343639626130220276322880c6868f01', '\x068e3eebad8454fd4cfccf0ca4d19e877f6efc968d57ce803ec75ca03f2a1309');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', 'cd5dcb00-2d24-4265-bbb2-156e4f19ab49', 'e6590f05819a0798efbfa27401795f27b601946919570491bb1d736b50898777', '\x0804', '\x4383ffbcc2adc754f68727605f46be3cd53201e9b6cfc9846d4c550b3d060754');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\x648c26460f5f862e939de495a0ad482a39325a2aa18f92dd1bd1711da1f20f76');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x81c24134771bb3b5ed06e4c79a5a39180d28155b19a8a2ce357f63e0266389de');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x9cf9fc011ef19f4d7052a0e190189bed93145742ce7239179547394a757d2c1f');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x90e30918f9f1f2a0cabf2b5b4e636b14821a34ba81fe0b5ae5c4bd99b869310f');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\xba266c06ef662d84dfd0335b8851b528f70c15e1e1474ca65106f3c1f63cc546');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\xe3dc2cd5c80ee68b205dab244ca852c33993a89b583b67e04569bc740c10895b');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e766572696669656429420880c0dcd884f2970352120880c0dcd884f297031080c0dcd884f29703', '\x34c0a6a4de36084ae7f8cd6db7a079a8c33968a4fcc2a1f39461752e9a0634a7');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x209cbfcfd8eb5165387e39f696dacfca8f94121781f0995e5cbe2cc2bc4e579d');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\x0d2fe19f6eea006fd61c8a43abdf52a175c10bf85064ab46c6873d0ee9d592dc');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x65984ed4e943262bb9796c3d881bb2d6a05ccfc97ffcd4b4c6c5e858ca9532b3');
INSERT INTO public.events VALUES (72, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '220b6cb0-a8ce-4649-be34-1e46f9cee364', '62026da5b8f4addcac0abbb7b799ec89c5fc333b9befec3579169d13266fd265', '\x0a200a06636c69636b731206406461696c791a03555443300148107a02356d800101108080fea8f3b09803', '\x8be080c3e430260e32218250eb0441f417b825719fe690156ca75afe5bf2019b');
INSERT INTO public.events VALUES (73, 1796169601000000, 15, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x080f1206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001', '\x1fec17fd287cc6a4bf4d27b3abd5690c68e156a4e3b83fdfa742d03de5cfb3ff');
INSERT INTO public.events VALUES (74, 1796169601000000, 15, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10011a15746573742d30353037396430383634643931626431220276322880c6868f01', '\x960f5c7df1e24b1329742ad33c4156e0682ed331ee92e4480cad4221746972d3');
INSERT INTO public.events VALUES (75, 1796169601000000, 15, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10021803', '\x3f8013b347f80a696ca21a979c00c86e9a830843884b5db32aabfbaf2e590d6d');
INSERT INTO public.events VALUES (76, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', 'fdf89452-0269-49e6-afeb-276e50e9f84f', 'c39c8ae4ef9880579cbb01550929a560e636103df7c4238ea6f6c8b5a37ee8e7', '\x0a06636c69636b73', '\x4c10ac714412994c0a30f11ccdca52e4ae128c733eea3a9f9d37807b3f239960');
INSERT INTO public.events VALUES (77, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '47029a93-e4ff-4ae2-a4b4-8625845a4ac9', '8e6591fb78d05a379a1c5cfeaabcb64b862216fadfb522f3b894d68521f09de7', '\x0a06636c69636b73', '\x5810dfcc36296aad817d4f03669bbf8ecf71e6031e481114985e6f5bf7268466');
INSERT INTO public.events VALUES (78, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\x58e3f61a8be1086638270fcf34af2c04b157916be0f08466c81bff471584d214');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', 'bac4edd5-b461-42eb-b0a0-2a4bb82576b3', 'aad0a51750f18d16578d52013a3301442a302ab7fd6dcb0764950003ea24e8db', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443', '\x1b0b794ca3c337aa51f4778fe244b7a365665ace92414ad55e99a4dca3ad7f67');
INSERT INTO public.events VALUES (80, 1796385600000000, 16, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08101206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x2520cf9e9bf60dcc99a05d4c731f8a0437c4090cdb71a5c8aaa749a4552d5ef8');
INSERT INTO public.events VALUES (81, 1796385600000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d38383431373065303263616432616335220276322880c6868f01', '\x6169a6225a887d64eb238ee1642f13274e2bc62d88da1abe60b0b8d879f2cea4');
INSERT INTO public.events VALUES (82, 1796385600000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\x16768acdfa5b88d10e60e7e1b134c70f9ece83ea112f369a2f0c28d702658df8');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x7cf81529d006655134bd6dca80d7a0efea9ec2ba412bd6e1c91366edf40e4551');
INSERT INTO public.events VALUES (84, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', 'ea18faa3-e933-46be-b7b6-e3caf5428cea', '1078ca606a145b9370c6f1f4ec7f73e80779069446694f76f70977a5f388f282', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b998031801', '\x91e249b87e4af387357a534d12cddd1932fc1a6d4047a67584f6d9c96e154369');
INSERT INTO public.events VALUES (85, 1796385601000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '3245baba-64dc-4e27-b64e-d4aef701a5ab', 'f1b682a0f1d367d028ffbaf32ea6cf001e9de4d1aa5f3625b6af44821967f7a9', '\x080612066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443', '\x9b2267f4fa72e1aa515f60178f5c4563601cfde19b27cb0ac827acad54a43d4e');
INSERT INTO public.events VALUES (86, 1796385601000000, 17, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081112066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe970338066001', '\x1c72274c49417d23277ab7a207d88e547bbbc2078cab30ab3547c8f6b6800bae');
INSERT INTO public.events VALUES (87, 1796385601000000, 18, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081212066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f81980338064001', '\xfaf4007094746ae42fbab0446fb9a6548f93b1b37ffaa78204fbcaa7b64c06fe');
INSERT INTO public.events VALUES (88, 1796385601000000, 17, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d36623161636336663461343862343865220276322880c6868f01', '\x204233fde971d6fee8fae7e388441732824eb0fb809234d8902506920517ec57');
INSERT INTO public.events VALUES (89, 1796385601000000, 19, 'run_created', 'refunds', 'ana@laptop (unverified)', 'd8bf7c3a-3b1b-4f42-8b14-8992bb0bc35b', 'ddeee683d1dd6923831e1916acee6d9aa0305317502869ea26c1d8c10a918a69', '\x08131207726566756e6473180320c0a482edd9b9980328c0a482edd9b9980330c0a482edd9b99803580160017a0a7b22746178223a20397d82010762792068616e64', '\xe3f77e7ab7a17c0c1794f7d86bd68966ca6b07114744cf7dbc862cbf2e36c1cb');
INSERT INTO public.events VALUES (90, 1796385602000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x6ea4ac5150c7a09b99146d43d2d51932316e123fd16b4d24e23c41bc542eebea');
INSERT INTO public.events VALUES (91, 1796385602000000, 0, 'token_created', '', 'operations', '90061068-445a-4236-9654-8083ce91f854', '9c58ad3a1bb9b4e4499d665b2514228c6d77e576d8f7eb203a4744c8997dc03f', '\x0a0964617368626f61726410011a066f72646572732220908f680530ecb242b508ab8555b5749dad96d16afc85b8f5eef32c53f784348c', '\xfadb561bbcacbff878f42d4e328a6022b0f6187bf0ec88d35ef27f6c97ec3ae7');
INSERT INTO public.events VALUES (92, 1796385602000000, 0, 'token_revoked', '', 'operations', 'ed8692a0-0510-4fda-9e37-ad596694275b', 'cd5ea4621d9442bead86fca63aaaf3c5e2a89301893df7d70fdcdb054727024d', '\x0a0964617368626f617264', '\x2d6fa7666603936cb34843c760fb79cd1fb4576e5c5dc82ce8ca291ec5612e45');
INSERT INTO public.external_runs VALUES (12, '\xd186d36e3d1a17a4f017faabee013180', 'airflow', 'day-6', 68);
INSERT INTO public.external_runs VALUES (13, '\x9f1648b12413d4a65a0519b7bb2c55a0', 'airflow', 'day-7', 70);
INSERT INTO public.external_runs VALUES (14, '\x6aee0e94d5f211e288714bd0bb108bcc', 'airflow', 'day-8', 71);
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
INSERT INTO public.runs VALUES (17, 'orders', 2, 1794268800000000, 1794355200000000, 1, 1794355200000000, 86, 1796385601000000, 6, 0, true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (18, 'orders', 2, 1794355200000000, 1794441600000000, 1, 1794441600000000, 87, 1796385601000000, 6, 1, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runs VALUES (19, 'refunds', 3, 1796385601000000, 1796385601000000, 0, 1796385601000000, 89, 1796385601000000, NULL, 19, true, NULL, false, false, 'ana@laptop (unverified)', 'by hand', '{"tax": 9}');
INSERT INTO public.tokens VALUES ('operations', 4, '[]', '\x531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', 'anonymous (unverified)', 1796385602000000, NULL);
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\x908f680530ecb242b508ab8555b5749dad96d16afc85b8f5eef32c53f784348c', 'operations', 1796385602000000, 1796385602000000);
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
CREATE INDEX events_by_run ON public.events USING btree (run_id) WHERE ((run_id <> 0) AND (type <> ALL (ARRAY['run_created'::text, 'attempt_started'::text, 'attempt_ended'::text])));
CREATE UNIQUE INDEX external_runs_by_key ON public.external_runs USING btree (key_digest);
CREATE INDEX failed_runs_by_backfill ON public.failed_runs USING btree (backfill_id, run_id);
CREATE INDEX invalidations_by_pipeline ON public.invalidations USING btree (pipeline, end_us);
CREATE INDEX runs_by_date ON public.runs USING btree (pipeline, interval_start_us);
CREATE INDEX runs_by_pipeline ON public.runs USING btree (pipeline, id);
CREATE TRIGGER events_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_changes();
