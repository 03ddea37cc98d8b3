/** Plouf's service worker: it opens the site without a network. */

// The page is one file that asks for nothing once it is open, so no update can disturb a game.
const PAGE = new URL("./", location.href).href;
const FILES = ["./", .../** @type {string[]} */ (JSON.parse(`/* files */`))];
const CACHE = `plouf ${PAGE}`; // other sites may share this host
const NETWORK_PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const addresses = FILES.map((name) => new URL(name, PAGE).href);

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(addresses.map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (!addresses.includes(address)) return;
  // On a slow network the kept copy opens, and the new one is there for the next start.
  const refreshed = refresh(address).catch(() => {});
  const patience = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  event.waitUntil(refreshed);
  event.respondWith(
    Promise.race([refreshed, patience])
      .then(() => caches.match(address, { cacheName: CACHE }))
      .then((kept) => kept ?? fetch(event.request)),
  );
});

/**
 * Keeps the host's copy, unless that is an error, another page, or only part of ours.
 * @param {string} address
 */
async function refresh(address) {
  const response = await fetch(address, { cache: "no-cache" });
  const content = await response.blob();
  if (!response.ok || (address === PAGE && !isWholePage(await content.text()))) {
    throw new Error(`${address} is not Plouf's`);
  }
  const cache = await caches.open(CACHE);
  await cache.put(address, new Response(content));
}

/** @param {string} html */
function isWholePage(html) {
  return html.includes('<script id="payload"') && html.includes("</html>");
}
