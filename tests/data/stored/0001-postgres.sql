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
INSERT INTO public.attempts VALUES (1, 1, 7, 1796126400000000, 'test-d837b56ba65459b7', 'v1', 300000000, 2, 3, 8, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (2, 1, 9, 1796126401500000, 'test-d837b56ba65459b7', 'v1', 300000000, 2, 3, 10, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (3, 1, 11, 1796126401500000, 'test-d837b56ba65459b7', 'v1', 300000000, 2, 3, 12, 1796126401500000, NULL, NULL, '{"rows": 3}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (4, 1, 18, 1796126401500000, 'test-aa56fd631a1b26be', 'v2', 300000000, 2, 3, 19, 1796126401500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (5, 1, 28, 1796126402500000, 'test-04542ee43020bd4f', 'v2', 300000000, 2, 1, 29, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, true, NULL);
INSERT INTO public.attempts VALUES (5, 2, 31, 1796126402500000, 'test-04542ee43020bd4f', 'v2', 300000000, 2, 3, 32, 1796126402500000, NULL, NULL, NULL, 'd4', NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, 1, 38, 1796126402500000, 'test-a4c886d257ef201a', 'v2', 300000000, 2, 3, 39, 1796126402500000, NULL, NULL, NULL, 'd5', NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 1, 49, 1796126403500000, 'test-84ad66b20c62311b', 'v2', 300000000, 3, 1, 51, 1796126403500000, NULL, 'exit code 3', NULL, NULL, '{"load": 3}', true, NULL, NULL);
INSERT INTO public.attempts VALUES (7, 2, 52, 1796126403500000, 'test-84ad66b20c62311b', 'v2', 300000000, 6, 4, 53, 1796126763500000, NULL, 'its worker went silent', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (11, 1, 58, 1796126763500000, 'test-84ad66b20c62311b', 'v2', 300000000, 2, 3, 59, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 1, 60, 1796126763500000, 'test-84ad66b20c62311b', 'v2', 300000000, 5, 5, 65, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2);
INSERT INTO public.attempts VALUES (12, 1, 67, 1796126763500000, '', '', 0, 2, 3, 68, 1796126763500000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (13, 1, 70, 1796126763500000, '', 'v0', 0, 3, 4, 70, 1796126763500000, NULL, 'out of memory', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (14, 1, 71, 1796126763500000, '', 'v0', 0, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (15, 1, 74, 1796169601000000, 'test-2589695563dff5bf', 'v2', 300000000, 2, 3, 75, 1796169601000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (16, 1, 81, 1796385600000000, 'test-07bfa89eadac0ede', 'v2', 300000000, 2, 3, 82, 1796385600000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (17, 1, 88, 1796385601000000, 'test-edee49daeef3e66a', 'v2', 300000000, 1, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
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
INSERT INTO public.events VALUES (1, 1796126400000000, 0, 'pipeline_applied', 'orders', 'ana@laptop (unverified)', '890a0d93-af93-4730-b961-af01b01e5212', '4b6e781162dc7867608bf96a5d5444a085751207f5d9ee7f481278157553153a', '\x0a320a066f72646572731206406461696c791a035554432a0a323032362d31312d3330300148107a02356d800101900101b00101108080fea8f3b09803', '\x1893ddcecb404e5787d0415b0a55764a45b33c19dd24627880b6485d21810c1d');
INSERT INTO public.events VALUES (2, 1796126400000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '949d32e9-2878-445f-8f46-ba8f9a17e653', '1b885dfc9f01159ee7def663ccecf268c0f9631f253e942f6aa1e8f07cc3e629', '\x080112066f72646572731a1208808089afbbe597031080c0a1fb80ed9703221208808089afbbe597031080c0a1fb80ed9703280330034204080a100a4801620a7b22746178223a20377d6a135a6fc3ab27732022666972737422206c6f61648a0106406461696c79920103555443', '\x75257534ea77fb5f9d017a212ed1850e33544f5fbe8cebb9d52ce05bc531c3b0');
INSERT INTO public.events VALUES (3, 1796126400000000, 1, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080112066f7264657273180220808089afbbe597032880c0e69dfde797033080c0e69dfde7970338016001', '\x4166ad9c972d8c583aafa043a3759b67567904e8c44627c5a646b3008ff01a07');
INSERT INTO public.events VALUES (4, 1796126400000000, 2, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080212066f726465727318022080c0e69dfde79703288080c48cbfea9703308080c48cbfea970338014001', '\x81c4095558d9ba948fd1cd6521282490707f42414743192173cf4a593909ac10');
INSERT INTO public.events VALUES (5, 1796126400000000, 3, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080312066f72646572731802208080c48cbfea97032880c0a1fb80ed97033080c0a1fb80ed970338014002', '\x26f619c9a61231ef35f50c5109caeb1bcd81feb1374880c78aca2f864aed7209');
INSERT INTO public.events VALUES (6, 1796126400000000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027631', '\x37869934b0a4098bd9b7971f9f4303d899b8680342c5ebaeba0d923134aece28');
INSERT INTO public.events VALUES (7, 1796126400000000, 1, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110011a15746573742d64383337623536626136353435396237220276312880c6868f01', '\x681be73e01e200a70e451d1f710019684bacdc8ad0e10775fc70ac7093a5e3d4');
INSERT INTO public.events VALUES (8, 1796126401500000, 1, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080110021803220d120b7b22726f7773223a20337d', '\x7100d1e069560bfa83612cba2cc0d6bcd3c1f480155722b241a735e9a7511888');
INSERT INTO public.events VALUES (9, 1796126401500000, 2, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210011a15746573742d64383337623536626136353435396237220276312880c6868f01', '\x7db85c96f3c5202eac73f2f8a4956cb0b05ceb65acf68614031602c7e22b0cbc');
INSERT INTO public.events VALUES (10, 1796126401500000, 2, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080210021803220d120b7b22726f7773223a20337d', '\x4ff0b54f2875a83bf953428889128e135c54989716ae7c08875c8d1addc2e003');
INSERT INTO public.events VALUES (11, 1796126401500000, 3, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310011a15746573742d64383337623536626136353435396237220276312880c6868f01', '\xd4bcf08950fce845f0fd990b9aa1c60640775fc1c33b10c3620e244760ff4e82');
INSERT INTO public.events VALUES (12, 1796126401500000, 3, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080310021803220d120b7b22726f7773223a20337d', '\x0fdded97124152df262c168a791c1abe2238cc2fe753ed674c2a8409f98f8f17');
INSERT INTO public.events VALUES (13, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08011004', '\x923ac76fbf40a87e65b403619920b9a8669ec6574107f35c8daf1d18ecec118e');
INSERT INTO public.events VALUES (14, 1796126401500000, 0, 'code_version_revoked', '', 'ana@laptop (unverified)', '0da01ff6-aef7-4caa-a182-2f836fa2c352', '6e17247cdc1b2135bbdd9c602d47d588997196a49e7446a89921b07b1c7eaeca', '\x0a0276311a14726566756e6473207765726520636f756e746564', '\x4880b12b913df3a0141a80d0a88dbca990c77159006043cc6c040f5790a90050');
INSERT INTO public.events VALUES (15, 1796126401500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '3b8ca98c-c5bf-4c6b-9e85-363e567b13d5', '721f632570208dfd480863c009bb8803553a6f112150d701883089c91dfbd51c', '\x080212066f72646572731a1208808089afbbe59703108080c48cbfea9703221208808089afbbe59703108080c48cbfea9703280130024207080a100a5a01324803520276316a067265706169728a0106406461696c79920103555443', '\x16553659f0aad22cf82784afd8278f92f97ddbf58a48f50c633ac178488cc9dd');
INSERT INTO public.events VALUES (16, 1796126401500000, 4, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080412066f7264657273180220808089afbbe59703288080c48cbfea9703308080c48cbfea970338024a020102520880c0e69dfde797036001', '\x2193146fff8097897e2772d8304d42699a1d8b4eff70c5dc64736b34c126f2b8');
INSERT INTO public.events VALUES (17, 1796126401500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027632', '\x7c9f597c74e69677956024f8a5ea3aa1c901ec41165359bc6ba227b41d4f17dd');
INSERT INTO public.events VALUES (18, 1796126401500000, 4, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410011a15746573742d61613536666436333161316232366265220276322880c6868f01', '\xdfb49baad950ce060cc2bdafd2fc928a24ac0d62130c2353729c27a324b04c23');
INSERT INTO public.events VALUES (19, 1796126401500000, 4, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080410021803', '\x70ab2495f20a4f706a70ff0a7669964ebf51cf4dd3c5a8fd8f48d7639c72cb87');
INSERT INTO public.events VALUES (20, 1796126401500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08021004', '\xa37a9c357834afa645db89b65885a031ec68343cc88972f1bc29096967dc4065');
INSERT INTO public.events VALUES (21, 1796126401500000, 0, 'code_version_revoked', 'orders', 'ana@laptop (unverified)', '222534d9-2ab1-4c00-bc89-e5ffb874d609', '9e23e38f4c2fbd9b74ea30b0e545aee6e0f53301e1d4483ab2bf8dc593ea1af9', '\x0a02763212066f72646572731a0d612066616c736520616c61726d', '\xf25ed1faec7949ba1abe3c583577e4d5547130b93e9f54b1fe48ed6e43ed9d06');
INSERT INTO public.events VALUES (22, 1796126401500000, 0, 'code_version_restored', 'orders', 'ana@laptop (unverified)', '6d920938-cfd2-41cf-9e50-7210bd5527d7', 'ef6e0aa13463887e70450d312f150969cf51f49b0313c764d25d52a1db1c2419', '\x0a02763212066f7264657273', '\x6c6407fcc55676b3e93a33fb6b38d126a173ed8ec5316ad75c5aa7941497f2fb');
INSERT INTO public.events VALUES (23, 1796126401500000, 0, 'partitions_invalidated', 'orders', 'ana@laptop (unverified)', '82ed2989-dce0-4d8b-8994-210cd30f392a', '615a01b6f6c13daecd839c045c1196fc042938a6fdb4a09e6f351c9ff73275b3', '\x0a066f72646572731080c0e69dfde79703188080c48cbfea9703220b6c617465206f7264657273', '\x163f2202f145eed3a11eb31ee312c90ea43ecf055c30e255e9be81a4c0eda9f1');
INSERT INTO public.events VALUES (24, 1796126401500000, 2, 'logs_purged', '', 'ana@laptop (unverified)', '4f768fe2-682d-4a82-a5de-45d33bb84e32', 'be84ac7ba1adf43cb0c5b74d0d01dda225361c9c94697f4a161a7c1f3c2be938', '\x1002', '\xd15e266c8774c6fe81110fceb11621b00962ee36cb2976f91e3da6b6ce92d1d6');
INSERT INTO public.events VALUES (25, 1796126402500000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '0fdd95b8-5b42-42c8-838d-359ff513e0ad', '83cf7cf49233f37f5934483a51dc7b8aa6fdf8b3289dc2b23b2bd3f212fa423a', '\x080312066f72646572731a120880c0a1fb80ed97031080c0dcd884f2970322120880c0a1fb80ed97031080c0dcd884f2970328023002420b080a100a3201314801500148018a0106406461696c79920103555443', '\x7d9fb88c17caf9a7bc15b47710885f406a58570c42034d2428ce0a7ef4d3d409');
INSERT INTO public.events VALUES (26, 1796126402500000, 5, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080512066f726465727318022080c0a1fb80ed9703288080ffe9c2ef9703308080ffe9c2ef970338036001', '\x957e5db43c0064ecb1fc9cfc8864934ff54a119356af4b596244c1df554b91ef');
INSERT INTO public.events VALUES (27, 1796126402500000, 6, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080612066f72646572731802208080ffe9c2ef97032880c0dcd884f297033080c0dcd884f2970338034001', '\xd80ce382fac7d107cc32a61289673462becb7e6aab4c5e61815a22ba5338fbe0');
INSERT INTO public.events VALUES (28, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510011a15746573742d30343534326565343330323062643466220276322880c6868f01', '\x7ca2cee719a048c0fc404ec2426c3d514f38bd5f211622573caf91019471e7f9');
INSERT INTO public.events VALUES (29, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180122061a0264343001', '\x11b456526741e4e6e4a35618f85fcb495fd289a1705bce388f964e5f00b311e3');
INSERT INTO public.events VALUES (30, 1796126402500000, 0, 'backfill_updated', 'orders', 'ledger', NULL, NULL, '\x080312042a027632', '\x9a60503ff508ed6a09f73ae17fe2a7abc39df7a10a8e50314e6ddabbdb3e1af6');
INSERT INTO public.events VALUES (31, 1796126402500000, 5, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080510021a15746573742d30343534326565343330323062643466220276322880c6868f01', '\xef8aaa47f237ce07a9a0524342238a61d163b38805a7b444f1a32ba73164033b');
INSERT INTO public.events VALUES (32, 1796126402500000, 5, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08051002180322041a026434', '\x8f528fe19cc19de0e97c8053e4c0813542e589258f94d6051e7af727830e89d8');
INSERT INTO public.events VALUES (33, 1796126402500000, 0, 'idempotency_checked', 'orders', 'ledger', NULL, NULL, '\x0803120276321a02643422026434', '\x163abde2b824d3c875ed4ac6c673bb84abe19ecd966f631c4492032ed1c4faa5');
INSERT INTO public.events VALUES (34, 1796126402500000, 0, 'stage_passed', 'orders', 'ledger', NULL, NULL, '\x0803100118a0abc5a194b29803', '\x6390a39e2a335c37b29f967ee8c92028233a4f2d6a69821d98c7e8d908db1e59');
INSERT INTO public.events VALUES (35, 1796126402500000, 0, 'backfill_updated', 'orders', 'ana@laptop (unverified)', '56f4dc32-63bf-4205-bcb4-43ec253f2acf', 'bd856d4e5e0ad81705c3c5bf1ab5e263f8e530ea243882d62d4be4b683c2f4ab', '\x080312020801', '\xa6e45e42a5c7f7453f69519038cb3d529eae8bf28769559bc129c14e4cd7f95c');
INSERT INTO public.events VALUES (36, 1796126402500000, 0, 'stage_approved', 'orders', 'ana@laptop (unverified)', 'bf7ffc16-54ae-478c-8b1f-e81ae41a451a', '9048f6cd14e01c1fbb800eb5d8fa24574dd70271d3a5c428aeca7b548372417a', '\x08031002', '\x5736a2192e165e10ab49034c216a4e9a29da4e3bb651d13abb0597f3579045f7');
INSERT INTO public.events VALUES (37, 1796126402500000, 0, 'stage_opened', 'orders', 'ledger', NULL, NULL, '\x08031002', '\x110d367c3674994576d6483baec035ca1f8d22ace0ef5ddf00568a21ca7781e3');
INSERT INTO public.events VALUES (38, 1796126402500000, 6, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080610011a15746573742d61346338383664323537656632303161220276322880c6868f01', '\xde614e8138a10302be0b26150fb2c5b29e254abfb71bc8060b2130be21c67b0f');
INSERT INTO public.events VALUES (39, 1796126402500000, 6, 'attempt_ended', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x08061002180322041a026435', '\xaef1055fdc3d75f96e3070b0683648c2b8b016866d03956364320b141a20ed26');
INSERT INTO public.events VALUES (40, 1796126402500000, 0, 'backfill_ended', 'orders', 'ledger', NULL, NULL, '\x08031004', '\x7251e769e884fac98b832f68c3473bfe9e71b652a8142cfc68304e797275b0fb');
INSERT INTO public.events VALUES (41, 1796126403500000, 0, 'pipeline_applied', 'refunds', 'ana@laptop (unverified)', '5690692d-92a9-4602-9930-7e3e08c10744', '092bc82f0748d40e4971a86c54c7ac2eb84e4318f9e3cd41e48a9e7ce4e5645e', '\x0a3e0a07726566756e64731206406461696c791a0c417369612f4a616b617274612a0a323032362d31312d32393001481060017a02356daa01060a046c6f61641080c8fac9d3ad9803', '\x79080db7a8b47ab1dacac460fafcd0871fd083ffc802a49439ee77ba0a7172eb');
INSERT INTO public.events VALUES (42, 1796126403500000, 0, 'backfill_created', 'refunds', 'ana@laptop (unverified)', 'b9660b1f-1d21-4f92-9413-bf120c58d5c6', '8a3903b8e84c938561b33d8e0c92a276a780ec61e9aa7bfb0363e139a4584dbe', '\x08041207726566756e64731a12088088e3bedde49703108088d9f9e4ee97032212088088e3bedde49703108088d9f9e4ee97032804300442040801100148018a0106406461696c7992010c417369612f4a616b61727461', '\xcbad407a90e2bb0ad37e19c3e1dde1f45e1145525c7b1094266ec787375d9ae2');
INSERT INTO public.events VALUES (43, 1796126403500000, 7, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08071207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338046001', '\x5dd9428494337d20f071983f2f903f3d27af76cbf882a1f5a4f19dd007477fb7');
INSERT INTO public.events VALUES (44, 1796126403500000, 8, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081207726566756e647318022080c8c0ad9fe797032880889e9ce1e997033080889e9ce1e9970338044001', '\x8f20820d24cedcaf8078a432f1a20ba08eef2de89f7355d282a049aa94da0f08');
INSERT INTO public.events VALUES (45, 1796126403500000, 9, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08091207726566756e647318022080889e9ce1e997032880c8fb8aa3ec97033080c8fb8aa3ec970338044002', '\xe704d48d4190a9fb6fdab285bb3c87df5e576b6c3063ed0be046d5be7bda76b2');
INSERT INTO public.events VALUES (46, 1796126403500000, 10, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080a1207726566756e647318022080c8fb8aa3ec9703288088d9f9e4ee9703308088d9f9e4ee970338044003', '\xbc3c7beaf2a58044a25ac2b9035676d99c431afc576ca15819b7c7390ba0ca57');
INSERT INTO public.events VALUES (47, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d38346164363662323063363233313162220276322880c6868f01', '\xf1e00a154949b5013e97601b18c8307c5c2f1e36ce7ba885da1e059b91b630eb');
INSERT INTO public.events VALUES (48, 1796126403500000, 7, 'attempt_returned', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x0807102f', '\xff1c7a88e1afca0bfad0d8a531eacaa8b5e88d6eb136571b7d587c6a6e084b15');
INSERT INTO public.events VALUES (49, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a15746573742d38346164363662323063363233313162220276322880c6868f01', '\xf2910d3780a368a2e391a0da497f620ae18206157d98468a1d5bd7cbd66229c6');
INSERT INTO public.events VALUES (50, 1796126403500000, 7, 'task_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710011a046c6f61642003', '\x62b5aa752a791fc8eaeafd4242c854e631926fabd15a1e2ea7f84ed8b8830559');
INSERT INTO public.events VALUES (51, 1796126403500000, 7, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710031801220f0a0b6578697420636f646520332001', '\xd16bbd6fabe388b53e19bb0cebe51fffa143e58a6aa80bf5ac990fc79be1d4c9');
INSERT INTO public.events VALUES (52, 1796126403500000, 7, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021a15746573742d38346164363662323063363233313162220276322880c6868f01', '\xdfadec52e284af1a3a0bbfd4a5e279908d53778b8cb42798f376bcee01c326ec');
INSERT INTO public.events VALUES (53, 1796126763500000, 7, 'attempt_ended', 'refunds', 'ledger', NULL, NULL, '\x08071006180422180a1669747320776f726b65722077656e742073696c656e74', '\x92d660a5d3ac92c2582f8cbeb6da2cb5cf81ba9c30c03e5835a4d32a267d1b7c');
INSERT INTO public.events VALUES (54, 1796126763500000, 0, 'backfill_paused', 'refunds', 'ledger', NULL, NULL, '\x0804120c312072756e206661696c6564', '\x2e44e3ede7da1275d6fa4deabc19041d55b3cbb9f31ced743dd8db4b8f6d6354');
INSERT INTO public.events VALUES (55, 1796126763500000, 7, 'late_result_reported', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080710021802', '\xecf5f169e756780d4eeea46361183bfb3633c1abb795bd14cfcba27298806127');
INSERT INTO public.events VALUES (56, 1796126763500000, 0, 'backfill_resumed', 'refunds', 'ana@laptop (unverified)', '36cbb982-9b7d-4580-a814-f7b0ef8f0ae1', 'c3b5dae3e628c9e84ae84a79725f42b08b0b24535250cb2509e2841aa806c8f8', '\x08041801', '\x72bb2c24282515f388c93ae36522fe5662cf240cf4f0f0ac9b277878cb05513e');
INSERT INTO public.events VALUES (57, 1796126763500000, 11, 'run_created', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b1207726566756e64731802208088e3bedde497032880c8c0ad9fe797033080c8c0ad9fe7970338044a010760016807880101', '\x547b76c9102e0ab092df67ffd2eca9ef7836264579ef543ff1f337d657f94148');
INSERT INTO public.events VALUES (58, 1796126763500000, 11, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10011a15746573742d38346164363662323063363233313162220276322880c6868f01', '\xd6cd620025adbe5104298f5438e36f65f80992725004e50743575c49ad9c6c0f');
INSERT INTO public.events VALUES (59, 1796126763500000, 11, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080b10021803', '\xbc13dd30b90dac83606bdceb508ebcfa8b59b5cd8676ebc24436f72f64f0894e');
INSERT INTO public.events VALUES (60, 1796126763500000, 8, 'attempt_started', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810011a15746573742d38346164363662323063363233313162220276322880c6868f01', '\xb6a9dbede82abe1c8b00d72e40d39cb05c2d5b06d51238c54bc60f0d27f7e248');
INSERT INTO public.events VALUES (61, 1796126763500000, 0, 'backfill_cancelled', 'refunds', 'ana@laptop (unverified)', '6157ba84-c44d-414c-820c-60b635a87703', '67511edf215a10641f1ff089e276346024ed5cbde08314174df44f70193f074a', '\x0804', '\x3ce38a87c993e810e0c3ae611d27c1294074b2451a73dc548137571b8629f84e');
INSERT INTO public.events VALUES (62, 1796126763500000, 8, 'stop_requested', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x08081001', '\x1683e2af5fed1d509d7dd44e56f41d5a0c5ff7d7a3f75452311bccc514b1a725');
INSERT INTO public.events VALUES (63, 1796126763500000, 9, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x0809', '\xa5eeea493275c873fd627e1623a418394014a50bd44287d44d3532625d718d82');
INSERT INTO public.events VALUES (64, 1796126763500000, 10, 'run_cancelled', 'refunds', 'ledger', NULL, NULL, '\x080a', '\x4ad0899d51361bec10fbc7d8af6cd599555212132023a264c72fc26e96937add');
INSERT INTO public.events VALUES (65, 1796126763500000, 8, 'attempt_ended', 'refunds', 'ana@laptop (unverified)', NULL, NULL, '\x080810051805', '\xa382ceeb05e1c15f7f49cc625bca186541aa25fc2f5496c4e278b8a7b584608c');
INSERT INTO public.events VALUES (66, 1796126763500000, 0, 'backfill_ended', 'refunds', 'ledger', NULL, NULL, '\x08041006', '\xb34a52a48c454a87df03189e317c4ba7df61beafebc5c0db089c83f264143844');
INSERT INTO public.events VALUES (67, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732802320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f4970352120880c0dcd884f297031080c0dcd884f29703', '\x39201709c80292d33ab7ff69a636740136fae734fbf40a87fd0a68b4ea9eb78a');
INSERT INTO public.events VALUES (68, 1796126763500000, 12, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080c122c0a07616972666c6f7712056461792d36180122066f72646572732803320a323032362d31312d30366202626f1a1080c0dcd884f297038080bac7c6f49703204328e083d7cd95b298033a17616e61406c6170746f702028756e766572696669656429420880c0dcd884f2970352120880c0dcd884f297031080c0dcd884f29703', '\x967a5458ca31a7265dad86c54a922679b1c042e5a0c8ec25233366469cfc2ee1');
INSERT INTO public.events VALUES (69, 1796126763500000, 0, 'code_version_seen', '', 'ana@laptop (unverified)', NULL, NULL, '\x0a040a027630', '\x57ca408b36ebd024d426c2e62d8bbf0154b0bb71592b8a079d3084dee9bde87d');
INSERT INTO public.events VALUES (70, 1796126763500000, 13, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080d123e0a07616972666c6f7712056461792d37180122066f72646572732804320a323032362d31312d30375a040a0276308a010d6f7574206f66206d656d6f72791a108080bac7c6f4970380c097b688f797035212088080bac7c6f49703108080bac7c6f49703', '\x55f75747a992be2c8669692cd157b278efe3e864b0fd940886c9ff130db71ad8');
INSERT INTO public.events VALUES (71, 1796126763500000, 14, 'external_run_reported', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x080e122e0a07616972666c6f7712056461792d38180122066f72646572732802320a323032362d31312d30385a040a0276301a1080c097b688f797038080f5a4caf9970352120880c097b688f797031080c097b688f79703', '\x0cf662849ef54e092a3f4ab30e342e78873066ab8deb20909b3f8872fde47e48');
INSERT INTO public.events VALUES (72, 1796126764500000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', '168399f9-edb9-4ab9-8a84-be010a53d477', '11347e9572ce465f9b8402ad300a734d15f905d5024c356652232d053309ae65', '\x0a200a06636c69636b731206406461696c791a03555443300148107a02356d800101108080fea8f3b09803', '\xe6f74a9cbf6fd222515bc3a509245384a96acbe8b52b380a303a93d9a889fa32');
INSERT INTO public.events VALUES (73, 1796169601000000, 15, 'run_created', 'clicks', 'ledger', NULL, NULL, '\x080f1206636c69636b731801208080fea8f3b098032880c0db97b5b398033080c0db97b5b398036001', '\x56e3506535f4e4e690d18a9f25556f1207e69c3522c1f3d2bb5f855ee4a871cf');
INSERT INTO public.events VALUES (74, 1796169601000000, 15, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10011a15746573742d32353839363935353633646666356266220276322880c6868f01', '\x2ef2b521b0f9888b69a15c2da9ab167ba6fbfbf5d33bd0cab9a1e6a5a2aced49');
INSERT INTO public.events VALUES (75, 1796169601000000, 15, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x080f10021803', '\x0275bc067c7f1dfc4d5a7764e0be1ee2beac584b3d7d677ec41b68a664211eb6');
INSERT INTO public.events VALUES (76, 1796169601000000, 0, 'pipeline_paused', 'clicks', 'ana@laptop (unverified)', '366a5b7b-76e0-4763-96f0-fd2e53ecfb3c', '89b5331d68ad24c51913fa2c47f76d4b4915b1dc93e645b602880f049567579c', '\x0a06636c69636b73', '\x0d29b5fdcbc5484952d0746fc5c1f1a936562f9770f17c73595753dcbc1926fc');
INSERT INTO public.events VALUES (77, 1796385600000000, 0, 'pipeline_resumed', 'clicks', 'ana@laptop (unverified)', '31691e81-1212-4956-91bb-df5c06a5d359', '1560899493138e9f4c59c4888c20654778ec77566041e56a83ee74fb3ab15c7e', '\x0a06636c69636b73', '\x378acf40a0b9be64433f97ce0215b782762f5ad77b8dd5b6634e2bafd176c60b');
INSERT INTO public.events VALUES (78, 1796385600000000, 0, 'intervals_skipped', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x0a06636c69636b731080c0db97b5b398031880c096f5b8b8980322057061757365', '\x81d180008f9234f65896d11b6bf8ddb65f702d5e98377ea661ae4d60adbe3029');
INSERT INTO public.events VALUES (79, 1796385600000000, 0, 'backfill_created', 'clicks', 'ana@laptop (unverified)', 'ed6d599f-1d38-4473-8475-cbc52af2b3ba', 'f94be3dbb055c71df3aaecd7d538ac69a8f4d23eb811cf18f619d606ab45e085', '\x08051206636c69636b731a120880c0a0bab1ae9803108080fea8f3b0980322120880c0a0bab1ae9803108080fea8f3b09803280130014204080a100a48038a0106406461696c79920103555443', '\xbb26a93c688843f6fef4b2fcbc4a1d514320ee20c628d22b7a071084a7f73d49');
INSERT INTO public.events VALUES (80, 1796385600000000, 16, 'run_created', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x08101206636c69636b7318022080c0a0bab1ae9803288080fea8f3b09803308080fea8f3b0980338056001', '\xf2560904d180f9a2ccfab5a0c69ac3e647056b865b0bc49380293ce82d712ef9');
INSERT INTO public.events VALUES (81, 1796385600000000, 16, 'attempt_started', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010011a15746573742d30376266613839656164616330656465220276322880c6868f01', '\xbdb479b99453a0cc8cb173e2d077ca2bff50d70387e4194df3127c60e2d9b33f');
INSERT INTO public.events VALUES (82, 1796385600000000, 16, 'attempt_ended', 'clicks', 'ana@laptop (unverified)', NULL, NULL, '\x081010021803', '\xd7f4027a277a51da8ff5cb2878783c8c8e502d2925aa4e9da1bb06f6affd9e33');
INSERT INTO public.events VALUES (83, 1796385600000000, 0, 'backfill_ended', 'clicks', 'ledger', NULL, NULL, '\x08051004', '\x9bd6c97af1202e40011bc8021b350c42e9b215132544b7b12099e4d7f179bb20');
INSERT INTO public.events VALUES (84, 1796385600000000, 0, 'pipeline_applied', 'clicks', 'ana@laptop (unverified)', 'f9ccb3f8-6717-42ed-ac88-118dbb2e2f22', 'b492560966fe8f1057eeeb4e161f51b232aeb002268a93ccd3a877cb4ef7f29f', '\x0a2f0a06636c69636b731209302036202a202a202a1a035554432a0a323032362d31312d3330300148107a02356d8001011080f0edb089b998031801', '\x9bcef613882f39a1c846bc7cc6c5e3dab5476f70dc9115f1c5dd013e5c871044');
INSERT INTO public.events VALUES (85, 1796385601000000, 0, 'backfill_created', 'orders', 'ana@laptop (unverified)', '447b79ca-3993-4413-a0bb-cea1f96b761f', '12b185385e07451433faa2925e5cf754d4f8f4d15052b5c8c592d66677f3bec3', '\x080612066f72646572731a120880c0d2938cfc97031080c08df18f81980322120880c0d2938cfc97031080c08df18f819803280230024204080a100a48018a0106406461696c79920103555443', '\xacea6bf4ba7e8099b4909a258054d596fcf9c304cfac18a788aa0516a475ba20');
INSERT INTO public.events VALUES (86, 1796385601000000, 17, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081112066f726465727318022080c0d2938cfc9703288080b082cefe9703308080b082cefe970338066001', '\x573704c5fdaaf471b8bb4071d812065f39a60eabeffd622d95e4b39ad1fd5db2');
INSERT INTO public.events VALUES (87, 1796385601000000, 18, 'run_created', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081212066f72646572731802208080b082cefe97032880c08df18f8198033080c08df18f81980338064001', '\x3bdd8e0687189eefa7cb9d902de6182e9ca65e81abe3ec298c5ad3cc04d34b12');
INSERT INTO public.events VALUES (88, 1796385601000000, 17, 'attempt_started', 'orders', 'ana@laptop (unverified)', NULL, NULL, '\x081110011a15746573742d65646565343964616565663365363661220276322880c6868f01', '\x3b781d2b37bae9febe79ba537cfcfff58ed8460e1fffeec36ad2365794fb0ccf');
INSERT INTO public.events VALUES (89, 1796385601000000, 19, 'run_created', 'refunds', 'ana@laptop (unverified)', '8e15b798-1cec-4a2e-bb48-99b691691548', 'c2ef4ff527b092e95f5c8ec04d9966b2e8b82cacc2bc4c326270fb98a7267ec1', '\x08131207726566756e6473180320c0a482edd9b9980328c0a482edd9b9980330c0a482edd9b99803580160017a0a7b22746178223a20397d82010762792068616e64', '\x161f4a85eb08e67c2f893399d723b670d200daf49ab3c2e99831d2c3daef0593');
INSERT INTO public.events VALUES (90, 1796385602000000, 0, 'token_created', '', 'anonymous (unverified)', NULL, NULL, '\x0a0a6f7065726174696f6e7310042220531854cef641648c7817441c3a04ae025e91d882aa1ac318057cba7e979b2140', '\x9ef8d4d72f75dc94063d7f505556298c5789aacf730c306bd131fd3eaadcf8fe');
INSERT INTO public.events VALUES (91, 1796385602000000, 0, 'token_created', '', 'operations', 'f399a707-1dc0-4f0b-bcd5-8b7d2a85b917', '9ad26081716ea4206399176820d97bdf97502bd0908f325ee3dced82677426d5', '\x0a0964617368626f61726410011a066f72646572732220cb80448991260381c721e05200a8da4a03f4740fd6493c0c394e2f4f8466dd07', '\xbeff471fad3424a5e64164bb6f6871794f2c56e0fcb50244808f1eaec26a393d');
INSERT INTO public.events VALUES (92, 1796385602000000, 0, 'token_revoked', '', 'operations', 'e91b8819-6b1a-48b0-b714-cf7c32a24ebf', '285bbe23b322189fcd1ef389d84c3ddd3279aae81bc5ea7db1be5a4d8d4aa9a6', '\x0a0964617368626f617264', '\x47909c6d6530ed9e66048bea3439b7662bce3bdfdabe2714e761a80b41f3415a');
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
INSERT INTO public.tokens VALUES ('dashboard', 1, '["orders"]', '\xcb80448991260381c721e05200a8da4a03f4740fd6493c0c394e2f4f8466dd07', 'operations', 1796385602000000, 1796385602000000);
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
