import type { Drug } from './drug.js';
import { isInjected, type Route } from './routes.js';

const LOCAL_FORM =
  /\b(cream|crm|ointment|oint|ung|lotion|gel|shampoo|lacquer|paste|pessary|pessaries|ovules?|topical|vaginal|vag|oph?th\w*|opht|eyes?|ears?|otic|nasal|dressing|dusting|mouthwash|intravitreal|intracameral)\b/;
const NOT_GIVEN = /(?<!luer )\b(lock|dwell|irrigation|cement|beads)\b|\b(catheter clearance|cathflo|skin test)\b/;
const FLUSH = /\b(flush|flushes|hepsal|heplock|hepflush|heparini[sz]ed (saline|sodium)|patency|prime|priming)\b/;
/** Ten units a millilitre or less keeps a line open. Infusions are 40 or more. */
const FLUSH_STRENGTH =
  /(?<![\d.,] ?)\b(10|[125]) ?(units?|iu|u) ?(\/|per) ?(1 ?)?ml|(?<![\d.,])50 ?(units?|iu|u) ?(\/|in) ?5 ?ml/i;

export function isLocal(phrase: string, route: Route | null): boolean {
  if (route === 'TOP' || route === 'NOT' || NOT_GIVEN.test(phrase)) return true;
  // "Amoxicillin for ear infection", taken by mouth, is not an ear drop.
  const isSystemic = route === 'po' || route === 'SL' || isInjected(route);
  return !isSystemic && LOCAL_FORM.test(phrase.replace(/\bfor .*|\b(soft|liquid) gel\b/, ''));
}

/** When in doubt it counts: a patient listed needlessly costs a glance, and a patient missed can be harmed. */
export function isTherapy(drug: Drug, text: string, phrase: string, route: Route | null): boolean {
  // An opioid on the skin or in the nose is meant to be absorbed.
  if (drug.drugClass === 'opioid') return true;
  if (drug.properties.includes('topicalOnly')) return false;
  if (drug.name === 'heparin' && (FLUSH.test(phrase) || FLUSH_STRENGTH.test(text))) return false;
  return !isLocal(phrase, route);
}
