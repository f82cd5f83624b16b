import re


def test_every_guarantee_names_a_test_that_exists(request):
    docs = request.config.rootpath / "docs/reference"
    page = (docs / "guarantees.md").read_text()
    named = re.findall(r"\[`(test_\w+)`\]\(([^)]+)\)", page)
    assert len(named) == page.count("`test_") > 0
    assert [name for name, file in named if f"def {name}(" not in (docs / file).read_text()] == []
    tables = re.findall(r"\| Promise \| Test \|\n.*\n((?:\|.*\n)+)", page)
    assert tables
    assert [row for table in tables for row in table.splitlines() if "`test_" not in row] == []
