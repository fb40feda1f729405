import { lowerCase } from '../spelling.js';

export interface Run {
  readonly text: string;
  readonly differs: boolean;
}

const lettersOf = (text: string): string[] => text.normalize().match(/\P{M}\p{M}*/gu) ?? [];

function runsOf(letters: readonly string[], shared: ReadonlySet<number>): Run[] {
  const runs: Run[] = [];
  for (const [at, letter] of letters.entries()) {
    const differs = !shared.has(at);
    const before = runs.at(-1)?.differs === differs ? runs.pop()?.text : '';
    runs.push({ text: before + letter, differs });
  }
  return runs;
}

/** Each text in runs, by the longest sequence of letters that both have. */
export function differencesOf(typed: string, wanted: string, lang?: string): [Run[], Run[]] {
  const [got, right] = [lettersOf(typed), lettersOf(wanted)];
  const [a = [], b = []] = [got, right].map((all) => all.map((each) => lowerCase(each, lang)));
  const width = b.length + 1;
  const lengths = new Uint16Array((a.length + 1) * width);
  const from = (i: number, j: number): number => lengths[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      lengths[i * width + j] =
        a[i] === b[j] ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));

  const [inGot, inRight] = [new Set<number>(), new Set<number>()];
  for (let [i, j] = [0, 0]; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) {
      inGot.add(i++);
      inRight.add(j++);
    } else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  }
  return [runsOf(got, inGot), runsOf(right, inRight)];
}

/** Against the one of `forms` that the typed text is nearest to. */
export function nearestDifferences(
  typed: string,
  forms: readonly string[],
  lang?: string,
): [Run[], Run[]] | undefined {
  const countOf = (runs: readonly Run[][]): number =>
    runs.flat().reduce((sum, { text, differs }) => sum + (differs ? text.length : 0), 0);
  return forms
    .map((form) => differencesOf(typed, form, lang))
    .sort((one, other) => countOf(one) - countOf(other))[0];
}
