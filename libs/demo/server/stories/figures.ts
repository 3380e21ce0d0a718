import { v5 as uuidFrom } from 'uuid';
import { DEMO, LONGEST_STAY_DAYS, dosesIn, staysBeginningOn } from '#demo/domain';
import { figuresOfRows, figuresStream, wardMonthKey, type UploadRow } from '#intake/domain';
import { DAY_MS, HOUR_MS, addToDay, dayOf, instantAt, startOfDay } from '#kernel';
import type { Story } from './story.js';

/** What the month's stays add up to: a bed day for each midnight, and a unit supplied for each dose. */
function rowsOfMonth(month: string, perDay: number): UploadRow<'dispensing' | 'bed-days'>[] {
  const [fromMs = 0, toMs = 0] = [month, addToDay(month, { months: 1 })].map((day) =>
    Date.parse(startOfDay(day, DEMO.timeZone)),
  );
  const first = Math.floor(fromMs / DAY_MS) - LONGEST_STAY_DAYS;
  const stays = Array.from({ length: LONGEST_STAY_DAYS + 33 }, (_, day) =>
    staysBeginningOn(first + day, perDay),
  ).flat();
  return stays.flatMap((stay) => {
    const { site, ward } = stay.entry.placement;
    const nightsBy = (ms: number) => Math.floor((Math.min(Math.max(ms, fromMs), toMs) - fromMs) / DAY_MS);
    const supplied = dosesIn(stay).flatMap(({ atMs, report }) => {
      if (atMs < fromMs || atMs >= toMs || report.type !== 'AdministrationReported' || !report.value) return [];
      const { drugText, dose, unit, route } = report.value;
      return [{ month, site, ward, drug: drugText, strength: `${dose} ${unit}`, route, quantity: 1, cost: null }];
    });
    return [{ month, site, ward, bedDays: nightsBy(stay.leavesMs) - nightsBy(stay.admittedMs) }, ...supplied];
  });
}

/** Last month's dispensing and bed days arrive with the first admission of the 2nd. */
export const figuresStory: Story = ({ admittedMs, serial, perDay }) => {
  const day = instantAt(admittedMs).slice(0, 10);
  if (!day.endsWith('-02') || serial % perDay !== 0) return [];
  return [
    {
      name: 'figures',
      atMs: admittedMs + HOUR_MS,
      async play({ streams, context }) {
        const month = addToDay(`${dayOf(context.now, DEMO.timeZone).slice(0, 7)}-01`, { months: -1 });
        for (const data of figuresOfRows(rowsOfMonth(month, perDay), null)) {
          const id = uuidFrom(wardMonthKey(data), DEMO.id);
          await streams.create(figuresStream, { id }, context, () => [{ type: 'WardFiguresReported' as const, data }]);
        }
      },
    },
  ];
};
