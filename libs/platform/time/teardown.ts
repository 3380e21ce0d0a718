/** Remembers what was opened, and closes it in the opposite order. */
export class Teardown {
  private readonly steps: (() => unknown)[] = [];

  add(step: () => unknown): void {
    this.steps.push(step);
  }

  closing<Opened extends { close(): unknown }>(opened: Opened): Opened {
    this.add(() => opened.close());
    return opened;
  }

  /** Runs every step even if one throws, and then throws the first error. */
  async run(): Promise<void> {
    const errors: unknown[] = [];
    for (const step of this.steps.splice(0).reverse()) {
      await Promise.resolve()
        .then(step)
        .catch((error: unknown) => errors.push(error));
    }
    if (errors.length > 0) throw errors[0];
  }

  /** Runs `opening`, and closes whatever it had opened if it fails part-way. */
  async onFailure<Result>(opening: () => Promise<Result>): Promise<Result> {
    try {
      return await opening();
    } catch (error) {
      await this.run().catch(() => undefined);
      throw error;
    }
  }
}
