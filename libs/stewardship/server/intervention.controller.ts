import { Controller } from '@nestjs/common';
import { Accounts } from '#identity/server';
import { invalidInput } from '#kernel';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { listPrescribers, recordIntervention, recordOutcome, retractIntervention } from '#stewardship/contract';
import { conclude, interventionStream, recommend, retractAdvice } from '#stewardship/domain';
import { ChangeEntry, MakeEntry } from './change.js';
import { stewardshipSettingsOf } from './settings-of.js';

@Controller()
export class InterventionController {
  constructor(
    private readonly bus: Buses,
    private readonly accounts: Accounts,
  ) {}

  @Call(recordIntervention)
  async record(@Incoming() { input, context }: CallTo<typeof recordIntervention>) {
    const { patientId, hintID, ...advice } = input;
    const hints = hintID === null ? [] : (await stewardshipSettingsOf(context.reads)).hints;
    const found = hints.find((each) => each.hintID === hintID);
    if (hintID !== null && !found) throw invalidInput([{ field: 'hintID', message: 'Choose one of the hints' }]);
    const { prescriberId } = advice;
    if (prescriberId && !(await this.prescribersOf(context.healthServiceId)).some(({ id }) => id === prescriberId)) {
      throw invalidInput([{ field: 'prescriberId', message: 'Choose one of the prescribers' }]);
    }
    const hint = found ? { hintID: found.hintID, hintDescription: found.hintDescription } : null;
    return this.bus.commands.execute(
      new MakeEntry(interventionStream, patientId, context, (at) =>
        recommend({ ...advice, ...at, hint }, context.actor),
      ),
    );
  }

  @Call(recordOutcome)
  conclude(@Incoming() { input: { id, ...result }, context }: CallTo<typeof recordOutcome>) {
    return this.bus.commands.execute(
      new ChangeEntry(interventionStream, id, context, (current) => conclude(current, result, context)),
    );
  }

  @Call(retractIntervention)
  retract(@Incoming() { input: { id, why }, context }: CallTo<typeof retractIntervention>) {
    return this.bus.commands.execute(
      new ChangeEntry(interventionStream, id, context, (current) => retractAdvice(current, why, context.actor)),
    );
  }

  @Call(listPrescribers)
  async prescribers(@Incoming() { context }: CallTo<typeof listPrescribers>) {
    return { prescribers: await this.prescribersOf(context.healthServiceId) };
  }

  private async prescribersOf(healthServiceId: string) {
    const active = await this.accounts.allActive(healthServiceId);
    return active
      .filter(({ privileges }) => privileges.includes('medicalTeam'))
      .sort((a, b) => a.name.localeCompare(b.name));
  }
}
