"use strict";

const data = JSON.parse(document.getElementById("data").textContent);

// Children that are strings become text nodes, so no text can become markup.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child || child === 0) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const count = (n, one, many = one + "s") => `${n} ${n === 1 ? one : many}`;
