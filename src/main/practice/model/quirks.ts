import { BUNDLE } from './app.ts';

/** The misbehaviour that is switched on at the moment. `Faults` is the way to change it. */
export class Quirks {
  hanging = false;
  slowMs = 0;
  treeReads: 'work' | 'hang' | 'fail' = 'work';
  slowTreeReadMs = 0;
  slowVisibilityMs = 0;
  busyProcess: number | undefined;
  systemAlert: { hidesApp?: boolean; keepsFocus?: boolean; undrawn?: boolean } = {};
  runnerId: string = BUNDLE.runner;
  stallAfterHomeMs = 0;
  homeJustPressed = false;
  dropNextReply = false;
  swallowNextInput = false;
  stuckFocus = false;
  charactersUntilLoss: number = Number.POSITIVE_INFINITY;
  charactersUntilFocusTheft: number = Number.POSITIVE_INFINITY;
  oldSource = false;
  blankCapture = false;
  loopingVideo = false;
  blinkingBadge = false;
  emptyTreeDuringTransitions = false;
  treeIsBetweenScreens = false;
  switchIgnoresCoordinateTaps = false;
  extraLevels = 0;
  extraNodes = 0;
  readonly renamedLabels: Map<string, string> = new Map();
}
