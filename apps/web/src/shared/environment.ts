import { useQuery } from '@tanstack/react-query';
import { getEnvironment, getPublicFile, type PublicSlot } from '#health-services/contract';
import { placeInput } from '#kernel';
import { send } from './api/send';

/** Asked for once, and again only when something has changed. */
export function useEnvironment() {
  const { data, error, refetch } = useQuery({
    queryKey: ['call', getEnvironment.path],
    queryFn: () => send(getEnvironment, {}),
    staleTime: Infinity,
  });
  return { data: data?.output, stale: false, error, refetch: () => void refetch() };
}

export const useProductTitle = () => useEnvironment().data?.title ?? 'Wardlight';

interface Publisher {
  readonly id: string;
  readonly publicFiles: readonly { slot: PublicSlot }[];
}

/** Undefined if the health service has no such file. */
export const publicFileUrl = (service: Publisher | null | undefined, slot: PublicSlot) =>
  service?.publicFiles.some((file) => file.slot === slot)
    ? placeInput(getPublicFile, { id: service.id, slot }).url
    : undefined;
