import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { SignOn } from '#health-services/contract';
import { changeSettings, healthServiceStream } from '#health-services/domain';
import { configureSignOn } from '#identity/contract';
import { invalidInput, type InputOf } from '#kernel';
import { Config } from '#platform/config';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { IdentityStore } from '../tables.js';
import { certificatesIn } from './certificates.js';

type Form = InputOf<typeof configureSignOn>;
type Field = Exclude<keyof Form, 'protocol'>;

const ENTRA_HOST = /^login\.(microsoftonline|windows)\./;

const fault = (field: Field, message: string) => invalidInput([{ field, message }]);

function filled(form: Form, field: Field): string {
  const value = form[field];
  if (!value) throw fault(field, 'Fill this in');
  return value;
}

/** The demo may also use a provider on its own machine. */
function address(form: Form, field: Field, demo: boolean): string {
  const value = filled(form, field);
  const isAllowed =
    value.startsWith('https://') || (demo && /^http:\/\/(127\.0\.0\.1|localhost):\d+(\/|$)/.test(value));
  if (!isAllowed || !URL.canParse(value)) throw fault(field, 'Enter an address that starts with https://');
  return value;
}

/** Every signing certificate, one after another as PEM. */
function certificate(form: Form): string {
  const pasted = filled(form, 'certificate');
  try {
    return certificatesIn(pasted).join('');
  } catch {
    throw fault('certificate', 'Paste the metadata of this one provider, or its signing certificates');
  }
}

function providerIn(form: Form, demo: boolean): SignOn | null {
  const { protocol, tenantId } = form;
  if (protocol === 'none') return null;
  if (protocol === 'saml') {
    const entryPoint = address(form, 'entryPoint', demo);
    return { protocol, issuer: filled(form, 'issuer'), entryPoint, certificate: certificate(form) };
  }
  const issuer = address(form, 'issuer', demo);
  // Entra ID's shared endpoints sign tokens for every tenant in the world.
  if (ENTRA_HOST.test(new URL(issuer).hostname)) filled(form, 'tenantId');
  // Asked for each time, so that changing the issuer cannot send the stored one elsewhere.
  filled(form, 'clientSecret');
  return { protocol, issuer, tenantId, clientId: filled(form, 'clientId') };
}

export class ConfigureSignOn extends commandFor(configureSignOn) {}

@CommandHandler(ConfigureSignOn)
export class ConfigureSignOnHandler implements ICommandHandler<ConfigureSignOn> {
  constructor(
    private readonly store: IdentityStore,
    private readonly streams: Streams,
    private readonly config: Config,
  ) {}

  async execute({ input, context }: ConfigureSignOn) {
    const { healthServiceId } = context;
    const signOn = providerIn(input, this.config.demo);
    const outcome = await this.streams.execute(healthServiceStream, healthServiceId, context, (service) =>
      changeSettings(service, { signOn }),
    );
    const clientSecret = this.store.seal(
      signOn?.protocol === 'oidc' ? (input.clientSecret ?? '') : '',
      healthServiceId,
    );
    await this.store.db
      .insertInto('signOnSecrets')
      .values({ healthServiceId, clientSecret })
      .onConflict((conflict) => conflict.column('healthServiceId').doUpdateSet({ clientSecret }))
      .execute();
    return outcome;
  }
}
