/**
 * Returns a function that shows a time. Given a clock to read, it keeps that time current, waking
 * only when the shown second is about to change.
 */
export function ticker(
  node: Node,
  show: (elapsedMs: number) => void,
): (stoppedMs: number, readClock?: () => number) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function showTime(stoppedMs, readClock) {
    clearTimeout(timer);
    const elapsedMs = readClock?.() ?? stoppedMs;
    show(elapsedMs);
    if (!readClock || !node.isConnected) return;
    timer = setTimeout(() => showTime(0, readClock), 1001 - (elapsedMs % 1000));
  };
}
