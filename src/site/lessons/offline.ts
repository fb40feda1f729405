/** Has the pupil's pages work with no network, where the browser allows it. Plain http sites have no service worker. */
export async function workOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register('dist/site/lesson-worker.js', {
      scope: 'dist/site/lesson',
    });
    const { active } = await navigator.serviceWorker.ready;
    // A language's script that loaded before the worker was there.
    active?.postMessage([...document.scripts].map(({ src }) => src));
  } catch {
    // The pages work as any others do.
  }
}
