import { Callout } from '@blueprintjs/core';
import { Refusal } from '#kernel';
import { nameInWords } from './form/in-words';

/** The API's own sentence names each faulty field by its key, which is for programs. */
function sentenceOf(error: Error): string {
  const faults = (error instanceof Refusal && error.fields) || [];
  const isKeyed = faults.some(({ field, message }) => error.message.includes(`${field}: ${message}`));
  if (!isKeyed) return error.message;
  return faults.map(({ field, message }) => [nameInWords(field), message].filter(Boolean).join(': ')).join('; ');
}

/** Why a button's work failed, where the button is. */
export function Failure({ error }: { error: Error | null | undefined }) {
  return (
    error && (
      <Callout intent="danger" role="alert">
        {sentenceOf(error)}
      </Callout>
    )
  );
}
