import { addToDay, day } from '#kernel';
import { START_OF, STEP_LABEL, quarterOf } from '#reports/domain';
import { useTime } from '../shared/time';
import { useAddress } from '../shared/use-address';
import { Picker } from './picker';

const QUARTERS_OFFERED = 12;

/** The one in the address, or else that of a fortnight ago, since a quarter that has just begun holds little. */
export function useQuarter() {
  const [asked, { today }] = [useAddress().get('quarter'), useTime()];
  return quarterOf(day.safeParse(asked).data ?? addToDay(today, { days: -14 }));
}

export function QuarterPicker() {
  const [address, { from }, current] = [useAddress(), useQuarter(), quarterOf(useTime().today)];
  const quarters = Array.from({ length: QUARTERS_OFFERED }, (_, back) =>
    quarterOf(addToDay(current.from, { months: -3 * back })),
  );
  return (
    <section className="card filter-bar no-print" aria-label="Filters">
      <Picker
        label="Quarter"
        value={from}
        options={quarters.map((quarter) => [
          quarter.from,
          `${STEP_LABEL.month(quarter.from).slice(0, 3)} to ${STEP_LABEL.month(START_OF.month(quarter.to))}`,
        ])}
        onChange={(quarter) => address.set({ quarter, rows: null })}
      />
    </section>
  );
}
