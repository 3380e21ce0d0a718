import { useQuery } from '@tanstack/react-query';
import { Refusal, type CallContract, type OutputOf } from '#kernel';
import { send, type SendOptions, type Sendable } from './send';

const RECHECK_MS = 5000;

interface Options<C extends CallContract> extends Pick<SendOptions, 'credentials'> {
  readonly enabled?: boolean;
  readonly everyMs?: number | ((last: OutputOf<C> | undefined) => number);
}

/** Reads a query. It asks again `everyMs`, which may depend on the last answer. While its answer is stale, or the server is away, it keeps asking by itself. */
export function useCall<C extends CallContract>(
  call: C,
  input: Sendable<C>,
  { enabled = true, everyMs = 0, credentials }: Options<C> = {},
) {
  const { data, error, refetch } = useQuery({
    queryKey: ['call', call.path, input, credentials?.state],
    queryFn: ({ signal }) => send(call, input, { signal, credentials }),
    enabled,
    refetchInterval: ({ state: { error, data } }) => {
      const mayPass = error instanceof Refusal && (error.status === 503 || error.code === 'NOT_YET_THERE');
      const wantedMs = typeof everyMs === 'number' ? everyMs : everyMs(data?.output);
      return mayPass || data?.stale === true ? RECHECK_MS : wantedMs > 0 && wantedMs;
    },
  });
  return { data: data?.output, stale: data?.stale ?? false, error, refetch: () => void refetch() };
}

export type CallResult<Data> = Omit<ReturnType<typeof useCall>, 'data'> & { data: Data | undefined };
