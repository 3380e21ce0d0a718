import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { v5 as uuidFrom } from 'uuid';
import { DEMO, SANDBOX, emailOf, type DemoRole } from '#demo/domain';
import { addToDay, keysOf } from '#kernel';
import { richTextOf } from '#kernel/rich-text';
import type { PathwayContent } from '#pathways/contract';
import { STARTERS, ask, contentFrom, say } from '#pathways/domain/templates';
import { ApproveContent, Drafts, Starters, starterFor, starterId } from '#pathways/server';
import type { CallContext } from '#platform/http';
import { Progress } from '#platform/projector';
import { Installation } from '#platform/runtime';
import type { ToolkitContent } from '#toolkits/contract';
import { Toolkits } from '#toolkits/server';

const STOCKED = 'demo pathways stocked';

type Cast = (key: string, role: 'builder' | 'publisher') => CallContext;

function goingHome(id: string): PathwayContent {
  let serial = 0;
  return contentFrom(
    {
      title: 'Going home on antibiotics',
      category: 'Medicines Management',
      audience: ['adult'],
      forPatients: true,
      description: 'What to do if you are not getting better.',
      searchTerms: 'discharge',
      sources: 'Model-written for the demonstration.',
    },
    {
      today: [
        'Today',
        ...ask('How do you feel today?', { Better: 'better', 'No better': 'ring', 'Much worse': 'urgent' }),
      ],
      better: ['Keep going', say('InfoBox', 'Keep taking your antibiotic as the label says.')],
      ring: ['Ring your team', say('InfoBox', 'Ring your care team today.')],
      urgent: ['Get help now', say('Alert', 'Call 000, or go to an emergency department.')],
    },
    () => uuidFrom(String(serial++), id),
  );
}

const sepsisToolkit = (service: string): ToolkitContent => ({
  title: 'Sepsis toolkit',
  category: 'Emergency Medicine',
  description: 'What the first hour needs, in one place.',
  items: [
    { kind: 'text', text: richTextOf('Take cultures first if you can, but never delay the first dose.') },
    { kind: 'pathway', target: starterId(service, 'sepsis'), note: '' },
    { kind: 'pathway', target: starterId(service, 'child'), note: 'Under 18' },
    { kind: 'heading', title: 'Dosing' },
    { kind: 'calculator', target: 'gentamicin-adult', note: '' },
    { kind: 'drug', target: 'vancomycin', note: '' },
    { kind: 'document', target: starterId(service, 'pdf'), note: '' },
    { kind: 'link', title: 'NICE: suspected sepsis', target: 'https://www.nice.org.uk/guidance/ng253', note: '' },
  ],
});

/** Publishes the starter pathways, one for patients and a toolkit in both services, through their review. */
@Injectable()
export class PathwayLibrary {
  constructor(
    private readonly starters: Starters,
    private readonly drafts: Drafts,
    private readonly toolkits: Toolkits,
    private readonly commands: CommandBus,
    private readonly progress: Progress,
    private readonly installation: Installation,
  ) {}

  /** Steps have keys, so an interrupted start carries on. Once done, what people change in the demo stays changed. */
  async stock(contextOf: (healthServiceId: string, key: string, role: DemoRole) => CallContext): Promise<void> {
    if ((await this.installation.settle(STOCKED, 'no')) === 'yes') return;
    await this.stockService(DEMO.id, (key, role) => contextOf(DEMO.id, key, role));
    await this.stockService(SANDBOX.id, (key, role) =>
      contextOf(SANDBOX.id, key, role === 'builder' ? 'sandbox' : 'sandbox-approver'),
    );
    await this.installation.set(STOCKED, 'yes');
  }

  private async stockService(service: string, as: Cast): Promise<void> {
    await this.starters.add(as('starters', 'builder'));
    const home = starterId(service, 'going home');
    await this.drafts.start(goingHome(home), 'new', as('going home', 'builder'), home);

    // The starter leaves the referral's address for each health service to give.
    const edits = starterFor(service, 'allergy').pages.flatMap(({ _id: pageId, widgets }) =>
      widgets.flatMap((blank) => {
        if (blank.id !== 'Referral') return [];
        const addresses = { emailTo: emailOf('allergy-clinic'), emailFrom: emailOf('ams') };
        const widget = { ...blank, referralSettings: { ...blank.referralSettings, ...addresses } };
        return [{ seen: 1, edit: { type: 'PathwayWidgetEdited' as const, data: { pageId, widget } } }];
      }),
    );
    const addressed = await this.drafts.edit(starterId(service, 'allergy'), edits, as('address', 'builder'));

    for (const id of [...keysOf(STARTERS).map((name) => starterId(service, name)), home]) {
      await this.release(this.drafts, id === addressed.id ? addressed : { id, version: 1 }, as);
    }
    await this.progress.catchUp();
    await this.release(this.toolkits, await this.toolkits.start(sepsisToolkit(service), as('toolkit', 'builder')), as);
  }

  private async release(area: Drafts | Toolkits, { id, version }: { id: string; version: number }, as: Cast) {
    await area.submit({ id, draftVersion: version, note: 'The first version.' }, as('submit', 'builder'));
    await this.commands.execute(new ApproveContent({ input: { id }, context: as('approve', 'publisher') }));
    const publisher = as('publish', 'publisher');
    await area.publish({ id, reviewDue: addToDay(publisher.now.slice(0, 10), { years: 2 }) }, publisher);
  }
}
