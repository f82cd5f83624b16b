// Follows a job's output while its end is in view, and loads more lines when the reader scrolls to an edge.
const byId = (id, page = document) => page.getElementById(id);
const [terminal, lines, earlier, later] = ["terminal", "lines", "earlier", "later"].map((id) => byId(id));
const NEAR_PX = 300;
let isLoading = false;
let isBehind = !byId("standing").dataset.ended;

const belowView = () => terminal.scrollHeight - terminal.scrollTop - terminal.clientHeight;
const isFollowing = () => later.hidden && belowView() < 8 && getSelection().isCollapsed;

async function load(address) {
  const response = await fetch(address).catch(() => null);
  if (response?.redirected) location.reload(); // The session has ended.
  byId("offline").hidden = Boolean(response?.ok);
  return response?.ok ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
}

function takeLink(link, page) {
  const fresh = byId(link.id, page);
  Object.assign(link, { hidden: fresh.hidden, href: fresh.getAttribute("href") });
}

async function extend(link) {
  if (isLoading || link.hidden) return;
  isLoading = true;
  const page = await load(link.href);
  isLoading = false;
  if (!page) return;
  const fresh = [...byId("lines", page).children].filter((line) => line.id && !byId(line.id));
  const kept = lines.firstElementChild;
  const top = kept.offsetTop;
  lines[link === earlier ? "prepend" : "append"](...fresh);
  takeLink(link, page);
  terminal.scrollTop += kept.offsetTop - top;
}

function showWhetherFollowing() {
  byId("following").textContent = !isBehind ? "" : isFollowing() ? "Following" : "Paused. Go to the end to follow.";
}

async function follow() {
  const end = new URL(location);
  for (const name of ["line", "to"]) end.searchParams.delete(name);
  while (isBehind) {
    showWhetherFollowing();
    await new Promise((wake) => setTimeout(wake, 2000));
    if (document.hidden || (byId("standing").dataset.ended && !isFollowing())) continue;
    const page = await load(end);
    if (!page) continue;
    const shouldFollow = isFollowing() && !isLoading;
    for (const id of ["standing", "choices"]) {
      if (!byId(id).isEqualNode(byId(id, page))) byId(id).replaceWith(byId(id, page));
    }
    document.title = page.title;
    if (!shouldFollow) continue;
    lines.replaceChildren(...byId("lines", page).children);
    takeLink(earlier, page);
    terminal.scrollTop = terminal.scrollHeight;
    isBehind = !byId("standing").dataset.ended;
  }
  showWhetherFollowing();
}

const line = new URLSearchParams(location.search).get("line");
if (line) byId(`L${line}`)?.scrollIntoView({ block: "center" });
else terminal.scrollTop = terminal.scrollHeight;
terminal.addEventListener("scroll", () => {
  showWhetherFollowing();
  if (terminal.scrollTop < NEAR_PX) extend(earlier);
  if (belowView() < NEAR_PX) extend(later);
}, { passive: true });
follow();
