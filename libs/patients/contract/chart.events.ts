import { z } from 'zod';
import { instant, personal, type EventOf, type OfType } from '#kernel';

/** Where a fact came from. Of one source's reports under one key, the later source `time` wins, whichever arrived first. */
export const source = z.object({
  kind: z.enum(['upload', 'hl7', 'fhir', 'manual']),
  time: instant,
  /** Identifies a message that carries its own time, and orders messages of the same time. */
  serial: z.string().optional(),
  importId: z.uuid().nullable(),
  /** Set for a ward list, which was made at some moment between this and `time`. */
  listSince: instant.optional(),
});
export type Source = z.infer<typeof source>;

/** When a source gives only a day, `at` is the start of that day. */
export const clinicalTime = z.object({ at: instant, hasTime: z.boolean() });
export type ClinicalTime = z.infer<typeof clinicalTime>;

export const sex = z.enum(['female', 'male', 'other']);
export type Sex = z.infer<typeof sex>;

/** Null means that the source did not say. */
export const demographics = z.object({
  familyName: personal.nullable(),
  givenName: personal.nullable(),
  birthDate: personal.nullable(),
  sex: sex.nullable(),
});
export type Demographics = z.infer<typeof demographics>;

export const birth = z.object({
  /** An instant. */
  birthTime: personal.nullable(),
  gestationDays: z.int().nullable(),
  birthWeightKg: z.number().nullable(),
});
export type Birth = z.infer<typeof birth>;

/** `birthYear` is for a source that knows no more of the birth date. No age is worked out from it. */
const details = demographics.extend(birth.shape).extend({ birthYear: personal.nullable() }).partial();
export type Details = z.infer<typeof details>;

const text = z.string().nullable();

/** A ward is a site and a name. */
export const place = z.object({ site: text, ward: z.string(), bed: text, team: text });
export type Place = z.infer<typeof place>;

export const severity = z.enum(['mild', 'moderate', 'severe']);
export const allergy = z.object({
  substance: personal,
  reaction: personal.nullable(),
  severity: severity.nullable(),
  /** The source judges that another exposure could be life-threatening, whatever the last reaction was. */
  isHighRisk: z.literal(true).optional(),
});
export type Allergy = z.infer<typeof allergy>;

/** The source takes this back, and it never happened. Unlike a null value, this also reaches other sources' copies. */
const inError = z.literal(true).optional();

/** As the source wrote it. The drug is matched on each read. */
const dosing = z.object({ drugText: z.string(), dose: text, unit: text, route: text });

export const prescription = dosing.extend({
  frequency: text,
  start: clinicalTime.nullable(),
  stop: clinicalTime.nullable(),
  indication: personal.nullable(),
  prescriber: text,
  /** When it was written, if the source says. It tells a combination from a change of mind. */
  orderedAt: instant.optional(),
  /** The source says that it is over, but not when it ended. */
  hasEnded: z.literal(true).optional(),
  inError,
});

export const administration = dosing.extend({
  given: clinicalTime,
  infusionMinutes: z.number().nullable(),
  /** Why a dose that was due at `given` was not given, in the source's words. */
  notGiven: personal.optional(),
  inError,
});
export type Administration = z.infer<typeof administration>;

/** A laboratory result, an observation, or a weight or height. */
export const writtenResult = z.object({
  testText: z.string(),
  loinc: text,
  /** With a decimal point and any comparator, such as `<2.0`. Null when the result is in words. */
  amount: text,
  unitText: text,
  words: personal.nullable(),
  /** Null for a ward list's weight or height, which has no date. */
  taken: clinicalTime.nullable(),
  /** What was tested, if the source says. */
  specimen: z.string().optional(),
  /** The same for every result of one request, which may be cancelled as a whole. */
  panelKey: z.string().optional(),
  inError,
});
export type WrittenResult = z.infer<typeof writtenResult>;

export const interpretation = z.enum(['S', 'SDD', 'I', 'R', 'NS']);
export type Interpretation = z.infer<typeof interpretation>;

