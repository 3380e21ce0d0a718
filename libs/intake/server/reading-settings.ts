import { Injectable, type OnModuleInit } from '@nestjs/common';
import { SettingsChecks, type ReadingSettings } from '#health-services/server';
import { clocksAgree, keepsItsNumber } from '#intake/domain';
import { plural, type FieldProblem } from '#kernel';
import { earliestChartTime, everyPatientNumber } from '#patients/server';
import { Progress, type Reads } from '#platform/projector';
import { Clock } from '#platform/time';
import { importRecords } from '#projections/intake';

/** Refuses a time zone or a patient number format under which existing records would read otherwise. */
@Injectable()
export class ReadingSettingsCheck implements OnModuleInit {
  constructor(
    private readonly checks: SettingsChecks,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.checks.add((current, wanted, reads) => this.problemsWith(current, wanted, reads));
  }

  private async problemsWith(current: ReadingSettings, wanted: ReadingSettings, reads: Reads) {
    const changed = (['timeZone', 'patientNumberFormat'] as const).filter((field) => current[field] !== wanted[field]);
    if (changed.length === 0) return [];
    await this.progress.catchUp(10_000);
    if (await reads.from(importRecords).select('id').where('status', '=', 'waiting').executeTakeFirst())
      return changed.map((field) => ({ field, message: 'An upload is being applied. Wait for it to finish' }));

    const problems: FieldProblem[] = [];
    const since = changed.includes('timeZone') ? await earliestChartTime(reads) : undefined;
    if (since && !clocksAgree(current.timeZone, wanted.timeZone, since, this.clock.now())) {
      const message =
        `The charts hold times that were read in ${current.timeZone}. Another clock would move their days, and ` +
        'a file sent again would count twice. If they all came by upload, withdraw the uploads first';
      problems.push({ field: 'timeZone', message });
    }
    const lost = changed.includes('patientNumberFormat') ? await numbersLost(current, wanted, reads) : 0;
    if (lost > 0) {
      const message =
        `${plural(lost, 'existing patient number')} would be read differently or refused, so the next file ` +
        'would miss the record and its allergies. Keep the present format';
      problems.push({ field: 'patientNumberFormat', message });
    }
    return problems;
  }
}

async function numbersLost(current: ReadingSettings, wanted: ReadingSettings, reads: Reads): Promise<number> {
  let lost = 0;
  for await (const number of everyPatientNumber(reads))
    if (!keepsItsNumber(number, current.patientNumberFormat, wanted.patientNumberFormat)) lost++;
  return lost;
}
