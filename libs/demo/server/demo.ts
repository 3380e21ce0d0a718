import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { PlanEditor } from '#care-plans/server';
import { DEMO, DEMO_PASSWORD, DEMO_USERS, SANDBOX, emailOf, type DemoRole } from '#demo/domain';
import { ReferenceEditor } from '#formulary/server';
import { createHealthService, healthServiceStream } from '#health-services/domain';
import { Accounts, Passwords, hashPassword } from '#identity/server';
import { DAY_MS, Refusal, SYSTEM, instantAt, keysOf, type Actor, type Context, type Instant } from '#kernel';
import { Charts } from '#patients/server';
import { Config } from '#platform/config';
import { Database } from '#platform/database';
import { Logger } from '#platform/logging';
import { Progress, ReadModels } from '#platform/projector';
import { Installation } from '#platform/runtime';
import { Streams, newId } from '#platform/streams';
import { Clock, keepRunning, pause, type Running } from '#platform/time';
import { loadPastCourses, signOffCalculators } from './stories/calculators.js';
import { stockFormulary } from './stories/formulary.js';
import { registerMedicalRecord } from './stories/medical-record.js';
import { PathwayLibrary } from './stories/pathway-library.js';
import { stockProgramme } from './stories/programme.js';
import { stockReports } from './stories/reports.js';
import { setStewardshipPolicy } from './stories/stewardship-policy.js';
import { Timeline, type Cue } from './timeline.js';

const PLAYED_UNTIL = 'demo played until';
const TRICKLE_EVERY_MS = 45_000;

export interface DemoOptions {
  readonly admissionsPerDay?: number;
  /** Called with the fraction of the history that has been played. */
  readonly onProgress?: (fraction: number) => void;
}

/** Fills the demo through the real decisions. Every step can be repeated, so an interrupted start just carries on. */
@Injectable()
export class Demo {
  private readonly cast = new Map<DemoRole, Actor>();

