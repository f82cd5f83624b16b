"""Every relative link in the docs leads somewhere."""

import re

from tests.docs.pages import CHECKOUT, FENCED, PAGES


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or target.suffix != ".md" or anchor in anchors(target))


def test_every_relative_link_resolves():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))]
    assert links
    assert [f"{page.relative_to(CHECKOUT)}: {link}" for page, link in links if not resolves(page, link)] == []


def test_the_index_lists_every_page():
    index = CHECKOUT / "docs/README.md"
    listed = {index.parent / link for link in re.findall(r"\]\(([\w/-]+\.md)\)", prose(index))}
    assert listed == set(CHECKOUT.glob("docs/**/*.md")) - {index}
