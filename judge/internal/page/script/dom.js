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

const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey;

function download(name, text) {
  html("a", { download: name, href: URL.createObjectURL(new Blob([text], { type: "text/plain" })) }).click();
}

// The style sheets show the controls that need a script only under this class.
document.documentElement.classList.add("scripted");
