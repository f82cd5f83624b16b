// Keeps a page current by fetching it again, and a plan in step with its form.
import { patch } from "./patch.js";

const main = document.querySelector("main");
const [offline, held, signedOut] = ["offline", "held", "signed-out"].map((id) => document.getElementById(id));
let hasTyped = false;

async function load(address) {
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { response, page };
}

function update(page) {
  patch(main, page.querySelector("main"));
  document.title = page.title;
  held.hidden = !main.querySelector(".log.held");
  document.dispatchEvent(new Event("updated"));
}

async function keepCurrent() {
  let isFirst = true;
  while (main.dataset.refresh || !held.hidden) {
    const isOutage = main.dataset.refresh === "outage";
    // A page that came without its slow part asks for it at once, but only once.
    const seconds = isFirst && document.getElementById("pending") ? 0 : Number(main.dataset.refresh) || 2;
    isFirst = false;
    await new Promise((wake) => setTimeout(wake, 1000 * seconds));
    if (document.hidden) continue;
    try {
      const address = location.href;
      const { response, page } = await load(address);
      if (address !== location.href || main.querySelector("[aria-busy]")) continue; // Its form has asked for another plan meanwhile.
      const isDown = response.status >= 500;
      offline.hidden = !isDown || isOutage;
      signedOut.hidden = new URL(response.url).pathname !== "/sign-in";
      if (isDown || (!signedOut.hidden && (hasTyped || main.querySelector(":popover-open")))) continue;
      if (response.redirected || isOutage) return location.assign(response.url);
      if (!main.matches(":active")) update(page); // Nothing moves in the middle of a click.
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
    document.getElementById("plan").setAttribute("aria-busy", "true");
    await new Promise((wake) => setTimeout(wake, 350));
    if (turn !== latest) return;
    const address = `${form.action}?${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`;
    const { page } = await load(address).catch(() => ({}));
    if (turn !== latest) return;
    if (!page?.getElementById("plan")) return location.assign(address);
    patch(document.getElementById("plan"), page.getElementById("plan"));
    history.replaceState(null, "", address);
  });
}

document.querySelectorAll("[data-replans]").forEach(replanOnInput);
main.addEventListener("input", () => (hasTyped = true));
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
