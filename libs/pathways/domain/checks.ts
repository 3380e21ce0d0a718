import { plainTextOf } from '#kernel/rich-text';
import { MEDIA_KINDS, type MediaItem } from '#media/contract';
import { kindOf, type CheckedDrug, type Finding, type PathwayContent, type PathwayDetails } from '#pathways/contract';
import type { PathwayPage, Widget } from '#pathways/contract';
import { calculatorNamed } from './calculators.js';
import { drugsOf, linksOf, splitRoute, wordsOf } from './content.js';
import { doubtAbout } from './dose-size.js';
import { Graph } from './graph.js';
import { unsafeNotationIn } from './notation.js';

export interface Surroundings {
  readonly healthService: string;
  readonly drugNamed: (text: string) => CheckedDrug | undefined;
  readonly media: readonly Pick<MediaItem, 'id' | 'kind' | 'name' | 'description'>[];
}

/** Only a whole name or a listed alias counts: nothing is guessed. */
export function drugFinder(drugs: readonly CheckedDrug[]): Surroundings['drugNamed'] {
  const byName = new Map<string, CheckedDrug>();
  for (const drug of drugs) for (const alias of drug.aliases) byName.set(alias.toLowerCase(), drug);
  for (const drug of drugs) byName.set(drug.name.toLowerCase(), drug);
  return (text) => byName.get(splitRoute(text).drug.toLowerCase());
}

type Found = Pick<Finding, 'severity' | 'rule' | 'message'>;
const error = (rule: string, message: string): Found => ({ severity: 'error', rule, message });
const warning = (rule: string, message: string): Found => ({ severity: 'warning', rule, message });

const asksAboutAllergy = ({ widgets }: PathwayPage) =>
  widgets.some(
    ({ id, text }) => id === 'AllergyInfo' || (id === 'Question' && /allerg|hypersensitiv/i.test(plainTextOf(text))),
  );

function* mediaFindings(widget: Widget, { media }: Surroundings): Iterable<Found> {
  const wanted = kindOf(widget.id).media?.(widget);
  if (!wanted) return;
  const found = media.find(({ id, kind }) => id === wanted.id && kind === wanted.kind);
  if (!found) yield error('missingMedia', `Its ${MEDIA_KINDS[wanted.kind].noun} is missing. Choose one.`);
  else if (found.kind !== 'pdf' && !found.description) {
    yield warning('undescribed', `"${found.name}" has no ${found.kind === 'image' ? 'alt text' : 'transcript'}.`);
  }
}

function* widgetFindings(widget: Widget, details: PathwayDetails, around: Surroundings): Iterable<Found> {
  const kind = kindOf(widget.id);
  for (const fault of kind.faults?.(widget) ?? []) if (fault) yield error('incomplete', fault);
  if (details.forPatients && kind.staffOnly) yield error('staffOnly', 'A pathway for patients cannot hold this.');
  yield* mediaFindings(widget, around);
  for (const advice of unsafeNotationIn(wordsOf(widget))) yield error('unsafeNotation', advice);
  for (const name of drugsOf(widget)) {
    if (!name) yield error('incomplete', 'A drug has no name.');
    else if (!around.drugNamed(name)?.listed)
      yield error('notOnFormulary', `${name} is not on the formulary, or not by that name.`);
  }

  if (widget.id === 'Treatment') {
    const blank = widget.treatmentSettings.lines.filter(({ drug, dose }) => drug && dose === null);
    for (const { drug } of blank) yield warning('noDose', `${drug} has no dose, so users are sent to their reference.`);
    for (const line of widget.treatmentSettings.lines) {
      const drug = around.drugNamed(line.drug);
      const doubt = drug && doubtAbout(line, drug);
      if (doubt) yield warning('doseSize', doubt);
    }
    // Devine's formula never goes under 45.5 kg, so it would overdose a heavy child.
    const byIdeal = widget.treatmentSettings.lines.some(({ dose, perKgOf }) => dose !== null && perKgOf === 'ideal');
    if (byIdeal && details.audience.some((group) => group !== 'adult')) {
      yield error('adultsOnly', 'Ideal weight is worked out for adults, and this pathway is also for children.');
    }
  } else if (widget.id === 'ApprovalCode') {
    const { healthService } = widget.approvalCodeSettings;
    if (healthService && healthService !== around.healthService) {
      yield error('otherService', `This approval belongs to ${healthService}. Make it your own, or remove it.`);
    }
  } else if (widget.id === 'Calculator') {
    const calculator = calculatorNamed(widget.calculatorSettings.name);
    if (!calculator) yield error('incomplete', 'There is no such calculator.');
    else if (!details.audience.some((group) => calculator.suitsPatients.includes(group))) {
      yield warning('unsuited', `${calculator.title} does not suit this pathway's patients.`);
    }
  }
}

