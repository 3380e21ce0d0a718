import { Injectable } from '@nestjs/common';
import { forbidden, permits, type Actor, type Instant } from '#kernel';
import type { Reads } from '#platform/projector';
import { KeyedLock, giveWay } from '#platform/time';
import { HALF_YEAR_DAYS, REPORTS, type AskedScope, type Report, type ReportName, type View } from '#reports/contract';
import { DATA_SETS, LAYOUTS, compose, customLayout, dataSetsFor, findingsOf, lookUp, scopeOf } from '#reports/domain';
import { ReportSources } from './report-sources.js';

export interface Reader {
  readonly actor: Actor;
  readonly reads: Reads;
  readonly now: Instant;
  readonly isToken?: boolean;
}

export const dataSetsOf = ({ actor, isToken = false }: Reader) => dataSetsFor(actor.privileges, isToken);

export function dataSetNamed(name: string, reader: Reader) {
  const readable = dataSetsOf(reader);
  if (Object.hasOwn(DATA_SETS, name) && !Object.hasOwn(readable, name)) throw forbidden();
  return lookUp(readable, name, 'data set');
}

/** The one way to a report's figures, for screens, exports, packs and e-mails. */
@Injectable()
export class Reporter {
  /** A health service's reports are counted one at a time, which leaves a core and connections for its lists. */
  private readonly lock = new KeyedLock();

  constructor(private readonly sources: ReportSources) {}

  async named(name: ReportName, asked: AskedScope, context: Reader): Promise<Report> {
    const { title, question, access, usualDays } = REPORTS[name];
    if (!permits(access, context.actor.privileges)) throw forbidden();
    const work = await this.workFor(asked, usualDays, context);
    const counting = async () => {
      const layout = await LAYOUTS[name](work);
      for (const { dataSet } of [...layout.headlines, ...layout.views]) dataSetNamed(dataSet, context);
      return compose(layout, work);
    };
    const counted = await this.lock.run(context.reads.healthServiceId, counting);
    const { targets = [] } = (await work.sources.settings()).targets.find(({ report }) => report === name) ?? {};
    return { title, question, ...counted, findings: findingsOf(counted, targets) };
  }

  async custom(view: View, asked: AskedScope, context: Reader): Promise<Report> {
    const dataSet = dataSetNamed(view.dataSet, context);
    const work = await this.workFor(asked, HALF_YEAR_DAYS, context);
    const counting = () => compose(customLayout(view), work);
    const counted = await this.lock.run(context.reads.healthServiceId, counting);
    return { title: view.title, question: dataSet.label, ...counted, findings: findingsOf(counted, []) };
  }

  private async workFor(asked: AskedScope, usualDays: number, context: Reader) {
    const sources = await this.sources.of(context);
    return {
      dataSets: dataSetsOf(context),
      sources,
      scope: scopeOf(asked, sources.today, usualDays),
      reader: context.actor,
      yieldIfDue: giveWay,
    };
  }
}
