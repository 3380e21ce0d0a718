import { keysOf } from '#kernel';
import type { DosedDrug, ModelName, Subject } from '#vancomycin/contract';
import { AMINOGLYCOSIDE_MODELS } from './aminoglycoside-models.js';
import type { Model } from './model.js';
import { VANCOMYCIN_MODELS } from './vancomycin-models.js';

export * from './model.js';

export const MODELS: Record<ModelName, Model> = { ...VANCOMYCIN_MODELS, ...AMINOGLYCOSIDE_MODELS };

export const modelsOf = (drug: DosedDrug) => keysOf(MODELS).filter((name) => MODELS[name].drug === drug);

export const modelsFor = (subject: Subject, drug: DosedDrug = 'vancomycin') =>
  modelsOf(drug).filter((name) => MODELS[name].suits(subject));
