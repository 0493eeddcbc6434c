// The service worker. It keeps the page's own files, so that a reload works offline. The network
// comes first, so nothing is ever out of date, and no project or account passes through here.

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const skipWaiting: () => Promise<void>;

const on = (type: string, listener: (event: WorkerEvent) => void) =>
  addEventListener(type, (event) => listener(event as WorkerEvent));
const folder = new URL(".", location.href).href;
const cacheName = `${folder} ${BUILD_HASH}`;
const kept = new Set(OFFLINE_PATHS.map((path) => new URL(path, folder).href));

on("install", (event) => {
  const filled = caches.open(cacheName).then((cache) => cache.addAll([...kept]));
  event.waitUntil(filled.then(() => skipWaiting()));
});

on("activate", (event) => {
  const isOld = (name: string) => name.startsWith(`${folder} `) && name !== cacheName;
  const dropOld = (names: string[]) =>
    Promise.all(names.filter(isOld).map((old) => caches.delete(old)));
  event.waitUntil(caches.keys().then(dropOld));
});

on("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (!kept.has(url)) return;
  const fromCache = async () => (await caches.match(url, { cacheName })) ?? Response.error();
  // A proxy answers for a server that is down.
  const unlessDown = (response: Response) => (response.status < 500 ? response : fromCache());
  event.respondWith(fetch(event.request).then(unlessDown, fromCache));
});

export {};
