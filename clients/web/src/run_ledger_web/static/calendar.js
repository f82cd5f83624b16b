// Selecting partitions with a pointer or the keyboard. Without this script each cell is a plain link.
const CELL = ".calendar a, .strip a";
const form = document.getElementById("selection");
const tip = Object.assign(document.createElement("div"), { id: "tip", hidden: true });
let cells = [];
let anchor, reach; // The dates at the two ends of the selection.
let isDragging = false;
let isTouch = false;

const dateOf = (cell) => cell.ariaLabel.split(" · ")[0];
const cellAt = (event) => event.target.closest?.(CELL);
const isSelectable = (cell) => Boolean(cell?.closest(".calendar"));

function prepare() {
  tip.hidden = true;
  // Each group is one stop for Tab, and the arrow keys move within it.
  for (const group of document.querySelectorAll(".calendar, .strip")) {
    const links = [...group.querySelectorAll("a")];
    const stop = links.includes(document.activeElement) ? document.activeElement : links.at(-1);
    for (const link of links) link.tabIndex = link === stop ? 0 : -1;
  }
  cells = [...document.querySelectorAll(".calendar a")];
  paint();
}

function paint() {
  if (!form) return [];
  const [first, last] = [anchor, reach]
    .map((date) => (date ? cells.findIndex((cell) => cell.ariaLabel.startsWith(`${date} · `)) : -1))
    .sort((one, other) => one - other);
  const chosen = first < 0 ? [] : cells.slice(first, last + 1);
  for (const cell of document.querySelectorAll(".calendar .selected")) cell.classList.remove("selected");
  for (const cell of chosen) cell.classList.add("selected");
  form.classList.toggle("chosen", chosen.length > 0);
  const only = chosen.length === 1 ? chosen[0] : null;
  form.querySelector("output").value = only?.ariaLabel ?? (chosen.length ? `${chosen.length.toLocaleString("en")} partitions` : "");
  Object.assign(form.querySelector("a"), { hidden: !only?.pathname.startsWith("/runs/"), href: only?.href ?? "" });
  return chosen;
}

function select(cell, extend) {
  reach = cell && dateOf(cell);
  if (!extend || !anchor) anchor = reach;
  const chosen = paint();
  form.from_date.value = chosen.length ? dateOf(chosen[0]) : "";
  form.to_date.value = chosen.length ? dateOf(chosen.at(-1)) : "";
}

function neighbour(cell, key) {
  const group = cell.closest(".calendar, .strip");
  const links = [...group.querySelectorAll("a")];
  const index = links.indexOf(cell);
  if (key !== "ArrowUp" && key !== "ArrowDown") {
    return { ArrowLeft: links[index - 1], ArrowRight: links[index + 1], Home: links[0], End: links.at(-1) }[key];
  }
  const rows = [...group.querySelectorAll("tbody tr")];
  const row = rows[rows.indexOf(cell.closest("tr")) + (key === "ArrowUp" ? -1 : 1)];
  const across = (link) => link.getBoundingClientRect().left - link.closest("tr").getBoundingClientRect().left;
  const distance = (link) => Math.abs(across(link) - across(cell));
  return row && [...row.querySelectorAll("a")].reduce((best, link) => (distance(link) < distance(best) ? link : best));
}

function showTip(cell) {
  tip.hidden = !cell;
  if (!cell) return;
  tip.textContent = cell.ariaLabel;
  tip.style.left = "0";
  const box = cell.getBoundingClientRect();
  const left = Math.min(box.left + (box.width - tip.offsetWidth) / 2, document.body.clientWidth - tip.offsetWidth - 8);
  Object.assign(tip.style, { left: `${Math.max(8, left)}px`, top: `${box.top - tip.offsetHeight - 6}px` });
}

const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
addEventListener("mousedown", (event) => {
  const cell = cellAt(event);
  if (!isSelectable(cell) || event.button || hasModifier(event)) return;
  event.preventDefault();
  cell.focus({ preventScroll: true });
  isDragging = true;
  // A finger that drags scrolls the page, so a second tap ends the range.
  select(cell, event.shiftKey || (isTouch && anchor === reach));
});
addEventListener("mouseover", (event) => {
  const cell = cellAt(event);
  showTip(cell);
  if (!isDragging || !isSelectable(cell)) return;
  cell.focus({ preventScroll: true });
  select(cell, true);
});
addEventListener("mouseup", () => (isDragging = false));
addEventListener("click", (event) => {
  // One click selects. Two, or Enter, follow the link.
  if (isSelectable(cellAt(event)) && event.detail === 1 && !hasModifier(event)) event.preventDefault();
});
addEventListener("focusin", (event) => {
  const cell = cellAt(event);
  showTip(cell);
  if (!cell) return;
  for (const stop of cell.closest(".calendar, .strip").querySelectorAll("[tabindex='0']")) stop.tabIndex = -1;
  cell.tabIndex = 0;
});
addEventListener("keydown", (event) => {
  const cell = cellAt(event);
  if (!cell || hasModifier(event)) return;
  if (event.key === "Escape") tip.hidden = true;
  if (event.key === "Escape" && isSelectable(cell)) return select(null);
  const next = event.key === " " ? cell : neighbour(cell, event.key);
  if (!next) return;
  event.preventDefault();
  next.focus();
  if (!isSelectable(cell)) return;
  if (event.shiftKey && !anchor) select(cell);
  select(next, event.shiftKey);
});
addEventListener("scroll", () => (tip.hidden = true), { passive: true });

// The slider goes to its moment once it has come to rest, and keeps the focus there.
const slider = document.querySelector("[data-submits]");
let resting;
slider?.addEventListener("change", () => {
  clearTimeout(resting);
  resting = setTimeout(() => slider.form.submit(), 300);
});
if (location.search.includes("as_of_position")) slider?.focus({ preventScroll: true });

document.body.append(tip);
document.addEventListener("updated", prepare);
prepare();
