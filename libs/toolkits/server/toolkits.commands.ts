import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { commandFor } from '#platform/http';
import * as calls from '#toolkits/contract';
import { Toolkits } from './toolkits.js';

export class StartToolkit extends commandFor(calls.startToolkit) {}

@CommandHandler(StartToolkit)
export class StartToolkitHandler implements ICommandHandler<StartToolkit> {
  constructor(private readonly toolkits: Toolkits) {}

  execute({ input, context }: StartToolkit) {
    return this.toolkits.start(input, context);
  }
}

export class SaveToolkit extends commandFor(calls.saveToolkit) {}

@CommandHandler(SaveToolkit)
export class SaveToolkitHandler implements ICommandHandler<SaveToolkit> {
  constructor(private readonly toolkits: Toolkits) {}

  execute({ input: { id, ...content }, context }: SaveToolkit) {
    return this.toolkits.save(id, content, context);
  }
}

export class DeleteToolkit extends commandFor(calls.deleteToolkit) {}

@CommandHandler(DeleteToolkit)
export class DeleteToolkitHandler implements ICommandHandler<DeleteToolkit> {
  constructor(private readonly toolkits: Toolkits) {}

  execute({ input, context }: DeleteToolkit) {
    return this.toolkits.setDeleted(input.id, input.deleted, context);
  }
}

export class SubmitToolkit extends commandFor(calls.submitToolkit) {}

@CommandHandler(SubmitToolkit)
export class SubmitToolkitHandler implements ICommandHandler<SubmitToolkit> {
  constructor(private readonly toolkits: Toolkits) {}

  execute({ input, context }: SubmitToolkit) {
    return this.toolkits.submit(input, context);
  }
}

export class PublishToolkit extends commandFor(calls.publishToolkit) {}

@CommandHandler(PublishToolkit)
export class PublishToolkitHandler implements ICommandHandler<PublishToolkit> {
  constructor(private readonly toolkits: Toolkits) {}

  execute({ input, context }: PublishToolkit) {
    return this.toolkits.publish(input, context);
  }
}
