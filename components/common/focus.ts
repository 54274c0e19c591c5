import type { Direction } from '../../src/input/commands.ts';

// How focus moves inside a dialog. Controls in one `data-row` element sit side by side; any other
// control is a row of its own. A row is entered at its pressed or `data-main` control, if it has one.

function controlsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('button, input, [contenteditable="true"]')];
}

export function firstControl(root: Element): HTMLElement | undefined {
  return root.querySelector<HTMLElement>('[data-autofocus="true"]') ?? controlsIn(root).at(0);
}

/** A click on bare background would leave Enter with nothing to work. Returns the way to stop. */
export function returnFocusAfterClicks(root: HTMLElement): () => void {
  const stop = new AbortController();
  let last: HTMLElement | undefined;
  const note = (): void => void (last = controlsIn(root).find(hasFocus) ?? last);
  const restore = (): void => {
    const isSelecting = document.getSelection()?.isCollapsed === false;
    if (hasFocus(root) && !isSelecting) last?.focus({ preventScroll: true });
  };
  root.addEventListener('focusin', note, { signal: stop.signal });
  root.addEventListener('click', restore, { signal: stop.signal });
  return () => stop.abort();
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
    const chosen = targets.find((control) => control.matches('[aria-pressed="true"], [data-main]'));
    (chosen ?? targets[Math.min(column, targets.length - 1)]).focus();
  } else if (current instanceof HTMLInputElement && current.type === 'range') {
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
