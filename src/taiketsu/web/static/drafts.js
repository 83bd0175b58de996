// Forms with rows to add, and with a preview that follows the typing.
import { dataOf, post } from "./forms.js";
import { morph } from "./live.js";

const form = document.querySelector("form[data-preview]");
let rows = 0;
let asking = false;
let outdated = false;

// One question at a time, so that answers come in order and a fast typist queues nothing.
async function preview() {
  outdated = true;
  if (asking || !form) return;
  asking = true;
  while (outdated) {
    outdated = false;
    const response = await post(form.dataset.preview, JSON.stringify(dataOf(form))).catch(() => null);
    if (response?.ok) await morph(document.getElementById("preview"), await response.text());
  }
  asking = false;
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add]")) {
    const template = target.closest("section").querySelector("template");
    template.insertAdjacentHTML("beforebegin", template.innerHTML.replaceAll(".KEY.", `.row${++rows}.`));
    template.previousElementSibling.querySelector("input, select").focus();
  } else if (target.matches("[data-remove]")) {
    target.closest("section").querySelector("[data-add]").focus();
    target.closest("[data-row]").remove();
    preview();
  }
});

form?.addEventListener("input", ({ target }) => {
  if (target.name === "pairings[]") form.elements.paired_by_hand.checked = true;
  preview();
});
preview();
