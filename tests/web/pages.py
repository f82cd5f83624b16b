"""What a visitor reads on a page, and the forms that they can send from it."""

import asyncio
import re
from dataclasses import dataclass
from html.parser import HTMLParser


@dataclass
class Cell:
    label: str
    kind: str
    address: str
    row: int
    column: int
    mark: str = ""

    @property
    def date(self):
        return self.label.split(" · ")[0]


class Page(HTMLParser):
    def __init__(self, response, status=200):
        assert response.status_code == status, response.text
        super().__init__()
        self.tags, self.cells, self.forms, self.links = set(), [], [], {}
        self._words, self._link, self._cell = [], None, None
        self._row = self._column = self._next_column = 0
        self.feed(response.text)
        self.text = " ".join("".join(self._words).split())

    def form(self, action):
        """The fields of the form for this action, as they were served."""
        [fields] = [fields for fields in self.forms if fields.get("action") == action]
        return fields

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self.tags.add(tag)
        if tag == "form":
            self.forms.append({})
        elif tag == "input" and (named.get("type") != "checkbox" or "checked" in named):
            self.forms[-1][named["name"]] = named["value"]
        elif tag == "tr":
            self._row, self._next_column = self._row + 1, 0
        elif tag == "td":
            self._column = self._next_column
            self._next_column += int(named.get("colspan", 1))
        elif tag == "a" and " · " in named.get("aria-label", ""):
            self._cell = Cell(named["aria-label"], named["class"], named["href"], self._row, self._column)
            self.cells.append(self._cell)
        elif tag == "a":
            self._link = named.get("href")

    def handle_endtag(self, tag):
        if tag == "a":
            self._link = self._cell = None

    def handle_data(self, data):
        self._words.append(data)
        if self._cell:
            self._cell.mark += data
        elif self._link:
            self.links.setdefault(data.strip(), self._link)


def is_incomplete(response):
    return bool(re.search("counting…|being counted|Reading its|Working out", response.text))


async def counted_page(visitor, address, **params):
    """The page, once nothing on it is still being worked out."""
    async with asyncio.timeout(60):
        while is_incomplete(response := await visitor.get(address, params=params or None)):
            await asyncio.sleep(0.05)
    return Page(response)
