import { useTime } from '../time';
import { TRUSTED_DAYS, isTooOld, useCopy, useIsOffline } from './copy';

export const DOSES_WITHHELD = `Doses are withheld: this device has not synced for over ${TRUSTED_DAYS} days. Reconnect, or use your usual reference. In sepsis, do not delay the first dose.`;

/** Why no dose may be shown, when the only source is a copy that is too old. */
export function useDosesWithheld(): string | undefined {
  const [copy, isOffline, { now }] = [useCopy(), useIsOffline(), useTime()];
  return isOffline && copy && isTooOld(copy, Date.parse(now)) ? DOSES_WITHHELD : undefined;
}
