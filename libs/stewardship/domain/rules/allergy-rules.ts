import { allergyTie } from '#formulary/domain';
import type { ProgrammeClass, Reason } from '#stewardship/contract';
import { found, lacks, rule } from './rule.js';

// Model-written and unverified. They only choose whom to assess: PEN-FAST needs the patient's own account.
const HIGH_RISK =
  /anaphyl|angio|swell|swollen|breath|wheez|airway|throat|collaps|hypotens|shock|hives|urticaria|sjs|stevens|\bten\b|necroly|dress|agep|blister|peel|nephritis|hepatitis|liver|serum sick|ha?emoly|severe/i;
const LOW_RISK = /rash|itch|nausea|vomit|diarrh|upset|headache|thrush|childhood|as a child|family|intoleran/i;

const TIES = { sameDrug: 'is or holds', sameGroup: 'is in the same group as', sideChain: 'shares a side chain with' };

const lacksAllergies = () => lacks('allergies are not recorded');

export const allergyConflict = (id: string, drugClass: ProgrammeClass, reason: Reason) =>
  rule({
    ...{ id, title: 'Allergy conflict', weight: 90, reason, hintID: 9, thresholds: {} },
    concern: 'allergy',
    check(picture) {
      const { allergies } = picture.chart.patient;
      const therapies = drugClass === 'general' ? picture.therapies : picture.of(drugClass);
      if (!allergies) return therapies.length > 0 ? lacksAllergies() : [];
      return allergies.flatMap(({ substance, reaction }) =>
        therapies.flatMap((therapy) => {
          const tie = allergyTie(substance, therapy.drug, picture.moment.knowledge.matcher);
          if (!tie) return [];
          return found(
            `${therapy.drug.name} ${TIES[tie]} a recorded allergen: ${substance}${reaction ? ` (${reaction})` : ''}`,
            therapy,
          );
        }),
      );
    },
  });

export const penicillinAllergy = rule({
  ...{ id: 'penicillinAllergy', title: 'Allergy to assess', weight: 20, reason: 'allergyMismatch', hintID: 10 },
  concern: 'other',
  thresholds: {},
  check(picture) {
    const { matcher } = picture.moment.knowledge;
    const [{ allergies }, penicillin] = [picture.chart.patient, matcher.named('benzylpenicillin')];
    if (!penicillin || picture.inCategory('antibacterial').length === 0) return [];
    if (!allergies) return lacksAllergies();
    const labels = allergies.filter(
      ({ substance }) => (allergyTie(substance, penicillin, matcher) ?? 'sideChain') !== 'sideChain',
    );
    const isGrave = labels.some(
      ({ substance, reaction, severity, isHighRisk }) =>
        isHighRisk === true || severity === 'severe' || HIGH_RISK.test(`${substance} ${reaction ?? ''}`),
    );
    if (isGrave) return [];
    return labels.flatMap(({ substance, reaction }) =>
      reaction && LOW_RISK.test(reaction)
        ? found(`the reaction to ${substance} was ${reaction}, which may be low risk`)
        : lacks(`the reaction to ${substance} is not recorded clearly enough to judge its risk`),
    );
  },
});
