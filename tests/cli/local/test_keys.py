"""`run` and `repair` with keys, and no server."""

FILE = """
[pipelines.files]
keys = "dynamic"
idempotent = true
command = 'echo "$RUN_LEDGER_KEY" >> started; [ "$RUN_LEDGER_KEY" != bad ]'
"""
DB = ["--db", "run-ledger.db"]


def test_partitions_that_are_only_keys_run_and_are_repaired_with_no_date_in_sight(site):
    site.write("p.toml", FILE)
    keys = ["--key", "a,b", "--key", "bad", "--key", "c"]
    printed = site.run("run", "p.toml", *keys, "--dry-run").stdout
    printed += site.run("run", "p.toml", *keys, "--code-version", "v1", status=1).stdout
    assert "failed for key bad: exit code 1" in printed

    repair = ["repair", "files", "--produced-by", "v1", "--reason", "wrong", "--file", "p.toml", *DB]
    printed += site.run(*repair, "--key", "c").stdout
    assert sorted((site.folder / "started").read_text().split()) == ["a,b", "bad", "c", "c"]
    partitions = site.json("partitions", "list", "files", *DB)
    assert [(each["key"], each["tainted"]) for each in partitions[::2]] == [("a,b", True), ("c", False)]

    printed += site.run("audit", *DB).stdout
    assert "1970-" not in printed


def test_a_dry_run_plans_a_new_key_and_does_not_add_it(site):
    site.write("p.toml", FILE)
    site.run("run", "p.toml", "--key", "a")
    plan = site.run("run", "p.toml", "--key", "a", "--key", "b", "--dry-run").stdout
    assert "Plan for files: 1 run" in plan
    assert [each["key"] for each in site.json("keys", "list", "files", *DB)] == ["a"]


def test_run_does_not_choose_the_keys_that_inherit_a_history(site):
    daily = '[pipelines.sales]\nschedule = "@daily"\ncommand = "true"\n'
    run = ["run", "p.toml", "--from-date", "2026-03-01", "--to-date", "2026-03-01"]
    site.write("p.toml", daily)
    site.run(*run)
    site.write("p.toml", daily + 'keys = "dynamic"')
    for flags in (["--dry-run"], []):
        assert "keys add sales" in site.run(*run, "--key", "acme", "--force", *flags, status=1).stderr

    site.run("keys", "add", "sales", "acme", "globex", *DB)
    partitions = site.json("partitions", "list", "sales", *DB)
    assert {each["key"]: each["status"] for each in partitions} == {
        "acme": "succeeded",
        "globex": "succeeded",
    }
