import os
import random
import subprocess

import pytest

from run_ledger_worker.masking import Masker, Secrets
from tests.support.processes import eventually


def test_secrets_that_jobs_print_never_reach_the_ledger_and_reports_stay_whole(rig):
    rig.write(
        "p.py",
        r"""
        import os
        from run_ledger_worker import pipeline

        pipeline("prints", secrets=["PIN"], command='''
            echo $DB_PASSWORD $SHORT_TOKEN $PIN $DSN "p@ss-in-url" https://bot:made-up@example.invalid/a
            echo '{"pin": "4321"}' > $RUN_LEDGER_OUTPUT
        ''')
        pipeline("cut_by_a_chunk", command="head -c 65530 /dev/zero | tr '\\0' x; printf $DB_PASSWORD")
        pipeline("interleaved", tasks={
            "a": {"command": '''
                printf "a ${DB_PASSWORD:0:6}"; touch half
                until [ -e go ]; do sleep 0.02; done; echo ${DB_PASSWORD:6}
            '''},
            "b": {"command": "until [ -e half ]; do sleep 0.02; done; sleep 0.1; echo b"},
        })

        @pipeline
        def raises_plainly(run):
            raise ValueError({"key": os.environ["SIGNING_SECRET"]})

        @pipeline
        async def raises_on_the_loop(run):
            raise ValueError(os.environ["DB_PASSWORD"])
        """,
    )
    rig.site.env |= {
        "DB_PASSWORD": "hunter2-hunter3",
        "SHORT_TOKEN": "short",
        "PIN": "4321",
        "DSN": "postgresql://etl:p%40ss-in-url@db/x",
        "SIGNING_SECRET": "one\\two\nthree",
    }
    rig.worker("p.py")
    interleaved = rig.start("interleaved")
    printed = rig.run("prints")
    assert (
        rig.log(printed.id)
        == "*** short *** postgresql://etl:***@db/x *** https://bot:***@example.invalid/a\n"
    )
    assert printed.attempts[0].output == {"pin": "4321"}
    assert rig.log(rig.run("cut_by_a_chunk").id) == "x" * 65530 + "***"
    assert rig.log(rig.run("raises_plainly").id).endswith("ValueError: {'key': '***'}\n")
    assert rig.log(rig.run("raises_on_the_loop").id).endswith("ValueError: ***\n")

    assert eventually(lambda: "b" in (log := rig.log(interleaved)) and log) == "a b\n"
    rig.write("go", "")
    assert rig.log(rig.ended(interleaved).id) == "a b\n***\n"


def test_each_runs_parameters_are_masked_along_with_the_workers_own_secrets(rig):
    rig.write("p.toml", '[pipelines.given]\ncommand = "echo $DB_PASSWORD $RUN_LEDGER_PARAM_TOKEN"')
    rig.site.env["DB_PASSWORD"] = "hunter2-hunter3"
    rig.worker("p.toml")
    for token in ("first-of-two", "second-of-two"):
        assert rig.log(rig.run("given", params={"token": token}).id) == "*** ***\n"


@pytest.mark.parametrize(
    ("template", "password"),
    [
        ("postgres://u:%s@h/db", "ab/cd+efgh12"),
        ("postgres://u:%s@h/db", "12/cd+efgh12"),
        ("postgres://u:%s@h/db", "/bcd@efgh12"),
        ("host=h password=%s", "libpqsecret1"),
        ("password=%s host=h", "libpq;secret1"),
        ("host=h password = '%s' user=u", "libpq secret1"),
        ("Server=h;Pwd=%s;Uid=u", "odbcsecret1"),
        ("Server=h;PWD={%s};Uid=u", "odbc;secret1"),
        ("Server=h;Password=%s;User Id=u", "ado secret12"),
    ],
)
def test_the_password_in_a_connection_string_is_masked_there_and_on_its_own(template, password):
    secrets = Secrets({"A_DSN": template % password})
    assert secrets.mask(f"{template % password} {password}".encode()).decode() == f"{template % '***'} ***"


def test_a_port_and_a_path_are_no_password():
    url = "https://host:8080/packages/@scope http://[::1]:80/packages/@scope"
    assert Secrets({"REGISTRY": url}).mask(url.encode()).decode() == url


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
@pytest.mark.parametrize("password", ["QQ'Q$Q\"QQ1", "QäQQwöQd123", "Q'ä\\ `Q!*QQ"])
def test_a_secret_is_masked_as_shells_and_python_quote_it(password, locale):
    variables = {"PATH": os.environ["PATH"], "LC_ALL": locale, "A_PASSWORD": password}
    script = """
        export -p | grep A_PASSWORD; sh -c 'export -p' | grep A_PASSWORD; printf '%q\\n' "$A_PASSWORD"
        exec 2>&1; set -x; true "$A_PASSWORD" "--password=$A_PASSWORD"
    """
    printed = subprocess.check_output(["bash", "--norc", "-c", script], env=variables)
    printed += repr([password.encode(), f'"{password}"', f'"{password}"'.encode()]).encode()
    masked = Secrets(variables).mask(printed)
    assert (masked.count(b"***"), b"Q" in masked) == (8, False), masked


def test_no_way_of_cutting_the_output_shows_part_of_a_secret():
    secrets = Secrets(
        {"A_TOKEN": "QWERQWERQ", "b_secret": "ERQZZZZZZ", "C_API_KEY": "LINE-ONE-X\nLINE-TWO-X"}
    )
    pieces = [
        b"QWERQWERQ",
        b"QWERQWERQZZZZZZ",
        b"LINE-TWO-X",
        b"a://u:PASS@h ",
        b"a://u:PA/SS@h ",
        b"j://h?password=PASS ",
        b"?Password=PASS&",
        b" ",
        b"x",
    ]
    chance = random.Random(1)
    for _ in range(500):
        output, masker, masked, position = b"".join(chance.choices(pieces, k=6)), Masker(secrets), b"", 0
        while position < len(output):
            masked += masker.mask(output[position : (position := position + chance.randint(1, 12))])
        assert masked + masker.rest() == secrets.mask(output), output
        assert set(masked).isdisjoint(b"QWERZLINASX"), (output, masked)


def test_a_masker_holds_little_back_however_long_the_output_looks_like_a_secret():
    masker = Masker(Secrets({"A_TOKEN": "QQQQQQQQ"}))
    assert b"".join(masker.mask(b"Q" * 1_000) for _ in range(50)) + masker.mask(b" end") == b"*** end"
    given = b"".join(masker.mask(b"://" + b"x" * 997) for _ in range(50))
    assert len(given) > 45_000
