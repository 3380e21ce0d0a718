import type { StatusSubject } from '#health-services/contract';
import {
  inDollars,
  nameCell,
  optional,
  quantityCell,
  required,
  textCell,
  timeCell,
  timeCellOf,
  yesNoCell,
  type Values,
} from '#kernel/tables';
import { HEIGHT_CM, WEIGHT_KG } from '#patients/contract';
import {
  allergiesCell,
  birthDateCell,
  conditionsCell,
  countCell,
  doseCell,
  drugCell,
  idCell,
  ifReadable,
  interpretationCell,
  monthCell,
  patientNumberCell,
  sexCell,
  valueCell,
} from './cells.js';
import type { UploadConventions } from './cells.js';
import { statusCell } from './statuses.js';

const NUMBER = ['patient id', 'patient no', 'mrn', 'umrn', 'urn', 'ur', 'ur number', 'hospital number'];
// Not "unit": that is the dose's.
const WARD = ['ward', 'ward name', 'location', 'current ward'] as const;
const DRUG = ['drug', 'drug name', 'medication', 'medication name', 'medicine'] as const;
const START = ['start', 'start date', 'started', 'start time', 'prescription start'] as const;
const SPECIMEN = ['specimen', 'specimen type', 'sample type'] as const;
const ADMITTED = ['admitted', 'admission date', 'admit date', 'date admitted', 'admission'] as const;

const site = optional(textCell(100), 'site', 'hospital', 'facility', 'campus');
const unit = optional(textCell(30), 'unit', 'units', 'dose unit', 'uom');
const route = optional(textCell(60), 'route', 'route of administration');
const dosing = { dose: optional(doseCell, 'dose', 'dosage'), unit, route };
const directions = {
  ...dosing,
  frequency: optional(textCell(100), 'frequency', 'freq'),
  start: optional(timeCell, ...START),
  stop: optional(timeCell, 'stop', 'stop date', 'end', 'end date', 'stop time', 'prescription end'),
  indication: optional(textCell(500), 'indication'),
  prescriber: optional(textCell(100), 'prescriber', 'prescribed by'),
};
const wardMonth = { month: required(monthCell, 'month', 'period'), site, ward: required(idCell(100), ...WARD) };

