import { type Stay } from '#demo/domain';
import { HOUR_MS } from '#kernel';
import type { ProgrammeClass, Reason } from '#stewardship/contract';
import { STARTER_SETTINGS, conclude, interventionStream, recommend } from '#stewardship/domain';
import { entering, trend } from './stewardship-stage.js';
import type { Story } from './story.js';

type Advice = [drugClass: ProgrammeClass, drug: string | null, reason: Reason, rule: string | null, hintID: number];

const FLAG_BEHIND: Partial<Record<Reason, [rule: string, hintID: number]>> = {
  intravenousTxTooLong: ['ivToOral', 4],
  microMismatch: ['resistantOrganism', 6],
  changeAntimicrobial: ['narrowerOption', 8],
};

/** What each team might advise in this stay, and the percentage of such stays in which it does. */
function openings({ illness, entry }: Stay): [percent: number, advice: Advice][] {
  const ordered = (pattern: RegExp) => entry.orders.find(({ drugText }) => pattern.test(drugText))?.drugText;
  const opioid = ordered(/Oxycodone|Tramadol|Fentanyl/)
    ?.split(' ')[0]
    ?.toLowerCase();
  const anticoagulant = ordered(/parin|xaban/)?.toLowerCase();
  const found: [number, Advice][] = [
    [8, ['general', null, 'reconcileDiscrepancy', null, 40]],
    anticoagulant
      ? [8, ['antithrombotic', anticoagulant, 'doseIncorrect', 'anticoagulantDose', 28]]
      : [20, ['antithrombotic', null, 'noDVTProph', 'noProphylaxis', 26]],
  ];
  if (opioid) found.push([30, ['opioid', opioid, 'opioideNoLax', 'noLaxative', 34]]);
  if (!illness) return found;
  const ceasing = illness.indication.includes('prophylaxis')
    ? (['surgicalProphylaxis', 16] as const)
    : ([null, 21] as const);
  const [rule, hintID] = FLAG_BEHIND[illness.advice] ?? ceasing;
  return [...found, [45, ['antimicrobial', illness.first[0]?.[0].toLowerCase() ?? null, illness.advice, rule, hintID]]];
}

/** The demo's one doctor looks after these wards. */
const isAdvised = ({ entry }: Stay) => /Medical|Respiratory/.test(entry.placement.ward);

export const interventionStory: Story = (stay, fresh, firstStartMs) => {
  const dice = stay.dice(1);
  const toldFromMs = isAdvised(stay) ? firstStartMs - 7 * 24 * HOUR_MS : Infinity;
  const over = trend(stay, firstStartMs);
  return openings(stay).flatMap(([percent, [drugClass, drug, reason, rule, hintID]]) => {
    const isAms = drugClass === 'antimicrobial';
    if (!dice.chance(percent) && !(fresh && isAms && stay.serial % 2 === 0)) return [];
    const atMs = fresh
      ? stay.admittedMs + 20 * HOUR_MS
      : stay.review.atMs - dice.between(1, over(30, 14) | 0) * HOUR_MS;
    const outcome = dice.chance(over(62, 86))
      ? 'accepted'
      : dice.pick(['partlyAccepted', 'declined', 'noLongerRelevant'] as const);
    const [name, role] = [`${drugClass} intervention`, isAms && dice.chance(75) ? 'ams' : 'pharmacist'] as const;
    const hint = { hintID, hintDescription: STARTER_SETTINGS.hints[hintID - 1]?.hintDescription ?? '' };
    const note = 'Discussed with the treating team on the round.';
    const advice = { drugClass, drug, reason, note, rule, hint, evidence: null };

    return [
      entering(stay, { name, atMs, role }, interventionStream, (at, { context, idOf }) =>
        recommend({ ...advice, ...at, prescriberId: atMs > toldFromMs ? idOf('doctor') : null }, context.actor),
      ),
      {
        name: `${name} outcome`,
        atMs: stay.review.atMs + dice.between(1, 8) * HOUR_MS,
        role,
        play: (stage) =>
          stage.streams.execute(interventionStream, stage.idFrom(name, interventionStream), stage.context, (current) =>
            conclude(current, { outcome, note: null, actedAt: null }, stage.context),
          ),
      },
    ];
  });
};
