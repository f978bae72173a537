// Helpers for building elements. Strings become text nodes, so no text can become markup.
"use strict";

function fill(node, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, ...children);

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);

const button = (text, name, onclick) => html("button", { class: "control", "aria-label": name, title: name, onclick }, text);

const count = (n, one, many = one + "s") => `${n} ${n === 1 ? one : many}`;

function isOnScreen(node) {
  const { top, bottom, height } = node.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight && !node.closest("details:not([open])");
}

// bindKeys gives keys to node while the focus is in it and it can be seen. A control in it keeps the keys that work it.
function bindKeys(node, actions) {
  const keeps = (control, key) => control.matches("select") || (key === " " && control.matches("button")) ||
    (!key.startsWith("Arrow") && control.matches(".moves"));
  node.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (!actions[key] || altKey || ctrlKey || metaKey || shiftKey || keeps(target, key) || !isOnScreen(node)) return;
    event.preventDefault();
    actions[key]();
  });
}

// follow keeps what show draws in step with some controls. After Back, a browser restores their values without an event of theirs.
function follow(controls, show) {
  for (const control of controls) control.addEventListener(control.matches("select") ? "change" : "input", show);
  addEventListener("pageshow", show);
  show();
}

function download(name, text) {
  html("a", { download: name, href: URL.createObjectURL(new Blob([text], { type: "text/plain" })) }).click();
}

// The style sheets show the controls that need a script only under this class.
document.documentElement.classList.add("scripted");
