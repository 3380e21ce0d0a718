import { z } from 'zod';
import { anyText, id, text } from '#kernel';
import { mediaItem } from '#media/contract';
import { patientGroup } from './widget-kind.js';
import { widget } from './widget.js';

export const MAX_PAGES = 500;
export const MAX_WIDGETS = 40;
/** A version is one event, and EventStoreDB takes at most 1 MB in an append. */
export const MAX_PATHWAY_BYTES = 750_000;

/** Offered to builders, who may also type a category of their own. */
export const CATEGORIES = `Aboriginal Health; Aged Care; Allergy and Immunology; Anaesthesia and Pain; Cardiology;
  Critical Care; Dental and Oral Health; Dermatology; Ear, Nose and Throat; Emergency Medicine; Endocrinology;
  Gastroenterology; General Medicine; Haematology; Infection Prevention; Infectious Diseases; Kidney and Urinary Tract;
  Medicines Management; Mental Health; Neonatology; Neurology; Nutrition; Obstetrics and Gynaecology; Oncology;
  Ophthalmology; Orthopaedics; Paediatrics; Palliative Care; Public Health; Respiratory Medicine; Rheumatology;
  Sexual Health; Surgical Services`.split(/;\s+/);

export const pathwayDetails = z.object({
  title: text(200),
  category: text(100),
  /** The patients whom it suits. */
  audience: z.array(patientGroup).min(1, 'Choose at least one group of patients').max(3),
  /** Written for patients to read, so a care plan may show it to them. */
  forPatients: z.boolean(),
  description: anyText(1000),
  searchTerms: anyText(500),
  sources: anyText(2000),
});
export type PathwayDetails = z.infer<typeof pathwayDetails>;

const coordinate = z.number().min(-1e6).max(1e6);

export const pathwayPage = z.object({
  _id: id,
  title: anyText(200),
  x: coordinate,
  y: coordinate,
  originPoint: z.boolean(),
  /** The pathway is meant to end here, although the page gives no treatment. */
  conclusion: z.boolean(),
  widgets: z.array(widget).max(MAX_WIDGETS),
});
export type PathwayPage = z.infer<typeof pathwayPage>;

export const pathwayContent = z.object({ details: pathwayDetails, pages: z.array(pathwayPage).max(MAX_PAGES) });
export type PathwayContent = z.infer<typeof pathwayContent>;

/** Content with the files that it shows: what is reviewed, published and followed. */
export const pathwayEdition = pathwayContent.extend({ media: z.array(mediaItem) });
export type PathwayEdition = z.infer<typeof pathwayEdition>;

export const finding = z.object({
  severity: z.enum(['error', 'warning']),
  rule: z.string(),
  message: z.string(),
  pageId: id.nullable(),
  widgetId: id.nullable(),
});
export type Finding = z.infer<typeof finding>;

/** What the checks need to know of a drug. */
export const checkedDrug = z.object({
  name: z.string(),
  aliases: z.array(z.string()),
  listed: z.boolean(),
  restricted: z.boolean(),
  betaLactam: z.boolean(),
  /** The WHO defined daily dose. */
  dddG: z.number().nullable(),
});
export type CheckedDrug = z.infer<typeof checkedDrug>;
