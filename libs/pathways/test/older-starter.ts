import { SANDBOX } from '#demo/domain';
import { say } from '#pathways/domain/templates';
import { Drafts, starterId } from '#pathways/server';
import { contentOf } from '#testing/pathways';

/** As the first release added it to the Sandbox: under the starter's id, and with no revision. */
export async function addOlderStarter(app, name) {
  const content = contentOf({ only: ['Old', say('InfoBox', 'The old advice')] });
  return (await app.api.app.get(Drafts).start(content, 'starter', app.context(), starterId(SANDBOX.id, name))).id;
}
