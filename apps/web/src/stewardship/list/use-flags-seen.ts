import { useEffect, useEffectEvent } from 'react';
import { seeFlags, type ListRow, type ProgrammeClass } from '#stewardship/contract';
import { isUrgent } from '#stewardship/domain';
import { send } from '../../shared/api/send';

/**
 * Says that the urgent flags on a panel have been seen, when it is opened. One that arrives later is not, since a panel
 * may be left open on an empty desk. If this fails the alert escalates, which is the safe side.
 */
export function useFlagsSeen({ id: patientId, flags }: ListRow, drugClass: ProgrammeClass): void {
  const report = useEffectEvent(() => {
    const keys = flags.filter(isUrgent).map(({ key }) => key);
    if (keys.length > 0) send(seeFlags, { drugClass, patientId, keys }).catch(() => undefined);
  });
  useEffect(() => report(), [patientId, drugClass]);
}
