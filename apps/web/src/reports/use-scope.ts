import { keysOf } from '#kernel';
import { askedScope, type AskedScope } from '#reports/contract';
import { useAddress } from '../shared/use-address';

/** The period and filters in the address. One that cannot be read is passed over. `shows` is how the period was chosen. */
export function useScope() {
  const address = useAddress();
  const given = keysOf(askedScope.shape).map((name) => [
    name,
    askedScope.shape[name].safeParse(address.get(name)).data,
  ]);
  /** `implied` is what the screen shows without the address saying so. It is written too, so that it stays as it is. */
  function setScope(changes: Partial<Record<keyof AskedScope | 'shows', string>>, implied: AskedScope) {
    const inAddress = new URLSearchParams(location.search);
    const unsaid = Object.entries(implied).filter(([name]) => !inAddress.has(name));
    address.set({ ...Object.fromEntries(unsaid), ...changes, rows: null });
  }
  return { scope: Object.fromEntries(given.filter(([, value]) => value !== undefined)) as AskedScope, setScope };
}
