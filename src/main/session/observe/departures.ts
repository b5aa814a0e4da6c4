import { HOME_SCREEN, type Input } from '../../driver/input.ts';
import type { Screen } from '../../screen/screen.ts';

/** A drag from this near the bottom edge is the gesture for Home. */
const HOME_EDGE = 44;

/** Notices an app that goes by itself. After a crash the phone shows the Home Screen, and WDA carries on. */
export class Departures {
  private watched: string | undefined;
  /** A read may still catch this app on its way out. */
  private leftOnPurpose: string | undefined;

  /** Hears each input, with the screen that it is sent to. */
  expect(input: Input, screen: Screen | undefined): void {
    const goesHome = isForHome(input, screen);
    this.leftOnPurpose = goesHome ? (screen?.app ?? this.watched) : undefined;
    if (goesHome || screen?.app === HOME_SCREEN) this.forget();
  }

  /** Marks the Home Screen if it has taken an app's place. SpringBoard's banners and panels show no icons. */
  follow(screen: Screen): Screen {
    if (screen.app === HOME_SCREEN) {
      const appWent = this.watched !== undefined && [...screen.shown].some(({ kind }) => kind === 'Icon');
      return appWent ? { ...screen, appWent } : screen;
    }
    if (screen.app !== this.leftOnPurpose) this.watched = screen.app;
    return screen;
  }

  forget(): void {
    this.watched = undefined;
  }
}

function isForHome(input: Input, screen: Screen | undefined): boolean {
  if (input.type === 'drag') return !screen || input.from.y > screen.size.height - HOME_EDGE;
  return input.type === 'launch' ? input.app === HOME_SCREEN : input.type === 'button' && input.name === 'home';
}
