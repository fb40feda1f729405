/** Fields are chosen at each call, and no caller passes a token, a name or a message's body. */
export type Log = (level: 'info' | 'warn' | 'error', event: string, fields?: object) => void;

/** One JSON object a line. */
export const logToConsole: Log = (level, event, fields) => {
  console.log(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
};
