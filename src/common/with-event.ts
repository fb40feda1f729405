/** Names a guard or an action that takes its transition's event, whose type is then checked. */
export function withEvent<const Name extends string>(
  type: Name,
): { type: Name; params: <Event>(args: { event: Event }) => Event } {
  return { type, params: ({ event }) => event };
}
