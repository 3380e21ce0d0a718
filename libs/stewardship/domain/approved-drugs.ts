import { wordsOf, type Knowledge } from '#formulary/domain';
import type { FieldProblem } from '#kernel';
import type { ApprovedDrug } from '#stewardship/contract';

const SHORTEST_MISSPELLING = 7;
const LIKELY = 0.8;
const NO_DELAY = 'In sepsis, do not delay the first dose';

/** The antimicrobial that a word of the text is probably a misspelling of, other than those that it names rightly. */
function misspeltIn(text: string, named: readonly string[], { matcher }: Knowledge): string | undefined {
  return wordsOf(text)
    .filter((word) => word.length >= SHORTEST_MISSPELLING && matcher.drugsNamedIn(word).length === 0)
    .map((word) => matcher.suggest(word))
    .flatMap(({ likeness, suggestions }) => (likeness >= LIKELY ? suggestions.slice(0, 1) : []))
    .find((name) => matcher.named(name)?.drugClass === 'antimicrobial' && !named.some((own) => own.includes(name)));
}

function drugFault({ drug: text, route }: ApprovedDrug, knowledge: Knowledge): string | undefined {
  const { drugs, suspect } = knowledge.matcher.match(text, route);
  // A listing may name a drug of which there are no facts yet.
  if (drugs.length === 0 && knowledge.nameOf(text)) return undefined;
  const other = drugs.find(({ drugClass }) => drugClass !== 'antimicrobial');
  if (other) return `A code is only for an antimicrobial, and ${other.name} is not one`;
  const meant = misspeltIn(
    text,
    drugs.map(({ name }) => name),
    knowledge,
  );
  if (drugs.length > 0 && !suspect && !meant) return undefined;
  const advice = meant ? `Did you mean ${meant}?` : 'Check the spelling, or ask pharmacy to add it to the formulary.';
  return `"${text}" is not a known antimicrobial. ${advice} ${NO_DELAY}`;
}

/** Why a code for what someone typed would cover no order, or more than they meant. */
export function faultsOfTyped(typed: ApprovedDrug, knowledge: Knowledge): FieldProblem[] {
  const message = drugFault(typed, knowledge);
  const faults = message ? [{ field: 'drug', message }] : [];
  const { route } = typed;
  if (!route || knowledge.routes.read(route)) return faults;
  return [...faults, { field: 'route', message: `"${route}" is not one known route. Leave it blank to allow any` }];
}
