import { z } from 'zod';
import { AMS_TEAM, REPORT_BUILDERS, command, download, query, recorded, text } from '#kernel';
import { dataSetInfo, report, rowsBehind } from './answer.js';
import { REPORT_NAMES } from './list/index.js';
import { askedScope, conditions, format, term, view } from './scope.js';

export const MOST_ROWS_SHOWN = 500;
export const MOST_ROWS_EXPORTED = 50_000;

export const reportName = z.enum(REPORT_NAMES, { error: `Use one of ${REPORT_NAMES.join(', ')}` });

export const getReport = query({
  path: '/api/reports/:name',
  summary: "A report's totals, or with `format` its export. Some reports need a flag, as their screens do.",
  access: 'signedIn',
  input: askedScope.extend({ name: reportName, format }),
  output: z.union([download, report]),
});

export const getRowsBehind = query({
  method: 'POST',
  path: '/api/report-rows',
  summary: 'The rows behind one figure. It needs the flag of the team whose rows they are.',
  access: 'signedIn',
  input: askedScope.required({ from: true, to: true }).extend({
    dataSet: term,
    measure: term,
    where: conditions.default([]),
    part: z.enum(['numerator', 'denominator']).default('numerator'),
    format: z.enum(['json', 'csv']).optional(),
  }),
  output: z.union([download, rowsBehind]),
  notedAs: ({ dataSet, measure, from, to }) => `The rows behind ${measure} in ${dataSet}, ${from} to ${to}`,
  patientsShown: (answer) => ('rows' in answer ? answer.rows.flatMap(({ patient }) => patient?.id ?? []) : []),
});

export const getCommitteePack = query({
  method: 'POST',
  path: '/api/report-pack',
  summary: 'Several reports for one period, as one PDF that opens with their findings',
  access: 'signedIn',
  input: askedScope.extend({
    title: text(100),
    reports: z.array(reportName).min(1, 'Choose a report').max(REPORT_NAMES.length),
  }),
  output: download,
});

export const publishAntibiogram = command({
  path: '/api/antibiogram/publication',
  summary: "Put this antibiogram's PDF on the landing page, where anyone can read it",
  access: AMS_TEAM,
  input: askedScope.extend({ slot: z.enum(['antibiogram1', 'antibiogram2']), title: text(100) }),
  output: recorded,
});

export const listDataSets = query({
  path: '/api/report-vocabulary',
  summary: 'The data sets, measures and groupings that reports are made from',
  access: 'signedIn',
  input: z.object({}),
  output: z.object({ dataSets: z.array(dataSetInfo) }),
});

export const listGroups = query({
  path: '/api/report-vocabulary/:dataSet/:grouping',
  summary: 'The groups that a condition can name: at most 1,000',
  access: { anyOf: ['kpiUser', 'amsTeam'] },
  input: z.object({ dataSet: term, grouping: term }),
  output: z.object({ groups: z.array(z.string()) }),
});

export const customView = view.extend({
  measures: view.shape.measures.max(4, 'Use at most 4 measures'),
  groupings: view.shape.groupings.max(2, 'Use at most 2 groupings'),
});

export const runCustomReport = query({
  method: 'POST',
  path: '/api/custom-reports/run',
  summary: 'Totals for any view that the vocabulary can express, or with `format` their export',
  access: REPORT_BUILDERS,
  input: askedScope.extend({ view: customView, format }),
  output: z.union([download, report]),
});
