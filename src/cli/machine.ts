import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

type Env = NodeJS.ProcessEnv;

export function hasDisplay(env: Env, platform = process.platform): boolean {
  if (platform === 'win32' || platform === 'darwin') return true;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Chromium refuses to start its sandbox for root. Nobody else goes without it. */
export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** Where this user's programs keep their data. */
export function dataFolder(env: Env, platform = process.platform): string {
  if (platform === 'win32') return env.LOCALAPPDATA || path.join(homedir(), 'AppData', 'Local');
  if (platform === 'darwin') return path.join(homedir(), 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || path.join(homedir(), '.config');
}

/** The full path of a Chromium-family browser. Throws, with advice, when there is none. */
export function findBrowser(env: Env): string {
  const named = env.UNRUN_BROWSER;
  const found = (named ? [named] : usualBrowsers(env, process.platform))
    .flatMap((name) => placesToLook(name, env))
    .find(isProgram);
  if (found !== undefined) return found;
  throw new Error(
    named
      ? `no browser at UNRUN_BROWSER (${named})`
      : 'no browser found (install Chromium, Chrome or Edge, or name one in UNRUN_BROWSER)',
  );
}

export function usualBrowsers(env: Env, platform: NodeJS.Platform): string[] {
  const names = [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'microsoft-edge',
  ];
  if (platform === 'darwin') {
    const apps = ['Chromium', 'Google Chrome', 'Microsoft Edge'].flatMap((app) =>
      ['', env.HOME ?? ''].map((home) => `${home}/Applications/${app}.app/Contents/MacOS/${app}`),
    );
    return [...apps, ...names];
  }
  if (platform === 'win32') {
    const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']];
    const programs = [
      'Chromium\\Application\\chrome.exe',
      'Google\\Chrome\\Application\\chrome.exe',
      'Microsoft\\Edge\\Application\\msedge.exe',
    ].flatMap((program) => folders.flatMap((folder) => (folder ? `${folder}\\${program}` : [])));
    return [...programs, 'chrome', 'msedge'];
  }
  return names;
}

function placesToLook(name: string, env: Env): string[] {
  const isBare = path.basename(name) === name;
  const folders = isBare ? (env.PATH ?? '').split(path.delimiter).filter(Boolean) : ['.'];
  const endings = process.platform === 'win32' ? ['', '.exe'] : [''];
  return folders.flatMap((folder) => endings.map((ending) => path.resolve(folder, name + ending)));
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
