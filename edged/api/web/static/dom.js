// Builds elements from plain values. Strings only ever become text nodes.

export const $ = (selector, within = document) => within.querySelector(selector);

/** `h("p.quiet", { title: "…" }, "text", child)`. Children that are falsy are left out. */
export function h(tagAndClasses, attributes, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (name === "style") Object.assign(element.style, value);
    else if (value) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `static/icons.svg#${name}`);
  svg.append(use);
  return svg;
}

const drawnFrom = new WeakMap();

/** Draw only the items that have changed, so that a selection elsewhere stays put. */
export function show(container, items, draw) {
  const old = new Map([...container.children].map((child) => [drawnFrom.get(child), child]));
  const focused = container.contains(document.activeElement) && document.activeElement.id;
  const wanted = items.map((item) => {
    const source = JSON.stringify(item);
    const element = old.get(source) ?? draw(item);
    old.delete(source);
    drawnFrom.set(element, source);
    return element;
  });
  const staying = new Set(wanted);
  for (const child of [...container.children]) if (!staying.has(child)) child.remove();
  wanted.forEach((element, index) => {
    const there = container.children[index];
    if (there !== element) container.insertBefore(element, there ?? null);
  });
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** Show a dialog until `submit` succeeds or it is closed, with any error inside it. */
export function ask(dialog, submit) {
  const error = $(".error", dialog);
  error.textContent = "";
  const attempt = async (work) => {
    try {
      await work();
      dialog.close();
    } catch (fault) {
      error.textContent = fault.message;
      for (const part of [$(".buttons", dialog), error]) part.scrollIntoView({ block: "nearest" });
    }
  };
  $("form", dialog).onsubmit = (event) => {
    event.preventDefault();
    attempt(submit);
  };
  for (const button of dialog.querySelectorAll("[data-close]")) button.onclick = () => dialog.close();
  dialog.showModal();
  return attempt;
}
