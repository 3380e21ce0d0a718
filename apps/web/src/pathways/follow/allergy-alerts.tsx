import { Callout } from '@blueprintjs/core';
import { useBedside } from './following';

const TIES = { sameDrug: 'is', sameGroup: 'is in the same group as', sideChain: 'shares a side chain with' };

export function AllergyAlerts({ drugs }: { drugs: readonly string[] }) {
  return useBedside()
    .allergies.filter(({ drug }) => drugs.includes(drug))
    .map(({ drug, substance, tie }) => (
      <Callout key={`${drug} ${substance}`} intent="danger" role="alert">
        <strong>Allergy:</strong> {drug} {TIES[tie]} a recorded allergy ({substance}).
      </Callout>
    ));
}
