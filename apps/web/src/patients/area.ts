import { getPatient } from '#patients/contract';
import { onDemand, type WebArea } from '../shared/area';

export const patientsArea: WebArea = {
  screens: [
    {
      path: '/Patients/:id',
      title: 'Patient',
      access: getPatient.access,
      Component: onDemand(async () => (await import('./patient-page')).PatientPage),
    },
  ],
};