  constructor(
    private readonly config: Config,
    private readonly database: Database,
    private readonly installation: Installation,
    private readonly streams: Streams,
    private readonly readModels: ReadModels,
    private readonly progress: Progress,
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
    private readonly charts: Charts,
    private readonly commands: CommandBus,
    private readonly plans: PlanEditor,
    private readonly editor: ReferenceEditor,
    private readonly pathways: PathwayLibrary,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  /** Resolves once the history is up to date, and keeps the trickle going until closed. */
  async start({ admissionsPerDay, onProgress }: DemoOptions = {}): Promise<Running> {
    const days = Number(await this.installation.settle('demo days', String(this.config.settings.WARDLIGHT_DEMO_DAYS)));
    const firstStartMs = Number(
      await this.installation.settle('demo first start', String(Date.parse(this.clock.now()))),
    );
    const opensMs = firstStartMs - days * DAY_MS;
    await this.createServices(instantAt(opensMs));
    await this.addCalculatorContent(instantAt(opensMs), days);
    if (days === 0) return { close: () => Promise.resolve() };

    await stockFormulary({ editor: this.editor, commands: this.commands }, (service, key, role) =>
      this.contextOf(service, opensMs, key, role),
    );
    await setStewardshipPolicy(this.streams, this.contextOf(DEMO.id, opensMs, 'stewardship policy', 'ams'));
    await this.pathways.stock((service, key, role) => this.contextOf(service, opensMs, key, role));
    await registerMedicalRecord(this.commands, this.contextOf(DEMO.id, opensMs, 'medical record', 'admin'));
    // Beds cannot be filled in a past that has been played already.
    const mayFill = this.config.settings.WARDLIGHT_DEMO_FULL && !(await this.installation.get(PLAYED_UNTIL));
    const isFull = (await this.installation.settle('demo full', String(mayFill))) === 'true';
    // A thinner history pays for the full beds.
    const perDay = Number(
      await this.installation.settle('demo admissions', String(admissionsPerDay ?? (isFull ? 2 : 3))),
    );
    const timeline = new Timeline(opensMs, firstStartMs, perDay, isFull);
    await this.playUntilNow(timeline, opensMs, onProgress);
    await this.progress.catchUp();
    const steward = (key: string) => this.contextOf(DEMO.id, firstStartMs, key, 'ams');
    await stockReports(this.commands, this.streams, steward, this.cast.get('pharmacist') ?? SYSTEM);
    await stockProgramme(this.commands, steward, this.cast.get('doctor') ?? SYSTEM);
    await this.progress.catchUp();
    return keepRunning('The demo', this.logger, async (signal) => {
      await pause(TRICKLE_EVERY_MS, signal);
      if (signal.aborted) return;
      for (const cue of timeline.pulse(await this.playUntilNow(timeline, opensMs))) await this.play(cue);
    });
  }

  private async createServices(at: Instant): Promise<void> {
    for (const { id, sites, ...service } of [DEMO, SANDBOX]) {
      await this.streams.create(healthServiceStream, { id }, quietContext(id, at), () => [
        ...createHealthService(service),
        ...sites.map((data) => ({ type: 'SiteDescribed' as const, data })),
        { type: 'IdleLockSet' as const, data: { idleLockMinutes: 0 } },
        { type: 'SupportAddressSet' as const, data: { supportEmail: emailOf('support') } },
      ]);
    }
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    for (const role of keysOf(DEMO_USERS)) {
      const { service, name, privileges } = DEMO_USERS[role];
      const { id } = await this.accounts.create(
        { email: emailOf(role), name, privileges },
        quietContext(service.id, at),
      );
      if (!(await this.accounts.credentialsOf(id)).passwordHash) await this.passwords.keep(id, passwordHash);
      this.cast.set(role, { id, name, privileges });
    }
    await this.progress.catchUp();
  }

  private async addCalculatorContent(at: Instant, days: number): Promise<void> {
    const person = (role: DemoRole) => this.cast.get(role) ?? SYSTEM;
    await signOffCalculators(this.streams, quietContext(DEMO.id, at), [person('super'), person('publisher')]);
    await signOffCalculators(this.streams, quietContext(SANDBOX.id, at), [
      person('sandbox'),
      person('sandbox-approver'),
    ]);
    await loadPastCourses(this.streams, quietContext(DEMO.id, at), days);
    await this.progress.catchUp();
  }

  private playUntilNow(timeline: Timeline, opensMs: number, onProgress?: DemoOptions['onProgress']): Promise<number> {
    return this.database.exclusively('demo', async () => {
      const startMs = Number(await this.installation.settle(PLAYED_UNTIL, String(opensMs)));
      const nowMs = Date.parse(this.clock.now());
      for (let fromMs = startMs; fromMs < nowMs; fromMs += DAY_MS) {
        const toMs = Math.min(fromMs + DAY_MS, nowMs);
        for (const cue of timeline.between(fromMs, toMs)) await this.play(cue);
        await this.installation.set(PLAYED_UNTIL, String(toMs));
        if (nowMs - startMs > DAY_MS) onProgress?.((toMs - startMs) / (nowMs - startMs));
      }
      return nowMs;
    });
  }

  private contextOf(healthServiceId: string, atMs: number, key: string, role?: DemoRole) {
    return {
      ...quietContext(healthServiceId, instantAt(atMs)),
      actor: (role && this.cast.get(role)) ?? SYSTEM,
      request: { key, digest: '' },
      sessionId: '',
      reads: this.readModels.of(healthServiceId),
    };
  }

  private async play({ stay, scene }: Cue): Promise<void> {
    const contextOf = (sceneName: string) =>
      this.contextOf(DEMO.id, scene.atMs, `${stay.key} ${sceneName}`, scene.role);
    try {
      await scene.play({
        context: contextOf(scene.name),
        commands: this.commands,
        charts: this.charts,
        plans: this.plans,
        streams: this.streams,
        idOf: (role) => this.cast.get(role)?.id ?? null,
        idFrom: (sceneName, stream) => newId(contextOf(sceneName), stream),
      });
    } catch (error) {
      // Someone trying the demo got there first.
      if (!(error instanceof Refusal && error.status === 409)) throw error;
    }
  }
}

const quietContext = (healthServiceId: string, now: Instant): Context => ({
  healthServiceId,
  actor: SYSTEM,
  now,
  correlationId: randomUUID(),
  quiet: true,
});
