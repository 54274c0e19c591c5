/** What a player can remap. Menus use fixed keys and buttons, so no mapping can lock them out. */
export const ACTIONS = ['left', 'right', 'jump', 'rewind', 'fast', 'reset', 'use', 'mute'] as const;
export type Action = (typeof ACTIONS)[number];

export const DEVICES = ['keyboard', 'pad'] as const;
export type Device = (typeof DEVICES)[number];

/** A key by its physical position (`KeyboardEvent.code`), or a pad's button by its name. */
export interface Input {
  device: Device;
  code: string;
}

/** Prompts show each action's first code. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_BINDINGS: Readonly<Record<Device, Bindings>> = {
  keyboard: {
    left: ['KeyA', 'ArrowLeft'],
    right: ['KeyD', 'ArrowRight'],
    jump: ['Space', 'KeyW', 'ArrowUp'],
    // R comes first because tapping Shift opens Sticky Keys on Windows.
    rewind: ['KeyR', 'ShiftLeft'],
    fast: ['KeyS', 'ArrowDown'],
    reset: ['Backspace'],
    use: ['KeyE'],
    mute: ['KeyM'],
  },
  pad: {
    left: ['left'],
    right: ['right'],
    jump: ['south'],
    rewind: ['west', 'left-trigger'],
    fast: ['down'],
    reset: ['select'],
    use: ['north'],
    mute: [],
  },
};

/** How many codes an action can have. */
export const SLOTS: Readonly<Record<Device, number>> = { keyboard: 3, pad: 2 };

/** The one action that may have no code at all, since the settings can do the same. */
export const OPTIONAL_ACTION: Action = 'mute';

export function actionsFor(bindings: Bindings, code: string): Action[] {
  return ACTIONS.filter((action) => bindings[action].includes(code));
}

/** Puts a code in a slot. Giving a slot the code that it has empties it, if the action can spare it. */
export function rebind(bindings: Bindings, action: Action, slot: number, code: string): Bindings {
  const codes = [...bindings[action]];
  if (codes[slot] === code && (codes.length > 1 || action === OPTIONAL_ACTION))
    codes.splice(slot, 1);
  else codes[Math.min(slot, codes.length)] = code;
  return { ...bindings, [action]: [...new Set(codes)] };
}

/** The codes that do more than one thing. */
export function conflictsIn(bindings: Bindings): { code: string; actions: Action[] }[] {
  return [...new Set(Object.values(bindings).flat())]
    .map((code) => ({ code, actions: actionsFor(bindings, code) }))
    .filter(({ actions }) => actions.length > 1);
}