export const isolate = z.object({
  organismText: z.string(),
  /** The laboratory's number for it within its culture. */
  subId: z.string().optional(),
  susceptibilities: z.array(z.object({ antimicrobialText: z.string(), interpretation, mic: text })),
  /** Results with no interpretation: an MIC, a zone, or a test for a marker such as ESBL. */
  measured: z.array(z.object({ testText: z.string(), value: z.string() })).optional(),
});
export type Isolate = z.infer<typeof isolate>;

export const culture = z.object({
  specimen: text,
  collected: clinicalTime,
  site: text,
  ward: text,
  isFinal: z.boolean(),
  /** In the source's order. Empty when no growth was reported, unless `isPending` or `unread`. */
  isolates: z.array(isolate),
  /** The laboratory has the specimen, and has reported nothing of its growth. */
  isPending: z.literal(true).optional(),
  /** The words of a report that could not be read. A person must read them. */
  unread: personal.optional(),
  /** The key of the culture whose isolates these susceptibilities belong to, when they came by themselves. */
  addsTo: z.string().optional(),
  /** Made from the laboratory's number alone. Until its culture has come, `addsTo` holds this. */
  panelKey: z.string().optional(),
  inError,
});
export type Culture = z.infer<typeof culture>;

/** `key` is the same in every report of one thing. A null value takes the thing back. */
const report = <Value extends z.ZodType>(value: Value) =>
  z.object({ source, key: z.string(), value: value.nullable() });

export const reportEvents = {
  /** Under the stay's key, as is its discharge. */
  AdmissionReported: report(z.object({ admitted: clinicalTime, admissionType: text, diagnosis: personal.nullable() })),
  MoveReported: report(place.extend({ stayKey: z.string(), at: instant })),
  /** `neverAdmitted` is a cancelled admission. */
  DischargeReported: report(
    z.object({
      discharged: clinicalTime,
      died: z.boolean(),
      neverAdmitted: z.boolean(),
      /** The ward whose list left the patient out, by `wardKey`. */
      ward: z.string().optional(),
    }),
  ),
  /** A source's whole list, where empty means none known; or one allergy, which may have been `ruledOut`. */
  AllergiesReported: report(z.object({ allergies: z.array(allergy), ruledOut: z.boolean() })),
  /** Such as pregnancy or dialysis, as they were written. Only a person says that one is `ruledOut`. */
  ConditionsReported: report(z.object({ conditions: z.array(personal), ruledOut: z.boolean() })),
  OrderReported: report(prescription),
  /** Under the order's key. */
  OrderEndReported: report(z.object({ at: instant })),
  AdministrationReported: report(administration),
  ResultReported: report(writtenResult),
  CultureReported: report(culture),
  /** On the record that gives way. */
  MergeReported: report(z.object({ intoId: z.uuid() })),
};
export type ReportEvent = EventOf<typeof reportEvents>;
export type Topic = ReportEvent['type'];
export type ValueOf<T extends Topic> = NonNullable<OfType<ReportEvent, T>['data']['value']>;

/** One thing that a source says. Files, messages and forms all become these. `afresh` records it even if it is no news. */
export type Report = { [T in Topic]: { type: T; key: string; value: ValueOf<T> | null; afresh?: boolean } }[Topic];

export const identityEvents = {
  PatientRegistered: z.object({ number: personal }),
  DemographicsReported: z.object({ source, details }),
  /** Whatever this upload said of the patient no longer counts. */
  ReportsWithdrawn: z.object({ importId: z.uuid() }),
};

export const chartEvents = {
  ...identityEvents,
  ...reportEvents,
  /** Someone looked into a disagreement between sources, and found the chart right as it is shown. */
  DisagreementChecked: z.object({ key: z.string() }),
  /** On the surviving record: another was merged into it, changed while merged, or parted from it. */
  LinkedRecordChanged: z.object({ patientId: z.uuid() }),
};
export type ChartEvent = EventOf<typeof chartEvents>;
