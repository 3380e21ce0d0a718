import { useQuery } from '@tanstack/react-query';
import { searchFormulary } from '#formulary/contract';
import { send } from '../shared/api/send';

export const drugPath = (name: string) => `/FormularySearch?drug=${encodeURIComponent(name)}`;

/** Searches at each keystroke. The last answer stays in sight, as `isEarlier`, until the next arrives. */
export function useDrugSearch(text: string, site: string | null = null, enabled = true) {
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ['call', searchFormulary.path, { text, site }],
    queryFn: ({ signal }) => send(searchFormulary, { text: text.slice(0, 100), site }, { signal }),
    placeholderData: (earlier) => earlier,
    enabled,
  });
  const stale = data?.stale ?? false;
  return {
    data: enabled ? data?.output : undefined,
    stale,
    error,
    isEarlier: isPlaceholderData,
    refetch: () => void refetch(),
  };
}
