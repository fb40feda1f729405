// Real mouse and keyboard input for component tests.
import { sendKeys, sendMouse } from '@web/test-runner-commands';

export function centreOf(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export const click = (element) => sendMouse({ type: 'click', position: centreOf(element) });
export const moveTo = (element) => sendMouse({ type: 'move', position: centreOf(element) });
export const mouseDown = (button = 'left') => sendMouse({ type: 'down', button });
export const mouseUp = (button = 'left') => sendMouse({ type: 'up', button });

/** Firefox knows the space bar only by its character. */
export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key === 'Space' ? ' ' : key });
}

export function focusedElement() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** The lines that reach `console.log` while `action` runs. */
export async function loggedBy(action) {
  const lines = [];
  const { log } = console;
  console.log = (line) => lines.push(line);
  try {
    await action();
  } finally {
    console.log = log;
  }
  return lines;
}
