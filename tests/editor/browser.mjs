import { chromium } from 'playwright-core';
import { configuredProgram, findProgram } from '../../client/scripts/find-program.mjs';

export function findBrowser() {
  return (
    configuredProgram('NIMBER_CHROMIUM') ??
    findProgram(
      'chromium',
      'chromium-browser',
      'google-chrome',
      'microsoft-edge',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    )
  );
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: findBrowser(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // The workbench would otherwise look for news and galleries.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}
