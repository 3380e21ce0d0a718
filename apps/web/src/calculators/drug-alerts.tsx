import { Callout } from '@blueprintjs/core';
import { groupBy, unique, type OutputOf } from '#kernel';
import { checkPathwayDrugs, type DrugAlert } from '#pathways/contract';
import type { PatientBanner } from '#patients/contract';
import { URGENT_WEIGHT } from '#stewardship/contract';
import { useCall } from '../shared/api/use-call';

/** Allergies first. */
export const alertsIn = ({ allergies, alerts }: OutputOf<typeof checkPathwayDrugs>): DrugAlert[] => [
  ...allergies.map(({ drug, evidence }): DrugAlert => ({
    drug,
    evidence,
    concern: 'allergy',
    title: 'Allergy',
    weight: 100,
  })),
  ...alerts,
];

/** One box for each concern. */
export function DrugAlerts({ alerts }: { alerts: readonly DrugAlert[] }) {
  return [...groupBy(alerts, ({ concern }) => concern)].map(([concern, same]) => (
    <Callout
      key={concern}
      intent={same.some(({ weight }) => weight >= URGENT_WEIGHT) ? 'danger' : 'warning'}
      role="alert"
    >
      {[...new Map(same.map((alert) => [alert.evidence, alert])).values()].map(({ title, evidence }) => (
        <div key={evidence}>
          <strong>{title}:</strong> {evidence}.
        </div>
      ))}
    </Callout>
  ));
}

interface Props {
  patient: PatientBanner | undefined;
  drugs: readonly string[] | undefined;
  /** For a table of many drugs, of which few will be given. */
  onlyAllergies?: boolean;
}

/** What stands against giving these drugs to this patient. */
export function CheckedDrugs({ patient, drugs = [], onlyAllergies = false }: Props) {
  const enabled = patient !== undefined && drugs.length > 0;
  const { data, error } = useCall(
    checkPathwayDrugs,
    { patientId: patient?.id ?? '', drugs: unique(drugs) },
    { enabled },
  );
  if (!enabled) return null;
  if (data) return <DrugAlerts alerts={alertsIn(onlyAllergies ? { ...data, alerts: [] } : data)} />;
  return error ? (
    <Callout intent="danger">This patient&apos;s allergies could not be checked. Check them yourself.</Callout>
  ) : null;
}
