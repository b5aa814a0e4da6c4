/** Whom a message goes to, as the screen or the link showed it. */
export interface Address {
  /** Absent for what is no message, and empty where nobody is named. */
  to?: string[];
  /** It may go to others too. */
  isToInDoubt?: boolean;
}

/** `Dana, Sam` */
export function recipientOf({ to = [], isToInDoubt }: Address): string | undefined {
  return to.length > 0 ? `${to.join(', ')}${isToInDoubt ? ', and perhaps others' : ''}` : undefined;
}

/** What a card says in place of the names. */
export const NO_RECIPIENT = 'The screen does not say';
