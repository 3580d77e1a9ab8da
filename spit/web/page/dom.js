// Finding the parts of index.html.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** What spit/web/build.py put in a script element. @param {string} id */
export function built(id) {
  return JSON.parse(find(`#${id}`, HTMLScriptElement).text);
}

/** Show one line under the title. @param {string} words */
export function tell(words) {
  find("#status", HTMLElement).textContent = words;
}

/** Show a message that stays until it is dismissed, or "" for none. @param {string} words */
export function notify(words) {
  find("#notice span", HTMLElement).textContent = words;
  find("#notice", HTMLElement).hidden = !words;
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}
