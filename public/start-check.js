// Shows a message if the app's first scripts or its styles did not arrive, or the browser cannot run them.
// It is a file of its own because the page's policy allows no inline script.
addEventListener('load', () => {
  const root = document.documentElement;
  const hasStyles = getComputedStyle(root).getPropertyValue('--control') !== '';
  if ('started' in root.dataset && hasStyles) return;
  const message = document.getElementById('start-failure').content.firstElementChild;
  message.style.cssText =
    'position: fixed; inset: 0; display: grid; grid-template-columns: minmax(0, 32em); place-content: safe center;' +
    'gap: 2em; padding: 1.5em; overflow: auto; background: var(--paper, white)';
  document.body.append(message);
});
