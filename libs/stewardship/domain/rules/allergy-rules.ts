import type { ProgrammeClass, Reason } from '#stewardship/contract';
import { therapiesFor } from './programme.js';
import { found, lacks, rule } from './rule.js';

const CAUTION = { concern: 'other', weight: 30, title: 'Allergy to note' } as const;
const UNREAD = { concern: 'other', weight: 55, title: 'Unread allergy' } as const;

const lacksAllergies = () => lacks('allergies are not recorded');

export const allergyConflict = (id: string, drugClass: ProgrammeClass, reason: Reason) =>
  rule({
    id,
    title: 'Allergy conflict',
    concern: 'allergy',
    weight: 90,
    reason,
    hintID: 9,
    thresholds: {},
    check(clinical) {
      const [{ allergies }, { knowledge }] = [clinical.chart.patient, clinical.moment];
      const therapies = therapiesFor(drugClass, clinical);
      if (therapies.length === 0) return [];
      if (!allergies) return lacksAllergies();
      return allergies.flatMap((allergy) => [
        ...therapies.flatMap((therapy) => {
          const risk = knowledge.allergies.riskOf(allergy, therapy.drug);
          return risk ? found(risk.words, therapy, risk.isConflict ? {} : CAUTION) : [];
        }),
        ...(knowledge.allergies.read(allergy).isUnread
          ? found(`the allergy "${allergy.substance}" cannot be read, so nothing was checked against it`, null, UNREAD)
          : []),
      ]);
    },
  });

// It only chooses whom to assess: PEN-FAST needs the patient's own account.
export const penicillinAllergy = rule({
  id: 'penicillinAllergy',
  title: 'Allergy to assess',
  weight: 20,
  reason: 'allergyMismatch',
  hintID: 10,
  concern: 'other',
  thresholds: {},
  check(clinical) {
    const [{ allergies }, { knowledge }] = [clinical.chart.patient, clinical.moment];
    if (clinical.inCategory('antibacterial').length === 0) return [];
    if (!allergies) return lacksAllergies();
    const labels = allergies.flatMap((allergy) =>
      knowledge.allergies.penicillinLabelsIn(allergy).map(({ reaction: kind }) => ({ ...allergy, kind })),
    );
    if (labels.some(({ kind }) => !['unknown', 'mild', 'sideEffect'].includes(kind))) return [];
    return labels.flatMap(({ substance, reaction, kind }) =>
      kind === 'unknown'
        ? lacks(`the reaction to ${substance} is not recorded clearly enough to judge its risk`)
        : found(
            reaction
              ? `the reaction to ${substance} was ${reaction}, which may be low risk`
              : `"${substance}" may be low risk`,
          ),
    );
  },
});
