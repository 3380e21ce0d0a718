import { CommandHandler } from '@nestjs/cqrs';
import { listing } from '#formulary/contract';
import { RowChecker } from '#formulary/domain';
import { settingsOf } from '#health-services/server';
import { invalidInput } from '#kernel';
import { commandFor } from '#platform/http';
import { Streams, newId } from '#platform/streams';
import { type TriedChange, startBacktest } from '#reports/contract';
import { backtestStream } from '#reports/domain';
import { RULES, requireTeam, saveRule, tune } from '#stewardship/domain';
import { policyOf } from '#stewardship/server';
import { BacktestRuns } from './runs.js';

export class StartBacktest extends commandFor(startBacktest) {}

/** It is refused for whatever saving it would be refused for. */
async function checked(
  { input: { change, drugClass }, context: { reads, actor } }: StartBacktest,
  id: string,
): Promise<TriedChange | null> {
  if (!change) return null;
  const { settings, knowledge } = await policyOf(reads);
  if (change.kind === 'listing') {
    const sites = (await settingsOf(reads)).sites.map(({ name }) => name);
    const { row, problems } = new RowChecker('listings', knowledge, sites).check(change.row);
    if (problems.length > 0) throw invalidInput(problems);
    return { kind: 'listing', row: listing.parse(row) };
  }
  const isOfList =
    change.kind === 'tuning'
      ? RULES[drugClass].some((rule) => rule.id === change.rule.rule)
      : change.rule.drugClass === drugClass;
  if (!isOfList) throw invalidInput([{ field: 'change', message: "Choose one of this list's rules" }]);
  if (change.kind === 'tuning') {
    tune(settings, change.rule, actor);
    return change;
  }
  const rule = { ...change.rule, id: change.rule.id ?? id };
  saveRule(settings, rule, actor);
  return { kind: 'ownRule', rule };
}

@CommandHandler(StartBacktest)
export class StartBacktestHandler {
  constructor(
    private readonly streams: Streams,
    private readonly runs: BacktestRuns,
  ) {}

  async execute(command: StartBacktest) {
    const { input, context } = command;
    requireTeam(input.drugClass, context.actor);
    const id = newId(context, backtestStream);
    const data = { drugClass: input.drugClass, days: input.days, change: await checked(command, id) };
    await this.runs.begin(id, context);
    return this.streams.create(backtestStream, { id }, context, () => [{ type: 'BacktestRequested' as const, data }]);
  }
}
