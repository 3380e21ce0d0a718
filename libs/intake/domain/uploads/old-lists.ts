import type { Instant } from '#kernel';
import type { ChartOrder, Placement, Stay } from '#patients/contract';
import type { WardListEntry } from '#patients/domain';

interface Outline {
  readonly wardKeys: readonly string[];
  readonly latestTime: Instant | null;
  readonly digest?: string;
}

interface Known {
  /** The latest first. */
  readonly earlierLists: readonly Outline[];
  /** Where each patient is whom the list would discharge. */
  readonly leaving: readonly Placement[];
  chartOf(number: string): { orders: readonly ChartOrder[]; stays: readonly Stay[] };
}

/** One or two of a ward's newest patients or orders may well have gone since the last list. */
const MOST_NEWER_LOSSES = 2;

/** A ward list carries no date, so whether it is older than the last is judged by what it holds. */
export function seemsOld(entries: readonly WardListEntry[], own: Outline, known: Known): boolean {
  const [last, ...before] = known.earlierLists.filter(({ wardKeys }) =>
    wardKeys.some((key) => own.wardKeys.includes(key)),
  );
  if (!last || last.digest === own.digest) return false;
  if (before.some(({ digest }) => digest === own.digest)) return true;

  // Its times alone prove little, since the newest patient may have left.
  const { latestTime } = own;
  if (latestTime === null || latestTime >= (last.latestTime ?? '')) return false;
  const effects = entries.map(({ number, orders: listed, placement: { admitted }, listsEveryOrder }) => {
    const { orders, stays } = known.chartOf(number);
    const keys = listed.map(({ orderKey }) => orderKey);
    const isFromLists = ({ sources }: ChartOrder) => listsEveryOrder && sources?.join() === 'list';
    return {
      addsAny:
        stays.length === 0 ||
        (orders.every(isFromLists) && keys.some((key) => !orders.some(({ orderKey }) => orderKey === key))),
      bringsBack:
        stays.some((stay) => stay.discharged && admitted && stay.admitted?.at === admitted.at) ||
        orders.some(({ orderKey, endedAt }) => endedAt && keys.includes(orderKey)),
      losesNewer: orders.some(
        (order) =>
          isFromLists(order) &&
          !order.endedAt &&
          (order.start?.at ?? '') > latestTime &&
          (order.start?.at ?? '') <= (last.latestTime ?? ''),
      ),
    };
  });
  const losses = [
    ...effects.filter(({ losesNewer }) => losesNewer),
    ...known.leaving.filter(
      ({ admitted }) => admitted && admitted.at > latestTime && admitted.at <= (last.latestTime ?? ''),
    ),
  ];
  return (
    effects.some(({ bringsBack }) => bringsBack) ||
    (losses.length > MOST_NEWER_LOSSES && !effects.some(({ addsAny }) => addsAny))
  );
}
