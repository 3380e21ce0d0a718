import { Fragment, type ReactNode } from 'react';
import { getPatient } from '#patients/contract';
import { useCall } from '../api/use-call';
import { Loaded } from '../states';
import { useAddress } from '../use-address';

/** Gives a form the number of the patient whose id is in the address, or a blank. It starts afresh with each. */
export function LinkedPatient({ children }: { children: (patientNumber: string) => ReactNode }) {
  const id = useAddress().get('patient') ?? '';
  const call = useCall(getPatient, { id }, { enabled: id !== '' });
  if (!id) return children('');
  return <Loaded call={call}>{({ patient }) => <Fragment key={id}>{children(patient.number)}</Fragment>}</Loaded>;
}
