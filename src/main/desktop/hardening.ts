import { app, type Session, session } from 'electron';
import { PAGE_ORIGIN, PAGE_URL } from './page.ts';

function lockDown(browsing: Session): void {
  browsing.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  browsing.setPermissionCheckHandler(() => false);
  browsing.setDevicePermissionHandler(() => false);
  // An empty list of languages is what stops the dictionary download.
  browsing.setSpellCheckerLanguages([]);
  browsing.setSpellCheckerEnabled(false);
  browsing.on('will-download', (event) => event.preventDefault());
  browsing.webRequest.onBeforeRequest(({ url }, decide) => {
    decide({ cancel: !url.startsWith(`${PAGE_ORIGIN}/`) && !url.startsWith(`blob:${PAGE_ORIGIN}/`) });
  });
}

/** Call before `ready`. Main does all the talking to phones and agents; the window needs no network at all. */
export function harden(): void {
  app.commandLine.appendSwitch('disable-background-networking');
  app.commandLine.appendSwitch('disable-component-update');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === PAGE_URL;
      if (!isReload) event.preventDefault();
    });
  });
  app.once('ready', () => lockDown(session.defaultSession));
}