/** Every finding, errors first. An error stops publication. */
export function checkPathway({ details, pages }: PathwayContent, around: Surroundings): Finding[] {
  const graph = new Graph(pages);
  const reached = graph.from(graph.origin);
  const unasked = graph.from(graph.origin, ({ from }) => !asksAboutAllergy(from));
  // A page whose option is not linked yet has its own finding.
  const hasLooseEnd = (page: PathwayPage) => linksOf(page).some(({ linksTo }) => !graph.byId.has(linksTo ?? ''));
  const withExit = graph.leadingTo(
    pages.filter((page) => linksOf(page).length === 0 || page.conclusion || hasLooseEnd(page)),
  );

  const approving = new Map<CheckedDrug, Set<PathwayPage>>();
  function leadsToApproval(page: PathwayPage, drug: CheckedDrug): boolean {
    const approves = (widget: Widget) =>
      widget.id === 'ApprovalCode' && drugsOf(widget).some((name) => around.drugNamed(name) === drug);
    const found = approving.get(drug) ?? graph.leadingTo(pages.filter(({ widgets }) => widgets.some(approves)));
    approving.set(drug, found);
    return found.has(page);
  }

  function* pageFindings(page: PathwayPage): Iterable<Found> {
    const options = linksOf(page);
    if (graph.origin && !reached.has(page)) yield error('orphan', 'No route from the origin leads to this page.');
    if (page.widgets.length === 0) yield error('empty', 'This page is empty.');
    else if (options.length === 0 && !page.conclusion && !page.widgets.some(({ id }) => kindOf(id).concludes)) {
      yield error('deadEnd', 'This is a dead end. Add options or a treatment, or mark it as a conclusion.');
    }
    for (const { text, linksTo } of options) {
      if (!graph.byId.has(linksTo ?? '')) yield error('unlinkedOption', `The option "${text}" leads nowhere.`);
    }
    if (!withExit.has(page)) yield error('endlessLoop', 'Every route from here goes round a loop with no exit.');
    const words = [page.title, ...options.map(({ text }) => text)].join('\n');
    for (const advice of unsafeNotationIn(words)) yield error('unsafeNotation', advice);
  }

  function* drugFindings(page: PathwayPage, widget: Widget): Iterable<Found> {
    for (const drug of drugsOf(widget).flatMap((name) => around.drugNamed(name) ?? [])) {
      if (drug.betaLactam && unasked.has(page)) {
        yield error('noAllergyQuestion', `${drug.name} is a beta-lactam, and can be reached with no allergy question.`);
      }
      if (drug.restricted && !details.forPatients && !leadsToApproval(page, drug)) {
        yield error('noApproval', `${drug.name} is restricted, and no approval widget here or later names it.`);
      }
    }
  }

  const findings: Finding[] = pages.flatMap((page) => [
    ...[...pageFindings(page)].map((found) => ({ ...found, pageId: page._id, widgetId: null })),
    ...page.widgets.flatMap((widget) =>
      [...widgetFindings(widget, details, around), ...drugFindings(page, widget)].map((found) => ({
        ...found,
        message: `${kindOf(widget.id).label}: ${found.message}`,
        pageId: page._id,
        widgetId: widget._id,
      })),
    ),
  ]);
  if (!graph.origin) {
    findings.unshift({ ...error('noOrigin', 'No page is the origin.'), pageId: pages[0]?._id ?? null, widgetId: null });
  }
  return findings.sort((a, b) => a.severity.localeCompare(b.severity));
}

export const errorsIn = (findings: readonly Finding[]) => findings.filter(({ severity }) => severity === 'error');
