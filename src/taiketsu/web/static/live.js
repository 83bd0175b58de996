// Keeping the page up to date. Parts are morphed into place, which leaves typing and focus alone.
import { busy } from "./forms.js";
import { hasTurn, takeTurns } from "./turns.js";

const SILENCE = 40_000; // The server speaks every 15 seconds.
const RETRY = 1500;
const ASK_EVERY = 1000;
const state = document.body.dataset;
const offline = document.getElementById("offline");
const query = `parts=${state.live}&${location.search.slice(1)}`;
const shown = new Map();
let following, hangUp, timer;

export async function morph(target, text) {
  const hadFocus = target.contains(document.activeElement);
  await htmx.swap({ text, target, sourceElement: target, swap: "innerMorph" });
  if (hadFocus && !target.contains(document.activeElement)) target.focus({ preventScroll: true });
}

function show({ seq, log, log_more, ...parts }) {
  if (seq) state.seq = seq;
  for (const [name, text] of Object.entries(parts)) {
    if (shown.get(name) === text) continue;
    shown.set(name, text);
    const target = document.getElementById(`part-${name}`);
    if (text.trim()) morph(target, text);
    else target.replaceChildren();
  }
  const entries = document.getElementById("log");
  if (log) morph(entries, log).then(showLatest);
  if (log_more) {
    entries.insertAdjacentHTML("beforeend", log_more);
    for (const undo of entries.querySelectorAll("[data-undoes]")) {
      document.getElementById(undo.dataset.undoes)?.classList.add("undone");
    }
    showLatest();
  }
}

// On a phone the log is far below, so its last entry is repeated above the moves.
function showLatest() {
  const last = document.querySelector("#log > .entry:last-child:not(.framed, .seated)");
  document.getElementById("latest").innerHTML = last?.innerHTML ?? "";
}

function later(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function heard() {
  offline.hidden = true;
  later(SILENCE, lost);
}

async function lost() {
  hangUp?.();
  offline.hidden = false;
  later(RETRY * (1 + Math.random()), connect);
  const answer = await fetch(`/api/tables/${state.table}/log?before=1`).catch(() => null);
  // The seat is gone, and the page will say so; unless an answer with its new link is on the way.
  if (answer?.status === 401 && !busy.size) location.reload();
}

function listen() {
  const source = new EventSource(`/t/${state.table}/live?${query}`);
  hangUp = () => source.close();
  source.onerror = lost;
  source.addEventListener("alive", heard);
  source.onmessage = ({ data }) => {
    heard();
    show(JSON.parse(data));
  };
  later(SILENCE, lost);
}

async function ask(after = 0) {
  const asking = new AbortController();
  hangUp = () => asking.abort();
  later(SILENCE, lost);
  const news = await fetch(`/t/${state.table}/news?${query}&after=${after}`, { signal: asking.signal })
    .then((answer) => answer.ok && answer.json())
    .catch(() => null);
  if (asking.signal.aborted) return;
  if (!news) return lost();
  offline.hidden = true;
  later(ASK_EVERY, () => ask(news.seq));
  show(news);
}

// A hidden page does neither, and catches up when it is shown.
function wayToFollow() {
  if (document.hidden) return null;
  return hasTurn() ? listen : ask;
}

function connect() {
  hangUp?.();
  clearTimeout(timer);
  following = wayToFollow();
  following?.();
}

export function follow() {
  addEventListener("offline", lost);
  addEventListener("online", connect);
  takeTurns(() => {
    if (wayToFollow() !== following) connect();
  });
}
