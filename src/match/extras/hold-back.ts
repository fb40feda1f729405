const DOUBLE_TAP_MS = 500;

/** Disables buttons that have just appeared under a finger, until a double tap would be over. */
export async function holdBack(...buttons: HTMLButtonElement[]): Promise<void> {
  for (const button of buttons) button.disabled = true;
  await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  for (const button of buttons) button.disabled = false;
}
