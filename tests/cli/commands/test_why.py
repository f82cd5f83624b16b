"""`runs why`, for a run that has started."""

from tests.support.processes import eventually


def test_it_says_that_the_worker_has_gone_only_where_it_can_know(site):
    site.write("pipelines.toml", '[pipelines.orders]\ncommand = "sleep 60"\n')
    site.serve()
    site.run("pipelines", "apply", "pipelines.toml")
    worker = site.start("worker", "pipelines.toml")
    site.run("runs", "trigger", "orders")
    eventually(lambda: site.json("runs", "why", 1)["state"] == "running")
    assert "not connected" not in site.run("runs", "why", 1).stdout
    assert "not connected" not in site.run("runs", "why", 1, "--db", site.database_url).stdout

    worker.kill()
    eventually(lambda: "That worker is not connected" in site.run("runs", "why", 1).stdout)
