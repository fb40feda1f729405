const scripts = {
  sup: { plain: '0123456789+-−=()ni', small: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ', mark: '^' },
  sub: { plain: '0123456789+-−=()nx', small: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ', mark: '_' },
};

export type Script = keyof typeof scripts;

/** Plain text, raised or lowered. Unicode has few such letters, so others are written as in `e^x`. */
export function smallLetters(text: string, script: Script): string {
  const { plain, small, mark } = scripts[script];
  const core = text.trim();
  const letters = [...core];
  const changed = letters.map((letter) => small[plain.indexOf(letter)]);
  const marked = letters.length > 1 ? `${mark}(${core})` : `${mark}${core}`;
  // A space that was raised with the letters still parts the words.
  return text.replace(core, () => (changed.every(Boolean) ? changed.join('') : marked));
}
