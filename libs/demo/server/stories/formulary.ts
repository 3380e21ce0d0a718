import type { CommandBus } from '@nestjs/cqrs';
import { DEMO, SANDBOX, type DemoRole } from '#demo/domain';
import { LABORATORY } from '#formulary/contract';
import { SaveMonographDraft, SignOffMonograph, StartMonograph, type ReferenceEditor } from '#formulary/server';
import { addToDay } from '#kernel';
import { richTextOf } from '#kernel/rich-text';
import type { CallContext } from '#platform/http';

// Model-written, to make the formulary look lived in. None of it is dosing advice.
const LISTINGS = [
  {
    drug: 'ceftriaxone',
    indications: 'Community-acquired pneumonia: 5; Pyelonephritis: 3; Meningitis: 14',
    sources: 'TG; AMH',
  },
  { drug: 'meropenem', indications: 'Sepsis with a resistant organism: 3; Melioidosis: 14', sources: 'TG; AIDH' },
  { drug: 'vancomycin', indications: 'Suspected MRSA infection: 3', sources: 'TG; AIDH' },
  {
    drug: 'piperacillin-tazobactam',
    indications: 'Febrile neutropenia: 7; Intra-abdominal infection: 5',
    shortage: 'Supply is limited. Keep it for febrile neutropenia.',
    alternatives: 'cefepime; amoxicillin-clavulanate',
  },
  {
    drug: 'ceftriaxone',
    site: 'Demo Regional',
    trafficLight: 'green',
    notes: 'Unrestricted while a patient awaits transfer.',
  },
];

const VANCOMYCIN = {
  dosing: richTextOf(
    'Adults: load with 20 to 35 mg/kg of actual weight, to at most 3000 mg. Then 15 to 20 mg/kg 8 to 12-hourly.',
  ),
  renal: richTextOf('The maintenance dose above is for normal kidneys. Otherwise dose by levels.'),
  paediatric: richTextOf(
    '3 months to under 12 years: 60 to 80 mg/kg a day, divided 6-hourly, to at most 3600 mg a day.',
  ),
  pregnancy: richTextOf(''),
  administration: richTextOf('Infuse over at least 60 minutes, and no faster than 10 mg a minute.'),
  monitoring: richTextOf('Aim for an AUC over 24 hours of 400 to 600 mg·h/L.'),
  sources: 'Model-written from secondary summaries of the ASHP/IDSA 2020 guideline.',
};

/** The Demo hospital's own policy, and a signed-off monograph in both services. Steps have keys, so none is done twice. */
export async function stockFormulary(
  { editor, commands }: { editor: ReferenceEditor; commands: CommandBus },
  contextOf: (healthServiceId: string, key: string, role?: DemoRole) => CallContext,
): Promise<void> {
  await editor.save('listings', LISTINGS, contextOf(DEMO.id, 'listings', 'pharmacist'));
  await editor.save('laboratory', [{ name: LABORATORY, standard: 'EUCAST' }], contextOf(DEMO.id, 'standard', 'ams'));
  for (const [{ id: service }, role] of [
    [DEMO, 'super'],
    [SANDBOX, 'sandbox'],
  ] as const) {
    const { id } = await commands.execute(
      new StartMonograph({ input: { drug: 'vancomycin' }, context: contextOf(service, 'monograph') }),
    );
    await commands.execute(
      new SaveMonographDraft({ input: { id, ...VANCOMYCIN }, context: contextOf(service, 'draft') }),
    );
    const context = contextOf(service, 'sign-off', role);
    const reviewDue = addToDay(context.now.slice(0, 10), { years: 2 });
    await commands.execute(new SignOffMonograph({ input: { id, reviewDue }, context }));
  }
}
