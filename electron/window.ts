import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { BrowserWindow, Session, WebContents } from 'electron';
import { replyFromBuild } from '../src/launch/assets.ts';
import type { GivenFiles } from '../src/launch/given.ts';
import { CHANNELS } from './channels.ts';
import { isOurs, isPermitted, SCHEME } from './policy.ts';

export function serveBuild(session: Session, root: string, given?: GivenFiles): void {
  session.protocol.handle(SCHEME.scheme, async ({ url }) => {
    if (!isOurs(url)) return new Response(null, { status: 404 });
    const { body, ...init } = await replyFromBuild(
      { root, given, path, readFile },
      new URL(url).pathname,
    );
    return new Response(body, init);
  });
}

/** No other page or window, and few permissions. Full screen goes through the bridge. */
export function confine(contents: WebContents): void {
  contents.on('will-navigate', (event) => {
    // The error screen's way to start again is a reload.
    if (event.url !== contents.getURL()) event.preventDefault();
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.session.setPermissionRequestHandler((_contents, permission, answer, details) => {
    answer(isPermitted(permission, details.requestingUrl));
  });
  contents.session.setPermissionCheckHandler((_contents, permission, origin) =>
    isPermitted(permission, origin),
  );
  // Chromium fetches a dictionary for each language listed, even with spell checking off.
  contents.session.setSpellCheckerLanguages([]);
}

/** The shell's half of the bridge in preload.ts. */
export function answerBridge(window: BrowserWindow): void {
  const contents = window.webContents;
  const listen = (channel: string, act: (value: unknown) => void): void => {
    contents.ipc.on(channel, (event, value: unknown) => {
      if (isOurs(event.senderFrame?.url)) act(value);
    });
  };
  const tell = (on: boolean): void => {
    // macOS leaves full screen after a closing window's page has gone.
    if (!contents.isDestroyed()) contents.send(CHANNELS.fullScreen, on);
  };

  listen(CHANNELS.quit, () => window.close());
  listen(CHANNELS.setFullScreen, (on) => window.setFullScreen(on === true));
  listen(CHANNELS.askFullScreen, () => tell(window.isFullScreen()));
  window.on('enter-full-screen', () => tell(true));
  window.on('leave-full-screen', () => tell(false));
}

export function watchForFaults(contents: WebContents, fail: (cause: string) => void): void {
  contents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') fail(`the page crashed (${reason})`);
  });
  contents.on('preload-error', (_event, _path, error) => {
    fail(`the preload script failed: ${error.message}`);
  });
}
