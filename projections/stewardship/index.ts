import { facts, patientOf, records } from '#kernel';
import { perIndicator, type Entry, type Whereabouts } from '#stewardship/contract';
import {
  alertsStream,
  appropriatenessStream,
  approvalStream,
  codeKey,
  interventionStream,
  isWaiting,
  roundStream,
  stewardshipSettingsStream,
  suitsRisk,
  taskStream,
  vteStream,
  waitsForTeam,
} from '#stewardship/domain';

const placeOf = ({ site, ward, team, admittedAt }: Whereabouts) => ({ site, ward, team, admittedAt });

/** A report leaves out the rows that are `inError`. */
const entryColumns = (state: Entry & Whereabouts) => ({
  ...placeOf(state),
  recordedAt: state.recordedAt,
  recordedById: state.recordedBy.id,
  recordedByName: state.recordedBy.name,
  inError: state.inError !== null,
});

export const interventionRecords = records({
  name: 'interventions',
  version: 1,
  of: interventionStream,
  columns(state) {
    const { drugClass, drug, reason, rule, hint, prescriberId, result, reviewedAt } = state;
    return {
      ...entryColumns(state),
      drugClass,
      drug,
      reason,
      rule,
      prescriberId,
      reviewedAt,
      hintId: hint?.hintID ?? null,
      outcome: result?.outcome ?? null,
      concludedAt: result?.at ?? null,
    };
  },
  keepsVersions: true,
});

export const approvalRecords = records({
  name: 'approvals',
  version: 1,
  of: approvalStream,
  columns(state) {
    const { code, drugs, days, source, requested, granted, expiresAt, extensions, ended } = state;
    const referenceKey = source.kind === 'external' ? codeKey(source.reference ?? '') : '';
    return {
      ...placeOf(state),
      code,
      days,
      expiresAt,
      extensions,
      drugs: drugs.map(({ drug }) => drug),
      source: source.kind,
      pathwayId: source.kind === 'pathway' ? source.pathwayId : null,
      consultationId: source.kind === 'pathway' ? source.consultationId : null,
      referenceKey: referenceKey === '' ? null : referenceKey,
      requestedAt: requested.at,
      requestedById: requested.by.id,
      grantedAt: granted?.at ?? null,
      waitsForTeam: waitsForTeam(state),
      endedAt: ended?.at ?? null,
      endedHow: ended?.how ?? null,
    };
  },
  keepsVersions: true,
});

export const appropriatenessRecords = records({
  name: 'appropriateness_assessments',
  version: 1,
  of: appropriatenessStream,
  columns(state) {
    const { drug, route, score, compliance, reasons, isSurgicalProphylaxis, auditId, orderKey } = state;
    return {
      ...entryColumns(state),
      drug,
      route,
      score,
      compliance,
      reasons,
      isSurgicalProphylaxis,
      auditId,
      orderKey,
      ...perIndicator((name) => state[name]),
    };
  },
  keepsVersions: true,
});

export const vteRecords = records({
  name: 'vte_assessments',
  version: 1,
  of: vteStream,
  columns(state) {
    const { risk, bleedingRisk, prophylaxis } = state;
    return { ...entryColumns(state), risk, bleedingRisk, prophylaxis, suitsRisk: suitsRisk(state) };
  },
  keepsVersions: true,
});

export const pharmacyTaskRecords = records({
  name: 'pharmacy_tasks',
  version: 1,
  of: taskStream,
  columns: (state) => ({
    ...entryColumns(state),
    task: state.task,
    doneAt: state.done?.at ?? null,
    doneById: state.done?.by.id ?? null,
    doneByName: state.done?.by.name ?? null,
    discrepancies: state.done?.discrepancies ?? null,
  }),
  keepsVersions: true,
});

export const roundRecords = records({
  name: 'rounds',
  version: 2,
  of: roundStream,
  columns: ({ drugClass }) => ({ drugClass }),
  keepsVersions: true,
});

/** Each time that a patient was marked as reviewed. */
export const reviewFacts = facts({
  name: 'stewardship_reviews',
  version: 1,
  of: roundStream,
  on: {
    PatientReviewed(event) {
      const { drugClass, drugs, rules } = event.data;
      const signed = { recordedAt: event.recordedAt, recordedById: event.actor.id, recordedByName: event.actor.name };
      return [{ patientId: patientOf(event), drugClass, drugs, rules, ...placeOf(event.data), ...signed }];
    },
  },
});

export const alertRecords = records({
  name: 'urgent_alerts',
  version: 1,
  of: alertsStream,
  columns: ({ alerts, known }) => ({
    lastRaisedAt: alerts.at(-1)?.raisedAt ?? null,
    isOpen: known.length > 0 || alerts.some(isWaiting),
  }),
});

export const stewardshipSettingsRecords = records({
  name: 'stewardship_settings',
  version: 2,
  of: stewardshipSettingsStream,
  keepsVersions: true,
});
