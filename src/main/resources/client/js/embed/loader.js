// Served as /embed.js, and run in a publisher's page. It puts the embed's frame after its own script tag, keeps that frame
// as tall as its content, and turns the frame's messages into DOM events. It is a classic script with no imports, so that
// any origin may load it.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { provider, idToken, title, ...parameters } = /** @type {Record<string, string>} */ ({ ...script.dataset });
  const address = new URL("embed", script.src);
  address.search = String(new URLSearchParams({ ...parameters, origin: location.origin, room: String(innerHeight) }));

  /**
   * The site's own reader, whose ID token goes by message and never into an address.
   * @type {{ provider: string, idToken: string | null } | undefined}
   */
  let reader = provider ? { provider, idToken: idToken || null } : undefined;
  let ready = false;
  let lastType = "";

  const frame = Object.assign(document.createElement("iframe"), {
    src: address.href,
    title: title ?? "Puzzle",
    loading: "lazy",
    allow: "clipboard-write; web-share",
    /** @type {(provider: string, idToken: string | null) => void} */
    signIn(provider, idToken) {
      reader = { provider, idToken };
      sendReader();
    },
  });
  frame.style.cssText = "display: block; width: 100%; height: 300px; border: 0";

  function sendReader() {
    if (ready && reader) frame.contentWindow?.postMessage({ type: "gridhall:sign-in", ...reader }, address.origin);
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== address.origin) return;
    const { type, ...detail } = data;
    if (type === "gridhall:resize") {
      frame.style.height = `${detail.height}px`;
      // A game is taller than the cover that the reader has just pressed, and its keyboard is at the bottom.
      if (lastType === "gridhall:start" && document.activeElement === frame) frame.scrollIntoView({ block: "nearest" });
    }
    lastType = type;
    if (type === "gridhall:ready") {
      frame.title = title ?? detail.title;
      ready = true;
      sendReader();
    }
    frame.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  });

  // The browser will not draw the frame in a page that is not listed, so the frame cannot report that itself.
  const isListed = `${address.origin} {{embedOrigins}}`.split(" ").some((listed) => {
    const [scheme, domain] = listed.split("*");
    return domain ? location.origin.startsWith(scheme) && location.origin.endsWith(domain) : location.origin === listed;
  });
  if (!isListed) {
    const detail = { code: "origin-not-listed", facts: { origin: location.origin } };
    frame.onload = () => frame.dispatchEvent(new CustomEvent("gridhall:error", { detail, bubbles: true }));
  }

  // A browser moves a script that comes before all content into the head, where nothing is shown.
  if (!script.closest("head")) script.after(frame);
  else if (document.body) document.body.prepend(frame);
  else addEventListener("DOMContentLoaded", () => document.body.prepend(frame));
})();
