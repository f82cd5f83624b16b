"""The Dockerfile's build stage, carried out step by step in a folder."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

from tests.deploy.stage import DEPLOY, ROOT, output_of


def read_stages():
    """Each stage's instructions, after those of the stage that it starts from."""
    stages = {}
    for line in (DEPLOY / "Dockerfile").read_text().replace("\\\n", "").splitlines():
        instruction, _, rest = line.partition(" ")
        if instruction == "FROM":
            base, name = rest.split(" AS ")
            steps = stages[name] = list(stages.get(base, ()))
        elif instruction.isupper():
            steps.append((instruction, rest))
    return stages


def make_context(folder):
    rules = [line for line in (DEPLOY / "Dockerfile.dockerignore").read_text().splitlines() if line[0] != "#"]
    assert rules[0] == "*"
    for source in (path for rule in rules if rule[0] == "!" for path in ROOT.glob(rule[1:])):
        copy(source, folder / source.relative_to(ROOT))
    return folder


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))
    else:
        shutil.copy(source, target)


def test_no_image_runs_as_root():
    stages = read_stages()
    for name in ("ledger", "worker"):
        assert int(dict(stages[name])["USER"]) > 0


def test_the_build_installs_the_locked_versions_alone_and_the_result_runs_the_example(tmp_path):
    stages, context = read_stages(), make_context(tmp_path / "context")
    work, prefix = tmp_path / "src", tmp_path / "opt"
    variables = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for instruction, rest in stages["build"]:
        if instruction == "COPY":
            *sources, target = rest.split()
            for source in sources:
                copy(context / source, work / (source if target == "./" else target))
        elif instruction == "RUN":
            output_of(
                "sh", "-c", rest.replace("/opt/run-ledger", str(prefix)), cwd=work, env=os.environ | variables
            )
        else:
            assert instruction == "WORKDIR"
    shutil.rmtree(work)

    def pins(text):
        return {
            re.sub("[_.]", "-", name.lower()): version
            for name, version in re.findall(r"^(\S+)==(\S+)", text, re.M)
        }

    installed = pins(output_of(prefix / "bin/pip", "freeze"))
    assert "grpcio" in installed
    assert not installed.keys() & {"pytest", "mypy", "ruff", "playwright"}
    for name, version in installed.items():
        assert version in re.findall(rf"^{name}==(\S+)", (ROOT / "requirements.lock").read_text(), re.M), name

    worker = dict(stages["worker"])
    source, target = worker["COPY"].split()
    file = json.loads(worker["CMD"])[1].replace(target, str(context / source), 1)
    # As in the image, there is bash.
    (prefix / "bin/bash").symlink_to(shutil.which("bash"))
    program, bare = json.loads(worker["ENTRYPOINT"])[-1], {"PATH": str(prefix / "bin")}
    dates = ("--from-date", "2026-03-01", "--to-date", "2026-03-02")
    output_of(program, "run", file, "example", *dates, cwd=tmp_path, env=bare)
    logs = output_of(program, "runs", "logs", "2", "--db", "run-ledger.db", cwd=tmp_path, env=bare)
    assert "Loading 2026-03-02" in logs
