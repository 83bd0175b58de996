// Forms are sent as JSON: to `data-post`, or as the command `data-do`. A field's name is its
// path in that JSON. The pressed button's value, and that of a `data-merge` choice, is JSON too.

const RETRY_DELAYS = [300, 1000, 3000];
const TOAST_TIME = 8000;
const state = document.body.dataset;
export const busy = new Set();
let toastTimer;

export function toast(key, message) {
  const box = document.getElementById("toast");
  box.textContent = message ?? box.dataset[key] ?? "";
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.textContent = ""), TOAST_TIME);
}

export function post(address, body, type = "application/json") {
  const csrf = document.querySelector("meta[name=csrf]").content;
  return fetch(address, { method: "POST", body, headers: { "Content-Type": type, "X-CSRFToken": csrf } });
}

export function dataOf(form, button) {
  const data = JSON.parse(button?.value || "{}");
  for (const field of form.elements) {
    const value = field.name && !field.disabled ? valueOf(field) : undefined;
    if ("merge" in field.dataset) Object.assign(data, JSON.parse(field.value));
    if (value === undefined) continue;
    const path = field.name.startsWith("[") ? JSON.parse(field.name) : field.name.split(".");
    const lists = path.map((key) => !field.name.startsWith("[") && /^\d+$/.test(key));
    const last = path.pop();
    const parent = path.reduce((node, key, n) => (node[key] ??= lists[n + 1] ? [] : {}), data);
    if (last.endsWith("[]")) (parent[last.slice(0, -2)] ??= []).push(value);
    else parent[last] = value;
  }
  if (form.dataset.do) data.do ??= form.dataset.do;
  const contest = form.closest("[data-contest]");
  if (contest) data.number = Number(contest.dataset.contest);
  if (form.dataset.do || "inSequence" in form.dataset) data.seq = Number(state.seq);
  return data;
}

function valueOf(field) {
  if (field.type === "checkbox" || field.type === "radio") {
    return field.checked ? (field.getAttribute("value") ?? true) : undefined;
  }
  const text = "fragment" in field.dataset ? location.hash.slice(1) : field.value;
  if (!text.trim()) return "null" in field.dataset ? null : "keep" in field.dataset ? "" : undefined;
  if ("list" in field.dataset) return [text.trim()];
  return field.type === "textarea" ? text : text.trim();
}

// A command carries its `seq`, so the server applies it once however often it arrives.
async function deliver(address, data) {
  for (const delay of "seq" in data ? RETRY_DELAYS : []) {
    const response = await post(address, JSON.stringify(data)).catch(() => null);
    if (response && ![502, 503, 504].includes(response.status)) return response;
    await new Promise((wake) => setTimeout(wake, delay));
  }
  return post(address, JSON.stringify(data));
}

function goOn(form, reply) {
  const next = form.dataset.then;
  if (next === "reset") form.reset();
  else if (next === "reload") location.reload();
  else if (next === "link") location.assign(reply.link.replace(new URL(reply.link).origin, ""));
  else if (next === "reveal") {
    document.getElementById("renewed").hidden = false;
    Object.assign(document.getElementById("renewed-link"), { value: reply.link }).focus();
  } else if (next) location.replace(next.replace("{seq}", reply.seq));
}

function showRefusal(form, { reason, message }) {
  const place = form.querySelector("[data-problem]");
  if (place) place.textContent = message;
  else toast(null, message);
  for (const offer of form.querySelectorAll("[data-offer]")) offer.hidden = offer.dataset.offer !== reason;
}

// The browser takes spaces for an answer, and the server could only name the missing field's key.
function isFilledIn(form) {
  for (const field of form.elements) {
    if (field.required && field.value && !field.value.trim()) field.value = "";
  }
  return form.reportValidity();
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  event.preventDefault();
  if (!isFilledIn(form)) return;
  if (busy.has(form) || (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm))) return;
  busy.add(form);
  toast();
  try {
    const address = form.dataset.post ?? `/api/tables/${state.table}/commands`;
    const file = form.querySelector("[data-whole-body]")?.files[0];
    const response = await (file ? post(address, file) : deliver(address, dataOf(form, submitter)));
    (response.ok ? goOn : showRefusal)(form, await response.json());
  } catch {
    toast("unsent");
  } finally {
    busy.delete(form);
  }
});

// The second click of a double click would land on whatever the first one brought up.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")?.type === "submit") event.preventDefault();
});

document.querySelector("form[data-at-once]")?.requestSubmit();
