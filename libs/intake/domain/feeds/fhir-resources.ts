import type { AllergyIntolerance, Encounter } from '@medplum/fhirtypes';
import type { Instant } from '#kernel';
import { severity, type Report } from '#patients/contract';
import { dischargeReport, keyOf, moveReport } from '#patients/domain';
import { codesOf, labelOf, type FhirBundle } from './fhir-bundle.js';
import { isVoid } from './fhir-results.js';
import { tidy, unusable } from './message.js';
import { allergenKind } from './words.js';

/** From ActCode, and the inpatient, emergency and obstetric classes of HL7 v2's table 0004. */
const IN_A_BED = ['IMP', 'ACUTE', 'NONAC', 'EMER', 'OBSENC', 'SS', 'I', 'E', 'B', 'INPATIENT', 'EMERGENCY'];

export const isStay = ({ class: { code = '', display = '' } }: Encounter) =>
  IN_A_BED.includes(code.toUpperCase()) || /^(inpatient|emergency|observation|newborn)\b/i.test(display);

export function encounterReports(encounter: Encounter, bundle: FhirBundle, sentAt: Instant, notes: string[]): Report[] {
  const { id, identifier, status, period, location = [], hospitalization } = encounter;
  const isInABed = isStay(encounter);
  const ended = bundle.time(period?.end, 'period.end');
  // Later releases say discharged or completed, and a server that does not know may still give the end.
  const isOver = ['finished', 'discharged', 'completed'].includes(status) || (status === 'unknown' && ended !== null);
  // A stay may be given another class as it ends.
  if (!(isInABed || (isOver && hospitalization)) || status === 'planned') {
    notes.push(`Encounter/${id} is not a stay in hospital, and was passed over`);
    return [];
  }
  const visitNumber = identifier?.find(({ type }) => codesOf(type).includes('VN'))?.value;
  const key = keyOf('stay', visitNumber ?? id ?? period?.start);
  const sent = { at: sentAt, hasTime: true };
  if (isVoid(status))
    return [{ type: 'DischargeReported', key, value: { discharged: sent, died: false, neverAdmitted: true } }];

  const admitted = bundle.time(period?.start, 'period.start');
  const discharged = isOver ? (ended ?? sent) : null;
  const died = codesOf(hospitalization?.dischargeDisposition).includes('exp');
  if (discharged && !isInABed) return [dischargeReport(key, discharged, died)];
  const details = { admissionType: labelOf(encounter.priority), diagnosis: labelOf(encounter.reasonCode?.[0]) };
  const beds = location.filter((each) => !['planned', 'reserved'].includes(each.status ?? ''));
  const isPart = (each: (typeof beds)[number]) =>
    codesOf(each.physicalType).some((code) => ['bd', 'ro', 'si', 'bu'].includes(code));
  // With no times of their own, places that were left come first, and each begins when the one before it ends.
  const wards = (beds.every(isPart) ? beds : beds.filter((each) => !isPart(each))).sort(
    (a, b) => Number(b.status === 'completed') - Number(a.status === 'completed'),
  );
  const moves = wards.map((each, index) => {
    const before = wards[index - 1]?.period;
    const found = bundle.find(each.location, encounter);
    const ward =
      tidy(found?.resourceType === 'Location' ? found.name : undefined) ??
      tidy(each.location.display) ??
      unusable('A location has no name');
    const place = {
      site: tidy(encounter.serviceProvider?.display),
      ward,
      bed: null,
      team: labelOf(encounter.serviceType),
    };
    const time = (text: string | undefined) => bundle.time(text, 'location.period');
    const arrived = time(each.period?.start) ?? time(before?.end) ?? time(before?.start) ?? admitted ?? sent;
    return moveReport(key, arrived.at, place);
  });
  if (moves.length === 0 && !discharged)
    notes.push(`Encounter/${id} has no location, so its patient is on no ward's list`);
  return [
    ...(admitted ? [{ type: 'AdmissionReported' as const, key, value: { admitted, ...details } }] : []),
    ...moves,
    discharged ? dischargeReport(key, discharged, died) : { type: 'DischargeReported', key, value: null },
  ];
}

/** SNOMED CT's "no known allergy" and "no known drug allergy". */
const NONE_KNOWN_CODES = ['716186003', '409137002'];

export function allergyReports({
  id,
  code,
  criticality,
  reaction = [],
  clinicalStatus,
  verificationStatus,
}: AllergyIntolerance): Report[] {
  const substance = labelOf(code) ?? labelOf(reaction[0]?.substance) ?? unusable('It names no substance');
  const key = keyOf('allergy', id ?? substance);
  const statuses = [...codesOf(clinicalStatus), ...codesOf(verificationStatus)];
  const ruledOut = statuses.some((status) => ['refuted', 'entered-in-error', 'resolved', 'inactive'].includes(status));
  if (ruledOut) return [{ type: 'AllergiesReported', key, value: null }];
  if (allergenKind(substance) === 'none' || codesOf(code).some((each) => NONE_KNOWN_CODES.includes(each)))
    return [{ type: 'AllergiesReported', key, value: { allergies: [], ruledOut } }];
  // "No known latex allergy" says nothing about drugs.
  if (allergenKind(substance) === 'silent' || /^no known [^,;]*$/i.test(substance)) return [];
  const signs = reaction.flatMap(({ manifestation }) => manifestation.flatMap((sign) => labelOf(sign) ?? []));
  const worst = severity.options.findLast((level) => reaction.some((each) => each.severity === level)) ?? null;
  return [
    {
      type: 'AllergiesReported',
      key,
      value: {
        allergies: [
          {
            substance,
            reaction: signs.join(', ') || null,
            severity: worst,
            ...(criticality === 'high' && { isHighRisk: true as const }),
          },
        ],
        ruledOut,
      },
    },
  ];
}
