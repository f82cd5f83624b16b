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
    ((r.partitions > 0) AND (NOT ((r.type = 4) AND (a.outcome = ANY (ARRAY[1, 7])))) AND (1 = row_number() OVER (PARTITION BY r.pipeline, COALESCE(p.start_us, r.interval_start_us), COALESCE(p.end_us, r.interval_end_us), ((r.partitions > 0) AND (NOT ((r.type = 4) AND (a.outcome = ANY (ARRAY[1, 7]))))) ORDER BY a.started_at_us DESC, a.fence DESC))) AS latest,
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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-d6e69c58c8d87a24', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-d6e69c58c8d87a24', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-d6e69c58c8d87a24', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-54b06430b7b3a420', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-d48ef279a7966528', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-d48ef279a7966528', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-e62bb66228d8bbe6', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-2fcc379a7a560e8e', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-2fcc379a7a560e8e', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-2fcc379a7a560e8e', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-2fcc379a7a560e8e', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 1, 74, 1796169601000000, 'test-b85cec44dfa9d0c2', 'v2', 300000000, 2, 3, 75, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (16, 1, 81, 1796385600000000, 'test-cebf6344c2ae4e06', 'v2', 300000000, 2, 3, 82, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 88, 1796385601000000, 'test-0ef3724b968713fb', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', 'c56ec5c1-c5f4-461a-a8fa-ff06f3de0dc7', '0edc2bfdb3b667ab86d0022bd0b45fa9b170c1f4257690adc6a165a9a65d3e4f', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b09803', '\x496deff567ec9a228c092efecacfa2e19afd49c2f5d7c468f6326dc8bae685ef');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', 'b94be55d-efe1-4667-b972-0e62cb040b25', 'f17e7ebe41ab9230f292b2d2cc9725f53b37531d996c485116d38129727c2e06', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443', '\x1785b819c430dc9997ded47080f259cd1d7dedbc0a15ac49d90e5d7ef086bb6e');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x4da9fa521cc4f55386574043b79ef644f9df904b2ede472edb7f319a1a6c0fe6');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\x14f986a3541ef3d55839ee58a5e5a9eabb101161b2fbe2448aed3762974a4b64');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\xcb0df65f265d0c3dfd09a3d303a42bfeb3270386b18c5f7e2f6b8605d10c7101');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x806a9f6ec7ddb0388cf25714a12ca41d0e1ee9756281b549e693644b78acf897');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d64366536396335386338643837613234220276312880c6868f01', '\x940cfc0c43133f24d5e142e0275197452f90800febeea2ba8a679bc7cb104d05');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\x579fbc8496ea910fa823374a0b33086efb1624e28a7d9273fd0cd2157ce7b3f9');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d64366536396335386338643837613234220276312880c6868f01', '\x8be82536dce7723ebb50562d9c805a6aadd45ad8b05cc080987be0f50204855f');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\xf907a579a18ba59f390f8f923a0f7213f3b2e2152f2f12c6b5ea91ab63542c62');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d64366536396335386338643837613234220276312880c6868f01', '\xda30d8eec4edb95f27314c093824254d4ee6e1659cbe5beeaeaa659fd7049ca8');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x682bd42c48b90e729a57b67f0908deba8c8bacd14076ada35e61a625d9d37e21');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\x26edbd3cda91c13db2ec987e6bf1090694ac7025677c55f738088b350a8e994f');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '2bbef699-f016-4ff3-9bd0-6221b847c14e', '207bcd404bf3825736c1c3625bb165a8f8e7f19c5de7cab25e2f3ed044975dec', '\x0a0276311a14726566756e6473207765726520636f756e746564', '\x3ddfe4df9974a8285a55970559131f21a570a478b3cc420a866cdbd2f78a3b76');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', 'e5be4dff-5b8e-4902-89ce-230b09c0bb59', '2c1a1fe17155220cc9824c9b75077c462f2769254efd0508c3ec0c48382a9627', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a01324803520276316a067265706169728a0106406461696c79920103555443', '\xe08d3994f14ae04ad110d45ca3aa6d9cae11e9cd3e6e7591e72fa75bfad45ce5');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x31bf42675ab9f71a5faba857ff3b81afd8afd2a25123bcd0f3c4e025f19b5498');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\x6738afc89e2371bcf7cbf33238268255d7384d7cc6aafe40bb4364184315706c');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d35346230363433306237623361343230220276322880c6868f01', '\x4c07a499b3d6a3ab119a1b724bd5031b314c3db3ee662bfc82bb7912a66b46fc');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x706ee89467d259fcecf6e844fc01c42cb67f9e5ab001f7296eae715678580b2a');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x962b310749a7f937981d3246589a5c146953b3736214687e194cfe2a549bf779');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '02a2a08e-7a3c-487f-80c8-2a3a780b9cc4', '08a39715d47a6e9685c8c497867494a0bb3e05d574c02172ffc4a2223d9179dc', '\x0a02763212066f72646572731a0d612066616c736520616c61726d', '\x741c4877b4e44c99674d8999e60fcfed657d0802c20b67883f4f5efce3f5efd1');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '7b393de4-67db-4eb7-89db-648aef21c1aa', '98eba553d80b962f95bee9e6be431c7abac934d3ad9ec47a87a5ff0496b4848c', '\x0a02763212066f7264657273', '\xef53f7db450b9a01966de297a040bb253c5c1caaa245b15feb0b5fd678b5ff98');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', 'c2689a02-3abd-4d6f-96fd-406b37dbcf48', '8950151292c45aeab29fe4e98e2bc477eea7c3f6453b3123bc7dbeb70231b39a', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\xb548162e1572d21ed1b0b4b12d35454de923fc51e3046cf72c1af3e29c517f79');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', 'd81d0138-577c-4425-8fb5-16b560440645', '5f5a6d0996039c77a1b77c8b017901aeb24c02829db52c8148d9d1303aaa7e01', '\x1002', '\x5edf953247cd1a7ef583631c5c9e6272108a46dc01a630d838be3d4861cc2657');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', 'cecaac83-7ecd-4c90-a958-5d5ce25eba40', 'e158ebc888769996db9cc40fee27f914824e49fc5ac2536ea76235adac2093ad', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443', '\xb99186c220ed6bc4495c08d9af88a81881509b3cff1492e758301714cbd38eab');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x8f7e28f75e3641f8c389fc8954486afe56e7157bafffb729182a51e8519de719');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\x3a4cce80cef15998f2be9bb1bfa3c2a0d5934aff5510f5367e4d154909ac427c');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d64343865663237396137393636353238220276322880c6868f01', '\xf424d773b9d5ac26a273e9a3629516e6848c40f13f3a3c145f421ce3dd37da0e');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\xd26767515ab4939d5ad1373981531dfd20f5189e5146d091c5874e6ae7a7fef2');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a027632', '\x1fe2b4a67d5a6c6f79e4a852234277099c3c06832ef1de5c9a045250388a787b');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d64343865663237396137393636353238220276322880c6868f01', '\x144355f9c89cc261fe152d7297285776d0736d1ab87f1dd895c620ccb93c7d0a');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\xb60cdbcf86d494d648df11aade0d197dedcabc2a74428b793bfd3766fcc21e9d');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\x2825896324e4149772d4f6518e60fa2529f1ef58f0999bf73c973c2e5b898cf9');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\x5e3596a320e16afb5d18132440559d49d3d18c35b333a3933cce0450a01d388d');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '3ecf54a7-c8f4-456e-926f-28af5942d44b', '2796bc4b732164fd5794a0271424b525827eed1dc0a9b0a04540e72d2e06504b', '\x080312020801', '\x71033ecda736f70655b94265c26e97a7253c42f68b11f16fbae9fe2f777b1d70');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '3762df43-e859-4fa4-a1d9-543aafe36cd3', '6b5dcb555e373a7f4a56e6fa4b45caa36942d1953346f8caf1d08f27ff7c9bee', '\x08031002', '\x3f4b55c3b0d9dd0e36bc30bb739abc65de08fa43aaedc0ed72b65205e169ec3e');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\x680cec1fa10b5c4db81b6f09ebd55dc61bfd2bdead2e278510ae7deca2932a59');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d65363262623636323238643862626536220276322880c6868f01', '\x4a8f96fec4fa96ae3455a79531f70e71514fc607dcb31e5f396635735819a4df');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\xa21c9ed7a54570329d12740a89566380267a1e455e45e151bbe1adb2578a1e68');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x06100d148f39d61255531d427517a2255413253106962dc04d23390179c433e5');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '653ef0e6-333a-43ff-a3ae-9fb2d3d08a38', '6109feda2eb4e6182bdd3fa23b649ac5c619d983641c770b95aed43a2e0eb0df', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad9803', '\xe883ef979135f05aa5ca1e9ea8d19f2e9d33b6a119c9ce821c5461142ad38c24');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', 'edb04b08-262b-453a-a413-a6ea3f96290b', 'f50a8ecf3e0170ec27048dbdb0126b054991bdcc9232d948ef2e16bb76ff5610', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461', '\xe13cdfdbaebeda2d4708d8716b9bf33b2e69c283c2d214ec429cd24a9d748e66');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x366652d74cca125a14369f59a7a40f696ee0357ce6e1d2deca7e7b93824541f2');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\xbc034e034ceb51c1e2c2449791cff2f400e965eb78a7c44f16ce8c61a4e86738');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\x69c44264a967cdbb2637d0b7fdfce756b8f1d9904ba008d91a44fe3f9c3036a0');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\x2eb366d798ab0ca2b7dbae93e046b053ff542c935498fbb1b8ba3149638d35f2');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d32666363333739613761353630653865220276322880c6868f01', '\x32b3b03631b350c9e72d41cbaef40658514ec8c0f2b7abdea0d66108ce6e0aac');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\xa5f8eab45b9e6fa39345f41c883956fab54a234cabb27e3ff24320ea3f7e32f9');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d32666363333739613761353630653865220276322880c6868f01', '\xe1d8b7581b5bfdb1acd088c0c8229e0fbe91dee1b7a2d6f3114eb4db9306eb0f');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x4087f1aa1a6c981d9bfe099f1fc0a677b9c1a9d7d4da3f4730b1edc339f42e1c');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\x79fbd0d4165f24e472b42acbc45b99307ac8508e93d463a3c9f92ec81f96995c');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d32666363333739613761353630653865220276322880c6868f01', '\x08ce339837174abfb0c9144b7b53e8669e2f211c48b6ecc83d565b245f7a3ee6');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\x18c9db07e240e16a9466820a34ab247b0e16255ebe0750c28621d48d2094f263');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x6cf031481df70f350c68c0f2ba60826ada3e2fb71f3ae7a696189288b705b479');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x641e5dbc7620a0c1dc059af3f1bf42ee2e247f14ba17c1dc35299d84b12310b7');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', 'bfdab407-947f-4acb-ac8f-a51feb472976', '2732e79a09749190d19f7f777f6e3e43894e913cd2f9ed5e07dd5aa52103a12c', '\x08041801', '\x16b5f154cca2556ea7531e2c5044279fc181c528aa4dfedd17da0dafbe86e119');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\x5010d910d9729c481ec4d8d91149e94838b9c72e4eaee19007bd4f4a7ab68363');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d32666363333739613761353630653865220276322880c6868f01', '\x03a219e3c343380ea3a854abf7f3b43eeca62289abb8371a871396df1b14f79c');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803', '\x71d9d77435af1e6db157279838009289bf656bedfd96d8d12c5a59cc808c5e11');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d32666363333739613761353630653865220276322880c6868f01', '\x88b8b8affc26eb8b2ea9b38c2d9589288bd032ec75e0f69d383d09ff7f52b242');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', 'bfee5de0-f397-467a-9cb4-3c93e899ee59', '6c0b0ae798764e3e99ce61db808169820338777537c863b05e624b934b1c2251', '\x0804', '\xd8809dd4e2bfb08a32d296a0322d7b4e5b32b28d2f70b9971e58323a957cae28');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\x6316a14498fc6528c7f014ac8223becab01930dc689127af643f1e227b617986');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\xa07ee14b24a0b53f67e1e095aa6be7f1457ca7e1577c64c8d15ccdc4d6fdcda7');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x8c4de4469a70710d0331d8b7dff459158930298d166b4c8915ba9d19d5c74a3b');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x9a1fb2d8140d66d5537e2bf67d0f726f3dddf04d216cc9a83f5f57d8b86e23bf');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\xaf8dd003114bda51a5d32ec2bdfee234f7e6ab753a7d31751f2f776f5a51a4d0');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x398b4169f68d2e711a1016be98d4b49f475bbedf9f92a3be533051c0e547dc91');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e766572696669656429420880c0dcd884f2970352120880c0dcd884f297031080c0dcd884f29703', '\x03d974c62528c853d715d62c9dc3acdda276826714ce5796c93c004471030ec0');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\xeafc934a98b7ce7f9a00e0bbd99666e69a6cfbba7892fa0832497ce48c2e5cab');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\xbec14e2f25edc3cef0f28d078f76ee6b646447b7cbcb775fe2137a5422d4b308');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x70ceab3059554eb194383149979e57597b00b8b61ba063011bf2995557f73440');
INSERT INTO public.events VALUES (72, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '90c68afc-c3e0-4114-ac02-0371914c9e4d', '4ff23cf0de119260283c6e80f72b5ccfeb41171483cc137ada090e7a90189881', '\x0a200a06636c69636b731206406461696c791a03555443300148107a02356d800101108080fea8f3b09803', '\x6e77c7eccc71e4c16814421d477a5fb734ae869110a9840dd8eaef9325365aae');
INSERT INTO public.events VALUES (73, 1796169601000000, 15, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x080f1206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001', '\xd975e5883dff7465b5a08b7905cbc3a231f1c6090fe7209d285846cf442237ae');
INSERT INTO public.events VALUES (74, 1796169601000000, 15, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10011a15746573742d62383563656334346466613964306332220276322880c6868f01', '\x72759e1f2e1b3c3dd16c58bde784d7774b237a73f02d6e886c401cbaaca91859');
INSERT INTO public.events VALUES (75, 1796169601000000, 15, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10021803', '\x0fc93b8c5b16261c2eaefa2b5a593f42b80497b885ed07c9342bf08898e4eaf2');
INSERT INTO public.events VALUES (76, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', 'ee21f0cb-716a-4be1-ad1d-b24a2b1faa3a', 'ea9374768da53b6950b84f395059ecaca64db8a5f0ee862a626fdd8c8fd72f8a', '\x0a06636c69636b73', '\x8f57fc971c0fe9776968e79e1550f46194bae9f85ab20afed901e62f59a1e895');
INSERT INTO public.events VALUES (77, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', 'be6b3edc-abfe-4e05-9a4e-920346f043da', '79fe5756c207e2bcfa318bd37e4d4f8075a8c9760b7177d4b7567835a2dd5708', '\x0a06636c69636b73', '\xf0611927043adfc0653b8088f646cfcfebaf3b0705dfee2594dc8116971912c7');
INSERT INTO public.events VALUES (78, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\xd3c542d2914be394ef6bb0ac3f0991d3fb4a70d265fe0e5fd857010ecfc9abad');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', 'e3f8f72a-45fd-4615-811a-dde6e2278d8a', '4e79c2de3908de20c2f0ab121e5071cb2e0d26760dde49f6691d0cea2e480667', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443', '\xd8fe5e625d70c78bd6ef2bec175df2e83798dbdbb18e80b10137e8ff28251c6c');
INSERT INTO public.events VALUES (80, 1796385600000000, 16, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08101206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x00552b00260464261da1c7c186396fc815c510634d945160b3d4acbe8eb285fb');
INSERT INTO public.events VALUES (81, 1796385600000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d63656266363334346332616534653036220276322880c6868f01', '\x47007c87a77ff9237dd504aac9f7e52d51ec2c058c6fe37c7b14307eb48e74c4');
INSERT INTO public.events VALUES (82, 1796385600000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\xbeab7ce112b5389e7c32381bd68fd9658e719d292479c614181b5ea0ebcfaa96');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\xb7bcbc347887b51e7d585ed9b44daf5064467b5729b5e0ef64653c9a9e0902ec');
INSERT INTO public.events VALUES (84, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '4b0984f8-9e5c-4db5-af91-6d72264dee71', 'ed27429b36134d5f4903268caeedd46f5ae31ce06b6d0315cc944fbe0520e16a', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b998031801', '\xa07d34d0b627b2cee4a93afc848acc9132adae962f3e9b789266b177d58c9a7f');
INSERT INTO public.events VALUES (85, 1796385601000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '757de6eb-aff1-43c1-ae7d-d1dfca466a24', 'b00f65ce9b7b2836c3ffa814c470c977d5e853d1b2c4f13f86f213e712a5283a', '\x080612066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443', '\x6cfa06594909878d9c02b2b035a8553b3e407e411d5211e0950b8fbacfbe6013');
INSERT INTO public.events VALUES (86, 1796385601000000, 17, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081112066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe970338066001', '\x68e9c684d0dc2d580fe88902e0af015340589c469d08ef584c0e32af0d6c670d');
INSERT INTO public.events VALUES (87, 1796385601000000, 18, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081212066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f81980338064001', '\x3f37560eb364ea9a64f76ce8f430064eb76bea295b6af7d2bb60f1b12bb9f373');
INSERT INTO public.events VALUES (88, 1796385601000000, 17, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d30656633373234623936383731336662220276322880c6868f01', '\x9fe4aa3bbcf32c5b0b4fffe264c1b70188a517738dc290e833575a2e720ef944');
INSERT INTO public.events VALUES (89, 1796385601000000, 19, 'run_created', 'refunds', 'ana@laptop (unverified)', '25503c5b-e02b-46ea-8a35-1ea4b87f5690', '815d8af8f4bbe4e2f4b450d6a9660e25bd950672e64d05092d7a33ec6dac99ac', '\x08131207726566756e6473180320c0a482edd9b9980328c0a482edd9b9980330c0a482edd9b99803580160017a0a7b22746178223a20397d82010762792068616e64', '\x85a301f871823fd591781eb424c69f5d0c521654088f5982949c4c00903c8e1c');
INSERT INTO public.events VALUES (90, 1796385602000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x5b915ba90d9d1f5db11467ee5f0e8483b0899c05023db8be93b64047aba07c20');
INSERT INTO public.events VALUES (91, 1796385602000000, 0, 'token_created', '', 'operations', '6b361d99-50e3-4a50-b40d-c1a19745bb43', '996e0a6bc1e601f016409c1df5d7d53b07b1083843159567f4d0ba6397b9e600', '\x0a0964617368626f61726410011a066f72646572732220a67d75a880621181c71690d4b2a10bd182a7e8a059e74f864b3ef58ba1cee0bb', '\x96f26c162af756af91a07e7f78d6034cefa4e3857fea82215d8c647d065af9d4');
INSERT INTO public.events VALUES (92, 1796385602000000, 0, 'token_revoked', '', 'operations', '2bb9ce85-8d47-41d8-b6e2-89d0f2d73cfa', 'b964707ede54905e60595c6c8faae569edd47a7c6fc8a06070ec296e9d203353', '\x0a0964617368626f617264', '\xf02a14c179f5ad619e941fd35ee148a9dd4077d954700702fb161ea86f7b7ac8');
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
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\xa67d75a880621181c71690d4b2a10bd182a7e8a059e74f864b3ef58ba1cee0bb', 'operations', 1796385602000000, 1796385602000000);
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
CREATE UNIQUE INDEX external_runs_by_key ON public.external_runs USING btree (key_digest);
CREATE INDEX failed_runs_by_backfill ON public.failed_runs USING btree (backfill_id, run_id);
CREATE INDEX invalidations_by_pipeline ON public.invalidations USING btree (pipeline, end_us);
CREATE INDEX runs_by_date ON public.runs USING btree (pipeline, interval_start_us);
CREATE INDEX runs_by_pipeline ON public.runs USING btree (pipeline, id);
CREATE TRIGGER events_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_changes();
