// Shows the template that the address names, as #s3 or #s3/5, in a dialog. The part after the slash is a group to unfold.
// Because a link opens the dialog, Back closes it, and its address can be passed on.

const dialog = document.querySelector("dialog");
let openedByLink = false;
let shownAddress = null;
let lastLink = null;

function openDialog(template, group) {
  const body = dialog.querySelector(".body");
  body.replaceChildren(template.content.cloneNode(true));
  dialog.querySelector("header").replaceWith(body.querySelector("header"));
  dialog.showModal();
  enhance(body);
  const unfolded = body.querySelector(`details[data-group="${Number(group)}"]`);
  unfolded?.setAttribute("open", "");
  enhance(body);
  body.focus();
  body.scrollTop = 0;
  unfolded?.scrollIntoView();
  focusReplay(unfolded ?? body);
}

// returnToRow goes back to the link that opened an address or, where the address was passed on, to its row.
function returnToRow(address) {
  const link = lastLink?.hash === address ? lastLink : [...document.querySelectorAll(`a[href="${address.split("/")[0]}"]`)].at(-1);
  link?.focus();
}

function followAddress() {
  const [id, group] = location.hash.slice(1).split("/"), template = document.getElementById(id)?.closest("template.detail");
  const left = shownAddress;
  shownAddress = template ? location.hash : null;
  if (template) return openDialog(template, group);
  dialog.close();
  if (left) returnToRow(left);
}

document.addEventListener("click", ({ target }) => (lastLink = target.closest("a") ?? lastLink));
addEventListener("hashchange", () => {
  openedByLink = true;
  followAddress();
});

// Closing the dialog in any other way takes its name out of the address.
// The event comes late, so the address may have moved on to another name, which must stay.
dialog.addEventListener("close", () => {
  if (dialog.open || location.hash !== shownAddress) return;
  if (openedByLink) return history.back();
  history.replaceState(null, "", location.href.split("#")[0]);
  followAddress();
});
dialog.querySelector(".close").addEventListener("click", () => dialog.close());
addEventListener("load", followAddress); // any earlier, the browser would take the focus back for the address
