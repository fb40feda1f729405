import { setImmediate } from 'node:timers/promises';

type InTurn = <Result>(task: () => Promise<Result>, line?: string) => Promise<Result>;

/**
 * Returns a function that runs tasks in turn, with a pass of the event loop before each. So a pile
 * of slow queries takes one connection, and a move waits for at most one of them.
 * Tasks that name different lines don't wait for each other.
 */
export function oneAtATime(): InTurn {
  const lastIn = new Map<string, Promise<unknown>>();
  return (task, line = '') => {
    const result = (lastIn.get(line) ?? Promise.resolve()).then(() => setImmediate()).then(task);
    const leave = (): boolean => lastIn.get(line) === last && lastIn.delete(line);
    const last: Promise<unknown> = result.then(leave, leave);
    lastIn.set(line, last);
    return result;
  };
}
