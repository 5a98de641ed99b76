// The part of the address after the #: the settings, and `at`, the place in the page.
//
// History entries that share one state make a visit. Back and Forward within a visit move the page
// and leave the settings alone. A link that changes a setting starts a new visit, so Back undoes it.

import { keep, recall } from "./storage.js";

// Safari allows about three changes of address a second.
const PAUSE = 350;

// A reload may take its address before the last change is written, so that is kept beside it.
const [left, lastAddress] = recall("sessionStorage", "address") ?? [];
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (arrival?.type === "reload" && lastAddress?.split("#")[0] === location.href.split("#")[0]) {
  history.replaceState(left, "", lastAddress);
}
keep("sessionStorage", "address", []);

/** Fires "leave" before the place changes, "arrive" after, and "write" at every new address. */
export const moves = new EventTarget();
/** The settings as text, those of figures that have not loaded yet included. */
export let stored = settingsIn(location.hash);
/** The id that the address points at, and the names of its history entry and visit. */
export let here = entryFor(location.hash, history.state);
history.replaceState(here, "");

/** @type {{ load: () => void, save: () => void }[]} */
const settings = [];
/** How each earlier visit was left. @type {Map<number, string>} */
const visits = new Map();
let [timer, lastWritten] = [0, -PAUSE];

/** @param {(typeof settings)[0]} setting */
export const remember = (setting) => settings.push(setting);

/** Where a name comes twice, the later wins. @param {string} hash */
function settingsIn(hash) {
  const named = new URLSearchParams(hash.includes("=") ? hash.slice(1) : "");
  const { at: _at, keep: _keep, ...state } = Object.fromEntries(named);
  return new URLSearchParams(state);
}

/** @param {string} hash @param {{ entry?: number, visit?: number }?} known */
function entryFor(hash, known) {
  const at = hash.includes("=") ? new URLSearchParams(hash.slice(1)).get("at") : hash.slice(1);
  return { at, entry: known?.entry ?? Math.random(), visit: known?.visit ?? Math.random() };
}

/** The page's present state, as the part of an address from # on. @param {string?} [at] */
export function stateHash(at) {
  for (const setting of settings) setting.save();
  const state = new URLSearchParams(stored);
  if (at) state.set("at", at);
  return `#${state}`;
}

export function writeSoon() {
  timer ||= setTimeout(write, lastWritten + PAUSE - performance.now());
}

const presentAddress = () =>
  location.href.split("#")[0] + stateHash(here.at).replace(/^#at=/, "#").replace(/^#$/, "");

function write() {
  clearTimeout(timer);
  [timer, lastWritten] = [0, performance.now()];
  history.replaceState(here, "", presentAddress());
  moves.dispatchEvent(new Event("write"));
}

/** @param {typeof here} next @param {string} state Its settings, should it be a new visit. */
function arrive(next, state) {
  if (next.visit !== here.visit) {
    visits.set(here.visit, stateHash());
    stored = settingsIn(visits.get(next.visit) ?? state);
    for (const setting of settings) setting.load();
  }
  here = next;
  write();
  moves.dispatchEvent(new Event("arrive"));
}

/** Go to a new entry that changes only the settings it names. @param {string} hash */
function amend(hash) {
  const named = settingsIn(hash);
  const next = entryFor(hash, named.size ? null : { visit: here.visit });
  next.at ??= here.at;
  arrive(next, `${stateHash()}&${named}`);
}

/** Follow a link within the page, such as `#at=softmax&digit=e3`. @param {string} hash */
export function follow(hash) {
  write();
  moves.dispatchEvent(new Event("leave"));
  history.pushState(null, "");
  amend(hash);
}

addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest?.("a[href^='#']:not(.skip)");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow(String(link.getAttribute("href")));
});

// Back, Forward, or an address typed in, which is a whole new state unless it says to keep this one.
addEventListener("popstate", () => {
  const { hash } = location;
  moves.dispatchEvent(new Event("leave"));
  if (!history.state && (!hash.includes("=") || hash.startsWith("#keep&"))) amend(hash);
  else arrive(entryFor(hash, history.state), hash);
});
// A change made in the last moment must reach the address before a reload or another page.
addEventListener("beforeunload", () => timer && write());
// An iPhone sends only this one, which is too late to change the address.
addEventListener("pagehide", () => keep("sessionStorage", "address", [here, presentAddress()]));
