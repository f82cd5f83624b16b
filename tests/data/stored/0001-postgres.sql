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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-6eb9ee8557cef19a', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-6eb9ee8557cef19a', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-6eb9ee8557cef19a', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-687f9cccec9ae48d', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-5c604801b4c6b251', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-5c604801b4c6b251', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-376583a8d53d6a96', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-c640f26a51b242ac', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-c640f26a51b242ac', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-c640f26a51b242ac', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-c640f26a51b242ac', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 1, 74, 1796169601000000, 'test-9e56189a717b3216', 'v2', 300000000, 2, 3, 75, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (16, 1, 81, 1796385600000000, 'test-29cff55059a41814', 'v2', 300000000, 2, 3, 82, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 88, 1796385601000000, 'test-605205bfb4eeac0a', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '~18f6f0b84ecc93c8a0d13198f159e1e65b68', 'f299c2ee9178fd7e3ddb5102b12a43e6726c1709ec4a7ccc06f78dcf02a8dcaf', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b09803', '\x326fd46f5351c954070d39f77ba9143f0ff7b756e6d1989579ac9c7573981bed');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f6f0b84f4f432dea847ba137e055cc0663', 'ba96bf04cea077d52354be50cec9f5ac457435cbddb1444d970712713e83bcd6', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443', '\xe5b999a97d4af5da7693dd6c82d5d5e585c7f9df2b99a9409ca5af4208df103e');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x82e1f13f1c58df1b2db9f265305d9a8ec20df03be6b4a9e465b8e77531d432b4');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\xe44392dc08006d22edd31a55e2ba55d2a7cf5ec4db7a2ded28d9d9f1e7f12b26');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x9b91f80388122c62746ea1364714cfe13dfd653813c47cb9e2aa70fde6c101e7');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x652bfbd5cfd33d36437d63e8eac5e5a923d2d8df018bb58469a7027158b67186');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d36656239656538353537636566313961220276312880c6868f01', '\xf0c388ddb1ed1d81d5e6ceac3428a19e324692280b2e1c6102642c2fdcac521e');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\xab2230387d3e7b077195aead89f3d9d1b85697cdd841fbccfda2db7ba68545b0');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d36656239656538353537636566313961220276312880c6868f01', '\x9a0a8b813b9afda604d93b347e25d30f4b5f2645dce2b635d5038648df4cf717');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\x0a1c4dbcbf42d3b7c05324446d9d7f621ad27295dba0bd268fddd2be5fe705da');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d36656239656538353537636566313961220276312880c6868f01', '\xa30626f88f70ea1cd333851c96e8915cd30156780296c01a218a74a1a33ea833');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x21cc8831ebd92afe3fa176397a5cd7b42a9dadd526636906c00b9cf4ab5520b8');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\xe49af1ce35378f83b1f2b1d882205e47d7b11578bc3f84483ddc9231d8abee2c');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '~18f6f0b851a2337b4d55bcb0cf96b9fb3931', '1e878a54e0d1940e918c97a1a9080b5b5149e2efbf8a29b0df8af14a04c5a57c', '\x0a0276311a14726566756e6473207765726520636f756e746564', '\x623f1cd49c33c80129a56a33b22b1527503345ee381fdcb9399a9fe40b42204d');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f6f0b8530911608a61638e0ee56f87c4cd', 'c6b45e6c14c139b4690c5f52d985491d95e04707b7399c75116f9ac47f051bae', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a01324803520276316a067265706169728a0106406461696c79920103555443', '\x211bbe4e1eaa14e4ce92ef80bedc18fe92059c7e8e9fa97abc409eaea0f99fd8');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x70f0e2ab6c965d71130b9d11f6cee08ad0242b6199ad363bd57e94980bdabaa7');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\xc92ab8a4b62833d6ffcf902d7fcc498f1b72aac8e43fd0aba00115bcb5997677');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d36383766396363636563396165343864220276322880c6868f01', '\x070776de89f02973dfd1d00b3acf9d2d548698a47c2fc70332d7fd6a80d6fd12');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x7640df70149dbe1659e0fd35dc3a74498ecb91ed5f56cb3b98059a73a80d8e8d');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\x436d2634b5da4e3d949edaf3264db67b0a03d7c1486a2cb109c615d0d6138f5b');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '~18f6f0b853fa03da630dbc5347f9b8087a48', 'eda81309574bdaad15344949deed3b62c848836dbc4f2464d3da33d4b9bacdb7', '\x0a02763212066f72646572731a0d612066616c736520616c61726d', '\xec6c846729a18301a092756176ca7900f7c7e6077a4eb6ef36a7650ec057f18d');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '~18f6f0b854d977af177dc7bf69a7a9b4add1', '4a3df16aab95e3932a0ed08ee3cdde857c1f296a76f7b5db2bf433d737e66439', '\x0a02763212066f7264657273', '\x0e8e782701b9146c194fed09e06a5cee0c0539af2a8a6df6f8f092b369c67197');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '~18f6f0b854fcc3cd9627b4f94682ebfdf6d0', '89362c5ba20c1582e0878a495101ede3b8e4ca6238206aa7084a41b152ec8a24', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\xe53cdd6a4d6a89abf9c9559f68da5e7d0c118d70f20fb494b58145abd5095cfd');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '~18f6f0b855235f139b4a757b0f6c125fc8e3', '28e6ea7c902b0f2dd2c2770d418d59487e1eeef4f5473e1012f249590f633521', '\x1002', '\x7f382c4f72a3f4ddc95290c63c25fe3f8ea85e6891685da77f3b57bb62681edb');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f6f0b85647583cfc15f45b4e2ac4bc9ad8', 'c6d909b4ff993ff3bbeb4e42971533a2ee2cd1cbda0b2eeee5d15ba5773a48fb', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443', '\x197e8be94177aead14fa280c3a586a526aeb450dcbcc2251ecea9b7a91581fe2');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x7d188a2984c6770f70dfb556517532ae0f6c6b2c22a69408db9d036dbf7f9ecf');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\x680b86bbbd96e46ffa2ce89f2ff06b149fa4386135bc76db59dca4193898db83');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d35633630343830316234633662323531220276322880c6868f01', '\x7034a3a70698c883a83856b76d5f3fe62092b24221da1c87353615cafbbdb5a0');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\x78d1bb70941c810d47e9cf73122a8d0666921549b93ba3a311a9ec9dbb09fc4f');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a027632', '\xc13922692c04a3573fac37c89edbc19ac767104f740619e4901e9d6808b97c56');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d35633630343830316234633662323531220276322880c6868f01', '\xdbcd0abd2cb490016622df4e99308122d94cb9ece55c3ac2e5a0a1e19c28f9e9');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x7edc82e331b7052f697498225cfa4d0b3804261f33f11c9738ca178cfb7640ea');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\xfdc4c349e7a508b435fba5c08b4a99aedb7079173e0da6c329999b675261e997');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\xff0b3d6858578e14026d6934b5a65b97ddccda537e1a7f0a467e83af8606f15e');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '~18f6f0b85710fb53aceb24d9c3e70f41d1c9', 'c544ad58f6fd4ce5bd37dd721335a20ecd2e882e59a5410222e171b4936fb3de', '\x080312020801', '\x060af80c7ef23e2b79e6f2d846342e127eef2f79ad99be242fff1ce8e3fe9552');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', '~18f6f0b857454bc2ec4e0a71f01b4bbdf9c1', 'c2ba660ca1b655cd99c30c37ee6f3264f61c2d84ec159431a6c523e0997ef48c', '\x08031002', '\x0b2db3e1c8afeb8b452f7d82d786ebb99044c4c9e0986b15fea84b3b7ba6982f');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\x8677c89a53b3607c3f4586366b14d9cb60449f6a0b36615b39600a44a0ef81bc');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d33373635383361386435336436613936220276322880c6868f01', '\x835ef48a77f8dc4592166afbf25caa8fcd701452d02192e7a967df6b3a5e6568');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\x14e8ebe5161180522aa6dacb5c01fa11773f155c9a94b26ccaa35d6723824784');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x7731f899281015ebb773019c9ac536e94f8bac9654cd56e486e033cab5de91a7');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '~18f6f0b857f2c12a2b841ea7bc71cf09f32e', '7245ec0e15dd4bff0c6330f99ad3c13ba3f8bf2f73bb1109546dd6c56381fc3f', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad9803', '\x95ebcdb4e62143d8ee0510ab3abc63e22e16c8df6644641a769e70fecfb84976');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', '~18f6f0b85837561a3a04f77ca154db4b8059', '1cdf87ec6a8ae65b40d95efcd1250ed40166b7effa9cdabc2664a0344d6695e2', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461', '\xfd7b48efac97da809acea8331d467193267b84a2ab181e7c9614d5fc9a41c086');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x0c9293813d479948af606a9b3f266a76ab096b5340c8055c35fce4c5ffef97ce');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\xaac19850d0f59a8f1abcd9f3b0703f6365466535bb85b5ee7dafdff804126819');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\xfb1ebe26651fbe4c4ad94f1897606969167d9c49d1405e0e93585238646d62e3');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\xb6dc611ee8f7a0eccbe78029a649db9afa23f0c0c1d0f220ab887b60f102603d');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d63363430663236613531623234326163220276322880c6868f01', '\x5457829f2a03a7fc9b73b7ccc34de8f84b6610e56803d3f0e888c1913985aa94');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\x093dc4d03c26ce75758e338db08b4a7065f6b4ad9d3f7b8262cd79d713645613');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d63363430663236613531623234326163220276322880c6868f01', '\x0f7730364ae0546b250ad996545e07dd5fcb3ed27e8a3b6d07a6c9ec3a85e015');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x99dca7ad35b2a424b7df061fda3936defa1d8a8c8a066f80af1eeb8c61c67484');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\x7fe5bbb6314c62cb572da694e524ec954a65b94b81a490b8d1bcbf93b99b8b90');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d63363430663236613531623234326163220276322880c6868f01', '\x884b62b7e78508f68f696b028da3f8250ac46a9c86c1c292f2ffece9c23a90aa');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\xc13292ea6d3b96f9d66a19be719cd108e163a2f99436f998bd46a77392593478');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\xde4be5585b72d9ed26b2b169739627623330bebc1ec7683f87db8a150686437d');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\x8840304ac012abbc01797548d04e5eb00e1eb10440054c3ca0fb91b1d63c37bf');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '~18f6f0b859dae7a4e7f681567bc00d9af3f5', 'e104107df2d54294c9ac300c76e23db98ce265ed4551da78172d58bb57403b35', '\x08041801', '\x1c53fed720e137921e196842ffa788726ecd3f6b0d54116100aa9b6ccf79e1e2');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\x091f5eb123efbf4e1e95eafa18e9f4ec070b77161e9b74bf4098e17a9bd0c8f8');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d63363430663236613531623234326163220276322880c6868f01', '\x04459f158375b46fb9f4c1ea5ba7625887eef55830c81d44dd4d482ccf709259');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803', '\xe9e44045b2f747259b7fcec7116409e7ef97a8bb1ba419402364bfcdec764dc8');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d63363430663236613531623234326163220276322880c6868f01', '\x2479c675c38b3dd85121a14aa581566ad1ad0b02bb8105d2b645030e11026b92');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '~18f6f0b85acf161a8c3c16a24299d3a34ca1', '389ad84f1ae01a8937e79ec13d5914285924e8c7cb8716c4c76472e8a3e588fa', '\x0804', '\xf3331292fb5559ab108b27f09c34291ac816d8805268edcb699e7e600359d62f');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\x3309a1866f0c7d0c88364d124f3476fbc0dc715d39f7ef88afbe020ec210e98b');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\x1be069f1b4e39dc583bb060d99c8af4328abbd9d10605cc3d13bed0e67001533');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\xe32ec51cb424d7636f512743fbbc37ab147a4498fd8ba094b19f0673bcd7aabd');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\x857a34527ce596a654d499f6bcfae419bd68740c33b3e75c00cb67cd56317c79');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\xb67d3ead811dd9c67a6cbc47cc5c73b648a2a9c14930d0cbd92c22d511148b3e');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x5fae0e0c97bca74468a51c688b27c57387ca26717d4dcb0f73720ad5bc7bbb53');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e76657269666965642952120880c0dcd884f297031080c0dcd884f29703', '\x4a69058f816c885f66aacdbf01985d6901db29abe644ea2247cf70e4aab7ab0f');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x0a95bc288ea168390e26f89e3367692014aef26aa61b901cf3298905ead00a29');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797034212088080bac7c6f497031080c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\x14be18bf90592bab32b4c31056cb976ee3fe3184b12fea402bf41f962101bb11');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x8f3964810502e8cc9b10870712c8311d5208e8a3bc52886de23feb564c523d87');
INSERT INTO public.events VALUES (72, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f6f0b85e07eeee3135f4bbcec187d7a602', '01ba9672c1919f7fe89145c403a5924cb4a96d4452ab7e87675bb8bcad89915c', '\x0a200a06636c69636b731206406461696c791a03555443300148107a02356d800101108080fea8f3b09803', '\x7bbbc228965adfb74479136e964479f3ae8b5c4d268fce0b8a5cf8d93cc97280');
INSERT INTO public.events VALUES (73, 1796169601000000, 15, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x080f1206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001', '\x2c4430125c1bb8d73a44b4930fa83601257e8fd6410b42fbe4559fb6af598a4d');
INSERT INTO public.events VALUES (74, 1796169601000000, 15, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10011a15746573742d39653536313839613731376233323136220276322880c6868f01', '\xaa8bf7a44acbaf5c87096f8848d074c3b9167c10f17c00efae2c1d910eee7f35');
INSERT INTO public.events VALUES (75, 1796169601000000, 15, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10021803', '\xcd17295b41a418f54ff4ef0c5bbad318db47e1c5a3dac0b02b613a638b54d108');
INSERT INTO public.events VALUES (76, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '~18f6f0b85ecc8c67a1ab1fc073e22bf9351e', 'a8f8afcd1111cffb00c8a3a4b4d6d45ba7234f9ea63665c6ffbdd8c4a551b678', '\x0a06636c69636b73', '\xd52abef550560fbb0476e97323e7ab4d83f56820f9771d1ef1a69168a5e7b230');
INSERT INTO public.events VALUES (77, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '~18f6f0b85eff776dc63ef8be8c8046ad1a51', '4f90b59b3900c6c3ff1f51601d68cc6435f46af9bb6b9c7470cc829d880b714a', '\x0a06636c69636b73', '\x770d01aeda2dd15c7d158c264b1154c68aaf6353c23d4000e42f633db7dc73fb');
INSERT INTO public.events VALUES (78, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\x7530ac241086823ad65925799ece953c98efd4a926707efa6c007d41aa218425');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', '~18f6f0b85f2596387dd4725cc6a89d1dc4e7', 'd281bed7a29dcfadc3ba986f830cb6d2fc660adc45e1ec72b5f718e7b0769aeb', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443', '\x67ae7dc3f28b900420b09617d5fba2ef6360f988d343737f8efa0efc7071a808');
INSERT INTO public.events VALUES (80, 1796385600000000, 16, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08101206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\x3c6823e95ac7485724485a663ade235ca29524ecfa1cb79e2d8baebc601727e6');
INSERT INTO public.events VALUES (81, 1796385600000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d32396366663535303539613431383134220276322880c6868f01', '\xdf1b0f2e73ba77415556352a1e3df83a459803db0ec0890d59db8d446f2c3d12');
INSERT INTO public.events VALUES (82, 1796385600000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\x51c984e2d58feb29bce049ae693a9d467b84ec88fbd176009b6b717aef7e5977');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x10d01f5e4f449b0c86decf6fbde624f64a37dea953b7fbd516dfbcdcb85572a1');
INSERT INTO public.events VALUES (84, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '~18f6f0b85fd245dfdd2ed3eba377ba0df13f', '8fcc27cdfaf9e54720a39619610bf6885786b725ba63a9b26a76b7b8d6fca492', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b998031801', '\x33e3bdec3b8a40f7f23a3b26a1bea21e8096d9fdfb421650c0bb34d18ceed97b');
INSERT INTO public.events VALUES (85, 1796385601000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '~18f6f0b8601195ee02cb1a7a8a398140ff24', '376b901004bd37949568a9a9251b1109db9d575c772f568e24e87b373dd9613b', '\x080612066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443', '\x85b1779693b422737d0beb6abc8709f3746db00c4010cd2a1105aa59dc7db9cb');
INSERT INTO public.events VALUES (86, 1796385601000000, 17, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081112066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe970338066001', '\x1589c7e118486ad440172509096915af90209b0863946449a0f9eb4c4b090133');
INSERT INTO public.events VALUES (87, 1796385601000000, 18, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081212066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f81980338064001', '\x502ddb1410dad659b68d8ef29436d9ab1d6ab0018cf6efee61744882fbedfaf7');
INSERT INTO public.events VALUES (88, 1796385601000000, 17, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d36303532303562666234656561633061220276322880c6868f01', '\x0a4ec824677b9c87fa7950545294e5e02eb4ac096215c97608f717ad2d07c23e');
INSERT INTO public.events VALUES (89, 1796385601000000, 19, 'run_created', 'refunds', 'ana@laptop (unverified)', '~18f6f0b860a1417bb695e86d22bfa7891774', '444bc50d8124a62db4070496b4fe92a9dfb06aba057a872ccfce83169b7d7b6d', '\x08131207726566756e6473180320c0a482edd9b9980328c0a482edd9b9980330c0a482edd9b99803580160017a0a7b22746178223a20397d82010762792068616e64', '\x8d922d98618261de6f1d6d5941d27378205e8d71f2e68b4f9e62b17836abbb0b');
INSERT INTO public.events VALUES (90, 1796385602000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\xdfe6bb2cd63251b7eaf6f1d8ec347913be626aae721d8107bdc6a9eb515dce53');
INSERT INTO public.events VALUES (91, 1796385602000000, 0, 'token_created', '', 'operations', '~18f6f0b8612977a2cf09735f9e3ad4e89b65', 'c43d2e9d034176e767b92ef7cb93a7113586779bd4ad3f0c2903a57928cad8df', '\x0a0964617368626f61726410011a066f7264657273222015f575a7224b85e90eabb8d4da821603a042df4aa4a03fe22ec3fe5caf310142', '\x749d2c5c9b51ba2f92cd16af13f218c35a5d695a4e974671c028b642621ef5f0');
INSERT INTO public.events VALUES (92, 1796385602000000, 0, 'token_revoked', '', 'operations', '~18f6f0b86169c762c65f11b29a4775a2b622', '1b7b529880a78ac5d720c6e6c829b0a6f9e8315a4b483558371a908ef1b36645', '\x0a0964617368626f617264', '\x05b3d669c3abdb6458c98f37dfcbab12c79550b9a07536069403bae434573f97');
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
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\x15f575a7224b85e90eabb8d4da821603a042df4aa4a03fe22ec3fe5caf310142', 'operations', 1796385602000000, 1796385602000000);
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
