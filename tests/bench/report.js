export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs the cases in turn, round after round, so that drift in the machine hits all alike. */
export async function medians(rounds, cases) {
  const samples = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(cases)) samples[name].push(await measure());
  }
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, median(all)]));
}

export function printFigures(title, figures) {
  console.log(`\n${title}`);
  for (const [name, value] of Object.entries(figures)) {
    console.log(`  ${name.padEnd(34)}${value.toFixed(2).padStart(10)}`);
  }
}

export function printTarget(name, value, { atMost = Infinity, atLeast = -Infinity }) {
  const verdict = value <= atMost && value >= atLeast ? 'met' : 'MISSED';
  const target = atMost < Infinity ? `at most ${atMost}` : `at least ${atLeast}`;
  console.log(`  → ${name}: ${value.toFixed(2)} (${target}: ${verdict})`);
}
