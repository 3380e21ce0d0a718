import { formatAge, formatDay, type Day } from '#kernel';
import type { PatientBanner as Patient, Placement } from '#patients/contract';
import { conditionsIn, formatName } from '#patients/domain';
import { Badge } from '../badge';
import { useTime } from '../time';
import './patient-banner.css';

const SEXES = { female: 'Female', male: 'Male', other: 'Other sex' };

export const formatPlace = ({ site, ward, bed }: Placement) =>
  [site, ward, bed && `bed ${bed}`].filter(Boolean).join(', ');

export const formatPatient = (patient: Patient) => [formatName(patient), patient.number].filter(Boolean).join(' ');

export function formatAllergies({ allergies }: Patient): string {
  if (!allergies) return 'Allergies not recorded';
  if (allergies.length === 0) return 'No known allergies';
  const described = allergies.map(({ substance, reaction, isHighRisk }) => {
    const details = [reaction, isHighRisk && 'high risk'].filter(Boolean).join(', ');
    return details ? `${substance} (${details})` : substance;
  });
  return described.join('; ');
}

export function Allergies({ patient }: { patient: Patient }) {
  const text = formatAllergies(patient);
  if (!patient.allergies) return <Badge tone="caution">? {text}</Badge>;
  return patient.allergies.length === 0 ? (
    <span className="muted">{text}</span>
  ) : (
    <Badge tone="danger">Allergy: {text}</Badge>
  );
}

/** Pregnancy, dialysis and neutropenia, which change doses and choices. The chart has any other condition. */
export const Conditions = ({ patient: { conditions = [] } }: { patient: Patient }) =>
  conditions
    .filter((words) => conditionsIn(words).length > 0)
    .map((words) => (
      <Badge key={words} tone="caution">
        {words}
      </Badge>
    ));

function Resistance({ patient: { resistance = [] } }: { patient: Patient }) {
  const time = useTime();
  const named = resistance.map(({ name, lastFound }) => `${name} (${time.clinical({ ...lastFound, hasTime: false })})`);
  return named.length > 0 && <Badge tone="caution">Resistant organisms: {named.join(', ')}</Badge>;
}

/** The one banner under which a patient appears everywhere. `on` is the day to give the age for, if not today. */
export function PatientBanner({ patient, on }: { patient: Patient; on?: Day }) {
  const { today } = useTime();
  const { number, birthDate, birthYear, sex, placement, weightKg } = patient;
  return (
    <div className="patient-banner stack tight" role="group" aria-label="Patient">
      <div className="cluster spread">
        <strong>{formatName(patient) ?? 'Name not recorded'}</strong>
        <strong>
          <span className="muted">No.</span> {number}
        </strong>
      </div>
      <ul className="patient-facts plain-list">
        <li>
          {birthDate
            ? `Born ${formatDay(birthDate)} (${formatAge(birthDate, on ?? today)})`
            : birthYear
              ? `Born in ${birthYear}, date not recorded`
              : 'Birth date not recorded'}
        </li>
        <li>{sex ? SEXES[sex] : 'Sex not recorded'}</li>
        <li>{weightKg === null ? 'Weight not recorded' : `${weightKg} kg`}</li>
        <li>{placement ? formatPlace(placement) : patient.isIncomplete ? 'Ward not known' : 'Not on a ward'}</li>
      </ul>
      <div>
        <Allergies patient={patient} /> <Resistance patient={patient} /> <Conditions patient={patient} />{' '}
        {patient.isIncomplete && <Badge tone="danger">Chart cannot be read: details may be missing</Badge>}
      </div>
    </div>
  );
}

/** A patient in a list cell or a search result. */
export function PatientLine({ patient }: { patient: Patient }) {
  const { today } = useTime();
  const { number, birthDate, birthYear, sex, weightKg } = patient;
  const name = formatName(patient);
  const facts = [
    name && number,
    birthDate ? formatAge(birthDate, today) : birthYear && `Born in ${birthYear}`,
    sex && SEXES[sex],
    weightKg && `${weightKg} kg`,
  ];
  return (
    <div>
      <strong>{name ?? number}</strong>
      <div className="muted">{facts.filter(Boolean).join(' · ')}</div>
    </div>
  );
}
