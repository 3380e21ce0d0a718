import type { RouteObject } from 'react-router';

const surveys = () => import('./survey-page');

/** The patient's pages. They stand outside the staff frame, and load only when they are opened. */
export const patientRoutes: RouteObject[] = [
  {
    lazy: async () => ({ Component: (await import('./patient-frame')).PatientFrame }),
    children: [
      { path: '/MyCare', lazy: async () => ({ Component: (await import('./my-care-page')).MyCarePage }) },
      { path: '/MyCare/pathway/:id', lazy: async () => ({ Component: (await import('./pathway-page')).PathwayPage }) },
      { path: '/WHOQOLAU', lazy: async () => ({ Component: (await surveys()).WhoqolPage }) },
      { path: '/SF36', lazy: async () => ({ Component: (await surveys()).Sf36Page }) },
    ],
  },
];
