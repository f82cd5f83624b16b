import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from run_ledger import errors
from run_ledger.transport.older_ledgers import marked
from run_ledger.v1 import terms_pb2
from run_ledger_worker import RunContext
from run_ledger_worker.pipeline_file.command_templates import DEFAULT_SHELL, Command
from run_ledger_worker.pipeline_file.loading import command_pipeline, load_pipelines
from run_ledger_worker.pipeline_file.model import BackfillDefaults, PipelineConfig

TOML = """\
[pipelines.orders]
schedule = "6h"
timezone = "Asia/Jakarta"
start_date = 2026-01-01
end_date = 2026-06-01T12:00:00+07:00
catchup = "latest"
timeout = "90s"
retries = 2
upstream = "raw"
params = { region = "eu", since = 2026-01-01 }
backfill = { stages = [1, 3, 7], batch_size = 24, approve = false }
digest = true
tasks.prepare = { command = "./prepare.sh" }
tasks.store = { command = ["./store.sh", "{{ data_interval_end }}"], after = ["prepare"] }
"""

PYTHON = """\
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo
from run_ledger_worker import pipeline

orders = pipeline(
    "orders", schedule=timedelta(hours=6), timezone=ZoneInfo("Asia/Jakarta"), start_date=date(2026, 1, 1),
    end_date=datetime(2026, 6, 1, 12, tzinfo=ZoneInfo("Asia/Jakarta")), catchup="latest",
    timeout=timedelta(seconds=90), retries=2, upstream=["raw"], delay=None, digest=True,
    params={"region": "eu", "since": date(2026, 1, 1)},
    backfill={"stages": "1,3,7", "batch_size": "24", "approve": False},
)

@orders.task
def prepare(run): ...

@orders.task(after=prepare)
async def store(run): ...
"""

