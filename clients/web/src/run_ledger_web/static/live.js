// Keeps a page current by fetching it again, and replacing the parts that are marked data-live.
// A part whose data-live has a value holds a form, and is replaced only when that value changes.
const main = document.querySelector("main");
const offline = document.getElementById("offline");
const FOCUSABLE = "a, button, input:not([type=hidden]), pre[tabindex]";
const served = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, identity(part)]));

function identity(part) {
  return part.dataset.live || part.innerHTML;
}

async function load(address) {
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { response, page };
}

function update(page) {
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const part = document.getElementById(fresh.id);
    if (!part || served.get(fresh.id) === identity(fresh)) continue;
    served.set(fresh.id, identity(fresh));
    const focused = [...part.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
    const holdsForm = Boolean(fresh.dataset.live);
    part.replaceChildren(...fresh.childNodes);
    // A form's buttons have changed, and a key press must not land on one that its reader has not seen.
    if (!holdsForm) part.querySelectorAll(FOCUSABLE)[focused]?.focus({ preventScroll: true });
  }
  document.title = page.title;
  main.dataset.refresh = page.querySelector("main").dataset.refresh;
  document.dispatchEvent(new Event("updated"));
}

function isInUse() {
  return document.hidden || !getSelection().isCollapsed || main.matches(":active");
}

async function keepCurrent() {
  while (main.dataset.refresh) {
    const isOutage = main.dataset.refresh === "outage";
    await new Promise((wake) => setTimeout(wake, 1000 * (isOutage ? 2 : main.dataset.refresh)));
    if (isInUse()) continue;
    try {
      const { response, page } = await load(location.href);
      if (response.redirected || (isOutage && response.status < 500)) return location.assign(response.url);
      offline.hidden = response.ok || isOutage;
      if (response.ok && !isInUse()) update(page);
    } catch {
      offline.hidden = isOutage;
    }
  }
}

// The plan follows its form, and cannot be started while it lags behind.
function replanOnInput(form) {
  let latest = 0;
  form.addEventListener("input", async () => {
    const turn = ++latest;
    for (const start of document.querySelectorAll("#plan form button")) start.disabled = true;
    served.delete("plan");
    await new Promise((wake) => setTimeout(wake, 350));
    if (turn !== latest) return;
    const address = `${form.action}?${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`;
    const { page } = await load(address).catch(() => ({}));
    if (turn !== latest) return;
    if (!page?.getElementById("plan")) return location.assign(address);
    update(page);
    history.replaceState(null, "", address);
  });
}

document.querySelectorAll("[data-replans]").forEach(replanOnInput);
document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copies) return;
  const text = document.getElementById(target.dataset.copies);
  getSelection().selectAllChildren(text);
  await navigator.clipboard.writeText(text.textContent);
  target.textContent = "Copied";
});
// A page that Back brings out of the browser's cache may hold a plan and a form that no longer agree.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
keepCurrent();
