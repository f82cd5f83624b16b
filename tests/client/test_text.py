import csv
import io

from hypothesis import given
from hypothesis import strategies as st

import run_ledger
from run_ledger.export import csv_chunks
from run_ledger.text import printable, printable_output, spreadsheet_text
from run_ledger.transport.decoding import decode
from run_ledger.v1 import records_pb2


@given(st.text(st.one_of(st.characters(), st.sampled_from("\x1b\x9b\r\n\t\x07\u202e=+-@; "))))
def test_no_text_can_drive_a_terminal_or_start_a_formula(text):
    dangerous = {*map(chr, [*range(32), *range(127, 160)]), "\u202e"}
    assert not dangerous & set(printable(text))
    assert dangerous & set(printable_output(text)) <= {"\n", "\t"}
    for cell in spreadsheet_text(text).split(";"):
        assert not cell.lstrip().startswith(("=", "+", "-", "@"))


def test_ordinary_text_and_job_output_stay_readable():
    assert printable("đơn hàng 注文 👩‍💻") == "đơn hàng 注文 👩‍💻"
    assert printable_output(b"\x1b[32mok\x1b[0m\r\n1\t2\n\x1b[2J") == "ok\n1\t2\n\\x1b[2J"
    row = decode(run_ledger.AuditRow, records_pb2.AuditRow(reason='=SUM(A1), "quoted"', current=True))
    [read] = csv.DictReader(io.StringIO("".join(csv_chunks(run_ledger.AuditRow, [row]))))
    assert (read["reason"], read["current"], read["ended_at"]) == ('\'=SUM(A1), "quoted"', "true", "")
