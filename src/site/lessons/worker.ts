// The service worker of the pupil's pages. It asks the network first, so that an update always arrives.

interface WorkerEvent extends Event {
  readonly request: Request;
  readonly data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The DOM's types know no worker. */
const worker = globalThis as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
};

const CACHE = 'match-game-lessons';
/** On a network that is there in name only, the kept copy stands in after this long. */
const PATIENCE_MS = 4000;
const DIST = new URL('..', location.href).href;
const PAGES = ['lesson.html', 'lesson.js', 'lessons.html', 'lessons.js', 'site.css', 'icon.svg']
  .map((name) => `${DIST}site/${name}`)
  .concat(`${DIST}match-lesson.js`);

const isKept = (url: string): boolean => PAGES.includes(url) || url.startsWith(`${DIST}lang/`);

async function refresh(url: string): Promise<Response> {
  const response = await fetch(url, { cache: 'no-cache' });
  // A sign-in page on a school's wifi must not take a lesson's place.
  if (!response.ok || response.redirected) throw new Error(`${url} did not come.`);
  await (await caches.open(CACHE)).put(url, response.clone());
  return response;
}

async function answer(request: Request, url: string, fresh: Promise<Response>): Promise<Response> {
  const kept = await caches.match(url, { cacheName: CACHE });
  if (!kept) return fresh.catch(() => fetch(request));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

worker.addEventListener('install', (event) =>
  event.waitUntil(Promise.all(PAGES.map(refresh)).then(() => worker.skipWaiting())),
);

worker.addEventListener('message', (event) =>
  event.waitUntil(Promise.allSettled((event.data as string[]).filter(isKept).map(refresh))),
);

worker.addEventListener('fetch', (event) => {
  const url = event.request.url.replace(/[?#].*/s, '');
  if (!isKept(url)) return;
  const fresh = refresh(url);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(answer(event.request, url, fresh));
});
