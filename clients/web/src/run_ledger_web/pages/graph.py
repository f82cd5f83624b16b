"""Pipelines and their upstreams, with what is wrong on each."""

from starlette.responses import Response

from run_ledger_web import graph_layout
from run_ledger_web.graph_layout import dependents_of, lay_out, reached_from
from run_ledger_web.page_request import MISTAKES, PageRequest, as_list

_MOST_PIPELINES = 100


async def show(request: PageRequest) -> Response:
    pipelines = {each.name: each for each in await as_list(request.ledger.list_pipelines())}
    upstreams = {
        name: [source for source in each.definition.upstream if source in pipelines]
        for name, each in pipelines.items()
    }
    dependents = dependents_of(upstreams)
    groups: list[set[str]] = []
    problem = None
    if chosen := request.text("pipeline"):
        try:
            chosen = (await request.ledger.get_pipeline(chosen)).name
            groups.append(reached_from(chosen, upstreams) | reached_from(chosen, dependents))
        except MISTAKES as mistake:
            problem = mistake
    else:
        placed: set[str] = set()
        for name in pipelines:
            if name not in placed:
                groups.append(reached_from(name, upstreams, dependents))
                placed |= groups[-1]
    pages = _paged(sorted(groups, key=len, reverse=True))
    page = min(max(request.number("page") or 1, 1), len(pages))
    shown = pages[page - 1]
    counted = [
        name for group in shown for name in group if pipelines[name].partitioned or pipelines[name].keyed
    ]
    return request.show(
        "graph.html",
        problem=problem,
        pipelines=pipelines,
        chosen=chosen,
        layouts=[
            lay_out({name: [each for each in upstreams[name] if each in group] for name in sorted(group)})
            for group in shown
            if len(group) > 1
        ],
        alone=[name for group in shown if len(group) == 1 for name in group],
        totals=await request.console.partition_counts.get(request.ledger, counted),
        size={"width": graph_layout.WIDTH, "height": graph_layout.HEIGHT},
        page=page,
        pages=len(pages),
    )


def _paged(groups: list[set[str]]) -> list[list[set[str]]]:
    """Pipelines that are connected stay on one page."""
    pages: list[list[set[str]]] = [[]]
    for group in groups:
        if pages[-1] and sum(map(len, pages[-1])) + len(group) > _MOST_PIPELINES:
            pages.append([])
        pages[-1].append(group)
    return pages
