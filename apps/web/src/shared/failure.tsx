import { Callout } from '@blueprintjs/core';

/** Why a button's work failed, where the button is. */
export function Failure({ error }: { error: Error | null | undefined }) {
  return (
    error && (
      <Callout intent="danger" role="alert">
        {error.message}
      </Callout>
    )
  );
}
