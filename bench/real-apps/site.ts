import { BrowserPhone } from './phone/browser-phone.ts';
import { startRigOn } from './phone/rig.ts';
import { doStep } from './steps.ts';
import type { Server, WebApp } from './web-app.ts';

/** An app that is running, and a phone that is signed in to it. */
export interface Site {
  app: WebApp;
  server: Server;
  phone: BrowserPhone;
}

async function signIn({ app, phone }: Site): Promise<void> {
  const rig = await startRigOn(phone, { config: { policy: { enabled: false } } });
  try {
    for (const step of app.signIn) await doStep(rig, step);
  } finally {
    await rig.close();
  }
}

export async function withSite<T>(app: WebApp, work: (site: Site) => Promise<T>): Promise<T> {
  const server = await app.start();
  let phone: BrowserPhone | undefined;
  try {
    phone = await BrowserPhone.start({ [app.host]: server.port });
    const site = { app, server, phone };
    await signIn(site);
    return await work(site);
  } finally {
    await phone?.tab.close();
    await server.stop();
  }
}
