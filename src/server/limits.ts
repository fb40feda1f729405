export const defaultLimits = {
  messageBytes: 2048,
  /** For each socket. */
  messagesPerSecond: 30,
  /** For each address. Both rates allow a burst of ten seconds' worth. */
  requestsPerSecond: 50,
  connections: 5000,
  connectionsPerAddress: 500,
  rooms: 20_000,
  /** What a socket may leave unread before it is dropped. */
  unreadBytes: 256_000,
  turnMs: 180_000,
  /** A room with no move for this long is deleted. */
  roomLifeMs: 86_400_000,
  /** A socket must join a room, and answer a ping, within this. */
  heartbeatMs: 15_000,
};

export type Limits = typeof defaultLimits;

const BURST_SECONDS = 10;

/** Returns a function that says whether one more is within the rate (a token bucket). */
export function rateLimiter(perSecond: number): () => boolean {
  let tokens = perSecond * BURST_SECONDS;
  let countedAt = performance.now();
  return () => {
    const now = performance.now();
    tokens = Math.min(perSecond * BURST_SECONDS, tokens + ((now - countedAt) * perSecond) / 1000);
    countedAt = now;
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}
