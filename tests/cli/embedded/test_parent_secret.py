"""`dev` on a ledger that gets its first token."""

import signal

import httpx

from tests.support.processes import eventually, free_port

GATED = """
[pipelines.gated]
command = "env > started; while [ ! -e go ]; do sleep 0.02; done"
"""


def test_dev_and_its_jobs_outlive_the_first_token_and_everyone_else_needs_one(site, cli, monkeypatch):
    file, console = site.write("pipelines.toml", GATED), f"127.0.0.1:{free_port()}"
    monkeypatch.setenv("RUN_LEDGER_ADDRESS", site.address)

    def start():
        places = ["--db", site.database_url, "--listen", site.address, "--web-listen", console]
        dev = site.start("dev", file, *places)
        eventually(lambda: "Ready" in dev.log.read_text() or dev.poll() is not None)
        assert dev.poll() is None, dev.log.read_text()
        return dev

    def attempts_once_succeeded(count):
        eventually(lambda: len(cli.json("runs", "list", "--state", "succeeded")) == count or dev.poll())
        return [run["attempt"] for run in cli.json("runs", "list")]

    dev = start()
    cli.run("runs", "trigger", "gated")
    eventually((site.folder / "started").exists)
    secret = cli.text("tokens", "create", "root", "--role", "admin")

    assert "Unauthenticated" in cli.run("runs", "list", status=1).stderr
    with httpx.Client(base_url=f"http://{console}", trust_env=False) as visitor:
        assert visitor.get("/runs").headers["location"].startswith("/sign-in")
        visitor.post("/sign-in", data={"token": secret}, headers={"origin": f"http://{console}"})
        assert "gated" in visitor.get("/runs").text

    monkeypatch.setenv("RUN_LEDGER_TOKEN", secret)
    site.write("go", "")
    assert attempts_once_succeeded(1) == [1]
    job_environment = (site.folder / "started").read_text()
    assert "RUN_LEDGER_TOKEN" not in job_environment
    assert "RUN_LEDGER_PARENT" not in job_environment
    assert "@" in cli.json("events", "list", "--type", "pipeline_applied")[0]["actor"]

    dev.send_signal(signal.SIGINT)
    assert dev.wait() == 0
    dev = start()
    cli.run("runs", "trigger", "gated")
    assert attempts_once_succeeded(2) == [1, 1]
