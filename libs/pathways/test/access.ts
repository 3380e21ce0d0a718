import { randomUUID } from 'node:crypto';
import { DEMO } from '#demo/domain';
import { PRIVILEGES } from '#kernel';
import * as calls from '#pathways/contract';
import { approval, part, say } from '#pathways/domain/templates';
import { findByNumber } from '#patients/contract';
import { CANARY, sample } from '#testing/access';
import { DETAILS, PIXEL, bundleOf, contentOf, nextYear, publishNew } from '#testing/pathways';
import { addOlderStarter } from './older-starter.js';

export default async ({ app, owner, colleague }) => {
  const referralSettings = { emailFrom: '', emailTo: 'clinic@example.org', referralMessage: '' };
  const script = {
    only: ['Act', approval(['gentamicin IV']), say('Ongoing approval', 'More'), part('Referral', { referralSettings })],
  };
  const content = contentOf(script, { title: CANARY });
  const id = await publishNew(content, colleague, owner);
  const progress = { key: randomUUID(), pathwayId: id, number: 1, optionIds: [] };
  const [code, ongoing, referral] = content.pages[0].widgets.map(({ _id }) => ({
    progress,
    widgetId: _id,
    patientNumber: 'PW1',
  }));
  await owner.call(calls.issuePathwayCodes, { ...code, drugs: ['gentamicin IV'] });
  const { id: consultationId } = await owner.call(calls.recordConsultation, progress);
  const { patient } = await owner.call(findByNumber, { number: 'PW1' });

  const image = { id: randomUUID(), kind: 'image', name: CANARY, description: '', base64: PIXEL.toString('base64') };
  const imageSettings = { ...part('Image').imageSettings, associatedImageID: image.id };
  const leaflet = contentOf({ only: ['Read', part('Image', { imageSettings })] }, { title: CANARY, forPatients: true });
  const forPatients = await publishNew(leaflet, colleague, owner, [image]);
  await app.platform.progress.catchUp();
  const [{ fileId }] = (await owner.call(calls.getPathwayVersion, { id: forPatients, number: 1 })).media;

  const plain = contentOf({ only: ['Read', say('InfoBox', 'Rest')] });
  const [sender, approver] = [await app.newUser(PRIVILEGES, DEMO.id), await app.newUser(PRIVILEGES, DEMO.id)];
  const shared = await publishNew(plain, sender, approver);
  await app.platform.progress.catchUp();
  await sender.call(calls.sharePathway, { id: shared, healthService: 'Sandbox' });
  const [offer] = (await owner.call(calls.listPathwayOffers, {})).offers;
  const notice = await owner.call(calls.postNotice, { title: CANARY, text: CANARY });
  const olderStarter = await addOlderStarter(app, 'sepsis');
  const edit = { type: 'PathwayDescribed', data: { details: DETAILS } };

  return [
    sample(calls.listPublishedPathways, {}),
    sample(calls.listPathwaysOfDrug, { drug: 'ceftriaxone' }),
    sample(calls.getPathwayVersion, { id, number: 1 }),
    sample(calls.getPathwayForPatient, { id: forPatients }),
    sample(calls.getPathwayFileForPatient, { id: forPatients, fileId }),
    sample(calls.setFavouritePathway, { id, favourite: true }),
    sample(calls.getMyPathways, {}),
    sample(calls.recordConsultation, progress),
    sample(calls.getConsultation, { id: consultationId }),
    sample(calls.listConsultations, { patientId: patient.id }),
    sample(calls.checkPathwayDrugs, { patientId: patient.id, drugs: ['amoxicillin'] }),
    sample(calls.issuePathwayCodes, { ...code, drugs: ['gentamicin IV'] }),
    sample(calls.askOngoingApproval, { ...ongoing, drug: 'gentamicin', days: 2, why: 'Still febrile' }),
    sample(calls.sendReferral, { ...referral, message: 'Please see', contact: '123' }),
    sample(calls.exportPathway, { id, number: 1 }),
    sample(calls.printPathway, { id }),
    sample(calls.importPathway, {}, { file: bundleOf(plain) }),
    sample(calls.sharePathway, { id, healthService: 'Demo' }),
    sample(calls.listPathwayOffers, {}),
    sample(calls.answerPathwayOffer, { id: offer.id, answer: 'adopt' }),
    sample(calls.startPathway, DETAILS),
    sample(calls.addStarterPathways, {}),
    sample(calls.listStarterUpdates, {}),
    sample(calls.answerStarterUpdate, { id: olderStarter, draftVersion: 1, take: false }),
    sample(calls.checkPathwayDoses, { title: 'Sepsis', audience: ['adult'], treatments: [] }),
    sample(calls.deletePathway, { id, deleted: false }),
    sample(calls.copyPathway, { id }),
    sample(calls.getPathwayDraft, { id }),
    sample(calls.listDraftEdits, { id, after: 1 }),
    sample(calls.listPathwayDrugs, {}),
    sample(calls.pathwayPresence, { id, tab: randomUUID() }),
    sample(calls.takePathwayOwnership, { id }),
    sample(calls.submitPathway, { id, draftVersion: 2, note: 'Again' }),
    sample(calls.getPathwayUnderReview, { id }),
    sample(calls.commentOnContent, { id, text: 'Good' }),
    sample(calls.approveContent, { id }),
    sample(calls.publishPathway, { id, reviewDue: nextYear() }),
    sample(calls.submitPathway, { id, draftVersion: 2, note: 'Once more' }),
    sample(calls.sendContentBack, { id, reason: 'No change' }),
    sample(calls.rollContentBack, { id, number: 1, reason: 'Better' }),
    sample(calls.reconfirmContent, { id, reviewDue: nextYear() }),
    sample(calls.retireContent, { id, reason: 'Old' }),
    sample(calls.getPublication, { id }),
    sample(calls.editPathway, { id, edits: [{ edit, seen: 2 }] }),
    sample(calls.listUpdates, {}),
    sample(calls.postNotice, { title: 'News', text: 'Read this' }),
    sample(calls.withdrawNotice, { id: notice.id }),
  ];
};
