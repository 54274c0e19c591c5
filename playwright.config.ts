import { defineConfig } from '@playwright/test';
import { BROWSER_SWITCHES } from './src/cli/app-window.ts';
import { findBrowser } from './src/cli/machine.ts';

export default defineConfig({
  testDir: 'test/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // The game's own server, so that the page runs under the policy that the desktop app sends.
  webServer: {
    command: 'npm start --silent -- --serve',
    wait: { stdout: /(?<playwright_test_base_url>http:\/\/127\.0\.0\.1:\d+)/ },
    timeout: 120_000,
  },
  use: {
    viewport: { width: 960, height: 540 },
    locale: 'en-GB',
    launchOptions: { executablePath: findBrowser(process.env), args: BROWSER_SWITCHES },
  },
});
