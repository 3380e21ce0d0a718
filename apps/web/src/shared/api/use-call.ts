import { useQuery } from '@tanstack/react-query';
import { Refusal, type CallContract } from '#kernel';
import { send, type Sendable } from './send';

const RECHECK_MS = 5000;

/** Reads a query. It asks again `everyMs`, if given. While its answer is stale, or the server is away, it keeps asking by itself. */
export function useCall<C extends CallContract>(call: C, input: Sendable<C>, { enabled = true, everyMs = 0 } = {}) {
  const { data, error, refetch } = useQuery({
    queryKey: ['call', call.path, input],
    queryFn: ({ signal }) => send(call, input, { signal }),
    enabled,
    refetchInterval: ({ state: { error, data } }) => {
      const mayPass = error instanceof Refusal && (error.status === 503 || error.code === 'NOT_YET_THERE');
      return mayPass || data?.stale === true ? RECHECK_MS : everyMs > 0 && everyMs;
    },
  });
  return { data: data?.output, stale: data?.stale ?? false, error, refetch: () => void refetch() };
}

export type CallResult<Data> = Omit<ReturnType<typeof useCall>, 'data'> & { data: Data | undefined };
