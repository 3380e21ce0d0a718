import { NumberField, TextField } from '../../../shared/form/fields';
import { editorOf } from '../../builder/building';

export const editor = editorOf('YouTubeEmbed', ({ form }) => (
  <>
    <TextField
      form={form}
      name="videoEmbedSettings.iFrameString"
      label="Address or embed code"
      hint="Only the video's id is kept."
    />
    <NumberField form={form} name="videoEmbedSettings.vidRatio" label="Width, as a percentage" />
  </>
));
