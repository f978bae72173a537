// Shows the template that the address names, as #s3 or #s3/5, in a dialog. The part after the slash is a group to unfold.
// Because a link opens the dialog, Back closes it, and its address can be passed on.

const dialog = document.querySelector("dialog");
let openedByLink = false;

function followAddress() {
  const [id, group] = location.hash.slice(1).split("/"), template = document.getElementById(id);
  if (!template?.matches("template.detail")) return dialog.close();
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
  openedByLink = location.hash !== "";
  followAddress();
});

function leaveDialog(event) {
  event.preventDefault();
  if (openedByLink) return history.back();
  history.replaceState(null, "", location.href.split("#")[0]);
  dialog.close();
}

dialog.addEventListener("cancel", leaveDialog);
dialog.querySelector(".close").addEventListener("click", leaveDialog);
followAddress();
