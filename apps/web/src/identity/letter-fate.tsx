import { Callout } from '@blueprintjs/core';
import type { LetterFate } from '#identity/contract';

const RECHECK_MS = 2000;

/** How often to ask after a link or a code: only until it has been taken or refused. */
export const recheckMs = (letter: LetterFate | null | undefined) => (letter?.status === 'waiting' ? RECHECK_MS : 0);

/** `what` begins the sentence, as in "Your code". `remedy` says what to do if it was refused. */
export function LetterNotice({
  letter,
  what,
  remedy,
}: {
  letter: LetterFate | null | undefined;
  what: string;
  remedy: string;
}) {
  if (!letter) return null;
  if (letter.status === 'failed') {
    return (
      <Callout intent="danger" role="alert">
        {what} was not sent. {letter.failure} {remedy}
      </Callout>
    );
  }
  return (
    <p role="status">
      {what} {letter.status === 'sent' ? 'has been sent.' : 'is waiting to be sent.'}
    </p>
  );
}
