import { randomUUID } from 'node:crypto';
import { issuePathwayCodes, recordConsultation } from '#pathways/contract';
import { approval } from '#pathways/domain/templates';
import { contentOf, publishNew } from '#testing/pathways';

/** Publishes a pathway in the Demo service, and has its doctor take a code from it. */
export async function codeFromPathway(api, patientNumber) {
  const [builder, publisher, doctor] = await Promise.all(
    ['builder', 'publisher', 'doctor'].map((role) => api.signIn(role)),
  );
  const content = contentOf({ only: ['Act', approval(['gentamicin IV'])] }, { title: 'One step' });
  const progress = {
    key: randomUUID(),
    pathwayId: await publishNew(content, builder, publisher),
    number: 1,
    optionIds: [],
  };
  const { id: consultationId } = await doctor.call(recordConsultation, progress);
  const widgetId = content.pages[0].widgets[0]._id;
  const { codes } = await doctor.call(issuePathwayCodes, {
    progress,
    widgetId,
    patientNumber,
    drugs: ['gentamicin IV'],
  });
  return { consultationId, code: codes[0].code };
}
