import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { app, BrowserWindow, dialog, Menu, protocol } from 'electron';
import { causeOf } from '../src/launch/cause.ts';
import { givenFiles } from '../src/launch/given.ts';
import { closingAdvice, runJob, TIME_LIMIT_MS, WINDOW_SIZE } from '../src/launch/job.ts';
import { jobFromArguments } from './arguments.ts';
import { askBeforeLeaving } from './leaving.ts';
import { menuTemplate, pageAddress, SCHEME, shrinkageNote, windowOptions } from './policy.ts';
import { answerBridge, confine, serveBuild, watchForFaults } from './window.ts';

const job = jobFromArguments(process.argv, process.env);
let ending = false;

/** `app.exit` drops unwritten output, so it waits for the line. The first call wins. */
function end(status: 0 | 1, line: string): void {
  if (ending) return;
  ending = true;
  const stream = status === 0 ? process.stdout : process.stderr;
  stream.write(`unrun: ${line}\n`, () => {
    // A player who started the app from its icon has no terminal to read.
    if (status !== 0 && job.mode === 'play') dialog.showErrorBox('UNRUN has stopped', line);
    app.exit(status);
  });
}

function fail(error: unknown): void {
  end(1, causeOf(error));
}

function openWindow(): BrowserWindow {
  const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  const template = menuTemplate(process.platform);
  Menu.setApplicationMenu(template && Menu.buildFromTemplate(template));
  const window = new BrowserWindow(windowOptions(job, beside('preload.cjs')));
  serveBuild(window.webContents.session, beside('../page'), givenFiles(job));
  confine(window.webContents);
  answerBridge(window);
  return window;
}

async function play(): Promise<void> {
  const window = openWindow();
  watchForFaults(window.webContents, fail);
  askBeforeLeaving(window.webContents, app.getLocale(), (question) =>
    dialog.showMessageBoxSync(window, question),
  );
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  let closing = false;
  window.once('close', () => (closing = true));
  await window.loadURL(pageAddress(job)).catch((error: unknown) => {
    if (!closing) throw error;
  });
}

async function runUnattended(): Promise<void> {
  const window = openWindow();
  // A size that is set afterwards is not fitted to the screen, as the first one is.
  window.setContentSize(WINDOW_SIZE.width, WINDOW_SIZE.height);
  const contents = window.webContents;
  const result = await runJob(job, {
    name: `Electron ${process.versions.electron}`,
    load(failJob) {
      watchForFaults(contents, failJob);
      // The console is the only place where Electron tells of an exception in the page.
      contents.on('console-message', ({ message }) => {
        if (message.startsWith('Uncaught')) failJob(`the page threw: ${message}`);
      });
      return contents.loadURL(pageAddress(job));
    },
    evaluate: (expression) => contents.executeJavaScript(expression),
    screenshot: async () => (await contents.capturePage()).toPNG(),
    save: writeFile,
  });
  end(0, result + shrinkageNote(window.getContentSize()));
}

// Electron's defaults are a dialog that nobody may be there to close, and carrying on.
process.on('uncaughtException', fail);
process.on('unhandledRejection', fail);
protocol.registerSchemesAsPrivileged([SCHEME]);

// `app.whenReady()` is never awaited here: at the top level of a module, that deadlocks.
if (job.mode !== 'play') {
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.on('window-all-closed', () => fail('the window was closed before the work was done'));
  // Cmd+Q and signals quit with status 0, and without closing the window first.
  app.on('before-quit', (event) => {
    event.preventDefault();
    fail('it was stopped before the work was done');
  });
  // A job has its own limit. This one covers a start that never gets as far as the job.
  setTimeout(fail, TIME_LIMIT_MS + 10_000, 'Electron timed out');
  app.whenReady().then(runUnattended).catch(fail);
} else if (app.requestSingleInstanceLock()) {
  app.on('window-all-closed', () => app.quit());
  app.whenReady().then(play).catch(fail);
} else {
  // A second copy could not open the preferences, which the first holds locked.
  end(0, `the game is already running${closingAdvice(job)}`);
}
