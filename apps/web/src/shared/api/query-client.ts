import { QueryClient } from '@tanstack/react-query';
import { Refusal, type CallContract } from '#kernel';
import { onCredentialsChange } from './credentials';

export const queryClient = new QueryClient({
  // "always": being offline should fail where the user can see it, not wait in silence.
  defaultOptions: {
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 2 && !(error instanceof Refusal && error.status < 500),
    },
    mutations: { networkMode: 'always' },
  },
});

// What one user was shown must not be there for the next.
onCredentialsChange(() => queryClient.removeQueries());

/** Reads again these queries, or else whatever is on screen that is not a live list. */
export const refreshCalls = (only?: CallContract['makesStale']) =>
  queryClient.invalidateQueries({
    queryKey: ['call'],
    predicate: ({ queryKey }) => only?.some(({ path }) => path === queryKey[1]) ?? true,
  });
