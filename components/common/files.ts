// JSON files, to and from the player's own disk.

/** Long enough for a slow download to have begun. */
const LINK_LIFE_MS = 60_000;

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

/** Opens the system's file chooser. Nothing is called if the player closes it. */
export function pickFile(onPicked: (file: File) => unknown): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  input.addEventListener('change', () => input.files?.[0] && onPicked(input.files[0]));
  input.click();
}
