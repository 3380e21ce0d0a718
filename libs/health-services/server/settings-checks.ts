import { Injectable } from '@nestjs/common';
import type { HealthService } from '#health-services/contract';
import { invalidInput, type FieldProblem } from '#kernel';
import type { Reads } from '#platform/projector';

/** The settings that decide how records were read. */
export type ReadingSettings = Pick<HealthService, 'timeZone' | 'patientNumberFormat'>;
type Check = (current: ReadingSettings, wanted: ReadingSettings, reads: Reads) => Promise<FieldProblem[]>;

/** Lets the areas that hold records object to a change of settings that would harm them. */
@Injectable()
export class SettingsChecks {
  private readonly checks: Check[] = [];

  add(check: Check): void {
    this.checks.push(check);
  }

  async refuseIfHarmful(current: ReadingSettings, wanted: ReadingSettings, reads: Reads): Promise<void> {
    const problems = (await Promise.all(this.checks.map((check) => check(current, wanted, reads)))).flat();
    if (problems.length > 0) throw invalidInput(problems);
  }
}
