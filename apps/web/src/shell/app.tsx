import { QueryClientProvider } from '@tanstack/react-query';
import { Component, Suspense, type ReactNode } from 'react';
import { BrowserRouter, useLocation, useRoutes } from 'react-router';
import { publicRoutes } from '../identity/public-routes';
import { patientRoutes } from '../my-care/routes';
// The frame and the viewer come with the first script: as one file they are much smaller than as dozens.
import '../pathways/viewer/user-view';
import { queryClient } from '../shared/api/query-client';
import { Loading } from '../shared/states';
import { Crashed } from './crashed';
import { SignedIn } from './signed-in';

const ROUTES = [...publicRoutes, ...patientRoutes, { path: '*', Component: SignedIn }];

/** Going to another address gives the app another try. */
class CrashBoundary extends Component<{ at: string; children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError = () => ({ hasCrashed: true });

  override componentDidUpdate({ at }: { at: string }, { hasCrashed }: { hasCrashed: boolean }) {
    if (hasCrashed && at !== this.props.at) this.setState({ hasCrashed: false });
  }

  override render() {
    return this.state.hasCrashed ? <Crashed /> : this.props.children;
  }
}

function Pages() {
  const page = useRoutes(ROUTES);
  return (
    <CrashBoundary at={useLocation().key}>
      <Suspense fallback={<Loading />}>{page}</Suspense>
    </CrashBoundary>
  );
}

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <BrowserRouter>
        <Pages />
      </BrowserRouter>
    </QueryClientProvider>
  );
}
