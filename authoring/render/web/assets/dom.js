const embedded = JSON.parse(document.getElementById('data').textContent);
const data = typeof embedded === 'string' ? JSON.parse(atob(embedded)) : embedded;
const byId = id => document.getElementById(id);

// Strings among the children become text nodes, so no text is ever read as markup.
function h(tag, attributes, ...children) {
  const [name, ...classes] = tag.split('.');
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (key.startsWith('on')) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? '' : value);
  }
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

const rich = runs => runs.map(([text, bold, italic]) => {
  const inner = italic ? h('em', null, text) : text;
  return bold ? h('strong', null, inner) : inner;
});

// A private window, or a page opened from disk, may have no storage.
function stored(area, key, value) {
  try {
    if (value === undefined) return JSON.parse(window[area].getItem(key));
    window[area].setItem(key, JSON.stringify(value));
  } catch { /* the page still works, and only forgets */ }
  return null;
}
