"""A bar chart that reads on light and dark pages."""

LABELS = {"postgresql": "run-ledger, PostgreSQL", "sqlite": "run-ledger, SQLite"}
COLOURS = {"postgresql": "#2f6fde", "sqlite": "#7fb0f5"}
GREY = "#848d97"
LEFT, LONGEST, ROW = 320, 320, 22


def bar_chart(medians):
    """Each case's bars are drawn as multiples of its first, which is its baseline."""
    baselines = {case: next(iter(sides)) for case, sides in medians.items()}
    most = max(max(sides.values()) / sides[baselines[case]] for case, sides in medians.items())
    parts, y = [], 10
    for case, sides in medians.items():
        baseline = baselines[case]
        parts.append(f'<text x="0" y="{y + 14}" font-weight="600">{case}</text>')
        for side, rate in sides.items():
            ratio, colour = rate / sides[baseline], COLOURS.get(side, GREY)
            width, times = LONGEST * ratio / most, "" if side == baseline else f" ({ratio:.1f}x)"
            parts += [
                f'<text x="{LEFT - 8}" y="{y + 14}" text-anchor="end">{LABELS.get(side, side)}</text>',
                f'<rect x="{LEFT}" y="{y + 2}" width="{width:.0f}" height="16" rx="2" fill="{colour}"/>',
                f'<text x="{LEFT + width + 8:.0f}" y="{y + 14}">{rate:,.0f}/s{times}</text>',
            ]
            y += ROW
        y += ROW // 2
    frame = f'viewBox="0 0 760 {y}" width="760" font-family="sans-serif" font-size="13" fill="{GREY}"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', *parts, "</svg>\n"])
