import { setImmediate as yieldIfDue } from 'node:timers/promises';
import { knowledgeOf } from '#formulary/server';
import type { InputOf } from '#kernel';
import type { checkPathwayDoses } from '#pathways/contract';
import { doseTableDoubts } from '#pathways/domain';
import type { CallContext } from '#platform/http';

export async function checkDoses(asked: InputOf<typeof checkPathwayDoses>, { reads, now }: CallContext) {
  const occasion = { knowledge: await knowledgeOf(reads), now };
  const doubts = [];
  for (const { widgetId, lines } of asked.treatments) {
    doubts.push(
      ...lines.flatMap((line) => doseTableDoubts(line, asked, occasion)).map((message) => ({ widgetId, message })),
    );
    await yieldIfDue();
  }
  return doubts;
}
