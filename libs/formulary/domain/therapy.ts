import type { Drug } from './drug.js';
import { isInjected, type Route } from './routes.js';

const LOCAL_FORM =
  /\b(cream|crm|ointment|oint|ung|lotion|gel|shampoo|lacquer|paste|pessary|pessaries|ovules?|topical|vaginal|vag|oph?th\w*|opht|eyes?|ears?|otic|nasal|dressing|dusting|mouthwash|intravitreal|intracameral)\b/;
const LOCAL_BRAND = /\b(chlorsig|ciloxan|ciprodex|ocuflox|tobradex|tobrex|vigamox)\b/;
const LOCAL_STRENGTH = /% ?(drops?|powder|spray)\b|\b(drops?|powder|spray) [\d.]+ ?%/i;
/** These say why a drug is given, or that it is swallowed. */
const NOT_A_LOCAL_FORM = /\bfor .*|\b(soft|liquid) gel\b|\b(infected \w+|\w+ (infections?|surgery))\b/g;
const SWALLOWED = /^(?!.*\b(vag|pessar)).*\b(tab|tablet|capsule)s?\b/;

const NOT_GIVEN = /(?<!(luer|safety) )\b(lock|dwell|irrigation)\b|\b(catheter clearance|cathflo|skin test)\b/;
const IMPLANTED = /\b(cement|beads)\b/;
/** What happens around a dose, as in "2 g before bladder irrigation", says nothing of the dose itself. */
const AROUND_THE_DOSE = /\b(before|prior to|then|followed by) .*|(?<!heparin\w* )\bsaline lock\b/g;
const FLUSH = /\b(flush|flushes|hepsal|hep ?lock|hepflush|heparini[sz]ed (saline|sodium)|patency|prime|priming)\b/;
const HEPARIN_AMOUNT =
  /([1-9]\d{0,2}(?:[,. ]\d{3})+|\d*\.?\d+) ?(?:units?|iu|u)\b(?: ?(?:\/|per|in) ?(\d[\d,]*\.?\d*|\.\d+)? ?(ml))?/gi;

/** Ten units a millilitre or less keeps a line open. Infusions are 40 or more, and no flush holds 20,000 units. */
function isHeparinFlush(text: string, phrase: string): boolean {
  const amounts = [...text.matchAll(HEPARIN_AMOUNT)].map(([, written = '', volume = '1', ml]) => {
    const units = Number(written.replace(/(?<=^[1-9].*)[,. ](?=\d{3})/g, ''));
    return { units, perMl: ml ? units / Number(volume.replaceAll(',', '')) : Infinity };
  });
  if (amounts.some(({ units }) => units >= 20_000)) return false;
  return FLUSH.test(phrase) || amounts.some(({ units, perMl }) => units <= 2000 && perMl <= 10);
}

/** A local route that is only a word of the text does not make a tablet an ointment: "tablets (ophthalmic zoster)". */
export const routeUnlessSwallowed = (inText: Route | null, phrase: string) =>
  inText === 'TOP' && SWALLOWED.test(phrase) ? null : inText;

export function isLocal(text: string, phrase: string, route: Route | null): boolean {
  if (route === 'TOP' || route === 'NOT' || NOT_GIVEN.test(phrase.replace(AROUND_THE_DOSE, ''))) return true;
  // "Amoxicillin for ear infection", taken by mouth, is not an ear drop.
  if (route === 'po' || route === 'SL' || isInjected(route)) return IMPLANTED.test(phrase.replace(/\bfor .*/, ''));
  if (IMPLANTED.test(phrase) || LOCAL_BRAND.test(phrase) || LOCAL_STRENGTH.test(text)) return true;
  return !SWALLOWED.test(phrase) && LOCAL_FORM.test(phrase.replace(NOT_A_LOCAL_FORM, ''));
}

/** When in doubt it counts: a patient listed needlessly costs a glance, and a patient missed can be harmed. */
export function isTherapy(drug: Drug, text: string, phrase: string, route: Route | null): boolean {
  // An opioid on the skin or in the nose is meant to be absorbed.
  if (drug.drugClass === 'opioid') return true;
  if (drug.properties.includes('topicalOnly')) return false;
  if (drug.name === 'heparin' && isHeparinFlush(text, phrase)) return false;
  return !isLocal(text, phrase, route);
}
