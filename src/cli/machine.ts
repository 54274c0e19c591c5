import { accessSync, constants, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

type Env = NodeJS.ProcessEnv;

const LONGEST_WRAPPER_BYTES = 16 * 1024;

export function hasDisplay(env: Env, platform = process.platform): boolean {
  if (platform === 'win32' || platform === 'darwin') return true;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Chromium refuses to start its sandbox for root. Nobody else goes without it. */
export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function homeFolder(env: Env): string {
  return env.HOME || homedir();
}

/** Where this user's programs keep their data. */
export function dataFolder(env: Env, platform = process.platform): string {
  const home = homeFolder(env);
  if (platform === 'win32') return env.LOCALAPPDATA || path.join(home, 'AppData', 'Local');
  if (platform === 'darwin') return path.join(home, 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || path.join(home, '.config');
}

/**
 * The full path of each Chromium-family browser, with the one in UNRUN_BROWSER first. Throws, with
 * advice, when that one is missing or there is none.
 */
export function findBrowsers(env: Env): string[] {
  const find = (name: string): string[] => placesToLook(name, env).filter(isProgram).slice(0, 1);
  const named = env.UNRUN_BROWSER ? find(env.UNRUN_BROWSER) : [];
  if (env.UNRUN_BROWSER && named.length === 0) {
    throw new Error(`no browser at UNRUN_BROWSER (${env.UNRUN_BROWSER})`);
  }
  const found = [...named, ...usualBrowsers(env, process.platform).flatMap(find)];
  if (found.length === 0) {
    throw new Error(
      'no browser found (install Chromium, Chrome or Edge, or name one in UNRUN_BROWSER)',
    );
  }
  // One browser often has several names.
  const files = found.map((program) => realpathSync(program));
  return found.filter((_, index) => files.indexOf(files[index]) === index);
}

export function findBrowser(env: Env): string {
  return findBrowsers(env)[0];
}

/** The snap that a program starts: by a link to `snap`, or as Ubuntu's `chromium-browser` script. */
export function snapOf(program: string): string | undefined {
  if (path.basename(realpathSync(program)) === 'snap') return path.basename(program);
  if (statSync(program).size > LONGEST_WRAPPER_BYTES) return undefined;
  return /\bexec \/snap\/bin\/([\w-]+)/.exec(readFileSync(program, 'latin1'))?.[1];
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
