"""What the ledger accepts, a worker can run."""

import shutil

import pytest

from run_ledger.errors import InvalidRequest
from tests.worker.rig import outcomes


def test_a_retry_repeats_none_of_over_a_thousand_tasks(rig):
    rig.write(
        "p.py",
        """
        from run_ledger_worker import pipeline
        wide = pipeline("wide", retries=1, retry_delay="0s")

        async def load(run):
            assert run.attempt == 1

        names = [f"t{number}" for number in range(1100)]
        for name in names:
            wide.task(name=name)(load)

        @wide.task(after=names)
        async def publish(run):
            assert run.attempt == 2
        """,
    )
    rig.worker("p.py")
    run = rig.run("wide")
    assert outcomes(run) == ["failed", "succeeded"]
    assert [len(attempt.tasks) for attempt in run.attempts] == [1101, 1]


def test_large_accented_parameters_reach_a_job_and_a_nul_is_refused_when_offered(rig):
    text = "é" * 32_000
    rig.write(
        "p.toml",
        f"""
        [pipelines.accented]
        schedule = "@daily"
        params = {{ names = ["{text}"] }}
        command = 'printf %s "$RUN_LEDGER_PARAM_NAMES"'
        """,
    )
    rig.worker("p.toml")
    assert rig.log(rig.run("accented", logical_date="2026-03-01").id) == f'["{text}"]'
    given = rig.run("accented", logical_date="2026-03-02", params={"names": "ü" * 32_000})
    assert rig.log(given.id) == "ü" * 32_000

    with pytest.raises(InvalidRequest, match="'a' holds a NUL"):
        rig.start("accented", logical_date="2026-03-03", params={"a": "\0"})
    with pytest.raises(InvalidRequest, match="'a' holds a NUL"):
        rig.backfill("accented", "2026-03-03", "2026-03-03", params={"a": "\0"})
    for keys, cause in (
        ('command = "true"\nparams.a = "\\u0000"', "'a' holds a NUL"),
        (f'tasks.{"t" * 251}.command = "true"', "a task's name has 251 characters"),
    ):
        rig.write("bad.toml", f"[pipelines.unfit]\n{keys}")
        assert cause in rig.site.run("pipelines", "apply", "bad.toml", status=None).stderr


def test_a_worker_goes_on_after_its_temporary_folder_is_removed(rig):
    temporary = rig.folder / "tmp"
    temporary.mkdir()
    rig.site.env["TMPDIR"] = str(temporary)
    rig.write("p.toml", """pipelines.tidied.command = '''echo '{"rows": 3}' > $RUN_LEDGER_OUTPUT'''""")
    rig.worker("p.toml")
    for _ in range(2):
        assert rig.run("tidied").attempts[0].output == {"rows": 3}
        shutil.rmtree(temporary)
