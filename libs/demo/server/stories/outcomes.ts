import { DAY_MS, HOUR_MS, instantAt } from '#kernel';
import type { Isolate, Report } from '#patients/contract';
import { allergyReview, keyOf, takeIn, type Chart } from '#patients/domain';
import type { Scene, Story } from './story.js';

// Model-written. The rates are far above any hospital's, so that a small demo has some of each.

const grown = (organismText: string): Isolate[] => [{ organismText, susceptibilities: [] }];

/** Infections that begin in hospital, and penicillin labels that are taken off. */
export const outcomeStory: Story = (stay) => {
  const { admittedMs, leavesMs, entry } = stay;
  const dice = stay.dice(57);
  const scene = (
    name: string,
    atMs: number,
    kind: 'hl7' | 'manual',
    reportsFor: (chart: Chart) => Report[],
  ): Scene => ({
    name,
    atMs,
    play: ({ charts, context }) =>
      charts.change(entry.number, context, (chart) =>
        chart
          ? takeIn(
              chart,
              { number: entry.number, reports: reportsFor(chart) },
              { kind, time: context.now, importId: null },
            )
          : [],
      ),
  });
  const lateCulture = (specimen: string, isolates: Isolate[]) => {
    const [atMs, { site, ward }] = [admittedMs + dice.between(4, 7) * DAY_MS, entry.placement];
    const value = { specimen, collected: { at: instantAt(atMs), hasTime: true }, site, ward, isFinal: true, isolates };
    return scene(`late ${specimen}`, atMs + 30 * HOUR_MS, 'hl7', () => [
      { type: 'CultureReported', key: keyOf(atMs, specimen), value },
    ]);
  };
  const isLabelled = entry.allergies?.length === 1 && entry.allergies[0]?.substance === 'Penicillin';
  return [
    ...(dice.chance(2) ? [lateCulture('Stool', grown('Clostridioides difficile'))] : []),
    ...(dice.chance(1) ? [lateCulture('Blood culture', grown('Staphylococcus aureus (MRSA)'))] : []),
    ...(isLabelled && dice.chance(15)
      ? [scene('delabelling', leavesMs - HOUR_MS, 'manual', (chart) => allergyReview(chart, []))]
      : []),
  ].filter(({ atMs }) => atMs < leavesMs);
};
