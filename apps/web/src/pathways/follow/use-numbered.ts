import { findByNumber } from '#patients/contract';
import { useCall } from '../../shared/api/use-call';
import { useHasPaused } from '../../shared/patient/use-patient-search';

/** Who has a number, once typing pauses. Null if nobody has, and undefined until that is known. */
export function useNumbered(number: string) {
  const enabled = useHasPaused(number) && number.length > 1 && number.length <= 100;
  return useCall(findByNumber, { number }, { enabled }).data?.patient;
}
