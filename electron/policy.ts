import type {
  BrowserWindowConstructorOptions,
  CustomScheme,
  MenuItemConstructorOptions,
} from 'electron';
import { WINDOW_SIZE, type Job } from '../src/launch/job.ts';
import { pageQuery } from '../src/launch/options.ts';

const HOST = 'game';

/** Without these privileges, relative addresses and `localStorage` fail. */
export const SCHEME: CustomScheme = {
  scheme: 'unrun',
  privileges: { standard: true, secure: true, supportFetchAPI: true },
};

export function pageAddress(job: Job): string {
  return `${SCHEME.scheme}://${HOST}/${pageQuery(job)}`;
}

/** Node gives every address in a custom scheme the origin "null", so origins cannot be compared. */
export function isOurs(address: string | undefined): boolean {
  if (address === undefined || !URL.canParse(address)) return false;
  const { protocol, host } = new URL(address);
  return protocol === `${SCHEME.scheme}:` && host === HOST;
}

/** Keeping the screen awake for a player on a pad, and copying text. Reading it is not allowed. */
const PERMISSIONS = ['screen-wake-lock', 'clipboard-sanitized-write'];

export function isPermitted(permission: string, address: string | undefined): boolean {
  return PERMISSIONS.includes(permission) && isOurs(address);
}

/**
 * The default menu reloads on Ctrl+R and closes on Ctrl+W, and R and W are rewind and jump.
 * macOS needs menus for Quit, pasting, Cmd+M and Ctrl+Cmd+F, since its desktop takes F11.
 */
export function menuTemplate(platform: NodeJS.Platform): MenuItemConstructorOptions[] | null {
  if (platform !== 'darwin') return null;
  return [
    { role: 'appMenu' },
    { role: 'editMenu' },
    {
      role: 'windowMenu',
      submenu: [{ role: 'minimize' }, { role: 'zoom' }, { role: 'togglefullscreen' }],
    },
  ];
}

/** What to add to a capture's line if the system shrank the window after all. */
export function shrinkageNote([width, height]: number[]): string {
  const isWhole = width >= WINDOW_SIZE.width && height >= WINDOW_SIZE.height;
  return isWhole ? '' : `; the screen allowed a window of only ${width} x ${height}`;
}

export function windowOptions(job: Job, preload: string): BrowserWindowConstructorOptions {
  const playing = job.mode === 'play';
  return {
    ...WINDOW_SIZE,
    useContentSize: true,
    // A new window is shrunk to fit the screen, but not below its minimum.
    minWidth: playing ? 640 : WINDOW_SIZE.width,
    minHeight: playing ? 360 : WINDOW_SIZE.height,
    enableLargerThanScreen: !playing,
    title: 'UNRUN',
    backgroundColor: '#05061a',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // An unattended window may be covered, and must still draw.
      backgroundThrottling: playing,
      // A partition without `persist:` lives in memory, apart from the player's preferences.
      partition: playing ? 'persist:player' : 'unattended',
    },
  };
}
