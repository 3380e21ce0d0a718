import { useSearchParams } from 'react-router';

/** State that lives in the address, so that links and Back work. Never put a patient's name or number in it. */
export function useAddress() {
  const [params, setParams] = useSearchParams();

  /** An empty or null value removes the name. */
  function set(changes: Record<string, string | null>, options?: { replace?: boolean }) {
    // From the address bar, which is ahead of `params` when two changes come before the next render.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, options);
  }
  return { get: (name: string) => params.get(name), set };
}
