import { formatDoseGiven } from '#formulary/domain';
import type { ChartOrder } from '#patients/contract';
import { useTime } from '../shared/time';

/** `1 g IV 8-hourly` */
export const formatDirections = (order: ChartOrder) =>
  [formatDoseGiven(order), order.route, order.frequency].filter(Boolean).join(' ');

/** An order in full, under the name that it was written with. */
export function Order({ order }: { order: ChartOrder }) {
  const time = useTime();
  const { drugText, start, stop, dueToEndAt, indication, prescriber } = order;
  const notes = [
    start && `from ${time.clinical(start)}`,
    stop && `until ${time.clinical(stop)}`,
    dueToEndAt && (!stop || dueToEndAt < stop.at) && `ends ${time.at(dueToEndAt)}`,
    indication && `for ${indication}`,
    prescriber && `by ${prescriber}`,
  ];
  return (
    <div>
      {drugText} <strong>{formatDirections(order)}</strong>
      <div className="muted">{notes.filter(Boolean).join(' · ')}</div>
    </div>
  );
}