ORDERS = terms_pb2.PipelineDefinition(
    name="orders",
    schedule="6h",
    timezone="Asia/Jakarta",
    start_date="2026-01-01",
    end_date="2026-06-01T12:00:00+07:00",
    catchup=terms_pb2.CATCHUP_LATEST,
    timeout="90s",
    retries=2,
    upstream=["raw"],
    params_json='{"region": "eu", "since": "2026-01-01"}',
    backfill={"stages": "1,3,7", "batch_size": "24", "approve": False},
    has_digest=True,
    tasks=[{"name": "prepare"}, {"name": "store", "after": ["prepare"]}],
)


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.setattr(sys, "path", list(sys.path))

    def load(text, name="pipelines.toml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return load_pipelines(tmp_path / name)

    return load


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("plain.toml", TOML),
        ("windows.toml", "\ufeff" + TOML.replace("\n", "\r\n")),
        ("quoted.toml", TOML.replace("= 2026-01-01", '= "2026-01-01"')),
        ("plain.py", PYTHON),
        ("windows.py", "\ufeff" + PYTHON.replace("\n", "\r\n")),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_toml_and_python_give_one_definition_however_they_are_saved(load, name, text):
    assert load(text.encode(), name).definitions == [ORDERS]


def test_an_upstream_with_a_window_has_one_for_each_of_its_items(load):
    toml = """
        [pipelines.sales]
        command = "x"
        keys = ["b", "a, c"]
        upstream = ["a", { pipeline = "raw", before = "48h" }, "m", { pipeline = "m", offset = -1 }, "a"]
    """
    python = """
        from datetime import timedelta
        from run_ledger_worker import pipeline
        raw, last = {"pipeline": "raw", "before": timedelta(days=2)}, {"pipeline": "m", "offset": -1}
        pipeline("sales", command="x", keys=("b", "a, c"), upstream=["a", raw, "m", last])
    """
    windows = [{"pipeline": "raw", "before": "48h"}, {"pipeline": "m"}, {"pipeline": "m", "offset": -1}]
    expected = terms_pb2.PipelineDefinition(
        name="sales",
        keys=["b", "a, c"],
        upstream=["a", "raw", "m"],
        windows=windows,
        catchup=terms_pb2.CATCHUP_NONE,
    )
    assert load(toml).definitions == load(python, "p.py").definitions == [marked(expected)]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('command = "x"\nretrys = 1', "has the unknown key retrys. Did you mean retries?"),
        ('command = "x"\nbackfill.stage = 1', "backfill has the unknown key stage. Did you mean stages?"),
        ('tasks.a = { comand = "x" }', "tasks.a has the unknown key comand. Did you mean command?"),
        ("tasks.a = {}", "tasks.a.command is missing"),
        ('command = "x"\nidempotent = "no"', "idempotent should be a valid boolean"),
        ('command = "x"\nretries = 99999999999', "retries should be less than"),
        ('command = "x"\ncatchup = "all"', 'catchup should be false, "latest", true or a duration'),
        ('command = "x"\nparams = { a = nan }', "params should hold only values that JSON has"),
        ('command = "x"\ncode = "jobs/*.py"', "jobs/*.py, which matches no file"),
        ("command = []", "command should be a shell command"),
        ('schedule = "@daily"', "has nothing to run"),
        ('command = "x"\ntasks.a.command = "y"', "both a job of its own and tasks"),
        ('tasks.load = { command = "x", after = ["laod"] }', "has no task laod"),
        ('tasks.a = { command = "x", after = "b" }\ntasks.b = { command = "x", after = "a" }', "a -> b -> a"),
        ('command = "x {{ dss }}"', "command uses {{ dss }}, which templates do not have. Did you mean ds?"),
        ('command = "x {{ params.a }}"', "$RUN_LEDGER_PARAM_<NAME>"),
        ('command = "x {{ key }}"', "$RUN_LEDGER_KEY"),
        ('command = "x"\nkeys = []', 'keys is empty. List some, or write "dynamic"'),
        ('command = "x"\nkeys = "acme"', 'keys should be "dynamic", or a list'),
        ('command = "x"\nupstream = [{ pipeline = "a", befor = "1d" }]', "Did you mean before?"),
        ('command = "x"\nupstream = [{ before = "1d" }]', "upstream.0.pipeline is missing"),
        ('command = "x"\ncheck = "x {{ ds"', "check has a bad template"),
        ('command = "x {{ logical_date.yaer }}"', "has no attribute 'yaer'"),
        ('command = "x {{ logical_date.date }}"', "date is a method"),
    ],
)
def test_a_bad_pipeline_is_refused_by_file_pipeline_and_key(load, keys, message):
    with pytest.raises(errors.InvalidPipeline, match=r"pipelines\.toml: pipeline orders") as refusal:
        load(f"[pipelines.orders]\n{keys}\n")
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.toml", "", "has no pipeline"),
        ("a.toml", "[pipeline.a]", "the key pipeline is unknown"),
        ("a.toml", "[pipelines.a]\ncommand = x", "line 2"),
        ("a.toml", "[pipelines.a]".encode("utf-16"), "Save it as UTF-8"),
        ("a.py", "", "has no pipeline"),
        ("a.py", "\n1 / 0", "ZeroDivisionError at line 3 of a.py"),
        ("a.py", "def (", "SyntaxError"),
        ("a.py", "@pipeline(shedule='@daily')\ndef a(run): ...", "Did you mean schedule?"),
        ("a.py", "@pipeline\ndef a(): ...", "a function of one argument"),
        ("a.py", "@pipeline\ndef a(run): yield", "is a generator"),
        ("a.py", "pipeline('a')(print)\npipeline('a')(repr)", "two pipelines are named a"),
        ("a.py", "pipeline().task(repr)", "has no name"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(load, name, text, message):
    header = "from run_ledger_worker import pipeline\n"
    with pytest.raises(errors.InvalidPipeline, match=name) as refusal:
        load(header + text if name.endswith(".py") else text, name)
    assert message in str(refusal.value)


def test_one_pipeline_can_be_picked_and_an_unknown_one_lists_the_rest(load):
    file = load('[pipelines.day]\ncommand = "x {{ ds }}"\n[pipelines.theirs]\nexternal = true')
    assert [(each.name, each.reads_only_ds) for each in file.only("day").definitions] == [("day", True)]
    with pytest.raises(errors.UnknownPipeline, match="It has: day, theirs"):
        file.only("night")


def test_a_decorated_function_can_still_be_called(load):
    load(
        """
        from run_ledger_worker import pipeline
        @pipeline(schedule="@daily")
        def day(run):
            return run.ds, run.data_interval_end.isoformat(), run.params
        """,
        "callable_pipelines.py",
    )
    run = RunContext.sample("2026-03-08", "2026-03-09", timezone="America/New_York", params={"a": 1})
    assert sys.modules["callable_pipelines"].day(run) == ("2026-03-08", "2026-03-09T00:00:00-04:00", {"a": 1})


@pytest.mark.parametrize(
    ("template", "rendered"),
    [
        ("{{ ds }} {{ds_nodash}} {{ logical_date }}", "2026-11-01 20261101 2026-11-01T01:30:00-04:00"),
        ("{{ ds | upper }} {{ data_interval_end }}", "2026-11-01 2026-11-01T01:30:00-05:00"),
        ("{{ data_interval_start.in_tz('UTC').strftime('%H:%M') }} ${#list}", "05:30 ${#list}"),
        ("{% raw %}{{.Id}} {{ ds }}{% endraw %}", "{{.Id}} {{ ds }}"),
    ],
)
def test_templates_show_dates_in_the_pipelines_zone_even_in_a_repeated_hour(template, rendered):
    run = RunContext.sample("2026-11-01T05:30Z", "2026-11-01T06:30Z", timezone="America/New_York")
    assert Command([template]).render(run) == [rendered]


def test_a_command_line_of_one_word_goes_to_the_shell():
    def render(*words):
        file = command_pipeline("job", words, schedule="@daily", timezone="UTC", idempotent=False)
        return file.pipelines["job"].command.render(RunContext.sample("2026-03-01", "2026-03-02"))

    program, *_, flag, script = render("a {{ ds }} | b")
    assert (program, flag, script) == (DEFAULT_SHELL[0], "-c", "a 2026-03-01 | b")
    assert render("a", "{{ ds }} | b") == ["a", "2026-03-01 | b"]


def test_the_manual_names_every_key():
    manual = (Path(__file__).parents[3] / "docs/reference/pipeline-file.md").read_text()
    assert [
        key for key in PipelineConfig.model_fields | BackfillDefaults.model_fields if f"`{key}`" not in manual
    ] == []


def test_a_child_process_loads_no_heavy_library():
    script = "import sys, run_ledger_worker.execution.plain_functions.child_main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"grpc", "google.protobuf", "pendulum", "pydantic", "jinja2", "asyncio"}.intersection(loaded)


def test_the_zone_of_a_start_date_is_the_default_zone(load):
    file = load(
        """
        import pendulum
        from run_ledger_worker import pipeline
        start = pendulum.datetime(2026, 1, 1, tz="Asia/Tokyo")
        pipeline("implied", schedule="@daily", start_date=start)(repr)
        pipeline("stated", schedule="@daily", start_date=start, timezone="UTC")(repr)
        """,
        "zoned_pipelines.py",
    )
    assert [each.timezone for each in file.definitions] == ["Asia/Tokyo", "UTC"]


def test_a_template_that_the_shell_has_split_is_told_to_be_quoted():
    with pytest.raises(errors.InvalidPipeline, match="Quote it"):
        command_pipeline(
            "job", ["load", "{{", "ds", "}}"], schedule="@daily", timezone="UTC", idempotent=False
        )
