import { wordsOf, type Drug, type Knowledge } from '#formulary/domain';
import { unique, type FieldProblem } from '#kernel';
import type { ApprovedDrug } from '#stewardship/contract';

const SHORTEST_MISSPELLING = 7;
const LIKELY = 0.8;
/** Real routes for which the routes table has no class. */
const UNCLASSED_ROUTE = /^(any|intra[a-z]{4,}|epidural|peritoneal|picc|cvc)$/;
const NO_DELAY = 'In sepsis, do not delay the first dose';

const isAntimicrobial = (drug?: Drug) => drug?.drugClass === 'antimicrobial';

/** The antimicrobial that a word of the text is probably a misspelling of, other than those that it names rightly. */
function misspeltIn(text: string, named: readonly string[], { matcher }: Knowledge): string | undefined {
  return wordsOf(text)
    .filter((word) => word.length >= SHORTEST_MISSPELLING && matcher.drugsNamedIn(word).length === 0)
    .map((word) => matcher.suggest(word))
    .flatMap(({ likeness, suggestions }) => (likeness >= LIKELY ? suggestions.slice(0, 1) : []))
    .find((name) => isAntimicrobial(matcher.named(name)) && !named.some((own) => own.includes(name)));
}

function drugFault(
  { drug: text, route }: ApprovedDrug,
  knowledge: Knowledge,
  isEmergency: boolean,
): string | undefined {
  const { drugs, suspect } = knowledge.matcher.match(text, route);
  // A listing may name a drug of which there are no facts yet.
  if (drugs.length === 0 && knowledge.nameOf(text)) return undefined;
  const [first] = drugs;
  if (first && !drugs.some(isAntimicrobial)) return `A code is only for an antimicrobial, and ${first.name} is not one`;
  const meant = misspeltIn(
    text,
    drugs.map(({ name }) => name),
    knowledge,
  );
  if (drugs.length > 0 && !suspect && !meant) return undefined;
  const near =
    meant ??
    knowledge.search(text, null, 1).hits.find(({ name }) => isAntimicrobial(knowledge.matcher.named(name)))?.name;
  // Pharmacy is not there to list a new drug, and the team must confirm this code in any case.
  if (isEmergency && !near) return undefined;
  const advice = near ? `Did you mean ${near}?` : 'Check the spelling, or ask pharmacy to add it to the formulary.';
  return `"${text}" is not a known antimicrobial. ${advice} ${NO_DELAY}`;
}

/** Why a code for what someone typed would cover no order, or more than they meant. */
export function faultsOfTyped(typed: ApprovedDrug, knowledge: Knowledge, isEmergency = false): FieldProblem[] {
  const message = drugFault(typed, knowledge, isEmergency);
  const faults = message ? [{ field: 'drug', message }] : [];
  const { route } = typed;
  const isRoute = (word: string) => knowledge.routes.read(word) !== null || UNCLASSED_ROUTE.test(word);
  if (!route || isRoute(route) || wordsOf(route).some(isRoute)) return faults;
  return [...faults, { field: 'route', message: `"${route}" is not a known route. Leave it blank to allow any` }];
}

/** The names that a code is recorded under. A heparin lock's heparin, beside its antimicrobial, is not approved. */
export function namesApproved({ drug: text, route }: ApprovedDrug, { matcher }: Knowledge): string[] {
  const { drugs } = matcher.match(text, route);
  const meant = drugs.some(isAntimicrobial) ? drugs.filter(isAntimicrobial) : drugs;
  return meant.length > 0 ? unique(meant.map(({ name }) => name)) : [text];
}
