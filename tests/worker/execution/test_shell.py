import json
import shutil


def test_a_string_runs_in_bash_and_any_failed_step_fails_it_unless_another_shell_is_named(rig):
    rig.write(
        "p.toml",
        """
        [pipelines.bashful]
        schedule = "@daily"
        timezone = "Asia/Jakarta"
        command = '''
            if [[ -n "{{ ds }}" ]]; then printf '<%s>' {{ logical_date }} '{{ ds }}' "$RUN_LEDGER_PARAM_A"; fi
        '''
        [pipelines.first_line]
        command = "(exit 3); echo went on"
        [pipelines.piped_task]
        tasks.load.command = "(exit 4) | cat"
        [pipelines.piped_digest]
        command = "true"
        digest = "(exit 5) | sort"
        [pipelines.broken_pipe]
        command = "yes | head -1"
        [pipelines.intended_pipe]
        command = "{ yes || [ $? = 141 ]; } | head -1"
        [pipelines.lenient]
        shell = "sh"
        tasks.load.command = "false; echo $0"
        check = "false | true"
        digest = "false | true"
        """,
    )
    rig.worker("p.toml")
    run = rig.run("bashful", logical_date="2026-03-01", params={"a": "$(exit 1) {a,b} *"})
    assert rig.log(run.id) == "<2026-03-01T00:00:00+07:00><2026-03-01><$(exit 1) {a,b} *>"
    assert [
        rig.run(name).error for name in ("first_line", "piped_task", "piped_digest", "intended_pipe")
    ] == [
        "exit code 3",
        "task load: exit code 4",
        "digest: exit code 5",
        None,
    ]
    broken = rig.run("broken_pipe")
    assert broken.error == "exit code 141 (a pipe's reader ended before its writer)"
    assert "If that is intended" in rig.log(broken.id)
    lenient = rig.run("lenient")
    assert (lenient.state, rig.log(lenient.id)) == ("succeeded", "sh\n")


def test_without_bash_a_worker_says_so_at_its_start_unless_it_needs_none(rig):
    rig.site.env["PATH"] = str(rig.folder)
    rig.write("p.toml", '[pipelines.bashless]\ncommand = "true"')
    assert "bash, which is not installed" in rig.site.run("worker", "p.toml", status=1).stderr

    rig.write(
        "p.py",
        """
        from run_ledger_worker import pipeline
        pipeline("bashless", command="false; true", shell=["/bin/sh", "-e"])
        pipeline("shell_less", command=["/bin/sh", "-c", "true"])
        """,
    )
    rig.worker("p.py")
    assert [rig.run(name).error for name in ("bashless", "shell_less")] == ["exit code 1", None]


def test_a_failure_inside_a_substitution_fails_the_job_and_the_documented_exceptions_do_not(rig):
    ignored = [
        "false && true\ntrue",
        'echo "$(false)"',
        "export n=$(false)",
        "cat <(false)",
        "false & wait",
        "f() { false; true; }; if f; then true; fi",
    ]
    failing = [
        'n=$(sh -c "exit 1"; echo 0); echo $n',
        "true\nfalse && true",
        "false; true",
        "false | cat",
        "false & pid=$!; wait $pid; true",
    ]
    names = {command: f"shell_case_{number}" for number, command in enumerate(ignored + failing)}
    rig.write("p.toml", "\n".join(f"pipelines.{n}.command = {json.dumps(c)}" for c, n in names.items()))
    rig.worker("p.toml")
    runs = {command: rig.start(name) for command, name in names.items()}
    assert {command: rig.ended(run).error for command, run in runs.items()} == {
        command: "exit code 1" if command in failing else None for command in runs
    }


def test_a_bash_that_lacks_inherit_errexit_still_runs_commands(rig):
    # This has the real bash refuse the option, as one before 4.4 does.
    old_bash = f'#!{shutil.which("bash")}\nexec {shutil.which("bash")} "${{@/inherit_errexit/unknown}}"\n'
    rig.write("bash", old_bash).chmod(0o755)
    rig.site.env["PATH"] = str(rig.folder)
    rig.write("p.toml", 'pipelines.old_bash.command = "n=$(false; echo 0); echo $n; (exit 3); echo went on"')
    rig.worker("p.toml")
    run = rig.run("old_bash")
    assert (run.error, rig.log(run.id)) == ("exit code 3", "0\n")
