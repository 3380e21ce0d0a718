import { setImmediate as breathe } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { forbidden, permits, type Actor, type Instant } from '#kernel';
import type { Reads } from '#platform/projector';
import { Turns } from '#platform/time';
import { HALF_YEAR_DAYS, REPORTS, type AskedScope, type Report, type ReportName, type View } from '#reports/contract';
import { DATA_SETS, LAYOUTS, compose, customLayout, lookUp, scopeOf, type DataSet } from '#reports/domain';
import { ReportSources } from './report-sources.js';

export interface Reader {
  readonly actor: Actor;
  readonly reads: Reads;
  readonly now: Instant;
}

export const dataSetNamed = (name: string) => lookUp<DataSet>(DATA_SETS, name, 'data set');

/** The one way to a report's figures, for screens, exports, packs and e-mails. */
@Injectable()
export class Reporter {
  /** A health service's reports are counted one at a time, which leaves a core and connections for its lists. */
  private readonly turns = new Turns();

  constructor(private readonly sources: ReportSources) {}

  async named(name: ReportName, asked: AskedScope, context: Reader): Promise<Report> {
    const { title, question, access, usualDays } = REPORTS[name];
    if (!permits(access, context.actor.privileges)) throw forbidden();
    const work = await this.workFor(asked, usualDays, context);
    // National surveillance counts what was supplied.
    const prefersSupply =
      name === 'surveillance' &&
      !asked.source &&
      (await work.sources.wardFigures()).supplied.some(({ day }) => day >= work.scope.from && day <= work.scope.to);
    if (prefersSupply) work.scope = { ...work.scope, source: 'dispensing' };
    const counting = async () => compose(await LAYOUTS[name](work), work);
    return { title, question, ...(await this.turns.take(context.reads.healthServiceId, counting)) };
  }

  async custom(view: View, asked: AskedScope, context: Reader): Promise<Report> {
    const question = dataSetNamed(view.dataSet).label;
    const work = await this.workFor(asked, HALF_YEAR_DAYS, context);
    const counting = () => compose(customLayout(view), work);
    return { title: view.title, question, ...(await this.turns.take(context.reads.healthServiceId, counting)) };
  }

  private async workFor(asked: AskedScope, usualDays: number, context: Reader) {
    const sources = await this.sources.of(context);
    return {
      dataSets: DATA_SETS,
      sources,
      scope: scopeOf(asked, sources.today, usualDays),
      reader: context.actor,
      breathe,
    };
  }
}
