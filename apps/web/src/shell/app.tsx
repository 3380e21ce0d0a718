import { QueryClientProvider } from '@tanstack/react-query';
import { createBrowserRouter, type RouteObject } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { publicRoutes } from '../identity/public-routes';
import { patientRoutes } from '../my-care/routes';
import { queryClient } from '../shared/api/query-client';
import { Loading } from '../shared/states';
import { Crashed } from './crashed';

const signedIn: RouteObject = {
  path: '*',
  // The frame, the socket and every screen load only once they are needed, which keeps the sign-in page small.
  lazy: async () => ({ Component: (await import('./signed-in')).SignedIn }),
};

const router = createBrowserRouter([
  { ErrorBoundary: Crashed, HydrateFallback: Loading, children: [...publicRoutes, ...patientRoutes, signedIn] },
]);

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  );
}
