from run_ledger.models import LogChunk
from run_ledger.text import printable_output
from run_ledger_cli.views import job_output


def chunk(data=b"", *, attempt=1, dropped_bytes=0, end_missing=False):
    return LogChunk(attempt, None, data, dropped_bytes, end_missing)


def test_output_reads_the_same_wherever_its_chunks_are_cut(capsys):
    output = "\x1b[1;31mZoë €\x1b[0m\r\n10%\r20%\r\r\n\x1b]0;title\x07\u202e\n".encode() + b"\xff\n"
    for cut in range(len(output)):
        job_output.show(1, None, [chunk(output[:cut]), chunk(output[cut:])])
        assert capsys.readouterr().out == printable_output(output)


def test_missing_output_and_a_new_attempt_are_said_on_lines_of_their_own(capsys):
    chunks = [chunk(b"sta"), chunk(b"end", dropped_bytes=12_345), chunk(end_missing=True), chunk(attempt=2)]
    job_output.show(7, None, chunks)
    assert capsys.readouterr() == (
        "sta\nrun-ledger: dropped 12,345 bytes of output here\nend\n"
        "run-ledger: the worker has not sent the end of this output\n",
        "Attempt 2 has started.\nNo output is stored for attempt 2 of run 7.\n",
    )
