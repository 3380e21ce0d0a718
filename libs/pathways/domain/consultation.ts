import { dequal } from 'dequal';
import { Refusal, groupBy, invalidInput, plural, stream, unique } from '#kernel';
import { consultationEvents, type IssuedCode } from '#pathways/contract';
import type {
  Consultation,
  ConsultationEvent,
  Option,
  PathwayPage,
  Route,
  WidgetOf,
  WidgetType,
} from '#pathways/contract';
import { linksOf, originOf, splitRoute, titleOf, type Pages } from './content.js';

export const consultationStream = stream({
  kind: 'consultation',
  noun: 'consultation',
  events: consultationEvents,
  beginsWith: 'ConsultationStarted',
  begin: ({ data, actor, patientId }): Consultation => ({
    ...data,
    user: actor,
    patientId,
    visits: [],
    treatments: [],
    finished: false,
    codes: [],
  }),
  evolve: (consultation, { type, data }) =>
    type === 'ConsultationRouteTaken'
      ? { ...consultation, ...data }
      : { ...consultation, patientId: consultation.patientId ?? data.patientId, codes: [...consultation.codes, data] },
  describe({ type, data }) {
    if (type === 'ConsultationStarted') return `opened version ${data.number} of the pathway "${data.title}"`;
    if (type === 'ConsultationCodeIssued') return `was given an approval code for ${data.drug}`;
    return `reached "${data.visits.at(-1)?.title}" after ${plural(data.visits.length - 1, 'answer')}`;
  },
});

export interface Step {
  readonly page: PathwayPage;
  /** Undefined on the page that has been reached. */
  readonly chosen?: Option;
}

/** The steps that these choices make, as far as they can be followed. */
export function walk(pages: Pages, optionIds: readonly string[]): Step[] {
  const byId = new Map(pages.map((page) => [page._id, page]));
  const steps: Step[] = [];
  let page = originOf(pages);
  while (page) {
    const chosen = linksOf(page).find(({ _id }) => _id === optionIds[steps.length]);
    const next = byId.get(chosen?.linksTo ?? '');
    steps.push(next ? { page, chosen } : { page });
    page = next;
  }
  return steps;
}

export function requireRoute(pages: Pages, optionIds: readonly string[]): Step[] {
  const steps = walk(pages, optionIds);
  if (steps.length === optionIds.length + 1) return steps;
  throw new Refusal('NO_SUCH_ROUTE', `Answer ${steps.length} is not an option of its page. Start the pathway again.`);
}

export function routeOf(steps: readonly Step[]): Route {
  const last = steps.at(-1)?.page;
  return {
    visits: steps.map(({ page, chosen }) => ({
      pageId: page._id,
      title: titleOf(page),
      optionId: chosen?._id ?? null,
      answer: chosen?.text ?? null,
    })),
    treatments: [...new Set(steps.map(({ page }) => page))].flatMap(({ _id: pageId, widgets }) =>
      widgets.flatMap((widget) => {
        if (widget.id !== 'Treatment') return [];
        const drugs = widget.treatmentSettings.lines.map(({ drug, route }) => ({ drug, route }));
        const label = drugs.map(({ drug, route }) => `${drug} ${route}`).join(' + ');
        return [{ pageId, widgetId: widget._id, label, drugs }];
      }),
    ),
    finished: last !== undefined && linksOf(last).length === 0,
  };
}

export function takeRoute(consultation: Consultation | undefined, route: Route): ConsultationEvent[] {
  return dequal(consultation?.visits, route.visits) ? [] : [{ type: 'ConsultationRouteTaken', data: route }];
}

/** A widget can be acted on only from the page that holds it. */
export function widgetReached<Type extends WidgetType>(steps: readonly Step[], type: Type, widgetId: string) {
  const found = steps.at(-1)?.page.widgets.find(({ id, _id }) => id === type && _id === widgetId);
  if (!found) throw new Refusal('NO_SUCH_ROUTE', 'These answers do not lead there. Start the pathway again.');
  return found as WidgetOf<Type>;
}

export const formatRoute = ({ visits }: Pick<Route, 'visits'>) =>
  visits.map(({ title, answer }) => (answer ? `${title}: ${answer}` : title));

/** The codes to issue: one for each length of approval. Only where selection is allowed does the choice count. */
export function approvalsFor({ approvalCodeSettings }: WidgetOf<'ApprovalCode'>, chosen: readonly string[]) {
  const { approvalDrugs, allowSelection } = approvalCodeSettings;
  const stray = chosen.find((name) => !approvalDrugs.some(({ approvedDrug }) => approvedDrug === name));
  if (stray) throw invalidInput([{ field: 'drugs', message: `This page does not approve ${stray}` }]);
  const wanted = approvalDrugs.filter(({ approvedDrug }) => !allowSelection || chosen.includes(approvedDrug));
  return [...groupBy(wanted, ({ approvalDuration }) => approvalDuration)].map(([days, drugs]) => {
    const names = unique(drugs.map(({ approvedDrug }) => approvedDrug));
    return { days, label: names.join(' + '), drugs: names.map(splitRoute) };
  });
}

export const noteCode = ({ codes }: Consultation, data: IssuedCode): ConsultationEvent[] =>
  codes.some(({ code }) => code === data.code) ? [] : [{ type: 'ConsultationCodeIssued', data }];
