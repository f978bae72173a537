// Shows the template that the address names, as #s3 or #s3/5, in a dialog. The part after the slash is a group to unfold.
// Because a link opens the dialog, Back closes it, and its address can be passed on.

const dialog = document.querySelector("dialog");
let openedByLink = false;
let shownAddress = null;

const addressedTemplate = () => document.getElementById(location.hash.slice(1).split("/")[0])?.closest("template.detail");

function followAddress() {
  const template = addressedTemplate(), group = location.hash.split("/")[1];
  shownAddress = template ? location.hash : null;
  if (!template) return dialog.close();
  const body = dialog.querySelector(".body");
  body.replaceChildren(template.content.cloneNode(true));
  dialog.showModal();
  enhance(body);
  const unfolded = body.querySelector(`details[data-group="${Number(group)}"]`);
  unfolded?.setAttribute("open", "");
  enhance(body);
  body.focus();
  dialog.scrollTop = 0;
  unfolded?.scrollIntoView();
}

addEventListener("hashchange", () => {
  openedByLink = true;
  followAddress();
});

// Closing the dialog in any other way takes its name out of the address.
// The event comes late, so the address may have moved on to another name, which must stay.
dialog.addEventListener("close", () => {
  if (dialog.open || location.hash !== shownAddress) return;
  if (openedByLink) history.back();
  else history.replaceState(null, "", location.href.split("#")[0]);
});
dialog.querySelector(".close").addEventListener("click", () => dialog.close());
followAddress();
