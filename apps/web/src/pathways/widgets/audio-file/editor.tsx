import { editorOf } from '../../builder/building';
import { MediaField } from '../../builder/fields';

export const editor = editorOf('AudioFile', ({ form }) => (
  <MediaField form={form} name="audioSettings.associatedAudioID" label="Recording" kind="audio" />
));
