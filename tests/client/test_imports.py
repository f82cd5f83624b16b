import subprocess
import sys


def test_the_package_loads_grpc_only_when_asked_and_needs_nothing_else():
    script = """
import sys
before = set(sys.modules)
from run_ledger import AlreadyRunningBackfill, errors, text
assert "grpc" not in sys.modules
from run_ledger import AsyncClient, Client, ExternalRun, Run, RunState
loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
print(*(name for name in loaded - set(sys.stdlib_module_names) if "cython" not in name and name[0] != "_"))
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "grpc" in loaded
    assert {name for name in loaded if "grpc" not in name} <= {"google", "run_ledger", "typing_extensions"}
