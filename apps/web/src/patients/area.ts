import { CHART_WRITERS, PATIENT_READERS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

export const patientsArea: WebArea = {
  screens: [
    {
      path: '/Patients/:id',
      title: 'Patient',
      access: PATIENT_READERS,
      Component: onDemand(async () => (await import('./patient-page')).PatientPage),
    },
    {
      path: '/Bedside',
      title: 'Admit and chart by hand',
      access: CHART_WRITERS,
      menu: { group: 'Data entry' },
      Component: onDemand(async () => (await import('./bedside-page')).BedsidePage),
    },
    {
      path: '/isoftlink/*',
      title: 'Link from the clinical system',
      access: 'signedIn',
      Component: onDemand(async () => (await import('./clinical-link')).ClinicalLink),
    },
  ],
};
