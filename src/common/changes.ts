/** One thing that happened in a game, from a table of details by name. A page hears it as an event. */
export type ChangeOf<Details> = {
  [Name in keyof Details]: [name: Name, detail: Details[Name]];
}[keyof Details];

export interface StateChange<State> {
  readonly state: State;
  readonly previous: State;
}

export function stateChanges<State>(
  previous: State,
  state: State,
): ChangeOf<{ 'state-change': StateChange<State> }>[] {
  return state === previous ? [] : [['state-change', { state, previous }]];
}
