/**
 * Adds copy buttons, and a search over the services. It makes no request, and writes only text.
 * Without it a page shows everything, and has no control that does nothing.
 */
export const PAGE_SCRIPT = `
for (const source of document.querySelectorAll('[data-copy]')) {
  const button = Object.assign(document.createElement('button'), { textContent: 'Copy' });
  button.setAttribute('aria-live', 'polite');
  button.title = 'Copy ' + source.dataset.copy;
  button.addEventListener('click', async () => {
    // A page on plain HTTP has no navigator.clipboard, and copies the selection.
    const copied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(source.textContent))
      .then(() => true, () => {
        getSelection().selectAllChildren(source);
        return document.execCommand('copy');
      });
    button.textContent = copied ? 'Copied' : 'Not copied';
    setTimeout(() => (button.textContent = 'Copy'), 2000);
  });
  source.after(button);
}

const list = document.getElementById('services');
if (list) {
  const [search, count, more, rest] = ['search', 'count', 'more', 'rest'].map((id) =>
    document.getElementById(id),
  );
  const step = list.children.length;
  if (rest) list.append(...rest.querySelectorAll('.card'));
  rest?.remove();
  const plain = (text) => text.normalize('NFKD').replace(/\\p{M}/gu, '').toLowerCase();
  const cards = [...list.children].map((card) => {
    const shown = [...card.querySelectorAll('.title, .summary')].map((part) => part.textContent);
    return { card, text: plain([...shown, card.dataset.words].join(' ')) };
  });
  let limit = step;
  const draw = () => {
    const words = plain(search.value).split(/\\s+/);
    const found = cards.filter(({ text }) => words.every((word) => text.includes(word)));
    const shown = new Set(found.slice(0, limit));
    for (const one of cards) one.card.hidden = !shown.has(one);
    count.textContent = found.length > 0
      ? 'Showing ' + shown.size + ' of ' + found.length + '.'
      : 'No service here has these words.';
    more.hidden = shown.size === found.length;
    return found;
  };
  search.addEventListener('input', () => {
    limit = step;
    draw();
  });
  more.addEventListener('click', () => {
    const firstNew = limit;
    limit += 4 * step;
    draw()[firstNew].card.querySelector('a').focus();
  });
  search.hidden = false;
  draw();
}
`;
