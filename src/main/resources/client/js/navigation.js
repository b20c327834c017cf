/**
 * Opens a page; with no address, or the present one, it loads that page again.
 * @param {string} [hash]
 */
export function go(hash = location.hash) {
  if (hash === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}

/**
 * An address to give to someone else.
 * @param {string} hash
 */
export const linkTo = (hash) => location.origin + location.pathname + hash;
