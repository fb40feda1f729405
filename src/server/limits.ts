const MB = 2 ** 20;

export const defaultLimits = {
  messageBytes: 2048,
  /** For each seat, over all its sockets and requests. */
  messagesPerSecond: 30,
  /** For each address and route. Both rates allow a burst of ten seconds' worth. */
  requestsPerSecond: 200,
  connections: 5000,
  connectionsPerAddress: 2000,
  /** A reload or a change of network leaves a dead socket behind for a while. */
  connectionsPerSeat: 4,
  rooms: 20_000,
  names: 500_000,
  /** These three are for each address, which may spend a whole day's worth at once. */
  roomsPerDay: 1000,
  namesPerDay: 2000,
  deckBytesPerDay: 500 * MB,
  /** In one class, or one homework. */
  pupils: 200,
  /** For each address. */
  wrongCodesPerHour: 300,
  /** One deck, as JSON. */
  deckBytes: 10 * MB,
  /** All decks together, as they are stored. */
  storedDeckBytes: 2000 * MB,
  /** How many large decks are checked at once, which bounds the memory that they take. */
  uploads: 2,
  /** All decks that are still arriving, in temporary files. */
  arrivingBytes: 500 * MB,
  /** What a socket may leave unread before it is dropped. */
  unreadBytes: 256_000,
  turnMs: 180_000,
  /** A race cleared in less than this for each pair was not played by a person. */
  fastestPairMs: 100,
  /** Whoever is cut off in a race or a class has this long to send what they played meanwhile. */
  catchUpMs: 30_000,
  /** A name in a class is given up if no socket comes for it within this. */
  unclaimedSeatMs: 60_000,
  /** A room with no move for this long is deleted. */
  roomLifeMs: 86_400_000,
  /** Homework is kept for this long after it was last set or changed, or after its due date. */
  homeworkMs: 90 * 86_400_000,
  /** A room that not even its maker has joined is deleted after this. */
  unjoinedRoomMs: 600_000,
  /** A socket must join a room, and answer a ping, within this. */
  heartbeatMs: 15_000,
  /** PostgreSQL must answer within this. */
  databaseMs: 5000,
};

export type Limits = typeof defaultLimits;
