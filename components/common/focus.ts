import type { Direction } from '../../src/input/commands.ts';

// How focus moves inside a dialog. Controls in one `data-row` element sit side by side; any other
// control is a row of its own.

function controlsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('button, input, [contenteditable="true"]')];
}

export function firstControl(root: Element): HTMLElement | undefined {
  return root.querySelector<HTMLElement>('[data-autofocus="true"]') ?? controlsIn(root).at(0);
}

/** Tab's order, wrapped so that it never leaves the dialog. */
export function cycleFocus(root: Element, step: 1 | -1): void {
  const controls = controlsIn(root);
  const index = controls.findIndex(hasFocus);
  controls.at((index + step) % controls.length)?.focus();
}

/** Sideways on a slider moves the slider; everywhere else a direction moves the focus. */
export function moveFocus(root: Element, direction: Direction): void {
  const controls = controlsIn(root);
  const current = controls.find(hasFocus);
  if (!current) return firstControl(root)?.focus();

  const step = direction === 'down' || direction === 'right' ? 1 : -1;
  const row = rowOf(current);
  const siblings = controls.filter((control) => rowOf(control) === row);
  const column = siblings.indexOf(current);

  if (direction === 'up' || direction === 'down') {
    const rows = [...new Set(controls.map(rowOf))];
    const nextRow = rows.at((rows.indexOf(row) + step) % rows.length);
    const targets = controls.filter((control) => rowOf(control) === nextRow);
    const chosen = targets.find((control) => control.getAttribute('aria-pressed') === 'true');
    (chosen ?? targets[Math.min(column, targets.length - 1)]).focus();
  } else if (current instanceof HTMLInputElement) {
    if (step > 0) current.stepUp();
    else current.stepDown();
    current.dispatchEvent(new Event('input', { bubbles: true }));
  } else {
    siblings.at((column + step) % siblings.length)?.focus();
  }
}

export function activateFocused(root: Element): void {
  controlsIn(root).find(hasFocus)?.click();
}

function rowOf(control: Element): Element {
  return control.closest('[data-row]') ?? control;
}

function hasFocus(control: Element): boolean {
  return control === document.activeElement;
}
