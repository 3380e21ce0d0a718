import { listPatientInterventions, recordIntervention, recordOutcome, wardLists } from '#stewardship/contract';
import { CANARY, sample } from '#testing/access';
import { admit } from '#testing/samples';

export default async ({ owner }) => {
  const patientId = await admit(owner, `${CANARY}-watched`, 'Meropenem', 'Warfarin', 'Fentanyl');
  await admit(owner, `${CANARY}-other`, 'Amoxicillin', 'Clopidogrel', 'Codeine');
  const advice = (drugClass) => ({ patientId, drugClass, reason: 'cease', note: CANARY });
  const [{ id }] = await Promise.all(
    Object.keys(wardLists).map((each) => owner.call(recordIntervention, advice(each))),
  );
  return [
    sample(recordIntervention, advice('antimicrobial')),
    sample(listPatientInterventions, { id: patientId }),
    sample(recordOutcome, { id, outcome: 'accepted' }),
    ...Object.values(wardLists).flatMap(({ main, other }) => [sample(main.call, {}), sample(other.call, {})]),
  ];
};
