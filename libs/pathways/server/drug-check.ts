import { capitalised, keysOf, notFound, type InputOf, type OutputOf } from '#kernel';
import type { checkPathwayDrugs } from '#pathways/contract';
import { allergyFact, resistanceFacts, resistantIsolates, splitRoute } from '#pathways/domain';
import { culturesAmong } from '#patients/domain';
import { chartOf } from '#patients/server';
import type { CallContext } from '#platform/http';
import { PROGRAMMES } from '#stewardship/contract';
import { ifCharted } from '#stewardship/domain';
import { readProgrammes } from '#stewardship/server';

/** A team can switch its allergy rule off for its list, but not for a prescriber. */
export async function checkDrugs(
  { patientId, drugs }: InputOf<typeof checkPathwayDrugs>,
  { reads, now }: CallContext,
): Promise<OutputOf<typeof checkPathwayDrugs>> {
  const drugClasses = keysOf(PROGRAMMES);
  const { programmeOf } = await readProgrammes({ reads, now, drugClasses, patientIds: [patientId] });
  const { cases, listContext } = programmeOf('general');
  const patient = cases[0]?.chart.patient;
  if (!patient) throw notFound('patient');
  const checks = new Map(
    drugClasses
      .map(programmeOf)
      .flatMap((own) =>
        own.cases.map((patientCase) => [own.listContext.drugClass, ifCharted(patientCase, own.listContext)]),
      ),
  );

  const whole = await chartOf(reads, patient.id);
  const { matcher, allergies } = listContext.knowledge;
  const named = drugs.flatMap((drug) => {
    const { drug: text, route } = splitRoute(drug);
    return matcher.drugsNamedIn(text).map((facts) => ({ drug, facts, route }));
  });
  return {
    patientId: patient.id,
    allergies: named.flatMap(({ drug, facts }) =>
      (patient.allergies ?? []).flatMap((allergy) => {
        const risk = allergies.riskOf(allergy, facts);
        return risk?.isConflict
          ? [{ drug, substance: allergy.substance, tie: risk.tie, evidence: capitalised(risk.words) }]
          : [];
      }),
    ),
    alerts: named.flatMap(({ drug, facts, route }) =>
      (checks.get(facts.drugClass ?? 'general')?.(facts.name, route) ?? [])
        .filter(({ concern }) => concern !== 'allergy')
        .map(({ concern, title, evidence, weight }) => ({ drug, concern, title, evidence, weight })),
    ),
    facts: [allergyFact(patient.allergies, listContext.knowledge) ?? [], resistanceFacts(whole.patient)].flat(),
    isolates: resistantIsolates(culturesAmong(whole, listContext.knowledge), drugs, listContext),
    renal: named.filter(({ facts }) => facts.properties.includes('renalDosing')).map(({ drug }) => drug),
  };
}
