import type { MessageBoxSyncOptions, WebContents } from 'electron';

const ENGLISH = {
  message: 'Close UNRUN? Work that is not saved will be lost.',
  buttons: ['Keep playing', 'Close'],
};
const JAPANESE = {
  message: 'UNRUN を終了しますか？保存されていない作業は失われます。',
  buttons: ['続ける', '終了する'],
};
const STAY = 0;

/** A browser asks before it closes a page that objects. Electron would silently stay open. */
export function askBeforeLeaving(
  contents: WebContents,
  locale: string,
  ask: (question: MessageBoxSyncOptions) => number,
): void {
  const words = locale.startsWith('ja') ? JAPANESE : ENGLISH;
  contents.on('will-prevent-unload', (event) => {
    const choice = ask({ ...words, type: 'question', defaultId: STAY, cancelId: STAY });
    // What is prevented here is the page's objection.
    if (choice !== STAY) event.preventDefault();
  });
}
