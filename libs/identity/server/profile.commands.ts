import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import * as calls from '#identity/contract';
import { accountStream, changeDetails, happened } from '#identity/domain';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { Accounts } from './accounts.js';
import { AccountMail } from './account-mail.js';

export class UpdateProfile extends commandFor(calls.updateProfile) {}

@CommandHandler(UpdateProfile)
export class UpdateProfileHandler implements ICommandHandler<UpdateProfile> {
  constructor(
    private readonly accounts: Accounts,
    private readonly mail: AccountMail,
    private readonly streams: Streams,
  ) {}

  async execute({ input, context }: UpdateProfile) {
    const { id } = context.actor;
    const hasNewPhone = input.phone !== (await this.accounts.credentialsOf(id)).phone;
    const outcome = await this.streams.execute(accountStream, id, context, (account) => [
      ...changeDetails(account, input),
      ...happened('AccountPhoneChanged', hasNewPhone),
    ]);
    await this.accounts.setCredentials(id, { phone: input.phone });
    if (hasNewPhone)
      await this.mail.warnOfChange(await this.accounts.read(context.healthServiceId, id), 'mobile number');
    return outcome;
  }
}
