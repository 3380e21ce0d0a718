import { TextField } from '../../../shared/form/fields';
import { editorOf } from '../../builder/building';

export const editor = editorOf('Referral', ({ form }) => (
  <>
    <TextField
      form={form}
      name="referralSettings.emailTo"
      label="Send to"
      hint="The e-mail names the patient, so use your own service's addresses."
    />
    <TextField form={form} name="referralSettings.emailFrom" label="Replies go to" />
    <TextField form={form} name="referralSettings.referralMessage" label="Standing message" lines={3} />
  </>
));
