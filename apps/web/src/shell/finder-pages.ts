import { permits } from '#kernel';
import { listPublishedPathways } from '#pathways/contract';
import { REPORTS, REPORT_NAMES } from '#reports/contract/list';
import { readCode } from '#stewardship/domain';
import { listPublishedToolkits } from '#toolkits/contract';
import { DIRECTORY } from '../calculators/directory';
import { matches, matchesPathway } from '../pathways/viewer/matching';
import { FIGURES } from '../reports/search-terms';
import { useCall } from '../shared/api/use-call';
import { useMe } from '../shared/me';
import { useFlags } from '../stewardship/use-flags';
import { SCREENS } from './areas';

/** With fewer letters, only screens are offered. */
const LEAST_LETTERS = 3;

const KINDS: Partial<Record<string, string>> = { Lists: 'List', Calculators: 'Calculator', Reports: 'Report' };

/** The screens, approval code, pathways, calculators, toolkits, flags and reports' figures that a text may mean, in that order. */
export function useFoundPages(typed: string): { path: string; title: string; kind: string }[] {
  const { privileges } = useMe();
  const pathways = useCall(listPublishedPathways, {}).data?.pathways ?? [];
  const toolkits = useCall(listPublishedToolkits, {}).data?.toolkits ?? [];
  const flags = useFlags();
  const text = typed.trim();
  const fits = (...names: string[]) =>
    matches(text, ...names) || names.join(' ').toLowerCase().includes(text.toLowerCase());

  const open = SCREENS.filter(({ path, access }) => !/[:*]/.test(path) && permits(access, privileges));
  const screens = open
    .filter(({ title, menu, searchTerms = '' }) => fits(title, menu?.label ?? '') || matches(text, searchTerms))
    .map(({ path, title, menu }) => ({ path, title, kind: KINDS[menu?.group ?? ''] ?? 'Screen' }));
  if (text.length < LEAST_LETTERS) return screens;

  const code = open.some(({ path }) => path === '/CodeCheck') && readCode(text);
  const all = [
    ...screens,
    ...(code ? [{ path: `/CodeCheck?code=${code}`, title: code, kind: 'Approval code' }] : []),
    ...pathways
      .filter((pathway) => matchesPathway(text, pathway))
      .map(({ id, title }) => ({ path: `/UserView?pathway=${id}`, title, kind: 'Pathway' })),
    ...DIRECTORY.filter(({ title, path }) => fits(title, path.replace('/Calculators/', ''))).map(({ path, title }) => ({
      path,
      title,
      kind: 'Calculator',
    })),
    ...toolkits
      .filter(({ title }) => fits(title))
      .map(({ id, title }) => ({ path: `/UserView?toolkit=${id}`, title, kind: 'Toolkit' })),
    ...flags
      .filter(({ title }) => matches(text, title))
      .map(({ list, ...flag }) => ({ ...flag, kind: `Flag · ${list}` })),
    ...REPORT_NAMES.filter((name) => permits(REPORTS[name].access, privileges))
      .filter((name) => matches(text, REPORTS[name].title, FIGURES[name]))
      .map((name) => ({ path: REPORTS[name].path, title: REPORTS[name].title, kind: 'Report' })),
  ];
  return all.filter(({ path }, index) => all.findIndex((each) => each.path === path) === index);
}
