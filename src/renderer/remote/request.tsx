import { type PublicKeyCredentialRequestOptionsJSON, startAuthentication } from '@simplewebauthn/browser';
import { type ReactElement, useCallback } from 'react';
import type { PageCard } from '../../preload/contract/remote.ts';
import { ApprovalCard } from '../approvals/approval-card.tsx';
import { Failure } from '../ui/content.tsx';
import { useAnswer, useWork } from '../ui/hooks.ts';
import { ask, explain, send } from './api.ts';

interface RequestProps {
  card: PageCard;
  phoneTitle: string;
  isOutOfTouch: boolean;
  onAnswered(): void;
}

async function approve(id: string): Promise<void> {
  const optionsJSON = await ask<PublicKeyCredentialRequestOptionsJSON>('challenge', { id });
  await send('approve', { id, signature: await startAuthentication({ optionsJSON }) });
}

export function Request({ card, phoneTitle, isOutOfTouch, onAnswered }: RequestProps): ReactElement {
  const { pictureSize: size, ...approval } = card;
  const { id } = approval;
  const { failure, run } = useWork(explain);
  const canFetchPicture = size !== undefined;
  const { value: image } = useAnswer(
    useCallback(
      async () => (canFetchPicture ? new Uint8Array(await (await send(`pictures/${id}`)).arrayBuffer()) : undefined),
      [id, canFetchPicture],
    ),
  );

  function answer({ yes, note }: { yes: boolean; note?: string }): void {
    void run(yes ? approve(id) : send('deny', { id, note })).finally(onAnswered);
  }

  return (
    <>
      <ApprovalCard
        approval={{ ...approval, picture: image && size && { image, size } }}
        phoneTitle={phoneTitle}
        onAnswer={answer}
        whyNoApprove={isOutOfTouch ? 'Out of touch, so this request may no longer be open.' : undefined}
      />
      <Failure message={failure} />
    </>
  );
}
