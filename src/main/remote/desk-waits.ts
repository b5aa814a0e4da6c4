import type { DeskWait } from '../../preload/contract/remote.ts';
import type { Redactor } from '../policy/redactor.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { ApprovalRequest } from '../session/approval/request.ts';
import type { PhoneSession } from '../session/session.ts';

const LONGEST_WORDS = 300;

/** What the built-in agent has asked its owner. */
export interface Question {
  phone: string;
  text: string;
}

/** A request to hand back is left out, since its take-over tells of it. */
const WANTS: Partial<Record<ApprovalRequest['kind'], string>> = {
  action: 'needs a yes',
  task: 'asks to begin a task',
  resume: 'asks to lift the halt',
};

/** All that an agent is waiting for a person to do. It holds no text from a phone. */
export function waitsAtDesk(phones: PhoneSession[], question: Question | undefined, redactor: Redactor): DeskWait[] {
  const words = (text: string): string => curlyQuoted(redactor.text(text), LONGEST_WORDS);
  return phones.flatMap((session) => {
    const { name, title, takeover } = session.view();
    const waits = session.owner.approvals
      .waiting()
      .flatMap(({ id, kind, client }) =>
        WANTS[kind] ? { id, sentence: `${curlyQuoted(client.name)} ${WANTS[kind]} on ${title}.` } : [],
      );
    if (takeover?.request) {
      const { agent, reason } = takeover.request;
      const sentence = `${curlyQuoted(agent)} needs your help on ${title}, and says: ${words(reason)}`;
      waits.push({ id: `help ${name} ${takeover.since}`, sentence });
    }
    if (question?.phone === name)
      waits.push({ id: 'question', sentence: `The built-in agent asks, on ${title}: ${words(question.text)}` });
    return waits;
  });
}
