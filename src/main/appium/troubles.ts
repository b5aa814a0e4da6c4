import type { Driver, Trouble } from '../driver/driver.ts';
import { CommandError, ConnectionError } from '../driver/errors.ts';
import { messageOf, Refusal } from '../refusal.ts';

export const TROUBLES: Driver['troubles'] = {
  slow: {
    what: 'The lab answers, but its phone is slow',
    nextStep: 'Wait and try again. If it lasts, the owner can give the phone back and take another.',
  },
  stopped: {
    what: 'Nothing listens at the Appium address',
    nextStep: 'Start the server, and check its address.',
  },
  unreachable: {
    what: 'The Appium server does not answer',
    nextStep: 'Check the network, and that the address is the server’s, with any path such as /wd/hub.',
  },
};

export const UNSUPPORTED = {
  logs: {
    what: 'Appium gives the log late and in batches, so what was logged during a take-over could not be kept out',
    nextStep: 'The owner can read it at the lab.',
  },
  clipboard: {
    what: 'An iPhone gives its clipboard only to the app in front, and Appium cannot show that WebDriverAgent is there with no alert over it',
    nextStep: 'Type the text with phone_type.',
  },
  secrets: {
    what: 'This phone is attached through Appium, whose server may log what is typed',
    nextStep: 'Use phone_ask_human. Only the owner can set allow_secrets for this instance.',
  },
} satisfies Driver['unsupported'];

export function whyNoSession(error: unknown): Trouble {
  if (error instanceof Refusal && error.code !== 'not_supported')
    return { what: withoutFullStop(error.message), nextStep: error.hint };
  if (error instanceof CommandError && error.error === 'unauthorized')
    return {
      what: withoutFullStop(error.message),
      nextStep: 'Check the secret that `credentials` or --credentials names.',
    };
  if (error instanceof ConnectionError && !(error.cause instanceof CommandError)) {
    if (error.reason === 'refused') return TROUBLES.stopped;
    const { what, nextStep } = TROUBLES.unreachable;
    return { what: error.cause ? `${what}: ${withoutFullStop(messageOf(error.cause))}` : what, nextStep };
  }
  return {
    what: `The lab gave no phone: ${withoutFullStop(messageOf(error))}`,
    nextStep: 'Check the address, with any path such as /wd/hub, and the capabilities. The next call tries again.',
  };
}

function withoutFullStop(sentence: string): string {
  return sentence.replace(/\s+/g, ' ').replace(/[. ]+$/, '');
}
