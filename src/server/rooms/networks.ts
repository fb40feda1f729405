// A room remembers the networks that it has been used from, where its code is no guess.
import { hashOf } from '../tokens.js';
import type { RoomRecord } from './record.js';

/** Enough for a full class on mobile data. */
const MAX_NETWORKS = 256;

/** So short that thousands of addresses share it, and different in each room. */
export const networkMark = (room: string, address: string): string =>
  hashOf(`${room} ${address}`).slice(0, 5);

export const hasNetwork = ({ networks = [] }: RoomRecord, mark: string): boolean =>
  networks.includes(mark);

export function withNetwork(record: RoomRecord, mark: string): RoomRecord {
  const { networks = [] } = record;
  if (hasNetwork(record, mark) || networks.length >= MAX_NETWORKS) return record;
  return { ...record, networks: [...networks, mark] };
}
