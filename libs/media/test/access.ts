import * as calls from '#media/contract';
import { CANARY, sample } from '#testing/access';
import { PIXEL } from '#testing/pathways';

export default async ({ owner }) => {
  const upload = async (kind, file) => (await owner.call(calls.uploadMedia, { kind, name: CANARY }, { file })).id;
  const id = await upload('image', PIXEL);
  const associatedPDFID = await upload('pdf', '%PDF-1.4\n');
  const associatedAudioID = await upload('audio', 'RIFF0000WAVEfmt ');
  const { fileId } = (await owner.call(calls.listMedia, {})).media.find((each) => each.id === id).file;
  const user = { associatedID: 'one', associatedTitle: 'One', resourceType: 'pathway' };

  return [
    sample(calls.listMedia, {}),
    sample(calls.getMediaFile, { id, fileId }),
    sample(calls.uploadMedia, { kind: 'image', name: 'Pixel' }, { file: PIXEL }),
    sample(calls.describeMedia, { id, name: 'Dot', description: 'A dot' }),
    sample(calls.replaceMedia, { id }, { file: PIXEL }),
    sample(calls.addImageUse, { ...user, associatedImageID: id }),
    sample(calls.removeImageUse, { associatedResourceID: 'one', associatedImageID: id }),
    sample(calls.addPdfUse, { ...user, associatedPDFID }),
    sample(calls.removePdfUse, { associatedID: 'one', associatedPDFID }),
    sample(calls.addAudioUse, { ...user, associatedAudioID }),
    sample(calls.removeAudioUse, { associatedResourceID: 'one', associatedAudioID }),
    sample(calls.deleteMedia, { id }),
  ];
};
