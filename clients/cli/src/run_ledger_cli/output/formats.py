"""Results in the format that `-o` asks for."""

import sys
from collections.abc import Callable, Iterable
from itertools import chain, islice
from typing import TypeVar

from run_ledger.export import csv_chunks, csv_header, csv_rows, to_indented_json, to_json
from run_ledger_cli.output.table import Columns, print_table
from run_ledger_cli.output.terminal import note

T = TypeVar("T")


def emit(output: str, record: T, view: Callable[[T], object]) -> None:
    """One record."""
    if output == "json":
        print(to_indented_json(record))
    elif output == "csv":
        sys.stdout.writelines(csv_chunks(type(record), [record]))
    else:
        view(record)


def emit_list(output: str, kind: type[T], records: Iterable[T], columns: Columns[T], if_empty: str) -> None:
    """Any number of records, written as they arrive."""
    if output != "table":
        export_list(output, kind, records)
    elif not print_table(columns, records):
        note(if_empty)


def emit_stream(output: str, kind: type[T], records: Iterable[T]) -> None:
    """Records that are waited for, as CSV or as a line of JSON each."""
    for number, record in enumerate(records):
        if output == "json":
            print(to_json(record))
        else:
            sys.stdout.write(("" if number else csv_header(kind)) + csv_rows(kind, [record]))
        sys.stdout.flush()


def export_list(output: str, kind: type[T], records: Iterable[T]) -> None:
    # Fetch the first record before writing anything, so that an error leaves standard output empty.
    rest = iter(records)
    first = list(islice(rest, 1))
    if output == "csv":
        sys.stdout.writelines(csv_chunks(kind, chain(first, rest)))
    elif first:
        sys.stdout.write(f"[\n{to_json(first[0])}")
        while batch := list(islice(rest, 1000)):
            sys.stdout.write(",\n" + ",\n".join(map(to_json, batch)))
        sys.stdout.write("\n]\n")
    else:
        print("[]")
