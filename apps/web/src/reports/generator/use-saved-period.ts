import { keysOf, plural } from '#kernel';
import { PRESETS, type Period, type ReportDesign } from '#reports/contract';
import { daysIn, formatPeriod, periodOf, presetsOn } from '#reports/domain';
import { useTime } from '../../shared/time';
import { useAddress } from '../../shared/use-address';

const MOST_DAYS = 3660;
type Kept = Pick<ReportDesign, 'days' | 'period'>;

/** The ways in which a saved report could keep the period on screen, and the one that is chosen. */
export function useSavedPeriod(shown: Period | undefined, saved: Kept | undefined) {
  const [address, { today }] = [useAddress(), useTime()];
  if (!shown) return undefined;
  const [{ from, to }, presets, days] = [shown, presetsOn(today), Math.min(daysIn(shown), MOST_DAYS)];
  const isShown = (period: Period) => period.from === from && period.to === to;
  const ways: (Kept & { id: string; label: string })[] = [
    ...(to === today && days === daysIn(shown)
      ? [{ id: 'days', label: `The last ${plural(days, 'day')}, up to today`, days }]
      : []),
    { id: 'dates', label: `Always ${formatPeriod(shown)}`, days, period: { from, to } },
    ...keysOf(presets)
      .filter((id) => isShown(presets[id]))
      .map((id) => ({ id, label: `${PRESETS[id]}, as time goes on`, days, period: id })),
  ];
  const asSaved =
    saved && isShown(periodOf(saved, today)) && (typeof saved.period === 'object' ? 'dates' : saved.period);
  const chosen =
    [address.get('shows'), asSaved].flatMap((wanted) => ways.filter(({ id }) => id === wanted))[0] ?? ways[0];
  return { ways, chosen, choose: (shows: string) => address.set({ shows }, { replace: true }) };
}