/** The columns of each kind of upload. */
export function uploadColumns({ patientNumberFormat, now, statusWords }: Omit<UploadConventions, 'timeZone'>) {
  const status = <Subject extends StatusSubject>(subject: Subject, ...headers: string[]) =>
    optional(statusCell(subject, statusWords), 'status', ...headers);
  const orderStatus = status('order', 'prescription status', 'order status', 'medication status');
  const patient = {
    patientNumber: required(patientNumberCell(patientNumberFormat), 'patient_number', ...NUMBER),
    site,
  };
  const details = {
    familyName: optional(nameCell(100), 'family_name', 'surname', 'last name'),
    givenName: optional(nameCell(100), 'given_name', 'given names', 'first name', 'forename'),
    dateOfBirth: optional(birthDateCell(now), 'date_of_birth', 'dob', 'birth date'),
    sex: optional(sexCell, 'sex', 'gender'),
  };
  const toCheck = {
    familyName: optional(ifReadable(details.familyName.read), ...details.familyName.headers),
    givenName: optional(ifReadable(details.givenName.read), ...details.givenName.headers),
    dateOfBirth: optional(ifReadable(details.dateOfBirth.read), ...details.dateOfBirth.headers),
  };
  return {
    'ward-list': {
      ...patient,
      ward: required(idCell(100), ...WARD),
      bed: optional(idCell(30), 'bed', 'bed number', 'bed no'),
      ...details,
      admitted: optional(timeCell, ...ADMITTED),
      team: optional(textCell(100), 'team', 'treating team', 'specialty'),
      weightKg: optional(quantityCell('kg', ...WEIGHT_KG), 'weight_kg', 'weight'),
      heightCm: optional(quantityCell('cm', ...HEIGHT_CM), 'height_cm', 'height'),
      allergies: optional(allergiesCell, 'allergies', 'allergy', 'adr'),
      conditions: optional(conditionsCell, 'conditions', 'problems', 'problem list', 'comorbidities'),
      drug: optional(drugCell, ...DRUG),
      ...directions,
      status: orderStatus,
    },
    stays: {
      ...patient,
      admissionId: optional(idCell(100), 'admission_id', 'encounter id', 'visit number', 'visit id'),
      admitted: required(timeCell, ...ADMITTED),
      discharged: optional(timeCell, 'discharged', 'discharge date', 'date discharged', 'separation date'),
      ward: optional(idCell(100), ...WARD),
      died: optional(yesNoCell, 'died', 'deceased', 'died in hospital'),
      admissionType: optional(textCell(100), 'admission_type', 'admission method'),
      diagnosis: optional(textCell(500), 'diagnosis', 'principal diagnosis'),
      ...details,
    },
    orders: {
      ...patient,
      orderId: optional(idCell(100), 'order_id', 'prescription id', 'order number'),
      drug: required(drugCell, ...DRUG),
      ...directions,
      start: required(timeCell, ...START),
      ordered: optional(timeCell, 'ordered', 'authoring date', 'authored on'),
      status: orderStatus,
      ...toCheck,
    },
    administrations: {
      ...patient,
      drug: required(drugCell, ...DRUG),
      ...dosing,
      given: required(
        timeCellOf(({ at, hasTime, wasSkipped, againAt }) => ({ at, hasTime, wasSkipped, againAt })),
        'given',
        'time given',
        'given at',
        'administered',
        'administration date',
        'administration time',
        'admin date',
      ),
      status: status(
        'dose',
        'administration status',
        'dose status',
        'mar action',
        'mar status',
        'admin status',
        'action',
      ),
      reason: optional(textCell(500), 'reason_not_given', 'not given reason', 'omission reason', 'status reason'),
      ...toCheck,
    },
    results: {
      ...patient,
      test: required(textCell(200), 'test', 'test name', 'analyte', 'observation', 'observation name'),
      value: required(valueCell, 'value', 'result', 'result value'),
      unit: optional(textCell(40), 'unit', 'units', 'uom', 'observation unit'),
      taken: required(timeCell, 'taken', 'collected', 'date taken', 'collection date', 'observation datetime'),
      specimen: optional(textCell(200), ...SPECIMEN),
      status: status('result', 'result status', 'report status', 'observation status', 'test status'),
      ...toCheck,
    },
    cultures: {
      ...patient,
      // A laboratory's "patient" is a number. On a ward list it is as often the name.
      patientNumber: required(
        patient.patientNumber.read,
        'patient_number',
        'patient',
        'identification number',
        ...NUMBER,
      ),
      collected: required(
        timeCell,
        'collected',
        'date',
        'collection date',
        'specimen date',
        'specimen datetime',
        'spec date',
      ),
      specimen: optional(textCell(200), ...SPECIMEN, 'spec type'),
      ward: optional(idCell(100), ...WARD),
      organism: optional(
        textCell(200),
        'organism',
        'organism name',
        'microorganism',
        'pathogen',
        'bacteria',
        'bacterium',
        'isolate name',
        'species',
      ),
      antimicrobial: optional(textCell(100), 'antimicrobial', 'antibiotic', 'agent'),
      interpretation: optional(interpretationCell, 'interpretation', 'susceptibility', 'sir', 'rsi'),
      mic: optional(doseCell, 'mic', 'mic value', 'mic mg/l'),
      status: status('culture', 'culture status', 'result status', 'report status'),
      ...toCheck,
      sex: details.sex,
    },
    dispensing: {
      ...wardMonth,
      drug: required(drugCell, ...DRUG, 'product'),
      strength: optional(doseCell, 'strength'),
      route,
      // Returns to the pharmacy are negative.
      quantity: required(countCell(-1e7, 1e7), 'quantity', 'qty'),
      cost: optional(inDollars(countCell(-1e8, 1e8)), 'cost', 'total cost', 'line cost'),
    },
    'bed-days': { ...wardMonth, bedDays: required(countCell(0, 1e6), 'bed_days', 'occupied bed days', 'obd', 'obds') },
  };
}

/** For their headers. */
export const UPLOAD_COLUMNS = uploadColumns({ patientNumberFormat: 'anythingGoes', now: '' });

type Columns = typeof UPLOAD_COLUMNS;
export type RowOfKind<Kind extends keyof Columns> = Values<Columns[Kind]>;
