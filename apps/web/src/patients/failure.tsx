import { Callout } from '@blueprintjs/core';

/** Why the last action failed, for an action that has no form. */
export function Failure({ error }: { error: Error | null }) {
  return (
    error && (
      <Callout intent="danger" role="alert">
        {error.message}
      </Callout>
    )
  );
}
