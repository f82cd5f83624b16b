"""The guide to keeping Airflow, as it is written, against a real scheduler and API server."""

from tests.docs.conftest import reader  # noqa: F401
from tests.integrations.slow.peers import run
from tests.integrations.slow.test_airflow import Airflow

DAG = """
import pendulum
from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG

dates = {"start_date": pendulum.datetime(2026, 3, 2), "end_date": pendulum.datetime(2026, 3, LAST)}
with DAG("orders", schedule="@daily", catchup=True, **dates):
    BashOperator(task_id="load", bash_command=f"echo {VERSION} > {FOLDER}/orders-" + "{{ ds }}")
"""


def test_the_guide_imports_three_days_and_repairs_the_two_that_the_bug_wrote(reader):  # noqa: F811
    site = reader.site
    airflow = Airflow(site)
    (site.folder / "airflow/plugins/ledger.py").unlink()  # The guide starts without the listener.

    def deploy(last, version):
        airflow.commit("dags.py", f"LAST, VERSION, FOLDER = {last}, {version!r}, {str(site.folder)!r}\n{DAG}")

    deploy(2, "good")
    with airflow.start("api-server"):
        airflow.log_in()
        with airflow.start("scheduler", "--skip-serve-logs"):
            airflow.wait_for("orders", success=1)
            deploy(4, "bug")
            run(site, "git", "-C", airflow.repository, "tag", "bug")
            airflow.wait_for("orders", success=3)
            deploy(4, "fixed")

            reader.run(f"cd {airflow.repository}; AIRFLOW_URL={airflow.url}")
            reader.follow("docs/guides/keeping-airflow.md")

    written = [file.read_text() for file in sorted(site.folder.glob("orders-*"))]
    assert written == ["good\n", "fixed\n", "fixed\n"]
