// Makes a part of the page match a fresh copy of it, changing as little as it can. What stays keeps its focus,
// scroll position and selection, and browsers keep what was typed into a field whatever its attributes say.
const READERS_ATTRIBUTES = ["open", "tabindex"];
// An open dialog, and a form or a refusal that came back from the ledger, stay as their reader saw them.
const STAYS = ":popover-open, [data-stays]";

export function patch(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) return patchText(old, fresh.data);
  if (old.matches(STAYS)) return;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !READERS_ATTRIBUTES.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && name !== "open") old.setAttribute(name, value);
  }
  (old.matches("pre.log") ? patchLog : patchChildren)(old, fresh);
}

function patchText(old, text) {
  if (!text.startsWith(old.data)) old.data = text;
  else if (text.length > old.length) old.appendData(text.slice(old.length));
}

// A log scrolls from its end. Only its tail is served, so a long one loses its top as it grows.
function patchLog(log, fresh) {
  const isScrolledBack = log.scrollTop < -1;
  const isBeingRead = isScrolledBack || (!getSelection().isCollapsed && getSelection().containsNode(log, true));
  if (isBeingRead && !fresh.textContent.startsWith(log.textContent)) return log.classList.add("held");
  const fromTop = log.scrollHeight + log.scrollTop;
  patchChildren(log, fresh);
  if (isScrolledBack) log.scrollTop = fromTop - log.scrollHeight;
}

// Nodes are never moved, since that would reset them.
function patchChildren(parent, fresh) {
  const ids = new Set([...fresh.children].map((child) => child.id).filter(Boolean));
  let next = parent.firstChild;
  const dropUntil = (end) => {
    while (next !== end) {
      const old = next;
      next = old.nextSibling;
      if (!old.matches?.(STAYS) && !old.querySelector?.(STAYS)) old.remove();
    }
  };
  for (const child of [...fresh.childNodes]) {
    const old = counterpart(child, next, ids);
    if (!old) {
      parent.insertBefore(child, next);
      continue;
    }
    dropUntil(old);
    next = old.nextSibling;
    patch(old, child);
  }
  dropUntil(null);
}

function counterpart(fresh, first, wantedIds) {
  if (fresh.nodeType !== Node.ELEMENT_NODE) return first?.nodeType === fresh.nodeType ? first : null;
  const wanted = identity(fresh);
  for (let old = first; old; old = old.nextSibling) {
    if (old.nodeType === Node.ELEMENT_NODE && identity(old) === wanted) return old;
    if (wantedIds.has(old.id)) break;
  }
  return null;
}

// A button never turns into another, or a key press could land on one that its reader has not seen.
function identity(element) {
  const { localName, id } = element;
  if (id || localName === "a") return `${localName} ${id}`;
  if (localName === "button") return `button ${element.textContent}`;
  if (localName === "input") return `input ${element.name}`;
  if (element.matches(".list tr")) return `tr ${element.querySelector("a")?.getAttribute("href")}`;
  return `${localName} ${element.classList[0]}`;
}
