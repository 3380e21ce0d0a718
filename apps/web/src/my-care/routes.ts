import type { RouteObject } from 'react-router';
import { onDemand } from '../shared/area';

const surveys = () => import('./survey-page');

/** The patient's pages. They stand outside the staff frame, and load only when they are opened. */
export const patientRoutes: RouteObject[] = [
  {
    Component: onDemand(async () => (await import('./patient-frame')).PatientFrame),
    children: [
      { path: '/MyCare', Component: onDemand(async () => (await import('./my-care-page')).MyCarePage) },
      { path: '/MyCare/pathway/:id', Component: onDemand(async () => (await import('./pathway-page')).PathwayPage) },
      { path: '/WHOQOLAU', Component: onDemand(async () => (await surveys()).WhoqolPage) },
      { path: '/SF36', Component: onDemand(async () => (await surveys()).Sf36Page) },
    ],
  },
];
