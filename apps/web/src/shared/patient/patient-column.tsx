import type { PatientBanner } from '#patients/contract';
import type { Column } from '../table/columns';
import { PatientLine, formatPatient } from './patient-banner';

export const patientColumn: Column<{ readonly patient: PatientBanner }> = {
  id: 'patient',
  title: 'Patient',
  share: 4,
  text: ({ patient }) => formatPatient(patient),
  cell: ({ patient }) => <PatientLine patient={patient} />,
};
