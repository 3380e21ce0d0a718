import { findPatients, getPatient } from '#patients/contract';
import { CANARY, sample } from '#testing/access';
import { admit } from '#testing/samples';

export default async ({ owner }) => [
  sample(getPatient, { id: await admit(owner, `${CANARY}-patient`, 'Paracetamol') }),
  sample(findPatients, { text: CANARY }),
];
