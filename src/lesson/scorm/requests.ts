// A platform may answer "true" to a commit that never arrived. Its window's record of its own
// requests says more, where the browser keeps one.

/**
 * `proven`: the platform had the server's answer before it gave its own. `sent`: a beacon reached the
 * server, whose answer nobody reads. `lost`: a request failed.
 */
export type Evidence = 'proven' | 'sent' | 'lost';

type Request = PerformanceResourceTiming & { readonly responseStatus?: number };

function evidenceIn(request: Request, commitEnd: number): Evidence | undefined {
  const { initiatorType, responseStatus, responseStart, responseEnd } = request;
  if (!/^(xmlhttprequest|fetch|beacon)$/.test(initiatorType)) return;
  // Safari has no status.
  if (responseStatus === undefined ? !responseStart : !responseStatus || responseStatus >= 400)
    return 'lost';
  if (initiatorType === 'beacon') return 'sent';
  return responseEnd <= commitEnd ? 'proven' : undefined;
}

/** Runs `commit`, and until `signal` aborts tells what came of each request that it made. */
export function watchRequests<Result>(
  platform: Window,
  commit: () => Result,
  tell: (evidence: Evidence) => void,
  signal: AbortSignal,
): Result {
  const { performance, PerformanceObserver } = platform as Window & typeof globalThis;
  const observer = new PerformanceObserver((list) => {
    for (const request of list.getEntries() as Request[]) {
      const isOurs = request.startTime >= start && request.startTime <= end;
      const evidence = isOurs && evidenceIn(request, end);
      if (evidence) tell(evidence);
    }
  });
  observer.observe({ type: 'resource' });
  signal.addEventListener('abort', () => observer.disconnect());
  // A clock that a browser has coarsened may be a millisecond out.
  const start = performance.now() - 1;
  const result = commit();
  const end = performance.now() + 1;
  return result;
}
