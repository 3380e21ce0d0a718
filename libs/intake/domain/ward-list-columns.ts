import { nameCell, optional, quantityCell, required, textCell, timeCell, type Values } from '#kernel/tables';
import { allergiesCell, birthDateCell, doseCell, patientNumberCell, sexCell, type UploadConventions } from './cells.js';

const NUMBER_SYNONYMS = ['patient id', 'patient no', 'mrn', 'umrn', 'urn', 'ur', 'ur number', 'hospital number'];

export const wardListColumns = ({
  patientNumberFormat,
  now,
}: Pick<UploadConventions, 'patientNumberFormat' | 'now'>) => ({
  patientNumber: required(patientNumberCell(patientNumberFormat), 'patient_number', ...NUMBER_SYNONYMS),
  site: optional(textCell(100), 'site', 'hospital', 'facility', 'campus'),
  // Not "unit": that is the dose's.
  ward: required(textCell(100), 'ward', 'ward name', 'location', 'current ward'),
  bed: optional(textCell(30), 'bed', 'bed number', 'bed no'),
  familyName: optional(nameCell(100), 'family_name', 'surname', 'last name'),
  givenName: optional(nameCell(100), 'given_name', 'given names', 'first name', 'forename'),
  dateOfBirth: optional(birthDateCell(now), 'date_of_birth', 'dob', 'birth date'),
  sex: optional(sexCell, 'sex', 'gender'),
  admitted: optional(timeCell, 'admitted', 'admission date', 'admit date', 'date admitted', 'admission'),
  team: optional(textCell(100), 'team', 'treating team', 'specialty'),
  weightKg: optional(quantityCell('kg', 0.2, 500), 'weight_kg', 'weight'),
  heightCm: optional(quantityCell('cm', 15, 260), 'height_cm', 'height'),
  allergies: optional(allergiesCell, 'allergies', 'allergy', 'adr'),
  drug: optional(textCell(300), 'drug', 'drug name', 'medication', 'medication name', 'medicine'),
  dose: optional(doseCell, 'dose', 'dosage'),
  unit: optional(textCell(30), 'unit', 'units', 'dose unit'),
  route: optional(textCell(60), 'route', 'route of administration'),
  frequency: optional(textCell(100), 'frequency', 'freq'),
  start: optional(timeCell, 'start', 'start date', 'started', 'start time'),
  stop: optional(timeCell, 'stop', 'stop date', 'end', 'end date', 'stop time'),
  indication: optional(textCell(500), 'indication'),
  prescriber: optional(textCell(100), 'prescriber', 'prescribed by'),
});

export const WARD_LIST_COLUMNS = wardListColumns({ patientNumberFormat: 'anythingGoes', now: '' });

export type WardListRow = Values<typeof WARD_LIST_COLUMNS>;
